package store

import (
	"bytes"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"strings"

	"shinpan/internal/chat"
)

// DamagedPart is a part of the database that cannot be read. It is an ErrDamaged.
type DamagedPart struct {
	// Guild is empty if the damage is not known to be one server's.
	Guild  chat.GuildID
	bucket bucket
	// key is the record's own. If a page is lost, whose keys nobody knows, it is the last key before it.
	key    []byte
	isPage bool
	cause  string
}

// Part says what cannot be read, and why.
func (d *DamagedPart) Part() string {
	if d.Guild == "" {
		return d.cause
	}
	part := fmt.Sprintf("server %s: %s", d.Guild, d.bucket)
	id, _, _ := bytes.Cut(d.key, []byte{0})
	switch {
	case d.bucket == "":
		part += "some or all of its data"
	case d.isPage && d.key == nil:
		part += ", the first records"
	case d.isPage:
		part += fmt.Sprintf(", the records after one of %.40q", id)
	default:
		part += fmt.Sprintf(", a record of %.40q", id)
	}
	return part + " (" + d.cause + ")"
}

func (d *DamagedPart) Error() string {
	return "the database is damaged: " + d.Part() + "; stop the bot, then run `bot db salvage` or restore a backup"
}

// Is makes every Damage an ErrDamaged.
func (d *DamagedPart) Is(target error) bool { return target == ErrDamaged }

// guard turns a read of a damaged page into a *Damage. bbolt trusts its file: on a bad page it
// panics, or reads outside the file. Any other panic is a bug, and goes on.
func guard(use func() error) (err error) {
	defer debug.SetPanicOnFault(debug.SetPanicOnFault(true))
	defer func() {
		switch cause := recover(); {
		case cause == nil:
		case isFault(cause):
			err = &DamagedPart{cause: "a page points outside the file"}
		case raisedByStore():
			err = &DamagedPart{cause: fmt.Sprintf("a page cannot be read: %.100s", fmt.Sprint(cause))}
		default:
			panic(cause)
		}
	}()
	return use()
}

func isFault(cause any) bool {
	_, fault := cause.(interface{ Addr() uintptr })
	return fault
}

// raisedByStore reports whether the panic in progress began in bbolt or in this package.
func raisedByStore() bool {
	var callers [32]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(3, callers[:])])
	for {
		frame, more := frames.Next()
		if name := frame.Function; strings.HasPrefix(name, "go.etcd.io/bbolt") || strings.HasPrefix(name, "shinpan/store.") {
			return true
		} else if strings.HasPrefix(name, "shinpan/") || !more {
			return false
		}
	}
}

// note remembers err if it is the first damage that was met, and returns it.
func (db *DB) note(err error) error {
	if damage, ok := errors.AsType[*DamagedPart](err); ok {
		db.damage.CompareAndSwap(nil, damage)
	}
	return err
}

// Damaged returns the first damage that was met since the database was opened, or nil.
func (db *DB) Damaged() error {
	if damage := db.damage.Load(); damage != nil {
		return damage
	}
	return nil
}
