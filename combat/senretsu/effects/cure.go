package effects

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Ills stands for every status but ward, among what a cure removes.
const Ills skill.Word = "ills"

// Cure removes a status. With the Word Ailment or Ills it removes them all, or as many as its Amount.
var Cure = define(skill.Definition{
	Kind:      "cure",
	About:     text.New("状態異常を回復する", "Cure statuses"),
	Example:   text.Name{JA: "味方ひとりの状態異常をひとつ選んで回復する。", EN: "Cure 1 of the allies of 1 status."},
	Recipient: skill.ByIntent,
	Intent: func(_ *skill.Game, e *skill.Effect) skill.Intent {
		return cond.Either(e.Word == Ward, skill.Harms, skill.Helps)
	},
	Phrases: func(g *skill.Grammar) {
		const whose = "?{who}(の|から|が受けている|の受けている|がかかっている|が持つ|の持つ|に(付与され|与えられ|かかっ)ている)|{who:itsheld}{nonoun}{=that}|受けている;"
		const cured = "(全(解除|回復){suru}|回復{suru}|治{su}|治{ru}|消え{ru1}|解け{ru1}|解(く|き|きます)|解除{suru}|取り除{ku}|治療{suru}|治癒{suru}|消{su}|癒{su}|除去{suru}|失{u}{=subject})"
		g.Parts(func(m skill.Match) *skill.Part {
			part := &skill.Part{Effect: &skill.Effect{Kind: "cure", Who: m.Who("who"), Word: m.Word("given")}, Subject: m.Is("subject")}
			part.Also = m.Also(part.Effect.Kind)
			return cond.Either(part.Effect.Word == skill.Ailment, nil, part)
		},
			whose+"{given}(状態|)(({and}|{space}){second:given}(状態|)(({and}|{space}){third:given}|)|)(の状態異常|の両方|)(を|が|から);?(すべて|ともに|両方);"+cured, "cure {who} of {given}")
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "cure", Who: m.Who("who"), Word: skill.ThatStatus}
		},
			"?{who}(の|が受けた);{thatstatus}(を|から);"+cured, "cure {who} of that status")
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "cure", Who: skill.The(skill.It), Word: skill.Ailment, Amount: m.Amount("number")}
		}, "~その(うち|中から)(の|){number}つを(選んで|選び|);"+cured)
		g.Effect(func(skill.Match) *skill.Effect { return &skill.Effect{Kind: "cure"} }, "~(それ|これ)を;"+cured)
		g.Effect(func(m skill.Match) *skill.Effect {
			if m.Is("that") && !m.Has("n") && !m.Is("all") {
				return nil
			}
			// Ward is a status by the rules' own table, but no cure of "all statuses" means to take it.
			return &skill.Effect{Kind: "cure", Who: m.Who("who"), Word: cond.Either(m.Has("n"), skill.Ailment, Ills), Amount: m.Amount("n")}
		},
			whose+"(抵抗以外の|)(すべての{=all}|あらゆる|任意の|好きな|){word:ailment}(を|が|は|すべてを|(を|を(、|){self}が|から|のうち(、|)|のうちから)(いずれか|どれか|){n:number}(つ|個|種類|種)(まで|)(を|)|{n:number}(つ|個|種類)を)((、|)抵抗(を除いて|を除き|以外)|)(すべて{=all}|)((、|)({self}が|)(選んで|選び|選択し(て|))|)(、それを|);"+cured,
			"cure {who} of (all statuses|{n:number} status)")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		switch e.Word {
		case Ills:
			return sayCureAll.With(d.Who(e.Who))
		case skill.Ailment:
			return sayCureSome.With(d.Who(e.Who), d.Amount(e.Amount))
		}
		return sayCure.With(d.Who(e.Who), d.Game.Word(e.Word).Name)
	},
	Useless: func(x *skill.Context, e *skill.Effect, on []skill.Piece) bool {
		return !slices.ContainsFunc(on, func(p skill.Piece) bool { return len(curable(x, e, p)) > 0 })
	},
	Ask: func(x *skill.Context, e *skill.Effect, on []skill.Piece) *skill.Question {
		answers := x.Answers
		for _, p := range on {
			var left []skill.Word
			if _, left, answers = pickStatuses(x, e, p, answers); left != nil {
				return askStatus(x, left)
			}
		}
		return nil
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		answers := x.Answers
		for _, p := range on {
			var picked []skill.Word
			picked, _, answers = pickStatuses(x, e, p, answers)
			cured := x.World.(Field).Cure(x.Run, p, picked)
			// A curse that has gone in its place is not the status that the card names (S28).
			x.Scope.Paid, x.Scope.Done = len(cured), len(cured) > 0 && (x.Game.Word(e.Word).Class != skill.Status || cured[0] == e.Word)
			if x.Scope.Cured = ""; len(cured) == 1 {
				x.Scope.Cured = cured[0]
			}
			for _, status := range cured {
				x.Announce(skill.Cured, p, status, "")
			}
		}
	},
})

func curable(x *skill.Context, e *skill.Effect, p skill.Piece) []skill.Word {
	if e.Word == Toppled && x.World.Has(nil, p, Toppled) {
		return []skill.Word{Toppled}
	}
	return slices.DeleteFunc(statusesOf(x, p), func(status skill.Word) bool {
		return status != cond.Either(e.Word == skill.ThatStatus, x.Event.Word, e.Word) && e.Word != skill.Ailment && (e.Word != Ills || status == Ward)
	})
}

// pickStatuses takes one piece's share of the answers. left is what to ask about if they run out.
func pickStatuses(x *skill.Context, e *skill.Effect, p skill.Piece, answers []combat.Choice) (picked, left []skill.Word, rest []combat.Choice) {
	left = curable(x, e, p)
	if e.Amount == nil || len(left) <= x.Amount(e.Amount) {
		return left, nil, answers
	}
	for range x.Amount(e.Amount) {
		if len(answers) == 0 {
			return picked, left, nil
		}
		status := statusIn(answers[0])
		picked, left, answers = append(picked, status), slices.DeleteFunc(left, func(other skill.Word) bool { return other == status }), answers[1:]
	}
	return picked, nil, answers
}

var (
	sayCure     = text.New("{1}の{2}を回復する", "cure {1} of {2}")
	sayCureAll  = text.New("{1}の抵抗以外の状態異常をすべて回復する", "cure {1} of all statuses")
	sayCureSome = text.New("{1}の状態異常を{2}つ選んで回復する", "cure {1} of {2} status")
)
