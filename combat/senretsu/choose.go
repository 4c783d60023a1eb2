package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/senretsu/effects"
)

// patience is the round in which simulated PCs give up a fight that neither side can win.
const patience = 60

// best keeps the most valuable option seen so far. The first wins a tie.
type best[T any] struct {
	option T
	worth  float64
}

func (b *best[T]) consider(option T, worth float64) {
	if worth > b.worth {
		b.option, b.worth = option, worth
	}
}

// anything is a worth that every real option beats.
const anything = -1e9

// Choose implements combat.Battle. It looks one action ahead, and never acts out of turn.
func (b *Battle) Choose(piece combat.PieceID, rng dice.Source) combat.Action {
	f := b.fighter(piece)
	switch {
	case f == nil && b.stalled():
		enemy := b.fastest(func(f *Fighter) bool { return f.Side == combat.Enemies && f.standing() })
		return combat.Action{Verb: Surrender, Piece: enemy.ID}
	case f == nil:
		return combat.Action{Verb: combat.Begin}
	case b.asking() && b.Prompts()[0].For == piece:
		prompt := b.Prompts()[0]
		return prompt.Answer(b.chooseAnswer(f, prompt))
	case f.Line == 0:
		return combat.Action{Verb: combat.Enter, Piece: piece, Value: combat.Number(b.chooseLine(f))}
	case b.Round >= patience && b.holdsOut(f):
		return combat.Action{Verb: Surrender, Piece: piece}
	}
	return b.chooseAction(f, rng)
}

// chooseLine puts the sturdier half of a party in front, and the rest behind it.
func (b *Battle) chooseLine(f *Fighter) int {
	sturdier, party := 0, b.side(f.Side)
	for _, ally := range party {
		if ally.HP.Now > f.HP.Now {
			sturdier++
		}
	}
	if 2*sturdier < len(party) {
		return 1
	}
	return min(2, b.deepestLine(f))
}

// usesPerTurn keeps automatic play from using a card that has no limit for ever.
const usesPerTurn = 2

func (b *Battle) chooseAction(f *Fighter, rng dice.Source) combat.Action {
	known := b.asKnownTo(f.Side)
	t, choice := trial{known, known.fighter(f.ID)}, best[combat.Action]{option: combat.Action{Verb: combat.EndTurn, Piece: f.ID}}
	var attack best[combat.Action]
	if b.checkAction(f, effects.AttackAction) == nil {
		attack = known.chooseAttack(t.chooser, rng)
	}
	for _, offer := range b.usedByChoice(f) {
		spends := b.actionSpent(f, offer.Card, offer.Ability)
		if offer.Used(b).Turn >= usesPerTurn || !offer.Usable(b, nil) {
			continue
		}
		for _, way := range b.waysToUse(offer) {
			if b.Check(way) == nil && known.Check(way) == nil {
				choice.consider(way, t.worth(way)-attack.worth*float64(count(spends == effects.AttackAction)))
			}
		}
	}
	switch {
	case choice.worth > 0:
	case attack.option.Verb != "":
		return attack.option
	case b.checkAction(f, effects.StandardAction) == nil:
		return known.chooseStance(t.chooser)
	}
	return choice.option
}

func (b *Battle) chooseAttack(f *Fighter, rng dice.Source) best[combat.Action] {
	action, choice := combat.Action{Verb: combat.Attack, Piece: f.ID}, best[*Fighter]{worth: anything}
	for _, target := range b.targets(f) {
		worth := b.harm(f, target)
		if f.Side == combat.Enemies { // a GM seldom hounds one PC without fail
			action.Verb, worth = combat.EnemyAct, worth*(1+float64(rng.Roll(6))/6)
		}
		choice.consider(target, worth)
	}
	if !f.has(Lust) {
		action.Target = choice.option.ID
	}
	return best[combat.Action]{action, b.harm(f, choice.option)}
}

// chooseStance braces against the hardest hitter.
func (b *Battle) chooseStance(f *Fighter) combat.Action {
	threat := best[*Fighter]{worth: anything}
	for _, other := range b.Fighters {
		if other.Side != f.Side && other.standing() {
			threat.consider(other, float64(other.Weapons[0].Hit+b.stat(other, other.ProficiencyStat)))
		}
	}
	c := b.checks(threat.option.plainAttackOn(f), counting{})[0]
	damageAt := func(needed int, blunted bool) (sum int) {
		changed := c
		changed.needed, changed.blunted = needed, blunted
		for dice := 2; dice <= 12; dice++ {
			sum += waysToRoll(dice) * count(changed.lands(dice)) * changed.damage(dice)
		}
		return sum
	}
	if damageAt(max(c.needed-1, 0), true) < damageAt(c.needed+1, c.blunted) {
		return combat.Action{Verb: Guard, Piece: f.ID}
	}
	return combat.Action{Verb: Evade, Piece: f.ID}
}

func (b *Battle) chooseAnswer(f *Fighter, prompt combat.Prompt) combat.Choice {
	switch {
	case prompt.Kind == promptKnockback:
		return prompt.Choices[0]
	case prompt.Kind == promptSplash:
		choice := best[*Fighter]{}
		for _, other := range b.attack().bystanders(b) {
			choice.consider(other, other.urgency())
		}
		return combat.PieceChoice(choice.option.ID)
	case prompt.Preferred != "" && prompt.Kind != promptWeapon:
		return prompt.Preferred
	}
	known := b.asKnownTo(f.Side)
	// A prompt may be open only for what the side cannot see.
	if seen := known.Prompts(); len(seen) == 0 || !slices.Equal(seen[0].Choices, prompt.Choices) {
		return prompt.Default()
	}
	return trial{known, known.fighter(f.ID)}.bestAnswer(known, prompt, trialDepth).option
}
