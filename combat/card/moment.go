package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
)

// checkAtHand is whether the draft is about one attack check: its own, or the one that set it off.
func (a *assembly) checkAtHand() bool {
	return a.d.strike != nil && a.d.strike.Kind == a.game.Attack || a.d.On.Moment.InCheck()
}

// when takes a moment. It is a condition on the check at hand, the draft's own moment, that of
// something to leave behind, or that of a new ability.
func (a *assembly) when(part *skill.Part) {
	if g := a.outcome(part); g != nil {
		a.govern(g)
		return
	}
	if a.s.timed && a.s.placed == 0 && a.d.timed && a.d.from != nil && part.Is == skill.When && a.s.until == nil || a.restates(part) {
		if !a.restates(part) {
			a.fail()
		}
		return
	}
	if a.d.left && a.s.placed == 0 && a.d.hasEffects() && a.root == nil {
		a.d = a.top()
	}
	lasting := a.s.until != nil && !a.s.untilUsed && !(a.s.until.End == skill.EndOfBattle || a.s.until.End == skill.WhileStanding) ||
		a.s.until != nil && !a.passive() && a.kind != wording.Reaction && (a.d.hasEffects() || part.Each || a.s.until.End == skill.EndOfBattle && a.kind != "")
	switch used := a.d.On.Moment != skill.Constant && !a.passive() && (a.d.hasEffects() || a.d.target != nil); {
	case a.d.left && !a.d.timed:
	case (a.s.ofMark || a.ofMark(part.Trigger.Actor, part.Trigger.Subject)) && a.d.hasEffects() && a.s.until == nil && a.s.placed == 0 && part.Until.Once == "" && !a.readBack:
		a.open()
		a.d.OfMark = true
	case a.d.hasEffects() && a.s.placed == 0 && a.s.until == nil && part.Until.Once == "" && a.spendsOwnCounter():
		a.open()
	case lasting || part.Until.Once != "" || part.Is == skill.When && (used && (a.d.On.Moment == skill.OnUse || a.s.placed > 0 || a.d.chosen) ||
		(a.kind == wording.Act && a.game.Ring && !a.loose || a.d.Spends != "") && !a.d.timed && (part.Each || part.Trigger.Moment.OfClock())):
		a.grant(part)
	case a.d.hasEffects():
		a.open()
	case a.d.timed && !sameMoment(a.d.On.Moment, part.Trigger.Moment):
		a.grant(part)
	}
	a.s.until, a.s.timed = nil, part.Is == skill.When
	a.time(part)
}

// restates is whether a second moment in one sentence only says where in the first the effect comes.
func (a *assembly) restates(part *skill.Part) bool {
	open := func(who *skill.Selector) bool { return who == nil || who.Said.Omitted }
	now, said := a.d.On.Moment, part.Trigger.Moment
	return a.s.timed && a.s.placed == 0 && part.If == nil && open(part.Trigger.Actor) && open(part.Trigger.Subject) &&
		(now == skill.Landed && said == skill.Damaged && !part.Before || now.BeforeDice() && said == skill.Rolled && part.Before)
}

// spendsOwnCounter is whether the sentence is the way to spend a counter that the card gives.
func (a *assembly) spendsOwnCounter() bool {
	own := func(c skill.Cost) bool {
		return c.Stat == skill.Counter && (c.Name == "" || slices.Contains(a.gives, c.Name))
	}
	return !a.readBack && a.at.has(func(part *skill.Part) bool { return slices.ContainsFunc(part.Costs, own) })
}

// sameMoment is whether a sentence's moment may only be saying its header's more exactly.
func sameMoment(header, said skill.Moment) bool {
	inAttack := func(m skill.Moment) bool { return m.InCheck() || m == skill.Damaging || m == skill.Damaged }
	return header == said || inAttack(header) && inAttack(said) || header == skill.Entering && said == skill.EnteringCenter
}

// time makes a moment the draft's own.
func (a *assembly) time(part *skill.Part) {
	d, trigger := a.d, *part.Trigger
	if slot := a.in.Slot; !d.left && (slot == skill.BasicSlot && trigger.Moment == skill.RoundEnd) {
		trigger.Moment = skill.SideAction
	}
	if !slices.Contains(a.game.Moments, trigger.Moment) && slices.Contains(gameMoments, trigger.Moment) {
		a.fail()
	}
	d.guessed = nil
	if trigger.Actor != nil && trigger.Actor.Said.Omitted {
		d.guessed = &d.On.Actor
	} else if trigger.Subject != nil && trigger.Subject.Said.Omitted {
		d.guessed = &d.On.Subject
	}
	said := trigger
	if a.targets != nil && a.targets.Said.Vague && trigger.Subject.Is(skill.Target) {
		d.guessed = &d.On.Subject
	}
	trigger.Actor, trigger.Subject = a.party(trigger.Actor, trigger.Moment), a.party(trigger.Subject, trigger.Moment)
	if about := part.About; about != nil && about.This && trigger.Actor == nil && !about.Taken && !d.left {
		// With no check at hand, "this attack" is only a weapon's.
		if trigger.Actor = skill.The(skill.Self); a.in.Slot != skill.WeaponSlot {
			a.fail()
		}
	}
	if d.timed && sameMoment(d.On.Moment, trigger.Moment) {
		// The header may name a party that the sentence leaves out.
		if open := func(who *skill.Selector) bool { return who == nil || who.Said.Omitted }; open(said.Actor) && open(said.Subject) && a.s.topic == nil && (d.On.Actor == nil) == (trigger.Actor == nil) {
			trigger.Actor, trigger.Subject = d.On.Actor, d.On.Subject
		}
	}
	if trigger.Name != "" {
		a.counter(trigger.Name)
	}
	d.On, d.timed, d.each, d.early, d.late = trigger, true, d.each || part.Each, part.Before, part.After
	d.On.Below = a.formula(trigger.Below)
	if who := trigger.Subject; who.Is(skill.Self) || who.Is(skill.Boss) {
		skill.Visitor{Selector: func(s *skill.Selector) { s.Role = either(s.Role == skill.Subject, who.Role, s.Role) }}.InFormula(d.On.Below)
	}
	if part.Before {
		d.On.Moment = cmp.Or(earlier[trigger.Moment], trigger.Moment)
	}
	d.If = skill.And(d.If, a.condition(part.If))
	if a.in.Slot == skill.WeaponSlot && d.On.Actor.Is(skill.Self) && !tests(d.If, skill.ByThisCard) && (d.On.Moment.InCheck() || d.On.Moment == skill.Damaged) && (part.About == nil || part.About.Actor == nil) {
		d.If = skill.And(d.If, &skill.Condition{Test: skill.ByThisCard})
	}
	d.Limit.Battle = cmp.Or(d.Limit.Battle, part.Limit.Battle)
	if part.Limit.Battle > 0 && !d.chosen && d.Costs == nil {
		d.manner = wording.Unasked
	}
	a.name(trigger)
}

// name makes a trigger's other party what was last named.
func (a *assembly) name(trigger skill.Trigger) {
	switch d := a.d; {
	case trigger.Subject != nil && !trigger.Subject.Is(skill.Self):
		d.last = skill.The(skill.Subject)
	case trigger.Actor != nil && !trigger.Actor.Is(skill.Self):
		d.last = skill.The(skill.Actor)
	case d.left && d.target != nil:
		d.last = skill.The(skill.Target)
	case trigger.Actor != nil:
		d.last = skill.The(skill.Subject)
	}
	if topic := a.s.topic; topic != nil && !topic.Is(skill.Self) && a.s.placed == 0 && a.d.last != nil && (topic.Role.IsGroup() || topic.Role == skill.Target) && a.s.recipient == topic {
		a.s.topic, a.s.recipient = a.d.last, nil
	}
}

// gameMoments lists those that only some games have.
var gameMoments = []skill.Moment{skill.Entering, skill.EnteringCenter, skill.SideAction, skill.FaceChanged, skill.Responded, skill.Gaining, skill.Cured}

// earlier gives the moment just before each, at which it can still be changed.
var earlier = map[skill.Moment]skill.Moment{
	skill.Damaged: skill.Damaging, skill.Healed: skill.Healing, skill.Gained: skill.Gaining, skill.Downed: skill.Falling,
	skill.Landed: skill.Hitting, skill.Rolled: skill.Declaring,
}

// party resolves one side of a trigger.
func (a *assembly) party(who *skill.Selector, moment skill.Moment) *skill.Selector {
	switch {
	case who == nil || who.Is(skill.Anyone):
		return nil
	case who.Is(skill.Target) && a.d.target == nil && a.targets != nil:
		who = a.targets
	case who.Said.Omitted && a.s.topic != nil, who.Is(skill.Self) && a.aboutOthers() && (who.Said.Reflexive || a.s.ofMark) && moment != "" && !moment.InCheck():
		who, a.s.recipient = a.subject(), a.s.topic
		if who.Is(skill.Target) && a.d.target == nil && a.targets != nil {
			who = a.targets
		}
	case who.Said.Omitted && a.in.Slot.OfDomain() && moment != skill.Downed && moment != skill.Damaged && moment != skill.Dropped:
		return avengersHere()
	case who.Said.Omitted:
		return skill.The(skill.Self)
	}
	party := a.selector(who)
	if party.Count, party.UpTo = nil, false; party.Role == skill.Each {
		a.fail()
	}
	return either(party.Is(skill.Anyone), nil, party)
}

func avengersHere() *skill.Selector { return skill.The(skill.PCs, skill.Beside(skill.Self)) }

// ofMark is whether any of some selectors is of those that hold a tag which the card gives.
func (a *assembly) ofMark(selectors ...*skill.Selector) (found bool) {
	for _, who := range selectors {
		skill.Visitor{Condition: func(c *skill.Condition) {
			found = found || c.Test == skill.Has && c.Word == "" && !c.Not && slices.Contains(a.gives, c.Name)
		}}.InSelector(who)
	}
	return found
}

// grant starts an ability that the one at hand leaves behind.
func (a *assembly) grant(part *skill.Part) {
	a.ready(nil)
	until := skill.Duration{End: a.game.Lasts}
	switch {
	case a.s.until != nil:
		until, a.s.untilUsed = *a.s.until, true
	case a.duration != nil:
		until, a.duration = *a.duration, nil
	case part.Until.Once != "" || part.Trigger.Moment.OfClock() && !part.Each:
		until = skill.Duration{End: skill.EndOfBattle, Once: skill.NextTime}
	}
	until.Once = cmp.Or(until.Once, part.Until.Once)
	if skill.Mentions(skill.Target, func(v skill.Visitor) { v.InSelector(part.Trigger.Actor); v.InSelector(part.Trigger.Subject) }) {
		a.theTarget(skill.Neutral)
	}
	if who := a.targets; who != nil && who.Role.IsGroup() && a.d.target == nil && !a.d.hasEffects() && part.Trigger.Moment.OfClock() && !part.Each {
		// Those that it will act on later are settled now.
		a.picking = true
		a.aim(who, true)
		a.picking = false
	}
	left := &draft{left: true, from: a.at, target: a.d.target, last: a.d.last, placed: a.d.placed}
	add(under(a.list(), a.s.guards), &step{Effect: skill.Effect{Kind: skill.Grant, Until: until}, drafts: []*draft{left}})
	a.d, a.root, a.s.guards = left, nil, nil
}

// outcome returns the guard for a moment that only says how the strike or check at hand comes out, or nil.
func (a *assembly) outcome(part *skill.Part) *guard {
	d, trigger := a.d, part.Trigger
	declared := d.On.Moment.InCheck() && d.timed && (d.hasEffects() || d.chosen || part.While || part.About != nil && part.About.This)
	if part.Is != skill.When || d.strike == nil && !declared || part.Until.Once != "" || a.s.until != nil && !a.s.untilUsed || !a.aboutSameStrike(part) {
		return nil
	}
	victim := skill.The(either(d.strike != nil && d.target != nil, skill.Target, either(d.strike != nil, skill.Those, skill.Subject)))
	if d.strike != nil && !d.strike.Who.Role.IsGroup() {
		victim = d.strike.Who
	}
	g := &guard{known: skill.Rolled}
	switch checked := a.checkAtHand(); {
	case trigger.Moment == skill.Landed && checked:
		g.test, g.hit = either(tests(part.If, skill.Critical), nil, &skill.Condition{Test: skill.Hit}), true
	case trigger.Moment == skill.Missed && checked:
		g.test, g.miss = &skill.Condition{Test: skill.Hit, Not: true}, true
	case trigger.Moment == skill.Rolled && checked:
	case trigger.Moment == skill.Finished && checked:
		g.known = skill.Finished
	case trigger.Moment == skill.Declaring && checked:
		g.known = ""
	case trigger.Moment == skill.Damaged:
		g.test, g.known, g.hit = skill.Comparing(skill.Known(skill.Dealt), skill.AtLeast, skill.Number(1)), skill.Landed, true
	case trigger.Moment == skill.Downed:
		g.test, g.known, g.hit = skill.Said(victim.With(), skill.Condition{Test: skill.Has, Word: skill.Down}), skill.Landed, true
		if trigger.Subject != nil && cmp.Or(trigger.Subject.Said.Noun, trigger.Subject.Role) == skill.Domains {
			g.test = skill.And(skill.Said(victim.With(), skill.Condition{Test: skill.Among, Of: skill.The(skill.Domains)}), g.test)
		}
	default:
		return nil
	}
	if !tests(part.If, skill.ByCheck) {
		g.test = skill.And(g.test, a.condition(part.If))
	}
	d.last = either(d.On.Subject.Is(skill.Self) && d.strike == nil, d.last, victim)
	return g
}

// aboutSameStrike is whether a moment's parties fit the strike or the check at hand.
func (a *assembly) aboutSameStrike(part *skill.Part) bool {
	if part.About != nil && part.About.This {
		return true
	}
	open := func(who *skill.Selector) bool { return who == nil || who.Said.Omitted }
	actor, subject := part.Trigger.Actor, part.Trigger.Subject
	if part.Each || a.passive() && a.d.strike == nil && !a.d.chosen && !part.While {
		return false
	}
	if a.d.strike == nil && a.d.On.Subject != nil && !a.d.On.Actor.Is(skill.Self) {
		return open(actor) && (open(subject) || subject.Is(skill.Self))
	}
	if subject != nil && (subject.Is(skill.Self) || subject.Said.Omitted && actor == nil && part.Trigger.Moment == skill.Damaged) {
		return false
	}
	return open(actor) || actor.Is(skill.Self) || actor.Is(skill.Target) && a.d.declared && a.d.target == nil
}

// pickCheck takes "pick one attack check", which is declared before the dice (C6).
func (a *assembly) pickCheck(about *skill.Reference) {
	if a.d.On.Moment.InCheck() && about.This {
		return
	}
	if a.d.hasEffects() {
		a.open()
	}
	if a.d.timed && !a.d.On.Moment.InCheck() || about.Next {
		a.fail()
	}
	a.declare(about, about.Actor == nil && about.Subject != nil && (about.Subject.Role == skill.Self || about.Subject.Role == skill.Allies) ||
		about.Actor != nil && about.Actor.Role == skill.Opponents || about.Taken)
}

// declare makes the draft one that is declared on an attack check, by its attacker or against it.
func (a *assembly) declare(about *skill.Reference, defensive bool) {
	d := a.d
	trigger := skill.Trigger{Moment: either(defensive, skill.Targeted, skill.Declaring), Actor: a.party(about.Actor, ""), Subject: a.party(about.Subject, "")}
	if trigger.Actor == nil && trigger.Subject == nil && (!about.One || defensive) {
		*either(defensive, &trigger.Subject, &trigger.Actor) = skill.The(skill.Self)
	}
	if d.timed {
		trigger.Moment = d.On.Moment
	}
	if a.in.Slot == skill.WeaponSlot && !defensive && !tests(about.If, skill.ByThisCard) {
		d.If = skill.And(d.If, &skill.Condition{Test: skill.ByThisCard})
	}
	d.declared = true
	d.On, d.If, d.timed, d.chosen = trigger, skill.And(d.If, a.condition(about.If)), true, true
	if trigger.Subject != nil && !trigger.Subject.Is(skill.Self) {
		d.last = skill.The(skill.Subject)
	}
}

// retime moves the draft to the moment at which an effect can still change what it is about.
// "When the attack has missed, reroll it" is before the miss is final.
func (a *assembly) retime(e *skill.Effect, edits skill.Pending) {
	d := a.d
	early := edits == skill.TheDice || edits == skill.TheCheck && a.needsDice(e)
	switch moment := d.On.Moment; {
	case (moment == skill.Landed || moment == skill.Hitting || moment == skill.Missed) && early:
		d.On.Moment, d.If = skill.Rolled, skill.And(d.If, &skill.Condition{Test: skill.Hit, Not: moment == skill.Missed})
	case moment == skill.Finished && (edits == skill.TheDice || edits == skill.TheCheck && d.late):
		d.On.Moment = skill.Rolled
	case moment == skill.Finished:
		d.On.Moment = either(d.On.Actor.Is(skill.Self) || d.On.Subject == nil, skill.Declaring, skill.Targeted)
	case moment.BeforeDice() && edits == skill.TheDice && !d.hasEffects() && e.Kind != "add_dice":
		d.On.Moment = skill.Rolled
	case moment == skill.Declaring && edits == skill.TheEvent:
		d.On.Moment = skill.Targeted
	case moment == skill.Landed && edits == skill.TheEvent:
		d.On.Moment, d.If = skill.Damaging, skill.And(d.If, &skill.Condition{Test: skill.ByCheck})
	case moment == skill.Missed:
		a.fail()
	case moment != skill.Rolled:
		d.On.Moment = cmp.Or(earlier[moment], moment)
	}
}

// needsDice is whether a change to a check has to come before its dice are counted.
func (a *assembly) needsDice(e *skill.Effect) bool {
	return e.Kind == "hit" || e.Kind == "miss" || e.Kind == skill.Modify && a.game.Stat(e.Stat).Nature == skill.OfCheck && !a.game.Stat(e.Stat).AfterDice
}
