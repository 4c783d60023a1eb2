package table

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Reminder is what the table is told, round after round, while a piece has a mark.
type Reminder struct {
	Piece combat.PieceID `json:"piece"`
	Mark  string         `json:"mark"`
	Words string         `json:"words"`
	// CarriesOver is whether the mark outlasts the battle.
	CarriesOver bool `json:"carries_over,omitempty"`
}

// mostByHand is how many cards of one piece are kept in sight.
const mostByHand = 3

// ByHand is what a piece's card has left to people, who may apply it up to the end of LastRound.
type ByHand struct {
	Piece     combat.PieceID `json:"piece"`
	Card      text.Name      `json:"card"`
	Words     text.Name      `json:"words,omitzero"`
	LastRound int            `json:"last_round"`
}

// LeaveByHand lets the player of a piece apply the outcome of its card, in this round and the next.
func (t *Table) LeaveByHand(left combat.LeftByHand) {
	round, kept := t.Battle.Base().Round, 1
	all := []ByHand{{left.Piece, left.Card, left.Words, round + 1}}
	for _, old := range t.ByHand {
		if old.Piece == left.Piece {
			if kept == mostByHand || old.Card == left.Card && old.Words == left.Words {
				continue
			}
			kept++
		}
		if old.LastRound >= round {
			all = append(all, old)
		}
	}
	t.ByHand = all
}

// LeftTo lists what a user may apply now, the newest first.
func (t *Table) LeftTo(user chat.UserID) []ByHand {
	return slices.DeleteFunc(slices.Clone(t.ByHand), func(left ByHand) bool {
		_, present := combat.FindPiece(t.Battle, left.Piece)
		return !present || left.LastRound < t.Battle.Base().Round || !t.MayAct(user, left.Piece)
	})
}

// Applied notes that a user is done with what their own pieces' cards left.
func (t *Table) Applied(user chat.UserID) {
	t.ByHand = slices.DeleteFunc(t.ByHand, func(left ByHand) bool { return t.Runs(user, left.Piece) })
}
