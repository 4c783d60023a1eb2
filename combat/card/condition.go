package card

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// guardOf makes a guard of a condition.
func (a *assembly) guardOf(part *skill.Part) *guard {
	if a.draft.On.Moment == skill.Constant && a.draft.hasEffects() && a.clause.placed == 0 && !part.While && mentions(part.If, ofDice) {
		a.open()
	}
	if last := a.draft.latest.step; part.After && (last == nil || last.Kind != effects.Heal && last.Kind != effects.Move) {
		// "After moving" is then a moment.
		a.fail()
	}
	a.testing = part
	g := &guard{test: a.condition(part.If), while: part.While, prior: part.Before}
	a.testing = nil
	if c := g.test; c.Not && c.A != nil && c.A.Fact == skill.Dealt && a.draft.strike == nil && a.draft.On.Moment == skill.Damaged {
		// "If it deals none" is another moment.
		a.fail()
	}
	if c := g.test; c.A != nil && c.A.Op == skill.StatOf && c.A.Stat != skill.Counter && !a.draft.timed && !a.draft.hasEffects() && a.at.text.Has(wording.Becoming) {
		// It is a moment that nothing tells of.
		a.fail()
	}
	if who := g.test.Of; who != nil && !a.readBack && slices.ContainsFunc(who.Where, func(c skill.Condition) bool { return c.Place != nil && c.Place.Of.Is(skill.Those) }) {
		// It is more likely asked of each one's place than of any.
		a.fail()
	}
	if g.prior = g.prior || a.clause.link != wording.Then && a.undoneByLast(g.test); a.doubtful(part.If, g) {
		a.fail()
	}
	a.noteTested(g)
	switch {
	case tests(g.test, skill.Wounded) || mentions(g.test, func(f *skill.Formula) bool { return f.Fact == skill.Dealt || f.Fact == skill.Excess }):
		g.known = skill.Landed
	case a.draft.On.Moment.BeforeDice() && g.test.Of.Is(skill.Subject) && len(g.test.Terms) == 1 && g.test.Terms[0].Word == skill.Down && !a.readBack:
		g.known = cond.Either(g.test.Not || g.test.Terms[0].Not, skill.Finished, skill.Landed)
	case !a.draft.rolled && (tests(g.test, skill.Hit, skill.Critical) || mentions(g.test, ofDice)):
		g.known = skill.Rolled
	}
	return g
}

// noteTested keeps what a condition is about, for the words that point back to it.
func (a *assembly) noteTested(g *guard) {
	if g.test.Test == skill.Compare {
		a.compared, a.comparedTo = g.test.A, g.test.B
	} else if terms := g.test.Terms; len(terms) == 2 && terms[0].A != nil && reflect.DeepEqual(terms[0].A, terms[1].A) {
		a.compared, a.comparedTo = terms[0].A, terms[0].B
	}
	for _, side := range []*skill.Formula{g.test.A, g.test.B} {
		if side != nil && side.Op == skill.StatOf && side.Of.Role == skill.Domains {
			a.clause.found = side.Of
		}
	}
	if c := g.test; c.A != nil && c.A.Op == skill.CountOf && c.A.Of.Role.IsGroup() && (c.Compare == skill.Equal || c.Compare == skill.AtLeast) && !c.B.Is(0) && !c.Not {
		a.clause.found = c.A.Of
	}
	if g.test.Test == skill.Some && g.test.Terms == nil && !g.test.Not && g.test.Of.Role.IsGroup() {
		a.clause.found = g.test.Of
	}
	skill.Visitor{Selector: func(s *skill.Selector) {
		if s.Role == skill.Target || s.Role == skill.Subject || s.Role == skill.Actor || s.Role == skill.Boss || s.Role == skill.Other {
			a.draft.last = skill.The(s.Role)
		}
	}}.InCondition(g.test)
	if c := g.test; c.A != nil && c.A.Stat == skill.Counter {
		a.tested = &skill.Effect{Name: c.A.Name, Who: c.A.Of}
	} else if len(c.Terms) == 1 && c.Terms[0].Test == skill.Has && c.Of != nil {
		a.tested = &skill.Effect{Name: c.Terms[0].Name, Word: c.Terms[0].Word, Who: c.Of}
	}
}

// undoneByLast is whether the last effect settles what a condition asks, which is then about how things were before it.
func (a *assembly) undoneByLast(c *skill.Condition) bool {
	last := a.draft.latest
	if last.step == nil || last.guards != nil || a.readBack || c.Test != skill.Some {
		return false
	}
	if kind := last.step.Kind; kind == cure || kind == inflict {
		return len(c.Terms) == 1 && c.Terms[0].Word == last.step.Word
	}
	return c.Of.Fallen && last.step.Who != nil && last.step.Who.Fallen && last.step.Who.Role == c.Of.Role
}

// govern makes the effects that follow in the sentence depend on a guard.
func (a *assembly) govern(g *guard) {
	// A condition after an effect starts afresh, and one that has its own replaces what a link carried over.
	if !a.clause.waiting && (a.clause.placed == 0 || a.clause.link != wording.Further) && !slices.ContainsFunc(a.clause.guards, func(old *guard) bool { return old.optional }) {
		a.clause.guards = nil
	}
	if old := a.lastIf; a.clause.guards == nil && old != nil && !g.while && slices.Contains(a.draft.latest.guards, old) && (exclusive(old.test, g.test, a.rolls(a.draft.latest.step)) || a.isNextRow(old.test, g.test) || a.changedBy(old.test) && isDenial(old.test, g.test)) {
		// What the first case does must not make the second one hold.
		a.clause.guards = append(slices.Clone(a.draft.latest.guards[:slices.Index(a.draft.latest.guards, old)]), &guard{opposite: old})
	}
	a.clause.guards, a.clause.waiting, a.lastIf = append(slices.Clip(a.clause.guards), g), true, g
}

// isNextRow is whether a condition is another row of a table of rolls, one of which has made an
// attack check. The later rows must not read that check's dice.
func (a *assembly) isNextRow(first, second *skill.Condition) bool {
	isTotal := func(f *skill.Formula) bool { return f.Fact == skill.Total }
	if first == nil || second == nil || !mentions(first, isTotal) || !mentions(second, isTotal) || a.attacks() == 0 || !slices.ContainsFunc(a.all, isRoll) {
		return false
	}
	for total := range 37 {
		if mayHold(first, total) && mayHold(second, total) {
			return false
		}
	}
	return true
}

// mayHold is whether a test of one number against fixed ones can hold of a value.
func mayHold(c *skill.Condition, value int) bool {
	if c.Test == skill.All && !c.Not {
		return !slices.ContainsFunc(c.Terms, func(term skill.Condition) bool { return !mayHold(&term, value) })
	}
	return c.Test != skill.Compare || c.B.Op != "" || c.Compare.Holds(value, c.B.N) != c.Not
}

func (a *assembly) rolls(s *step) bool { return isRoll(s) || s.Kind == a.game.Attack }

// besideFirstCase keeps a moment that was put as a test of the dice from ruling out what another test is about.
func (a *assembly) besideFirstCase(g *guard) {
	d := a.draft
	a.heedRoller(g.test)
	if d.conditional && d.hasEffects() && a.clause.placed == 0 && a.clause.guards == nil && a.clause.link != wording.Further && a.root == nil && !a.at.has(hasTwoCases) && d.If != nil && d.If.A != nil && ofDice(d.If.A) && mentions(g.test, ofDice) {
		first := &step{Effect: skill.Effect{Kind: skill.Branch, If: d.If}, guard: &guard{test: d.If}}
		for _, s := range d.steps {
			add(&first.then, s)
		}
		d.steps, d.If = nil, nil
		add(&d.steps, first)
	}
}

// isOtherCase is whether a condition is the very opposite of the last sentence's, and so must not be judged again after that.
func (a *assembly) isOtherCase(g *guard) bool {
	last := a.lastIf
	return last != nil && last.test != nil && g.test != nil && a.clause.placed == 0 && a.clause.guards == nil && !a.clause.timed && a.clause.link == "" && !a.readBack &&
		slices.Contains(a.draft.latest.guards, last) && storedAlike(last.test.Negated(), g.test)
}

// storedAlike is whether two conditions would be stored the same, however the card has put them.
func storedAlike(one, other *skill.Condition) bool {
	first, _ := json.Marshal(one)
	second, _ := json.Marshal(other)
	return bytes.Equal(first, second)
}

// heedRoller drops the guess that some dice are the owner's, where a condition says whose they are.
func (a *assembly) heedRoller(test *skill.Condition) {
	d, says := a.draft, false
	skill.Visitor{Condition: func(c *skill.Condition) {
		says = says || c.Of.Is(skill.Actor) && len(c.Terms) == 1 && c.Terms[0].Test == skill.Among
	}}.InCondition(test)
	if says && (d.implied || d.guessed == &d.On.Actor) && d.On.Actor.Is(skill.Self) && !d.hasEffects() {
		d.On.Actor, d.guessed = nil, nil
	}
}

// changedBy is whether the last effect gives or takes a status or a tag that a condition asks for.
func (a *assembly) changedBy(c *skill.Condition) bool {
	last := a.draft.latest.step
	return c != nil && len(c.Terms) == 1 && c.Terms[0].Test == skill.Has && (last.Name != "" && c.Terms[0].Name == last.Name || last.Kind == cure || last.Kind == inflict)
}

// isDenial is whether the second of two conditions on one piece only denies the first.
func isDenial(first, second *skill.Condition) bool {
	if second == nil || len(second.Terms) != 1 || !reflect.DeepEqual(first.Of, second.Of) {
		return false
	}
	one, other := first.Terms[0], second.Terms[0]
	return one.Test == other.Test && one.Word == other.Word && one.Name == other.Name && (first.Not != one.Not) != (second.Not != other.Not)
}

// exclusive is whether two conditions are cases of one number that effects can change, and never hold together.
// rolledAgain is whether the first case rolls dice of its own.
func exclusive(first, second *skill.Condition, rolledAgain bool) bool {
	if first == nil || second == nil || first.A == nil || second.A == nil || first.Not || second.Not || first.B.Op != "" || second.B.Op != "" ||
		!reflect.DeepEqual(first.A, second.A) || first.A.Op != skill.StatOf && first.A.Fact != skill.Happened && (!rolledAgain || !ofDice(first.A)) {
		return false
	}
	for _, near := range []int{first.B.N, second.B.N} {
		for n := near - 1; n <= near+2; n++ {
			if first.Compare.Holds(n, first.B.N) && second.Compare.Holds(n, second.B.N) {
				return false
			}
		}
	}
	return true
}

func (a *assembly) otherwise(part *skill.Part) {
	if part.IfNobody {
		a.ifNobody()
	}
	if a.lastIf == nil || a.lastIf.condition() == nil || part.Word == wording.There && (a.lastIf.test == nil || !a.lastIf.test.Not && !a.lastIf.test.B.Is(0)) || part.If != nil && !denies(part.If, a.lastIf.test) {
		a.fail()
		return
	}
	a.clause.guards = nil
	// After several conditions in a row, it is for when none of them held.
	for _, s := range slices.Backward(*a.list()) {
		if s.guard == nil || s.guard == a.lastIf || s.guard.optional || s.otherwise != nil {
			if s.guard != a.lastIf {
				break
			}
			continue
		}
		if s.guard.test != nil && a.lastIf.test != nil && s.guard.test.A != nil && a.lastIf.test.A != nil {
			a.clause.guards = append(a.clause.guards, &guard{opposite: s.guard})
		}
	}
	g := a.lastIf

	// It stays under a hit that the condition was under.
	outer := a.draft.latest.guards[:max(slices.Index(a.draft.latest.guards, g), 0)]
	outer = slices.DeleteFunc(slices.Clone(outer), func(o *guard) bool { return !o.hit && !o.miss })
	a.clause.guards, a.clause.waiting = slices.Concat(outer, []*guard{{opposite: g, known: g.known, hit: g.miss}}, a.clause.guards), true
}

// denies is whether a bare "if it has not" is said of what a condition tests.
func denies(said, c *skill.Condition) (found bool) {
	skill.Visitor{
		Condition: func(one *skill.Condition) {
			found = found || one.Test == said.Test && (one.Word == said.Word || said.Word == "" && one.Word != skill.Down) && one.Compare == said.Compare && !one.Not
		},
		Selector: func(who *skill.Selector) { found = found || who.Fallen && said.Word == skill.Down },
	}.InCondition(c)
	return found && !c.Not
}

func (a *assembly) ifDone(part *skill.Part) {
	switch list := *a.list(); {
	case last(list) != nil && last(list).Kind == effects.Optional && last(list).guard == nil:
		a.clause.guards = []*guard{{test: &skill.Condition{Test: skill.Done, Not: part.Not}}}
	case a.draft.latest.step != nil && a.draft.latest.step.Kind == effects.Move && a.optional == nil && !part.Not:
		a.clause.guards = append(slices.Clone(a.draft.latest.guards), &guard{test: &skill.Condition{Test: skill.Done}})
	case a.optional != nil && part.Not:
		a.clause.guards = []*guard{{opposite: a.optional}}
	case a.optional != nil:
		a.clause.guards, a.lastIf = append(slices.DeleteFunc(slices.Clone(a.lastClause.guards), func(g *guard) bool { return g == a.optional }), a.optional), a.optional
	case a.draft.latest.step != nil && (a.draft.latest.step.Kind == cure || a.draft.latest.step.Kind == skill.Dismiss || a.draft.latest.step.Kind == effects.Optional):
		a.clause.guards = []*guard{{test: &skill.Condition{Test: skill.Done, Not: part.Not}}}
	case part.Not || !a.draft.chosen && a.draft.Costs == nil && (a.draft.On.Moment != skill.OnUse || !a.draft.hasEffects()):
		a.fail()
	case a.draft.latest.step != nil && a.game.Definition(a.draft.latest.step.Kind).Edits == skill.TheDice && slices.ContainsFunc(a.lastClause.guards, func(g *guard) bool { return g.known != "" }):
		// The condition would be judged again, on the new dice.
		a.fail()
	default:
		a.clause.guards = a.lastClause.guards
	}
	a.clause.waiting, a.clause.link = true, wording.Further
}

// ifNoneCured makes what follows depend on the last cures having had nothing to remove.
func (a *assembly) ifNoneCured() {
	var terms []skill.Condition
	var who *skill.Selector
	for _, s := range a.all {
		if s.Kind == effects.Choose {
			continue
		}
		if s.Kind != cure || a.game.Word(s.Word).Class != skill.Status || s.Who.Role.IsGroup() || a.guardsOf[s] != nil {
			a.fail()
			return
		}
		terms, who = append(terms, skill.Condition{Test: skill.Has, Word: s.Word, Not: true}), s.Who
	}
	if len(terms) != 2 || a.clause.placed > 0 {
		a.fail()
		return
	}
	a.govern(&guard{test: skill.And(skill.Said(who, terms[0]), skill.Said(who, terms[1])), prior: true})
}

// ifNobody makes the last condition one that somebody is there: by putting the last effect, which
// was for a group, under it if there was none.
func (a *assembly) ifNobody() {
	if g := a.lastIf; g != nil && g.test != nil && !g.test.Not && (g.test.Test == skill.Some && g.test.Terms == nil || g.test.A != nil && g.test.A.Stat == skill.Counter) {
		return
	}
	old := a.draft.latest.step
	moved := []*step{old}
	if old != nil && old.Who.Is(skill.Target) && a.draft.target != nil && a.draft.target.in == old.in {
		moved = []*step{a.draft.target, old}
	}
	if old == nil || old.Who == nil || !moved[0].Who.Role.IsGroup() || a.draft.latest.guards != nil {
		a.fail()
		return
	}
	anyone := *moved[0].Who
	anyone.Count, anyone.UpTo, anyone.Random, anyone.Rank = nil, false, false, nil
	list := old.in
	a.lastIf = &guard{test: skill.Said(&anyone)}
	for _, s := range moved {
		s.remove()
	}
	for _, s := range moved {
		add(under(list, []*guard{a.lastIf}), s)
	}
	a.draft.latest.guards = []*guard{a.lastIf}
}
