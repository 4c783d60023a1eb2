package effects

import (
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:    "drop_dice",
	About:   text.New("ダイスを取り除く", "Take dice away"),
	Example: text.Name{JA: "敵の攻撃判定の直後に使用する。ダイス1個を取り除く。", EN: "When opponents has rolled against anyone (optional), take away 1 of the dice."},
	Edits:   skill.TheDice,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "drop_dice", Dice: m.Dice("dice")} },
			"?{about:check}(の|から);{dice:dicewo};(取り除{ku}|除外{suru}|無効に{suru}|打ち消{su}|無視{suru}|捨て{ru1})",
			"take away {dice:somedice}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayDropDice.With(describeDice(d, e.Dice)) },
	Useless:  noDice,
	Ask:      askDice,
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		picked, _ := pickedDice(x, e.Dice)
		changeDice(x, func(dice []int) []int {
			for _, i := range slices.Backward(picked) {
				dice = slices.Delete(dice, i, i+1)
			}
			return dice
		})
	},
})

var sayDropDice = text.New("{1}を取り除く", "take away {1}")
