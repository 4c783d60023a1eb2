// Package store keeps tables, their undo steps and logs, and people's libraries in one bbolt
// file. It knows no game: a snapshot is bytes.
//
// Everything about a server lives under that server's own bucket, so that it can be moved or
// deleted whole. Bytes that a method returns are copies, and outlive the transaction.
package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strconv"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Format is the number of the layout that this version writes.
const Format = 1

// The reasons for which Open refuses a file.
var (
	ErrLocked  = errors.New("another program has it open; stop that one, or name another file")
	ErrNewer   = errors.New("a newer version of Shinpan wrote it; upgrade, or restore a backup")
	ErrDamaged = errors.New("it is damaged or is not a Shinpan database; restore a backup, or name another file")
)

// lockWait is long enough for a killed process to let go of the file.
const lockWait = 500 * time.Millisecond

var (
	metaBucket   = []byte("meta")
	formatKey    = []byte("format")
	guildsBucket = []byte("guilds")
)

// DB is an open database. It is safe for concurrent use.
type DB struct {
	bolt    *bbolt.DB
	now     func() time.Time
	failing atomic.Bool
	codec   codec
}

// Tx is a transaction. It must not be used after its function returns.
type Tx struct {
	guilds *bbolt.Bucket
	now    time.Time
	codec
}

// Open opens the database at path, creating it and its folder if need be.
func Open(path string) (*DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	return open(path, false)
}

// OpenReadOnly opens a database that exists, and never writes to it.
func OpenReadOnly(path string) (*DB, error) { return open(path, true) }

func open(path string, readOnly bool) (*DB, error) {
	bolt, err := openBolt(path, readOnly)
	if err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	return &DB{bolt: bolt, now: time.Now, codec: newCodec()}, nil
}

func openBolt(path string, readOnly bool) (bolt *bbolt.DB, err error) {
	// bbolt panics on some damage, and reads past the end of a file that was cut short.
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		if recover() != nil {
			err = ErrDamaged
		}
		if err != nil && bolt != nil {
			_ = bolt.Close()
		}
	}()
	bolt, err = bbolt.Open(path, 0o600, &bbolt.Options{
		Timeout: lockWait, ReadOnly: readOnly, FreelistType: bbolt.FreelistMapType, InitialMmapSize: mapSize(path),
	})
	var system *fs.PathError
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return nil, ErrLocked
	case errors.As(err, &system):
		return nil, system.Err
	case err != nil:
		return nil, fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	bolt.AllocSize = growth
	blank := false
	err = bolt.View(func(tx *bbolt.Tx) error {
		if first, _ := tx.Cursor().First(); first == nil && !readOnly {
			blank = true
			return nil
		}
		return checkFormat(tx)
	})
	if err == nil && blank {
		err = bolt.Update(initialize)
	}
	return bolt, err
}

// growth is how much the file grows by. bbolt's 16 MB is a lot for a bot with a few tables.
const growth = 256 << 10

// mapSize reserves address space, which costs no memory. When the file outgrows its map, every
// commit waits for every reader, and a backup reads for a long time. Windows would enlarge the
// file to match, and a 32-bit system has none to spare.
func mapSize(path string) int {
	if runtime.GOOS == "windows" || strconv.IntSize < 64 {
		return 0
	}
	size := int64(1 << 30)
	if file, err := os.Stat(path); err == nil {
		size += 2 * file.Size()
	}
	return int(size)
}

func checkFormat(tx *bbolt.Tx) error {
	meta := tx.Bucket(metaBucket)
	if meta == nil {
		return ErrDamaged
	}
	format, err := strconv.Atoi(string(meta.Get(formatKey)))
	if err == nil && format > Format {
		return fmt.Errorf("%w (its format is %d, and this version reads up to %d)", ErrNewer, format, Format)
	}
	if err != nil || tx.Bucket(guildsBucket) == nil {
		return ErrDamaged
	}
	if file, err := os.Stat(tx.DB().Path()); err != nil || file.Size() < tx.Size() {
		return ErrDamaged
	}
	return nil
}

func initialize(tx *bbolt.Tx) error {
	if _, err := tx.CreateBucket(guildsBucket); err != nil {
		return err
	}
	meta, err := tx.CreateBucket(metaBucket)
	if err != nil {
		return err
	}
	return meta.Put(formatKey, []byte(strconv.Itoa(Format)))
}

// Close waits for open transactions and releases the file.
func (db *DB) Close() error { return db.bolt.Close() }

// View runs read in a read-only transaction.
func (db *DB) View(read func(*Tx) error) error {
	return db.bolt.View(func(tx *bbolt.Tx) error { return read(db.wrap(tx)) })
}

// Update runs write in a transaction. If it returns nil, every change is on disk; otherwise none is.
func (db *DB) Update(write func(*Tx) error) error {
	var refused error
	err := db.bolt.Update(func(tx *bbolt.Tx) error {
		refused = write(db.wrap(tx))
		return refused
	})
	if refused == nil {
		db.failing.Store(err != nil)
	}
	return err
}

// Failing reports whether the latest commit failed, as on a full disk.
func (db *DB) Failing() bool { return db.failing.Load() }

func (db *DB) wrap(tx *bbolt.Tx) *Tx {
	return &Tx{guilds: tx.Bucket(guildsBucket), now: db.now(), codec: db.codec}
}
