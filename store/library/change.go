package library

import (
	"encoding/json"
	"errors"
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// Limits on what is kept.
const (
	// MaxOwn is the entries that one member can keep in one server, in the book or not.
	MaxOwn = 10_000
	// MaxShelved is the entries that a server can keep in all.
	MaxShelved = 20_000
	// MaxOwnBytes and MaxShelvedBytes bound the same entries' JSON.
	MaxOwnBytes     = 16 << 20
	MaxShelvedBytes = 32 << 20
	// MaxUpload is the largest file of any kind: a character's zip holds its pictures.
	MaxUpload = 10 << 20
)

// ErrRepeat is what Change returns for a request that has been carried out already.
var ErrRepeat = errors.New("the request is a repeat")

// errOvertaken is a library that was stored by another request while this one worked on it.
var errOvertaken = errors.New("the library has changed")

// Change lets edit alter the requester's shelf, and stores the result whole or not at all. A flaw
// or a passed limit gives a *chat.Refusal. edit runs outside any transaction, so that no battle
// waits for it, and runs again if another change gets in first.
func (l *Library) Change(request chat.Request, system pack.System, edit func(*Shelf) error) (*Shelf, error) {
	for {
		shelf, err := l.tryChange(request, system, edit)
		if !errors.Is(err, errOvertaken) {
			return shelf, err
		}
	}
}

func unseen(tx *store.Tx, request chat.Request) error {
	if tx.Seen(request.Place.Guild, request.ID) {
		return ErrRepeat
	}
	return nil
}

func (l *Library) tryChange(request chat.Request, system pack.System, edit func(*Shelf) error) (*Shelf, error) {
	shelf, revision, err := l.open(request.Place.Guild, request.User, system)
	if err == nil {
		err = l.db.View(func(tx *store.Tx) error { return unseen(tx, request) })
	}
	if err != nil {
		return nil, err
	}
	shelf.Manager = request.Manager
	before := shelf.index.usage("")
	if err := edit(shelf); err != nil {
		return nil, err
	}
	if err := shelf.checkLimits(before); err != nil {
		return nil, err
	}
	if flaws := shelf.Flaws(); flaws != nil {
		return nil, &chat.Refusal{Code: chat.BadInput, Why: shelf.Explain(flaws[0])}
	}
	shelf.markFlaws()
	return shelf, l.commit(request, shelf, revision)
}

// checkLimits refuses only a change that grows the library, so that a full one can still be tidied.
func (s *Shelf) checkLimits(before usage) error {
	own, all := s.index.usage(s.member.ID), s.index.usage("")
	more, larger := all.entries > before.entries, all.bytes > before.bytes
	switch {
	case more && own.entries > MaxOwn || larger && own.bytes > MaxOwnBytes:
		return chat.Refuse(chat.TooLarge, whyShelfFull, text.Int(MaxOwn), text.Int(MaxOwnBytes>>20))
	case more && all.entries > MaxShelved || larger && all.bytes > MaxShelvedBytes:
		return chat.Refuse(chat.TooLarge, whyServerFull, text.Int(MaxShelved), text.Int(MaxShelvedBytes>>20))
	}
	return nil
}

func (l *Library) commit(request chat.Request, shelf *Shelf, revision string) error {
	guild, changes := request.Place.Guild, shelf.changes()
	entries := make([]store.LibraryRecord, len(changes))
	for i, c := range changes {
		entries[i] = c.Slot.holding(c.After)
	}
	var undo []byte
	if shelf.undo != "" && changes != nil {
		undo, _ = json.Marshal(undoRecord{shelf.undo, shelf.Format.System, changes}) // plain data
	}
	s := l.server(guild)
	s.Lock()
	defer s.Unlock()
	current := s.index != nil && s.revision == revision
	err := l.db.Update(func(tx *store.Tx) error {
		err := unseen(tx, request)
		switch {
		case err != nil:
			return err
		case tx.LibraryRevision(guild) != revision:
			return errOvertaken
		case undo != nil:
			err = tx.PutLatestImport(guild, request.User.ID, undo)
		}
		err = errors.Join(err, tx.PutEntries(guild, append(entries, shelf.taught...)...), tx.MarkSeen(guild, request.ID))
		revision = tx.LibraryRevision(guild)
		return err
	})
	if err == nil && current {
		s.index, s.revision = shelf.index.clone(), revision
		l.weigh(guild, s)
	}
	return err
}

// Forget deletes all that a person has made in a server, and takes them off what was lent to them.
func Forget(tx *store.Tx, guild chat.GuildID, user chat.UserID) error {
	var changed []store.LibraryRecord
	for _, entry := range tx.Entries(guild) {
		var stored storedRecord
		if json.Unmarshal(entry.Data, &stored) == nil && stored.Format == Format && slices.Contains(stored.Readers, user) {
			stored.Readers = slices.DeleteFunc(stored.Readers, func(id chat.UserID) bool { return id == user })
			entry.Data, _ = json.Marshal(stored) // plain data
			changed = append(changed, entry)
		}
	}
	return errors.Join(tx.PutEntries(guild, changed...), tx.DeleteEntries(guild, user), tx.DeletePicturesOf(guild, user))
}

var (
	whyShelfFull  = text.New("1人が保存できるのは、サーバーごとに {1} 件・{2} MiB までです。`/library delete` で使わないものを消してください。", "One member can keep {1} entries, or {2} MiB, in a server. Remove some with `/library delete`.")
	whyServerFull = text.New("このサーバーで保存できるのは、全員で {1} 件・{2} MiB までです。`/library delete` で使わないものを消してください。", "This server can keep {1} entries in all, or {2} MiB. Remove some with `/library delete`.")
)
