package forecast

import (
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat/dice"
)

// spread goes through every way, and returns the chance of each thing that read makes of the dice.
func spread(roll func(dice.Source) []int, read func([]int) string) map[string]float64 {
	chances, ways := map[string]float64{}, &enumerator{}
	for more := true; more; more = ways.advance() {
		ways.begin()
		rolled := roll(ways)
		chances[read(rolled)] += ways.weight
	}
	return chances
}

func TestAPoolFallsAsItsSingleDiceDo(t *testing.T) {
	fold := func(add func(face int) int) func([]int) string {
		return func(rolled []int) string {
			total := 0
			for _, face := range rolled {
				total += add(face)
			}
			return fmt.Sprint(total)
		}
	}
	for pool, read := range map[dice.Pool]func([]int) string{
		{Count: 4, Sides: 6, Threshold: 4}:              fold(func(face int) int { return 1 - face/5 }),
		{Count: 3, Sides: 6, Threshold: 6}:              fold(func(face int) int { return 1 - face/7 }),
		{Count: 4, Sides: 6}:                            fold(func(face int) int { return face }),
		{Count: 2, Sides: 10}:                           fold(func(face int) int { return face }),
		{Count: 4, Sides: 6, Threshold: 4, Faces: true}: func(rolled []int) string { return fmt.Sprint(slices.Sorted(slices.Values(rolled))) },
	} {
		singly := func(source dice.Source) (rolled []int) {
			for range pool.Count {
				rolled = append(rolled, source.Roll(pool.Sides))
			}
			return rolled
		}
		assert.InDeltaMapValues(t, spread(singly, read), spread(pool.Roll, read), 1e-12, "%+v", pool)
	}
}

func TestTypicalDiceMakeUpForRounding(t *testing.T) {
	typical := &Typical{}
	assert.Equal(t, []int{1, 2, 3, 5}, typical.RollPool(dice.Pool{Count: 4, Sides: 6, Threshold: 4}))
	assert.InDelta(t, 8.0/9, typical.Correction(), 1e-12)
}
