package table_test

import (
	"encoding/json"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/skill"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// renameCard gives the boss a new version of its first card.
func renameCard(tb *table.Table, name string) {
	world := tb.Battle.(skill.World)
	boss := world.PieceAt(0).Holding()
	card := *world.Skills().Card(boss.Cards[0].Card)
	card.Name = text.Named(name)
	world.Skills().Replace(boss, 0, &card)
}

func cardName(tb *table.Table) string {
	world := tb.Battle.(skill.World)
	return world.Skills().Card(world.PieceAt(0).Holding().Cards[0].Card).Name.EN
}

func TestCardsAreSharedAndNeverStale(t *testing.T) {
	s := newStored(t)
	cards := func() []*skill.Card { return s.read().Battle.(skill.World).Skills().Cards }
	require.Same(t, cards()[0], cards()[0])

	for _, name := range []string{"one", "two", `]]"]`, `[\`, `"engine":{"cards":[null]`} {
		before := cardName(s.read())
		s.change(func(tb *table.Table) { renameCard(tb, name) })
		assert.Equal(t, name, cardName(s.read()))
		s.change(func(tb *table.Table) {
			step, _, err := tb.LastStep()
			require.NoError(t, err)
			require.NoError(t, tb.Rewind(step))
		})
		assert.Equal(t, before, cardName(s.read()))

		s.change(func(tb *table.Table) { renameCard(tb, name) })
		s.change(func(tb *table.Table) { tb.Battle.Base().Title = text.Named(name) })
		read := s.read()
		whole, err := json.Marshal(read.Battle)
		require.NoError(t, err)
		assert.Equal(t, string(whole), string(read.Battles[read.System]))
	}
}

func TestConcurrentCopiesKeepTheirCardsApart(t *testing.T) {
	s := newStored(t)
	before := cardName(s.read())
	var all sync.WaitGroup
	for i := range 8 {
		own := s.read()
		all.Go(func() {
			renameCard(own, strconv.Itoa(i))
			again, err := s.Read(here)
			assert.NoError(t, err)
			assert.Equal(t, strconv.Itoa(i), cardName(own))
			assert.Equal(t, before, cardName(again))
		})
	}
	all.Wait()
}
