package phrase

import (
	"math/bits"
	"unicode"
)

// automaton holds all the rules of a grammar as one deterministic automaton over characters and
// symbols. It accepts more than the rules do: it calls no build, lets an optional free part repeat,
// and passes a check that a rule starts with. Reading mostly waits for its memory, so that is kept small.
type automaton struct {
	// states begins with the start. No edge leads there, so a target of 0 is for none.
	states []state
	edges  []edge
	// States that have the same share these. Each list begins with one that stands for none.
	matches [][]matched
	endings []ending
	takings []taking
}

// state is where all the rules stand that have matched the same letters so far.
type state struct {
	// Its edges are a hash table within those of the automaton, of mask+1 slots from first.
	first uint32
	// characters has the bit of each that there is an edge for, which spares most looks at the table.
	characters                    uint32
	mask, matches, ending, taking uint16
}

// matched is a rule that ends in a state, by the index of its symbol and its own.
type matched struct{ symbol, rule int32 }

// ending is what follows from the rules that end in a state.
type ending struct {
	// symbols holds theirs, and all that may consist of nothing but one of those.
	symbols symbolSet
	// onward is where the rules that start with any of symbols stand after it, all in one state.
	onward int32
}

// taking holds the symbols that a state has an edge for.
type taking struct {
	// scans lists those that code reads, and symbols holds the others.
	scans   []scanning
	symbols symbolSet
	// seeks is whether symbols holds any, and leads holds the tokens that they can start with.
	seeks bool
	leads tokenSet
}

// scanning is a symbol that code reads, with the bits of the characters that it can stand at.
type scanning struct {
	symbol     int32
	characters uint32
}

type edge struct {
	// letter is a character, or firstSymbol plus the index of a symbol.
	letter, to int32
}

const firstSymbol = unicode.MaxRune + 1

func slotOf(letter int32) uint32 { return uint32(letter) * 2654435761 >> 16 }

// bitOf returns which of 32 bits stands for a character.
func bitOf(r rune) uint32 { return uint32(r) * 2654435761 >> 27 }

// next returns where a character leads from a state, or 0.
func (a *automaton) next(from *state, r rune) int32 {
	if from.characters>>bitOf(r)&1 == 0 {
		return 0
	}
	return a.target(from, r)
}

// after returns where a symbol leads from a state, or 0.
func (a *automaton) after(from *state, symbol int32) int32 { return a.target(from, firstSymbol+symbol) }

func (a *automaton) target(from *state, letter int32) int32 {
	for slot := slotOf(letter); ; slot++ {
		if e := a.edges[from.first+slot&uint32(from.mask)]; e.letter == letter || e.to == 0 {
			return e.to
		}
	}
}

// setEdges gives a state its table, which is left at least half empty.
func (a *automaton) setEdges(s *state, edges []edge) {
	size := 1 << bits.Len(uint(max(2*len(edges)-1, 0)))
	s.first, s.mask = uint32(len(a.edges)), short(size-1)
	a.edges = append(a.edges, make([]edge, size)...)
	table := a.edges[s.first:]
	for _, e := range edges {
		if e.letter < firstSymbol {
			s.characters |= 1 << bitOf(e.letter)
		}
		slot := uint16(slotOf(e.letter))
		for table[slot&s.mask].to != 0 {
			slot++
		}
		table[slot&s.mask] = e
	}
}

// short keeps a number of a table in 16 bits.
func short(n int) uint16 {
	if n >= 1<<16 {
		panic("phrase: the grammar has outgrown the numbers of its tables")
	}
	return uint16(n)
}
