package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      "end_turn",
	About:     text.New("行動を終了する", "End a turn"),
	Example:   text.Name{JA: "自身の命運を6点回復し、行動を終了する。", EN: "Heal self by 6. End the turn of self."},
	Recipient: skill.TheOwner,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "end_turn", Who: m.Who("who")} },
			"({who}の|)(行動|ターン)(を|は);(終了{suru}|終え{ru1}|終わ{ru}){=subject}", "行動終了(と|に)な{ru}{=subject}", "end the turn of {who}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayEndTurn.With(d.Who(e.Who)) },
	Run: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) {
		for _, p := range on {
			x.World.(Board).EndTurnOf(p)
		}
	},
})

var sayEndTurn = text.New("{1}の行動を終了する", "end the turn of {1}")
