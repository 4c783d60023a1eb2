package prefilter

import (
	"encoding/binary"
	"regexp/syntax"
	"slices"
	"sync"
	"sync/atomic"

	"shinpan/internal/cond"
)

// maxEdges bounds the memory of one expression. Text that would need more states is let through.
const maxEdges = 1 << 15

// automaton is the deterministic form of an expression, which takes \b and \B to hold everywhere.
// Few of its states are ever reached, so each is only made then.
type automaton struct {
	prog *syntax.Prog
	*alphabet
	// matched is the answer for a match, which is only maybe if that may rest on \b or \B.
	start, matched *state
	// anchored is whether a match can only start where the text does.
	anchored bool

	// mu guards states. Edges are read without it.
	mu     sync.Mutex
	states map[string]*state
}

// state is where all the matches that are under way stand.
type state struct {
	// next has an edge for each kind of character, and then one for the end of the text.
	next []atomic.Pointer[state]
	// at lists instructions. before stands for the last character, as far as ^ cares.
	at     []uint32
	before rune
}

// The answers to whether a text has a match are states with no edges.
var yes, maybe, no = &state{}, &state{}, &state{}

// outside stands for what comes before the text, and after it.
const outside = -1

func newAutomaton(pattern string) *automaton {
	tree, _ := syntax.Parse(pattern, syntax.Perl)
	prog, _ := syntax.Compile(tree.Simplify())
	a := &automaton{prog: prog, alphabet: newAlphabet(prog), states: map[string]*state{}}
	a.anchored = a.reach(nil, ^syntax.EmptyBeginText) == nil
	a.matched = cond.Either(slices.ContainsFunc(prog.Inst, asksForWords), maybe, yes)
	a.start = a.stateOf(nil, outside)
	return a
}

const wordTests = syntax.EmptyWordBoundary | syntax.EmptyNoWordBoundary

func asksForWords(in syntax.Inst) bool {
	return in.Op == syntax.InstEmptyWidth && syntax.EmptyOp(in.Arg)&wordTests != 0
}

// search returns one of the answers.
func (a *automaton) search(text string) *state {
	s := a.start
	for _, r := range text {
		kind := a.kindOf(r)
		// Most characters leave the state as it is, and the next need not wait for those.
		if to := s.next[kind].Load(); to != s {
			if to == nil {
				to = a.addEdge(s, kind, r)
			}
			if s = to; s.next == nil {
				return s
			}
		}
	}
	if answer := s.next[a.size].Load(); answer != nil {
		return answer
	}
	return a.addEdge(s, a.size, outside)
}

func (a *automaton) addEdge(from *state, kind int, r rune) *state {
	to := a.after(from, r)
	from.next[kind].Store(to)
	return to
}

// after works out where a character leads from a state.
func (a *automaton) after(from *state, r rune) *state {
	var at []uint32
	for _, in := range a.reach(from.at, syntax.EmptyOpContext(from.before, r)|wordTests) {
		if in.Op == syntax.InstMatch {
			return a.matched
		} else if in.MatchRune(r) {
			at = append(at, in.Out)
		}
	}
	if r == outside || at == nil && a.anchored {
		return no
	}
	if r != '\n' {
		r = ' '
	}
	slices.Sort(at)
	return a.stateOf(slices.Compact(at), r)
}

// reach returns the instructions that take a character or end a match, and that follow from some
// others or from the start, at a place where holds is true.
func (a *automaton) reach(at []uint32, holds syntax.EmptyOp) (reached []*syntax.Inst) {
	seen := make([]bool, len(a.prog.Inst))
	for todo := append(slices.Clip(at), uint32(a.prog.Start)); len(todo) > 0; todo = todo[1:] {
		if seen[todo[0]] {
			continue
		}
		seen[todo[0]] = true
		switch in := &a.prog.Inst[todo[0]]; in.Op {
		case syntax.InstFail:
		case syntax.InstAlt, syntax.InstAltMatch:
			todo = append(todo, in.Out, in.Arg)
		case syntax.InstCapture, syntax.InstNop:
			todo = append(todo, in.Out)
		case syntax.InstEmptyWidth:
			if syntax.EmptyOp(in.Arg)&^holds == 0 {
				todo = append(todo, in.Out)
			}
		default:
			reached = append(reached, in)
		}
	}
	return reached
}

func (a *automaton) stateOf(at []uint32, before rune) *state {
	key := []byte{byte(before)}
	for _, n := range at {
		key = binary.AppendUvarint(key, uint64(n))
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.states[string(key)] == nil {
		if len(a.states)*a.size > maxEdges {
			return maybe
		}
		a.states[string(key)] = &state{make([]atomic.Pointer[state], a.size+1), at, before}
	}
	return a.states[string(key)]
}
