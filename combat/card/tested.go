package card

import (
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// This file resolves a condition, and whom it is about.

func (a *assembly) condition(c *skill.Condition) *skill.Condition {
	if c == nil {
		return nil
	}
	defer a.ascend()
	if !a.descend() {
		return new(*c)
	}
	if c.Word == skill.InReach && a.reach != nil && !c.Not {
		// "In range" is that of the header.
		c, a.ranged = a.reach, true
	}
	resolved := *c
	a.resolveTerms(c, &resolved)
	resolved.A, resolved.B, resolved.Place = a.formula(c.A), a.formula(c.B), a.place(c.Place)
	a.ofOnePiece(c, &resolved)
	if a.isOwnPlace(c) {
		resolved.B = skill.Reads(skill.Position, c.A.Of)
	}
	if c.Test == skill.Accompanied {
		resolved.Place = nil
	}
	if resolved.Of = a.selector(c.Of); c.Of != nil && c.Of.Said.Omitted {
		resolved.Of = a.leftOut(&resolved)
	} else if c.Terms != nil && a.justFell(c.Of) && !a.readBack {
		resolved.Of = skill.The(skill.Subject)
	}
	if resolved.Of.Is(skill.Self) && c.Of.Said.Omitted && len(c.Terms) == 1 && c.Terms[0].Word == skill.WasHit {
		// With nobody named, it is the check that has hit.
		return &skill.Condition{Test: skill.Hit, Not: c.Not != c.Terms[0].Not}
	}
	if all := a.targets; c.Of.Is(skill.Target) && all != nil && all.Said.All && a.draft.target == nil && len(c.Terms) == 1 && c.Terms[0].Word == skill.Down && !c.Terms[0].Not {
		// Of a group, it asks whether there is any.
		resolved.Of, resolved.Terms, resolved.Not = a.selector(all), nil, !resolved.Not
	}
	if c.Test == skill.Wounded && a.draft.strike == nil && !a.readBack && !a.draft.On.Moment.InCheck() {
		a.fail()
	}
	if resolved.A != nil && resolved.A.Stat == skill.Counter && resolved.Compare == skill.AtLeast && resolved.B.Is(0) {
		// A counter "reaches" 0 on its way down.
		resolved.Compare = skill.AtMost
	}
	withoutOwner(&resolved)
	if comparesWithItself(&resolved) {
		a.fail()
	}
	if c.Test == skill.Called && !a.has(Enemies, c.Name) {
		a.fail()
	}
	if c.Test == skill.Has && c.Word == "" {
		a.counter(c.Name)
	}
	return a.plainest(&resolved)
}

// resolveTerms resolves the conditions that another is made of.
func (a *assembly) resolveTerms(c, resolved *skill.Condition) {
	if resolved.Terms = slices.Clone(c.Terms); c.Of != nil {
		besideFellows(c.Of.Role, resolved.Terms)
	}
	for i := range c.Terms {
		term := c.Terms[i]
		if c.Of == nil && i > 0 && term.Of != nil && term.Of.Said.Omitted && c.Terms[i-1].Of != nil {
			// In "if the target is an imp or is cursed", both are about the target.
			term.Of = c.Terms[i-1].Of
		}
		if c.Of == nil && i > 0 && term.A != nil && term.A.Of == nil && (term.A.Stat == a.game.Life || term.A.Stat == face) && isAnother(c.Terms[i-1].Of) {
			// So are both in "if the target is the boss, and fate is 20 or less".
			term.A, term.B = statsOf(term.A, c.Terms[i-1].Of), statsOf(term.B, c.Terms[i-1].Of)
		}
		resolved.Terms[i] = *a.condition(&term)
	}
}

func comparesWithItself(c *skill.Condition) bool {
	besidesItself := func(term skill.Condition) bool {
		return term.Test == skill.Among && term.Of != nil && slices.ContainsFunc(term.Of.Where, func(filter skill.Condition) bool {
			return filter.Test == skill.Among && filter.Not && filter.Of.Is(skill.Subject)
		}) || term.Test == skill.Among && term.Not && term.Of.Is(skill.Subject)
	}
	return c.Of.Is(skill.Subject) && slices.ContainsFunc(c.Terms, besidesItself) || c.A != nil && reflect.DeepEqual(c.A, c.B) || c.Of.Is(skill.Self) && slices.ContainsFunc(c.Terms, besideOwner)
}

func besideOwner(c skill.Condition) bool {
	return c.Test == skill.At && (c.Place.Is == skill.Same || c.Place.Is == skill.Adjacent) && c.Place.Of.Is(skill.Self)
}

func isAnother(who *skill.Selector) bool {
	return who != nil && !who.Role.IsGroup() && who.Role != skill.Self && !who.Said.Omitted
}

// ofOnePiece has a test of life that names nobody compare with the maximum of the same piece.
func (a *assembly) ofOnePiece(c, resolved *skill.Condition) {
	if c.A != nil && c.A.Op == skill.StatOf && c.A.Stat == a.game.Life && unnamed(c.A.Of) && resolved.A.Of != nil && !resolved.A.Of.Is(skill.Self) {
		resolved.B = resolved.B.Rewritten(func(f *skill.Formula) {
			f.Of = cond.Either(f.Op == skill.StatOf && f.Stat == a.game.Stat(a.game.Life).Most && f.Of.Is(skill.Self), resolved.A.Of, f.Of)
		})
	}
}

// statsOf gives the game's stats in a formula an owner, where they have none.
func statsOf(number *skill.Formula, who *skill.Selector) *skill.Formula {
	return number.Rewritten(func(f *skill.Formula) {
		if f.Op == skill.StatOf && f.Of == nil && f.Stat != skill.Counter {
			f.Of = who
		}
	})
}

// isOwnPlace is whether a filter compares a piece's face with the number of "one's" cell, which is then that piece's.
func (a *assembly) isOwnPlace(c *skill.Condition) bool {
	return c.A != nil && c.B != nil && c.A.Stat == face && c.A.Of.Is(skill.Each) && c.B.Stat == skill.Position && (c.B.Of == nil || c.B.Of.Is(skill.Self)) &&
		!a.readBack && !a.in.Slot.OfDomain() && !a.hasCue(wording.You)
}

// leftOut returns whom a condition that names nobody is about.
func (a *assembly) leftOut(c *skill.Condition) *skill.Selector {
	switch last := a.lastIf; {
	case a.clause.topic != nil:
		return a.selector(a.subject())
	case last != nil && a.testing != nil && alike(last.test, c):
		// In "if the target is poisoned, …; if paralyzed, …", both are about the target.
		return last.test.Of
	case len(c.Terms) != 1:
	case (c.Terms[0].Test == skill.Wounded || c.Terms[0].Word == weakTo || c.Terms[0].Word == resisting) && a.draft.strike != nil:
		return a.draft.victim()
	case c.Terms[0].Test == skill.Among, c.Terms[0].Test == skill.At && a.in.Slot.OfDomain():
		// Nobody asks what side its owner is on, or where a domain is.
		a.fail()
	case c.Terms[0].Word != "" && a.testing != nil && a.draft.latest.step != nil && a.draft.latest.step.Word == c.Terms[0].Word && a.draft.latest.step.Who != nil:
		// "It is paralyzed. If already paralyzed, …"
		return a.draft.again(a.draft.latest.step.Who)
	case a.givenAway(c.Terms[0].Name) && a.givenTo(c.Terms[0].Name).Is(skill.Boss):
		return skill.The(skill.Boss)
	case likensToOwner(&c.Terms[0]):
		return a.antecedent(skill.Anyone, skill.Neutral)
	}
	return c.Of
}

// likensToOwner is whether a test compares a piece with the card's owner, and so is said of another.
func likensToOwner(c *skill.Condition) bool {
	return c.A != nil && c.B != nil && c.A.Op == skill.StatOf && c.A.Stat == c.B.Stat && c.A.Name == c.B.Name && c.B.Of.Is(skill.Self)
}

// alike is whether two conditions say the same kind of thing of one piece.
func alike(a, b *skill.Condition) bool {
	return a != nil && a.Test == skill.Some && len(a.Terms) == 1 && len(b.Terms) == 1 && a.Terms[0].Test == b.Terms[0].Test && !a.Of.Role.IsGroup()
}

// plainest turns "it has a face of 1" into "its face is 1", so that both ways to say it come out alike.
func (a *assembly) plainest(c *skill.Condition) *skill.Condition {
	if c.Test == skill.Some && !c.Not && len(c.Terms) == 1 && c.Terms[0].Test == skill.Any && !c.Terms[0].Not && (c.Of.Is(skill.Self) || isParty(c.Of)) {
		either := &skill.Condition{Test: skill.Any}
		for _, term := range c.Terms[0].Terms {
			either.Terms = append(either.Terms, *a.plainest(skill.Said(c.Of, term)))
		}
		return either
	}
	if c.Test != skill.Some || len(c.Terms) != 1 || c.Terms[0].Test != skill.Compare || !c.Of.Is(c.Of.Role) || c.Of.Role.IsGroup() ||
		c.Of.Role == skill.Those || c.Of.Role == skill.Target && !a.draft.target.single() {
		return c
	}
	plain := c.Terms[0]
	plain.Not = plain.Not != c.Not
	skill.Visitor{Formula: func(f *skill.Formula) { f.Of = cond.Either(f.Of.Is(skill.Each), c.Of, f.Of) }}.InCondition(&plain)
	return &plain
}
