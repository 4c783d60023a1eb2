package effects

import (
	"cmp"

	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Reroll rolls again the Dice that it picks.
var Reroll = define(skill.Definition{
	Kind:    "reroll",
	About:   text.New("振り直す", "Reroll"),
	Example: text.Name{JA: "1ラウンド1回。自身の攻撃判定の直後、ダイスを2個まで振り直してもよい。", EN: "When self has rolled against anyone (optional), reroll up to 2 of the dice."},
	Edits:   skill.TheDice,
	Phrases: func(g *skill.Grammar) {
		skill.Means(g, "alldice", "(その|)ダイスを(すべて|2(個|つ)とも|両方(とも|))", &skill.Dice{})
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "reroll", Dice: cmp.Or(m.Dice("dice"), &skill.Dice{})}
		},
			"?{about:check}(の|で振った|で|において);?{dice:dicewo};(振り直({su}|され{ru1})|振り直しを{do}|リロール{suru})",
			"{roller:ref}に;{dice:alldice};(振り直させ{ru1}|リロールさせ{ru1})",
			"~(すべて|2(個|つ)とも|両方(とも|))振り直{su}", "{dice:thosedice};振り直{su}", "{about:check}を;(振り直{su}|やり直{su})",
			"reroll {dice:somedice}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayReroll.With(describeDice(d, e.Dice)) },
	Useless:  noDice,
	Ask:      askDice,
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		picked, _ := pickedDice(x, e.Dice)
		if len(picked) == 0 {
			return
		}
		changeDice(x, func(dice []int) []int {
			for i, face := range rollAgain(x, len(picked)) {
				dice[picked[i]] = face
			}
			return dice
		})
	},
})

var sayReroll = text.New("{1}を振り直す", "reroll {1}")
