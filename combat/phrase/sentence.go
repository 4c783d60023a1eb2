package phrase

import "slices"

// Limits that keep any sentence quick to read.
const (
	// maxReadings is how many different values are kept for one span. Two already show a doubt.
	maxReadings = 4
	// Work is counted in turns of a walk, and a step of the chart counts as several, for its memory.
	maxWork, stepWork = 400_000, 4
)

// Sentence is one sentence being read.
type Sentence struct {
	Text []rune
	// Names lists the bare names that Scan symbols may find. The grammar itself ignores it.
	Names []string
	// Notes is for Scan symbols too, to keep what they have worked out.
	Notes any
	// Spelling returns a span as it was written, where Text has been evened out.
	Spelling func(from, to int) string

	grammar *Grammar
	// idle marks the characters that may be passed over. It is nil until the sentence is taken for a loose one.
	idle []bool
	// omits has a bit, at each place of a loose sentence, for each character that may be left out there.
	omits []uint64
	chart
	memo
	// found holds the results of the searches that are under way.
	found    []result
	captures []capture
	rules    []int32
	match    Match
	work     int
}

type capture struct {
	label string
	value value
}

// Read starts reading a sentence.
func (g *Grammar) Read(text []rune) *Sentence {
	s, _ := g.spare.Get().(*Sentence)
	if s == nil {
		s = &Sentence{grammar: g}
	}
	s.Text, s.Names, s.Notes, s.idle = text, nil, nil, nil
	s.Spelling = func(from, to int) string { return string(text[from:to]) }
	s.start()
	return s
}

// Loosen starts the sentence afresh, as one that may leave out what LetOmit allows, and whose idle
// characters may be passed over. Each of those adds to a reading's weight too.
func (s *Sentence) Loosen(idle []bool) {
	s.idle, s.omits = idle, zeroed(s.omits, len(s.Text)+1)
	for at := range s.Text {
		for i, r := range s.grammar.omissible {
			if s.grammar.omits(s.Text, at, r) {
				s.omits[at] |= 1 << i
			}
		}
	}
	s.start()
}

// Close hands the sentence's memory back. What has been read of it stays valid.
func (s *Sentence) Close() { s.grammar.spare.Put(s) }

func (s *Sentence) start() {
	s.chart.reset(len(s.Text) + 1)
	s.memo.reset(len(s.Text)+1, len(s.grammar.ordered))
	s.work = 0
}

func zeroed[S ~[]E, E any](old S, size int) S { return append(old[:0], make(S, size)...) }

// Reading is one way to read a symbol, up to End. Of two, the one with less Weight is likelier.
type Reading[T any] struct {
	End, Weight int
	Value       *T
}

// At lists the readings of a symbol that start at a place.
func At[T any](s *Sentence, name string, at int) []Reading[T] {
	return Ending[T](s, name, at, func(int) bool { return true })
}

// Ending is At for the readings whose end is of use. It builds no others, which saves most of the time.
func Ending[T any](s *Sentence, name string, at int, useful func(end int) bool) []Reading[T] {
	sym := s.grammar.symbols[name]
	for found := s.lastSpan(sym, at); found != 0; found = s.spans[found].earlier {
		if s.spans[found].symbols.has(sym.index) && useful(int(s.spans[found].end)) {
			s.want(&s.spans[found], sym.index)
		}
	}
	var readings []Reading[T]
	for _, r := range s.results(sym, at) {
		if useful(r.end) {
			readings = append(readings, Reading[T]{r.end, r.weight, r.value.(*T)})
		}
	}
	return readings
}

// MayEnd is whether the rules of a symbol may read some characters from a place to an end that is
// of use. It builds nothing, so it may say yes where Ending finds no reading.
func (s *Sentence) MayEnd(name string, at int, useful func(end int) bool) bool {
	sym := s.grammar.symbols[name]
	if sym.scan != nil {
		return slices.ContainsFunc(s.scanned(sym, at), func(r result) bool { return useful(r.end) })
	}
	for found := s.lastSpan(sym, at); found != 0; found = s.spans[found].earlier {
		if s.spans[found].symbols.has(sym.index) && useful(int(s.spans[found].end)) {
			return true
		}
	}
	return false
}

// lastSpan returns the last of the spans at a place, once all those of a symbol's rules are among them.
func (s *Sentence) lastSpan(sym *symbol, at int) int32 {
	if sym.scan != nil {
		return 0
	}
	s.seek(sym.leads, int32(at))
	return s.places[at].latest
}

// Exhausted is whether reading was cut short, so that some readings may be missing.
func (s *Sentence) Exhausted() bool { return s.work > maxWork }

// SkipSpaces returns the first place from at that holds no space.
func (s *Sentence) SkipSpaces(at int) int {
	for at < len(s.Text) && s.Text[at] == ' ' {
		at++
	}
	return at
}

// passes is whether the character at a place may be passed over.
func (s *Sentence) passes(at int) bool {
	return at < len(s.Text) && (s.Text[at] == ' ' || s.idle != nil && s.idle[at])
}

// take returns where reading goes on after a character of a pattern, and the weight that it adds.
// The place is -1 if the character is not there.
func (s *Sentence) take(r rune, at int) (next, weight int) {
	for ; at < len(s.Text); at++ {
		switch {
		case s.Text[at] == r:
			return at + 1, weight
		case s.Text[at] == ' ':
		case s.idle == nil:
			return -1, 0
		case s.idle[at]:
			weight = 1
		case s.mayOmit(r, at):
			return at, 1
		default:
			return -1, 0
		}
	}
	return -1, 0
}

func (s *Sentence) mayOmit(r rune, at int) bool {
	i := slices.Index(s.grammar.omissible, r)
	return i >= 0 && s.omits[at]&(1<<i) != 0
}
