// Package autoplay plays battle-line pieces, for simulations and for a GM who hands the enemies over.
package autoplay

import (
	"cmp"
	"slices"
	"sync"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/senretsu"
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

// Player plays the battle-line game.
type Player struct{}

// battle is a battle with the player's ways of weighing it.
type battle struct{ *senretsu.Battle }

// Choose implements combat.AutoPlayer. It looks one action ahead, and never acts out of turn.
func (Player) Choose(played combat.Battle, piece combat.PieceID, rng dice.Source) combat.Action {
	b := battle{played.(*senretsu.Battle)}
	f, prompts := b.Fighter(piece), b.Prompts()
	b.Engine.Blind = f != nil && f.Side == combat.PCs
	defer func() { b.Engine.Blind = false }()
	switch {
	case f == nil && b.Stalled():
		enemy := b.Fastest(func(f *senretsu.Fighter) bool { return f.Side == combat.Enemies && f.InPlay() })
		return combat.Action{Verb: senretsu.Surrender, Piece: enemy.ID}
	case f == nil:
		return combat.Action{Verb: combat.Begin}
	case len(prompts) > 0 && prompts[0].For == piece:
		return prompts[0].Answer(b.chooseAnswer(f, prompts[0]))
	case f.Line == 0:
		return combat.Action{Verb: combat.Enter, Piece: piece, Value: combat.Number(b.chooseLine(f))}
	case b.Round >= patience && b.HoldsOut(f):
		return combat.Action{Verb: senretsu.Surrender, Piece: piece}
	}
	return b.chooseAction(f, rng)
}

// chooseLine puts the sturdier half of a party in front, and the rest behind it.
func (b battle) chooseLine(f *senretsu.Fighter) int {
	sturdier, party := 0, b.OnSide(f.Side)
	for _, ally := range party {
		if ally.HP.Now > f.HP.Now {
			sturdier++
		}
	}
	if 2*sturdier < len(party) {
		return 1
	}
	return min(2, b.DeepestLine(f))
}

// usesPerTurn keeps automatic play from using a card that has no limit for ever.
const usesPerTurn = 2

// chooseAction uses skills, then attacks, then takes its standard action.
func (b battle) chooseAction(f *senretsu.Fighter, rng dice.Source) combat.Action {
	if b.HasAction(f, effects.AttackAction) {
		if targets := b.Targets(f); len(targets) > 0 && b.allows(combat.Action{Verb: combat.Attack, Piece: f.ID, Target: targets[0].ID}) {
			return b.chooseCard(f, b.chooseAttack(f, targets, rng), func(spends skill.Word) bool { return spends != effects.StandardAction })
		}
	}
	usual := combat.Action{Verb: combat.EndTurn, Piece: f.ID}
	if b.HasAction(f, effects.StandardAction) && b.allows(combat.Action{Verb: senretsu.Guard, Piece: f.ID}) {
		usual = b.chooseStance(f)
	} else if b.Present.Attacked {
		return usual
	}
	return b.chooseCard(f, best[combat.Action]{option: usual}, func(spends skill.Word) bool { return spends != "" || !b.Present.Attacked })
}

// chooseCard returns the best use of a card that is worth its cost, or else the usual action, which a
// card that spends an action has to beat. due says which cards to look at now.
func (b battle) chooseCard(f *senretsu.Fighter, usual best[combat.Action], due func(spends skill.Word) bool) combat.Action {
	choice := best[combat.Action]{option: usual.option}
	t := b.trialFor(f)
	defer trials.Put(t)
	for _, offer := range b.UsedByChoice(f) {
		spends := b.ActionSpent(f, offer.Card, offer.Ability)
		if !due(spends) || offer.Used(b.Battle).Turn >= usesPerTurn || !b.mayHelp(f, offer) {
			continue
		}
		for _, way := range b.WaysToUse(offer) {
			if b.allows(way) {
				choice.consider(way, t.worth(way)-usual.worth*float64(count(spends != "")))
			}
		}
	}
	return choice.option
}

// allows is Check on the battle as it is, and not as the chooser sees it.
func (b battle) allows(action combat.Action) bool {
	blind := b.Engine.Blind
	defer func() { b.Engine.Blind = blind }()
	b.Engine.Blind = false
	return b.Check(action) == nil
}

// mayHelp spares most trials: those of cards that cannot be used or would do nothing, and of healing
// that nobody needs.
func (b battle) mayHelp(f *senretsu.Fighter, offer skill.Offer) bool {
	if offer.Spent(b.Battle) || offer.Card.Slot == skill.ItemSlot && f.Stock[offer.Card.ID].Now == 0 {
		return false
	}
	needed := func(ally *senretsu.Fighter) bool {
		return ally.Side == f.Side && (ally == f || offer.Card.Slot != skill.ItemSlot) && (ally.Band() <= senretsu.BadlyHurt || ally.Ailments() > 0)
	}
	mends := offer.Ability.Has(func(e *skill.Effect) bool {
		return e.Kind == shared.Heal || e.Kind == effects.Cure && e.Word != effects.Ward
	})
	return (!mends || !senretsu.Restores(offer.Ability) || b.Anyone(needed)) && offer.Usable(b.Battle, nil)
}

func (b battle) chooseAttack(f *senretsu.Fighter, targets []*senretsu.Fighter, rng dice.Source) best[combat.Action] {
	action, aim := combat.Action{Verb: combat.Attack, Piece: f.ID}, f.PlainAttackOn(targets[0])
	choice := best[best[combat.Action]]{worth: anything}
	for _, target := range targets {
		if aim.Subject = target.ID; !f.Has(senretsu.Lust) {
			action.Target = target.ID
		}
		harm, liking := b.harm(aim, nil), 1.0
		if f.Side == combat.Enemies { // a GM seldom hounds one PC without fail
			action.Verb, liking = combat.EnemyAct, 1+float64(rng.Roll(6))/6
		}
		choice.consider(best[combat.Action]{action, harm}, harm*liking)
	}
	return choice.option
}

// chooseStance braces against the hardest hitter.
func (b battle) chooseStance(f *senretsu.Fighter) combat.Action {
	threat := best[*senretsu.Fighter]{worth: anything}
	for _, other := range b.Fighters {
		if other.Side != f.Side && other.InPlay() {
			threat.consider(other, float64(other.Weapons[0].Hit+b.Stat(other, other.ProficiencyStat)))
		}
	}
	aim := threat.option.PlainAttackOn(f)
	if b.estimate(aim, applying(senretsu.Guarding)).Mean < b.estimate(aim, applying(senretsu.Evading)).Mean {
		return combat.Action{Verb: senretsu.Guard, Piece: f.ID}
	}
	return combat.Action{Verb: senretsu.Evade, Piece: f.ID}
}

func (b battle) chooseAnswer(f *senretsu.Fighter, prompt combat.Prompt) combat.Choice {
	switch {
	case prompt.Kind == senretsu.AskKnockback:
		return prompt.Choices[0]
	case prompt.Kind == senretsu.AskSplash:
		choice := best[*senretsu.Fighter]{}
		for _, other := range b.Splashable() {
			choice.consider(other, urgency(other))
		}
		return combat.PieceChoice(choice.option.ID)
	case prompt.Preferred != "":
		return prompt.Preferred
	}
	t := b.trialFor(f)
	defer trials.Put(t)
	usual := sync.OnceValue(func() float64 { return t.worth(prompt.Answer(prompt.Default())) })
	unchanged := sync.OnceValue(func() float64 { return b.attackWorth(f, prompt.Kind, nil) })
	choice := best[combat.Choice]{option: prompt.Default()}
	for _, answer := range prompt.Choices[:len(prompt.Choices)-1] {
		if supposed, cost, plain := b.modifiers(f, prompt.Kind, answer); plain {
			choice.consider(answer, b.attackWorth(f, prompt.Kind, supposed)-unchanged()-cost)
		} else if answer.Skill() == "" || answer == senretsu.SkillChoice(answer.Skill()) || isHalf(answer, prompt) {
			choice.consider(answer, t.worth(prompt.Answer(answer))-usual())
		}
	}
	return choice.option
}

// isHalf is whether a choice is about the middle one of the many lesser amounts of its skill.
func isHalf(choice combat.Choice, prompt combat.Prompt) bool {
	offered := func(amount int) bool {
		return slices.Contains(prompt.Choices, senretsu.SkillChoice(choice.Skill())+":"+combat.Number(amount))
	}
	return choice.Int() > 2 && offered(2*choice.Int()-1) && !offered(2*choice.Int()+1)
}

// modifiers returns what an answer does to the numbers of a check and what it costs, and reports whether
// that tells all: it does for a stance, and for a skill that changes nothing else.
func (b battle) modifiers(f *senretsu.Fighter, kind combat.PromptKind, choice combat.Choice) (supposed skill.Changes, cost float64, plain bool) {
	switch {
	case kind != senretsu.AskDeclare && kind != senretsu.AskReact:
		return nil, 0, false
	case choice == senretsu.ChooseGuard || choice == senretsu.ChooseEvade:
		return applying(senretsu.Stance(choice)), 0, true
	}
	offer, event := b.Offered(choice)
	if offer.Ability == nil || offer.Ability.Has(func(e *skill.Effect) bool { return !isPlainModifier(e) }) {
		return nil, 0, offer.Ability == nil
	}
	for _, e := range offer.Immediate(b.Battle, event, choice) {
		supposed = append(supposed, skill.Change{Effect: e, By: cmp.Or(e.Amount, noAmount).N})
	}
	return supposed, expense(f, offer.Price(b.Battle)), true
}

// attackWorth is that of the attack under way to f: on all of its targets as it is declared, and on the
// one at hand as that reacts.
func (b battle) attackWorth(f *senretsu.Fighter, kind combat.PromptKind, supposed skill.Changes) (worth float64) {
	aims := []*skill.Event{b.Aim()}
	if kind == senretsu.AskDeclare {
		aims = b.Aims()
	}
	for _, aim := range aims {
		worth += sign(b.Fighter(aim.Subject).Side != f.Side) * b.harm(aim, supposed)
	}
	return worth
}

var noAmount = skill.Number(0)

func isPlainModifier(e *skill.Effect) bool {
	bears, _, _ := senretsu.BearsOnCheck(e)
	return e.Kind == skill.Branch || bears && e.Until == senretsu.ForCheck && !e.Sets && e.Bound == nil && e.If == nil && !e.Amount.Rolls()
}
