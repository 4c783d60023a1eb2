package card

import (
	"cmp"
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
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
	return a.game.Stat(e.Stat).Defensive || a.game.Definition(e.Kind).Declared == skill.Targeted || e.Kind == "miss" || e.Kind == "no_critical"
}

func (a *assembly) isSkillWord(e *skill.Effect) bool {
	return a.game.Stat(e.Stat).SkillWord || a.game.Definition(e.Kind).SkillWord
}

// bearing works out what an effect bears on, from what it says and from what has gone before.
func (a *assembly) bearing(e *skill.Effect, about *skill.Reference, part *skill.Part) bearing {
	d, definition := a.d, a.game.Definition(e.Kind)
	if definition.Edits != skill.Nothing {
		return either(d.rolled && definition.Edits == skill.TheDice, onPieces, either(d.strike != nil && definition.Edits == skill.TheDice, onStrike, onEvent))
	}
	if !a.belongs(e, about) {
		return either(definition.Stands, overTime, onPieces)
	}
	about = cmp.Or(about, &skill.Reference{})
	if prior := d.latest.step; a.s.placed > 0 && prior != nil && *about == (skill.Reference{}) && e.Who == nil && a.s.stood != nil {
		return overTime
	}
	until := cmp.Or(a.s.until, &about.Until)
	if about.Next || until.Once != "" || until.End != "" && until.End != skill.EndOfCheck && !about.This || e.Who != nil && e.Kind != "splash" && a.readBack {
		return overTime
	}
	party := either(about.Taken, about.Subject, about.Actor)
	bare := party == nil && about.Subject == nil && (about.If == nil || a.isDamage(e) && d.timed) && (a.s.topic == nil || a.s.topic.Is(skill.Self))
	this := about.This || until.End == skill.EndOfCheck
	switch moment := d.On.Moment; {
	case d.strike != nil && (moment == skill.Damaging || moment == skill.Targeted) && a.isDamage(e) && (e.Amount.Negative() || e.Sets || about.Taken) && a.root == nil:
		return onEvent
	case d.strike != nil && (this || bare && !about.Taken && !a.game.Stat(e.Stat).Defensive) && a.s.until == nil || d.strike != nil && this:
		return onStrike
	case a.strikesLeft > 0 && (this || bare && !about.Taken && !a.defensive(e)) && !moment.InCheck() && !a.passive():
		return onComing
	case about.One || a.isSkillWord(e) && (e.Who == nil || e.Who.Is(skill.Self) || e.Kind == "splash") && (!d.timed || moment.InCheck() || moment == skill.Damaged || moment == skill.Damaging):
		return onEvent
	case d.timed && moment != skill.Constant && (a.s.placed > 0 || !a.startsAfresh(e, about)):
		return either(this || a.fitsEvent(e, about, bare), onEvent, overTime)
	case a.in.Slot == skill.WeaponSlot:
		return either(d.chosen || d.Limit != skill.Limit{}, onEvent, overTime)
	case this, a.kind == wording.Reaction, part.May && !d.hasEffects() && a.kind != wording.Act:
		return onEvent
	case a.passive() && !d.hasEffects() && (d.Limit != skill.Limit{} || d.Costs != nil || d.chosen):
		return onEvent
	case a.game.Declares && a.kind == wording.Active && a.in.Slot == skill.SkillSlot && !d.hasEffects() && d.target == nil && d.Spends == "" && a.duration == nil && (bare || party.Is(skill.Self) && !e.Sets):
		return onEvent
	}
	return overTime
}

// fitsEvent is whether a change that does not say "that" can only be meant for the event at hand.
func (a *assembly) fitsEvent(e *skill.Effect, about *skill.Reference, bare bool) bool {
	d, on, moment := a.d, &a.d.On, a.d.On.Moment
	switch {
	case e.Stat == skill.HealGiven || e.Stat == skill.HealTaken:
		return moment == skill.Healed || moment == skill.Healing
	case moment == skill.Damaged || moment == skill.Damaging:
		mine := either(about.Taken, on.Subject, on.Actor)
		return (a.isDamage(e) || e.Kind == skill.Pierce || e.Stat == skill.Bonus && bare) && (mine != nil || bare && !about.Taken && e.Amount != nil && (e.Amount.Negative() || e.Sets)) && !a.d.late
	case !moment.InCheck():
		return false
	case bare:
		return moment != skill.Missed || a.needsDice(e)
	}
	party, own := either(about.Taken || about.Actor == nil, about.Subject, about.Actor), either(about.Taken || about.Actor == nil, on.Subject, on.Actor)
	return (moment.BeforeDamage() || about.Taken) && (party == nil || own != nil && (party.Role == own.Role || party.Role == skill.It || party.Role == skill.Target && d.target == nil) || party.Role == skill.Actor || party.Role == skill.Other)
}

// startsAfresh is whether a sentence's first effect stands by itself, whatever came before it (C6).
func (a *assembly) startsAfresh(e *skill.Effect, about *skill.Reference) bool {
	d := a.d
	if a.root != nil || a.s.placed > 0 || !d.hasEffects() || d.from == a.at && d.timed || a.s.until != nil || a.s.timed || about != nil && (about.This || about.Next) {
		return false
	}
	if a.readsMark(e, about) {
		return true
	}
	if a.s.link != "" && a.s.link != wording.Besides {
		return false
	}
	for _, who := range []*skill.Selector{e.Who, a.s.topic, cmp.Or(about, &skill.Reference{}).Actor, cmp.Or(about, &skill.Reference{}).Subject} {
		if who != nil && !who.Role.IsGroup() && who.Role != skill.Self && who.Role != skill.Boss {
			return false
		}
	}
	while := slices.ContainsFunc(a.s.guards, func(g *guard) bool { return g.while })
	return a.passive() && (!d.chosen || a.s.link == wording.Besides) || a.kind == "" && (a.s.link == wording.Besides || while) && !d.chosen
}

// readsMark is whether an effect is the rule of a tag or counter that the card has given.
func (a *assembly) readsMark(e *skill.Effect, about *skill.Reference) bool {
	about = cmp.Or(about, &skill.Reference{})
	counts := func(f *skill.Formula) bool { return f.Stat == skill.Counter && slices.Contains(a.gives, f.Name) }
	given := slices.ContainsFunc(a.all, func(s *step) bool { return s.Kind == effects.Mark })
	return given && (a.ofMark(e.Who, a.s.topic, about.Actor, about.Subject) || e.Amount.Has(counts) || a.s.per.Has(counts) ||
		slices.ContainsFunc(a.s.guards, func(g *guard) bool {
			return g.test != nil && (mentions(g.test, counts) && (g.while || a.passive()) || a.ofMark(&skill.Selector{Where: []skill.Condition{*g.test}}))
		}))
}

// ready makes sure that the draft at hand is the one that an effect belongs to. next is nil for
// anything that happens.
func (a *assembly) ready(next *intended) {
	stands := next != nil && next.how == overTime && a.s.timeless(next.about, a.passive()) && a.duration == nil && !a.isSkillWord(next.effect)
	d := a.d
	switch fresh := !d.timed && !d.hasEffects() && d.On.Moment == skill.OnUse; {
	case d.left && !d.timed:
		// A minion that is given no moment acts as its owner's turn ends, or stands.
		if d.On, d.timed = (skill.Trigger{Moment: skill.Constant}), true; !stands {
			a.fail()
		}
	case stands && fresh && d.target == nil && !d.chosen && d.Costs == nil && d.Spends == "" && d.Limit == skill.Limit{} && (a.passive() || a.kind == "" && !a.picks(next)):
		d.On.Moment, d.timed = skill.Constant, true
	case stands && d.On.Moment != skill.Constant && a.startsAfresh(next.effect, next.about):
		ofMark := a.ofMark(next.effect.Who, a.s.topic, cmp.Or(next.about, &skill.Reference{}).Actor, cmp.Or(next.about, &skill.Reference{}).Subject)
		a.open()
		a.d.On.Moment, a.d.timed, a.d.OfMark = skill.Constant, true, ofMark
	case !stands && d.On.Moment == skill.Constant && d.hasEffects():
		a.open()
		fallthrough
	case fresh:
		// What is always on cannot also just happen.
		if always := a.kind == wording.Always && a.game.Ring || a.in.Slot == skill.ConstantSlot || a.in.Slot == skill.WeaponSlot || a.in.Slot == skill.ShieldSlot; always &&
			(next == nil || next.how < onEvent) && !a.d.chosen && a.d.Limit == (skill.Limit{}) && (next == nil || !next.part.May) || a.kind == wording.Reaction && (next == nil || next.how < onEvent) {
			a.fail()
		}
	}
}

// timeless is whether the sentence gives no end that a standing effect could not have.
func (c *clause) timeless(about *skill.Reference, passive bool) bool {
	if about != nil && (about.Next || about.Until != skill.Duration{}) {
		return false
	}
	return c.until == nil || c.until.End == skill.WhileStanding && (passive || c.placed == 0 && !c.timed) || passive && *c.until == skill.Duration{End: skill.EndOfBattle} && !c.timed
}

// picks is whether an effect is for pieces that its user has to pick.
func (a *assembly) picks(next *intended) bool {
	about := cmp.Or(next.about, &skill.Reference{})
	return slices.ContainsFunc([]*skill.Selector{next.effect.Who, a.s.topic, about.Actor, about.Subject, a.targets}, func(who *skill.Selector) bool {
		return who != nil && (who.Count != nil || who.Role == skill.Target && a.targets == nil)
	})
}

// stand settles whom a standing or lasting effect is on, when it counts, and how long it lasts.
func (a *assembly) stand(e *skill.Effect, about *skill.Reference, part *skill.Part) {
	if a.s.stood != nil && e.Who == nil && (about == nil || *about == skill.Reference{}) && a.belongs(e, about) {
		about = a.s.stood
	}
	said := *cmp.Or(about, &skill.Reference{})
	constant, belongs := a.d.On.Moment == skill.Constant, a.belongs(e, about)
	if belongs {
		a.s.stood = &said
	}
	// A change to attacks on a piece is held by that piece if it is one of damage taken, and else by any attacker.
	taken := either(a.isDamage(e) || e.Stat == skill.HealTaken, said.Taken, a.game.Stat(e.Stat).Defensive)
	if a.isDamage(e) && !said.Taken && said.Actor == nil && (said.Subject.Is(skill.Self) || said.Subject == nil && e.Amount.Negative() && !part.Subject || said.Subject == nil && a.in.Slot == skill.ShieldSlot) {
		taken, e.Stat = true, skill.DamageTaken
	}
	holder, other := either(taken, said.Subject, said.Actor), either(taken, said.Actor, said.Subject)
	if holder == nil && other != nil && !taken && (said.Taken || a.ofMark(other) && said.Check && a.s.topic == nil || other.Role == skill.Self || other.Role == skill.Allies || other.Role == skill.Target && said.Check && !a.isDamage(e)) {
		holder = &skill.Selector{Role: skill.Anyone, Said: skill.Wording{All: true}}
	}
	if e.Who = cmp.Or(e.Who, holder); e.Who == nil && belongs && a.s.topic == nil && !a.in.Slot.OfDomain() && a.d.target == nil && a.targets == nil {
		e.Who = skill.The(skill.Self)
	}
	if who := cmp.Or(e.Who, a.s.topic); constant && who != nil && (who.Role.IsGroup() || who.Role == skill.Target && (who.Where != nil || a.targets != nil)) {
		all := *either(who.Role == skill.Target && who.Where == nil, a.targets, who)
		if all.Role, all.Said.All = either(all.Role == skill.Target, skill.Anyone, all.Role), true; all.Count != nil {
			a.fail()
		}
		all.Said.Vague, e.Who, a.s.heeded = false, &all, a.s.heeded || who == a.s.topic
	}
	a.receive(e, &skill.Part{Subject: true})
	if e.If = a.condition(said.If); other != nil {
		e.If = skill.And(e.If, skill.Said(skill.The(either(taken, skill.Actor, skill.Subject)), skill.Condition{Test: skill.Among, Of: a.party(other, "")}))
		if a.party(other, "") == nil {
			e.If = a.condition(said.If)
		}
	}
	if said.Check && a.game.Stat(e.Stat).Nature == skill.OfEvent || said.Check && e.Kind == skill.Pierce {
		e.If = skill.And(&skill.Condition{Test: skill.ByCheck}, e.If)
	}
	if a.in.Slot == skill.WeaponSlot && constant && belongs && !taken && !tests(e.If, skill.ByThisCard) && (said.Actor == nil || said.This) && other == nil {
		e.If = skill.And(e.If, &skill.Condition{Test: skill.ByThisCard})
	}
	if constant {
		a.s.untilUsed = true
		return
	}
	if a.d.On.Moment == skill.Damaging && a.isDamage(e) && a.s.until == nil && a.duration == nil && said.Until.End == "" && !said.Next {
		// It is more likely about the damage at hand, in words that were not followed.
		a.fail()
	}
	a.last(e, &said)
}

// last gives an effect its duration (C8), and keeps with it the conditions that have to go on holding.
func (a *assembly) last(e *skill.Effect, about *skill.Reference) {
	if a.s.until == nil && about.Until.End != "" {
		a.s.until = &about.Until
	}
	e.Until = a.takeDuration(skill.Duration{})
	if about.Next {
		e.Until.Once = either(about.Check || a.game.Stat(e.Stat).Nature == skill.OfCheck, skill.NextAttack, skill.NextTime)
	}
	if e.Stat == nextRhythm && e.Until.End == "" {
		e.Until = skill.Duration{End: skill.EndOfRound}
	}
	e.Until.End = cmp.Or(e.Until.End, either(e.Until.Once != "", skill.EndOfBattle, a.game.Lasts))
	a.s.guards = slices.DeleteFunc(slices.Clone(a.s.guards), func(g *guard) bool {
		if g.while {
			a.s.while = skill.And(a.s.while, g.test)
		}
		return g.while
	})
	e.If = skill.And(e.If, a.s.while)
}

// edit makes an effect one that changes a check, damage or healing that is under way.
func (a *assembly) edit(e *skill.Effect, about *skill.Reference, how bearing) {
	d, definition := a.d, a.game.Definition(e.Kind)
	about = cmp.Or(about, &skill.Reference{})
	if how == onEvent && (!d.timed || d.On.Moment == skill.Constant) {
		a.timeByEffect(e, about)
		d, about = a.d, &skill.Reference{Taken: about.Taken}
	} else if c := about.If; c != nil && !a.readBack {
		a.s.guards = append(slices.Clip(a.s.guards), &guard{test: a.condition(c)})
	}
	if how == onEvent {
		a.narrow(about)
		a.aimAtHeader(e, about)
	}
	if a.s.until != nil && (a.s.until.End == skill.EndOfCheck || definition.Edits == skill.Nothing) {
		a.s.untilUsed = true
	}
	edits := definition.Edits
	ofDamage := how == onStrike && d.strike.Kind == effects.Damage || how == onEvent && !d.On.Moment.InCheck()
	switch amounts := a.game.Stat(e.Stat).Nature == skill.OfEvent || e.Stat == skill.Bonus || e.Stat == "protect"; {
	case edits != skill.Nothing:
		if e.Kind == effects.Redirect {
			a.receive(e, &skill.Part{Subject: true})
		}
	case ofDamage && amounts:
		e.Amount = either(e.Stat == "protect", e.Amount.Negated(), e.Amount)
		*e, edits = skill.Effect{Kind: effects.Adjust, Amount: e.Amount, Sets: e.Sets}, skill.TheDamage
	case ofDamage && e.Kind == skill.Pierce:
		edits = skill.TheDamage
	case ofDamage && how == onEvent && a.isSkillWord(e) && !d.hasEffects():
		d.On.Moment = either(d.On.Subject != nil, skill.Targeted, skill.Hitting)
		a.edit(e, about, how)
		return
	case ofDamage:
		a.fail()
	case definition.SkillWord && !definition.Stands && how == onEvent && !d.On.Moment.BeforeDice() || definition.SkillWord && slices.ContainsFunc(a.s.guards, func(g *guard) bool { return g.known != "" }):
		// A counter or a splash after the dice just happens.
		a.receive(e, &skill.Part{})
		return
	default:
		if a.isDamage(e) {
			e.Stat = either(about.Taken || how == onEvent && !d.On.Actor.Is(skill.Self) && d.On.Subject != nil, skill.DamageTaken, skill.DamageDealt)
		}
		if root := a.root; e.Kind == "splash" {
			if how == onStrike && e.Who != nil && e.Who.Count != nil {
				// Its pick takes the place of the attack's target, which nothing later could then name.
				if a.root = &d.strike.then; a.at != a.sentences[len(a.sentences)-1] {
					a.fail()
				}
			}
			a.receive(e, &skill.Part{})
			a.root = root
		} else {
			e.Who = nil
		}
		e.Until, edits = skill.Duration{End: skill.EndOfCheck}, skill.TheCheck
	}
	if how == onEvent && !a.readBack {
		a.retime(e, edits)
		a.checkMoment(edits)
	}
}

// narrow keeps the draft's moment to the parties that an effect names: "the damage that the boss deals".
func (a *assembly) narrow(about *skill.Reference) {
	d := a.d
	for _, side := range []struct {
		role skill.Role
		said *skill.Selector
		own  **skill.Selector
	}{{skill.Actor, about.Actor, &d.On.Actor}, {skill.Subject, about.Subject, &d.On.Subject}} {
		if side.said == nil || a.readBack || !side.said.Role.IsGroup() && side.said.Role != skill.Self && side.said.Role != skill.Boss {
			continue
		}
		switch who := a.party(side.said, ""); {
		case who == nil, reflect.DeepEqual(who, *side.own):
			d.guessed = either(d.guessed == side.own, nil, d.guessed)
		case !d.hasEffects() && (*side.own == nil || d.guessed == side.own):
			if other := d.guessed; other != nil && other != side.own && who.Is(skill.Self) {
				*other = nil
			}
			*side.own, d.guessed = who, nil
		default:
			a.s.guards = append(slices.Clip(a.s.guards), &guard{test: skill.Said(skill.The(side.role), skill.Condition{Test: skill.Among, Of: who})})
		}
	}
}

// aimAtHeader makes the header's target the one whose check or damage is changed, where the moment
// named nobody: "Timing: before damage. Target: an ally. Lessen the target's damage."
func (a *assembly) aimAtHeader(e *skill.Effect, about *skill.Reference) {
	d, targets := a.d, a.targets
	if d.guessed == nil || targets == nil || targets.Is(skill.Self) || d.hasEffects() {
		return
	}
	party := either(d.guessed == &d.On.Actor, about.Actor, about.Subject)
	friendly := targets.Role == skill.Allies || targets.Role == skill.PCs && !a.in.Slot.OfDomain()
	if targets.Said.Vague && d.guessed == &d.On.Subject && (e.Amount != nil || e.Kind == effects.Redirect || e.Kind == effects.Prevent) {
		helps := e.Amount == nil || e.Amount.Negative() || e.Sets && e.Amount.Op != skill.Multiply || a.defensive(e) && !a.isDamage(e) || e.Stat == skill.HealTaken || e.Stat == skill.HealGiven
		targets, friendly = skill.The(either(helps, skill.Allies, skill.Opponents), targets.Where...), helps
	}
	if a.reach != nil {
		targets = targets.With(*a.reach)
	}
	if party.Is(skill.Target) || *d.guessed == nil || party == nil && (friendly || a.game.Definition(e.Kind).Edits == skill.TheDice || e.Kind == effects.Redirect) {
		*d.guessed, d.last = a.party(targets, ""), skill.The(either(d.guessed == &d.On.Actor, skill.Actor, skill.Subject))
	}
}

// checkMoment fails if what an effect changes is not under way at the draft's moment.
func (a *assembly) checkMoment(edits skill.Pending) {
	moment := a.d.On.Moment
	fits := map[skill.Pending]bool{
		skill.TheCheck: moment.BeforeDamage(), skill.TheDice: moment.BeforeDamage(), skill.TheDamage: a.d.hasAmount(),
		skill.TheEvent: a.d.hasAmount() || moment == skill.Targeted || moment == skill.Gaining,
	}
	if !fits[edits] {
		a.fail()
	}
}

// timeByEffect gives a draft that names no moment the one at which its effect can be had.
func (a *assembly) timeByEffect(e *skill.Effect, about *skill.Reference) {
	if a.d.hasEffects() {
		a.open()
	}
	d, defensive := a.d, a.defensive(e) || about.Taken || about.Actor == nil && about.Subject != nil || e.Kind == effects.Redirect || e.Kind == effects.Prevent
	if a.targets != nil && !a.targets.Said.Vague && about.Actor == nil && about.Subject == nil {
		about = &skill.Reference{If: about.If, Check: about.Check, Taken: about.Taken}
		*either(defensive, &about.Subject, &about.Actor) = a.targets
	}
	for _, party := range []**skill.Selector{&about.Actor, &about.Subject} {
		if *party != nil && (*party).Role == skill.Target && a.targets != nil {
			copied := *about
			*either(party == &about.Actor, &copied.Actor, &copied.Subject) = a.targets
			about = &copied
		}
	}
	if e.Kind == effects.Redirect && about.Subject == nil {
		about = &skill.Reference{Subject: skill.The(skill.Allies, skill.Except(skill.The(skill.Self))), Check: about.Check}
	}
	lessens := a.isDamage(e) && (defensive || e.Amount.Negative() || e.Sets && e.Amount.Op != skill.Multiply)
	asked := d.chosen
	a.declare(about, defensive || lessens || about.Actor != nil && about.Actor.Role == skill.Opponents && a.game.Definition(e.Kind).Edits != skill.TheDice)
	switch {
	case lessens && (a.game.Ring || !about.Check) || a.isDamage(e) && !about.Check:
		if d.On.Moment, d.chosen = skill.Damaging, asked || a.kind == wording.Reaction || about.One; about.Check {
			d.If = skill.And(d.If, &skill.Condition{Test: skill.ByCheck})
		}
	case e.Stat == skill.HealGiven || e.Stat == skill.HealTaken:
		d.On.Moment, d.chosen = skill.Healing, asked
	}
}

// attach adds a change to one of the ability's own strikes.
func (a *assembly) attach(strike *step, change guarded) {
	// What governs the strike itself need not be asked again.
	guards := slices.DeleteFunc(slices.Clone(change.guards), func(g *guard) bool { return slices.Contains(a.guardsOf[strike], g) })
	if strike.Kind != a.game.Attack {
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
			known = later(known, either(f.Fact == skill.Dealt || f.Fact == skill.Happened, skill.Landed, either(f.Fact.OfDice() && !a.d.rolled, skill.Rolled, "")))
		},
		Condition: func(c *skill.Condition) { known = later(known, either(c.Test == skill.Wounded, skill.Landed, "")) },
	}.InEffects([]skill.Effect{s.Effect})
	// A choice about the dice is put once they are rolled.
	choice := slices.IndexFunc(guards, func(g *guard) bool { return g.optional && !g.taken && edits == skill.TheDice })
	var at skill.Moment
	switch {
	case !now.BeforeDamage() || a.readBack || a.d.strike != nil && list != &a.d.strike.then && a.d.strike.Kind == a.game.Attack:
	case edits == skill.TheDice && now.BeforeDice():
		at = skill.Rolled
	case edits != skill.Nothing && known != "" && now.BeforeDice():
		at = either(a.needsDice(&s.Effect) || miss, skill.Rolled, skill.Hitting)
	case edits != skill.Nothing:
	case known != "" && (now.BeforeDice() || known != skill.Rolled), a.s.link == wording.Then && now.BeforeDice() && a.d.hasEffects():
		at = either(hit || known == skill.Landed, skill.Landed, either(miss, skill.Missed, skill.Finished))
	}
	if at == "" {
		return under(list, guards)
	}
	// Conditions that can be told now are told now.
	early := slices.IndexFunc(guards, func(g *guard) bool { return g.known != "" })
	if early = either(early < 0, len(guards), early); choice >= 0 {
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
	return either(slices.Index(order, b) > slices.Index(order, a), b, a)
}
