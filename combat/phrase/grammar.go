// Package phrase finds every way in which a grammar of composable phrases can read a sentence. It
// knows no game and no language.
//
// A pattern is literal text with these marks. Spaces mean nothing, in a pattern or in a sentence.
//
//	(a|b|)     a, b or nothing
//	{who}      the symbol who; {to:who} gives it the label to, and {who}* takes any number
//	{=flag}    matches nothing, and sets a flag
//	a;?b;c     a and an optional b in any order, with commas and asides between them, then c
//	~a         a is read only where no other rule reads the same words
package phrase

import (
	"strings"
	"sync"
)

// Grammar is a set of symbols. Once Finish has run, it is safe for concurrent use.
type Grammar struct {
	symbols map[string]*symbol
	// ordered lists the symbols as they were declared, and rules the rules of each in turn.
	ordered []*symbol
	rules   []*rule
	aside   *symbol
	// uses counts how often the patterns have each character.
	uses map[rune]int
	index
	// spare holds the memory of sentences that have been read.
	spare sync.Pool
	// omissible holds the characters that a loose sentence may leave out, where omits allows it.
	omissible runeSet
	omits     func(text []rune, at int, r rune) bool
}

// LetOmit names the characters of patterns that a loose sentence may leave out, and says where.
// Each that is left out adds to a reading's weight.
func (g *Grammar) LetOmit(characters string, where func(text []rune, at int, r rune) bool) {
	g.omissible = setOf([]rune(characters)...)
	g.omits = func(text []rune, at int, r rune) bool {
		return strings.ContainsRune(characters, r) && where(text, at, r)
	}
}

// Aside is the symbol that may stand between the free parts of a rule that takes asides.
const Aside = "aside"

// value is what a symbol read: a pointer to the type that its rules build, a flag, or nil.
type value any

type flag string

type symbol struct {
	name  string
	index int
	rules []*rule
	scan  func(s *Sentence, at int) (end int, v value)
	// first holds the characters that it can start with, which for one that is scanned are starts.
	starts   string
	first    runeSet
	nullable bool
}

type rule struct {
	index  int
	build  func(*Match) (value, bool)
	weight int
	asides bool
	// free holds the parts that come in any order, and last what follows them.
	free     []freePart
	required uint
	last     *node
	first    runeSet
	nullable bool
}

type freePart struct {
	start    *node
	first    runeSet
	optional bool
}

// New returns an empty grammar.
func New() *Grammar {
	g := &Grammar{symbols: map[string]*symbol{}, uses: map[rune]int{}}
	g.aside = g.symbol(Aside)
	return g
}

func (g *Grammar) symbol(name string) *symbol {
	if g.symbols[name] == nil {
		g.symbols[name] = &symbol{name: name, index: len(g.symbols)}
		g.ordered = append(g.ordered, g.symbols[name])
	}
	return g.symbols[name]
}

// Add gives a symbol a rule. build returns nil to turn a match down.
func Add[T any](g *Grammar, name, pattern string, build func(*Match) *T) {
	g.add(name, pattern, rule{build: untyped(build)})
}

// AddWithAsides is Add for a rule whose build takes care of the matches labelled Aside.
func AddWithAsides[T any](g *Grammar, name, pattern string, build func(*Match) *T) {
	g.add(name, pattern, rule{build: untyped(build), asides: true})
}

func untyped[T any](build func(*Match) *T) func(*Match) (value, bool) {
	return func(m *Match) (value, bool) {
		built := build(m)
		return built, built != nil
	}
}

// Words adds wording that has no value. The first flag that it sets reaches the rule that uses it.
func (g *Grammar) Words(name, pattern string) { g.add(name, pattern, rule{build: firstFlag}) }

func firstFlag(m *Match) (value, bool) {
	for _, c := range m.captures {
		if _, set := c.value.(flag); set {
			return c.value, true
		}
	}
	return nil, true
}

// Any stands for every character, among those that a symbol starts with.
const Any = "*"

// Scan declares a symbol that code reads. It starts with one of first, and may be empty if that
// is. scan returns a nil value if there is none at that place.
func Scan[T any](g *Grammar, name, first string, scan func(s *Sentence, at int) (end int, v *T)) {
	sym := g.symbol(name)
	sym.starts, sym.first, sym.nullable = first, setOf([]rune(first)...), first == ""
	if first == "" || first == Any {
		sym.first = everyRune()
	}
	sym.scan = func(s *Sentence, at int) (int, value) {
		if end, v := scan(s, at); v != nil {
			return end, v
		}
		return -1, nil
	}
}

// Finish works out where each rule can start. A symbol that has no rule matches nothing.
func (g *Grammar) Finish() {
	for grown := true; grown; {
		grown = false
		for _, sym := range g.ordered {
			first, nullable := sym.first, sym.nullable
			for _, r := range sym.rules {
				r.findFirst()
				sym.first.merge(r.first)
				sym.nullable = sym.nullable || r.nullable
			}
			grown = grown || first != sym.first || nullable != sym.nullable
		}
	}
	for _, sym := range g.ordered {
		for _, r := range sym.rules {
			r.index, g.rules = len(g.rules), append(g.rules, r)
		}
	}
	g.buildIndex()
}

func (r *rule) findFirst() {
	r.first, r.nullable = runeSet{}, false
	for i := range r.free {
		r.free[i].first, _ = firstOf(r.free[i].start, nil)
		r.first.merge(r.free[i].first)
	}
	if r.required == 0 {
		first, nullable := firstOf(r.last, nil)
		r.first.merge(first)
		r.nullable = nullable
	}
}

// firstOf returns what the nodes from n up to stop can start with, and whether they can be empty.
func firstOf(n, stop *node) (first runeSet, nullable bool) {
	for ; n != stop && n.op != opEnd; n = n.next {
		switch n.op {
		case opText:
			first.add(n.text[0])
			return first, false
		case opSymbol, opRepeat:
			if first.merge(n.symbol.first); n.op == opSymbol && !n.symbol.nullable {
				return first, false
			}
		case opEither:
			empty := false
			for _, way := range n.ways {
				set, can := firstOf(way, n.next)
				first.merge(set)
				empty = empty || can
			}
			if !empty {
				return first, false
			}
		}
	}
	return first, true
}
