package wording

import (
	"slices"
	"strings"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
)

// maxReadings is how many equally good ways to read a sentence are kept.
const maxReadings = 6

// Parsed is what was made of a sentence.
type Parsed struct {
	// Readings holds the best ways to read all of it, each as its parts.
	Readings [][]*skill.Part
	// With none, Start holds the whole clauses that it starts with, and reading stopped at Stop.
	Start []*skill.Part
	Stop  int
}

// Parse reads one sentence. names lists those of the table's own that may stand without brackets.
func (l *Language) Parse(t Text, names []string) Parsed {
	s := l.g.Read(t.Runes)
	s.Names, s.Spelling = names, t.Written
	return segment(s)
}

// route is the best ways found to read a sentence up to one place.
type route struct {
	cost int
	ways [][]*skill.Part
}

func (r *route) offer(cost int, ways [][]*skill.Part, next *skill.Part) {
	if r.ways != nil && cost > r.cost {
		return
	}
	if r.ways == nil || cost < r.cost {
		r.cost, r.ways = cost, nil
	}
	for _, way := range ways {
		if next != nil {
			way = append(slices.Clip(way), next)
		}
		if len(r.ways) < maxReadings && !slices.ContainsFunc(r.ways, func(old []*skill.Part) bool { return slices.Equal(old, way) }) {
			r.ways = append(r.ways, way)
		}
	}
}

// segment finds the ways to cut a sentence into the fewest parts.
func segment(s *phrase.Sentence) (parsed Parsed) {
	routes := make([]route, len(s.Text)+1)
	routes[0].ways = [][]*skill.Part{nil}
	for at, r := range s.Text {
		here := &routes[at]
		if here.ways == nil {
			continue
		}
		if strings.ContainsRune(separators, r) {
			if routes[at+1].offer(here.cost, here.ways, nil); r != ' ' {
				parsed.Start, parsed.Stop = here.ways[0], at+1
			}
			if r != '（' {
				continue
			}
		}
		for _, reading := range phrase.At[skill.Part](s, "part", at) {
			if reading.End > at && standsAlone(s.Text, reading) {
				routes[reading.End].offer(here.cost+4+6*reading.Weight+len(reading.Value.Asides)+either(reading.Value.Is == If, 1, 0), here.ways, reading.Value)
			}
		}
	}
	if !s.Exhausted() {
		parsed.Readings = routes[len(s.Text)].ways
	}
	return parsed
}

// standsAlone keeps a verb that only describes the noun after it from being read as an order.
func standsAlone(runes []rune, reading phrase.Reading[skill.Part]) bool {
	if is := reading.Value.Is; is != skill.Does && is != Pays && is != PicksCheck && is != Uses {
		return true
	}
	last := runes[reading.End-1]
	return reading.End == len(runes) || strings.ContainsRune("、。/・（）|→:〔[ ", runes[reading.End]) ||
		strings.ContainsRune("てでしいびえりきみけと ら", last) && string(runes[max(reading.End-2, 0):reading.End]) != "ない"
}
