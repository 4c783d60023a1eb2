package phrase

import "iter"

// This file finds where symbols may stand in a sentence, with no values yet. Most of what it finds
// leads nowhere, so it notes what each span is made of, and values are built only for those in use.

// chart holds the spans of a sentence. Those that start at a place are found when first asked for.
// Spans, steps and ways are known by their number in its lists, where 0 is for none.
type chart struct {
	spans  []span
	steps  []step
	ways   []way
	places []place
	// fresh holds the spans that have yet to be taken further, of the places that are being searched.
	fresh []int32
	// recent finds most steps again, by a hash. One that it misses only costs time.
	recent [128]int32

	// These are the memory of places.
	sets symbolSet
	rows []int32
}

// place holds what starts at one character.
type place struct {
	// sought holds the symbols that have been searched for, and present those that have a span.
	sought, present symbolSet
	// latest holds the last span of each symbol that is present.
	latest []int32
	// waiting is the last of the steps that have taken no character.
	waiting int32
}

// span is some characters that a symbol may read. Only one that code reads may be empty.
type span struct {
	symbol, start, end int32
	// earlier is another of the same symbol and start.
	earlier int32
	// wanted is whether its values are asked for, or those of a span that it is in.
	wanted bool
	way
}

// step is a state that the automaton reaches at a place, after a symbol or by leaving something out.
type step struct {
	state, start, at int32
	// earlier is another that waits at the same place.
	earlier int32
	wanted  bool
	way
}

// way is one of a list of the ways in which a step or a span was reached, from the step before.
type way struct {
	// by is the span that a step took, or the index of the rule that a span ended.
	from, by, other int32
}

func (c *chart) reset(places int) {
	c.places, c.sets, c.rows = zeroed(c.places, places), c.sets[:0], c.rows[:0]
	c.spans, c.steps, c.ways = zeroed(c.spans, 1), zeroed(c.steps, 1), zeroed(c.ways, 1)
	clear(c.recent[:])
}

func (c *chart) addWay(list *way, from, by int32) {
	c.ways = append(c.ways, way{from, by, list.other})
	list.other = int32(len(c.ways) - 1)
}

// carve returns some more of a memory, which still holds what the last sentence left there.
func carve[S ~[]E, E any](memory *S, size int) S {
	if len(*memory)+size > cap(*memory) {
		*memory = make(S, 0, 2*cap(*memory)+size)
	}
	*memory = (*memory)[:len(*memory)+size]
	return (*memory)[len(*memory)-size:]
}

// seek finds the spans of some symbols at a place, from the bottom up: first those of plain words,
// then those that start with one. The symbols must include all that they can start with.
func (s *Sentence) seek(symbols symbolSet, start int32) {
	g, p, base := s.grammar, &s.places[start], len(s.fresh)
	if p.sought == nil {
		sets := carve(&s.sets, 2*len(symbols))
		clear(sets)
		p.sought, p.present, p.latest = sets[:len(symbols)], sets[len(symbols):], carve(&s.rows, len(g.ordered))
		s.steps = append(s.steps, step{start: start, at: start})
		s.advance(int32(len(s.steps)-1), 0, start, start)
	}
	for i, word := range symbols {
		if word &^= p.sought[i]; word == 0 {
			continue
		}
		for symbol := range members(i, word&g.scanned[i]) {
			for _, r := range s.scanned(g.ordered[symbol], int(start)) {
				s.addSpan(0, ending{symbol: symbol}, start, int32(r.end))
			}
		}
		for symbol := range members(i, word&p.present[i]) {
			for found := p.latest[symbol]; found != 0; found = s.spans[found].earlier {
				s.fresh = append(s.fresh, found)
			}
		}
		p.sought[i] |= word
	}
	for i := base; i < len(s.fresh); i++ {
		found := s.fresh[i]
		symbol, end := s.spans[found].symbol, s.spans[found].end
		for from := p.waiting; from != 0; from = s.steps[from].earlier {
			if state := &g.states[s.steps[from].state]; state.takes.has(symbol) {
				s.arrive(from, found, g.next(state, firstSymbol+symbol), start, end)
			}
		}
	}
	s.fresh = s.fresh[:base]
}

// spansAt visits the spans of a symbol that have been found at a place.
func (c *chart) spansAt(symbol int32, at int) iter.Seq[int32] {
	return func(yield func(int32) bool) {
		if p := &c.places[at]; p.present != nil && p.present.has(symbol) {
			for found := p.latest[symbol]; found != 0; found = c.spans[found].earlier {
				if !yield(found) {
					return
				}
			}
		}
	}
}

// arrive goes on from a state at a place, unless that has been done.
func (s *Sentence) arrive(from, took, state, start, at int32) {
	if s.work += stepWork; s.Exhausted() {
		return
	}
	recent := &s.recent[uint32(state+at*31)%uint32(len(s.recent))]
	if old := &s.steps[*recent]; old.state == state && old.at == at && old.start == start {
		s.addWay(&old.way, from, took)
	} else {
		*recent, s.steps = int32(len(s.steps)), append(s.steps, step{state: state, start: start, at: at, way: way{from: from, by: took}})
		s.advance(*recent, state, start, at)
	}
}

// advance follows the text from a step as far as it leads, and each other edge on the way.
func (s *Sentence) advance(from, number, start, at int32) {
	for g := s.grammar; ; at++ {
		state := &g.states[number]
		if x := state.exits; x != nil {
			for i := 0; i < len(x.ends) && at > start; i++ {
				s.addSpan(from, x.ends[i], start, at)
			}
			if x.takes != nil {
				s.takeSymbols(from, state, start, at)
			}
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
	follow := func(letter, at int32) {
		if to := g.next(state, letter); to != 0 {
			s.arrive(from, 0, to, start, at)
		}
	}
	if s.idle != nil && s.omits[at] != 0 && state.exits != nil {
		for i, word := range state.takes {
			for symbol := range members(i, word&g.omitted[i]) {
				follow(firstSymbol+symbol, at)
			}
		}
	}
	for ; s.passes(int(at)); at++ {
		s.work++
		follow(s.Text[at], at+1)
	}
	for i := 0; s.idle != nil && s.omits[at]>>i != 0; i++ {
		if s.omits[at]>>i&1 != 0 {
			follow(g.omissible[i], at)
		}
	}
	return at
}

func (s *Sentence) takeSymbols(from int32, state *state, start, at int32) {
	p := &s.places[at]
	if at == start {
		s.steps[from].earlier, p.waiting = p.waiting, from
	} else if p.sought == nil || !p.sought.covers(state.leads) {
		s.seek(state.leads, at)
	}
	for i, word := range state.takes {
		for symbol := range members(i, word&p.present[i]&p.sought[i]) {
			to := s.grammar.next(state, firstSymbol+symbol)
			for found := p.latest[symbol]; found != 0; found = s.spans[found].earlier {
				s.arrive(from, found, to, start, s.spans[found].end)
			}
		}
	}
}

func (s *Sentence) addSpan(from int32, e ending, start, end int32) {
	p, earlier := &s.places[start], int32(0)
	if p.present.has(e.symbol) {
		earlier = p.latest[e.symbol]
	}
	for old := earlier; old != 0; old = s.spans[old].earlier {
		if s.work++; s.spans[old].end == end {
			s.addWay(&s.spans[old].way, from, e.rule)
			return
		}
	}
	p.present.add(e.symbol)
	p.latest[e.symbol] = int32(len(s.spans))
	if p.sought.has(e.symbol) {
		s.fresh = append(s.fresh, int32(len(s.spans)))
	}
	s.spans = append(s.spans, span{symbol: e.symbol, start: start, end: end, earlier: earlier, way: way{from: from, by: e.rule}})
}

// want asks for the values of a span, and so for those of all that it may be made of.
func (s *Sentence) want(found *span) {
	if found.wanted || found.from == 0 {
		return
	}
	found.wanted = true
	// What has been built of the symbol there lacks this span.
	*s.slot(found.symbol, int(found.start)) = wanted
	for w := found.way; w.from != 0; w = s.ways[w.other] {
		s.wantStep(&s.steps[w.from])
	}
}

func (s *Sentence) wantStep(reached *step) {
	if reached.wanted {
		return
	}
	reached.wanted = true
	for w := reached.way; w.from != 0; w = s.ways[w.other] {
		if s.wantStep(&s.steps[w.from]); w.by != 0 {
			s.want(&s.spans[w.by])
		}
	}
}
