package store

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"

	"go.etcd.io/bbolt"

	"shinpan/internal/chat"
)

// briefCheck is the size up to which the whole file is checked so quickly that commits can wait.
const briefCheck = 32 << 20

// Check reads every record, and returns the first *DamagedPart. Play can go on meanwhile, and comes first.
func (db *DB) Check(ctx context.Context) error {
	size, err := db.Size()
	if err == nil {
		err = db.survey(ctx, func(chat.GuildID, bucket, record) error { return nil }, func(d *DamagedPart) error { return d })
	}
	// Every backup is checked as a read-only file, so a large database's pages are checked too.
	if err == nil && (db.bolt.IsReadOnly() || size <= briefCheck) {
		err = guard(db.checkPages)
	}
	return db.note(err)
}

// checkPages checks that every page is either in use or free. bbolt does that in a goroutine of its
// own, where a bad page would end the process, so the records must have been read first.
func (db *DB) checkPages() (first error) {
	tx, err := db.bolt.Begin(!db.bolt.IsReadOnly()) // no commit may run meanwhile
	if err != nil {
		return err
	}
	defer func() { _ = tx.Rollback() }()
	for err := range tx.Check() {
		first = cmp.Or[error](first, &DamagedPart{cause: fmt.Sprintf("%.100s", err)})
	}
	return cmp.Or(first, db.checkHeaders())
}

// checkHeaders checks the checksums of the file's first two pages. bbolt silently does without a
// damaged one, which may lose the latest commit.
func (db *DB) checkHeaders() error {
	const start, sum, end = 16, 72, 80
	for page := range 2 {
		var header [end]byte
		if _, err := db.file.ReadAt(header[:], int64(page*db.bolt.Info().PageSize)); err != nil {
			return err
		}
		hash := fnv.New64a()
		_, _ = hash.Write(header[start:sum]) // a hash never fails
		if hash.Sum64() != binary.NativeEndian.Uint64(header[sum:]) {
			return &DamagedPart{cause: fmt.Sprintf("page %d is a bad header, so the latest change may be lost", page)}
		}
	}
	return nil
}

// survey lends each sound record to keep, and tells lost of all else. It ends at their first error.
//
// Each server is read in a transaction of its own. No page is reused while one is open, and every
// commit writes the list of those that wait, so a long one would slow play even after it ends.
func (db *DB) survey(ctx context.Context, keep func(chat.GuildID, bucket, record) error, lost func(*DamagedPart) error) error {
	var guilds []chat.GuildID
	err := db.View(func(tx *Tx) error {
		return eachBucket(tx.guilds, func(name []byte, _ *bbolt.Bucket) error {
			guilds = append(guilds, chat.GuildID(name[1:]))
			return ctx.Err()
		}, func(d *DamagedPart) error {
			d.cause = "one or more whole servers (" + d.cause + ")"
			return lost(d)
		})
	})
	rest := db.resting(ctx)
	for i := 0; i < len(guilds) && err == nil; i++ {
		rest()
		err = db.View(func(tx *Tx) error { return tx.surveyGuild(ctx, guilds[i], keep, lost) })
	}
	return err
}

func (tx *Tx) surveyGuild(ctx context.Context, guild chat.GuildID, keep func(chat.GuildID, bucket, record) error, lost func(*DamagedPart) error) error {
	server := tx.guilds.Bucket(guildKey(guild))
	if server == nil { // it was deleted meanwhile
		return nil
	}
	return eachBucket(server, func(name []byte, records *bbolt.Bucket) error {
		b := bucket(name)
		return eachReadable(records, func(r record) error {
			if err := guard(func() error { return tx.verify(b, r) }); err != nil {
				return lost(&DamagedPart{Guild: guild, bucket: b, key: r.key, cause: "its content is garbled"})
			}
			return cmp.Or(ctx.Err(), keep(guild, b, r))
		}, func(d *DamagedPart) error {
			d.Guild, d.bucket, d.isPage = guild, b, true
			return lost(d)
		})
	}, func(d *DamagedPart) error {
		d.Guild = guild
		return lost(d)
	})
}

var errGarbled = errors.New("garbled")

// verify fails, or panics, for a value that its bucket cannot hold. What is compressed has a checksum.
func (tx *Tx) verify(b bucket, r record) (err error) {
	value := r.value
	switch b {
	case tables:
		_, _, err = tx.expand(value[stampSize+1:])
	case undos, imports:
		err = tx.verifyBlock(value)
	case shelves:
		_, _, err = tx.expand(value[shelfCountSize:])
	case logs:
		if value = value[stampSize:]; isDelta(value) || !json.Valid(value) {
			err = tx.verifyBlock(value)
		}
	case entries, drafts:
		if !json.Valid(value) && !isRevision(value) {
			err = errGarbled
		}
	case seen, timers:
		if len(value) != stampSize {
			err = errGarbled
		}
	case pictures:
		if sum := sha256.Sum256(value); !bytes.HasPrefix(r.key, hex.AppendEncode(nil, sum[:8])) { // it is named by its hash
			err = errGarbled
		}
	}
	return err
}

// eachReadable visits copies of a bucket's records, and tells lost where pages cannot be read. A
// cursor that has panicked stands on the bad page, so that its next move passes it.
func eachReadable(b *bbolt.Bucket, visit func(record) error, lost func(*DamagedPart) error) error {
	var last []byte
	cursor, inGap := b.Cursor(), false
	for move := cursor.First; ; move = cursor.Next {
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
func eachBucket(parent *bbolt.Bucket, visit func(name []byte, b *bbolt.Bucket) error, lost func(*DamagedPart) error) error {
	return eachReadable(parent, func(r record) error {
		var child *bbolt.Bucket
		if guard(func() error { child = parent.Bucket(r.key); return nil }) != nil || child == nil {
			return lost(&DamagedPart{cause: "a page is garbled"})
		}
		return visit(r.key, child)
	}, lost)
}
