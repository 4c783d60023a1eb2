package store

import (
	"context"
	"encoding/binary"
	"time"

	"shinpan/internal/chat"
)

const (
	// timers maps a channel to when its table next needs the bot. An idle table has no record.
	timers bucket = "timers"
	// clocks holds how far `wait` has moved the clock of a pretend server.
	clocks bucket = "clock"
)

var clockKey = []byte("ahead")

func nanoseconds(n int64) []byte { return binary.BigEndian.AppendUint64(nil, uint64(n)) }

func nanosecondsOf(value []byte) int64 {
	if len(value) != 8 {
		return 0
	}
	return int64(binary.BigEndian.Uint64(value))
}

// PutTimer sets when a table is next due, or takes its timer away if due is zero.
func (tx *Tx) PutTimer(place chat.Place, due time.Time) error {
	if due.IsZero() {
		return tx.remove(timers, place.Guild, channelKey(place.Channel))
	}
	return tx.put(timers, place.Guild, channelKey(place.Channel), nanoseconds(due.UnixNano()))
}

// Timers returns when each table that has a timer is due, but for those on damaged pages.
func (db *DB) Timers(ctx context.Context) (map[chat.Place]time.Time, error) {
	all := map[chat.Place]time.Time{}
	err := db.eachServer(ctx, func(tx *Tx, guild chat.GuildID) error {
		_ = db.note(guard(func() error {
			tx.walk(timers, guild, nil, func(key, value []byte) {
				all[chat.Place{Guild: guild, Channel: chat.ChannelID(key[:len(key)-1])}] = time.Unix(0, nanosecondsOf(value))
			})
			return nil
		}))
		return nil
	}, func(d *DamagedPart) error { _ = db.note(d); return nil })
	return all, err
}

// ClockAhead returns how far a pretend server's clock is ahead of the real one.
func (tx *Tx) ClockAhead(guild chat.GuildID) time.Duration {
	return time.Duration(nanosecondsOf(tx.get(clocks, guild, clockKey)))
}

// PutClockAhead stores ClockAhead.
func (tx *Tx) PutClockAhead(guild chat.GuildID, ahead time.Duration) error {
	return tx.put(clocks, guild, clockKey, nanoseconds(int64(ahead)))
}
