package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

const maxRepeats = 20

// Repeat does its Then Amount times.
var Repeat = define(skill.Definition{
	Kind:    "repeat",
	About:   text.New("繰り返す", "Repeat"),
	Example: text.Name{JA: "ランダムな敵1体に2点のダメージを与える。これを3回繰り返す。", EN: "Do 3 times [Deal 2 damage to 1 of the opponents at random.]"},
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "repeat", Amount: m.Amount("amount")} },
			"(これ|この(効果|処理)|{block})を;(合計|計|){amount}回;(繰り返{su}|{do})",
			"do {amount} times {block}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return sayRepeat.With(d.Block(e.Then), d.Amount(e.Amount))
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		for range min(x.Amount(e.Amount), maxRepeats) {
			x.Then(e.Then)
		}
	},
})

var sayRepeat = text.New("{1}を{2}回行う", "do {2} times {1}")
