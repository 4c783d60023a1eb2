package lookup

import (
	"slices"
	"strconv"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/commands/simulation"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Page shows an entry with all that can be done to it next.
func (h Shelved) Page(request chat.Request, news text.Text, offers ...chat.Button) chat.Message {
	at := h.Address()
	lines := []text.Text{news, text.Aside(text.Bold(h.Title()), text.List(h.Game.Info.Name, h.Whose())), h.Description()}
	actions := offers
	if !h.Concealed() {
		cards := CardsOf(h.WithParts()...)
		lines, actions = append(lines, text.When(h.Wording() == nil, Summary(NeedingALook(cards)))), append(actions, h.cardButtons(cards)...)
	}
	switch at.Kind {
	case pack.Characters:
		lines = append(lines, msgNextCharacter)
		actions = append(actions, at.To(control.Join, "").Button(labelJoin, chat.Success))
	case pack.Encounters:
		actions = append(actions, at.To(control.Start, "").Button(labelStart, chat.Success), simulation.Button(at.System, at.ID))
		if h.Changeable() {
			lines = append(lines, msgNextEncounter)
		}
	default:
		lines = append(lines, msgNextPart.With(h.Shelf.Call(h.Record)))
	}
	if h.Concealed() && h.Layer == library.Book {
		actions = append(actions, at.To(control.Reveal, "").Button(labelReveal, chat.Secondary))
	}
	if h.Layer == library.Lent {
		return request.Whisper(text.Lines(lines...), chat.Rows(append(actions,
			at.To(control.Share, "").Button(labelShare, chat.Secondary), at.To(control.Decline, "").Button(labelDecline, chat.Secondary))...)...)
	}
	actions = append(actions, at.To(control.Copy, "").Button(labelCopy, chat.Secondary))
	var rows []chat.Row
	if h.Changeable() {
		if h.Subjects() != nil {
			actions = append(actions, at.To(control.Portrait, "").Button(LabelPortrait, chat.Secondary))
		}
		actions = append(actions, at.To(control.Sharing, "").Button(labelSharing, chat.Secondary), at.To(control.Share, "").Button(labelShare, chat.Secondary),
			control.Address{Verb: control.Legend, System: at.System}.Button(LabelLegend, chat.Secondary), at.To(control.Delete, "").Button(LabelDelete, chat.Danger))
		rows = h.pageRows(request.Lang, chat.MaxRows-len(chat.Rows(actions...)))
	}
	return request.Whisper(text.Lines(lines...), append(rows, chat.Rows(actions...)...)...)
}

// Concealed is whether the card hides an encounter's contents. Players look these up too, and may be about to face them.
func (h Shelved) Concealed() bool {
	return h.Kind() == pack.Encounters && h.Layer >= library.Book && !h.Shelf.Mine(h.Record) && !h.Revealed
}

// Description spells the entry out, unless that would spoil it.
func (h Shelved) Description() text.Text {
	switch {
	case h.Concealed():
		return text.Lines(h.Heading().Text.OrNil(), msgNoSpoilers)
	case h.Flaw != nil:
		return MsgBroken.With(h.Flaw)
	}
	scope := h.Shelf.Around(h.Record)
	return text.Lines(h.Wording(), h.Game.Describe(h.Entry, scope), h.cast(scope))
}

// cast spells out the enemies that an encounter only names, as many as fit beside it.
func (h Shelved) cast(scope pack.Catalog) text.Text {
	const room = 1200
	var cast text.Text
	seen := map[pack.Key]bool{}
	for _, key := range h.Shelf.Parts(h.Entry) {
		if h.Kind() != pack.Encounters || key.Kind == pack.Skills || key.Kind == pack.Characters || seen[key] {
			continue
		}
		seen[key] = true
		part, partScope := scope.Find(key.Kind, key.ID)
		longer := text.Lines(cast, text.Bold(part.Heading().Name), h.Game.Describe(part, partScope))
		if text.Length(text.Plain(longer, text.EN)) > room {
			break
		}
		cast = longer
	}
	return cast
}

// Pages lists the entry's forms.
func (h Shelved) Pages(lang text.Lang) []form.Page {
	return h.Game.Pages(form.NewEditor(h.Shelf, lang, h.Entry, h.Heading().ID))
}

// pageRows offers each page as a button, or in menus where there are too many.
func (h Shelved) pageRows(lang text.Lang, room int) []chat.Row {
	at := h.Address()
	pages := h.Pages(lang)
	var buttons []chat.Button
	var items []chat.MenuItem
	for _, page := range pages {
		at.Stamp = TitleStamp(page)
		button := at.To(control.Edit, page.ID).Button(labelEdit.With(page.Title), chat.Secondary)
		if page.Vacant {
			button.Label, button.Style = labelAdd.With(page.Title), chat.Primary
		}
		buttons, items = append(buttons, button), append(items, chat.MenuItem{Value: page.ID, Label: button.Label})
	}
	if len(buttons) <= room*chat.MaxRowButtons {
		return chat.Rows(buttons...)
	}
	var rows []chat.Row
	at.Stamp = TitleStamp(pages...)
	for chunk := range slices.Chunk(items, chat.MaxMenuItems) {
		menu := at.To(control.Pages, strconv.Itoa(len(rows)+1))
		rows = append(rows, chat.Row{Menu: &chat.Menu{ID: menu.Name(), Token: menu.Token(), Hint: hintPages, Items: chunk}})
	}
	return rows
}

// TitleStamp sums up pages' titles, so that an older control can tell that they have moved.
func TitleStamp(pages ...form.Page) string {
	var titles []text.Name
	for _, page := range pages {
		titles = append(titles, text.Freeze(page.Title))
	}
	return control.Digest(titles)
}

// Words that several pages share.
var (
	LabelLegend   = text.New("書き方", "Notation")
	LabelPortrait = text.New("立ち絵", "Portrait")
	LabelBack     = text.New("戻る", "Back")
	MsgSaved      = text.New("✅ 保存しました。", "✅ Saved.")
	LabelDelete   = text.New("削除", "Delete")
	MsgBroken     = text.New("⚠️ このままでは戦闘に使えません。{1}", "⚠️ This cannot be used in a battle as it is. {1}")
)

var (
	labelJoin    = text.New("このチャンネルの戦闘に参加", "Join the battle here")
	labelStart   = text.New("このチャンネルで戦闘開始", "Start the battle here")
	labelReveal  = text.New("中身を読む（ネタバレ）", "Read it (spoilers)")
	labelSharing = text.New("共有", "Share")
	labelDecline = text.New("一覧から外す", "Take it off my list")
	labelCopy    = text.New("複製", "Copy")
	labelShare   = text.New("書き出す", "Export")
	labelEdit    = text.New("✏️ {1}", "✏️ {1}")
	labelAdd     = text.New("＋ {1}", "+ {1}")
	hintPages    = text.New("編集するところを選ぶ", "Pick what to edit")

	msgNextCharacter = text.New("GMが戦闘を始めたら、下のボタンか `/join` で参加できます。", "Once the GM has started a battle, join with the button or `/join`.")
	msgNextEncounter = text.New("この表示はあなたにしか見えません。「＋」で書き足し、できたら戦闘を始められます。", "Only you can see this message. Add to it with “+”, and start the battle when it is ready.")
	msgNextPart      = text.New("キャラクターやエンカウンターのフォームに「{1}」と名前を書けば使えます。", "To use it, write its name, “{1}”, in a character’s or an encounter’s form.")
	msgNoSpoilers    = text.New("ネタバレを避けるため、中身は伏せています。複製すると、読んで作り替えられます。", "Its contents are hidden, to spoil nothing. Copy it to read and change it.")
)
