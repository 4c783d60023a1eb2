package card

import (
	"cmp"
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

func (a *assembly) formula(f *skill.Formula) *skill.Formula {
	if f == nil {
		return nil
	}
	defer a.ascend()
	if !a.descend() {
		return skill.Number(0)
	}
	if meant := a.meant(f); meant != nil {
		return meant
	}
	resolved := *f
	resolved.Args = slices.Clone(f.Args)
	for i := range f.Args {
		resolved.Args[i] = *a.formula(&f.Args[i])
	}
	if resolved.Of = a.selector(f.Of); f.Op == skill.StatOf && f.Of == nil {
		// A counter that only others are given can only be theirs.
		resolved.Of = skill.The(cond.Either(f.Stat == skill.Counter && a.givenAway(f.Name), skill.Each, skill.Self))
		if resolved.Of.Is(skill.Each) && a.givenTo(f.Name).Is(skill.Boss) {
			resolved.Of = skill.The(skill.Boss)
		} else if resolved.Of.Is(skill.Each) && a.testing != nil {
			resolved.Of = cmp.Or(a.draft.last, resolved.Of)
		}
	}
	if f.Op == skill.StatOf && f.Of.Is(skill.Target) && a.testing == nil && resolved.Of.Role.IsGroup() && resolved.Of.Count == nil && (a.clause.topic.Is(skill.Target) || a.said != nil && a.said.Effect.Who.Is(skill.Target)) {
		resolved.Of = skill.The(skill.Each)
	}
	if f.Op == skill.StatOf {
		resolved.Of = a.whoseStat(f, resolved.Of)
	}
	a.checkReadable(f, &resolved)
	resolved.Stat = a.statOf(f)
	if f.Op == skill.FactOf {
		resolved.Fact = a.fact(f.Fact)
	}
	return &resolved
}

// meant returns what a word such as "X" or "that many" stands for, or nil if a formula is no such word.
func (a *assembly) meant(f *skill.Formula) *skill.Formula {
	switch {
	case f.Fact == wording.X && a.x != nil && !a.x.Has(func(node *skill.Formula) bool { return node.Fact == wording.X }):
		return a.formula(a.x)
	case f.Fact == wording.X:
		return a.formula(skill.Known(skill.Paid))
	case f.Fact == skill.Paid && f.Name != "":
		if !a.has(Items, f.Name) {
			a.counter(f.Name)
		}
		return a.formula(skill.Known(skill.Paid))
	case f.Fact == skill.Ailments && a.testing == nil && a.countsRecipients(f.Of):
		return &skill.Formula{Op: skill.FactOf, Fact: f.Fact, Of: skill.The(skill.Each)}
	case f.Fact == wording.Refund:
		return a.costIn(f.Stat)
	case f.Fact == wording.Gathered:
		given := a.draft.latest.step
		if given == nil || given.Kind != effects.Mark || given.Who.Role.IsGroup() {
			a.fail()
			return f
		}
		return &skill.Formula{Op: skill.StatOf, Stat: skill.Counter, Name: given.Name, Of: given.Who}
	case f.Fact == wording.Side || f.Fact == wording.OtherSide:
		return a.side(f)
	case f.Fact == wording.Gap:
		if a.compared == nil {
			a.fail()
			return f
		}
		return &skill.Formula{Op: skill.Absolute, Args: []skill.Formula{*skill.Combine(skill.Add, a.compared, a.comparedTo.Negated())}}
	case f.Fact == skill.Happened && a.earlierAmount() != nil:
		return a.earlierAmount()
	case f.Fact == skill.Happened && a.clause.guards != nil && a.compared != nil && a.compared.Op == skill.StatOf && !a.draft.hasEffects() && a.draft.On.Moment.OfClock():
		return a.compared
	case f.Fact == skill.Happened && a.clause.guards != nil && a.compared != nil && a.compared.Op == skill.CountOf && !slices.Contains(withAmount, a.draft.On.Moment) && a.draft.strike == nil:
		return a.compared
	case f.Op == skill.CountOf && a.testing != nil && a.countsGroupAgain(f.Of):
		return &skill.Formula{Op: skill.CountOf, Of: a.draft.group.step.Who}
	case f.Fact == skill.Happened && a.clause.held != "" && a.draft.On.Moment.OfClock() && !a.draft.hasEffects():
		return a.formula(a.counted(nil))
	case f.Fact == skill.Total && !a.draft.rolled && a.draft.latest.step != nil && a.draft.latest.step.Kind == setFace && a.draft.latest.step.Word == skill.Word(effects.Roll):
		// What a piece has rolled is its face.
		who := a.draft.again(a.draft.latest.step.Who)
		return skill.Reads(face, cond.Either(who.Is(skill.Those), skill.The(skill.Each), who))
	case f.Op == skill.StatOf && f.Of.Is(skill.Target) && a.testing == nil && a.draft.target == nil && a.targets == nil && a.clause.recipient.Is(skill.Those) && !a.readBack:
		// Of an effect on a group, "the target" is each of them.
		return &skill.Formula{Op: f.Op, Stat: a.statOf(f), Name: f.Name, Of: skill.The(skill.Each)}
	case f.Op == skill.StatOf && a.testing == nil && a.justEmptied(f):
		return skill.Known(skill.Paid)
	case f.Op == skill.StatOf && a.justFell(f.Of):
		return &skill.Formula{Op: f.Op, Stat: a.statOf(f), Name: f.Name, Of: skill.The(skill.Subject)}
	case f.Fact == wording.Compared:
		return a.lastCompared(f)
	case a.rollPlus != nil && a.draft.rolled && (f.Fact == skill.Total || f.Fact == skill.Happened && a.ownAmount() == skill.Total):
		return skill.Combine(skill.Add, skill.Known(skill.Total), a.rollPlus)
	}
	return nil
}

// checkReadable fails on a formula whose number would not be the one that the card means.
func (a *assembly) checkReadable(f, resolved *skill.Formula) {
	if group := a.draft.group.step; f.Op == skill.StatOf && unnamed(f.Of) && resolved.Of.Is(skill.Those) && group != nil && !a.isOne(group.Who) && !a.readBack {
		a.fail()
	}
	// Several targets have no one number to test, unless each is judged for what it gets.
	eachJudged := a.at.has(func(p *skill.Part) bool { return p.Effect != nil && p.Effect.Who.Is(skill.Target) }) && !a.at.has(func(p *skill.Part) bool { return p.Effect != nil && !p.Effect.Who.Is(skill.Target) })
	several := a.testing != nil && !a.readBack && a.each == nil && a.draft.strike == nil && resolved.Of.Is(skill.Target) && a.draft.target != nil && a.draft.target.Who.Count != nil && !a.draft.target.single() && !eachJudged
	if resolved.Of != nil && (several && f.Op == skill.StatOf || resolved.Of.Count != nil || f.Op == skill.StatOf && !a.isOne(resolved.Of)) {
		a.fail()
	}
	if resolved.Op == skill.Add && len(resolved.Args) == 2 && resolved.Args[0].Op == skill.StatOf && reflect.DeepEqual(resolved.Args[0].Negated(), &resolved.Args[1]) {
		// It takes a number from itself.
		a.fail()
	}
	if old := a.draft.latest.step; f.Op == skill.CountOf && f.Of.Is(skill.Target) && old != nil && old.Who != nil && old.Who.Role.IsGroup() && a.wounds(old) && a.testing == nil && a.said.Effect.Kind == effects.Heal {
		// Those that it has just downed would not be counted.
		a.fail()
	}
	if f.Op == skill.StatOf && f.Stat == a.game.Life && a.testing != nil && a.clause.link == wording.Then && a.draft.redirects() {
		// The damage lands only once the card has finished.
		a.fail()
	}
}

// lastCompared returns the number that a bare "if 5 or less" or "that many" is about.
func (a *assembly) lastCompared(f *skill.Formula) *skill.Formula {
	switch {
	case a.testing == nil && a.compared == nil && slices.ContainsFunc(a.top().Costs, func(c skill.Cost) bool { return c.Stat == skill.Counter }):
		return skill.Known(skill.Paid)
	case a.testing == nil && a.compared == nil && a.clause.held != "":
		return a.formula(a.counted(nil))
	case a.testing == nil && (a.compared == nil || a.clause.guards == nil && !a.clause.timed):
		a.fail()
		return f
	case a.compared == nil && (a.draft.timed && !a.draft.hasEffects() && !a.checkAtHand() || a.draft.On.Moment == skill.Downed && !a.draft.rolled && a.draft.strike == nil || a.at.has(paysSomething) && !a.at.has(doesSomething)):
		// A bare number is no roll's, where there are no dice.
		a.fail()
		return f
	case a.compared == nil && a.draft.On.Moment == skill.Damaging && !a.draft.rolled && !a.readBack:
		// It is more likely what is left of the damage.
		a.fail()
		return f
	case a.compared.Rolls():
		// The dice would be rolled again.
		a.fail()
		return f
	case a.compared != nil && a.rollPlus != nil:
		return a.compared
	}
	return a.formula(cmp.Or(a.compared, skill.Known(skill.Total)))
}

// countsGroupAgain is whether a bare noun in a condition is the group that the card has just acted on.
func (a *assembly) countsGroupAgain(who *skill.Selector) bool {
	group := a.draft.group.step
	return group != nil && !a.readBack && who.Is(group.Who.Role) && !who.Said.All && group.Who.Where != nil && a.in.Slot.OfDomain()
}

// whoseStat corrects a stat that is taken for the owner's, where it is that of the sentence's topic.
func (a *assembly) whoseStat(f *skill.Formula, who *skill.Selector) *skill.Selector {
	lacking := a.in.Slot.OfDomain() && (f.Stat == face && (f.Of == nil || f.Of.Said.Noun != skill.Domains) || f.Stat == a.game.Currency ||
		a.aboutOthers() && f.Stat == skill.Counter && a.has(ownStats, f.Name) && (f.Of == nil || f.Of.Said.Noun != skill.Domains))
	switch {
	case f.Of != nil && a.reflexive(f.Of) && a.testing == nil && !a.in.Slot.OfDomain() && f.Stat == skill.Counter && !slices.Contains(a.gives, f.Name) && !a.hasCue(wording.You):
		// A book that has no other word for the owner may mean the owner's own stat.
		a.fail()
	case f.Of.Is(skill.Self) && a.aboutOthers() && a.testing == nil && a.at.text.Has(wording.Severally) && !a.readBack:
		return skill.The(skill.Each)
	case who.Is(skill.Those) && a.testing == nil:
		return skill.The(skill.Each)
	case f.Stat == face && f.Of.Is(skill.It) && who.Is(skill.Target) && (a.draft.On.Moment == skill.Responded || a.draft.On.Moment == skill.FaceChanged):
		// It is more likely the face that has just changed.
		a.fail()
	case f.Stat == face && f.Of.Is(skill.It) && who.Is(skill.Boss) && tests(a.draft.If, skill.Every):
		// "That face" may be the one that all of them show.
		a.fail()
	case !who.Is(skill.Self) || a.readBack:
	case f.Of == nil && a.testing == nil && a.aboutOthers() && a.said != nil && a.said.Effect.Kind == effects.Damage && a.said.Subject && (f.Stat == a.game.Life || f.Stat == a.game.Stat(a.game.Life).Most):
		// "The target takes half its HP in damage."
		return skill.The(skill.Each)
	case f.Of != nil && (f.Of.Said.Reflexive || a.in.Slot.OfDomain() && f.Of.Said.Noun != skill.Domains) && f.Stat == skill.Counter && a.givenAway(f.Name) && a.testing == nil:
		return skill.The(skill.Each)
	case f.Of.Is(skill.Self) && f.Stat == skill.Counter && a.givenAway(f.Name) && !a.givenTo(f.Name).Is(skill.Boss) && !a.in.Slot.OfDomain() && a.testing == nil:
		// The card gives its owner none, so "one's" may be each holder's.
		a.fail()
	case f.Of == nil && a.testing != nil && a.clause.topic == nil && a.draft.latest.step != nil && a.changes(a.draft.latest.step, f.Stat) && f.Stat != skill.Counter && a.draft.latest.step.Who != nil:
		// "It loses mana. If mana was 0, …"
		return a.draft.again(a.draft.latest.step.Who)
	case a.aboutOthers() && a.testing != nil && f.Of == nil && f.Stat != skill.Counter && a.in.Slot == skill.ConstantSlot && !a.draft.timed && a.clause.topic.Role.IsGroup() && !a.at.has(namesMoment):
		// What always holds is judged for each of them.
		return skill.The(skill.Each)
	case a.aboutOthers() && a.testing != nil && (f.Of == nil && (f.Stat != skill.Counter || a.has(ownStats, f.Name)) || lacking):
		return a.selector(a.subject())
	case lacking && (a.aboutOthers() || a.testing == nil && f.Of != nil && f.Of.Said.Reflexive && a.clause.recipient.Is(skill.Those)):
		return skill.The(skill.Each)
	case lacking && f.Of == nil && a.testing != nil && a.draft.last.Is(skill.Subject):
		return a.draft.last
	case lacking:
		a.fail()
	}
	return who
}

func (a *assembly) wounds(s *step) bool {
	return a.game.Definition(s.Kind).Strikes || s.Kind == effects.Change && s.Stat == a.game.Life && s.Amount.Negative()
}

func (a *assembly) changes(s *step, stat skill.Stat) bool {
	return s.Stat == stat || s.Kind == effects.Heal && stat == a.game.Life
}

// justEmptied is whether the last effect has set to 0 the stat that a formula reads, which then means what there was.
func (a *assembly) justEmptied(f *skill.Formula) bool {
	last := a.draft.latest.step
	return last != nil && (a.clause.placed > 0 || last.Stat == a.game.Life) && last.Sets && last.Amount.Is(0) && last.Stat == f.Stat && last.Name == f.Name && (last.Kind == effects.Change || last.Kind == effects.Mark) &&
		!last.Who.Role.IsGroup() && last.Who.Is(skill.Self) == (f.Of == nil || f.Of.Is(skill.Self)) && !a.readBack
}

func (a *assembly) statOf(f *skill.Formula) skill.Stat {
	if f.Stat == skill.Counter {
		return a.statNamed(f.Name)
	}
	return f.Stat
}

// justFell is whether "the fallen ally" is the one whose fall set the draft off.
func (a *assembly) justFell(who *skill.Selector) bool {
	on := a.draft.On
	return who != nil && who.Fallen && who.Where == nil && who.Rank == nil && on.Moment == skill.Downed && on.Subject != nil && on.Subject.Role == who.Role
}

// isOne is whether a selector can only mean one piece, so that a stat of it is one number.
func (a *assembly) isOne(who *skill.Selector) bool {
	alone := a.game.Ring && (who.Role == skill.Domains || who.Role == skill.Enemies || who.Role == skill.Opponents)
	return !who.Role.IsGroup() || who.Rank != nil || alone && slices.ContainsFunc(who.Where, func(c skill.Condition) bool { return c.Test == skill.At })
}

// statNamed says whether a name is a stat of the owner's or a counter. Any other is not understood.
func (a *assembly) statNamed(name string) skill.Stat {
	if a.has(ownStats, name) {
		return skill.Own
	}
	a.counter(name)
	return skill.Counter
}

// isItem is whether a name is that of one of the table's items. An item's own name may be a tag that it gives.
func (a *assembly) isItem(name string) bool {
	return !a.game.Ring && name != a.in.Name.JA && a.has(Items, name)
}

func (a *assembly) counter(name string) {
	if !slices.Contains(a.gives, name) && !slices.Contains(a.counters, name) && !a.has(Counters, name) {
		a.fail()
	}
}

// ownMaximum returns an effect's amount, in which "max HP" is the recipient's if that is what changes.
func (a *assembly) ownMaximum(e *skill.Effect) *skill.Formula {
	most := a.game.Stat(a.game.Life).Most
	if e.Amount == nil || e.Kind != effects.Heal && e.Stat != a.game.Life || e.Who.Is(skill.Self) {
		return e.Amount
	}
	return e.Amount.Rewritten(func(f *skill.Formula) {
		if f.Op == skill.StatOf && f.Stat == most && f.Of == nil {
			f.Of = skill.The(skill.Each)
		}
	})
}

// ofOwner puts the owner for "each", in the amount of an effect that only the owner gets.
func ofOwner(f *skill.Formula) {
	if f.Op == skill.StatOf && f.Of.Is(skill.Each) && f.Stat != skill.Counter {
		f.Of = skill.The(skill.Self)
	}
}

// counted returns what "for each" counts: what it says, or else the counter that the subject holds, or what was paid.
func (a *assembly) counted(said *skill.Formula) *skill.Formula {
	if said != nil {
		return said
	}
	if a.clause.held != "" {
		return &skill.Formula{Op: skill.StatOf, Stat: skill.Counter, Name: a.clause.held, Of: skill.The(skill.Each)}
	}
	if a.compared != nil && a.compared.Fact == skill.Matches && (a.clause.guards != nil || a.clause.timed) {
		return a.compared
	}
	if a.clause.found != nil && a.clause.placed == 0 {
		return &skill.Formula{Op: skill.CountOf, Of: a.clause.found}
	}
	if topic := a.clause.topic; topic != nil && len(topic.Where) == 1 && topic.Where[0].Word == "" && topic.Where[0].Name != "" {
		return &skill.Formula{Op: skill.StatOf, Stat: skill.Counter, Name: topic.Where[0].Name, Of: skill.The(skill.Each)}
	}
	if last := a.draft.latest.step; last != nil && a.clause.placed > 0 && clearsMark(&skill.Part{Effect: &last.Effect}) {
		return skill.Known(skill.Paid)
	}
	if slices.ContainsFunc(slices.Concat(a.top().Costs, a.draft.Costs, cmp.Or(a.optional, &guard{}).costs), func(c skill.Cost) bool { return c.Amount == nil || c.Most != nil }) {
		return skill.Known(skill.Paid)
	}
	a.fail()
	return skill.Number(0)
}

// countsRecipients is whether "the statuses that it has" are those of whoever the sentence is done to.
func (a *assembly) countsRecipients(of *skill.Selector) bool {
	forOthers := func(p *skill.Part) bool {
		return p.Effect != nil && p.Effect.Who != nil && !p.Effect.Who.Is(skill.Self)
	}
	named := a.clause.object != nil || a.aboutOthers() || a.at.has(forOthers)
	return named && !a.readBack && (of.Said.Omitted || of.Role == skill.It && a.draft.last == nil)
}

// times multiplies an amount. Dice are rolled for each, and not once for all.
func times(amount, count *skill.Formula) *skill.Formula {
	if amount.Op == skill.Roll {
		return &skill.Formula{Op: skill.Roll, N: amount.N, Args: []skill.Formula{*skill.Combine(skill.Multiply, &amount.Args[0], count)}}
	}
	return skill.Combine(skill.Multiply, amount, count)
}

func (d *draft) redirects() bool {
	return skill.AnyEffect(effectsOf(d.steps), func(e *skill.Effect) bool { return e.Kind == effects.Redirect })
}
