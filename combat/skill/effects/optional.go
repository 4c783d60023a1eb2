package effects

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Optional asks the card's user whether to pay its Costs, if any, and do its Then.
var Optional = define(skill.Definition{
	Kind:  "optional",
	About: text.New("途中で、するかどうかを選ぶ", "Do something, or not, on the way"),
	Example: text.Name{
		JA: "敵1体に3点のダメージを与える。その後、《生命》を2点消費してもよい。そうした場合、対象に3点のダメージを与える。",
		EN: "Deal 3 damage to 1 of the opponents. Optionally pay 2 own 《life》 to [Deal 3 damage to the target.]",
	},
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			effect := &skill.Effect{Kind: "optional"}
			if costs := phrase.Get[[]skill.Cost](m.Match, "costs"); costs != nil {
				effect.Costs = *costs
			}
			return effect
		}, "望むなら({costs}を支払って|)(、|){block}", "optionally (pay {costs} to|){block}", "望むなら{costs}を差し出す", "optionally give up {costs}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Then == nil {
			return sayMayPay.With(d.Costs(e.Costs))
		}
		return sayOptional.With(text.When(e.Costs != nil, sayPaying.With(d.Costs(e.Costs))), d.Block(e.Then))
	},
	Ask: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) *skill.Question {
		if x = x.As(e); x == nil || x.Short(x.Price(e.Costs, 0, false)) != nil || slices.Contains(x.Answers, skill.Pass) || len(x.Answers) > 1 {
			return nil
		}
		if len(x.Answers) == 1 {
			return x.AskAmount(e.Costs)
		}
		d, use := skill.Describer{Game: x.Game, Moment: x.Scope.Moment}, skill.Offer{Card: x.Card()}.Choice()
		if d.Costs(e.Costs) != nil {
			question := x.Asking(skill.AskTrigger, askToPay(x, d, e), use, skill.Pass)
			question.Label = func(choice combat.Choice) text.Text { return cond.Either(choice == use, labelPay, labelKeep) }
			return question
		}
		question := x.Asking(skill.AskTrigger, askGoOn.With(x.Card().Name, d.Effects(e.Then)), use, skill.Pass)
		question.Label = func(choice combat.Choice) text.Text { return text.When(choice == use, x.Card().Name) }
		return question
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		if x.Scope.Done = len(x.Answers) > 0 && x.Answers[0] != skill.Pass; !x.Scope.Done {
			return
		}
		x = x.As(e)
		payments := x.Price(e.Costs, x.Answers[len(x.Answers)-1].Int()*(len(x.Answers)-1), false)
		if x.Scope.Done = x.Short(payments) == nil; !x.Scope.Done {
			return
		}
		x.NotePaid(e.Costs, payments)
		if x.Pay(payments); len(payments) > 0 && x.Owner.Holding().Side == combat.PCs {
			x.Run.Tell(msgPays, skill.Describer{Game: x.Game}.Payments(payments))
		}
		x.Then(e.Then)
	},
})

// askToPay says what comes of paying and of not paying, since the payer may never have seen the card.
func askToPay(x *skill.Context, d skill.Describer, e *skill.Effect) text.Text {
	paid, unpaid := e.Then, []skill.Effect(nil)
	if len(x.Following) > 0 {
		if next := &x.Following[0]; next.Kind == skill.Branch && next.If.Test == skill.Done {
			paid, unpaid = slices.Concat(paid, cond.Either(next.If.Not, next.Else, next.Then)), cond.Either(next.If.Not, next.Then, next.Else)
		}
	}
	return text.Lines(askPay.With(x.Card().Name, d.Costs(e.Costs)), text.Labelled(labelPay, d.Effects(paid)), text.Labelled(labelKeep, d.Effects(unpaid)))
}

var (
	askPay      = text.New("《{1}》：{2}を支払いますか？", "“{1}”: do you pay {2}?")
	labelPay    = text.New("支払う", "Pay")
	labelKeep   = text.New("支払わない", "Do not pay")
	sayOptional = text.New("望むなら{1}{2}", "optionally {1}{2}")
	sayMayPay   = text.New("望むなら{1}を差し出す", "optionally give up {1}")
	sayPaying   = text.New("{1}を支払って", "pay {1} to ")
	askGoOn     = text.New("《{1}》の続きを行いますか？　{2}", "Go on with “{1}”? {2}")
	msgPays     = text.New("　{1}を消費", "　Pays {1}")
)
