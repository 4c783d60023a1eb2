package library

import (
	"encoding/json"
	"errors"
	"log/slog"
	"maps"
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/store"
)

// migrate stores the entries of format 0's shelves one by one. A server that fails keeps its
// shelves for the next start, and its members are told that they cannot be read.
func migrate(db *store.DB) error {
	var due bool
	if err := db.View(func(tx *store.Tx) error { due = tx.MayHaveShelves(); return nil }); err != nil || !due {
		return err
	}
	guilds, err := db.Guilds()
	if err != nil && !errors.Is(err, store.ErrDamaged) {
		return err
	}
	done := err == nil
	for _, guild := range guilds {
		var shelved bool
		err := db.View(func(tx *store.Tx) error { shelved = tx.Shelves(guild) != nil; return nil })
		if shelved {
			err = db.Update(func(tx *store.Tx) error { return migrateServer(tx, guild) })
		}
		if err != nil {
			slog.Error("cannot bring a library up to date", "server", guild, "error", err)
		}
		done = done && !shelved && err == nil
	}
	if done && len(guilds) > 0 {
		_ = db.Update((*store.Tx).NoteNoShelves) // without the note, the next start only looks again
	}
	return nil
}

func migrateServer(tx *store.Tx, guild chat.GuildID) error {
	order := 0
	for _, entry := range tx.Entries(guild) {
		var stored storedRecord
		_ = json.Unmarshal(entry.Data, &stored) // a damaged record has no order
		order = max(order, stored.Order)
	}
	for _, shelf := range tx.Shelves(guild) {
		entries, err := splitShelf(shelf, order)
		if err != nil {
			slog.Error("a stored shelf is damaged", "server", guild, "game", shelf.Name, "error", err)
			continue
		}
		order += len(entries)
		if err := errors.Join(tx.PutEntries(guild, entries...), tx.DeleteShelf(guild, shelf)); err != nil {
			return err
		}
	}
	return nil
}

// splitShelf carries each entry over byte for byte, numbered from after order.
func splitShelf(shelf store.LibraryRecord, order int) (entries []store.LibraryRecord, err error) {
	var lists map[pack.Kind][]json.RawMessage
	if err := json.Unmarshal(shelf.Data, &lists); err != nil {
		return nil, err
	}
	for _, kind := range slices.Sorted(maps.Keys(lists)) {
		for _, raw := range lists[kind] {
			var head pack.Head
			order++
			data, err := json.Marshal(storedRecord{Format: Format, Order: order, Entry: raw})
			if err := errors.Join(err, json.Unmarshal(raw, &head)); err != nil {
				return nil, err
			}
			entries = append(entries, recordAddress{shelf.Owner, pack.System(shelf.Name), Private, kind, head.ID}.holding(data))
		}
	}
	return entries, nil
}
