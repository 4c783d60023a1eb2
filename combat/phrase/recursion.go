package phrase

import "slices"

// LeftRecursion returns the names along a way by which a symbol can start with itself, or nil. Such
// a grammar misses readings, so a test of each grammar asks.
func (g *Grammar) LeftRecursion() []string {
	cleared := map[*symbol]bool{}
	var visit func(sym *symbol, path []string) []string
	visit = func(sym *symbol, path []string) []string {
		if i := slices.Index(path, sym.name); i >= 0 {
			return append(path[i:], sym.name)
		}
		for _, r := range sym.rules {
			for _, next := range g.leading(r, nil) {
				if cleared[next] {
					continue
				}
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

// findLeads works out what each symbol can start with, in a loose sentence too.
func (g *Grammar) findLeads() {
	direct := make([][]*symbol, len(g.ordered))
	for i, sym := range g.ordered {
		for _, r := range sym.rules {
			direct[i] = append(direct[i], g.leading(r, g.omissible)...)
		}
	}
	var visit func(leads symbolSet, sym *symbol)
	visit = func(leads symbolSet, sym *symbol) {
		if !leads.has(sym.index) {
			leads.add(sym.index)
			for _, next := range direct[sym.index] {
				visit(leads, next)
			}
		}
	}
	for _, sym := range g.ordered {
		sym.leads = g.newSet()
		visit(sym.leads, sym)
	}
}

// leading lists the symbols that a rule can start with, where some characters may be left out.
func (g *Grammar) leading(r *rule, omissible []rune) (symbols []*symbol) {
	var walk func(n, stop *node)
	walk = func(n, stop *node) {
		for ; n != stop && n.op != opEnd; n = n.next {
			for _, way := range n.ways {
				walk(way, n.next)
			}
			if n.op == opSymbol || n.op == opRepeat {
				symbols = append(symbols, n.symbol)
			}
			if !n.mayBeEmpty(n.next, omissible) {
				return
			}
		}
	}
	anyEmpty := false
	for _, part := range r.free {
		walk(part, nil)
		anyEmpty = anyEmpty || part.mayBeEmpty(nil, omissible)
	}
	if r.required == 0 || anyEmpty {
		walk(r.last, nil)
	}
	if r.asides && anyEmpty {
		symbols = append(symbols, g.aside)
	}
	return symbols
}
