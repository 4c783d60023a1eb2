package irisbane

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// compiler turns the fields of a pack into the abilities that the engine runs.
type compiler struct {
	owner  skill.Role
	moment skill.Moment
	// picked is whether the target has been picked, and no effect has happened since.
	picked bool
}

var timingMoments = map[Timing]skill.Moment{
	"": skill.OnUse, Act: skill.OnUse, Burst: skill.OnUse, OnEntry: skill.Entering,
	Defense: skill.Damaging, AtRoundEnd: skill.RoundEnd, Passive: skill.Constant,
}

var powerMoments = map[PowerKind]skill.Moment{Constant: skill.Constant, Basic: skill.SideAction, OnVanish: skill.Downed}

// compile gives a skill its meaning in the hands of an avenger or the boss.
func (s *Skill) compile(owner skill.Role) skill.Skill {
	c := compiler{owner: owner, moment: timingMoments[s.Timing]}
	a := skill.Ability{
		On: skill.Trigger{Moment: c.moment}, If: s.When.of(skill.Self),
		Limit: skill.Limit{Round: s.Uses.Round, Battle: s.Uses.Battle},
	}
	// A free act skill has a cost all the same, for what raises the cost of skills.
	if owner == Avenger && (s.Cost > 0 || s.is(Act)) {
		a.Costs = []skill.Cost{{Stat: effects.Rhythm, Amount: skill.Number(s.Cost)}}
	}
	switch s.Timing {
	case Burst:
		a.Costs = append(a.Costs, skill.Cost{Stat: skill.Bursts, Amount: skill.Number(1)})
	case OnEntry:
		a.On.Subject, a.Asks, a.On.Word = skill.The(skill.Self), true, cond.Either(s.Center, effects.NamedAnywhere, effects.Named)
	case Defense:
		a.On.Subject, a.Asks = skill.The(skill.Self), true
	}
	if aim := c.pick(s.Effects); aim != nil {
		a.Effects, c.picked = []skill.Effect{{Kind: skill.Pick, Who: aim}}, true
	}
	a.Effects = append(a.Effects, c.effects(s.Effects, s.Text)...)
	return skill.Skill{Abilities: []skill.Ability{a}}
}

func (p *Power) compile(kind PowerKind) skill.Skill {
	c := compiler{owner: domain, moment: powerMoments[kind]}
	a := skill.Ability{On: skill.Trigger{Moment: c.moment}, Effects: c.effects(p.Effects, p.Text)}
	if kind == OnVanish {
		a.On.Subject = skill.The(skill.Self)
	}
	return skill.Skill{Abilities: []skill.Ability{a}}
}

// pick returns what the user of a skill picks first, or nil. An avenger's attack has one target (I6).
func (c compiler) pick(all []Effect) *skill.Selector {
	aimed := func(intent skill.Intent) bool {
		return slices.ContainsFunc(all, func(e Effect) bool { return e.aim() == AtTarget && e.intent() == intent })
	}
	switch {
	case c.moment != skill.OnUse:
		return nil
	case c.owner == Avenger && slices.ContainsFunc(all, func(e Effect) bool { return e.Attack != nil }):
		return skill.One(skill.Opponents, eyesMeet)
	case aimed(skill.Harms):
		return skill.One(skill.Opponents)
	case aimed(skill.Helps):
		return skill.One(skill.Allies)
	case aimed(skill.Neutral):
		return skill.One(skill.Anyone)
	}
	return nil
}

var eyesMeet = skill.Condition{Test: skill.Has, Word: effects.EyesMeet}

func (e *Effect) intent() skill.Intent {
	switch {
	case e.Modify != nil:
		return cond.Either(effects.Game.Stat(skill.Stat(e.Modify.Stat)).Burden == (e.Modify.By > 0), skill.Harms, skill.Helps)
	case e.Attack != nil || e.Damage != 0 || e.Lose != nil:
		return skill.Harms
	case e.Heal != 0 || e.Reduce != 0 || e.Gain != nil:
		return skill.Helps
	}
	return skill.Neutral
}

func (e *Effect) aim() Aim {
	return cmp.Or(e.To, cond.Either(e.intent() == skill.Harms, AtTarget, AtSelf))
}

// effects puts a description last, since it may hold what only the GM can apply.
func (c compiler) effects(all []Effect, wording text.Name) (compiled []skill.Effect) {
	automatic := slices.ContainsFunc(all, func(e Effect) bool { return e.Manual == text.Name{} })
	lowers := slices.ContainsFunc(all, func(e Effect) bool { return e.Reduce != 0 })
	for _, e := range all {
		switch m := e.Modify; {
		case c.moment == skill.SideAction && e.Manual != text.Name{} && e.To == "" && !automatic:
			e.To = AtCell
		case c.moment == skill.Damaging && !lowers && m != nil && m.Stat == DamageTaken && m.By < 0:
			// Such a defense is meant for the damage that it answers, too.
			compiled = append(compiled, c.effect(&Effect{Reduce: -m.By, To: e.To, When: e.When})...)
		}
		compiled, c.picked = append(compiled, c.effect(&e)...), false
	}
	if wording == (text.Name{}) {
		return compiled
	}
	described := skill.Effect{Kind: skill.Manual, Text: wording, Who: skill.The(skill.Self)}
	if len(all) > 0 {
		described.Word = shared.Beside
	} else if c.moment == skill.SideAction {
		described.Who = c.who(AtCell)
	}
	return append(compiled, described)
}

func (c compiler) effect(e *Effect) []skill.Effect {
	who, when := c.who(e.aim()), e.When.of(skill.Self)
	if e.When != nil && e.When.Of != OfSelf && !who.Is(skill.Self) {
		who, when = who.With(e.When.ofPiece(skill.Each)...), e.When.ofBoard()
	}
	if e.Attack != nil && c.owner == Avenger && (!c.picked || who.Role != skill.Target) {
		who = who.With(eyesMeet)
	}
	compiled := c.on(who, e)
	switch {
	case when == nil:
	case c.moment == skill.Constant:
		compiled[0].If = when
	default:
		return []skill.Effect{{Kind: skill.Branch, If: when, Then: compiled}}
	}
	return compiled
}

func (c compiler) who(aim Aim) *skill.Selector {
	switch here := skill.Beside(skill.Self); {
	case aim == AtSelf:
		return skill.The(skill.Self)
	case aim == AtBoss:
		return skill.The(skill.Boss)
	case aim == AtDomain:
		return skill.The(skill.Domains, here)
	case aim == AtDomains:
		return skill.The(skill.Domains)
	case aim == AtTarget && c.moment == skill.OnUse:
		return skill.The(skill.Target)
	case aim == AtTarget && c.moment == skill.Damaging:
		return skill.The(skill.Actor)
	case aim == AtTarget && c.owner == Avenger:
		return skill.The(skill.Opponents, here)
	case aim == AtPCs || aim == AtTarget && c.owner == boss:
		return skill.The(skill.PCs)
	default:
		return skill.The(skill.PCs, here)
	}
}

func (c compiler) on(who *skill.Selector, e *Effect) []skill.Effect {
	one := skill.Effect{Who: who}
	switch f := e.Attack; {
	case f != nil:
		one.Kind, one.Amounts = effects.Attack, []skill.Formula{{N: f.Power}, {N: f.Dice}, {N: f.Threshold}, {N: f.Modifier}}
	case e.Damage != 0:
		one.Kind, one.Amount = shared.Damage, skill.Number(e.Damage)
	case e.Heal != 0:
		one.Kind, one.Amount = shared.Heal, skill.Number(e.Heal)
	case e.Reduce != 0:
		one = skill.Effect{Kind: shared.Adjust, Who: cond.Either(who.Is(skill.Self), nil, who), Amount: skill.Number(-e.Reduce)}
	case e.Modify != nil:
		if one = e.Modify.compile(who); c.moment == skill.Constant {
			one.Until = skill.Duration{}
		}
	case e.Gain != nil:
		return e.Gain.compile(who, +1)
	case e.Lose != nil:
		return e.Lose.compile(who, -1)
	case e.Move != "":
		one.Kind, one.Place = shared.Move, e.Move.compile()
	case e.Face != "":
		one = e.Face.compile(who)
	default:
		one.Kind, one.Text = skill.Manual, e.Manual
	}
	return []skill.Effect{one}
}

var durations = map[Duration]skill.Duration{
	"": {End: skill.EndOfRound}, UntilRound: {End: skill.EndOfRound}, UntilBattle: {End: skill.EndOfBattle},
	UntilAttack: {End: skill.EndOfBattle, Once: skill.NextAttack}, UntilDomain: {End: skill.WhileStanding},
}

func (m *Modifier) compile(who *skill.Selector) skill.Effect {
	return modifier(who, skill.Stat(m.Stat), m.By, durations[m.Until])
}

func (a *Amounts) compile(who *skill.Selector, sign int) []skill.Effect {
	return slices.DeleteFunc([]skill.Effect{
		{Kind: shared.Change, Who: who, Stat: effects.Rhythm, Amount: skill.Number(sign * a.Rhythm)},
		{Kind: shared.Change, Who: who, Stat: skill.Bursts, Amount: skill.Number(sign * a.Bursts)},
	}, func(e skill.Effect) bool { return e.Amount.Is(0) })
}

func (d Destination) compile() *skill.Place {
	switch each := skill.The(skill.Each); d {
	case Next, Back:
		return &skill.Place{Is: skill.Offset, Of: each, N: skill.Number(cond.Either(d == Next, 1, -1))}
	case Across:
		return &skill.Place{Is: skill.Opposite, Of: each}
	default:
		return cellPlace(combat.Choice(d).Int())
	}
}

func cellPlace(cell int) *skill.Place { return &skill.Place{Is: skill.Numbered, N: skill.Number(cell)} }

func (t FaceChange) compile(who *skill.Selector) skill.Effect {
	e := skill.Effect{Kind: effects.SetFace, Who: who, Sets: true}
	switch t {
	case Rolled:
		e.Word = effects.Rolled
	case Matched:
		e.Word = effects.Matched
	case Flipped:
		e.Amount = shared.Flipped
	default:
		e.Amount = skill.Number(combat.Choice(t).Int())
	}
	return e
}

// of returns the whole condition, which may be nil, as one about a piece.
func (w *Condition) of(role skill.Role) *skill.Condition {
	if w == nil {
		return nil
	}
	var terms []*skill.Condition
	for _, term := range w.ofPiece(role) {
		terms = append(terms, cond.Either(term.Test == skill.At, skill.Said(skill.The(role), term), &term))
	}
	return skill.And(append(terms, w.ofBoard())...)
}

func (w *Condition) ofPiece(role skill.Role) (terms []skill.Condition) {
	if w.Face != 0 {
		terms = append(terms, *skill.Comparing(skill.Reads(effects.Face, skill.The(role)), skill.Equal, skill.Number(w.Face)))
	}
	if w.Cell != nil {
		terms = append(terms, skill.Condition{Test: skill.At, Place: cellPlace(*w.Cell)})
	}
	if w.FateAtMost != 0 {
		terms = append(terms, *skill.Comparing(skill.Reads(effects.Fate, skill.The(role)), skill.AtMost, skill.Number(w.FateAtMost)))
	}
	return terms
}

func (w *Condition) ofBoard() *skill.Condition {
	if w.Vanished == 0 {
		return nil
	}
	vanished := &skill.Formula{Op: skill.CountOf, Of: &skill.Selector{Role: skill.Domains, Fallen: true}}
	return skill.Comparing(vanished, skill.AtLeast, skill.Number(w.Vanished))
}
