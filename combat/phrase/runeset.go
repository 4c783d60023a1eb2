package phrase

// runeSet is a set of characters by a hash, so it may claim more than was put in.
type runeSet [8]uint64

var everyRune = runeSet{1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1, 1<<64 - 1}

func bitOf(r rune) (word uint32, bit uint64) {
	hash := uint32(r) * 2654435761 >> 23
	return hash >> 6, 1 << (hash & 63)
}

func setOf(runes ...rune) (s runeSet) {
	for _, r := range runes {
		s.add(r)
	}
	return s
}

func (s *runeSet) add(r rune) {
	word, bit := bitOf(r)
	s[word] |= bit
}

func (s *runeSet) has(r rune) bool {
	word, bit := bitOf(r)
	return s[word]&bit != 0
}

func (s *runeSet) merge(other runeSet) {
	for i := range s {
		s[i] |= other[i]
	}
}

func (s *runeSet) meets(other *runeSet) bool {
	return s[0]&other[0]|s[1]&other[1]|s[2]&other[2]|s[3]&other[3]|s[4]&other[4]|s[5]&other[5]|s[6]&other[6]|s[7]&other[7] != 0
}
