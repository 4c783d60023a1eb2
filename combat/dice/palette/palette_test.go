package palette_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat/dice/palette"
)

func TestCutName(t *testing.T) {
	for comment, want := range map[string][2]string{
		"打つ 隣の敵にだけ":        {"打つ", "隣の敵にだけ"},
		"《打つ》　隣の敵にだけ":      {"打つ", "隣の敵にだけ"},
		"攻撃《打つ》":           {"打つ", ""},
		"打つ※要確認です":         {"打つ", "要確認です"},
		"打つ（1ラウンド1回）":      {"打つ", "（1ラウンド1回）"},
		"Ember Cut // hot": {"Ember Cut", "hot"},
		"Ember Cut":        {"Ember Cut", ""},
		"斬撃（強）":            {"斬撃（強）", ""},
	} {
		name, notes := palette.CutName(comment)
		assert.Equal(t, want, [2]string{name, notes}, comment)
	}
}

func TestParseChanges(t *testing.T) {
	for line, want := range map[string][]palette.Change{
		":HP-3":            {{"HP", "-", "3"}},
		"：【パワー】ー１Ｄ６":       {{"パワー", "-", "１Ｄ６"}},
		"@MP=9 休んだ":        {{"MP", "=", "9 休んだ"}},
		":HP-3 :MP+2 毒+1":  {{"HP", "-", "3"}, {"MP", "+", "2"}, {"毒", "+", "1"}},
		":HP-2 + d6+1":     {{"HP", "-", "2 + d6+1"}},
		":HP-3 @everyone":  {{"HP", "-", "3 @everyone"}},
		"2D6 :HP-3":        nil,
		":smile: good one": nil,
	} {
		assert.Equal(t, want, palette.ParseChanges(line), line)
	}
}

func TestSavingALineReplacesItsTwin(t *testing.T) {
	assert.Equal(t, "1D6\n//Ａ=2", palette.With("//a=1\n1D6", "//Ａ=2"))
	assert.Equal(t, "1D6\n2d6", palette.With("2D6\n1D6", "2d6"))
}

func TestAFreshPaletteKeepsWhatItHasNoVersionOf(t *testing.T) {
	assert.Equal(t, "2D6+4 腕相撲\n//a=2\n1D100 運", palette.Renew("2D6+4 腕相撲\n//a=2", "//a=1\n2D6+3 腕相撲\n\n1D100 運"))
}
