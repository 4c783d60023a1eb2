package effects

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      "extra_action",
	About:     text.New("攻撃行動・標準行動を増やす", "Give another attack or standard action"),
	Example:   text.Name{JA: "あなたの攻撃判定がクリティカルしたとき、追加で1回の攻撃行動を行える。", EN: "Give self 1 more standard action."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Helps),
	Phrases: func(g *skill.Grammar) {
		g.Parts(func(m skill.Match) *skill.Part {
			count := m.AmountOr("n", 1)
			if m.Is("total") && !count.Is(1) {
				count = skill.Combine(skill.Add, count, skill.Number(-1))
			}
			// That it may be taken is the action's own nature, and no question of whether to use the card.
			return &skill.Part{Effect: &skill.Effect{Kind: "extra_action", Who: m.Who("who"), Word: m.Word("action"), Amount: count}, Subject: !m.Has("who"), Permits: true}
		},
			"?{who}{to};?(この|その)ターン(中|の間|に|中に|のうちに|);(追加(で|の|して)|もう|さらに|再び|再度)(1度(だけ|)|{n:number}回(の|だけ|)|)(、|){action}を;?{n:number}回(だけ|まで|);({do}|{get}|{give})",
			"?{who}{to};?(この|その)ターン(中|の間|に|中に|);{action}を;((追加で|もう|さらに)(1度|{n:number}回)(だけ|余分に|)|{n:number}回(追加で|多く|追加して)|{n:number}回(まで|){=total});({do}|{get}|{give})",
			"?このターン(中|の間|に|中に|);{action}を;{n:number}回;({get}|追加{suru}|増や{su})", "(この|その)ターンの{action}を;{n:number}回;(追加{suru}|増や{su})",
			"give {who} {n:number} more {action}")
		g.Parts(func(m skill.Match) *skill.Part {
			more := &skill.Effect{Kind: "extra_action", Word: m.Word("action"), Amount: skill.Number(m.Amount("number").N - 1)}
			each := &skill.Part{Is: skill.When, Trigger: &skill.Trigger{Moment: skill.TurnStart, Subject: m.Party("none")}, Each: true}
			return cond.Either(more.Amount.N > 0, &skill.Part{Effect: more, Subject: true, Permits: true, Asides: []*skill.Part{each}}, nil)
		}, "(毎|各|1|{self}の)ターン(に|ごとに|);{action}を;{number}回(まで|);{do}", "(毎|各|1|{self}の)ターン(に|ごとに|);{number}回の{action}を;{do}",
			"(毎|各|1)ターン(に|ごとに|){number}回(まで|){action:attacking}(でき(る|ます)|することができ(る|ます)|を行え(る|ます))")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return sayExtraAction.With(d.Who(e.Who), d.Amount(e.Amount), d.Game.Word(e.Word).Name)
	},
	Ask: func(x *skill.Context, e *skill.Effect, on []skill.Piece) *skill.Question {
		if e.Name != atOnce || len(on) == 0 || len(x.Answers) > 0 {
			return nil
		}
		targets := x.World.(Field).OpenTo(on[0])
		if len(targets) == 0 {
			return nil
		}
		question := x.AskPieces(targets, true)
		question.For, question.Text = on[0].Holding().ID, askAttackNow.With(x.Card().Name)
		question.Label = func(choice combat.Choice) text.Text { return text.When(choice == skill.Enough, labelNoAttack) }
		return question
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		if e.Name == atOnce {
			attackAtOnce(x, on[0])
			return
		}
		for _, p := range on {
			x.World.(Field).GrantAction(x, p, e.Word, x.Amount(e.Amount))
		}
	},
})

// atOnce is the Name of the effect that OfferAttack leaves to be run. No card has it.
const atOnce = "at_once"

// OfferAttack lets a piece take one attack action out of turn, before the card goes on.
func OfferAttack(x *skill.Context, p skill.Piece) {
	attack := skill.Effect{Kind: "extra_action", Who: skill.The(skill.Target), Word: AttackAction, Name: atOnce}
	x.Fork([]skill.Effect{attack}, func(scope *skill.Scope) { scope.Targets = []combat.PieceID{p.Holding().ID} })
}

func attackAtOnce(x *skill.Context, p skill.Piece) {
	if len(x.Answers) == 0 || x.Answers[0] == skill.Enough {
		x.Run.Tell(msgNoAttack, p.Holding().Name)
	} else if target := skill.Find(x.World, x.Answers[0].Piece()); slices.Contains(x.World.(Field).OpenTo(p), target) {
		x.World.(Field).AttackAtOnce(x, p, target)
	}
}

var (
	sayExtraAction = text.New("{1}に追加で{2}回の{3}を与える", "give {1} {2} more {3}")
	askAttackNow   = text.New("《{1}》：いま1回攻撃できます。対象を選んでください。", "“{1}” lets you attack once now. Pick a target.")
	labelNoAttack  = text.New("攻撃しない", "Do not attack")
	msgNoAttack    = text.New("　{1}は攻撃しません。", "　{1} makes no attack.")
)
