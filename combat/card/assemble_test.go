package card

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/card/wording"
	irisbane "shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

func init() { survivesFaults = false }

func TestASentenceThatTripsTheReaderIsLeftToPeople(t *testing.T) {
	survivesFaults = true
	defer func() { survivesFaults = false }()
	p := &page{game: irisbane.Game, language: wording.New(irisbane.Game), in: &Setting{}}
	p.layOut(&Written{Card: text.Named("律動を1点得る。命運を2点回復する。")})
	require.Len(t, p.sentences, 2)
	// No rule builds a moment that has no trigger.
	p.sentences[1].Readings = []wording.Reading{{Parts: []*skill.Part{{Is: wording.AlsoWhen}}}}
	assert.Equal(t, []Unread{{Words: "命運を2点回復する。"}}, p.read().Unread)
}
