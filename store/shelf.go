package store

import (
	"encoding/binary"
	"errors"

	"shinpan/internal/chat"
)

const (
	// shelves maps a person and a game to a count of their entries, then the entries, compressed.
	shelves bucket = "shelves"
	// drafts maps a person to their last form that was refused.
	drafts bucket = "drafts"
)

const countSize = 4

func ownerKey(user chat.UserID) []byte { return []byte(user + "\x00") }

func shelfKey(user chat.UserID, game string) []byte { return append(ownerKey(user), game...) }

// Shelf returns what a person has made for a game, or nil.
func (tx *Tx) Shelf(guild chat.GuildID, user chat.UserID, game string) ([]byte, error) {
	value := tx.get(shelves, guild, shelfKey(user, game))
	if value == nil {
		return nil, nil
	}
	if len(value) < countSize {
		return nil, errors.New("a stored shelf is damaged: it has no count")
	}
	entries, _, err := tx.expand(value[countSize:])
	return entries, err
}

// PutShelf replaces what a person has made for a game, which is count entries.
func (tx *Tx) PutShelf(guild chat.GuildID, user chat.UserID, game string, count int, entries []byte) error {
	if count == 0 {
		return tx.remove(shelves, guild, shelfKey(user, game))
	}
	return tx.put(shelves, guild, shelfKey(user, game), tx.compress(binary.BigEndian.AppendUint32(nil, uint32(count)), entries, nil))
}

// Shelved counts the entries on all of a server's shelves.
func (tx *Tx) Shelved(guild chat.GuildID) int {
	total := 0
	tx.walk(shelves, guild, nil, func(_, value []byte) {
		if len(value) >= countSize {
			total += int(binary.BigEndian.Uint32(value))
		}
	})
	return total
}

// Draft returns a person's draft, or nil.
func (tx *Tx) Draft(guild chat.GuildID, user chat.UserID) []byte {
	return tx.get(drafts, guild, ownerKey(user))
}

// PutDraft replaces a person's draft. A nil one deletes it.
func (tx *Tx) PutDraft(guild chat.GuildID, user chat.UserID, draft []byte) error {
	if draft == nil {
		return tx.remove(drafts, guild, ownerKey(user))
	}
	return tx.put(drafts, guild, ownerKey(user), draft)
}

// DeleteShelves deletes a person's shelves of every game, and their draft.
func (tx *Tx) DeleteShelves(guild chat.GuildID, user chat.UserID) error {
	return errors.Join(tx.removeAll(shelves, guild, ownerKey(user)), tx.PutDraft(guild, user, nil))
}
