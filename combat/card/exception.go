package card

import (
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// unless makes the last sentence's effects depend on a case not holding.
func (a *assembly) unless(part *skill.Part) {
	if part.NoEffect && part.If != nil && a.draft.rolled {
		// "On a 1, nothing happens" is one outcome of the roll.
		a.lastIf, a.clause.waiting, a.clause.placed = a.guardOf(part), false, a.clause.placed+1
		return
	}
	steps := a.lastSteps()
	if a.clause.steps = steps; steps == nil {
		a.fail()
	}
	if strike := a.draft.strike; part.Who != nil && strike != nil && strike.Who.Role.IsGroup() && !slices.Contains(steps, strike) && a.at.text.Has(wording.NoTarget) {
		// Whoever is no target is out of the attack too.
		steps = append([]*step{strike}, steps...)
	}
	g := &guard{}
	if part.If != nil {
		g.test = a.condition(part.If).Negated()
	}
	for _, s := range steps {
		switch {
		case s.in == nil || part.Who != nil && s.Who == nil:
			a.fail()
		case part.Who != nil && part.Who.Fallen && part.Who.Where == nil:
			// No group takes those in unless it says so.
		case part.Who != nil && !s.Who.Is(skill.Self) && len(part.Who.Where) == 1 && (part.Who.Role == skill.Anyone || part.Who.Role == a.draft.sideOf(s.Who) || part.Who.Where[0].Test == skill.Called):
			s.Who = s.Who.With(*a.condition(&part.Who.Where[0]).Negated())
		case part.Who != nil && (part.Who.Role.IsGroup() && part.Who.Where != nil && s.Who.Is(skill.Anyone) || s.Who.Is(skill.Self)):
			a.fail()
		case part.Who != nil:
			s.Who = s.Who.With(skill.Except(a.selector(part.Who)))
		case a.draft.On.Moment == skill.Constant:
			s.If = skill.And(s.If, g.test)
		default:
			list := s.in
			s.remove()
			add(under(list, []*guard{g}), s)
		}
	}
}

// alone keeps the card's lasting changes from adding to those of an earlier use.
func (a *assembly) alone(name *skill.Name) {
	isTag := func(s *step) bool { return s.Word == effects.Tag && (name == nil || s.Name == name.Text) }
	if slices.ContainsFunc(a.all, isTag) && (name != nil || a.top().OfMark) && !slices.ContainsFunc(a.all, isLastingChange) {
		// A piece has a tag or has not.
		return
	}
	if name != nil && name.Text != a.in.Name.JA {
		a.counter(name.Text)
	}
	for _, s := range a.all {
		if isLastingChange(s) {
			s.Alone = true
		} else if s.Kind == skill.Modify && s.Until.End == "" && !s.Who.Is(skill.Self) && !a.ofMark(s.Who) {
			a.fail()
		}
	}
	if slices.ContainsFunc(a.top().steps, func(s *step) bool { return s.Kind == skill.Grant && s.Until.End != skill.EndOfCheck }) && a.top().Limit.Battle != 1 {
		a.fail()
	}
}

func isLastingChange(s *step) bool {
	return s.Kind == skill.Modify && s.Until.End != "" && s.Until.End != skill.EndOfCheck
}

// stacks takes "this adds up 3 times" for a limit on a card whose one change lasts out the battle.
func (a *assembly) stacks(part *skill.Part) {
	s, times := a.draft.latest.step, part.Amount.N
	if part.Total && s != nil && s.Amount != nil && s.Amount.Op != "" && a.draft.On.Moment == skill.Constant {
		a.bound(&skill.Part{Amount: part.Amount})
		return
	}
	if len(a.all) != 1 || s == nil || s.Kind != skill.Modify || s.Until != (skill.Duration{End: skill.EndOfBattle}) || !s.Who.Is(skill.Self) && !s.Who.Is(skill.Boss) || a.draft.latest.guards != nil || a.draft.Limit.Battle > 0 {
		a.fail()
		return
	}
	if part.Total {
		times /= max(s.Amount.N, 1)
	}
	if times == 0 || part.Total && (s.Amount.Op != "" || times*s.Amount.N != part.Amount.N) {
		a.fail()
	}
	a.limit(&skill.Part{Limit: skill.Limit{Battle: times}, Unasked: true})
}

// bound limits the last effect: the counter or stat that it changes, or else its amount.
func (a *assembly) bound(part *skill.Part) {
	s := a.draft.latest.step
	if a.boundsCost(part) || part.OfX && a.x != nil {
		return
	}
	if part.OfX && (s == nil || a.said.Effect.Amount == nil || a.said.Effect.Amount.Magnitude().Fact != wording.X) {
		a.fail()
		return
	}
	if a.x != nil && a.at.has(func(p *skill.Part) bool { return p.Is == wording.Defines }) {
		// The survey has put it into X.
		return
	}
	if part.Name != nil {
		s = a.boundCounter(part)
	}
	if s != nil && (s.Kind == effects.SetDie || s.Kind == setFace) && part.Amount.Is(cond.Either(part.Least, 1, 6)) {
		// No face goes past that anyway.
		return
	}
	if s == nil || s.Amount == nil || a.clause.waiting {
		a.fail()
		return
	}
	limit, least := a.limitOf(part, s), part.Least
	varies := s.Amount.Magnitude().Op != "" && !s.Sets && (s.Kind != effects.Heal || !limit.Of.Is(skill.Each))
	switch {
	case varies && s.Kind == effects.Heal && a.at.text.Has(wording.BoundOnLife):
		// A read-back could not tell it from a bound on the healing.
		a.fail()
	case varies && !a.readBack && s.Kind != effects.Mark && (!least || !s.Amount.Negative() || s.Kind == effects.Change && limit.N > 1):
		capped := skill.Combine(cond.Either(least, skill.AtLeastOf, skill.AtMostOf), s.Amount.Magnitude(), limit)
		s.Amount = cond.Either(s.Amount.Negative(), capped.Negated(), capped)
	case s.Sets && !least && !a.readBack && s.Amount.Has(func(f *skill.Formula) bool { return f.Fact == skill.Current }):
		// Of a halving, it may bound what is taken off.
		if s.Amount.Op != skill.Multiply {
			a.fail()
		}
		s.Amount = skill.Combine(skill.AtMostOf, s.Amount, limit)
	case part.Total && !least && s.Kind == skill.Modify && limit.Op == "":
		a.stacks(part)
	case a.game.Definition(s.Kind).Bounded && !part.Total && (s.Sets || least == s.Amount.Negative()):
		s.Bound, s.Word = limit, cond.Either(s.Word == effects.Tag, "", s.Word)
	default:
		a.fail()
	}
}

// limitOf returns the number that a bound holds an effect to.
func (a *assembly) limitOf(part *skill.Part, s *step) *skill.Formula {
	if part.Amount.Has(ofDice) && !a.draft.rolled && !a.checkAtHand() {
		a.fail()
	}
	limit := a.formula(part.Amount)
	if limit.Rolls() {
		// It bounds how many dice there are.
		a.fail()
	}
	if each := a.said.Effect.Amount; a.at.has(isPer) && s.Kind != effects.Mark && each != nil && each.Magnitude().Op == "" && a.at.text.Has(wording.BoundOnCount) {
		limit = times(each.Magnitude(), limit)
	}
	return limit
}

func isPer(part *skill.Part) bool { return part.Is == wording.Per }

// boundOtherGains gives the bound of a counter to the card's other ways to gain it.
func (a *assembly) boundOtherGains(s *step, bound *skill.Formula) {
	for _, other := range a.all {
		if other != s && other.Kind == effects.Mark && other.Name == s.Name && !other.Sets && !other.Amount.Negative() {
			other.Bound = a.formula(bound)
		}
	}
}

// boundsCost takes a bound on a cost whose payer picks its size, and reports whether it is one.
func (a *assembly) boundsCost(part *skill.Part) bool {
	s := a.draft.latest.step
	if i := slices.IndexFunc(a.draft.Costs, func(c skill.Cost) bool { return c.Most != nil }); i >= 0 && (s == nil || part.OfX && a.x == nil) {
		*cond.Either(part.Least, &a.draft.Costs[i].Amount, &a.draft.Costs[i].Most) = a.formula(part.Amount)
		return true
	}
	if i := slices.IndexFunc(a.draft.Costs, func(c skill.Cost) bool { return c.Amount == nil }); i >= 0 && s == nil && part.Least {
		a.draft.If = skill.And(a.draft.If, hasAtLeast(a.draft.Costs[i], a.formula(part.Amount)))
		return true
	}
	return false
}

func (a *assembly) round(rounding skill.Op) {
	s := a.draft.latest.step
	if s != nil && s.Amount != nil && wording.Rounded(s.Amount, rounding) != nil {
		s.Amount = wording.Rounded(s.Amount, rounding)
		return
	}
	divided := a.x != nil && wording.Rounded(a.x, rounding) != nil
	if !divided || (rounding == skill.DivideUp) != a.game.RoundsUp {
		a.fail()
	}
}

// boundCounter returns the first gain of the counter that a bound names, or nil, and puts a cap on its other gains.
func (a *assembly) boundCounter(part *skill.Part) *step {
	i := slices.IndexFunc(a.all, func(s *step) bool {
		return s.Name == part.Name.Text && s.Amount != nil && !s.Amount.Negative() && !s.Sets
	})
	if i < 0 {
		return nil
	}
	if !part.Least {
		a.boundOtherGains(a.all[i], part.Amount)
	}
	return a.all[i]
}
