package card

import (
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// pays takes a cost: of the whole ability, or of something that its user may go on to do.
func (a *assembly) pays(part *skill.Part) {
	if a.isNoCost(part) || part.InHeader && a.at.has(doesSomething) && a.at.text.Has(wording.SharesVerb) {
		a.fail()
	}
	costs := a.costs(part.Costs)
	if who := a.clause.topic; a.aboutOthers() && !part.InHeader && (who.Role.IsGroup() || who.Role == skill.Target || who.Role == skill.It) {
		a.othersPay(part, costs)
		return
	}
	if !part.InHeader || a.draft.hasEffects() {
		a.startUse()
	}
	d := cond.Either(a.draft.left && !a.clause.minion && (!part.InHeader || !a.draft.hasEffects()), a.draft, a.top())
	if part.Word != "" {
		d.Spends = part.Word
	}
	switch extra := a.isExtra(part, d); {
	case extra && a.game.Ring && costs[0].Stat == a.game.Currency && d.strike != nil && (d.strike.Who.Role == skill.PCs || d.target != nil && d.target.Who.Role == skill.PCs):
		// It is for the avengers to pay, since no enemy has rhythm.
		a.fail()
	case extra && !slices.ContainsFunc(costs, isAnyItem) && !slices.ContainsFunc(costs, isRolled):
		a.optional = &guard{optional: true, costs: costs, due: !part.May && !part.Enables && len(*a.list()) == 0 && a.clause.guards == nil}
		a.clause.guards, a.clause.waiting = append(slices.Clip(a.clause.guards), a.optional), true
	case !part.InHeader && len(a.clause.guards) > 0 && d.hasEffects() && len(costs) == 1 && a.isOwnCounterCost(costs[0]) && costs[0].Most == nil && a.clause.placed == 0:
		// "If there are 3, spend them and…" leaves no choice.
		a.optional = &guard{optional: true, costs: costs, due: true}
		a.clause.guards, a.clause.waiting = append(slices.Clip(a.clause.guards), a.optional), true
	case extra, len(a.clause.guards) > 0 && d.hasEffects():
		a.fail()
	default:
		for _, cost := range costs {
			a.pay(d, cost, part.Extra)
		}
		if a.mustSpend(part, costs) && !d.chosen {
			d.manner = wording.Unasked
		} else {
			d.chosen = true
		}
	}
}

// isExtra is whether a cost is paid on the way, or for one option, and so is none of the whole card's.
func (a *assembly) isExtra(part *skill.Part, d *draft) bool {
	return !part.InHeader && ((part.May || part.Enables) && (d.hasEffects() || part.Extra && a.strikesLeft > 0 || a.clause.link == wording.Further && d.Costs != nil) || a.blocks > 0 && a.root != nil && d.hasEffects())
}

// isNoCost is whether a payment grows with a count, takes the tag that it would pay for, or is the burst of one whom the card has struck.
func (a *assembly) isNoCost(part *skill.Part) bool {
	grows := a.clause.per != nil && a.clause.placed == 0 && !a.at.has(doesSomething)
	justGiven := slices.ContainsFunc(a.draft.steps, func(s *step) bool {
		return s.Word == effects.Tag && slices.ContainsFunc(part.Costs, func(c skill.Cost) bool { return c.Name == s.Name })
	})
	return grows || justGiven && !part.May || a.draft.strike != nil && !part.InHeader && !part.May && a.at.has(asksIfDone) && slices.ContainsFunc(part.Costs, func(c skill.Cost) bool { return c.Stat == skill.Bursts })
}

func asksIfDone(part *skill.Part) bool { return part.Is == wording.IfDone || part.Is == wording.If }

// mustSpend is whether a moment takes the card's own counter, with no word of a choice.
func (a *assembly) mustSpend(part *skill.Part, costs []skill.Cost) bool {
	offered := a.at.has(func(p *skill.Part) bool { return p.May || p.Is == wording.Uses || a.isSkillWordPart(p) })
	return a.clause.timed && !part.InHeader && !part.Enables && !offered && !a.readBack && len(costs) == 1 && len(a.draft.Costs) == 1 && a.isOwnCounterCost(costs[0]) && costs[0].Most == nil
}

func (a *assembly) isSkillWordPart(part *skill.Part) bool {
	return part.Is == skill.Does && a.isSkillWord(part.Effect)
}

func (a *assembly) isOwnCounterCost(cost skill.Cost) bool {
	return cost.Stat == skill.Counter && slices.Contains(a.gives, cost.Name)
}

func isAnyItem(cost skill.Cost) bool { return cost.Stat == skill.Item && cost.Name == "" }

func isRolled(cost skill.Cost) bool { return cost.Amount.Rolls() }

// afterPicks returns the index of the first step that is no pick, or -1.
func (d *draft) afterPicks() int {
	return slices.IndexFunc(d.steps, func(s *step) bool { return s.Kind != skill.Pick })
}

// payFirst puts a step that stands for a cost before the draft's effects.
func (d *draft) payFirst(payment *step) {
	d.steps = slices.Insert(d.steps, max(d.afterPicks(), 0), payment)
}

// hasAtLeast is the condition that the card's owner has some amount of what a cost is paid in.
func hasAtLeast(cost skill.Cost, amount *skill.Formula) *skill.Condition {
	return skill.Comparing(&skill.Formula{Op: skill.StatOf, Stat: cost.Stat, Name: cost.Name, Of: skill.The(skill.Self)}, skill.AtLeast, amount)
}

// payRolled turns a cost in life that is rolled into a first effect. It cannot take the last point (C4).
func (d *draft) payRolled(life skill.Stat) {
	if d.rolledCost != nil {
		loss := skill.Effect{Kind: effects.Change, Who: skill.The(skill.Self), Stat: life, Amount: d.rolledCost.Negated(), Bound: skill.Number(1)}
		d.payFirst(&step{Effect: loss})
	}
}

// payWithItem turns a cost of any one item into a condition and a first effect, which asks for which.
func (d *draft) payWithItem() {
	if slices.ContainsFunc(d.Costs, isAnyItem) {
		d.Costs = slices.DeleteFunc(d.Costs, isAnyItem)
		d.Costs = cond.Either(len(d.Costs) == 0, nil, d.Costs)
		d.payFirst(&step{Effect: skill.Effect{Kind: skill.Discard}})
	}
	if first := d.afterPicks(); first >= 0 && d.steps[first].Kind == skill.Discard {
		d.If = skill.And(d.If, skill.Comparing(skill.Reads(skill.Items, skill.The(skill.Self)), skill.AtLeast, skill.Number(1)))
	}
}

func (a *assembly) paysEither(costs []skill.Cost) {
	if a.draft.hasEffects() || a.draft.left || a.clause.guards != nil || a.aboutOthers() || a.draft.eitherCost != nil {
		a.fail()
	}
	a.draft.eitherCost, a.draft.chosen = costs, true
}

// payEither turns a choice of costs into a condition and a first effect, which asks for which.
func (d *draft) payEither(life skill.Stat) {
	if d.eitherCost == nil {
		return
	}
	choice, payable := &step{Effect: skill.Effect{Kind: effects.Choose, Amount: skill.Number(1)}}, &skill.Condition{Test: skill.Any}
	for _, cost := range d.eitherCost {
		choice.options = append(choice.options, []*step{{Effect: skill.Effect{Kind: effects.Optional, Word: effects.Due, Costs: []skill.Cost{cost}}}})
		// A cost never takes the last point of life (C4).
		payable.Terms = append(payable.Terms, *hasAtLeast(cost, skill.Number(cost.Amount.N+cond.Either(cost.Stat == life, 1, 0))))
	}
	d.payFirst(choice)
	d.If = skill.And(d.If, payable)
}

// capChosenCost keeps a cost that its payer picks from going past the most that the card makes of it.
func (d *draft) capChosenCost() {
	i := slices.IndexFunc(d.Costs, func(c skill.Cost) bool { return c.Most != nil })
	reads, capped, most := 0, 0, 0
	skill.Visitor{Formula: func(f *skill.Formula) {
		if f.Fact == skill.Paid {
			reads++
		} else if f.Op == skill.AtMostOf && f.Args[0].Fact == skill.Paid && f.Args[1].Op == "" {
			capped, most = capped+1, max(most, f.Args[1].N)
		}
	}}.InEffects(effectsOf(d.steps))
	if i >= 0 && reads > 0 && capped == reads && d.Costs[i].Most.Op == "" && d.Costs[i].Most.N > most {
		d.Costs[i].Most = skill.Number(most)
	}
}

// othersPay takes a cost that the sentence's topic may pay, and not the card's owner.
func (a *assembly) othersPay(part *skill.Part, costs []skill.Cost) {
	if !part.May && !part.Enables || part.Word != "" || slices.ContainsFunc(costs, isRolled) || a.draft.On.Moment == skill.Constant || a.clause.ofMark || a.passive() && !a.draft.timed {
		a.fail()
		return
	}
	a.ready(nil)
	a.oneByOne(true)
	a.offerToEach(costs)
	under(a.list(), a.clause.guards)
	a.clause.waiting = true
}

// pay adds a cost. One that header and text both state is paid once (C4), unless it is said to be more.
func (a *assembly) pay(d *draft, cost skill.Cost, more bool) {
	if cost.Amount.Rolls() {
		if d.rolledCost != nil && !reflect.DeepEqual(d.rolledCost, cost.Amount) {
			a.fail()
		}
		d.rolledCost = cost.Amount
		return
	}
	i := slices.IndexFunc(d.Costs, func(old skill.Cost) bool { return old.Stat == cost.Stat && old.Name == cost.Name })
	// A card's type implies one point of these.
	implied := cost.Stat == a.game.Active || cost.Stat == skill.Bursts
	switch {
	case cost.Amount.Is(0) && cost.Most == nil:
	case i < 0:
		d.Costs = append(d.Costs, cost)
	case more && cost.Amount != nil && cost.Most == nil && d.Costs[i].Amount != nil && d.Costs[i].Most == nil:
		d.Costs[i].Amount = skill.Combine(skill.Add, d.Costs[i].Amount, cost.Amount)
	case reflect.DeepEqual(d.Costs[i], cost), implied && cost.Amount.Is(1) && !more:
	case !more && (implied && d.Costs[i].Amount.Is(1) || d.Costs[i].Most != nil && cost.Most != nil):
		d.Costs[i] = cost
	default:
		a.fail()
	}
}

// costIn returns what the card costs in a stat.
func (a *assembly) costIn(stat skill.Stat) *skill.Formula {
	costs := a.top().Costs
	i := slices.IndexFunc(costs, func(c skill.Cost) bool { return c.Stat == stat })
	if i < 0 {
		a.fail()
	} else if costs[i].Amount != nil && costs[i].Most == nil {
		return costs[i].Amount
	}
	return skill.Known(skill.Paid)
}

// asCost returns the cost that "you may remove a counter" is, or nil.
func (a *assembly) asCost(part *skill.Part) *skill.Cost {
	e, name := part.Effect, part.Effect.Name
	if part.Name != nil {
		name = part.Name.Text
	}
	if part.May && a.aboutOthers() && e.Who == nil && e.Kind == effects.Change && !e.Sets && e.Amount.Op == "" && e.Amount.Negative() && !a.readBack {
		return &skill.Cost{Stat: e.Stat, Amount: e.Amount.Magnitude()}
	}
	first := a.clause.placed == 0 && !a.draft.hasEffects()
	// "Lose one, and…" does not go on with none left.
	paves := first && a.clause.timed && a.clause.guards == nil && e.Amount != nil && e.Amount.Negative() && e.Amount.Op == "" && !a.givenAway(name) && !a.has(ownStats, name) && a.nextIsEffect(part)
	offered := part.May || paves || first && a.draft.timed && a.at.has(mayDo)
	if e.Kind != effects.Mark || !offered || name == "" || e.Who != nil && !e.Who.Is(skill.Self) || a.aboutOthers() || a.readBack {
		return nil
	}
	switch {
	case e.Sets && e.Amount.Is(0):
		return &skill.Cost{Stat: skill.Counter, Name: name}
	case !e.Sets && e.Amount.Negative():
		return &skill.Cost{Stat: skill.Counter, Name: name, Amount: e.Amount.Magnitude()}
	}
	return nil
}

func mayDo(p *skill.Part) bool { return p.May && p.Is == skill.Does }

// nextIsEffect is whether the sentence goes straight on from a part to another effect.
func (a *assembly) nextIsEffect(part *skill.Part) bool {
	parts := a.at.parts()
	i := slices.Index(parts, part)
	return i >= 0 && i+1 < len(parts) && doesSomething(parts[i+1])
}

// spendLater starts a new ability for a sentence that spends, on a check or by choice, the counter which the card has given.
func (a *assembly) spendLater(parts []*skill.Part) {
	joined := func(p *skill.Part) bool {
		return p.Is == skill.When || p.Is == wording.If || p.Is == wording.Link && p.Word != wording.Besides
	}
	onCheck := func(p *skill.Part) bool {
		return p.Is == skill.Does && (a.isSkillWord(p.Effect) || p.About != nil && !p.About.This)
	}
	takesAction := func(p *skill.Part) bool { return p.Is == wording.Spends || p.Is == wording.Pays && p.Word != "" }
	switch {
	case a.blocks > 0 || !a.top().hasEffects() || !a.spendsOwnCounter() || slices.ContainsFunc(parts, joined):
	case slices.ContainsFunc(parts, onCheck):
		a.open()
		a.kind = wording.Passive
	case a.top().timed && (slices.ContainsFunc(parts, takesAction) || a.top().each && a.at.has(func(p *skill.Part) bool { return p.May })):
		a.open()
	}
}

// isOwnCounter is whether a formula reads a counter that the card gives.
func (a *assembly) isOwnCounter(f *skill.Formula) bool {
	return f.Stat == skill.Counter && slices.Contains(a.gives, f.Name)
}

// countsOwnCounter is whether the sentence does something for each of a counter that the card gives.
func (a *assembly) countsOwnCounter() bool {
	return !a.readBack && a.at.has(func(part *skill.Part) bool {
		return part.Is == wording.Per && part.Amount.Has(a.isOwnCounter) || part.Effect != nil && part.Effect.Amount.Has(a.isOwnCounter)
	})
}

// onlyLowersOwnCounter is whether all that the sentence does is take some off a counter that the card gives its owner.
func (a *assembly) onlyLowersOwnCounter() bool {
	lowers := func(p *skill.Part) bool {
		return p.Effect.Kind == effects.Mark && p.Effect.Amount.Negative() && !p.May && p.Name != nil && slices.Contains(a.gives, p.Name.Text) && (p.Effect.Who == nil || !a.givenAway(p.Name.Text))
	}
	return !a.readBack && a.at.has(doesSomething) && !a.at.has(func(p *skill.Part) bool { return doesSomething(p) && !lowers(p) })
}

// testsOwnCounter is whether the sentence depends on a counter that the card gives its owner.
func (a *assembly) testsOwnCounter() bool {
	own := func(f *skill.Formula) bool {
		return a.isOwnCounter(f) && !a.givenAway(f.Name)
	}
	return !a.readBack && a.at.has(func(part *skill.Part) bool { return part.Is == wording.If && mentions(part.If, own) })
}

// spendsOwnCounter is whether the sentence is the way to spend a counter that the card gives.
func (a *assembly) spendsOwnCounter() bool {
	own := func(c skill.Cost) bool {
		return c.Stat == skill.Counter && (c.Name == "" || slices.Contains(a.gives, c.Name))
	}
	return !a.readBack && a.at.has(func(part *skill.Part) bool {
		removes := part.Effect != nil && part.Effect.Kind == effects.Mark && part.Effect.Who == nil && part.Effect.Amount.Negative() && part.Name != nil && own(skill.Cost{Stat: skill.Counter, Name: part.Name.Text})
		return slices.ContainsFunc(part.Costs, own) || removes && !a.givenAway(part.Name.Text) && a.at.has(func(p *skill.Part) bool { return p.May })
	})
}

func (a *assembly) costs(said []skill.Cost) []skill.Cost {
	costs := slices.Clone(said)
	for i := range costs {
		cost := &costs[i]
		if cost.Amount, cost.Most = a.formula(cost.Amount), a.formula(cost.Most); cost.Amount.Rolls() && a.readBack {
			a.fail()
		}
		if tested := a.compared; cost.Stat == skill.Counter && cost.Name == "" && a.tested != nil {
			cost.Name = a.tested.Name
		} else if cost.Stat == skill.Counter && cost.Name == "" && tested != nil && tested.Of.Is(skill.Self) && a.game.Stat(tested.Stat).Nature == skill.Resource {
			cost.Stat = tested.Stat
		}
		switch {
		case cost.Stat == skill.Counter && a.givenAway(cost.Name) && (a.in.Slot.OfDomain() || !a.givenTo(cost.Name).Is(skill.Boss)):
			// Its owner has none to pay.
			a.fail()
		case cost.Stat != skill.Counter || slices.Contains(a.gives, cost.Name):
		case a.has(Items, cost.Name):
			cost.Stat = skill.Item
		default:
			a.counter(cost.Name)
		}
	}
	return costs
}
