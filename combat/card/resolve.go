package card

import (
	"cmp"
	"reflect"
	"slices"
	"strings"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
	"shinpan/internal/prefilter"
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
	a.d.byAvenger = a.d.byAvenger || who.Role == skill.Actor && who.Said.Noun == skill.PCs
	resolved := *who
	switch d := a.d; {
	case (who.Is(skill.Target) || who.Is(skill.It) && !who.Said.Omitted && who != a.s.topic) && a.s.holders:
		resolved = *a.subject()
	case a.s.found != nil && a.s.placed == 0 && (who.Role == skill.Those || who.Said.Vague && who.Said.All && who.Where == nil || who.Role == skill.It && !who.Said.Omitted && (d.target == nil || who.Said.Noun == a.s.found.Role)):
		resolved = *a.s.found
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
	case who.Is(skill.It) && who.Said.Its && (a.s.recipient == nil || a.s.recipient.Is(skill.Self)):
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
	case who.Role == skill.Subject && d.strike != nil && !a.readBack:
		resolved = *d.victim()
	case who.Role == skill.Subject && who.Said.Noun == skill.Opponents && d.actedOnByOpponent():
		resolved.Role = skill.Actor
	case (who.Role == skill.Subject || who.Role == skill.Actor) && !d.hasParties() && !a.readBack && (a.testing == nil || !a.testing.While):
		a.needsCheck()
	}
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
		if of, group := resolved.Where[i].Of, a.d.group.step; of.Is(wording.Others) && of.Said.Its && group != nil && group == a.d.latest.step && group.Who.Role == who.Role {
			// After some of them, "the rest".
			resolved.Where[i].Of = skill.The(skill.Those)
			continue
		}
		if resolved.Where[i] = *a.condition(&resolved.Where[i]); resolved.Where[i].Of.Is(wording.Others) && a.d.last == nil && a.s.stoodBefore != nil && a.s.stoodBefore.Subject != nil && len(a.s.stoodBefore.Subject.Where) == 1 {
			// After a change to checks on some, "the others" are those that it was not for.
			resolved.Where[i] = *a.condition(&a.s.stoodBefore.Subject.Where[0]).Negated()
		} else if resolved.Where[i].Of.Is(wording.Others) {
			resolved.Where[i].Of = a.otherThan(who)
		}
	}
}

// besideLast takes "the other enemies in the same line", after one has been struck, for those in its line.
func (a *assembly) besideLast(who *skill.Selector) {
	if a.d.strike == nil || !a.d.target.single() || a.d.target.Who.Role != who.Role || !slices.ContainsFunc(who.Where, func(c skill.Condition) bool { return c.Of.Is(wording.Others) }) {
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

// affected returns who last got a kind of effect from the card. With no kind, it is who has last
// moved: by the card, or to set it off, or else its owner.
func (a *assembly) affected(kind skill.Kind) *skill.Selector {
	for _, s := range slices.Backward(a.all) {
		if s.Kind == cmp.Or(kind, effects.Move) {
			return a.d.again(s.Who)
		}
	}
	if kind != "" && (kind != effects.Move || a.d.On.Moment != skill.Moved) {
		a.fail()
	}
	return skill.The(cond.Either(a.d.On.Moment == skill.Moved && !a.d.On.Subject.Is(skill.Self), skill.Subject, skill.Self))
}

// restOfTargets returns those of the header's targets that the last effect on some of them left out.
func (a *assembly) restOfTargets() *skill.Selector {
	some := a.d.group.step.Who.With()
	last := len(some.Where) - 1
	if a.targets == nil || len(a.targets.Where) != last || mentions(&some.Where[last], func(f *skill.Formula) bool { return f.Stat == a.game.Life }) {
		a.fail()
		return some
	}
	some.Where = append(some.Where[:last:last], *some.Where[last].Negated())
	return some
}

// otherThan returns whom "the other" pieces of a group leave out: the one that they stand beside,
// the owner if it could be among them, or else the last that was named.
func (a *assembly) otherThan(group *skill.Selector) *skill.Selector {
	for _, c := range group.Where {
		if c.Place != nil && c.Place.Of != nil && !c.Place.Of.Said.Omitted && !c.Place.Of.Role.IsGroup() {
			return a.selector(c.Place.Of)
		}
	}
	apart := group.Role == skill.Opponents || group.Role == cond.Either(a.in.Slot.OfDomain(), skill.PCs, skill.Domains) || a.d.target != nil && a.d.target.Who.Role == group.Role
	if group.Role == skill.Opponents && a.d.last == nil && a.d.On.Moment.InCheck() && a.d.On.Actor.Is(skill.Self) {
		return skill.The(skill.Subject)
	}
	if group.Role == skill.Opponents && a.d.last == nil {
		a.fail()
	}
	return cmp.Or(cond.Either(apart, a.d.last, nil), skill.The(skill.Self))
}

// hasParties is whether the draft comes of an event between pieces.
func (d *draft) hasParties() bool {
	return d.On.Moment != skill.OnUse && d.On.Moment != skill.RoundStart && d.On.Moment != skill.RoundEnd && d.On.Moment != skill.SideAction && d.On.Moment != skill.BattleStart
}

// needsCheck notes that the attacker or the attacked has been named, which the draft's moment must then have.
func (a *assembly) needsCheck() {
	if a.d.timed || a.d.hasEffects() {
		a.fail()
	}
	a.d.needsParties = true
}

// victim returns those that the draft's strike was on.
func (d *draft) victim() *skill.Selector {
	return skill.The(cond.Either(d.strike.Who.Role.IsGroup(), skill.Those, d.strike.Who.Role))
}

// antecedent returns what "it" or "that enemy" points to.
func (a *assembly) antecedent(noun skill.Role, intent skill.Intent) *skill.Selector {
	nearest := a.nearest(noun, intent)
	if a.readBack || !slices.Contains(never[noun], a.d.sideOf(nearest)) {
		return nearest
	}
	// "That enemy" is no ally, however lately one was named.
	for _, role := range []skill.Role{skill.Target, skill.Subject, skill.Actor} {
		if who := skill.The(role); a.d.sideOf(who) == noun {
			return who
		}
	}
	a.fail()
	return nearest
}

// never lists, for each noun, those that the same piece cannot have been named by.
var never = map[skill.Role][]skill.Role{
	skill.Allies: {skill.Opponents}, skill.Opponents: {skill.Allies},
	skill.PCs: {skill.Boss, skill.Domains, skill.Enemies}, skill.Enemies: {skill.PCs}, skill.Domains: {skill.PCs, skill.Boss},
}

// sideOf returns the role by which the draft has named the piece that a word such as "the target" stands for.
func (d *draft) sideOf(who *skill.Selector) skill.Role {
	switch {
	case who.Role == skill.Target && d.target != nil && !d.target.vague:
		return d.target.Who.Role
	case who.Role == skill.Subject && d.On.Subject != nil && d.strike == nil:
		return d.On.Subject.Role
	case who.Role == skill.Actor && d.On.Actor != nil:
		return d.On.Actor.Role
	}
	return who.Role
}

// nearest returns the piece that has last been named, of those that a noun may be.
func (a *assembly) nearest(noun skill.Role, intent skill.Intent) *skill.Selector {
	d := a.d

	switch {
	case noun == "" && intent == skill.Harms && d.On.Moment.InCheck() && friendly(d.On.Actor) && d.last.Is(skill.Actor):
		// It is what the ally has attacked.
		return skill.The(skill.Subject)
	case noun == "" && d.last.Is(skill.Those) && d.target.single() && a.s.placed == 0 && !speaksOfSeveral.MatchString(a.at.text.String()):
		return skill.The(skill.Target)
	case noun == skill.Domains && a.in.Slot.OfDomain() && d.last == nil:
		return skill.The(skill.Self)
	case noun == skill.Domains && d.target == nil && (d.On.Moment == skill.Moved || d.On.Moment == skill.Entering) && d.On.Subject != nil && tests(d.If, skill.At):
		// It is that of the cell which the piece has come to.
		return skill.The(skill.Domains, skill.Beside(cond.Either(d.On.Subject.Is(skill.Self), skill.Self, skill.Subject)))
	case noun == skill.Domains && d.last == nil && d.If != nil && d.If.Test == skill.Some && d.If.Of.Role == skill.Domains && a.isOne(d.If.Of):
		return skill.The(skill.Domains, d.If.Of.Where...)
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
	case a.s.topic != nil && a.s.topic.Role != skill.It:
		return a.selector(a.subject())
	case noun == "" && (d.On.Subject != nil || a.s.recipient != nil):
		return skill.The(skill.Self)
	}
	a.fail()
	return skill.The(skill.Self)
}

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
	if all := a.targets; c.Of.Is(skill.Target) && all != nil && all.Said.All && a.d.target == nil && len(c.Terms) == 1 && c.Terms[0].Word == skill.Down && !c.Terms[0].Not {
		// Of a group, it asks whether there is any.
		resolved.Of, resolved.Terms, resolved.Not = a.selector(all), nil, !resolved.Not
	}
	if c.Test == skill.Wounded && a.d.strike == nil && !a.readBack && !a.d.On.Moment.InCheck() {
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
		!a.readBack && !a.in.Slot.OfDomain() && !strings.Contains(a.words(), "あなた")
}

// leftOut returns whom a condition that names nobody is about.
func (a *assembly) leftOut(c *skill.Condition) *skill.Selector {
	switch last := a.lastIf; {
	case a.s.topic != nil:
		return a.selector(a.subject())
	case last != nil && a.testing != nil && alike(last.test, c):
		// In "if the target is poisoned, …; if paralyzed, …", both are about the target.
		return last.test.Of
	case len(c.Terms) != 1:
	case c.Terms[0].Test == skill.Wounded && a.d.strike != nil:
		return a.d.victim()
	case c.Terms[0].Test == skill.Among, c.Terms[0].Test == skill.At && a.in.Slot.OfDomain():
		// Nobody asks what side its owner is on, or where a domain is.
		a.fail()
	case c.Terms[0].Word != "" && a.testing != nil && a.d.latest.step != nil && a.d.latest.step.Word == c.Terms[0].Word && a.d.latest.step.Who != nil:
		// "It is paralyzed. If already paralyzed, …"
		return a.d.again(a.d.latest.step.Who)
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
		c.Of.Role == skill.Those || c.Of.Role == skill.Target && !a.d.target.single() {
		return c
	}
	plain := c.Terms[0]
	plain.Not = plain.Not != c.Not
	skill.Visitor{Formula: func(f *skill.Formula) { f.Of = cond.Either(f.Of.Is(skill.Each), c.Of, f.Of) }}.InCondition(&plain)
	return &plain
}

var speaksOfSeveral = prefilter.MustCompile(`それら|それぞれ|彼ら|全員|すべて`)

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
