package phrase

import (
	"iter"
	"math/bits"
)

// symbolSet has a bit for each symbol of a grammar, by its index.
type symbolSet []uint64

func (g *Grammar) newSet() symbolSet { return make(symbolSet, (len(g.ordered)+63)/64) }

func (s symbolSet) add(symbol int32) { s[symbol>>6] |= 1 << (symbol & 63) }

func (s symbolSet) has(symbol int32) bool { return s[symbol>>6]&(1<<(symbol&63)) != 0 }

func (s symbolSet) merge(other symbolSet) {
	for i, word := range other {
		s[i] |= word
	}
}

func (s symbolSet) covers(other symbolSet) bool {
	for i, word := range other {
		if word&^s[i] != 0 {
			return false
		}
	}
	return true
}

// members visits the symbols of a word, which is the i-th of a set.
func members(i int, word uint64) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for ; word != 0; word &= word - 1 {
			if !yield(int32(i*64 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}
