package store

import (
	"errors"
	"slices"

	"github.com/goccy/go-json"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// undos maps a channel and a step's number to the step, as a delta against the snapshot that the
// step led to: the next step's, or for the newest the table's. Format 1 stored each whole.
const undos bucket = "undo"

// MaxUndo is how many steps a table keeps. The oldest go in batches, so that most commits leave
// their pages alone.
const (
	MaxUndo   = 128
	undoBatch = 16
)

// Undo is one step back.
type Undo struct {
	// Snapshot is the battle before the step.
	Snapshot []byte `json:"-"`
	// By is who, besides a GM, may take the step back. It is often empty.
	By chat.UserID `json:"by,omitempty"`
	// What says what the step did.
	What text.Name `json:"what"`
	// Replaced marks a move that replaced another table.
	Replaced bool `json:"replaced,omitempty"`
	// Logged is the step's entry in the log, if it has one.
	Logged EntryID `json:"logged,omitzero"`
}

// PutStep replaces a place's table, and adds the step that undoes that. It keeps at least the newest MaxUndo.
func (tx *Tx) PutStep(place chat.Place, table TableRecord, undo Undo) error {
	if err := tx.rebaseUndo(place, undo.Snapshot); err != nil {
		return err
	}
	channel := channelKey(place.Channel)
	n := tx.lastNumber(undos, place.Guild, channel) + 1
	if n > MaxUndo && n%undoBatch == 0 {
		for i := range uint64(undoBatch) {
			if err := tx.remove(undos, place.Guild, numbered(channel, n-MaxUndo-i)); err != nil {
				return err
			}
		}
	}
	return errors.Join(tx.putTable(place, table), tx.putUndo(place.Guild, numbered(channel, n), undo, table.Snapshot))
}

func (tx *Tx) putUndo(guild chat.GuildID, key []byte, undo Undo, base []byte) error {
	about, err := json.Marshal(undo)
	if err != nil {
		return err
	}
	value, err := tx.compressAgainst(base, nil, about, undo.Snapshot)
	if err != nil {
		return err
	}
	return tx.put(undos, guild, key, value)
}

// readUndo finds no step in a nil value, nor in one whose base is lost.
func (tx *Tx) readUndo(value, base []byte) (undo Undo, found bool, err error) {
	if value == nil {
		return Undo{}, false, nil
	}
	about, snapshot, err := tx.expandAgainst(base, value)
	if errors.Is(err, errBaseLost) {
		return Undo{}, false, nil
	}
	if err != nil {
		return Undo{}, false, err
	}
	undo.Snapshot = snapshot
	err = json.Unmarshal(about, &undo)
	return undo, err == nil, err
}

// LastUndo returns the newest step, and whether there is one.
func (tx *Tx) LastUndo(place chat.Place) (Undo, bool, error) {
	table, _, err := tx.Table(place)
	if err != nil {
		return Undo{}, false, err
	}
	return tx.readUndo(tx.get(undos, place.Guild, tx.lastUndoKey(place)), table.Snapshot)
}

// rebaseUndo keeps the newest step readable when another snapshot is about to follow it.
func (tx *Tx) rebaseUndo(place chat.Place, snapshot []byte) error {
	key := tx.lastUndoKey(place)
	if value := tx.get(undos, place.Guild, key); value == nil || fitsBase(value, snapshot) {
		return nil
	}
	undo, found, err := tx.LastUndo(place)
	if !found {
		return errors.Join(err, tx.ClearUndo(place))
	}
	return tx.putUndo(place.Guild, key, undo, snapshot)
}

// PopUndo forgets the newest step, if there is one.
func (tx *Tx) PopUndo(place chat.Place) error {
	popped, found, err := tx.LastUndo(place)
	if !found {
		return err
	}
	table, _, err := tx.Table(place)
	if err := errors.Join(err, tx.remove(undos, place.Guild, tx.lastUndoKey(place))); err != nil {
		return err
	}
	key := tx.lastUndoKey(place)
	next, found, err := tx.readUndo(tx.get(undos, place.Guild, key), popped.Snapshot)
	if !found {
		return errors.Join(err, tx.ClearUndo(place))
	}
	return tx.putUndo(place.Guild, key, next, table.Snapshot)
}

// ClearUndo forgets every step.
func (tx *Tx) ClearUndo(place chat.Place) error {
	return tx.removeAll(undos, place.Guild, channelKey(place.Channel))
}

func (tx *Tx) lastUndoKey(place chat.Place) []byte {
	channel := channelKey(place.Channel)
	return numbered(channel, tx.lastNumber(undos, place.Guild, channel))
}

// repackUndo makes a delta of each step that is stored whole.
func (tx *Tx) repackUndo(place chat.Place) error {
	records := tx.scan(undos, place.Guild, channelKey(place.Channel))
	if !slices.ContainsFunc(records, func(r record) bool { return !isDelta(r.value) }) {
		return nil
	}
	table, _, err := tx.Table(place)
	if err != nil {
		return err
	}
	base := table.Snapshot
	for _, r := range slices.Backward(records) {
		undo, found, err := tx.readUndo(r.value, base)
		if !found {
			return err
		}
		if err := tx.putUndo(place.Guild, r.key, undo, base); err != nil {
			return err
		}
		base = undo.Snapshot
	}
	return nil
}
