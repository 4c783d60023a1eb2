package table

import (
	"fmt"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
)

// A Character tells apart those that share a pack id. What carries over is kept by a piece's id,
// so each is given one of its own for as long as the campaign lasts.
type Character struct {
	System pack.System `json:"system"`
	ID     pack.ID     `json:"id"`
	// Author is empty for a sample or an operator's, and for one that played before authors were kept.
	Author chat.UserID `json:"author,omitempty"`
	// Player is who brought it last.
	Player chat.UserID `json:"player,omitempty"`
	// As is its id at this table.
	As pack.ID `json:"as"`
}

// nobody stands for someone who has deleted their data, and so matches no one.
const nobody chat.UserID = "-"

// characters is Characters, with the latest battle's if that was stored without them.
func (t *Table) characters() []Character {
	if t.Characters != nil || t.Battle == nil {
		return t.Characters
	}
	var all []Character
	for _, piece := range t.Battle.Pieces() {
		if player, seated := t.Battle.Base().Seats[piece.ID]; seated && piece.Side == combat.PCs {
			all = append(all, Character{System: t.System, ID: pack.ID(piece.ID), Player: chat.UserID(player), As: pack.ID(piece.ID)})
		}
	}
	return all
}

// Character returns who a character is at this table. One that its last player brings again is the
// same whoever wrote it, so that a player's own copy of a sample goes on where the sample left off.
func (t *Table) Character(id pack.ID, author, player chat.UserID) Character {
	known := t.characters()
	c := Character{System: t.System, ID: id, Author: author, Player: player, As: id}
	for _, same := range []func(Character) bool{
		func(k Character) bool { return k.Author == author },
		func(k Character) bool { return k.Player == player },
	} {
		if i := slices.IndexFunc(known, func(k Character) bool { return k.System == c.System && k.ID == id && same(k) }); i >= 0 {
			c.As = known[i].As
			return c
		}
	}
	for n := 2; slices.ContainsFunc(known, c.sameSlot); n++ {
		c.As = pack.ID(fmt.Sprint(id, "-", n))
	}
	return c
}

func (c Character) sameSlot(other Character) bool {
	return c.System == other.System && c.As == other.As
}

// RememberCharacter keeps what Character returned. It must be called before the character joins.
func (t *Table) RememberCharacter(c Character) {
	t.Characters = append(slices.DeleteFunc(t.characters(), c.sameSlot), c)
}

func (t *Table) forgetCharactersOf(user chat.UserID) {
	for i, c := range t.Characters {
		if c.Author == user {
			t.Characters[i].Author = nobody
		}
		if c.Player == user {
			t.Characters[i].Player = nobody
		}
	}
}
