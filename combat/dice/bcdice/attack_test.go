package bcdice_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/dice"
	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
)

func scripted(faces ...int) dice.Source {
	script := dice.Scripted(dice.Seeded(1, 1))
	script.Queue(faces...)
	return script
}

func TestParseAttack(t *testing.T) {
	for typed, want := range map[string]string{
		"3@4<=4":             "3@4<=4",
		"at3@4<=4[+2]":       "3@4<=4[+2]",
		"ATK 3 @ 4 <= 4 [2]": "3@4<=4[+2]",
		"ＡＴＴＡＣＫ３＠４＜＝４［－１］": "3@4<=4[-1]",
		"3@4≦4":             "3@4<=4",
		"3@4<=4+2":          "3@4<=6",
		"3@4<=4[-4+1]":      "3@4<=4[-5]",
		"(1+2)*2@7/2<=9/2F": "6@4<=4",
	} {
		attack, err := bcdice.ParseAttack(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, attack.String(), typed)
	}
}

func TestParseAttackNamesTheCause(t *testing.T) {
	for typed, cause := range map[string]string{
		"":                          "ends too soon",
		"3@4":                       "ends too soon",
		"3@4>=4":                    "“>=4” cannot be read",
		"3@4<=4 2":                  "“2” cannot be read",
		"1@99999999999999999999<=3": "too large",
		"1@201<=3":                  "At most 200 dice",
		"1/0@2<=3":                  "divided by 0",
	} {
		_, err := bcdice.ParseAttack(typed)
		assert.IsType(t, &pack.ValueError{}, err, typed)
		assert.ErrorContains(t, err, cause, typed)
	}
}

func TestI5AttackCheck(t *testing.T) {
	for typed, want := range map[string]bcdice.Outcome{
		"3@4<=4[+2]": {Dice: []int{6, 1, 4, 5}, Successes: 2, Damage: 8},
		"3@1<=4[+2]": {Dice: []int{6}},
		"3@2<=4[-9]": {Dice: []int{6, 1}, Successes: 1},
		"3@2<=0":     {Dice: []int{6, 1}, Successes: 1, Damage: 3},
		"-3@1<=9[2]": {Dice: []int{6}, Successes: 1, Damage: 2},
		"3@0<=4[+2]": {Dice: []int{}},
	} {
		attack, err := bcdice.ParseAttack(typed)
		require.NoError(t, err)
		assert.Equal(t, want, attack.Roll(scripted(6, 1, 4, 5)), typed)
	}
}
