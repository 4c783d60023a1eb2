package autoplay

import (
	"cmp"
	"math"
	"slices"
	"sync"

	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/irisbane"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// scorer scores what an action of one piece would lead to, in points of damage. For an avenger it
// plays on a copy of the battle that holds no secret.
type scorer struct {
	known       *irisbane.Battle
	piece, goal combat.PieceID
	// strike is what an avenger does with its rhythm otherwise, and faceCost the part of its cost that
	// goes to matching the boss's face again.
	strike   strike
	faceCost int
	// These hold its copies of the battle.
	blind, moved, future irisbane.Battle
}

// scorers saves a simulation from making those copies anew for each choice.
var scorers = sync.Pool{New: func() any { return &scorer{} }}

// What things are worth beside damage.
const (
	burstWorth  = 2
	scarceWorth = 2
	downWorth   = 25
	vanishWorth = 2
	// leftoverWorth is that of a point of rhythm that only becomes fate.
	leftoverWorth = 0.2
)

// isScarce is whether an ability does not come back with the next round.
func isScarce(o skill.Offer) bool {
	return o.Ability.Limit.Battle+o.Ability.Limit.Session+o.Ability.Limit.Day > 0
}

// newScorer returns a scorer, which goes back to scorers after its choice.
func newScorer(b *irisbane.Battle, p *irisbane.Piece) *scorer {
	j := scorers.Get().(*scorer)
	j.known, j.piece, j.goal, j.strike, j.faceCost = b, p.ID, irisbane.BossID, strike{}, 0
	if p.Role != irisbane.Avenger {
		return j
	}
	j.known, j.goal = b.CopyInto(&j.blind), goalOf(b, p).ID
	skill.Blindfold(j.known)
	// In mid-action it cannot try its own strikes, and reckons with a middling one.
	if len(b.Steps) > 0 {
		j.strike = strike{cost: 2, damage: 5}
	}
	return j
}

// played is a copy of the battle after an action, good until the next play. Its Battle is nil if the action failed.
type played struct {
	*irisbane.Battle
	outcome combat.Outcome
	dice    forecast.Typical
}

func (j *scorer) play(from *irisbane.Battle, a combat.Action) *played {
	after := &played{Battle: from.CopyInto(&j.future)}
	after.StopAtRoundEnd()
	run := &combat.Run{Dice: &after.dice, Quiet: true, Outcome: &after.outcome}
	if !forecast.Play(after.Battle, run, a, func(prompt combat.Prompt) combat.Choice { return j.followUp(after.Battle, prompt) }) {
		after.Battle = nil
	}
	return after
}

// followUp answers a prompt within a play without looking ahead. Others decline all that they can.
func (j *scorer) followUp(b *irisbane.Battle, prompt combat.Prompt) combat.Choice {
	prefer := func(choice combat.Choice) combat.Choice {
		return cond.Either(slices.Contains(prompt.Choices, choice), choice, prompt.Choices[0])
	}
	if prompt.For != j.piece || b.Asked(j.piece) == nil {
		return prompt.Default()
	}
	switch goal := cmp.Or(b.Piece(j.goal), b.Boss()); prompt.Kind {
	case skill.AskTarget:
		return prefer(combat.PieceChoice(goal.ID))
	case skill.AskDie:
		return worstDie(b, prompt)
	case skill.AskOption:
		return prompt.Choices[0]
	case irisbane.AskFace:
		return prefer(irisbane.FaceChoices[cond.Either(len(b.Engine.Checks) > 0, 1, goal.Face)])
	case effects.Game.PlaceKey:
		return prefer(skill.NumberedChoice(prompt.Kind, goal.Cell))
	}
	return prompt.Default()
}

// worstDie picks the die of an attack check that does least for the side that picks.
func worstDie(b *irisbane.Battle, prompt combat.Prompt) combat.Choice {
	if len(b.Engine.Checks) == 0 {
		return prompt.Default()
	}
	check := b.Engine.Checks[len(b.Engine.Checks)-1]
	aim := b.Engine.Event(check.Aims[0])
	attacker := b.Piece(aim.Actor)
	own, needed := attacker != nil && !attacker.Opposes(b.Piece(prompt.For)), b.Judge(aim).Needed
	for _, choice := range prompt.Choices {
		if die := choice.Int(); die >= 1 && die <= len(check.Dice) && check.Dice[die-1] > needed == own {
			return choice
		}
	}
	return prompt.Default()
}

// try scores an action for the side of the scorer's piece.
func (j *scorer) try(from *irisbane.Battle, a combat.Action) float64 {
	after := j.play(from, a)
	if after.Battle == nil {
		return math.Inf(-1)
	}
	worth := j.ofFate(from, after) + j.ofHoldings(after.Battle) - j.ofHoldings(from)
	return cond.Either(from.Piece(j.piece).Role == irisbane.Avenger, worth, -worth)
}

// ofFate is what the changes of fate are worth to the avengers.
func (j *scorer) ofFate(before *irisbane.Battle, after *played) (worth float64) {
	for i, was := range before.Roster {
		now := after.Roster[i]
		switch lost := float64(was.Fate - now.Fate); {
		case lost == 0:
		case was.Role == irisbane.Avenger:
			worth += fateWorth(now) - fateWorth(was)
		default:
			if lost > 0 {
				lost = min(max(lost, float64(after.outcome.Of(was.ID).Lost))*after.dice.Correction(), float64(was.Fate))
			}
			worth += lost*cond.Either(was.Role == skill.Boss || was.ID == j.goal, 1, 0.5) + cond.Either(now.Down(), vanishWorth, 0.0)
		}
	}
	return worth
}

// fateWorth counts the last points of an avenger's fate for the most.
func fateWorth(p *irisbane.Piece) float64 {
	if p.Down() {
		return -downWorth
	}
	fate, low, full := float64(p.Fate), 0.55*float64(p.FullFate), float64(p.FullFate)
	return 1.1*min(fate, low) + 0.2*min(fate, full) + 0.1*fate
}

// ofHoldings is what the avengers can still make of their rhythm, bursts, modifiers and counters.
func (j *scorer) ofHoldings(b *irisbane.Battle) (worth float64) {
	own, strikes := b.Piece(j.piece), 0.0
	for _, p := range b.Avengers() {
		worth += burstWorth * float64(b.Bursts(p))
		switch {
		case !p.InPlay():
		case p == own && b.Phase == irisbane.PCPhase && (!p.Done || p.Rhythm == 0):
			left := p.Rhythm
			if way := toReach(b, p, b.Piece(j.goal)); j.strike.damage > 0 && way <= left {
				strikes = min(float64((left-way+j.faceCost)/max(j.strike.cost, 1)), math.Ceil(float64(b.Piece(j.goal).Fate)/j.strike.damage)+1)
				worth -= leftoverWorth * float64(way)
			}
			worth += strikes*j.strike.damage + leftoverWorth*float64(left)
		default:
			worth += float64(p.Rhythm) * cond.Either(p.Done, leftoverWorth, 1.5)
		}
	}
	worth -= 6 * float64(b.Boss().TurnsOwed)
	for _, p := range b.Roster {
		for _, mark := range p.Marks {
			worth += float64(min(mark.Count, 5)) * sideSign(cmp.Or(b.Piece(mark.By), p))
		}
	}
	for i := range b.Engine.Lasting {
		if l := &b.Engine.Lasting[i]; l.Check == 0 {
			worth += j.ofLasting(b, l, strikes)
		}
	}
	return worth
}

func sideSign(p *irisbane.Piece) float64 { return cond.Either(p.Role == irisbane.Avenger, 1.0, -1.0) }

// ofLasting reckons how often what lasts will count, given the strikes left to the scorer's avenger.
func (j *scorer) ofLasting(b *irisbane.Battle, l *skill.Lasting, strikes float64) float64 {
	e, holder, owner := l.Effect, b.Piece(l.Holder), b.Piece(l.Scope.Owner)
	if holder == nil || e.Kind != skill.Modify || e.Sets {
		if owner == nil {
			return 0
		}
		// A second of the same kind is taken to add nothing.
		first := slices.IndexFunc(b.Engine.Lasting, func(other skill.Lasting) bool { return other.Scope.Card == l.Scope.Card && other.Holder == l.Holder })
		return cond.Either(b.Engine.Lasting[first].Serial == l.Serial, 3*sideSign(owner), 0)
	}
	info, times := effects.Game.Stat(e.Stat), 1.0
	attacksBy := func(p *irisbane.Piece) float64 {
		return cond.Either(p.ID == j.piece, strikes, cond.Either(p.Done || p.Down(), 0, 1.5))
	}
	switch {
	case info.Nature == skill.Value || info.Defensive && holder.Role == irisbane.Avenger:
		times = 0.7
	case holder.Role == irisbane.Avenger:
		times = attacksBy(holder)
	case info.Defensive:
		times = 0
		for _, p := range b.Avengers() {
			times += cond.Either(p.Cell == holder.Cell || p.ID == j.piece && holder.ID == j.goal, attacksBy(p), 0)
		}
	}
	switch {
	case l.Ending.Once != "":
		times = min(times, 1)
	case l.Ending.End == skill.EndOfBattle:
		times += 3
	}
	amount := float64(skill.NewContext(b, holder, l.Scope.Card, nil).Amount(e.Amount))
	return amount * info.Worth * times * sideSign(holder) * cond.Either(info.Burden, -1.0, 1)
}
