package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"time"

	"go.etcd.io/bbolt"
)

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
	return makeFile(path, func(partial string) error { return db.copyFile(ctx, partial) })
}

func (db *DB) copyFile(ctx context.Context, path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := cmp.Or(db.writeTo(stoppable{ctx, file}), file.Sync(), file.Close()); err != nil {
		return err
	}
	copied, err := open(path, readAll)
	if err != nil {
		return err
	}
	copied.used = db.used
	return cmp.Or(copied.Check(ctx), copied.Close())
}

// manyPages is what about 400 commits free.
const manyPages = 4096

// backupHoldsMany reports whether commits should leave out the list of free pages. No page is reused
// while a backup reads, not even those of earlier lists, so the list and the file would grow
// exponentially. Without the list, the start after a crash has to read the whole tree.
func (db *DB) backupHoldsMany() bool {
	return db.copying.Load() > 0 && db.bolt.Stats().PendingPageN > manyPages
}

// writeTo writes the file as it is now.
func (db *DB) writeTo(w io.Writer) error {
	err := db.bolt.View(func(tx *bbolt.Tx) error {
		db.copying.Add(1)
		defer db.copying.Add(-1)
		_, err := tx.WriteTo(w)
		return err
	})
	if !db.bolt.IsReadOnly() {
		_ = db.commit(func(*bbolt.Tx) error { return nil }) // failing that, the next commit writes the list
	}
	return err
}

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
	if current, err := OpenReadOnly(path); errors.Is(err, ErrLocked) || errors.Is(err, errFolder) {
		return "", err
	} else if err == nil {
		_ = current.Close()
	}
	source, err := OpenReadOnly(backup)
	if err != nil {
		return "", err
	}
	err = makeFile(path, func(partial string) error {
		if err := cmp.Or(source.copyFile(ctx, partial), source.Close()); err != nil {
			return fmt.Errorf("cannot restore %s: %w", backup, err)
		}
		if err := markAllRestored(partial); err != nil {
			return err
		}
		kept = path + ".replaced-" + time.Now().UTC().Format("20060102-150405.000")
		if err := os.Rename(path, kept); !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		kept = ""
		return nil
	})
	return kept, cmp.Or(err, source.Close())
}

func markAllRestored(path string) error {
	db, err := Open(path)
	if err != nil {
		return err
	}
	defer db.Close()
	guilds, err := db.Guilds()
	const perCommit = 1000
	for batch := range slices.Chunk(guilds, perCommit) {
		err = cmp.Or(err, db.Update(func(tx *Tx) (err error) {
			for _, guild := range batch {
				err = cmp.Or(err, tx.markRestored(guild))
			}
			return err
		}))
	}
	return err
}
