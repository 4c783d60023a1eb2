package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
)

// This file makes copies of what was parsed, in which each pronoun and name has its meaning (C2).

func (a *assembly) selector(who *skill.Selector) *skill.Selector {
	return a.selectorFor(who, skill.Neutral)
}

// selectorFor resolves a selector. intent says which side a target is from, if none has been picked.
func (a *assembly) selectorFor(who *skill.Selector, intent skill.Intent) *skill.Selector {
	if who == nil {
		return nil
	}
	resolved := *who
	switch d := a.d; {
	case who.Is(skill.Target) && a.s.holders:
		resolved = *a.subject()
	case a.s.found != nil && a.s.placed == 0 && (who.Role == skill.Those || who.Role == skill.It && !who.Said.Omitted && (d.target == nil || who.Said.Noun == a.s.found.Role)):
		resolved = *a.s.found
	case who.Role == skill.Self && who.Where != nil && a.in.Slot.OfDomain():
		// That "you" is a player, and not the domain.
		a.fail()
	case who.Said.Reflexive && a.aboutOthers():
		resolved = *skill.The(skill.Each)
	case who.Said.Omitted:
		resolved = *skill.The(skill.Self)
	case a.amongTargets(who):
		resolved = *a.theTarget(intent)
	case who.Role == skill.It:
		resolved = *a.antecedent(who.Said.Noun, intent)
	case who.Role == skill.Target && !a.readBack, who.Role == skill.Other && !d.hasParties():
		resolved = *a.theTarget(intent)
	case who.Role == skill.Subject && d.strike != nil && !a.readBack:
		resolved = *d.victim()
	case (who.Role == skill.Subject || who.Role == skill.Actor) && !d.hasParties() && !a.readBack && (a.testing == nil || !a.testing.While):
		a.needsCheck()
	}
	resolved.Said, resolved.Where = skill.Wording{}, slices.Clone(resolved.Where)
	if resolved.Role != who.Role || a.amongTargets(who) {
		resolved.Where = append(resolved.Where, who.Where...)
	}
	for i := range resolved.Where {
		if resolved.Where[i] = *a.condition(&resolved.Where[i]); resolved.Where[i].Of.Is(wording.Others) {
			resolved.Where[i].Of = a.otherThan(who)
		}
	}
	if who.Rank != nil {
		resolved.Rank = &skill.Rank{By: *a.formula(&who.Rank.By), Lowest: who.Rank.Lowest}
	}
	resolved.Count, resolved.Or = a.formula(who.Count), a.selector(who.Or)
	return &resolved
}

// amongTargets is whether "the targets that…" narrows those that the card is already about.
func (a *assembly) amongTargets(who *skill.Selector) bool {
	return who.Said.Vague && who.Count == nil && who.Where != nil && (a.d.target != nil || a.d.strike != nil || a.targets != nil && who != a.targets && !a.targets.Is(skill.Self) && a.d.hasEffects())
}

// otherThan returns whom "the other" pieces of a group leave out: the one that they stand beside,
// the owner if it could be among them, or else the last that was named.
func (a *assembly) otherThan(group *skill.Selector) *skill.Selector {
	for _, c := range group.Where {
		if c.Place != nil && c.Place.Of != nil && !c.Place.Of.Said.Omitted && !c.Place.Of.Role.IsGroup() {
			return a.selector(c.Place.Of)
		}
	}
	apart := group.Role == skill.Opponents || group.Role == either(a.in.Slot.OfDomain(), skill.PCs, skill.Domains) || a.d.target != nil && a.d.target.Who.Role == group.Role
	return cmp.Or(either(apart, a.d.last, nil), skill.The(skill.Self))
}

// hasParties is whether the draft comes of an event between pieces.
func (d *draft) hasParties() bool {
	return d.On.Moment != skill.OnUse && d.On.Moment != skill.RoundStart && d.On.Moment != skill.RoundEnd && d.On.Moment != skill.SideAction && d.On.Moment != skill.BattleStart
}

// needsCheck notes that the attacker or the attacked has been named, which the draft's moment must then have.
func (a *assembly) needsCheck() {
	if a.d.timed || a.d.hasEffects() {
		a.fail()
	}
	a.d.needsParties = true
}

// victim returns those that the draft's strike was on.
func (d *draft) victim() *skill.Selector {
	return skill.The(either(d.strike.Who.Role.IsGroup(), skill.Those, d.strike.Who.Role))
}

// antecedent returns what "it" or "that enemy" points to.
func (a *assembly) antecedent(noun skill.Role, intent skill.Intent) *skill.Selector {
	d := a.d
	friendly := func(who *skill.Selector) bool {
		return who != nil && (who.Role == skill.Self || who.Role == skill.Allies)
	}
	switch {
	case noun == skill.Domains && a.in.Slot.OfDomain() && d.last == nil:
		return skill.The(skill.Self)
	case noun == skill.Opponents && d.target == nil && friendly(d.On.Subject) && d.hasParties():
		return skill.The(skill.Actor)
	case noun == skill.Allies && d.target == nil && friendly(d.On.Actor) && !d.On.Actor.Is(skill.Self):
		return skill.The(skill.Actor)
	case d.last != nil:
		return d.last
	case a.targets != nil && a.targets.Role != skill.It || d.target != nil:
		return a.theTarget(intent)
	case noun != "" && d.hasParties():
		return skill.The(skill.Other)
	case a.s.topic != nil && a.s.topic.Role != skill.It:
		return a.selector(a.subject())
	case d.On.Subject != nil || a.s.recipient != nil:
		return skill.The(skill.Self)
	}
	a.fail()
	return skill.The(skill.Self)
}

// theTarget returns what "the target" means, and picks one if nothing has.
func (a *assembly) theTarget(intent skill.Intent) *skill.Selector {
	d := a.d
	switch {
	case d.target != nil:
	case a.targets != nil && a.targets.Count == nil && !a.targets.Role.IsGroup() && a.targets.Role != skill.Target && a.targets.Role != skill.It:
		return a.selector(a.targets)
	case d.strike != nil:
		return d.victim()
	case a.targets != nil && a.targets.Role == skill.It && d.hasParties():
		return a.antecedent(a.targets.Said.Noun, intent)
	case d.hasParties() && d.On.Moment != skill.Constant && (a.targets == nil && d.last != nil || a.targets != nil && a.targets.Count != nil && d.last != nil && (a.targets.Said.Vague || a.isParty(a.targets))):
		return d.last
	case a.targets != nil && a.targets.Role.IsGroup():
		return a.aim(a.targets, true)
	case d.On.Moment.InCheck() || d.On.Moment == skill.Damaging || d.On.Moment == skill.Damaged:
		return skill.The(either(intent == skill.Harms, skill.Other, skill.Subject))
	case a.in.Slot.OfDomain():
		return avengersHere()
	case a.passive() && a.game.Ring && !d.timed && !d.chosen:
		a.fail()
	default:
		return a.aim(&skill.Selector{Role: skill.Anyone, Count: skill.Number(1), Said: skill.Wording{Vague: true}}, true)
	}
	return skill.The(skill.Target)
}

// isParty is whether a header's target is of the same side as the one that the draft's trigger names.
func (a *assembly) isParty(who *skill.Selector) bool {
	return a.d.On.Subject != nil && a.d.On.Subject.Role == who.Role || a.d.On.Actor != nil && a.d.On.Actor.Role == who.Role
}

// aim resolves those that an effect is for. If they have to be picked, it adds the pick and returns
// the target. A pick of the header's comes before all that the ability does.
func (a *assembly) aim(said *skill.Selector, ofHeader bool) *skill.Selector {
	who := a.selector(said)
	if a.reach != nil && who.Role.IsGroup() && (ofHeader || who.Count != nil) {
		who = who.With(*a.condition(a.reach))
	}
	if a.amongTargets(said) {
		return who
	}
	if i := slices.IndexFunc(who.Where, inAnyPlace); i >= 0 && who.Count == nil {
		// "All in any one cell" are those in a cell that is picked.
		add(under(a.list(), a.s.guards), &step{Effect: skill.Effect{Kind: effects.PickPlace, Place: who.Where[i].Place}})
		who.Where[i].Place, a.d.placed = &skill.Place{Is: skill.Picked}, true
	}
	bare := who.Where == nil && !who.Fallen && !a.in.Slot.OfDomain() && !a.passive() || who.Random
	if who.Role == skill.Boss && a.picking || who.Role.IsGroup() && who.Count == nil && !said.Said.All && who.Or == nil && (who.Rank != nil || bare || a.picking) {
		who.Count = skill.Number(1)
	}
	if said.Said.Vague && who.Count == nil {
		who.Role = either(a.intent == skill.Helps, skill.Allies, either(a.intent == skill.Harms, skill.Opponents, who.Role))
	}
	if who.Count == nil && !a.picking {
		return who
	}
	// Those named beside the pick need no picking.
	picked := skill.The(skill.Target)
	if who.Count != nil && who.Or != nil {
		picked.Or, who.Or = who.Or, nil
	}
	pick := &step{Effect: skill.Effect{Kind: skill.Pick, Who: who}, vague: said.Said.Vague}
	add(either(ofHeader, &a.d.steps, under(a.list(), either(ofHeader, nil, a.s.guards))), pick)
	if ofHeader && !a.d.moves() {
		a.d.steps = append([]*step{pick}, a.d.steps[:len(a.d.steps)-1]...)
	}
	a.d.target, a.d.last, a.d.struck = pick, picked, false
	return picked
}

func inAnyPlace(c skill.Condition) bool {
	return c.Test == skill.At && !c.Not && c.Place.Is == skill.Anywhere && c.Place.Or == nil
}

// moves is whether the draft changes where pieces stand or what they show, on which a pick may depend.
func (d *draft) moves() bool {
	return skill.AnyEffect(effectsOf(d.steps), func(e *skill.Effect) bool { return e.Kind == "move" || e.Kind == "face" || e.Kind == "pick_place" })
}

func (a *assembly) condition(c *skill.Condition) *skill.Condition {
	if c == nil {
		return nil
	}
	resolved := *c
	resolved.Terms = slices.Clone(c.Terms)
	for i := range c.Terms {
		resolved.Terms[i] = *a.condition(&c.Terms[i])
	}
	resolved.A, resolved.B, resolved.Place = a.formula(c.A), a.formula(c.B), a.place(c.Place)
	if resolved.Of = a.selector(c.Of); c.Of != nil && c.Of.Said.Omitted && a.s.topic != nil {
		resolved.Of = a.selector(a.subject())
	}
	if c.Test == skill.Wounded && a.d.strike == nil && !a.readBack && !a.d.On.Moment.InCheck() {
		a.fail()
	}
	if c.Test == skill.Has && c.Word == "" {
		a.counter(c.Name)
	}
	return &resolved
}

func (a *assembly) place(place *skill.Place) *skill.Place {
	if place == nil {
		return nil
	}
	resolved := skill.Place{Is: place.Is, Of: a.selector(place.Of), N: a.formula(place.N), Or: a.place(place.Or)}
	if place.Is == skill.Picked && !a.d.placed {
		// "That cell" is then where whoever was last named stands.
		resolved.Is, resolved.Of = skill.Same, cmp.Or(a.d.last, skill.The(skill.Self))
	}
	return &resolved
}

func (a *assembly) formula(f *skill.Formula) *skill.Formula {
	if f == nil {
		return nil
	}
	switch {
	case f.Fact == wording.X && a.x != nil && !a.x.Has(func(node *skill.Formula) bool { return node.Fact == wording.X }):
		return a.formula(a.x)
	case f.Fact == wording.X:
		return a.formula(skill.Known(skill.Paid))
	case f.Fact == wording.Gathered:
		given := a.d.latest.step
		if given == nil || given.Kind != effects.Mark || given.Who.Role.IsGroup() {
			a.fail()
			return f
		}
		return &skill.Formula{Op: skill.StatOf, Stat: skill.Counter, Name: given.Name, Of: given.Who}
	case f.Fact == wording.Gap:
		if a.compared == nil {
			a.fail()
			return f
		}
		return &skill.Formula{Op: skill.Absolute, Args: []skill.Formula{*skill.Combine(skill.Add, a.compared, a.comparedTo.Negated())}}
	case f.Fact == wording.Compared:
		return a.formula(cmp.Or(a.compared, skill.Known(skill.Total)))
	}
	resolved := *f
	resolved.Args = slices.Clone(f.Args)
	for i := range f.Args {
		resolved.Args[i] = *a.formula(&f.Args[i])
	}
	if resolved.Of = a.selector(f.Of); f.Op == skill.StatOf && f.Of == nil {
		// A counter that only others are given can only be theirs.
		resolved.Of = skill.The(either(f.Stat == skill.Counter && a.givenAway(f.Name), skill.Each, skill.Self))
		if resolved.Of.Is(skill.Each) && a.testing != nil {
			resolved.Of = cmp.Or(a.d.last, resolved.Of)
		}
	}
	if resolved.Of != nil && (resolved.Of.Count != nil || f.Op == skill.StatOf && !a.isOne(resolved.Of)) {
		a.fail()
	}
	if f.Stat == skill.Counter {
		resolved.Stat = a.statNamed(f.Name)
	}
	if f.Op == skill.FactOf {
		resolved.Fact = a.fact(f.Fact)
	}
	return &resolved
}

// isOne is whether a selector can only mean one piece, so that a stat of it is one number.
func (a *assembly) isOne(who *skill.Selector) bool {
	alone := a.game.Ring && (who.Role == skill.Domains || who.Role == skill.Enemies || who.Role == skill.Opponents)
	return !who.Role.IsGroup() || who.Rank != nil || alone && slices.ContainsFunc(who.Where, func(c skill.Condition) bool { return c.Test == skill.At })
}

// fact returns the fact that some words mean here, and fails if the draft cannot know it.
func (a *assembly) fact(fact skill.Fact) skill.Fact {
	d := a.d
	switch {
	case fact == skill.Happened && d.latest.step != nil && d.latest.step.Kind == effects.Roll:
		return skill.Total
	case fact == skill.Happened && d.strike != nil:
		return skill.Dealt
	case fact == skill.Happened && d.latest.step != nil && d.latest.step.Kind == effects.Heal && !d.hasParties():
		return skill.Restored
	case fact == skill.Happened && (!d.hasParties() || !slices.Contains(withAmount, d.On.Moment)) && (d.Costs != nil && d.latest.step == nil || d.latest.step != nil && (d.latest.step.Kind == effects.Change || d.latest.step.Kind == effects.Mark)):
		return skill.Paid
	case fact == skill.Happened && d.latest.step != nil && d.latest.step.Kind == "adjust" && !d.hasAmount():
		return skill.Spared
	case fact == skill.Happened && d.timed && d.hasParties() && !slices.Contains(withAmount, d.On.Moment):
		a.fail()
	case fact.OfDice() && !d.rolled && !d.timed && !d.hasEffects() && d.On.Moment == skill.OnUse && (a.passive() || a.kind == "" && a.testing != nil && !d.chosen):
		if d.On, d.timed, d.late = (skill.Trigger{Moment: skill.Finished, Actor: skill.The(skill.Self)}), true, true; a.in.Slot == skill.WeaponSlot {
			d.If = &skill.Condition{Test: skill.ByThisCard}
		}
	case (fact == skill.CheckHit || fact == skill.CheckPower) && !a.checkAtHand() && d.On.Moment != skill.Constant && d.timed:
		a.fail()
	case (fact == skill.Happened || fact == skill.Dealt || fact.OfDice()) && d.strike == nil && !d.rolled && !d.hasParties():
		a.needsCheck()
	case fact == skill.Paid && d.Costs == nil && a.top().Costs == nil && a.optional == nil && !a.top().hasEffects():
		a.fail()
	}
	return fact
}

// withAmount lists the moments whose event has damage or healing that can be read.
var withAmount = []skill.Moment{
	skill.Damaging, skill.Damaged, skill.Healing, skill.Healed, skill.Landed, skill.Finished, skill.Dropped, skill.Falling, skill.Downed, skill.Constant,
}

func (d *draft) hasAmount() bool {
	return d.On.Moment == skill.Damaging || d.On.Moment == skill.Healing
}

// statNamed says whether a name is a stat of the owner's or a counter. Any other is not understood.
func (a *assembly) statNamed(name string) skill.Stat {
	if a.has(ownStats, name) {
		return skill.Own
	}
	a.counter(name)
	return skill.Counter
}

func (a *assembly) counter(name string) {
	if !slices.Contains(a.gives, name) && !slices.Contains(a.counters, name) && !a.has(Counters, name) {
		a.fail()
	}
}

func (a *assembly) costs(said []skill.Cost) []skill.Cost {
	costs := slices.Clone(said)
	for i := range costs {
		cost := &costs[i]
		cost.Amount, cost.Most = a.formula(cost.Amount), a.formula(cost.Most)
		if cost.Stat == skill.Counter && cost.Name == "" && a.tested != nil {
			cost.Name = a.tested.Name
		}
		switch {
		case cost.Stat != skill.Counter || slices.Contains(a.gives, cost.Name):
		case a.has(Items, cost.Name):
			cost.Stat = skill.Item
		default:
			a.counter(cost.Name)
		}
	}
	return costs
}
