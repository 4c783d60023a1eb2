package library

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Card is one card of an entry.
type Card struct {
	card.Site
	Reader *card.Reader
}

// Reading returns what the card does now.
func (c Card) Reading() *card.Reading { return c.Reader.Of(c.Written, c.Setting) }

// Warnings lists what the card does that its author can hardly have meant.
func (c Card) Warnings() []text.Text {
	return card.Warnings(c.Reader.Game(), &c.Reading().Skill, c.Owners...)
}

// Cards lists an entry's cards, which point into it. The entry need not be on the shelf.
func (s *Shelf) Cards(entry pack.Entry) (cards []Card) {
	carrier, carries := entry.(card.Carrier)
	if !carries {
		return nil
	}
	scope := s.Catalog()
	if r := s.Record(pack.KeyOf(entry)); r != nil && r.Entry == entry {
		scope = s.Scope(r)
	}
	for _, site := range carrier.Sites(narrowed(scope, s.holders(entry))) {
		if knows := site.Setting.Knows; knows != nil {
			site.Setting.Knows = func(kind pack.Kind, name string) bool { return knows(kind, name) || s.named(scope, kind, name) != nil }
		}
		for _, word := range s.Words() {
			if word.Stat {
				site.Setting.Stats = append(slices.Clip(site.Setting.Stats), word.Words)
			}
		}
		cards = append(cards, Card{site, carrier.Reader()})
	}
	return cards
}

// keepReadings reads the cards that are new or were changed. The others keep the reading that their
// owner saw, whatever the reader has learnt since.
func (s *Shelf) keepReadings(entry pack.Entry) {
	for _, c := range s.Cards(entry) {
		if c.Written.Kept == nil {
			*c.Written = s.readAfresh(c)
		}
	}
}

// readAfresh reads a card with each taught word that it has use for.
func (s *Shelf) readAfresh(c Card) card.Written {
	w := *c.Written
	w.Kept = c.Reader.Read(&w, c.Setting)
	for _, word := range s.Words() {
		holds := func(unread card.Unread) bool { return !unread.Settled && strings.Contains(unread.Words, word.Words) }
		settled := func(fix card.Fix) bool { return fix.Words == word.Words }
		if len(w.Settled) < card.MaxFixes && slices.ContainsFunc(w.Kept.Unread, holds) && !slices.ContainsFunc(w.Settled, settled) {
			w.Settled = append(slices.Clip(w.Settled), word.Fix)
			w.Kept = c.Reader.Read(&w, c.Setting)
		}
	}
	return w
}

// Offered returns the card with a new reading, where a taught word or a better reader gives one, or nil.
func (s *Shelf) Offered(c Card) *card.Written {
	fresh := s.readAfresh(c)
	meaning := func(r *card.Reading) []byte {
		data, _ := json.Marshal(card.Reading{Skill: r.Skill, Gear: r.Gear, Traits: r.Traits}) // plain data
		return data
	}
	if now := c.Reading(); len(now.Unread) == len(fresh.Kept.Unread) && bytes.Equal(meaning(now), meaning(fresh.Kept)) {
		return nil
	}
	return &fresh
}
