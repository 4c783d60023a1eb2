package table

import (
	"time"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/store"
)

// Bot stands in Away for a player who has left their pieces to the bot.
const Bot chat.UserID = ""

// Absences is who is away, and how much of the log each person has missed.
type Absences struct {
	// Away maps a player to the friend, or Bot, who runs their pieces meanwhile.
	Away map[chat.UserID]chat.UserID `json:"away,omitempty"`
	// Logged counts the public lines ever logged here.
	Logged int                       `json:"logged,omitempty"`
	Acted  map[chat.UserID]LastActed `json:"acted,omitempty"`
}

// LastActed is when someone last acted, and what Logged was afterwards.
type LastActed struct {
	At     time.Time `json:"at"`
	Logged int       `json:"logged"`
}

// IsAway is whether a user has said that they are away.
func (t *Table) IsAway(user chat.UserID) bool {
	_, away := t.Away[user]
	return away
}

// GoAway leaves a user's pieces to a friend, or to Bot.
func (t *Table) GoAway(user, standIn chat.UserID) { put(&t.Away, user, standIn) }

// standIn returns who runs a piece in the place of its player, and whether anyone does. Nobody
// does once the fight is decided. A friend who is away too leaves it to the bot.
func (t *Table) standIn(piece combat.PieceID) (chat.UserID, bool) {
	friend, away := t.Away[chat.UserID(t.Battle.Base().Seats[piece])]
	if t.IsAway(friend) {
		friend = Bot
	}
	return friend, away && !t.Decided()
}

// LeftToBot is whether the bot runs a piece for a player who is away.
func (t *Table) LeftToBot(piece combat.PieceID) bool {
	standIn, replaced := t.standIn(piece)
	return replaced && standIn == Bot
}

// NoteActed marks a user as having seen all that is logged so far.
func (t *Table) NoteActed(user chat.UserID, now time.Time) {
	put(&t.Acted, user, LastActed{now, t.Logged})
}

// Missed returns the public lines of the present battle that were logged after someone acted.
func (t *Table) Missed(since LastActed) ([]store.Line, error) {
	entries, err := t.Log()
	var lines []store.Line
	for _, entry := range entries {
		for _, line := range entry.Lines {
			if line.Public {
				lines = append(lines, line)
			}
		}
	}
	return lines[max(0, len(lines)-(t.Logged-since.Logged)):], err
}
