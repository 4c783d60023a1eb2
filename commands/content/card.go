package content

import (
	"slices"
	"strconv"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

func (c *handler) show(request chat.Request, at address) (chat.Reply, error) {
	h, err := c.fetch(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(h.card(request, nil)), nil
}

// card shows an entry with all that can be done to it next.
func (h shelfEntry) card(request chat.Request, news text.Text) chat.Message {
	at := h.address()
	lines := []text.Text{news, text.Aside(text.Bold(h.shelf.Title(h.entry)), h.game.Info.Name), h.describe()}
	var actions []chat.Button
	switch at.kind {
	case pack.Characters:
		lines = append(lines, msgNextCharacter)
		actions = append(actions, at.to(verbJoin, "").button(labelJoin, chat.Success))
	case pack.Encounters:
		actions = append(actions, at.to(verbStart, "").button(labelStart, chat.Success))
		if h.own() {
			lines = append(lines, msgNextEncounter)
		}
	default:
		lines = append(lines, msgNextPart.With(h.entry.Heading().Name))
	}
	actions = append(actions, at.to(verbCopy, "").button(labelCopy, chat.Secondary))
	var rows []chat.Row
	if h.own() {
		rows = h.pageRows(request.Lang)
		actions = append(actions, at.to(verbShare, "").button(labelShare, chat.Secondary),
			address{verb: verbLegend, system: at.system}.button(labelLegend, chat.Secondary), at.to(verbDelete, "").button(labelDelete, chat.Danger))
	}
	return request.Whisper(text.Lines(lines...), append(rows, chat.Rows(actions...)...)...)
}

func (h shelfEntry) describe() text.Text {
	if h.entry.Kind() == pack.Encounters && !h.own() {
		// Players look these up too, and may be about to face them.
		return text.Lines(h.entry.Heading().Text.OrNil(), msgNoSpoilers)
	}
	if why := h.flaw(); why != nil {
		return msgBroken.With(why)
	}
	_, scope := h.shelf.Catalog().Find(h.entry.Kind(), h.entry.Heading().ID)
	return text.Lines(h.game.Describe(h.entry, scope), h.cast(scope))
}

// cast spells out the enemies that an encounter only names, as many as fit beside it.
func (h shelfEntry) cast(scope pack.Catalog) text.Text {
	const room = 1200
	var cast text.Text
	seen := map[pack.Key]bool{}
	for _, key := range h.shelf.Parts(h.entry) {
		if h.entry.Kind() != pack.Encounters || key.Kind == pack.Skills || key.Kind == pack.Characters || seen[key] {
			continue
		}
		seen[key] = true
		part, partScope := scope.Find(key.Kind, key.ID)
		longer := text.Lines(cast, text.Bold(part.Heading().Name), h.game.Describe(part, partScope))
		if text.Length(text.Plain(longer, text.EN)) > room {
			break
		}
		cast = longer
	}
	return cast
}

// flaw says why the entry cannot be used, or is nil.
func (h shelfEntry) flaw() text.Text {
	for _, entry := range h.withParts() {
		if flaws := h.shelf.Check(entry); flaws != nil {
			return h.shelf.Explain(flaws[0])
		}
	}
	return nil
}

// withParts returns the entry, then all the requester's entries that it leads to.
func (h shelfEntry) withParts() []pack.Entry {
	entries := []pack.Entry{h.entry}
	for i := 0; i < len(entries); i++ {
		for _, key := range h.shelf.Parts(entries[i]) {
			if part := h.shelf.Own().Find(key.Kind, key.ID); part != nil && !slices.Contains(entries, part) {
				entries = append(entries, part)
			}
		}
	}
	return entries
}

func (h shelfEntry) pages(lang text.Lang) []form.Page {
	return h.game.Pages(form.NewEditor(h.shelf, lang, h.entry, h.entry.Heading().ID))
}

// pageRows offers each page as a button, or in menus where there are too many.
func (h shelfEntry) pageRows(lang text.Lang) []chat.Row {
	const mostButtons = 3 * chat.MaxRowButtons
	at := h.address()
	pages := h.pages(lang)
	var buttons []chat.Button
	var items []chat.MenuItem
	for _, page := range pages {
		at.stamp = titleStamp(page)
		button := at.to(verbEdit, page.ID).button(labelEdit.With(page.Title), chat.Secondary)
		if page.Vacant {
			button.Label, button.Style = labelAdd.With(page.Title), chat.Primary
		}
		buttons, items = append(buttons, button), append(items, chat.MenuItem{Value: page.ID, Label: button.Label})
	}
	if len(buttons) <= mostButtons {
		return chat.Rows(buttons...)
	}
	var rows []chat.Row
	at.stamp = titleStamp(pages...)
	for chunk := range slices.Chunk(items, chat.MaxMenuItems) {
		menu := at.to(verbPages, strconv.Itoa(len(rows)+1))
		rows = append(rows, chat.Row{Menu: &chat.Menu{ID: menu.name(), Token: menu.token(), Hint: hintPages, Items: chunk}})
	}
	return rows
}

var (
	labelJoin   = text.New("このチャンネルの戦闘に参加", "Join the battle here")
	labelStart  = text.New("このチャンネルで戦闘開始", "Start the battle here")
	labelCopy   = text.New("複製", "Copy")
	labelShare  = text.New("書き出す", "Export")
	labelDelete = text.New("削除", "Delete")
	labelEdit   = text.New("✏️ {1}", "✏️ {1}")
	labelAdd    = text.New("＋ {1}", "+ {1}")
	hintPages   = text.New("編集するところを選ぶ", "Pick what to edit")

	msgNextCharacter = text.New("GMが戦闘を始めたら、下のボタンか `/join` で参加できます。", "Once the GM has started a battle, join with the button or `/join`.")
	msgNextEncounter = text.New("この内容はあなたにしか見えません。「＋」で書き足し、できたら戦闘を始められます。", "Only you can see this. Add to it with “+”, and start the battle when it is ready.")
	msgNextPart      = text.New("キャラクターやエンカウンターのフォームに「{1}」と名前を書けば使えます。", "To use it, write its name, “{1}”, in a character’s or an encounter’s form.")
	msgNoSpoilers    = text.New("ネタバレを避けるため、中身は伏せています。複製すると、読んで作り替えられます。", "Its contents are hidden, to spoil nothing. Copy it to read and change it.")
	msgBroken        = text.New("⚠️ このままでは戦闘に使えません。{1}", "⚠️ This cannot be used in a battle as it is. {1}")
)
