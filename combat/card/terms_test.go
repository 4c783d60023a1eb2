package card

import (
	"testing"

	"github.com/stretchr/testify/assert"

	irisbane "shinpan/combat/irisbane/effects"
	senretsu "shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
)

func TestTermsAreThoseOfTheirGames(t *testing.T) {
	for game, terms := range map[*skill.Game]struct {
		kinds []skill.Kind
		stats []skill.Stat
		words []skill.Word
	}{
		irisbane.Game: {[]skill.Kind{setFace, returnPiece, cure}, []skill.Stat{face, centerCost, nextRhythm, initialRhythm}, []skill.Word{turning, responding, barrier, anyFace}},
		senretsu.Game: {
			[]skill.Kind{cure, inflict, counter, splash, sureHit, sureMiss, noCritical, extraAction, extraTurn},
			[]skill.Stat{reach, protect}, []skill.Word{attackAction, standardAction, keepingMinion, guarding, evading, countering, weakTo, resisting},
		},
	} {
		for _, kind := range terms.kinds {
			assert.Equal(t, kind, game.Definition(kind).Kind)
		}
		for _, stat := range terms.stats {
			assert.Equal(t, stat, game.Stat(stat).ID)
		}
		for _, word := range terms.words {
			assert.Equal(t, word, game.Word(word).ID)
		}
	}
}
