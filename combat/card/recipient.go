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

// receive settles who gets an effect that happens to pieces.
func (a *assembly) receive(e *skill.Effect, part *skill.Part) {
	definition, topic := a.game.Definition(e.Kind), a.clause.topic
	if e.Who.Is(skill.It) && e.Who.Said.Its && !a.saysWhose(e) {
		e.Who = nil
	}
	switch {
	case e.Who == nil && e.Kind == effects.Mark && (e.Sets || e.Amount.Negative()) && a.onlyOwnerHas(e.Name):
		e.Who = a.givenTo(e.Name)
	case e.Who == nil && e.Kind == returnPiece && a.draft.target != nil:
		e.Who = skill.The(skill.Target)
	case e.Who == nil && e.Kind == returnPiece && topic == nil && a.clause.found != nil && a.clause.found.Fallen && a.clause.found.Where != nil:
		e.Who = a.clause.found
	case e.Who == nil && a.clause.object != nil && definition.Recipient != skill.Nobody:
		e.Who, a.clause.object = a.clause.object, nil
	case e.Who == nil && topic != nil && (part.Subject || !topic.Is(skill.Self) && !definition.Strikes && topic.Role != skill.Boss) && definition.Recipient != skill.Nobody,
		e.Who != nil && (a.reflexive(e.Who) || e.Who.Is(skill.Each) && !a.readBack || e.Who.Is(skill.Self) && a.onlyForPlayers(e)) && a.aboutOthers():
		e.Who = a.subject()
	case topic != nil && !topic.Is(skill.Self) && definition.Strikes && !part.Subject && (topic.Role != skill.Boss || a.in.Slot.OfDomain()):
		if e.By = a.aim(a.subject(), false); e.By.Role.IsGroup() || e.Who != nil && e.Who.Said.Vague && a.at.has(namesDoer) {
			a.fail()
		}
	}
	if e.Who == nil {
		e.Who = a.byDefault(e, part)
	} else {
		a.resolveRecipient(e)
	}
	if a.strikesAmiss(e) {
		a.fail()
	}
	a.received(e)
}

func namesDoer(part *skill.Part) bool { return part.Word == wording.Doer }

// saysWhose is whether "that poison" is that of the piece which the card has just acted on.
func (a *assembly) saysWhose(e *skill.Effect) bool {
	last := a.draft.latest.step
	return last != nil && last.Who != nil && !last.Who.Is(skill.Self) && a.draft.last != nil && a.clause.topic == nil && !slices.Contains(a.gives, e.Name) &&
		a.draft.On.Moment != skill.Gained && a.draft.On.Moment != skill.Gaining && (a.lastIf == nil || a.lastIf.test == nil || !a.lastIf.test.Of.Is(skill.Self))
}

// resolveRecipient resolves those that an effect names.
func (a *assembly) resolveRecipient(e *skill.Effect) {
	said, topic := e.Who, a.clause.topic
	if said.Said.Either && !said.Said.All && !said.Or.Said.All && a.draft.On.Moment != skill.Constant {
		// Which of the two it is for would have to be picked.
		a.fail()
	}
	a.picking = e.Kind == skill.Pick
	e.Who = a.whom(said)
	a.clause.heeded = a.clause.heeded || topic != nil && (said.Role == skill.It || said.Role == topic.Role)
	if a.picking = false; said == topic && !topic.Is(skill.Self) && a.draft.On.Moment != skill.Constant {
		a.clause.topic = a.draft.again(e.Who)
	}
}

// nameGroup spells out "all of those" where the effect that named them may not have happened.
func (a *assembly) nameGroup(s *step, guards []*guard) {
	group := a.draft.group
	switch {
	case s.Who == nil:
	case s.Who.Role.IsGroup():
		a.draft.group = guarded{s, guards}
	case s.Who.Role == skill.Those && group.step != nil && slices.ContainsFunc(group.guards, func(g *guard) bool { return !slices.Contains(guards, g) }):
		s.Who = group.step.Who.With(s.Who.Where...)
		// After "if it has vanished", "otherwise" is about the one that stands.
		s.Who.Fallen = s.Who.Fallen && !slices.ContainsFunc(guards, func(g *guard) bool { return g.opposite != nil })
		a.draft.group = guarded{s, guards}
	}
}

// whom resolves those that an effect is said to be for.
func (a *assembly) whom(said *skill.Selector) *skill.Selector {
	if last := a.draft.latest.step; said.Said.Its && said.Role.IsGroup() && last != nil && last.Who != nil && a.draft.sideOf(last.Who) == said.Role && !last.Who.Fallen {
		// "The remaining avengers" are those that the last effect has left out.
		said = said.With(skill.Except(a.draft.again(last.Who)))
		said.Said.All = true
	}
	if a.namesPick(said) {
		return skill.The(skill.Target)
	}
	if found := a.clause.found; found != nil && a.clause.waiting && !a.picking && said.Is(found.Role) && said.Count == nil && !said.Said.All && !said.Random && a.isOne(found) {
		// In "if a domain is there, the domain takes 2", it is that one.
		return found
	}
	if group := a.draft.group.step; group != nil && said == a.clause.topic && said.Is(group.Who.Role) && group.Who.Is(said.Role) && said.Count == nil && !said.Random {
		// After all of them, the bare noun is all of them again.
		return group.Who
	}
	if a.narrowsGroup(said) || a.narrowsLastTargets(said) {
		if other := a.otherCase(a.selector(said)); other != nil {
			return other
		}
		if said.Role.IsGroup() && said.Role != skill.Anyone && a.clause.placed > 0 && a.clause.link == "" && !a.clause.instead && a.at.text.Has(wording.SideBySide) {
			// The two groups may have nothing to do with each other.
			a.fail()
		}
		return skill.The(skill.Those, a.selector(said).Where...)
	}
	if old := a.draft.latest.step; old != nil && a.clause.placed > 0 && !a.readBack && a.draft.On.Moment != skill.Constant && !said.Role.IsGroup() && said == a.clause.topic &&
		mentions(skill.Said(said), func(f *skill.Formula) bool {
			return f.Op == skill.StatOf && f.Name == old.Name && (a.changes(old, f.Stat) || old.Kind == effects.Damage && f.Stat == a.game.Life)
		}) {
		// The last effect has changed what tells them apart.
		a.fail()
	}
	if said.Role == skill.Those && said.Count != nil && !a.readBack {
		return a.aim(a.someOfThose(said), false)
	}
	if said.Role.IsGroup() || a.picking {
		return a.aim(said, false)
	}
	return a.selectorFor(said, a.intent)
}

// namesPick is whether a bare noun names again the one piece that has been picked.
func (a *assembly) namesPick(said *skill.Selector) bool {
	pick := a.draft.target
	if !pick.single() || a.picking || a.readBack || !said.Role.IsGroup() || said.Role != pick.Who.Role || said.Count != nil || said.Rank != nil || said.Or != nil || said.Random || said.Said.All || said.Said.Vague || said.Fallen {
		return false
	}
	return said.Where == nil || len(said.Where) == 1 && said.Where[0].Test == skill.Called && slices.ContainsFunc(pick.Who.Where, func(c skill.Condition) bool { return c.Name == said.Where[0].Name })
}

// narrowsGroup is whether words such as "whoever has rolled an even face" mean some of the group just named.
func (a *assembly) narrowsGroup(said *skill.Selector) bool {
	group := a.draft.group.step
	if group == nil || said.Where == nil || said.Count != nil || said.Rank != nil || said.Said.All || said.Said.Vague || a.draft.On.Moment == skill.Constant || a.picking || a.readBack {
		return false
	}
	further := a.clause.link == wording.Further || a.clause.instead
	sameSide := said.Role == group.Who.Role || said.Role == skill.Enemies && group.Who.Role == skill.Opponents && further
	apart := func(c skill.Condition) bool {
		return c.Place != nil || c.Name != "" && c.Word == "" && !further || c.Test == skill.Among
	}
	return (said.Role == skill.Anyone || sameSide && group.Who.Where != nil && !said.Fallen && !tests(skill.Said(said), skill.Wounded)) && !slices.ContainsFunc(said.Where, apart)
}

// narrowsLastTargets is whether "the targets that…" are some of a group that no header names.
func (a *assembly) narrowsLastTargets(said *skill.Selector) bool {
	group := a.draft.group.step
	return group != nil && said.Said.Vague && said.Where != nil && said.Count == nil && said.Rank == nil && a.draft.target == nil && a.draft.strike == nil && !a.picking && !a.readBack &&
		a.draft.On.Moment != skill.Constant && !said.Where[0].Of.Is(wording.Others) && a.targets == nil
}

// otherCase returns the last group with a new filter in the place of its own on the same number, or nil if it has none such.
func (a *assembly) otherCase(said *skill.Selector) *skill.Selector {
	last := a.draft.group.step
	sameNumber := func(old skill.Condition) bool {
		return old.Test == skill.Compare && len(said.Where) == 1 && said.Where[0].Test == skill.Compare && reflect.DeepEqual(old.A, said.Where[0].A)
	}
	if !slices.ContainsFunc(last.Who.Where, sameNumber) || a.clause.link == wording.Further || a.clause.instead {
		return nil
	}
	if stat := said.Where[0].A.Stat; stat == a.game.Life || a.changes(last, stat) || last.Kind == setFace {
		// The first effect would change who is of the second case.
		a.fail()
	}
	other := last.Who.With()
	other.Where = append(slices.DeleteFunc(slices.Clone(last.Who.Where), sameNumber), said.Where...)
	return other
}

// someOfThose returns the group that "one of them" picks from.
func (a *assembly) someOfThose(said *skill.Selector) *skill.Selector {
	all := a.clause.found
	if all == nil && a.draft.group.step != nil {
		all = a.draft.group.step.Who
	}
	if all == nil {
		a.fail()
		return said
	}
	some := all.With(said.Where...)
	some.Count, some.UpTo, some.Random, some.Rank, some.Or = said.Count, said.UpTo, said.Random, said.Rank, cmp.Or(said.Or, some.Or)
	return some
}

// again returns the way to name once more those that have just got an effect.
func (d *draft) again(who *skill.Selector) *skill.Selector {
	switch {
	case d.On.Moment == skill.Constant || !who.Role.IsGroup() && (who.Where != nil || who.Or != nil):
		return who
	case who.Role.IsGroup():
		return skill.The(skill.Those)
	}
	return skill.The(who.Role)
}

// onlyForPlayers is whether an effect on a domain's card is one that no domain can get.
func (a *assembly) onlyForPlayers(e *skill.Effect) bool {
	return a.in.Slot.OfDomain() && (a.game.Stat(e.Stat).Nature == skill.Price || e.Stat == a.game.Currency || e.Kind == effects.Move || e.Kind == setFace)
}

// received notes who has got an effect, and tells a vague pick which side it is from.
func (a *assembly) received(e *skill.Effect) {
	d, who := a.draft, e.Who
	if who == nil {
		return
	}
	if (e.Kind == returnPiece || e.Kind == skill.Immune && skill.Slot(e.Word).OfDomain()) && (who.Is(skill.Boss) || who.Is(skill.Self) && !a.in.Slot.OfDomain()) {
		// That is only done to a domain.
		a.fail()
	}
	if e.Kind == returnPiece && who.Role == skill.Domains && !who.Fallen {
		e.Who = who.With()
		e.Who.Fallen = true
	}
	if all := a.targets; all != nil && all.Where != nil && all.Said.All && who.Is(all.Role) && len(a.all) == 0 {
		// The header has said which of them.
		a.fail()
	}
	if who.Is(skill.Self) && a.onlyForPlayers(e) {
		// That "you" is a player, and not the domain.
		a.fail()
	}
	if who.Role == skill.Target && d.target != nil && e.Kind != skill.Pick {
		if pick := d.target; pick.vague && (a.intent != skill.Neutral || e.Word == effects.Tag) {
			pick.Who.Role, pick.vague = cond.Either(a.intent == skill.Helps, skill.Allies, cond.Either(a.intent == skill.Harms, skill.Opponents, skill.Anyone)), e.Word == effects.Tag
		}
		d.struck = d.struck || a.intent == skill.Harms
	}
	a.clause.recipient, a.clause.intent = d.again(who), a.intent
	if !who.Is(skill.Self) {
		d.last = a.clause.recipient
	}
}
