package phrase

import (
	"reflect"
	"slices"
)

// This file builds the values of the wanted spans, by walking the instructions of the rules that found them.

// search returns what a symbol reads at a place, in memory that the next search takes over.
func (s *Sentence) search(sym *symbol, c *cell, at int) []result {
	a := attempt{Sentence: s, cell: c, start: at, base: len(s.captures), first: len(s.found)}
	base := len(s.rules)
	s.addRules(sym, c)
	for _, index := range s.rules[base:] {
		a.rule = sym.rules[index]
		a.freeParts(at, 0, a.rule.weight)
	}
	s.rules = s.rules[:base]
	found := s.found[a.first:]
	s.found = s.found[:a.first]
	return found
}

// addRules lists, in their order, the rules of a symbol's wanted spans and those that may be empty.
func (s *Sentence) addRules(sym *symbol, c *cell) {
	base := len(s.rules)
	for w := c.wish; w != 0; w = s.wishes[w].earlier {
		s.rules = append(s.rules, s.wishes[w].rule)
	}
	for i := 0; s.mayBeEmpty(sym) && i < len(sym.rules); i++ {
		if r := sym.rules[i]; r.nullable || r.omissible && s.idle != nil {
			s.rules = append(s.rules, int32(i))
		}
	}
	if own := s.rules[base:]; len(own) > 1 {
		slices.Sort(own)
		s.rules = s.rules[:base+len(slices.Compact(own))]
	}
}

// attempt is the search for one symbol at one place.
type attempt struct {
	*Sentence
	rule  *rule
	cell  *cell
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

// walk tries each of the instructions that begin at a number.
func (a *attempt) walk(number int32, at int, taken uint, weight int) {
	if a.work++; a.Exhausted() {
		return
	}
	g, here := a.grammar, rune(0)
	if next := a.SkipSpaces(at); next < len(a.Text) {
		here = a.Text[next]
	}
	for more := true; more; number++ {
		in := &g.program[number]
		switch more = in.more; in.op {
		case opText:
			if in.letter == here || a.idle != nil {
				a.text(in, at, taken, weight)
			}
		case opFlag:
			a.follow(in.next, g.captures[in.capture], at, taken, weight)
		case opSymbol:
			for _, r := range a.results(g.ordered[in.letter], at) {
				a.follow(in.next, capture{g.captures[in.capture].label, r.value}, r.end, taken, weight+r.weight)
			}
		case opRepeat:
			a.repeat(in, at, taken, weight)
		case opEnd:
			if taken == inLast {
				a.accept(at, weight)
			} else {
				a.freeParts(at, taken, weight)
			}
		}
	}
}

// text takes a character, and those after it that have no alternative.
func (a *attempt) text(in *instruction, at int, taken uint, weight int) {
	for {
		next, added := a.take(in.letter, at)
		if next < 0 {
			return
		}
		number := in.next
		if in, at, weight = &a.grammar.program[number], next, weight+added; in.op != opText || in.more {
			a.walk(number, at, taken, weight)
			return
		}
	}
}

// repeat goes on with no more of a symbol, and then with each further one.
func (a *attempt) repeat(in *instruction, at int, taken uint, weight int) {
	a.walk(in.next, at, taken, weight)
	for _, r := range a.results(a.grammar.ordered[in.letter], at) {
		if r.end > at && !a.Exhausted() {
			a.captures = append(a.captures, capture{a.grammar.captures[in.capture].label, r.value})
			a.repeat(in, r.end, taken, weight+r.weight)
			a.captures = a.captures[:len(a.captures)-1]
		}
	}
}

func (a *attempt) follow(number int32, c capture, at int, taken uint, weight int) {
	a.captures = append(a.captures, c)
	a.walk(number, at, taken, weight)
	a.captures = a.captures[:len(a.captures)-1]
}

func (a *attempt) accept(end, weight int) {
	if end > a.start && !a.wants(a.cell, int32(end)) || slices.ContainsFunc(a.found[a.first:], func(r result) bool { return r.end == end && r.weight < weight }) {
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
