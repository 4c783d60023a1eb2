package forecast

import (
	"math"

	"shinpan/combat/dice"
)

// Typical is dice that fall as near to their mean as they can, so that automatic play can judge an
// action by playing it once.
type Typical struct {
	// Sum, if it is not 0, is what the next pool of two dice shows.
	Sum int

	mean  float64
	given int
}

// Roll implements dice.Source.
func (*Typical) Roll(sides int) int { return (sides + 1) / 2 }

// RollPool implements dice.PoolSource. A pool that could succeed has at least one success.
func (t *Typical) RollPool(pool dice.Pool) []int {
	switch {
	case pool.Count <= 0:
		return nil
	case pool.Count == 2 && t.Sum > 0:
		rolled := withSum(pool, t.Sum)
		t.Sum = 0
		return rolled
	case pool.Threshold <= 0:
		return withSum(pool, pool.Count*(pool.Sides+1)/2)
	}
	mean := float64(pool.Count) * successChance(pool)
	successes := max(int(math.Round(mean)), 1)
	t.mean, t.given = t.mean+mean, t.given+successes
	return withSuccesses(pool, successes)
}

// Correction is the factor that makes up for its having rounded the successes.
func (t *Typical) Correction() float64 {
	if t.given == 0 {
		return 1
	}
	return t.mean / float64(t.given)
}
