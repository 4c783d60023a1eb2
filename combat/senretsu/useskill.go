package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/text"
)

// picksTarget is whether the user of a skill that is not part of a check has to name someone.
func (s *Skill) picksTarget() bool {
	switch {
	case s.Target != "":
		return s.Target != AtSelf
	case s.timing() != Anytime:
		return false
	}
	return s.any(func(e *Effect) bool { return e.needsTarget() || e.Summon != nil && e.aimed() })
}

// restores is whether a skill is of use between battles (S35). The GM judges a manual one.
func (s *Skill) restores() bool {
	return !s.any(func(e *Effect) bool { return e.Damage > 0 }) &&
		(s.manual() || s.any(func(e *Effect) bool { return e.Heal > 0 || e.Cure != "" || e.Mana > 0 || e.Mastery > 0 }))
}

// canAim is S16. Between battles a skill is for the party, the fallen included.
func (b *Battle) canAim(user *Fighter, s *Skill, target *Fighter) bool {
	ally := user.Side == target.Side
	switch {
	case !s.If.holds(user, target):
		return false
	case s.Target == AtFallen:
		return ally && target.down()
	case b.resting(user):
		return ally && s.Target != AtOpponent
	case s.Target == AtAlly || s.Target == AtOpponent:
		return target.standing() && ally == (s.Target == AtAlly)
	}
	return target.standing()
}

func (b *Battle) skillTargets(user *Fighter, s *Skill) []*Fighter {
	return b.filter(func(target *Fighter) bool { return b.canAim(user, s, target) })
}

// diceAreOut is whether the open prompt lies between a roll and its damage (S13).
func (b *Battle) diceAreOut() bool {
	switch top := b.Steps.Top().(type) {
	case *attack:
		return top.Stage >= picking
	case *blow:
		return true
	}
	return false
}

func (b *Battle) checkUseSkill(f *Fighter, action combat.Action) *combat.Refusal {
	if refusal := b.checkFighting(f); refusal != nil && !b.resting(f) {
		return refusal
	}
	art := f.art(action.Skill)
	switch {
	case f.down():
		return combat.Refuse(combat.IsDown, msgIsDown, f.name())
	case action.Skill == "":
		return combat.Incomplete
	case art == nil:
		return combat.Refuse(combat.BadSkill, msgNoSuchSkill, f.name(), text.Literal(action.Skill))
	case art.timing() != Anytime:
		return b.refuseTiming(f, art)
	case b.diceAreOut():
		return combat.Refuse(combat.PromptOpen, msgDiceAreOut)
	case b.resting(f) && !art.restores():
		return combat.Refuse(combat.WrongPhase, msgOnlyHealing, art.Name)
	case !art.picksTarget():
		return b.checkArt(f, art, f)
	}
	if refusal := b.checkArt(f, art, nil); refusal != nil {
		return refusal
	}
	return b.checkAim(f, art, action.Target)
}

func (b *Battle) checkAim(f *Fighter, art *Art, id combat.PieceID) *combat.Refusal {
	target := b.fighter(id)
	switch {
	case target != nil && b.canAim(f, art.Skill, target):
		return nil
	case len(b.skillTargets(f, art.Skill)) == 0:
		return combat.Refuse(combat.BadTarget, msgNoSkillTarget, art.Name)
	case id == "":
		return combat.Incomplete
	}
	again := combat.Action{Verb: combat.UseSkill, Piece: f.ID, Skill: art.ID}
	if target == nil {
		return combat.Refuse(combat.BadTarget, msgNoSuchPiece, text.Literal(id)).Offer(again)
	}
	return combat.Refuse(combat.BadTarget, msgBadSkillTarget, art.Name, target.name(), fighterNames(b.skillTargets(f, art.Skill))).Offer(again)
}

// refuseTiming turns down a skill that is given by the wrong command, and points to the right one.
func (b *Battle) refuseTiming(f *Fighter, art *Art) *combat.Refusal {
	answer := skillChoice(art.ID, inFull)
	if prompt, open := combat.PromptFor(b, f.ID); open && slices.Contains(prompt.Choices, answer) {
		return combat.Refuse(combat.BadSkill, msgUseAsAnswer, art.Name).Offer(prompt.Answer(answer))
	}
	if art.timing() == Anytime {
		return combat.Refuse(combat.BadSkill, msgUseAsSkill, art.Name).Offer(combat.Action{Verb: combat.UseSkill, Piece: f.ID, Skill: art.ID})
	}
	return combat.Refuse(combat.BadSkill, msgOtherTiming, art.Name, art.Timing.Name())
}

func (b *Battle) useSkill(run *combat.Run, f *Fighter, action combat.Action) {
	art, target := f.art(action.Skill), f
	if art.picksTarget() {
		target = b.fighter(action.Target)
	}
	b.noteSkill(f)
	b.spend(run, f, art, target, nil)
	b.Steps.Push(art.steps(nil, f.ID, target.ID)...)
}

// noteSkill rules out an escape once the piece whose turn it is has chosen a skill (S30).
func (b *Battle) noteSkill(f *Fighter) {
	if b.Turn() == f.ID {
		b.Present.Skilled = true
	}
}

var (
	msgNoSuchSkill    = text.New("{1}は「{2}」というスキルを持っていません。候補から選んでください。", "{1} has no skill “{2}”. Pick one of the suggestions.")
	msgDiceAreOut     = text.New("ダイスを振ってからダメージが決まるまで、スキルは使えません。終わってからもう一度どうぞ。", "No skill can be used between the dice and the damage. Try again after that.")
	msgOnlyHealing    = text.New("戦闘の合間に使えるのは回復のスキルだけです。《{1}》は戦闘が始まってから使ってください。", "Between battles only healing skills work. Use “{1}” once a battle has begun.")
	msgNoSkillTarget  = text.New("いま《{1}》の対象にできるキャラクターがいません。", "“{1}” has nobody to aim at now.")
	msgBadSkillTarget = text.New("{2}は《{1}》の対象にできません。対象にできるのは {3} です。", "“{1}” cannot be aimed at {2}. It can be aimed at: {3}.")
	msgUseAsAnswer    = text.New("《{1}》は、いまの質問への答えとして選んでください。", "Give “{1}” as the answer to your open prompt.")
	msgUseAsSkill     = text.New("《{1}》は攻撃に付けるスキルではありません。`/skill` で使ってください。", "“{1}” does not go on an attack. Use it with `/skill`.")
	msgOtherTiming    = text.New("《{1}》のタイミングは「{2}」です。使えるときが来たら、ボタンで聞くか自動で発動します。", "The timing of “{1}” is “{2}”. It is offered, or fires, when that comes.")
)
