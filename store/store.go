// Package store keeps tables, their undo steps and logs, and people's libraries in one bbolt
// file. It knows no game: a snapshot is bytes.
//
// Everything about a server lives under that server's own bucket, so that it can be moved or
// deleted whole. Bytes that a method returns are copies, and outlive the transaction.
package store

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync/atomic"
	"time"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"
)

// Format is the number of the layout that this version writes. It reads the records of every
// earlier one where they lie, and Compact rewrites them.
const Format = 2

// The reasons for which Open refuses a file.
var (
	ErrLocked  = errors.New("another program has it open; stop that one, or name another file")
	ErrNewer   = errors.New("a newer version of Shinpan wrote it; upgrade, or restore a backup")
	ErrDamaged = errors.New("it is damaged or is not a Shinpan database; restore a backup, try `bot db salvage`, or name another file")
	ErrEmpty   = errors.New("the file is empty; restore a backup, or delete the file to start afresh")
	errFolder  = errors.New("it is a folder; name a file, such as shinpan.db in it")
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
	file    *os.File
	now     func() time.Time
	damage  atomic.Pointer[DamagedPart]
	failing atomic.Bool
	queue   writeQueue
	// copying counts the backups that are reading the file.
	copying atomic.Int32
	// used is when the latest transaction was, other than upkeep's. A backup that is being checked shares its original's.
	used  *atomic.Pointer[time.Time]
	codec codec
}

// Tx is a transaction. It must not be used after its function returns.
type Tx struct {
	db     *DB
	guilds *bbolt.Bucket
	now    time.Time
	codec
}

// Open opens the database at path, creating it and its folder if need be.
func Open(path string) (*DB, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
	}
	return open(path, readWrite)
}

// OpenReadOnly opens a database that exists, and never writes to it.
func OpenReadOnly(path string) (*DB, error) { return open(path, readAll) }

// OpenToSalvage is OpenReadOnly for a file that may be cut short, or have lost its list of free pages.
func OpenToSalvage(path string) (*DB, error) { return open(path, readRemains) }

type access int

const (
	readWrite access = iota
	readAll
	readRemains
)

func open(path string, how access) (*DB, error) {
	db := &DB{now: time.Now, used: new(atomic.Pointer[time.Time]), codec: newCodec()}
	db.queue.committing = make(chan struct{}, 1)
	err := guard(func() error { return db.openFile(path, how) })
	if err == nil {
		return db, nil
	}
	if db.bolt != nil {
		_ = db.bolt.Close()
	} else if db.file != nil {
		_ = db.file.Close()
	}
	return nil, fmt.Errorf("cannot open the database %s: %w", path, err)
}

func (db *DB) openFile(path string, how access) (err error) {
	// bbolt would make a blank database of an empty file, which is what a bad disk often leaves.
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return errFolder
	} else if err == nil && info.Size() == 0 {
		return ErrEmpty
	}
	db.bolt, err = bbolt.Open(path, 0o600, &bbolt.Options{
		Timeout: lockWait, ReadOnly: how != readWrite, InitialMmapSize: mapSize(path),
		FreelistType: bbolt.FreelistMapType, PreLoadFreelist: how != readRemains,
		OpenFile: func(name string, flag int, mode os.FileMode) (*os.File, error) {
			file, err := os.OpenFile(name, flag, mode)
			db.file = cmp.Or(db.file, file)
			return file, err
		},
	})
	var system *fs.PathError
	switch {
	case errors.Is(err, bolterrors.ErrTimeout):
		return ErrLocked
	case errors.As(err, &system):
		return system.Err
	case err != nil:
		return fmt.Errorf("%w (%w)", ErrDamaged, err)
	}
	db.bolt.AllocSize = growth
	var format int
	err = db.bolt.View(func(tx *bbolt.Tx) error {
		if file, err := db.file.Stat(); err != nil || file.Size() < tx.Size() && how != readRemains {
			return &DamagedPart{cause: "the file is cut short"}
		}
		if first, _ := tx.Cursor().First(); first == nil && how == readWrite {
			return nil
		}
		format, err = checkFormat(tx)
		return err
	})
	// An older version must refuse the file from now on, since it cannot read what this one adds.
	if err == nil && format < Format && how == readWrite {
		err = cmp.Or(db.bolt.Update(initialize), syncFolder(filepath.Dir(path)))
	}
	return err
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

func checkFormat(tx *bbolt.Tx) (int, error) {
	meta := tx.Bucket(metaBucket)
	if meta == nil {
		return 0, ErrDamaged
	}
	format, err := strconv.Atoi(string(meta.Get(formatKey)))
	if err == nil && format > Format {
		return 0, fmt.Errorf("%w (its format is %d, and this version reads up to %d)", ErrNewer, format, Format)
	}
	if err != nil || tx.Bucket(guildsBucket) == nil {
		return 0, ErrDamaged
	}
	return format, nil
}

func initialize(tx *bbolt.Tx) error {
	if _, err := tx.CreateBucketIfNotExists(guildsBucket); err != nil {
		return err
	}
	meta, err := tx.CreateBucketIfNotExists(metaBucket)
	if err != nil {
		return err
	}
	return meta.Put(formatKey, []byte(strconv.Itoa(Format)))
}

// Close waits for open transactions and releases the file.
func (db *DB) Close() error { return db.bolt.Close() }

// View runs read in a read-only transaction. If that meets a bad page, the error is a *Damage.
func (db *DB) View(read func(*Tx) error) error {
	db.used.Store(new(time.Now()))
	return db.view(read)
}

// view and update are for upkeep, which is not to rest on account of itself.
func (db *DB) view(read func(*Tx) error) error {
	return db.note(guard(func() error {
		return db.bolt.View(func(tx *bbolt.Tx) error { return read(db.wrap(tx)) })
	}))
}

// Update runs write in a transaction. If it returns nil, every change is on disk; otherwise none is.
func (db *DB) Update(write func(*Tx) error) error {
	db.used.Store(new(time.Now()))
	return db.update(write)
}

func (db *DB) update(write func(*Tx) error) error {
	var refused error
	err := db.commit(func(tx *bbolt.Tx) error {
		refused = write(db.wrap(tx))
		return refused
	})
	if refused == nil {
		db.failing.Store(err != nil)
	}
	return err
}

func (db *DB) commit(write func(*bbolt.Tx) error) error {
	return db.note(guard(func() error {
		return db.bolt.Update(func(tx *bbolt.Tx) error {
			db.bolt.NoFreelistSync = db.backupHoldsMany()
			// After a panic, bbolt would look for its free pages in the damaged file.
			return guard(func() error { return write(tx) })
		})
	}))
}

// Failing reports whether the latest commit failed, as on a full disk.
func (db *DB) Failing() bool { return db.failing.Load() }

func (tx *Tx) meta() *bbolt.Bucket { return tx.guilds.Tx().Bucket(metaBucket) }

func (db *DB) wrap(tx *bbolt.Tx) *Tx {
	return &Tx{db: db, guilds: tx.Bucket(guildsBucket), now: db.now(), codec: db.codec}
}
