package phrase

// This file marks the spans whose values are needed, by going back along the ways of the chart.

// wish is a rule that may read a wanted span, up to end.
type wish struct {
	// earlier is another of the same cell.
	rule, end, earlier int32
}

// wants is whether the symbol of a cell is wanted up to an end.
func (s *Sentence) wants(c *cell, end int32) bool {
	for w := c.wish; w != 0; w = s.wishes[w].earlier {
		if s.wishes[w].end == end {
			return true
		}
	}
	return false
}

// want asks for the values of one symbol of a span, and so for those of all that it may be made of.
func (s *Sentence) want(found *span, symbol int32) {
	g, c := s.grammar, s.cellOf(symbol, int(found.start))
	if s.wants(c, found.end) {
		return
	}
	// What has been built of the symbol there lacks this span.
	c.list = wanted
	for w := found.way; w.from != 0; w = s.ways[w.other] {
		for _, m := range g.matches[w.by] {
			if m.symbol == symbol {
				c.wish, s.wishes = int32(len(s.wishes)), append(s.wishes, wish{m.rule, found.end, c.wish})
				s.wantStep(&s.steps[w.from], g.ordered[symbol].rules[m.rule], c.wish)
			}
		}
	}
}

// wantStep asks for all that a rule may have taken on its ways to a step.
func (s *Sentence) wantStep(reached *step, r *rule, wish int32) {
	if s.work++; reached.wish == wish || s.Exhausted() {
		return
	}
	reached.wish = wish
	for w := reached.way; w.from != 0; w = s.ways[w.other] {
		s.wantStep(&s.steps[w.from], r, wish)
		if found := &s.spans[w.by]; w.symbol == anySymbol {
			for symbol := range shared(&r.firsts, &found.symbols) {
				s.want(found, symbol)
			}
		} else if w.by != 0 {
			s.want(found, w.symbol)
		}
	}
}
