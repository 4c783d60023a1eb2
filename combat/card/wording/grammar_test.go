package wording

import (
	"testing"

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
