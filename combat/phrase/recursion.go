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
			for _, next := range r.leading() {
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

// leading lists the symbols that a rule can start with.
func (r *rule) leading() (symbols []*symbol) {
	seen := map[*node]bool{}
	var walk func(n *node)
	walk = func(n *node) {
		if seen[n] || n.op == opText || n.op == opEnd {
			return
		}
		seen[n] = true
		for _, way := range n.ways {
			walk(way)
		}
		if n.symbol != nil {
			symbols = append(symbols, n.symbol)
		}
		if n.op == opFlag || n.op == opRepeat || n.op == opSymbol && n.symbol.nullable {
			walk(n.next)
		}
	}
	for _, part := range r.free {
		walk(part.start)
	}
	if r.required == 0 {
		walk(r.last)
	}
	return symbols
}
