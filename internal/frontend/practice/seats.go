package practice

import (
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

const (
	// gm is the seat that opens the samples, and manages the pretend server.
	gm chat.UserID = "gm"
	// fewestPlayers is how many players' seats there are even when they stand empty.
	fewestPlayers = 4
)

func player(number int) chat.UserID { return chat.UserID("p" + strconv.Itoa(number)) }

type seat struct {
	ID      chat.UserID `json:"id"`
	Name    string      `json:"name"`
	Awaited bool        `json:"awaited,omitempty"`
}

// seatsAt lists the GM, the players with always one seat free, and anyone else that the table has.
func seatsAt(t *table.Table, lang text.Lang) []seat {
	users := []chat.UserID{gm}
	for n := 1; n <= fewestPlayers || t.Seated(player(n-1)); n++ {
		users = append(users, player(n))
	}
	users = append(users, t.GMs...)
	pieces := map[chat.UserID][]text.Text{}
	if t.Battle != nil {
		for _, piece := range t.Battle.Pieces() {
			if user := t.Runner(piece.ID); piece.Side == combat.PCs && user != "" {
				users, pieces[user] = append(users, user), append(pieces[user], piece.Name)
			}
		}
	}

	var seats []seat
	awaited := t.AwaitedUsers()
	for i, user := range users {
		if slices.Index(users, user) < i {
			continue
		}
		name := text.List(pieces[user]...)
		switch {
		case t.IsGM(user) || user == gm && len(t.GMs) == 0:
			name = text.List(wordGM, name)
		case name == nil:
			name = wordFreeSeat
		}
		seats = append(seats, seat{user, text.Plain(name, lang), slices.Contains(awaited, user)})
	}
	return seats
}
