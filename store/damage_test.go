package store

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
)

// busyFile returns a database with two servers of several tables, most of whose buckets span pages.
func busyFile(t *testing.T) string {
	db, random := fresh(t), rand.NewChaCha8([32]byte{})
	for i := range 24 {
		noise := make([]byte, 300)
		_, _ = random.Read(noise)
		play(t, db, chat.Place{Guild: chat.GuildID(fmt.Sprint(i % 2)), Channel: chat.ChannelID(fmt.Sprint(100 + i))}, 1, fmt.Sprintf("%x", noise), false)
	}
	path := db.bolt.Path()
	require.NoError(t, db.Close())
	return path
}

func recordsOf(t *testing.T, db *DB) map[string]string {
	all := map[string]string{}
	require.NoError(t, db.survey(t.Context(), func(guild chat.GuildID, b bucket, r record) error {
		all[fmt.Sprintf("%s %s %x", guild, b, r.key)] = string(r.value)
		return nil
	}, func(d *DamagedPart) error { return d }))
	return all
}

func TestDamageToAnyPageIsNoticedAndSalvaged(t *testing.T) {
	sound := busyFile(t)
	require.NoError(t, Compact(t.Context(), sound))
	whole, err := os.ReadFile(sound)
	require.NoError(t, err)
	db, err := OpenReadOnly(sound)
	require.NoError(t, err)
	want, size, random := recordsOf(t, db), db.bolt.Info().PageSize, rand.NewChaCha8([32]byte{1})
	require.NoError(t, db.Close())

	for how, spoil := range map[string]func(page []byte){
		"zeroed":               func(page []byte) { clear(page) },
		"garbage":              func(page []byte) { _, _ = random.Read(page) },
		"zeroed after header":  func(page []byte) { clear(page[16:]) },
		"garbage after header": func(page []byte) { _, _ = random.Read(page[16:]) },
	} {
		partly := 0
		for page := range len(whole) / size {
			content, path := slices.Clone(whole), filepath.Join(t.TempDir(), "bad.db")
			spoil(content[page*size:][:size])
			require.NoError(t, os.WriteFile(path, content, 0o600))
			got, lost := salvaged(t, path)
			for key, value := range got {
				require.Equal(t, want[key], value, "page %d %s", page, how)
			}
			if len(got) < len(want) {
				require.True(t, lost, "page %d %s: a loss is listed", page, how)
				require.ErrorIs(t, upkeep(t, path), ErrDamaged, "page %d %s", page, how)
			} else if err := upkeep(t, path); err != nil {
				require.ErrorIs(t, err, ErrDamaged)
			}
			if len(got) < len(want) && len(got) >= len(want)-12 {
				partly++
			}
		}
		assert.GreaterOrEqual(t, partly, 10, "%s: a lost leaf costs only its own records", how)
	}
}

// salvaged returns the records that Salvage saves, and whether it says that any are lost.
func salvaged(t *testing.T, path string) (records map[string]string, lost bool) {
	db, err := OpenToSalvage(path)
	if err != nil {
		require.ErrorIs(t, err, ErrDamaged)
		return nil, true
	}
	defer db.Close()
	target := fresh(t)
	_, damage, err := db.Salvage(t.Context(), target)
	require.NoError(t, err)
	require.NoError(t, target.Check(t.Context()))
	return recordsOf(t, target), len(damage) > 0
}

// upkeep does what a running bot does to a file, and returns what the check said.
func upkeep(t *testing.T, path string) error {
	db, err := Open(path)
	if err != nil {
		return err
	}
	defer db.Close()
	db.bolt.NoSync = true
	if err = db.Check(t.Context()); err == nil {
		return nil
	}
	assert.NotContains(t, err.Error(), "\n")
	assert.Equal(t, err, db.Damaged())
	if db.checkHeaders() == nil { // a backup has headers of its own
		folder := t.TempDir()
		require.Error(t, db.Backup(t.Context(), filepath.Join(folder, "copy.db")))
		left, _ := os.ReadDir(folder)
		assert.Empty(t, left)
	}
	if _, failure := db.Prune(t.Context(), Policy{Table: time.Nanosecond}); failure != nil {
		assert.ErrorIs(t, failure, ErrDamaged)
	}
	_, failure := db.Timers(t.Context())
	require.NoError(t, failure)
	return err
}

func TestCompactKeepsEveryRecordAndNoSpareRoom(t *testing.T) {
	path := busyFile(t)
	read := func() (records map[string]string, used, onDisk int64) {
		db, err := OpenReadOnly(path)
		require.NoError(t, err)
		defer db.Close()
		require.NoError(t, db.Check(t.Context()))
		used, _ = db.Size()
		info, _ := os.Stat(path)
		return recordsOf(t, db), used, info.Size()
	}
	before, usedBefore, _ := read()
	require.NoError(t, Compact(t.Context(), path))
	after, used, onDisk := read()
	assert.True(t, maps.Equal(before, after))
	assert.Less(t, used, usedBefore)
	assert.Equal(t, used, onDisk)
}

func TestABadHeaderIsNotCompactedAwayAndCostsACompactFileNothing(t *testing.T) {
	path := busyFile(t)
	require.NoError(t, Compact(t.Context(), path))
	want, _ := salvaged(t, path)
	whole, err := os.ReadFile(path)
	require.NoError(t, err)
	for page := range 2 {
		content := slices.Clone(whole)
		clear(content[page*os.Getpagesize():][:os.Getpagesize()])
		require.NoError(t, os.WriteFile(path, content, 0o600))
		require.ErrorIs(t, Compact(t.Context(), path), ErrDamaged)
		got, _ := salvaged(t, path)
		assert.True(t, maps.Equal(want, got), "page %d", page)
	}
}

func TestEmptyFileAndFolderAreNoDatabase(t *testing.T) {
	folder := t.TempDir()
	empty := filepath.Join(folder, "empty.db")
	require.NoError(t, os.WriteFile(empty, nil, 0o600))
	for _, open := range []func(string) (*DB, error){Open, OpenReadOnly, OpenToSalvage} {
		_, err := open(empty)
		require.ErrorIs(t, err, ErrEmpty)
		_, err = open(folder)
		require.ErrorIs(t, err, errFolder)
	}
	_, err := Restore(t.Context(), busyFile(t), folder)
	require.ErrorIs(t, err, errFolder)
	assert.FileExists(t, empty)
}
