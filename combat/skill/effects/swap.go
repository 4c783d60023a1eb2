package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      "swap",
	About:     text.New("位置を入れ替える", "Change places"),
	Example:   text.Name{JA: "他の味方1体と位置を入れ替える。", EN: "Swap places with 1 of the allies (that is not self)."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Helps),
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			if m.Has("who") && m.Who("who").Or != nil {
				return nil
			}
			return &skill.Effect{Kind: "swap", Who: cond.Either(!m.Has("who") || m.Who("who").Is(skill.Self), skill.The(skill.Target), m.Who("who"))}
		},
			"({self}と{who}(の|と|は(、|)|で)|{who}と({self}の|))((お|)互いの|)(いる|)(位置|配置|場所|{placeword})を;(入れ(替|か)え{ru1}|交換{suru})",
			"(お|)互いの(いる|)(位置|配置|場所|{placeword})を;(入れ(替|か)え{ru1}|交換{suru})",
			"{who}と;入れ(替|か)わ{ru}",
			"swap places with {who}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return saySwap.With(d.Who(e.Who)) },
	Run: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) {
		if own, theirs := x.Owner.Position(), on[0].Position(); own != theirs && min(own, theirs) >= 0 {
			x.World.(Mover).Move(x, x.Owner, theirs)
			x.World.(Mover).Move(x, on[0], own)
		}
	},
})

var saySwap = text.New("{1}と位置を入れ替える", "swap places with {1}")
