package skill

// Visitor is called for each part of an ability, outermost first. Any of its fields may be nil.
type Visitor struct {
	Effect    func(*Effect)
	Formula   func(*Formula)
	Selector  func(*Selector)
	Condition func(*Condition)
	Cost      func(*Cost)
}

// Walk visits all of an ability.
func Walk(a *Ability, v Visitor) {
	v.InSelector(a.On.Actor)
	v.InSelector(a.On.Subject)
	v.InFormula(a.On.Below)
	v.InCondition(a.If)
	v.inCosts(a.Costs)
	v.InEffects(a.Effects)
}

func (v Visitor) inCosts(costs []Cost) {
	for i := range costs {
		if v.Cost != nil {
			v.Cost(&costs[i])
		}
		v.InFormula(costs[i].Amount)
		v.InFormula(costs[i].Most)
	}
}

// InEffects visits all of some effects.
func (v Visitor) InEffects(effects []Effect) {
	for i := range effects {
		e := &effects[i]
		if v.Effect != nil {
			v.Effect(e)
		}
		v.InSelector(e.Who)
		v.InSelector(e.By)
		v.InFormula(e.Amount)
		v.InFormula(e.Bound)
		for j := range e.Amounts {
			v.InFormula(&e.Amounts[j])
		}
		if e.Dice != nil {
			v.InFormula(e.Dice.Many)
		}
		v.inPlace(e.Place)
		v.InCondition(e.If)
		v.inCosts(e.Costs)
		v.InEffects(e.Then)
		v.InEffects(e.Else)
		for _, option := range e.Options {
			v.InEffects(option)
		}
		for j := range e.Abilities {
			Walk(&e.Abilities[j], v)
		}
	}
}

// InFormula visits all of a formula, which may be nil.
func (v Visitor) InFormula(f *Formula) {
	if f == nil {
		return
	}
	if v.Formula != nil {
		v.Formula(f)
	}
	v.InSelector(f.Of)
	for i := range f.Args {
		v.InFormula(&f.Args[i])
	}
}

// InSelector visits all of a selector, which may be nil.
func (v Visitor) InSelector(s *Selector) {
	if s == nil {
		return
	}
	if v.Selector != nil {
		v.Selector(s)
	}
	for i := range s.Where {
		v.InCondition(&s.Where[i])
	}
	if s.Rank != nil {
		v.InFormula(&s.Rank.By)
	}
	v.InFormula(s.Count)
	v.InSelector(s.Or)
}

// InCondition visits all of a condition, which may be nil.
func (v Visitor) InCondition(c *Condition) {
	if c == nil {
		return
	}
	if v.Condition != nil {
		v.Condition(c)
	}
	for i := range c.Terms {
		v.InCondition(&c.Terms[i])
	}
	v.InFormula(c.A)
	v.InFormula(c.B)
	v.InSelector(c.Of)
	v.inPlace(c.Place)
}

func (v Visitor) inPlace(place *Place) {
	for ; place != nil; place = place.Or {
		v.InSelector(place.Of)
		v.InFormula(place.N)
	}
}

// Tests is whether any of the ability's conditions is of a kind.
func (a *Ability) Tests(test Test) (found bool) {
	Walk(a, Visitor{Condition: func(c *Condition) { found = found || c.Test == test }})
	return found
}

// Mentions is whether a walk meets a selector of a role.
func Mentions(role Role, walk func(Visitor)) (found bool) {
	walk(Visitor{Selector: func(s *Selector) { found = found || s.Role == role }})
	return found
}
