package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// This file reads a moment that only says how the strike or the check at hand comes out.

// outcome returns the guard for a moment that only says how the strike or check at hand comes out, or nil.
func (a *assembly) outcome(part *skill.Part) *guard {
	d, trigger := a.draft, part.Trigger
	if !a.isOutcome(part) {
		return nil
	}
	victim := skill.The(cond.Either(d.strike != nil && d.target != nil, skill.Target, cond.Either(d.strike != nil, skill.Those, skill.Subject)))
	if d.strike != nil && !d.strike.Who.Role.IsGroup() {
		victim = d.strike.Who
	}
	g := &guard{known: skill.Rolled}
	switch checked := a.checkAtHand(); {
	case trigger.Moment == skill.Landed && checked:
		g.test, g.hit = cond.Either(tests(part.If, skill.Critical), nil, &skill.Condition{Test: skill.Hit}), true
	case trigger.Moment == skill.Missed && checked:
		g.test, g.miss = &skill.Condition{Test: skill.Hit, Not: true}, true
	case trigger.Moment == skill.Rolled && checked:
	case trigger.Moment == skill.Finished && checked:
		g.known = skill.Finished
	case trigger.Moment == skill.Declaring && checked:
		g.known = ""
	case trigger.Moment == skill.Damaged && part.After && d.strike != nil && (part.Applied || !checked && part.If == nil):
		g.known = cond.Either(checked, skill.Finished, skill.Landed)
	case trigger.Moment == skill.Damaged && part.After && (d.On.Moment == skill.Landed && part.If == nil || slices.ContainsFunc(a.clause.guards, func(old *guard) bool { return old.hit })):
		// After a hit, "after the damage" only says when.
		g.known = skill.Landed
	case trigger.Moment == skill.Damaged && a.aboutOthers() && a.clause.topic.Role.IsGroup() && a.clause.topic.Count == nil && d.strike != nil && part.If == nil:
		// It is asked of each of those that the sentence is about.
		a.clause.topic, g.known = a.clause.topic.With(skill.Condition{Test: skill.Wounded}), skill.Landed
	case trigger.Moment == skill.Damaged:
		g.test, g.known, g.hit = skill.Comparing(skill.Known(skill.Dealt), skill.AtLeast, skill.Number(1)), skill.Landed, true
	case trigger.Moment == skill.Downed:
		if victim.Is(skill.Subject) && d.On.Subject.Is(skill.Self) && trigger.Subject != nil && trigger.Subject.Role == skill.Opponents {
			// It is the attacker that would be downed, by what comes only after the check.
			a.fail()
		}
		g.test, g.known, g.hit = skill.Said(victim.With(), skill.Condition{Test: skill.Has, Word: skill.Down}), skill.Landed, true
		if trigger.Subject != nil && cmp.Or(trigger.Subject.Said.Noun, trigger.Subject.Role) == skill.Domains {
			g.test = skill.And(skill.Said(victim.With(), skill.Condition{Test: skill.Among, Of: skill.The(skill.Domains)}), g.test)
		}
	default:
		return nil
	}
	if who := trigger.Subject; who != nil && who.Role.IsGroup() && who.Where != nil {
		if g.test = skill.And(g.test, skill.Said(victim.With(), a.selector(who).Where...)); victim.Is(skill.Those) {
			// What follows would be done to all of them.
			a.fail()
		}
	}
	// Its size is that of the damage that the guard is about.
	before, rest := a.clause.guards, without(part.If, func(term skill.Condition) bool { return term.Test == skill.ByCheck })
	a.clause.guards = append(slices.Clip(before), g)
	if g.test, a.clause.guards = skill.And(g.test, a.condition(rest)), before; g.test != nil && g.test.Test == skill.Compare && rest != nil {
		a.compared, a.comparedTo = g.test.A, g.test.B
	}
	d.last = cond.Either(d.On.Subject.Is(skill.Self) && d.strike == nil, d.last, victim)
	return g
}

// outcomeOfRoll takes a bare "if it fails" after a roll of the card's own for the other side of that roll's test.
func (a *assembly) outcomeOfRoll(part *skill.Part) bool {
	moment, tested := part.Trigger.Moment, a.lastIf
	if !a.draft.rolled || a.attacks() > 0 || moment != skill.Missed && moment != skill.Landed || !unnamed(part.Trigger.Actor) || part.About != nil && part.About.Check && !part.About.This || a.clause.until != nil || a.checkAtHand() {
		return false
	}
	if tested == nil || tested.test == nil || tested.test.Compare != skill.AtLeast || tested.test.Not || !mentions(tested.test, ofDice) || moment == skill.Landed || part.If != nil {
		// The card has not said which rolls succeed.
		a.fail()
		return true
	}
	a.otherwise(&skill.Part{Is: wording.Else})
	return true
}

// isOutcome is whether a moment can be about the strike or the check at hand.
func (a *assembly) isOutcome(part *skill.Part) bool {
	d, trigger := a.draft, part.Trigger
	declared := d.On.Moment.InCheck() && d.timed && (d.hasEffects() || d.chosen || part.Conditional || (d.On.Moment.BeforeDice() && d.Costs != nil || d.On.Moment == skill.Finished && d.conditional && a.clause.timed) && (trigger.Moment == skill.Landed || trigger.Moment == skill.Missed) || part.About != nil && part.About.This)
	if part.Is != skill.When || d.strike == nil && (!declared || a.clause.link == wording.Besides && !part.Conditional && (part.About == nil || !part.About.This)) || part.Until.Once != "" || a.clause.until != nil && !a.clause.untilUsed || !a.aboutSameStrike(part) {
		return false
	}
	if about := part.About; d.strike == nil && d.hasEffects() && a.clause.link == "" && mentions(d.If, ofDice) && about != nil && about.Check && !about.This {
		// It names its check afresh, and so does not depend on those dice.
		return false
	}
	if hit := d.On.Moment == skill.Landed || d.On.Moment == skill.Hitting; (d.strike == nil || d.strike.Kind != a.game.Attack) && (hit && trigger.Moment == skill.Missed || d.On.Moment == skill.Missed && trigger.Moment == skill.Landed) {
		// The other outcome is another moment.
		return false
	}
	return true
}

// unnamed is whether a moment leaves out one of its parties.
func unnamed(who *skill.Selector) bool { return who == nil || who.Said.Omitted }

// aboutSameStrike is whether a moment's parties fit the strike or the check at hand.
func (a *assembly) aboutSameStrike(part *skill.Part) bool {
	if part.About != nil && part.About.This || part.Applied && part.After && (a.draft.strike != nil || a.checkAtHand()) {
		return true
	}
	actor, subject := part.Trigger.Actor, part.Trigger.Subject
	afresh := !unnamed(actor) && a.draft.hasEffects() && a.clause.placed == 0 && a.clause.link == "" && a.clause.guards == nil
	if part.Each || a.passive() && a.draft.strike == nil && (!a.draft.chosen || afresh) && !part.Conditional {
		return false
	}
	if a.draft.strike == nil && a.draft.On.Subject != nil && !a.draft.On.Actor.Is(skill.Self) {
		return (unnamed(actor) || actor.Is(skill.Target) && a.draft.declared && a.draft.target == nil) && (unnamed(subject) || subject.Is(skill.Self))
	}
	if subject != nil && (subject.Is(skill.Self) || subject.Said.Omitted && actor == nil && part.Trigger.Moment == skill.Damaged) {
		return false
	}
	return unnamed(actor) || actor.Is(skill.Self) || actor.Is(skill.Target) && a.draft.target == nil && (a.draft.declared || a.targets == nil && a.draft.strike == nil && part.Conditional)
}
