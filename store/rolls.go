package store

import (
	"bytes"
	"errors"

	"shinpan/internal/chat"
)

const (
	// randomTables maps a folded name to the owner, a zero byte and the table.
	randomTables bucket = "random-tables"
	// rolls maps a person to their latest rolls that a button or a command may come back to.
	rolls bucket = "rolls"
	// palettes maps a person to the id of the character that they roll for outside a battle.
	palettes bucket = "palettes"
)

// RandomTable is one of a server's tables to roll on.
type RandomTable struct {
	Owner chat.UserID
	Data  []byte
}

func randomTable(value []byte) RandomTable {
	owner, data, _ := bytes.Cut(value, []byte{0})
	return RandomTable{chat.UserID(owner), data}
}

// RandomTable returns a table, which has no data if there is none of the name.
func (tx *Tx) RandomTable(guild chat.GuildID, name string) RandomTable {
	return randomTable(tx.get(randomTables, guild, []byte(name)))
}

// RandomTables returns all of a server's tables, by name.
func (tx *Tx) RandomTables(guild chat.GuildID) []RandomTable {
	var all []RandomTable
	for _, r := range tx.scan(randomTables, guild, nil) {
		all = append(all, randomTable(r.value))
	}
	return all
}

// PutRandomTable writes a table, or deletes it if it has no data.
func (tx *Tx) PutRandomTable(guild chat.GuildID, name string, table RandomTable) error {
	if table.Data == nil {
		return tx.remove(randomTables, guild, []byte(name))
	}
	return tx.put(randomTables, guild, []byte(name), append(ownerKey(table.Owner), table.Data...))
}

// Rolls returns a person's kept rolls, or nil.
func (tx *Tx) Rolls(guild chat.GuildID, user chat.UserID) []byte {
	return tx.get(rolls, guild, ownerKey(user))
}

// PutRolls replaces a person's kept rolls.
func (tx *Tx) PutRolls(guild chat.GuildID, user chat.UserID, kept []byte) error {
	return tx.put(rolls, guild, ownerKey(user), kept)
}

// PaletteInUse returns the id of the character that a person has chosen to roll for, or "".
func (tx *Tx) PaletteInUse(guild chat.GuildID, user chat.UserID) string {
	return string(tx.get(palettes, guild, ownerKey(user)))
}

// PutPaletteInUse replaces that choice.
func (tx *Tx) PutPaletteInUse(guild chat.GuildID, user chat.UserID, character string) error {
	return tx.put(palettes, guild, ownerKey(user), []byte(character))
}

// deleteRolls deletes a person's kept rolls, choice of palette and random tables.
func (tx *Tx) deleteRolls(guild chat.GuildID, user chat.UserID) error {
	err := errors.Join(tx.remove(rolls, guild, ownerKey(user)), tx.remove(palettes, guild, ownerKey(user)))
	for _, r := range tx.scan(randomTables, guild, nil) {
		if randomTable(r.value).Owner == user {
			err = errors.Join(err, tx.remove(randomTables, guild, r.key))
		}
	}
	return err
}
