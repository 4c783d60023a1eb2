package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// ExtraTurn gives a turn that follows the present one (S5).
var ExtraTurn = define(skill.Definition{
	Kind:      "extra_turn",
	About:     text.New("追加のターンを与える", "Give an extra turn"),
	Example:   text.Name{JA: "1戦闘1回。あなたは追加のターンを得る。", EN: "1 a battle. Give self an extra turn."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Helps),
	Phrases: func(g *skill.Grammar) {
		const turn = "?行動済み(であって|で)も;?(この|現在の|{self}の)ターン(の(直後|後|あと|終了後)|が(終わった|終了した)(直後|後|あと))(に|);((1回の|)追加(の|)ターン(を|1回を|を1(回|度|つ))|(もう1(度|回)|追加で(1回|))({self}の|)ターンを);"
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "extra_turn", Who: m.Who("who")} },
			"(この|現在の)ターン(の(直後|後|あと)|が(終わった|終了した)(直後|後|あと))(に|)(、|){who}は(、|)追加(の|)ターンを(1(回|度)|)({get}|{do})",
			"?{who}{to};"+turn+"({give}|付与{suru})", turn+"({get}|{do}){=subject}", "追加ターン{edge}", "give {who} an extra turn")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayExtraTurn.With(d.Who(e.Who)) },
	Run: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) {
		for _, p := range on {
			x.World.(Field).GrantTurn(x, p)
		}
	},
})

var sayExtraTurn = text.New("{1}に追加のターンを与える", "give {1} an extra turn")
