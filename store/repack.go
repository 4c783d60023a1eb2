package store

import (
	"errors"

	"shinpan/internal/chat"
)

// repack stores a server's undo steps and logs as deltas where format 1 stored them whole. Both
// forms are read, so this only saves room.
func (tx *Tx) repack(guild chat.GuildID) error {
	places, err := tx.Places(guild)
	for _, place := range places {
		err = errors.Join(err, tx.repackUndo(place), tx.rewrite(place, func(r logRecord, _ *LogEntry) bool { return r.plain }))
	}
	return err
}
