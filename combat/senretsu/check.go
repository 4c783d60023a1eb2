package senretsu

import "shinpan/combat"

const (
	fearBonus     = 2
	knockbackFrom = 7
)

// check is the arithmetic of one attack check with one weapon, short of the dice. The rules, the
// odds and the chooser all work from it.
type check struct {
	weapon  *Weapon
	element Element
	hit     int
	// weak and resist are 0 or 1. roll is everything that is added to the dice.
	weak, resist, roll int
	// talent, boost and fear make up the bonus. protect is taken off last.
	talent, boost, fear, protect int
	forced, blunted              bool
}

// newCheck is S9, S11 and S18 to S20. Unless omniscient, it leaves out what is still hidden.
func newCheck(attacker, target *Fighter, weapon *Weapon, m *Modifiers, omniscient bool) check {
	c := check{
		weapon: weapon, element: weapon.Element,
		hit:    max(weapon.Hit+m.Frenzy+m.Evade-m.Aim-m.Guard, 0),
		talent: attacker.stat(attacker.ProficiencyStat), boost: m.Boost, protect: m.Protect, forced: m.Critical,
	}
	c.blunted = m.Guard > 0 && c.hit <= weapon.Hit
	if m.Element != "" {
		c.element = m.Element
	}
	for _, affinity := range target.Affinities {
		switch {
		case affinity.Hidden && !omniscient, affinity.Element != c.element.canonical():
		case affinity.Weak:
			c.weak = 1
		default:
			c.resist = 1
		}
	}
	c.roll = m.Roll + c.weak - c.resist - attacker.Shaken
	if target.has(Fear) {
		c.fear = fearBonus
	}
	if target.Shield != nil {
		c.protect += target.Shield.Protect
	}
	return c
}

func (c *check) value(dice int) int { return dice + c.roll }

func (c *check) lands(dice int) bool { return c.value(dice) >= c.hit }

// doubles is whether the attack would be a critical (S14) but for guard (S19).
func (c *check) doubles(dice int) bool { return c.forced || c.value(dice) == 2*c.hit }

func (c *check) critical(dice int) bool { return c.doubles(dice) && !c.blunted }

func (c *check) verdict(dice int) combat.Verdict {
	switch {
	case !c.lands(dice):
		return combat.Miss
	case c.critical(dice):
		return combat.Critical
	}
	return combat.Hit
}

// force is the damage of S10, which splash passes on.
func (c *check) force(dice int) int {
	force := c.value(dice) + c.hit + c.talent + c.boost + c.fear
	if c.critical(dice) {
		force += c.hit
	}
	return force
}

// damage is what the target of an attack that lands is dealt.
func (c *check) damage(dice int) int { return max(c.force(dice)-c.protect, 0) }

// knowsAll is whether f's side may use the enemies' secrets.
func (f *Fighter) knowsAll() bool { return f.Side == combat.Enemies }
