package library

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// Limits on what is kept. A shelf must also export to a file of at most pack.MaxFileSize.
const (
	// MaxOwn is the entries that one person can keep for one game in one server.
	MaxOwn = 1000
	// MaxShelved is the entries that a server can keep in all.
	MaxShelved = 20_000
	// MaxUpload is the largest file of any kind: a character's zip holds its pictures.
	MaxUpload = 10 << 20
)

// ErrRepeat is what Change returns for a request that has been carried out already.
var ErrRepeat = errors.New("the request is a repeat")

// Shelf returns a copy of a person's shelf.
func (l *Library) Shelf(guild chat.GuildID, user chat.UserID, system pack.System) (*Shelf, error) {
	var data []byte
	err := l.db.View(func(tx *store.Tx) (err error) {
		data, err = tx.Shelf(guild, user, string(system))
		return err
	})
	shelf := l.Scratch(system)
	if shelf.stored = data; data == nil {
		return shelf, err
	}
	var stored map[pack.Kind][]json.RawMessage
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, fmt.Errorf("a stored shelf is damaged: %w", err)
	}
	for _, section := range shelf.Format.Sections {
		for _, raw := range stored[section.Kind] {
			entry := section.New()
			if err := json.Unmarshal(raw, entry); err != nil {
				return nil, fmt.Errorf("one of the stored %s is damaged: %w", section.Kind, err)
			}
			shelf.Own().Entries = append(shelf.Own().Entries, entry)
		}
	}
	return shelf, nil
}

// errOvertaken is a shelf that was stored by another request while this one worked on it.
var errOvertaken = errors.New("the shelf has changed")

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

func (l *Library) tryChange(request chat.Request, system pack.System, edit func(*Shelf) error) (*Shelf, error) {
	guild, user := request.Place.Guild, request.User.ID
	unseen := func(tx *store.Tx) error {
		if tx.Seen(guild, request.ID) {
			return ErrRepeat
		}
		return nil
	}
	shelf, err := l.Shelf(guild, user, system)
	if err = cmp.Or(err, l.db.View(unseen)); err != nil {
		return nil, err
	}
	before := len(shelf.Own().Entries)
	if err := edit(shelf); err != nil {
		return nil, err
	}
	count := len(shelf.Own().Entries)
	data, err := shelf.encode(count - before)
	if err != nil {
		return nil, err
	}
	return shelf, l.db.Update(func(tx *store.Tx) error {
		now, err := tx.Shelf(guild, user, string(system))
		switch err = cmp.Or(err, unseen(tx)); {
		case err != nil:
			return err
		case !bytes.Equal(now, shelf.stored):
			return errOvertaken
		case count > before && tx.Shelved(guild)+count-before > MaxShelved:
			return chat.Refuse(chat.TooLarge, msgServerFull, text.Int(MaxShelved))
		}
		return errors.Join(tx.PutShelf(guild, user, string(system), count, data), tx.MarkSeen(guild, request.ID))
	})
}

// encode returns the shelf as it is stored, now that it has grown by added entries, or a refusal.
func (s *Shelf) encode(added int) ([]byte, error) {
	switch {
	case added > 0 && len(s.Own().Entries) > MaxOwn:
		return nil, chat.Refuse(chat.TooLarge, msgShelfFull, text.Int(MaxOwn))
	case added >= 0 && len(pack.Export(s.Own(), s.Format)) > pack.MaxFileSize:
		return nil, chat.Refuse(chat.TooLarge, msgShelfLarge, text.Int(pack.MaxFileSize>>20))
	}
	if flaws := s.Flaws(); flaws != nil {
		return nil, &chat.Refusal{Code: chat.BadInput, Why: s.Explain(flaws[0])}
	}
	stored := map[pack.Kind][]pack.Entry{}
	for _, entry := range s.Own().Entries {
		stored[entry.Kind()] = append(stored[entry.Kind()], entry)
	}
	return json.Marshal(stored)
}

// Draft is a form as it was typed. A person has one at most.
type Draft struct {
	// Form says which form it is.
	Form   string            `json:"form"`
	Values map[string]string `json:"values"`
}

// KeepDraft replaces a person's draft.
func (l *Library) KeepDraft(guild chat.GuildID, user chat.UserID, draft Draft) error {
	data, err := json.Marshal(draft)
	if err != nil {
		return err
	}
	return l.db.Update(func(tx *store.Tx) error { return tx.PutDraft(guild, user, data) })
}

// Draft returns a person's draft, which is empty if they have none.
func (l *Library) Draft(guild chat.GuildID, user chat.UserID) (draft Draft, err error) {
	err = l.db.View(func(tx *store.Tx) error {
		if data := tx.Draft(guild, user); data != nil {
			return json.Unmarshal(data, &draft)
		}
		return nil
	})
	return draft, err
}

// DropDraft deletes a person's draft if it is of the given form.
func (l *Library) DropDraft(guild chat.GuildID, user chat.UserID, form string) error {
	if draft, err := l.Draft(guild, user); err != nil || draft.Form != form {
		return err
	}
	return l.db.Update(func(tx *store.Tx) error { return tx.PutDraft(guild, user, nil) })
}

var (
	msgShelfFull  = text.New("1人が保存できるのは、1ゲームにつき {1} 件までです。`/library delete` で使わないものを消してください。", "One person can keep {1} entries for each game. Remove some with `/library delete`.")
	msgServerFull = text.New("このサーバーで保存できるのは、全員で {1} 件までです。`/library delete` で使わないものを消してください。", "This server can keep {1} entries in all. Remove some with `/library delete`.")
	msgShelfLarge = text.New("1人が保存できるのは、1ゲームにつき {1} MiB までです。説明を短くするか、`/library delete` で使わないものを消してください。", "One person can keep {1} MiB for each game. Shorten the texts, or remove entries with `/library delete`.")
)
