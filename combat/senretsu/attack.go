package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// attack is an attack action, from its declaration to its damage (S13).
type attack struct {
	Attacker combat.PieceID `json:"attacker"`
	Target   combat.PieceID `json:"target"`
	Stage    stage          `json:"stage"`
	// Closed is the choice that closed this stage's prompt.
	Closed   combat.Choice    `json:"closed,omitempty"`
	Declared []declaration    `json:"declared,omitempty"`
	Splashed []combat.PieceID `json:"splashed,omitempty"`
	Dice     [2]int           `json:"dice,omitzero"`
	// Weapon is an index into the attacker's.
	Weapon int `json:"weapon,omitempty"`
}

// stage is how far an attack has got. The numbers are stored.
type stage int

const (
	declaring stage = iota
	splashing
	reacting
	picking // a weapon, after the dice
	landing // on the target or its minion
)

// declaration is a skill that was used on the check. With no Skill, it is the defender's stance.
type declaration struct {
	By        combat.PieceID `json:"by"`
	Target    combat.PieceID `json:"target,omitempty"`
	Skill     pack.ID        `json:"skill,omitempty"`
	Name      text.Name      `json:"name,omitzero"`
	Modifiers Modifiers      `json:"modifiers,omitzero"`
}

// attack returns the attack under way, or nil.
func (b *Battle) attack() *attack {
	for _, s := range b.Steps {
		if a, ok := s.(*attack); ok {
			return a
		}
	}
	return nil
}

func (b *Battle) checkAttack(f *Fighter, action combat.Action) *combat.Refusal {
	art := f.art(action.Skill)
	switch {
	case action.Verb != combat.Attack && f.Side != combat.Enemies:
		return combat.Refuse(combat.BadTarget, msgNotAnEnemy, f.name())
	case action.Verb == combat.EnemyAct && art != nil && art.timing() == Anytime:
		return b.checkEnemySkill(f, action)
	}
	if refusal := b.checkOwnTurn(f); refusal != nil {
		return refusal
	}
	switch {
	case b.Present.Kind == GraceTurn:
		return combat.Refuse(combat.WrongPhase, msgNoAttackInGrace)
	case b.Present.Attacked:
		return combat.Refuse(combat.UsedUp, msgAttackSpent).Offer(combat.Action{Verb: combat.EndTurn, Piece: f.ID})
	case action.Skill == "":
	case art == nil:
		return combat.Refuse(combat.BadSkill, msgNoSuchSkill, f.name(), text.Literal(action.Skill))
	case art.Timing != OnAttack:
		return b.refuseTiming(f, art)
	default:
		if refusal := b.checkArt(f, art, b.fighter(action.Target)); refusal != nil {
			return refusal
		}
	}
	return b.checkReach(f, action)
}

// checkEnemySkill lets /enemy act stand for /skill, since a GM thinks of both as the enemy acting.
func (b *Battle) checkEnemySkill(f *Fighter, action combat.Action) *combat.Refusal {
	action.Verb = combat.UseSkill
	refusal := b.checkUseSkill(f, action)
	if refusal == combat.Incomplete {
		return combat.Refuse(combat.BadTarget, msgPickTarget).Offer(action)
	}
	return refusal
}

func (b *Battle) checkReach(f *Fighter, action combat.Action) *combat.Refusal {
	target, again := b.fighter(action.Target), action.With(combat.TargetSlot, "")
	if f.Side == combat.Enemies && again.Verb == combat.Attack {
		again.Verb = combat.EnemyAct
	}
	switch {
	case target == nil && action.Target != "":
		return combat.Refuse(combat.BadTarget, msgNoSuchPiece, text.Literal(action.Target)).Offer(again)
	case f.has(Lust):
	case target == nil && again.Verb != action.Verb:
		return combat.Refuse(combat.BadTarget, msgPickTarget).Offer(again)
	case target == nil:
		return combat.Incomplete
	case target.Side == f.Side:
		return combat.Refuse(combat.BadTarget, msgOwnSide, target.name()).Offer(again)
	case !target.standing():
		return combat.Refuse(combat.BadTarget, msgNotStanding, target.name()).Offer(again)
	case target.Line > b.reach(f):
		return combat.Refuse(combat.BadTarget, msgOutOfReach, target.name(), lineName(target.Line), lineName(f.Line)).Offer(again)
	}
	return nil
}

func (b *Battle) doAttack(run *combat.Run, f *Fighter, action combat.Action) {
	art, target := f.art(action.Skill), b.fighter(action.Target)
	if art != nil && art.timing() == Anytime {
		b.useSkill(run, f, action)
		return
	}
	if f.has(Lust) {
		target = b.lustTarget(run, f)
	}
	b.Present.Attacked = true
	if action.Verb == AttackAndEnd {
		b.Steps.Push(&turnClose{})
	}
	a := &attack{Attacker: f.ID, Target: target.ID}
	b.Steps.Push(a)
	if !run.Quiet {
		run.Tell(msgAttacks, f.name(), target.name(), listOf(f.Weapons, (*Weapon).brief))
	}
	if art != nil && b.obstacle(f, art, target) == usable {
		a.declare(b, run, f, art, target, skillChoice(art.ID, inFull))
	}
}

// lustTargets is S27.
func (b *Battle) lustTargets(f *Fighter) []*Fighter {
	if ruleLust.In(b.Rules) != alliesToo {
		return b.targets(f)
	}
	reach := b.reach(f)
	return b.filter(func(other *Fighter) bool { return other != f && other.standing() && other.Line <= reach })
}

func (b *Battle) lustTarget(run *combat.Run, f *Fighter) *Fighter {
	targets := b.lustTargets(f)
	if len(targets) == 1 {
		return targets[0]
	}
	face := run.By(f.ID).Roll(len(targets))
	run.Tell(msgLustRoll, text.Int(len(targets)), text.Int(face), fighterNames(targets))
	return targets[face-1]
}

func (*attack) Kind() combat.StepKind { return "attack" }

// parties returns nils if either has gone down or left, which calls the attack off.
func (a *attack) parties(b *Battle) (attacker, target *Fighter) {
	attacker, target = b.fighter(a.Attacker), b.fighter(a.Target)
	if !attacker.standing() || !target.standing() {
		return nil, nil
	}
	return attacker, target
}

func (a *attack) aimedAt(b *Battle, piece combat.PieceID) bool {
	_, target := a.parties(b)
	return target != nil && target.ID == piece
}

func (a *attack) total() Modifiers {
	var m Modifiers
	for i := range a.Declared {
		m.add(&a.Declared[i].Modifiers, 1)
	}
	return m
}

func (a *attack) Prompts(b *Battle) []combat.Prompt {
	attacker, target := a.parties(b)
	if attacker == nil || a.Closed != "" {
		return nil
	}
	switch a.Stage {
	case declaring:
		return b.offerSkills(promptDeclare, attacker, a.skillChoices(b, nil, attacker, OnAttack, target), chooseRoll)
	case splashing:
		if len(a.Splashed) < a.total().Splash {
			return offer(promptSplash, attacker, pieceChoices(a.bystanders(b, attacker)), chooseDone)
		}
	case reacting:
		var choices []combat.Choice
		if target.Stance != "" && !target.Toppled && !a.used(target, "") {
			choices = append(choices, combat.Choice(target.Stance))
		}
		return b.offerSkills(promptReact, target, a.skillChoices(b, choices, target, OnDefense, attacker), choosePass)
	case picking:
		if len(attacker.Weapons) > 1 && a.lands(b, 0) && a.lands(b, 1) {
			return ask(promptWeapon, attacker, []combat.Choice{chooseMain, chooseSub})
		}
	case landing:
		return askVictim(attacker, target, a.Closed)
	}
	return nil
}

// offer asks only if there is a choice besides declining.
func offer(kind combat.PromptKind, f *Fighter, choices []combat.Choice, decline combat.Choice) []combat.Prompt {
	if len(choices) == 0 {
		return nil
	}
	return ask(kind, f, append(choices, decline))
}

// offerSkills is offer, unless the GM is to be asked every time so that a pause gives no skill away.
func (b *Battle) offerSkills(kind combat.PromptKind, f *Fighter, choices []combat.Choice, decline combat.Choice) []combat.Prompt {
	if f.Side == combat.Enemies && ruleAskGM.In(b.Rules) == everyTime {
		return []combat.Prompt{{Kind: kind, For: f.ID, Choices: append(choices, decline), Always: true}}
	}
	return offer(kind, f, choices, decline)
}

func (a *attack) skillChoices(b *Battle, choices []combat.Choice, user *Fighter, timing Timing, other *Fighter) []combat.Choice {
	for i := range user.Arts {
		if art := &user.Arts[i]; art.Timing == timing && b.obstacle(user, art, other) == usable && !a.used(user, art.ID) {
			choices = art.choices(slices.Grow(choices, 8), user, other)
		}
	}
	return choices
}

// used keeps a stance, or a skill with several uses a round, to once in each check (S7).
func (a *attack) used(user *Fighter, skill pack.ID) bool {
	for i := range a.Declared {
		if a.Declared[i].By == user.ID && a.Declared[i].Skill == skill {
			return true
		}
	}
	return false
}

// bystanders lists those whom the attack could still splash (S21).
func (a *attack) bystanders(b *Battle, attacker *Fighter) []*Fighter {
	return slices.DeleteFunc(b.targets(attacker), func(f *Fighter) bool { return f.ID == a.Target || slices.Contains(a.Splashed, f.ID) })
}

func (a *attack) Answer(b *Battle, run *combat.Run, piece combat.PieceID, choice combat.Choice) {
	user := b.fighter(piece)
	switch skill, bystander := choice.Skill(), pieceIn(choice); {
	case skill != "":
		a.declare(b, run, user, user.art(skill), a.opposite(b, user), choice)
	case bystander != combat.NoPiece:
		a.Splashed = append(a.Splashed, bystander)
		run.Tell(msgSplashChosen, b.fighter(bystander).name())
	case choice == chooseGuard || choice == chooseEvade:
		modifiers := user.Stance.modifiers()
		a.Declared = append(a.Declared, declaration{By: piece, Modifiers: modifiers})
		if !run.Quiet {
			run.Tell(msgAppliesStance, user.name(), modifiers.describe())
		}
	default:
		a.Closed = choice
	}
}

func (s Stance) modifiers() Modifiers {
	if s == Guarding {
		return Modifiers{Guard: 1}
	}
	return Modifiers{Evade: 1}
}

// opposite is the party that f faces in the check.
func (a *attack) opposite(b *Battle, f *Fighter) *Fighter {
	if f.ID == a.Attacker {
		return b.fighter(a.Target)
	}
	return b.fighter(a.Attacker)
}

// declare pays for a skill now. It takes effect only if the attack lands (S13).
func (a *attack) declare(b *Battle, run *combat.Run, user *Fighter, art *Art, target *Fighter, choice combat.Choice) {
	a.Declared = append(a.Declared, declaration{user.ID, target.ID, art.ID, art.Name, art.chosen(user, target, choice)})
	modifiers := &a.Declared[len(a.Declared)-1].Modifiers
	b.spend(run, user, art, nil, modifiers)
	if modifiers.Cover {
		run.Tell(msgCovers, user.name(), b.fighter(a.Target).name())
		a.Target = user.ID
		a.Splashed = slices.DeleteFunc(a.Splashed, func(id combat.PieceID) bool { return id == user.ID })
	}
}

// Run finishes one stage, and puts the attack back for the next.
func (a *attack) Run(b *Battle, run *combat.Run) {
	attacker, target := a.parties(b)
	if attacker == nil {
		run.Tell(msgCalledOff)
		return
	}
	var first []step
	switch a.Stage {
	case splashing:
		for _, ally := range b.Fighters {
			if ally.Side == target.Side && ally != target && ally != attacker {
				first = append(first, ally.triggers(AllyAttacked, target)...)
			}
		}
	case reacting:
		a.roll(b, run, attacker, target)
	case picking:
		if !a.pickWeapon(b, attacker) {
			return
		}
	case landing:
		a.land(b, run, attacker, target)
		return
	}
	a.Stage, a.Closed = a.Stage+1, ""
	b.Steps.Push(a)
	b.Steps.Push(first...)
}

var (
	msgAttacks         = text.New("⚔️ **{1}**の攻撃 → **{2}**（{3}）", "⚔️ **{1}** attacks **{2}** ({3})")
	msgLustRoll        = text.New("欲情のため対象はランダムです。🎲 1D{1}[{2}]（{3}）", "Lust makes the target random: 🎲 1D{1}[{2}] among {3}.")
	msgSplashChosen    = text.New("波及の対象：{1}", "Splash target: {1}")
	msgAppliesStance   = text.New("{1}の**{2}**", "{1} applies **{2}**")
	msgCovers          = text.New("{1}が{2}を**かばい**、攻撃の対象になります。", "{1} **covers** {2}, and becomes the target.")
	msgCalledOff       = text.New("攻撃する側か対象がいなくなったため、攻撃は行われません。", "The attacker or the target is out of the fight, so the attack is off.")
	msgNotAnEnemy      = text.New("{1}はエネミーではありません。`/attack` を使ってください。", "{1} is not an enemy. Use `/attack`.")
	msgNoAttackInGrace = text.New("猶予ターンには攻撃できません。`/entry` で戦列を選び直すことと、標準行動はできます。", "There is no attack in a grace turn. You can pick a line again with `/entry`, and take a standard action.")
	msgAttackSpent     = text.New("このターンはもう攻撃しました。攻撃は1ターンに1回です。", "You have attacked this turn. A turn allows one attack.")
	msgPickTarget      = text.New("対象を選んでください。", "Pick a target.")
	msgOwnSide         = text.New("{1}は味方です。相手側のキャラクターを選んでください。", "{1} is on your side. Pick an opponent.")
	msgNotStanding     = text.New("{1}は倒れているか、まだ戦場にいません。別の対象を選んでください。", "{1} is down, or not on the field. Pick another target.")
	msgOutOfReach      = text.New("{1}は{2}にいるため届きません。自分の戦列に敵がいる間は、{3}までしか攻撃できません。", "{1} is in {2}, out of reach. While an opponent stands in your line you reach no further than {3}.")
)
