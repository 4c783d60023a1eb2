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

import "strings"

// Grammar is a set of symbols. Once Finish has run, it is safe for concurrent use.
type Grammar struct {
	symbols map[string]*symbol
	rules   []*rule
	aside   *symbol
	// omissible holds the characters that a terse sentence may leave out, where omits allows it.
	omissible runeSet
	omits     func(text []rune, at int, r rune) bool
}

// LetOmit names the characters of patterns that a terse sentence may leave out, and says where.
// Each that is left out adds to a reading's weight.
func (g *Grammar) LetOmit(characters string, where func(text []rune, at int) bool) {
	g.omissible = setOf([]rune(characters)...)
	g.omits = func(text []rune, at int, r rune) bool { return strings.ContainsRune(characters, r) && where(text, at) }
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
	// first holds the characters that it can start with.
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
	// needs holds sets of which a sentence must have a character each, if the rule is to match.
	needs []runeSet
}

type freePart struct {
	start    *node
	first    runeSet
	optional bool
}

// New returns an empty grammar.
func New() *Grammar {
	g := &Grammar{symbols: map[string]*symbol{}}
	g.aside = g.symbol(Aside)
	return g
}

func (g *Grammar) symbol(name string) *symbol {
	if g.symbols[name] == nil {
		g.symbols[name] = &symbol{name: name, index: len(g.symbols)}
	}
	return g.symbols[name]
}

// Add gives a symbol a rule. build returns nil to turn a match down.
func Add[T any](g *Grammar, name, pattern string, build func(*Match) *T) {
	g.add(name, pattern, func(m *Match) (value, bool) {
		built := build(m)
		return built, built != nil
	})
}

// AddWithAsides is Add for a rule whose build takes care of the matches labelled Aside.
func AddWithAsides[T any](g *Grammar, name, pattern string, build func(*Match) *T) {
	Add(g, name, pattern, build)
	g.rules[len(g.rules)-1].asides = true
}

// Words adds wording that has no value. The first flag that it sets reaches the rule that uses it.
func (g *Grammar) Words(name, pattern string) {
	pattern, weak := strings.CutPrefix(pattern, "~")
	g.add(name, map[bool]string{true: "~"}[weak]+"("+pattern+")", func(m *Match) (value, bool) {
		for _, c := range m.captures {
			if _, set := c.value.(flag); set {
				return c.value, true
			}
		}
		return nil, true
	})
}

// Any stands for every character, among those that a symbol starts with.
const Any = "*"

// Scan declares a symbol that code reads. It starts with one of first, and may be empty if that
// is. scan returns a nil value if there is none at that place.
func Scan[T any](g *Grammar, name, first string, scan func(s *Sentence, at int) (end int, v *T)) {
	sym := g.symbol(name)
	sym.first, sym.nullable = setOf([]rune(first)...), first == ""
	if first == "" || first == Any {
		sym.first = everyRune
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
		for _, sym := range g.symbols {
			first, nullable := sym.first, sym.nullable
			for _, r := range sym.rules {
				r.findFirst()
				sym.first.merge(r.first)
				sym.nullable = sym.nullable || r.nullable
			}
			grown = grown || first != sym.first || nullable != sym.nullable
		}
	}
	for _, r := range g.rules {
		for _, part := range r.free {
			if !part.optional {
				r.needs = appendNeeds(r.needs, part.start)
			}
		}
		r.needs = appendNeeds(r.needs, r.last)
	}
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

func appendNeeds(needs []runeSet, n *node) []runeSet {
	for ; n.op != opEnd; n = n.next {
		if first, nullable := firstOf(n, n.next); !nullable {
			needs = append(needs, first)
		}
		if n.op == opText && len(n.text) > 1 {
			needs = append(needs, setOf(n.text[len(n.text)-1]))
		}
	}
	return needs
}
