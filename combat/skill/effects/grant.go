package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:  skill.Grant,
	About: text.New("あとで働く効果を残す", "Leave abilities behind for later"),
	Example: text.Name{
		JA: "このラウンド中、自身がダメージを受けるたび、その相手に2点のダメージを与える。",
		EN: "This round, set up [When: when self is damaged by anyone / Effect: deal 2 damage to the dealer.]",
	},
	Timed: true,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(skill.Match) *skill.Effect { return &skill.Effect{Kind: skill.Grant} },
			"{block}(という効果|の効果|)を;(残{su}|{get})", "set up {block}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return sayGrant.With(d.Until(e.Until), d.Abilities(e.Abilities))
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		x.Leave(e, nil)
		if e.Until.End != skill.EndOfCheck && !x.Run.Quiet {
			x.Run.Tell(msgGranted, skill.Describer{Game: x.Game}.Until(e.Until))
		}
	},
})

var (
	sayGrant   = text.New("{1}、{2}という効果を残す", "{1}, set up {2}")
	msgGranted = text.New("　効果が残ります（{1}）。", "　Its effect stays ({1}).")
)
