package notation

import (
	"strings"
	"unicode"
)

// punctuation follows the commas and brackets of one effect. Cards use both, and they mean nothing,
// except that "damage 5, heal 3 (self)" could be one effect or two.
type punctuation struct {
	inBrackets bool
	// listed is a comma after the effect began, and qualified is a term of the effect in brackets.
	listed, qualified bool
}

// skip passes the spaces and commas that start rest.
func (p *punctuation) skip(rest string, begun bool) string {
	after := strings.TrimLeftFunc(rest, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",、。・", r) })
	p.listed = p.listed || begun && !p.inBrackets && strings.ContainsAny(rest[:len(rest)-len(after)], ",、")
	return after
}

// bracket reports whether b is a bracket, and passes it if so.
func (p *punctuation) bracket(b byte) bool {
	opens, closes := b == '(' || b == '[', b == ')' || b == ']'
	p.inBrackets = opens || p.inBrackets && !closes
	return opens || closes
}

// doubtful notes a term of the effect, and reports whether the effect can now be read two ways.
func (p *punctuation) doubtful() bool {
	p.qualified = p.qualified || p.inBrackets
	return p.qualified && p.listed
}
