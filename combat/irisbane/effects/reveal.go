package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Its Word is the slot of a domain's effect, or empty for all that a piece keeps secret.
var _ = define(skill.Definition{
	Kind:      "reveal",
	About:     text.New("領域の効果や掌握者のスキルを公開する", "Make a domain’s effects or the boss’s skills public"),
	Example:   text.Name{JA: "領域1つの消滅時効果を公開する。", EN: "Reveal the on-vanish effect of 1 of the domains."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Harms),
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "reveal", Who: m.Who("who"), Word: m.Word("power")}
		},
			"({who}の|その|)({power}|基本効果{and}消滅時効果|(非公開の|未公開の|すべての|)効果|すべてのスキル)を;?すべて;(公開{suru}|開示{suru})",
			"reveal (all secrets|the {power}) of {who}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Word == "" {
			return sayRevealAll.With(d.Who(e.Who))
		}
		return sayReveal.With(d.Who(e.Who), d.Game.TraitName(string(e.Word)))
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		for _, p := range on {
			x.World.(Board).RevealEffect(x.Run, p, skill.Slot(e.Word))
		}
	},
})

var (
	sayReveal    = text.New("{1}の{2}を公開する", "reveal the {2} of {1}")
	sayRevealAll = text.New("{1}の非公開の効果をすべて公開する", "reveal all secrets of {1}")
)
