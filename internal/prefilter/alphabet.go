package prefilter

import (
	"regexp/syntax"
	"slices"
	"unicode"
)

// alphabet sorts characters into kinds, so that an expression treats all of one kind alike.
type alphabet struct {
	// starts holds, in order, the first character of each run of one kind, and kinds that kind.
	starts []rune
	kinds  []uint16
	// pages spells the same out for the first 65,536 characters.
	pages [256]*page
	size  int
}

type page [256]uint16

func newAlphabet(prog *syntax.Prog) *alphabet {
	takers := slices.DeleteFunc(slices.Clone(prog.Inst), func(in syntax.Inst) bool { return in.Rune == nil })
	// The end of a line is a kind of its own, for ^ and $.
	takers = append(takers, syntax.Inst{Rune: []rune{'\n'}})
	a := &alphabet{starts: startsOf(takers)}
	kindOf, takes := map[string]uint16{}, make([]byte, len(takers))
	for _, r := range a.starts {
		for i := range takers {
			takes[i] = byte(min(takers[i].MatchRunePos(r)+1, 1))
		}
		if _, known := kindOf[string(takes)]; !known {
			kindOf[string(takes)] = uint16(len(kindOf))
		}
		a.kinds = append(a.kinds, kindOf[string(takes)])
	}
	a.size = len(kindOf)
	a.spellOut()
	return a
}

// startsOf lists the characters that some instruction may treat otherwise than the one before.
func startsOf(takers []syntax.Inst) []rune {
	starts := []rune{0}
	for _, in := range takers {
		for bounds := range slices.Chunk(in.Rune, 2) {
			starts = append(starts, bounds[0], bounds[len(bounds)-1]+1)
		}
		if len(in.Rune) == 1 && syntax.Flags(in.Arg)&syntax.FoldCase != 0 {
			for r := unicode.SimpleFold(in.Rune[0]); r != in.Rune[0]; r = unicode.SimpleFold(r) {
				starts = append(starts, r, r+1)
			}
		}
	}
	slices.Sort(starts)
	return slices.Compact(starts)
}

// spellOut fills the pages. Most are like the one before, and share its memory.
func (a *alphabet) spellOut() {
	for i := range a.pages {
		first := rune(i << 8)
		if i > 0 && a.runOf(first-256) == a.runOf(first+255) {
			a.pages[i] = a.pages[i-1]
			continue
		}
		a.pages[i] = new(page)
		for low := range a.pages[i] {
			a.pages[i][low] = a.kinds[a.runOf(first+rune(low))]
		}
	}
}

func (a *alphabet) kindOf(r rune) int {
	if r < 1<<16 {
		return int(a.pages[r>>8][byte(r)])
	}
	return a.searchKind(r)
}

func (a *alphabet) searchKind(r rune) int { return int(a.kinds[a.runOf(r)]) }

func (a *alphabet) runOf(r rune) int {
	after, _ := slices.BinarySearch(a.starts, r+1)
	return after - 1
}
