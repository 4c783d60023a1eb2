package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      "swap_faces",
	About:     text.New("コマの目を入れ替える", "Exchange faces"),
	Example:   text.Name{JA: "掌握者とコマの目を入れ替える。", EN: "Swap faces with the boss."},
	Recipient: skill.ByIntent,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "swap_faces", Who: cond.Either(!m.Has("who") || m.Who("who").Is(skill.Self), skill.The(skill.It), m.Who("who"))}
		},
			"({self}と{who}(の|と|は(、|))|{who}と({self}の|))((お|)互いの|)(コマの|)目を;(入れ(替|か)え{ru1}|交換{suru})",
			"({self}のコマの目と{who}のコマの目|({who}の|その)コマの目と{self}のコマの目)を;(入れ(替|か)え{ru1}|交換{suru})", "swap faces with {who}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return saySwapFaces.With(d.Who(e.Who)) },
	Run: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) {
		pair := turnable([]skill.Piece{x.Owner, on[0]})
		if len(pair) < 2 || x.Spares(pair[1], Turned, "") {
			return
		}
		own, theirs := x.World.Value(pair[0], Face, ""), x.World.Value(pair[1], Face, "")
		x.World.(Board).SetFace(x, pair[0], theirs, false)
		x.World.(Board).SetFace(x, pair[1], own, false)
	},
})

var saySwapFaces = text.New("{1}とコマの目を入れ替える", "swap faces with {1}")
