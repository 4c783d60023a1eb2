package lookup

import (
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/commands/content/bulk"
	"shinpan/commands/content/control"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// standing says whether a card needs a look. Earlier ones need it more.
type standing int

const (
	Reread standing = iota
	unsettled
	warned
	leftToPeople
	automatic
)

// Card is one card of an entry on its shelf.
type Card struct {
	Shelved
	library.Card
	// Number is its place among the entry's cards.
	Number   int
	Standing standing
}

// CardsOf lists the cards of the entries that have no flaw.
func CardsOf(entries ...Shelved) (cards []Card) {
	for _, h := range entries {
		if h.Flaw != nil {
			continue
		}
		for site, one := range h.Shelf.Cards(h.Entry) {
			k := Card{Shelved: h, Card: one, Number: site, Standing: automatic}
			switch {
			case h.Changeable() && h.Shelf.Offered(one) != nil:
				k.Standing = Reread
			case k.Unread() != nil:
				k.Standing = unsettled
			case len(one.Warnings()) > 0:
				k.Standing = warned
			case !one.Reading().Automatic():
				k.Standing = leftToPeople
			}
			cards = append(cards, k)
		}
	}
	return cards
}

// Unread returns the first words that nobody has settled, or nil.
func (k Card) Unread() *card.Unread {
	all := k.Reading().Unread
	if i := slices.IndexFunc(all, func(unread card.Unread) bool { return !unread.Settled }); i >= 0 && !k.Written.ByHand {
		return &all[i]
	}
	return nil
}

// At leads to the card. The first of an entry needs no number.
func (k Card) At(verb string) control.Address {
	if k.Number == 0 {
		return k.Address().To(verb, "")
	}
	return k.Address().To(verb, strconv.Itoa(k.Number))
}

// NeedingALook leaves out the cards that are automatic, or assisted by choice.
func NeedingALook(cards []Card) []Card {
	return slices.DeleteFunc(slices.Clone(cards), func(k Card) bool { return k.Standing > warned })
}

// Summary counts cards by their standing, and names the first that are not automatic. It is nil for none.
func Summary(cards []Card) text.Text {
	var lines []text.Text
	for _, s := range []standing{automatic, unsettled, leftToPeople, warned, Reread} {
		var named []pack.Entry
		for _, k := range cards {
			if k.Standing == s {
				named = append(named, pack.Renamed(k.Entry, k.Setting.Name))
			}
		}
		if named != nil {
			lines = append(lines, text.Pair(msgStandingCount.With(Standings[s], text.Int(len(named))), text.When(s != automatic, Names(named))))
		}
	}
	return text.Lines(lines...)
}

// ReviewButton leads to the first card that needs a look, if there is one that the reader may change.
func ReviewButton(cards []Card) []chat.Button {
	cards = slices.DeleteFunc(NeedingALook(cards), func(k Card) bool { return !k.Changeable() })
	if len(cards) == 0 {
		return nil
	}
	at := cards[0].Address().To(control.Review, "")
	at.Stamp = strconv.Itoa(cards[0].Number)
	return []chat.Button{at.Button(labelReview.With(text.Int(len(cards))), chat.Primary)}
}

// WithParts returns the entry, then the members' entries that it leads to and that the reader can open.
func (h Shelved) WithParts() (entries []Shelved) {
	for _, r := range h.Shelf.WithParts(h.Record) {
		if h.Shelf.Record(r.Key()) == r && (h.Shelf.Listed(r) || h.Shelf.CanChange(r)) {
			entries = append(entries, Shelved{Record: r, Game: h.Game, Shelf: h.Shelf})
		}
	}
	return entries
}

// cardButtons lead from an entry to its cards, which include those of its parts.
func (h Shelved) cardButtons(cards []Card) []chat.Button {
	switch {
	case len(cards) == 1 && cards[0].Record == h.Record:
		return []chat.Button{cards[0].At(control.Reading).Button(labelReading, chat.Primary), cards[0].At(control.Try).Button(LabelTry, chat.Success)}
	case len(cards) == 0 && h.Flaw == nil && slices.ContainsFunc(bulk.CardKinds(h.Game), func(s pack.Section) bool { return s.Kind == h.Kind() }):
		return []chat.Button{h.Address().To(control.Try, "").Button(LabelTry, chat.Success)}
	case len(cards) > 0 && ReviewButton(cards) == nil:
		return []chat.Button{h.Address().To(control.Review, "0").Button(LabelCards, chat.Secondary)}
	}
	return ReviewButton(cards)
}

// Wording is the text of an entry that is one card, or nil.
func (h Shelved) Wording() text.Text {
	if cards := h.Shelf.Cards(h.Entry); len(cards) == 1 && len(cards[0].Path) == 0 {
		return cards[0].Written.Card
	}
	return nil
}

// FetchCard is Fetch for one of an entry's cards.
func (c *Finder) FetchCard(request chat.Request, at control.Address) (Card, error) {
	h, err := c.Fetch(request, at)
	if err != nil {
		return Card{}, err
	}
	return h.CardAt(at)
}

// CardAt returns the card whose place starts an address's argument.
func (h Shelved) CardAt(at control.Address) (Card, error) {
	first, _, _ := strings.Cut(at.Argument, ".")
	site, _ := strconv.Atoi(first) // the first card needs no number
	if h.Record == nil || h.Concealed() {
		return Card{}, ErrGone
	}
	if cards := CardsOf(h); site >= 0 && site < len(cards) {
		return cards[site], nil
	}
	return Card{}, ErrGone
}

// Standings names each standing.
var Standings = map[standing]text.Text{
	Reread:       text.New("🔄 新しい読み方あり", "🔄 New reading"),
	unsettled:    text.New("📝 補助（読めない部分あり）", "📝 Assisted, with words not understood"),
	warned:       text.New("⚠️ 注意あり", "⚠️ With a warning"),
	leftToPeople: text.New("🖐️ 補助（手動と決めたもの）", "🖐️ Assisted, by choice"),
	automatic:    text.New("✅ 自動", "✅ Automatic"),
}

var (
	labelReview      = text.New("{1} 枚を順に確認する", "Go through {1} {1|card|cards}")
	labelReading     = text.New("読み方", "Its reading")
	LabelCards       = text.New("カード一覧", "Cards")
	LabelTry         = text.New("試す", "Try it")
	msgStandingCount = text.New("{1} {2} 枚", "{1} ×{2}")
)
