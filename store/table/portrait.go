package table

import (
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// PiecesShowing lists the pieces of a user's, in a running battle, that have a name and a portrait.
func (t *Table) PiecesShowing(user chat.UserID, like pack.Portrayed) (pieces []combat.PieceID) {
	if !t.Running() {
		return nil
	}
	for _, piece := range t.Battle.Pieces() {
		// Several enemies of a kind are numbered.
		number, named := strings.CutPrefix(piece.Name.In(text.JA), like.Name.In(text.JA))
		if named && strings.Trim(number, "0123456789") == "" && piece.Portrait == *like.Portrait && t.Runs(user, piece.ID) {
			pieces = append(pieces, piece.ID)
		}
	}
	return pieces
}

// Portray gives pieces a portrait. That is no step of the battle, so undo passes over it.
func (t *Table) Portray(pieces []combat.PieceID, portrait pack.Portrait) {
	for _, piece := range pieces {
		t.Battle.Portray(piece, portrait)
	}
	// What cannot be encoded fails again at the commit.
	t.loaded, _ = t.encode()
}
