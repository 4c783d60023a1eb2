package phrase

import (
	"reflect"
	"slices"
)

// This file builds the values of the wanted spans, by walking the patterns of the rules that found them.

// search returns what a symbol reads at a place, in memory that the next search takes over.
func (s *Sentence) search(sym *symbol, at int) []result {
	a := attempt{Sentence: s, start: at, base: len(s.captures), first: len(s.found)}
	base := len(s.rules)
	s.addRules(sym, at)
	for _, a.rule = range s.rules[base:] {
		a.freeParts(at, 0, a.rule.weight)
	}
	s.rules = s.rules[:base]
	found := s.found[a.first:]
	s.found = s.found[:a.first]
	return found
}

// addRules lists, in their order, the rules of a symbol's wanted spans and those that may be empty.
func (s *Sentence) addRules(sym *symbol, at int) {
	base := len(s.rules)
	for found := range s.spansAt(sym.index, at) {
		for w := s.spans[found].way; s.spans[found].wanted && w.from != 0; w = s.ways[w.other] {
			s.rules = append(s.rules, sym.rules[w.by])
		}
	}
	for i := 0; s.mayBeEmpty(sym) && i < len(sym.rules); i++ {
		if r := sym.rules[i]; r.nullable || r.omissible && s.idle != nil {
			s.rules = append(s.rules, r)
		}
	}
	if own := s.rules[base:]; len(own) > 1 {
		slices.SortFunc(own, func(a, b *rule) int { return int(a.index - b.index) })
		s.rules = s.rules[:base+len(slices.Compact(own))]
	}
}

// wants is whether a span is wanted.
func (s *Sentence) wants(sym *symbol, at, end int) bool {
	for found := range s.spansAt(sym.index, at) {
		if end == int(s.spans[found].end) {
			return s.spans[found].wanted
		}
	}
	return false
}

// attempt is the search for one symbol at one place.
type attempt struct {
	*Sentence
	rule  *rule
	start int
	// base and first are where its own start, among the sentence's captures and what it has found.
	base, first int
}

// inLast stands in place of the set of free parts taken, once the rule's last part has begun.
const inLast = ^uint(0)

func (a *attempt) freeParts(at int, taken uint, weight int) {
	if next := a.SkipSpaces(at); taken != 0 && next < len(a.Text) && a.Text[next] == '、' {
		at = next + 1
	}
	if taken&a.rule.required == a.rule.required {
		a.walk(a.rule.last, at, inLast, weight)
	}
	for i, part := range a.rule.free {
		if taken&(1<<i) == 0 {
			a.walk(part, at, taken|1<<i, weight)
		}
	}
	if taken == 0 || !a.rule.asides {
		return
	}
	for _, r := range a.results(a.grammar.aside, at) {
		a.captures = append(a.captures, capture{Aside, r.value})
		a.freeParts(r.end, taken, weight+r.weight)
		a.captures = a.captures[:len(a.captures)-1]
	}
}

func (a *attempt) walk(n *node, at int, taken uint, weight int) {
	if a.work++; a.Exhausted() {
		return
	}
	for ; n.op == opText; n = n.next {
		for _, r := range n.text {
			next, more := a.take(r, at)
			if next < 0 {
				return
			}
			at, weight = next, weight+more
		}
	}
	switch n.op {
	case opEither:
		var here rune
		if next := a.SkipSpaces(at); next < len(a.Text) {
			here = a.Text[next]
		}
		for i, first := range n.text {
			if first == 0 || first == here || a.idle != nil && a.mayLoosen(first, at) {
				a.walk(n.ways[i], at, taken, weight)
			}
		}
	case opFlag:
		a.follow(n.next, capture{value: n.flag}, at, taken, weight)
	case opSymbol:
		for _, r := range a.results(n.symbol, at) {
			a.follow(n.next, capture{n.label, r.value}, r.end, taken, weight+r.weight)
		}
	case opRepeat:
		a.walk(n.next, at, taken, weight)
		for _, r := range a.results(n.symbol, at) {
			if r.end > at {
				a.follow(n, capture{n.label, r.value}, r.end, taken, weight+r.weight)
			}
		}
	case opEnd:
		if taken == inLast {
			a.accept(at, weight)
		} else {
			a.freeParts(at, taken, weight)
		}
	}
}

func (a *attempt) follow(n *node, c capture, at int, taken uint, weight int) {
	a.captures = append(a.captures, c)
	a.walk(n, at, taken, weight)
	a.captures = a.captures[:len(a.captures)-1]
}

func (a *attempt) accept(end, weight int) {
	if end > a.start && !a.wants(a.rule.symbol, a.start, end) || slices.ContainsFunc(a.found[a.first:], func(r result) bool { return r.end == end && r.weight < weight }) {
		return
	}
	a.match.captures = a.captures[a.base:]
	v, ok := a.rule.build(&a.match)
	if !ok {
		return
	}
	own := slices.DeleteFunc(a.found[a.first:], func(r result) bool { return r.end == end && r.weight > weight })
	a.found = a.found[:a.first+len(own)]
	rivals := 0
	for _, r := range own {
		if r.end == end {
			if rivals++; rivals == maxReadings || r.value == v || reflect.DeepEqual(r.value, v) {
				return
			}
		}
	}
	a.found = append(a.found, result{end, weight, v})
}
