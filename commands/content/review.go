package content

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/commands/content/bulk"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// standing says whether a card needs a look. Earlier ones need it more.
type standing int

const (
	reread standing = iota
	unsettled
	warned
	leftToPeople
	automatic
)

// shelfCard is one card of an entry on its shelf.
type shelfCard struct {
	shelfEntry
	library.Card
	// site is its place among the entry's cards.
	site     int
	standing standing
}

func cardsOf(entries ...shelfEntry) (cards []shelfCard) {
	for _, h := range entries {
		if h.Flaw != nil {
			continue
		}
		for site, one := range h.shelf.Cards(h.Entry) {
			k := shelfCard{shelfEntry: h, Card: one, site: site, standing: automatic}
			switch {
			case h.own() && h.shelf.Offered(one) != nil:
				k.standing = reread
			case k.unread() != nil:
				k.standing = unsettled
			case len(one.Warnings()) > 0:
				k.standing = warned
			case !one.Reading().Automatic():
				k.standing = leftToPeople
			}
			cards = append(cards, k)
		}
	}
	return cards
}

// unread returns the first words that nobody has settled, or nil.
func (k shelfCard) unread() *card.Unread {
	all := k.Reading().Unread
	if i := slices.IndexFunc(all, func(unread card.Unread) bool { return !unread.Settled }); i >= 0 && !k.Written.ByHand {
		return &all[i]
	}
	return nil
}

// at leads to the card. The first of an entry needs no number.
func (k shelfCard) at(verb string) address {
	if k.site == 0 {
		return k.address().to(verb, "")
	}
	return k.address().to(verb, strconv.Itoa(k.site))
}

func needingALook(cards []shelfCard) []shelfCard {
	return slices.DeleteFunc(slices.Clone(cards), func(k shelfCard) bool { return k.standing > warned })
}

// summary counts cards by their standing, and names the first that are not automatic. It is nil for none.
func summary(cards []shelfCard) text.Text {
	var lines []text.Text
	for _, s := range []standing{automatic, unsettled, leftToPeople, warned, reread} {
		var named []pack.Entry
		for _, k := range cards {
			if k.standing == s {
				named = append(named, pack.Renamed(k.Entry, k.Setting.Name))
			}
		}
		if named != nil {
			lines = append(lines, text.Pair(msgStandingCount.With(standings[s], text.Int(len(named))), text.When(s != automatic, names(named))))
		}
	}
	return text.Lines(lines...)
}

// reviewButton leads to the first card that needs a look, if there is one that the reader may change.
func reviewButton(cards []shelfCard) []chat.Button {
	cards = slices.DeleteFunc(needingALook(cards), func(k shelfCard) bool { return !k.own() })
	if len(cards) == 0 {
		return nil
	}
	at := cards[0].address().to(verbReview, "")
	at.stamp = strconv.Itoa(cards[0].site)
	return []chat.Button{at.button(labelReview.With(text.Int(len(cards))), chat.Primary)}
}

// withParts returns the entry, then the members' entries that it leads to and that the reader can open.
func (h shelfEntry) withParts() (entries []shelfEntry) {
	for _, r := range h.shelf.WithParts(h.Record) {
		if h.shelf.Record(r.Key()) == r && (h.shelf.Listed(r) || h.shelf.CanChange(r)) {
			entries = append(entries, shelfEntry{Record: r, game: h.game, shelf: h.shelf})
		}
	}
	return entries
}

// cardButtons lead from an entry to its cards.
func (h shelfEntry) cardButtons() []chat.Button {
	if h.veiled() {
		return nil
	}
	cards := cardsOf(h.withParts()...)
	switch {
	case len(cards) == 1 && cards[0].Record == h.Record:
		return []chat.Button{cards[0].at(verbCard).button(labelReading, chat.Primary), cards[0].at(verbTry).button(labelTry, chat.Success)}
	case len(cards) == 0 && h.Flaw == nil && slices.ContainsFunc(bulk.CardKinds(h.game), func(s pack.Section) bool { return s.Kind == h.Kind() }):
		return []chat.Button{h.address().to(verbTry, "").button(labelTry, chat.Success)}
	case len(cards) > 0 && reviewButton(cards) == nil:
		return []chat.Button{h.address().to(verbReview, "0").button(labelCards, chat.Secondary)}
	}
	return reviewButton(cards)
}

// wording is the text of an entry that is one card, or nil.
func (h shelfEntry) wording() text.Text {
	if cards := h.shelf.Cards(h.Entry); len(cards) == 1 && len(cards[0].Path) == 0 {
		return cards[0].Written.Card
	}
	return nil
}

func (c *handler) reviewCommand() chat.Command {
	return chat.Command{
		Path: "library review", PathJA: "ライブラリ 確認", About: aboutReview, Options: []chat.Option{c.gameOption()},
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
			return c.review(request, address{system: pack.System(request.Values[gameField])})
		},
	}
}

// changeable lists the cards that the requester may change, of one game or of all.
func (c *handler) changeable(request chat.Request, system pack.System) ([]shelfCard, error) {
	entries, err := c.search(request, func(shelf *library.Shelf) []*library.Record {
		if system != "" && system != shelf.Format.System {
			return nil
		}
		return shelf.Search(library.Query{Wanted: shelf.CanChange})
	})
	return cardsOf(entries...), err
}

// review lists the cards of an entry, or all of the requester's. The argument is the page, from 0.
// With a stamp, it goes straight to that card of the entry.
func (c *handler) review(request chat.Request, at address) (chat.Reply, error) {
	if at.stamp != "" {
		// The message that was pressed stays, with its other buttons.
		request.FromPrivate = false
		return c.showCard(request, at.to(verbCard, at.stamp))
	}
	if at.id == "" {
		cards, err := c.changeable(request, at.system)
		return listCards(request, at, cards, nil), err
	}
	h, err := c.fetch(request, at)
	if err != nil || h.veiled() {
		return chat.Reply{}, errors.Join(err, errGone)
	}
	return listCards(request, at, cardsOf(h.withParts()...), nil), nil
}

func listCards(request chat.Request, at address, cards []shelfCard, news text.Text) chat.Reply {
	if len(cards) == 0 {
		return chat.Say(request.Whisper(text.Lines(news, msgNoCards)))
	}
	buttons := reviewButton(cards)
	if slices.ContainsFunc(cards, func(k shelfCard) bool { return k.standing == reread }) {
		buttons = append(buttons, address{verb: verbAcceptAll, system: at.system}.button(labelAcceptAll, chat.Success))
	}
	body := text.Lines(news, text.Bold(titleReview), summary(cards))
	pages := slices.Collect(slices.Chunk(slices.SortedStableFunc(slices.Values(cards), func(a, b shelfCard) int { return int(a.standing - b.standing) }), chat.MaxMenuItems))
	page, _ := strconv.Atoi(at.argument) // the first page has no number
	page = min(max(page, 0), len(pages)-1)
	menu := &chat.Menu{ID: verbOpenCard, Token: address{verb: verbOpenCard}.token(), Hint: hintCards}
	for _, k := range pages[page] {
		menu.Items = append(menu.Items, chat.MenuItem{
			Value: k.address().value() + "#" + strconv.Itoa(k.site), Label: k.Setting.Name,
			Note: text.Pair(standings[k.standing], text.Literal(strings.Join(strings.Fields(k.Written.Wording()), " "))),
		})
	}
	return chat.Say(request.Whisper(body, slices.Concat([]chat.Row{{Menu: menu}}, chat.Rows(buttons...), pageTurns(at, verbReview, page, len(pages)))...))
}

func (c *handler) fetchCard(request chat.Request, at address) (shelfCard, error) {
	h, err := c.fetch(request, at)
	if err != nil {
		return shelfCard{}, err
	}
	return h.cardAt(at)
}

// cardAt returns the card whose place starts an address's argument.
func (h shelfEntry) cardAt(at address) (shelfCard, error) {
	first, _, _ := strings.Cut(at.argument, ".")
	site, _ := strconv.Atoi(first) // the first card needs no number
	if h.Record == nil || h.veiled() {
		return shelfCard{}, errGone
	}
	if cards := cardsOf(h); site >= 0 && site < len(cards) {
		return cards[site], nil
	}
	return shelfCard{}, errGone
}

func (c *handler) showCard(request chat.Request, at address) (chat.Reply, error) {
	k, err := c.fetchCard(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	return k.page(request, nil), nil
}

// nextCard shows the next card that needs a look, or else the list.
func (c *handler) nextCard(request chat.Request, at address) (chat.Reply, error) {
	cards, err := c.changeable(request, at.system)
	if err != nil {
		return chat.Reply{}, err
	}
	here := slices.IndexFunc(cards, func(k shelfCard) bool { return k.Key() == at.key() && k.at(at.verb).argument == at.argument })
	if later := needingALook(cards[here+1:]); len(later) > 0 {
		return later[0].page(request, nil), nil
	}
	return listCards(request, address{system: at.system}, cards, msgLastCard), nil
}

// page shows a card's words and its reading, with the ways to settle or change that.
func (k shelfCard) page(request chat.Request, news text.Text, offers ...chat.Button) chat.Reply {
	lines := []text.Text{news, text.Bold(k.Setting.Name), k.Written.Card, text.Literal(""), k.Reader.Review(k.Reading(), k.Owners...)}
	for _, fix := range k.Written.Settled {
		lines = append(lines, msgSettled.With(pack.Quote(fix.Words), meaningOf(fix)))
	}
	onward := []chat.Button{k.at(verbTry).button(labelTry, chat.Success), k.address().to(verbShow, "").button(labelBack, chat.Secondary)}
	var rows []chat.Row
	if k.own() {
		said, settling := k.settling()
		lines, rows = append(lines, said), slices.Concat(chat.Rows(settling...), chat.Rows(k.corrections()...))
		onward = append(onward, address{verb: verbReview, argument: "0", system: k.System}.button(labelCards, chat.Secondary), k.at(verbNext).button(labelNextCard, chat.Primary))
	}
	return chat.Say(request.Whisper(text.Lines(lines...), append(rows, chat.Rows(append(onward, offers...)...)...)...))
}

var (
	standings = map[standing]text.Text{
		reread:       text.New("🔄 新しい読み方あり", "🔄 New reading"),
		unsettled:    text.New("📝 補助（読めない部分あり）", "📝 Assisted, with words not understood"),
		warned:       text.New("⚠️ 注意あり", "⚠️ With a warning"),
		leftToPeople: text.New("🖐️ 補助（手動と決めたもの）", "🖐️ Assisted, by choice"),
		automatic:    text.New("✅ 自動", "✅ Automatic"),
	}

	aboutReview    = text.New("カードの読み取り結果を一覧し、読めなかった部分を順に決めます", "List how your cards were read, and settle what was not understood")
	titleReview    = text.New("カードの読み取り", "How the cards were read")
	hintCards      = text.New("カードを開く", "Open a card")
	labelReview    = text.New("{1} 枚を順に確認する", "Go through {1} {1|card|cards}")
	labelReading   = text.New("読み方", "Its reading")
	labelCards     = text.New("カード一覧", "Cards")
	labelNextCard  = text.New("次のカード", "Next card")
	labelAcceptAll = text.New("新しい読み方をすべて採用", "Accept every new reading")

	msgStandingCount = text.New("{1} {2} 枚", "{1} ×{2}")
	msgNoCards       = text.New("カードはまだありません。`/pack import` で、本の文や表をまとめて読み込めます。", "There are no cards yet. `/pack import` takes a page of them, or a spreadsheet.")
	msgSettled       = text.New("📌 「{1}」：{2}", "📌 “{1}”: {2}")
	msgLastCard      = text.New("最後まで確認しました。", "That was the last one.")
)
