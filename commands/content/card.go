package content

import (
	"errors"
	"slices"
	"strconv"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/commands/simulation"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

func (c *handler) show(request chat.Request, at address) (chat.Reply, error) {
	h, err := c.fetch(request, at)
	if errors.Is(err, errGone) && at.argument == lentEntry {
		return chat.Reply{}, chat.Refuse(chat.Forbidden, msgNotReader)
	} else if err != nil {
		return chat.Reply{}, err
	}
	h.revealed = at.verb == verbReveal
	return chat.Say(h.card(request, nil)), nil
}

// card shows an entry with all that can be done to it next.
func (h shelfEntry) card(request chat.Request, news text.Text, offers ...chat.Button) chat.Message {
	at := h.address()
	lines := []text.Text{news, text.Aside(text.Bold(h.title()), text.List(h.game.Info.Name, h.Whose())), h.describe()}
	actions := append(offers, h.cardButtons()...)
	switch at.kind {
	case pack.Characters:
		lines = append(lines, msgNextCharacter)
		actions = append(actions, at.to(verbJoin, "").button(labelJoin, chat.Success))
	case pack.Encounters:
		actions = append(actions, at.to(verbStart, "").button(labelStart, chat.Success), simulation.Button(at.system, at.id))
		if h.own() {
			lines = append(lines, msgNextEncounter)
		}
	default:
		lines = append(lines, msgNextPart.With(h.shelf.Call(h.Record)))
	}
	if h.veiled() && h.Layer == library.Book {
		actions = append(actions, at.to(verbReveal, "").button(labelReveal, chat.Secondary))
	}
	if h.Layer == library.Lent {
		return request.Whisper(text.Lines(lines...), chat.Rows(append(actions,
			at.to(verbShare, "").button(labelShare, chat.Secondary), at.to(verbDecline, "").button(labelDecline, chat.Secondary))...)...)
	}
	actions = append(actions, at.to(verbCopy, "").button(labelCopy, chat.Secondary))
	var rows []chat.Row
	if h.own() {
		if h.subjects() != nil {
			actions = append(actions, at.to(verbPortrait, "").button(labelPortrait, chat.Secondary))
		}
		actions = append(actions, at.to(verbSharing, "").button(labelSharing, chat.Secondary), at.to(verbShare, "").button(labelShare, chat.Secondary),
			address{verb: verbLegend, system: at.system}.button(labelLegend, chat.Secondary), at.to(verbDelete, "").button(labelDelete, chat.Danger))
		rows = h.pageRows(request.Lang, chat.MaxRows-len(chat.Rows(actions...)))
	}
	return request.Whisper(text.Lines(lines...), append(rows, chat.Rows(actions...)...)...)
}

// veiled is whether the card hides an encounter's contents. Players look these up too, and may be about to face them.
func (h shelfEntry) veiled() bool {
	return h.Kind() == pack.Encounters && h.Layer >= library.Book && !h.shelf.Mine(h.Record) && !h.revealed
}

func (h shelfEntry) describe() text.Text {
	switch {
	case h.veiled():
		return text.Lines(h.Heading().Text.OrNil(), msgNoSpoilers)
	case h.Flaw != nil:
		return msgBroken.With(h.Flaw)
	}
	scope := h.shelf.Around(h.Record)
	return text.Lines(h.wording(), h.game.Describe(h.Entry, scope), h.cast(scope))
}

// cast spells out the enemies that an encounter only names, as many as fit beside it.
func (h shelfEntry) cast(scope pack.Catalog) text.Text {
	const room = 1200
	var cast text.Text
	seen := map[pack.Key]bool{}
	for _, key := range h.shelf.Parts(h.Entry) {
		if h.Kind() != pack.Encounters || key.Kind == pack.Skills || key.Kind == pack.Characters || seen[key] {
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

func (h shelfEntry) pages(lang text.Lang) []form.Page {
	return h.game.Pages(form.NewEditor(h.shelf, lang, h.Entry, h.Heading().ID))
}

// pageRows offers each page as a button, or in menus where there are too many.
func (h shelfEntry) pageRows(lang text.Lang, room int) []chat.Row {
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
	if len(buttons) <= room*chat.MaxRowButtons {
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
	labelJoin    = text.New("このチャンネルの戦闘に参加", "Join the battle here")
	labelStart   = text.New("このチャンネルで戦闘開始", "Start the battle here")
	labelReveal  = text.New("中身を読む（ネタバレ）", "Read it (spoilers)")
	labelSharing = text.New("共有", "Share")
	labelDecline = text.New("一覧から外す", "Take it off my list")
	labelCopy    = text.New("複製", "Copy")
	labelShare   = text.New("書き出す", "Export")
	labelDelete  = text.New("削除", "Delete")
	labelEdit    = text.New("✏️ {1}", "✏️ {1}")
	labelAdd     = text.New("＋ {1}", "+ {1}")
	hintPages    = text.New("編集するところを選ぶ", "Pick what to edit")

	msgNextCharacter = text.New("GMが戦闘を始めたら、下のボタンか `/join` で参加できます。", "Once the GM has started a battle, join with the button or `/join`.")
	msgNextEncounter = text.New("この表示はあなたにしか見えません。「＋」で書き足し、できたら戦闘を始められます。", "Only you can see this message. Add to it with “+”, and start the battle when it is ready.")
	msgNextPart      = text.New("キャラクターやエンカウンターのフォームに「{1}」と名前を書けば使えます。", "To use it, write its name, “{1}”, in a character’s or an encounter’s form.")
	msgNoSpoilers    = text.New("ネタバレを避けるため、中身は伏せています。複製すると、読んで作り替えられます。", "Its contents are hidden, to spoil nothing. Copy it to read and change it.")
	msgBroken        = text.New("⚠️ このままでは戦闘に使えません。{1}", "⚠️ This cannot be used in a battle as it is. {1}")
)
