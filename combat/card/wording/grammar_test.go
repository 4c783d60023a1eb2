package wording

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	irisbane "shinpan/combat/irisbane/effects"
	senretsu "shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
)

func TestNoSymbolStartsWithItself(t *testing.T) {
	for _, game := range []*skill.Game{irisbane.Game, senretsu.Game} {
		if cycle := New(game).g.LeftRecursion(); cycle != nil {
			t.Errorf("left recursion: %v", cycle)
		}
	}
}

// Each depth once doubled the time, so this would not end.
func TestBracketsWithinBracketsAreReadOnce(t *testing.T) {
	language := New(irisbane.Game)
	nested := strings.Repeat("「", 60) + "うたかた" + strings.Repeat("」", 60)
	assert.Empty(t, language.Parse(language.Even(nested), nil).Readings)
}

func TestAMarkJoinsThePlainCharacterBeforeIt(t *testing.T) {
	for written, want := range map[string]string{"ダメーシ\u3099を": "ダメージを", "タﾞメｰｼﾞ１点": "ダメージ1点", "\u3099か": "\u3099か"} {
		folded := fold(written)
		assert.Equal(t, want, string(folded.Runes))
		assert.Equal(t, written, folded.String())
	}
}
