package phrase

import "math/bits"

// hashes is how many values hashOf has.
const hashes = 1024

func hashOf(r rune) uint32 { return uint32(r) * 2654435761 >> 22 }

// runeSet is a set of characters by their hashes, so it may claim more than was put in.
type runeSet [hashes / 64]uint64

func everyRune() (s runeSet) {
	for i := range s {
		s[i] = 1<<64 - 1
	}
	return s
}

func setOf(runes ...rune) (s runeSet) {
	for _, r := range runes {
		s.add(r)
	}
	return s
}

func (s *runeSet) add(r rune) { s[hashOf(r)/64] |= 1 << (hashOf(r) % 64) }

func (s *runeSet) has(r rune) bool { return s[hashOf(r)/64]&(1<<(hashOf(r)%64)) != 0 }

func (s *runeSet) merge(other runeSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *runeSet) meets(other *runeSet) bool {
	for i := range s {
		if s[i]&other[i] != 0 {
			return true
		}
	}
	return false
}

func (s *runeSet) hashes(yield func(int) bool) {
	for i, word := range s {
		for ; word != 0; word &= word - 1 {
			if !yield(i*64 + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
