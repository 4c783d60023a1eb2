// Package prefilter runs a regular expression only on text that an automaton has not turned down.
// Package regexp takes microseconds to turn down a line, and this a few nanoseconds a character.
package prefilter

import (
	"regexp"
	"strings"
	"sync"
)

// Regexp gives the same answers as the regexp.Regexp in it. It is safe for concurrent use.
type Regexp struct {
	*regexp.Regexp
	filter func() *automaton
}

// MustCompile is regexp.MustCompile.
func MustCompile(pattern string) *Regexp {
	return &Regexp{regexp.MustCompile(pattern), sync.OnceValue(func() *automaton { return newAutomaton(pattern) })}
}

// ContainsAny is strings.ContainsAny, but quick where the characters are few and not ASCII.
func ContainsAny(text, characters string) bool {
	return strings.ContainsFunc(characters, func(r rune) bool { return strings.ContainsRune(text, r) })
}

func (re *Regexp) mayMatch(text string) bool { return re.filter().search(text) != no }

// MatchString reports whether text has a match.
func (re *Regexp) MatchString(text string) bool {
	answer := re.filter().search(text)
	return answer == yes || answer == maybe && re.Regexp.MatchString(text)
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
