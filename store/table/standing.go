package table

import (
	"strings"

	"shinpan/combat"
)

// standingKey is "piece|game|player". Answers are thus the player's own for that piece: they last
// from battle to battle, pass to nobody else, and are there again when undo brings the piece back.
type standingKey string

func (t *Table) standingKey(piece combat.PieceID) standingKey {
	return standingKey(string(piece) + "|" + string(t.System) + "|" + string(t.Battle.Base().Seats[piece]))
}

// StandingAnswer returns a piece's standing answer to a kind of prompt, or "".
func (t *Table) StandingAnswer(piece combat.PieceID, kind combat.PromptKind) combat.Choice {
	return t.StandingAnswers[t.standingKey(piece)][kind]
}

// SetStandingAnswer gives a piece a standing answer, or takes it away if choice is empty.
func (t *Table) SetStandingAnswer(piece combat.PieceID, kind combat.PromptKind, choice combat.Choice) {
	key := t.standingKey(piece)
	put(&t.StandingAnswers, key, with(t.StandingAnswers[key], kind, choice))
}

// rekeyStandingAnswers brings up to date those that were stored under a bare piece, for one battle,
// and those about a card that were stored under a kind of prompt.
func (t *Table) rekeyStandingAnswers() {
	for key, answers := range t.StandingAnswers {
		for kind, choice := range answers {
			if card := choice.Skill(); card != "" && kind != combat.AboutCard(card) {
				delete(answers, kind)
				answers[combat.AboutCard(card)] = choice
			}
		}
		if !strings.Contains(string(key), "|") && t.Battle != nil {
			delete(t.StandingAnswers, key)
			t.StandingAnswers[t.standingKey(combat.PieceID(key))] = answers
		}
	}
}
