package card

import (
	"cmp"
	"slices"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

func (a *assembly) lasts(until skill.Duration) {
	if until.End == wording.ThroughRound && a.passive() && !a.draft.timed {
		a.govern(&guard{test: skill.Comparing(skill.Known(skill.Round), skill.AtMost, skill.Number(until.Rounds+1)), while: true})
		return
	}
	if until == (skill.Duration{End: skill.EndOfBattle}) && a.clause.held != "" && a.clause.ofMark && a.clause.placed == 0 && !a.clause.timed && !a.readBack {
		// The rule of a tag holds for as long as that.
		return
	}
	if until.End == wording.TheirTurn {
		// The owner's own turn may be under way, and would be taken in.
		if until = (skill.Duration{End: skill.OwnTurnEnd, Later: true, OfHolder: true}); !a.aboutOthers() {
			a.fail()
		}
	}
	if until.End == wording.AnyMove {
		until.End, until.OfHolder = skill.NextMove, true
	}
	if until.End == wording.NextTurnEnd {
		until.End, until.OfHolder = skill.OwnTurnEnd, a.aboutOthers()
	}
	// A domain has no turn of its own.
	until.OfHolder = until.OfHolder || a.in.Slot.OfDomain() && (until.End == skill.OwnTurnStart || until.End == skill.OwnTurnEnd)
	if last := a.draft.latest.step; until.End == skill.EndOfTurn && last != nil && last.Kind == extraTurn {
		until.End, until.Later, until.OfHolder = skill.OwnTurnEnd, true, !last.Who.Is(skill.Self)
	}
	if until == (skill.Duration{End: skill.EndOfBattle}) && a.clause.until != nil && a.clause.until.End != "" && a.clause.placed == 0 {
		// In "this round, from then on", the first is the end.
		return
	}
	until = a.counting(until)
	if a.clause.until != nil && !a.clause.untilUsed {
		until.End, until.Once = cmp.Or(until.End, a.clause.until.End), cmp.Or(until.Once, a.clause.until.Once)
		until.Rounds, until.Later, until.OfHolder = until.Rounds+a.clause.until.Rounds, until.Later || a.clause.until.Later, until.OfHolder || a.clause.until.OfHolder
	}
	a.clause.until, a.clause.untilUsed, a.clause.waiting = &until, false, true
}

// meanwhile gives what follows the duration of the last effect, or the condition that that stands under.
func (a *assembly) meanwhile() {
	last := a.draft.latest
	if i := slices.IndexFunc(a.clause.steps, func(s *step) bool { return s.Name == a.clause.tag && s.Word == effects.Tag }); i >= 0 {
		last.step = a.clause.steps[i]
	}
	switch {
	case last.step == nil && a.duration != nil:
		until := *a.duration
		a.duration = nil
		a.lasts(until)
	case last.step != nil && a.draft.On.Moment == skill.Constant && last.guards != nil:
		a.clause.guards, a.clause.waiting = last.guards, true
	case last.step != nil && last.step.Until.End != "":
		a.clause.until = nil
		a.lasts(last.step.Until)
	default:
		a.fail()
	}
}

// expiry returns the moment at which the last lasting effect ends, for "when this wears off".
func (a *assembly) expiry() *skill.Part {
	var until skill.Duration
	for _, s := range a.all {
		if clearsMark(&skill.Part{Effect: &s.Effect}) {
			// It can end sooner.
			a.fail()
		}
		until = cond.Either(s.Until.End != "" && s.Until.End != skill.EndOfCheck, s.Until, until)
	}
	part := &skill.Part{Is: skill.When, Trigger: &skill.Trigger{Moment: skill.RoundEnd}, Until: skill.Duration{Once: skill.NextTime}}
	switch until {
	case skill.Duration{End: skill.EndOfRound}:
	case skill.Duration{End: skill.EndOfRound, Rounds: 1}:
		part.Until.End, part.Until.Rounds, part.Until.Later = skill.EndOfRound, 1, true
	case skill.Duration{End: skill.OwnTurnStart}:
		part.Trigger = &skill.Trigger{Moment: skill.TurnStart, Subject: skill.The(skill.Self)}
	default:
		a.fail()
	}
	return part
}

func expires(part *skill.Part) bool { return part.Effect != nil && part.Effect.Kind == effects.Expire }

// longest returns how long the card's changes last, for something that can end them sooner. It fails
// if they differ, or if the card has given something that ends in a way of its own.
func (a *assembly) longest() (until skill.Duration) {
	for _, s := range a.top().steps {
		switch {
		case s.Kind == effects.Mark || s.Kind == skill.Summon || s.Kind == skill.Branch || s.Kind == inflict, s.Until.End != "" && until.End != "" && s.Until != until:
			a.fail()
		case s.Until.End != "":
			until = s.Until
		}
	}
	if until.End == "" || until.End == skill.EndOfCheck || until.Once != "" {
		a.fail()
	}
	return until
}

// counting turns "until the end of round 2" into a number of rounds, which is known only at the start.
func (a *assembly) counting(until skill.Duration) skill.Duration {
	if until.End == wording.TheirTurn {
		a.fail()
	}
	if until.End == wording.NextTurnEnd {
		until.End = skill.OwnTurnEnd
	}
	if until.End == wording.ThroughRound {
		given := cond.Either(a.draft.OfMark && !a.clause.timed, a.drafts[0], a.draft).On.Moment
		if until.End = skill.EndOfRound; given != skill.BattleStart && given != skill.Entering {
			a.fail()
		}
	}
	return until
}

// takeDuration returns the duration that the sentence or the header gives, or else a fallback.
func (a *assembly) takeDuration(fallback skill.Duration) skill.Duration {
	switch {
	case a.clause.until != nil:
		a.clause.untilUsed = true
		until := *a.clause.until
		until.End = cmp.Or(until.End, skill.EndOfBattle)
		return until
	case a.duration != nil:
		a.clause.until, a.clause.untilUsed, a.lasting, a.duration = a.duration, true, a.duration, nil
		return *a.clause.until
	}
	return fallback
}

// last gives an effect its duration (C8), and keeps with it the conditions that have to go on holding.
func (a *assembly) last(e *skill.Effect, about *skill.Reference) {
	if a.clause.until == nil && about.Until.End != "" {
		a.clause.until = new(a.counting(about.Until))
	}
	if a.clause.until == nil && a.lasting != nil && a.draft == a.drafts[0] && a.blocks == 0 && !about.Next {
		a.duration = a.lasting
	}
	e.Until = a.takeDuration(skill.Duration{})
	if about.Next {
		e.Until.Once = cond.Either(about.Check || a.game.Stat(e.Stat).Nature == skill.OfCheck, skill.NextAttack, skill.NextTime)
	}
	if e.Stat == nextRhythm && e.Until.End == "" {
		e.Until = skill.Duration{End: skill.EndOfRound}
	}
	e.Until.End = cmp.Or(e.Until.End, cond.Either(e.Until.Once != "", skill.EndOfBattle, a.game.Lasts))
	a.clause.guards = slices.DeleteFunc(slices.Clone(a.clause.guards), func(g *guard) bool {
		if g.while {
			a.clause.while = skill.And(a.clause.while, g.test)
		}
		return g.while
	})
	if e.If = skill.And(e.If, a.clause.while); a.clause.while != nil && a.clause.timed && a.clause.placed > 0 && a.clause.until == nil {
		// It more likely holds all that while, and does not wait for the moment.
		a.fail()
	}
}

// lasted gives a duration to what the card has already said: a tag, or its last sentence's effects.
func (a *assembly) lasted(part *skill.Part) {
	if a.choice != nil && part.Name == nil {
		a.optionsLast, a.clause.waiting = &part.Until, false
		return
	}
	found, name := false, a.clause.tag
	if part.Name != nil {
		name = part.Name.Text
	}
	candidates, name := a.lastingSteps(name, part.OfAll)
	if a.clause.minion {
		a.minion.drafts, a.draft, candidates = a.minion.drafts[:len(a.minion.drafts)-1], a.top(), []*step{a.minion}
	}
	for _, s := range candidates {
		definition := a.game.Definition(s.Kind)
		if (definition.Timed || definition.Stands && s.Until.End != "" && s.Until.End != skill.EndOfCheck) && (name == "" || s.Name == name && !s.Sets) {
			once := s.Until.Once
			if part.OrAttacks && once != skill.NextAttack {
				// "Or until it attacks" only repeats what a change to the next check has said.
				a.fail()
			}
			if found = true; once != "" && part.Until.End == skill.EndOfCheck {
				// "That check" is the next one, with which it ends anyway.
				continue
			}
			if s.Until = a.counting(part.Until); s.Word == effects.Tag && !s.Who.Is(skill.Self) {
				a.ofHolder(s, part.Until)
			}
			s.Until.Once = cmp.Or(s.Until.Once, once)
		}
	}
	// A counter ends with the battle anyway.
	if !found {
		a.fail()
	}
	a.clause.steps, a.clause.waiting = candidates, false
}

// timeless is whether the sentence gives no end that a standing effect could not have.
func (c *clause) timeless(about *skill.Reference, passive bool) bool {
	// On a passive card, the span of "the first attack of this round" only says what is counted.
	counts := passive && about != nil && about.Until.End != wording.ThroughRound && mentions(about.If, func(f *skill.Formula) bool { return f.Fact == skill.Attacks || f.Fact == skill.BattleAttacks })
	if about != nil && (about.Next || about.Until != skill.Duration{} && !counts) {
		return false
	}
	return c.until == nil || c.until.End == skill.WhileStanding && (passive || c.placed == 0 && !c.timed) || passive && *c.until == skill.Duration{End: skill.EndOfBattle} && !c.timed
}

// forGood lists the effects that last out the battle by their nature.
var forGood = []skill.Kind{skill.Unlock, effects.Lock, effects.Become}

// ofHolder has a tag that ends with a turn of nobody's end with that of its holder.
func (a *assembly) ofHolder(s *step, said skill.Duration) {
	switch {
	case said.End == wording.NextTurnEnd:
		s.Until.OfHolder = true
	case said.End == skill.EndOfTurn && !a.at.text.Has(wording.Whose):
		a.fail()
	}
}

// lastingSteps lists the effects that a duration said after them may be of, with the tag that it is about, if any.
// all is whether it is said of all of the card.
func (a *assembly) lastingSteps(name string, all bool) ([]*step, string) {
	candidates := a.lastSteps()
	if name == "" && len(candidates) == 1 && candidates[0].Kind == effects.Mark && candidates[0].Sets {
		// It is another way for a tag to end.
		name = candidates[0].Name
	}
	if name != "" || all || !slices.ContainsFunc(candidates, func(s *step) bool { return s.Until.End != "" || a.game.Definition(s.Kind).Timed }) {
		candidates = a.all
	}
	if name == "" && a.lastClause.link == wording.Further && len(candidates) > 0 && len(a.draft.steps) > len(candidates) {
		// "This effect" is all that the last sentences have joined.
		until := candidates[0].Until
		candidates = slices.DeleteFunc(slices.Clone(a.all), func(s *step) bool {
			return !slices.Contains(candidates, s) && (s.Until != until || until.End == "" || s.in != &a.draft.steps)
		})
	}
	return candidates, name
}
