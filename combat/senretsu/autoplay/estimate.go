package autoplay

import (
	"math"

	"shinpan/combat/forecast"
	"shinpan/combat/senretsu"
	"shinpan/combat/skill"
)

// estimate is what an attack may do if nothing more is declared on it. It reads each sum of the dice
// with the rules' own check. A forecast would play each out, which is too slow for a simulation.
type estimate struct {
	forecast.Chances
	// typical is the sum that lands with the damage nearest to the mean of those that do, and
	// typicalDamage is that damage.
	typical, typicalDamage int
}

func (b battle) estimate(aim *skill.Event, supposed skill.Changes) (e estimate) {
	checks := b.Checks(aim, supposed)
	life := b.Fighter(aim.Subject).HP.Now
	var damages [13]int
	for dice := 2; dice <= 12; dice++ {
		c, chance := &checks[senretsu.Strongest(checks, dice)], senretsu.SumChances[dice]
		if damages[dice] = -1; c.Lands(dice) {
			damages[dice] = c.Damage(dice)
			e.Hit += chance
			e.KnockedBack += chance * float64(count(c.Knocks))
			e.Mean += chance * float64(damages[dice])
			e.Down += chance * float64(count(damages[dice] >= life))
		}
	}
	nearest := best[int]{option: 7, worth: anything}
	for dice := 2; dice <= 12; dice++ {
		if damages[dice] >= 0 {
			nearest.consider(dice, -math.Abs(float64(damages[dice])*e.Hit-e.Mean))
		}
	}
	e.typical, e.typicalDamage = nearest.option, damages[nearest.option]
	return e
}

// harm is the mean worth of an attack to its attacker.
func (b battle) harm(aim *skill.Event, supposed skill.Changes) float64 {
	e, target := b.estimate(aim, supposed), b.Fighter(aim.Subject)
	if b.Engine.Blind && b.HidesHP(target) {
		e.Down = 0
	}
	return e.Mean*urgency(target) + e.Down*downingWorth + e.KnockedBack*hindranceWorth
}

// applying is what a stance does to a check.
func applying(stance senretsu.Stance) skill.Changes {
	return skill.Changes{{Effect: stance.Effect(), By: 1}}
}
