package notation_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/commands/content/notation"
	"shinpan/internal/text"
)

// spell and effect stand in for a game's entries.
type spell struct {
	Name, Text text.Name
	Cost       int
	Effects    []effect
}

type effect struct{ Heal, Damage int }

var spells = notation.For[spell]([]notation.Term{notation.NewTerm("コスト{Cost}", "cost {Cost}")}).
	WithEffects(notation.For[effect](notation.Exclusive(
		notation.NewTerm("回復{Heal}|{Heal}点回復", "heal {Heal}"),
		notation.NewTerm("ダメージ{Damage}", "damage {Damage}"),
	)))

func TestEveryWayToTypeALineReadsTheSame(t *testing.T) {
	for _, typed := range []string{
		"灯: cost 2 heal 3 / damage 1",
		"灯：コスト２　回復３／ダメージ１",
		"灯 コスト2、3点回復 / DAMAGE 1",
		"「灯」 コスト2 回復3 / ダメージ1",
		notation.OneLine("灯: cost 2 heal 3\r\ndamage 1\n"),
	} {
		var got spell
		codec := notation.NewCodec(text.EN, nil)
		defines, err := codec.ReadLine(spells, typed, &got)
		require.NoError(t, err, typed)
		assert.True(t, defines, typed)
		assert.Equal(t, "灯", codec.Show(got.Name), typed)
		assert.Equal(t, 2, got.Cost, typed)
		assert.Equal(t, []effect{{Heal: 3}, {Damage: 1}}, got.Effects, typed)
	}
}

func TestAWrittenLineReadsBackWithItsOtherLanguage(t *testing.T) {
	want := spell{
		Name: text.Name{JA: "灯：弐", EN: "Lamp #2: heal 1"}, Text: text.Name{JA: "温かい／光", EN: "A warm / light"},
		Cost: 2, Effects: []effect{{Heal: 3}, {Damage: 1}},
	}
	for _, lang := range text.Langs {
		var got spell
		codec := notation.NewCodec(lang, nil)
		line := codec.WriteLine(spells, &want, -1)
		_, err := codec.ReadLine(spells, line, &got)
		require.NoError(t, err, line)
		assert.Equal(t, want, got, line)
	}
}

func TestANameAloneDefinesNothing(t *testing.T) {
	defines, err := notation.NewCodec(text.EN, nil).ReadLine(spells, "Warm Lamp", &spell{})
	require.NoError(t, err)
	assert.False(t, defines)
}

func TestADoubtfulLineIsRefused(t *testing.T) {
	for _, typed := range []string{"Lamp: cots 2", "Lamp: cost 1 cost 2", "Lamp: heal 1 damage 1", "Lamp: heal 1.5", "Lamp: heal 99999999999"} {
		_, err := notation.NewCodec(text.EN, nil).ReadLine(spells, typed, &spell{})
		var invalid *pack.ValueError
		assert.ErrorAs(t, err, &invalid, typed)
	}
}

func TestACountIsCutFromItsName(t *testing.T) {
	for _, c := range []struct {
		typed, rest string
		count       int
	}{
		{"薬×2", "薬", 2}, {"薬 ３個", "薬", 3}, {"薬（二十一個）", "薬", 21}, {"2個の薬", "薬", 2},
		{"2x potion", "potion", 2}, {"Box 2 x3", "Box 2", 3}, {"Box 2", "Box 2", -1},
	} {
		rest, count, err := notation.CutCount(c.typed)
		require.NoError(t, err, c.typed)
		assert.Equal(t, c.rest, rest, c.typed)
		assert.Equal(t, c.count, count, c.typed)
	}
}
