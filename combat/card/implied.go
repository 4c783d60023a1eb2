package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
)

// This file fills in what an effect leaves to the words before it.

// turningPoints lists the moments of a boss's new phase, at which a bare quotation is what it says.
var turningPoints = []skill.Moment{skill.Dropped, skill.Falling, skill.Downed, skill.RoundStart, skill.BattleStart}

// pointed fills in what an effect leaves to the words before it, and returns the part to go on with.
func (a *assembly) pointed(e *skill.Effect, part *skill.Part) *skill.Part {
	old, tested := a.draft.latest.step, a.compared
	switch {
	case a.isDoubtful(e, part):
		a.fail()
	case e.Kind == effects.Say && len(a.teaches) > 0 && a.draft.hasEffects() && a.clause.placed == 0 && a.clause.guards == nil && a.root == nil && a.drafts[0].changesPhase():
		// A line of its own below the new skills is still that of the new phase.
		a.draft = a.drafts[0]
	case e.Kind == skill.Immune && a.draft.On.Moment == skill.Gaining && e.Word == a.draft.On.Word && a.clause.until == nil:
		*e = skill.Effect{Kind: effects.Prevent}
	case e.Kind == a.game.Attack && !a.at.spoken:
		return a.whoAttacks(e, part)
	case e.Kind == effects.Expire && !a.readBack && (!a.draft.left || !a.clause.timed):
		a.fail()
	case part.Bare && e.Kind == effects.Heal && e.Who == nil && a.clause.guards != nil && a.clause.placed == 0 && old == nil && tested != nil && tested.Stat != skill.Counter && a.game.Stat(tested.Stat).Nature == skill.Resource && a.game.Stat(tested.Stat).Most != "":
		// "If mastery is 0, restore 1."
		e.Kind, e.Stat, e.Who = effects.Change, tested.Stat, tested.Of
	case e.Kind == effects.Heal && a.restoresWhatWasTested(e):
		if e.Who = tested.Of; tested.Stat != a.game.Life {
			e.Kind, e.Stat = effects.Change, tested.Stat
		}
	case a.at.spoken && !slices.Contains(turningPoints, a.draft.On.Moment):
		a.fail()
	case part.Bare && e.Kind == inflict:
		if e.Who = a.listed; a.listed == nil || a.clause.guards == nil {
			a.fail()
		}
	case part.Bare && a.game.Word(e.Word).Class == skill.Element && e.Word != "" && a.at.has(func(p *skill.Part) bool { return p.Effect != nil && p.Effect.Kind == effects.Damage }):
		// The element is that of the damage.
		a.fail()
	case part.Bare && e.Kind == effects.Heal && old != nil && old.Kind == effects.Change && old.Stat != a.game.Life && old.Amount.Negative() && a.clause.placed > 0:
		// "Take 2 mana, and recover as much" may be of either.
		a.fail()
	case part.Bare && e.Kind == effects.Heal && e.Who == nil && (a.clause.instead || a.clause.guards != nil && a.clause.placed == 0) && old != nil && old.Kind == effects.Change && old.Stat != a.game.Life && !old.Amount.Negative():
		e.Kind, e.Stat, a.clause.instead = old.Kind, old.Stat, a.clause.instead || a.clause.link != wording.Further
	case e.Stat == skill.HealGiven && (a.in.Slot.OfDomain() || a.clause.ofMark && a.aboutOthers() && !a.at.text.Has(wording.GivenHealing)) && part.About != nil && part.About.Actor == nil && !part.About.This:
		// A domain or a tag hinders the healing of those under it, whoever gives that.
		e.Stat = skill.HealTaken
		return &skill.Part{About: &skill.Reference{Taken: true, If: part.About.If}, Subject: part.Subject, May: part.May}
	case part.About == nil || !part.About.Vague || a.draft.On.Moment == skill.Damaged || a.draft.On.Moment == skill.Damaging:
	case (a.draft.On.Moment == skill.Downed || a.draft.On.Moment == skill.Falling) && e.Sets && a.clause.instead:
		e.Kind, e.Stat, e.Who = effects.Change, a.game.Life, skill.The(skill.It)
		return &skill.Part{May: part.May}
	case a.clause.guards != nil && tested != nil && tested.Op == skill.StatOf && a.game.Stat(tested.Stat).Nature == skill.Resource && tested.Stat != skill.Counter:
		e.Kind, e.Stat, e.Who = effects.Change, tested.Stat, tested.Of
		return &skill.Part{May: part.May}
	default:
		a.fail()
	}
	return part
}

// isDoubtful is whether an effect is more likely meant another way than it would work.
func (a *assembly) isDoubtful(e *skill.Effect, part *skill.Part) bool {
	switch old := a.draft.latest.step; {
	case part.May && e.Kind == effects.Move && e.Who == nil && !part.Subject && (a.aboutOthers() || a.in.Slot.OfDomain()):
		// Of the sentence's topic, "can be moved" is rather "is moved".
		return true
	case a.isSkillWord(e) && a.clause.holders && slices.ContainsFunc(a.all, func(s *step) bool { return s.Kind == effects.Become }):
		// It is a skill of the new phase, and no tag's rule.
		return true

	case e.Kind == skill.Modify && e.Sets && e.Amount.Op == skill.Roll && old != nil && old.Amount.Rolls():
		// "Roll 2D6 instead" is about the last effect's dice.
		return true
	case e.Kind == cure && e.Word == skill.Ailment && e.Who.Is(skill.It) && a.tested == nil && a.clause.topic == nil && a.draft.target == nil:
		// "One of them" is among the statuses that the condition lists.
		return true
	case a.clause.ofMark && a.clause.placed > 0 && a.clause.stood != nil && a.clause.stood.Next && e.Kind == effects.Mark:
		// The tag is to end when that next time comes, and not now.
		return true
	case e.Kind == skill.Immune && e.Word == skill.Word(skill.VanishSlot) && (a.draft.On.Moment == skill.Downed || old != nil && (old.Kind == effects.Change || old == a.draft.strike && e.Who != nil && e.Who.Fallen) || slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.known != "" })):
		// It has applied by then.
		return true
	case e.Kind == skill.Pierce && a.clause.topic != nil && part.About != nil && *part.About == skill.Reference{} && a.draft.strike == nil && !a.draft.hasParties():
		// It may be the damage that the topic takes.
		return true
	}
	return false
}

// named checks the name that an effect gives.
func (a *assembly) named(e *skill.Effect) {
	a.nameLeftOut(e)
	switch {
	case e.Kind == skill.Unlock && slices.Contains(a.teaches, e.Name):
		*e = tagging(skill.Self, e.Name, skill.Duration{})
	case e.Kind == skill.Immune && e.Name != "", e.Kind == effects.Absorb:
		a.counter(e.Name)
	case e.Kind == effects.Mark && e.Sets && e.Amount.Is(0) && slices.ContainsFunc(a.sentences, func(s *sentence) bool { return s.has(givesOtherTag(e.Name)) }):
		// Of two stances that each end the other, neither card can wait for the other to be saved.
	case e.Stat == initialRhythm && e.Sets && a.at.text.Has(wording.RhythmGained):
		e.Stat = nextRhythm
	case e.Kind == effects.Mark && a.isItem(e.Name):
		if e.Stat = skill.Item; e.Word == effects.Tag || e.Sets {
			a.fail()
		}
	case e.Stat == skill.Counter && a.statNamed(e.Name) == skill.Own:
		if e.Kind, e.Stat = skill.Modify, skill.Own; e.Word == effects.Tag {
			a.fail()
		}
	case e.Kind == a.game.Attack && a.in.Slot == skill.WeaponSlot && !a.draft.timed && a.draft.Costs == nil && a.draft.Spends == "":
		// A weapon that "can attack" someone only says whom it reaches.
		a.fail()
	case e.Word == skill.ThatStatus && a.draft.On.Moment != skill.Gained && a.draft.On.Moment != skill.Gaining && (e.Kind != inflict || !curesOne(a.draft.latest.step)), e.Kind == skill.Reinforce && !a.has(Enemies, e.Name), (e.Kind == skill.Unlock || e.Kind == effects.Lock) && !a.has(pack.Skills, e.Name):
		a.fail()
	case e.Stat == a.game.Currency && e.Stat != "" && !e.Sets && a.clause.until != nil && a.clause.until.Later && a.clause.until.End == skill.EndOfRound:
		e.Kind, e.Stat, a.clause.until = skill.Modify, nextRhythm, nil
	}
}

func givesOtherTag(name string) func(*skill.Part) bool {
	return func(p *skill.Part) bool {
		return p.Effect != nil && p.Effect.Word == effects.Tag && p.Name != nil && p.Name.Text != name
	}
}

// curesOne is whether a step, which may be nil, cures a single status.
func curesOne(s *step) bool {
	return s != nil && s.Kind == cure && s.Amount.Is(1) && !s.Who.Role.IsGroup()
}

// nameLeftOut gives an effect the counter, form or status that its words only point at.
func (a *assembly) nameLeftOut(e *skill.Effect) {
	if e.Kind == effects.Mark && e.Name == "" {
		e.Name = cmp.Or(a.clause.tag, a.clause.held)
	}
	if e.Kind == effects.Become && slices.Contains(a.forms, e.Text.JA) {
		*e = tagging(skill.Self, e.Text.JA, skill.Duration{})
	}
	if e.Kind == effects.Mark && e.Name == "" && a.tested == nil && e.Amount.Negative() && len(a.gives) > 0 && len(slices.Compact(slices.Clone(a.gives))) == 1 && !a.givenAway(a.gives[0]) {
		// "Lose one" is said of the card's only counter.
		e.Name = a.gives[0]
	}
	if topic := a.clause.topic; e.Kind == cure && e.Word == "" && topic != nil && len(topic.Where) == 1 && !topic.Where[0].Not && topic.Where[0].Word != "" && a.game.Word(topic.Where[0].Word).Class == skill.Status {
		e.Word = topic.Where[0].Word
	}
	// "It" is the counter or the status that the last condition tested.
	if e.Kind == effects.Mark && e.Name == "" || e.Kind == cure && e.Word == "" {
		tested := cmp.Or(a.tested, &skill.Effect{})
		if e.Name, e.Word, e.Who = tested.Name, tested.Word, tested.Who; (e.Kind == effects.Mark) != (e.Name != "") || e.Who == nil || e.Word == skill.Ailment {
			a.fail()
		}
	}
}

// restoresWhatWasTested is whether a bare "it" is the number that the sentence's condition has just read.
func (a *assembly) restoresWhatWasTested(e *skill.Effect) bool {
	tested := a.compared
	if !e.Who.Is(skill.It) || e.Who.Said.Noun != "" || e.Who.Said.Omitted || a.clause.guards == nil || a.clause.placed > 0 || tested == nil || tested.Op != skill.StatOf || !a.at.text.Has(wording.RestoresIt) {
		return false
	}
	return tested.Stat == a.game.Life || tested.Stat != skill.Counter && a.game.Stat(tested.Stat).Nature == skill.Resource
}

// tagging is the effect that gives someone a tag.
func tagging(who skill.Role, name string, until skill.Duration) skill.Effect {
	return skill.Effect{Kind: effects.Mark, Who: skill.The(who), Stat: skill.Counter, Name: name, Word: effects.Tag, Amount: skill.Number(1), Until: until}
}
