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
			effect := &skill.Effect{Kind: "optional", Word: cond.Either(m.Is("due"), Due, "")}
			if costs := phrase.Get[[]skill.Cost](m.Match, "costs"); costs != nil {
				effect.Costs = *costs
			}
			return effect
		}, "望むなら({costs}を支払って|)(、|){block}", "optionally (pay {costs} to|){block}", "代価として{costs}を支払って{block}{=due}", "pay {costs} in order to {block}{=due}", "代価として{costs}を差し出す{=due}", "give up {costs} as the price{=due}", "望むなら{costs}を差し出す", "optionally give up {costs}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Then == nil {
			return cond.Either(e.Word == Due, sayPays, sayMayPay).With(d.Costs(e.Costs))
		}
		if e.Word == Due {
			return sayDue.With(d.Costs(e.Costs), d.Block(e.Then))
		}
		return sayOptional.With(text.When(e.Costs != nil, sayPaying.With(d.Costs(e.Costs))), d.Block(e.Then))
	},
	Ask: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) *skill.Question {
		if x = x.As(e); x == nil || x.Short(x.Price(e.Costs, 0, false)) != nil || slices.Contains(x.Answers, skill.Pass) || len(x.Answers) > 1 {
			return nil
		}
		if e.Word == Due {
			return cond.Either(len(x.Answers) == 0, x.AskAmount(e.Costs, false), nil)
		}
		if len(x.Answers) == 1 {
			return x.AskAmount(e.Costs, false)
		}
		d, use := x.Describer(nil), skill.Offer{Card: x.Card()}.Choice()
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
		if x.Scope.Done = e.Word == Due || len(x.Answers) > 0 && x.Answers[0] != skill.Pass; !x.Scope.Done {
			return
		}
		amount := 0
		if agreed := cond.Either(e.Word == Due, 0, 1); len(x.Answers) > agreed {
			amount = x.Answers[agreed].Int()
		}
		x = x.As(e)
		payments := x.Price(e.Costs, amount, false)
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

// Due marks an Optional that is the cost of an option: picking the option has agreed to it.
const Due skill.Word = "due"

// unaffordable is whether an option starts with a cost that the card's user cannot pay.
func unaffordable(x *skill.Context, option []skill.Effect) bool {
	return len(option) > 0 && option[0].Word == Due && x.Short(x.Price(option[0].Costs, 0, false)) != nil
}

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
	sayDue      = text.New("代価として{1}を支払って{2}", "pay {1} in order to {2}")
	sayPays     = text.New("代価として{1}を差し出す", "give up {1} as the price")
	sayMayPay   = text.New("望むなら{1}を差し出す", "optionally give up {1}")
	sayPaying   = text.New("{1}を支払って", "pay {1} to ")
	askGoOn     = text.New("《{1}》の続きを行いますか？　{2}", "Go on with “{1}”? {2}")
	msgPays     = text.New("　{1}を消費", "　Pays {1}")
)
