package card

import (
	"reflect"
	"slices"

	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// This file adds a finished effect to its draft.

// put adds a finished effect to the draft.
func (a *assembly) put(s *step, part *skill.Part, how bearing, more ...*guard) {
	d, guards := a.draft, cond.Either(more != nil, more, a.clause.guards)
	if s.Kind == skill.Pick {
		return
	}
	if s.Kind == effects.Mark && s.Sets && d.On.Moment.BeforeDice() && len(a.drafts) > 1 && !a.readBack && !d.early && !d.hasEffects() {
		// A tag that ends with an attack still counts for that one.
		d.On.Moment = skill.Finished
	}
	if d.On.Moment == skill.Downed && s.Who.Is(skill.Subject) && (s.Kind == effects.Heal || s.Kind == effects.Change && s.Stat == a.game.Life && s.Sets) {
		s.Who = &skill.Selector{Role: skill.Subject, Fallen: true}
	}
	if s.Who.Is(skill.Self) && s.Amount != nil {
		s.Amount = s.Amount.Rewritten(ofOwner)
	}
	if n := len(guards) - 1; n >= 0 && s.Who.Is(skill.Those) && guards[n].test != nil && guards[n].test.Test == skill.Some && !guards[n].test.Not && guards[n].test.Of.Is(skill.Those) {
		// It is for those of them that the condition holds of.
		terms := guards[n].test.Terms
		if len(terms) == 1 && terms[0].Test == skill.Among && !terms[0].Not && len(terms[0].Of.Where) == 1 && terms[0].Of.Where[0].Test == skill.Called {
			terms = terms[0].Of.Where
		}
		s.Who, guards = s.Who.With(terms...), guards[:n]
	}
	if picked := a.guardsOf[d.target]; len(picked) > 0 && s.Who.Is(skill.Target) && !d.left && d.target.in != nil && last(*d.target.in) == d.target && !slices.Contains(guards, picked[0]) {
		// It goes with the pick, wherever that is made.
		guards = slices.Concat(picked, guards)
	}
	if n := len(guards) - 1; n >= 0 && d.On.Moment == skill.Constant && a.aboutOthers() && s.Who != nil && s.Who.Role.IsGroup() && !a.readBack {
		if test := guards[n].test; test != nil && test.Test == skill.Some && !test.Not && test.Terms != nil && reflect.DeepEqual(test.Of, s.Who) {
			// It is asked of each of them.
			s.Who, guards = s.Who.With(test.Terms...), guards[:n]
		}
	}
	a.pickForAllCases(s, guards)
	a.onlyStruck(s, guards, how)
	guards = d.afterRoll(s, guards)
	a.nameGroup(s, guards)
	before := d.latest.step
	d.latest, a.clause.steps = guarded{s, guards}, append(a.clause.steps, s)
	a.all, a.guardsOf[s] = append(a.all, s), guards
	switch {
	case how == onComing:
		d.held = append(d.held, d.latest)
	case how == onStrike && (a.root == nil || !a.readBack):
		a.attach(d.strike, d.latest)
	case d.On.Moment == skill.Constant:
		for _, g := range guards {
			s.If = skill.And(s.If, g.condition())
		}
		add(a.list(), s)
	default:
		add(a.inCheck(a.list(), d.On.Moment, s, guards), s)
	}
	a.putEarlier(s, before)
	if len(guards) == 1 && guards[0].prior && guards[0].opposite == nil && a.root == nil && !a.clause.instead {
		d.judgeFirst(guards[0])
	}
	a.follow(s, part)
}

// pickForAllCases moves a pick out of the case that has named it, once another case is about that target too.
func (a *assembly) pickForAllCases(s *step, guards []*guard) {
	d, pick := a.draft, a.draft.target
	picked := a.guardsOf[pick]
	if len(picked) == 0 || !s.Who.Is(skill.Target) || d.left || a.readBack || slices.Contains(guards, picked[0]) || pick.in == nil {
		return
	}
	at := slices.IndexFunc(d.steps, func(old *step) bool { return old.guard == picked[0] })
	if at < 0 || picked[0].optional {
		a.fail()
		return
	}
	pick.remove()
	pick.in, a.guardsOf[pick] = &d.steps, nil
	d.steps = slices.Insert(d.steps, at, pick)
}

// putEarlier moves an effect before one that it would otherwise come too late for: another's attack
// that is made at once, or a change to damage, which starts afresh for whoever takes it over.
func (a *assembly) putEarlier(s, before *step) {
	if granted := a.clause.granted; granted != nil && !granted.Who.Is(skill.Self) {
		before = granted
	} else if s.Kind != effects.Redirect || before == nil || before.Kind != effects.Adjust || a.readBack {
		return
	}
	if s.in == nil || s.in != before.in {
		a.fail()
		return
	}
	s.remove()
	*s.in = slices.Insert(*s.in, slices.Index(*s.in, before), s)
}

// onlyStruck keeps what follows "if it deals damage" to those that took some, where there are several targets.
func (a *assembly) onlyStruck(s *step, guards []*guard, how bearing) {
	strike := a.draft.strike
	if strike == nil || s.Who == nil || a.readBack || how > overTime || a.each != nil || tests(skill.Said(s.Who), skill.Wounded) {
		return
	}
	several := strike.Who.Role.IsGroup() && !a.isOne(strike.Who) || strike.Who.Is(skill.Target) && a.draft.target != nil && !a.draft.target.single()
	same := s.Who.Role == skill.Those || s.Who.Role == skill.Target || reflect.DeepEqual(s.Who, strike.Who)
	for _, g := range guards {
		if c := g.test; several && same && c != nil && !c.Not && c.A != nil && c.A.Fact == skill.Dealt && c.Compare == skill.AtLeast && c.B.Op == "" {
			s.Who = s.Who.With(skill.Condition{Test: skill.Wounded, B: cond.Either(c.B.Is(1), nil, c.B)})
		}
	}
}

// saidTwice is whether an effect only words the last one again. It fails where the two differ, and
// the second may yet be meant as no more than an account of the first.
func (a *assembly) saidTwice(s *step) bool {
	old := a.draft.latest.step
	if old == nil || a.readBack || old.Kind != s.Kind || old.Name != s.Name || a.clause.instead && s.Kind != effects.Redirect || !slices.Contains(doneOnce, s.Kind) {
		return false
	}
	if slices.Equal(a.draft.latest.guards, a.clause.guards) && reflect.DeepEqual(old.Effect, s.Effect) && (s.Kind == effects.Redirect || s.Kind == effects.Prevent) {
		return true
	}
	same := s.Kind == effects.Redirect || (s.Dice == nil || s.Dice.Only != skill.FirstDice) && reflect.DeepEqual(old.Who, s.Who) || s.Who.Is(skill.Those)
	tested := slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return !g.optional && !slices.Contains(a.draft.latest.guards, g) })
	if same && !tested && a.blocks == 0 && (s.Kind != effects.Mark || s.Word == effects.Tag) {
		a.fail()
	}
	return false
}

// doneOnce lists the effects that no card does to the same piece twice in a row.
var doneOnce = []skill.Kind{effects.Redirect, effects.Prevent, effects.Mark, effects.Move, setFace, effects.SetDie}

// follow notes what an effect makes known to those after it, and takes its blocks.
func (a *assembly) follow(s *step, part *skill.Part) {
	d := a.draft
	switch definition := a.game.Definition(s.Kind); {
	case definition.Strikes:
		d.strike, d.rolled = s, d.rolled && s.Kind != a.game.Attack
		for _, held := range d.held {
			a.attach(s, held)
		}
		d.held = nil
	case s.Kind == effects.Roll:
		d.rolled, d.rolledIf, a.compared, a.rollPlus = true, a.guardsOf[s], nil, nil
		if s.Amounts != nil {
			// A stat that is added to a piece's own roll is that piece's, as in a test of it.
			a.testing = cond.Either(a.each != nil || a.aboutOthers(), part, nil)
			a.rollPlus, s.Amounts = a.formula(&s.Amounts[0]), nil
			a.testing = nil
		}
	case s.Kind == effects.PickPlace:
		d.placed = true
	case s.Kind == effects.Choose:
		if a.choice = s; part.Blocks != nil {
			a.options(part.Blocks)
		}
	case s.Kind == skill.Grant && part.Trigger != nil:
		rider := &draft{Ability: skill.Ability{On: *part.Trigger}, left: true, timed: true, from: a.at, target: d.target, placed: d.placed}
		s.drafts, a.draft, a.readBack = []*draft{rider}, rider, true
		a.block(part.Blocks[0], &rider.steps)
		a.draft = d
	case s.Kind == skill.Summon || s.Kind == skill.Grant:
		if s.Kind == skill.Summon {
			a.minion = s
		}
		for _, block := range part.Blocks {
			a.abilities(block, s)
		}
	case s.Kind == effects.ForEach:
		target := d.target
		d.target = &step{Effect: skill.Effect{Who: s.Who}}
		a.block(part.Blocks[0], &s.then)
		d.target = target
	case part.Blocks != nil:
		a.block(part.Blocks[0], &s.then)
	case s.Kind == effects.Repeat:
		a.repeat(s)
	}
	if part.Amount != nil {
		list, repeat := s.in, &step{Effect: skill.Effect{Kind: effects.Repeat, Amount: a.formula(part.Amount)}}
		if !repeat.Amount.Is(1) {
			s.remove()
			add(list, repeat)
			add(&repeat.then, s)
		}
	}
}
