package library

import (
	"bytes"
	"encoding/json"
	"slices"
	"weak"

	lru "github.com/hashicorp/golang-lru/v2"

	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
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

// countersOf names the counters and tags that an entry's kept readings give. The index lists the
// entry under each, so that another card can name one without a search of the book.
func countersOf(entry pack.Entry) (names []string) {
	carrier, carries := entry.(card.Carrier)
	if !carries {
		return nil
	}
	for _, site := range carrier.Sites(nil) {
		if kept := site.Written.Kept; kept != nil {
			kept.Has(func(e *skill.Effect) bool {
				if e.Stat == skill.Counter && e.Name != "" {
					names = append(names, e.Name)
				}
				return false
			})
		}
	}
	return names
}

// keepReadings reads the cards that are new or were changed. The others keep the reading that their
// owner saw, whatever the reader has learnt since.
func (s *Shelf) keepReadings(entry pack.Entry) {
	for _, c := range s.Cards(entry) {
		if c.Written.Kept == nil {
			*c.Written = s.readAfresh(c)
			s.current.Add(weak.Make(c.Written.Kept), struct{}{})
		}
	}
}

// readAfresh reads a card with those taught words that get more of it understood.
func (s *Shelf) readAfresh(c Card) card.Written {
	with := func(fixes []card.Fix) card.Written {
		w := *c.Written
		w.Settled = append(slices.Clip(w.Settled), fixes...)
		w.Kept = nil
		w.Kept = c.Reader.Of(&w, c.Setting)
		return w
	}
	plain := with(nil)
	var fixes []card.Fix
	for _, word := range s.Words() {
		for _, fix := range word.fixesFor(plain.Kept.Unread) {
			known := func(other card.Fix) bool { return other.Words == fix.Words }
			if len(plain.Settled)+len(fixes) < card.MaxFixes && !slices.ContainsFunc(plain.Settled, known) && !slices.ContainsFunc(fixes, known) {
				fixes = append(fixes, fix)
			}
		}
	}
	if fixes == nil {
		return plain
	}
	// One sentence may need several words, so all go in before any is found to be of no use.
	best := with(fixes)
	for i := len(fixes) - 1; i >= 0; i-- {
		fewer := slices.Delete(slices.Clone(fixes), i, i+1)
		if w := with(fewer); len(w.Kept.Unread) <= len(best.Kept.Unread) {
			best, fixes = w, fewer
		}
	}
	return best
}

// currentReadings holds the kept readings that this version's reader is known to agree with, so that
// a list of thousands of cards does not read them all again.
type currentReadings = lru.Cache[weak.Pointer[card.Reading], struct{}]

// Offered returns the card with a new reading, where a taught word or a better reader gives one, or nil.
func (s *Shelf) Offered(c Card) *card.Written {
	now := c.Reading()
	holdsWord := slices.ContainsFunc(s.Words(), func(word Word) bool { return word.fixesFor(now.Unread) != nil })
	if !holdsWord && (now != c.Written.Kept || s.current.Contains(weak.Make(now))) {
		return nil
	}
	fresh := s.readAfresh(c)
	meaning := func(r *card.Reading) []byte {
		data, _ := json.Marshal(card.Reading{Skill: r.Skill, Gear: r.Gear, Traits: r.Traits}) // plain data
		return data
	}
	if len(now.Unread) != len(fresh.Kept.Unread) || !bytes.Equal(meaning(now), meaning(fresh.Kept)) {
		return &fresh
	}
	s.current.Add(weak.Make(now), struct{}{})
	return nil
}
