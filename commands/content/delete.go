package content

import (
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// andParts is the argument that deletes an entry's unshared parts with it.
const andParts = "parts"

// doomed returns the entry and the parts that nothing else uses, or says why it must stay.
func (h shelfEntry) doomed() ([]*library.Record, error) {
	if !h.own() {
		return nil, chat.Refuse(chat.Forbidden, msgSharedStays, h.title())
	}
	// What used an entry that shadows a shared one goes on with the shared one.
	if users := h.shelf.Users(h.Key()); len(users) > 0 && !h.shelf.Shadows(h.Record) {
		return nil, chat.Refuse(chat.Forbidden, msgInUse, h.title(), names(users))
	}
	doomed, parts := []*library.Record{h.Record}, h.shelf.WithParts(h.Record)[1:]
	stays := func(user *library.Record) bool { return !slices.Contains(doomed, user) }
	for _, section := range slices.Backward(h.shelf.Format.Sections) {
		for _, part := range parts {
			standsAlone := part.Kind() == pack.Characters || part.Layer == library.Book && part.Role == library.Chosen
			if part.Kind() == section.Kind && !standsAlone && part.Owner.ID == h.Owner.ID && !slices.ContainsFunc(h.shelf.Users(part.Key()), stays) {
				doomed = append(doomed, part)
			}
		}
	}
	return doomed, nil
}

func (c *handler) confirmDelete(request chat.Request, at address) (chat.Reply, error) {
	h, err := c.fetch(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	doomed, err := h.doomed()
	if err != nil {
		return chat.Reply{}, err
	}
	body := text.Lines(msgConfirm.With(h.title()), text.When(h.Layer == library.Book, msgUsersKeep))
	buttons := []chat.Button{at.to(verbRemove, "").button(labelDelete, chat.Danger), at.to(verbShow, "").button(labelKeep, chat.Secondary)}
	if parts := doomed[1:]; len(parts) > 0 {
		body = text.Lines(body, msgOnlyUser.With(names(parts)))
		buttons = slices.Insert(buttons, 1, at.to(verbRemove, andParts).button(labelAndParts.With(text.Int(len(parts))), chat.Danger))
	}
	return chat.Say(request.Whisper(body, chat.Rows(buttons...)...)), nil
}

// names lists the first of many entries.
func names[E pack.Entry](entries []E) text.Text {
	const most = 20
	var listed []text.Text
	for _, entry := range entries[:min(len(entries), most)] {
		listed = append(listed, entry.Heading().Name)
	}
	if len(entries) > most {
		listed = append(listed, text.Literal("…"))
	}
	return text.List(listed...)
}

func (c *handler) remove(request chat.Request, at address) (chat.Reply, error) {
	var title text.Text
	_, err := c.library.Change(request, at.system, func(shelf *library.Shelf) error {
		h := shelfEntry{shelf: shelf, Record: shelf.Record(at.key())}
		if h.Record == nil {
			return errGone
		}
		title = h.title()
		doomed, err := h.doomed()
		for _, entry := range doomed {
			if entry == h.Record || at.argument == andParts {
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
	msgSharedStays = text.New("{1}は自分のものではないので削除できません。ブックのものは、作った人かサーバー管理者が削除できます。", "The {1} is shared. You can delete only your own, though a server manager can delete any in the book.")
	msgInUse       = text.New("{1}は使用中です（{2}）。先にそこから外してください。", "The {1} is in use ({2}). Take it out of there first.")
)
