package store

import (
	"encoding/json"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// undos maps a channel and a step's number to the compressed step.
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

// PushUndo adds a step. It keeps at least the newest MaxUndo.
func (tx *Tx) PushUndo(place chat.Place, undo Undo) error {
	about, err := json.Marshal(undo)
	if err != nil {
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
	return tx.put(undos, place.Guild, numbered(channel, n), tx.compress(nil, about, undo.Snapshot))
}

// LastUndo returns the newest step, and whether there is one.
func (tx *Tx) LastUndo(place chat.Place) (Undo, bool, error) {
	value := tx.get(undos, place.Guild, tx.lastUndoKey(place))
	if value == nil {
		return Undo{}, false, nil
	}
	about, snapshot, err := tx.expand(value)
	if err != nil {
		return Undo{}, false, err
	}
	undo := Undo{Snapshot: snapshot}
	err = json.Unmarshal(about, &undo)
	return undo, err == nil, err
}

// PopUndo forgets the newest step, if there is one.
func (tx *Tx) PopUndo(place chat.Place) error {
	return tx.remove(undos, place.Guild, tx.lastUndoKey(place))
}

// ClearUndo forgets every step.
func (tx *Tx) ClearUndo(place chat.Place) error {
	return tx.removeAll(undos, place.Guild, channelKey(place.Channel))
}

func (tx *Tx) lastUndoKey(place chat.Place) []byte {
	channel := channelKey(place.Channel)
	return numbered(channel, tx.lastNumber(undos, place.Guild, channel))
}
