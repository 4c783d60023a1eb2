package store

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"shinpan/internal/chat"
)

// KeepReplaced is how long a table that another has replaced can be restored.
const KeepReplaced = 30 * 24 * time.Hour

// A replaced table is stored like any other, so that export and deletion cover it, but under a
// channel that cannot exist: "~CHANNEL~TIME", or "~CHANNEL~~TIME" for a copy.
const (
	replacedMark = "~"
	copyMark     = "~~"
)

// Replaced is a table that another has taken the place of.
type Replaced struct {
	// Place is where it is kept.
	Place chat.Place
	At    time.Time
	// IsCopy marks one that KeepCopy made.
	IsCopy bool
}

// IsReplaced reports whether a channel's id is of the kind under which replaced tables are kept.
func IsReplaced(channel chat.ChannelID) bool { return strings.HasPrefix(string(channel), replacedMark) }

// serverTime is the time on the server's own clock, which `wait` can move.
func (tx *Tx) serverTime(guild chat.GuildID) time.Time { return tx.now.Add(tx.ClockAhead(guild)) }

// replacedAt reads the time from a replaced table's key.
func replacedAt(key []byte) time.Time {
	channel := strings.TrimSuffix(string(key), "\x00")
	nanos, _ := strconv.ParseInt(channel[strings.LastIndex(channel, replacedMark)+1:], 10, 64) // what is malformed is old
	return time.Unix(0, nanos)
}

func (tx *Tx) replacedTooLongAgo(guild chat.GuildID, key []byte) bool {
	return IsReplaced(chat.ChannelID(key)) && tx.serverTime(guild).Sub(replacedAt(key)) > KeepReplaced
}

// setAside empties a place, and keeps the table that was there.
func (tx *Tx) setAside(place chat.Place) error {
	if tx.get(tables, place.Guild, channelKey(place.Channel)) == nil {
		return tx.deleteTable(place)
	}
	if err := tx.PutTimer(place, time.Time{}); err != nil {
		return err
	}
	return tx.MoveTable(place, tx.keepingPlace(place, replacedMark))
}

func (tx *Tx) keepingPlace(place chat.Place, mark string) chat.Place {
	place.Channel = chat.ChannelID(fmt.Sprint(replacedMark, place.Channel, mark, tx.serverTime(place.Guild).UnixNano()))
	return place
}

// KeepCopy keeps a place's table among Replaced, unless it is the latest there. The table stays
// where it is, and its undo steps and log are not copied.
func (tx *Tx) KeepCopy(place chat.Place) error {
	table, found, err := tx.Table(place)
	if !found {
		return err
	}
	if replaced := tx.Replaced(place); len(replaced) > 0 {
		if latest, _, err := tx.Table(replaced[0].Place); err != nil || bytes.Equal(latest.Snapshot, table.Snapshot) {
			return err
		}
	}
	return tx.putTable(tx.keepingPlace(place, copyMark), table)
}

// Replaced lists the tables that can be restored to a place, the latest first.
func (tx *Tx) Replaced(place chat.Place) (all []Replaced) {
	for _, key := range tx.keys(tables, place.Guild, []byte(replacedMark+place.Channel+replacedMark)) {
		if !tx.replacedTooLongAgo(place.Guild, key) {
			all = append(all, Replaced{chat.Place{Guild: place.Guild, Channel: chat.ChannelID(key[:len(key)-1])}, replacedAt(key), bytes.Contains(key, []byte(copyMark))})
		}
	}
	slices.SortFunc(all, func(a, b Replaced) int { return b.At.Compare(a.At) })
	return all
}
