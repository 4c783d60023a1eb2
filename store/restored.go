package store

import (
	"encoding/binary"
	"math/rand/v2"

	"shinpan/internal/chat"
)

// restores holds a random number that changes whenever a server is put back from a backup.
const restores bucket = "restored"

var restoreKey = []byte("id")

// RestoreID differs after each time that a server is put back from a backup, and is 0 before the first.
func (tx *Tx) RestoreID(guild chat.GuildID) uint32 {
	if value := tx.get(restores, guild, restoreKey); len(value) == 4 {
		return binary.BigEndian.Uint32(value)
	}
	return 0
}

func (tx *Tx) markRestored(guild chat.GuildID) error {
	return tx.put(restores, guild, restoreKey, binary.BigEndian.AppendUint32(nil, rand.Uint32()))
}

// Removals rises whenever a table leaves its channel, anywhere. It outlives a server's deletion.
func (tx *Tx) Removals() uint64 { return tx.guilds.Sequence() }

func (tx *Tx) countRemoval() error { return tx.guilds.SetSequence(tx.Removals() + 1) }
