package phrase

import "slices"

// This file lays the patterns out for values.go, which mostly waits for their memory: each rule's
// in one piece, with no pointers, and with all that can come next at a point side by side.

// instruction is one of the things that can come next in a pattern. It is never an opEither.
type instruction struct {
	op op
	// more is whether the instruction after it is an alternative to it.
	more bool
	// capture is the number of its label or its flag.
	capture uint16
	// letter is a character, or the index of a symbol.
	letter int32
	// next is where those that can follow it begin.
	next int32
}

// compileRules replaces the tree of each rule by instructions.
func (g *Grammar) compileRules() {
	g.program = make([]instruction, 1)
	for _, sym := range g.ordered {
		for _, r := range sym.rules {
			for _, part := range r.tree.free {
				r.free = append(r.free, g.compile(part))
			}
			r.last, r.tree = g.compile(r.tree.last), tree{}
		}
	}
	g.program = slices.Clone(g.program)
}

// compile adds the instructions of the nodes from n on, once, and returns where they begin.
func (g *Grammar) compile(n *node) int32 {
	if n.compiled != 0 {
		return n.compiled
	}
	heads := n.heads(nil)
	n.compiled = int32(len(g.program))
	g.program = append(g.program, make([]instruction, len(heads))...)
	for i, head := range heads {
		in := g.instructionOf(head)
		in.more = i < len(heads)-1
		g.program[int(n.compiled)+i] = in
	}
	return n.compiled
}

// heads adds, in their order, the nodes that can come first from n.
func (n *node) heads(heads []*node) []*node {
	if n.op != opEither {
		return append(heads, n)
	}
	for _, way := range n.ways {
		heads = way.heads(heads)
	}
	return heads
}

func (g *Grammar) instructionOf(n *node) instruction {
	switch n.op {
	case opEnd:
		return instruction{op: opEnd}
	case opText:
		return instruction{op: opText, letter: n.character, next: g.compile(n.next)}
	case opFlag:
		return instruction{op: opFlag, capture: n.capture, next: g.compile(n.next)}
	}
	return instruction{op: n.op, capture: n.capture, letter: n.symbol.index, next: g.compile(n.next)}
}
