package phrase

import "slices"

// LeftRecursion returns the names along a way by which a symbol can start with itself, or nil. Such
// a grammar misses readings, so a test of each grammar asks, after Finish.
func (g *Grammar) LeftRecursion() []string {
	cleared := map[*symbol]bool{}
	var visit func(sym *symbol, path []string) []string
	visit = func(sym *symbol, path []string) []string {
		if i := slices.Index(path, sym.name); i >= 0 {
			return append(path[i:], sym.name)
		}
		for index := range sym.firsts.all() {
			if next := g.ordered[index]; !cleared[next] {
				if cycle := visit(next, append(path, sym.name)); cycle != nil {
					return cycle
				}
			}
		}
		cleared[sym] = true
		return nil
	}
	for _, sym := range g.symbols {
		if cycle := visit(sym, nil); cycle != nil {
			return cycle
		}
	}
	return nil
}

// findLeads works out what each rule and each symbol can start with, in a loose sentence too.
func (g *Grammar) findLeads() {
	direct := make([]symbolSet, len(g.ordered))
	for i, sym := range g.ordered {
		for _, r := range sym.rules {
			written := g.leading(r, nil)
			sym.firsts.merge(&written)
			r.firsts = g.leading(r, g.omissible)
			direct[i].merge(&r.firsts)
		}
	}
	for i, token := range g.tokens {
		token.leads = 1 << i
	}
	for grown := true; grown; {
		grown = false
		for i, sym := range g.ordered {
			for first := range direct[i].all() {
				more := g.ordered[first].leads &^ sym.leads
				sym.leads, grown = sym.leads|more, grown || more != 0
			}
		}
	}
}

// leading returns the symbols that a rule can start with, where some characters may be left out.
func (g *Grammar) leading(r *rule, omissible []rune) (symbols symbolSet) {
	var walk func(n, stop *node)
	walk = func(n, stop *node) {
		for ; n != stop && n.op != opEnd; n = n.next {
			for _, way := range n.ways {
				walk(way, n.next)
			}
			if n.op == opSymbol || n.op == opRepeat {
				symbols.add(n.symbol.index)
			}
			if !n.mayBeEmpty(n.next, omissible) {
				return
			}
		}
	}
	anyEmpty := false
	for _, part := range r.tree.free {
		walk(part, nil)
		anyEmpty = anyEmpty || part.mayBeEmpty(nil, omissible)
	}
	if r.required == 0 || anyEmpty {
		walk(r.tree.last, nil)
	}
	if r.asides && anyEmpty {
		symbols.add(g.aside.index)
	}
	return symbols
}
