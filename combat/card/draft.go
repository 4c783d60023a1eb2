package card

import (
	"reflect"
	"slices"

	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// draft is an ability as it is being put together.
type draft struct {
	skill.Ability
	steps []*step
	// timed is whether its moment is settled, and about what its trigger says of the check or damage.
	timed bool

	// chosen is whether its owner uses it by choice, and each whether it works every time.
	chosen, each bool
	// manner is how a read-back said that it starts, if it did.
	manner skill.Word
	// early marks a trigger that was put as about to happen, and late one put as just over.
	early, late bool
	// conditional marks a moment that was put as a condition.
	conditional bool
	// headed marks a moment that its header gives.
	headed bool
	// place is the last that a group was said to be in.
	place *skill.Place
	// implied marks a moment that the card does not name, but that its reading of dice needs.
	implied bool
	// left marks what a used card leaves behind.
	left bool
	// guessed points at the party of its trigger that the card left out, if any.
	guessed **skill.Selector
	// needsParties marks one that speaks of an attack or damage, and has yet to be given its moment.
	needsParties bool
	// alsoOn is a second moment at which it works, and declared whether it picks one attack check.
	alsoOn   skill.Moment
	declared bool
	// byAvenger is whether it speaks of the avenger who has dealt the damage, and byOpponent likewise of an enemy.
	byAvenger, byOpponent bool
	// picksCheck is whether it says so, and so is used before the dice whatever it does (C6).
	picksCheck bool
	// from is the sentence that began it.
	from *sentence

	// target is its latest pick, last whatever was last named, and strike its latest attack or damage.
	target *step
	last   *skill.Selector
	strike *step
	// rolled is whether it has dice of its own, placed whether it has picked a place, and struck
	// whether its target has been harmed.
	rolled, placed, struck bool
	// eitherCost holds two costs, of which its user picks one.
	eitherCost []skill.Cost
	// rolledCost is a cost in life that dice decide.
	rolledCost *skill.Formula
	// rolledIf is what its roll depends on.
	rolledIf []*guard
	// held holds changes that wait for an attack that the card has yet to make.
	held []guarded
	// latest is its last effect.
	latest guarded
	// group is its last effect on a group.
	group guarded
}

// step is an effect whose branches can still grow.
type step struct {
	skill.Effect
	then, otherwise []*step
	options         [][]*step
	drafts          []*draft
	// optionsLast is how long the effects of its options last, if the card says so once for all.
	optionsLast *skill.Duration
	// allIf is when all its options are taken, if ever.
	allIf *skill.Condition
	// guard is what made it, for a branch.
	guard *guard
	// vague marks a pick that has yet to learn which side it is from.
	vague bool
	// in is the list that holds it.
	in *[]*step
}

// guard is a condition, or a choice of the card's user, that some effects depend on.
type guard struct {
	test *skill.Condition
	// opposite is the guard that this one is the "otherwise" of.
	opposite *guard
	// due marks the cost of an option, which is not put to the user again.
	due bool
	// optional marks a choice, which may have costs. taken is whether it has been put to the user.
	optional, taken bool
	costs           []skill.Cost
	// by is who chooses and pays, if not the card's user.
	by *skill.Selector
	// while marks a condition that has to go on holding.
	while bool
	// prior marks one about how things stood before the card did anything.
	prior bool
	// known is the first moment of an attack check at which it can be told.
	known skill.Moment
	// hit and miss are whether it can only hold of a check that succeeds, or fails.
	hit, miss bool
}

// guarded is an effect with what it depends on.
type guarded struct {
	step   *step
	guards []*guard
}

func (g *guard) condition() *skill.Condition {
	switch {
	case g.opposite != nil:
		return g.opposite.condition().Negated()
	case g.optional:
		return &skill.Condition{Test: skill.Done}
	}
	return g.test
}

func last(steps []*step) *step {
	if len(steps) == 0 {
		return nil
	}
	return steps[len(steps)-1]
}

// under returns the list, within another, for effects that depend on some guards.
func under(list *[]*step, guards []*guard) *[]*step {
	for _, g := range guards {
		switch end := last(*list); {
		case end != nil && end.guard == g:
			list = &end.then
		case end != nil && end.guard != nil && end.guard == g.opposite && end.Kind == skill.Branch:
			list = &end.otherwise
		case g.test == nil && !g.optional && g.opposite == nil:
		default:
			branch := &step{Effect: skill.Effect{Kind: skill.Branch, If: g.condition()}, guard: g}
			if g.optional && !g.taken {
				g.taken, branch.Effect = true, skill.Effect{Kind: effects.Optional, Costs: g.costs, By: g.by, Word: cond.Either(g.due, effects.Due, "")}
			}
			add(list, branch)
			list = &branch.then
		}
	}
	return list
}

func add(list *[]*step, s *step) { s.in, *list = list, append(*list, s) }

// remove takes a step out of its list.
func (s *step) remove() {
	*s.in = slices.DeleteFunc(*s.in, func(other *step) bool { return other == s })
}

// afterRoll makes an effect that reads the draft's dice depend on all that their roll does.
func (d *draft) afterRoll(s *step, guards []*guard) []*guard {
	if !d.rolled || !s.Amount.Has(ofDice) && !slices.ContainsFunc(guards, func(g *guard) bool { return mentions(g.condition(), ofDice) }) {
		return guards
	}
	return slices.Concat(d.rolledIf, slices.DeleteFunc(slices.Clone(guards), func(g *guard) bool { return slices.Contains(d.rolledIf, g) }))
}

// judgeFirst puts what depends on a guard before all else but the draft's picks.
func (d *draft) judgeFirst(g *guard) {
	if branch := last(d.steps); branch.guard == g {
		first := d.afterPicks()
		d.steps = slices.Insert(d.steps[:len(d.steps)-1], first, branch)
	}
}

// hasEffects is whether it does anything yet, beyond picking.
func (d *draft) hasEffects() bool {
	return d.held != nil || slices.ContainsFunc(d.steps, func(s *step) bool { return s.Kind != skill.Pick && s.Kind != effects.PickPlace })
}

func effectsOf(steps []*step) (all []skill.Effect) {
	for _, s := range steps {
		e := s.Effect
		e.Then, e.Else = effectsOf(s.then), effectsOf(s.otherwise)
		for _, option := range s.options {
			e.Options = append(e.Options, effectsOf(option))
		}
		for _, d := range s.drafts {
			e.Abilities = append(e.Abilities, d.ability())
		}
		if s.allIf != nil {
			e = skill.Effect{Kind: skill.Branch, If: s.allIf, Then: slices.Concat(e.Options...), Else: []skill.Effect{e}}
		}
		if e.Kind != skill.Branch || e.Then != nil || e.Else != nil {
			all = append(all, e)
		}
	}
	return all
}

// ability finishes a draft. A condition that governs all of it becomes its own, so that it is not
// offered, and costs nothing, while that does not hold.
func (d *draft) ability() skill.Ability {
	a := d.Ability
	a.Effects = effectsOf(d.steps)
	for len(a.Effects) == 1 && a.Effects[0].Kind == skill.Branch && a.Effects[0].Else == nil && !d.readsOwnUse(a.Effects[0].If) {
		a.If, a.Effects = skill.And(a.If, a.Effects[0].If), a.Effects[0].Then
	}
	a.If = beyondMoment(a.If, a.On.Moment)
	// Of one piece, "not (it is here)" and "it is not here" are worded alike, so only one is kept.
	skill.Walk(&a, skill.Visitor{Condition: func(c *skill.Condition) {
		if c.Test == skill.Some && c.Not && len(c.Terms) == 1 && !c.Of.Role.IsGroup() && c.Of.Role != skill.Target && c.Of.Role != skill.Those {
			c.Not, c.Terms = false, []skill.Condition{*c.Terms[0].Negated()}
		}
		if opposite, has := opposites[c.Compare]; has && c.Not {
			c.Not, c.Compare = false, opposite
		}
	}})
	return a
}

var opposites = map[skill.Comparison]skill.Comparison{
	skill.AtLeast: skill.Below, skill.Below: skill.AtLeast, skill.AtMost: skill.Above, skill.Above: skill.AtMost, skill.Odd: skill.Even, skill.Even: skill.Odd,
}

// beyondMoment leaves out of a condition that a check hits or misses, where its moment says so.
func beyondMoment(c *skill.Condition, moment skill.Moment) *skill.Condition {
	return without(c, func(term skill.Condition) bool {
		return term.Test == skill.Hit && cond.Either(term.Not, moment == skill.Missed, moment == skill.Landed || moment == skill.Hitting)
	})
}

// without leaves some out of the terms that all have to hold, and any that is there twice.
func without(c *skill.Condition, drop func(skill.Condition) bool) *skill.Condition {
	if c == nil {
		return nil
	}
	var kept []*skill.Condition
	for _, term := range cond.Either(c.Test == skill.All && !c.Not, c.Terms, []skill.Condition{*c}) {
		if !drop(term) && !slices.ContainsFunc(kept, func(old *skill.Condition) bool { return reflect.DeepEqual(*old, term) }) {
			kept = append(kept, &term)
		}
	}
	return skill.And(kept...)
}

func ofDice(f *skill.Formula) bool { return f.Fact.OfDice() }

func (d *draft) readsOwnUse(c *skill.Condition) bool {
	return !d.left && mentions(c, func(f *skill.Formula) bool { return f.Fact == skill.Paid || f.Op == skill.Roll })
}

func mentions(c *skill.Condition, is func(*skill.Formula) bool) (found bool) {
	skill.Visitor{Formula: func(f *skill.Formula) { found = found || is(f) }}.InCondition(c)
	return found
}

// holds is whether a condition asks for a tag of a name.
func holds(c *skill.Condition, tag string) (found bool) {
	skill.Visitor{Condition: func(one *skill.Condition) { found = found || one.Test == skill.Has && one.Name == tag }}.InCondition(c)
	return found
}

func tests(c *skill.Condition, kinds ...skill.Test) (found bool) {
	skill.Visitor{Condition: func(one *skill.Condition) { found = found || slices.Contains(kinds, one.Test) }}.InCondition(c)
	return found
}
