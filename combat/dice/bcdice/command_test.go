package bcdice_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// roll returns the results, a line each, for the dice 5, 2, 6, 1, 4, 3.
func roll(typed string, style bcdice.Style) (bcdice.Command, string, error) {
	command, err := bcdice.Parse(typed)
	if err != nil {
		return command, "", err
	}
	throws, err := command.Roll(scripted(5, 2, 6, 1, 4, 3), style)
	var lines []text.Text
	for _, throw := range throws {
		lines = append(lines, throw.Text())
	}
	return command, text.Plain(text.Lines(lines...), text.JA), err
}

func TestResults(t *testing.T) {
	for typed, want := range map[string]string{
		"2D6+3>=9":       "(2D6+3>=9) ＞ 7[5,2]+3 ＞ 10 ＞ 成功",
		"２ｄ６＋３":          "(2D6+3) ＞ 7[5,2]+3 ＞ 10",
		"2d6 >=　7":       "(2D6>=7) ＞ 7[5,2] ＞ 7 ＞ 成功",
		"2d6 + 1d4 - 1":  "(2D6+1D4-1) ＞ 7[5,2]+2[2]-1 ＞ 8",
		"2d>7":           "(2D6>7) ＞ 7[5,2] ＞ 7 ＞ 失敗",
		"2d=<3+4":        "(2D6<=7) ＞ 7[5,2] ＞ 7 ＞ 成功",
		"2d=>8":          "(2D6>=8) ＞ 7[5,2] ＞ 7 ＞ 失敗",
		"2d!=7":          "(2D6<>7) ＞ 7[5,2] ＞ 7 ＞ 失敗",
		"2d<>6":          "(2D6<>6) ＞ 7[5,2] ＞ 7 ＞ 成功",
		"2d=7":           "(2D6=7) ＞ 7[5,2] ＞ 7 ＞ 成功",
		"2d<7":           "(2D6<7) ＞ 7[5,2] ＞ 7 ＞ 失敗",
		"d8":             "(1D8) ＞ 5",
		"(2d6+1)×2":      "((2D6+1)*2) ＞ (7[5,2]+1)*2 ＞ 16",
		"2d6/2":          "(2D6/2) ＞ 7[5,2]/2 ＞ 4",
		"3D6KH2":         "(3D6KH2) ＞ 11[2,5,6] ＞ 11",
		"3D6KL2":         "(3D6KL2) ＞ 7[2,5,6] ＞ 7",
		"3D6DH2":         "(3D6DH2) ＞ 2[2,5,6] ＞ 2",
		"3D6DL":          "(3D6DL1) ＞ 11[2,5,6] ＞ 11",
		"4B6<=3":         "(4B6<=3) ＞ 1,2,5,6 ＞ 成功数2",
		"2b6+1b10":       "(2B6+1B10) ＞ 2,5,6",
		"C(9/2)":         "C(9/2) ＞ 5",
		"c(9/2F)":        "C(9/2F) ＞ 4",
		"C(10/3R+5/2R)":  "C(10/3R+5/2R) ＞ 6",
		"C(-9/2)":        "C(-9/2) ＞ -4",
		"D66":            "(D66) ＞ 52",
		"D66A":           "(D66A) ＞ 25",
		"d66s":           "(D66S) ＞ 25",
		"x2 D66D":        "(D66D) ＞ 52\n(D66D) ＞ 61",
		"D66N":           "(D66N) ＞ 52",
		"1D66":           "(1D66) ＞ 52",
		"2D66+1":         "(2D66+1) ＞ 113[52,61]+1 ＞ 114",
		"3d6max":         "(3D6KH1) ＞ 6[2,5,6] ＞ 6",
		"3d6 min + 1":    "(3D6KL1+1) ＞ 2[2,5,6]+1 ＞ 3",
		"3d6 kh2":        "(3D6KH2) ＞ 11[2,5,6] ＞ 11",
		"(1+1)d6+-1":     "(2D6-1) ＞ 7[5,2]-1 ＞ 6",
		"2d6>=?":         "(2D6>=?) ＞ 7[5,2] ＞ 7",
		"2R6>=5":         "(2R6[5]>=5) ＞ 2,5 + 6 + 1 ＞ 成功数2",
		"2R6[>5]>=2":     "(2R6[>5]>=2) ＞ 2,5 ＞ 成功数2",
		"1R6<=2@>=5":     "(1R6[>=5]<=2) ＞ 5 + 2 ＞ 成功数1",
		"2U6[5]+1":       "(2U6[5]+1) ＞ 7[5,2],7[6,1]+1 ＞ 8/15(最大/合計)",
		"2U6+1U4>=6@6":   "(2U6+1U4[6]>=6) ＞ 2,5,2 ＞ 成功数0",
		"3TY6":           "(3TY6) ＞ 2,5,6 ＞ [2]×1, [5]×1, [6]×1",
		"2TZ3":           "(2TZ3) ＞ 2,2 ＞ [1]×0, [2]×2, [3]×0",
		"choice[３－７]":    "(choice[3,4,5,6,7]) ＞ 7",
		"choice2 a-c":    "(choice2 a b c) ＞ b c",
		"choice(a(x),b)": "(choice(a(x),b)) ＞ a(x)",
		"2 1d6":          "(1D6) ＞ 5\n(1D6) ＞ 2",
		"2 + 1d6":        "(2+1D6) ＞ 2+5[5] ＞ 7",
		"［狼、熊］1d6":       "(1D6) ＞ 5\n(1D6) ＞ 2",
		"choice[a, B]":   "(choice[a,B]) ＞ a",
		"ｃｈｏｉｃｅ（Ａ、い）":    "(choice(Ａ,い)) ＞ Ａ",
		"choice a b c":   "(choice a b c) ＞ b",
		"choice2[a,b,c]": "(choice2[a,b,c]) ＞ b, c",
		"rep2 1d6":       "(1D6) ＞ 5\n(1D6) ＞ 2",
		"repeat1　1d6":    "(1D6) ＞ 5",
		"AT3@4<=4[+2]":   "(ATTACK3@4<=4[+2]) ＞ 1,2,5,6 ＞ 成功ダイス数 2 ＞ × 攻撃力 3 ＞ ダメージ 6+2 ＞ 8",
		"atk3@2<=4+9":    "(ATTACK3@2<=6) ＞ 2,5 ＞ 成功ダイス数 2 ＞ × 攻撃力 3 ＞ ダメージ 6",
		"3@2<=4[-4+1]":   "(ATTACK3@2<=4[-5]) ＞ 2,5 ＞ 成功ダイス数 1 ＞ × 攻撃力 3 ＞ ダメージ 3-5 ＞ 0",
		"AT3@1<=4[+2]":   "(ATTACK3@1<=4[+2]) ＞ 5 ＞ 成功ダイス数 0",
		"AT3@0<=4":       "(ATTACK3@0<=4) ＞ 判定数が 0 です",
		"x3 AT2@2<=1": "(ATTACK2@2<=1) ＞ 2,5 ＞ 成功ダイス数 0\n(ATTACK2@2<=1) ＞ 1,6 ＞ 成功ダイス数 1 ＞ × 攻撃力 2 ＞ ダメージ 2\n" +
			"(ATTACK2@2<=1) ＞ 3,4 ＞ 成功ダイス数 0",
	} {
		command, result, err := roll(typed, bcdice.Irisbane)
		require.NoError(t, err, typed)
		assert.Equal(t, want, result, typed)
		assert.Empty(t, command.Comment, typed)
		assert.False(t, command.Secret, typed)
	}
}

func TestCommonStyleRoundsDownAndKeepsOrder(t *testing.T) {
	for typed, want := range map[string]string{"C(9/2)": "＞ 4", "C(9/2U)": "＞ 5", "C(9/2C)": "＞ 5", "3B6": "＞ 5,2,6", "AT1@3/2<=6": "ダメージ 2"} {
		_, result, err := roll(typed, bcdice.Common)
		require.NoError(t, err)
		assert.True(t, strings.HasSuffix(result, want), result)
	}
}

func TestCommentsAreNoPartOfTheRoll(t *testing.T) {
	for asked, comments := range map[string][]string{
		"2d6+3":       {"2回目", "@everyone", "(奇襲)", "Ｆｉｒｅ  ball", "D6", "*wink*"},
		"AT3@4<=4":    {"[炎]", "2回目", "@here"},
		"choice[a,b]": {"どっち？"},
	} {
		_, want, _ := roll(asked, bcdice.Irisbane)
		for _, comment := range comments {
			command, result, err := roll(asked+"　"+comment, bcdice.Irisbane)
			require.NoError(t, err, comment)
			assert.Equal(t, want, result)
			assert.Equal(t, comment, command.Comment)
		}
	}
}

func TestLabelsAmongTermsJoinTheComment(t *testing.T) {
	for typed, comment := range map[string]string{
		"1d8 [cut] + 1d6 [burn]":   "[cut] [burn]",
		"1d8[cut]+1d6[burn] again": "[cut] [burn] again",
		"1d8（斬撃）＋1d6【炎】":           "（斬撃） 【炎】",
	} {
		command, result, err := roll(typed, bcdice.Common)
		require.NoError(t, err, typed)
		assert.Equal(t, "(1D8+1D6) ＞ 5[5]+2[2] ＞ 7", result)
		assert.Equal(t, comment, command.Comment)
	}
}

func TestACommentThatMayBeMoreOfTheRollIsPointedOut(t *testing.T) {
	for comment, pointedOut := range map[string]bool{"fire + 3": true, "と 1d4": true, "adv": true, "d6": true, "(1d4)": true, "vs 7": true, "3": true, "2回目": false, "ダメージ+2の技": false} {
		command, err := bcdice.Parse("2d6 " + comment)
		require.NoError(t, err, comment)
		assert.Equal(t, pointedOut, command.Caution() != nil, comment)
	}
}

func TestALetterThatWouldChangeTheRollIsNoComment(t *testing.T) {
	for _, typed := range []string{"1D6/2 U", "D66 a"} {
		_, err := bcdice.Parse(typed)
		assert.ErrorContains(t, err, "looks like more of the roll", typed)
	}
	aimed, err := bcdice.Parse("AT3@4<=4 d6")
	require.NoError(t, err)
	assert.Nil(t, aimed.Caution())
}

func TestARollOfTooManyWordsIsRefusedWhole(t *testing.T) {
	for _, typed := range []string{"1D6" + strings.Repeat(" +1", 100), "1D6" + strings.Repeat(" + 1", 100)} {
		_, err := bcdice.Parse(typed)
		assert.Error(t, err, typed)
	}
	command, err := bcdice.Parse("1D6 + 1" + strings.Repeat(" a", 200))
	require.NoError(t, err)
	assert.Len(t, strings.Fields(command.Comment), 200)
}

func TestFaultyTables(t *testing.T) {
	for source, cause := range map[string]string{
		"1:a":                    "name on the first line",
		"T\n1D2\n1:a\nb":         "“b” cannot be read",
		"T\n1D2\n1-2:a\n2:b":     "two rows are for a roll of 2",
		"T\n2D2\n1-4:a":          "2D2 cannot roll 1-4",
		"T\nD66A\n11-66:a\n21:b": "D66A cannot roll 21",
		"T\n1D0":                 "cannot be rolled with 1D0",
		"T\n0D6":                 "cannot be rolled with 0D6",
		"2d6 x\n1D1\n1:a":        "reads as dice",
	} {
		_, problem := bcdice.ParseTables(source, 1)
		require.NotNil(t, problem, source)
		assert.Contains(t, text.Plain(problem.Text(), text.EN), cause)
	}
}

func TestSecretRolls(t *testing.T) {
	for _, typed := range []string{"S2D6", "ｓ２ｄ６", "Sx3 2D6", "x3 S2D6", "sAT1@1<=1", "Schoice[a,b]", "SC(1)", "SD66"} {
		command, _, err := roll(typed, bcdice.Irisbane)
		require.NoError(t, err, typed)
		assert.True(t, command.Secret, typed)
	}
}

func TestRefusalsGiveTheReason(t *testing.T) {
	for typed, cause := range map[string]string{
		"9999999d6":                   "At most 200 dice",
		"9999999d6 for luck":          "At most 200 dice",
		"201B6":                       "At most 200 dice",
		"AT1@99999999999999999999<=3": "too large",
		"AT1@999<=3 big one":          "At most 200 dice",
		"2d6 + 99999999999":           "too large",
		"C(99999*99999)":              "too large",
		"1d0":                         "1 to 10000 sides",
		"1d10001":                     "1 to 10000 sides",
		"0d6":                         "at least 1 die",
		"C(1/0)":                      "divided by 0",
		"x100 101D6":                  "10000 dice can be rolled in all",
		"x101 1D6":                    "Repeat 1 to 100",
		"x0 1D6":                      "Repeat 1 to 100",
		"x2 x2 1D6":                   "do not repeat a repeat",
		"choice3[a,b]":                "There are 2",
		"choice[a,b":                  "ends too soon",
		"2d6 >=":                      "ends too soon",
		"2d6 +3点":                     "“点” cannot be read",
		"D66+1":                       "“+1” cannot be read",
		"2d6 1d4":                     "looks like more of the roll",
		"2d 10":                       "looks like more of the roll",
		"2d6 x2":                      "looks like more of the roll",
		"4d6 r1":                      "looks like more of the roll",
		"2d6 [+2]":                    "looks like more of the roll",
		"2d6 +筋力":                     "“筋力” cannot be read",
		"2d6 >= 目標":                   "“目標” cannot be read",
		"CC<=50 目星":                   "another game",
		"K20+3@10":                    "another game",
		"5DX+3":                       "another game",
		"2D6+3@10":                    "another game",
		"SG@12":                       "another game",
		"2R6":                         "which dice add another",
		"2R6>=1":                      "which dice add another",
		"2U6":                         "2 or more",
		"2TY21":                       "1 to 20 sides",
		"choice[9-2]":                 "only one item",
		"choice[1-999999999]":         "100 items at most",
		"200U10000[2]":                "in all",
		"[] 1d6":                      "Repeat 1 to 100",
		"1+2":                         "no dice",
		"SSi":                         "not included",
		"":                            "ends too soon",
		strings.Repeat("(", 501):      "too long",
	} {
		_, _, err := roll(typed, bcdice.Irisbane)
		assert.ErrorContains(t, err, cause, typed)
	}
}

func FuzzRoll(f *testing.F) {
	for _, seed := range []string{"Sx3 (1+1)D6KH1/2U>=3 x", "choice2［a、b］c", "AT3@4<=4[-1]", "2B6+1B4<>2", "[a,b] 2R6[>4]>=2", "2 1U6+1>=2@6", "3TZ4", "1d8 [a] + 1", "D66A", "㍑C(1)"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		if _, result, err := roll(typed, bcdice.Irisbane); err != nil {
			require.IsType(t, &pack.ValueError{}, err)
		} else {
			require.Contains(t, result, "＞")
		}
		if attack, err := bcdice.ParseAttack(typed); err == nil {
			again, err := bcdice.ParseAttack(attack.String())
			require.NoError(t, err)
			require.Equal(t, attack, again)
		}
	})
}
