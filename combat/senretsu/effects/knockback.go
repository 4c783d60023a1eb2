package effects

import (
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      "knockback",
	About:     text.New("ノックバックさせる", "Knock back"),
	Example:   text.Name{JA: "敵ひとりをノックバックさせる。", EN: "Knock back 1 of the opponents."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Harms),
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "knockback", Who: m.Who("who")} },
			"?{who:whom};ノックバックさせ{ru1}", "{who}{to};ノックバックを;({give}|発生させ{ru1})", "ノックバックを;受け{ru1}{=subject}", "knock back {who}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayKnockback.With(d.Who(e.Who)) },
	Run: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) {
		for _, p := range slices.Backward(on) {
			x.World.(Field).KnockBack(x.Scope.Owner, p)
		}
	},
})

var sayKnockback = text.New("{1}をノックバックさせる", "knock back {1}")
