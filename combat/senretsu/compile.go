package senretsu

import (
	"cmp"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// This file turns a pack's own fields for timing, cost and effects into the engine's abilities.

var (
	self      = skill.The(skill.Self)
	ForCheck  = skill.Duration{End: skill.EndOfCheck}
	forBattle = skill.Duration{End: skill.EndOfBattle}
)

// occasions gives each timing's trigger, and the other party to it: the target of a skill that picks none.
var occasions = map[Timing]struct {
	on    skill.Trigger
	other skill.Role
}{
	Anytime:      {skill.Trigger{Moment: skill.OnUse}, skill.Self},
	OnAttack:     {skill.Trigger{Moment: skill.Declaring, Actor: self}, skill.Subject},
	OnDefense:    {skill.Trigger{Moment: skill.Targeted, Subject: self}, skill.Actor},
	AllyAttacked: {skill.Trigger{Moment: skill.Targeted, Subject: skill.The(skill.Allies, skill.Except(self))}, skill.Subject},
	TurnStart:    {skill.Trigger{Moment: skill.TurnStart, Subject: self}, skill.Self},
	TurnEnd:      {skill.Trigger{Moment: skill.TurnEnd, Subject: self}, skill.Self},
	RoundStart:   {skill.Trigger{Moment: skill.RoundStart}, skill.Self},
	RoundEnd:     {skill.Trigger{Moment: skill.RoundEnd}, skill.Self},
	WhenHit:      {skill.Trigger{Moment: skill.Landed, Subject: self}, skill.Actor},
	Downing:      {skill.Trigger{Moment: skill.Downed, Actor: self, Subject: skill.The(skill.Opponents)}, skill.Subject},
}

// compile takes the name of the item that the skill costs, if it costs one.
func (s *Skill) compile(item text.Name) skill.Skill {
	a, target := s.opening()
	a.Asks, a.Costs = s.asks(), s.costs(item)
	a.Effects = append(a.Effects, shownText(s.Text, s.manual())...)
	if a.On.Moment.BeforeDice() {
		a.Effects = append(a.Effects, s.declared(target)...)
	} else {
		a.Effects = append(a.Effects, s.characterEffects(target)...)
	}
	return skill.Skill{Abilities: []skill.Ability{a}}
}

// opening is the skill's moment, limit and condition, and the pick of its target.
func (s *Skill) opening() (a skill.Ability, target *skill.Selector) {
	occasion := occasions[s.timing()]
	a = skill.Ability{On: occasion.on, Limit: skill.Limit{Round: max(s.PerRound, 1), Battle: s.PerBattle}}
	switch {
	case s.picksTarget():
		aim := skill.One(targetRoles[s.Target])
		if aim.Fallen = s.Target == AtFallen; s.If != nil && s.If.TargetStatus != "" {
			aim = aim.With(having(skill.Word(s.If.TargetStatus)))
		}
		a.If, a.Effects = s.If.compile(nil), []skill.Effect{{Kind: skill.Pick, Who: aim}}
		return a, skill.The(skill.Target)
	case s.Target == AtSelf:
		target = self
	default:
		target = skill.The(occasion.other)
	}
	a.If = s.If.compile(target)
	return a, target
}

var targetRoles = map[Targeting]skill.Role{"": skill.Anyone, AtAnyone: skill.Anyone, AtAlly: skill.Allies, AtFallen: skill.Allies, AtOpponent: skill.Opponents}

// picksTarget is whether the skill's user has to name someone.
func (s *Skill) picksTarget() bool {
	if s.Target != "" {
		return s.Target != AtSelf
	}
	return s.timing() == Anytime && s.any(func(e *Effect) bool { return e.needsTarget() || e.Summon != nil && e.aimed() })
}

// asks is whether the owner is asked as the skill's moment comes. One that can only help just happens.
func (s *Skill) asks() bool {
	switch s.timing() {
	case Anytime:
		return false
	case OnAttack, OnDefense, AllyAttacked:
		return true
	}
	return s.Type == Active || s.Cost != Cost{} || s.PerBattle > 0 || s.manual()
}

// costs lists the mastery of an active skill, and what the skill demands besides (S17, S32).
func (s *Skill) costs(item text.Name) (costs []skill.Cost) {
	pay := func(stat skill.Stat, name string, amount int) {
		if amount > 0 {
			costs = append(costs, skill.Cost{Stat: stat, Name: name, Amount: skill.Number(amount)})
		}
	}
	if s.Type == Active {
		pay(effects.Mastery, "", 1)
	}
	pay(effects.HP, "", s.Cost.HP)
	pay(effects.Mana, "", s.Cost.Mana)
	pay(effects.Score, "", s.Cost.Score)
	pay(effects.Faith, "", s.Cost.Faith)
	if s.Cost.Item != "" {
		pay(skill.Item, item.In(text.JA), 1)
	}
	return costs
}

// shownText shows an entry's text as it is used. Unless it is manual, the text may only repeat the effects.
func shownText(words text.Name, manual bool) []skill.Effect {
	switch {
	case manual:
		return []skill.Effect{{Kind: skill.Manual, Text: words}}
	case words != text.Name{}:
		return []skill.Effect{{Kind: skill.Manual, Text: words, Word: shared.Beside}}
	}
	return nil
}

// declared is what a skill that goes on a check does: its modifiers now, and the rest only if the
// attack lands (S13).
func (s *Skill) declared(target *skill.Selector) (does []skill.Effect) {
	later := target
	if s.Timing == AllyAttacked && target.Is(skill.Subject) {
		// The ally stays the skill's target even if someone covers.
		later = skill.The(skill.Target)
	}
	if landing := s.onLanding(later); landing != nil {
		if later != target {
			does = append(does, skill.Effect{Kind: skill.Pick, Who: target})
		}
		does = append(does, *landing)
	}
	var modifiers []skill.Effect
	for i := range s.Effects {
		e := &s.Effects[i]
		modifiers = append(modifiers, e.If.guard(target, e.Modifiers.compile(e.Per))...)
	}
	for i := range s.Effects {
		if e := &s.Effects[i]; e.Cover {
			does = append(does, e.If.guard(target, []skill.Effect{{Kind: shared.Redirect, Who: self}})...)
		}
	}
	return append(modifiers, does...)
}

// onLanding leaves the skill's effects on characters for when the attack has landed. It is nil if there are none.
func (s *Skill) onLanding(target *skill.Selector) *skill.Effect {
	landed := skill.Ability{On: skill.Trigger{Moment: skill.Landed}, Effects: s.characterEffects(target)}
	if landed.Effects == nil {
		return nil
	}
	if s.Timing == OnAttack {
		landed.On.Actor = self
	}
	return &skill.Effect{Kind: skill.Grant, Until: ForCheck, Abilities: []skill.Ability{landed}}
}

// characterEffects is the skill's effects on characters.
func (s *Skill) characterEffects(target *skill.Selector) (does []skill.Effect) {
	for i := range s.Effects {
		e := &s.Effects[i]
		does = append(does, e.Change.compile(target, e.Summon, s.Timing == Downing && s.Target == "")...)
	}
	return does
}

func (i *Item) compile() skill.Skill {
	a := skill.Ability{On: skill.Trigger{Moment: skill.OnUse}, Effects: shownText(i.Text, len(i.Effects) == 0)}
	for j := range i.Effects {
		a.Effects = append(a.Effects, i.Effects[j].compile(self, nil, false)...)
	}
	return skill.Skill{Abilities: []skill.Ability{a}}
}

// compile leaves Cover out, which changes no number of the check.
func (m *Modifiers) compile(per Stat) (does []skill.Effect) {
	for _, one := range [...]struct {
		stat   skill.Stat
		amount int
	}{
		{effects.Boost, m.Boost}, {effects.Frenzy, m.Frenzy}, {effects.Aim, m.Aim}, {effects.Guard, m.Guard},
		{effects.Evade, m.Evade}, {effects.Roll, m.Roll}, {effects.Protect, m.Protect},
	} {
		if one.amount != 0 {
			upTo := effects.Game.Stat(one.stat).SkillWord
			does = append(does, skill.Effect{Kind: skill.Modify, Stat: one.stat, Amount: scaled(one.amount, per), UpTo: upTo, Until: ForCheck})
		}
	}
	if m.Splash > 0 {
		does = append(does, skill.Effect{Kind: effects.Splash, Amount: scaled(m.Splash, per), Until: ForCheck})
	}
	if m.Critical {
		does = append(does, skill.Effect{Kind: effects.Critical, Until: ForCheck})
	}
	if m.Counter {
		does = append(does, skill.Effect{Kind: effects.Counter, Until: ForCheck})
	}
	if m.Element != "" {
		does = append(does, skill.Effect{Kind: effects.Element, Word: m.Element.word(), Until: ForCheck})
	}
	return does
}

// scaled is an amount for each point of one of the user's stats, if one is given.
func scaled(amount int, per Stat) *skill.Formula {
	if per == "" {
		return skill.Number(amount)
	}
	points := skill.Reads(skill.Stat(per), self)
	if per == Faith || per == Speed {
		points = skill.Combine(skill.AtLeastOf, points, skill.Number(0))
	}
	return skill.Combine(skill.Multiply, skill.Number(amount), points)
}

var recipientRoles = map[Recipient]skill.Role{ToSelf: skill.Self, ToAllies: skill.Allies, ToOpponents: skill.Opponents}

// compile takes a minion that comes with the change, if any. downed says that the target is known
// to be an opponent who is down.
func (c *Change) compile(target *skill.Selector, minion *Minion, downed bool) []skill.Effect {
	who := target
	if !c.aimed() {
		who = skill.The(recipientRoles[c.To])
	}
	var does, last []skill.Effect
	add := func(given bool, e skill.Effect) {
		switch e.Who = cmp.Or(e.Who, who); {
		case !given:
		case c.Per != "" && e.Stat == skill.Stat(c.Per):
			last = append(last, e) // the other amounts read the stat as it was
		default:
			does = append(does, e)
		}
	}
	gain := func(stat skill.Stat, amount int, who *skill.Selector) skill.Effect {
		return skill.Effect{Kind: shared.Change, Who: who, Stat: stat, Amount: scaled(amount, c.Per)}
	}
	if score := gain(effects.Score, c.Score, self); c.Score > 0 && !downed {
		fallen := skill.Condition{Test: skill.Among, Of: &skill.Selector{Role: skill.Opponents, Fallen: true}}
		last = append(last, skill.Effect{Kind: skill.Branch, If: skill.Said(target, fallen), Then: []skill.Effect{score}})
	} else {
		add(c.Score != 0, score)
	}
	add(c.Faith != 0, gain(effects.Faith, c.Faith, self))
	// A cure comes before healing, which poison would turn.
	add(c.Cure != "", skill.Effect{Kind: effects.Cure, Word: c.Cure.word()})
	add(c.Heal > 0, skill.Effect{Kind: shared.Heal, Amount: c.withDice(c.Heal)})
	add(c.Inflict != "", skill.Effect{Kind: effects.Inflict, Word: skill.Word(c.Inflict)})
	add(c.Mastery != 0, gain(effects.Mastery, c.Mastery, who))
	add(c.Mana != 0, gain(effects.Mana, c.Mana, who))
	add(c.Speed != 0, skill.Effect{Kind: skill.Modify, Stat: effects.Speed, Amount: scaled(c.Speed, c.Per), Until: forBattle})
	add(c.Move > 0, skill.Effect{Kind: shared.Move, Place: &skill.Place{Is: skill.Numbered, N: skill.Number(c.Move)}})
	add(c.Topple, skill.Effect{Kind: effects.Inflict, Word: effects.Toppled})
	add(c.ExtraTurn, skill.Effect{Kind: effects.ExtraTurn})
	if minion != nil {
		add(true, minion.compile())
	}
	add(c.Damage > 0, skill.Effect{Kind: shared.Damage, Amount: c.withDice(c.Damage)})
	return c.If.guard(target, append(does, last...))
}

func (c *Change) withDice(amount int) *skill.Formula {
	if c.Dice == 0 {
		return scaled(amount, c.Per)
	}
	return skill.Combine(skill.Add, skill.D6(scaled(c.Dice, c.Per)), scaled(amount, c.Per))
}

// compile makes what the minion does a free skill of its owner's.
func (m *Minion) compile() skill.Effect {
	acts := Skill{Timing: m.timing(), Target: m.Target}
	for _, change := range m.Effects {
		acts.Effects = append(acts.Effects, Effect{Change: change})
	}
	return acts.summon(m.ID, m.Name)
}

func (s *Skill) summon(id pack.ID, name text.Name) skill.Effect {
	summon := skill.Effect{Kind: skill.Summon, Name: string(id), Text: name, Amount: skill.Number(1)}
	if len(s.Effects) > 0 {
		a, target := s.opening()
		a.Effects = append(a.Effects, s.characterEffects(target)...)
		summon.Abilities = []skill.Ability{a}
	}
	return summon
}

func having(word skill.Word) skill.Condition { return skill.Condition{Test: skill.Has, Word: word} }

// compile leaves the target's status out if target is nil.
func (cond *Condition) compile(target *skill.Selector) *skill.Condition {
	if cond == nil {
		return nil
	}
	var parts []*skill.Condition
	if cond.AtLeast != nil {
		parts = append(parts, skill.Comparing(skill.Reads(skill.Stat(cond.Stat), self), skill.AtLeast, skill.Number(*cond.AtLeast)))
	}
	if cond.AtMost != nil {
		parts = append(parts, skill.Comparing(skill.Reads(skill.Stat(cond.Stat), self), skill.AtMost, skill.Number(*cond.AtMost)))
	}
	if cond.Status != "" {
		parts = append(parts, skill.Said(self, having(skill.Word(cond.Status))))
	}
	if cond.TargetStatus != "" && target != nil {
		parts = append(parts, skill.Said(target, having(skill.Word(cond.TargetStatus))))
	}
	return skill.And(parts...)
}

// guard puts effects under the condition, which may be nil.
func (cond *Condition) guard(target *skill.Selector, does []skill.Effect) []skill.Effect {
	if cond == nil || does == nil {
		return does
	}
	return []skill.Effect{{Kind: skill.Branch, If: cond.compile(target), Then: does}}
}
