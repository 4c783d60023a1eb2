package store

import (
	"slices"

	"shinpan/internal/chat"
)

// tables maps a channel to a stamp, an open flag, and the compressed settings and snapshot.
const tables bucket = "tables"

// TableRecord is the table of a channel or a thread, as it is stored.
type TableRecord struct {
	// Snapshot is the battle. Undo swaps it.
	Snapshot []byte
	// Settings is what undo leaves alone.
	Settings []byte
	// Open is whether a battle is running. An open table is never pruned.
	Open bool
}

func isOpen(value []byte) bool { return value[stampSize] == 1 }

// Table returns a place's table, and whether it has one.
func (tx *Tx) Table(place chat.Place) (TableRecord, bool, error) {
	value := tx.get(tables, place.Guild, channelKey(place.Channel))
	if value == nil {
		return TableRecord{}, false, nil
	}
	settings, snapshot, err := tx.expand(value[stampSize+1:])
	return TableRecord{Snapshot: snapshot, Settings: settings, Open: isOpen(value)}, err == nil, err
}

// PutTable replaces a place's table, and adds no undo step.
func (tx *Tx) PutTable(place chat.Place, table TableRecord) error {
	if err := tx.rebaseUndo(place, table.Snapshot); err != nil {
		return err
	}
	return tx.putTable(place, table)
}

func (tx *Tx) putTable(place chat.Place, table TableRecord) error {
	head := append(stamp(tx.now), 0)
	if table.Open {
		head[stampSize] = 1
	}
	return tx.put(tables, place.Guild, channelKey(place.Channel), tx.compress(head, table.Settings, table.Snapshot))
}

// Places lists the places of a server that have a table. After damage, it lists those that it can.
func (tx *Tx) Places(guild chat.GuildID) (places []chat.Place, err error) {
	found := tx.find(tables, guild)
	if found == nil {
		return nil, nil
	}
	keys, err := tx.readableKeys(found)
	for _, key := range keys {
		places = append(places, chat.Place{Guild: guild, Channel: chat.ChannelID(key[:len(key)-1])})
	}
	return places, err
}

// perChannel lists the buckets whose keys start with a channelKey.
var perChannel = []bucket{tables, undos, logs, timers}

// MoveTable moves a table with its undo steps and log. A table that is at to is kept among Replaced.
func (tx *Tx) MoveTable(from, to chat.Place) error {
	if from == to {
		return nil
	}
	if err := tx.setAside(to); err != nil {
		return err
	}
	source, target := channelKey(from.Channel), channelKey(to.Channel)
	for _, b := range perChannel {
		for _, r := range tx.scan(b, from.Guild, source) {
			if err := tx.put(b, to.Guild, slices.Concat(target, r.key[len(source):]), r.value); err != nil {
				return err
			}
		}
	}
	return tx.deleteTable(from)
}

func (tx *Tx) deleteTable(place chat.Place) error {
	for _, b := range perChannel {
		if err := tx.removeAll(b, place.Guild, channelKey(place.Channel)); err != nil {
			return err
		}
	}
	return tx.countRemoval()
}
