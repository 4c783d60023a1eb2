package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// repeats is whether a remark only says what is so already.
func (a *assembly) repeats(remark *skill.Part) bool {
	last := cmp.Or(a.draft.latest.step, &step{})
	switch remark.Word {
	case wording.FreeResponse:
		return a.game.Stat(last.Stat).Nature == skill.Price || last.Kind == skill.Immune && last.Word == turning || a.sparesResponses()
	case wording.CountedResponse:
		return a.draft.On.Moment == skill.FaceChanged
	case wording.NoAction:
		return a.in.Slot != skill.ItemSlot || a.draft.On.Moment != skill.OnUse || a.draft.Spends != ""
	case wording.NoCenter:
		return slices.ContainsFunc(a.lastSteps(), func(s *step) bool { return s.Kind == effects.Move && s.Place.Is != skill.Numbered })
	case wording.Everywhere:
		return last.Kind != "" && !tests(skill.And(a.draft.If, skill.Said(a.draft.On.Subject), skill.Said(last.Who)), skill.At)
	case wording.NoMastery:
		return !slices.ContainsFunc(a.top().Costs, func(c skill.Cost) bool { return c.Stat == cmp.Or(a.game.Active, a.game.Currency) })
	case wording.NoCheck:
		return a.strikesLeft == 0 && !a.checkAtHand()
	case wording.HasCheck:
		return a.strikesLeft > 0 || a.draft.strike != nil
	case wording.NoProficiency:
		return a.draft.strike != nil && a.draft.strike.Kind == a.game.Attack && a.draft.strike.Amounts != nil
	case wording.NoLoss:
		stat := remark.Effect.Stat
		reads := func(s *step) bool { return s.Amount.Has(func(f *skill.Formula) bool { return f.Stat == stat }) }
		return slices.ContainsFunc(a.all, reads) && !slices.ContainsFunc(a.top().Costs, func(c skill.Cost) bool { return c.Stat == stat }) &&
			!slices.ContainsFunc(a.all, func(s *step) bool { return s.Stat == stat })
	case wording.KeepsFace:
		return last.Kind == effects.Move
	case wording.FreeMove:
		return last.Kind == effects.Move || last.Kind == setFace
	case wording.BothSides:
		return true
	case wording.AtRandom:
		return a.drawsTarget()
	case wording.InCheck:
		return a.draft.On.Moment.InCheck() || a.draft.hasAmount()
	case wording.NotOnEntry:
		return a.draft.On.Moment == skill.Moved && a.draft.alsoOn == ""
	case wording.OwnersStat:
		ofOther := func(f *skill.Formula) bool { return f.Op == skill.StatOf && !f.Of.Is(skill.Self) }
		return len(a.all) > 0 && !slices.ContainsFunc(a.all, func(s *step) bool { return s.Amount.Has(ofOther) })
	case wording.StillFalls:
		return a.draft.On.Moment == skill.Falling && !slices.ContainsFunc(a.all, func(s *step) bool {
			return a.changes(s, a.game.Life) && s.Who.Is(skill.Self) || s.Kind == effects.Prevent
		})
	case wording.AtTheFront, wording.AtTheBack:
		return last.Kind == effects.Move && last.Place.Is == skill.Offset && last.Place.N.Negative() == (remark.Word == wording.AtTheFront) && last.Place.Or == nil
	case wording.Spared:
		return last.Kind == skill.Immune
	case wording.NewDice:
		return last.Kind == effects.Reroll
	}
	return a.refines(remark, last)
}

// refines takes a remark that adds a detail to what the card has said, and reports whether it fits.
func (a *assembly) refines(remark *skill.Part, last *step) bool {
	switch remark.Word {
	case wording.Wraps:
		if last.Kind == setFace && !last.Sets && last.Amount != nil {
			last.Word = wording.Wraps
		}
		return last.Word == wording.Wraps || a.game.Ring && last.Kind == effects.Move
	case wording.NeedsFace:
		if pick := a.draft.target; pick != nil && a.draft.strike != nil && a.reached == nil && a.lifted.place {
			pick.Who = pick.Who.With(facesMatch())
		}
		return a.lifted.place && !a.lifted.face
	case wording.OneMinion:
		if a.minion != nil {
			a.top().If = skill.And(a.top().If, skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.Has, Word: keepingMinion, Name: a.minion.Name, Not: true}))
		}
		return a.minion != nil && (remark.Name == nil || remark.Name.Text == a.minion.Name)
	case wording.ActsLater:
		for _, s := range a.lastSteps() {
			s.Word = cond.Either(s.Kind == skill.Reinforce, wording.ActsLater, s.Word)
		}
		return last.Word == wording.ActsLater
	}
	return false
}

// drawsTarget makes the card's pick a random one, and reports whether it has any.
func (a *assembly) drawsTarget() bool {
	who := &a.targets
	if a.draft.target != nil {
		who = &a.draft.target.Who
	}
	if *who == nil || (*who).Count == nil {
		return false
	}
	*who = (*who).With()
	(*who).Random = true
	return true
}

// sparesResponses keeps a card that waits for a change of face from a response, and reports whether it is one.
func (a *assembly) sparesResponses() bool {
	if a.draft.On.Moment != skill.FaceChanged {
		return false
	}
	a.draft.If = skill.And(a.draft.If, &skill.Condition{Test: skill.OfTrait, Name: string(responding), Not: true})
	return true
}
