package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/dice"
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
	case f.Line == 0:
		return combat.Action{Verb: combat.Enter, Piece: piece, Value: combat.Number(b.chooseLine(f))}
	case b.Round >= patience && b.holdsOut(f):
		return combat.Action{Verb: Surrender, Piece: piece}
	case b.asking():
		prompt := b.Prompts()[0]
		return prompt.Answer(b.chooseAnswer(f, prompt))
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

func (b *Battle) chooseAction(f *Fighter, rng dice.Source) combat.Action {
	if skill := b.chooseSkill(f); skill.worth > 0 {
		return skill.option
	}
	switch turn := b.Present; {
	case !turn.Attacked && turn.Kind != GraceTurn:
		return b.chooseAttack(f, rng)
	case !turn.Standard:
		return b.chooseStandard(f)
	}
	return combat.Action{Verb: combat.EndTurn, Piece: f.ID}
}

func (b *Battle) chooseSkill(f *Fighter) (choice best[combat.Action]) {
	for i := range f.Arts {
		art := &f.Arts[i]
		if art.timing() != Anytime || b.obstacle(f, art, nil) != usable {
			continue
		}
		if target := b.chooseTarget(f, art.Skill); target.option != nil {
			action := combat.Action{Verb: combat.UseSkill, Piece: f.ID, Skill: art.ID}
			if art.picksTarget() {
				action.Target = target.option.ID
			}
			choice.consider(action, target.worth-f.expense(art.Skill))
		}
	}
	return choice
}

// chooseTarget finds where a skill does most good. Its option is nil if there is nowhere.
func (b *Battle) chooseTarget(f *Fighter, s *Skill) best[*Fighter] {
	choice, picks := best[*Fighter]{worth: anything}, s.picksTarget()
	for _, target := range b.Fighters {
		if picks && b.canAim(f, s, target) || !picks && target == f && s.If.holds(f, f) {
			choice.consider(target, b.skillWorth(f, s, target))
		}
	}
	return choice
}

func (b *Battle) chooseAttack(f *Fighter, rng dice.Source) combat.Action {
	choice := best[combat.PieceID]{worth: anything}
	for _, target := range b.targets(f) {
		worth, _ := b.appraise(f, &prospect{attacker: f, target: target})
		if f.Side == combat.Enemies { // a GM seldom hounds one PC without fail
			worth *= 1 + float64(rng.Roll(6))/6
		}
		choice.consider(target.ID, worth)
	}
	action := combat.Action{Verb: combat.Attack, Piece: f.ID}
	if f.Side == combat.Enemies {
		action.Verb = combat.EnemyAct
	}
	if !f.has(Lust) {
		action.Target = choice.option
	}
	return action
}

// chooseStandard uses an item that is worth it, or else braces against the hardest hitter.
func (b *Battle) chooseStandard(f *Fighter) combat.Action {
	choice := best[combat.Action]{worth: itemExpense}
	for _, item := range f.Items {
		worth := 0.0
		for i := range item.Effects {
			worth += b.changeWorth(f, &item.Effects[i], f)
		}
		if f.Stock[item.ID].Now > 0 {
			choice.consider(combat.Action{Verb: UseItem, Piece: f.ID, Skill: item.ID}, worth)
		}
	}
	if choice.option.Verb != "" {
		return choice.option
	}
	threat := best[*Fighter]{worth: anything}
	for _, other := range b.Fighters {
		if other.Side != f.Side && other.standing() {
			threat.consider(other, other.might())
		}
	}
	guarded, evaded := Guarding.modifiers(), Evading.modifiers()
	if countOutcomes(f, threat.option, f, &guarded).damage < countOutcomes(f, threat.option, f, &evaded).damage {
		return combat.Action{Verb: Guard, Piece: f.ID}
	}
	return combat.Action{Verb: Evade, Piece: f.ID}
}

func (b *Battle) chooseAnswer(f *Fighter, prompt combat.Prompt) combat.Choice {
	choice := best[combat.Choice]{worth: anything}
	// Declining comes last in a prompt, and is tried first so that it wins a tie.
	for i := len(prompt.Choices) - 1; i >= 0; i-- {
		choice.consider(prompt.Choices[i], b.answerWorth(f, prompt.Kind, prompt.Choices[i]))
	}
	return choice.option
}

func (b *Battle) answerWorth(f *Fighter, kind combat.PromptKind, choice combat.Choice) float64 {
	if p, ok := b.answerProspect(f, choice); ok {
		return b.declarationWorth(f, &p, f.art(choice.Skill()))
	}
	other := b.fighter(pieceIn(choice))
	switch {
	case kind == promptSplash && other != nil:
		return other.urgency()
	case kind == promptWeapon:
		a := b.attack()
		c := a.check(b, weaponIndex(choice))
		return float64(c.damage(a.sum()))
	case kind == promptTarget:
		return b.skillWorth(f, b.Steps.Top().(*trigger).art(f).Skill, other)
	case kind == promptTrigger && choice != choosePass:
		return b.triggerWorth(f, b.Steps.Top().(*trigger))
	}
	return preferences[choice]
}

// preferences ranks the answers that are not worth working out. Any other is 0.
var preferences = map[combat.Choice]float64{chooseOwner: 1, chooseSlow: 2, chooseFront: 1}

func (b *Battle) triggerWorth(f *Fighter, t *trigger) float64 {
	art := t.art(f)
	if art.picksTarget() {
		return b.chooseTarget(f, art.Skill).worth - f.expense(art.Skill)
	}
	return b.skillWorth(f, art.Skill, t.target(b, art)) - f.expense(art.Skill)
}
