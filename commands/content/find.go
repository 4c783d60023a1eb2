package content

import (
	"slices"
	"strconv"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// listing is an entry that the requester can be offered.
type listing struct {
	address
	name text.Name
	// note gives its kind and game, and says if it is shared.
	note text.Text
	own  bool
}

func listingOf(game *form.Game, shelf *library.Shelf, entry pack.Entry) listing {
	section, _ := shelf.Section(entry.Kind())
	l := listing{address: address{system: shelf.Format.System, kind: entry.Kind(), id: entry.Heading().ID}, name: entry.Heading().Name}
	l.own, l.note = shelf.Owns(l.key()), text.List(section.Name, game.Info.Name)
	if !l.own {
		l.note = text.List(l.note, wordShared)
	}
	return l
}

// listings lists the entries of a kind, or of every kind, the requester's own first.
func (c *handler) listings(request chat.Request, kind pack.Kind) ([]listing, error) {
	var own, shared []listing
	for _, game := range c.games {
		shelf, err := c.library.Shelf(request.Place.Guild, request.User.ID, game.Info.Format.System)
		if err != nil {
			return nil, err
		}
		for _, entry := range shelf.Listed() {
			if kind != "" && entry.Kind() != kind {
				continue
			}
			if l := listingOf(game, shelf, entry); l.own {
				own = append(own, l)
			} else {
				shared = append(shared, l)
			}
		}
	}
	return append(own, shared...), nil
}

func (l listing) label() text.Text { return text.Aside(l.name, l.note) }

func (c *handler) suggest(request chat.Request, kind pack.Kind, own bool) ([]chat.Suggestion, error) {
	all, err := c.listings(request, kind)
	var suggestions []chat.Suggestion
	for _, l := range all {
		if l.own || !own {
			suggestions = append(suggestions, chat.Suggestion{Label: l.label(), Value: l.value()})
		}
	}
	return suggestions, err
}

// find resolves a suggestion, an id or a name. Where several fit, it refuses with a menu for verb.
func (c *handler) find(request chat.Request, kind pack.Kind, typed, verb string) (address, error) {
	all, err := c.listings(request, kind)
	if err != nil {
		return address{}, err
	}
	var names []string
	var found []listing
	for _, l := range all {
		names = append(names, l.name.In(request.Lang))
		fits := l.value() == typed || text.Fold(string(l.id)) == text.Fold(typed) || l.name.Is(typed) || text.Plain(l.label(), request.Lang) == typed
		if fits && (found == nil || found[0].own == l.own) {
			found = append(found, l)
		}
	}
	switch {
	case found == nil && pack.Nearest(typed, names) != "":
		return address{}, chat.Refuse(chat.Unknown, msgNotFound, pack.Quote(typed), pack.Hint(typed, names))
	case found == nil:
		return address{}, chat.Refuse(chat.Unknown, msgNotFound, pack.Quote(typed), msgPickSuggested)
	case len(found) > 1:
		return address{}, &chat.Refusal{Code: chat.BadInput, Why: msgSeveral.With(pack.Quote(typed)), Rows: []chat.Row{menu(verb, hintPick, found)}}
	}
	return found[0].address, nil
}

// menu offers entries for a verb, as many as fit.
func menu(verb string, hint text.Text, listings []listing) chat.Row {
	m := &chat.Menu{ID: verbPick, Token: address{verb: verbPick, argument: verb}.token(), Hint: hint}
	for _, l := range listings[:min(len(listings), chat.MaxMenuItems)] {
		m.Items = append(m.Items, chat.MenuItem{Value: l.value(), Label: l.name, Note: l.note})
	}
	return chat.Row{Menu: m}
}

// list shows one page of entries. The argument is the page's number, from 0.
func (c *handler) list(request chat.Request, at address) (chat.Reply, error) {
	all, err := c.listings(request, at.kind)
	if err != nil {
		return chat.Reply{}, err
	}
	pages := slices.Collect(slices.Chunk(all, chat.MaxMenuItems))
	if pages == nil {
		return chat.Say(request.Whisper(msgNoneOwn)), nil
	}
	page, _ := strconv.Atoi(at.argument) // the first page has no number
	page = min(max(page, 0), len(pages)-1)
	lines := []text.Text{text.Bold(msgListPage.With(text.Int(page+1), text.Int(len(pages))))}
	if !all[0].own {
		lines = append(lines, msgNoneOwn)
	}
	for _, l := range pages[page] {
		lines = append(lines, text.Bullet(l.label()))
	}
	var turns []chat.Button
	if page > 0 {
		turns = append(turns, at.to(verbList, strconv.Itoa(page-1)).button(labelPrevious, chat.Secondary))
	}
	if page < len(pages)-1 {
		turns = append(turns, at.to(verbList, strconv.Itoa(page+1)).button(labelNext, chat.Secondary))
	}
	return chat.Say(request.Whisper(text.Lines(lines...), append([]chat.Row{menu(verbShow, hintPick, pages[page])}, chat.Rows(turns...)...)...)), nil
}

// open returns the shelf that an address leads to.
func (c *handler) open(request chat.Request, at address) (*form.Game, *library.Shelf, error) {
	game := c.game(at.system)
	if game == nil {
		return nil, nil, errGone
	}
	shelf, err := c.library.Shelf(request.Place.Guild, request.User.ID, at.system)
	return game, shelf, err
}

// shelfEntry is an entry on its shelf.
type shelfEntry struct {
	game  *form.Game
	shelf *library.Shelf
	entry pack.Entry
}

func (h shelfEntry) address() address {
	return address{system: h.shelf.Format.System, kind: h.entry.Kind(), id: h.entry.Heading().ID}
}

func (h shelfEntry) own() bool { return h.shelf.Owns(pack.KeyOf(h.entry)) }

func (c *handler) fetch(request chat.Request, at address) (shelfEntry, error) {
	game, shelf, err := c.open(request, at)
	if err != nil {
		return shelfEntry{}, err
	}
	entry, _ := shelf.Catalog().Find(at.kind, at.id)
	if entry == nil {
		return shelfEntry{}, errGone
	}
	return shelfEntry{game, shelf, entry}, nil
}

var (
	wordShared       = text.New("共有", "shared")
	hintPick         = text.New("選んで開く", "Pick one")
	labelPrevious    = text.New("前へ", "Previous")
	labelNext        = text.New("次へ", "Next")
	msgListPage      = text.New("一覧（{1}/{2}）", "List ({1} of {2})")
	msgNoneOwn       = text.New("自分のものはまだありません。`/character new` や `/encounter new` で作るか、共有のものを開いて複製できます。", "You have none of your own yet. Make one with `/character new` or `/encounter new`, or open a shared one and copy it.")
	msgNotFound      = text.New("「{1}」は見つかりません。{2}", "“{1}” was not found. {2}")
	msgPickSuggested = text.New("入力中に出る候補から選んでください。", "Pick from the suggestions as you type.")
	msgSeveral       = text.New("「{1}」は複数あります。どれか選んでください。", "Several are named “{1}”. Pick one.")
)
