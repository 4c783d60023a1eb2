package phrase

import (
	"iter"
	"math/bits"
)

// maxSymbols is how many symbols a grammar can have. It may be raised by 64 at a time.
const maxSymbols = 320

// symbolSet has a bit for each symbol of a grammar, by its index.
type symbolSet [maxSymbols / 64]uint64

// tokenSet has a bit for each token of a grammar, by its place among those.
type tokenSet uint64

const maxTokens = 64

func (s *symbolSet) add(symbol int32) { s[symbol>>6] |= 1 << (symbol & 63) }

func (s *symbolSet) has(symbol int32) bool { return s[symbol>>6]&(1<<(symbol&63)) != 0 }

// merge adds the symbols of another set, and reports whether any was new.
func (s *symbolSet) merge(other *symbolSet) bool {
	var added uint64
	for i, word := range other {
		added |= word &^ s[i]
		s[i] |= word
	}
	return added != 0
}

// shared visits the symbols that are in both of two sets.
func shared(a, b *symbolSet) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		for i := range a {
			for word := a[i] & b[i]; word != 0; word &= word - 1 {
				if !yield(int32(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}

func (s *symbolSet) all() iter.Seq[int32] { return shared(s, s) }
