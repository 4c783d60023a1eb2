package card

import (
	"cmp"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
)

// This file starts an ability that a card leaves behind for later.

// grant starts an ability that the one at hand leaves behind.
func (a *assembly) grant(part *skill.Part) {
	a.ready(nil)
	if a.clause.until == nil && a.duration == nil && part.Until == (skill.Duration{}) && (part.Conditional && (a.draft.strike != nil && unnamed(part.Trigger.Subject) && unnamed(part.Trigger.Actor) || a.draft.hasEffects() && (part.Trigger.Subject.Is(skill.It) || part.Trigger.Subject.Is(skill.Target))) || part.Word == wording.Doer) {
		// It more likely asks what has happened, or describes the target, than waits for something.
		a.fail()
	}
	if a.clause.until == nil && a.duration == nil && a.draft == a.drafts[0] && part.Until.Once == "" && !a.at.has(expires) {
		// The header's duration is that of all the card.
		a.duration = a.lasting
	}
	until := skill.Duration{End: a.game.Lasts}
	switch {
	case a.clause.until != nil:
		until, a.clause.untilUsed = *a.clause.until, true
	case a.at.has(expires):
		until = a.longest()
	case a.duration != nil:
		until, a.duration = *a.duration, nil
	case part.Each && (part.Trigger.Moment == skill.RoundStart || part.Trigger.Moment == skill.RoundEnd):
		// "Every round" cannot mean this one alone.
		until = skill.Duration{End: skill.EndOfBattle}
	case part.Trigger.Moment == skill.Finished && !part.Each && (a.draft.On.Moment.InCheck() || a.draft.On.Moment == skill.Damaging):
		// It is the end of the attack at hand.
		until.Once = skill.NextTime
	case part.Until.End != "":
		until = part.Until
	case part.Until.Once != "" || part.Trigger.Moment.OfClock() && !part.Each:
		if until = (skill.Duration{End: skill.EndOfBattle, Once: skill.NextTime}); part.Until.Once == "" && a.clause.holdsAWhile() {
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
	if who := a.targets; who != nil && who.Role.IsGroup() && a.draft.target == nil && !a.draft.hasEffects() && part.Trigger.Moment.OfClock() && (!part.Each || who.Count != nil && !who.Random && who.Rank == nil) {
		// Those that it will act on later are settled now.
		a.pickNow(who, true)
	}
	if topic := a.clause.topic; isParty(topic) && part.Trigger.Moment.OfClock() && !a.readBack {
		// A party of this event will be none of the later one.
		a.clause.topic = a.pickNow(topic, false)
	}
	left := &draft{left: true, from: a.at, target: a.draft.target, last: a.draft.last, placed: a.draft.placed}
	if a.clause.limit != (skill.Limit{}) {
		left.Limit, left.manner, a.clause.limit = a.clause.limit, wording.Unasked, skill.Limit{}
	}
	add(under(a.list(), a.clause.guards), &step{Effect: skill.Effect{Kind: skill.Grant, Until: until}, drafts: []*draft{left}})
	a.draft, a.root, a.clause.guards = left, nil, nil
}

// ofNextCheck gives "after that check" its attacker, where the card has just changed a next check.
func (a *assembly) ofNextCheck(part *skill.Part) *skill.Part {
	if !a.draft.left || a.draft.timed || part.About == nil || !part.About.This || a.readBack || a.clause.about != nil && !a.clause.about.This {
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

// lastsAWhile is whether the sentence's duration is that for which a moment is waited for.
func (a *assembly) lastsAWhile(part *skill.Part) bool {
	if a.clause.until == nil {
		return false
	}
	wholeBattle := a.clause.until.End == skill.EndOfBattle
	return !a.clause.untilUsed && !wholeBattle && a.clause.until.End != skill.WhileStanding ||
		wholeBattle && a.draft.hasEffects() && a.draft.On.Moment != skill.Constant ||
		!a.passive() && a.kind != wording.Reaction && (a.draft.hasEffects() || part.Each || a.clause.limit != skill.Limit{} || wholeBattle && (a.kind != "" || a.in.Slot == skill.ItemSlot))
}

// isDrawback is whether a moment is as in "but at the end of the round, you lose 2", which only comes of what went before.
func (a *assembly) isDrawback(part *skill.Part) bool {
	return a.clause.link == wording.However && a.clause.placed == 0 && !part.Each && (part.Trigger.Moment == skill.RoundEnd || part.Trigger.Moment == skill.TurnEnd) && part.Until.Once == ""
}

func isParty(who *skill.Selector) bool {
	return who.Is(skill.Subject) || who.Is(skill.Actor) || who.Is(skill.Other)
}
