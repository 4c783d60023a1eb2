package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// stand settles whom a standing or lasting effect is on, when it counts, and how long it lasts.
func (a *assembly) stand(e *skill.Effect, about *skill.Reference, part *skill.Part) {
	about = a.carriedOver(e, about)
	said := *cmp.Or(about, &skill.Reference{})
	if last := a.clause.stood; last != nil && last.If != nil && about != nil && !said.Taken && !last.Taken && said.Actor == nil && said.If == nil {
		// It goes on about the same attacks.
		said.If = last.If
	}
	constant, belongs := a.draft.On.Moment == skill.Constant, a.belongs(e, about)
	if belongs {
		a.clause.stood, a.clause.stoodBefore = &said, a.clause.stood
	}
	// A change to attacks on a piece is held by that piece if it is one of damage taken, and else by any attacker.
	taken := cond.Either(a.isDamage(e) || e.Stat == skill.HealTaken || e.Word == skill.Targeting, said.Taken, a.game.Stat(e.Stat).Defensive)
	if a.isDamage(e) && !said.Taken && a.isTaken(e, &said, part) {
		taken, e.Stat = true, skill.DamageTaken
	}
	other := cond.Either(taken, said.Actor, said.Subject)
	if said.Taken && !taken && said.Check && said.Subject == nil && said.Actor != nil && a.clause.topic == nil && !a.readBack && !a.in.Slot.OfDomain() {
		// "The checks that come from them" are those on the owner.
		said.Subject = skill.The(skill.Self)
	}
	a.hold(e, &said, taken, belongs, part.Voice)
	if a.mayBeOnOther(e, &said, taken) {
		a.fail()
	}
	if a.standIf(e, &said, taken); e.Kind == skill.Immune && part.Who != nil {
		// It is only immune to what those do.
		a.standAgainst(e, part.Who, true)
	}
	if a.in.Slot == skill.WeaponSlot && constant && belongs && !taken && !tests(e.If, skill.ByThisCard) && (said.Actor == nil || said.This) && (other == nil || e.Who.Is(skill.Self)) {
		e.If = skill.And(e.If, &skill.Condition{Test: skill.ByThisCard})
	}
	if constant {
		a.clause.untilUsed = true
		return
	}
	a.checkLasting(e, &said)
	a.last(e, &said)
}

// carriedOver returns the checks that a standing effect is about, which may be those of the one before it.
func (a *assembly) carriedOver(e *skill.Effect, about *skill.Reference) *skill.Reference {
	if a.clause.stood != nil && e.Who == nil && (about == nil || *about == skill.Reference{}) && a.belongs(e, about) {
		about = a.clause.stood
	}
	if last := a.lastClause.stood; last != nil && last.Next && a.clause.stood == nil && a.clause.until == nil && e.Who == nil && (about == nil || *about == skill.Reference{}) && a.belongs(e, about) {
		// It adds to what the last sentence said of the next check.
		about, a.clause.until = last, a.lastClause.until
	}
	if about != nil && about == a.clause.stood && about.Check && e.Stat == skill.HealGiven {
		// Healing comes of no check, and it is not said whose it is.
		a.fail()
	}
	if last := a.lastClause.stood; last != nil && a.clause.link == wording.Further && a.clause.stood == nil && a.clause.placed == 0 && !a.clause.timed && a.clause.guards == nil && e.Who == nil && (about == nil || *about == skill.Reference{}) && a.belongs(e, about) && !last.Taken {
		// "Further, damage +2" is of the same attacks.
		about = last
	}
	return about
}

// isTaken is whether damage that is said to be neither dealt nor taken is that which the card's owner takes.
func (a *assembly) isTaken(e *skill.Effect, said *skill.Reference, part *skill.Part) bool {
	lessens := e.Amount.Negative() || e.Sets && e.Amount.Op != skill.Multiply
	switch {
	case said.Actor == nil && said.Subject == nil && said.If != nil && a.onlyDefends() && !a.at.text.Has(wording.Dealing):
		return true
	case said.Actor != nil:
		return said.Subject == nil && lessens && a.clause.topic.Is(skill.Self) && !said.Actor.Is(skill.Self) && said.Actor.Role != skill.Allies
	case said.Subject != nil:
		return said.Subject.Is(skill.Self)
	}
	sized := mentions(said.If, func(f *skill.Formula) bool { return f.Fact == skill.Happened })
	// No card is only there to lessen the damage that its owner deals, unless it says so.
	welcome := lessens && len(a.all) == 0 && !a.aboutOthers() && a.in.Slot != skill.WeaponSlot && !a.in.Slot.OfDomain() && a.targets == nil && !a.readBack && !a.at.text.Has(wording.Dealing)
	return welcome || sized && e.Sets && e.Amount.Op == "" && !a.at.text.Has(wording.Dealing) || (e.Amount.Negative() || e.Sets && e.Amount.Is(0)) && (!part.Subject || sized) || a.in.Slot == skill.ShieldSlot
}

// onlyDefends is whether all that the card has done so far is to protect its owner.
func (a *assembly) onlyDefends() bool {
	return len(a.all) > 0 && !a.readBack && a.in.Slot != skill.WeaponSlot && !slices.ContainsFunc(a.all, func(s *step) bool {
		return !s.Who.Is(skill.Self) || s.Kind != skill.Immune && s.Stat != skill.DamageTaken && a.game.Word(s.Word).Class != skill.Element
	})
}

// checkLasting fails an effect that is to last, where its card more likely means something else.
func (a *assembly) checkLasting(e *skill.Effect, said *skill.Reference) {
	if tests(e.If, skill.Wounded) || a.draft.implied && a.isDamage(e) && a.clause.until == nil && !said.Next || e.Word == skill.Targeting && skill.Mentions(skill.Each, func(v skill.Visitor) { v.InSelector(e.Who) }) && tests(skill.Said(e.Who), skill.Among) {
		// Who those are cannot be told later.
		a.fail()
	}
	endless := a.clause.until == nil && a.duration == nil && said.Until.End == "" && !said.Next && !a.readBack
	if endless && a.draft.On.Moment == skill.Used && (string(e.Stat) == string(a.draft.On.Word) || a.draft.On.Word == barrier && a.isDamage(e)) {
		// It is for that one use.
		a.fail()
	}
	if (a.passive() && !a.draft.chosen || endless && a.kind == "" && a.draft.Limit != skill.Limit{}) && a.game.Stat(e.Stat).Nature == skill.Price && !a.draft.timed && a.clause.until == nil && !said.Next {
		// Its limit is on the payments that it spares, and it is never used.
		a.fail()
	}
	if (a.draft.On.Moment == skill.Damaging || a.draft.strike != nil && a.clause.placed == 0) && a.isDamage(e) && a.clause.until == nil && a.duration == nil && said.Until.End == "" && !said.Next {
		// It is more likely about the damage at hand, in words that were not followed.
		a.fail()
	}
}

// hold settles whom a standing effect is on. taken is whether it is about what its holder receives,
// and belongs whether it is about a check, damage or healing.
func (a *assembly) hold(e *skill.Effect, said *skill.Reference, taken, belongs bool, voice skill.Voice) {
	constant := a.draft.On.Moment == skill.Constant
	holder := a.standsOn(e, said, taken)
	if other := cond.Either(taken, said.Actor, said.Subject); e.Who == nil && holder == nil && a.clause.topic == nil {
		if before := a.clause.stoodBefore; a.clause.placed > 0 && before != nil && other != nil && !taken && before.Subject == other && a.clause.recipient != nil {
			holder = a.clause.recipient
		} else if (other.Is(skill.Target) && a.isDamage(e) || other != nil && other.Role == skill.Opponents && !taken) && !a.in.Slot.OfDomain() {
			holder = skill.The(skill.Self)
		} else if !constant && other == nil && !a.clause.drawback && a.clause.found == nil {
			holder = a.implied(e, &skill.Part{Subject: true, Voice: voice}, a.draft.target != nil || a.targets != nil)
		}
	}
	if e.Who = cmp.Or(e.Who, holder); e.Who == nil && belongs && a.clause.topic == nil && !a.in.Slot.OfDomain() && a.draft.target == nil && a.targets == nil && (!constant || !a.goesOnWithRecipient(e, &skill.Part{}, false)) {
		if e.Who = skill.The(skill.Self); constant && a.clause.link == wording.Further && a.clause.guards != nil && a.lastClause.recipient != nil && a.lastClause.recipient.Role.IsGroup() {
			// It more likely goes on about those of the last sentence.
			a.fail()
		}
	}
	if who := cmp.Or(e.Who, a.clause.topic); constant && who != nil && (who.Role.IsGroup() || who.Role == skill.Target && (who.Where != nil || a.targets != nil)) {
		e.Who = a.everyone(who)
	}
	if a.receive(e, &skill.Part{Subject: true, Voice: voice}); constant && belongs && !taken && e.Kind == skill.Modify && e.Who.Is(skill.Subject) {
		// The attacked makes no check, and has only been named for a condition.
		if e.Who = skill.The(skill.Self); !said.This {
			a.fail()
		}
	}
}

// standsOn returns whom a standing effect is on by what it says of its checks, or nil where that names nobody.
func (a *assembly) standsOn(e *skill.Effect, said *skill.Reference, taken bool) *skill.Selector {
	holder, other := cond.Either(taken, said.Subject, said.Actor), cond.Either(taken, said.Actor, said.Subject)
	if a.clause.holders && (holder.Is(skill.Target) || holder.Is(skill.It)) {
		holder = nil
	}
	if (a.clause.ofMark || a.in.Slot.OfDomain()) && a.aboutOthers() && (!a.clause.heeded || a.clause.holders) {
		// In "those with the tag have their own checks weakened", "own" is theirs.
		holder, e.Who = cond.Either(holder.Is(skill.Self), nil, holder), cond.Either(e.Who.Is(skill.Self), nil, e.Who)
	}
	if holder == nil && other != nil && !taken && (said.Taken || a.ofMark(other) && said.Check && a.clause.topic == nil || a.isForAttackers(other) || other.Role == skill.Self || other.Role == skill.Allies || other.Role == skill.Anyone && tests(skill.Said(other), skill.At) && e.Amount.Negative() || (other.Role == skill.Target || other.Role == skill.It && a.picksAllies()) && said.Check && !a.isDamage(e)) {
		holder = &skill.Selector{Role: skill.Anyone, Said: skill.Wording{All: true}}
	}
	if holder != nil && holder.Role.IsGroup() && holder.Count == nil && holder.Where == nil && holder.Rank == nil && !holder.Random && !holder.Said.Vague && !said.Next && (a.targets == nil && a.draft.target == nil || other.Is(skill.Target) && a.draft.target != nil) && (!a.game.Ring || holder.Role != skill.Enemies) {
		// "The checks that domains make" are those of any.
		holder = holder.With()
		holder.Said.All = true
	}
	if e.Who == nil && holder == nil && a.clause.topic == nil && a.clause.placed == 0 && a.clause.link == wording.Further && a.lastClause.stood != nil && a.in.Slot.OfDomain() {
		holder = a.lastClause.recipient
	}
	return holder
}

// picksAllies is whether the card's target is on its owner's side.
func (a *assembly) picksAllies() bool {
	if a.draft.target != nil {
		return a.draft.target.Who.Role == skill.Allies
	}
	return a.targets != nil && a.targets.Role == skill.Allies
}

// everyone returns all of a group, since what always holds picks nobody.
func (a *assembly) everyone(who *skill.Selector) *skill.Selector {
	all := *cond.Either(who.Role == skill.Target && who.Where == nil, a.targets, who)
	if (who.Said.Vague || who.Role == skill.Target) && who.Where != nil && a.targets != nil && a.targets.Role.IsGroup() {
		all = *a.targets.With(who.Where...)
		all.Count = cond.Either(a.ofMark(who), nil, all.Count)
	}
	if all.Role, all.Said.All = cond.Either(all.Role == skill.Target, skill.Anyone, all.Role), true; all.Count != nil {
		a.fail()
	}
	all.Said.Vague, a.clause.heeded = false, a.clause.heeded || who == a.clause.topic
	return &all
}

// isForAttackers is whether a change to checks on some pieces is for whoever makes them, and not only for the card's owner.
func (a *assembly) isForAttackers(attacked *skill.Selector) bool {
	if topic := a.clause.topic; attacked.Role == skill.It && a.ofMark(topic) && (attacked.Said.Noun == "" || attacked.Said.Noun == skill.Anyone || attacked.Said.Noun == topic.Role) {
		// Those with the tag do not attack themselves.
		return true
	}
	ofBoss := attacked.Role == skill.Boss || a.game.Ring && attacked.Role == skill.Enemies
	capped := a.said != nil && a.said.Effect.Sets && a.said.Effect.Amount != nil && a.said.Effect.Amount.Op == skill.AtMostOf
	return ofBoss && (a.in.Slot.OfDomain() || a.intent == skill.Harms || capped) && (a.clause.topic == nil || a.clause.topic.Role == attacked.Role || a.clause.placed > 0)
}

// standIf keeps a standing effect to the checks and the other party that it names.
func (a *assembly) standIf(e *skill.Effect, said *skill.Reference, taken bool) {
	other := cond.Either(taken, said.Actor, said.Subject)
	if omitted(other) && a.clause.topic.Is(skill.Target) {
		other = a.subject()
	}
	if who := a.targets; other.Is(skill.Target) && a.draft.target == nil && who != nil && who.Role.IsGroup() && a.draft.On.Moment != skill.Constant && !a.draft.hasParties() {
		// Those that it is for are settled as it is used.
		a.pickNow(who, true)
	}
	if other != nil && a.draft.On.Moment != skill.Constant && a.draft.hasParties() && !a.readBack && !other.Role.IsGroup() {
		// A party of this event will be none of the later one.
		if party := a.selector(other); party.Role == skill.Actor || party.Role == skill.Subject || party.Role == skill.Other {
			other = a.pickNow(party, false)
		}
	}
	if e.If = a.condition(said.If); other != nil {
		a.standAgainst(e, other, taken)
	}
	if said.Check && a.game.Stat(e.Stat).Nature == skill.OfEvent || said.Check && e.Kind == skill.Pierce {
		e.If = skill.And(&skill.Condition{Test: skill.ByCheck}, e.If)
	}
}

// standAgainst keeps a standing effect to the events whose other party is one of some pieces.
func (a *assembly) standAgainst(e *skill.Effect, other *skill.Selector, taken bool) {
	party := a.party(other, "")
	if party == nil {
		if other.Role == skill.It {
			a.fail()
		}
		return
	}
	if party.Is(skill.Those) && e.Who.Is(skill.Anyone) || !taken && len(party.Where) == 1 && party.Where[0].Test == skill.Among && party.Where[0].Of.Is(skill.Subject) {
		a.fail()
	}
	e.If = skill.And(e.If, skill.Said(skill.The(cond.Either(taken, skill.Actor, skill.Subject)), skill.Condition{Test: skill.Among, Of: party}))
}

// startsAfresh is whether a sentence's first effect stands by itself, whatever came before it (C6).
func (a *assembly) startsAfresh(e *skill.Effect, about *skill.Reference) bool {
	d := a.draft
	if a.root != nil || a.clause.placed > 0 || !d.hasEffects() || d.from == a.at && d.timed || a.clause.until != nil || a.clause.timed || about != nil && (about.This || about.Next) {
		return false
	}
	if slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.opposite != nil }) {
		return false
	}
	if d.rolled && slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return mentions(g.condition(), ofDice) }) {
		return false
	}
	if a.readsMark(e, about) {
		return true
	}
	if a.clause.link != "" && a.clause.link != wording.Besides {
		return false
	}
	for _, who := range []*skill.Selector{e.Who, a.clause.topic, cmp.Or(about, &skill.Reference{}).Actor, cmp.Or(about, &skill.Reference{}).Subject} {
		if who != nil && !who.Role.IsGroup() && who.Role != skill.Self && who.Role != skill.Boss {
			return false
		}
	}
	while := a.clause.holdsAWhile()
	if a.clause.link != wording.Besides && !while && (d.headed || d.changesPhase()) {
		return false
	}
	if worn := a.in.Slot == skill.ShieldSlot || a.in.Slot == skill.WeaponSlot; worn && a.clause.link == "" && a.clause.guards == nil && (!a.belongs(e, about) || about != nil && about.Actor.Is(skill.Self) && d.On.Subject.Is(skill.Self)) {
		// A weight, or a ward, of the thing itself.
		return true
	}
	return a.passive() && (!d.chosen || a.clause.link == wording.Besides) || a.kind == "" && (a.clause.link == wording.Besides || while) && !d.chosen && !a.top().chosen && a.in.Slot != skill.VanishSlot
}

// holdsAWhile is whether the sentence is under a condition such as "while you are poisoned".
func (c *clause) holdsAWhile() bool {
	return slices.ContainsFunc(c.guards, func(g *guard) bool { return g.while })
}

// changesPhase is whether the draft renames its owner, after which all that it says is of the new phase.
func (d *draft) changesPhase() bool {
	return skill.AnyEffect(effectsOf(d.steps), func(e *skill.Effect) bool { return e.Kind == effects.Become })
}

// readsMark is whether an effect is the rule of a tag or counter that the card has given.
func (a *assembly) readsMark(e *skill.Effect, about *skill.Reference) bool {
	about = cmp.Or(about, &skill.Reference{})
	given := slices.ContainsFunc(a.all, func(s *step) bool { return s.Kind == effects.Mark })
	return given && (a.ofMark(e.Who, a.clause.topic, about.Actor, about.Subject) || e.Amount.Has(a.isOwnCounter) || a.clause.per.Has(a.isOwnCounter) ||
		slices.ContainsFunc(a.clause.guards, func(g *guard) bool {
			return g.test != nil && (mentions(g.test, a.isOwnCounter) && (g.while || a.passive()) || a.ofMark(&skill.Selector{Where: []skill.Condition{*g.test}}))
		}))
}

// ready makes sure that the draft at hand is the one that an effect belongs to. next is nil for
// anything that happens.
func (a *assembly) ready(next *intended) {
	stands := next != nil && next.how == overTime && a.clause.timeless(next.about, a.passive() || a.draft.On.Moment == skill.Constant && a.clause.placed > 0) && a.duration == nil && !a.isSkillWord(next.effect) && (next.effect.Stat != nextRhythm || a.passive() || a.readBack)
	d := a.draft
	switch fresh := !d.timed && !d.hasEffects() && d.On.Moment == skill.OnUse; {
	case d.left && !d.timed:
		// A minion that is given no moment acts as its owner's turn ends, or stands.
		if d.On, d.timed = (skill.Trigger{Moment: skill.Constant}), true; !stands {
			a.fail()
		}
	case stands && fresh && d.target == nil && !d.chosen && d.Costs == nil && d.Spends == "" && d.Limit == skill.Limit{} && (a.passive() || a.kind == "" && !a.picks(next)):
		d.On.Moment, d.timed = skill.Constant, true
	case stands && d.On.Moment != skill.Constant && a.startsAfresh(next.effect, next.about):
		ofMark := a.ofMark(next.effect.Who, a.clause.topic, cmp.Or(next.about, &skill.Reference{}).Actor, cmp.Or(next.about, &skill.Reference{}).Subject)
		// The rule of a tag that another holds outlasts the card's owner.
		ofMark = ofMark || slices.ContainsFunc(a.gives, func(tag string) bool {
			return a.in.Slot.OfDomain() && a.givenAway(tag) && slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return holds(g.test, tag) })
		})
		a.open()
		a.draft.On.Moment, a.draft.timed, a.draft.OfMark = skill.Constant, true, ofMark
	case !stands && d.On.Moment == skill.Constant && d.hasEffects():
		a.open()
		fallthrough
	case fresh:
		// What is always on cannot also just happen.
		if always := a.kind == wording.Always && a.game.Ring || a.in.Slot == skill.ConstantSlot || a.in.Slot == skill.WeaponSlot || a.in.Slot == skill.ShieldSlot; always &&
			(next == nil || next.how < onEvent) && !a.draft.chosen && a.draft.Limit == (skill.Limit{}) && (next == nil || !next.part.May) || a.kind == wording.Reaction && (next == nil || next.how < onEvent) {
			a.fail()
		}
	}
}

// picks is whether an effect is for pieces that its user has to pick.
func (a *assembly) picks(next *intended) bool {
	about := cmp.Or(next.about, &skill.Reference{})
	return slices.ContainsFunc([]*skill.Selector{next.effect.Who, a.clause.topic, about.Actor, about.Subject, a.targets}, func(who *skill.Selector) bool {
		return who != nil && (who.Count != nil || who.Role == skill.Target && a.targets == nil)
	})
}
