package card

import (
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
)

// This file settles which of an event’s or a roll’s numbers some words mean.

// fact returns the fact that some words mean here, and fails if the draft cannot know it.
func (a *assembly) fact(fact skill.Fact) skill.Fact {
	d := a.draft
	if own := a.ownAmount(); fact == skill.Happened && own != "" {
		return own
	}
	switch {
	case (fact == skill.Successes || fact == skill.Failures || fact == skill.CheckValue) && a.attacks() > 0:
		// Only the card's attack check has these, whatever it has rolled since.
	case fact == skill.Happened && d.timed && d.hasParties() && !slices.Contains(withAmount, d.On.Moment):
		a.fail()
	case a.unknown(fact):
		a.fail()
	case fact.OfDice() && !d.rolled && d.latest.step != nil && d.latest.step.Amount.Rolls() && !a.checkAtHand():
		if a.rollApart(d.latest.step); a.at.has(a.editsDice) || a.attacks() > 0 {
			// The dice have counted by then, or may be those of the attack check.
			a.fail()
		}
	case fact.OfDice() && !d.rolled && d.strike != nil && d.strike.Kind == effects.Damage && d.strike.Amount.Rolls(),
		fact.OfDice() && !d.rolled && d.latest.step != nil && d.latest.step.Kind == setFace && d.latest.step.Word == skill.Word(effects.Roll):
		a.fail()
	case fact.OfDice() && !d.rolled && !d.timed && !d.hasEffects() && d.On.Moment == skill.OnUse && (a.passive() || a.kind == wording.Reaction || a.kind == "" && a.testing != nil && !d.chosen):
		if d.On, d.timed, d.late, d.implied = (skill.Trigger{Moment: skill.Finished, Actor: skill.The(skill.Self)}), true, true, true; a.in.Slot == skill.WeaponSlot {
			d.If = &skill.Condition{Test: skill.ByThisCard}
		}
	case fact.OfDice() && !d.rolled && d.hasEffects() && !a.checkAtHand() && !slices.Contains(withDice, d.On.Moment) && a.strikesLeft == 0 && a.attacks() == 0 && !a.readBack:
		a.fail()
	case fact == skill.Spared && d.On.Moment.BeforeDice() && !a.readBack:
		// Nothing has been taken off yet.
		a.fail()
	case (fact == skill.CheckHit || fact == skill.CheckPower) && !a.checkAtHand() && d.On.Moment != skill.Constant && d.timed:
		a.fail()
	case (fact == skill.Happened || fact == skill.Dealt || fact.OfDice()) && d.strike == nil && !d.rolled && !d.hasParties():
		a.needsCheck()
	case fact == skill.Paid && len(a.lastSteps()) > 1 && !slices.ContainsFunc(a.lastSteps(), func(s *step) bool { return s.Kind != cure }):
		// Only the last of several cures is counted.
		a.fail()
	case fact == skill.Paid && d.latest.step != nil && d.latest.step.Kind == effects.Adjust && !slices.ContainsFunc(a.top().Costs, func(c skill.Cost) bool { return c.Most != nil || c.Amount == nil }) && a.optional == nil:
		// What has been taken off damage is no payment.
		return skill.Spared
	case fact == skill.Paid && d.Costs == nil && d.rolledCost == nil && a.top().Costs == nil && a.optional == nil && !a.top().hasEffects():
		a.fail()
	}
	return fact
}

// unknown is whether a fact belongs to a moment or a roll that the draft does not have.
func (a *assembly) unknown(fact skill.Fact) bool {
	switch d := a.draft; fact {
	case skill.Excess:
		return d.strike == nil && d.On.Moment != skill.Damaged && d.On.Moment != skill.Downed
	case skill.Total:
		return !d.rolled && d.timed && d.latest.step == nil && !a.readBack && !d.On.Moment.InCheck() && !slices.Contains(withDice, d.On.Moment)
	case skill.Distance:
		return d.On.Moment != skill.Moved && !d.moves() && !a.readBack
	case skill.PlaceBefore:
		return d.On.Moment != skill.Moved && d.On.Moment != skill.EnteringCenter
	case skill.FaceBefore:
		return d.On.Moment != skill.FaceChanged
	default:
		return fact == skill.Unsaid
	}
}

// ownAmount returns what "that much" is, where it is of the card's own doing and not its event's.
func (a *assembly) ownAmount() skill.Fact {
	switch d := a.draft; {
	case d.latest.step != nil && d.latest.step.Kind == effects.Roll:
		return skill.Total
	case d.On.Moment == skill.Damaged && d.On.Subject.Is(skill.Self) && d.strike != nil && d.strike.Kind == effects.Damage && (a.at.text.Has(wording.Suffered) || a.testing != nil && d.strike.Amount.Op == ""):
		// It is the damage that has set the card off. Of an amount, a read-back could not tell that from the card's own.
		if a.testing == nil {
			a.fail()
		}
		return ""
	case (d.strike != nil && !a.clause.instead || slices.ContainsFunc(a.clause.guards, func(g *guard) bool { return g.known == skill.Landed })):
		return skill.Dealt
	case d.latest.step != nil && d.latest.step.Kind == effects.Heal && !d.hasParties():
		return skill.Restored
	case (!d.hasParties() || !slices.Contains(withAmount, d.On.Moment)) && (d.Costs != nil && d.latest.step == nil || d.latest.step != nil && (d.latest.step.Kind == effects.Change || d.latest.step.Kind == effects.Mark)):
		return skill.Paid
	case d.latest.step != nil && d.latest.step.Kind == effects.Adjust && (!d.hasAmount() || d.latest.step.Amount.Is(0) && a.testing == nil):
		return skill.Spared
	}
	return ""
}

func (a *assembly) editsDice(part *skill.Part) bool {
	return part.Is == skill.Does && a.game.Definition(part.Effect.Kind).Edits == skill.TheDice
}

// rollApart makes the dice within an effect's amount a roll before it, which later words can read.
func (a *assembly) rollApart(s *step) {
	var rolls []*skill.Formula
	s.Amount = s.Amount.Rewritten(func(f *skill.Formula) {
		if f.Op == skill.Roll {
			rolls, *f = append(rolls, new(*f)), *skill.Known(skill.Total)
		}
	})
	if len(rolls) != 1 || s.in == nil || a.game.Definition(s.Kind).Stands {
		a.fail()
		return
	}
	*s.in = slices.Insert(*s.in, slices.Index(*s.in, s), &step{Effect: skill.Effect{Kind: effects.Roll, Amount: rolls[0]}, in: s.in})
	a.draft.rolled, a.draft.rolledIf = true, a.guardsOf[s]
}

// dice resolves a pick of dice. "One of them" is among those that the last condition counted, if any.
func (a *assembly) dice(said *skill.Dice) *skill.Dice {
	if said == nil {
		return nil
	}
	pick := *said
	if pick.Many = a.formula(pick.Many); pick.Only == skill.OfTested {
		pick.Only = ""
		if counted := a.compared; counted != nil && (counted.Fact == skill.Matches || counted.Fact == skill.Successes || counted.Fact == skill.Failures) && !a.comparedTo.Is(0) {
			pick.Only, pick.Compare, pick.Face = counted.Fact, counted.Compare, counted.N
		}
	}
	return &pick
}

// withAmount lists the moments whose event has damage or healing that can be read.
var withAmount = []skill.Moment{
	skill.Damaging, skill.Damaged, skill.Healing, skill.Healed, skill.Landed, skill.Finished, skill.Dropped, skill.Falling, skill.Downed, skill.Constant,
}

// withDice lists the moments outside a check whose event may have come of one.
var withDice = []skill.Moment{skill.Damaging, skill.Damaged, skill.Downed, skill.Constant}

func (d *draft) hasAmount() bool {
	return d.On.Moment == skill.Damaging || d.On.Moment == skill.Healing
}

// earlierAmount returns what "that much" is where the card has just given the number itself, or nil:
// a counter that it has gained, or damage that it now deals to others as well.
func (a *assembly) earlierAmount() *skill.Formula {
	last := last(a.all)
	switch {
	case last == nil || a.testing != nil || a.readBack || a.said == nil:
	case last.Kind == effects.Mark && last.Who.Is(skill.Self) && last.Word != effects.Tag && !last.Sets && a.draft.On.Moment == skill.Constant && !a.draft.hasEffects():
		return &skill.Formula{Op: skill.StatOf, Stat: skill.Counter, Name: last.Name, Of: last.Who}
	case last.Kind != effects.Damage || last != a.draft.strike || a.said.Effect.Kind != effects.Damage || !last.Who.Role.IsGroup() || a.at.text.Has(wording.AsItLanded):
	case last.Amount.Has(func(f *skill.Formula) bool { return f.Op == skill.StatOf || f.Op == skill.CountOf }):
	default:
		if last.Amount.Rolls() {
			a.rollApart(last)
		}
		return last.Amount
	}
	return nil
}
