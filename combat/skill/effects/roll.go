package effects

import (
	"cmp"

	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Roll rolls dice for the sentences that follow to read.
var Roll = define(skill.Definition{
	Kind:    "roll",
	About:   text.New("ダイスを振って読む", "Roll dice, and read them"),
	Example: text.Name{JA: "2Dを振り、自身の《生命》を出目の合計だけ回復する。", EN: "Roll 2D6. Heal self by the dice total."},
	Phrases: func(g *skill.Grammar) {
		// The reader moves what is added to the dice to the words that read them.
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "roll", Amount: m.Amount("dice"), Amounts: []skill.Formula{*m.Amount("addend")}}
		}, "{dice}を振(り|って);?(その|)(出目|値|結果|合計)に;{addend:amount}を;(足{su}|加え{ru1}|加算{suru})", "({dice}{addend}|{open}{dice}{addend}{close})(で判定{suru}|(の|で)判定を{do}|を(振{ru}|求め{ru1}|算出{suru}))")
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "roll", Amount: cmp.Or(m.Amount("dice"), skill.D6(m.AmountOr("n", 1)))}
		},
			"({dice}を(1回|)(ずつ|)|(6面|)(ダイス|サイコロ)(を({n:amount}(個|つ)|1回)|{n:amount}(個|つ)を)|{n:amount}(個|つ)の(ダイス|サイコロ)を);(振{ru}|ロール{suru})",
			"roll {dice}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayRoll.With(d.Amount(e.Amount)) },
	Run: func(x *skill.Context, _ *skill.Effect, _ []skill.Piece) {
		x.Scope.Dice = append([]int{}, x.Rolled()...)
	},
})

var sayRoll = text.New("{1}を振る", "roll {1}")
