package senretsu

import (
	"strconv"
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
)

// The kinds of prompt.
const (
	promptDeclare   combat.PromptKind = "declare"
	promptSplash    combat.PromptKind = "splash"
	promptReact     combat.PromptKind = "react"
	promptWeapon    combat.PromptKind = "weapon"
	promptMinion    combat.PromptKind = "minion"
	promptKnockback combat.PromptKind = "knockback"
	promptTrigger   combat.PromptKind = "trigger"
	promptTarget    combat.PromptKind = "target"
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

// inFull stands for the whole of an "up to" amount.
const inFull = maxAmount

func skillChoice(id pack.ID, amount int) combat.Choice {
	if amount == inFull {
		return combat.Choice("skill:" + id)
	}
	return combat.Choice("skill:" + string(id) + ":" + strconv.Itoa(amount))
}

// amountIn undoes skillChoice. An id may itself be a number, so the colons decide.
func amountIn(choice combat.Choice) int {
	if strings.Count(string(choice), ":") < 2 {
		return inFull
	}
	return choice.Int()
}

func minionChoice(id pack.ID) combat.Choice { return combat.Choice("minion:" + id) }

func pieceChoice(f *Fighter) combat.Choice { return combat.Choice("piece:" + f.ID) }

func pieceChoices(fighters []*Fighter) []combat.Choice {
	choices := make([]combat.Choice, len(fighters), len(fighters)+1)
	for i, f := range fighters {
		choices[i] = pieceChoice(f)
	}
	return choices
}

// pieceIn undoes pieceChoice, and gives NoPiece for any other choice.
func pieceIn(choice combat.Choice) combat.PieceID {
	if id, ok := strings.CutPrefix(string(choice), "piece:"); ok {
		return combat.PieceID(id)
	}
	return combat.NoPiece
}
