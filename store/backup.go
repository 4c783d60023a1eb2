package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"
)

// Check runs bbolt's own check of every page.
func (db *DB) Check() error {
	return db.bolt.View(func(tx *bbolt.Tx) (first error) {
		for err := range tx.Check() {
			first = cmp.Or(first, fmt.Errorf("%w (%w)", ErrDamaged, err))
		}
		return first
	})
}

// Size returns the bytes that the database uses of its file, free pages included.
func (db *DB) Size() (size int64, err error) {
	err = db.bolt.View(func(tx *bbolt.Tx) error { size = tx.Size(); return nil })
	return size, err
}

// Written returns how many bytes of pages have been committed since the database was opened.
func (db *DB) Written() int64 {
	stats := db.bolt.Stats()
	return stats.TxStats.GetPageAlloc()
}

// Backup copies the database as it is now to path, while play goes on. The copy gets that name
// only once it is whole and has passed Check.
func (db *DB) Backup(ctx context.Context, path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	partial := path + PartialSuffix
	defer os.Remove(partial)
	file, err := os.OpenFile(partial, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o600)
	if err != nil {
		return err
	}
	err = db.bolt.View(func(tx *bbolt.Tx) error {
		_, err := tx.WriteTo(stoppable{ctx, file})
		return err
	})
	if err := cmp.Or(err, file.Sync(), file.Close()); err != nil {
		return err
	}
	copied, err := OpenReadOnly(partial)
	if err != nil {
		return err
	}
	if err := cmp.Or(copied.Check(), copied.Close()); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

// PartialSuffix marks a backup in the making. One that stays was cut short by a crash.
const PartialSuffix = ".partial"

type stoppable struct {
	ctx context.Context
	to  io.Writer
}

func (s stoppable) Write(p []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.to.Write(p)
}

// Restore makes a checked copy of backup the database at path. Whatever was there is kept under
// the name that it returns, if anything was.
func Restore(ctx context.Context, backup, path string) (kept string, err error) {
	if current, err := OpenReadOnly(path); errors.Is(err, ErrLocked) {
		return "", err
	} else if err == nil {
		_ = current.Close()
	}
	source, err := OpenReadOnly(backup)
	if err != nil {
		return "", err
	}
	restored := path + ".restored"
	if err := cmp.Or(source.Backup(ctx, restored), source.Close()); err != nil {
		return "", fmt.Errorf("cannot restore %s: %w", backup, err)
	}
	kept = path + ".replaced-" + time.Now().UTC().Format("20060102-150405.000")
	if err := os.Rename(path, kept); errors.Is(err, fs.ErrNotExist) {
		kept = ""
	} else if err != nil {
		return "", err
	}
	return kept, os.Rename(restored, path)
}
