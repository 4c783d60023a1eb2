package phrase

import "math/bits"

// This file finds where symbols may stand in a sentence, with no values yet. Most of what it finds
// leads nowhere, so it notes what each span is made of, and values are built only for those in use.

// chart holds the spans of a sentence. Those that start at a place are found when first asked for.
// Spans, steps and ways are known by their number in its lists, where 0 is for none.
type chart struct {
	spans  []span
	steps  []step
	ways   []way
	places []place
	// recent finds most steps again, by a hash. One that it misses only costs time.
	recent [128]int32
}

// place holds what starts at one character.
type place struct {
	// first is the step that all its rules start from, or 0 if it has not been searched.
	first int32
	// latest is the last of its spans, and waiting the last of its other steps that have taken no character.
	latest, waiting int32
	// untried holds the tokens that may stand there, and that no rule has been started with yet.
	untried tokenSet
}

// span is some characters, never none, and the symbols whose rules may read them.
type span struct {
	symbols symbolSet
	// earlier is another of the same start.
	start, end, earlier int32
	way
}

// step is a state that the automaton reaches at a place, after a symbol or by leaving something out.
type step struct {
	state, start, at int32
	// earlier is another that waits at the same place.
	earlier int32
	// wish is the last that has gone back through it.
	wish int32
	way
}

// way is one of a list of the ways in which a step or a span was reached, from the step before.
type way struct {
	from, other int32
	// A step was reached by a symbol of a span, or by none. For a span, by is the number of its matches.
	by, symbol int32
}

// anySymbol is that of a step onward from a span: each rule has taken whichever it starts with.
const anySymbol = -1

func (c *chart) reset(places int) {
	c.places = zeroed(c.places, places)
	c.spans, c.steps, c.ways = zeroed(c.spans, 1), zeroed(c.steps, 1), zeroed(c.ways, 1)
	clear(c.recent[:])
}

func (c *chart) addWay(list *way, w way) {
	w.other, list.other = list.other, int32(len(c.ways))
	c.ways = append(c.ways, w)
}

// seek finds the spans at a place, from the bottom up. Tokens can be costly, so it tries only leads.
func (s *Sentence) seek(leads tokenSet, start int32) {
	g, p := s.grammar, &s.places[start]
	if p.first == 0 {
		s.open(start)
	}
	for p.untried&leads != 0 {
		token := bits.TrailingZeros64(uint64(p.untried & leads))
		p.untried &^= 1 << token
		s.takeScanned(p.first, &g.states[0], g.tokens[token].index, start, start)
	}
}

// open starts the rules at a place, but for those that start with a token.
func (s *Sentence) open(start int32) {
	g, p := s.grammar, &s.places[start]
	p.first, s.steps = int32(len(s.steps)), append(s.steps, step{start: start, at: start})
	if int(start) == len(s.Text) {
		return
	}
	p.untried = g.tokensAt[bitOf(s.Text[start])]
	s.advance(p.first, 0, start, start)
	if !s.passes(int(start)) {
		return
	}
	// What code reads may stand further on, and then even a check takes characters.
	p.untried = ^tokenSet(0)
	for _, scan := range g.takings[g.states[0].taking].scans {
		if g.ordered[scan.symbol].isCheck() {
			s.takeScanned(p.first, &g.states[0], scan.symbol, start, start)
		}
	}
}

// arrive goes on from a state at a place, unless that has been done.
func (s *Sentence) arrive(w way, state, start, at int32) {
	if s.work += stepWork; s.Exhausted() {
		return
	}
	recent := &s.recent[uint32(state+at*31)%uint32(len(s.recent))]
	if old := &s.steps[*recent]; old.state == state && old.at == at && old.start == start {
		s.addWay(&old.way, w)
	} else {
		*recent, s.steps = int32(len(s.steps)), append(s.steps, step{state: state, start: start, at: at, way: w})
		s.advance(*recent, state, start, at)
	}
}

// advance follows the text from a step as far as it leads, and each other edge on the way.
func (s *Sentence) advance(from, number, start, at int32) {
	for g := s.grammar; ; at++ {
		state := &g.states[number]
		if state.ending != 0 && at > start {
			s.addSpan(way{from: from, by: int32(state.matches)}, &g.endings[state.ending], start, at)
		}
		// From the start, symbols are taken by seek and addSpan.
		if state.taking != 0 && number != 0 {
			s.takeSymbols(from, state, start, at)
		}
		if s.idle != nil || s.passes(int(at)) {
			at = s.passOver(from, state, start, at)
		}
		if int(at) == len(s.Text) {
			return
		}
		if number = g.next(state, s.Text[at]); number == 0 {
			return
		}
	}
}

// passOver takes the edges that a loose sentence may leave out, and those of characters that may
// be passed over. It returns the place after those.
func (s *Sentence) passOver(from int32, state *state, start, at int32) int32 {
	g := s.grammar
	follow := func(to, at int32) {
		if to != 0 {
			s.arrive(way{from: from}, to, start, at)
		}
	}
	if s.idle != nil && s.omits[at] != 0 && state.taking != 0 {
		for symbol := range shared(&g.takings[state.taking].symbols, &g.omitted) {
			follow(g.after(state, symbol), at)
		}
	}
	for ; s.passes(int(at)); at++ {
		s.work++
		follow(g.next(state, s.Text[at]), at+1)
	}
	for i := 0; s.idle != nil && s.omits[at]>>i != 0; i++ {
		if s.omits[at]>>i&1 != 0 {
			follow(g.next(state, g.omissible[i]), at)
		}
	}
	return at
}

// takeSymbols follows the edges of the symbols that stand at a place.
func (s *Sentence) takeSymbols(from int32, state *state, start, at int32) {
	t, p := &s.grammar.takings[state.taking], &s.places[at]
	for _, scan := range t.scans {
		if int(at) == len(s.Text) || scan.characters>>bitOf(s.Text[at])&1 != 0 || s.passes(int(at)) {
			s.takeScanned(from, state, scan.symbol, start, at)
		}
	}
	if !t.seeks {
		return
	}
	if at == start {
		// The place is still being searched, so addSpan brings the rest.
		s.steps[from].earlier, p.waiting = p.waiting, from
	} else if p.first == 0 || p.untried&t.leads != 0 {
		s.seek(t.leads, at)
	}
	for found := p.latest; found != 0; found = s.spans[found].earlier {
		s.work++
		for symbol := range shared(&t.symbols, &s.spans[found].symbols) {
			s.arrive(way{from: from, by: found, symbol: symbol}, s.grammar.after(state, symbol), start, s.spans[found].end)
		}
	}
}

func (s *Sentence) takeScanned(from int32, state *state, symbol, start, at int32) {
	if read := s.scanned(s.grammar.ordered[symbol], int(at)); read != nil {
		if to := s.grammar.after(state, symbol); to != 0 {
			s.arrive(way{from: from}, to, start, int32(read[0].end))
		}
	}
}

// addSpan notes that some rules have ended, and goes on with those that start with their symbols.
func (s *Sentence) addSpan(w way, e *ending, start, end int32) {
	g, p := s.grammar, &s.places[start]
	found := p.latest
	for ; found != 0 && s.spans[found].end != end; found = s.spans[found].earlier {
		s.work++
	}
	if found == 0 {
		found, s.spans = int32(len(s.spans)), append(s.spans, span{e.symbols, start, end, p.latest, w})
		p.latest = found
	} else if s.addWay(&s.spans[found].way, w); !s.spans[found].symbols.merge(&e.symbols) {
		return
	}
	if e.onward != 0 {
		s.arrive(way{from: p.first, by: found, symbol: anySymbol}, e.onward, start, end)
	}
	for from := p.waiting; from != 0; from = s.steps[from].earlier {
		s.work++
		state := &g.states[s.steps[from].state]
		for symbol := range shared(&g.takings[state.taking].symbols, &e.symbols) {
			s.arrive(way{from: from, by: found, symbol: symbol}, g.after(state, symbol), start, end)
		}
	}
}
