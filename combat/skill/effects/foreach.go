package effects

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// ForEach does its Then once for each recipient, who is the target meanwhile.
var ForEach = define(skill.Definition{
	Kind:    "for_each",
	About:   text.New("ひとりずつ、別々に振る・選ぶ", "Have each roll or choose for itself"),
	Example: text.Name{JA: "敵はそれぞれ1Dを振る。出目が3以下なら、4点のダメージを受ける。", EN: "For each of all opponents [Deal 1D6 damage to the target.]"},
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "for_each", Who: m.Who("who")} },
			"{who}を順に対象として{block}", "for each of {who} {block}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return sayForEach.With(d.Who(e.Who), d.Block(e.Then))
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		for _, p := range slices.Backward(on) {
			x.Fork(e.Then, func(scope *skill.Scope) { scope.Targets = []combat.PieceID{p.Holding().ID} })
		}
	},
})

var sayForEach = text.New("{1}を順に対象として{2}", "for each of {1} {2}")
