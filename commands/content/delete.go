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
func (h shelfEntry) doomed() ([]pack.Entry, error) {
	if !h.own() {
		return nil, chat.Refuse(chat.Forbidden, msgSharedStays, h.shelf.Title(h.entry))
	}
	users := h.shelf.Users()
	key := pack.KeyOf(h.entry)
	// What used an entry that shadows a shared one goes on with the shared one.
	if beneath, _ := h.shelf.Catalog()[1:].Find(key.Kind, key.ID); beneath == nil && users[key] != nil {
		return nil, chat.Refuse(chat.Forbidden, msgInUse, h.shelf.Title(h.entry), names(slices.Compact(users[key])))
	}
	doomed, parts := []pack.Entry{h.entry}, h.withParts()[1:]
	for _, section := range slices.Backward(h.shelf.Format.Sections) {
		for _, part := range parts {
			stays := func(user pack.Entry) bool { return !slices.Contains(doomed, user) }
			if part.Kind() == section.Kind && part.Kind() != pack.Characters && !slices.ContainsFunc(users[pack.KeyOf(part)], stays) {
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
	body := msgConfirm.With(h.shelf.Title(h.entry))
	buttons := []chat.Button{at.to(verbRemove, "").button(labelDelete, chat.Danger), at.to(verbShow, "").button(labelKeep, chat.Secondary)}
	if parts := doomed[1:]; len(parts) > 0 {
		body = text.Lines(body, msgOnlyUser.With(names(parts)))
		buttons = slices.Insert(buttons, 1, at.to(verbRemove, andParts).button(labelAndParts.With(text.Int(len(parts))), chat.Danger))
	}
	return chat.Say(request.Whisper(body, chat.Rows(buttons...)...)), nil
}

// names lists the first of many entries.
func names(entries []pack.Entry) text.Text {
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
		h := shelfEntry{shelf: shelf, entry: shelf.Own().Find(at.kind, at.id)}
		if h.entry == nil {
			return errGone
		}
		doomed, err := h.doomed()
		for _, entry := range doomed {
			if entry == h.entry || at.argument == andParts {
				shelf.Remove(pack.KeyOf(entry))
			}
		}
		title = shelf.Title(h.entry)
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
	msgOnlyUser    = text.New("ほかでは使われていないもの：{1}", "Nothing else uses: {1}")
	msgDeleted     = text.New("{1}を削除しました。", "The {1} is deleted.")
	msgSharedStays = text.New("{1}は共有のものなので削除できません。削除できるのは自分で作ったものだけです。", "The {1} is shared. You can delete only your own.")
	msgInUse       = text.New("{1}は使用中です（{2}）。先にそこから外してください。", "The {1} is in use ({2}). Take it out of there first.")
)
