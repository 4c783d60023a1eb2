package phrase

// This file spells each rule out as dots, of which merge.go makes states.

// dot is a place within one rule. It may have an edge to another dot, and lead to two more for nothing.
type dot struct {
	edge
	also [2]int32
	// seen is the number of the last closure that had it.
	seen int32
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
	last, afters := m.ofNodes(r.tree.last, nil, end), map[uint]int32{}
	// Both take the set of the required parts that have matched.
	var between, after func(taken uint) int32
	between = func(taken uint) (ways int32) {
		if taken == r.required {
			ways = last
		}
		for i, part := range r.tree.free {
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
		at = m.add(dot{edge: edge{n.character, next}})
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
