package senretsu

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// This file is an attack from its dice on.

// roll throws the dice, reads them out, and lets cards change them.
func (a *attack) roll(b *Battle, run *combat.Run) {
	first := a.aim(b)
	b.Engine.Check(a.Check).Dice = run.By(first.Actor).RollPool(skill.Pool(b, 2, 6, 0))
	a.tellDice(b, run)
	skill.Raise(b, skill.Rolled, first)
}

// rolledCheck is what the dice come to with one weapon on one target.
type rolledCheck struct {
	Aim    skill.EventID  `json:"aim"`
	Card   skill.CardID   `json:"card"`
	Value  int            `json:"value"`
	Needed int            `json:"needed"`
	Result combat.Verdict `json:"result"`
}

// tellDice reads the dice for each target and weapon (S12), but for what the table has heard already.
func (a *attack) tellDice(b *Battle, run *combat.Run) {
	for _, aim := range a.aims(b) {
		for _, c := range b.checks(aim, changeFilter{run: run}) {
			a.tellCheck(b, run, aim, &c)
		}
	}
}

func (a *attack) tellCheck(b *Battle, run *combat.Run, aim *skill.Event, c *AttackCheck) {
	dice := b.DiceSum(a.Check)
	read := rolledCheck{aim.ID, c.card, c.value(dice), c.needed, c.verdict(dice)}
	if run.Quiet || slices.Contains(a.Told, read) {
		return
	}
	a.Told = append(slices.DeleteFunc(slices.Clone(a.Told), func(old rolledCheck) bool { return old.Aim == read.Aim && old.Card == read.Card }), read)
	faces := b.Engine.Check(a.Check).Dice
	roll := combat.Roll{By: aim.Actor, Targets: []combat.PieceID{aim.Subject}, Dice: faces, Verdict: read.Result}
	run.TellRoll(roll, msgAsIs, c.showRoll(a.heading(b, c), faces, dice))
}

// weaponsThatLand lists the places of those that would land on any target, and the best of them on the first.
func (a *attack) weaponsThatLand(b *Battle) (places []int, best int) {
	dice := b.DiceSum(a.Check)
	for _, aim := range slices.Backward(a.aims(b)) {
		checks := b.checks(aim, changeFilter{})
		best = Strongest(checks, dice)
		for i := range checks {
			if checks[i].Lands(dice) && !slices.Contains(places, i) {
				places = append(places, i)
			}
		}
	}
	return places, best
}

// pickWeapon settles on the weapon that was chosen, or else on the one that lands.
func (a *attack) pickWeapon(b *Battle, choice combat.Choice) {
	weapons, place := b.weapons(make([]weapon, 0, maxWeapons), a.aim(b)), slices.Index(WeaponChoices, choice)
	if place < 0 && len(weapons) > 1 {
		if places, _ := a.weaponsThatLand(b); len(places) > 0 {
			place = places[0]
		}
	}
	w, check := weapons[max(place, 0)], b.Engine.Check(a.Check)
	check.Numbers = []int{w.hit}
	for _, id := range check.Aims {
		aim := b.Engine.Event(id)
		aim.Card, aim.Word = w.card, w.element.word()
	}
}

// land makes the result for one target final, and deals the damage. victim is the attacker's answer
// to the minion prompt.
func (a *attack) land(b *Battle, run *combat.Run, aim *skill.Event, victim combat.Choice) {
	if a.Landing, a.Knocks = 0, false; !b.stillOn(aim) {
		return
	}
	w, dice := b.weapons(make([]weapon, 0, maxWeapons), aim)[0], b.DiceSum(a.Check)
	c := b.newCheck(aim, w, changeFilter{run: run})
	a.tellCheck(b, run, aim, &c)
	result := c.result(dice)
	aim.Result = &result
	noted := run.Outcome.Of(aim.Subject)
	noted.Attacked, noted.Hit, noted.Critical = true, noted.Hit || result.Hit, noted.Critical || result.Critical
	if !result.Hit {
		c.changes.Spend(&b.Engine)
		skill.Raise(b, skill.Missed, aim)
		return
	}
	c = b.newCheck(aim, w, changeFilter{run: run, landed: true})
	minion := b.ChosenMinion(c.target, victim)
	if minion != nil {
		c.fear, c.shield, c.pierces = 0, 0, true
	}
	if aim.Raw = c.force(dice); !run.Quiet {
		run.Tell(msgAsIs, c.showDamage(a.heading(b, &c), b.ShieldName(c.target), dice))
	}
	damage := skill.Event{Actor: aim.Actor, Subject: aim.Subject, Amount: c.Damage(dice), Word: result.Element, Card: aim.Card, Check: aim.Check, Aim: aim.ID, Cause: aim.Cause}
	slices.DeleteFunc(c.changes, func(change skill.Change) bool { return change.Effect.Kind == skill.Pierce }).Spend(&b.Engine) // the damage spends those
	if minion != nil {
		// What the attack does to its target goes with the minion (S34).
		b.loseMinion(run, c.target, minion, aim.Actor)
		damage.Subject, damage.Amount = combat.NoPiece, 0
		a.Landing = b.Engine.Open(damage).ID
		return
	}
	a.Landing, a.Knocks, noted.KnockedBack = aim.ID, c.Knocks, noted.KnockedBack || c.Knocks
	result.Knocks = c.Knocks
	skill.Deal(b, damage)
}

// follow brings up the attack's other effects: the attacker's cards, and all that was declared on it.
// One that is about all whom the attack has wounded waits for the splash, with the cards of others.
func (a *attack) follow(b *Battle) {
	if a.Landing == 0 {
		return
	}
	event, splashes := b.Engine.Event(a.Landing), len(a.splashed(b)) > 0
	for _, offer := range slices.Backward(skill.Offers(b, skill.Landed, event)) {
		if (offer.Ref.Serial != 0 || offer.Ref.Piece == event.Actor) && (!splashes || !offer.Ability.Tests(skill.Wounded)) {
			skill.Bring(b, offer, event, "")
		}
	}
}

// spread lines up what follows a hit (S13), the last first: splash, counter, knockback, and
// the cards of others.
func (a *attack) spread(b *Battle, run *combat.Run, aim *skill.Event) {
	if a.Landing == 0 {
		return
	}
	if skill.RaiseLater(b, skill.Landed, b.Engine.Event(a.Landing)); a.Knocks {
		b.Steps.Push(&knockback{Target: aim.Subject, By: aim.Actor})
	}
	for i := len(b.Engine.Lasting) - 1; i >= 0; i-- {
		if l := &b.Engine.Lasting[i]; l.Effect.Kind == effects.Counter && l.Check == a.Check && (l.Aim == 0 || l.Aim == aim.ID) {
			amount := l.Scaled(b, effects.Share(l.Effect), aim.Result.Value) + cmp.Or(l.Effect.Amount, skill.Number(0)).N
			effects.CounterWith(b, run, skill.Event{Actor: l.Scope.Owner, Subject: aim.Actor, Amount: amount, Card: l.Scope.Card})
		}
	}
	if !a.Spread {
		a.Spread = true
		for _, id := range slices.Backward(a.splashed(b)) {
			effects.SplashOnto(b, run, aim, id, a.splashDamage(b, id, aim.Raw))
		}
	}
}

// splashDamage is the most that any splash which falls on a piece deals it.
func (a *attack) splashDamage(b *Battle, id combat.PieceID, whole int) int {
	var amounts []int
	for l := range a.tied(b, effects.Splash) {
		if slices.Contains(cond.Either(l.Effect.Amount == nil, l.Scope.Targets, a.Splashed), id) {
			amounts = append(amounts, l.Scaled(b, effects.Share(l.Effect), whole))
		}
	}
	if amounts == nil {
		return whole
	}
	return slices.Max(amounts)
}

func (a *attack) finish(b *Battle) {
	for _, id := range slices.Backward(b.Engine.Check(a.Check).Aims) {
		if aim := b.Engine.Event(id); aim.Result != nil {
			skill.RaiseLater(b, skill.Finished, aim)
		}
	}
}
