package skill

import "slices"

// Revise gives a piece the cards and stats of a fresh copy of itself. A card that it had stays as
// known, as given or taken away, and as corrected, as it was.
func (s *State) Revise(h, fresh *Holder) {
	atFirst := Holder{Cards: slices.Clone(h.Cards)}
	for i := range atFirst.Cards {
		atFirst.Cards[i].Locked = false
	}
	s.LockLater(&atFirst)
	cards := slices.Clone(fresh.Cards)
	for i, held := range cards {
		at := slices.IndexFunc(h.Cards, func(was Held) bool { return s.Card(held.Card).Follows(s.Card(was.Card)) })
		if at < 0 {
			continue
		}
		was := h.Cards[at]
		cards[i].Hidden = was.Hidden && held.Hidden
		cards[i].Locked = was.Locked && (held.Locked || !atFirst.Cards[at].Locked)
		if was.Corrected {
			cards[i].Card, cards[i].Corrected = was.Card, true
		}
	}
	h.Cards, h.Stats = cards, fresh.Stats
	s.Reindex()
}

// Follows is whether a card is a later version of another of one piece's. An edit may have renamed
// it, or made a copy under its name. A domain's effects have no ids, and go by their slots.
func (c *Card) Follows(old *Card) bool {
	return c.Slot == old.Slot && (c.ID == old.ID && (c.ID != "" || c.Slot.OfDomain()) || c.Name == old.Name)
}
