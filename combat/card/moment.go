package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// checkAtHand is whether the draft is about one attack check: its own, or the one that set it off.
func (a *assembly) checkAtHand() bool {
	return a.d.strike != nil && a.d.strike.Kind == a.game.Attack || a.d.On.Moment.InCheck()
}

// when takes a moment. It is a condition on the check at hand, the draft's own moment, that of
// something to leave behind, or that of a new ability.
func (a *assembly) when(part *skill.Part) {
	if t := part.Trigger; a.s.doer && a.s.placed == 0 && !a.s.timed && a.s.guards == nil && !t.Moment.OfClock() && !omitted(t.Actor) && !omitted(t.Subject) {
		a.fail()
	}
	if last := a.d.latest.step; last != nil && last.Kind == "extra_turn" && part.Trigger.Moment == skill.TurnEnd && part.Trigger.Subject.Is(skill.It) && (!last.Who.Is(skill.Self) || a.d.On.Moment == skill.RoundEnd || a.d.On.Moment == skill.RoundStart) {
		// It is the end of the turn that has just been given.
		part = &skill.Part{Is: part.Is, Trigger: &skill.Trigger{Moment: skill.TurnEnd, Subject: last.Who}, Until: skill.Duration{Once: skill.NextTime}}
	}
	if part.Word == wording.Expiry {
		part = a.expiry()
	}
	if last := a.d.latest.step; last != nil && last.Kind == effects.Move && part.Trigger.Moment == skill.Moved && part.While && part.If == nil && unnamed(part.Trigger.Subject) {
		a.ifDone(&skill.Part{})
		return
	}
	if last := a.d.latest.step; last != nil && last.Kind == effects.Heal && part.Trigger.Moment == skill.Healed && part.After && !part.Each && part.If == nil && a.s.until == nil && unnamed(part.Trigger.Subject) {
		// "After the healing" is after the card's own.
		return
	}
	if last := a.d.latest.step; last != nil && last.Kind == "cure" && part.Trigger.Moment == skill.Cured && part.While && a.s.until == nil {
		// It asks what the card's own cure has removed, which nothing keeps.
		a.fail()
	}
	if a.s.tag != "" && !a.s.holders && a.s.placed == 0 {
		// "The tag ends when…" is about whoever holds it.
		if a.s.ofMark = true; a.givenAway(a.s.tag) {
			a.aboutHolders(a.s.tag)
		}
	}
	if g := a.outcome(part); g != nil {
		a.govern(g)
		return
	}
	if a.secondMoment(part) || a.sameEvent(part) {
		return
	}
	standing := cond.Either(a.d.On.Moment == skill.Constant && a.s.placed == 0 && a.s.guards == nil && (a.s.link == wording.However || a.s.link == wording.Further), a.d.latest.guards, nil)
	if a.d.left && a.s.placed == 0 && a.d.hasEffects() && a.root == nil {
		a.d = a.top()
	}
	if a.s.ofMark && a.d.On.Moment == skill.Constant && a.s.guards == nil {
		// After a tag's standing rule, its sentence starts afresh.
		a.s.placed = 0
	}
	a.draftFor(part)
	a.s.until, a.s.timed = nil, part.Is == skill.When
	a.time(a.ofTopicCheck(a.ofNextCheck(part)))
	for _, g := range standing {
		// "But at the end of each round…" is still under the last sentence's "while".
		a.d.If = skill.And(a.d.If, g.condition())
	}
}

func omitted(who *skill.Selector) bool { return who != nil && who.Said.Omitted }

// endedTag returns the tag of the card's that the sentence ends before it does more, or "".
func (a *assembly) endedTag() string {
	does := slices.DeleteFunc(slices.Clone(a.at.parts()), func(p *skill.Part) bool { return p.Is != skill.Does })
	if len(does) < 2 || !clearsMark(does[0]) || does[0].Name == nil {
		return ""
	}
	tagged := slices.ContainsFunc(a.all, func(s *step) bool { return s.Word == effects.Tag && s.Name == does[0].Name.Text })
	return cond.Either(tagged, does[0].Name.Text, "")
}

func clearsMark(part *skill.Part) bool {
	return part.Effect != nil && part.Effect.Kind == effects.Mark && part.Effect.Sets && part.Effect.Amount.Is(0)
}

func absorbs(part *skill.Part) bool { return part.Effect != nil && part.Effect.Kind == effects.Absorb }

// sameEvent takes "if you were the one who downed it", after an effect on any fall, for a condition on that fall.
func (a *assembly) sameEvent(part *skill.Part) bool {
	d, said := a.d, part.Trigger
	if !part.While || !d.timed || !d.hasEffects() || d.On.Moment != skill.Downed || said.Moment != skill.Downed || a.s.until != nil || a.s.placed > 0 || d.On.Actor != nil || said.Actor == nil ||
		!unnamed(said.Subject) && (d.On.Subject == nil || said.Subject.Role != skill.It && said.Subject.Role != d.On.Subject.Role) {
		return false
	}
	by := skill.Said(skill.The(skill.Actor), skill.Condition{Test: skill.Among, Of: cmp.Or(a.party(said.Actor, said.Moment), skill.The(skill.Anyone))})
	a.govern(&guard{test: skill.And(by, a.condition(part.If))})
	return true
}

// ofNextCheck gives "after that check" its attacker, where the card has just changed a next check.
func (a *assembly) ofNextCheck(part *skill.Part) *skill.Part {
	if !a.d.left || a.d.timed || part.About == nil || !part.About.This || a.readBack || a.s.about != nil && !a.s.about.This {
		return part
	}
	changed, left := a.top().latest.step, last(a.top().steps)
	if changed == nil || changed.Until.Once != skill.NextAttack || left.Kind != skill.Grant || changed.Who == nil || changed.Who.Role.IsGroup() || changed.If != nil || a.game.Stat(changed.Stat).Defensive {
		a.fail()
		return part
	}
	left.Until = changed.Until
	left.Until.Once = skill.NextTime
	own := *part
	own.Trigger, own.About = &skill.Trigger{Moment: part.Trigger.Moment, Actor: changed.Who}, nil
	if part.Trigger.Moment != skill.Finished {
		// A miss would leave it waiting for a later check.
		a.fail()
	}
	return &own
}

// draftFor settles which draft a moment is that of: the one at hand, a new one, or one that is left behind.
func (a *assembly) draftFor(part *skill.Part) {
	lasting := a.lastsAWhile(part)
	switch used := a.d.On.Moment != skill.Constant && (!a.passive() || a.d.On.Moment == skill.OnUse && a.d.chosen && !part.Each && part.Trigger.Moment.OfClock()) && (a.d.hasEffects() || a.d.target != nil); {
	case a.d.left && !a.d.timed:
	case part.Trigger.Moment == skill.Dismissed && a.minion != nil:
		a.open()
		a.d.OfMark = true
	case a.opensRuleOfMark(part):
	case part.Word == wording.Doer && a.d.On.Moment != skill.Constant && cond.Either(a.d.hasEffects(), !lasting && (!a.passive() || a.s.guards != nil && !a.s.guards[0].while), a.d.timed && a.d.On.Moment != part.Trigger.Moment && sameMoment(a.d.On.Moment, part.Trigger.Moment)):
		// It is more likely one of those to whom the card has just done that, or a party of the header's moment.
		a.fail()
	case used && a.s.link == wording.Besides && a.s.placed == 0 && !lasting && part.Trigger.Moment.OfClock() && !part.Each && part.Until.Once == "" && part.Word == "":
		// It may be the next one, or each.
		a.fail()
	case (part.Word == wording.ThisRound || a.isDrawback(part) || a.at.has(expires)) && a.d.hasEffects() && a.d.On.Moment != skill.Constant:
		a.grant(part)
	case lasting || part.Until.Once != "" || part.Is == skill.When && (used && (a.d.On.Moment == skill.OnUse || a.s.placed > 0 || a.d.chosen || a.d.Costs != nil) ||
		(a.kind == wording.Act && a.game.Ring && !a.loose || a.d.Spends != "") && !a.d.timed && (part.Each || part.Trigger.Moment.OfClock())):
		a.grant(part)
	case a.d.hasEffects():
		a.open()
	case a.d.timed && !sameMoment(a.d.On.Moment, part.Trigger.Moment):
		a.grant(part)
	}
}

// opensRuleOfMark starts a new ability if a moment is that of the rule of a tag or a counter, and reports whether it is.
func (a *assembly) opensRuleOfMark(part *skill.Part) bool {
	switch {
	case !a.d.hasEffects() || a.s.placed > 0 || a.s.until != nil:
		return false
	case (a.s.ofMark || a.ofMark(part.Trigger.Actor, part.Trigger.Subject)) && (part.Until.Once == "" || part.Until.End == "" && a.at.has(clearsMark)) && !a.readBack:
		a.open()
		if a.d.OfMark = true; a.s.tag != "" && part.Trigger.Subject == nil && part.Trigger.Moment.OfClock() {
			a.d.If = skill.Said(holdersOf(a.s.tag))
		} else if topic := a.s.topic; a.ofMark(topic) && !topic.Role.IsGroup() && part.Trigger.Subject == nil && part.Trigger.Moment.OfClock() {
			a.d.If = skill.Said(skill.The(topic.Role), topic.Where...)
		}
	case part.Until.Once == "" && part.Word == "" && (a.at.has(absorbs) || a.whileMarked() || !a.passive() && ((part.Trigger.Moment.OfClock() || a.s.link == "") && a.countsOwnCounter() || part.Each && a.testsOwnCounter())):
		a.open()
		a.d.OfMark = true
	case part.Until.Once == "" && part.Trigger.Moment.OfClock() && !a.readBack && a.endedTag() != "":
		// What comes with the end of a tag needs that tag.
		a.open()
		a.d.OfMark, a.d.If = true, skill.Said(holdersOf(a.endedTag()))
	case part.Until.Once == "" && a.spendsOwnCounter():
		a.open()
	default:
		return false
	}
	return true
}

// whileMarked is whether the sentence holds for as long as a tag of the card's does.
func (a *assembly) whileMarked() bool {
	return slices.ContainsFunc(a.s.guards, func(g *guard) bool { return g.while && a.ofMark(&skill.Selector{Where: []skill.Condition{*g.test}}) })
}

// isDrawback is whether a moment is as in "but at the end of the round, you lose 2", which only comes of what went before.
func (a *assembly) isDrawback(part *skill.Part) bool {
	return a.s.link == wording.However && a.s.placed == 0 && !part.Each && (part.Trigger.Moment == skill.RoundEnd || part.Trigger.Moment == skill.TurnEnd) && part.Until.Once == ""
}

// secondMoment takes a moment that follows another in its sentence, and reports whether that is all there is to it.
func (a *assembly) secondMoment(part *skill.Part) bool {
	if said := part.Trigger; a.s.timed && a.s.placed == 0 && a.d.On.Moment == skill.Landed && a.d.On.Subject.Is(skill.Self) && said.Moment == skill.Damaged && part.Before && said.Actor == nil && unnamed(said.Subject) && part.If == nil {
		a.d.On.Moment, a.d.If = skill.Damaging, skill.And(a.d.If, &skill.Condition{Test: skill.ByCheck})
		return true
	}
	if a.s.timed && a.s.placed == 0 && a.d.timed && part.Is == skill.When && a.s.until == nil && part.Until.Once == "" || a.restates(part) {
		if !a.restates(part) {
			a.fail()
		}
		if on := &a.d.On; part.Trigger.Moment == skill.Damaged && !part.Bare && part.Trigger.Subject != nil && part.Trigger.Actor == nil && a.d.guessed == &on.Actor {
			// It is the owner who takes the damage, and so who is hit.
			on.Actor, on.Subject, a.d.guessed = nil, on.Actor, nil
		} else if on.Moment == skill.Downed {
			on.Moment = skill.Falling
		} else if on.Moment == skill.Finished {
			on.Moment = cond.Either(on.Actor.Is(skill.Self), skill.Declaring, skill.Targeted)
		}
		return true
	}
	if on := a.d.On; a.s.timed && a.s.placed == 0 && a.s.until == nil && part.Is == skill.When && a.d.guessed == nil && (on.Actor != nil || on.Subject != nil) &&
		unnamed(part.Trigger.Actor) && unnamed(part.Trigger.Subject) && !on.Actor.Is(skill.Self) && !on.Subject.Is(skill.Self) && sameMoment(on.Moment, part.Trigger.Moment) {
		// A second moment would take the place of those that the first names.
		a.fail()
	}
	return false
}

// lastsAWhile is whether the sentence's duration is that for which a moment is waited for.
func (a *assembly) lastsAWhile(part *skill.Part) bool {
	if a.s.until == nil {
		return false
	}
	wholeBattle := a.s.until.End == skill.EndOfBattle
	return !a.s.untilUsed && !wholeBattle && a.s.until.End != skill.WhileStanding ||
		wholeBattle && a.d.hasEffects() && a.d.On.Moment != skill.Constant ||
		!a.passive() && a.kind != wording.Reaction && (a.d.hasEffects() || part.Each || a.s.limit != skill.Limit{} || wholeBattle && a.kind != "")
}

// ofTopicCheck gives "if it hits" the parties of the check that the sentence is about.
func (a *assembly) ofTopicCheck(part *skill.Part) *skill.Part {
	about := a.s.about
	if about == nil || about.This || !part.Trigger.Moment.InCheck() || a.s.placed > 0 {
		return part
	}
	joined, trigger := *part, *part.Trigger
	if about.Actor != nil || about.Subject != nil && about.If == nil {
		trigger.Actor = about.Actor
	}
	trigger.Subject = cmp.Or(about.Subject, trigger.Subject)
	joined.Trigger, joined.If, a.s.about = &trigger, skill.And(about.If, part.If), &skill.Reference{This: true}
	return &joined
}

// restates is whether a second moment in one sentence only says where in the first the effect comes.
func (a *assembly) restates(part *skill.Part) bool {
	now, said := a.d.On.Moment, part.Trigger.Moment
	return a.s.timed && a.s.placed == 0 && part.If == nil && unnamed(part.Trigger.Actor) && unnamed(part.Trigger.Subject) &&
		(now == skill.Landed && said == skill.Damaged && !part.Before || now == skill.Downed && said == now && part.Before || (now.BeforeDice() || now == skill.Finished) && (said == skill.Rolled || said == skill.Declaring) && part.Before)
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
		// The header may name a party that the sentence leaves out.
		if unnamed(said.Actor) && unnamed(said.Subject) && a.s.topic == nil && (d.On.Actor == nil) == (trigger.Actor == nil) {
			trigger.Actor, trigger.Subject = d.On.Actor, d.On.Subject
		}
	}
	a.nameIn(&trigger)
	d.On, d.timed, d.each, d.early, d.late = trigger, true, d.each || part.Each && part.Word != wording.Doer, part.Before, part.After
	d.On.Below, d.conditional, d.headed = a.formula(trigger.Below), part.While, part.Is == wording.Timing
	if who := trigger.Subject; who.Is(skill.Self) || who.Is(skill.Boss) {
		skill.Visitor{Selector: func(s *skill.Selector) { s.Role = cond.Either(s.Role == skill.Subject, who.Role, s.Role) }}.InFormula(d.On.Below)
	}
	if part.Before {
		d.On.Moment = cmp.Or(earlier[trigger.Moment], trigger.Moment)
	}
	a.qualify(part)
	a.name(trigger)
	if trigger.Moment == skill.Moved && trigger.Subject != nil {
		d.movesFrom(said.Subject.Said.Omitted && tests(part.If, skill.At))
	}
}

// matchHeader settles what the header's target is to a moment that speaks of one.
func (a *assembly) matchHeader(trigger *skill.Trigger) {
	d := a.d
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
	d := a.d
	test := a.condition(part.If)
	if d.If = skill.And(d.If, test); test != nil && test.Test == skill.Compare {
		a.compared, a.comparedTo = test.A, test.B
	}
	if all := part.Trigger.Subject; d.On.Moment == skill.Downed && all != nil && all.Said.All && d.On.Subject != nil {
		// "When all of them have fallen" is when the last has.
		d.If = skill.And(d.If, skill.Said(d.On.Subject).Negated())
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
	case who.Is(skill.Target) && a.d.target == nil && a.targets != nil:
		who = a.targets
	case who.Said.Vague && who.Where != nil && who.Count == nil && a.d.target == nil && a.targets != nil && a.targets.Role.IsGroup() && !a.targets.Said.Vague && !a.ofMark(who):
		who = a.targets.With(who.Where...)
	case who.Is(skill.Other) && moment != "" && a.d.target == nil && a.targets == nil && !a.d.left && !a.d.hasParties():
		return skill.The(skill.Opponents)
	case who.Said.Omitted && a.s.topic != nil, who.Role == skill.It && (a.s.holders || moment.OfClock() && a.aboutOthers()), who.Is(skill.Self) && a.aboutOthers() && (who.Said.Reflexive || a.s.ofMark) && moment != "" && !moment.InCheck():
		who, a.s.recipient = a.subject(), a.s.topic
		if who.Is(skill.Target) && a.d.target == nil && a.targets != nil {
			who = a.targets
		}
	case who.Said.Omitted && a.in.Slot.OfDomain() && moment != skill.Downed && moment != skill.Damaged && moment != skill.Dropped:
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
	case a.at.has(expires):
		until = a.longest()
	case a.duration != nil:
		until, a.duration = *a.duration, nil
	case part.Each && (part.Trigger.Moment == skill.RoundStart || part.Trigger.Moment == skill.RoundEnd):
		// "Every round" cannot mean this one alone.
		until = skill.Duration{End: skill.EndOfBattle}
	case part.Trigger.Moment == skill.Finished && !part.Each && (a.d.On.Moment.InCheck() || a.d.On.Moment == skill.Damaging):
		// It is the end of the attack at hand.
		until.Once = skill.NextTime
	case part.Until.End != "":
		until = part.Until
	case part.Until.Once != "" || part.Trigger.Moment.OfClock() && !part.Each:
		if until = (skill.Duration{End: skill.EndOfBattle, Once: skill.NextTime}); part.Until.Once == "" && slices.ContainsFunc(a.s.guards, func(g *guard) bool { return g.while }) {
			// What holds for a while comes more than once.
			a.fail()
		}
	}
	until.Once = cmp.Or(until.Once, part.Until.Once)
	if skill.Mentions(skill.Target, func(v skill.Visitor) { v.InSelector(part.Trigger.Actor); v.InSelector(part.Trigger.Subject) }) {
		// Those that it is for are settled as it is used.
		a.picking = true
		a.theTarget(skill.Neutral)
		a.picking = false
	}
	if who := a.targets; who != nil && who.Role.IsGroup() && a.d.target == nil && !a.d.hasEffects() && part.Trigger.Moment.OfClock() && (!part.Each || who.Count != nil && !who.Random && who.Rank == nil) {
		// Those that it will act on later are settled now.
		a.picking = true
		a.aim(who, true)
		a.picking = false
	}
	if topic := a.s.topic; isParty(topic) && part.Trigger.Moment.OfClock() && !a.readBack {
		// A party of this event will be none of the later one.
		a.picking = true
		a.s.topic = a.aim(topic, false)
		a.picking = false
	}
	left := &draft{left: true, from: a.at, target: a.d.target, last: a.d.last, placed: a.d.placed}
	if a.s.limit != (skill.Limit{}) {
		left.Limit, left.manner, a.s.limit = a.s.limit, wording.Unasked, skill.Limit{}
	}
	add(under(a.list(), a.s.guards), &step{Effect: skill.Effect{Kind: skill.Grant, Until: until}, drafts: []*draft{left}})
	a.d, a.root, a.s.guards = left, nil, nil
}

func isParty(who *skill.Selector) bool {
	return who.Is(skill.Subject) || who.Is(skill.Actor) || who.Is(skill.Other)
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
	a.d.picksCheck = true
	a.declare(about, about.Actor == nil && about.Subject != nil && (about.Subject.Role == skill.Self || about.Subject.Role == skill.Allies) ||
		about.Actor != nil && about.Actor.Role == skill.Opponents || about.Taken)
}

// declare makes the draft one that is declared on an attack check, by its attacker or against it.
func (a *assembly) declare(about *skill.Reference, defensive bool) {
	d := a.d
	trigger := skill.Trigger{Moment: cond.Either(defensive, skill.Targeted, skill.Declaring), Actor: a.party(about.Actor, ""), Subject: a.party(about.Subject, "")}
	if trigger.Actor == nil && trigger.Subject == nil && (!about.One || defensive) {
		*cond.Either(defensive, &trigger.Subject, &trigger.Actor) = skill.The(skill.Self)
	}
	if about.This && !d.timed && a.passive() && a.in.Slot == skill.SkillSlot && slices.ContainsFunc(a.s.guards, func(g *guard) bool { return g.while }) {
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
