package skill

import (
	"math/rand/v2"
	"slices"
	"testing"

	"shinpan/combat"
	"shinpan/combat/pack"

	"github.com/stretchr/testify/require"
)

func TestUsesAreFoundAsTheyComeAndGo(t *testing.T) {
	s, random := &State{}, rand.New(rand.NewPCG(1, 2))
	for range 5000 {
		want := Uses{Piece: combat.PieceID(rune('a' + random.IntN(8))), Card: pack.ID(rune('a' + random.IntN(20))), Ability: random.IntN(2)}
		found := Offer{Ref: Ref{Piece: want.Piece, Ability: want.Ability}, Card: &Card{ID: want.Card}}.uses(s)
		if at := slices.Index(s.Uses, want); at >= 0 {
			require.Same(t, &s.Uses[at], found)
		} else {
			require.Nil(t, found)
			s.Uses = append(s.Uses, want)
		}
		switch random.IntN(100) {
		case 0:
			s.dropUses(func(u Uses) bool { return u.Piece == want.Piece })
		case 1:
			s = new(s.Clone())
		}
	}
}
