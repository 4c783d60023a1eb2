package library

import (
	"encoding/json"
	"errors"
	"fmt"

	"shinpan/internal/chat"
	"shinpan/internal/pack"
	"shinpan/internal/store"
	"shinpan/internal/text"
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
func (l *Library) Shelf(guild chat.GuildID, user chat.UserID, system pack.System) (shelf *Shelf, err error) {
	err = l.db.View(func(tx *store.Tx) error {
		shelf, err = l.load(tx, guild, user, system)
		return err
	})
	return shelf, err
}

func (l *Library) load(tx *store.Tx, guild chat.GuildID, user chat.UserID, system pack.System) (*Shelf, error) {
	shelf := l.Scratch(system)
	data, err := tx.Shelf(guild, user, string(system))
	if data == nil {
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

// Change lets edit alter the requester's shelf, and stores the result whole or not at all. A flaw
// or a passed limit gives a *chat.Refusal.
func (l *Library) Change(request chat.Request, system pack.System, edit func(*Shelf) error) (shelf *Shelf, err error) {
	guild, user := request.Place.Guild, request.User.ID
	err = l.db.Update(func(tx *store.Tx) error {
		if tx.Seen(guild, request.ID) {
			return ErrRepeat
		}
		if shelf, err = l.load(tx, guild, user, system); err != nil {
			return err
		}
		before := len(shelf.Own().Entries)
		if err := edit(shelf); err != nil {
			return err
		}
		count := len(shelf.Own().Entries)
		if refusal := shelf.refusal(count-before, tx.Shelved(guild)); refusal != nil {
			return refusal
		}
		stored := map[pack.Kind][]pack.Entry{}
		for _, entry := range shelf.Own().Entries {
			stored[entry.Kind()] = append(stored[entry.Kind()], entry)
		}
		data, err := json.Marshal(stored)
		if err != nil {
			return err
		}
		return errors.Join(tx.PutShelf(guild, user, string(system), count, data), tx.MarkSeen(guild, request.ID))
	})
	return shelf, err
}

// refusal says why the shelf cannot be stored, now that it has grown by added entries.
func (s *Shelf) refusal(added, inServer int) *chat.Refusal {
	switch {
	case added > 0 && len(s.Own().Entries) > MaxOwn:
		return chat.Refuse(chat.TooLarge, msgShelfFull, text.Int(MaxOwn))
	case added > 0 && inServer+added > MaxShelved:
		return chat.Refuse(chat.TooLarge, msgServerFull, text.Int(MaxShelved))
	case added >= 0 && len(pack.Export(s.Own(), s.Format)) > pack.MaxFileSize:
		return chat.Refuse(chat.TooLarge, msgShelfLarge, text.Int(pack.MaxFileSize>>20))
	}
	if flaws := s.Flaws(); flaws != nil {
		return &chat.Refusal{Code: chat.BadInput, Why: s.Explain(flaws[0])}
	}
	return nil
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
