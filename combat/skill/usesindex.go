package skill

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
)

// usesIndex finds where a piece's card first comes among the first so many Uses. Copies of a battle
// share it, so it is replaced and never changed.
type usesIndex struct {
	first  map[usedCard]int
	covers int
}

type usedCard struct {
	piece combat.PieceID
	card  pack.ID
}

// fewUses is how many are quicker to go through than to index.
const fewUses = 32

// uses returns the count of the ability's uses, or nil if there is none.
func (o Offer) uses(s *State) *Uses {
	if len(s.Uses) > s.usesIndex.covers+fewUses {
		s.usesIndex = usesIndex{make(map[usedCard]int, len(s.Uses)), len(s.Uses)}
		for i := len(s.Uses) - 1; i >= 0; i-- {
			s.usesIndex.first[usedCard{s.Uses[i].Piece, s.Uses[i].Card}] = i
		}
	}
	from, found := s.usesIndex.first[usedCard{o.Ref.Piece, o.Card.ID}]
	if !found {
		from = s.usesIndex.covers
	}
	for i := from; i < len(s.Uses); i++ {
		if u := &s.Uses[i]; u.Ability == o.Ref.Ability && u.Serial == o.Ref.Serial && u.Card == o.Card.ID && u.Piece == o.Ref.Piece && u.Slot == o.Card.Slot {
			return u
		}
	}
	return nil
}

// dropUses is the only way to take any out, since the later ones move.
func (s *State) dropUses(gone func(Uses) bool) {
	if slices.ContainsFunc(s.Uses, gone) {
		s.Uses, s.usesIndex = slices.DeleteFunc(s.Uses, gone), usesIndex{}
	}
}
