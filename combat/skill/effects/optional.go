package effects

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/phrase"
	"shinpan/combat/skill"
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
		question := x.Asking(skill.AskTrigger, askGoOn.With(x.Card().Name, text.Aside(d.Effects(e.Then), d.Costs(e.Costs))), use, skill.Pass)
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

var (
	sayOptional = text.New("望むなら{1}{2}", "optionally {1}{2}")
	sayMayPay   = text.New("望むなら{1}を差し出す", "optionally give up {1}")
	sayPaying   = text.New("{1}を支払って", "pay {1} to ")
	askGoOn     = text.New("《{1}》の続きを行いますか？　{2}", "Go on with “{1}”? {2}")
	msgPays     = text.New("　{1}を消費", "　Pays {1}")
)
