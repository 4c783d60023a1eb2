package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
)

// assembly puts parsed sentences together into abilities, in the order that they were written.
type assembly struct {
	*page
	header
	reading Reading
	drafts  []*draft
	// d is the draft that the next effect goes to. It is the last of drafts, or lies within it.
	d *draft
	// root, if set, is the list that effects go to in the place of the draft's own.
	root *[]*step
	// s is what the sentence at hand has said so far, and before what the last one left.
	s, before clause
	at        *sentence
	// misfit is the first sentence that made no sense where it stands.
	misfit *sentence

	// x is what the card says that X is, gives the counters that it gives, and minion its last summoning.
	x      *skill.Formula
	gives  []string
	minion *step
	// teaches lists the skills that it both grants and spells out.
	teaches []string
	// each is set while pieces act apart, and blocks counts the brackets around the sentence at hand.
	each   *loopState
	blocks int
	// listed is who gets the statuses that a list names, and reached the last pick before reach limited it.
	listed, reached *skill.Selector
	// laterNumbers holds those of an attack check that a later sentence gives.
	laterNumbers []skill.Formula
	// said is the last part that held an effect.
	said *skill.Part
	// strikesLeft counts the attack checks that the card has yet to make.
	strikesLeft int
	// compared is the number that the last condition was about.
	compared, comparedTo *skill.Formula
	// tested holds the counter or status that it was about, if any, and whose.
	tested *skill.Effect
	// choice is an effect that waits for its options.
	choice *step
	// optional is the last choice that was put to the user, and lastIf the last condition.
	optional, lastIf *guard
	// picking is whether the effect at hand is a pick, and intent whether it is welcome.
	picking bool
	// testing is the condition that is being resolved, if any.
	testing *skill.Part
	intent  skill.Intent
	// all lists every effect so far, and guardsOf what each depends on.
	all      []*step
	guardsOf map[*step][]*guard
	// doubt is what the unread sentences so far leave open.
	doubt doubt
}

// clause is what the parts of a sentence say of the effects that follow them in it.
type clause struct {
	guards []*guard
	// topic is who does or gets its effects, and object whom they are done to.
	topic, object *skill.Selector
	// heeded is whether the topic has had a part in anything, and holders whether it is those with tag.
	heeded, holders bool
	tag             string
	about           *skill.Reference
	until           *skill.Duration
	per             *skill.Formula
	// while has to go on holding for its lasting effects to count.
	while   *skill.Condition
	link    skill.Word
	instead bool
	// found is the group that its condition has found to be there.
	found *skill.Selector
	// placed counts its effects. waiting is whether something has been said that no effect has taken up.
	placed  int
	waiting bool
	// untilUsed is whether an effect has taken its duration.
	untilUsed bool
	// recipient is who got its last effect, and intent whether that was welcome.
	recipient *skill.Selector
	intent    skill.Intent
	// minion is whether it is about the minion that the card has made.
	minion bool
	// ofMark is whether it acts on those that hold a tag of the card's.
	ofMark bool
	// timed is whether it has named a moment, and stood the checks that its last lasting change was for.
	timed bool
	stood *skill.Reference
	steps []*step
}

// fail marks the sentence at hand as one that makes no sense here.
func (a *assembly) fail() { a.misfit = cmp.Or(a.misfit, a.at) }

func (p *page) assemble() (*Reading, *sentence) {
	a := &assembly{page: p, reading: Reading{Format: Format}, guardsOf: map[*step][]*guard{}}
	unread := p.spread()
	a.survey()
	a.open()
	for i, s := range p.sentences {
		if a.at = s; unread[i] || a.dependsOnUnread(s) {
			a.leave(s)
		} else {
			a.sentence(s.parts())
		}
		if a.misfit != nil {
			return nil, a.misfit
		}
	}
	a.finish()
	return &a.reading, a.misfit
}

func doesSomething(part *skill.Part) bool { return part.Is == skill.Does }

// eachPart visits parts, with those that stand within them.
func eachPart(parts []*skill.Part, visit func(*skill.Part)) {
	for _, part := range parts {
		eachPart(part.Asides, visit)
		visit(part)
		for _, block := range part.Blocks {
			for _, inner := range block.Sentences {
				eachPart(inner, visit)
			}
		}
	}
}

// survey notes what a sentence may need to know of those after it.
func (a *assembly) survey() {
	var unlocked []string
	for _, s := range a.sentences {
		eachPart(s.parts(), func(part *skill.Part) {
			switch e := part.Effect; {
			case part.Is == wording.Defines:
				a.x = part.Amount
			case part.Is == wording.Defined && slices.Contains(unlocked, part.Name.Text):
				a.teaches, a.gives = append(a.teaches, part.Name.Text), append(a.gives, part.Name.Text)
			case part.Is == wording.Numbers && a.strikesLeft == 1:
				a.laterNumbers = e.Amounts
			case part.Is != skill.Does:
			case e.Kind == skill.Unlock:
				unlocked = append(unlocked, e.Name)
			case e.Kind == a.game.Attack:
				a.strikesLeft++
			case e.Stat == skill.Counter && part.Name != nil && !e.Sets && !e.Amount.Negative() && !(part.Name.Stat && e.Name != ""):
				a.gives = append(a.gives, part.Name.Text)
			}
		})
	}
}

// open starts a new ability.
func (a *assembly) open() {
	a.d = &draft{Ability: skill.Ability{On: skill.Trigger{Moment: skill.OnUse}}, from: a.at}
	a.drafts, a.root, a.optional, a.each = append(a.drafts, a.d), nil, nil, nil
	if len(a.drafts) == 1 {
		a.d.On, a.d.chosen = slotMoment(a.in.Slot), a.in.Slot == skill.ItemSlot
	}
}

// top returns the ability that the draft at hand belongs to.
func (a *assembly) top() *draft { return a.drafts[len(a.drafts)-1] }

func (a *assembly) list() *[]*step { return cmp.Or(a.root, &a.d.steps) }

func (a *assembly) sentence(parts []*skill.Part) {
	// A condition or a duration on a line of its own governs the next.
	if a.before = a.s; !a.s.waiting || a.s.placed > 0 {
		a.s = clause{}
	}
	if len(parts) > 0 {
		a.stayApart(parts)
	}
	eachPart(parts, func(part *skill.Part) {
		a.s.ofMark = a.s.ofMark || a.ofMark(part.Who) || part.Effect != nil && a.ofMark(part.Effect.Who)
	})
	for _, part := range parts {
		for _, aside := range part.Asides {
			a.part(aside)
		}
		a.part(part)
	}
	if a.heedTopic(); a.s.waiting && a.s.placed > 0 || a.s.until != nil && a.s.placed > 0 && !a.s.untilUsed {
		a.fail()
	}
	if a.s.placed == 0 && !a.s.waiting {
		a.s.guards = nil
	}
}

func (a *assembly) part(part *skill.Part) {
	if a.choice != nil && part.Is != wording.Options && (part.Is == skill.Does || part.Is == skill.When) {
		a.fail()
	}
	switch part.Is {
	case skill.Does:
		a.does(part)
	case skill.When:
		a.when(part)
	case wording.If:
		if tag := a.whileHeld(part); tag != "" {
			a.aboutHolders(tag)
			return
		}
		a.govern(a.guardOf(part))
	case wording.Else:
		if part.Bare {
			a.ifNobody()
		}
		a.otherwise()
	case wording.Object:
		a.s.object, a.s.waiting = part.Who, true
	case wording.Defined:
		a.defined(part.Name.Text)
	case wording.Again:
		a.again(part)
	case wording.Free:
		if a.in.Slot == skill.ItemSlot && a.d.On.Moment == skill.OnUse && a.d.Spends == "" {
			a.fail()
		}
	case wording.IfDone:
		a.ifDone(part)
	case wording.Topic:
		a.topic(part)
	case wording.PicksCheck:
		a.pickCheck(part.About)
	case wording.Lasts:
		a.lasts(part.Until)
	case wording.Lasted:
		a.lasted(part)
	case wording.Link:
		a.link(part.Word)
	case wording.Per:
		a.s.per, a.s.waiting = a.formula(a.counted(part.Amount)), true
	case wording.Bounds:
		a.bound(part)
	case wording.Rounds:
		a.round(skill.Op(part.Word))
	case wording.Options:
		a.options(part.Blocks)
	case wording.With:
		if a.readBack = true; a.d.strike == nil {
			a.fail()
			return
		}
		a.block(part.Blocks[0], &a.d.strike.then)
	case wording.Unless:
		a.unless(part)
	case wording.Alone:
		a.alone()
	case wording.AnyRange:
		a.lift(part.Word)
	case wording.AlsoWhen:
		if a.d.alsoOn = part.Trigger.Moment; !a.d.timed || a.d.left || !part.Trigger.Subject.Is(skill.It) || !a.d.On.Subject.Is(skill.Self) || a.d.Limit != (skill.Limit{}) {
			a.fail()
		}
	case wording.Listed:
		if a.listed = cmp.Or(part.Who, skill.The(skill.Target)); a.listed.Role.IsGroup() && a.listed.Count != nil {
			a.listed = a.aim(a.listed, false)
		}
	case wording.Defines, wording.Blank:
	default:
		a.usage(part)
	}
}

func (a *assembly) link(word skill.Word) {
	if word == wording.Instead {
		a.s.instead, a.s.waiting = true, true
		return
	}
	if a.s.link = word; a.s.placed > 0 || a.s.guards != nil || a.before.placed == 0 {
		return
	}
	// "Further" stays under the last condition, and so does "then" if all the ability does is under it.
	whole := len(a.d.steps) == 1 && a.d.steps[0].guard != nil
	if word == wording.Further || word == wording.Then && whole {
		a.s.guards = slices.Clone(a.before.guards)
	}
}

// counted returns what "for each" counts: what it says, or else the counter that the subject holds.
func (a *assembly) counted(said *skill.Formula) *skill.Formula {
	if said != nil {
		return said
	}
	if topic := a.s.topic; topic != nil && len(topic.Where) == 1 && topic.Where[0].Word == "" && topic.Where[0].Name != "" {
		return &skill.Formula{Op: skill.StatOf, Stat: skill.Counter, Name: topic.Where[0].Name, Of: skill.The(skill.Each)}
	}
	a.fail()
	return skill.Number(0)
}

func (a *assembly) lasts(until skill.Duration) {
	until = a.counting(until)
	if a.s.until != nil && !a.s.untilUsed {
		until.End, until.Once = cmp.Or(until.End, a.s.until.End), cmp.Or(until.Once, a.s.until.Once)
		until.Rounds, until.Later, until.OfHolder = until.Rounds+a.s.until.Rounds, until.Later || a.s.until.Later, until.OfHolder || a.s.until.OfHolder
	}
	a.s.until, a.s.untilUsed, a.s.waiting = &until, false, true
}

// counting turns "until the end of round 2" into a number of rounds, which is known only at the start.
func (a *assembly) counting(until skill.Duration) skill.Duration {
	if until.End == wording.ThroughRound {
		if until.End = skill.EndOfRound; a.d.On.Moment != skill.BattleStart && a.d.On.Moment != skill.Entering {
			a.fail()
		}
	}
	return until
}

// ifNobody makes the last condition one that somebody is there: by putting the last effect, which
// was for a group, under it if there was none.
func (a *assembly) ifNobody() {
	if g := a.lastIf; g != nil && g.test != nil && !g.test.Not && (g.test.Test == skill.Some && g.test.Terms == nil || g.test.A != nil && g.test.A.Stat == skill.Counter) {
		return
	}
	old := a.d.latest.step
	if old == nil || old.Who == nil || !old.Who.Role.IsGroup() || a.d.latest.guards != nil {
		a.fail()
		return
	}
	list := old.in
	old.remove()
	a.lastIf = &guard{test: skill.Said(old.Who)}
	add(under(list, []*guard{a.lastIf}), old)
	a.d.latest.guards = []*guard{a.lastIf}
}

// guardOf makes a guard of a condition.
func (a *assembly) guardOf(part *skill.Part) *guard {
	if a.d.On.Moment == skill.Constant && a.d.hasEffects() && a.s.placed == 0 && !part.While && mentions(part.If, func(f *skill.Formula) bool { return f.Fact.OfDice() }) {
		a.open()
	}
	a.testing = part
	g := &guard{test: a.condition(part.If), while: part.While}
	a.testing = nil
	if g.test.Test == skill.Compare {
		a.compared, a.comparedTo = g.test.A, g.test.B
	}
	if g.test.Test == skill.Some && g.test.Terms == nil && !g.test.Not && g.test.Of.Role.IsGroup() {
		a.s.found = g.test.Of
	}
	skill.Visitor{Selector: func(s *skill.Selector) {
		if s.Role == skill.Target || s.Role == skill.Subject || s.Role == skill.Actor || s.Role == skill.Boss || s.Role == skill.Other {
			a.d.last = skill.The(s.Role)
		}
	}}.InCondition(g.test)
	if c := g.test; c.A != nil && c.A.Stat == skill.Counter {
		a.tested = &skill.Effect{Name: c.A.Name, Who: c.A.Of}
	} else if len(c.Terms) == 1 && c.Terms[0].Test == skill.Has && c.Of != nil {
		a.tested = &skill.Effect{Name: c.Terms[0].Name, Word: c.Terms[0].Word, Who: c.Of}
	}
	switch {
	case tests(g.test, skill.Wounded) || mentions(g.test, func(f *skill.Formula) bool { return f.Fact == skill.Dealt }):
		g.known = skill.Landed
	case !a.d.rolled && (tests(g.test, skill.Hit, skill.Critical) || mentions(g.test, func(f *skill.Formula) bool { return f.Fact.OfDice() })):
		g.known = skill.Rolled
	}
	return g
}

// govern makes the effects that follow in the sentence depend on a guard.
func (a *assembly) govern(g *guard) {
	// A condition after an effect starts afresh, and one that has its own replaces what a link carried over.
	if !a.s.waiting && (a.s.placed == 0 || a.s.link != wording.Further) && !slices.ContainsFunc(a.s.guards, func(old *guard) bool { return old.optional }) {
		a.s.guards = nil
	}
	a.s.guards, a.s.waiting, a.lastIf = append(slices.Clip(a.s.guards), g), true, g
}

func (a *assembly) otherwise() {
	if a.lastIf == nil {
		a.fail()
		return
	}
	a.s.guards = nil
	// After several conditions in a row, it is for when none of them held.
	for _, s := range slices.Backward(*a.list()) {
		if s.guard == nil || s.guard == a.lastIf || s.guard.optional || s.otherwise != nil {
			if s.guard != a.lastIf {
				break
			}
			continue
		}
		if s.guard.test != nil && a.lastIf.test != nil && s.guard.test.A != nil && a.lastIf.test.A != nil {
			a.s.guards = append(a.s.guards, &guard{opposite: s.guard})
		}
	}
	g := a.lastIf
	a.s.guards, a.s.waiting = append([]*guard{{opposite: g, known: g.known, hit: g.miss}}, a.s.guards...), true
}

func (a *assembly) ifDone(part *skill.Part) {
	switch {
	case a.optional != nil && part.Bare:
		a.s.guards = []*guard{{opposite: a.optional}}
	case a.optional != nil:
		a.s.guards, a.lastIf = append(slices.DeleteFunc(slices.Clone(a.before.guards), func(g *guard) bool { return g == a.optional }), a.optional), a.optional
	case a.d.latest.step != nil && (a.d.latest.step.Kind == "cure" || a.d.latest.step.Kind == skill.Dismiss):
		a.s.guards = []*guard{{test: &skill.Condition{Test: skill.Done, Not: part.Bare}}}
	case part.Bare || !a.d.chosen && a.d.Costs == nil:
		a.fail()
	default:
		a.s.guards = a.before.guards
	}
	a.s.waiting, a.s.link = true, wording.Further
}

// block assembles bracketed sentences into a list, and then goes on as before.
func (a *assembly) block(block *skill.Block, into *[]*step) {
	s, before, root, d, state, lastIf := a.s, a.before, a.root, a.d, *a.d, a.lastIf
	a.root, a.s = into, clause{about: s.about}
	a.blocks++
	defer func() { a.blocks-- }()
	for _, parts := range block.Sentences {
		a.sentence(parts)
	}
	if a.s.waiting || a.d != d {
		a.fail()
	}
	a.s, a.before, a.root, a.d, a.lastIf = s, before, root, d, lastIf
	d.target, d.last, d.strike = state.target, state.last, state.strike
}

func (a *assembly) options(blocks []*skill.Block) {
	listed := a.d.latest.step != nil && a.d.latest.step.Kind == "choose" && !a.s.waiting && a.s.placed == 0
	if a.choice == nil && len(blocks) == 1 && !listed {
		// Brackets only group what a condition governs.
		a.ready(nil)
		a.block(blocks[0], under(a.list(), a.s.guards))
		a.s.placed, a.s.waiting = a.s.placed+1, false
		return
	}
	choice := cmp.Or(a.choice, a.d.latest.step)
	if choice == nil || choice.Kind != "choose" {
		a.fail()
		return
	}
	a.choice = nil
	first := len(choice.options)
	choice.options = append(choice.options, make([][]*step, len(blocks))...)
	for i, block := range blocks {
		a.block(block, &choice.options[first+i])
	}
	a.d.latest.step = choice
}
