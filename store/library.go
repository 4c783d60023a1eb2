package store

import (
	"bytes"
	"crypto/rand"
	"errors"
	"regexp"

	"shinpan/internal/chat"
)

const (
	// entries maps a person and a name to one thing in the library. The empty person's is the revision.
	entries bucket = "entries"
	// imports maps a person to what their latest import changed, compressed.
	imports bucket = "imports"
	// drafts maps a person to their last form that was refused.
	drafts bucket = "drafts"
	// shelves is where format 1 kept entries: a person and a game map to a count, then all of
	// their entries, compressed.
	shelves bucket = "shelves"
)

const shelfCountSize = 4

func ownerKey(user chat.UserID) []byte { return []byte(user + "\x00") }

// LibraryRecord is one record of a server's library.
type LibraryRecord struct {
	Owner chat.UserID
	// Name tells it from the owner's others.
	Name string
	Data []byte
}

func (e LibraryRecord) key() []byte { return append(ownerKey(e.Owner), e.Name...) }

func libraryRecord(r record) LibraryRecord {
	owner, name, _ := bytes.Cut(r.key, []byte{0})
	return LibraryRecord{chat.UserID(owner), string(name), r.value}
}

var revisionKey = []byte("\x00")

var isRevision = regexp.MustCompile(`^[A-Z2-7]+$`).Match

// LibraryRevision differs after every change to a server's entries. It is empty if there never was one.
func (tx *Tx) LibraryRevision(guild chat.GuildID) string {
	return string(tx.get(entries, guild, revisionKey))
}

// Entries returns all of a server's library.
func (tx *Tx) Entries(guild chat.GuildID) []LibraryRecord {
	var all []LibraryRecord
	for _, r := range tx.scan(entries, guild, nil) {
		if !bytes.Equal(r.key, revisionKey) {
			all = append(all, libraryRecord(r))
		}
	}
	return all
}

// PutEntries writes records, and deletes those with no data.
func (tx *Tx) PutEntries(guild chat.GuildID, changed ...LibraryRecord) error {
	// A random revision cannot come again after the server is deleted or restored.
	err := tx.put(entries, guild, revisionKey, []byte(rand.Text()))
	for _, entry := range changed {
		if entry.Data == nil {
			err = errors.Join(err, tx.remove(entries, guild, entry.key()))
		} else {
			err = errors.Join(err, tx.put(entries, guild, entry.key(), entry.Data))
		}
	}
	return err
}

// Shelves returns what format 1 stored for a server, named by game. A damaged one has no data.
func (tx *Tx) Shelves(guild chat.GuildID) []LibraryRecord {
	var all []LibraryRecord
	for _, r := range tx.scan(shelves, guild, nil) {
		r.value, _, _ = tx.expand(r.value[min(shelfCountSize, len(r.value)):])
		all = append(all, libraryRecord(r))
	}
	return all
}

// noShelvesKey, in the meta bucket, spares each start a look at every server.
var noShelvesKey = []byte("no-shelves")

// MayHaveShelves is false from NoteNoShelves until servers are copied in.
func (tx *Tx) MayHaveShelves() bool { return tx.meta().Get(noShelvesKey) == nil }

// NoteNoShelves says that no server has any Shelves.
func (tx *Tx) NoteNoShelves() error { return tx.meta().Put(noShelvesKey, []byte{1}) }

// DeleteShelf deletes one of Shelves.
func (tx *Tx) DeleteShelf(guild chat.GuildID, shelf LibraryRecord) error {
	return tx.remove(shelves, guild, shelf.key())
}

// LatestImport returns what a person's latest import changed, or nil.
func (tx *Tx) LatestImport(guild chat.GuildID, user chat.UserID) (changes []byte, err error) {
	if value := tx.get(imports, guild, ownerKey(user)); value != nil {
		changes, _, err = tx.expand(value)
	}
	return changes, err
}

// PutLatestImport replaces what LatestImport returns.
func (tx *Tx) PutLatestImport(guild chat.GuildID, user chat.UserID, changes []byte) error {
	if changes == nil {
		return tx.remove(imports, guild, ownerKey(user))
	}
	return tx.put(imports, guild, ownerKey(user), tx.compress(nil, changes, nil))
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

// DeleteEntries deletes a person's entries, draft, rolls and random tables. Everyone's latest
// import goes too, since it may hold what it replaced of theirs.
func (tx *Tx) DeleteEntries(guild chat.GuildID, user chat.UserID) error {
	return errors.Join(tx.removeAll(entries, guild, ownerKey(user)), tx.removeAll(shelves, guild, ownerKey(user)),
		tx.removeAll(imports, guild, nil), tx.PutDraft(guild, user, nil), tx.deleteRolls(guild, user), tx.PutEntries(guild))
}
