package service

import (
	"context"
	"log/slog"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
	"shinpan/internal/config"
	"shinpan/store"
)

func TestScheduleBacksUpRotatesAndPrunes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) { // whose clock starts at 2000-01-01
		s := Service{Log: slog.New(slog.DiscardHandler)}
		s.Config.Store.Path, s.Config.Backup.Dir = filepath.Join(t.TempDir(), "bot.db"), t.TempDir()
		s.Config.Backup.Hours, s.Config.Backup.Keep, s.Config.Prune.TableDays = 24, 2, 2
		for _, name := range []string{"bot-19990101-000000.db.partial", "bot-2-19990101-000000.db", "bot-mine.db"} {
			require.NoError(t, os.WriteFile(filepath.Join(s.Config.Backup.Dir, name), nil, 0o600))
		}
		var err error
		s.DB, err = store.Open(s.Config.Store.Path)
		require.NoError(t, err)
		defer s.DB.Close()
		finished := chat.Place{Guild: "1", Channel: "2"}
		require.NoError(t, s.DB.Update(func(tx *store.Tx) error { return tx.PutTable(finished, store.TableRecord{}) }))
		holds := func(db *store.DB) (found bool) {
			require.NoError(t, db.View(func(tx *store.Tx) (err error) { _, found, err = tx.Table(finished); return err }))
			return found
		}

		// A restart every 20 hours must neither skip a backup nor add one.
		for range 3 {
			ctx, stop := context.WithTimeout(t.Context(), 20*time.Hour+time.Minute)
			s.keepUp(ctx)
			stop()
		}
		var names []string
		entries, _ := os.ReadDir(s.Config.Backup.Dir)
		for _, entry := range entries {
			names = append(names, entry.Name())
		}
		assert.Equal(t, []string{"bot-2-19990101-000000.db", "bot-20000102-001100.db", "bot-20000103-001200.db", "bot-mine.db"}, names)
		assert.True(t, holds(s.DB))

		s.Config.Backup.Hours = 0
		ctx, stop := context.WithTimeout(t.Context(), config.Day)
		defer stop()
		s.keepUp(ctx)
		assert.False(t, holds(s.DB))
		newest, err := store.OpenReadOnly(s.backups("")[1].path)
		require.NoError(t, err)
		defer newest.Close()
		assert.True(t, holds(newest))
	})
}
