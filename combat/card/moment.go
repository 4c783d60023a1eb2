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
	return a.draft.strike != nil && a.draft.strike.Kind == a.game.Attack || a.draft.On.Moment.InCheck()
}

// when takes a moment. It is a condition on the check at hand, the draft's own moment, that of
// something to leave behind, or that of a new ability.
func (a *assembly) when(part *skill.Part) {
	if t := part.Trigger; a.clause.doer && a.clause.placed == 0 && !a.clause.timed && a.clause.guards == nil && !t.Moment.OfClock() && !omitted(t.Actor) && !omitted(t.Subject) {
		a.fail()
	}
	if last := a.draft.latest.step; last != nil && last.Kind == extraTurn && part.Trigger.Moment == skill.TurnEnd && part.Trigger.Subject.Is(skill.It) && (!last.Who.Is(skill.Self) || a.draft.On.Moment == skill.RoundEnd || a.draft.On.Moment == skill.RoundStart) {
		// It is the end of the turn that has just been given.
		part = &skill.Part{Is: part.Is, Trigger: &skill.Trigger{Moment: skill.TurnEnd, Subject: last.Who}, Until: skill.Duration{Once: skill.NextTime}}
	}
	if part.Trigger.Moment == skill.TurnEnd && part.Trigger.Subject == nil && !part.Each && !a.readBack && a.at.has(givesExtraTurn) && !a.draft.timed {
		// An extra turn follows the present one anyway (S5).
		return
	}
	part = a.withObject(part)
	if part.Word == wording.Expiry {
		if part = a.expiry(); a.draft.On.Moment == skill.Constant && a.draft.OfMark {
			// It comes of the card's use, and not of the rule of its tag.
			a.draft = a.drafts[0]
		}
	}
	if a.ofLastEffect(part) {
		return
	}
	if a.clause.tag != "" && !a.clause.holders && a.clause.placed == 0 {
		// "The tag ends when…" is about whoever holds it.
		if a.clause.ofMark = true; a.givenAway(a.clause.tag) {
			a.aboutHolders(a.clause.tag)
		}
	}
	if g := a.outcome(part); g != nil && !g.miss && g.test != nil && g.test.Test == skill.Some && a.isOtherCase(g) {
		a.otherwise(&skill.Part{Is: wording.Else})
		return
	} else if g != nil {
		a.govern(g)
		return
	}
	if a.secondMoment(part) || a.sameEvent(part) || a.outcomeOfRoll(part) {
		return
	}
	standing := cond.Either(a.draft.On.Moment == skill.Constant && a.clause.placed == 0 && a.clause.guards == nil && (a.clause.link == wording.However || a.clause.link == wording.Further || a.clause.link == wording.Besides && a.inForm()), a.draft.latest.guards, nil)
	if a.draft.left && a.clause.placed == 0 && a.draft.hasEffects() && a.root == nil {
		a.draft = a.top()
	}
	if a.clause.ofMark && a.draft.On.Moment == skill.Constant && a.clause.guards == nil {
		// After a tag's standing rule, its sentence starts afresh.
		a.clause.placed = 0
	}
	a.draftFor(part)
	a.clause.until, a.clause.timed = nil, part.Is == skill.When
	a.time(a.ofTopicCheck(a.ofNextCheck(part)))
	for _, g := range standing {
		// "But at the end of each round…" is still under the last sentence's "while".
		a.draft.If = skill.And(a.draft.If, g.condition())
	}
}

// withObject makes "against an ally", said before a moment of a check that names no target, that target.
func (a *assembly) withObject(part *skill.Part) *skill.Part {
	if a.clause.object == nil || a.clause.placed > 0 || part.Trigger.Moment != skill.Targeted || !unnamed(part.Trigger.Subject) {
		return part
	}
	aimed, trigger := *part, *part.Trigger
	trigger.Subject, a.clause.object = a.clause.object, nil
	aimed.Trigger, a.clause.waiting = &trigger, a.clause.guards != nil
	return &aimed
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

func givesExtraTurn(part *skill.Part) bool {
	return part.Effect != nil && part.Effect.Kind == extraTurn
}

func absorbs(part *skill.Part) bool { return part.Effect != nil && part.Effect.Kind == effects.Absorb }

// sameEvent takes "if you were the one who downed it", after an effect on any fall, for a condition on that fall.
func (a *assembly) sameEvent(part *skill.Part) bool {
	d, said := a.draft, part.Trigger
	if !part.Conditional || !d.timed || !d.hasEffects() || d.On.Moment != skill.Downed || said.Moment != skill.Downed || a.clause.until != nil || a.clause.placed > 0 || d.On.Actor != nil || said.Actor == nil ||
		!unnamed(said.Subject) && (d.On.Subject == nil || said.Subject.Role != skill.It && said.Subject.Role != d.On.Subject.Role) {
		return false
	}
	by := skill.Said(skill.The(skill.Actor), skill.Condition{Test: skill.Among, Of: cmp.Or(a.party(said.Actor, said.Moment), skill.The(skill.Anyone))})
	a.govern(&guard{test: skill.And(by, a.condition(part.If))})
	return true
}

// draftFor settles which draft a moment is that of: the one at hand, a new one, or one that is left behind.
func (a *assembly) draftFor(part *skill.Part) {
	lasting := a.lastsAWhile(part)
	switch used := a.draft.On.Moment != skill.Constant && (!a.passive() || a.draft.On.Moment == skill.OnUse && a.draft.chosen && !part.Each && part.Trigger.Moment.OfClock()) && (a.draft.hasEffects() || a.draft.target != nil); {
	case a.draft.left && !a.draft.timed:
	case part.Trigger.Moment == skill.Dismissed && a.minion != nil:
		a.open()
		a.draft.OfMark = true
	case a.opensRuleOfMark(part):
	case a.turnsToOtherSide(part):
		a.open()
	case part.Word == wording.Doer && a.draft.On.Moment != skill.Constant && cond.Either(a.draft.hasEffects(), !lasting && (!a.passive() || a.clause.guards != nil && !a.clause.guards[0].while), a.draft.timed && a.draft.On.Moment != part.Trigger.Moment && sameMoment(a.draft.On.Moment, part.Trigger.Moment)):
		// It is more likely one of those to whom the card has just done that, or a party of the header's moment.
		a.fail()
	case used && a.clause.link == wording.Besides && a.clause.placed == 0 && !lasting && part.Trigger.Moment.OfClock() && !part.Each && part.Until.Once == "" && part.Word == "":
		// It may be the next one, or each.
		a.fail()
	case (part.Word == wording.ThisRound || a.isDrawback(part) || a.at.has(expires)) && a.draft.hasEffects() && a.draft.On.Moment != skill.Constant:
		a.grant(part)
	case lasting || part.Until.Once != "" || part.Is == skill.When && (used && (a.draft.On.Moment == skill.OnUse || a.clause.placed > 0 || a.draft.chosen || a.draft.Costs != nil) ||
		(a.kind == wording.Act && a.game.Ring && !a.loose || a.draft.Spends != "") && !a.draft.timed && (part.Each || part.Trigger.Moment.OfClock())):
		a.grant(part)
	case a.draft.hasEffects() && a.draft.headed && a.kind == wording.Reaction && !a.readBack:
		// A second ability would be free of the header's limit and condition.
		a.fail()
	case a.draft.hasEffects():
		a.open()
	case a.draft.timed && !sameMoment(a.draft.On.Moment, part.Trigger.Moment):
		a.grant(part)
	}
}

// turnsToOtherSide is whether a sentence goes on from its owner's attacks to those on its owner, or the other way round.
func (a *assembly) turnsToOtherSide(part *skill.Part) bool {
	first, second := a.draft.On, part.Trigger
	own := func(who *skill.Selector) bool { return omitted(who) || who.Is(skill.Self) }
	return a.clause.timed && a.clause.placed > 0 && a.clause.until == nil && part.Until.Once == "" && !a.draft.left && first.Moment.InCheck() && second.Moment.InCheck() &&
		(own(first.Actor) && own(second.Subject) || own(first.Subject) && first.Actor == nil && own(second.Actor) && !omitted(second.Actor))
}

// opensRuleOfMark starts a new ability if a moment is that of the rule of a tag or a counter, and reports whether it is.
func (a *assembly) opensRuleOfMark(part *skill.Part) bool {
	switch {
	case !a.draft.hasEffects() || a.clause.placed > 0 || a.clause.until != nil:
		return false
	case (a.clause.ofMark || a.ofMark(part.Trigger.Actor, part.Trigger.Subject)) && (part.Until.Once == "" || part.Until.End == "" && a.at.has(clearsMark)) && !a.readBack:
		a.open()
		if a.draft.OfMark = true; a.clause.tag != "" && part.Trigger.Subject == nil && part.Trigger.Moment.OfClock() {
			a.draft.If = skill.Said(holdersOf(a.clause.tag))
		} else if topic := a.clause.topic; a.ofMark(topic) && !topic.Role.IsGroup() && part.Trigger.Subject == nil && part.Trigger.Moment.OfClock() {
			a.draft.If = skill.Said(skill.The(topic.Role), topic.Where...)
		}
	case part.Until.Once == "" && part.Word == "" && (a.at.has(absorbs) || a.whileMarked() || !a.passive() && ((part.Trigger.Moment.OfClock() || a.clause.link == "") && a.countsOwnCounter() || part.Each && a.testsOwnCounter())):
		a.open()
		a.draft.OfMark = true
	case part.Until.Once == "" && part.Trigger.Moment.OfClock() && !a.readBack && a.endedTag() != "":
		// What comes with the end of a tag needs that tag.
		a.open()
		a.draft.OfMark, a.draft.If = true, skill.Said(holdersOf(a.endedTag()))
	case part.Until.Once == "" && part.Word == "" && part.Trigger.Moment.OfClock() && a.onlyLowersOwnCounter():
		a.open()
		a.draft.OfMark = true
	case part.Until.Once == "" && a.spendsOwnCounter():
		a.open()
	default:
		return false
	}
	return true
}

// whileMarked is whether the sentence holds for as long as a tag of the card's does.
func (a *assembly) whileMarked() bool {
	return slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.while && a.ofMark(&skill.Selector{Where: []skill.Condition{*g.test}}) })
}

// secondMoment takes a moment that follows another in its sentence, and reports whether that is all there is to it.
func (a *assembly) secondMoment(part *skill.Part) bool {
	if said := part.Trigger; a.clause.timed && a.clause.placed == 0 && a.draft.On.Moment == skill.Landed && a.draft.On.Subject.Is(skill.Self) && said.Moment == skill.Damaged && part.Before && said.Actor == nil && unnamed(said.Subject) && part.If == nil {
		a.draft.On.Moment, a.draft.If = skill.Damaging, skill.And(a.draft.If, &skill.Condition{Test: skill.ByCheck})
		return true
	}
	if on, said := &a.draft.On, part.Trigger; a.clause.timed && a.clause.placed == 0 && a.draft.conditional && on.Moment == skill.Finished && slices.Contains(afterCheck, said.Moment) && part.If == nil && unnamed(said.Actor) && said.Subject == nil {
		// The first has only put a condition on the dice.
		on.Moment = said.Moment
		return true
	}
	if a.clause.timed && a.clause.placed == 0 && a.draft.timed && part.Is == skill.When && a.clause.until == nil && part.Until.Once == "" || a.restates(part) {
		if !a.restates(part) {
			a.fail()
		}
		if on := &a.draft.On; part.Trigger.Moment == skill.Damaged && !part.Applied && part.Trigger.Subject != nil && part.Trigger.Actor == nil && a.draft.guessed == &on.Actor {
			// It is the owner who takes the damage, and so who is hit.
			on.Actor, on.Subject, a.draft.guessed = nil, on.Actor, nil
		} else if on.Moment == skill.Downed {
			on.Moment = skill.Falling
		} else if on.Moment == skill.Finished {
			on.Moment = cond.Either(on.Actor.Is(skill.Self), skill.Declaring, skill.Targeted)
		}
		return true
	}
	if on := a.draft.On; a.clause.timed && a.clause.placed == 0 && a.clause.until == nil && part.Is == skill.When && a.draft.guessed == nil && (on.Actor != nil || on.Subject != nil) &&
		unnamed(part.Trigger.Actor) && unnamed(part.Trigger.Subject) && !on.Actor.Is(skill.Self) && !on.Subject.Is(skill.Self) && sameMoment(on.Moment, part.Trigger.Moment) {
		// A second moment would take the place of those that the first names.
		a.fail()
	}
	return false
}

var afterCheck = []skill.Moment{skill.Landed, skill.Missed, skill.Finished}

// inForm is whether the last effect holds while its owner has a tag of the card's, such as a second form.
func (a *assembly) inForm() bool {
	guards := a.draft.latest.guards
	return len(guards) == 1 && guards[0].while && guards[0].test != nil && guards[0].test.Of.Is(skill.Self) && !a.at.has(saysHowLong) && !a.at.has(asksIfDone) &&
		slices.ContainsFunc(a.forms, func(form string) bool { return holds(guards[0].test, form) })
}

// ofLastEffect takes a moment that the card's own last effect brings about, and reports whether it is one.
func (a *assembly) ofLastEffect(part *skill.Part) bool {
	switch last, moment := a.draft.latest.step, part.Trigger.Moment; {
	case last == nil:
	case last.Kind == effects.Move && moment == skill.Moved && part.Conditional && part.If == nil && unnamed(part.Trigger.Subject):
		a.ifDone(&skill.Part{})
		return true
	case last.Kind == effects.Move && moment == skill.Moved && part.After && !part.Each && part.If == nil && a.clause.until == nil && part.Until.Once == "" && unnamed(part.Trigger.Subject):
		// "After moving" only says in which order.
		return true
	case last.Kind == effects.Heal && moment == skill.Healed && part.After && !part.Each && part.If == nil && a.clause.until == nil && unnamed(part.Trigger.Subject):
		return true
	case last.Kind == cure && moment == skill.Cured && part.Conditional && part.Trigger.Word == last.Word && len(a.lastSteps()) == 1 && !last.Who.Role.IsGroup() && a.draft.target.single() && unnamed(part.Trigger.Subject):
		a.ifDone(&skill.Part{})
		return true
	case last.Kind == cure && moment == skill.Cured && part.Conditional && a.clause.until == nil:
		// It asks what the card's own cure has removed, which nothing keeps.
		a.fail()
	}
	return false
}

// ofTopicCheck gives "if it hits" the parties of the check that the sentence is about.
func (a *assembly) ofTopicCheck(part *skill.Part) *skill.Part {
	about := a.clause.about
	if about == nil || about.This || !part.Trigger.Moment.InCheck() || a.clause.placed > 0 {
		return part
	}
	joined, trigger := *part, *part.Trigger
	if about.Actor != nil || about.Subject != nil && about.If == nil {
		trigger.Actor = about.Actor
	}
	trigger.Subject = cmp.Or(about.Subject, trigger.Subject)
	joined.Trigger, joined.If, a.clause.about = &trigger, skill.And(about.If, part.If), &skill.Reference{This: true}
	return &joined
}

// restates is whether a second moment in one sentence only says where in the first the effect comes.
func (a *assembly) restates(part *skill.Part) bool {
	now, said := a.draft.On.Moment, part.Trigger.Moment
	return a.clause.timed && a.clause.placed == 0 && part.If == nil && unnamed(part.Trigger.Actor) && unnamed(part.Trigger.Subject) &&
		(now == skill.Landed && said == skill.Damaged && !part.Before || now == skill.Downed && said == now && part.Before || (now.BeforeDice() || now == skill.Finished) && (said == skill.Rolled || said == skill.Declaring) && part.Before)
}

// sameMoment is whether a sentence's moment may only be saying its header's more exactly.
func sameMoment(header, said skill.Moment) bool {
	inAttack := func(m skill.Moment) bool { return m.InCheck() || m == skill.Damaging || m == skill.Damaged }
	return header == said || inAttack(header) && inAttack(said) || header == skill.Entering && said == skill.EnteringCenter
}

// ofMark is whether any of some selectors is of those that hold a tag which the card gives.
func (a *assembly) ofMark(selectors ...*skill.Selector) (found bool) {
	for _, who := range selectors {
		skill.Visitor{Condition: func(c *skill.Condition) {
			found = found || c.Test == skill.Has && c.Word == "" && !c.Not && slices.Contains(a.gives, c.Name) || c.Compare == skill.AtLeast && !c.Not && a.isOwnCounter(c.A) && a.givenAway(c.A.Name) && (a.at.has(namesMoment) || a.at.has(modifies))
		}}.InSelector(who)
	}
	return found
}
