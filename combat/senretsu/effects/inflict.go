package effects

import (
	"strings"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// AskStatus is the kind of prompt for a status.
const AskStatus combat.PromptKind = "status"

// Inflict gives a status, or topples. With the Word Ailment, the card's user picks the status.
var Inflict = define(skill.Definition{
	Kind:      "inflict",
	About:     text.New("状態異常を与える・転倒させる", "Give a status, or topple"),
	Example:   text.Name{JA: "敵ひとりを対象とし、それに毒を与える。", EN: "Inflict poison on 1 of the opponents."},
	Recipient: skill.ByIntent,
	Intent: func(g *skill.Game, e *skill.Effect) skill.Intent {
		return cond.Either(g.Word(e.Word).Welcome, skill.Helps, skill.Harms)
	},
	Timed: true,
	Phrases: func(g *skill.Grammar) {
		g.Words("given", "{status}|転倒{=topple}|topple{=topple}")
		g.Words("felt", "麻痺{=paralysis}|恐怖{=fear}|欲情{=lust}")
		const given = "(状態異常(:|の|)|){given}(状態|の状態異常|の状態|)"
		g.Parts(func(m skill.Match) *skill.Part {
			part := &skill.Part{Effect: &skill.Effect{Kind: "inflict", Who: m.Who("who"), Word: m.Word("given")}, Subject: m.Is("subject")}
			part.Also = m.Also(part.Effect.Kind)
			return cond.Either(part.Effect.Word == skill.Ailment && !m.Is("one"), nil, part)
		},
			"?{who}{to};(任意の|好きな|)"+given+"({and}{second:given}(状態|)({and}{third:given}|)|)(を|(を1つ(選んで|)|1つを){=one});({give}|付与{suru})",
			given+"({and}{second:given}({and}{third:given}|)(状態|)|)を;({get}|受け{ru1}){=subject}",
			"?{who}に;{given}が;(付|つ)(く|きます)", "{given:felt}(する|します){=subject}", "?{who:whom};{given}させ{ru1}", "{who}{to};{given}(状態|)({and}{second:given}|){edge}",
			"?{who:whom};"+given+"({and}{second:given}(状態|)|)に;{suru}",
			given+"({and}{second:given}(状態|)|)(に|と)(な{ru}|陥{ru}){=subject}",
			"inflict ({given}|one {given}{=one}) on {who}")
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "inflict", Who: m.Who("who"), Word: Toppled}
		},
			"?{who:whom};転倒させ{ru1}", "転倒{suru.own}{=subject}")
		g.Words("thatstatus", "(その|((それ|(いま|今|)({self}が|)(得た|受けた)もの)と|)同じ|受けた){ailment}")
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "inflict", Word: m.Word("given")} }, "~{begin}{given}{edge}{=bare}")
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "inflict", Who: m.Who("who"), Word: skill.ThatStatus}
		}, "?{who}{to};{thatstatus}を;({give}|付与{suru}|返{su})", "?{who}が;{thatstatus}(を(受け{ru1}|{get})|にな{ru}){=subject}", "inflict that status on {who}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return cond.Either(e.Word == skill.Ailment, sayInflictOne, sayInflict).With(d.Who(e.Who), d.Game.Word(e.Word).Name)
	},
	Term: func(d skill.Describer, e *skill.Effect) text.Text { return d.Game.Word(e.Word).Name },
	Ask: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) *skill.Question {
		if e.Word != skill.Ailment || len(x.Answers) > 0 {
			return nil
		}
		return askStatus(x, statusesOf(x, nil))
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		switch chosen := *e; e.Word {
		case skill.Ailment:
			chosen.Word, e = statusIn(x.Answers[0]), &chosen
		case skill.ThatStatus:
			if chosen.Word, e = x.Scope.Cured, &chosen; x.Scope.Moment == skill.Gained || x.Scope.Moment == skill.Gaining {
				chosen.Word = x.Event.Word
			}
			if chosen.Word == "" {
				return
			}
		}
		for _, p := range on {
			// A status that is held already is not gained, so no card is asked to prevent it (S29).
			if !x.World.Has(nil, p, e.Word) && x.Pend(skill.Gaining, e, p) || x.Spares(p, e.Word, "") || !x.World.(Field).Inflict(x, p, e.Word) {
				continue
			}
			if e.Until != (skill.Duration{}) {
				x.Leave(e, []skill.Piece{p})
			}
			x.Announce(skill.Gained, p, e.Word, "")
		}
	},
	Ends: func(w skill.World, run *combat.Run, e *skill.Effect, on skill.Piece) {
		if w.Has(nil, on, e.Word) {
			w.SetValue(on, skill.Stat(e.Word), "", 0)
			run.Tell(msgWearsOff, on.Holding().Name, w.Game().Word(e.Word).Name)
		}
	},
})

// statusesOf lists the statuses that a piece has, or with no piece all of them.
func statusesOf(x *skill.Context, p skill.Piece) (statuses []skill.Word) {
	for _, word := range x.Game.Words {
		if word.Class == skill.Status && (p == nil || x.World.Has(nil, p, word.ID)) {
			statuses = append(statuses, word.ID)
		}
	}
	return statuses
}

func askStatus(x *skill.Context, statuses []skill.Word) *skill.Question {
	question := x.Asking(AskStatus, askWhichStatus.With(x.Card().Name))
	for _, status := range statuses {
		question.Choices = append(question.Choices, combat.Choice(AskStatus)+":"+combat.Choice(status))
	}
	question.Label = func(choice combat.Choice) text.Text { return x.Game.Word(statusIn(choice)).Name }
	return question
}

func statusIn(choice combat.Choice) skill.Word {
	return skill.Word(strings.TrimPrefix(string(choice), string(AskStatus)+":"))
}

var (
	sayInflict     = text.New("{1}に{2}を与える", "inflict {2} on {1}")
	sayInflictOne  = text.New("{1}に{2}を1つ選んで与える", "inflict one {2} on {1}")
	askWhichStatus = text.New("《{1}》：状態異常を選んでください。", "“{1}”: pick a status.")
	msgWearsOff    = text.New("{1}の**{2}**が切れました。", "**{2}** on {1} wears off.")
)
