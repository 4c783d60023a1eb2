package senretsu

import (
	"cmp"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
)

const (
	fearBonus     = 2
	knockbackFrom = 7
)

// weapon is what a check is made with: one of the attacker's weapons, or a card's own numbers.
type weapon struct {
	card    skill.CardID
	hit     int
	element Element
}

// weapons lists what an attack could still be made with (S12).
func (b *Battle) weapons(aim *skill.Event) []weapon {
	if aim.Check != 0 {
		if numbers := b.Engine.Check(aim.Check).Numbers; numbers != nil {
			return []weapon{{aim.Card, numbers[0], Element(aim.Word)}}
		}
	}
	attacker := b.fighter(aim.Actor)
	weapons := make([]weapon, len(attacker.Weapons))
	for i, gear := range attacker.Weapons {
		weapons[i] = weapon{attacker.Cards[gear.Held].Card, gear.Hit, cmp.Or(Element(aim.Word), gear.Element)}
	}
	return weapons
}

// check is the arithmetic of one attack check with one weapon on one target, short of the dice.
type check struct {
	weapon
	attacker, target *Fighter
	// changes is all that cards do to it.
	changes skill.Changes
	// needed is the hit as it stands, and element the element.
	needed  int
	element Element
	// weak and resist are 0 or 1.
	weak, resist, shaken int
	// talent and fear are part of the bonus. shield is taken off last.
	talent, fear, shield int

	forced, blunted, sureHit, sureMiss, knocks, pierces bool
}

// counting says which changes now count, and so have their dice rolled and their cards revealed.
type counting struct {
	run *combat.Run
	// landed adds those that only change the damage.
	landed bool
	// supposed holds changes that have not been made, for automatic play to weigh.
	supposed skill.Changes
}

// newCheck is S9, S11 and S18 to S20.
func (b *Battle) newCheck(aim *skill.Event, w weapon, now counting) check {
	c := check{weapon: w, attacker: b.fighter(aim.Actor), target: b.fighter(aim.Subject), element: w.element}
	if aim.Card != w.card {
		other := *aim
		other.Card, aim = w.card, &other
	}
	c.changes = append(b.bearingOn(aim, c.attacker, c.target, now), now.supposed...)
	if given := c.changes.Find(effects.Element); given != nil {
		c.element = Element(given.Effect.Word)
	}
	c.element = c.element.canonical()
	weak, resists := b.affinity(c.target, aim, now.run, c.element)
	c.weak, c.resist = count(weak), count(resists)
	guard := c.total(effects.Guard)
	c.needed = max(c.changes.Apply(effects.Hit, w.hit+c.total(effects.Frenzy)+c.total(effects.Evade)-c.total(effects.Aim)-guard), 0)
	c.blunted, c.knocks = guard > 0 && c.needed <= w.hit, c.needed >= knockbackFrom
	if aim.Check == 0 || !b.Engine.Check(aim.Check).ByMinion {
		c.shaken = c.attacker.Shaken
		if stat := c.attacker.ProficiencyStat; stat != "" && b.Engine.Card(w.card).Slot == skill.WeaponSlot {
			c.talent = b.stat(c.attacker, stat)
		}
	}
	c.fear = fearBonus * count(c.target.has(Fear))
	if c.target.Shield != nil {
		c.shield = c.target.Shield.Protect
	}
	c.applyFlags()
	return c
}

func (c *check) applyFlags() {
	for _, change := range c.changes {
		switch e := change.Effect; e.Kind {
		case effects.Critical:
			c.forced = true
		case effects.NoCritical, skill.Immune:
			c.blunted = true
		case effects.SureHit, effects.SureMiss:
			c.sureHit, c.sureMiss = e.Kind == effects.SureHit, e.Kind == effects.SureMiss
		case effects.Knocks, effects.NoKnock:
			c.knocks = e.Kind == effects.Knocks
		case skill.Pierce:
			c.shield, c.pierces = 0, c.pierces || e.Word == skill.Reductions
		}
	}
}

// bearingOn lists what cards do to a check, from the attacker's side and then from the target's.
func (b *Battle) bearingOn(aim *skill.Event, attacker, target *Fighter, now counting) skill.Changes {
	wants := &bearsBeforeDamage
	if now.run == nil || now.landed {
		wants = &bearsAtAll
	}
	changes := skill.Bearing(b, skill.Query{Piece: attacker, Event: aim, Run: now.run, Wants: wants.attacker})
	return append(changes, skill.Bearing(b, skill.Query{Piece: target, Event: aim, Run: now.run, Wants: wants.target})...)
}

// bearing tests for the changes that count on each side of a check.
type bearing struct{ attacker, target func(*skill.Effect) bool }

var bearsBeforeDamage, bearsAtAll = newBearing(false), newBearing(true)

func newBearing(withDamage bool) bearing {
	side := func(defensive bool) func(*skill.Effect) bool {
		return func(e *skill.Effect) bool {
			bears, onTarget, afterDice := bearsOnCheck(e)
			return bears && onTarget == defensive && (withDamage || !afterDice)
		}
	}
	return bearing{side(false), side(true)}
}

func bearsOnCheck(e *skill.Effect) (bears, defensive, afterDice bool) {
	switch e.Kind {
	case skill.Modify:
		info := effects.Game.Stat(e.Stat)
		return info.Nature == skill.OfCheck || e.Stat == skill.DamageDealt, info.Defensive, info.AfterDice
	case skill.Immune:
		return e.Word == effects.Criticals, true, false
	case skill.Pierce, effects.Knocks, effects.NoKnock:
		return true, false, true
	case effects.Element, effects.Critical, effects.NoCritical, effects.SureHit, effects.SureMiss:
		return true, false, false
	}
	return false, false, false
}

// affinity is S20. Given a run, it reveals what it finds.
func (b *Battle) affinity(f *Fighter, event *skill.Event, run *combat.Run, element Element) (weak, resists bool) {
	if element == "" {
		return false, false
	}
	for i, affinity := range f.Affinities {
		if affinity.Element != element || affinity.Hidden && b.Engine.Blind {
			continue
		}
		if weak, resists = weak || affinity.Weak, resists || !affinity.Weak; affinity.Hidden && run != nil {
			b.revealAffinity(run, f, i)
			run.Tell(msgRevealed, f.kindName(), affinity.describe())
		}
	}
	wants := func(e *skill.Effect) bool {
		return e.Kind == effects.Affinity && Element(e.Word).canonical() == element
	}
	for _, change := range skill.Bearing(b, skill.Query{Piece: f, Event: event, Run: run, Wants: wants}) {
		given := skill.Word(change.Effect.Stat)
		weak, resists = weak || given == effects.WeakTo, resists || given == effects.Resisting
	}
	return weak, resists
}

func count(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (c *check) total(stat skill.Stat) int { return c.changes.Apply(stat, 0) }

func (c *check) value(dice int) int {
	return c.changes.Apply(effects.Roll, dice+c.weak-c.resist-c.shaken)
}

func (c *check) lands(dice int) bool { return c.sureHit || !c.sureMiss && c.value(dice) >= c.needed }

// doubles is whether the attack would be a critical (S14) but for guard (S19) or a card.
func (c *check) doubles(dice int) bool { return c.forced || c.value(dice) == 2*c.needed }

func (c *check) critical(dice int) bool { return c.lands(dice) && c.doubles(dice) && !c.blunted }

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
	bonus := c.changes.Apply(skill.Bonus, c.talent+c.total(effects.Boost)+c.fear+c.needed*count(c.critical(dice)))
	return max(c.changes.Apply(skill.DamageDealt, c.value(dice)+c.needed+bonus), 0)
}

// damage is what the target of an attack that lands is dealt.
func (c *check) damage(dice int) int {
	if c.pierces {
		return c.force(dice)
	}
	return max(c.force(dice)-c.total(effects.Protect)-c.shield, 0)
}

func (c *check) result(dice int) skill.Result {
	return skill.Result{Hit: c.lands(dice), Critical: c.critical(dice), Value: c.value(dice), Needed: c.needed, Element: skill.Word(c.element)}
}

// checks works an attack out for each weapon that it could still be made with.
func (b *Battle) checks(aim *skill.Event, now counting) []check {
	weapons := b.weapons(aim)
	checks := make([]check, len(weapons))
	for i, w := range weapons {
		checks[i] = b.newCheck(aim, w, now)
	}
	return checks
}

// strongest returns the place of the check that lands and hurts most, or 0 if none lands.
func strongest(checks []check, dice int) (best int) {
	for i := 1; i < len(checks); i++ {
		if c := &checks[i]; c.lands(dice) && (!checks[best].lands(dice) || c.damage(dice) > checks[best].damage(dice)) {
			best = i
		}
	}
	return best
}

// diceSum is what a check's dice show together.
func (b *Battle) diceSum(id skill.CheckID) (sum int) {
	for _, face := range b.Engine.Check(id).Dice {
		sum += face
	}
	return sum
}

// Judge implements skill.World. While the weapon is open, it reads the dice with the better one.
func (b *Battle) Judge(aim *skill.Event) skill.Result {
	if b.fighter(aim.Actor) == nil || b.fighter(aim.Subject) == nil {
		return skill.Result{}
	}
	checks, dice := b.checks(aim, counting{}), b.diceSum(aim.Check)
	if b.Engine.Check(aim.Check).Dice == nil {
		return skill.Result{Needed: checks[0].needed, Element: skill.Word(checks[0].element)}
	}
	return checks[strongest(checks, dice)].result(dice)
}
