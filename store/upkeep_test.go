package store

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
)

// other stands for any bucket that pruning, export and import were not told of.
const other bucket = "other"

func TestPruneSparesWhatIsRunning(t *testing.T) {
	const day = 24 * time.Hour
	db, start := fresh(t), time.Now()
	on := func(days time.Duration) { db.now = func() time.Time { return start.Add(days * day) } }
	pruneOn := func(days time.Duration, policy Policy) {
		on(days)
		_, err := db.Prune(t.Context(), policy)
		require.NoError(t, err)
	}
	policy := Policy{Undo: 30 * day, Log: 180 * day, Table: 730 * day}
	play(t, db, hall, 1, "finished", false)
	play(t, db, abroad, 1, "earlier", false)
	within(t, db, func(tx *Tx) {
		require.NoError(t, tx.put(other, "1", []byte("aoi"), []byte("a character")))
		require.NoError(t, tx.MarkSeen("1", "9"))
	})
	on(1)
	play(t, db, thread, 1, "running", true)
	play(t, db, abroad, 2, "next", true)

	pruneOn(9999, Policy{})
	pruneOn(29, policy)
	assert.Equal(t, "finished, before finished, 1", holdings(t, db, hall))
	pruneOn(31, policy)
	assert.Equal(t, "finished, , 1", holdings(t, db, hall))
	pruneOn(182, policy)
	assert.Equal(t, "finished, , 0", holdings(t, db, hall))
	pruneOn(9999, policy)
	assert.Equal(t, nothing, holdings(t, db, hall))
	assert.Equal(t, "running, before running, 1", holdings(t, db, thread))
	assert.Equal(t, "next, before next, 0", holdings(t, db, abroad))
	within(t, db, func(tx *Tx) {
		running, err := tx.Log(abroad, 2)
		require.NoError(t, err)
		assert.Len(t, running, 1)
		assert.NotNil(t, tx.get(other, "1", []byte("aoi")))
		assert.False(t, tx.Seen("1", "9"))
	})
}

// hooked is a writer that runs a function at its first write.
type hooked struct {
	bytes.Buffer
	hook func()
}

func (h *hooked) Write(p []byte) (int, error) {
	if h.Len() == 0 {
		h.hook()
	}
	return h.Buffer.Write(p)
}

// costOfCommits stores a table some times, and returns the bytes that the last commit wrote.
func costOfCommits(t *testing.T, db *DB, commits int) (cost int64) {
	for range commits {
		before := db.Written()
		within(t, db, func(tx *Tx) { require.NoError(t, tx.PutTable(hall, TableRecord{Snapshot: []byte("played")})) })
		cost = db.Written() - before
	}
	return cost
}

func TestCommitsDoNotGrowDuringABackup(t *testing.T) {
	if runtime.GOOS == "windows" || strconv.IntSize < 64 {
		t.Skip("a commit that enlarges the file waits for the backup")
	}
	db := fresh(t)
	db.bolt.NoSync = true
	play(t, db, hall, 1, "first", true)
	usual := costOfCommits(t, db, 2)
	play(t, db, hall, 1, "saved", true)
	var crashed []byte
	backup := &hooked{hook: func() {
		assert.LessOrEqual(t, costOfCommits(t, db, manyPages/4), usual)
		crashed, _ = os.ReadFile(db.bolt.Path())
	}}
	require.NoError(t, db.writeTo(backup))
	require.NoError(t, db.Check(t.Context()))

	for want, content := range map[string][]byte{"saved": backup.Bytes(), "played": crashed} {
		path := filepath.Join(t.TempDir(), "copy.db")
		require.NoError(t, os.WriteFile(path, content, 0o600))
		for _, open := range []func(string) (*DB, error){OpenReadOnly, Open} {
			copied, err := open(path)
			require.NoError(t, err)
			require.NoError(t, copied.Check(t.Context()))
			require.NoError(t, copied.View(func(tx *Tx) error {
				table, _, err := tx.Table(hall)
				assert.Equal(t, want, string(table.Snapshot))
				return err
			}))
			require.NoError(t, copied.Close())
		}
	}
}

func TestUpkeepReadsEachServerOnceInShortTransactions(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := fresh(t)
		for _, guild := range []chat.GuildID{"1", "2", "3", "4", "5", "6"} {
			play(t, db, chat.Place{Guild: guild, Channel: "c"}, 1, "played", true)
		}
		before := db.bolt.Stats().TxN
		var read []string
		require.NoError(t, db.eachServer(t.Context(), func(_ *Tx, guild chat.GuildID) error {
			read = append(read, fmt.Sprint(guild, " in ", db.bolt.Stats().TxN-before))
			if time.Sleep(stint / 2); guild == "2" {
				time.AfterFunc(stint, func() { assert.NoError(t, db.Update(func(tx *Tx) error { return tx.DeleteGuild("2") })) })
			}
			return nil
		}, func(d *DamagedPart) error { return d }))
		assert.Equal(t, []string{"1 in 1", "2 in 1", "3 in 2", "4 in 2", "5 in 3", "6 in 3"}, read)
	})
}

func TestUpkeepRestsOnlyWhilePeoplePlay(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := fresh(t)
		rest := db.resting(t.Context())
		restAfter := func(work time.Duration) time.Duration {
			time.Sleep(work)
			began := time.Now()
			rest()
			return time.Since(began)
		}
		assert.Zero(t, restAfter(stint))
		play(t, db, hall, 1, "played", true)
		assert.Zero(t, restAfter(stint/2))
		assert.Equal(t, restPerWork*stint, restAfter(stint/2))
		assert.Zero(t, restAfter(playingFor))
		require.NoError(t, db.Check(t.Context()))
		assert.Zero(t, restAfter(stint), "upkeep is no play")
		require.NoError(t, db.View(func(*Tx) error { return nil }))
		assert.Equal(t, restPerWork*stint, restAfter(stint), "looking at a board is")
	})
}

func TestABackupConcurrentWithPlayRestores(t *testing.T) {
	db := fresh(t)
	path, backup := db.bolt.Path(), filepath.Join(t.TempDir(), "backups", "copy.db")
	play(t, db, hall, 1, "saved", true)
	done := make(chan error, 1)
	go func() { done <- db.Backup(t.Context(), backup) }()
	for n := 0; len(done) == 0; n++ {
		play(t, db, thread, 1, fmt.Sprint(n), true)
	}
	require.NoError(t, <-done)
	play(t, db, hall, 1, "after the backup", true)

	_, err := Restore(t.Context(), backup, path)
	require.ErrorIs(t, err, ErrLocked)
	require.NoError(t, db.Close())
	require.NoError(t, os.WriteFile(path, []byte("ruined"), 0o600))
	_, err = Restore(t.Context(), path, backup)
	require.ErrorIs(t, err, ErrDamaged, "arguments in the wrong order must not ruin the backup")

	kept, err := Restore(t.Context(), backup, path)
	require.NoError(t, err)
	assert.FileExists(t, kept)
	db, err = Open(path)
	require.NoError(t, err)
	defer db.Close()
	assert.Equal(t, "saved, before saved, 1", holdings(t, db, hall))
}

func TestStoppedBackupLeavesNothing(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	stop()
	folder := t.TempDir()
	require.Error(t, fresh(t).Backup(ctx, filepath.Join(folder, "copy.db")))
	left, _ := os.ReadDir(folder)
	assert.Empty(t, left)
}

func TestCopyGuildsTakesAllOfAServer(t *testing.T) {
	from, to := fresh(t), fresh(t)
	play(t, from, hall, 1, "moving", true)
	play(t, from, abroad, 1, "staying", true)
	within(t, from, func(tx *Tx) { require.NoError(t, tx.put(other, "1", []byte("aoi"), []byte("a character"))) })
	play(t, to, thread, 1, "in the way", true)

	require.ErrorIs(t, from.CopyGuilds(to, []chat.GuildID{"2", "1"}, false), ErrPresent)
	require.ErrorContains(t, from.CopyGuilds(to, []chat.GuildID{"2", "3"}, false), "server 3")
	require.NoError(t, from.CopyGuilds(to, []chat.GuildID{"1"}, true))
	assert.Equal(t, "moving, before moving, 1", holdings(t, to, hall))
	assert.Equal(t, nothing, holdings(t, to, thread))
	assert.Equal(t, nothing, holdings(t, to, abroad))
	within(t, to, func(tx *Tx) { assert.Equal(t, "a character", string(tx.get(other, "1", []byte("aoi")))) })
	assert.NoError(t, to.Check(t.Context()))
}

func TestAServerThatIsCopiedInMayHaveShelves(t *testing.T) {
	from, to := fresh(t), fresh(t)
	play(t, from, hall, 1, "old", true)
	within(t, to, func(tx *Tx) {
		require.NoError(t, tx.NoteNoShelves())
		require.False(t, tx.MayHaveShelves())
	})
	require.NoError(t, from.CopyGuilds(to, []chat.GuildID{hall.Guild}, false))
	within(t, to, func(tx *Tx) { assert.True(t, tx.MayHaveShelves()) })
}

// Only the tree's depth grows, by a page or two.
func TestAction5000WritesAsMuchAsAction150(t *testing.T) {
	db := fresh(t)
	written := func(actions int) float64 {
		before := db.Written()
		for range actions {
			play(t, db, hall, 1, "an action", true)
		}
		return float64(db.Written()-before) / float64(actions)
	}
	written(MaxUndo)
	early := written(50)
	within(t, db, func(tx *Tx) {
		for range 4800 {
			_, err := tx.AppendLog(hall, entry(1, "an action"))
			require.NoError(t, err)
		}
	})
	written(10)
	assert.LessOrEqual(t, written(50), early+2*float64(os.Getpagesize()))
}
