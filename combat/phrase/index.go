package phrase

import (
	"cmp"
	"slices"
)

// This file works out, for each place in a sentence, the few rules that are worth trying there.

// maxNeeds is how many of a rule's needs are tested.
const maxNeeds = 4

// need is characters of which a text must have one, if a rule is to match it.
type need struct {
	runes []rune
	// commonness counts their uses in the grammar, which stands in for how often sentences have them.
	commonness int
}

// ruleSet has a bit for each rule of a grammar.
type ruleSet []uint64

func (s ruleSet) add(r *rule) { s[r.index/64] |= 1 << (r.index % 64) }

func (s ruleSet) merge(other ruleSet) {
	for i, word := range other {
		s[i] |= word
	}
}

// index holds what each character says of the rules.
type index struct {
	words int
	// starts holds the rules that can start with a character, by its hash. empty holds those that
	// need no character, and loose those that can start with one that is left out.
	starts       [hashes]ruleSet
	empty, loose ruleSet
	// meets holds maxNeeds sets in a row: the rules whose first need a character meets, then those
	// whose second, and so on. needless holds the same for the rules that have no such need.
	meets    map[rune]ruleSet
	needless ruleSet
}

func (g *Grammar) buildIndex() {
	g.words = (len(g.rules) + 63) / 64
	g.empty, g.loose, g.needless, g.meets = make(ruleSet, g.words), make(ruleSet, g.words), make(ruleSet, maxNeeds*g.words), map[rune]ruleSet{}
	for hash := range g.starts {
		g.starts[hash] = make(ruleSet, g.words)
	}
	finder := needFinder{g, map[*symbol][]need{}}
	for _, r := range g.rules {
		for hash := range r.first.hashes {
			g.starts[hash].add(r)
		}
		if r.nullable {
			g.empty.add(r)
		}
		if r.first.meets(&g.omissible) {
			g.loose.add(r)
		}
		needs := finder.ofRule(r)
		for i := range maxNeeds {
			if i >= len(needs) {
				g.needless[i*g.words:].add(r)
				continue
			}
			for _, char := range needs[i].runes {
				if g.meets[char] == nil {
					g.meets[char] = make(ruleSet, maxNeeds*g.words)
				}
				g.meets[char][i*g.words:].add(r)
			}
		}
	}
}

// findCandidates notes, for each place, the rules that can start there and whose needs the rest of
// the sentence meets.
func (s *Sentence) findCandidates() {
	g := s.grammar
	s.met = append(s.met[:0], g.needless...)
	s.candidates = zeroed(s.candidates, g.words*(len(s.Text)+1))
	for at := len(s.Text); at >= 0; at-- {
		here := s.candidates[at*g.words:][:g.words]
		if copy(here, g.empty); at < len(s.Text) {
			s.met.merge(g.meets[s.Text[at]])
			if here.merge(g.starts[hashOf(s.Text[at])]); s.idle != nil {
				here.merge(g.loose)
			}
		}
		for met := s.met; len(met) > 0; met = met[len(here):] {
			for i, word := range met[:len(here)] {
				here[i] &= word
			}
		}
		if s.passes(at) {
			here.merge(s.candidates[(at+1)*g.words:][:g.words])
		}
	}
}

func zeroed[S ~[]E, E any](old S, size int) S { return append(old[:0], make(S, size)...) }

// needFinder lists what rules need, the rarest first.
type needFinder struct {
	*Grammar
	known map[*symbol][]need
}

func rarest(needs []need) []need {
	slices.SortStableFunc(needs, func(a, b need) int { return cmp.Compare(a.commonness, b.commonness) })
	needs = slices.CompactFunc(needs, func(a, b need) bool { return slices.Equal(a.runes, b.runes) })
	return needs[:min(len(needs), maxNeeds)]
}

func (f needFinder) oneOf(runes []rune) need {
	slices.Sort(runes)
	n := need{runes: slices.Compact(runes)}
	for _, r := range n.runes {
		n.commonness += f.uses[r]
	}
	return n
}

func (f needFinder) ofRule(r *rule) []need {
	needs := f.ofNodes(r.last, nil)
	for _, part := range r.free {
		if !part.optional {
			needs = append(needs, f.ofNodes(part.start, nil)...)
		}
	}
	return rarest(needs)
}

func (f needFinder) ofNodes(n, stop *node) (needs []need) {
	for ; n != stop && n.op != opEnd; n = n.next {
		switch n.op {
		case opText:
			var each []need
			for _, r := range n.text {
				if !f.omissible.has(r) {
					each = append(each, f.oneOf([]rune{r}))
				}
			}
			// The characters of one word mostly come together, so more of them would tell little.
			needs = append(needs, rarest(each)[:min(len(each), 1)]...)
		case opSymbol:
			needs = append(needs, f.ofSymbol(n.symbol)...)
		case opEither:
			needs = append(needs, f.ofAny(len(n.ways), func(i int) []need { return f.ofNodes(n.ways[i], n.next) })...)
		}
	}
	return rarest(needs)
}

func (f needFinder) ofSymbol(sym *symbol) []need {
	if needs, known := f.known[sym]; known {
		return needs
	}
	// Within itself, a symbol is taken to need nothing.
	f.known[sym] = nil
	if sym.scan == nil {
		f.known[sym] = f.ofAny(len(sym.rules), func(i int) []need { return f.ofRule(sym.rules[i]) })
	} else if sym.starts != "" && sym.starts != Any {
		f.known[sym] = []need{f.oneOf([]rune(sym.starts))}
	}
	return f.known[sym]
}

// ofAny returns what is needed for any one of some ways to match.
func (f needFinder) ofAny(ways int, of func(way int) []need) []need {
	var joined [2][]rune
	for way := range ways {
		needs := of(way)
		if len(needs) == 0 {
			return nil
		}
		for i := range joined {
			joined[i] = append(joined[i], needs[min(i, len(needs)-1)].runes...)
		}
	}
	return rarest([]need{f.oneOf(joined[0]), f.oneOf(joined[1])})
}
