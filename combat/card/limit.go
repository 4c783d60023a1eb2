package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// This file reads how often a card can be used.

func (a *assembly) limit(part *skill.Part) {
	// A bare "only once" may just stress what a reroll, or a change to the next of something, already is.
	if part.Unasked && a.at.has(func(p *skill.Part) bool {
		return p.About != nil && p.About.Next || p.Is == skill.Does && a.game.Definition(p.Effect.Kind).Edits == skill.TheDice
	}) {
		return
	}
	if a.limitsWhatIsLeft(part) {
		a.lasts(skill.Duration{End: skill.EndOfBattle})
		a.clause.limit.Battle = part.Limit.Battle
		return
	}
	if a.draft.hasEffects() && a.clause.placed == 0 && !a.clause.timed && a.clause.until != nil && !a.clause.untilUsed && a.at.has(func(p *skill.Part) bool { return p.Is == skill.When }) {
		// "From then on, once a round, …" counts what is left behind.
		a.clause.limit = part.Limit
		return
	}
	if last := a.draft.latest.step; part.Word != "" && (last == nil || last.Stat != skill.Stat(part.Word) || !last.Amount.Is(1)) {
		// A limit on what is gained is one on uses only if each gains one.
		a.fail()
	}
	d := a.owner()
	switch first := a.drafts[0]; {
	case a.clause.placed > 0 || a.lastClause.placed == 0 && !a.top().hasEffects():
	case usageOnly(a.at) && first.isUsed() && (a.top().On.Moment == skill.Constant || a.top().OfMark):
		// After the rule of a tag, it is still the card's own limit.
		d = first
	case a.lastClause.placed > 0 && a.clause.link != wording.However && a.top().On.Moment == skill.Constant:
		a.open()
		d = a.draft
	}
	if d.each = d.each || part.Unlimited; part.Unasked && !d.chosen && d.Costs == nil {
		d.manner = wording.Unasked
	}
	limit := &d.Limit
	limit.Turn, limit.Round, limit.Battle = cmp.Or(part.Limit.Turn, limit.Turn), cmp.Or(part.Limit.Round, limit.Round), cmp.Or(part.Limit.Battle, limit.Battle)
	limit.Session, limit.Day = cmp.Or(part.Limit.Session, limit.Session), cmp.Or(part.Limit.Day, limit.Day)
	if d.On.Moment == skill.Constant && !part.Unlimited {
		a.fail()
	}
}

// limitsWhatIsLeft is whether "twice in this battle, whenever…" on an act counts what that leaves behind, and not its uses.
func (a *assembly) limitsWhatIsLeft(part *skill.Part) bool {
	return a.kind == wording.Act && !a.loose && !a.draft.timed && !a.readBack && part.Limit.Battle > 0 && a.at.text.Has(wording.ThisBattle) &&
		a.at.has(func(p *skill.Part) bool { return p.Is == skill.When }) && !a.at.has(func(p *skill.Part) bool { return p.Is == wording.Uses })
}

// resting names the tag that the card's owner has while the card cannot be used again.
func (a *assembly) resting() string {
	return text.Clip(a.in.Name.In(text.JA), pack.MaxName-5) + "の再使用待ち"
}

// usedOn names the tag of those on whom the card cannot be used again.
func (a *assembly) usedOn() string {
	return text.Clip(a.in.Name.In(text.JA), pack.MaxName-5) + "の使用済み"
}

func (a *assembly) oncePerTarget(until skill.Duration) {
	d := a.top()
	if d.target == nil || d.target.Kind != skill.Pick || d.On.Moment != skill.OnUse || !d.hasEffects() || a.guardsOf[d.target] != nil {
		a.fail()
		return
	}
	d.target.Who = d.target.Who.With(skill.Condition{Test: skill.Has, Name: a.usedOn(), Not: true})
	add(&d.steps, &step{Effect: tagging(skill.Target, a.usedOn(), until)})
}

// oneHolder has a tag leave the piece that had it, as it is given to another.
func (a *assembly) oneHolder(tag string) {
	i := slices.IndexFunc(a.all, func(s *step) bool { return s.Word == effects.Tag && s.Name == tag })
	if i < 0 || a.all[i].in == nil || a.all[i].Who.Role.IsGroup() {
		a.fail()
		return
	}
	given := a.all[i]
	taken := &step{Effect: skill.Effect{Kind: effects.Mark, Who: holdersOf(tag), Stat: skill.Counter, Name: tag, Amount: skill.Number(0), Sets: true}, in: given.in}
	*given.in = slices.Insert(*given.in, slices.Index(*given.in, given), taken)
}

func (a *assembly) cooldown() {
	d := a.top()
	if d.On.Moment == skill.Constant || !d.hasEffects() {
		a.fail()
		return
	}
	d.If = skill.And(d.If, skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.Has, Name: a.resting(), Not: true}))
	add(&d.steps, &step{Effect: tagging(skill.Self, a.resting(), skill.Duration{End: skill.EndOfRound, Rounds: 1})})
}
