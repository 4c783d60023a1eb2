package store

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// PartialSuffix marks a database in the making. One that stays was cut short by a crash.
const PartialSuffix = ".partial"

// makeFile has write make a file under another name, and gives it the name path only if it is whole.
func makeFile(path string, write func(partial string) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	partial := path + PartialSuffix
	if err := os.Remove(partial); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	defer os.Remove(partial)
	if err := write(partial); err != nil {
		return err
	}
	if err := os.Rename(partial, path); err != nil {
		return err
	}
	return syncFolder(filepath.Dir(path))
}

// syncFolder makes a new name outlast a power cut. Windows cannot sync a folder.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return cmp.Or(folder.Sync(), folder.Close())
}

// Create makes the database at path from what fill stores in a blank one, with no room to spare.
// If it fails, path is as it was.
func Create(path string, fill func(*DB) error) error {
	return makeFile(path, func(partial string) error {
		db, err := Open(partial)
		if err != nil {
			return err
		}
		defer db.Close()
		db.bolt.NoSync = true
		if err := fill(db); err != nil {
			return err
		}
		// bbolt falls back on the commit before the last, which must not be the blank file.
		if err := db.Update(func(*Tx) error { return nil }); err != nil {
			return err
		}
		size, err := db.Size()
		if err := cmp.Or(err, db.Close()); err != nil {
			return err
		}
		file, err := os.OpenFile(partial, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return cmp.Or(file.Truncate(size), file.Sync(), file.Close())
	})
}
