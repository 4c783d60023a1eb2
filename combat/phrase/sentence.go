package phrase

import (
	"math/bits"
	"reflect"
	"slices"
)

// Limits that keep any sentence quick to read.
const (
	// maxReadings is how many different values are kept for one span. Two already show a doubt.
	maxReadings = 4
	maxWork     = 400_000
)

// Sentence is one sentence being read. It remembers what each symbol reads at each place.
type Sentence struct {
	Text []rune
	// Names lists the bare names that Scan symbols may find. The grammar itself ignores it.
	Names []string
	// Spelling returns a span as it was written, where Text has been evened out.
	Spelling func(from, to int) string

	grammar *Grammar
	// idle marks the characters that may be passed over. It is nil until the sentence is taken for a loose one.
	idle []bool
	// candidates holds a set of rules for each place, and met is the memory that they are found in.
	candidates, met ruleSet
	// memo holds, for each place and symbol, a number in lists.
	memo  []uint16
	lists [][]result
	// kept is the memory of lists, and found holds the results of the searches that are under way.
	kept, found []result
	captures    []capture
	match       Match
	work        int
}

type result struct {
	end, weight int
	value       value
}

type capture struct {
	label string
	value value
}

// Read starts reading a sentence.
func (g *Grammar) Read(text []rune) *Sentence {
	s, _ := g.spare.Get().(*Sentence)
	if s == nil {
		s = &Sentence{grammar: g}
	}
	s.Text, s.Names, s.idle = text, nil, nil
	s.Spelling = func(from, to int) string { return string(text[from:to]) }
	s.start()
	return s
}

// Loosen starts the sentence afresh, as one that may leave out what LetOmit allows, and whose idle
// characters may be passed over. Each of those adds to a reading's weight too.
func (s *Sentence) Loosen(idle []bool) {
	s.idle = idle
	s.start()
}

// Close hands the sentence's memory back. What has been read of it stays valid.
func (s *Sentence) Close() { s.grammar.spare.Put(s) }

func (s *Sentence) start() {
	s.memo, s.lists, s.kept, s.work = zeroed(s.memo, len(s.grammar.ordered)*(len(s.Text)+1)), zeroed(s.lists, nothing+1), s.kept[:0], 0
	s.findCandidates()
}

// nothing is the number of the list that is empty.
const nothing = 1

// Reading is one way to read a symbol, up to End. Of two, the one with less Weight is likelier.
type Reading[T any] struct {
	End, Weight int
	Value       *T
}

// At lists the readings of a symbol that start at a place.
func At[T any](s *Sentence, name string, at int) []Reading[T] {
	var readings []Reading[T]
	for _, r := range s.results(s.grammar.symbols[name], at) {
		readings = append(readings, Reading[T]{r.end, r.weight, r.value.(*T)})
	}
	return readings
}

// Exhausted is whether reading was cut short, so that some readings may be missing.
func (s *Sentence) Exhausted() bool { return s.work > maxWork }

// SkipSpaces returns the first place from at that holds no space.
func (s *Sentence) SkipSpaces(at int) int {
	for at < len(s.Text) && s.Text[at] == ' ' {
		at++
	}
	return at
}

// passes is whether the character at a place may be passed over.
func (s *Sentence) passes(at int) bool {
	return at < len(s.Text) && (s.Text[at] == ' ' || s.idle != nil && s.idle[at])
}

// startsWith is whether something that starts with one of a set of characters may be at a place.
func (s *Sentence) startsWith(set *runeSet, at int) bool {
	return at < len(s.Text) && (set.has(s.Text[at]) || s.idle != nil && (s.idle[at] || set.meets(&s.grammar.omissible)))
}

// take returns where reading goes on after a character of a pattern, and the weight that it adds.
// The place is -1 if the character is not there.
func (s *Sentence) take(r rune, at int) (next, weight int) {
	for ; at < len(s.Text); at++ {
		switch {
		case s.Text[at] == r:
			return at + 1, weight
		case s.Text[at] == ' ':
		case s.idle == nil:
			return -1, 0
		case s.idle[at]:
			weight = 1
		case s.grammar.omits(s.Text, at, r):
			return at, 1
		default:
			return -1, 0
		}
	}
	return -1, 0
}

func (s *Sentence) results(sym *symbol, at int) []result {
	slot := &s.memo[at*len(s.grammar.ordered)+sym.index]
	if *slot == 0 {
		*slot = nothing // which also stops a rule that starts with itself
		if found := s.search(sym, at); len(found) > 0 && len(s.lists) < 1<<16 {
			s.kept = append(s.kept, found...)
			*slot, s.lists = uint16(len(s.lists)), append(s.lists, s.kept[len(s.kept)-len(found):])
		}
	}
	return s.lists[*slot]
}

// search returns what a symbol reads at a place, in memory that the next search takes over.
func (s *Sentence) search(sym *symbol, at int) []result {
	a, start := attempt{Sentence: s, base: len(s.captures), first: len(s.found)}, s.SkipSpaces(at)
	for from := start; sym.scan != nil; from++ {
		if sym.nullable || from < len(s.Text) && sym.first.has(s.Text[from]) {
			if end, v := sym.scan(s, from); end >= 0 {
				s.found = append(s.found, result{end, min(from-start, 1), v})
				break
			}
		}
		if !s.passes(from) {
			break
		}
	}
	candidates := s.candidates[start*s.grammar.words:]
	for i := 0; i < len(sym.rules); i++ {
		number := sym.rules[0].index + i
		if word := candidates[number/64] >> (number % 64); word == 0 {
			i += 63 - number%64
		} else if i += bits.TrailingZeros64(word); i < len(sym.rules) {
			a.rule = sym.rules[i]
			a.freeParts(at, 0, a.rule.weight)
		}
	}
	found := s.found[a.first:]
	s.found = s.found[:a.first]
	return found
}

// attempt is the search for one symbol at one place.
type attempt struct {
	*Sentence
	rule *rule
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
	for i, start := 0, a.SkipSpaces(at); i < len(a.rule.free); i++ {
		if part := &a.rule.free[i]; taken&(1<<i) == 0 && a.startsWith(&part.first, start) {
			a.walk(part.start, at, taken|1<<i, weight)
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
		next := a.SkipSpaces(at)
		for _, way := range n.ways {
			if way.op != opText || next < len(a.Text) && (way.text[0] == a.Text[next] || a.idle != nil) {
				a.walk(way, at, taken, weight)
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
	if slices.ContainsFunc(a.found[a.first:], func(r result) bool { return r.end == end && r.weight < weight }) {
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

// Match is what one rule has matched. The values in it are shared, and must not be changed.
type Match struct{ captures []capture }

// Is reports whether a flag was set.
func (m *Match) Is(name string) bool {
	return slices.ContainsFunc(m.captures, func(c capture) bool { set, ok := c.value.(flag); return ok && string(set) == name })
}

// Has reports whether anything has a label.
func (m *Match) Has(label string) bool {
	return slices.ContainsFunc(m.captures, func(c capture) bool { return c.label == label })
}

// Flag returns the flag that the wording with a label set, or with no label the rule's own first.
func (m *Match) Flag(label string) string {
	for _, c := range m.captures {
		if set, ok := c.value.(flag); ok && c.label == label {
			return string(set)
		}
	}
	return ""
}

// Get returns the first value with a label, or nil.
func Get[T any](m *Match, label string) *T {
	for _, c := range m.captures {
		if c.label == label {
			return c.value.(*T)
		}
	}
	return nil
}

// All returns every value with a label, in order.
func All[T any](m *Match, label string) []*T {
	var all []*T
	for _, c := range m.captures {
		if c.label == label {
			all = append(all, c.value.(*T))
		}
	}
	return all
}
