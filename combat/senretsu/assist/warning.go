package assist

import (
	"bytes"
	"encoding/json"

	"shinpan/combat"
	"shinpan/combat/senretsu"
	"shinpan/internal/text"
)

// Warning implements combat.Assistant.
func (Assistant) Warning(battle combat.Battle, action combat.Action) text.Text {
	b := battle.(*senretsu.Battle)
	switch action.Verb {
	case senretsu.Surrender:
		return warnSurrender
	case senretsu.Guard, senretsu.Evade:
		return text.When(b.Fighter(action.Piece).Toppled, warnToppled)
	case combat.Answer:
		// Only a card's own question decides whom it heals or cures.
		if b.Asked() == nil || (Assistant{}).Declines(action.Value) {
			return nil
		}
	case senretsu.UseItem, combat.UseSkill, senretsu.Rest:
	default:
		return nil
	}
	trial, _ := combat.Try(senretsu.Game{}, b, action)
	// A pick among several takes effect only once the picking is done.
	if action.Value.Piece() != combat.NoPiece {
		trial.Decline(Assistant{}, senretsu.AskTrigger)
	}
	actor, _ := combat.FindPiece(b, action.Piece)
	var warnings []text.Text
	for _, warning := range trial.Run.Warnings {
		about, _ := combat.FindPiece(b, warning.About)
		if picked := action.Value.Piece(); picked != combat.NoPiece && picked != about.ID {
			continue
		}
		// To heal a poisoned opponent is an attack.
		if about.Side == actor.Side || action.Verb == senretsu.Rest {
			warnings = append(warnings, warning.Text)
		}
	}
	if action.Verb == senretsu.Rest && storedAlike(b, trial.Battle) {
		return warnIdleRest
	}
	return text.Lines(warnings...)
}

func storedAlike(one, other combat.Battle) bool {
	first, err := json.Marshal(one)
	second, otherErr := json.Marshal(other)
	return err == nil && otherErr == nil && bytes.Equal(first, second)
}

var (
	warnSurrender = text.New("降伏すると、この戦闘は負けになります（PC側は全員が同意したとき）。", "To surrender loses this battle (for the PCs, once every player agrees).")
	warnToppled   = text.New("転倒しているため、次のターンが始まるまで防御も回避も使えません。標準行動がむだになります。", "You are toppled, and can neither guard nor evade until your next turn. The standard action would be wasted.")
	warnIdleRest  = text.New("この休憩で変わるものはありません。もう済んでいるかもしれません。", "This rest would change nothing. It may have been taken already.")
)
