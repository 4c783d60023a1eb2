package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
)

const (
	AskDeclare   combat.PromptKind = "declare"
	AskSplash    combat.PromptKind = "splash"
	AskReact     combat.PromptKind = "react"
	AskWeapon    combat.PromptKind = "weapon"
	AskMinion    combat.PromptKind = "minion"
	AskKnockback combat.PromptKind = "knockback"
	AskTrigger                     = skill.AskTrigger
)

// The choices that name nothing.
const (
	ChooseRoll   combat.Choice = "roll"
	ChooseDone   combat.Choice = "done"
	ChooseGuard                = combat.Choice(Guarding)
	ChooseEvade                = combat.Choice(Evading)
	ChoosePass   combat.Choice = "pass"
	ChooseMain   combat.Choice = "main"
	ChooseSub    combat.Choice = "sub"
	ChooseOwner  combat.Choice = "owner"
	ChooseSlow   combat.Choice = "slow"
	ChooseFront  combat.Choice = "front"
	ChooseShaken combat.Choice = "shaken"
)

var WeaponChoices = []combat.Choice{ChooseMain, ChooseSub}

// SkillChoice is the answer that uses a skill in full.
func SkillChoice(id pack.ID) combat.Choice { return "skill:" + combat.Choice(id) }

func minionChoice(minion *skill.Lasting) combat.Choice {
	return "minion:" + combat.Choice(minion.Effect.Name)
}

func pieceChoices(fighters []*Fighter) []combat.Choice {
	choices := make([]combat.Choice, len(fighters), len(fighters)+1)
	for i, f := range fighters {
		choices[i] = combat.PieceChoice(f.ID)
	}
	return choices
}

// PromptOf is the kind of prompt in which an ability is usually offered, or "" if its owner is not asked.
func PromptOf(a *skill.Ability) combat.PromptKind {
	switch {
	case !a.Asks:
		return ""
	case a.On.Moment == skill.Declaring && a.On.Actor.Is(skill.Self):
		return AskDeclare
	case a.On.Moment == skill.Targeted && a.On.Subject.Is(skill.Self):
		return AskReact
	}
	return AskTrigger
}

// Offered returns the ability that a choice of the open prompt uses, with its event. Its Ability is
// nil if there is none.
func (b *Battle) Offered(choice combat.Choice) (skill.Offer, *skill.Event) {
	if a, attacking := b.Steps.Top().(*attack); attacking {
		return a.chosen(b, choice), a.aim(b)
	}
	if question := b.Asked(); question != nil && question.Offer.Ability != nil {
		return skill.Chosen([]skill.Offer{question.Offer}, choice), b.Engine.Event(question.Event)
	}
	return skill.Offer{}, nil
}

// Amounts implements combat.Rulebook.
func (b *Battle) Amounts(answer combat.Action) []combat.Amount {
	if offer, event := b.Offered(answer.Value); offer.Ability != nil {
		return offer.Amounts(b, event)
	}
	return nil
}

// Victim is the owner that an open minion prompt is about.
func (b *Battle) Victim() *Fighter {
	switch top := b.Steps.Top().(type) {
	case *damageStep:
		return b.Fighter(b.Engine.Event(top.Damage).Subject)
	case *attack:
		return b.Fighter(top.aim(b).Subject)
	}
	return nil
}

// Asked returns the skill engine's open question, or nil.
func (b *Battle) Asked() *skill.Question { return skill.Asked(b, b.Steps.Top()) }

// Asking is whether a prompt is open. A settled battle keeps steps for no other reason.
func (b *Battle) Asking() bool { return len(b.Steps) > 0 }

// OpenPrompt returns the kind of a settled battle's prompt and whom it is for, if it has one. Unlike
// Prompts, it does not list the skills that could be declared, which is slow with many.
func (b *Battle) OpenPrompt() (combat.PromptKind, combat.PieceID) {
	switch a, attacking := b.Steps.Top().(*attack); {
	case attacking && a.Stage == declaring:
		return AskDeclare, a.aim(b).Actor
	case attacking && a.Stage == reacting:
		return AskReact, a.aim(b).Subject
	}
	for _, prompt := range b.Prompts() {
		return prompt.Kind, prompt.For
	}
	return "", combat.NoPiece
}

// ask is a step's Prompts when it has one.
func ask(kind combat.PromptKind, f *Fighter, choices []combat.Choice) []combat.Prompt {
	return []combat.Prompt{{Kind: kind, For: f.ID, Choices: choices}}
}

// askPreferring is ask, for a prompt at which odds assume one of the choices.
func askPreferring(kind combat.PromptKind, f *Fighter, choices []combat.Choice, preferred combat.Choice) []combat.Prompt {
	return []combat.Prompt{{Kind: kind, For: f.ID, Choices: choices, Preferred: preferred}}
}
