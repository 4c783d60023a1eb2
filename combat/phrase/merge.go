package phrase

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// This file builds the automaton: first the dots of each rule, then a state for each set of dots that can come together.

// dot is a place within one rule. It may have an edge to another dot, and lead to two more for nothing.
type dot struct {
	edge
	also [2]int32
	// seen is the number of the last closure that had it.
	seen int32
}

type merger struct {
	*Grammar
	automaton
	// dots begins with one that stands for none, and then has the end of each of rules.
	dots     []dot
	rules    []ending
	closures int32
	// sets holds the dots of each state. stateOf finds a state by those, and exitsOf its exits.
	sets    [][]int32
	stateOf map[string]int32
	exitsOf map[string]*exits
	// These are only memory.
	set []int32
	key []byte
}

func (g *Grammar) merge() automaton {
	m := merger{Grammar: g, exitsOf: map[string]*exits{}}
	for _, sym := range g.ordered {
		for i := range sym.rules {
			m.rules = append(m.rules, ending{sym.index, int32(i)})
		}
	}
	// Room for rules of the usual size, since growing would leave several times as much garbage.
	room := 16 * len(m.rules)
	m.dots, m.sets, m.stateOf = make([]dot, 1+len(m.rules), 1+3*room), make([][]int32, 0, room), make(map[string]int32, room)
	m.states, m.edges = make([]state, 0, room), make([]edge, 0, 6*room)
	starts := make([]edge, len(m.rules))
	for i, r := range m.rules {
		starts[i].to = m.ofRule(g.ordered[r.symbol].rules[r.rule], int32(1+i))
	}
	m.sets = append(m.sets, slices.Clone(m.closure(starts)))
	for i := 0; i < len(m.sets); i++ {
		m.build(m.sets[i])
	}
	return automaton{slices.Clone(m.states), slices.Clone(m.edges)}
}

func (m *merger) add(d dot) int32 {
	m.dots = append(m.dots, d)
	return int32(len(m.dots) - 1)
}

// or returns a dot that leads to two, of which the first may be none.
func (m *merger) or(a, b int32) int32 {
	if a == 0 {
		return b
	}
	return m.add(dot{also: [2]int32{a, b}})
}

// before returns the dot before a symbol. No span of a rule is empty, so what may be empty is bypassed.
func (m *merger) before(sym *symbol, next int32) int32 {
	d := dot{edge: edge{firstSymbol + sym.index, next}}
	if sym.nullable && sym.scan == nil {
		d.also[0] = next
	}
	return m.add(d)
}

// ofRule returns the dot before a rule.
func (m *merger) ofRule(r *rule, end int32) int32 {
	last, afters := m.ofNodes(r.last, nil, end), map[uint]int32{}
	// Both take the set of the required parts that have matched.
	var between, after func(taken uint) int32
	between = func(taken uint) (ways int32) {
		if taken == r.required {
			ways = last
		}
		for i, part := range r.free {
			if taken&(1<<i) == 0 {
				ways = m.or(ways, m.ofNodes(part, nil, after(taken|1<<i&r.required)))
			}
		}
		return ways
	}
	after = func(taken uint) int32 {
		if afters[taken] == 0 {
			comma := m.add(dot{})
			afters[taken] = comma
			next := between(taken)
			if r.asides {
				next = m.or(next, m.before(m.aside, comma))
			}
			m.dots[comma] = dot{edge: edge{'、', next}, also: [2]int32{next}}
		}
		return afters[taken]
	}
	return between(0)
}

// ofNodes returns the dot before the nodes from n up to stop, which lead on to next.
func (m *merger) ofNodes(n, stop *node, next int32) (at int32) {
	if n == stop || n.op == opEnd {
		return next
	}
	switch next = m.ofNodes(n.next, stop, next); n.op {
	case opText:
		at = next
		for _, r := range slices.Backward(n.text) {
			at = m.add(dot{edge: edge{r, at}})
		}
	case opEither:
		for _, way := range n.ways {
			at = m.or(at, m.ofNodes(way, n.next, next))
		}
	case opSymbol:
		at = m.before(n.symbol, next)
	case opRepeat:
		at = m.add(dot{})
		again := m.before(n.symbol, at)
		m.dots[at].also = [2]int32{again, next}
	default:
		at = next
	}
	return at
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
		to = int32(len(m.sets))
		m.stateOf[string(m.key)], m.sets = to, append(m.sets, slices.Clone(set))
	}
	return to
}

// build adds the state of a set of dots.
func (m *merger) build(set []int32) {
	ways, rest, edges := make([]int32, 0, 64), make([]edge, 0, 64), make([]edge, 0, 64)
	for _, at := range set {
		if m.isEnd(at) {
			ways = append(ways, at)
		} else {
			rest = append(rest, m.dots[at].edge)
		}
	}
	slices.SortFunc(rest, func(a, b edge) int { return cmp.Compare(a.letter, b.letter) })
	for len(rest) > 0 {
		letter, same := rest[0].letter, 1
		for same < len(rest) && rest[same].letter == letter {
			same++
		}
		if edges, rest = append(edges, edge{letter, m.stateAfter(rest[:same])}), rest[same:]; letter >= firstSymbol {
			ways = append(ways, letter)
		}
	}
	m.addState(edges, m.exitsBy(ways))
}

// exitsBy returns the exits of some ends and some letters of symbols, or nil if there are none.
func (m *merger) exitsBy(ways []int32) *exits {
	x := m.exitsOf[string(m.keyOf(ways))]
	if x != nil || len(ways) == 0 {
		return x
	}
	x = &exits{}
	for _, way := range ways {
		if way < firstSymbol {
			x.ends = append(x.ends, m.rules[way-1])
			continue
		}
		if x.takes == nil {
			x.takes, x.leads = m.newSet(), m.newSet()
		}
		x.takes.add(way - firstSymbol)
		x.leads.merge(m.ordered[way-firstSymbol].leads)
	}
	m.exitsOf[string(m.key)] = x
	return x
}
