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
		now := s.Card(held.Card)
		at := slices.IndexFunc(h.Cards, func(was Held) bool {
			return now.ID != "" && s.Card(was.Card).ID == now.ID && s.Card(was.Card).Slot == now.Slot
		})
		if at < 0 {
			// An edit may have made a copy of the card, under its name. A domain's effects go by their slots.
			at = slices.IndexFunc(h.Cards, func(was Held) bool {
				return s.Card(was.Card).Slot == now.Slot && (s.Card(was.Card).Name == now.Name || now.Slot.OfDomain())
			})
		}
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
