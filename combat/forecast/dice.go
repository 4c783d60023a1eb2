package forecast

import (
	"math"
	"slices"

	"shinpan/combat/dice"
)

// enumerator is dice that fall each way in turn. A pool falls in as few ways as the rules can tell
// apart, so that an attack of n dice is played n+1 times and not 6ⁿ.
type enumerator struct {
	forks []fork
	depth int
	// weight is the chance of the present way. estimate is how many there are, if all are like it.
	weight, estimate float64
}

// fork is one roll, with the fall that it is on.
type fork struct {
	falls []fall
	taken int
}

type fall struct {
	dice   []int
	chance float64
}

// maxFalls is more than any forecast could go through.
const maxFalls = budgetPlays

func (w *enumerator) begin() { w.depth, w.weight, w.estimate = 0, 1, 1 }

// advance moves on to the next way, and reports whether there is one.
func (w *enumerator) advance() bool {
	for len(w.forks) > 0 && !math.IsInf(w.estimate, 1) {
		last := &w.forks[len(w.forks)-1]
		if last.taken++; last.taken < len(last.falls) {
			return true
		}
		w.forks = w.forks[:len(w.forks)-1]
	}
	return len(w.forks) > 0
}

func (w *enumerator) Roll(sides int) int { return w.RollPool(dice.Pool{Count: 1, Sides: sides})[0] }

func (w *enumerator) RollPool(pool dice.Pool) []int {
	if pool.Count <= 0 {
		return nil
	}
	if w.depth == len(w.forks) {
		w.forks = append(w.forks, fork{falls: fallsOf(pool)})
	}
	fork := w.forks[w.depth]
	if w.depth++; fork.falls == nil {
		w.estimate = math.Inf(1)
		return withSum(pool, pool.Count*(pool.Sides+1)/2)
	}
	w.weight *= fork.falls[fork.taken].chance
	w.estimate *= float64(len(fork.falls))
	return slices.Clone(fork.falls[fork.taken].dice)
}

// fallsOf lists the ways in which a pool can fall, or returns nil if they are too many.
func fallsOf(pool dice.Pool) []fall {
	switch {
	case pool.Faces && pool.Count > 1:
		return byFaces(pool)
	case pool.Threshold > 0 && !pool.Faces:
		return bySuccesses(pool)
	}
	return bySum(pool)
}

func bySuccesses(pool dice.Pool) (falls []fall) {
	p := successChance(pool)
	for n := range pool.Count + 1 {
		if chance := binomial(pool.Count, n) * math.Pow(p, float64(n)) * math.Pow(1-p, float64(pool.Count-n)); chance > 0 {
			falls = append(falls, fall{withSuccesses(pool, n), chance})
		}
	}
	return falls
}

func bySum(pool dice.Pool) (falls []fall) {
	if pool.Count*pool.Sides > maxFalls {
		return nil
	}
	for sum, chance := range Sums(pool.Count, pool.Sides) {
		if sum >= pool.Count {
			falls = append(falls, fall{withSum(pool, sum), chance})
		}
	}
	return falls
}

// Sums returns the chance of each sum of some dice, indexed by the sum.
func Sums(count, sides int) []float64 {
	chances := []float64{1}
	for range count {
		next := make([]float64, len(chances)+sides)
		for sum, chance := range chances {
			for face := 1; face <= sides; face++ {
				next[sum+face] += chance / float64(sides)
			}
		}
		chances = next
	}
	return chances
}

// byFaces tells falls apart by how many dice show each face.
func byFaces(pool dice.Pool) []fall {
	if binomial(pool.Count+pool.Sides-1, pool.Count) > maxFalls {
		return nil
	}
	falls := []fall{{chance: math.Pow(float64(pool.Sides), -float64(pool.Count))}}
	for face := 1; face <= pool.Sides; face++ {
		var next []fall
		for _, f := range falls {
			left := pool.Count - len(f.dice)
			for n := range left + 1 {
				if face < pool.Sides || n == left {
					next = append(next, fall{slices.Concat(f.dice, slices.Repeat([]int{face}, n)), f.chance * binomial(left, n)})
				}
			}
		}
		falls = next
	}
	return falls
}

func binomial(n, k int) float64 {
	ways := 1.0
	for i := range k {
		ways *= float64(n-i) / float64(i+1)
	}
	return ways
}

func successChance(pool dice.Pool) float64 {
	return float64(min(pool.Threshold, pool.Sides)) / float64(pool.Sides)
}

// withSuccesses shows no pair where the faces allow, since a card may reward one.
func withSuccesses(pool dice.Pool, successes int) []int {
	rolled, threshold := make([]int, pool.Count), min(pool.Threshold, pool.Sides)
	for i := range rolled {
		if rolled[i] = 1 + i%threshold; i >= successes {
			rolled[i] = pool.Sides - i%(pool.Sides-threshold)
		}
	}
	return rolled
}

func withSum(pool dice.Pool, sum int) []int {
	rolled := make([]int, pool.Count)
	for i := range rolled {
		rolled[i] = (sum + i) / pool.Count
	}
	return rolled
}

// counter counts the dice that a play rolls.
type counter struct {
	dice.Source
	dice int
}

func (c *counter) RollPool(pool dice.Pool) []int {
	c.dice += pool.Count
	return pool.Roll(c.Source)
}
