package senretsu

import (
	"cmp"

	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
)

const (
	fearBonus     = 2
	knockbackFrom = 7
	// maxWeapons is a main one and a sub weapon.
	maxWeapons = 2
)

// SumChances holds the chance of each sum of the two dice of a check or an escape.
var SumChances = forecast.Sums(2, 6)

// weapon is what a check is made with: one of the attacker's weapons, or a card's own numbers.
type weapon struct {
	card    skill.CardID
	hit     int
	element Element
}

// weapons appends what an attack could still be made with (S12).
func (b *Battle) weapons(weapons []weapon, aim *skill.Event) []weapon {
	if aim.Check != 0 {
		if numbers := b.Engine.Check(aim.Check).Numbers; numbers != nil {
			return append(weapons, weapon{aim.Card, numbers[0], Element(aim.Word)})
		}
	}
	attacker := b.Fighter(aim.Actor)
	for _, gear := range attacker.Weapons {
		weapons = append(weapons, weapon{attacker.Cards[gear.Held].Card, gear.Hit, cmp.Or(Element(aim.Word), gear.Element)})
	}
	return weapons
}

// AttackCheck is the arithmetic of one attack check with one weapon on one target, short of the dice.
type AttackCheck struct {
	weapon
	attacker, target *Fighter
	// changes is all that cards do to it.
	changes skill.Changes
	// needed is the hit as it stands.
	needed  int
	element Element
	// weak and resist are 0 or 1.
	weak, resist, shaken int
	// proficiency, boost and fear are part of the bonus. protect and shield are taken off last.
	proficiency, boost, fear, protect, shield int

	// noCritical is whether it cannot be a critical, and Knocks whether it knocks back.
	noCritical, Knocks                 bool
	forced, sureHit, sureMiss, pierces bool
}

// changeFilter says which changes now count, and so have their dice rolled and their cards revealed.
type changeFilter struct {
	run *combat.Run
	// landed adds those that only change the damage.
	landed bool
	// supposed holds changes that have not been made, for automatic play to weigh.
	supposed skill.Changes
}

// newCheck gathers all that bears on an attack: the hit, proficiency, skill words and elements (S9, S11, S18 to S20).
func (b *Battle) newCheck(aim *skill.Event, w weapon, now changeFilter) AttackCheck {
	c := AttackCheck{weapon: w, attacker: b.Fighter(aim.Actor), target: b.Fighter(aim.Subject), element: w.element}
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
	c.noCritical, c.Knocks = guard > 0 && c.needed <= w.hit, c.needed >= knockbackFrom
	if aim.Check == 0 || !b.Engine.Check(aim.Check).ByMinion {
		c.shaken = c.attacker.Shaken
		if stat := c.attacker.ProficiencyStat; stat != "" && b.Engine.Card(w.card).Slot == skill.WeaponSlot {
			c.proficiency = b.Stat(c.attacker, stat)
		}
	}
	c.fear = fearBonus * count(c.target.Has(Fear))
	if c.target.Shield != nil {
		c.shield = c.target.Shield.Protect
	}
	c.boost, c.protect = c.total(effects.Boost), c.total(effects.Protect)
	c.applyFlags()
	return c
}

func (c *AttackCheck) applyFlags() {
	for _, change := range c.changes {
		switch e := change.Effect; e.Kind {
		case effects.Critical:
			c.forced = true
		case effects.NoCritical, skill.Immune:
			c.noCritical = true
		case effects.SureHit, effects.SureMiss:
			c.sureHit, c.sureMiss = e.Kind == effects.SureHit, e.Kind == effects.SureMiss
		case effects.NoResist:
			c.resist = 0
		case effects.Knocks, effects.NoKnock:
			c.Knocks = e.Kind == effects.Knocks
		case skill.Pierce:
			if e.Word != skill.LastPoint {
				c.shield, c.pierces = 0, c.pierces || e.Word == skill.Reductions
			}
		}
	}
}

// bearingOn lists what cards do to a check, from the attacker's side and then from the target's.
func (b *Battle) bearingOn(aim *skill.Event, attacker, target *Fighter, now changeFilter) skill.Changes {
	wants := &bearsBeforeDamage
	if now.run == nil || now.landed {
		wants = &bearsAtAll
	}
	changes := skill.Bearing(b, skill.Query{Piece: attacker, Event: aim, Run: now.run, Wants: wants.attacker})
	return changes.And(b, skill.Query{Piece: target, Event: aim, Run: now.run, Wants: wants.target})
}

// sideTests tests for the changes that count on each side of a check.
type sideTests struct{ attacker, target func(*skill.Effect) bool }

var bearsBeforeDamage, bearsAtAll = newSideTests(false), newSideTests(true)

func newSideTests(withDamage bool) sideTests {
	side := func(defensive bool) func(*skill.Effect) bool {
		return func(e *skill.Effect) bool {
			bears, onTarget, afterDice := BearsOnCheck(e)
			return bears && onTarget == defensive && (withDamage || !afterDice)
		}
	}
	return sideTests{side(false), side(true)}
}

// BearsOnCheck says whether an effect changes an attack check, whether from the target's side, and whether only its damage.
func BearsOnCheck(e *skill.Effect) (bears, defensive, afterDice bool) {
	switch e.Kind {
	case skill.Modify:
		info := effects.Game.Stat(e.Stat)
		return info.Nature == skill.OfCheck || e.Stat == skill.DamageDealt, info.Defensive, info.AfterDice
	case skill.Immune:
		return e.Word == effects.Criticals, true, false
	case skill.Pierce, effects.Knocks, effects.NoKnock:
		return true, false, true
	case effects.Element, effects.Critical, effects.NoCritical, effects.SureHit, effects.SureMiss, effects.NoResist:
		return true, false, false
	}
	return false, false, false
}

// affinity says whether f is weak to an element, and whether it resists it (S20). Given a run, it reveals what it finds.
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
			run.Tell(msgRevealed, f.KindName(), affinity.Text())
		}
	}
	if !skill.MayBear(b, effects.Affinity) {
		return weak, resists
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

func (c *AttackCheck) total(stat skill.Stat) int { return c.changes.Apply(stat, 0) }

func (c *AttackCheck) value(dice int) int {
	return c.changes.Apply(effects.Roll, dice+c.weak-c.resist-c.shaken)
}

// Lands is whether the attack hits with a sum of the dice.
func (c *AttackCheck) Lands(dice int) bool {
	return c.sureHit || !c.sureMiss && c.value(dice) >= c.needed
}

// doubles is whether the attack would be a critical (S14) but for guard (S19) or a card.
func (c *AttackCheck) doubles(dice int) bool { return c.forced || c.value(dice) == 2*c.needed }

func (c *AttackCheck) critical(dice int) bool {
	return c.Lands(dice) && c.doubles(dice) && !c.noCritical
}

func (c *AttackCheck) verdict(dice int) combat.Verdict {
	switch {
	case !c.Lands(dice):
		return combat.Miss
	case c.critical(dice):
		return combat.Critical
	}
	return combat.Hit
}

// force is value + hit + bonus (S10): the damage before anything lessens it, which splash passes on.
func (c *AttackCheck) force(dice int) int {
	bonus := c.changes.Apply(skill.Bonus, c.proficiency+c.boost+c.fear+c.needed*count(c.critical(dice)))
	return max(c.changes.Apply(skill.DamageDealt, c.value(dice)+c.needed+bonus), 0)
}

// Damage is what the target of an attack that lands is dealt.
func (c *AttackCheck) Damage(dice int) int {
	if c.pierces {
		return c.force(dice)
	}
	return max(c.force(dice)-c.protect-c.shield, 0)
}

func (c *AttackCheck) result(dice int) skill.Result {
	return skill.Result{Hit: c.Lands(dice), Critical: c.critical(dice), Value: c.value(dice), Needed: c.needed, Element: skill.Word(c.element)}
}

// checks works an attack out for each weapon that it could still be made with. It is small enough to be
// inlined, so that its result stays on the caller's stack.
func (b *Battle) checks(aim *skill.Event, now changeFilter) []AttackCheck {
	return b.appendChecks(make([]AttackCheck, 0, maxWeapons), aim, now)
}

func (b *Battle) appendChecks(checks []AttackCheck, aim *skill.Event, now changeFilter) []AttackCheck {
	for _, w := range b.weapons(make([]weapon, 0, maxWeapons), aim) {
		checks = append(checks, b.newCheck(aim, w, now))
	}
	return checks
}

// Strongest returns the place of the check that lands and hurts most, or 0 if none lands.
func Strongest(checks []AttackCheck, dice int) (best int) {
	for i := 1; i < len(checks); i++ {
		if c := &checks[i]; c.Lands(dice) && (!checks[best].Lands(dice) || c.Damage(dice) > checks[best].Damage(dice)) {
			best = i
		}
	}
	return best
}

// DiceSum is what a check's dice show together.
func (b *Battle) DiceSum(id skill.CheckID) (sum int) {
	for _, face := range b.Engine.Check(id).Dice {
		sum += face
	}
	return sum
}

// Judge implements skill.World. While the weapon is open, it reads the dice with the better one.
func (b *Battle) Judge(aim *skill.Event) skill.Result {
	if b.Fighter(aim.Actor) == nil || b.Fighter(aim.Subject) == nil {
		return skill.Result{}
	}
	checks, dice := b.checks(aim, changeFilter{}), b.DiceSum(aim.Check)
	if b.Engine.Check(aim.Check).Dice == nil {
		return skill.Result{Needed: checks[0].needed, Element: skill.Word(checks[0].element)}
	}
	return checks[Strongest(checks, dice)].result(dice)
}
