package library

import (
	"encoding/json"

	"shinpan/internal/chat"
	"shinpan/store"
)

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
