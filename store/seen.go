package store

import (
	"time"

	"shinpan/internal/chat"
)

// seen maps the id of a request that changed something to a stamp.
const seen bucket = "seen"

// seenFor is well past the 15 minutes for which Discord honors an interaction.
const seenFor = time.Hour

// seenKey puts the length first, so that Discord's ids sort from oldest to newest.
func seenKey(id chat.RequestID) []byte { return append([]byte{byte(len(id))}, id...) }

// Seen reports whether MarkSeen was given this id lately. An empty id is never seen.
func (tx *Tx) Seen(guild chat.GuildID, id chat.RequestID) bool {
	return id != "" && tx.get(seen, guild, seenKey(id)) != nil
}

// MarkSeen remembers an id for at least an hour.
func (tx *Tx) MarkSeen(guild chat.GuildID, id chat.RequestID) error {
	if id == "" {
		return nil
	}
	if err := tx.put(seen, guild, seenKey(id), stamp(tx.now)); err != nil {
		return err
	}
	// Dropping two for each one added drains any backlog at a fixed cost.
	ids := tx.find(seen, guild)
	for range 2 {
		key, value := ids.Cursor().First()
		if tx.now.Sub(stampOf(value)) <= seenFor {
			break
		}
		if err := ids.Delete(key); err != nil {
			return err
		}
	}
	return nil
}
