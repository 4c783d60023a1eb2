package review

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

// targetOf returns the words that a control settles: the first that are unread, or else the whole card.
func targetOf(k lookup.Card) string {
	if unread := k.Unread(); unread != nil {
		return unread.Words
	}
	return k.Written.Wording()
}

// splitTarget cuts the target after the clauses that were understood, such as its moment or its cost.
func splitTarget(k lookup.Card) (understood, rest string) {
	if unread := k.Unread(); unread != nil && unread.Marked != "" {
		before := strings.TrimSuffix(unread.Words, unread.Marked)
		if i := strings.LastIndex(before, "、"); i >= 0 && before != unread.Words {
			understood = before[:i+len("、")]
		}
	}
	return understood, strings.TrimPrefix(targetOf(k), understood)
}

// guarded is an address that holds only while the card stands as it does.
func guarded(k lookup.Card, verb string) control.Address {
	at := k.At(verb)
	at.Stamp = control.Digest([]any{k.Written.Card, k.Written.Settled, k.Written.ByHand, targetOf(k)})
	return at
}

// settlingControls offers what the card needs first: to take a new reading, or to settle its first unread words.
func settlingControls(k lookup.Card) (text.Text, []chat.Button) {
	if k.Standing == lookup.Reread {
		fresh := k.Shelf.Offered(k.Card).Kept
		return text.Lines(text.Literal(""), msgNewReading, k.Reader.Review(fresh, k.Owners...)), []chat.Button{guarded(k, control.Accept).Button(labelAccept, chat.Success)}
	}
	unread := k.Unread()
	if unread == nil {
		return nil, nil
	}
	lines := []text.Text{text.Literal(""), msgWhatMeans.With(text.Literal(unread.Words))}
	var buttons []chat.Button
	for i, reading := range unread.Either[:min(len(unread.Either), chat.MaxRowButtons)] {
		at := guarded(k, control.Either)
		at.Argument = fmt.Sprint(k.Number, ".", i+1)
		lines, buttons = append(lines, text.Pair(labelEither.With(text.Int(i+1)), text.Literal(reading))), append(buttons, at.Button(labelEither.With(text.Int(i+1)), chat.Success))
	}
	return text.Lines(lines...), append(buttons,
		guarded(k, control.Settle).Button(labelSettle, chat.Primary), guarded(k, control.Flavor).Button(labelFlavor, chat.Secondary),
		guarded(k, control.ToGM).Button(labelToGM, chat.Secondary), guarded(k, control.Teach).Button(labelTeach, chat.Secondary))
}

// corrections offers the ways to change any reading.
func corrections(k lookup.Card) []chat.Button {
	buttons := []chat.Button{guarded(k, control.Correct).Button(labelCorrect, chat.Secondary)}
	if k.Written.ByHand {
		buttons = append(buttons, guarded(k, control.ByHand).Button(labelByBot, chat.Secondary))
	} else {
		buttons = append(buttons, guarded(k, control.ByHand).Button(labelByHand, chat.Secondary))
	}
	if k.Unread() == nil && !k.Written.ByHand {
		buttons = append(buttons, guarded(k, control.Settle).Button(labelRebuild, chat.Secondary))
	}
	if len(k.Written.Settled) > 0 {
		buttons = append(buttons, guarded(k, control.Reset).Button(labelReset, chat.Secondary))
	}
	return buttons
}

// rewrite stores a change to what is said of a card, and shows how the card is read then.
func (c *Handler) rewrite(request chat.Request, at control.Address, edit func(k lookup.Card, w *card.Written) error) (chat.Reply, error) {
	game := c.Game(at.System)
	if game == nil {
		return chat.Reply{}, lookup.ErrGone
	}
	shelf, err := c.Library.Change(request, at.System, func(shelf *library.Shelf) error {
		k, err := lookup.EntryAt(game, shelf, at).CardAt(at)
		if opened, _, _ := strings.Cut(at.Stamp, "."); err != nil || !k.Changeable() || opened != guarded(k, at.Verb).Stamp {
			return chat.Refuse(chat.Stale, whyCardChanged)
		}
		return reshelve(k, func(w *card.Written) error { return edit(k, w) })
	})
	if err != nil {
		return chat.Reply{}, err
	}
	k, err := lookup.EntryAt(game, shelf, at).CardAt(at)
	if err != nil {
		return chat.Reply{}, err
	}
	note, apply := c.ToBattle(request, k.Shelved)
	return cardPage(k, request, text.Lines(lookup.MsgSaved, note), apply...), nil
}

// reshelve puts the card's entry back on its shelf, with the card edited and read afresh.
func reshelve(k lookup.Card, edit func(w *card.Written) error) error {
	entry := form.Clone(k.Shelf.Owned(k.Key()))
	written := k.Shelf.Cards(entry)[k.Number].Written
	if err := edit(written); err != nil {
		return err
	}
	written.Kept = nil
	k.Shelf.PutReread(entry)
	return nil
}

// settleAs says what the card's target means. It refuses card text that would itself be left unread.
func settleAs(k lookup.Card, w *card.Written, fix card.Fix) error {
	if fix.Words == w.Wording() && fix.Way == 0 {
		w.Settled, w.ByHand = nil, false
	}
	w.Settled = append(slices.DeleteFunc(w.Settled, func(old card.Fix) bool { return old.Words == fix.Words }), fix)
	if fix.Means == "" {
		return nil
	}
	for _, unread := range k.Reader.Read(w, k.Setting).Unread {
		if !unread.Settled && !slices.ContainsFunc(k.Reading().Unread, func(old card.Unread) bool { return old.Words == unread.Words && old.Words != fix.Words }) {
			return chat.Refuse(chat.BadInput, whyStillUnread, text.Literal(fix.Means), pack.Quote(cmp.Or(unread.Marked, unread.Words)))
		}
	}
	return nil
}

// Flavor says that the first unread words do nothing.
func (c *Handler) Flavor(request chat.Request, at control.Address) (chat.Reply, error) {
	return c.rewrite(request, at, func(k lookup.Card, w *card.Written) error {
		return settleAs(k, w, card.Fix{Words: targetOf(k), Flavor: true})
	})
}

// LeaveToGM leaves the first unread words to people.
func (c *Handler) LeaveToGM(request chat.Request, at control.Address) (chat.Reply, error) {
	return c.rewrite(request, at, func(k lookup.Card, w *card.Written) error { return settleAs(k, w, card.Fix{Words: targetOf(k)}) })
}

// Either takes one of two readings. Its number follows the card's in the argument.
func (c *Handler) Either(request chat.Request, at control.Address) (chat.Reply, error) {
	return c.rewrite(request, at, func(k lookup.Card, w *card.Written) error {
		_, picked, _ := strings.Cut(at.Argument, ".")
		n, _ := strconv.Atoi(picked) // 0 is refused below
		if unread := k.Unread(); unread != nil && n >= 1 && n <= len(unread.Either) {
			return settleAs(k, w, card.Fix{Words: unread.Words, Way: n})
		}
		return lookup.ErrGone
	})
}

// ByHand switches a card to assisted, or back.
func (c *Handler) ByHand(request chat.Request, at control.Address) (chat.Reply, error) {
	return c.rewrite(request, at, func(_ lookup.Card, w *card.Written) error {
		w.ByHand = !w.ByHand
		return nil
	})
}

// Reset forgets all that was settled of a card.
func (c *Handler) Reset(request chat.Request, at control.Address) (chat.Reply, error) {
	return c.rewrite(request, at, func(_ lookup.Card, w *card.Written) error {
		w.Settled = nil
		return nil
	})
}

func takeOffer(k lookup.Card, w *card.Written) error {
	if offered := k.Shelf.Offered(k.Card); offered != nil {
		*w = *offered
	}
	return nil
}

// Accept gives a card the new reading that it is offered.
func (c *Handler) Accept(request chat.Request, at control.Address) (chat.Reply, error) {
	return c.rewrite(request, at, takeOffer)
}

// AcceptAll is Accept for every card that the requester may change.
func (c *Handler) AcceptAll(request chat.Request, at control.Address) (chat.Reply, error) {
	accepted := 0
	for i, game := range c.GamesAsked(string(at.System)) {
		// Each game's change is a request of its own, or the second would pass for a repeat.
		part, count := request, 0
		if part.ID != "" {
			part.ID += chat.RequestID(strings.Repeat("+", i))
		}
		_, err := c.Library.Change(part, game.Info.Format.System, func(shelf *library.Shelf) error {
			count = 0
			for _, r := range shelf.Search(library.Query{Wanted: shelf.CanChange}) {
				for _, k := range lookup.CardsOf(lookup.Shelved{Record: r, Game: game, Shelf: shelf}) {
					if k.Standing == lookup.Reread {
						count++
						_ = reshelve(k, func(w *card.Written) error { return takeOffer(k, w) }) // it refuses nothing
					}
				}
			}
			return nil
		})
		if accepted += count; err != nil {
			return chat.Reply{}, err
		}
	}
	return c.listAll(request, control.Address{System: at.System}, msgAccepted.With(text.Int(accepted)))
}

// Settle asks by menus what some words mean, and then takes the answer.
func (c *Handler) Settle(request chat.Request, at control.Address) (chat.Reply, error) {
	if request.Kind == chat.Submitted {
		return c.rewrite(request, at, func(k lookup.Card, w *card.Written) error {
			understood, _ := splitTarget(k)
			means, err := k.Game.Menus.Compose(understood, request.Values)
			if err != nil {
				return &chat.Refusal{Code: chat.BadInput, Why: pack.Cause(err)}
			}
			return settleAs(k, w, card.Fix{Words: targetOf(k), Means: means})
		})
	}
	k, err := c.FetchCard(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	understood, rest := splitTarget(k)
	help := text.Lines(msgWhatMeans.With(text.Literal(rest)), text.When(understood != "", msgStartStays.With(text.Literal(understood))))
	return chat.Reply{Form: &chat.Form{Token: guarded(k, control.Settle).Token(), Title: k.Setting.Name, Help: help, Fields: k.Game.Menus.Fields()}}, nil
}

const (
	readingField = "reading"
)

// Correct opens the read-back for editing, and then reads that in the place of the card's words.
func (c *Handler) Correct(request chat.Request, at control.Address) (chat.Reply, error) {
	if request.Kind == chat.Submitted {
		reply, err := c.rewrite(request, at, func(k lookup.Card, w *card.Written) error {
			return settleAs(k, w, card.Fix{Words: w.Wording(), Means: strings.TrimSpace(request.Values[readingField])})
		})
		if err != nil {
			at.From = control.AsCorrection
			return reply, c.KeepDraft(request, at, request.Values, err)
		}
		return reply, nil
	}
	return c.OfferCorrection(request, at, nil)
}

// OfferCorrection opens the form of a card's reading, holding a draft if there is one.
func (c *Handler) OfferCorrection(request chat.Request, at control.Address, draft form.Values) (chat.Reply, error) {
	k, err := c.FetchCard(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	value := cmp.Or(draft[readingField], text.Plain(k.Reader.Says(k.Reading()), request.Lang))
	at = guarded(k, control.Correct)
	at.Stamp += "." + control.Digest(value)
	return chat.Reply{Form: &chat.Form{Token: at.Token(), Title: k.Setting.Name, Help: k.Written.Card, Fields: []chat.Field{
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
	whyCardChanged = text.New("このカードは、その後で変わっています。`/library review` で開き直してください。", "This card has changed since. Open it again with `/library review`.")
	whyStillUnread = text.New("「{1}」は、このカードでは「{2}」のところが読めません。別の組み合わせにするか、GMに任せてください。", "In this card, “{1}” is not understood at “{2}”. Try something else, or leave it to the GM.")
)
