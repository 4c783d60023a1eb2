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

// edit makes an effect one that changes a check, damage or healing that is under way.
func (a *assembly) edit(e *skill.Effect, about *skill.Reference, how bearing) {
	d, definition := a.draft, a.game.Definition(e.Kind)
	about = cmp.Or(about, &skill.Reference{})
	if how == onEvent && (!d.timed || d.On.Moment == skill.Constant) {
		a.timeByEffect(e, about)
		d, about = a.draft, &skill.Reference{Taken: about.Taken}
	} else if c := about.If; c != nil && !a.readBack {
		a.clause.guards = append(slices.Clip(a.clause.guards), &guard{test: a.condition(c)})
	}
	if how == onEvent {
		a.timeSkillWord(e)
		if d.implied && !d.hasEffects() && a.in.Slot != skill.WeaponSlot && (a.defensive(e) || about.Taken) && about.Actor == nil {
			// The dice that a defense reads are those of an attack on its owner.
			d.On.Actor, d.On.Subject = nil, skill.The(skill.Self)
		}
		// Before the dice, a skill word is its owner's to declare (C7).
		d.chosen = d.chosen || d.headed && d.On.Moment.BeforeDice() && a.isSkillWord(e) && !d.hasEffects() && !a.readBack
		a.narrow(about)
		a.aimAtHeader(e, about)
	}
	if a.clause.until != nil && (a.clause.until.End == skill.EndOfCheck || definition.Edits == skill.Nothing && e.Kind != effects.Redirect && (e.Kind != skill.Immune || slices.Contains(answers, e.Word))) {
		a.clause.untilUsed = true
	}
	if e.Kind == effects.Redirect && about.Until.End == skill.EndOfRound {
		// It is for a while, and not for the damage at hand.
		a.fail()
	}
	a.editPending(e, about, how)
}

// timeSkillWord settles whose check a skill word is for, where the card's moment leaves that open.
func (a *assembly) timeSkillWord(e *skill.Effect) {
	if !a.game.Stat(e.Stat).SkillWord {
		return
	}
	d, defensive := a.draft, a.defensive(e)
	if defensive && d.guessed == &d.On.Actor && d.On.Subject == nil && d.On.Moment.BeforeDice() && !d.hasEffects() {
		// A bare "before the check" is before one on its owner, for a defense.
		d.On, d.guessed = skill.Trigger{Moment: skill.Targeted, Subject: skill.The(skill.Self)}, nil
	}
	if cond.Either(defensive, d.On.Actor, d.On.Subject).Is(skill.Self) {
		// Guard on one's own attack, or boost on another's, is no skill word's use (S18).
		a.fail()
	}
	if !defensive && d.On.Actor == nil && d.On.Subject != nil && d.On.Subject.Role == skill.Opponents && d.On.Moment.BeforeDice() {
		d.On.Moment, d.On.Actor = skill.Declaring, skill.The(skill.Self)
	}
	if defensive && d.On.Subject == nil && d.On.Moment == skill.Targeted {
		d.On.Subject = skill.The(skill.Self)
	}
}

// editPending settles what an effect changes, once its draft has a moment.
func (a *assembly) editPending(e *skill.Effect, about *skill.Reference, how bearing) {
	d, definition := a.draft, a.game.Definition(e.Kind)
	edits := definition.Edits
	ofDamage := how == onStrike && d.strike.Kind == effects.Damage || how == onEvent && !d.On.Moment.InCheck()
	if definition.SkillWord && how == onEvent && d.On.Moment == skill.Finished && !d.late && !d.hasEffects() && a.clause.guards == nil && d.If == nil && !a.readBack {
		// "When you are attacked, counter" is declared before the dice, and lost on a miss (S13).
		d.On.Moment = cmp.Or(definition.Declared, d.On.Moment)
	}
	switch amounts := a.game.Stat(e.Stat).Nature == skill.OfEvent || e.Stat == skill.Bonus || e.Stat == protect; {
	case edits != skill.Nothing:
		if e.Kind == effects.Redirect {
			a.receive(e, &skill.Part{Subject: true})
		}
	case ofDamage && amounts:
		e.Amount = cond.Either(e.Stat == protect, e.Amount.Negated(), e.Amount)
		*e, edits = skill.Effect{Kind: effects.Adjust, Amount: e.Amount, Sets: e.Sets}, skill.TheDamage
	case ofDamage && e.Kind == skill.Pierce:
		edits = skill.TheDamage
	case ofDamage && how == onEvent && a.isSkillWord(e) && !d.hasEffects():
		d.On.Moment = cond.Either(d.On.Subject != nil, skill.Targeted, skill.Hitting)
		a.edit(e, about, how)
		return
	case ofDamage:
		a.fail()
	case definition.SkillWord && !definition.Stands && how == onEvent && !d.On.Moment.BeforeDice() || definition.SkillWord && slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.known != "" }):
		// A counter or a splash after the dice just happens.
		a.receive(e, &skill.Part{})
		return
	default:
		a.forTheCheck(e, about, how)
		edits = skill.TheCheck
	}
	if how == onEvent && !a.readBack {
		a.retime(e, edits)
		a.checkMoment(edits)
	}
}

// forTheCheck makes an effect one that lasts as long as the check.
func (a *assembly) forTheCheck(e *skill.Effect, about *skill.Reference, how bearing) {
	d, root := a.draft, a.root
	if a.isDamage(e) {
		e.Stat = cond.Either(about.Taken || how == onEvent && !d.On.Actor.Is(skill.Self) && d.On.Subject != nil, skill.DamageTaken, skill.DamageDealt)
	}
	if e.Until = (skill.Duration{End: skill.EndOfCheck}); e.Kind != splash {
		e.Who = nil
		return
	}
	if how == onStrike && e.Who != nil && e.Who.Count != nil {
		// Its pick takes the place of the attack's target, which nothing later could then name.
		if a.root = &d.strike.then; a.at != a.sentences[len(a.sentences)-1] {
			a.fail()
		}
	}
	a.receive(e, &skill.Part{})
	a.root = root
}

// narrow keeps the draft's moment to the parties that an effect names: "the damage that the boss deals".
func (a *assembly) narrow(about *skill.Reference) {
	d := a.draft
	for _, side := range []struct {
		role skill.Role
		said *skill.Selector
		own  **skill.Selector
	}{{skill.Actor, about.Actor, &d.On.Actor}, {skill.Subject, about.Subject, &d.On.Subject}} {
		if side.said != nil && side.said.Role == skill.It && side.said.Where != nil {
			// In "the damage that the poisoned ally takes", being poisoned is a condition.
			a.clause.guards = append(slices.Clip(a.clause.guards), &guard{test: a.condition(skill.Said(skill.The(side.role), side.said.Where...))})
		}
		if side.said == nil || a.readBack || !side.said.Role.IsGroup() && side.said.Role != skill.Self && side.said.Role != skill.Boss {
			continue
		}
		switch who := a.party(side.said, ""); {
		case who == nil, reflect.DeepEqual(who, *side.own):
			d.guessed = cond.Either(d.guessed == side.own, nil, d.guessed)
		case !d.hasEffects() && (*side.own == nil || d.guessed == side.own || d.implied && side.role == skill.Actor):
			if other := d.guessed; other != nil && other != side.own && who.Is(skill.Self) {
				*other = nil
			}
			*side.own, d.guessed = who, nil
		default:
			a.clause.guards = append(slices.Clip(a.clause.guards), &guard{test: skill.Said(skill.The(side.role), skill.Condition{Test: skill.Among, Of: who})})
		}
	}
}

// aimAtHeader makes the header's target the one whose check or damage is changed, where the moment
// named nobody: "Timing: before damage. Target: an ally. Lessen the target's damage."
func (a *assembly) aimAtHeader(e *skill.Effect, about *skill.Reference) {
	d, targets := a.draft, a.targets
	if d.guessed == nil || targets == nil || targets.Is(skill.Self) || d.hasEffects() || e.Kind == effects.Redirect && e.Who.Is(skill.Target) {
		return
	}
	party := cond.Either(d.guessed == &d.On.Actor, about.Actor, about.Subject)
	friendly := targets.Role == skill.Allies || targets.Role == skill.PCs && !a.in.Slot.OfDomain()
	if targets.Said.Vague && d.guessed == &d.On.Subject && (e.Amount != nil || e.Kind == effects.Redirect || e.Kind == effects.Prevent) {
		helps := e.Amount == nil || e.Amount.Negative() || e.Sets && e.Amount.Op != skill.Multiply || a.defensive(e) && !a.isDamage(e) || e.Stat == skill.HealTaken || e.Stat == skill.HealGiven
		targets, friendly = skill.The(cond.Either(helps, skill.Allies, skill.Opponents), targets.Where...), helps
	}
	if a.reach != nil {
		targets, a.ranged = targets.With(*a.reach), true
	}
	if party.Is(skill.Target) || *d.guessed == nil || party == nil && (friendly || a.game.Definition(e.Kind).Edits == skill.TheDice || e.Kind == effects.Redirect) {
		*d.guessed, d.last = a.party(targets, ""), skill.The(cond.Either(d.guessed == &d.On.Actor, skill.Actor, skill.Subject))
	}
}

// checkMoment fails if what an effect changes is not under way at the draft's moment.
func (a *assembly) checkMoment(edits skill.Pending) {
	moment := a.draft.On.Moment
	fits := map[skill.Pending]bool{
		skill.TheCheck: moment.BeforeDamage(), skill.TheDice: moment.BeforeDamage(), skill.TheDamage: a.draft.hasAmount(),
		skill.TheEvent: a.draft.hasAmount() || moment == skill.Targeted || moment == skill.Gaining,
	}
	if !fits[edits] {
		a.fail()
	}
}

// leadsUpTo is whether what an active card has done so far belongs to the same use as a skill word (C7).
// A second ability would cost nothing.
func (a *assembly) leadsUpTo(e *skill.Effect) bool {
	d := a.draft
	if !a.isSkillWord(e) || a.kind != wording.Active || len(a.drafts) > 1 || d.timed || d.left || a.root != nil || a.clause.guards != nil || a.clause.ofMark || a.readBack || a.spendsOwnCounter() {
		return false
	}
	if d.Spends != "" || slices.ContainsFunc(d.steps, func(s *step) bool {
		return !s.Who.Is(skill.Self) || s.Until != skill.Duration{} || s.Kind == skill.Summon
	}) {
		// It may as well be for a later check.
		a.fail()
	}
	return true
}

// timeByEffect gives a draft that names no moment the one at which its effect can be had.
func (a *assembly) timeByEffect(e *skill.Effect, about *skill.Reference) {
	if a.draft.hasEffects() && !a.leadsUpTo(e) {
		if about.This && !a.readBack && a.draft.On.Moment != skill.Constant && !a.spendsOwnCounter() {
			// "That check" is none that a new ability could be about.
			a.fail()
		}
		a.open()
	}
	about = a.withDoer(e, about)
	d, defensive := a.draft, a.defensive(e) || about.Taken || about.Actor == nil && about.Subject != nil || e.Kind == effects.Redirect || e.Kind == effects.Prevent
	about = a.withTargets(e, about, defensive)
	takesDamage := e.Kind == effects.Redirect && about.Taken && !about.Check
	if e.Kind == effects.Redirect && about.Subject == nil {
		about = &skill.Reference{Subject: skill.The(skill.Allies, skill.Except(skill.The(skill.Self))), Check: about.Check}
	}
	lessens := a.isDamage(e) && (defensive || e.Amount.Negative() || e.Sets && e.Amount.Op != skill.Multiply)
	asked := d.chosen
	a.declare(about, defensive || lessens || about.Actor != nil && about.Actor.Role == skill.Opponents && a.game.Definition(e.Kind).Edits != skill.TheDice)
	switch {
	case lessens && (a.game.Ring || !about.Check) || a.isDamage(e) && !about.Check || takesDamage:
		if d.On.Moment, d.chosen = skill.Damaging, asked || a.kind == wording.Reaction || about.One || takesDamage && !a.passive(); about.Check {
			d.If = skill.And(d.If, &skill.Condition{Test: skill.ByCheck})
		}
	case a.game.Ring && a.passive() && a.game.Definition(e.Kind).Edits == skill.TheDice && !about.One:
		d.chosen = asked
	case (a.kind == wording.Always || a.in.Slot == skill.WeaponSlot && d.Limit == skill.Limit{}) && a.game.Definition(e.Kind).Edits == skill.TheDice && !about.One && !a.permits():
		d.chosen, d.each = asked, !asked
	case e.Stat == skill.HealGiven || e.Stat == skill.HealTaken:
		d.On.Moment, d.chosen = skill.Healing, asked
	}
}

// withDoer gives a check its attacker, where that is the sentence's topic, or the owner who adds dice against others.
func (a *assembly) withDoer(e *skill.Effect, about *skill.Reference) *skill.Reference {
	if about.Actor != nil || about.Taken || a.game.Definition(e.Kind).Edits != skill.TheDice {
		return about
	}
	own := *about
	if topic := a.clause.topic; topic != nil && (topic.Role == skill.Boss || topic.Role.IsGroup()) && topic.Count == nil {
		own.Actor = a.subject()
	} else if e.Kind == effects.AddDice && about.Subject != nil && about.Subject.Role != skill.Self && about.Subject.Role != skill.Allies {
		own.Actor = skill.The(skill.Self)
	}
	return &own
}

// withTargets makes the header's target a party of the check that an effect is about.
func (a *assembly) withTargets(e *skill.Effect, about *skill.Reference, defensive bool) *skill.Reference {
	if a.targets != nil && !a.targets.Said.Vague && about.Actor == nil && about.Subject == nil {
		about = &skill.Reference{If: about.If, Check: about.Check, Taken: about.Taken}
		if a.isSkillWord(e) && !defensive && (a.targets.Role == skill.Opponents || a.targets.Role == skill.Enemies) {
			about.Actor, about.Subject = skill.The(skill.Self), a.targets
		} else {
			*cond.Either(defensive, &about.Subject, &about.Actor) = a.targets
		}
	}
	for _, party := range []**skill.Selector{&about.Actor, &about.Subject} {
		if *party != nil && (*party).Role == skill.Target && a.targets != nil {
			copied := *about
			*cond.Either(party == &about.Actor, &copied.Actor, &copied.Subject) = a.targets
			about = &copied
		}
	}
	return about
}

// retime moves the draft to the moment at which an effect can still change what it is about.
// "When the attack has missed, reroll it" is before the miss is final.
func (a *assembly) retime(e *skill.Effect, edits skill.Pending) {
	d := a.draft
	early := edits == skill.TheDice || edits == skill.TheCheck && a.needsDice(e)
	switch moment := d.On.Moment; {
	case (moment == skill.Landed || moment == skill.Hitting || moment == skill.Missed) && early:
		d.On.Moment, d.If = skill.Rolled, skill.And(d.If, &skill.Condition{Test: skill.Hit, Not: moment == skill.Missed})
	case moment == skill.Finished && (edits == skill.TheDice || edits == skill.TheCheck && d.late):
		d.On.Moment = skill.Rolled
	case moment == skill.Finished:
		d.On.Moment = cond.Either(d.On.Actor.Is(skill.Self) || d.On.Subject == nil, skill.Declaring, skill.Targeted)
	case moment.BeforeDice() && edits == skill.TheDice && !d.hasEffects() && !d.picksCheck && !d.early && e.Kind != effects.AddDice:
		d.On.Moment = skill.Rolled
	case moment == skill.Declaring && edits == skill.TheEvent:
		d.On.Moment = skill.Targeted
	case moment == skill.Landed && edits == skill.TheEvent:
		d.On.Moment, d.If = skill.Damaging, skill.And(d.If, &skill.Condition{Test: skill.ByCheck})
	case (moment == skill.Falling || moment == skill.Downed) && (edits == skill.TheDamage || e.Kind == effects.Redirect) && !d.hasEffects():
		lethal := skill.Comparing(skill.Known(skill.Happened), skill.AtLeast, skill.Reads(a.game.Life, skill.The(skill.Subject)))
		d.On.Moment, d.If = skill.Damaging, skill.And(without(d.If, func(c skill.Condition) bool { return c.Test == skill.ByDamage }), lethal)
	case moment == skill.Missed:
		a.fail()
	case moment != skill.Rolled:
		d.On.Moment = cmp.Or(earlier[moment], moment)
	}
}

// needsDice is whether a change to a check has to come before its dice are counted.
func (a *assembly) needsDice(e *skill.Effect) bool {
	return e.Kind == sureHit || e.Kind == sureMiss || e.Kind == skill.Modify && a.game.Stat(e.Stat).Nature == skill.OfCheck && !a.game.Stat(e.Stat).AfterDice
}

// attach adds a change to one of the ability's own strikes.
func (a *assembly) attach(strike *step, change guarded) {
	// What governs the strike itself need not be asked again.
	guards := slices.DeleteFunc(slices.Clone(change.guards), func(g *guard) bool { return slices.Contains(a.guardsOf[strike], g) })
	if e := change.step; strike.Kind == a.game.Attack && strike.Amounts == nil && strike.Word != "" && e.Stat == a.game.CheckNumbers[0] && e.Sets && len(guards) == 0 {
		// An attack with an element and a hit of its own is made with no weapon.
		strike.Amounts = []skill.Formula{*e.Amount}
		return
	}
	if strike.Kind != a.game.Attack {
		for _, g := range guards {
			// Each damage is judged by whoever takes it.
			skill.Visitor{Formula: func(f *skill.Formula) {
				f.Of = cond.Either(f.Op == skill.StatOf && f.Of.Is(skill.Those), skill.The(skill.Subject), f.Of)
			}}.InCondition(g.test)
		}
		add(under(&strike.then, guards), change.step)
		return
	}
	add(a.inCheck(&strike.then, skill.Declaring, change.step, guards), change.step)
}

// inCheck returns the list for an effect, which is left for later in the check if it depends on how
// that goes. now is the moment at which the list runs.
func (a *assembly) inCheck(list *[]*step, now skill.Moment, s *step, guards []*guard) *[]*step {
	edits := a.game.Edits(&s.Effect)
	var known skill.Moment
	hit, miss := false, false
	for _, g := range guards {
		known, hit, miss = later(known, g.known), hit || g.hit, miss || g.miss
	}
	skill.Visitor{
		Formula: func(f *skill.Formula) {
			known = later(known, cond.Either(f.Fact == skill.Dealt || f.Fact == skill.Happened, skill.Landed, cond.Either(f.Fact.OfDice() && !a.draft.rolled, skill.Rolled, "")))
		},
		Condition: func(c *skill.Condition) { known = later(known, cond.Either(c.Test == skill.Wounded, skill.Landed, "")) },
	}.InEffects([]skill.Effect{s.Effect})
	// A choice about the dice is put once they are rolled.
	choice := slices.IndexFunc(guards, func(g *guard) bool { return g.optional && !g.taken && edits == skill.TheDice })
	var at skill.Moment
	switch {
	case now == skill.Landed && known == skill.Finished && !a.readBack && a.draft.strike == nil:
		at = skill.Finished
	case !now.BeforeDamage() || a.readBack || a.draft.strike != nil && list != &a.draft.strike.then && a.draft.strike.Kind == a.game.Attack:
	case edits == skill.TheDice && now.BeforeDice():
		at = skill.Rolled
	case edits != skill.Nothing && known == skill.Landed && slices.ContainsFunc(guards, func(g *guard) bool { return g.known == skill.Landed }):
		// By the time that can be told, there is nothing left to change.
		a.fail()
	case edits != skill.Nothing && known != "" && now.BeforeDice():
		at = cond.Either(a.needsDice(&s.Effect) || miss, skill.Rolled, skill.Hitting)
	case edits != skill.Nothing:
	case known != "" && (now.BeforeDice() || known != skill.Rolled), a.clause.link == wording.Then && now.BeforeDice() && a.draft.hasEffects():
		// What an attack does to its target needs a hit (S13).
		hit = hit || !miss && known == skill.Rolled && a.game.Declares && a.draft.On.Actor.Is(skill.Self) && (s.Who.Is(skill.Subject) || s.Who.Is(skill.Other))
		at = cond.Either(hit || known == skill.Landed, skill.Landed, cond.Either(miss, skill.Missed, skill.Finished))
	}
	if at == "" {
		return under(list, guards)
	}
	// Conditions that can be told now are told now.
	early := slices.IndexFunc(guards, func(g *guard) bool { return g.known != "" })
	if early = cond.Either(early < 0, len(guards), early); choice >= 0 {
		early = min(early, choice)
	}
	list = under(list, guards[:early])
	rider := last(*list)
	if rider == nil || rider.Kind != skill.Grant || rider.drafts[0].On.Moment != at {
		rider = &step{Effect: skill.Effect{Kind: skill.Grant, Until: skill.Duration{End: skill.EndOfCheck}}}
		rider.drafts = []*draft{{Ability: skill.Ability{On: skill.Trigger{Moment: at}}, left: true, from: a.at}}
		add(list, rider)
	}
	return under(&rider.drafts[0].steps, guards[early:])
}

func later(a, b skill.Moment) skill.Moment {
	order := []skill.Moment{"", skill.Rolled, skill.Landed, skill.Finished}
	return cond.Either(slices.Index(order, b) > slices.Index(order, a), b, a)
}
