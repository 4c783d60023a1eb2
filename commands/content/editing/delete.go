package editing

import (
	"slices"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// andParts is the argument that deletes an entry's unshared parts with it.
const andParts = "parts"

// deletable returns the entry and the parts that nothing else uses, or says why it must stay.
func deletable(h lookup.Shelved) ([]*library.Record, error) {
	if !h.Changeable() {
		return nil, chat.Refuse(chat.Forbidden, whySharedStays, h.Title())
	}
	// What used an entry that shadows a shared one goes on with the shared one.
	if users := h.Shelf.Users(h.Key()); len(users) > 0 && !h.Shelf.Shadows(h.Record) {
		return nil, chat.Refuse(chat.Forbidden, whyInUse, h.Title(), lookup.Names(users))
	}
	doomed, parts := []*library.Record{h.Record}, h.Shelf.WithParts(h.Record)[1:]
	stays := func(user *library.Record) bool { return !slices.Contains(doomed, user) }
	for _, section := range slices.Backward(h.Shelf.Format.Sections) {
		for _, part := range parts {
			standsAlone := part.Kind() == pack.Characters || part.Layer == library.Book && part.Role == library.Chosen
			if part.Kind() == section.Kind && !standsAlone && part.Owner.ID == h.Owner.ID && !slices.ContainsFunc(h.Shelf.Users(part.Key()), stays) {
				doomed = append(doomed, part)
			}
		}
	}
	return doomed, nil
}

// ConfirmDelete asks before an entry is deleted.
func (c *Handler) ConfirmDelete(request chat.Request, at control.Address) (chat.Reply, error) {
	h, err := c.Fetch(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	doomed, err := deletable(h)
	if err != nil {
		return chat.Reply{}, err
	}
	body := text.Lines(msgConfirm.With(h.Title()), text.When(h.Layer == library.Book, msgUsersKeep))
	buttons := []chat.Button{at.To(control.Remove, "").Button(lookup.LabelDelete, chat.Danger), at.To(control.Show, "").Button(labelKeep, chat.Secondary)}
	if parts := doomed[1:]; len(parts) > 0 {
		body = text.Lines(body, msgOnlyUser.With(lookup.Names(parts)))
		buttons = slices.Insert(buttons, 1, at.To(control.Remove, andParts).Button(labelAndParts.With(text.Int(len(parts))), chat.Danger))
	}
	return chat.Say(request.Whisper(body, chat.Rows(buttons...)...)), nil
}

// Remove deletes an entry.
func (c *Handler) Remove(request chat.Request, at control.Address) (chat.Reply, error) {
	var title text.Text
	_, err := c.Library.Change(request, at.System, func(shelf *library.Shelf) error {
		h := lookup.Shelved{Shelf: shelf, Record: shelf.Record(at.Key())}
		if h.Record == nil {
			return lookup.ErrGone
		}
		title = h.Title()
		doomed, err := deletable(h)
		for _, entry := range doomed {
			if entry == h.Record || at.Argument == andParts {
				shelf.Remove(pack.KeyOf(entry))
			}
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(request.Whisper(msgDeleted.With(title))), nil
}

var (
	labelKeep      = text.New("やめる", "Keep it")
	labelAndParts  = text.New("その {1} 件も一緒に削除", "Delete with {1|that one|those}")
	msgConfirm     = text.New("{1}を削除しますか？元には戻せません。進行中の戦闘には影響しません。", "Delete the {1}? This cannot be undone. A running battle is not affected.")
	msgUsersKeep   = text.New("これを使っているほかのメンバーには、写しが残ります。", "Other members who use it keep a copy.")
	msgOnlyUser    = text.New("ほかでは使われていないもの：{1}", "Nothing else uses: {1}")
	msgDeleted     = text.New("{1}を削除しました。", "The {1} is deleted.")
	whySharedStays = text.New("{1}は自分のものではないので削除できません。ブックのものは、作った人かサーバー管理者が削除できます。", "The {1} is shared. You can delete only your own, though a server manager can delete any in the book.")
	whyInUse       = text.New("{1}は使用中です（{2}）。先にそこから外してください。", "The {1} is in use ({2}). Take it out of there first.")
)
