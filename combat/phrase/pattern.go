package phrase

import (
	"slices"
	"strings"
	"unicode/utf8"

	"shinpan/internal/cond"
)

type op uint8

const (
	opEnd op = iota
	opText
	opEither
	opSymbol
	opRepeat
	opFlag
)

// tree holds the parts of a rule that come in any order, and the last, which follows them.
type tree struct {
	free []*node
	last *node
}

// node is one element of a pattern. Each way of an opEither leads on to its next.
type node struct {
	op op
	// character is that of an opText.
	character rune
	// compiled is where its instructions begin, once it has any.
	compiled int32
	ways     []*node
	next     *node
	*reference
}

// reference is what stands in braces. All the nodes that have the same share one.
type reference struct {
	symbol *symbol
	// capture is the number of its label or its flag.
	capture uint16
}

// add parses a rule. Patterns are the program's own, so a malformed one panics.
func (g *Grammar) add(name, pattern string, r rule) {
	pattern, weak := strings.CutPrefix(strings.ReplaceAll(pattern, " ", ""), "~")
	if weak {
		r.weight = 1
	}
	parts := strings.Split(pattern, ";")
	for i, part := range parts[:len(parts)-1] {
		part, optional := strings.CutPrefix(part, "?")
		r.tree.free = append(r.tree.free, g.either(part, &node{}))
		if !optional {
			r.required |= 1 << i
		}
	}
	sym, last := g.symbol(name), g.either(parts[len(parts)-1], &node{})
	ways := []*node{last}
	if r.tree.free == nil && last.op == opEither && last.next.op == opEnd {
		// As rules of their own, alternatives are walked only where they match.
		ways = last.ways
	}
	for _, way := range ways {
		one := r
		one.tree.last = way
		sym.rules = append(sym.rules, &one)
	}
}

// either parses alternatives that lead on to next.
func (g *Grammar) either(pattern string, next *node) *node {
	var ways []*node
	depth, start := 0, 0
	for i, r := range pattern + "|" {
		switch {
		case r == '(':
			depth++
		case r == ')':
			depth--
		case r == '|' && depth == 0:
			ways, start = append(ways, g.sequence(pattern[start:i], next)), i+1
		}
	}
	if depth != 0 {
		panic("phrase: unbalanced pattern " + pattern)
	}
	if len(ways) == 1 {
		return ways[0]
	}
	return &node{op: opEither, ways: slices.Clone(ways), next: next}
}

func (g *Grammar) sequence(pattern string, next *node) *node {
	switch {
	case pattern == "":
		return next
	case pattern[0] == '(':
		end := closingParen(pattern)
		return g.either(pattern[1:end], g.sequence(pattern[end+1:], next))
	case pattern[0] == '{':
		inner, rest, _ := strings.Cut(pattern[1:], "}")
		rest, repeats := strings.CutPrefix(rest, "*")
		return g.braces(inner, repeats, g.sequence(rest, next))
	}
	r, size := utf8.DecodeRuneInString(pattern)
	return &node{op: opText, character: r, next: g.sequence(pattern[size:], next)}
}

func (g *Grammar) braces(inner string, repeats bool, next *node) *node {
	name, isFlag := strings.CutPrefix(inner, "=")
	if g.references[inner] == nil {
		ref, c := &reference{capture: short(len(g.captures))}, capture{value: flag(name)}
		if !isFlag {
			label, name, labelled := strings.Cut(inner, ":")
			ref.symbol, c = g.symbol(cond.Either(labelled, name, label)), capture{label: label}
		}
		g.references[inner], g.captures = ref, append(g.captures, c)
	}
	return &node{op: cond.Either(isFlag, opFlag, cond.Either(repeats, opRepeat, opSymbol)), reference: g.references[inner], next: next}
}

func closingParen(pattern string) int {
	depth := 0
	for i, r := range pattern {
		switch r {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return i
			}
		}
	}
	panic("phrase: unbalanced pattern " + pattern)
}
