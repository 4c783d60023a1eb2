package card

import (
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// This file settles who gets an effect whose card names nobody (C2).

// byDefault returns who gets an effect whose card names nobody (C2).
func (a *assembly) byDefault(e *skill.Effect, part *skill.Part) *skill.Selector {
	d, self, definition := a.draft, skill.The(skill.Self), a.game.Definition(e.Kind)

	aimed := d.target != nil || a.targets != nil && !a.targets.Is(skill.Self)
	given := !part.Subject && (definition.Strikes || e.Stat == "" && e.Kind != effects.Heal || e.Word == effects.Tag || part.Hands)
	handed, ofDomain := given && aimed, a.in.Slot.OfDomain() && e.Kind != returnPiece && e.Kind != effects.Become
	switch {
	case definition.Recipient == skill.Nobody:
		return cond.Either(e.Kind == splash && e.Amount == nil, skill.The(skill.Target), nil)
	case takesMark(e) && a.testedHolder(e.Name) != nil:
		return a.testedHolder(e.Name)
	case takesMark(e) && a.givenAway(e.Name):
		return a.holder(e.Name)
	case a.isForOwner(e, part):
		return self
	case a.changesVoice(part):
		a.fail()
		return self
	case a.goesOnWithRecipient(e, part, given):
		return a.clause.recipient
	case e.Kind == cure && e.Word == skill.ThatStatus && !d.On.Subject.Is(skill.Self):
		return skill.The(skill.Subject)
	case e.Kind == a.game.Attack && a.targetHasFallen():
		return a.aim(&skill.Selector{Role: skill.Opponents, Count: skill.Number(1)}, false)
	}
	switch implied := a.implied(e, part, aimed); {
	case implied != nil:
		return implied
	case a.takesWhatWasTested(e):
		return a.compared.Of
	case a.clearsForHelped(e):
		return a.clause.recipient
	case e.Kind == setFace && !ofDomain && a.hasJustActedOnOther():
		// It may be either's.
		a.fail()
		return self
	case e.Kind == effects.Move && given && !aimed && d.lastHasBeenActedOn():
		// Nobody "makes move" themselves, unless the card says so.
		return d.last
	case ofDomain && aimed && a.intent == skill.Neutral:
		return a.theTarget(a.intent)
	case ofDomain && !aimed:
		return a.underDomain(e)
	case definition.Recipient == skill.TheOwner && (e.Kind != effects.Move || !handed) || (a.game.Stat(e.Stat).Personal || a.intent == skill.Neutral) && !handed:
		return self
	case a.intent == skill.Helps:
		return a.helped(aimed)
	case a.intent == skill.Harms && part.Subject && a.keepsSubject():
		return a.lastClause.recipient
	case (d.struck || a.befallsUser()) && !a.takesFromAvenger(e) && needsSubject(e, part):
		return self
	case aimed || given && (a.in.Slot != skill.ItemSlot || !a.clause.recipient.Is(skill.Self)):
		return a.theTarget(a.intent)
	}
	return self
}

// helped returns who gets a welcome effect whose card names nobody. aimed is whether it has a target.
func (a *assembly) helped(aimed bool) *skill.Selector {
	d, self := a.draft, skill.The(skill.Self)
	switch {
	case d.target != nil && d.target.Who.Role == skill.Allies && slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.test != nil && g.test.Of.Is(skill.Target) }):
		return skill.The(skill.Target)
	case d.target != nil:
		role := d.target.Who.Role
		return cond.Either(role == skill.Opponents || role == skill.Enemies || role == skill.Domains || d.struck && role != skill.Allies, self, skill.The(skill.Target))
	case aimed && d.strike == nil && (a.targets.Role == skill.Allies || a.targets.Role == skill.PCs || a.in.Slot.OfDomain() || a.targets.Said.Vague && a.strikesLeft == 0):
		return a.theTarget(a.intent)
	case d.On.Moment == skill.Falling && !d.On.Subject.Is(skill.Self):
		return skill.The(skill.Subject)
	}
	return self
}

// holder returns who loses a counter that the card only gives to others.
func (a *assembly) holder(name string) *skill.Selector {
	switch given := a.givenTo(name); {
	case given.Is(skill.Boss):
		return given
	case a.clause.recipient == nil && a.draft.OfMark && a.draft.On.Moment.OfClock() && a.draft.On.Subject == nil:
		all := holdersOf(name)
		all.Said.All = true
		return all
	case a.clause.recipient == nil && given.Is(skill.Target) && a.draft.left && a.draft.target != nil:
		return given
	case a.clause.recipient == nil && a.clause.stood == nil && a.draft.On.Subject != nil && holds(skill.Said(a.draft.On.Subject), name):
		return skill.The(skill.Subject)
	case a.clause.recipient == nil || a.clause.recipient.Is(skill.Self) || a.clause.stood != nil:
		a.fail()
		return given
	}
	return a.clause.recipient
}

func takesMark(e *skill.Effect) bool {
	return e.Kind == effects.Mark && (e.Sets || e.Amount.Negative())
}

// testedHolder returns the one piece that the sentence's condition says has a tag, or nil.
func (a *assembly) testedHolder(name string) *skill.Selector {
	return a.testedFor(func(term skill.Condition) bool { return term.Test == skill.Has && term.Name == name })
}

// testedFor returns the one piece of which the sentence's condition affirms a single term that fits, or nil.
func (a *assembly) testedFor(fits func(term skill.Condition) bool) *skill.Selector {
	for _, g := range a.clause.guards {
		if c := g.test; c != nil && !c.Not && c.Test == skill.Some && !c.Of.Role.IsGroup() && len(c.Terms) == 1 && !c.Terms[0].Not && fits(c.Terms[0]) {
			return c.Of
		}
	}
	return nil
}

// givenTo returns who first got a counter that the card has given.
func (a *assembly) givenTo(name string) *skill.Selector {
	who := a.all[slices.IndexFunc(a.all, func(s *step) bool { return s.Kind == effects.Mark && s.Name == name })].Who
	if pick := a.drafts[0].target; who.Is(skill.Target) && pick != nil && pick.Who.Role == skill.Boss || who.Role == skill.Boss {
		return skill.The(skill.Boss)
	}
	return who
}

// onlyOwnerHas is whether the card has given a counter, and to none but its owner or the boss.
func (a *assembly) onlyOwnerHas(name string) bool {
	marks := slices.DeleteFunc(slices.Clone(a.all), func(s *step) bool { return s.Kind != effects.Mark || s.Name != name })
	return len(marks) > 0 && (a.clause.placed > 0 || a.clause.topic == nil && a.clause.object == nil && a.in.Slot.OfDomain()) && !slices.ContainsFunc(marks, func(s *step) bool { return !s.Who.Is(skill.Self) && !s.Who.Is(skill.Boss) })
}

// targetHasFallen is whether the effect at hand only comes once the last target is down.
func (a *assembly) targetHasFallen() bool {
	downed := func(g *guard) bool {
		return g.test != nil && !g.test.Not && len(g.test.Terms) == 1 && g.test.Terms[0].Word == skill.Down && !g.test.Terms[0].Not
	}
	return a.draft.On.Moment == skill.Downed && a.draft.On.Actor.Is(skill.Self) && a.draft.target == nil && a.targets == nil || a.draft.strike != nil && slices.ContainsFunc(a.clause.guards, downed)
}

// takesWhatWasTested is whether an effect is as in "if it has any rhythm, take one away".
func (a *assembly) takesWhatWasTested(e *skill.Effect) bool {
	tested := a.compared
	return a.intent == skill.Harms && a.clause.guards != nil && a.clause.topic == nil && tested != nil && tested.Op == skill.StatOf && tested.Stat == e.Stat && e.Stat != skill.Counter
}

// goesOnWithRecipient is whether an effect is for whoever got the last one of its sentence.
func (a *assembly) goesOnWithRecipient(e *skill.Effect, part *skill.Part, given bool) bool {
	alike := a.clause.intent == a.intent || a.intent == skill.Neutral && given || a.clause.intent == skill.Neutral
	return a.clause.recipient != nil && !a.clause.recipient.Is(skill.Self) && alike && (!part.Bare || !a.draft.struck) && (!a.game.Stat(e.Stat).Personal || part.Hands)
}

// befallsUser is whether an effect is a drawback, as in "Attack the target. Afterwards, lose 3 fate":
// its verb needs a subject, and the only one so far has been the card's user.
func (a *assembly) befallsUser() bool {
	onHit := slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.hit || g.test != nil && mentionsOthers(g.test) })
	return a.listed == nil && a.draft.strike != nil && a.clause.placed == 0 && a.clause.topic == nil && (a.lastClause.topic == nil || a.lastClause.topic.Is(skill.Self) || a.clause.guards != nil && a.clause.guards[0].known == skill.Finished) && !onHit
}

func mentionsOthers(c *skill.Condition) (found bool) {
	skill.Visitor{Selector: func(s *skill.Selector) { found = found || s.Role != skill.Self }}.InCondition(c)
	return found
}

// keepsSubject is whether a sentence with no subject has that of the last: "An enemy takes 3 damage. Further, (it) falls."
func (a *assembly) keepsSubject() bool {
	topic, recipient := a.lastClause.topic, a.lastClause.recipient
	return a.clause.topic == nil && a.clause.placed == 0 && !a.clause.timed && a.clause.guards == nil && a.clause.link != "" && a.clause.link != wording.However && a.clause.link != wording.Besides &&
		topic != nil && !topic.Is(skill.Self) && recipient != nil && !recipient.Is(skill.Self) && a.draft.latest.step != nil && a.draft.latest.step.Who != nil
}

// takesFromAvenger is whether a card that has struck an avenger takes rhythm, of which its owner then has none.
func (a *assembly) takesFromAvenger(e *skill.Effect) bool {
	return a.game.Ring && e.Stat == a.game.Currency && a.draft.strike != nil && a.draft.target != nil && a.draft.target.Who.Role == skill.PCs
}

// hasJustActedOnOther is whether the last effect, if no attack check, was on another piece.
func (a *assembly) hasJustActedOnOther() bool {
	last := a.draft.latest.step
	return last != nil && last.Who != nil && !last.Who.Is(skill.Self) && last.Kind != a.game.Attack && last.Kind != skill.Pick && a.clause.topic == nil && last.Until.End != skill.EndOfCheck
}

// isForOwner is whether an effect can only be for the card's owner, whoever has been named before it.
func (a *assembly) isForOwner(e *skill.Effect, part *skill.Part) bool {
	drains := e.Kind == effects.Heal && part.Voice != skill.Causing && e.Amount.Has(func(f *skill.Formula) bool { return f.Fact == skill.Dealt })
	// In "heal an ally, and lose 2" both verbs have one subject.
	if a.clause.placed > 0 && a.clause.topic == nil && a.clause.intent == skill.Helps && a.intent == skill.Harms && needsSubject(e, part) && part.Voice != skill.Causing {
		return true
	}
	if !a.in.Slot.OfDomain() {
		if a.clause.link == wording.However && a.intent == skill.Harms && a.draft.strike != nil && a.game.Definition(e.Kind).Stands && a.clause.guards == nil {
			// After an attack, "however" brings in its price.
			return true
		}
		// Only avengers have rhythm.
		ofOpponent := a.game.Ring && e.Stat == a.game.Currency && a.draft.target != nil && slices.Contains(neverAvengers, a.draft.target.Who.Role) && a.draft.strike != nil && part.Voice != skill.Causing && !part.Hands
		return a.clause.drawback || ofOpponent || drains && a.draft.strike != nil && a.clause.intent == skill.Harms
	}
	vanishes := e.Kind == effects.Change && e.Stat == a.game.Life && e.Sets && part.Subject && part.Voice == "" && (part.Bare || a.in.Slot == skill.VanishSlot && a.targets == nil && !a.draft.hasEffects() && !e.Amount.Is(0))
	feeds := e.Kind == effects.Heal && a.clause.placed > 0 && a.clause.topic == nil && a.clause.intent == skill.Harms && part.Voice != skill.Causing
	ofOwnHurt := a.clause.timed && a.draft.On.Moment == skill.Damaged && a.draft.On.Subject.Is(skill.Self) && part.Voice == skill.Befalling && !a.onlyForPlayers(e)
	ofOwnCounter := a.clause.per.Has(a.isOwnCounter) && len(a.gives) == 1 && !a.givenAway(a.gives[0]) && a.intent == skill.Helps
	return drains || feeds || ofOwnHurt || ofOwnCounter || vanishes || e.Kind == effects.Redirect || a.clause.recipient.Is(skill.Self) && !a.onlyForPlayers(e) && !a.game.Definition(e.Kind).Strikes
}

var neverAvengers = []skill.Role{skill.Opponents, skill.Boss, skill.Domains, skill.Enemies}

// changesVoice is whether a sentence goes from what its user does to another, to what befalls someone
// unnamed: "deal it 2 damage, and fall".
func (a *assembly) changesVoice(part *skill.Part) bool {
	last := a.draft.latest.step
	befalls := part.Subject && part.Voice != skill.Causing && (part.Effect != nil && part.Effect.Kind == inflict || part.Bare && part.Effect != nil && part.Effect.Sets)
	return befalls && a.clause.placed > 0 && a.clause.topic == nil && last != nil && last.Kind == effects.Damage && !last.Who.Is(skill.Self) && !a.draft.struck
}

// implied returns whom an effect is for by the words around it, or nil if they do not say.
func (a *assembly) implied(e *skill.Effect, part *skill.Part, aimed bool) *skill.Selector {
	d, tagged, ailing, tested := a.draft, a.holderInMoment(), a.holderOfStatus(e.Word), a.testedTopic()
	switch strikes := a.game.Definition(e.Kind).Strikes && !part.Subject; {
	case a.readBack || a.clause.topic != nil:
	case e.Kind == effects.Mark && !d.OfMark && d.On.Subject != nil && d.On.Subject.Role.IsGroup() && holds(skill.Said(d.On.Subject), e.Name) && part.Voice != skill.Befalling:
		return skill.The(skill.Subject)
	case d.OfMark && (needsSubject(e, part) || e.Kind == effects.Heal) && a.clause.placed == 0 && tagged != nil:
		return tagged
	case e.Kind == cure && ailing != nil:
		return ailing
	case a.intent == skill.Harms && needsSubject(e, part) && tested != nil:
		return tested
	case a.intent == skill.Harms && needsSubject(e, part) && d.strike != nil && !a.clause.drawback && !a.takesFromAvenger(e) && !a.in.Slot.OfDomain() && a.clause.placed == 0 && !a.game.Stat(e.Stat).Personal && slices.ContainsFunc(a.clause.guards, needsDamage):
		// It may be the price of a hit, or what the hit does.
		a.fail()
	case a.goesOnFromLastSentence(e, part):
		return a.lastClause.recipient

	case a.targets != nil && a.targets.Role == skill.It && d.hasParties() && d.target == nil && part.Voice != skill.Befalling && e.Kind != effects.Redirect && !a.game.Stat(e.Stat).Personal:
		return a.theTarget(a.intent)
	case d.strike != nil && part.Voice == skill.Causing && a.intent != skill.Helps && (!aimed || e.Kind == setFace):
		return d.victim()
	case aimed || !d.hasParties() || d.strike != nil:
	case a.clause.instead && e.Kind == effects.Damage && part.Subject && d.On.Moment == skill.Gaining && !d.On.Subject.Is(skill.Self):
		// It may be the one who is spared that pays, or the owner.
		a.fail()
	case a.clause.instead && !strikes && e.Kind != inflict:
	case a.intent == skill.Helps && d.On.Moment == skill.Downed && e.Stat != a.game.Life && e.Kind != effects.Heal:
	case a.intent == skill.Helps && (part.Voice == skill.Causing || !part.Subject && (e.Kind == effects.Change || e.Kind == inflict)):
		return d.friendInMoment()
	case a.intent != skill.Helps && (part.Voice == skill.Causing || strikes):
		return d.foeInMoment(a.intent == skill.Neutral)
	}
	return nil
}

func needsDamage(g *guard) bool {
	return g.test != nil && !g.test.Not && (g.hit || g.test.A != nil && g.test.A.Fact == skill.Dealt && g.test.Compare == skill.AtLeast)
}

// testedTopic returns whom the sentence's condition is about, if that was the last one's topic or has the turn, or nil.
func (a *assembly) testedTopic() *skill.Selector {
	if len(a.clause.guards) == 0 || a.clause.guards[0].test == nil || a.clause.placed > 0 {
		return nil
	}
	test, topic := a.clause.guards[0].test, a.lastClause.topic
	wasTopic := topic != nil && !topic.Is(skill.Self) && reflect.DeepEqual(test.Of, a.lastClause.recipient)
	ofClock := a.draft.On.Moment.OfClock() && test.Of.Is(skill.Subject)
	return cond.Either(test.Of != nil && !test.Of.Is(skill.Self) && (wasTopic || ofClock), test.Of, nil)
}

// holderInMoment returns the party of the draft's moment that holds the card's tag, if the owner is not the other, or nil.
func (a *assembly) holderInMoment() *skill.Selector {
	switch on := a.draft.On; {
	case on.Actor.Is(skill.Self) || on.Subject.Is(skill.Self) || on.Moment == skill.Downed:
	case a.ofMark(on.Actor):
		return skill.The(skill.Actor)
	case a.ofMark(on.Subject):
		return skill.The(skill.Subject)
	}
	return nil
}

// holderOfStatus returns the piece of which the card has just said that it has a status, or nil.
func (a *assembly) holderOfStatus(status skill.Word) *skill.Selector {
	if tested := a.testedFor(func(term skill.Condition) bool { return term.Word == status }); tested != nil {
		return tested
	}
	has := func(c skill.Condition) bool { return c.Test == skill.Has && c.Word == status && !c.Not }
	if on := a.draft.On; on.Subject != nil && !on.Subject.Is(skill.Self) && (on.Moment == skill.Gained && on.Word == status || slices.ContainsFunc(on.Subject.Where, has)) {
		return skill.The(skill.Subject)
	}
	return nil
}

// goesOnFromLastSentence is whether an effect adds to the help, or the harm, that the last sentence gave to another.
func (a *assembly) goesOnFromLastSentence(e *skill.Effect, part *skill.Part) bool {
	last := a.lastClause.recipient
	if last == nil || last.Is(skill.Self) || a.clause.placed > 0 || a.clause.timed || a.clause.link == wording.However || a.draft.latest.step == nil || a.draft.target != nil && last.Is(skill.Target) || last.Is(skill.Boss) && a.onlyForPlayers(e) {
		return false
	}
	if part.Voice == skill.Causing {
		return a.lastClause.intent == a.intent || a.intent == skill.Neutral
	}
	own := part.Voice == skill.Befalling || a.game.Stat(e.Stat).Personal || a.intent == skill.Harms && needsSubject(e, part)
	return !own && a.intent != skill.Neutral && (a.lastClause.intent == a.intent || a.lastClause.intent == skill.Neutral && a.intent == skill.Harms) && (a.clause.link != "" || a.intent == skill.Harms || part.Bare && e.Kind == a.draft.latest.step.Kind)
}

// friendInMoment returns the other ally that the draft's moment names, or nil.
func (d *draft) friendInMoment() *skill.Selector {
	switch {
	case friendly(d.On.Subject) && d.On.Subject.Role != skill.Self:
		return skill.The(skill.Subject)
	case friendly(d.On.Actor) && d.On.Actor.Role != skill.Self:
		return skill.The(skill.Actor)
	}
	return nil
}

// foeInMoment returns the party of the draft's moment that is not on its owner's side, or nil. With
// orFriend, an ally that it names comes first.
func (d *draft) foeInMoment(orFriend bool) *skill.Selector {
	on := d.On
	switch twoSided := on.Moment.InCheck() || on.Moment == skill.Damaged || on.Moment == skill.Damaging; {
	case orFriend && d.friendInMoment() != nil:
		return d.friendInMoment()
	case !twoSided:
		return cond.Either(on.Subject != nil && !friendly(on.Subject) && on.Moment != skill.Downed, skill.The(skill.Subject), nil)
	case friendly(on.Subject) && !friendly(on.Actor):
		return skill.The(skill.Actor)
	case friendly(on.Actor) && !friendly(on.Subject):
		return skill.The(skill.Subject)
	}
	return nil
}

// underDomain returns who gets an effect of a domain that has no target.
func (a *assembly) underDomain(e *skill.Effect) *skill.Selector {
	d := a.draft
	if e.Stat == centerCost {
		// Nobody enters the center from where a domain stands (I16).
		return skill.The(skill.PCs)
	}
	if d.On.Moment == skill.Downed && d.On.Subject != nil && d.On.Subject.Role == skill.Domains && a.intent == skill.Helps && d.last.Is(skill.Subject) {
		// The one that has vanished is past help.
		return skill.The(skill.Self)
	}
	named := d.last.Is(skill.Subject) || d.last.Is(skill.Actor) || a.clause.recipient.Is(skill.Those) && d.group.step != nil && d.group.step.Who.Role == skill.PCs
	return cond.Either(named, d.last, avengersHere())
}

func (d *draft) lastHasBeenActedOn() bool {
	last := d.latest.step
	return d.last != nil && !d.last.Is(skill.Boss) && last != nil && last.Who != nil && !last.Who.Is(skill.Self)
}

// clearsForHelped is whether an effect is as in "heal the target, and remove the frost", which is the target's.
func (a *assembly) clearsForHelped(e *skill.Effect) bool {
	return e.Kind == effects.Mark && e.Sets && a.clause.recipient != nil && !a.clause.recipient.Is(skill.Self) && a.clause.intent == skill.Helps && !slices.Contains(a.gives, e.Name)
}

// needsSubject is whether an effect's verb happens to its subject, as do "lose" and "fall".
func needsSubject(e *skill.Effect, part *skill.Part) bool {
	return part.Bare || part.Subject && e.Kind != skill.Modify && e.Kind != effects.Change
}
