package store

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestUndoStepsComeBackWhateverIsStoredBetween(t *testing.T) {
	db := fresh(t)
	rapid.Check(t, func(r *rapid.T) {
		snapshot := func() []byte { return []byte(strings.Repeat("battle ", 50) + rapid.String().Draw(r, "change")) }
		within(t, db, func(tx *Tx) {
			require.NoError(r, tx.deleteTable(hall))
			var steps [][]byte
			r.Repeat(map[string]func(*rapid.T){
				"step": func(r *rapid.T) {
					steps = append(steps, snapshot())
					require.NoError(r, tx.PutStep(hall, TableRecord{Snapshot: snapshot()}, Undo{Snapshot: steps[len(steps)-1]}))
				},
				"put": func(r *rapid.T) { require.NoError(r, tx.PutTable(hall, TableRecord{Snapshot: snapshot()})) },
				"pop": func(r *rapid.T) {
					steps = steps[:max(0, len(steps)-1)]
					require.NoError(r, tx.PopUndo(hall))
				},
				"": func(r *rapid.T) {
					undo, found, err := tx.LastUndo(hall)
					require.NoError(r, err)
					if require.Equal(r, len(steps) > 0, found); found {
						require.Equal(r, steps[len(steps)-1], undo.Snapshot)
					}
				},
			})
		})
	})
}

// A salvage can leave such gaps.
func TestALostRecordTakesOnlyThoseThatBuildOnIt(t *testing.T) {
	db := fresh(t)
	const steps = 2*groupSize + 3
	for n := 1; n <= steps; n++ {
		play(t, db, hall, 1, fmt.Sprint(n), true)
	}
	within(t, db, func(tx *Tx) {
		require.NoError(t, tx.remove(logs, hall.Guild, numbered(battleKey(hall, 1), 3)))
		require.NoError(t, tx.remove(logs, hall.Guild, numbered(battleKey(hall, 1), 2*groupSize+1)))
		require.NoError(t, tx.remove(undos, hall.Guild, numbered(channelKey(hall.Channel), steps-2)))
		log, err := tx.Log(hall, 1)
		require.NoError(t, err)
		assert.Len(t, log, 2+groupSize)
		ends, err := tx.Logs(hall)
		require.NoError(t, err)
		assert.Equal(t, []LogEnds{{entry(1, "1"), entry(1, fmt.Sprint(2*groupSize))}}, ends)
		require.NoError(t, tx.PopUndo(hall))
		require.NoError(t, tx.PopUndo(hall))
	})
	assert.Equal(t, fmt.Sprintf("%d, , %d", steps, 2+groupSize), holdings(t, db, hall))
	play(t, db, hall, 1, "on", true)
	assert.Equal(t, fmt.Sprintf("on, before on, %d", 3+groupSize), holdings(t, db, hall))
	assert.NoError(t, db.Check(t.Context()))
}

func TestMarkingAnEntryLeavesTheRestOfItsGroup(t *testing.T) {
	within(t, fresh(t), func(tx *Tx) {
		var want []LogEntry
		for n := range groupSize + 2 {
			want = append(want, entry(1, fmt.Sprint(n)))
			want[n].Board = slices.Repeat(fmt.Append(nil, n), maxHistory/4)
			_, err := tx.AppendLog(hall, want[n])
			require.NoError(t, err)
		}
		require.NoError(t, tx.MarkUndone(hall, EntryID{Battle: 1, Number: 2}))
		want[1].Undone, want[1].Board = true, nil
		log, err := tx.Log(hall, 1)
		require.NoError(t, err)
		assert.Equal(t, want, log)
	})
}
