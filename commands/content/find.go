package content

import (
	"cmp"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// shelfEntry is an entry on its shelf.
type shelfEntry struct {
	*library.Record
	game  *form.Game
	shelf *library.Shelf
	// revealed is set once the reader has asked to see what would spoil an encounter.
	revealed bool
}

// entryAt has no Record if there is nothing at the address.
func entryAt(game *form.Game, shelf *library.Shelf, at address) shelfEntry {
	return shelfEntry{Record: shelf.Record(at.key()), game: game, shelf: shelf}
}

func addressOf(r *library.Record) address {
	return address{system: r.System, kind: r.Kind(), id: r.Heading().ID}
}

func (h shelfEntry) address() address { return addressOf(h.Record) }

// own is whether the requester may change the entry.
func (h shelfEntry) own() bool { return h.shelf.CanChange(h.Record) }

func (h shelfEntry) title() text.Text {
	return h.shelf.Title(pack.Renamed(h.Entry, h.shelf.Call(h.Record)))
}

func (h shelfEntry) offer() library.Offer {
	return library.Offer{Record: h.Record, Called: h.shelf.Call(h.Record)}
}

// open returns the shelf that an address leads to.
func (c *handler) open(request chat.Request, at address) (*form.Game, *library.Shelf, error) {
	game := c.game(at.system)
	if game == nil {
		return nil, nil, errGone
	}
	shelf, err := c.library.ShelfFor(request, at.system)
	return game, shelf, err
}

func (c *handler) fetch(request chat.Request, at address) (shelfEntry, error) {
	game, shelf, err := c.open(request, at)
	if err != nil {
		return shelfEntry{}, err
	}
	h := entryAt(game, shelf, at)
	if h.Record == nil || h.Layer == library.Book && !shelf.Listed(h.Record) && !h.own() {
		return h, errGone
	}
	return h, nil
}

// search gathers what look finds on each game's shelf, the requester's own first.
func (c *handler) search(request chat.Request, look func(*library.Shelf) []*library.Record) ([]shelfEntry, error) {
	var found []shelfEntry
	for _, game := range c.games {
		shelf, err := c.library.ShelfFor(request, game.Info.Format.System)
		if err != nil {
			return nil, err
		}
		for _, r := range look(shelf) {
			found = append(found, shelfEntry{Record: r, game: game, shelf: shelf})
		}
	}
	slices.SortStableFunc(found, func(a, b shelfEntry) int { return int(a.Layer - b.Layer) })
	return found, nil
}

// note gives an entry's kind and game, and says whose it is.
func (c *handler) note(offer library.Offer) text.Text {
	info := c.game(offer.System).Info
	i := slices.IndexFunc(info.Format.Sections, func(section pack.Section) bool { return section.Kind == offer.Kind() })
	return text.List(info.Format.Sections[i].Name, info.Name, offer.Note())
}

func (c *handler) label(offer library.Offer) text.Text {
	return text.Aside(offer.Called, c.note(offer))
}

func (c *handler) suggest(request chat.Request, kind pack.Kind, own bool) ([]chat.Suggestion, error) {
	query := library.Query{Kind: kind, Typed: request.Values[request.Focused]}
	if own {
		query.Wanted = func(r *library.Record) bool {
			return r.Owner.ID == request.User.ID || r.Layer == library.Book && request.Manager
		}
	}
	offers, err := c.library.Offers(request, query)
	suggestions := make([]chat.Suggestion, len(offers))
	for i, offer := range offers {
		suggestions[i] = chat.Suggestion{Label: c.label(offer), Value: addressOf(offer.Record).value()}
	}
	return suggestions, err
}

// find resolves a suggestion, an id or a name. Where several fit, it refuses with a menu for verb.
func (c *handler) find(request chat.Request, kind pack.Kind, typed, verb string) (address, error) {
	found, err := c.search(request, func(shelf *library.Shelf) []*library.Record { return goingBy(shelf, kind, typed) })
	if err == nil && found == nil {
		found, err = c.search(request, func(shelf *library.Shelf) []*library.Record { return goingBy(shelf, kind, library.WithoutNote(typed)) })
		labelled := func(h shelfEntry) bool { return text.Plain(c.label(h.offer()), request.Lang) == typed }
		found = slices.DeleteFunc(found, func(h shelfEntry) bool { return !labelled(h) })
	}
	if err != nil {
		return address{}, err
	} else if len(found) == 0 {
		return address{}, c.notFound(request, kind, typed)
	}
	top := found[0].Layer
	if found = slices.DeleteFunc(found, func(h shelfEntry) bool { return h.Layer != top }); len(found) > 1 {
		return address{}, &chat.Refusal{Code: chat.BadInput, Why: msgSeveral.With(pack.Quote(typed)), Rows: []chat.Row{c.menu(verb, found)}}
	}
	return found[0].address(), nil
}

// goingBy lists the entries that someone may have meant.
func goingBy(shelf *library.Shelf, kind pack.Kind, typed string) (found []*library.Record) {
	at := parseValue(typed)
	for _, section := range shelf.Format.Sections {
		if kind != "" && section.Kind != kind {
			continue
		}
		meant := append(shelf.Namesakes(section.Kind, typed), shelf.Called(section.Kind, strings.TrimSpace(typed)), shelf.Called(section.Kind, text.Fold(typed)))
		if at.system == shelf.Format.System && at.kind == section.Kind {
			meant = append(meant, shelf.Record(at.key()))
		}
		for _, r := range meant {
			if r != nil && shelf.Listed(r) && !slices.Contains(found, r) && len(found) < chat.MaxMenuItems {
				found = append(found, r)
			}
		}
	}
	return found
}

func (c *handler) notFound(request chat.Request, kind pack.Kind, typed string) error {
	all, err := c.search(request, func(shelf *library.Shelf) []*library.Record { return shelf.Search(library.Query{Kind: kind}) })
	if err != nil {
		return err
	}
	var names []string
	for _, h := range all {
		names = append(names, h.Heading().Name.In(request.Lang))
	}
	if pack.Nearest(typed, names) != "" {
		return chat.Refuse(chat.Unknown, msgNotFound, pack.Quote(typed), pack.Hint(typed, names))
	}
	return chat.Refuse(chat.Unknown, msgNotFound, pack.Quote(typed), msgPickSuggested)
}

// menu offers entries for a verb, as many as fit. What each holds tells namesakes apart.
func (c *handler) menu(verb string, entries []shelfEntry) chat.Row {
	m := &chat.Menu{ID: verbPick, Token: address{verb: verbPick, argument: verb}.token(), Hint: hintPick}
	for _, h := range entries[:min(len(entries), chat.MaxMenuItems)] {
		offer := h.offer()
		m.Items = append(m.Items, chat.MenuItem{Value: h.address().value(), Label: offer.Called, Note: text.Pair(c.note(offer), h.gist())})
	}
	return chat.Row{Menu: m}
}

// gist is the start of an entry's description, on one line, or nil.
func (h shelfEntry) gist() text.Text {
	if h.veiled() || h.Flaw != nil {
		return nil
	}
	const room = 60
	whole := text.Freeze(cmp.Or(h.wording(), h.Describe(h.shelf.Around(h.Record))))
	short := func(s string) string { return text.Clip(strings.Join(strings.Fields(s), " "), room) }
	return text.Name{JA: short(whole.JA), EN: short(whole.EN)}.OrNil()
}

var (
	hintPick         = text.New("選んで開く", "Pick one")
	msgNotFound      = text.New("「{1}」は見つかりません。{2}", "“{1}” was not found. {2}")
	msgPickSuggested = text.New("入力中に出る候補から選んでください。", "Pick from the suggestions as you type.")
	msgSeveral       = text.New("「{1}」は複数あります。どれか選んでください。番号のないものが、いちばん新しいものです。", "Several are named “{1}”. Pick one: that with no number is the newest.")
)
