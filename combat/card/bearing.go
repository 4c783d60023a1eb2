package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// bearing is what an effect bears on.
type bearing int

const (
	// onPieces happens now. overTime holds for a duration, or all the time.
	onPieces bearing = iota
	overTime
	// onEvent changes what set the ability off, onStrike the ability's own last attack or damage, and
	// onComing the attack that it has yet to make.
	onEvent
	onStrike
	onComing
)

// intended is an effect that is about to be added.
type intended struct {
	effect *skill.Effect
	about  *skill.Reference
	how    bearing
	part   *skill.Part
}

func (a *assembly) isDamage(e *skill.Effect) bool {
	return e.Stat == skill.DamageDealt || e.Stat == skill.DamageTaken
}

// belongs is whether an effect can only be had of a check, damage or healing.
func (a *assembly) belongs(e *skill.Effect, about *skill.Reference) bool {
	definition, nature := a.game.Definition(e.Kind), a.game.Stat(e.Stat).Nature
	return e.Kind == skill.Modify && (nature == skill.OfCheck || nature == skill.OfEvent) || definition.Declared != "" || e.Kind == skill.Pierce || e.Kind == skill.Immune && about != nil
}

// defensive is whether an effect is one that the attacked would want of a check.
func (a *assembly) defensive(e *skill.Effect) bool {
	return a.game.Stat(e.Stat).Defensive || a.game.Definition(e.Kind).Declared == skill.Targeted || e.Kind == sureMiss || e.Kind == noCritical
}

func (a *assembly) isSkillWord(e *skill.Effect) bool {
	return a.game.Stat(e.Stat).SkillWord || a.game.Definition(e.Kind).SkillWord
}

// against takes "against wounded enemies" for the target of the checks that an effect is about, on a card that makes none.
func (a *assembly) against(e *skill.Effect, about *skill.Reference) *skill.Reference {
	if a.clause.object == nil || a.draft.strike != nil || a.strikesLeft > 0 || !a.belongs(e, about) || about != nil && (about.Subject != nil || about.Taken) || a.defensive(e) || !a.clause.object.Role.IsGroup() {
		return about
	}
	aimed := *cmp.Or(about, &skill.Reference{})
	aimed.Subject, a.clause.object = a.clause.object, nil
	return &aimed
}

// ofSomeTargets takes "damage to a target that is wounded" for that of the card's own strike, on those that fit.
func (a *assembly) ofSomeTargets(e *skill.Effect, about *skill.Reference) *skill.Reference {
	if a.draft.strike == nil || !a.isDamage(e) || about == nil || about.Subject == nil || !a.amongTargets(about.Subject) && (about.Subject.Role != a.draft.strike.Who.Role || about.Subject.Where == nil) || a.ofMark(about.Subject) ||
		*about != (skill.Reference{Subject: about.Subject, Taken: true}) || a.clause.until != nil || a.clause.object != nil {
		return about
	}
	a.clause.object = about.Subject
	return &skill.Reference{This: true}
}

// forSomeTargets keeps a change to the card's own strike to those of its targets that the sentence
// describes. It returns the guards to go on with after that change, or nil.
func (a *assembly) forSomeTargets(e *skill.Effect, how bearing) *[]*guard {
	some := cmp.Or(a.clause.object, a.clause.topic)
	switch {
	case how < onEvent || some == nil || a.readBack || e.Kind == splash || e.Kind == effects.Redirect:
		return nil
	case some.Where == nil:
		// "The target cannot respond" only says whom the check is on.
		a.clause.heeded = a.clause.heeded || (e.Kind == skill.Immune || e.Kind == skill.Pierce) && (!some.Role.IsGroup() || a.draft.strike != nil && a.draft.sideOf(a.draft.strike.Who) == some.Role) && some.Role != skill.Actor && !a.draft.On.Subject.Is(skill.Self)
		return nil
	case how != onStrike:
		return nil
	case a.needsDice(e) || e.Kind == skill.Immune || a.game.Definition(e.Kind).Edits == skill.TheDice:
		a.fail()
	}
	before, test := a.clause.guards, a.condition(&skill.Condition{Test: skill.All, Terms: some.Where})
	a.clause.guards = append(slices.Clip(before), &guard{test: a.plainest(skill.Said(skill.The(skill.Subject), test.Terms...)), known: skill.Rolled})
	a.clause.object, a.clause.heeded = nil, true
	return &before
}

// bearing works out what an effect bears on, from what it says and from what has gone before.
func (a *assembly) bearing(e *skill.Effect, about *skill.Reference, part *skill.Part) bearing {
	d, definition := a.draft, a.game.Definition(e.Kind)
	if definition.Edits != skill.Nothing {
		return cond.Either(d.rolled && definition.Edits == skill.TheDice, onPieces, cond.Either(d.strike != nil && definition.Edits == skill.TheDice, onStrike, onEvent))
	}
	if !a.belongs(e, about) || e.Word == skill.Targeting {
		return cond.Either(definition.Stands, overTime, onPieces)
	}
	about = cmp.Or(about, &skill.Reference{})
	if e.Kind == skill.Pierce && d.strike == nil && *about == (skill.Reference{}) && a.at.has(func(p *skill.Part) bool { return p.Effect != nil && p.Effect.Kind == effects.Damage }) {
		return onComing
	}
	if prior := d.latest.step; a.clause.placed > 0 && prior != nil && *about == (skill.Reference{}) && e.Who == nil && a.clause.stood != nil {
		return overTime
	}
	until := cmp.Or(a.clause.until, &about.Until)
	if about.Next || until.Once != "" || until.End != "" && until.End != skill.EndOfCheck && !about.This || e.Who != nil && e.Kind != splash && a.readBack {
		return overTime
	}
	bare := about.Subject == nil && (about.Taken || about.Actor == nil) && (about.If == nil || a.isDamage(e) && d.timed) && (a.clause.topic == nil || a.clause.topic.Is(skill.Self))
	next, this := &intended{effect: e, about: about, part: part}, about.This || until.End == skill.EndOfCheck
	if how, found := a.bearingByStrike(next, this, bare); found {
		return how
	}
	return a.bearingByUse(next, this, bare)
}

// bearingByStrike is for a card that strikes. this is whether the change says "that", and bare
// whether it names nobody.
func (a *assembly) bearingByStrike(next *intended, this, bare bool) (bearing, bool) {
	d, e, about := a.draft, next.effect, next.about
	switch moment := d.On.Moment; {
	case d.strike != nil && (moment == skill.Damaging || moment == skill.Targeted) && a.isDamage(e) && (e.Amount.Negative() || e.Sets || about.Taken) && a.root == nil:
		return onEvent, true
	case d.strike != nil && a.clause.topic != nil && (a.amongTargets(a.clause.topic) || a.clause.topic.Role == skill.Anyone && a.clause.topic.Where != nil && !a.clause.ofMark) && a.isDamage(e) && a.clause.until == nil && about.Actor == nil && about.Subject == nil && !about.Next:
		return onStrike, true
	case d.strike != nil && (this || bare && !about.Taken && !a.game.Stat(e.Stat).Defensive) && a.clause.until == nil || d.strike != nil && this:
		return onStrike, true
	case a.strikesLeft > 0 && (this || bare && !about.Taken && !a.defensive(e)) && !moment.InCheck() && !a.passive():
		return onComing, true
	}
	return overTime, false
}

// bearingByUse goes by the card's moment and by how it is used.
func (a *assembly) bearingByUse(next *intended, this, bare bool) bearing {
	d, e, about, part := a.draft, next.effect, next.about, next.part
	party := cond.Either(about.Taken, about.Subject, about.Actor)
	switch moment := d.On.Moment; {
	case d.left && !d.timed:
		return overTime
	case about.One || a.isSkillWord(e) && (e.Who == nil || e.Who.Is(skill.Self) || e.Kind == splash) && (!d.timed || moment == skill.Constant || moment.InCheck() || moment == skill.Damaged || moment == skill.Damaging):
		return onEvent
	case d.timed && moment != skill.Constant && (a.clause.placed > 0 || !a.startsAfresh(e, about)):
		return cond.Either(this || a.fitsEvent(e, about, bare), onEvent, overTime)
	case a.in.Slot == skill.WeaponSlot:
		return cond.Either(d.chosen || d.Limit != skill.Limit{}, onEvent, overTime)
	case this, a.kind == wording.Reaction, part.May && !d.hasEffects() && a.kind != wording.Act:
		return onEvent
	case a.passive() && !d.hasEffects() && (d.Limit != skill.Limit{} || d.Costs != nil || d.chosen):
		return onEvent
	case a.kind == "" && a.in.Slot == skill.SkillSlot && !d.hasEffects() && d.Limit != skill.Limit{} && d.target == nil && a.targets == nil && d.Spends == "" && a.duration == nil && a.clause.topic == nil && (a.game.Declares || a.isDamage(e) && (e.Amount.Negative() || e.Sets)):
		// With a limit and no end, it is for one check or one damage at a time.
		return onEvent
	case a.game.Declares && a.kind == wording.Active && a.in.Slot == skill.SkillSlot && !d.hasEffects() && d.target == nil && d.Spends == "" && a.duration == nil && (bare || party.Is(skill.Self) && !e.Sets):
		return onEvent
	}
	return overTime
}

// fitsEvent is whether a change that does not say "that" can only be meant for the event at hand.
func (a *assembly) fitsEvent(e *skill.Effect, about *skill.Reference, bare bool) bool {
	d, on, moment := a.draft, &a.draft.On, a.draft.On.Moment
	switch {
	case e.Stat == skill.HealGiven || e.Stat == skill.HealTaken:
		return moment == skill.Healed || moment == skill.Healing
	case moment == skill.Damaged || moment == skill.Damaging:
		mine := cond.Either(about.Taken, on.Subject, on.Actor)
		return (a.isDamage(e) || e.Kind == skill.Pierce || e.Stat == skill.Bonus && bare) && (mine != nil || bare && !about.Taken && e.Amount != nil && (e.Amount.Negative() || e.Sets || d.latest.step != nil && d.latest.step.Kind == effects.Adjust)) && !a.draft.late
	case !moment.InCheck():
		return false
	case bare:
		return moment != skill.Missed || a.needsDice(e)
	}
	if d.redirects() && about.Taken && about.Subject.Is(skill.Self) && a.clause.until == nil {
		// Whoever covers has become the target.
		return true
	}
	party, own := cond.Either(about.Taken || about.Actor == nil, about.Subject, about.Actor), cond.Either(about.Taken || about.Actor == nil, on.Subject, on.Actor)
	return (moment.BeforeDamage() || about.Taken || d.implied) && (party == nil || own == nil && party.Is(skill.Self) && moment.BeforeDice() && about.Check && !d.hasEffects() || own != nil && (party.Role == own.Role || party.Role == skill.It || party.Role == skill.Target && d.target == nil) || party.Role == skill.Actor || party.Role == skill.Other)
}
