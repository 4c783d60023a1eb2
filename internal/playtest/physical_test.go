package playtest_test

import (
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/physical"
	"shinpan/internal/playtest"
)

func TestRealDiceComeToWhatTheSameDiceOfTheBotsWould(t *testing.T) {
	eachSample(t, 2, func(t *testing.T, s sample, seed uint64) {
		rng := rand.New(rand.NewPCG(seed, 7))
		b, asked := s.start(t, rng), 0
		byHand := func(id combat.PieceID) bool {
			piece, found := combat.FindPiece(b, id)
			require.True(t, found, "a roll names no piece")
			return isPC(piece)
		}
		for n := uint64(0); n < 100 && len(b.Awaited()) > 0; n++ {
			action := s.game.Choose(b, oneOf(rng, b.Awaited()), dice.Seeded(seed, n))
			action.Words = ""
			run := &combat.Run{Dice: dice.Seeded(seed, n)}
			twin, roll, refusal := physical.Start(action).Apply(s.game, b, run, byHand)
			for ; roll != nil; asked++ {
				for range roll.Count {
					roll.Faces = append(roll.Faces, run.Dice.Roll(roll.Sides))
				}
				twin, roll, refusal = roll.Apply(s.game, b, run, byHand)
			}
			require.Nil(t, refusal)

			plain := &combat.Run{Dice: dice.Seeded(seed, n)}
			require.Nil(t, combat.Apply(b, plain, action))
			require.Equal(t, playtest.JSON(t, b), playtest.JSON(t, twin), "%+v", action)
			require.Equal(t, told(plain), told(run))
		}
		require.Positive(t, asked)
	})
}
