package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.etcd.io/bbolt"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

var (
	hall   = chat.Place{Guild: "1", Channel: "10"}
	thread = chat.Place{Guild: "1", Channel: "100"}
	abroad = chat.Place{Guild: "2", Channel: "10"}
)

func fresh(t *testing.T) *DB {
	t.Helper()
	db, err := Open(filepath.Join(t.TempDir(), "new folder", "bot.db"))
	require.NoError(t, err)
	db.bolt.NoSync = true
	t.Cleanup(func() { _ = db.Close() })
	return db
}

func within(t *testing.T, db *DB, do func(*Tx)) {
	t.Helper()
	require.NoError(t, db.Update(func(tx *Tx) error { do(tx); return nil }))
}

func entry(battle int, line string) LogEntry {
	return LogEntry{Battle: battle, Lines: []Line{{Text: text.Named(line), Public: true}}}
}

// play stores one action, as a command does.
func play(t *testing.T, db *DB, place chat.Place, battle int, what string, open bool) {
	t.Helper()
	within(t, db, func(tx *Tx) {
		require.NoError(t, tx.PutStep(place, TableRecord{Snapshot: []byte(what), Open: open}, Undo{Snapshot: []byte("before " + what), By: "7", What: text.Named(what)}))
		_, err := tx.AppendLog(place, entry(battle, what))
		require.NoError(t, err)
	})
}

// holdings sums up a place as "snapshot, newest undo, log of battle 1".
func holdings(t *testing.T, db *DB, place chat.Place) (summary string) {
	t.Helper()
	require.NoError(t, db.View(func(tx *Tx) error {
		table, _, err1 := tx.Table(place)
		undo, _, err2 := tx.LastUndo(place)
		log, err3 := tx.Log(place, 1)
		summary = fmt.Sprintf("%s, %s, %d", table.Snapshot, undo.Snapshot, len(log))
		return errors.Join(err1, err2, err3)
	}))
	return summary
}

const nothing = ", , 0"

func TestTableSurvivesReopening(t *testing.T) {
	db := fresh(t)
	want := TableRecord{Snapshot: []byte(strings.Repeat("戦闘", 5000)), Settings: []byte("notes"), Open: true}
	within(t, db, func(tx *Tx) { require.NoError(t, tx.PutTable(hall, want)) })
	path := db.bolt.Path()
	require.NoError(t, db.Close())

	db, err := Open(path)
	require.NoError(t, err)
	defer db.Close()
	within(t, db, func(tx *Tx) {
		got, found, err := tx.Table(hall)
		require.NoError(t, err)
		assert.True(t, found)
		assert.Equal(t, want, got)
		_, found, _ = tx.Table(thread)
		assert.False(t, found)
		places, _ := tx.Places("1")
		assert.Equal(t, []chat.Place{hall}, places)
	})
}

func TestFailedUpdateChangesNothing(t *testing.T) {
	db := fresh(t)
	require.Error(t, db.Update(func(tx *Tx) error {
		require.NoError(t, tx.PutTable(hall, TableRecord{Snapshot: []byte("half")}))
		return errors.New("refused")
	}))
	assert.Equal(t, nothing, holdings(t, db, hall))
}

func TestUndoKeepsTheNewestSteps(t *testing.T) {
	db := fresh(t)
	const steps = MaxUndo + 5*undoBatch
	play(t, db, thread, 1, "neighbor", true)
	for n := 1; n <= steps; n++ {
		play(t, db, hall, 1, fmt.Sprint(n), true)
	}
	within(t, db, func(tx *Tx) {
		for n := steps; n > steps-MaxUndo; n-- {
			undo, found, err := tx.LastUndo(hall)
			require.NoError(t, err)
			require.True(t, found)
			require.Equal(t, Undo{Snapshot: fmt.Append(nil, "before ", n), By: "7", What: text.Named(fmt.Sprint(n))}, undo)
			require.NoError(t, tx.PopUndo(hall))
		}
		_, found, _ := tx.LastUndo(hall)
		assert.False(t, found)
		require.NoError(t, tx.PopUndo(hall))
	})
	assert.Equal(t, "neighbor, before neighbor, 1", holdings(t, db, thread))
	within(t, db, func(tx *Tx) { require.NoError(t, tx.ClearUndo(thread)) })
	assert.Equal(t, "neighbor, , 1", holdings(t, db, thread))
}

func TestLogIsPerBattleAndCanBeRewritten(t *testing.T) {
	db := fresh(t)
	play(t, db, hall, 1, "alice enters", true)
	play(t, db, hall, 2, "bob enters", true)
	play(t, db, hall, 1, "the end", true)
	within(t, db, func(tx *Tx) {
		require.NoError(t, tx.RewriteLog(hall, func(e *LogEntry) bool {
			named := e.Lines[0].Text.Is("alice enters")
			e.Lines[0].Text = text.Named("someone enters")
			return named
		}))
		log, err := tx.Log(hall, 1)
		require.NoError(t, err)
		assert.Equal(t, []LogEntry{entry(1, "someone enters"), entry(1, "the end")}, log)
	})
}

func TestMoveTableReplacesTheTarget(t *testing.T) {
	db := fresh(t)
	play(t, db, hall, 1, "moved", true)
	play(t, db, thread, 1, "old", false)
	play(t, db, thread, 1, "older", false)
	within(t, db, func(tx *Tx) {
		require.NoError(t, tx.MoveTable(hall, hall))
		require.NoError(t, tx.MoveTable(hall, thread))
	})
	assert.Equal(t, nothing, holdings(t, db, hall))
	assert.Equal(t, "moved, before moved, 1", holdings(t, db, thread))
}

func TestDeleteGuildLeavesOtherServers(t *testing.T) {
	db := fresh(t)
	play(t, db, hall, 1, "a", true)
	play(t, db, abroad, 1, "b", true)
	within(t, db, func(tx *Tx) {
		require.NoError(t, tx.DeleteGuild("1"))
		require.NoError(t, tx.DeleteGuild("never seen"))
		guilds, err := tx.Guilds()
		require.NoError(t, err)
		assert.Equal(t, []chat.GuildID{"2"}, guilds)
	})
	assert.Equal(t, nothing, holdings(t, db, hall))
	assert.Equal(t, "b, before b, 1", holdings(t, db, abroad))
}

func TestSeenForgetsOldRequests(t *testing.T) {
	db := fresh(t)
	within(t, db, func(tx *Tx) {
		for _, id := range []chat.RequestID{"", "8", "9"} {
			require.NoError(t, tx.MarkSeen("1", id))
		}
		assert.True(t, tx.Seen("1", "9"))
		assert.False(t, tx.Seen("2", "9"))
		assert.False(t, tx.Seen("1", ""))
	})
	db.now = func() time.Time { return time.Now().Add(2 * seenFor) }
	within(t, db, func(tx *Tx) {
		require.NoError(t, tx.MarkSeen("1", "10"))
		assert.Equal(t, [][]byte{seenKey("10")}, tx.keys(seen, "1", nil))
	})
}

func TestOpenRefuses(t *testing.T) {
	db := fresh(t)
	path := db.bolt.Path()
	for n := range 50 {
		play(t, db, hall, 1, strings.Repeat("x", 100*n), true)
	}
	_, err := Open(path)
	require.ErrorIs(t, err, ErrLocked)

	whole, err := os.ReadFile(path)
	require.NoError(t, err)
	for name, content := range map[string][]byte{
		"text": []byte("hello"), "long text": []byte(strings.Repeat("hello", 9000)), "cut short": whole[:5*4096],
	} {
		other := filepath.Join(t.TempDir(), "other.db")
		require.NoError(t, os.WriteFile(other, content, 0o600))
		_, err = Open(other)
		require.ErrorIs(t, err, ErrDamaged, name)
	}

	require.NoError(t, db.bolt.Update(func(tx *bbolt.Tx) error {
		return tx.Bucket(metaBucket).Put(formatKey, fmt.Append(nil, Format+1))
	}))
	require.NoError(t, db.Close())
	_, err = Open(path)
	require.ErrorIs(t, err, ErrNewer)
}
