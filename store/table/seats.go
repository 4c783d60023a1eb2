package table

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
)

// Without takes a user out of a list.
func Without(users []chat.UserID, user chat.UserID) []chat.UserID {
	return slices.DeleteFunc(users, func(id chat.UserID) bool { return id == user })
}

// IsGM is whether a user is the GM or a co-GM of the latest battle.
func (t *Table) IsGM(user chat.UserID) bool { return slices.Contains(t.GMs, user) }

// Holds is whether a piece is the user's own. The GMs own NoPiece, and every piece with no seat.
func (t *Table) Holds(user chat.UserID, piece combat.PieceID) bool {
	if player, seated := t.Battle.Base().Seats[piece]; seated {
		return player == combat.Player(user)
	}
	return t.IsGM(user)
}

// Runs is whether a user holds a piece, or stands in for its player.
func (t *Table) Runs(user chat.UserID, piece combat.PieceID) bool {
	standIn, replaced := t.standIn(piece)
	return t.Holds(user, piece) || replaced && standIn != Bot && standIn == user
}

// MayAct is whether a user can act for a piece.
func (t *Table) MayAct(user chat.UserID, piece combat.PieceID) bool {
	return t.IsGM(user) || t.Runs(user, piece)
}

// Own lists the pieces that a user runs.
func (t *Table) Own(user chat.UserID) []combat.Piece {
	return slices.DeleteFunc(t.Battle.Pieces(), func(p combat.Piece) bool { return !t.Runs(user, p.ID) })
}

// Runner returns who is asked about a piece. It is nobody at a table that has lost its GM.
func (t *Table) Runner(piece combat.PieceID) chat.UserID {
	if standIn, replaced := t.standIn(piece); replaced && standIn != Bot {
		return standIn
	}
	if player, seated := t.Battle.Base().Seats[piece]; seated {
		return chat.UserID(player)
	}
	if len(t.GMs) == 0 {
		return ""
	}
	return t.GMs[0]
}

// AwaitedUsers lists the people whom the table waits for.
func (t *Table) AwaitedUsers() []chat.UserID {
	if t.Battle == nil {
		return nil
	}
	var users []chat.UserID
	for _, piece := range t.Current().Awaited() {
		if user := t.Runner(piece); user != "" && !slices.Contains(users, user) {
			users = append(users, user)
		}
	}
	return users
}

// Seated is whether a user is a GM or runs a piece.
func (t *Table) Seated(user chat.UserID) bool {
	return t.IsGM(user) || t.Battle != nil && len(t.Own(user)) > 0
}

// RememberName remembers a user's name, for the log and for ways in that cannot look it up.
func (t *Table) RememberName(user chat.User) {
	if user.Name != "" {
		put(&t.Known, user.ID, user.Name)
	}
}

// User returns a user by the name last seen.
func (t *Table) User(id chat.UserID) chat.User {
	return chat.User{ID: id, Name: cmp.Or(t.Known[id], string(id))}
}
