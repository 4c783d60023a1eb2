package content

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// target returns the words that a control settles: the first that are unread, or else the whole card.
func (k shelfCard) target() string {
	if unread := k.unread(); unread != nil {
		return unread.Words
	}
	return k.Written.Wording()
}

// split cuts the target after the clauses that were understood, such as its moment or its cost.
func (k shelfCard) split() (understood, rest string) {
	if unread := k.unread(); unread != nil && unread.Marked != "" {
		before := strings.TrimSuffix(unread.Words, unread.Marked)
		if i := strings.LastIndex(before, "、"); i >= 0 && before != unread.Words {
			understood = before[:i+len("、")]
		}
	}
	return understood, strings.TrimPrefix(k.target(), understood)
}

// control is an address that holds only while the card stands as it does.
func (k shelfCard) control(verb string) address {
	at := k.at(verb)
	at.stamp = digest([]any{k.Written.Card, k.Written.Settled, k.Written.ByHand, k.target()})
	return at
}

// settling offers what the card needs first: to take a new reading, or to settle its first unread words.
func (k shelfCard) settling() (text.Text, []chat.Button) {
	if k.standing == reread {
		fresh := k.shelf.Offered(k.Card).Kept
		return text.Lines(text.Literal(""), msgNewReading, k.Reader.Review(fresh, k.Owners...)), []chat.Button{k.control(verbAccept).button(labelAccept, chat.Success)}
	}
	unread := k.unread()
	if unread == nil {
		return nil, nil
	}
	lines := []text.Text{text.Literal(""), msgWhatMeans.With(text.Literal(unread.Words))}
	var buttons []chat.Button
	for i, reading := range unread.Either[:min(len(unread.Either), chat.MaxRowButtons)] {
		at := k.control(verbEither)
		at.argument = fmt.Sprint(k.site, ".", i+1)
		lines, buttons = append(lines, text.Pair(labelEither.With(text.Int(i+1)), text.Literal(reading))), append(buttons, at.button(labelEither.With(text.Int(i+1)), chat.Success))
	}
	return text.Lines(lines...), append(buttons,
		k.control(verbSettle).button(labelSettle, chat.Primary), k.control(verbFlavor).button(labelFlavor, chat.Secondary),
		k.control(verbToGM).button(labelToGM, chat.Secondary), k.control(verbTeach).button(labelTeach, chat.Secondary))
}

// corrections offers the ways to change any reading.
func (k shelfCard) corrections() []chat.Button {
	buttons := []chat.Button{k.control(verbCorrect).button(labelCorrect, chat.Secondary)}
	if k.Written.ByHand {
		buttons = append(buttons, k.control(verbByHand).button(labelByBot, chat.Secondary))
	} else {
		buttons = append(buttons, k.control(verbByHand).button(labelByHand, chat.Secondary))
	}
	if k.unread() == nil && !k.Written.ByHand {
		buttons = append(buttons, k.control(verbSettle).button(labelRebuild, chat.Secondary))
	}
	if len(k.Written.Settled) > 0 {
		buttons = append(buttons, k.control(verbReset).button(labelReset, chat.Secondary))
	}
	return buttons
}

// rewrite stores a change to what is said of a card, and shows how the card is read then.
func (c *handler) rewrite(request chat.Request, at address, edit func(k shelfCard, w *card.Written) error) (chat.Reply, error) {
	game := c.game(at.system)
	if game == nil {
		return chat.Reply{}, errGone
	}
	shelf, err := c.library.Change(request, at.system, func(shelf *library.Shelf) error {
		k, err := entryAt(game, shelf, at).cardAt(at)
		if opened, _, _ := strings.Cut(at.stamp, "."); err != nil || !k.own() || opened != k.control(at.verb).stamp {
			return chat.Refuse(chat.Stale, msgCardChanged)
		}
		return k.rewrite(func(w *card.Written) error { return edit(k, w) })
	})
	if err != nil {
		return chat.Reply{}, err
	}
	k, err := entryAt(game, shelf, at).cardAt(at)
	if err != nil {
		return chat.Reply{}, err
	}
	note, apply := c.toBattle(request, k.shelfEntry)
	return k.page(request, text.Lines(msgSaved, note), apply...), nil
}

// rewrite puts the card's entry back on its shelf, with the card edited and read afresh.
func (k shelfCard) rewrite(edit func(w *card.Written) error) error {
	entry := form.Clone(k.shelf.Owned(k.Key()))
	written := k.shelf.Cards(entry)[k.site].Written
	if err := edit(written); err != nil {
		return err
	}
	written.Kept = nil
	k.shelf.PutReread(entry)
	return nil
}

// settleAs says what the card's target means. It refuses card text that would itself be left unread.
func (k shelfCard) settleAs(w *card.Written, fix card.Fix) error {
	if fix.Words == w.Wording() && fix.Way == 0 {
		w.Settled, w.ByHand = nil, false
	}
	w.Settled = append(slices.DeleteFunc(w.Settled, func(old card.Fix) bool { return old.Words == fix.Words }), fix)
	if fix.Means == "" {
		return nil
	}
	for _, unread := range k.Reader.Read(w, k.Setting).Unread {
		if !unread.Settled && !slices.ContainsFunc(k.Reading().Unread, func(old card.Unread) bool { return old.Words == unread.Words && old.Words != fix.Words }) {
			return chat.Refuse(chat.BadInput, msgStillUnread, text.Literal(fix.Means), pack.Quote(cmp.Or(unread.Marked, unread.Words)))
		}
	}
	return nil
}

func (c *handler) flavor(request chat.Request, at address) (chat.Reply, error) {
	return c.rewrite(request, at, func(k shelfCard, w *card.Written) error {
		return k.settleAs(w, card.Fix{Words: k.target(), Flavor: true})
	})
}

func (c *handler) leaveToGM(request chat.Request, at address) (chat.Reply, error) {
	return c.rewrite(request, at, func(k shelfCard, w *card.Written) error { return k.settleAs(w, card.Fix{Words: k.target()}) })
}

func (c *handler) either(request chat.Request, at address) (chat.Reply, error) {
	return c.rewrite(request, at, func(k shelfCard, w *card.Written) error {
		_, picked, _ := strings.Cut(at.argument, ".")
		n, _ := strconv.Atoi(picked) // 0 is refused below
		if unread := k.unread(); unread != nil && n >= 1 && n <= len(unread.Either) {
			return k.settleAs(w, card.Fix{Words: unread.Words, Way: n})
		}
		return errGone
	})
}

func (c *handler) byHand(request chat.Request, at address) (chat.Reply, error) {
	return c.rewrite(request, at, func(_ shelfCard, w *card.Written) error {
		w.ByHand = !w.ByHand
		return nil
	})
}

func (c *handler) reset(request chat.Request, at address) (chat.Reply, error) {
	return c.rewrite(request, at, func(_ shelfCard, w *card.Written) error {
		w.Settled = nil
		return nil
	})
}

func takeOffer(k shelfCard, w *card.Written) error {
	if offered := k.shelf.Offered(k.Card); offered != nil {
		*w = *offered
	}
	return nil
}

func (c *handler) accept(request chat.Request, at address) (chat.Reply, error) {
	return c.rewrite(request, at, takeOffer)
}

func (c *handler) acceptAll(request chat.Request, at address) (chat.Reply, error) {
	accepted := 0
	for i, game := range c.gamesAsked(string(at.system)) {
		// Each game's change is a request of its own, or the second would pass for a repeat.
		part, count := request, 0
		if part.ID != "" {
			part.ID += chat.RequestID(strings.Repeat("+", i))
		}
		_, err := c.library.Change(part, game.Info.Format.System, func(shelf *library.Shelf) error {
			count = 0
			for _, r := range shelf.Search(library.Query{Wanted: shelf.CanChange}) {
				for _, k := range cardsOf(shelfEntry{Record: r, game: game, shelf: shelf}) {
					if k.standing == reread {
						count++
						_ = k.rewrite(func(w *card.Written) error { return takeOffer(k, w) }) // it refuses nothing
					}
				}
			}
			return nil
		})
		if accepted += count; err != nil {
			return chat.Reply{}, err
		}
	}
	cards, err := c.changeable(request, at.system)
	return listCards(request, address{system: at.system}, cards, msgAccepted.With(text.Int(accepted))), err
}

// settle asks by menus what some words mean, and then takes the answer.
func (c *handler) settle(request chat.Request, at address) (chat.Reply, error) {
	if request.Kind == chat.Submitted {
		return c.rewrite(request, at, func(k shelfCard, w *card.Written) error {
			understood, _ := k.split()
			means, err := k.game.Menus.Compose(understood, request.Values)
			if err != nil {
				return &chat.Refusal{Code: chat.BadInput, Why: pack.Cause(err)}
			}
			return k.settleAs(w, card.Fix{Words: k.target(), Means: means})
		})
	}
	k, err := c.fetchCard(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	understood, rest := k.split()
	help := text.Lines(msgWhatMeans.With(text.Literal(rest)), text.When(understood != "", msgStartStays.With(text.Literal(understood))))
	return chat.Reply{Form: &chat.Form{Token: k.control(verbSettle).token(), Title: k.Setting.Name, Help: help, Fields: k.game.Menus.Fields()}}, nil
}

const (
	readingField = "reading"
	// asCorrection marks a draft of a card's reading, as against one of its entry's pages. It cannot be an id.
	asCorrection pack.ID = "="
)

// correct opens the read-back for editing, and then reads that in the place of the card's words.
func (c *handler) correct(request chat.Request, at address) (chat.Reply, error) {
	if request.Kind == chat.Submitted {
		reply, err := c.rewrite(request, at, func(k shelfCard, w *card.Written) error {
			return k.settleAs(w, card.Fix{Words: w.Wording(), Means: strings.TrimSpace(request.Values[readingField])})
		})
		if err != nil {
			at.from = asCorrection
			return reply, c.keep(request, at, request.Values, err)
		}
		return reply, nil
	}
	return c.offerCorrection(request, at, nil)
}

func (c *handler) offerCorrection(request chat.Request, at address, draft form.Values) (chat.Reply, error) {
	k, err := c.fetchCard(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	value := cmp.Or(draft[readingField], text.Plain(k.Reader.Says(k.Reading()), request.Lang))
	at = k.control(verbCorrect)
	at.stamp += "." + digest(value)
	return chat.Reply{Form: &chat.Form{Token: at.token(), Title: k.Setting.Name, Help: k.Written.Card, Fields: []chat.Field{
		{Name: readingField, Label: labelHowToRead, Help: helpHowToRead, Value: value, Paragraph: true, Required: true, MaxLength: card.MaxLength},
	}}}, nil
}

var (
	labelAccept    = text.New("新しい読み方にする", "Accept the new reading")
	labelEither    = text.New("読み方{1}", "Reading {1}")
	labelSettle    = text.New("メニューで決める", "Settle it by menus")
	labelFlavor    = text.New("フレーバー", "It is flavor")
	labelToGM      = text.New("GMに任せる", "Leave it to the GM")
	labelCorrect   = text.New("読み方を書き直す", "Correct the reading")
	labelRebuild   = text.New("メニューで作り直す", "Redo it by menus")
	labelByHand    = text.New("手動にする", "Switch to assisted")
	labelByBot     = text.New("自動に戻す", "Switch back")
	labelReset     = text.New("決めたことを取り消す", "Forget what was settled")
	labelHowToRead = text.New("ボットが行うこと", "What the bot should do")
	helpHowToRead  = text.New("違うところを書き換えてください。カードの文そのものは変わりません。", "Change what is wrong. The card’s own text stays as it is.")

	msgWhatMeans   = text.New("**「{1}」** をどう扱いますか？", "What should become of **“{1}”**?")
	msgStartStays  = text.New("その前の「{1}」は読めているので、残します。", "“{1}” before it is understood, and stays.")
	msgNewReading  = text.New("**🔄 いまは、こう読めます**", "**🔄 It can now be read like this**")
	msgAccepted    = text.New("✅ {1} 枚を新しい読み方にしました。", "✅ {1} {1|card has its|cards have their} new reading.")
	msgCardChanged = text.New("このカードは、その後で変わっています。`/library review` で開き直してください。", "This card has changed since. Open it again with `/library review`.")
	msgStillUnread = text.New("「{1}」は、このカードでは「{2}」のところが読めません。別の組み合わせにするか、GMに任せてください。", "In this card, “{1}” is not understood at “{2}”. Try something else, or leave it to the GM.")
)
