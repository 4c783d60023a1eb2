package card

import (
	"cmp"
	"reflect"
	"slices"

	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// This file settles which check or damage an effect is about.

// asCase takes "against ice, guard 3" for a case of the check that has been picked, and returns the part to go on with.
func (a *assembly) asCase(part *skill.Part) *skill.Part {
	about := cmp.Or(part.About, a.clause.about)
	if about == nil || about.If == nil || about.Actor != nil || about.Subject != nil || a.clause.guards != nil || a.clause.placed > 0 || !a.draft.declared || !a.game.Stat(part.Effect.Stat).SkillWord || !a.draft.hasEffects() {
		return part
	}
	a.govern(&guard{test: a.condition(about.If)})
	plain := *part
	plain.About, a.clause.about = nil, nil
	return &plain
}

// awaitingDice leaves a change to the dice of later checks for when those are rolled, and returns the part to go on with.
func (a *assembly) awaitingDice(part *skill.Part) *skill.Part {
	about, e := cmp.Or(part.About, a.clause.about), part.Effect
	needsDice := a.game.Definition(e.Kind).Edits == skill.TheDice || e.Kind == skill.Modify && e.Amount.Has(ofDice) && !a.draft.rolled && a.draft.strike == nil && !a.checkAtHand()
	if !needsDice || e.Kind == effects.SetDie && !e.Sets && e.Dice.Whole() || about == nil || !about.Check || about.This || a.draft.left || !about.Next && about.Until.End == "" && (a.clause.until == nil || a.clause.untilUsed) {
		return part
	}
	rolled := a.momentOf(about, skill.Rolled)
	if about.Actor == nil && about.Subject == nil {
		rolled.Trigger.Actor = skill.LeftOut()
	}
	a.grant(rolled)
	a.clause.until = nil
	a.time(rolled)
	now := *part
	now.About = &skill.Reference{This: true, Check: true}
	return &now
}

// momentOf turns the checks that the sentence is about into a moment of each, which it waits for as long as they say.
func (a *assembly) momentOf(checks *skill.Reference, moment skill.Moment) *skill.Part {
	if a.clause.about = nil; checks.Until.End != "" {
		a.lasts(checks.Until)
	}
	return &skill.Part{
		Is: skill.When, Trigger: &skill.Trigger{Moment: moment, Actor: checks.Actor, Subject: checks.Subject}, If: checks.If,
		Each: !checks.Next, Until: skill.Duration{Once: cond.Either(checks.Next, skill.NextTime, "")},
	}
}

// answers lists what only the attacked can do about a check.
var answers = []skill.Word{responding, guarding, evading, countering}

// awaitingCheck leaves "no response to your attacks" for when each is declared, and returns the part to go on with.
func (a *assembly) awaitingCheck(part *skill.Part) *skill.Part {
	about, e := cmp.Or(part.About, a.clause.about), part.Effect
	if a.in.Slot == skill.WeaponSlot && e.Who == nil && about != nil && about.Actor == nil && about.Subject == nil && !about.Taken && (!a.draft.timed || a.draft.On.Moment == skill.Constant) && slices.Contains(answers, e.Word) {
		about = &skill.Reference{Actor: skill.The(skill.Self), Check: true, If: &skill.Condition{Test: skill.ByThisCard}}
	}
	if e.Kind != skill.Immune || a.game.Word(e.Word).Class != skill.Doing || about == nil || !about.Check || about.This || about.Actor == nil || a.checkAtHand() || part.About == nil && a.clause.placed > 0 ||
		a.clause.until == nil && about.Until.End == "" && !about.Next && (e.Who != nil || a.clause.topic == nil && !slices.Contains(answers, e.Word)) {
		return part
	}
	declared := a.momentOf(about, skill.Declaring)
	if a.clause.topic != nil && !a.clause.topic.Is(skill.Self) {
		declared.Trigger.Subject = a.subject()
	}
	a.clause.topic = nil
	a.when(declared)
	return &skill.Part{Effect: &skill.Effect{Kind: e.Kind, Word: e.Word}, About: &skill.Reference{This: true, Check: true}, Also: part.Also}
}

// awaitingHarm leaves "this round, take its damage in its place" for when each comes, and returns the part to go on with.
func (a *assembly) awaitingHarm(part *skill.Part) *skill.Part {
	about := cmp.Or(part.About, a.clause.about)
	if part.Effect.Kind != effects.Redirect || about == nil || about.This || about.Subject == nil || about.Subject.Is(skill.Self) || a.draft.left || a.draft.timed || a.clause.until == nil && about.Until.End == "" {
		return part
	}
	a.when(a.momentOf(about, cond.Either(about.Check, skill.Targeted, skill.Damaging)))
	now := *part
	now.About = &skill.Reference{This: true, Check: about.Check}
	return &now
}

// reference returns the check or the damage that an effect is about: its own, or else its sentence's.
func (a *assembly) reference(e *skill.Effect, part *skill.Part) *skill.Reference {
	about, d := cmp.Or(part.About, a.clause.about), a.draft
	if own := part.About; own != nil && a.clause.about != nil && own.Actor == nil && own.Subject == nil && !own.This && !own.Next {
		joined := *a.clause.about
		joined.If, joined.Taken = skill.And(joined.If, own.If), joined.Taken || own.Taken
		about = &joined
	} else if own != nil && a.clause.about != nil && a.clause.placed == 0 && !own.This && !own.Next && !a.clause.about.This {
		about = a.within(own, a.clause.about)
	}
	switch {
	case about == nil && slices.Contains(answers, e.Word) && (e.Word == responding || e.Who.Is(skill.Subject) || a.clause.topic.Is(skill.Subject)) && a.checkAtHand() && a.clause.until == nil && a.duration == nil && !a.clause.ofMark:
		return &skill.Reference{This: true}
	case about == nil:
	case about.This && a.clause.about != nil && a.clause.about.Next:
		// "Its roll" is that of the check which the sentence is about.
		return a.clause.about
	case about.This && about.Check && d.strike == nil && d.latest.step != nil && d.latest.step.Kind == extraAction && !a.readBack:
		// It is the attack that has just been granted.
		if a.clause.granted = d.latest.step; a.clause.granted.Who.Role.IsGroup() || a.clause.guards != nil && !slices.Equal(a.clause.guards, d.latest.guards) && !a.clause.granted.Who.Is(skill.Self) {
			a.fail()
		}
		return &skill.Reference{Actor: d.again(a.clause.granted.Who), Check: true, Next: true, Until: skill.Duration{End: skill.EndOfTurn}}
	case part.About == nil && !about.This && about.Actor != nil && e.Kind == skill.Modify && a.game.Stat(e.Stat).Nature == skill.Value:
		// The sentence has gone on from its checks to a stat of whoever makes them.
		return cond.Either(about.Actor.Is(skill.Self), nil, about)
	case about.This && a.clause.stood != nil && (!a.checkAtHand() || a.clause.stood.Next && d.On.Moment == skill.Missed):
		return a.clause.stood
	case about.This && a.lastClause.stood != nil && a.lastClause.stood.Next && !a.checkAtHand() && a.clause.placed == 0:
		a.clause.until = cmp.Or(a.clause.until, a.lastClause.until)
		return a.lastClause.stood
	case about.This && a.lastClause.stood != nil && d.On.Moment == skill.Constant:
		return a.lastClause.stood
	case about.This && !a.checkAtHand() && !d.hasAmount() && a.clause.recipient != nil && a.strikesLeft == 0 && d.strike == nil && (d.On.Moment == skill.Constant || a.clause.until != nil):
		// "Their attack checks" are those of whoever the sentence has just named.
		return &skill.Reference{Actor: a.clause.recipient, Check: about.Check, If: about.If}
	case about.This && !a.checkAtHand() && !d.hasAmount() && a.strikesLeft == 0 && d.strike == nil && !d.timed && a.hasOtherTarget() && (a.clause.until != nil && a.clause.until.End != skill.EndOfCheck || len(a.clause.guards) > 0 && a.clause.guards[0].while):
		// For a while, "that attack check" is each of the target's.
		return &skill.Reference{Actor: skill.The(skill.Target), Check: about.Check, If: about.If}
	case about.Actor.Is(skill.Target) && d.picksCheck && d.latest.step != nil && d.latest.step.Kind == splash && a.clause.until == nil:
		// The target is still the check, and not those that it splashes onto.
		return &skill.Reference{This: true, If: about.If}
	case about.Actor == nil || !a.checkAtHand() || a.readBack || d.target != nil:
	case about.Actor.Role == skill.It && about.Actor.Said.Noun == "", about.Actor.Is(skill.Target) && d.declared && a.targets == nil:
		// "The damage that it deals" is that of the check.
		return &skill.Reference{This: true, If: about.If}
	}
	return about
}

// hasOtherTarget is whether the card has picked, or its header names, some piece other than its owner.
func (a *assembly) hasOtherTarget() bool {
	return a.draft.target != nil || a.targets != nil && (a.targets.Role.IsGroup() || a.targets.Role == skill.Boss)
}

// within joins what an effect says of a check with what its sentence has said: "on a marked enemy, all allies get +2".
func (a *assembly) within(own, topic *skill.Reference) *skill.Reference {
	if own.Actor != nil && topic.Actor != nil && !reflect.DeepEqual(own.Actor, topic.Actor) && own.Actor.Role != skill.It || own.Subject != nil && topic.Subject != nil && own.Subject.Role != skill.Target && own.Subject.Role != skill.It && own.Subject.Role != topic.Subject.Role {
		a.fail()
	}
	joined := *topic
	joined.Actor, joined.Subject = cmp.Or(topic.Actor, own.Actor), cmp.Or(topic.Subject, own.Subject)
	joined.If, joined.Taken, joined.Until = skill.And(topic.If, own.If), own.Taken, cmp.Or(own.Until, topic.Until)
	return &joined
}
