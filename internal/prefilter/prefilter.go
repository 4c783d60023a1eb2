// Package prefilter runs a regular expression only on text that has the characters which a match
// needs. Package regexp takes microseconds to turn down a line, and this a few dozen nanoseconds.
package prefilter

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"unicode/utf8"
)

// Regexp gives the same answers as the regexp.Regexp in it.
type Regexp struct {
	*regexp.Regexp
	// needs holds sets of characters, the smallest first. A match has one of each.
	needs []string
	// starts holds what the text has to start with, if that is known.
	starts string
}

// maxClass is the size of the largest range of characters that is worth looking for.
const maxClass = 32

// MustCompile is regexp.MustCompile.
func MustCompile(pattern string) *Regexp {
	re := &Regexp{Regexp: regexp.MustCompile(pattern)}
	tree, _ := syntax.Parse(pattern, syntax.Perl)
	re.needs = needsOf(tree)
	slices.SortStableFunc(re.needs, func(a, b string) int { return len(a) - len(b) })
	if tree.Op == syntax.OpConcat && tree.Sub[0].Op == syntax.OpBeginText {
		if starts, known := startsOf(tree.Sub[1:]); known {
			re.starts = starts
		}
	}
	return re
}

// needsOf lists what an expression needs, from its start to its end.
func needsOf(e *syntax.Regexp) (needs []string) {
	switch {
	case e.Op == syntax.OpLiteral && e.Flags&syntax.FoldCase == 0:
		return strings.Split(string(e.Rune), "")
	case e.Op == syntax.OpCharClass:
		var class []rune
		for bounds := range slices.Chunk(e.Rune, 2) {
			if bounds[1]-bounds[0] >= maxClass {
				return nil
			}
			for r := bounds[0]; r <= bounds[1]; r++ {
				class = append(class, r)
			}
		}
		return []string{string(class)}
	case e.Op == syntax.OpAlternate:
		var first, last string
		for _, way := range e.Sub {
			if needs = needsOf(way); needs == nil {
				return nil
			}
			first, last = first+needs[0], last+needs[len(needs)-1]
		}
		return []string{distinct(first), distinct(last)}
	case e.Op == syntax.OpConcat, e.Op == syntax.OpCapture, e.Op == syntax.OpPlus, e.Op == syntax.OpRepeat && e.Min > 0:
		for _, sub := range e.Sub {
			needs = append(needs, needsOf(sub)...)
		}
	}
	return needs
}

// startsOf returns what some expressions in a row can start with, if that is known.
func startsOf(row []*syntax.Regexp) (starts string, known bool) {
	if len(row) == 0 {
		return "", false
	}
	var ways [][]*syntax.Regexp
	switch e := row[0]; e.Op {
	case syntax.OpLiteral, syntax.OpCharClass:
		if needs := needsOf(e); needs != nil {
			return needs[0], true
		}
	case syntax.OpConcat, syntax.OpCapture, syntax.OpPlus:
		ways = append(ways, slices.Concat(e.Sub, row[1:]))
	case syntax.OpQuest, syntax.OpStar:
		ways = append(ways, e.Sub, row[1:])
	case syntax.OpAlternate:
		ways = slices.Collect(slices.Chunk(e.Sub, 1))
	}
	for _, way := range ways {
		more, known := startsOf(way)
		if starts += more; !known {
			return "", false
		}
	}
	return distinct(starts), ways != nil
}

func distinct(characters string) string {
	return string(slices.Compact(slices.Sorted(slices.Values([]rune(characters)))))
}

// ContainsAny is strings.ContainsAny, but quick where the characters are few and not ASCII.
func ContainsAny(text, characters string) bool {
	return strings.ContainsFunc(characters, func(r rune) bool { return strings.ContainsRune(text, r) })
}

func (re *Regexp) mayMatch(text string) bool {
	if first, _ := utf8.DecodeRuneInString(text); re.starts != "" && !strings.ContainsRune(re.starts, first) {
		return false
	}
	return !slices.ContainsFunc(re.needs, func(need string) bool { return !ContainsAny(text, need) })
}

// MatchString reports whether text has a match.
func (re *Regexp) MatchString(text string) bool {
	return re.mayMatch(text) && re.Regexp.MatchString(text)
}

// FindStringSubmatch returns the first match and its groups, or nil.
func (re *Regexp) FindStringSubmatch(text string) []string {
	if !re.mayMatch(text) {
		return nil
	}
	return re.Regexp.FindStringSubmatch(text)
}

// FindAllStringSubmatch returns up to n matches with their groups, or all if n is negative.
func (re *Regexp) FindAllStringSubmatch(text string, n int) [][]string {
	if !re.mayMatch(text) {
		return nil
	}
	return re.Regexp.FindAllStringSubmatch(text, n)
}

// ReplaceAllString replaces each match by a template.
func (re *Regexp) ReplaceAllString(text, template string) string {
	if !re.mayMatch(text) {
		return text
	}
	return re.Regexp.ReplaceAllString(text, template)
}

// ReplaceAllStringFunc replaces each match by what replace makes of it.
func (re *Regexp) ReplaceAllStringFunc(text string, replace func(string) string) string {
	if !re.mayMatch(text) {
		return text
	}
	return re.Regexp.ReplaceAllStringFunc(text, replace)
}
