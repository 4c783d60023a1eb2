package card

import (
	"cmp"
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
)

// This file makes sure that nothing which a card asks has been lost on the way to its abilities.

// asked is a condition of the card's text, with the sentence that has it.
type asked struct {
	test *skill.Condition
	in   *sentence
}

// checkDropped fails on a sentence or a header field whose condition no ability tests.
func (a *assembly) checkDropped() {
	if a.reading.Unread != nil || a.readBack {
		return
	}
	var tested []*skill.Condition
	for i := range a.reading.Abilities {
		skill.Walk(&a.reading.Abilities[i], skill.Visitor{Condition: func(c *skill.Condition) { tested = append(tested, c) }})
	}
	if slices.ContainsFunc(tested, comparesWithItself) {
		a.misfit = cmp.Or(a.misfit, a.at)
	}
	if i := slices.IndexFunc(a.sentences, func(s *sentence) bool { return s.has(saysInstead) }); i >= 0 && slices.ContainsFunc(a.reading.Abilities, a.letsFall) {
		a.misfit = cmp.Or(a.misfit, a.sentences[i])
	}
	for _, said := range a.asked {
		found := false
		skill.Visitor{Condition: func(c *skill.Condition) {
			found = found || c.Terms == nil && slices.ContainsFunc(tested, func(kept *skill.Condition) bool { return sameTest(c, kept) })
		}}.InCondition(said.test)
		if !found {
			a.misfit = cmp.Or(a.misfit, said.in)
		}
	}
	vanishes := func(ability skill.Ability) bool {
		return ability.On.Moment == skill.Downed || ability.On.Moment == skill.Falling
	}
	if slices.ContainsFunc(a.reading.Abilities, wastesPick) || a.in.Slot == skill.VanishSlot && len(a.reading.Abilities) > 0 && !slices.ContainsFunc(a.reading.Abilities, vanishes) {
		a.misfit = cmp.Or(a.misfit, a.at)
	}
	if who := a.targets; who != nil && who.Role.IsGroup() && who.Count != nil && a.drafts[0].isUsed() && !slices.ContainsFunc(a.reading.Abilities, picksAny) {
		a.misfit = cmp.Or(a.misfit, a.targetsAt)
	}
	lasts := func(ability skill.Ability) bool {
		return ability.On.Moment == skill.Constant || ability.Has(func(e *skill.Effect) bool { return e.Until.End != "" && e.Until.End != skill.EndOfCheck })
	}
	for _, s := range a.sentences {
		if s.has(lastsRounds) && !slices.ContainsFunc(a.reading.Abilities, lasts) {
			a.misfit = cmp.Or(a.misfit, s)
		}
		eachFilter(s, func(c *skill.Condition) {
			if !slices.ContainsFunc(tested, func(kept *skill.Condition) bool { return alikeFilters(c, kept) }) {
				a.misfit = cmp.Or(a.misfit, s)
			}
		})
	}
}

func lastsRounds(part *skill.Part) bool {
	return part.Is == wording.Lasts && part.Until.End == skill.EndOfRound || part.Effect != nil && part.Effect.Kind == effects.Redirect && part.About != nil && part.About.Until.End == skill.EndOfRound
}

func saysInstead(part *skill.Part) bool {
	return part.Is == wording.Link && part.Word == wording.Instead
}

// letsFall is whether an ability comes as a piece is about to fall, and does nothing to keep it up.
func (a *assembly) letsFall(ability skill.Ability) bool {
	return ability.On.Moment == skill.Falling && !ability.Has(func(e *skill.Effect) bool {
		return e.Kind == effects.Prevent || e.Kind == effects.Heal || e.Stat == a.game.Life && e.Kind == effects.Change && !e.Amount.Is(0) && !e.Amount.Negative()
	})
}

func picksAny(ability skill.Ability) bool { return ability.Has(skill.OfKind(skill.Pick)) }

// wastesPick is whether an ability has a piece picked, and then does nothing with it.
func wastesPick(ability skill.Ability) bool {
	return picksAny(ability) && !skill.Mentions(skill.Target, func(v skill.Visitor) {
		v.InEffects(ability.Effects)
	})
}

// eachFilter visits what a sentence says of the pieces that it names.
func eachFilter(s *sentence, visit func(*skill.Condition)) {
	// Where a piece moves from becomes a test of the move.
	moves := s.has(func(p *skill.Part) bool { return p.Trigger != nil && p.Trigger.Moment == skill.Moved })
	filters := skill.Visitor{Selector: func(who *skill.Selector) {
		for i, c := range who.Where {
			if !impliedFilter(&c) && (!moves || c.Test != skill.At) {
				visit(&who.Where[i])
			}
		}
	}}
	eachPart(s.parts(), func(part *skill.Part) {
		filters.InSelector(part.Who)
		filters.InCondition(part.If)
		filters.InFormula(part.Amount)
		if part.Effect != nil {
			filters.InEffects([]skill.Effect{*part.Effect})
		}
		if about := part.About; about != nil {
			filters.InSelector(about.Actor)
			filters.InSelector(about.Subject)
		}
		if on := part.Trigger; on != nil {
			filters.InSelector(on.Actor)
			filters.InSelector(on.Subject)
		}
	})
}

// impliedFilter is whether a filter may go without saying, or be said by the card's moment or its range.
func impliedFilter(c *skill.Condition) bool {
	return c.Test == skill.Among || c.Test == skill.Wounded || c.Word == skill.InReach || c.Test == skill.At && c.Place.Is == skill.Anywhere
}

// sameTest is whether two conditions ask the same, of whichever piece and with whichever answer.
func sameTest(a, b *skill.Condition) bool {
	return alikeFilters(a, b) && (a.Test != skill.Compare || reflect.DeepEqual(a.B, b.B) && a.A.Op == b.A.Op && a.A.Stat == b.A.Stat || reflect.DeepEqual(a.A, b.A) && a.B.Op == b.B.Op && a.B.N == b.B.N)
}
