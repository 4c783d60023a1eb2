package irisbane

import (
	"math"

	"shinpan/combat"
)

// How a sensible avenger spends its turn: it clears its own cell and the domains with constant
// effects, then goes for the boss.

// reserve is how many bursts are kept for the barrier until the boss is nearly down.
const reserve = 3

// goal picks what an avenger should attack next.
func (b *Battle) goal(p *piece) *piece {
	if here := b.foeIn(p.Cell); here != nil {
		return here
	}
	enemy := b.boss()
	mustClear := p.Cell == offMap || b.vanished() < ruleCenterNeeds.Int(b.Rules)
	best, bestScore := enemy, math.Inf(-1)
	for _, d := range b.Roster {
		if d.Role != domain || d.down() {
			continue
		}
		company := 0
		for _, other := range b.avengers() {
			if other != p && other.inPlay() && other.Cell == d.Cell {
				company++
			}
		}
		troubling := d.power(Constant) != nil && company == 0
		if !mustClear && (!troubling || 2*enemy.Fate < enemy.FullFate) {
			continue
		}
		score := -float64(d.Fate)/4 - 3*float64(company)
		if troubling {
			score += 5
		}
		if p.Cell != offMap {
			score -= float64(b.moveCost(p, d.Cell))
		}
		if score > bestScore {
			best, bestScore = d, score
		}
	}
	return best
}

// meanDamage estimates what a skill does to its target.
func (b *Battle) meanDamage(p *piece, s *skill, target *piece) float64 {
	sum := 0.0
	for i := range s.Effects {
		e := &s.Effects[i]
		if e.Attack == nil && e.Damage == 0 || !e.aim().covers(p, target, target.ID) || !e.When.holds(b, p, target) {
			continue
		}
		sum += float64(e.Damage)
		if e.Attack != nil {
			attack := b.modified(p, e.Attack)
			sum += float64(attack.Power*attack.Dice*attack.Threshold)/6 + float64(attack.Modifier)
		}
	}
	return sum
}

// strike is the best use of rhythm against a target.
type strike struct {
	skill *skill
	cost  int
	// yield is damage for each rhythm, counting the face that a boss's response will cost.
	yield float64
}

func (b *Battle) bestStrike(p, target *piece, rhythm int) strike {
	var best strike
	toll, surcharge := 0, b.bonus(p, SkillCost)
	if target.Role == boss {
		toll = b.faceCost(p)
	}
	for i := range p.Skills {
		s := &p.Skills[i]
		cost := max(0, s.Cost+surcharge)
		if !s.is(Act) || cost > rhythm || !b.worthTrying(p, s) {
			continue
		}
		mean := min(b.meanDamage(p, s, target), 1.3*float64(target.Fate))
		if yield := mean / (float64(cost+toll) + 0.1); yield > best.yield {
			best = strike{s, cost, yield}
		}
	}
	return best
}

// worthTrying also stops a free skill from being used without end.
func (b *Battle) worthTrying(p *piece, s *skill) bool {
	const mostInARound = 10
	return s.Used.Round < mostInARound && b.checkUsable(p, s) == nil
}

// toReach is the rhythm that it takes to meet a target's eyes.
func (b *Battle) toReach(p, target *piece) int {
	_, changes := b.route(p.Face, target.Face)
	cost := changes * b.faceCost(p)
	switch {
	case p.Cell == target.Cell:
		return cost
	case target.Cell == center:
		return cost + b.centerCost(p)
	default:
		return cost + b.moveCost(p, target.Cell)
	}
}

func (b *Battle) chooseAct(p *piece) combat.Action {
	target := b.goal(p)
	way := b.toReach(p, target)
	best := b.bestStrike(p, target, p.Rhythm-way)
	if aid, found := b.chooseAid(p, target, way, best); found {
		return aid
	}
	next := b.approach(p, target)
	switch {
	case next.Verb == verbCenter:
		next = b.withEntrySkill(p, next)
	case best.skill == nil:
		// Leftover rhythm becomes fate, and a cell with a domain is no place to stop.
		next.Verb = ""
	case next.Verb == combat.Attack:
		next.Verb, next.Skill = verbFor(p, best.skill.Skill), best.skill.ID
	}
	if next.Verb == "" || b.Check(next) != nil {
		return combat.Action{Verb: combat.EndTurn, Piece: p.ID}
	}
	return next
}

// chooseAid looks for a heal, a burst or a boost that is worth more than attacking at once.
func (b *Battle) chooseAid(p, target *piece, way int, best strike) (combat.Action, bool) {
	spare := b.bursts(p) > reserve || target.Role == boss && 3*target.Fate < target.FullFate
	for i := range p.Skills {
		s := &p.Skills[i]
		if len(s.Effects) == 0 || !s.is(Act) && (!s.is(Burst) || !spare) || !b.worthTrying(p, s) {
			continue
		}
		a := combat.Action{Verb: verbFor(p, s.Skill), Piece: p.ID, Skill: s.ID, Target: target.ID}
		var worth bool
		switch first := &s.Effects[0]; {
		case first.Heal > 0:
			weakest := b.weakest(p, first)
			a.Target = weakest.ID
			worth = first.Heal > s.Cost && 5*weakest.Fate < 2*weakest.FullFate
		case first.Gain != nil:
			worth = first.Gain.Rhythm > s.Cost && p.Cell == target.Cell && p.Rhythm-way <= best.cost
		case first.Modify != nil:
			worth = way == 0 && s.Used.Round == 0 && b.boostPays(p, s, target, best)
		case first.Face == Matched:
			worth = way > 0 && p.Cell == target.Cell && best.skill != nil && s.Cost < way
		default:
			worth = s.is(Burst) && way == 0 && b.meanDamage(p, s, target) > 0
		}
		if worth && b.Check(a) == nil {
			return a, true
		}
	}
	return combat.Action{}, false
}

func (b *Battle) weakest(p *piece, healing *Effect) *piece {
	weakest := p
	for _, other := range b.avengers() {
		if other.inPlay() && healing.aim().covers(p, other, other.ID) && other.Fate*weakest.FullFate < weakest.Fate*other.FullFate {
			weakest = other
		}
	}
	return weakest
}

// boostPays is whether the turn's damage is greater with a modifier than without.
func (b *Battle) boostPays(p *piece, s *skill, target *piece, plain strike) bool {
	e := &s.Effects[0]
	left := p.Rhythm - b.skillCost(p, s)
	if plain.skill == nil || left < plain.cost || plain.yield*float64(plain.cost) >= float64(target.Fate) {
		return false
	}
	if e.aim() == AtTarget || e.aim() == AtBoss {
		return e.Modify.Stat == DamageTaken && e.Modify.By > 0 && target.Role == boss
	}
	p.Modified = append(p.Modified, applied{Modifier: *e.Modify})
	boosted := b.bestStrike(p, target, left)
	p.Modified = p.Modified[:len(p.Modified)-1]
	gain := (boosted.yield - plain.yield) * float64(left)
	if e.Modify.Until == UntilAttack {
		gain = (boosted.yield - plain.yield) * float64(boosted.cost+1)
	}
	return gain > plain.yield*float64(p.Rhythm-left)
}
