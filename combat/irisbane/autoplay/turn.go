package autoplay

import (
	"math"
	"slices"

	"shinpan/combat"
	"shinpan/combat/irisbane"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// How a sensible avenger spends its turn: it clears its own cell and the domains with constant
// effects, then goes for the boss.

// reserve is how many bursts are kept for the barrier until the boss is nearly down.
const reserve = 3

// goalOf picks what an avenger should attack next.
func goalOf(b *irisbane.Battle, p *irisbane.Piece) *irisbane.Piece {
	if here := b.FoeIn(p.Cell); here != nil {
		return here
	}
	enemy := b.Boss()
	mustClear := p.Cell == irisbane.OffMap || b.Vanished() < b.CenterNeeds()
	best, bestScore := enemy, math.Inf(-1)
	for _, d := range b.Roster {
		if d.Role != skill.Domains || d.Down() {
			continue
		}
		company := 0
		for _, other := range b.Avengers() {
			if other != p && other.InPlay() && other.Cell == d.Cell {
				company++
			}
		}
		troubling := b.ConstantOf(d) != nil && company == 0
		if !mustClear && (!troubling || 2*enemy.Fate < enemy.FullFate) {
			continue
		}
		score := -float64(d.Fate)/4 - 3*float64(company)
		if troubling {
			score += 5
		}
		if p.Cell != irisbane.OffMap {
			score -= float64(b.MoveCost(p, d.Cell))
		}
		if score > bestScore {
			best, bestScore = d, score
		}
	}
	return best
}

// toReach is the rhythm that it takes to meet a target's eyes.
func toReach(b *irisbane.Battle, p, target *irisbane.Piece) int {
	_, changes := b.Route(p.Face, target.Face)
	cost := changes * b.FaceCost(p)
	switch {
	case p.Cell == target.Cell:
		return cost
	case target.Cell == irisbane.Center:
		return cost + b.CenterCost(p)
	default:
		return cost + b.MoveCost(p, target.Cell)
	}
}

// strike is an act that damages the goal.
type strike struct {
	action combat.Action
	// cost is in rhythm, with the face change that a boss's response will call for.
	cost   int
	damage float64
}

func (s strike) yield() float64 { return s.damage / (float64(s.cost) + 0.1) }

func chooseAct(b *irisbane.Battle, p *irisbane.Piece) combat.Action {
	j := newScorer(b, p)
	defer scorers.Put(j)
	j.findStrike()
	if aid, found := j.bestAid(); found && b.Check(aid) == nil {
		return aid
	}
	next := b.Approach(p, b.Piece(j.goal))
	switch {
	case next.Verb == irisbane.VerbCenter:
		next = withEntrySkill(b, p, next)
	case j.strike.damage == 0:
		// Leftover rhythm becomes fate, and a cell with a domain is no place to stop.
		next.Verb = ""
	case next.Verb == combat.Attack:
		next = j.strike.action
	}
	if next.Verb == "" || b.Check(next) != nil {
		return combat.Action{Verb: combat.EndTurn, Piece: p.ID}
	}
	return next
}

// worthTrying also stops a free skill from being used without end.
func worthTrying(b *irisbane.Battle, o skill.Offer) bool {
	const mostInARound = 10
	return o.Used(b).Round < mostInARound && o.Usable(b, nil)
}

// isStrike is whether an act is one for any turn, and deals damage.
func isStrike(o skill.Offer) bool {
	return !o.Ability.IsBurst() && o.Ability.Has(func(e *skill.Effect) bool { return effects.Game.Definition(e.Kind).Strikes })
}

// findStrike tries each strike from where the avenger would meet its goal's eyes.
func (j *scorer) findStrike() {
	there := j.known
	p, goal := there.Piece(j.piece), there.Piece(j.goal)
	if !p.EyesMeet(goal) {
		way := toReach(there, p, goal)
		if way > p.Rhythm {
			return
		}
		there = there.CopyInto(&j.moved)
		p = there.Piece(j.piece)
		p.Cell, p.Face, p.Rhythm = goal.Cell, goal.Face, p.Rhythm-way
	}
	j.faceCost = cond.Either(goal.Role == skill.Boss, there.FaceCost(p), 0)
	var best strike
	for _, o := range there.Acts(p) {
		if !isStrike(o) || !worthTrying(there, o) {
			continue
		}
		one := strike{action: irisbane.ActionOf(o), cost: there.RhythmCost(o) + j.faceCost}
		if o.Ability.NeedsTarget() {
			one.action.Target = j.goal
		}
		if after := j.play(there, one.action); after.Battle != nil {
			if one.damage = j.ofFate(there, after); one.yield() > best.yield() {
				best = one
			}
		}
	}
	j.strike = best
}

// bestAid looks for a heal, a burst or a boost that is worth more than the rhythm that it takes from strikes.
func (j *scorer) bestAid() (best combat.Action, found bool) {
	b, most := j.known, 0.0
	p := b.Piece(j.piece)
	for _, o := range b.Acts(p) {
		if isStrike(o) && j.strike.damage > 0 || o.Ability.IsBurst() && !j.sparesBursts() || !worthTrying(b, o) {
			continue
		}
		for _, a := range j.usesToTry(o) {
			if worth := j.try(b, a) - cond.Either(isScarce(o), scarceWorth, 0.2); worth > most {
				best, most, found = a, worth, true
			}
		}
	}
	return best, found
}

func (j *scorer) sparesBursts() bool {
	goal := j.known.Piece(j.goal)
	return j.known.Bursts(j.known.Piece(j.piece)) > reserve || goal.Role == skill.Boss && 3*goal.Fate < goal.FullFate
}

// usesToTry lists the uses of an act that are worth trying: on the goal, the user and the weakest avenger.
func (j *scorer) usesToTry(o skill.Offer) []combat.Action {
	a := irisbane.ActionOf(o)
	if !o.Ability.NeedsTarget() {
		return []combat.Action{a}
	}
	var all []combat.Action
	targets := o.Targets(j.known)
	weakest := slices.MinFunc(targets, func(p, q skill.Piece) int {
		return p.(*irisbane.Piece).Fate*q.(*irisbane.Piece).FullFate - q.(*irisbane.Piece).Fate*p.(*irisbane.Piece).FullFate
	})
	for _, target := range targets {
		if a.Target = target.Holding().ID; target == weakest || a.Target == j.goal || a.Target == j.piece || a.Target == irisbane.BossID {
			all = append(all, a)
		}
	}
	return all
}
