package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// standsForSkill is whether an attack command only names a card that is used by choice: any of an
// enemy's, since a GM thinks of both as the enemy acting, or one that makes an attack of its own.
func (b *Battle) standsForSkill(f *Fighter, action combat.Action) bool {
	used := b.SkillAt(f, action.Skill, skill.OnUse).Ability
	return used != nil && b.SkillAt(f, action.Skill, skill.Declaring).Ability == nil &&
		(action.Verb == combat.EnemyAct || action.Verb == combat.Attack && used.Has(skill.OfKind(effects.Attack)))
}

func (b *Battle) checkAttack(f *Fighter, action combat.Action) *combat.Refusal {
	switch {
	case action.Verb != combat.Attack && f.Side != combat.Enemies:
		return combat.Refuse(combat.BadTarget, whyNotAnEnemy, f.Name)
	case b.standsForSkill(f, action):
		return b.checkAsSkill(f, action)
	}
	if refusal := b.checkOwnTurn(f); refusal != nil {
		return refusal
	}
	if refusal := b.checkAction(f, effects.AttackAction); refusal != nil {
		return refusal
	}
	if refusal := b.checkDeclaration(f, action); refusal != nil {
		return refusal
	}
	return b.checkReach(f, action)
}

// checkDeclaration tests the skill that an attack names, if any. With no target yet, any will do.
func (b *Battle) checkDeclaration(f *Fighter, action combat.Action) (refusal *combat.Refusal) {
	if action.Skill == "" {
		return nil
	}
	offer := b.SkillAt(f, action.Skill, skill.Declaring)
	if offer.Ability == nil {
		return b.refuseTiming(f, action.Skill)
	}
	targets := b.Targets(f)
	if named := b.Fighter(action.Target); named != nil && !f.Has(Lust) {
		targets = []*Fighter{named}
	}
	for _, target := range targets {
		if refusal = offer.Check(b, f.PlainAttackOn(target)); refusal == nil {
			break
		}
	}
	return refusal
}

// PlainAttackOn is the event of an attack with f's weapons that has yet to be made.
func (f *Fighter) PlainAttackOn(target *Fighter) *skill.Event {
	return &skill.Event{Actor: f.ID, Subject: target.ID, Card: f.Cards[f.Weapons[0].Held].Card}
}

func (b *Battle) checkAsSkill(f *Fighter, action combat.Action) *combat.Refusal {
	action.Verb = combat.UseSkill
	refusal := b.checkUseSkill(f, action)
	if refusal == combat.Incomplete {
		return combat.Refuse(combat.BadTarget, whyPickTarget).Offer(action)
	}
	return refusal
}

func (b *Battle) checkReach(f *Fighter, action combat.Action) *combat.Refusal {
	target, again := b.Fighter(action.Target), action.With(combat.TargetSlot, "")
	if f.Side == combat.Enemies && again.Verb == combat.Attack {
		again.Verb = combat.EnemyAct
	}
	switch {
	case target == nil && action.Target != "":
		return combat.Refuse(combat.BadTarget, whyNoSuchPiece, text.Literal(action.Target)).Offer(again)
	case f.Has(Lust) && len(b.lustTargets(f)) == 0:
		return combat.Refuse(combat.BadTarget, whyAllConcealed, f.Name)
	case f.Has(Lust):
	case target == nil && again.Verb != action.Verb:
		return combat.Refuse(combat.BadTarget, whyPickTarget).Offer(again)
	case target == nil:
		return combat.Incomplete
	case target.Side == f.Side:
		return combat.Refuse(combat.BadTarget, whyOwnSide, target.Name).Offer(again)
	case !target.InPlay():
		return combat.Refuse(combat.BadTarget, whyNotStanding, target.Name).Offer(again)
	case target.Line > b.Reach(f):
		return combat.Refuse(combat.BadTarget, whyOutOfReach, target.Name, LineName(target.Line), LineName(b.Reach(f))).Offer(again)
	case skill.Concealed(b, target, f):
		return skill.RefuseConcealed(target).Offer(again)
	case !slices.Contains(b.Targets(f), target):
		return skill.RefuseTaunted(b.taunter(f)).Offer(again)
	}
	return nil
}

func (b *Battle) doAttack(run *combat.Run, f *Fighter, action combat.Action) {
	if b.standsForSkill(f, action) {
		b.useSkill(run, f, action)
		return
	}
	target := b.Fighter(action.Target)
	if f.Has(Lust) {
		target = b.lustTarget(run, f)
	}
	if b.spendAction(f, effects.AttackAction); action.Verb == AttackAndEnd {
		b.Steps.Push(&turnClose{})
	}
	aim := b.openAttack(run, f, skill.Check{}, skill.Event{}, target).aim(b)
	if choice := SkillChoice(action.Skill); action.Skill != "" {
		if offer := skill.Chosen(skill.Optional(b, f.ID, skill.Declaring, aim), choice); offer.Ability != nil {
			offer.Use(b, run, aim, combat.NoPiece, choice)
		}
	}
}

// lustTargets lists those whom the random target of an attack under lust is drawn from (S27).
func (b *Battle) lustTargets(f *Fighter) []*Fighter {
	if ruleLust.In(b.Rules) != alliesToo {
		return b.opponentsInReach(f)
	}
	reach := b.Reach(f)
	return b.filter(func(other *Fighter) bool {
		return other != f && other.InPlay() && other.Line <= reach && !skill.Concealed(b, other, f)
	})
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

var (
	msgLustRoll        = text.New("欲情のため対象はランダムです。🎲 1D{1}[{2}]（{3}）", "Lust makes the target random: 🎲 1D{1}[{2}] among {3}.")
	whyAllConcealed    = text.New("カードの効果で、{1}が攻撃できる相手はいません。別の行動を選んでください。", "Cards leave {1} nobody to attack. Do something else.")
	whyNotAnEnemy      = text.New("{1}はエネミーではありません。`/attack` を使ってください。", "{1} is not an enemy. Use `/attack`.")
	whyNoAttackInGrace = text.New("猶予ターンには攻撃できません。`/entry` で戦列を選び直すことと、標準行動はできます。", "There is no attack in a grace turn. You can pick a line again with `/entry`, and take a standard action.")
	whyAttackSpent     = text.New("このターンの攻撃行動はもう使いました。次のターンでまた攻撃できます。", "You have no attack action left this turn. You can attack again next turn.")
	whyPickTarget      = text.New("対象を選んでください。", "Pick a target.")
	whyOwnSide         = text.New("{1}は味方です。相手側のキャラクターを選んでください。", "{1} is on your side. Pick an opponent.")
	whyNotStanding     = text.New("{1}は倒れているか、まだ戦場にいません。別の対象を選んでください。", "{1} is down, or not on the field. Pick another target.")
	whyOutOfReach      = text.New("{1}は{2}にいるため届きません。自分の戦列に敵がいる間は、{3}までしか攻撃できません。", "{1} is in {2}, out of reach. While an opponent stands in your line you reach no further than {3}.")
)
