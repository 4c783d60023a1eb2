package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"shinpan/internal/chat"
	"time"

	"go.etcd.io/bbolt"
)

// errStintOver ends a transaction of eachServer.
var errStintOver = errors.New("the stint is over")

// eachServer visits every server that can be read, and tells lost of the others. It ends at their
// first error, and rests while people play.
//
// Each stint has a transaction of its own. No page is reused while one is open, and every commit
// writes the list of those that wait, so a long one would slow play even after it ends.
func (db *DB) eachServer(ctx context.Context, visit func(*Tx, chat.GuildID) error, lost func(*DamagedPart) error) error {
	var last []byte
	for rest := db.resting(ctx); ; rest() {
		began := time.Now()
		err := db.view(func(tx *Tx) error {
			return eachBucket(tx.guilds, last, func(name []byte, _ *bbolt.Bucket) error {
				last = name
				if err := cmp.Or(ctx.Err(), visit(tx, chat.GuildID(name[1:]))); err != nil || time.Since(began) < stint {
					return err
				}
				return errStintOver
			}, func(d *DamagedPart) error {
				d.cause = "one or more whole servers (" + d.cause + ")"
				return lost(d)
			})
		})
		if !errors.Is(err, errStintOver) {
			return err
		}
	}
}

// eachReadable visits copies of a bucket's records after the key last, which may be nil, and tells
// lost where pages cannot be read. A cursor that has panicked stands on the bad page, so that
// its next move passes it.
func eachReadable(b *bbolt.Bucket, last []byte, visit func(record) error, lost func(*DamagedPart) error) error {
	cursor, inGap := b.Cursor(), false
	first := func() (key, value []byte) {
		if last == nil {
			return cursor.First()
		}
		if key, value = cursor.Seek(last); bytes.Equal(key, last) {
			return cursor.Next()
		}
		return key, value
	}
	for move := first; ; move = cursor.Next {
		var r record
		err := guard(func() error {
			key, value := move()
			if key == nil {
				return nil
			}
			if len(key) == 0 || len(key) > bbolt.MaxKeySize || int64(len(value)) > b.Tx().Size() {
				return &DamagedPart{cause: "a page is garbled"}
			}
			if found, _ := b.Cursor().Seek(key); bytes.Compare(key, last) <= 0 || !bytes.Equal(found, key) {
				return &DamagedPart{cause: "a page is out of order"}
			}
			r = record{bytes.Clone(key), bytes.Clone(value)}
			return nil
		})
		damage, damaged := errors.AsType[*DamagedPart](err)
		switch {
		case damaged && inGap:
			continue
		case damaged:
			damage.key = last
			err = lost(damage)
		case r.key == nil:
			return nil
		default:
			last, err = r.key, visit(r)
		}
		if inGap = damaged; err != nil {
			return err
		}
	}
}

// eachBucket is eachReadable for a bucket of buckets.
func eachBucket(parent *bbolt.Bucket, last []byte, visit func(name []byte, b *bbolt.Bucket) error, lost func(*DamagedPart) error) error {
	return eachReadable(parent, last, func(r record) error {
		var child *bbolt.Bucket
		if guard(func() error { child = parent.Bucket(r.key); return nil }) != nil || child == nil {
			return lost(&DamagedPart{cause: "a page is garbled"})
		}
		return visit(r.key, child)
	}, lost)
}
