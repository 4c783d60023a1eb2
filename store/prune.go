package store

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"shinpan/internal/chat"
)

// Policy says how long what has finished is kept. Zero is for ever. A running battle, with its
// undo steps and log, is never pruned; nor is any library.
type Policy struct {
	// Undo and Table count from a table's last change, and Log from a battle's last entry.
	Undo, Log, Table time.Duration
}

// Prune deletes what has outlived the policy, and returns how many records that was. It takes one
// server at a time, so that play goes on, and one that fails does not spare the others.
func (db *DB) Prune(ctx context.Context, policy Policy) (deleted int, err error) {
	var guilds []chat.GuildID
	var damage error
	err = db.eachServer(ctx,
		func(_ *Tx, guild chat.GuildID) error { guilds = append(guilds, guild); return nil },
		func(d *DamagedPart) error { damage = cmp.Or(damage, db.note(d)); return nil })
	err = cmp.Or(err, damage)
	rest := db.resting(ctx)
	for _, guild := range guilds {
		if rest(); ctx.Err() != nil {
			return deleted, ctx.Err()
		}
		n, failure := db.pruneGuild(guild, policy)
		deleted, err = deleted+n, cmp.Or(err, failure)
	}
	return deleted, err
}

func (db *DB) pruneGuild(guild chat.GuildID, policy Policy) (deleted int, err error) {
	var doomed []address
	if err := db.view(func(tx *Tx) error { doomed = tx.expired(guild, policy); return nil }); err != nil || len(doomed) == 0 {
		return 0, err
	}
	err = db.update(func(tx *Tx) error {
		doomed = tx.expired(guild, policy) // a table may have come back to life
		for _, at := range doomed {
			if err := tx.remove(at.bucket, guild, at.key); err != nil {
				return err
			}
		}
		return tx.countRemoval()
	})
	if err != nil {
		return 0, err
	}
	return len(doomed), nil
}

type address struct {
	bucket bucket
	key    []byte
}

func (tx *Tx) outlived(since time.Time, span time.Duration) bool {
	return span > 0 && tx.now.Sub(since) > span
}

func (tx *Tx) expired(guild chat.GuildID, policy Policy) (doomed []address) {
	doom := func(b bucket, prefix []byte) {
		for _, key := range tx.keys(b, guild, prefix) {
			doomed = append(doomed, address{b, key})
		}
	}
	tx.walk(seen, guild, nil, func(key, value []byte) {
		if tx.outlived(stampOf(value), seenFor) {
			doomed = append(doomed, address{seen, bytes.Clone(key)})
		}
	})
	tx.walk(tables, guild, nil, func(channel, table []byte) {
		if IsReplaced(chat.ChannelID(channel)) && !tx.replacedTooLongAgo(guild, channel) {
			return
		}
		if IsReplaced(chat.ChannelID(channel)) || !isOpen(table) && tx.outlived(stampOf(table), policy.Table) {
			for _, b := range perChannel {
				doom(b, channel)
			}
			return
		}
		if !isOpen(table) && tx.outlived(stampOf(table), policy.Undo) {
			doom(undos, channel)
		}
		for _, battle := range tx.expiredLogs(guild, channel, isOpen(table), policy.Log) {
			doom(logs, battle)
		}
	})
	return doomed
}

// expiredLogs returns the key prefixes of a channel's old battles. On an open table, the battle
// that was logged last is the one that is running.
func (tx *Tx) expiredLogs(guild chat.GuildID, channel []byte, open bool, span time.Duration) (battles [][]byte) {
	ended := map[string]time.Time{}
	var latest time.Time
	tx.walk(logs, guild, channel, func(key, value []byte) {
		at := stampOf(value)
		if ended[string(key[:len(channel)+8])] = at; at.After(latest) {
			latest = at
		}
	})
	for battle, at := range ended {
		if tx.outlived(at, span) && (!open || at.Before(latest)) {
			battles = append(battles, []byte(battle))
		}
	}
	return battles
}

// Guilds lists the servers that have anything stored.
func (db *DB) Guilds() (guilds []chat.GuildID, err error) {
	err = db.View(func(tx *Tx) (err error) { guilds, err = tx.Guilds(); return err })
	return guilds, err
}
