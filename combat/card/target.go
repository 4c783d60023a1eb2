package card

import (
	"reflect"
	"slices"

	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// theTarget returns what "the target" means, and picks one if nothing has.
func (a *assembly) theTarget(intent skill.Intent) *skill.Selector {
	d := a.draft
	switch {
	case d.target != nil:
	case d.OfMark && d.On.Moment.OfClock() && d.On.Subject == nil && len(a.gives) == 1 && a.givenAway(a.gives[0]):
		// In the rule of a counter, it is whoever holds that.
		return holdersOf(a.gives[0])
	case a.targets != nil && a.targets.Or != nil && a.targets.Count == nil && !a.targets.Role.IsGroup() && a.targets.Role != skill.Target:
		return a.selector(a.targets)
	case a.targets != nil && a.targets.Count == nil && !a.targets.Role.IsGroup() && a.targets.Role != skill.Target && a.targets.Role != skill.It:
		return a.selector(a.targets)
	case d.strike != nil && (a.targets == nil || !a.targets.Said.All || d.strike.Who.Role != a.targets.Role || len(d.strike.Who.Where) <= len(a.targets.Where)+cond.Either(a.reach != nil, 1, 0)):
		return d.victim()
	case a.targets != nil && a.targets.Role == skill.It && d.hasParties():
		return a.antecedent(a.targets.Said.Noun, intent)
	case a.testing != nil && a.targets == nil && d.On.Moment.InCheck() && !d.declared && d.On.Actor != nil && (d.On.Actor.Role == skill.Allies || d.On.Actor.Role == skill.PCs && a.game.Ring || a.testing.If.Of.Is(skill.Target) && tests(a.testing.If, skill.Among)):
		return skill.The(skill.Subject)
	case a.targets != nil && a.targets.Count != nil && d.On.Moment.InCheck() && d.last.Is(skill.Subject) && d.On.Subject == nil && d.On.Actor != nil && d.On.Actor.Role == a.targets.Role:
		return skill.The(skill.Actor)
	case d.hasParties() && d.On.Moment != skill.Constant && (a.targets == nil && d.last != nil || a.targets != nil && a.targets.Count != nil && d.last != nil && (a.targets.Said.Vague || a.isParty(a.targets)) && !a.targetsAnother() || a.aboutToFall()):
		return d.last
	case a.targets != nil && a.targets.Role.IsGroup() && a.targetsHaveChanged():
		return a.sameTargets()
	case a.targets != nil && a.targets.Role.IsGroup():
		return a.aim(a.targets, true)
	case d.On.Moment.InCheck() || d.On.Moment == skill.Damaging || d.On.Moment == skill.Damaged:
		return skill.The(cond.Either(intent == skill.Harms, skill.Other, skill.Subject))
	case a.in.Slot.OfDomain():
		return avengersHere()
	case a.passive() && a.game.Ring && !d.timed && !d.chosen, a.testing != nil && (d.hasEffects() || a.passive() && !d.chosen), d.placed && a.strikesLeft == 0, a.clause.found != nil && a.clause.placed == 0 && a.intent == skill.Helps:
		a.fail()
	default:
		return a.aim(&skill.Selector{Role: skill.Anyone, Count: skill.Number(1), Said: skill.Wording{Vague: true}}, true)
	}
	return skill.The(skill.Target)
}

// targetsHaveChanged is whether an effect on the header's group has changed what the header knows them by,
// so that the same words would now find others.
func (a *assembly) targetsHaveChanged() bool {
	if a.draft.group.step == nil || a.targets.Count != nil || a.draft.On.Moment == skill.Constant {
		return false
	}
	known := skill.Said(a.targets)
	return skill.AnyEffect(effectsOf(a.draft.steps), func(e *skill.Effect) bool {
		if e.Who == nil || !e.Who.Role.IsGroup() && e.Who.Role != skill.Those {
			return false
		}
		return e.Kind == effects.Move && (a.reach != nil || tests(known, skill.At)) || e.Kind == effects.Mark && e.Amount.Negative() && holds(known, e.Name) || e.Kind == cure && tests(known, skill.Has) ||
			mentions(known, func(f *skill.Formula) bool {
				return f.Op == skill.StatOf && (e.Kind == setFace && f.Stat == face || f.Name == e.Name && a.changes(&step{Effect: *e}, f.Stat))
			})
	})
}

// sameTargets returns the header's group as the last effect found it. One that narrowed it has lost the rest.
func (a *assembly) sameTargets() *skill.Selector {
	last := a.draft.group.step.Who
	if len(last.Where) > len(a.targets.Where)+cond.Either(a.reach != nil, 1, 0) || last.Role != a.targets.Role && !a.targets.Said.Vague || a.clause.guards == nil && a.draft.group.guards != nil {
		a.fail()
	}
	return skill.The(skill.Those)
}

// amongTargets is whether "the targets that…" narrows those that the card is already about.
func (a *assembly) amongTargets(who *skill.Selector) bool {
	return who.Said.Vague && who.Count == nil && who.Where != nil && (a.clause.placed > 0 || !a.ofMark(who)) && (a.draft.target != nil || a.draft.strike != nil || a.targets != nil && who != a.targets && !a.targets.Is(skill.Self) && (a.draft.hasEffects() || a.targets.Said.All && a.draft.On.Moment != skill.Constant && (a.draft.timed || !a.passive())))
}

// isParty is whether a header's target is of the same side as the one that the draft's trigger names.
func (a *assembly) isParty(who *skill.Selector) bool {
	return a.draft.On.Subject != nil && a.draft.On.Subject.Role == who.Role || a.draft.On.Actor != nil && a.draft.On.Actor.Role == who.Role
}

// targetsAnother is whether the header's target has to be found afresh, though it is of the side that the trigger names.
func (a *assembly) targetsAnother() bool {
	fallen := a.draft.On.Moment == skill.Downed && a.draft.last.Is(skill.Subject) && !a.targets.Fallen && a.said != nil &&
		(a.intent == skill.Harms || !a.game.Definition(a.said.Effect.Kind).Revives && !a.draft.hasEffects()) && !a.clause.instead && a.testing == nil
	return a.targets.Rank != nil || a.targets.Random || fallen
}

// aboutToFall is whether the header's target, given with no number, is the piece whose fall the card answers.
func (a *assembly) aboutToFall() bool {
	return a.draft.On.Moment == skill.Falling && a.draft.last != nil && a.targets != nil && !a.targets.Said.All && a.isParty(a.targets)
}

// narrowToHeader keeps a moment to the pieces that the header describes, where its target is that moment's party.
func (a *assembly) narrowToHeader(d *draft) {
	who, side := a.targets, &d.On.Subject
	if who != nil && d.On.Actor != nil && d.On.Actor.Role == who.Role && (d.On.Subject == nil || d.On.Subject.Role != who.Role) {
		side = &d.On.Actor
	}
	party := *side
	if who == nil || who.Count == nil && !a.aboutToFall() || d.target != nil || party == nil || party.Role != who.Role || !who.Role.IsGroup() || a.readBack {
		return
	}
	if a.reach != nil && !a.ranged {
		who, a.ranged = who.With(*a.reach), true
	}
	for _, c := range a.selector(who).Where {
		if !slices.ContainsFunc(party.Where, func(old skill.Condition) bool { return reflect.DeepEqual(old, c) }) {
			party = party.With(c)
		}
	}
	*side = party
}

// aim resolves those that an effect is for. If they have to be picked, it adds the pick and returns
// the target. A pick of the header's comes before all that the ability does.
func (a *assembly) aim(said *skill.Selector, ofHeader bool) *skill.Selector {
	if one := a.targets; said.Said.Vague && said.Count == nil && said.Where != nil && !said.Said.All && one != nil && one.Count != nil && a.draft.target == nil && a.draft.On.Moment == skill.OnUse && !a.draft.hasEffects() {
		// "The target in your cell" is the header's one, and says where that has to be.
		return a.aim(one.With(said.Where...), true)
	}
	if !ofHeader {
		said, ofHeader = a.asInHeader(said)
	}
	a.lifted.place = a.lifted.place || said.Said.Anywhere
	who := a.selector(said)
	if a.reach != nil && who.Role.IsGroup() && (ofHeader || who.Count != nil || a.picking) {
		if within := *a.condition(a.reach); !slices.ContainsFunc(who.Where, func(c skill.Condition) bool { return reflect.DeepEqual(c, within) }) {
			who = who.With(within)
		}
		a.ranged = true
	}
	if a.amongTargets(said) {
		return who
	}
	if said == a.clause.topic && said.Is(skill.Anyone) && !said.Said.All && !said.Said.Vague && a.draft.target != nil {
		// It is a word for someone whom the card has in mind.
		a.fail()
	}
	a.notePlace(who)
	bare := a.meansOne(said, who)
	if who.Role == skill.Boss && a.picking || who.Role.IsGroup() && who.Count == nil && !said.Said.All && who.Or == nil && (who.Rank != nil || bare || a.picking) {
		who.Count = skill.Number(1)
	}
	vague := said.Said.Vague && !said.Said.BothSides && !a.at.has(saysBothSides)
	if a.mayBeOtherGroup(said, who) {
		a.fail()
	}
	if vague && who.Count == nil {
		who.Role = cond.Either(a.intent == skill.Helps, skill.Allies, cond.Either(a.intent == skill.Harms, skill.Opponents, who.Role))
	}
	if who.Count == nil && !a.picking {
		return who
	}
	// Those named beside the pick need no picking.
	picked := skill.The(skill.Target)
	if who.Count != nil && who.Or != nil {
		picked.Or, who.Or = who.Or, nil
	}
	pick := &step{Effect: skill.Effect{Kind: skill.Pick, Who: who}, vague: vague}
	add(cond.Either(ofHeader, &a.draft.steps, under(a.list(), cond.Either(ofHeader, nil, a.clause.guards))), pick)
	if !ofHeader {
		a.guardsOf[pick] = a.clause.guards
	}
	if ofHeader && !a.draft.moves() {
		a.draft.steps = append([]*step{pick}, a.draft.steps[:len(a.draft.steps)-1]...)
	}
	a.draft.target, a.draft.last, a.draft.struck = pick, picked, false
	return picked
}

// pickNow is aim for pieces that have to be settled as the card is used, even if their words need no pick.
func (a *assembly) pickNow(said *skill.Selector, ofHeader bool) *skill.Selector {
	a.picking = true
	defer func() { a.picking = false }()
	return a.aim(said, ofHeader)
}

// meansOne is whether a noun with no count, and no "all", is one piece that has to be picked.
func (a *assembly) meansOne(said, who *skill.Selector) bool {
	// "At the end of the round, avengers take 2" is said of all.
	ruleForAll := said == a.clause.topic && a.draft.timed && a.draft.On.Moment.OfClock() && !a.draft.chosen
	// So is "this round, enemies cannot evade".
	ruleForAll = ruleForAll || said == a.clause.topic && a.clause.until != nil && a.targets == nil && !said.Said.Vague && a.draft.target == nil
	return who.Where == nil && !who.Fallen && !a.in.Slot.OfDomain() && !a.passive() && !ruleForAll && (!a.draft.OfMark || !a.countsOwnCounter()) || who.Random
}

// asInHeader completes the text's first words for its target by the header's, and reports whether it has taken those whole.
func (a *assembly) asInHeader(said *skill.Selector) (who *skill.Selector, whole bool) {
	switch header, d := a.targets, a.draft; {
	case header == nil || d != a.drafts[0] || d.target != nil || d.hasEffects() || (header.Count == nil) != (said.Count == nil && !a.picking) || a.readBack:
	case !said.Said.Vague:
		return withFiltersOf(header, said), false
	case said.Is(skill.Anyone) && header.Role == skill.Anyone && header.Count == nil:
		// It is the header's target, "on whichever side".
		return header, true
	}
	return said, false
}

// withFiltersOf adds what a header says of some pieces to the text's own words for them, which may leave that out.
func withFiltersOf(header, said *skill.Selector) *skill.Selector {
	if header == nil || said == nil || !header.Role.IsGroup() || header.Role != said.Role || header.Or != nil || said.Or != nil {
		return said
	}
	for _, c := range header.Where {
		if !slices.ContainsFunc(said.Where, func(own skill.Condition) bool { return alikeFilters(&c, &own) }) {
			said = said.With(c)
		}
	}
	if said.Rank == nil && !said.Random && (header.Rank != nil || header.Random) && said.Count != nil {
		said = said.With()
		said.Rank, said.Random = header.Rank, header.Random
	}
	return said
}

// alikeFilters is whether two filters ask about the same thing, if in other words.
func alikeFilters(a, b *skill.Condition) bool {
	return a.Test == b.Test && a.Name == b.Name && (a.Word == b.Word || a.Name != "")
}

// notePlace keeps the place that a group is said to be in, and has it picked if it is any.
func (a *assembly) notePlace(who *skill.Selector) {
	if i := slices.IndexFunc(who.Where, inAnyPlace); i >= 0 && who.Count == nil {
		// "All in any one cell" are those in a cell that is picked.
		add(under(a.list(), a.clause.guards), &step{Effect: skill.Effect{Kind: effects.PickPlace, Place: who.Where[i].Place}})
		who.Where[i].Place, a.draft.placed = &skill.Place{Is: skill.Picked}, true
	}
	if i := slices.IndexFunc(who.Where, func(c skill.Condition) bool { return c.Test == skill.At && !c.Not && c.Place.Or == nil }); i >= 0 {
		a.draft.place = who.Where[i].Place
	}
}

func inAnyPlace(c skill.Condition) bool {
	return c.Test == skill.At && !c.Not && c.Place.Is == skill.Anywhere && c.Place.Or == nil
}

// moves is whether the draft changes where pieces stand or what they show, on which a pick may depend.
func (d *draft) moves() bool {
	return skill.AnyEffect(effectsOf(d.steps), func(e *skill.Effect) bool {
		return e.Kind == effects.Move || e.Kind == setFace || e.Kind == effects.PickPlace
	})
}
