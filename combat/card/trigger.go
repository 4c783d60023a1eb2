package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// This file makes a moment the trigger of a draft.

// time makes a moment the draft's own.
func (a *assembly) time(part *skill.Part) {
	d, trigger := a.draft, *part.Trigger
	if slot := a.in.Slot; !d.left && d == a.drafts[0] && !d.OfMark && slot == skill.BasicSlot && trigger.Moment == skill.RoundEnd {
		trigger.Moment = skill.SideAction
	}
	if a.in.Slot == skill.VanishSlot && !d.left && trigger.Moment == skill.Downed && trigger.Subject.Is(skill.Domains) && !trigger.Subject.Said.All && part.If == nil {
		trigger.Subject = skill.The(skill.Self)
	}
	if !slices.Contains(a.game.Moments, trigger.Moment) && slices.Contains(gameMoments, trigger.Moment) {
		a.fail()
	}
	d.guessed = nil
	if omitted(trigger.Actor) {
		d.guessed = &d.On.Actor
	} else if omitted(trigger.Subject) {
		d.guessed = &d.On.Subject
	}
	a.widenAttacker(&trigger, part)
	said := trigger
	a.matchHeader(&trigger)
	trigger.Actor, trigger.Subject = a.party(trigger.Actor, trigger.Moment), a.party(trigger.Subject, trigger.Moment)
	if trigger.Actor.Is(skill.Self) && trigger.Subject.Is(skill.Self) && said.Actor.Said.Omitted && trigger.Moment != skill.Healed && trigger.Moment != skill.Gained {
		// "If you destroy this domain" is said to anyone.
		trigger.Actor, d.guessed = nil, nil
	}
	if about := part.About; about != nil && about.This && trigger.Actor == nil && !about.Taken && !d.left {
		// With no check at hand, "this attack" is only a weapon's.
		if trigger.Actor = skill.The(skill.Self); a.in.Slot != skill.WeaponSlot {
			a.fail()
		}
	}
	a.settleAttacker(&trigger)
	if d.timed && sameMoment(d.On.Moment, trigger.Moment) {
		a.keepParties(&trigger, unnamed(said.Actor) && unnamed(said.Subject))
	}
	a.nameIn(&trigger)
	d.On, d.timed, d.each, d.early, d.late = trigger, true, d.each || part.Each && part.Word != wording.Doer, part.Before, part.After
	d.On.Below, d.conditional, d.headed = a.formula(trigger.Below), part.Conditional, part.Is == wording.Timing || usageOnly(a.at)
	if who := trigger.Subject; who.Is(skill.Self) || who.Is(skill.Boss) {
		skill.Visitor{Selector: func(s *skill.Selector) { s.Role = cond.Either(s.Role == skill.Subject, who.Role, s.Role) }}.InFormula(d.On.Below)
	}
	if part.Before {
		d.On.Moment = cmp.Or(earlier[trigger.Moment], trigger.Moment)
	}
	a.checkTrigger(part, &said, &trigger)
	a.qualify(part)
	a.name(trigger)
	if part.Leaves && !d.left && d.Limit == (skill.Limit{}) {
		// Entering the center is no move (I16), but it does leave a cell.
		d.alsoOn = skill.EnteringCenter
	}
	if trigger.Moment == skill.Moved && trigger.Subject != nil {
		d.movesFrom(said.Subject.Said.Omitted && tests(part.If, skill.At))
	}
}

// mayBeOtherWayRound is whether a moment of a check names nobody, after one of a check on the card's owner.
func (a *assembly) mayBeOtherWayRound(said *skill.Trigger) bool {
	if len(a.drafts) < 2 || !said.Moment.InCheck() || !omitted(said.Actor) || said.Subject != nil || a.clause.topic != nil || a.draft != a.top() {
		return false
	}
	before := a.drafts[len(a.drafts)-2].On
	return before.Moment.InCheck() && before.Subject.Is(skill.Self)
}

// checkTrigger fails on a moment that is likely not the one meant. said has its parties as the card put them.
func (a *assembly) checkTrigger(part *skill.Part, said, trigger *skill.Trigger) {
	if part.Each && mentions(part.If, func(f *skill.Formula) bool { return f.Fact == skill.Matches }) && !a.at.has(isPer) {
		// It may be once for each such die.
		a.fail()
	}
	if said.Actor != nil && said.Actor.Role.IsGroup() && said.Subject != nil && !a.readBack && mentions(skill.Said(said.Subject), func(f *skill.Formula) bool { return f.Fact == skill.Attacks }) {
		// "An enemy that an ally has attacked" has been cut in two.
		a.fail()
	}
	if omitted(said.Actor) && a.in.Slot.OfDomain() && a.clause.topic == nil && trigger.Moment.InCheck() && said.Subject != nil && said.Subject.Role == skill.PCs {
		// Avengers do not attack each other.
		a.fail()
	}
	if a.mayBeOtherWayRound(said) || trigger.Subject != nil && slices.ContainsFunc(trigger.Subject.Where, func(c skill.Condition) bool { return c.Test == skill.Among && c.Of.Is(skill.Subject) }) && !a.draft.left {
		a.fail()
	}
}

// keepParties keeps what the header has said of a moment's parties, where the text names the moment again.
func (a *assembly) keepParties(trigger *skill.Trigger, namesNone bool) {
	d := a.draft
	if namesNone && a.clause.topic == nil && (d.On.Actor == nil) == (trigger.Actor == nil) {
		trigger.Actor, trigger.Subject = d.On.Actor, d.On.Subject
	}
	if d.headed && !d.hasEffects() {
		trigger.Actor, trigger.Subject = withFiltersOf(d.On.Actor, trigger.Actor), withFiltersOf(d.On.Subject, trigger.Subject)
	}
}

// matchHeader settles what the header's target is to a moment that speaks of one.
func (a *assembly) matchHeader(trigger *skill.Trigger) {
	d := a.draft
	if a.targets.Is(skill.Self) && trigger.Subject != nil && trigger.Subject.Said.Vague {
		// The text has a target of its own.
		a.targets = nil
	}
	if a.targets != nil && a.targets.Said.Vague && trigger.Subject.Is(skill.Target) {
		d.guessed = &d.On.Subject
	}
}

// nameIn checks the name of the minion or the counter that a trigger waits for.
func (a *assembly) nameIn(trigger *skill.Trigger) {
	switch {
	case trigger.Moment == skill.Dismissed && a.minion != nil && cmp.Or(trigger.Name, a.minion.Name) == a.minion.Name:
		trigger.Name = a.minion.Name
	case trigger.Name != "":
		a.counter(trigger.Name)
	}
}

// movesFrom makes the place that a moving piece is said to be in the one that it leaves. arrives is
// whether the card has said no such thing, but where the piece goes.
func (d *draft) movesFrom(arrives bool) {
	who := d.On.Subject.With()
	i := slices.IndexFunc(who.Where, func(c skill.Condition) bool {
		return c.Test == skill.At && !c.Not && c.Place.Or == nil && (c.Place.Is == skill.Same || c.Place.Is == skill.Numbered)
	})
	if i < 0 {
		return
	}
	if from := who.Where[i].Place; !arrives {
		d.If = skill.And(skill.Comparing(skill.Known(skill.PlaceBefore), skill.Equal, cmp.Or(from.N, skill.Reads(skill.Position, from.Of))), d.If)
	}
	who.Where = slices.Concat(who.Where[:i], who.Where[i+1:])
	d.On.Subject = cond.Either(who.Is(skill.Anyone), nil, who)
}

// qualify gives the draft the condition and the limit that come with its moment.
func (a *assembly) qualify(part *skill.Part) {
	d := a.draft
	test := a.condition(part.If)
	a.heedRoller(test)
	if d.If = skill.And(d.If, test); test != nil && test.Test == skill.Compare {
		a.compared, a.comparedTo = test.A, test.B
	}
	if all := part.Trigger.Subject; d.On.Moment == skill.Downed && all != nil && all.Said.All && d.On.Subject != nil {
		// "When all of them have fallen" is when the last has.
		rest := skill.Said(d.On.Subject)
		withoutOwner(rest)
		d.If = skill.And(d.If, rest.Negated())
	}
	if a.in.Slot == skill.WeaponSlot && d.On.Actor.Is(skill.Self) && !tests(d.If, skill.ByThisCard) && (d.On.Moment.InCheck() || d.On.Moment == skill.Damaged) && (part.About == nil || part.About.Actor == nil) {
		d.If = skill.And(d.If, &skill.Condition{Test: skill.ByThisCard})
	}
	d.Limit.Battle = cmp.Or(d.Limit.Battle, part.Limit.Battle)
	if part.Limit.Battle > 0 && !d.chosen && d.Costs == nil {
		d.manner = wording.Unasked
	}
}

// name makes a trigger's other party what was last named.
func (a *assembly) name(trigger skill.Trigger) {
	switch d := a.draft; {
	case trigger.Subject != nil && !trigger.Subject.Is(skill.Self):
		d.last = skill.The(skill.Subject)
	case trigger.Actor != nil && !trigger.Actor.Is(skill.Self):
		d.last = skill.The(skill.Actor)
	case d.left && d.target != nil:
		d.last = skill.The(skill.Target)
	case trigger.Actor != nil:
		d.last = skill.The(skill.Subject)
	}
	if topic := a.clause.topic; topic != nil && !topic.Is(skill.Self) && a.clause.placed == 0 && a.draft.last != nil && (topic.Role.IsGroup() || topic.Role == skill.Target) && a.clause.recipient == topic {
		a.clause.topic, a.clause.recipient = cond.Either(a.draft.guessed == &a.draft.On.Actor, skill.The(skill.Actor), a.draft.last), nil
	}
}

// gameMoments lists those that only some games have.
var gameMoments = []skill.Moment{skill.Entering, skill.EnteringCenter, skill.SideAction, skill.FaceChanged, skill.Responded, skill.Gaining, skill.Cured, skill.Dismissed}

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
	case who.Is(skill.Target) && a.draft.target == nil && a.targets != nil:
		who = a.targets
	case who.Said.Vague && who.Where != nil && who.Count == nil && a.draft.target == nil && a.targets != nil && a.targets.Role.IsGroup() && !a.targets.Said.Vague && !a.ofMark(who):
		who = a.targets.With(who.Where...)
	case who.Is(skill.Other) && moment != "" && a.draft.target == nil && a.targets == nil && !a.draft.left && !a.draft.hasParties():
		return skill.The(skill.Opponents)
	case who.Said.Omitted && a.clause.topic != nil, who.Role == skill.It && (a.clause.holders || moment.OfClock() && a.aboutOthers()), who.Is(skill.Self) && a.aboutOthers() && (who.Said.Reflexive || a.clause.ofMark) && moment != "" && !moment.InCheck():
		if who, a.clause.recipient = a.subject(), a.clause.topic; who != nil && who.Count != nil && a.draft.left {
			// That one would have to be picked as the card is used.
			a.fail()
		}
		if who.Is(skill.Target) && a.draft.target == nil && a.targets != nil {
			who = a.targets
		}
	case who.Said.Omitted && a.in.Slot.OfDomain() && moment != skill.Downed && moment != skill.Damaged && moment != skill.Dropped && (!moment.InCheck() || a.draft.guessed != &a.draft.On.Subject):
		return avengersHere()
	case who.Said.Omitted:
		return skill.The(skill.Self)
	}
	if moment.InCheck() && who.Is(skill.Enemies) {
		// Of an attack, it is any of them, and not only the boss.
		who = skill.One(skill.Enemies)
	}
	party := a.selector(who)
	if party.Count, party.UpTo = nil, false; party.Role == skill.Each || slices.ContainsFunc(party.Where, func(c skill.Condition) bool { return c.Test == skill.Among && c.Of.Is(skill.Each) }) {
		a.fail()
	}
	return cond.Either(party.Is(skill.Anyone), nil, party)
}

func avengersHere() *skill.Selector { return skill.The(skill.PCs, skill.Beside(skill.Self)) }

// pickCheck takes "pick one attack check", which is declared before the dice (C6).
func (a *assembly) pickCheck(about *skill.Reference) {
	if a.draft.On.Moment.InCheck() && about.This {
		return
	}
	if a.draft.hasEffects() {
		a.open()
	}
	if a.draft.timed && !a.draft.On.Moment.InCheck() || about.Next {
		a.fail()
	}
	a.draft.picksCheck = true
	a.declare(about, about.Actor == nil && about.Subject != nil && (about.Subject.Role == skill.Self || about.Subject.Role == skill.Allies) ||
		about.Actor != nil && about.Actor.Role == skill.Opponents || about.Taken)
}

// declare makes the draft one that is declared on an attack check, by its attacker or against it.
func (a *assembly) declare(about *skill.Reference, defensive bool) {
	d := a.draft
	trigger := skill.Trigger{Moment: cond.Either(defensive, skill.Targeted, skill.Declaring), Actor: a.party(about.Actor, ""), Subject: a.party(about.Subject, "")}
	if trigger.Actor == nil && trigger.Subject == nil && (!about.One || defensive) {
		*cond.Either(defensive, &trigger.Subject, &trigger.Actor) = skill.The(skill.Self)
	}
	if about.This && !d.timed && a.passive() && a.in.Slot == skill.SkillSlot && a.clause.holdsAWhile() {
		// What holds for a while is for every check, and no one of them is at hand.
		a.fail()
	}
	if d.timed && (d.On.Moment != skill.Declaring || trigger.Actor != nil || !defensive) {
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
