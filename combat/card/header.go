package card

import (
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// header is what a card's header fields say of all its text.
type header struct {
	// kind is the card's type, such as wording.Passive.
	kind skill.Word
	// targets is whom it is for, and reach where they must be.
	targets            *skill.Selector
	targetsAt, reachAt *sentence
	reach              *skill.Condition
	lifted             lifted
	// loose is whether its type leaves open if it is used or waits for a moment.
	loose    bool
	duration *skill.Duration
	// lasting is the duration once an effect has taken it, for those of later sentences.
	lasting *skill.Duration
	// ofEnemy is whether it says that it is an enemy's.
	ofEnemy bool
	// ranged is whether anything has been kept to reach.
	ranged bool
	// worn is whether it is an item that none of its abilities uses up.
	worn bool
	// numbers holds those of its attack check, until an attack takes them.
	numbers []skill.Formula
	// readBack is whether it is in the bot's own notation, which leaves nothing to a default.
	readBack bool
}

// passive is whether the card says that it is never used by choice, or is where that goes without saying.
func (a *assembly) passive() bool {
	return a.kind == wording.Passive || a.kind == wording.Always || a.in.Slot == skill.ConstantSlot || a.in.Slot == skill.WeaponSlot || a.in.Slot == skill.ShieldSlot
}

// slotMoment is the moment of a card that names none.
func slotMoment(slot skill.Slot) skill.Trigger {
	switch slot {
	case skill.BasicSlot:
		return skill.Trigger{Moment: skill.SideAction}
	case skill.VanishSlot:
		return skill.Trigger{Moment: skill.Downed, Subject: skill.The(skill.Self)}
	}
	return skill.Trigger{Moment: skill.OnUse}
}

// usage takes a part that says how the card is used, and not what it does.
func (a *assembly) usage(part *skill.Part) {
	switch part.Is {
	case wording.Type:
		a.typed(part)
	case wording.Timing:
		if part.Labelled && a.draft.hasEffects() && a.root == nil && !a.draft.left {
			a.open()
		}
		a.when(part)

	case wording.Uses:
		a.uses(part)
	case wording.Requires:
		if a.clause.guards != nil && a.draft.hasEffects() {
			a.fail()
		}
		if part.Word == wording.OwnTurn && a.at.has(func(p *skill.Part) bool { return p.Is == skill.When && !p.Trigger.Moment.OfClock() }) && !a.draft.hasEffects() {
			// It only narrows the moment.
			part = &skill.Part{If: skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.Has, Word: skill.HasTurn}), Unasked: true}
		}
		a.owner().If = skill.And(a.owner().If, a.require(part.If))
		a.owner().chosen = a.owner().chosen || !part.Unasked
	case wording.Pays:
		a.pays(part)
	case wording.Spends:
		a.startUse()
		a.top().Spends = part.Word
	case wording.Limits:
		a.limit(part)
	case wording.Targets:
		a.target(part)
	case wording.Excludes:
		if part.Only {
			a.confine(part.Who)
		} else {
			a.exclude(part.Who)
		}
	case wording.Range:
		a.reach, a.reachAt = part.If, a.at
	case wording.Duration:
		if a.duration = &part.Until; a.draft.hasEffects() {
			a.duration = nil
			a.lasted(&skill.Part{Until: part.Until, OfAll: true})
		}
	case wording.Numbers:
		switch {
		case a.draft.strike == nil:
			a.numbers = part.Effect.Amounts
		case a.laterNumbers != nil:
			a.fail()
		case a.attacks() > 1:
			a.renumber(part.Effect.Amounts)
		}
	case wording.Kept:
		if a.keep(); a.in.Slot != skill.ItemSlot {
			a.fail()
		}
	case wording.Trait:
		a.trait(part.Name.Text)
	case wording.Gear:
		a.gear(part)
	default:
		a.fail()
	}
}

// target takes whom the header says that the card is for.
func (a *assembly) target(part *skill.Part) {
	for _, c := range part.Who.Where {
		if c.Test == skill.Has && c.Word == "" {
			a.counter(c.Name)
		}
	}
	switch moment := a.draft.On.Moment; {
	case part.Trigger != nil && !sameMoment(moment, part.Trigger.Moment) && earlier[part.Trigger.Moment] != moment:
		a.fail()
	case moment == skill.Damaged && len(part.Who.Where) == 1 && part.Who.Where[0].Test == skill.Wounded:
		a.targets, a.targetsAt = skill.The(skill.Subject), a.at
	case a.targets != nil && !a.draft.hasEffects() && !reflect.DeepEqual(a.targets, part.Who) && (a.targetsAt == a.at || !a.targets.Is(skill.Domains) && !a.targets.Is(skill.Boss)):
		// The second would take the place of the first. A bare "domain" in a cell before it only says whose card it is.
		a.fail()
	case a.clause.placed == 0:
		a.targets, a.targetsAt = part.Who, a.at
	case !part.Who.Is(skill.Self) || !a.clause.recipient.Is(skill.Self):
		// After an effect, it can only say again whom that was for.
		a.fail()
	}
}

// owner returns the draft that a limit or a requirement at this point is about.
func (a *assembly) owner() *draft {
	return cond.Either(a.draft.left && (a.clause.placed > 0 || !a.draft.hasEffects()), a.draft, a.top())
}

// require resolves a condition of use. One on the target goes to the pick instead.
func (a *assembly) require(c *skill.Condition) *skill.Condition {
	required := a.condition(c)
	if tests(required, skill.OfTrait) && !a.draft.hasParties() {
		a.needsCheck()
	}
	if a.draft.left || !skill.Mentions(skill.Target, func(v skill.Visitor) { v.InCondition(required) }) {
		return required
	}
	if a.draft.target == nil {
		a.fail()
		return nil
	}
	if both := required.Of; required.Test == skill.Some && required.Not && len(required.Terms) == 1 && both.Role == skill.Self && both.Or.Is(skill.Target) {
		// "Neither may be in the center."
		a.draft.target.Who = a.draft.target.Who.With(*required.Terms[0].Negated())
		return skill.Said(skill.The(skill.Self), *required.Terms[0].Negated())
	}
	skill.Visitor{Selector: func(s *skill.Selector) { s.Role = cond.Either(s.Role == skill.Target, skill.Each, s.Role) }}.InCondition(required)
	terms := []skill.Condition{*required}
	if required.Test == skill.Some {
		if terms = required.Terms; required.Not && len(terms) == 1 {
			terms = []skill.Condition{*terms[0].Negated()}
		} else if required.Not || !required.Of.Is(skill.Each) {
			a.fail()
		}
	}
	a.draft.target.Who = a.draft.target.Who.With(terms...)
	return nil
}

// exclude keeps some pieces from being picked.
func (a *assembly) exclude(who *skill.Selector) {
	switch pick := a.draft.target; {
	case who.Fallen && who.Where == nil:
		// No group takes those in unless it says so.
	case pick == nil && a.targets != nil && !who.Role.IsGroup() && a.draft.On.Actor != nil && a.draft.On.Actor.Role == a.targets.Role && a.draft.On.Subject == nil:
		a.draft.On.Actor = a.draft.On.Actor.With(skill.Except(a.selector(who)))
	case pick == nil && a.targets != nil && !who.Role.IsGroup() && a.draft.On.Subject != nil && a.draft.On.Subject.Role == a.targets.Role && a.draft.On.Actor == nil:
		a.draft.On.Subject = a.draft.On.Subject.With(skill.Except(a.selector(who)))
	case pick == nil && len(a.lastSteps()) == 1 && a.lastSteps()[0].Who != nil && a.lastSteps()[0].Who.Role.IsGroup():
		a.unless(&skill.Part{Who: who})
	case pick == nil || pick.in == nil:
		a.fail()
	case who.Role.IsGroup() && len(who.Where) == 1:
		pick.Who = pick.Who.With(*a.condition(&who.Where[0]).Negated())
	default:
		pick.Who = pick.Who.With(skill.Except(a.selector(who)))
	}
}

// confine keeps the card's pick to some pieces.
func (a *assembly) confine(who *skill.Selector) {
	pick := a.draft.target
	if pick == nil || pick.in == nil || !pick.Who.Role.IsGroup() {
		a.fail()
		return
	}
	only := a.selector(who)
	pick.Who, pick.vague = pick.Who.With(only.Where...), false
	pick.Who.Role = cond.Either(only.Role == skill.Anyone, pick.Who.Role, only.Role)
}

// startUse begins a new ability if the one at hand only stands.
func (a *assembly) startUse() {
	if a.top().On.Moment == skill.Constant && a.top().hasEffects() {
		a.open()
	}
}

func (a *assembly) typed(part *skill.Part) {
	switch word := part.Word; word {
	case "":
	case wording.Asked, wording.Unasked, wording.OfMark:
		// Only a read-back has it after the moment.
		if a.draft.manner, a.readBack = word, a.draft.timed || a.draft.left; !a.readBack && word == wording.Unasked {
			a.kind = wording.Passive
		}
	case wording.Entry:
		if !a.draft.timed && !a.draft.hasEffects() {
			a.when(&skill.Part{Is: wording.Timing, Trigger: &skill.Trigger{Moment: skill.Entering, Subject: skill.The(skill.Self)}})
		}
	case wording.Accessory:
		if a.worn = a.in.Slot == skill.ItemSlot && !a.hasCue(wording.UsedUp); a.worn {
			a.keep()
		}
	case wording.Anytime, wording.OfEnemy:
		a.ofEnemy = a.ofEnemy || part.Word == wording.OfEnemy
		if a.kind == "" {
			a.kind, a.loose = wording.Act, true
		}
	default:
		if part.Labelled && a.draft.hasEffects() && a.root == nil {
			if a.open(); word == wording.Always {
				a.draft.On.Moment, a.draft.timed = skill.Constant, true
			}
		} else if a.draft.left && word == wording.Always {
			a.draft.On.Moment, a.draft.timed = skill.Constant, true
		}
		if word == wording.Always && a.in.Slot == skill.ItemSlot && a.draft.Costs == nil {
			a.draft.chosen = false
		}
		a.beOfKind(word)
	}
}

// keep makes the ability one that does not use its item up, and so needs no asking unless the card says.
func (a *assembly) keep() {
	d := a.top()
	d.Keeps, d.chosen = true, d.Costs != nil || a.permits()
}

// beOfKind gives the card a type, with the trait or the cost that goes with it.
func (a *assembly) beOfKind(word skill.Word) {
	if word == wording.Gift {
		a.trait(skill.Gift)
		word = wording.Passive
	}
	if word == wording.Burst {
		a.pay(a.top(), skill.Cost{Stat: skill.Bursts, Amount: skill.Number(1)}, false)
	}
	if word == wording.Active && a.game.Active != "" {
		a.pay(a.top(), skill.Cost{Stat: a.game.Active, Amount: skill.Number(1)}, false)
	}
	if word == wording.Burst && a.game.Stat(skill.Bursts).ID == "" {
		a.fail()
	}
	// A word that only says which kind of passive card it is adds nothing to a timing.
	if !a.draft.left && (a.kind == "" || word != wording.Passive && word != wording.Burst && a.kind != wording.Active) {
		a.kind, a.loose = word, false
	}
}

// uses takes the words "use this". The conditions before them are conditions of use.
func (a *assembly) uses(part *skill.Part) {
	if a.draft.left && a.draft.hasEffects() && a.clause.placed == 0 && a.at.has(doesSomething) {
		// What a use does is no part of what waits for a moment.
		if a.draft = a.top(); !part.Unlikely || a.root != nil || len(a.draft.steps) == 1 && a.draft.steps[0].Until == (skill.Duration{End: skill.EndOfBattle}) {
			a.fail()
		}
	}
	if part.Unlikely && a.draft.On.Moment.OfClock() && !a.draft.chosen && !a.draft.headed && a.draft.hasEffects() && a.clause.placed == 0 && a.draft.from != a.at {
		// Nor is it part of what happens each round.
		a.open()
	}
	a.startUse()
	d := a.owner()
	if d.OfMark && d.from != a.at && !a.at.has(doesSomething) {
		// It is the card that is used, and not the rule of its tag.
		d = a.drafts[0]
	}
	if part.Word == wording.Unasked && a.in.Slot == skill.ItemSlot && d.timed && !a.permits() {
		d.chosen = false
	}
	if d.chosen = d.chosen || part.May; part.Word == wording.Unasked && !d.chosen && d.Costs == nil {
		d.manner = wording.Unasked
	}
	if a.clause.placed > 0 {
		return
	}
	for _, g := range a.clause.guards {
		if g.optional {
			a.fail()
		}
		d.If = skill.And(d.If, g.condition())
	}
	if a.clause.until != nil && a.clause.until.End != skill.EndOfBattle {
		a.fail()
	}
	a.clause.guards, a.clause.until, a.clause.waiting = nil, nil, false
}

func (a *assembly) trait(name string) {
	if a.in.Slot == skill.WeaponSlot && a.reading.Gear.Category == "" && name != "melee" && name != "ranged" {
		a.reading.Gear.Category = name
	} else if !slices.Contains(a.reading.Traits, name) {
		a.reading.Traits = append(a.reading.Traits, name)
	}
}

func (a *assembly) gear(part *skill.Part) {
	switch gear := &a.reading.Gear; {
	case part.Protects && a.in.Slot == skill.ShieldSlot:
		gear.Protect = part.Amount.N
	case part.Protects:
		a.fail()
	case part.Word != "":
		gear.Element = part.Word
	case a.in.Slot == skill.WeaponSlot:
		gear.Hit = &part.Amount.N
	default:
		a.numbers = []skill.Formula{*part.Amount}
	}
}
