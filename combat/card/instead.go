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

// again does the last effect with another amount: in its place, or further to it.
func (a *assembly) again(part *skill.Part) {
	if part.Word == wording.Further && (a.said == nil || a.said.Effect.Amount == nil || a.said.Effect.Amount.Negative() != part.Amount.Negative()) {
		a.fail()
		return
	}
	if tested := a.compared; part.Unsigned && part.Effect == nil && a.clause.waiting && a.clause.guards != nil && tested != nil && a.setsWhatWasTested(part.Amount) {
		a.clause.instead = false
		a.does(&skill.Part{Effect: &skill.Effect{Kind: effects.Change, Who: tested.Of, Stat: tested.Stat, Amount: part.Amount, Sets: true}, May: part.May})
		return
	}
	if moment := a.draft.On.Moment; !a.draft.hasEffects() && part.Unsigned && part.Effect == nil {
		// With nothing said yet, it is the number that the moment is about.
		set := &skill.Part{Effect: &skill.Effect{Kind: effects.Change, Stat: a.game.Life, Amount: part.Amount, Sets: true}, May: part.May}
		if moment == skill.Damaging || moment == skill.Damaged {
			set.Effect.Kind, set.Effect.Stat, set.About = skill.Modify, skill.DamageTaken, &skill.Reference{This: true}
		} else if moment != skill.Downed && moment != skill.Falling {
			a.fail()
		}
		a.does(set)
		return
	}

	if last := a.draft.latest.step; last != nil && last.Kind == effects.Adjust && last.Sets && part.Effect != nil && part.Effect.Amount != nil && a.clause.guards != nil {
		a.clause.instead = false
		by := cond.Either(part.Effect.Amount.Negative(), part.Amount.Negated(), part.Amount)
		a.does(&skill.Part{Effect: &skill.Effect{Kind: skill.Modify, Stat: skill.DamageTaken, Amount: by}, About: &skill.Reference{This: true}})
		return
	}
	if a.said == nil || a.said.Effect.Amount == nil || a.said.Also != nil || a.said.Effect.Sets || len(slices.DeleteFunc(slices.Clone(a.lastSteps()), hasNoAmount)) != 1 || part.Effect != nil && !a.restatesEffect(part.Effect) {
		a.fail()
		return
	}
	if old := a.draft.latest.step; part.Word == wording.Further && a.at.text.Has(wording.PlusMore) && a.addsToAmount(old) {
		a.clause.instead = true
		a.again(&skill.Part{Amount: skill.Combine(skill.Add, a.said.Effect.Amount, part.Amount), Unsigned: true})
		return
	}
	same, effect := *a.said, *a.said.Effect
	effect.Amount, effect.Who = cond.Either(part.Unsigned && effect.Amount.Negative(), part.Amount.Negated(), part.Amount), nil
	if otherwise := len(a.clause.guards) > 0 && a.clause.guards[0].opposite != nil; otherwise {
		// Nothing of the other branch has happened, not even its pick.
		effect.Who = cmp.Or(a.said.Effect.Who, a.lastClause.topic)
	}
	same.Effect, same.May = &effect, false
	a.does(&same)
}

// addsToAmount is whether "if…, a further +2" makes the last damage or healing larger, and is no second one.
func (a *assembly) addsToAmount(old *step) bool {
	return old != nil && (old.Kind == effects.Damage || old.Kind == effects.Heal) && a.clause.placed == 0 && a.draft.latest.guards == nil && len(a.clause.guards) == 1 &&
		a.clause.guards[0].known == "" && a.clause.guards[0].test != nil && !mentions(a.clause.guards[0].test, func(f *skill.Formula) bool { return f.Fact == skill.Dealt || f.Fact == skill.Restored })
}

// setsWhatWasTested is whether a number is as in "if faith is below 0, make it 0".
func (a *assembly) setsWhatWasTested(amount *skill.Formula) bool {
	nature := a.game.Stat(a.compared.Stat).Nature
	return a.compared.Op == skill.StatOf && a.compared.Stat != skill.Counter && (nature == skill.Life || nature == skill.Resource) && reflect.DeepEqual(amount, a.comparedTo) &&
		(a.said == nil || a.said.Effect.Amount == nil) && !a.draft.hasAmount() && a.draft.On.Moment != skill.Damaged
}

// restatesEffect is whether words such as "the healing is" name the last effect.
func (a *assembly) restatesEffect(named *skill.Effect) bool {
	said := a.said.Effect
	if named.Amount != nil {
		return a.clause.guards != nil && named.Amount.Negative() == said.Amount.Negative()
	}
	return named.Stat == said.Stat || named.Stat == a.game.Life && said.Kind == effects.Heal
}

// replaced returns the effect of the last sentence that another takes the place of.
func (a *assembly) replaced(e *skill.Effect) *step {
	named := cmp.Or(a.clause.replaced, e)
	for _, s := range slices.Backward(a.lastSteps()) {
		if s.Kind == named.Kind && s.Stat == named.Stat {
			return s
		}
	}
	if a.clause.replaced != nil {
		a.fail()
	}
	return a.draft.latest.step
}

// resizesGain takes "the healing is then 3D6", after healing or a gain of the card's own.
func (a *assembly) resizesGain(part *skill.Part) bool {
	old, e := a.draft.latest.step, part.Effect
	if old == nil || a.clause.until != nil {
		return false
	}
	healing := e.Stat == skill.HealGiven && (old.Kind == effects.Heal || old.Kind == effects.Change && !old.Sets && !old.Amount.Negative() && a.clause.guards != nil) && part.About.Actor == nil && a.draft.On.Moment != skill.Healing
	if rhythm := e.Stat == initialRhythm && old.Kind == effects.Change && old.Stat == a.game.Currency; !healing && !rhythm {
		return false
	}
	if a.clause.instead = true; a.clause.guards == nil {
		a.fail()
	}
	more := e.Amount
	if a.clause.per != nil && !e.Sets {
		// "For each" is said of the increase alone.
		more, a.clause.per = times(more, a.clause.per), nil
	}
	a.again(&skill.Part{Amount: cond.Either(e.Sets, new(withCurrent(*e.Amount, old.Amount)), skill.Combine(skill.Add, old.Amount, more)), Unsigned: true})
	return true
}

// withCurrent puts a formula in the place of the value that another replaces.
func withCurrent(f skill.Formula, current *skill.Formula) skill.Formula {
	if f.Fact == skill.Current {
		return *current
	}
	f.Args = slices.Clone(f.Args)
	for i := range f.Args {
		f.Args[i] = withCurrent(f.Args[i], current)
	}
	if f.Op == skill.Multiply && len(f.Args) == 2 {
		return *skill.Combine(f.Op, &f.Args[0], &f.Args[1])
	}
	return f
}

// resizesSkillWord takes "add strength to this counter's damage", or "this splash deals half".
func (a *assembly) resizesSkillWord(part *skill.Part) bool {
	old, e := a.draft.latest.step, part.Effect
	if e.Kind != counter && e.Kind != splash || !part.Bare {
		return false
	}
	always := a.clause.guards == nil || slices.Equal(a.clause.guards, a.draft.latest.guards)
	switch {
	case old == nil || old.Kind != e.Kind || old.Kind == counter && old.Amount != nil || old.Amounts != nil || e.Amount.Rolls() || a.at.has(func(p *skill.Part) bool { return p.Is == wording.Unless }):
		a.fail()
	case always:
		old.Amount, old.Amounts = cmp.Or(a.formula(e.Amount), old.Amount), e.Amounts
		a.clause.placed, a.clause.waiting = a.clause.placed+1, false
	case e.Kind == splash || slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.known != "" }):
		a.fail()
	default:
		a.clause.instead = true
		a.does(&skill.Part{Effect: e})
	}
	return true
}

// restatesWord is whether a sentence only gives the last skill word another size, for a case.
func (a *assembly) restatesWord(e *skill.Effect) bool {
	old := a.draft.latest.step
	return old != nil && a.game.Stat(e.Stat).SkillWord && old.Stat == e.Stat && a.clause.placed == 0 && a.clause.link != wording.Further && !a.readBack &&
		a.draft.latest.guards == nil && len(a.clause.guards) == 1 && !a.clause.guards[0].optional && a.clause.guards[0].known == ""
}

// resizesReturn takes "its fate is then 5", after a domain has been brought back.
func (a *assembly) resizesReturn(part *skill.Part) bool {
	old, e := a.draft.latest.step, part.Effect
	if old == nil || old.Kind != returnPiece || old.Amount != nil || e.Kind != effects.Change || e.Stat != a.game.Life || !e.Sets || a.clause.guards != nil || e.Who == nil || e.Who.Role != skill.It {
		return false
	}
	old.Amount = a.formula(a.ownMaximum(e))
	a.clause.placed, a.clause.waiting = a.clause.placed+1, false
	return true
}

// forestalls puts "its on-vanish effect does not apply" before the effect that makes the domain vanish.
func (a *assembly) forestalls(part *skill.Part) bool {
	e, vanishes := part.Effect, func(s *step) bool {
		return s.Kind == effects.Change && s.Stat == a.game.Life && s.Sets && s.Amount.Is(0)
	}
	i := slices.IndexFunc(a.lastSteps(), vanishes)
	if e.Kind != skill.Immune || e.Word != skill.Word(skill.VanishSlot) || i < 0 {
		return false
	}
	old := a.lastSteps()[i]
	if old.in == nil ||
		e.Who != nil && e.Who.Role != skill.It && e.Who.Role != skill.Target || a.clause.guards != nil && !slices.Equal(a.clause.guards, a.draft.latest.guards) || a.clause.until != nil {
		return false
	}
	stopped := &step{Effect: skill.Effect{Kind: e.Kind, Word: e.Word, Who: old.Who, Until: skill.Duration{End: skill.EndOfRound}}, in: old.in}
	*old.in = slices.Insert(*old.in, slices.Index(*old.in, old), stopped)
	a.clause.placed, a.clause.waiting = a.clause.placed+1, false
	return true
}

// exempts takes "but fire damage cannot be lessened", after a change to damage taken, as an exception to that.
func (a *assembly) exempts(part *skill.Part) bool {
	old := a.draft.latest.step
	if part.Effect.Kind != skill.Pierce || old == nil || a.draft.strike != nil || old.Stat != skill.DamageTaken && old.Kind != effects.Adjust {
		return false
	}
	if about := part.About; about == nil || about.If == nil || about.Actor != nil {
		a.fail()
	} else {
		a.unless(&skill.Part{If: about.If})
	}
	return true
}

// replace deals with "instead": of the last effect if a condition says when, or else of the event.
func (a *assembly) replace(e *skill.Effect, how bearing) {
	d := a.draft
	old := d.latest.step
	switch revives := a.game.Definition(e.Kind).Revives && a.intent == skill.Helps || e.Kind == effects.Change && e.Stat == a.game.Life && e.Sets && !e.Amount.Is(0); {
	case d.On.Moment == skill.Downed && !a.clause.instead && (d.revivesAnother() || e.Who != nil && e.Who.Fallen):
	case d.On.Moment == skill.Downed && a.in.Slot != skill.VanishSlot && (old == nil || a.clause.guards == nil || old.Kind == effects.Roll || slices.Contains(a.clause.steps, old)) && (a.clause.instead && (a.clause.placed > 0 || old == nil || old.Kind == effects.Roll) || revives && e.Kind != returnPiece && (e.Stat == "" || e.Stat == a.game.Life) && e.Kind != skill.Pick && a.forSubject(e)):
		d.On.Moment = skill.Falling
	case !a.clause.instead && a.restatesWord(e):
		a.replaceIf(e, old, how)
	case !a.clause.instead || d.On.Moment == skill.Falling:
	case a.clause.guards == nil && old != nil && (old.Kind == effects.Prevent && d.latest.guards == nil || a.clause.placed > 0 && (old.Kind == effects.Prevent || old.Kind == effects.Adjust)):
		// What it takes the place of has been stopped already.
	case len(a.clause.guards) > 0 && a.clause.guards[0].opposite != nil && slices.Contains(d.latest.guards, a.clause.guards[0].opposite):
		// "Otherwise" has said it already.
	case len(a.clause.guards) == 0 && old != nil && len(a.lastClause.steps) == 1 && a.clause.placed == 0 && !a.clause.timed:
		a.replaceForSome(e, old)
	case len(a.clause.guards) > 0 && old != nil && old.Kind != effects.Roll && !slices.Contains(d.latest.guards, a.clause.guards[len(a.clause.guards)-1]):
		a.replaceIf(e, a.replaced(e), how)
	case how == onPieces || how == overTime:
		if d.On.Moment = cmp.Or(earlier[d.On.Moment], d.On.Moment); !d.hasAmount() && d.On.Moment != skill.Gaining {
			a.fail()
		}
		if e.Kind == effects.Damage && e.Who == nil && d.On.Moment == skill.Damaging {
			// Damage in the place of damage is the same damage, of another size.
			*e = skill.Effect{Kind: effects.Adjust, Amount: e.Amount, Sets: true}
			return
		}
		add(under(a.list(), a.clause.guards), &step{Effect: skill.Effect{Kind: effects.Prevent}})
	}
}

// revivesAnother is whether the draft comes once another piece has fallen, and so cannot keep that one up.
func (d *draft) revivesAnother() bool {
	return d.late && d.On.Subject != nil && d.On.Subject.Role.IsGroup()
}

// replaceIf puts an effect in the place of the last while the sentence's condition holds.
func (a *assembly) replaceIf(e *skill.Effect, old *step, how bearing) {
	d := a.draft
	if g := a.clause.guards[0]; how >= onEvent && len(a.clause.guards) == 1 && g.test != nil && g.known == "" && old.in != nil && old.Kind != e.Kind && a.comesOfHit(old) {
		// A change to the check takes the place of what its hit would do.
		list := old.in
		old.remove()
		add(under(list, []*guard{{opposite: g}}), old)
		return
	}
	g := a.clause.guards[len(a.clause.guards)-1]
	if !a.canReplace(e, old, how, g) {
		a.fail()
		return
	}
	if d.OfMark && !a.clause.ofMark || d.OfMark && g.test != nil && len(a.gives) > 0 && holds(g.test, a.gives[0]) {
		// It is more likely about the card's use than about the rule of its tag.
		a.fail()
	}
	if old.Who != nil && old.Who.Role.IsGroup() {
		if !a.isOne(old.Who) && asksOfThose(g.test) {
			// It would have to be judged for each of them.
			a.fail()
		}
		// The condition now comes before the effect that named them.
		skill.Visitor{Selector: func(s *skill.Selector) { *s = *cond.Either(s.Is(skill.Those), old.Who, s) }}.InCondition(g.test)
	}
	a.takeRecipient(e, old, how)
	if d.On.Moment == skill.Constant {
		old.If = skill.And(old.If, g.condition().Negated())
		return
	}
	list := old.in
	if list == nil {
		// It has been made a part of another effect.
		a.fail()
		return
	}
	old.remove()
	if g.optional {
		a.clause.declined = old
		return
	}
	if g.known != "" && old.Kind != effects.Damage && old.Until.End == skill.EndOfCheck {
		a.put(old, &skill.Part{}, how, &guard{opposite: g, known: g.known})
		return
	}
	branch := &step{Effect: skill.Effect{Kind: skill.Branch, If: g.condition()}, guard: g}
	add(list, branch)
	if pick := d.target; old.Who.Is(skill.Target) && e.Who != old.Who && !e.Who.Is(skill.Target) && pick != nil && pick.in == list && g.test != nil && g.test.Not && g.test.Test == skill.Some && g.test.Of.Role == pick.Who.Role {
		// Where there is nobody to pick, the pick would stop the rest.
		pick.remove()
		add(&branch.otherwise, pick)
	}
	add(&branch.otherwise, old)
	a.clause.guards, a.clause.until = append(slices.Clone(a.guardsOf[old]), g), cond.Either(a.clause.until == nil && old.Until.End != "" && how == overTime, &old.Until, a.clause.until)
}

// comesOfHit is whether an effect is the last sentence's only one, and depends on nothing but a hit.
func (a *assembly) comesOfHit(s *step) bool {
	guards := a.guardsOf[s]
	return len(a.lastSteps()) == 1 && len(guards) == 1 && guards[0].hit && s.Until.End != skill.EndOfCheck
}

// takeRecipient gives an effect that names nobody the recipient of the one that it replaces.
func (a *assembly) takeRecipient(e *skill.Effect, old *step, how bearing) {
	forTopic := a.aboutOthers() && !a.clause.heeded && !a.game.Definition(e.Kind).Strikes || a.clause.topic != nil && e.Kind == effects.Move || a.said.About != nil && (a.said.About.Actor != nil || a.said.About.Subject != nil)
	same := old.Who
	if same != nil && same.Role.IsGroup() && !tests(skill.Said(same), skill.Wounded) {
		same = same.With()
		same.Said.All = true
	}
	if e.Who = cmp.Or(e.Who, cond.Either(forTopic, nil, same)); how != onPieces && how != overTime || a.game.Definition(e.Kind).Recipient == skill.Nobody {
		e.Who = nil
	}
}

// asksOfThose is whether a condition asks more of the last group than that there is one.
func asksOfThose(c *skill.Condition) (asks bool) {
	skill.Visitor{
		Condition: func(one *skill.Condition) { asks = asks || one.Of.Is(skill.Those) && one.Terms != nil },
		Formula:   func(f *skill.Formula) { asks = asks || f.Op == skill.StatOf && f.Of.Is(skill.Those) },
	}.InCondition(c)
	return asks
}

func hasNoAmount(s *step) bool { return s.Amount == nil }

func isRoll(s *step) bool { return s.Kind == effects.Roll }

// replaceForSome gives an effect, in the place of the last, to those of its recipients that a filter fits.
func (a *assembly) replaceForSome(e *skill.Effect, old *step) {
	some := cmp.Or(e.Who, a.clause.object, a.subject())
	if some == nil || len(some.Where) != 1 || some.Count != nil || old.Who == nil || some.Role != skill.Anyone && some.Role != skill.Target && some.Role != skill.Those && some.Role != old.Who.Role && (a.draft.target == nil || some.Role != a.draft.target.Who.Role) {
		a.fail()
		return
	}
	// Each is judged once, before either effect can change what the filter tests.
	list, loop := old.in, &step{Effect: skill.Effect{Kind: effects.ForEach, Who: old.Who}}
	old.remove()
	add(list, loop)
	g := &guard{test: skill.Said(skill.The(skill.Target), *a.condition(&some.Where[0]))}
	under(&loop.then, []*guard{g})
	add(&loop.then[0].otherwise, old)
	a.each = &loopState{root: a.root, target: a.draft.target, last: a.draft.last}
	a.root, a.draft.target, a.clause.guards = &loop.then, &step{Effect: skill.Effect{Who: old.Who}}, []*guard{g}
	old.Who, e.Who = skill.The(skill.Target), skill.The(skill.Target)
}

// forSubject is whether an effect goes to the one that the draft's event is about.
func (a *assembly) forSubject(e *skill.Effect) bool {
	who := cmp.Or(e.Who, a.clause.topic)
	if own := a.draft.On.Subject; own != nil && own.Role == skill.Self {
		return who == nil || who.Is(skill.Self) || who.Role == skill.It || who.Role == skill.Boss
	}
	if a.targets != nil && a.targets.Role != skill.It && !a.isParty(a.targets) || a.draft.target != nil || a.draft.On.Subject != nil && a.draft.On.Subject.Role == skill.Domains {
		return false
	}
	if who == nil && e.Sets && a.draft.On.Actor == nil && a.draft.On.Subject != nil {
		return a.draft.On.Subject.Role == skill.Allies || a.draft.On.Subject.Role == skill.PCs || a.draft.On.Subject.Role == skill.Boss && !a.in.Slot.OfDomain()
	}
	return a.draft.On.Actor == nil && who != nil && (who.Role == skill.It || who.Role == skill.Target || who.Role == skill.Subject || who.Is(skill.Boss) && a.draft.On.Subject != nil && a.draft.On.Subject.Role == skill.Boss)
}

// canReplace is whether an effect can take the place of an old one under a guard.
func (a *assembly) canReplace(e *skill.Effect, old *step, how bearing, g *guard) bool {
	alike := old.Kind == effects.Adjust && a.isDamage(e) || old.Kind == e.Kind && (old.Stat == e.Stat || how != onPieces && len(a.lastSteps()) == 1)
	unfit := g.optional && (!alike || len(a.clause.guards) > 1 || a.guardsOf[old] != nil) || !alike && (len(slices.DeleteFunc(slices.Clone(a.lastSteps()), isRoll)) != 1 || how > overTime || old.Until.End == skill.EndOfCheck || old.Who == nil)
	// What comes of damage cannot take its place, and a guard that only says when leaves no case for the old effect.
	return !unfit && (old.Kind != effects.Damage || g.known != skill.Landed) && g.condition() != nil
}
