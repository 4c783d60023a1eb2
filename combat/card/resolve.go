package card

import (
	"cmp"
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// This file makes copies of what was parsed, in which each pronoun and name has its meaning (C2).

// maxDepth is how deep selectors, formulas and conditions may stand within each other.
const maxDepth = 48

// descend goes one level further into a phrase, and reports whether to go on. One that is described by
// itself would never resolve. The caller defers ascend.
func (a *assembly) descend() bool {
	if a.depth++; a.depth > maxDepth {
		a.fail()
	}
	return a.depth == 1 || a.misfit == nil
}

func (a *assembly) ascend() { a.depth-- }

func (a *assembly) selector(who *skill.Selector) *skill.Selector {
	return a.selectorFor(who, skill.Neutral)
}

// selectorFor resolves a selector. intent says which side a target is from, if none has been picked.
func (a *assembly) selectorFor(who *skill.Selector, intent skill.Intent) *skill.Selector {
	if who == nil {
		return nil
	}
	defer a.ascend()
	if !a.descend() {
		return skill.The(skill.Self)
	}
	a.draft.byAvenger = a.draft.byAvenger || who.Role == skill.Actor && who.Said.Noun == skill.PCs
	a.draft.byOpponent = a.draft.byOpponent || who.Role == skill.Actor && (who.Said.Noun == skill.Opponents || who.Said.Noun == skill.Enemies)
	resolved := *who
	switch d := a.draft; {
	case (who.Is(skill.Target) || who.Is(skill.It) && !who.Said.Omitted && who != a.clause.topic) && a.clause.holders:
		resolved = *a.subject()
	case a.meansFound(who):
		resolved = *a.clause.found
	case who.Said.Vague && who.Said.All && who.Where == nil && who.Count == nil && d.group.step != nil && d.target == nil && a.targets == nil && !a.readBack:
		// After a group, "all" are all of them.
		resolved = *skill.The(skill.Those)
	case who.Role == skill.Self && who.Where != nil && a.in.Slot.OfDomain():
		// That "you" is a player, and not the domain.
		a.fail()
	case len(who.Where) == 1 && who.Where[0].Test == skill.Wounded && d.strike == nil && d.On.Moment == skill.Damaged && !a.readBack:
		return skill.The(skill.Subject)
	case a.game.Ring && who.Is(skill.Enemies) && who.Count == nil && !who.Said.All && !who.Random && !a.readBack:
		// The published text calls the boss "the enemy".
		resolved.Role = skill.Boss
	case who.Role == wording.Affected:
		resolved = *a.affected(skill.Kind(who.Said.Noun))
	case a.amongTargets(who) && d.group.step != nil && len(who.Where) == 1 && who.Where[0].Of.Is(wording.Others):
		return a.restOfTargets()
	case who.Is(skill.It) && who.Said.Its && (a.clause.recipient == nil || a.clause.recipient.Is(skill.Self)):
		// "That cell's number" is of the recipient's cell, or else of the owner's.
		resolved = *skill.The(skill.Self)
	case a.reflexive(who):
		resolved = *skill.The(cond.Either(a.each != nil && a.testing != nil, skill.Target, skill.Each))
	case who.Said.Omitted:
		resolved = *skill.The(skill.Self)
	case a.amongTargets(who):
		resolved = *a.theTarget(intent)
	case who.Said.Aimed && d.target == nil && d.strike == nil && d.last.Is(skill.Actor) && d.On.Subject == nil && a.targets == nil:
		resolved = *skill.The(skill.Subject)
	case who.Role == skill.It:
		resolved = *a.antecedent(who.Said.Noun, intent)
	case who.Role == skill.Target && !a.readBack, who.Role == skill.Other && !d.hasParties():
		resolved = *a.theTarget(intent)
	case who.Role == skill.Subject && d.strike != nil && !a.readBack && (a.testing == nil || !a.testing.While):
		if resolved = *d.victim(); who.Said.Hurt {
			resolved = *resolved.With(skill.Condition{Test: skill.Wounded})
		}
	case who.Role == skill.Subject && who.Said.Noun == skill.Opponents && d.actedOnByOpponent():
		resolved.Role = skill.Actor
	case (who.Role == skill.Subject || who.Role == skill.Actor) && !d.hasParties() && !a.readBack && (a.testing == nil || !a.testing.While):
		a.needsCheck()
	}
	return a.withFilters(resolved, who)
}

// withFilters gives the piece that some words mean the filters, the rank and the count that they add.
func (a *assembly) withFilters(resolved skill.Selector, who *skill.Selector) *skill.Selector {
	resolved.Said, resolved.Where = skill.Wording{}, slices.Clone(resolved.Where)
	if len(who.Where) > 0 && !reflect.DeepEqual(resolved.Where, who.Where) {
		resolved.Where = append(resolved.Where, who.Where...)
	}
	a.resolveFilters(&resolved, who)
	if who.Rank != nil {
		resolved.Rank = &skill.Rank{By: *a.formula(&who.Rank.By), Lowest: who.Rank.Lowest}
	}
	resolved.Count, resolved.Or = a.formula(who.Count), cmp.Or(a.selector(who.Or), resolved.Or)
	return &resolved
}

// resolveFilters resolves those of a selector's copy, in place.
func (a *assembly) resolveFilters(resolved, who *skill.Selector) {
	besideFellows(resolved.Role, resolved.Where)
	a.besideLast(resolved)
	for i := range resolved.Where {
		if of, group := resolved.Where[i].Of, a.draft.group.step; of.Is(wording.Others) && of.Said.Its && group != nil && group == a.draft.latest.step && group.Who.Role == who.Role {
			// After some of them, "the rest".
			resolved.Where[i].Of = skill.The(skill.Those)
			continue
		}
		if resolved.Where[i] = *a.condition(&resolved.Where[i]); resolved.Where[i].Of.Is(wording.Others) && a.draft.last == nil && a.clause.stoodBefore != nil && a.clause.stoodBefore.Subject != nil && len(a.clause.stoodBefore.Subject.Where) == 1 {
			// After a change to checks on some, "the others" are those that it was not for.
			resolved.Where[i] = *a.condition(&a.clause.stoodBefore.Subject.Where[0]).Negated()
		} else if resolved.Where[i].Of.Is(wording.Others) {
			resolved.Where[i].Of = a.otherThan(who)
		}
	}
}

// besideLast takes "the other enemies in the same line", after one has been struck, for those in its line.
func (a *assembly) besideLast(who *skill.Selector) {
	if a.draft.strike == nil || !a.draft.target.single() || a.draft.target.Who.Role != who.Role || !slices.ContainsFunc(who.Where, func(c skill.Condition) bool { return c.Of.Is(wording.Others) }) {
		return
	}
	for i, c := range who.Where {
		if c.Test == skill.At && c.Place.Is == skill.Same && omitted(c.Place.Of) {
			who.Where[i].Place = &skill.Place{Is: skill.Same, Of: skill.The(skill.Target), Or: c.Place.Or}
		}
	}
}

// besideFellows takes "where another avenger is" for a place, if it is said of a piece of the other side.
func besideFellows(role skill.Role, tests []skill.Condition) {
	for i, c := range tests {
		if c.Test == skill.Accompanied && c.Place != nil && slices.Contains([]skill.Role{skill.Domains, skill.Enemies, skill.Opponents, skill.Boss}, role) {
			tests[i].Test, tests[i].Not = skill.At, c.Not != (c.Place.Is == skill.Lacking)
		}
	}
}

// restOfTargets returns those of the header's targets that the last effect on some of them left out.
func (a *assembly) restOfTargets() *skill.Selector {
	some := a.draft.group.step.Who.With()
	last := len(some.Where) - 1
	if a.targets == nil || len(a.targets.Where) != last || mentions(&some.Where[last], func(f *skill.Formula) bool { return f.Stat == a.game.Life }) {
		a.fail()
		return some
	}
	some.Where = append(some.Where[:last:last], *some.Where[last].Negated())
	return some
}

// hasParties is whether the draft comes of an event between pieces.
func (d *draft) hasParties() bool {
	return d.On.Moment != skill.OnUse && d.On.Moment != skill.RoundStart && d.On.Moment != skill.RoundEnd && d.On.Moment != skill.SideAction && d.On.Moment != skill.BattleStart
}

// needsCheck notes that the attacker or the attacked has been named, which the draft's moment must then have.
func (a *assembly) needsCheck() {
	if a.draft.timed || a.draft.hasEffects() {
		a.fail()
	}
	a.draft.needsParties = true
}

// victim returns those that the draft's strike was on.
func (d *draft) victim() *skill.Selector {
	return skill.The(cond.Either(d.strike.Who.Role.IsGroup(), skill.Those, d.strike.Who.Role))
}

// meansFound is whether some words point at the pieces that the sentence's condition has found.
func (a *assembly) meansFound(who *skill.Selector) bool {
	found := a.clause.found
	return found != nil && a.clause.placed == 0 &&
		(who.Role == skill.Those || who.Said.Vague && who.Said.All && who.Where == nil || who.Role == skill.It && !who.Said.Omitted && (a.draft.target == nil || who.Said.Noun == found.Role))
}
