package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// finish applies the rulings on who is asked and how often, and checks that nothing is left hanging.
func (a *assembly) finish() {
	if a.numbers != nil && !a.draft.hasEffects() && a.doubt == sure {
		a.does(&skill.Part{Effect: &skill.Effect{Kind: a.game.Attack}})
	}
	unused := a.numbers != nil || a.duration != nil || a.reading.Gear.Element != "" && a.in.Slot != skill.WeaponSlot
	if a.reading.Unread == nil && unused || a.clause.waiting || a.choice != nil {
		a.fail()
	}
	if a.rests {
		a.cooldown()
	}
	a.keepInReach()
	a.leaveIfEmpty()
	a.narrowToHeader(a.drafts[0])
	for i, d := range a.drafts {
		if first := a.drafts[0]; i > 0 && first.On.Moment == skill.Constant && !d.OfMark && !a.readBack {
			// The header's condition is that of all the card.
			d.If = skill.And(first.If, d.If)
		}
		if a.close(d); len(d.steps) == 0 {
			continue
		}
		a.reading.Abilities = append(a.reading.Abilities, d.ability())
		if d.alsoOn != "" {
			also := d.ability()
			also.On.Moment = d.alsoOn
			a.reading.Abilities = append(a.reading.Abilities, also)
		}
	}
	if a.in.Slot != skill.WeaponSlot {
		a.reading.Gear.Element = ""
	}
	if who := a.targets; who != nil && who.Role.IsGroup() && !who.Said.Vague && a.reading.Unread == nil && !a.reachesOthers() {
		a.misfit = cmp.Or(a.misfit, a.targetsAt)
	}
	if a.reach != nil && !a.ranged && a.reading.Unread == nil && a.reachesAnywhere() {
		a.misfit = cmp.Or(a.misfit, a.reachAt)
	}
	a.checkDropped()
}

// reachesAnywhere is whether the card is about a group, and has no word on where anyone stands.
func (a *assembly) reachesAnywhere() bool {
	grouped, placed := false, false
	for i := range a.reading.Abilities {
		skill.Walk(&a.reading.Abilities[i], skill.Visitor{Selector: func(s *skill.Selector) {
			grouped, placed = grouped || s.Role.IsGroup() && !s.Fallen, placed || tests(skill.Said(s), skill.At, skill.Has)
		}})
	}
	return grouped && !placed
}

// reachesOthers is whether anything that the card does is about a piece other than its owner.
func (a *assembly) reachesOthers() (others bool) {
	for i := range a.reading.Abilities {
		skill.Walk(&a.reading.Abilities[i], skill.Visitor{Selector: func(s *skill.Selector) { others = others || s.Role != skill.Self }})
	}
	return others
}

func (a *assembly) close(d *draft) {
	if a.hangs(d) {
		a.misfit = cmp.Or(a.misfit, d.from, a.at)
	}
	if d.byAvenger && d.On.Actor == nil && (d.On.Moment == skill.Downed || d.On.Moment == skill.Damaged) && !skill.AnyEffect(effectsOf(d.steps), isForOthers) {
		d.On.Actor = skill.The(skill.PCs)
	}
	if d.byOpponent && d.On.Actor == nil && d.On.Moment == skill.Damaged && d.On.Subject != nil && !a.readBack && !skill.AnyEffect(effectsOf(d.steps), isForOthers) {
		d.On.Actor = skill.The(skill.Opponents)
	}
	a.closeSteps(d.steps)
	d.payWithItem()
	d.payRolled(a.game.Life)
	d.capChosenCost()
	d.payEither(a.game.Life)
	moment, limit := d.On.Moment, &d.Limit
	if (moment == skill.Downed || moment == skill.Falling) && d.On.Subject.Is(skill.Self) && *limit == (skill.Limit{}) && !d.chosen && d.Costs == nil && a.hasCue(wording.SecondForm) && !a.readBack {
		// A second form comes once.
		limit.Battle, d.manner = 1, wording.Unasked
	}
	// What its owner is asked about is no mere rule of a tag.
	d.OfMark = d.OfMark && !d.chosen || d.manner == wording.OfMark
	// The rule of a counter that an item has given takes no second item.
	ofGiven := a.in.Slot == skill.ItemSlot && d != a.drafts[0] && slices.ContainsFunc(d.Costs, a.isOwnCounterCost)
	d.Keeps = (d.Keeps || a.worn || ofGiven) && moment != skill.Constant && !d.left
	if a.in.Slot == skill.ItemSlot && d.Spends == standardAction {
		d.Spends = ""
	}
	if moment == skill.OnUse || moment == skill.Constant {
		d.Asks = false
	} else if d.Asks = d.chosen || d.Costs != nil || d.Spends != "" || limit.Battle+limit.Session+limit.Day > 0; d.manner != "" {
		d.Asks = d.manner == wording.Asked || !a.readBack && d.chosen && a.permits()
	}
	if a.game.OncePerRound && moment != skill.Constant && !d.each && (a.kind != wording.Always || d.Asks || !d.hasAmount()) && !a.onlyModifies(d) && !d.onlyClears() && !d.left && !d.OfMark && limit.Turn+limit.Round == 0 && limit.Battle != 1 && limit.Session != 1 && limit.Day != 1 && (a.in.Slot != skill.ItemSlot || d.Keeps) && !a.readBack {
		limit.Round = 1
	}
}

func isForOthers(e *skill.Effect) bool { return e.Who != nil && e.Who.Role != skill.Actor }

// hangs is whether a finished draft could never work as its card says.
func (a *assembly) hangs(d *draft) bool {
	if d.held != nil || !d.hasEffects() && (d.left || len(a.drafts) > 1 && (d.timed || d.Limit != skill.Limit{} || d.Costs != nil)) || d.left && d.On.Moment == "" || d.needsParties && !d.hasParties() {
		return true
	}
	if d != a.drafts[0] && !d.left && d.On.Moment == skill.OnUse && (a.passive() || a.drafts[0].On.Moment == skill.Constant && d.Costs == nil && d.Limit == skill.Limit{} && len(d.steps) > 0 && d.steps[0].guard != nil) && !d.chosen && d.Spends == "" && a.reading.Unread == nil && !a.readBack && !d.waitForCounter() {
		// A passive card is not used.
		return true
	}
	if first := slices.IndexFunc(a.drafts, (*draft).isUsed); d.isUsed() && !d.left && a.drafts[first] != d && a.teaches == nil && a.reading.Unread == nil && !a.readBack && d.Costs == nil && d.Spends == "" {
		// One use runs only one ability.
		return true
	}
	if d.left && d.On.Moment.OfClock() && (d.On.Subject == nil || d.On.Subject.Is(skill.Self)) && !a.readBack && skill.AnyEffect(effectsOf(d.steps), func(e *skill.Effect) bool { return isParty(e.Who) && e.Until.End != skill.EndOfCheck }) && d.strike == nil {
		return true
	}
	if d.left && d.On.Moment == skill.BattleStart && a.drafts[0].On.Moment != skill.Entering {
		// It is too late by then.
		return true
	}
	if d.rolled && !a.readBack && a.reading.Unread == nil && !d.readsDice() {
		// Nobody rolls for nothing.
		return true
	}
	if on := d.On; a.in.Slot == skill.WeaponSlot && on.Moment.InCheck() && on.Actor == nil && on.Subject != nil && on.Subject.Role != skill.Self && on.Subject.Role != skill.Allies && !tests(d.If, skill.ByThisCard) && !d.left && !d.OfMark && !a.readBack {
		// A weapon has no part in others' attacks on enemies.
		return true
	}
	return !d.left && (d.namesNobody() || d.lacksGroup()) || d.On.Moment == skill.Constant && d.target != nil && d.target.in == &d.steps
}

// lacksGroup is whether the draft speaks of "those" before any effect on a group.
func (d *draft) lacksGroup() (lacks bool) {
	grouped := false
	skill.Visitor{Effect: func(e *skill.Effect) {
		if e.Who != nil {
			lacks, grouped = lacks || e.Who.Role == skill.Those && !grouped, grouped || e.Who.Role.IsGroup() && e.Kind != skill.Pick
		}
	}}.InEffects(effectsOf(d.steps))
	return lacks
}

func (d *draft) readsDice() (reads bool) {
	skill.Visitor{Formula: func(f *skill.Formula) { reads = reads || ofDice(f) }}.InEffects(effectsOf(d.steps))
	return reads
}

// permits is whether anything on the card is put as a choice.
func (a *assembly) permits() bool {
	return slices.ContainsFunc(a.sentences, func(s *sentence) bool { return s.has(func(p *skill.Part) bool { return p.May }) })
}

func (d *draft) isUsed() bool { return d.On.Moment == skill.OnUse && d.hasEffects() }

// waitForCounter gives a draft that only tests its owner's counter the moment at which that grows, and reports whether it is one.
func (d *draft) waitForCounter() bool {
	if len(d.steps) != 1 || d.steps[0].Kind != skill.Branch {
		return false
	}
	c := d.steps[0].If
	if c.A == nil || c.A.Stat != skill.Counter || !c.A.Of.Is(skill.Self) || c.Compare != skill.AtLeast || c.Not {
		return false
	}
	d.On, d.each = skill.Trigger{Moment: skill.Gained, Subject: skill.The(skill.Self), Name: c.A.Name}, true
	return true
}

// onlyModifies is whether a draft is a standing change to checks that was put with a moment: "if you attack a poisoned enemy, +2" (C6).
func (a *assembly) onlyModifies(d *draft) bool {
	return (d.On.Moment.BeforeDice() || d.implied || (d.On.Moment == skill.Hitting || d.On.Moment == skill.Rolled) && (d.conditional || tests(d.If, skill.Critical)) && (a.in.Slot == skill.WeaponSlot || a.kind == wording.Always)) && !d.Asks && (d.implied || d.conditional || a.kind == wording.Always || a.in.Slot == skill.WeaponSlot) &&
		!skill.AnyEffect(effectsOf(d.steps), func(e *skill.Effect) bool {
			return e.Kind != skill.Branch && (!a.game.Definition(e.Kind).Stands || a.isSkillWord(e))
		})
}

// onlyClears is whether a draft does nothing but end a counter or a tag, which is the rule of that and has no limit.
func (d *draft) onlyClears() bool {
	return d.timed && !d.Asks && len(d.steps) == 1 && clearsMark(&skill.Part{Effect: &d.steps[0].Effect})
}

// onlyOfOne lists the moments that have no second party.
var onlyOfOne = []skill.Moment{skill.Entering, skill.EnteringCenter, skill.TurnStart, skill.TurnEnd, skill.Moved, skill.FaceChanged, skill.Cured}

// namesNobody is whether the draft speaks of an attacker, or of a group just named, where there is none.
func (d *draft) namesNobody() bool {
	own := slices.DeleteFunc(effectsOf(d.steps), func(e skill.Effect) bool { return e.Kind == skill.Grant || e.Kind == skill.Summon })
	names := func(role skill.Role) bool {
		return skill.AnyEffect(own, func(e *skill.Effect) bool { return e.Who != nil && e.Who.Role == role })
	}
	oneParty := slices.Contains(onlyOfOne, d.On.Moment) || d.On.Moment == skill.Used && d.On.Word != barrier
	grouped := skill.AnyEffect(own, func(e *skill.Effect) bool { return e.Who != nil && e.Who.Role.IsGroup() && e.Kind != skill.Pick })
	return oneParty && names(skill.Actor) || names(skill.Each) || d.On.Moment == skill.Constant && (names(skill.Other) || skill.AnyEffect(own, onAnyAttacked) || skill.AnyEffect(own, amongOther)) || names(skill.Those) && (!grouped || d.On.Moment == skill.Constant)
}

// onAnyAttacked is whether an effect is on whoever is attacked, and does not say by what.
func onAnyAttacked(e *skill.Effect) bool { return e.Who.Is(skill.Subject) && e.If == nil }

// amongOther is whether an effect asks if a party of an event is "the other party", which it always is.
func amongOther(e *skill.Effect) (found bool) {
	skill.Visitor{Condition: func(c *skill.Condition) { found = found || c.Test == skill.Among && c.Of.Is(skill.Other) }}.InCondition(e.If)
	return found
}

func (a *assembly) closeSteps(steps []*step) {
	for _, s := range steps {
		a.closeSteps(s.then)
		a.closeSteps(s.otherwise)
		for _, option := range s.options {
			a.closeSteps(option)
		}
		for _, d := range s.drafts {
			a.close(d)
		}
		if s.Kind == skill.Pick && s == last(steps) && a.reading.Unread == nil && (len(a.all) > 0 || a.reading.Gear != Gear{}) || s.Kind == effects.Choose && (len(s.options) < 2 || slices.ContainsFunc(s.options, func(option []*step) bool { return option == nil })) {
			a.fail()
		}
	}
}

// leaveIfEmpty makes a card that says nothing to do assisted, unless it is gear.
func (a *assembly) leaveIfEmpty() {
	if slices.ContainsFunc(a.drafts, (*draft).hasEffects) || a.in.Slot == skill.ShieldSlot || a.reading.Gear != (Gear{}) && a.in.Slot == skill.WeaponSlot {
		return
	}
	words := a.words()
	add(&a.top().steps, &step{Effect: skill.Effect{Kind: skill.Manual, Text: text.Named(words)}})
	a.reading.Unread = append(a.reading.Unread, Unread{Words: words})
}
