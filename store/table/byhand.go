package table

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
)

// Reminder is what the table is told, round after round, while a piece has a mark.
type Reminder struct {
	Piece combat.PieceID `json:"piece"`
	Mark  string         `json:"mark"`
	Words string         `json:"words"`
}

// LeaveByHand lets the player of a piece apply the outcome of its card, in this round and the next.
func (t *Table) LeaveByHand(piece combat.PieceID) {
	if _, seated := t.Battle.Base().Seats[piece]; seated {
		put(&t.ByHand, piece, t.Battle.Base().Round+1)
	}
}

// ByHandFor returns a piece of the user's whose card's outcome is theirs to apply now, or NoPiece.
func (t *Table) ByHandFor(user chat.UserID) combat.PieceID {
	own := t.Own(user)
	i := slices.IndexFunc(own, func(p combat.Piece) bool {
		last, left := t.ByHand[p.ID]
		return left && t.Battle.Base().Round <= last
	})
	if i < 0 {
		return combat.NoPiece
	}
	return own[i].ID
}
