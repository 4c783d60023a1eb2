package store

import (
	"bytes"
	"cmp"
	"errors"

	"go.etcd.io/bbolt"
	bolterrors "go.etcd.io/bbolt/errors"

	"shinpan/internal/chat"
)

// A bucket is a sorted map that every server has one of. To add one, declare a constant: export,
// import and DeleteGuild cover whatever a server holds. The name is part of the file format.
type bucket string

// guildKey is prefixed because bbolt refuses an empty name.
func guildKey(guild chat.GuildID) []byte { return []byte("g" + guild) }

// find returns nil if the server has never written to b.
func (tx *Tx) find(b bucket, guild chat.GuildID) *bbolt.Bucket {
	if server := tx.guilds.Bucket(guildKey(guild)); server != nil {
		return server.Bucket([]byte(b))
	}
	return nil
}

// get returns nil for a missing key.
func (tx *Tx) get(b bucket, guild chat.GuildID, key []byte) []byte {
	if found := tx.find(b, guild); found != nil {
		return bytes.Clone(found.Get(key))
	}
	return nil
}

// put keeps value until the transaction ends, so the caller must not change it.
func (tx *Tx) put(b bucket, guild chat.GuildID, key, value []byte) error {
	server, err := tx.guilds.CreateBucketIfNotExists(guildKey(guild))
	if err != nil {
		return err
	}
	found, err := server.CreateBucketIfNotExists([]byte(b))
	if err != nil {
		return err
	}
	found.FillPercent = 1 // keys mostly come in order, so a page that splits gets no more
	return found.Put(key, value)
}

func (tx *Tx) remove(b bucket, guild chat.GuildID, key []byte) error {
	if found := tx.find(b, guild); found != nil {
		return found.Delete(key)
	}
	return nil
}

type record struct{ key, value []byte }

// scan returns copies of the records whose keys start with prefix, in order.
func (tx *Tx) scan(b bucket, guild chat.GuildID, prefix []byte) []record {
	var records []record
	tx.walk(b, guild, prefix, func(key, value []byte) {
		records = append(records, record{bytes.Clone(key), bytes.Clone(value)})
	})
	return records
}

// keys is scan without the values.
func (tx *Tx) keys(b bucket, guild chat.GuildID, prefix []byte) [][]byte {
	var keys [][]byte
	tx.walk(b, guild, prefix, func(key, _ []byte) { keys = append(keys, bytes.Clone(key)) })
	return keys
}

// walk lends each record to visit, which must neither keep it nor write to b.
func (tx *Tx) walk(b bucket, guild chat.GuildID, prefix []byte, visit func(key, value []byte)) {
	found := tx.find(b, guild)
	if found == nil {
		return
	}
	cursor := found.Cursor()
	for key, value := cursor.Seek(prefix); key != nil && bytes.HasPrefix(key, prefix); key, value = cursor.Next() {
		visit(key, value)
	}
}

func (tx *Tx) removeAll(b bucket, guild chat.GuildID, prefix []byte) error {
	for _, key := range tx.keys(b, guild, prefix) {
		if err := tx.remove(b, guild, key); err != nil {
			return err
		}
	}
	return nil
}

// readableKeys is keys, less those on damaged pages. The error is the first such page's.
func (tx *Tx) readableKeys(b *bbolt.Bucket) (keys [][]byte, err error) {
	_ = eachReadable(b, nil, // which fails only if one of these does
		func(r record) error { keys = append(keys, r.key); return nil },
		func(d *DamagedPart) error { err = cmp.Or(err, tx.db.note(d)); return nil })
	return keys, err
}

// Guilds lists the servers that have anything stored. After damage, it lists those that it can.
func (tx *Tx) Guilds() (guilds []chat.GuildID, err error) {
	keys, err := tx.readableKeys(tx.guilds)
	for _, key := range keys {
		guilds = append(guilds, chat.GuildID(key[1:]))
	}
	return guilds, err
}

// DeleteGuild deletes everything that is stored for a server.
func (tx *Tx) DeleteGuild(guild chat.GuildID) error {
	err := tx.guilds.DeleteBucket(guildKey(guild))
	if errors.Is(err, bolterrors.ErrBucketNotFound) {
		return nil
	}
	return errors.Join(err, tx.countRemoval())
}
