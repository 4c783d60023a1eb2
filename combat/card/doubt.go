package card

import (
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
)

// This file leaves to people a condition that may be of either of two pieces, or of two times.

// doubtful is whether a condition, as it has been resolved, is likely not what its words mean.
func (a *assembly) doubtful(said *skill.Condition, g *guard) bool {
	last := a.draft.latest.step
	if a.draft.On.Moment == skill.Gained && said.Of.Is(skill.It) && said.Of.Said == (skill.Wording{}) && tests(said, skill.Has) {
		// "If it is paralysis" asks which status has come.
		return true
	}
	if last == nil || a.readBack {
		return false
	}
	bare := said.A != nil && said.A.Op == skill.FactOf && said.A.Fact != skill.Total && g.test.A != nil && g.test.A.Fact == skill.Total && !a.draft.rolled
	if bare && (a.at.text.Has(wording.CountOfThings) || last.Who != nil && mentions(skill.Said(last.Who), isFace)) {
		return true
	}
	if c := g.test; c.A != nil && c.A.Of.Is(skill.Self) && c.B.Of.Is(skill.Boss) && c.A.Stat == c.B.Stat && last.Who != nil && a.draft.sideOf(last.Who) == skill.PCs && a.lastClause.intent == skill.Harms && !a.in.Slot.OfDomain() {
		// The card is the boss's own.
		return true
	}
	return a.mayBeOfOther(said, g.test) || !g.prior && !a.at.has(hasTwoCases) && a.asksHowItWas(g.test)
}

func isFace(f *skill.Formula) bool { return f.Op == skill.StatOf && f.Stat == face }

// mayBeOfOther is whether a condition that names nobody, and so is the owner's (C2), comes where
// the card is speaking of another.
func (a *assembly) mayBeOfOther(said, test *skill.Condition) bool {
	last := a.draft.latest.step
	ofOwner := omitted(said.Of) && test.Of.Is(skill.Self) || said.A != nil && said.A.Op == skill.StatOf && unnamed(said.A.Of) && test.A != nil && test.A.Of.Is(skill.Self)
	if !ofOwner || last.Who == nil || last.Who.Is(skill.Self) || a.clause.topic != nil || a.clause.placed > 0 {
		return false
	}
	wasTopic := a.lastClause.topic != nil && !a.lastClause.topic.Is(skill.Self) && a.lastClause.topic.Role != skill.Boss
	ofItsGift := last.Name != "" && len(test.Terms) == 1 && test.Terms[0].Name == last.Name
	return wasTopic && !mentions(test, a.isPersonal) || ofItsGift || (last.Who.Role.IsGroup() || last.Who.Is(skill.Those)) && mentions(test, isFace)
}

func (a *assembly) isPersonal(f *skill.Formula) bool {
	return f.Op == skill.StatOf && (a.game.Stat(f.Stat).Personal || f.Stat == skill.Own)
}

// asksHowItWas is whether a condition is about how things were before the last effect, which has changed that.
func (a *assembly) asksHowItWas(test *skill.Condition) bool {
	last := a.draft.latest.step
	life := mentions(test, func(f *skill.Formula) bool { return f.Op == skill.StatOf && f.Stat == a.game.Life })
	changed := life && (a.changes(last, a.game.Life) || last.Kind == effects.Damage) || last.Kind == effects.Move && tests(test, skill.At) && test.Of != nil && !test.Of.Role.IsGroup()
	gained := (last.Kind == effects.Heal || last.Kind == effects.Change) && last.Who != nil &&
		mentions(test, func(f *skill.Formula) bool {
			return f.Op == skill.StatOf && a.changes(last, f.Stat) && reflect.DeepEqual(f.Of, last.Who)
		})
	return changed && (a.saysAlready || a.at.text.Has(wording.WasFull)) || gained && a.at.text.Has(wording.Was)
}

// isMoot is whether an effect, as it has been resolved, could only do nothing or is likely for another time.
func (a *assembly) isMoot(e *skill.Effect, last *step) bool {
	switch {
	case a.readBack:
	case e.Kind == setFace && e.Sets && e.Amount != nil && isFace(e.Amount) && (reflect.DeepEqual(e.Amount.Of, e.Who) || e.Amount.Of.Is(skill.Each)):
		return true
	case e.Kind == effects.Move && a.draft.strike != nil && slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.test == nil && g.known == "" && !g.optional && g.opposite == nil }):
		// "Before this attack" comes too late here.
		return true
	case e.Kind == effects.SetDie && e.Sets && !a.game.Ring && e.Dice.Whole() && e.Amount != nil && (e.Amount.N > 6 || a.compared != nil && a.compared.Fact == skill.Total):
		// It is the total that is meant, and not each die.
		return true
	case e.Kind == a.game.Attack && a.passive() && !a.draft.timed && a.draft.Limit.Turn > 1:
		// It is how many attack actions a turn has.
		return true
	case e.Kind == effects.Redirect && (last != nil && last.Kind == effects.Prevent || a.draft.On.Word != "" && a.draft.On.Word != skill.Ailment && a.game.Word(a.draft.On.Word).Class != skill.Status):
		// There is nothing left to take, or it is nothing that can be passed on.
		return true
	case e.Kind == effects.Damage && a.clause.about != nil && a.clause.about.Check && a.at.text.Has(wording.Extra):
		// It is a part of that attack's damage.
		return true
	case e.Stat == skill.HealGiven && e.Until.End != "" && a.clause.until == nil && a.clause.guards != nil && slices.ContainsFunc(a.draft.steps, func(s *step) bool { return s.Kind == effects.Heal }):
		// It is about the card's own healing, which has been done by then.
		return true
	case e.Kind == effects.Reroll && last != nil && last.Kind == effects.Reroll && a.at.text.Has(wording.AfterReroll):
		// It only says when the rest is judged.
		return true
	case a.addsToTier(e), a.missesItsPieces(e):
		return true
	case e.Kind == effects.Heal && e.Amount != nil && e.Amount.Fact == skill.Paid && len(a.top().Costs) == 1 && a.top().Costs[0].Stat == skill.Bursts:
		// It is the burst that would come back.
		return true
	case last == nil || a.clause.placed > 0:
	case a.clause.link == wording.Then && a.lastClause.until != nil && a.lastClause.until.End != skill.EndOfBattle && a.lastClause.until.End != skill.EndOfCheck && a.clause.until == nil && !a.clause.timed && e.Kind == inflict && e.Who.Is(skill.Self) && last.Who.Is(skill.Self) && !a.at.text.Has(wording.AfterUse):
		// "Then" may be once that has worn off.
		return true
	case last.Kind == effects.Damage && (e.Kind == effects.Redirect || e.Kind == effects.Adjust && a.at.text.Has(wording.EachTime)):
		// It is about those that the card has just hurt, or grows with each use.
		return true
	case last.Kind == effects.Damage && last.Who.Is(skill.Self) && (e.Kind == effects.Prevent || e.Stat == skill.DamageTaken) && a.clause.guards != nil && a.clause.until == nil:
		// It is an exception to the card's own damage.
		return true
	case last.Kind == inflict && e.Who != nil && !a.clause.instead && a.saysAlready:
		// Those who "already" have the status now include those who have just got it.
		return slices.ContainsFunc(e.Who.Where, func(c skill.Condition) bool { return c.Word == last.Word && !c.Not })
	}
	return false
}

// missesItsPieces is whether an effect, as it has been resolved, is likely for other pieces than its words mean.
func (a *assembly) missesItsPieces(e *skill.Effect) bool {
	switch {
	case e.Stat == skill.Item && !e.Who.Is(skill.Self):
		// Only the card's owner is sure to have a place for the item.
		return true
	case e.Who.Is(skill.Target) && a.draft.target != nil && !a.draft.target.single() && slices.ContainsFunc(a.clause.guards, asksOfSomeHit):
		// It is only for those of the targets that the condition is true of.
		return true
	case a.in.Slot.OfDomain() && e.Who != nil && e.Who.Or != nil && e.Who.Role == skill.Self && tests(skill.Said(e.Who.Or), skill.At):
		// "This domain and the cells beside it" is more likely where the avengers are.
		return true
	case e.Word == skill.LastPoint && a.draft.strike == nil && a.draft.On.Subject != nil && a.draft.On.Moment != skill.Declaring && !a.draft.On.Actor.Is(skill.Self):
		// A card that keeps someone up is only used on the damage that would down them.
		return true
	case a.clause.placed > 1 && e.Who != nil && tests(skill.Said(e.Who), skill.Among) && a.at.text.Has(wording.TheRest) && a.at.text.Has(wording.SideBySide):
		// Only the last group can be left out.
		return true
	case a.at.text.Has(wording.ByThisEffect) && a.clause.placed == 0 && a.strikesSeveralGroups() && (a.clause.guards != nil || a.clause.per != nil):
		// Only what came of the last strike is known.
		return true
	case e.Word == skill.LastPoint && a.draft.strike == nil && a.clause.topic != nil && !a.at.text.Has(wording.Dealing):
		// It is more likely of the damage that they take.
		return true
	}
	return false
}

// mayBeOnOther is whether a standing effect has fallen to the card's owner, where its words are more likely of others.
func (a *assembly) mayBeOnOther(e *skill.Effect, said *skill.Reference, taken bool) bool {
	if a.readBack {
		return false
	}
	if on := said.Subject; a.clause.holders && on.Is(skill.Self) && (on.Said.Itself || on.Said.Noun == skill.Anyone) && a.givenAway(a.clause.tag) && !taken {
		return true
	}
	ofHolders := a.clause.per.Has(func(f *skill.Formula) bool {
		return a.isOwnCounter(f) && (f.Of.Is(skill.Self) || f.Of.Is(skill.Each)) && a.givenAway(f.Name)
	})
	before := a.clause.stoodBefore
	afterAllies := taken && said.Subject == nil && a.clause.placed > 0 && before != nil && before.Subject != nil && before.Subject.Role == skill.Allies
	return e.Who.Is(skill.Self) && (ofHolders || afterAllies)
}

// mayBeOtherGroup is whether the words for a group are as likely to mean other pieces than they have been taken for.
func (a *assembly) mayBeOtherGroup(said, who *skill.Selector) bool {
	if a.readBack || !who.Role.IsGroup() || who.Count != nil {
		return false
	}
	d := a.draft
	unanchored := slices.ContainsFunc(said.Where, func(c skill.Condition) bool { return c.Place != nil && omitted(c.Place.Of) })
	switch last := d.latest.step; {
	case said.Said.Vague && !said.Said.BothSides && !a.game.Ring && a.intent == skill.Harms && a.targets == nil && tests(skill.Said(said), skill.At):
		// "All in this line" may spare nobody.
		return !a.at.has(saysBothSides)
	case unanchored && d.On.Moment == skill.Downed && d.On.Subject.Is(who.Role) && d.On.Actor == nil:
		// "The same line" may be that of the one who fell.
		return true
	case d.placed && a.clause.placed > 0 && last != nil && last.Who != nil && last.Who.Role.IsGroup() && who.Where == nil:
		// The place that was picked may be said of these too.
		return tests(skill.Said(last.Who), skill.At)
	}
	return false
}

func saysBothSides(part *skill.Part) bool { return part.Word == wording.BothSides }

// addsToTier is whether an effect would come on top of one like it, for a lower tier of the same number:
// "3 on a 3 or more, 6 on a 5 or more". Such tiers more likely rule each other out.
func (a *assembly) addsToTier(e *skill.Effect) bool {
	last := a.draft.latest
	if a.rowsAdd || last.step == nil || len(last.guards) == 0 || len(a.clause.guards) == 0 || last.step.Kind != e.Kind || last.step.Stat != e.Stat || last.step.Word != e.Word || a.clause.link == wording.Further {
		return false
	}
	first, second := last.guards[len(last.guards)-1].test, a.clause.guards[len(a.clause.guards)-1].test
	if first == nil || second == nil || first == second || first.A == nil || !reflect.DeepEqual(first.A, second.A) || first.Compare != second.Compare || first.Compare == skill.Equal {
		return false
	}
	// A replacement is of the last tier alone, which is enough while there are only two.
	return !a.clause.instead || len(a.all) > 1 && a.all[len(a.all)-2].Kind == e.Kind && a.all[len(a.all)-2].Stat == e.Stat && a.draft.On.Moment == skill.Constant
}

// withoutOwner takes "if there is an ally here" for another ally, since the owner always is one.
func withoutOwner(c *skill.Condition) {
	here := func(filter skill.Condition) bool {
		return filter.Test == skill.At && !filter.Not && filter.Place.Is == skill.Same && filter.Place.Of.Is(skill.Self) && filter.Place.Or == nil
	}
	if c.Test == skill.Some && c.Terms == nil && c.Of.Role == skill.Allies && !c.Of.Fallen && c.Of.Rank == nil && !slices.ContainsFunc(c.Of.Where, func(filter skill.Condition) bool { return !here(filter) }) {
		c.Of = c.Of.With(skill.Except(skill.The(skill.Self)))
	}
}

func asksOfSomeHit(g *guard) bool {
	return g.test != nil && g.test.Test == skill.Some && g.test.Of.Role.IsGroup() && len(g.test.Terms) > 0 && tests(skill.Said(g.test.Of), skill.Wounded)
}

// strikesSeveralGroups is whether the draft has struck more than one set of pieces.
func (a *assembly) strikesSeveralGroups() bool {
	return slices.ContainsFunc(a.draft.steps, func(s *step) bool {
		return a.game.Definition(s.Kind).Strikes && s != a.draft.strike && a.draft.strike != nil && !s.Who.Is(skill.Self) && !reflect.DeepEqual(s.Who, a.draft.strike.Who)
	})
}
