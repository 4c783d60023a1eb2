// Package review is the commands that show how cards were read, try them, settle what was not understood,
// and teach words.
package review

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// Handler answers the commands and their controls.
type Handler struct{ *lookup.Finder }

// ReviewCommand returns /library review.
func (c *Handler) ReviewCommand() chat.Command {
	return chat.Command{
		Path: "library review", PathJA: "ライブラリ 確認", About: aboutReview, Options: []chat.Option{c.GameOption()},
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
			return c.List(request, control.Address{System: pack.System(request.Values[lookup.GameField])})
		},
	}
}

// changeable lists the entries whose cards the requester may read and change, of one game or of all.
func (c *Handler) changeable(request chat.Request, system pack.System) ([]lookup.Shelved, error) {
	entries, err := c.Search(request, func(shelf *library.Shelf) []*library.Record {
		if system != "" && system != shelf.Format.System {
			return nil
		}
		return shelf.Search(library.Query{Wanted: shelf.CanChange})
	})
	return slices.DeleteFunc(entries, lookup.Shelved.Concealed), err
}

// listAll lists every card that the requester may change.
func (c *Handler) listAll(request chat.Request, at control.Address, news text.Text) (chat.Reply, error) {
	entries, err := c.changeable(request, at.System)
	return listCards(request, at, lookup.CardsOf(entries...), news), err
}

// List lists the cards of an entry, or all of the requester's. The argument is the page, from 0.
// With a stamp, it goes straight to that card of the entry.
func (c *Handler) List(request chat.Request, at control.Address) (chat.Reply, error) {
	if at.Stamp != "" {
		// The message that was pressed stays, with its other buttons.
		request.FromPrivate = false
		return c.ShowCard(request, at.To(control.Reading, at.Stamp))
	}
	if at.ID == "" {
		return c.listAll(request, at, nil)
	}
	h, err := c.Fetch(request, at)
	if err != nil || h.Concealed() {
		return chat.Reply{}, errors.Join(err, lookup.ErrGone)
	}
	return listCards(request, at, lookup.CardsOf(h.WithParts()...), nil), nil
}

func listCards(request chat.Request, at control.Address, cards []lookup.Card, news text.Text) chat.Reply {
	if len(cards) == 0 {
		return chat.Say(request.Whisper(text.Lines(news, msgNoCards)))
	}
	buttons := lookup.ReviewButton(cards)
	if slices.ContainsFunc(cards, func(k lookup.Card) bool { return k.Standing == lookup.Reread }) {
		buttons = append(buttons, control.Address{Verb: control.AcceptAll, System: at.System}.Button(labelAcceptAll, chat.Success))
	}
	body := text.Lines(news, text.Bold(titleReview), lookup.Summary(cards))
	pages := slices.Collect(slices.Chunk(slices.SortedStableFunc(slices.Values(cards), func(a, b lookup.Card) int { return int(a.Standing - b.Standing) }), chat.MaxMenuItems))
	page, _ := strconv.Atoi(at.Argument) // the first page has no number
	page = min(max(page, 0), len(pages)-1)
	menu := &chat.Menu{ID: control.OpenCard, Token: control.Address{Verb: control.OpenCard}.Token(), Hint: hintCards}
	for _, k := range pages[page] {
		menu.Items = append(menu.Items, chat.MenuItem{
			Value: k.Address().Value() + "#" + strconv.Itoa(k.Number), Label: k.Setting.Name,
			Note: text.Pair(lookup.Standings[k.Standing], text.Literal(strings.Join(strings.Fields(k.Written.Wording()), " "))),
		})
	}
	return chat.Say(request.Whisper(body, slices.Concat([]chat.Row{{Menu: menu}}, chat.Rows(buttons...), lookup.PageTurns(at, control.Review, page, len(pages)))...))
}

// ShowCard shows one card and its reading.
func (c *Handler) ShowCard(request chat.Request, at control.Address) (chat.Reply, error) {
	k, err := c.FetchCard(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	return cardPage(k, request, nil), nil
}

// NextCard shows the next card that needs a look, or else the list.
func (c *Handler) NextCard(request chat.Request, at control.Address) (chat.Reply, error) {
	entries, err := c.changeable(request, at.System)
	if err != nil {
		return chat.Reply{}, err
	}
	number, _ := strconv.Atoi(at.Argument) // the first card has no number
	here := slices.IndexFunc(entries, func(h lookup.Shelved) bool { return h.Key() == at.Key() })
	for _, h := range entries[max(here, 0):] {
		for _, k := range lookup.NeedingALook(lookup.CardsOf(h)) {
			if h.Key() != at.Key() || k.Number > number {
				return cardPage(k, request, nil), nil
			}
		}
	}
	return c.listAll(request, control.Address{System: at.System}, msgLastCard)
}

// cardPage shows a card's words and its reading, with the ways to settle or change that.
func cardPage(k lookup.Card, request chat.Request, news text.Text, offers ...chat.Button) chat.Reply {
	lines := []text.Text{news, text.Bold(k.Setting.Name), k.Written.Card, text.Literal(""), k.Reader.Review(k.Reading(), k.Owners...)}
	for _, fix := range k.Written.Settled {
		lines = append(lines, msgSettled.With(pack.Quote(fix.Words), meaningOf(fix)))
	}
	onward := []chat.Button{k.At(control.Try).Button(lookup.LabelTry, chat.Success), k.Address().To(control.Show, "").Button(lookup.LabelBack, chat.Secondary)}
	var rows []chat.Row
	if k.Changeable() {
		said, settling := settlingControls(k)
		lines, rows = append(lines, said), slices.Concat(chat.Rows(settling...), chat.Rows(corrections(k)...))
		onward = append(onward, control.Address{Verb: control.Review, Argument: "0", System: k.System}.Button(lookup.LabelCards, chat.Secondary), k.At(control.Next).Button(labelNextCard, chat.Primary))
	}
	return chat.Say(request.Whisper(text.Lines(lines...), append(rows, chat.Rows(append(onward, offers...)...)...)...))
}

var (
	aboutReview    = text.New("カードの読み取り結果を一覧し、読めなかった部分を順に決めます", "List how your cards were read, and settle what was not understood")
	titleReview    = text.New("カードの読み取り", "How the cards were read")
	hintCards      = text.New("カードを開く", "Open a card")
	labelNextCard  = text.New("次のカード", "Next card")
	labelAcceptAll = text.New("新しい読み方をすべて採用", "Accept every new reading")

	msgNoCards  = text.New("カードはまだありません。`/pack import` で、本の文や表をまとめて読み込めます。", "There are no cards yet. `/pack import` takes a page of them, or a spreadsheet.")
	msgSettled  = text.New("📌 「{1}」：{2}", "📌 “{1}”: {2}")
	msgLastCard = text.New("最後まで確認しました。", "That was the last one.")
)
