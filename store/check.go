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
func (db *DB) survey(ctx context.Context, keep func(chat.GuildID, bucket, record) error, lost func(*DamagedPart) error) error {
	return db.eachServer(ctx, func(tx *Tx, guild chat.GuildID) error { return tx.surveyGuild(ctx, guild, keep, lost) }, lost)
}

func (tx *Tx) surveyGuild(ctx context.Context, guild chat.GuildID, keep func(chat.GuildID, bucket, record) error, lost func(*DamagedPart) error) error {
	return eachBucket(tx.guilds.Bucket(guildKey(guild)), nil, func(name []byte, records *bbolt.Bucket) error {
		b := bucket(name)
		return eachReadable(records, nil, func(r record) error {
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
		err = tx.verifyFrame(value[stampSize+1:])
	case undos, imports:
		err = tx.verifyBlock(value)
	case shelves:
		err = tx.verifyFrame(value[shelfCountSize:])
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
