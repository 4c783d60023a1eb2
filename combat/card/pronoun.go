package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// This file settles which piece a word such as "it" or "that enemy" points back to.

// antecedent returns what "it" or "that enemy" points to.
func (a *assembly) antecedent(noun skill.Role, intent skill.Intent) *skill.Selector {
	nearest := a.nearest(noun, intent)
	if found := a.saidToExist(noun); found != nil && (nearest.Is(skill.Other) || nearest.Is(skill.Self)) && !a.readBack && a.testing == nil {
		return a.pickNow(found, false)
	}
	if noun == skill.PCs && nearest.Is(skill.Self) && !a.readBack {
		// Nobody calls the card's owner "that avenger".
		a.fail()
	}
	if a.readBack || !slices.Contains(never[noun], a.draft.sideOf(nearest)) {
		return nearest
	}
	// "That enemy" is no ally, however lately one was named.
	for _, role := range []skill.Role{skill.Target, skill.Subject, skill.Actor} {
		if who := skill.The(role); a.draft.sideOf(who) == noun {
			return who
		}
	}
	a.fail()
	return nearest
}

// saidToExist returns the pieces of a noun of which the card's condition says that there are some, or nil.
func (a *assembly) saidToExist(noun skill.Role) (found *skill.Selector) {
	look := skill.Visitor{Condition: func(c *skill.Condition) {
		switch {
		case c.Not:
		case c.Test == skill.Some && c.Terms == nil && c.Of.Role == noun:
			found = c.Of
		case c.Test == skill.At && c.Place.Is == skill.Holding && c.Place.Of.Role == noun && a.draft.On.Subject.Is(skill.Self):
			found = c.Place.Of.With(skill.Beside(skill.Self))
		}
	}}
	look.InCondition(a.draft.If)
	for _, g := range a.clause.guards {
		look.InCondition(g.test)
	}
	return found
}

// never lists, for each noun, those that the same piece cannot have been named by.
var never = map[skill.Role][]skill.Role{
	skill.Allies: {skill.Opponents}, skill.Opponents: {skill.Allies},
	skill.PCs: {skill.Boss, skill.Domains, skill.Enemies}, skill.Enemies: {skill.PCs}, skill.Domains: {skill.PCs, skill.Boss},
}

// sideOf returns the role by which the draft has named the piece that a word such as "the target" stands for.
func (d *draft) sideOf(who *skill.Selector) skill.Role {
	switch {
	case who.Role == skill.Those && d.group.step != nil:
		return d.group.step.Who.Role
	case who.Role == skill.Target && d.target != nil && !d.target.vague:
		return d.target.Who.Role
	case who.Role == skill.Subject && d.On.Subject != nil && (d.strike == nil || d.strike.Who.Is(skill.Subject)):
		return d.On.Subject.Role
	case who.Role == skill.Actor && d.On.Actor != nil:
		return d.On.Actor.Role
	}
	return who.Role
}

// nearest returns the piece that has last been named, of those that a noun may be.
func (a *assembly) nearest(noun skill.Role, intent skill.Intent) *skill.Selector {
	d := a.draft

	switch {
	case noun == "" && intent == skill.Harms && d.On.Moment.InCheck() && friendly(d.On.Actor) && d.last.Is(skill.Actor):
		// It is what the ally has attacked.
		return skill.The(skill.Subject)
	case noun == "" && d.last.Is(skill.Those) && d.target.single() && a.clause.placed == 0 && !a.at.text.Has(wording.Several):
		return skill.The(skill.Target)
	case noun == skill.Domains && a.in.Slot.OfDomain() && d.last == nil:
		return skill.The(skill.Self)
	case noun == skill.Domains && d.target == nil && (d.On.Moment == skill.Moved || d.On.Moment == skill.Entering) && d.On.Subject != nil && tests(d.If, skill.At):
		// It is that of the cell which the piece has come to.
		return skill.The(skill.Domains, skill.Beside(cond.Either(d.On.Subject.Is(skill.Self), skill.Self, skill.Subject)))
	case noun == skill.Domains && d.last == nil && d.If != nil && d.If.Test == skill.Some && d.If.Of.Role == skill.Domains && a.isOne(d.If.Of):
		return skill.The(skill.Domains, d.If.Of.Where...)
	case noun == skill.Domains && d.last == nil && a.testedDomain() != nil:
		return a.testedDomain()
	case noun == skill.Opponents && d.target == nil && d.actedOnByOpponent():
		return skill.The(skill.Actor)
	case noun == skill.Opponents && d.target == nil && d.strike == nil && friendly(d.On.Actor) && d.On.Moment.InCheck():
		return skill.The(skill.Subject)
	case noun == skill.Allies && d.target == nil && friendly(d.On.Actor) && !d.On.Actor.Is(skill.Self):
		return skill.The(skill.Actor)
	case noun != "" && d.last.Is(skill.Subject) && d.On.Actor != nil && d.On.Actor.Role == noun && (d.On.Subject != nil && d.On.Subject.Role != noun || d.On.Subject == nil && d.strike == nil && noun != skill.Anyone):
		return skill.The(skill.Actor)
	case noun == skill.Domains && d.last.Is(skill.Boss) && d.target != nil && d.target.Who.Role == noun:
		return skill.The(skill.Target)
	case (noun == skill.PCs || noun == skill.Domains) && d.last.Is(skill.Boss) && d.target == nil && d.On.Subject != nil && d.On.Subject.Role == noun:
		return skill.The(skill.Subject)
	case noun == skill.PCs && d.last.Is(skill.Boss):
		if d.target == nil && !d.On.Subject.Is(skill.Boss) {
			a.fail()
		}
		return skill.The(cond.Either(d.target != nil, skill.Target, skill.Actor))
	case d.last != nil:
		return d.last
	case a.targets != nil && a.targets.Role != skill.It || d.target != nil:
		return a.theTarget(intent)
	case noun != "" && d.hasParties() && !slices.Contains(onlyOfOne, d.On.Moment):
		return skill.The(skill.Other)
	case a.clause.topic != nil && a.clause.topic.Role.IsGroup() && a.clause.topic.Count != nil && a.testing == nil:
		a.clause.topic, a.clause.heeded = a.pickNow(a.clause.topic, false), true
		return a.clause.topic
	case a.clause.topic != nil && a.clause.topic.Role != skill.It:
		return a.selector(a.subject())
	case noun == "" && (d.On.Subject != nil || a.clause.recipient != nil):
		return skill.The(skill.Self)
	}
	a.fail()
	return skill.The(skill.Self)
}

// testedDomain returns the one domain whose stat the draft's condition reads, or nil.
func (a *assembly) testedDomain() (domain *skill.Selector) {
	skill.Visitor{Formula: func(f *skill.Formula) {
		if f.Op == skill.StatOf && f.Of.Role == skill.Domains && a.isOne(f.Of) {
			domain = f.Of
		}
	}}.InCondition(a.draft.If)
	return domain
}

// friendly is whether some pieces are on the owner's side. Only an avenger speaks of other avengers.
func friendly(who *skill.Selector) bool {
	return who != nil && (who.Role == skill.Self || who.Role == skill.Allies || who.Role == skill.PCs && slices.ContainsFunc(who.Where, leavesOutOwner))
}

func leavesOutOwner(c skill.Condition) bool {
	return c.Test == skill.Among && c.Not && c.Of.Is(skill.Self)
}

// actedOnByOpponent is whether the opponent in the draft's moment is the one who acts.
func (d *draft) actedOnByOpponent() bool {
	byOpponent := d.On.Actor != nil && d.On.Actor.Role == skill.Opponents && d.On.Subject == nil && d.strike == nil && (d.last == nil || d.last.Is(skill.Actor) || d.last.Is(skill.Subject))
	return d.hasParties() && (friendly(d.On.Subject) || byOpponent)
}

// affected returns who last got a kind of effect from the card. With no kind, it is who has last
// moved: by the card, or to set it off, or else its owner.
func (a *assembly) affected(kind skill.Kind) *skill.Selector {
	for _, s := range slices.Backward(a.all) {
		if s.Kind == cmp.Or(kind, effects.Move) {
			if who := a.draft.again(s.Who); kind != effects.Heal || who.Is(skill.Self) || who.Is(skill.Target) && a.draft.target.single() {
				return who
			}
			return a.draft.again(s.Who).With(skill.Condition{Test: skill.JustHealed})
		}
	}
	if kind != "" && (kind != effects.Move || a.draft.On.Moment != skill.Moved) {
		a.fail()
	}
	return skill.The(cond.Either(a.draft.On.Moment == skill.Moved && !a.draft.On.Subject.Is(skill.Self), skill.Subject, skill.Self))
}

// otherThan returns whom "the other" pieces of a group leave out: the one that they stand beside,
// the owner if it could be among them, or else the last that was named.
func (a *assembly) otherThan(group *skill.Selector) *skill.Selector {
	for _, c := range group.Where {
		if c.Place != nil && c.Place.Of != nil && !c.Place.Of.Said.Omitted && !c.Place.Of.Role.IsGroup() {
			return a.selector(c.Place.Of)
		}
	}
	apart := group.Role == skill.Opponents || group.Role == cond.Either(a.in.Slot.OfDomain(), skill.PCs, skill.Domains) || a.draft.target != nil && a.draft.target.Who.Role == group.Role
	if group.Role == skill.Opponents && a.draft.last == nil && a.draft.On.Moment.InCheck() && a.draft.On.Actor.Is(skill.Self) {
		return skill.The(skill.Subject)
	}
	if group.Role == skill.Opponents && a.draft.last == nil {
		a.fail()
	}
	return cmp.Or(cond.Either(apart, a.draft.last, nil), skill.The(skill.Self))
}
