package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
)

// The kinds of prompt.
const (
	promptDeclare   combat.PromptKind = "declare"
	promptSplash    combat.PromptKind = "splash"
	promptReact     combat.PromptKind = "react"
	promptWeapon    combat.PromptKind = "weapon"
	promptMinion    combat.PromptKind = "minion"
	promptKnockback combat.PromptKind = "knockback"
	promptTrigger                     = skill.AskTrigger
)

// The choices that name nothing.
const (
	chooseRoll   combat.Choice = "roll"
	chooseDone   combat.Choice = "done"
	chooseGuard                = combat.Choice(Guarding)
	chooseEvade                = combat.Choice(Evading)
	choosePass   combat.Choice = "pass"
	chooseMain   combat.Choice = "main"
	chooseSub    combat.Choice = "sub"
	chooseOwner  combat.Choice = "owner"
	chooseSlow   combat.Choice = "slow"
	chooseFront  combat.Choice = "front"
	chooseShaken combat.Choice = "shaken"
)

var weaponChoices = []combat.Choice{chooseMain, chooseSub}

func skillChoice(id pack.ID) combat.Choice { return "skill:" + combat.Choice(id) }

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

// promptOf is the kind of prompt in which an ability is usually offered, or "" if its owner is not asked.
func promptOf(a *skill.Ability) combat.PromptKind {
	switch {
	case !a.Asks:
		return ""
	case a.On.Moment == skill.Declaring && a.On.Actor.Is(skill.Self):
		return promptDeclare
	case a.On.Moment == skill.Targeted && a.On.Subject.Is(skill.Self):
		return promptReact
	}
	return promptTrigger
}
