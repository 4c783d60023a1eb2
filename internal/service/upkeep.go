package service

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"shinpan/internal/config"
	"shinpan/store"
)

const (
	// upkeepEvery is also the wait before the first round, which keeps start-up quick and stops
	// a crash loop from doing the work again and again.
	upkeepEvery = 10 * time.Minute
	stampLayout = "20060102-150405"
)

// keepUp checks, backs up and prunes until ctx ends. A failure is logged, and tried again.
func (s Service) keepUp(ctx context.Context) {
	ticker := time.NewTicker(upkeepEvery)
	defer ticker.Stop()
	s.check(ctx)
	var pruned time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		// The files say when the last backup was, so the schedule survives a restart.
		every := time.Duration(s.Config.Backup.Hours * float64(time.Hour))
		if every > 0 && time.Since(s.lastBackup()) >= every && s.DB.Damaged() == nil {
			if err := s.backUp(ctx); err != nil && ctx.Err() == nil {
				s.Log.Error("the backup failed", "cause", err)
				if errors.Is(err, store.ErrDamaged) { // the copy, or the database itself
					s.check(ctx)
				}
			}
		}
		if time.Since(pruned) >= config.Day && s.prune(ctx) {
			pruned = time.Now()
		}
	}
}

// check finds damage before a player does. The database remembers it, and fails the health check.
func (s Service) check(ctx context.Context) {
	if err := s.DB.Check(ctx); err != nil && ctx.Err() == nil {
		s.Log.Error("the database failed its check; sound tables play on, and no backup is made or deleted", "cause", err)
	}
}

func (s Service) prune(ctx context.Context) (done bool) {
	days := func(n float64) time.Duration { return time.Duration(n * float64(config.Day)) }
	keep := s.Config.Prune
	deleted, err := s.DB.Prune(ctx, store.Policy{Undo: days(keep.UndoDays), Log: days(keep.LogDays), Table: days(keep.TableDays)})
	if err == nil {
		s.Log.Info("pruned", "records", deleted)
	} else if ctx.Err() == nil {
		s.Log.Error("pruning failed", "cause", err)
	}
	return err == nil || errors.Is(err, store.ErrDamaged) // which no retry mends
}

// backupName names a backup after its database, so that several can share a folder.
func (s Service) backupName(stamp string) string {
	base := filepath.Base(s.Config.Store.Path)
	return strings.TrimSuffix(base, filepath.Ext(base)) + "-" + stamp + ".db"
}

type backup struct {
	path string
	made time.Time
}

// backups lists, oldest first, the files that are named as this database's backups plus suffix.
func (s Service) backups(suffix string) []backup {
	entries, _ := os.ReadDir(s.Config.Backup.Dir) // a folder that cannot be read fails the next backup
	prefix := strings.TrimSuffix(s.backupName(""), ".db")
	var found []backup
	for _, entry := range entries {
		if rest, ours := strings.CutPrefix(entry.Name(), prefix); ours {
			if made, err := time.Parse(stampLayout+".db"+suffix, rest); err == nil {
				found = append(found, backup{filepath.Join(s.Config.Backup.Dir, entry.Name()), made})
			}
		}
	}
	return found
}

func (s Service) lastBackup() time.Time {
	if all := s.backups(""); len(all) > 0 {
		return all[len(all)-1].made
	}
	return time.Time{}
}

// backUp deletes the oldest backups only once the new one is sound.
func (s Service) backUp(ctx context.Context) error {
	path := filepath.Join(s.Config.Backup.Dir, s.backupName(time.Now().UTC().Format(stampLayout)))
	if err := s.DB.Backup(ctx, path); err != nil {
		return err
	}
	s.Log.Info("backed up", "file", path)
	all := s.backups("")
	var failures []error
	for _, old := range append(s.backups(store.PartialSuffix), all[:max(0, len(all)-s.Config.Backup.Keep)]...) {
		failures = append(failures, os.Remove(old.path))
	}
	return errors.Join(failures...)
}
