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
//
// A sentence is read in two passes. One automaton of all the rules (automaton.go, built by merge.go)
// finds where symbols may stand (chart.go). Only then are values built (values.go, from program.go),
// for what is asked for (want.go).
package phrase

import (
	"slices"
	"sync"
)

// Grammar is a set of symbols. Once Finish has run, it is safe for concurrent use.
type Grammar struct {
	symbols    map[string]*symbol
	ordered    []*symbol
	references map[string]*reference
	// tokens lists the symbols that code reads and that cannot be empty. Those that can are checks.
	tokens []*symbol
	// tokensAt holds, by the bit of a character, those that may start with it.
	tokensAt [32]tokenSet
	// omitted holds the symbols that only a loose sentence can leave out.
	omitted symbolSet
	aside   *symbol
	automaton
	program []instruction
	// captures holds each label, and each flag.
	captures []capture
	// spare holds the memory of sentences that have been read.
	spare sync.Pool
	// omissible holds the characters that a loose sentence may leave out, where omits allows it.
	omissible []rune
	omits     func(text []rune, at int, r rune) bool
}

// LetOmit names the characters of patterns that a loose sentence may leave out, up to 64, and says
// where. Each that is left out adds to a reading's weight.
func (g *Grammar) LetOmit(characters string, where func(text []rune, at int, r rune) bool) {
	g.omissible, g.omits = []rune(characters), where
}

// Aside is the symbol that may stand between the free parts of a rule that takes asides.
const Aside = "aside"

// value is what a symbol read: a pointer to the type that its rules build, a flag, or nil.
type value any

type flag string

type symbol struct {
	name  string
	index int32
	rules []*rule
	scan  func(s *Sentence, at int) (end int, v value)
	// first holds the characters that scan can start with. It is nil for any.
	first []rune
	// nullable is whether it can be empty, and omissible whether it can be in a loose sentence.
	nullable, omissible bool
	// firsts holds the symbols that can stand first in its rules, as they are written.
	firsts symbolSet
	// leads holds the tokens that it can start with, however far down.
	leads tokenSet
}

func (sym *symbol) isCheck() bool { return sym.scan != nil && sym.nullable }

// characters returns the bits of the characters that a symbol which code reads can stand at.
func (sym *symbol) characters() (bits uint32) {
	if sym.first == nil {
		return ^bits
	}
	for _, r := range sym.first {
		bits |= 1 << bitOf(r)
	}
	return bits
}

type rule struct {
	build  func(*Match) (value, bool)
	weight int
	asides bool
	// Finish lets go of tree. free and last then hold where the instructions of its parts begin.
	tree tree
	free []int32
	last int32
	// required has a bit for each free part that is not optional.
	required            uint
	nullable, omissible bool
	// firsts holds the symbols that can stand first in it, in a loose sentence too.
	firsts symbolSet
}

// New returns an empty grammar.
func New() *Grammar {
	g := &Grammar{symbols: map[string]*symbol{}, references: map[string]*reference{}}
	g.aside = g.symbol(Aside)
	return g
}

func (g *Grammar) symbol(name string) *symbol {
	if g.symbols[name] == nil {
		if len(g.ordered) == maxSymbols {
			panic("phrase: raise maxSymbols for " + name)
		}
		g.symbols[name] = &symbol{name: name, index: int32(len(g.ordered))}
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
// is. scan returns a nil value if there is none at that place. It may call At for a later place.
func Scan[T any](g *Grammar, name, first string, scan func(s *Sentence, at int) (end int, v *T)) {
	sym := g.symbol(name)
	if sym.nullable = first == ""; first != "" && first != Any {
		sym.first = []rune(first)
	}
	sym.scan = func(s *Sentence, at int) (int, value) {
		if end, v := scan(s, at); v != nil {
			return end, v
		}
		return -1, nil
	}
}

// Finish makes the grammar ready to read. A symbol that has no rule matches nothing.
func (g *Grammar) Finish() {
	for grown := true; grown; {
		grown = false
		for _, sym := range g.ordered {
			nullable, omissible := sym.nullable, sym.omissible
			for _, r := range sym.rules {
				r.nullable, r.omissible = r.mayBeEmpty(nil), r.mayBeEmpty(g.omissible)
				sym.nullable, sym.omissible = sym.nullable || r.nullable, sym.omissible || r.omissible
			}
			grown = grown || nullable != sym.nullable || omissible != sym.omissible
		}
	}
	for _, sym := range g.ordered {
		if sym.scan != nil && !sym.nullable {
			g.addToken(sym)
		} else if sym.omissible && !sym.nullable {
			g.omitted.add(sym.index)
		}
	}
	g.findLeads()
	g.automaton = g.merge()
	g.compileRules()
}

func (g *Grammar) addToken(sym *symbol) {
	if len(g.tokens) == maxTokens {
		panic("phrase: too many symbols that code reads, at " + sym.name)
	}
	for bit := range g.tokensAt {
		g.tokensAt[bit] |= tokenSet(sym.characters()>>bit&1) << len(g.tokens)
	}
	g.tokens = append(g.tokens, sym)
}

// mayBeEmpty is whether a symbol can read nothing, in a sentence that may leave out some characters.
func (sym *symbol) mayBeEmpty(omissible []rune) bool {
	return sym.nullable || sym.omissible && omissible != nil
}

func (r *rule) mayBeEmpty(omissible []rune) bool {
	for i, part := range r.tree.free {
		if r.required&(1<<i) != 0 && !part.mayBeEmpty(nil, omissible) {
			return false
		}
	}
	return r.tree.last.mayBeEmpty(nil, omissible)
}

// mayBeEmpty answers for the nodes from n up to stop.
func (n *node) mayBeEmpty(stop *node, omissible []rune) bool {
	for ; n != stop && n.op != opEnd; n = n.next {
		switch {
		case n.op == opText && !slices.Contains(omissible, n.character),
			n.op == opSymbol && !n.symbol.mayBeEmpty(omissible),
			n.op == opEither && !slices.ContainsFunc(n.ways, func(way *node) bool { return way.mayBeEmpty(n.next, omissible) }):
			return false
		}
	}
	return true
}
