package card

import (
	"reflect"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// lifted is what a card frees its attack from: where its target stands, and what face that shows.
type lifted struct{ place, face bool }

// lift takes words such as "in any cell".
func (a *assembly) lift(what skill.Word) {
	a.lifted.place, a.lifted.face = a.lifted.place || what != wording.OfFace, a.lifted.face || what != wording.OfPlace
	if a.attacks() > 1 {
		// The pick was made for the first attack.
		a.fail()
	}
	if a.draft.strike != nil && a.strikesLeft == 0 && a.reached != nil {
		a.draft.target.Who = a.inReach(a.reached)
	}
}

// extendReach makes words on reach about its owner's attacks, on a card that has none of its own.
func (a *assembly) extendReach() {
	if !a.game.Declares || a.draft.strike != nil || a.strikesLeft > 0 || a.picksLater() {
		return
	}
	if last := a.draft.latest.step; a.clause.placed > 0 && last != nil && last.Kind == skill.Immune {
		// It only says that this holds in any place.
		return
	}
	if a.draft.On.Moment.InCheck() || a.clause.placed > 0 || !a.passive() && !a.draft.left && a.clause.until == nil && a.clause.guards == nil {
		a.fail()
	}
	a.does(&skill.Part{Effect: &skill.Effect{Kind: skill.Modify, Stat: reach, Amount: skill.Number(skill.Places - 1)}, Subject: true})
}

// picksLater is whether the card has a target of its own for words on reach to be about.
func (a *assembly) picksLater() bool {
	return a.draft.target != nil || a.targets != nil && !a.targets.Is(skill.Self) || slices.ContainsFunc(a.sentences, func(s *sentence) bool {
		return s.has(func(p *skill.Part) bool {
			return p.Effect != nil && p.Effect.Who != nil && p.Effect.Who.Role.IsGroup() || p.Is == wording.Targets && !p.Who.Is(skill.Self)
		})
	})
}

// attack gives an attack check the header's numbers, and limits its one target to those in reach.
func (a *assembly) attack(s *step) {
	if a.strikesLeft--; s.Amounts == nil {
		s.Amounts, a.numbers = a.numbers, nil
	}
	if s.Amounts == nil {
		s.Amounts, a.laterNumbers = a.laterNumbers, nil
	}
	if earlier := a.draft.strike; s.Amounts == nil && a.game.Ring && earlier != nil && earlier.Kind == s.Kind {
		s.Amounts = slices.Clone(earlier.Amounts)
	}
	if s.Amounts == nil && a.game.Ring {
		a.fail()
	}
	s.Amounts = a.completed(s.Amounts)
	for i := range s.Amounts {
		s.Amounts[i] = *a.formula(countingTargets(&s.Amounts[i], s.Who))
	}
	if a.in.Slot != skill.WeaponSlot && s.Word == "" {
		s.Word, a.reading.Gear.Element = a.reading.Gear.Element, ""
	}
	here := s.Who.Role == skill.Domains && len(s.Who.Where) == 1 && s.Who.Where[0].Place != nil && s.Who.Where[0].Place.Is == skill.Same
	if a.draft.On.Moment == skill.OnUse && a.game.Ring && (s.Who.Role == skill.Boss || here) {
		one := *s.Who
		one.Count = skill.Number(1)
		s.Who = a.aim(&one, false)
	}
	byEnemy := a.in.Slot.OfDomain() || a.ofEnemy || a.hasCue(wording.EnemySkill) || a.draft.sideOf(s.Who) == skill.PCs
	if a.game.Ring && !byEnemy && !a.readBack && s.By == nil && s.Who.Role != skill.Target && (here || s.Who.Is(skill.Boss) || isParty(s.Who)) {
		a.unpicked = append(a.unpicked, s)
	}
	pick := a.draft.target
	if s.Who.Role != skill.Target || pick == nil || pick.Who.Count == nil || pick.Who.Role == skill.PCs && a.game.Ring || a.in.Slot.OfDomain() {
		return
	}
	switch {
	case slices.ContainsFunc(pick.Who.Where, func(c skill.Condition) bool { return c.Word == a.game.Reach || c.Word == anyFace }):
	case !elsewhere(pick.Who):
		a.reached, pick.Who = pick.Who, a.inReach(pick.Who)
	case a.game.Ring && !a.readBack && a.byAvenger(pick.Who) && !mentions(skill.Said(pick.Who), isFace):
		// A card that says where its target may be has its own reach (C1), but the faces still have to match.
		a.lifted.place = true
		a.reached, pick.Who = pick.Who, a.inReach(pick.Who)
	}
}

// elsewhere is whether some pieces are said to stand in another place than the card's owner.
func elsewhere(who *skill.Selector) bool {
	return slices.ContainsFunc(who.Where, func(c skill.Condition) bool {
		return c.Place != nil && (c.Place.Is != skill.Same || !c.Place.Of.Is(skill.Self))
	})
}

// byAvenger is whether an attack on some pieces can only be an avenger's. No enemy has rhythm to pay with.
func (a *assembly) byAvenger(attacked *skill.Selector) bool {
	return attacked.Role != skill.Opponents && attacked.Role != skill.Anyone ||
		slices.ContainsFunc(a.top().Costs, func(c skill.Cost) bool { return c.Stat == a.game.Currency || c.Stat == skill.Bursts })
}

// keepInReach holds the attacks on pieces that nobody picks to the game's reach too (I6).
func (a *assembly) keepInReach() {
	for _, s := range a.unpicked {
		limits := slices.DeleteFunc(a.inReach(&skill.Selector{}).Where, func(c skill.Condition) bool {
			return c.Word == anyFace || c.Place != nil && (c.Place.Is == skill.Anywhere || s.Who.Where != nil)
		})
		if len(limits) == 0 {
			continue
		}
		if i := slices.IndexFunc(a.drafts, func(d *draft) bool { return len(d.steps) > 0 && d.steps[0] == s }); i >= 0 {
			a.drafts[i].If = skill.And(a.drafts[i].If, a.plainest(skill.Said(s.Who, limits...)))
		} else {
			s.Who = s.Who.With(limits...)
		}
	}
}

// attacks counts the attack checks that the card has made so far.
func (a *assembly) attacks() int {
	return len(slices.DeleteFunc(slices.Clone(a.all), func(s *step) bool { return s.Kind != a.game.Attack }))
}

// renumber gives a later attack the numbers that stand after it, in the place of the first one's.
func (a *assembly) renumber(numbers []skill.Formula) {
	for i := range min(len(numbers), len(a.draft.strike.Amounts)) {
		if numbers[i].Fact != skill.Unsaid {
			a.draft.strike.Amounts[i] = *a.formula(&numbers[i])
		}
	}
}

// countingTargets puts the group that an attack is on for "the targets", where its numbers count them.
func countingTargets(number *skill.Formula, attacked *skill.Selector) *skill.Formula {
	return number.Rewritten(func(f *skill.Formula) {
		if f.Op == skill.CountOf && f.Of.Is(skill.Target) && attacked.Role.IsGroup() {
			f.Of = attacked
		}
	})
}

// attackFirst makes the attack that the header gives the numbers of, before a sentence that only adds to it.
func (a *assembly) attackFirst() {
	if a.game.Ring && a.numbers != nil && a.strikesLeft == 0 && a.draft.strike == nil && a.blocks == 0 && !a.clause.waiting && a.at.has(doesSomething) {
		a.strikesLeft++
		a.does(&skill.Part{Effect: &skill.Effect{Kind: a.game.Attack}})
		a.lastClause, a.clause = a.clause, clause{}
	}
}

// completed returns an attack's numbers, with those that it leaves unsaid taken from another sentence.
func (a *assembly) completed(said []skill.Formula) []skill.Formula {
	numbers, unsaid := slices.Clone(said), func(f skill.Formula) bool { return f.Fact == skill.Unsaid }
	if !slices.ContainsFunc(numbers, unsaid) {
		return numbers
	}
	rest := cond.Either(a.numbers != nil, &a.numbers, &a.laterNumbers)
	for i := range min(len(*rest), 3) {
		if unsaid(numbers[i]) == unsaid((*rest)[i]) {
			a.fail()
		}
		numbers[i] = cond.Either(unsaid(numbers[i]), (*rest)[i], numbers[i])
	}
	if *rest = nil; slices.ContainsFunc(numbers, unsaid) {
		a.fail()
	}
	return numbers
}

// inReach limits a pick by as much of the game's reach as the card has not lifted. What it has
// lifted is said too, so that the read-back keeps it.
func (a *assembly) inReach(who *skill.Selector) *skill.Selector {
	free := a.lifted
	if !free.place && (!free.face || !a.game.Ring) {
		return who.With(skill.Condition{Test: skill.Has, Word: a.game.Reach})
	}
	place := skill.Condition{Test: skill.At, Place: &skill.Place{Is: skill.Anywhere}}
	if !a.game.Ring {
		return who.With(place)
	}
	if place.Place.Or = (&skill.Place{Is: skill.Numbered, N: skill.Number(0)}); !free.place {
		place = skill.Beside(skill.Self)
	}
	if !tests(skill.Said(who), skill.At) {
		who = who.With(place)
	}
	faces := cond.Either(free.face, skill.Condition{Test: skill.Has, Word: anyFace}, facesMatch())
	return cond.Either(slices.ContainsFunc(who.Where, func(c skill.Condition) bool { return reflect.DeepEqual(c, faces) }), who, who.With(faces))
}

func facesMatch() skill.Condition {
	return *skill.Comparing(skill.Reads(face, skill.The(skill.Each)), skill.Equal, skill.Reads(face, skill.The(skill.Self)))
}
