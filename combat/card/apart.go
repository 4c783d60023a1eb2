package card

import (
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// This file has several pieces roll, choose or be judged one by one.

// apart has each piece that the sentence is about roll or choose for itself.
func (a *assembly) apart(e *skill.Effect, optional bool) {
	allTargets := a.draft.target == nil && a.targets != nil && a.targets.Role.IsGroup() && a.targets.Said.All && !a.targets.Said.Vague
	if optional && allTargets && a.clause.topic == nil && e.Who == nil && a.in.Slot.OfDomain() && (a.lastClause.topic.Is(skill.Target) || a.lastClause.topic.Is(skill.Those)) {
		a.clause.topic = skill.The(skill.Target)
	}
	optional = optional && a.aboutOthers() && (a.clause.topic.Role.IsGroup() && a.clause.topic.Count == nil || a.clause.topic.Is(skill.Target) && allTargets) && !a.game.Definition(e.Kind).Stands && a.draft.On.Moment != skill.Constant
	if e.Kind != effects.Roll && e.Kind != effects.Choose && !optional || !a.aboutOthers() || a.readBack {
		return
	}
	if a.oneByOne(e.Kind == effects.Choose); e.Kind == effects.Choose {
		e.By = skill.The(skill.Target)
	}
}

// offerToEach puts what follows, and its costs, to the piece whose turn it is among several.
func (a *assembly) offerToEach(costs []skill.Cost) {
	if !slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.optional }) {
		a.optional = &guard{optional: true, costs: costs, by: skill.The(skill.Target)}
		a.clause.guards = append(slices.Clip(a.clause.guards), a.optional)
	}
}

// testApart judges each piece that the sentence is about by itself, where a condition leaves out whom it is about.
func (a *assembly) testApart(part *skill.Part) {
	ofTopic := mentions(part.If, func(f *skill.Formula) bool {
		return f.Op == skill.StatOf && f.Of == nil && (f.Stat != skill.Counter || a.has(ownStats, f.Name))
	}) ||
		part.If.Test == skill.Some && part.If.Of.Said.Omitted
	several := func(who *skill.Selector) bool { return who != nil && who.Role.IsGroup() && who.Count == nil }
	if a.clause.topic == nil && a.draft.target == nil && several(a.targets) && !a.targets.Said.Vague && a.targets.Rank == nil && !part.While && !a.passive() && !a.draft.On.Moment.InCheck() && a.draft.strike == nil &&
		mentions(part.If, func(f *skill.Formula) bool { return f.Of.Is(skill.Target) && f.Op != skill.CountOf }) {
		a.targetsOneByOne()
	}
	if pick := a.draft.target; a.clause.topic == nil && a.each == nil && pick != nil && pick.Who.Count != nil && !pick.single() && a.draft.strike == nil && !a.draft.left && !a.readBack && part.If.Test == skill.Some && part.If.Of.Is(skill.Target) && !a.at.has(hasTwoCases) {
		a.targetsOneByOne()
	}
	if ofTopic && a.aboutOthers() && !part.While && !a.readBack && (a.draft.timed || !a.passive()) && a.draft.On.Moment != skill.Constant &&
		(several(a.clause.topic) || a.clause.topic.Is(skill.Target) && a.draft.target == nil && several(a.targets)) {
		a.oneByOne(false)
	}
}

// hasTwoCases is whether a part starts a second case, which the engine tells from the first for each target.
func hasTwoCases(part *skill.Part) bool {
	return part.Is == wording.Else || saysInstead(part)
}

// targetsOneByOne takes the card's targets in turn, in a sentence that has no topic.
func (a *assembly) targetsOneByOne() {
	a.clause.topic = skill.The(skill.Target)
	a.oneByOne(true)
	a.clause.topic, a.each.unnamed = nil, true
}

// oneByOne makes the sentence's topic the target, in turn if it is several pieces or always says so.
func (a *assembly) oneByOne(always bool) {
	if a.each == nil {
		topic := *a.subject()
		topic.Said.All = topic.Count == nil
		who := a.whom(&topic)
		if single := !who.Role.IsGroup() && who.Role != skill.Those && (who.Role != skill.Target || a.draft.target.single()); single && !always {
			a.clause.topic, a.draft.last = who, who
			return
		}
		loop := &step{Effect: skill.Effect{Kind: effects.ForEach, Who: who}}
		add(under(a.list(), a.clause.guards), loop)
		a.each = &loopState{root: a.root, target: a.draft.target, last: a.draft.last}
		a.root, a.draft.target, a.draft.last, a.clause.guards = &loop.then, &step{Effect: skill.Effect{Who: who}}, skill.The(skill.Target), nil
	}
	a.clause.topic, a.clause.heeded = skill.The(skill.Target), true
}

// loopState is what the draft had at hand before its pieces began to act apart.
type loopState struct {
	root   *[]*step
	target *step
	last   *skill.Selector
	// unnamed is whether they are no sentence's topic.
	unnamed bool
}

// stayApart keeps a sentence within what each piece does if it reads that piece's roll or choice.
func (a *assembly) stayApart(parts []*skill.Part) {
	if a.each == nil {
		return
	}
	first := parts[0].Is
	if a.blocks > 0 || first == wording.If || first == wording.Else || first == wording.IfDone || first == wording.Options || a.at.has(readsDice) {
		a.clause.topic, a.clause.heeded = cond.Either(a.each.unnamed, nil, skill.The(skill.Target)), true
		return
	}
	a.root, a.draft.target, a.draft.last, a.each = a.each.root, a.each.target, a.each.last, nil
}

func readsDice(part *skill.Part) bool {
	return part.Effect != nil && part.Effect.Amount.Has(ofDice)
}
