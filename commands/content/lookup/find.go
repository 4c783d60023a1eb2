// Package lookup finds the entry or the card that a command or a control names, and shows it with
// the buttons that lead on from it.
package lookup

import (
	"cmp"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
	"shinpan/store/table"
)

// Finder finds entries for a requester.
type Finder struct {
	Library *library.Library
	Games   []*form.Game
	Tables  *table.Repository
}

// Shelved is an entry on its shelf.
type Shelved struct {
	*library.Record
	Game  *form.Game
	Shelf *library.Shelf
	// Revealed is set once the reader has asked to see what would spoil an encounter.
	Revealed bool
}

// EntryAt has no Record if there is nothing at the address.
func EntryAt(game *form.Game, shelf *library.Shelf, at control.Address) Shelved {
	return Shelved{Record: shelf.Record(at.Key()), Game: game, Shelf: shelf}
}

func addressOf(r *library.Record) control.Address {
	return control.Address{System: r.System, Kind: r.Kind(), ID: r.Heading().ID}
}

// Address leads to the entry.
func (h Shelved) Address() control.Address { return addressOf(h.Record) }

// Changeable is whether the requester may change the entry.
func (h Shelved) Changeable() bool { return h.Shelf.CanChange(h.Record) }

// Title gives the entry's kind and name, numbered if it has namesakes.
func (h Shelved) Title() text.Text {
	return h.Shelf.Title(pack.Renamed(h.Entry, h.Shelf.Call(h.Record)))
}

// Offer is the entry as a menu lists it.
func (h Shelved) Offer() library.NamedRecord {
	return library.NamedRecord{Record: h.Record, Called: h.Shelf.Call(h.Record)}
}

// Open returns the shelf that an address leads to.
func (c *Finder) Open(request chat.Request, at control.Address) (*form.Game, *library.Shelf, error) {
	game := c.Game(at.System)
	if game == nil {
		return nil, nil, ErrGone
	}
	shelf, err := c.Library.ShelfFor(request, at.System)
	return game, shelf, err
}

// Fetch returns the entry at an address, or ErrGone if the requester cannot read one there.
func (c *Finder) Fetch(request chat.Request, at control.Address) (Shelved, error) {
	game, shelf, err := c.Open(request, at)
	if err != nil {
		return Shelved{}, err
	}
	h := EntryAt(game, shelf, at)
	if h.Record == nil || h.Layer == library.Book && !shelf.Listed(h.Record) && !h.Changeable() {
		return h, ErrGone
	}
	return h, nil
}

// Search gathers what look finds on each game's shelf, the requester's own first.
func (c *Finder) Search(request chat.Request, look func(*library.Shelf) []*library.Record) ([]Shelved, error) {
	var found []Shelved
	for _, game := range c.Games {
		shelf, err := c.Library.ShelfFor(request, game.Info.Format.System)
		if err != nil {
			return nil, err
		}
		for _, r := range look(shelf) {
			found = append(found, Shelved{Record: r, Game: game, Shelf: shelf})
		}
	}
	slices.SortStableFunc(found, func(a, b Shelved) int { return int(a.Layer - b.Layer) })
	return found, nil
}

// Note gives an entry's kind and game, and says whose it is.
func (c *Finder) Note(offer library.NamedRecord) text.Text {
	info := c.Game(offer.System).Info
	i := slices.IndexFunc(info.Format.Sections, func(section pack.Section) bool { return section.Kind == offer.Kind() })
	return text.List(info.Format.Sections[i].Name, info.Name, offer.Note())
}

// Label is an entry's name with its Note.
func (c *Finder) Label(offer library.NamedRecord) text.Text {
	return text.Aside(offer.Called, c.Note(offer))
}

// Suggest completes an entry's name. With own, it offers only what the requester may change.
func (c *Finder) Suggest(request chat.Request, kind pack.Kind, own bool) ([]chat.Suggestion, error) {
	query := library.Query{Kind: kind, Typed: request.Values[request.Focused]}
	if own {
		query.Wanted = func(r *library.Record) bool {
			return r.Owner.ID == request.User.ID || r.Layer == library.Book && request.Manager
		}
	}
	offers, err := c.Library.Offers(request, query)
	suggestions := make([]chat.Suggestion, len(offers))
	for i, offer := range offers {
		suggestions[i] = chat.Suggestion{Label: c.Label(offer), Value: addressOf(offer.Record).Value()}
	}
	return suggestions, err
}

// Find resolves a suggestion, an id or a name. Where several fit, it refuses with a menu for verb.
func (c *Finder) Find(request chat.Request, kind pack.Kind, typed, verb string) (control.Address, error) {
	found, err := c.Search(request, func(shelf *library.Shelf) []*library.Record { return goingBy(shelf, kind, typed) })
	if err == nil && found == nil {
		found, err = c.Search(request, func(shelf *library.Shelf) []*library.Record { return goingBy(shelf, kind, library.WithoutNote(typed)) })
		labelled := func(h Shelved) bool { return text.Plain(c.Label(h.Offer()), request.Lang) == typed }
		found = slices.DeleteFunc(found, func(h Shelved) bool { return !labelled(h) })
	}
	if err != nil {
		return control.Address{}, err
	} else if len(found) == 0 {
		return control.Address{}, c.notFound(request, kind, typed)
	}
	top := found[0].Layer
	if found = slices.DeleteFunc(found, func(h Shelved) bool { return h.Layer != top }); len(found) > 1 {
		return control.Address{}, &chat.Refusal{Code: chat.BadInput, Why: msgSeveral.With(pack.Quote(typed)), Rows: []chat.Row{c.Menu(verb, found)}}
	}
	return found[0].Address(), nil
}

// goingBy lists the entries that someone may have meant.
func goingBy(shelf *library.Shelf, kind pack.Kind, typed string) (found []*library.Record) {
	at := control.ParseValue(typed)
	for _, section := range shelf.Format.Sections {
		if kind != "" && section.Kind != kind {
			continue
		}
		meant := append(shelf.Namesakes(section.Kind, typed), shelf.Called(section.Kind, strings.TrimSpace(typed)), shelf.Called(section.Kind, text.Fold(typed)))
		if at.System == shelf.Format.System && at.Kind == section.Kind {
			meant = append(meant, shelf.Record(at.Key()))
		}
		for _, r := range meant {
			if r != nil && shelf.Listed(r) && !slices.Contains(found, r) && len(found) < chat.MaxMenuItems {
				found = append(found, r)
			}
		}
	}
	return found
}

func (c *Finder) notFound(request chat.Request, kind pack.Kind, typed string) error {
	all, err := c.Search(request, func(shelf *library.Shelf) []*library.Record { return shelf.Search(library.Query{Kind: kind}) })
	if err != nil {
		return err
	}
	var names []string
	for _, h := range all {
		names = append(names, h.Heading().Name.In(request.Lang))
	}
	if pack.Nearest(typed, names) != "" {
		return chat.Refuse(chat.Unknown, whyNotFound, pack.Quote(typed), pack.Hint(typed, names))
	}
	return chat.Refuse(chat.Unknown, whyNotFound, pack.Quote(typed), msgPickSuggested)
}

// Menu offers entries for a verb, as many as fit. What each holds tells namesakes apart.
func (c *Finder) Menu(verb string, entries []Shelved) chat.Row {
	m := &chat.Menu{ID: control.Pick, Token: control.Address{Verb: control.Pick, Argument: verb}.Token(), Hint: hintPick}
	for _, h := range entries[:min(len(entries), chat.MaxMenuItems)] {
		offer := h.Offer()
		m.Items = append(m.Items, chat.MenuItem{Value: h.Address().Value(), Label: offer.Called, Note: text.Pair(c.Note(offer), h.firstLine())})
	}
	return chat.Row{Menu: m}
}

// firstLine is the start of an entry's description, on one line, or nil.
func (h Shelved) firstLine() text.Text {
	if h.Concealed() || h.Flaw != nil {
		return nil
	}
	const room = 60
	whole := text.Freeze(cmp.Or(h.Wording(), h.Describe(h.Shelf.Around(h.Record))))
	short := func(s string) string { return text.Clip(strings.Join(strings.Fields(s), " "), room) }
	return text.Name{JA: short(whole.JA), EN: short(whole.EN)}.OrNil()
}

var (
	hintPick         = text.New("選んで開く", "Pick one")
	whyNotFound      = text.New("「{1}」は見つかりません。{2}", "“{1}” was not found. {2}")
	msgPickSuggested = text.New("入力中に出る候補から選んでください。", "Pick from the suggestions as you type.")
	msgSeveral       = text.New("「{1}」は複数あります。どれか選んでください。番号のないものが、いちばん新しいものです。", "Several are named “{1}”. Pick one: that with no number is the newest.")
)

// Game returns nil for a system that is not played here.
func (c *Finder) Game(system pack.System) *form.Game {
	if i := slices.IndexFunc(c.Games, func(game *form.Game) bool { return game.Info.Format.System == system }); i >= 0 {
		return c.Games[i]
	}
	return nil
}

// GamesAsked returns the game in the request's option, or all of them.
func (c *Finder) GamesAsked(system string) []*form.Game {
	if game := c.Game(pack.System(system)); game != nil {
		return []*form.Game{game}
	}
	return c.Games
}

var (
	ErrGone = chat.Refuse(chat.Stale, text.New("それはもうありません。`/library list` で今あるものを確かめてください。", "That is no longer there. See what is with `/library list`."))
)
