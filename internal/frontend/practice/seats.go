package practice

import (
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/combat/pack"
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
	GM      bool        `json:"gm,omitempty"`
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
		seats = append(seats, seat{user, text.Plain(name, lang), t.IsGM(user) || user == gm, slices.Contains(awaited, user)})
	}
	return seats
}

// findSeats does what Discord's user picker would: it turns each person that a command names, by
// seat or by piece, into a seat that is there.
func (v seatRequest) findSeats(command chat.Command, values map[string]string) error {
	for _, option := range command.Options {
		typed := values[option.Name]
		if option.Type != chat.UserOption || typed == "" {
			continue
		}
		i := slices.IndexFunc(v.seats, func(s seat) bool { return text.Named(string(s.ID)).Is(typed) || text.Named(s.Name).Is(typed) })
		if i < 0 {
			ids := make([]text.Text, len(v.seats))
			for i, s := range v.seats {
				ids[i] = text.Aside(text.Code(text.Literal(s.ID)), text.Literal(s.Name))
			}
			return chat.Refuse(chat.BadInput, whyNoSeat, pack.Quote(typed), text.List(ids...))
		}
		values[option.Name] = string(v.seats[i].ID)
	}
	return nil
}
