package senretsu

import (
	"cmp"
	"slices"
	"sync"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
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
	f, prompts := b.fighter(piece), b.Prompts()
	b.Engine.Blind = f != nil && f.Side == combat.PCs
	defer func() { b.Engine.Blind = false }()
	switch {
	case f == nil && b.stalled():
		enemy := b.fastest(func(f *Fighter) bool { return f.Side == combat.Enemies && f.standing() })
		return combat.Action{Verb: Surrender, Piece: enemy.ID}
	case f == nil:
		return combat.Action{Verb: combat.Begin}
	case len(prompts) > 0 && prompts[0].For == piece:
		return prompts[0].Answer(b.chooseAnswer(f, prompts[0]))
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

// chooseAction uses skills, then attacks, then takes its standard action.
func (b *Battle) chooseAction(f *Fighter, rng dice.Source) combat.Action {
	if b.hasAction(f, effects.AttackAction) && b.allows(combat.Action{Verb: combat.Attack, Piece: f.ID, Target: b.targets(f)[0].ID}) {
		attack := b.chooseAttack(f, rng)
		return b.chooseCard(f, attack, func(spends skill.Word) bool { return spends != effects.StandardAction })
	}
	usual := combat.Action{Verb: combat.EndTurn, Piece: f.ID}
	if b.hasAction(f, effects.StandardAction) && b.allows(combat.Action{Verb: Guard, Piece: f.ID}) {
		usual = b.chooseStance(f)
	} else if b.Present.Attacked {
		return usual
	}
	return b.chooseCard(f, best[combat.Action]{option: usual}, func(spends skill.Word) bool { return spends != "" || !b.Present.Attacked })
}

// chooseCard returns the best use of a card that is worth its cost, or else the usual action, which a
// card that spends an action has to beat. due says which cards to look at now.
func (b *Battle) chooseCard(f *Fighter, usual best[combat.Action], due func(spends skill.Word) bool) combat.Action {
	choice := best[combat.Action]{option: usual.option}
	t := sync.OnceValue(func() trial { return b.trialFor(f) })
	for _, offer := range b.usedByChoice(f) {
		spends := b.actionSpent(f, offer.Card, offer.Ability)
		if !due(spends) || offer.Used(b).Turn >= usesPerTurn || !b.mayHelp(f, offer) {
			continue
		}
		for _, way := range b.waysToUse(offer) {
			if b.allows(way) {
				choice.consider(way, t().worth(way)-usual.worth*float64(count(spends != "")))
			}
		}
	}
	return choice.option
}

// allows is Check on the battle as it is, and not as the chooser sees it.
func (b *Battle) allows(action combat.Action) bool {
	blind := b.Engine.Blind
	defer func() { b.Engine.Blind = blind }()
	b.Engine.Blind = false
	return b.Check(action) == nil
}

// mayHelp spares most trials: those of cards that cannot be used or would do nothing, and of healing
// that nobody needs.
func (b *Battle) mayHelp(f *Fighter, offer skill.Offer) bool {
	if offer.Spent(b) || offer.Card.Slot == skill.ItemSlot && f.Stock[offer.Card.ID].Now == 0 {
		return false
	}
	needed := func(ally *Fighter) bool {
		return ally.Side == f.Side && (ally == f || offer.Card.Slot != skill.ItemSlot) && (ally.band() <= BadlyHurt || ally.ailments() > 0)
	}
	mends := offer.Ability.Has(func(e *skill.Effect) bool {
		return e.Kind == shared.Heal || e.Kind == effects.Cure && e.Word != effects.Ward
	})
	return (!mends || !restores(offer.Ability) || b.anyone(needed)) && offer.Usable(b, nil)
}

func (b *Battle) chooseAttack(f *Fighter, rng dice.Source) best[combat.Action] {
	action, choice := combat.Action{Verb: combat.Attack, Piece: f.ID}, best[*Fighter]{worth: anything}
	for _, target := range b.targets(f) {
		worth := b.harm(f.plainAttackOn(target), nil)
		if f.Side == combat.Enemies { // a GM seldom hounds one PC without fail
			action.Verb, worth = combat.EnemyAct, worth*(1+float64(rng.Roll(6))/6)
		}
		choice.consider(target, worth)
	}
	if !f.has(Lust) {
		action.Target = choice.option.ID
	}
	return best[combat.Action]{action, b.harm(f.plainAttackOn(choice.option), nil)}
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
	case prompt.Kind == promptWeapon:
		_, strongest := b.attack().weaponsThatLand(b)
		return weaponChoices[strongest]
	case prompt.Preferred != "":
		return prompt.Preferred
	}
	t := sync.OnceValue(func() trial { return b.trialFor(f) })
	usual := sync.OnceValue(func() float64 { return t().worth(prompt.Answer(prompt.Default())) })
	choice := best[combat.Choice]{option: prompt.Default()}
	for _, answer := range prompt.Choices[:len(prompt.Choices)-1] {
		if worth, plain := b.modifierWorth(f, answer); plain {
			choice.consider(answer, worth)
		} else if answer.Skill() == "" || answer == skillChoice(answer.Skill()) || isHalf(answer, prompt) {
			choice.consider(answer, t().worth(prompt.Answer(answer))-usual())
		}
	}
	return choice.option
}

// isHalf is whether a choice is about the middle one of the many lesser amounts of its skill.
func isHalf(choice combat.Choice, prompt combat.Prompt) bool {
	offered := func(amount int) bool {
		return slices.Contains(prompt.Choices, skillChoice(choice.Skill())+":"+combat.Number(amount))
	}
	return choice.Int() > 2 && offered(2*choice.Int()-1) && !offered(2*choice.Int()+1)
}

// modifierWorth scores an answer by arithmetic, and reports whether that tells all: it does for a
// stance, and for a skill that only changes the numbers of the check.
func (b *Battle) modifierWorth(f *Fighter, choice combat.Choice) (worth float64, plain bool) {
	a, attacking := b.Steps.Top().(*attack)
	if !attacking {
		return 0, false
	}
	var supposed skill.Changes
	if offer, event := b.offered(choice); offer.Ability != nil {
		if offer.Ability.Has(func(e *skill.Effect) bool { return !isPlainModifier(e) }) {
			return 0, false
		}
		for _, e := range offer.Immediate(b, event, choice) {
			supposed = append(supposed, skill.Change{Effect: e, By: cmp.Or(e.Amount, skill.Number(0)).N})
		}
		worth = -expense(f, offer.Price(b))
	} else if choice.Skill() == "" {
		supposed = skill.Changes{{Effect: Stance(choice).effect(), By: 1}}
	}
	for _, aim := range a.aims(b) {
		if a.Stage == declaring || aim == a.aim(b) {
			worth += sign(b.fighter(aim.Subject).Side != f.Side) * (b.harm(aim, supposed) - b.harm(aim, nil))
		}
	}
	return worth, true
}

func isPlainModifier(e *skill.Effect) bool {
	bears, _, _ := bearsOnCheck(e)
	return e.Kind == skill.Branch || bears && e.Until == forCheck && !e.Sets && e.Bound == nil && e.If == nil && !e.Amount.Rolls()
}
