package phrase

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// This file builds the automaton, with a state for each set of dots that can come together.

type merger struct {
	*Grammar
	automaton
	// dots begins with one that stands for none, and then has the end of each of rules.
	dots     []dot
	rules    []matched
	closures int32
	// starting holds, for each symbol, its edges from the start.
	starting [maxSymbols][]edge
	// unbuilt holds the states that have no edges yet.
	unbuilt []unbuilt
	// These find what has been made: by dots, by the ends among those, or by symbols.
	stateOf            map[string]int32
	matchesOf          map[string]uint16
	endingOf, takingOf map[symbolSet]uint16
	// These are only memory.
	set []int32
	key []byte
}

type unbuilt struct {
	state int32
	dots  []int32
}

func (g *Grammar) merge() automaton {
	m := merger{Grammar: g, matchesOf: map[string]uint16{"": 0}, endingOf: map[symbolSet]uint16{{}: 0}, takingOf: map[symbolSet]uint16{{}: 0}}
	for _, sym := range g.ordered {
		for i := range sym.rules {
			m.rules = append(m.rules, matched{sym.index, int32(i)})
		}
	}
	// Room for rules of the usual size, since growing would leave several times as much garbage.
	room := 18 * len(m.rules)
	m.dots, m.stateOf = make([]dot, 1+len(m.rules), 1+3*room), make(map[string]int32, room)
	m.automaton = automaton{make([]state, 1, 1+room), make([]edge, 0, 8*room), make([][]matched, 1), make([]ending, 1), make([]taking, 1)}
	// The last state comes first, so that those along a word lie side by side in memory.
	for m.build(0, m.start()); len(m.unbuilt) > 0; {
		last := m.unbuilt[len(m.unbuilt)-1]
		m.unbuilt = m.unbuilt[:len(m.unbuilt)-1]
		m.build(last.state, last.dots)
	}
	m.states, m.edges = slices.Clone(m.states), slices.Clone(m.edges)
	return m.automaton
}

// start returns the dots that the rules start with. It passes checks, which would otherwise all be
// tried at every place. They are still tried before a value is built.
func (m *merger) start() []int32 {
	edges := make([]edge, len(m.rules))
	for i, r := range m.rules {
		edges[i].to = m.ofRule(m.ordered[r.symbol].rules[r.rule], int32(1+i))
	}
	for size := 0; size < len(m.closure(edges)); size = len(m.set) {
		for _, at := range m.set {
			if e := m.dots[at].edge; e.letter >= firstSymbol && m.ordered[e.letter-firstSymbol].isCheck() {
				edges = append(edges, e)
			}
		}
	}
	for _, at := range m.set {
		if e := m.dots[at].edge; e.letter >= firstSymbol {
			m.starting[e.letter-firstSymbol] = append(m.starting[e.letter-firstSymbol], e)
		}
	}
	return slices.Clone(m.set)
}

func (m *merger) isEnd(at int32) bool { return int(at) <= len(m.rules) }

// closure returns, in order, the dots with an edge or an end that some edges lead to.
func (m *merger) closure(edges []edge) []int32 {
	m.closures, m.set = m.closures+1, m.set[:0]
	for _, e := range edges {
		m.reach(e.to)
	}
	slices.Sort(m.set)
	return m.set
}

func (m *merger) reach(at int32) {
	if d := &m.dots[at]; at != 0 && d.seen != m.closures {
		if d.seen = m.closures; d.to != 0 || m.isEnd(at) {
			m.set = append(m.set, at)
		}
		m.reach(d.also[0])
		m.reach(d.also[1])
	}
}

func (m *merger) keyOf(numbers []int32) []byte {
	m.key = m.key[:0]
	for _, n := range numbers {
		m.key = binary.AppendUvarint(m.key, uint64(n))
	}
	return m.key
}

// stateAfter returns the state that some edges of dots lead to together.
func (m *merger) stateAfter(edges []edge) int32 {
	set := m.closure(edges)
	to := m.stateOf[string(m.keyOf(set))]
	if to == 0 {
		to = int32(len(m.states))
		m.stateOf[string(m.key)], m.states, m.unbuilt = to, append(m.states, state{}), append(m.unbuilt, unbuilt{to, slices.Clone(set)})
	}
	return to
}

// build fills in the state of a set of dots.
func (m *merger) build(number int32, set []int32) {
	var ended, taken symbolSet
	ends, rest, edges := 0, make([]edge, 0, 64), make([]edge, 0, 64)
	for ; ends < len(set) && m.isEnd(set[ends]); ends++ {
		ended.add(m.rules[set[ends]-1].symbol)
	}
	for _, at := range set[ends:] {
		rest = append(rest, m.dots[at].edge)
	}
	slices.SortFunc(rest, func(a, b edge) int { return cmp.Compare(a.letter, b.letter) })
	for len(rest) > 0 {
		letter, same := rest[0].letter, 1
		for same < len(rest) && rest[same].letter == letter {
			same++
		}
		if edges, rest = append(edges, edge{letter, m.stateAfter(rest[:same])}), rest[same:]; letter >= firstSymbol {
			taken.add(letter - firstSymbol)
		}
	}
	s := state{matches: m.matchesBy(set[:ends]), ending: m.endingBy(ended), taking: m.takingBy(taken)}
	m.setEdges(&s, edges)
	m.states[number] = s
}

func (m *merger) matchesBy(ends []int32) uint16 {
	number, known := m.matchesOf[string(m.keyOf(ends))]
	if known {
		return number
	}
	rules := make([]matched, len(ends))
	for i, at := range ends {
		rules[i] = m.rules[at-1]
	}
	number, m.matches = short(len(m.matches)), append(m.matches, rules)
	m.matchesOf[string(m.key)] = number
	return number
}

func (m *merger) endingBy(ended symbolSet) uint16 {
	if number, known := m.endingOf[ended]; known {
		return number
	}
	var e ending
	var edges []edge
	for reached := ended; e.symbols.merge(&reached); {
		edges = edges[:0]
		for symbol := range e.symbols.all() {
			edges = append(edges, m.starting[symbol]...)
		}
		for _, at := range m.closure(edges) {
			if m.isEnd(at) {
				reached.add(m.rules[at-1].symbol)
			}
		}
	}
	if len(edges) > 0 {
		e.onward = m.stateAfter(edges)
	}
	m.endingOf[ended], m.endings = short(len(m.endings)), append(m.endings, e)
	return m.endingOf[ended]
}

func (m *merger) takingBy(taken symbolSet) uint16 {
	if number, known := m.takingOf[taken]; known {
		return number
	}
	var t taking
	for symbol := range taken.all() {
		if sym := m.ordered[symbol]; sym.scan != nil {
			t.scans = append(t.scans, scanning{symbol, sym.characters()})
		} else {
			t.symbols.add(symbol)
			t.leads, t.seeks = t.leads|sym.leads, true
		}
	}
	m.takingOf[taken], m.takings = short(len(m.takings)), append(m.takings, t)
	return m.takingOf[taken]
}
