package phrase

import "slices"

// memo remembers what each symbol reads at each place.
type memo struct {
	// cells has one for each place and symbol. Few are used, so each is only cleared then, and
	// used holds, for each place, the symbols of those.
	cells   []cell
	used    []symbolSet
	symbols int
	// Wishes and lists are known by their number. kept is the memory of lists.
	wishes []wish
	lists  [][]result
	kept   []result
}

// cell holds the last wish for one symbol at one place, and the list of what it reads there.
type cell struct{ wish, list int32 }

// The list of a cell is one of these, or one that has been built.
const (
	unwanted = iota
	wanted
	nothing
)

type result struct {
	end, weight int
	value       value
}

func (m *memo) reset(places, symbols int) {
	m.cells, m.used, m.symbols = slices.Grow(m.cells[:0], places*symbols)[:places*symbols], zeroed(m.used, places), symbols
	m.wishes, m.lists, m.kept = zeroed(m.wishes, 1), zeroed(m.lists, nothing+1), m.kept[:0]
}

func (m *memo) cellOf(symbol int32, at int) *cell {
	c := &m.cells[at*m.symbols+int(symbol)]
	if used := &m.used[at]; !used.has(symbol) {
		used.add(symbol)
		*c = cell{}
	}
	return c
}

func (m *memo) remember(c *cell, found ...result) {
	if len(found) > 0 {
		m.kept = append(m.kept, found...)
		c.list, m.lists = int32(len(m.lists)), append(m.lists, m.kept[len(m.kept)-len(found):])
	}
}

func (s *Sentence) mayBeEmpty(sym *symbol) bool {
	return sym.nullable || sym.omissible && s.idle != nil
}

// results returns what a symbol reads at a place, of what is wanted there.
func (s *Sentence) results(sym *symbol, at int) []result {
	if sym.scan != nil {
		return s.scanned(sym, at)
	}
	if !s.used[at].has(sym.index) && !s.mayBeEmpty(sym) {
		return nil
	}
	c := s.cellOf(sym.index, at)
	if c.list == wanted || c.list == unwanted && s.mayBeEmpty(sym) {
		c.list = nothing // which also stops a rule that starts with itself
		s.remember(c, s.search(sym, c, at)...)
	}
	return s.lists[c.list]
}

// scanned returns the one result, if any, of a symbol that code reads.
func (s *Sentence) scanned(sym *symbol, at int) []result {
	c := s.cellOf(sym.index, at)
	if c.list != unwanted {
		return s.lists[c.list]
	}
	c.list = nothing
	start := s.SkipSpaces(at)
	for from := start; ; from++ {
		if sym.nullable || from < len(s.Text) && (sym.first == nil || slices.Contains(sym.first, s.Text[from])) {
			if end, v := sym.scan(s, from); end >= 0 {
				s.remember(c, result{end, min(from-start, 1), v})
				return s.lists[c.list]
			}
		}
		if s.work++; !s.passes(from) || s.Exhausted() {
			return nil
		}
	}
}
