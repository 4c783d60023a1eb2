package wording

import (
	"slices"
	"strings"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

const (
	// maxReadings is how many ways to read a sentence are kept.
	maxReadings = 8
	// The cost of a reading grows with its parts, and with the weight of their rules.
	partCost, weightCost = 4, 6
	// margin is how much more than the best a reading may cost, to be tried where that makes no sense.
	margin = 2
)

// Reading is one way to cut a sentence into parts. Of two, the one that costs less is likelier.
type Reading struct {
	Parts []*skill.Part
	Cost  int
}

// Parsed is what was made of a sentence.
type Parsed struct {
	// Readings holds the best ways to read all of it, the likeliest first.
	Readings []Reading
	// With none, Start holds the whole clauses that it starts with, and reading stopped at Stop.
	Start []*skill.Part
	Stop  int
}

// Parse reads one sentence. names lists those of the table's own that may stand without brackets.
func (l *Language) Parse(t Text, names []string) Parsed {
	read := func(runes []rune) *phrase.Sentence {
		s := l.g.Read(runes)
		s.Names, s.Spelling = names, t.Written
		return s
	}
	s := read(t.Runes)
	defer s.Close()
	parsed := asWritten(s)
	if parsed.Readings != nil {
		return parsed
	}
	// A word of manner must not be what makes a sentence loose: its subject could then pass for its object.
	if plain := withoutManner(t.Runes); plain != nil {
		other := read(plain)
		defer other.Close()
		if parsed := asWritten(other); parsed.Readings != nil {
			return parsed
		}
	}
	parsed.Readings = loosely(s)
	return parsed
}

func asWritten(s *phrase.Sentence) Parsed { return segment(s, make([]bool, len(s.Text))) }

// loosely reads once more, with leeway, a sentence that cannot be read as it stands.
func loosely(s *phrase.Sentence) []Reading {
	if s.Exhausted() {
		return nil
	}
	idle := idleIn(s.Text)
	s.Loosen(idle)
	return segment(s, idle).Readings
}

// route is the best ways found to read a sentence up to one place.
type route []Reading

// extend offers it each way of another route, with one more part or with none.
func (r *route) extend(from route, next *skill.Part, cost int) {
	for _, way := range from {
		if way.Cost += cost; len(*r) > 0 && way.Cost > (*r)[0].Cost+margin {
			return
		}
		if next != nil {
			way.Parts = append(slices.Clip(way.Parts), next)
		}
		if slices.ContainsFunc(*r, func(old Reading) bool { return slices.Equal(old.Parts, way.Parts) }) {
			continue
		}
		at, _ := slices.BinarySearchFunc(*r, way.Cost+1, func(old Reading, cost int) int { return old.Cost - cost })
		*r = slices.Insert(*r, at, way)
		best := (*r)[0].Cost
		*r = slices.DeleteFunc((*r)[:min(len(*r), maxReadings)], func(old Reading) bool { return old.Cost > best+margin })
	}
}

func costOf(reading phrase.Reading[skill.Part]) int {
	part := reading.Value
	return partCost + weightCost*reading.Weight + len(part.Asides) + cond.Either(part.Is == If || part.Unlikely, 1, 0) - cond.Either(part.Is == Numbers || part.Is == Gear, 1, 0)
}

// segment finds the ways to cut a sentence into the fewest parts.
func segment(s *phrase.Sentence, idle []bool) (parsed Parsed) {
	routes, useful := make([]route, len(s.Text)+1), usefulEnds(s, idle)
	routes[0] = route{{}}
	for at, r := range s.Text {
		here := routes[at]
		if here == nil {
			continue
		}
		if strings.ContainsRune(separators, r) {
			if routes[at+1].extend(here, nil, 0); r != ' ' {
				parsed.Start, parsed.Stop = here[0].Parts, at+1
			}
			if r != '（' {
				continue
			}
		}
		if idle[at] {
			routes[at+1].extend(here, nil, 1)
		}
		for _, reading := range phrase.Ending[skill.Part](s, "part", at, useful) {
			if reading.End > at && (standsAlone(s.Text, reading) || phrase.At[skill.Part](s, "cardnoun", reading.End) != nil) {
				routes[reading.End].extend(here, withVoice(reading.Value, s.Text[at:reading.End]), costOf(reading))
			}
		}
	}
	if !s.Exhausted() {
		parsed.Readings = routes[len(s.Text)]
	}
	return parsed
}

// usefulEnds returns a test of whether parts may lead on from a place to the end of a clause.
func usefulEnds(s *phrase.Sentence, idle []bool) (useful func(at int) bool) {
	answers := make([]struct{ known, useful bool }, len(s.Text))
	return func(at int) bool {
		if at == len(s.Text) {
			return true
		}
		if r := s.Text[at]; !answers[at].known {
			answers[at].known = true
			answers[at].useful = r != ' ' && strings.ContainsRune(separators, r) || (r == ' ' || idle[at]) && useful(at+1) || s.MayEnd("part", at, useful)
		}
		return answers[at].useful
	}
}

// standsAlone keeps a verb that only describes the noun after it from being read as an order.
func standsAlone(runes []rune, reading phrase.Reading[skill.Part]) bool {
	if is := reading.Value.Is; is != skill.Does && is != Pays && is != PicksCheck && is != Uses || is == Uses && endsWith(runes[:reading.End], "ときに") {
		return true
	}
	last := runes[reading.End-1]
	if last == 'と' && compares(runes[reading.End:]) {
		return false
	}
	return last == 'に' && strings.ContainsRune("も共時際後と", runes[max(reading.End-2, 0)]) || reading.End == len(runes) || hasPrefix(runes[reading.End:], alsoWord) || strings.ContainsRune("、。/・（）|→:〔[〈《 ", runes[reading.End]) ||
		strings.ContainsRune("てでしいびえりきみけとらせげずちれめ ", last) && string(runes[max(reading.End-2, 0):reading.End]) != "ない"
}
