package phrase

import (
	"math/bits"
	"unicode"
)

// automaton holds all the rules of a grammar as one deterministic automaton over characters and
// symbols. It accepts more than the rules do: it calls no build, and lets an optional free part repeat.
type automaton struct {
	// states begins with the start. No edge leads there, so a target of 0 is for none.
	states []state
	edges  []edge
}

// state is where all the rules stand that have matched the same letters so far.
type state struct {
	// Its edges are a hash table within those of the automaton, of mask+1 slots from first.
	first, mask uint32
	// exits is nil for one that only takes characters.
	*exits
}

// exits is shared by all the states that have the same.
type exits struct {
	// ends lists the rules that have matched.
	ends []ending
	// takes holds the symbols that there is an edge for, and leads all that those can start with.
	takes, leads symbolSet
}

// ending is a rule, by the index of its symbol and its own.
type ending struct{ symbol, rule int32 }

type edge struct {
	// letter is a character, or firstSymbol plus the index of a symbol.
	letter, to int32
}

const firstSymbol = unicode.MaxRune + 1

func slotOf(letter int32) uint32 { return uint32(letter) * 2654435761 >> 16 }

// next returns where a letter leads from a state, or 0.
func (a *automaton) next(from *state, letter int32) int32 {
	for slot := slotOf(letter); ; slot++ {
		if e := a.edges[from.first+slot&from.mask]; e.letter == letter || e.to == 0 {
			return e.to
		}
	}
}

// addState stores a state, whose table is left at least half empty.
func (a *automaton) addState(edges []edge, x *exits) {
	size := 1 << bits.Len(uint(max(2*len(edges)-1, 0)))
	s := state{uint32(len(a.edges)), uint32(size - 1), x}
	a.states, a.edges = append(a.states, s), append(a.edges, make([]edge, size)...)
	for _, e := range edges {
		slot := slotOf(e.letter)
		for a.edges[s.first+slot&s.mask].to != 0 {
			slot++
		}
		a.edges[s.first+slot&s.mask] = e
	}
}
