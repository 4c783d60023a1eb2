package dice

// Pool is dice that are rolled together, and what the rules will make of them.
type Pool struct {
	Count, Sides int
	// Threshold, if above 0, says that only the number of dice up to it matters. Otherwise their sum does.
	Threshold int
	// Faces says that single dice may matter after all.
	Faces bool
}

// PoolSource is a source that can make use of knowing a whole pool, as working out odds does.
type PoolSource interface {
	Source
	RollPool(pool Pool) []int
}

// Roll rolls a pool.
func (p Pool) Roll(source Source) []int {
	if whole, ok := source.(PoolSource); ok {
		return whole.RollPool(p)
	}
	rolled := make([]int, max(p.Count, 0))
	for i := range rolled {
		rolled[i] = source.Roll(p.Sides)
	}
	return rolled
}
