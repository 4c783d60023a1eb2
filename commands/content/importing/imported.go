package importing

import (
	"slices"
	"strings"

	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/commands/content/bulk"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// imported is what an import did.
type imported struct {
	game *form.Game
	// before is the shelf as the import found it.
	before, shelf *library.Shelf
	id            pack.ID
	keys          []pack.Key
	shared        bool
}

// importInto stores the entries that put shelves, so that one press can undo it.
func (c *Handler) importInto(request chat.Request, game *form.Game, share bool, put func(*library.Shelf) ([]pack.Key, error)) (im imported, err error) {
	im = imported{game: game, id: library.NewID(), shared: share}
	im.shelf, err = c.Library.Change(request, game.Info.Format.System, func(shelf *library.Shelf) (err error) {
		// A manager's private import must not replace another's entry in the book.
		shelf.Manager = shelf.Manager && share
		shelf.AllowUndo(im.id)
		im.before = shelf.Trial()
		if im.keys, err = put(shelf); err != nil || !share {
			return err
		}
		return shelf.ShareAll(im.keys)
	})
	return im, err
}

func (im imported) entries() []lookup.Shelved {
	entries := make([]lookup.Shelved, len(im.keys))
	for i, key := range im.keys {
		entries[i] = lookup.Shelved{Record: im.shelf.Record(key), Game: im.game, Shelf: im.shelf}
	}
	return entries
}

func (im imported) undoButton() chat.Button {
	return control.Address{Verb: control.Undo, ID: im.id}.Button(labelUndoImport, chat.Danger)
}

// changes says what was replaced, and how it differs. It reports whether anything changed at all.
func (im imported) changes() (said text.Text, changed bool) {
	const most = 8
	var lines []text.Text
	var replaced []lookup.Shelved
	same := 0
	for _, h := range im.entries() {
		old := im.before.Record(h.Key())
		switch {
		case old == nil || old.Layer > library.Book || old.Layer == library.Book && h.Layer == library.Private:
			changed = true
		case pack.Same(old.Entry, h.Entry):
			same, changed = same+1, changed || old.Layer != h.Layer
		default:
			if replaced, changed = append(replaced, h), true; len(replaced) <= most {
				lines = append(lines, text.Bullet(text.Pair(text.Bold(h.Title()), difference(lookup.Shelved{Record: old, Game: im.game, Shelf: im.before}, h))))
			}
		}
	}
	if len(replaced) > most {
		lines = append(lines, text.Bullet(msgAlso.With(lookup.Names(replaced[most:]))))
	}
	return text.Lines(text.When(replaced != nil, msgReplaced.With(text.Int(len(replaced)))), text.Lines(lines...), text.When(same > 0, msgSame.With(text.Int(same)))), changed
}

// difference shows the phrases of an entry's description that went, and those that came.
func difference(old, now lookup.Shelved) text.Text {
	phrases := func(h lookup.Shelved, lang text.Lang) []string {
		h.Revealed = true
		described := h.Description()
		// Where a card's words changed, its reading would only say so again.
		if was, is := old.Wording(), now.Wording(); was != nil && is != nil && was != is {
			described = text.Lines(h.Wording(), h.Heading().Text.OrNil())
		}
		said := strings.NewReplacer(", ", "\n", " / ", "\n").Replace(text.Plain(text.Lines(h.Heading().Name, described), lang))
		return strings.FieldsFunc(said, func(r rune) bool { return strings.ContainsRune("\n、。　／［］（）[]", r) })
	}
	only := func(in, notIn lookup.Shelved) text.Text {
		const room = 80
		say := func(lang text.Lang) string {
			others := phrases(notIn, lang)
			return text.Clip(strings.Join(slices.DeleteFunc(phrases(in, lang), func(s string) bool { return slices.Contains(others, s) }), " / "), room)
		}
		return text.Name{JA: say(text.JA), EN: say(text.EN)}.OrNil()
	}
	switch went, came := only(old, now), only(now, old); {
	case went != nil && came != nil:
		return msgBecame.With(went, came)
	case went != nil:
		return msgWent.With(went)
	case came != nil:
		return msgCame.With(came)
	}
	return msgDetails
}

// cards lists what was brought in the order in which a review goes on, and counts the skills and
// the like that are no card text.
func (im imported) cards() (cards []lookup.Card, short int) {
	brought := map[*library.Record]bool{}
	for _, key := range im.keys {
		brought[im.shelf.Record(key)] = true
	}
	kinds := bulk.CardKinds(im.game)
	for _, r := range im.shelf.Search(library.Query{Wanted: func(r *library.Record) bool { return brought[r] }}) {
		held := lookup.CardsOf(lookup.Shelved{Record: r, Game: im.game, Shelf: im.shelf})
		if held == nil && slices.ContainsFunc(kinds, func(section pack.Section) bool { return section.Kind == r.Kind() }) {
			short++
		}
		cards = append(cards, held...)
	}
	return cards, short
}

// report tells what an import brought in, with a menu of it and the button that undoes it.
func (c *Handler) report(request chat.Request, im imported, notes text.Text) chat.Reply {
	entries, brought := im.entries(), &pack.Pack{}
	for _, h := range entries {
		brought.Entries = append(brought.Entries, h.Entry)
	}
	changes, changed := im.changes()
	cards, short := im.cards()
	body := text.Lines(msgImported.With(im.game.Info.Name, pack.Count(brought, im.shelf.Format)), text.When(im.shared, msgImportShared), lookup.Summary(cards),
		text.When(short > 0, msgShort.With(text.Int(short))), changes, notes)
	// The last sections are the ones to play with.
	slices.Reverse(entries)
	rows := []chat.Row{c.Menu(control.Show, entries)}
	buttons := lookup.ReviewButton(cards)
	if changed {
		buttons = append(buttons, im.undoButton())
	}
	return chat.Say(request.Whisper(body, append(rows, chat.Rows(buttons...)...)...))
}

// UndoImport takes back the requester's latest import.
func (c *Handler) UndoImport(request chat.Request, at control.Address) (chat.Reply, error) {
	kept, err := c.Library.Undo(request, at.ID)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Say(request.Whisper(text.Lines(msgUndone, text.When(kept != nil, msgKept.With(lookup.Names(kept)))))), nil
}

// olderNamesake returns the requester's earlier entry of the same name, or nil.
func olderNamesake(h lookup.Shelved) *library.Record {
	for _, r := range h.Shelf.Namesakes(h.Kind(), h.Heading().Name.In(text.JA)) {
		if r != h.Record && h.Shelf.Mine(r) {
			return r
		}
	}
	return nil
}

// Replace gives a newly imported character the place of its namesake, whose id is what carries
// its wounds from battle to battle.
func (c *Handler) Replace(request chat.Request, at control.Address) (chat.Reply, error) {
	game, was := c.Game(at.System), pack.Key{Kind: at.Kind, ID: at.From}
	if game == nil {
		return chat.Reply{}, lookup.ErrGone
	}
	im, err := c.importInto(request, game, false, func(shelf *library.Shelf) ([]pack.Key, error) {
		fresh, old := shelf.Owned(at.Key()), shelf.Owned(was)
		if fresh == nil || old == nil {
			return nil, lookup.ErrGone
		}
		moved := form.Clone(fresh)
		moved.Heading().ID = was.ID
		for i, kept := range pack.Portraits(old) {
			if portraits := pack.Portraits(moved); i < len(portraits) {
				*portraits[i].Portrait = portraits[i].Over(*kept.Portrait)
			}
		}
		if character, ok := moved.(pack.Character); ok {
			lines := character.Extras().Palette
			*lines = pack.Palette(palette.Renew(string(*lines), string(*pack.ExtrasOf(old).Palette)))
		}
		shelf.Remove(at.Key())
		shelf.Put(moved)
		return []pack.Key{was}, nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	changes, _ := im.changes()
	return chat.Say(im.entries()[0].Page(request, text.Lines(lookup.MsgSaved, changes), im.undoButton())), nil
}

var (
	labelUndoImport = text.New("この読み込みを取り消す", "Undo this import")
	labelReplace    = text.New("前のものと置き換える", "Replace the old one")

	msgImported     = text.New("✅ {1}に読み込みました：{2}", "✅ Imported for {1}: {2}")
	msgShort        = text.New("✅ 略記・パックの項目で書かれたもの {1} 件（書いたとおりに動きます）", "✅ In the short notation or pack fields, which work as written: {1}")
	msgImportShared = text.New("サーバーのブックに入れたので、全員が使えます。", "They are in the server’s book, for everyone.")
	msgReplaced     = text.New("⚠️ 前からあった {1} 件を置き換えました。", "⚠️ This replaced {1} that {1|was|were} there:")
	msgSame         = text.New("{1} 件は、前からあったものと同じでした。", "{1} {1|was|were} there already, just the same.")
	msgAlso         = text.New("ほかに {1}", "Also {1}")
	msgBecame       = text.New("{1} → {2}", "{1} → {2}")
	msgWent         = text.New("「{1}」がなくなりました", "no longer “{1}”")
	msgCame         = text.New("「{1}」が加わりました", "now also “{1}”")
	msgDetails      = text.New("表示に出ない部分が変わりました", "something that is not shown here changed")
	msgUndone       = text.New("↩️ 読み込みを取り消し、前の内容に戻しました。", "↩️ The import is undone, and what it replaced is back.")
	msgKept         = text.New("読み込みの後に編集したものや使い始めたものは、そのまま残しました：{1}", "These were edited or put to use since, and stay as they are: {1}")
	msgNamesake     = text.New("同じ名前のものが前からあります（{1}）。`/join` では新しいほうが選ばれます。置き換えると、前の戦闘から持ち越した状態も引き継ぎます。", "You had one of this name already ({1}). `/join` takes the new one. If you replace the old one, what it carried over from earlier battles stays.")
)
