package table

import (
	"time"

	"shinpan/internal/chat"
)

// MostUnattended is how many deadlines in a row the bot meets with nobody acting in between. After
// that a table is taken to be abandoned, and costs nothing.
const MostUnattended = 8

// Pace is whom a table waits for and since when, and what it does about it.
type Pace struct {
	// Remind and Deadline are how long a wait lasts until a reminder, and until the bot answers.
	// 0 is never.
	Remind   time.Duration        `json:"remind,omitempty"`
	Deadline time.Duration        `json:"deadline,omitempty"`
	Waits    map[chat.UserID]Wait `json:"waits,omitempty"`
	// Unattended counts the deadlines since a person last acted.
	Unattended int `json:"unattended,omitempty"`
}

// Wait is the table's wait for one person.
type Wait struct {
	Since time.Time `json:"since"`
	// Ping is when a ping that is being held is due, or zero.
	Ping time.Time `json:"ping,omitzero"`
	// Reminded and Overdue are whether the reminder and the deadline have fired.
	Reminded bool `json:"reminded,omitempty"`
	Overdue  bool `json:"overdue,omitempty"`
}

// RemindAt returns when a wait's reminder is due, or zero.
func (t *Table) RemindAt(w Wait) time.Time {
	if t.Remind == 0 || w.Reminded {
		return time.Time{}
	}
	return w.Since.Add(t.Remind)
}

// DeadlineAt returns when the bot answers in a wait, or zero. It never does in a decided battle,
// where what is left to say is the players' own.
func (t *Table) DeadlineAt(w Wait) time.Time {
	if t.Deadline == 0 || w.Overdue || t.Unattended >= MostUnattended || t.Decided() {
		return time.Time{}
	}
	return w.Since.Add(t.Deadline)
}

// Decided is whether the fight has a result, or there is none.
func (t *Table) Decided() bool { return !t.Running() || t.Battle.Base().Winner != "" }

// due returns when the table next needs the bot, or zero.
func (t *Table) due() (first time.Time) {
	for _, wait := range t.Waits {
		for _, at := range []time.Time{wait.Ping, t.RemindAt(wait), t.DeadlineAt(wait)} {
			if !at.IsZero() && (first.IsZero() || at.Before(first)) {
				first = at
			}
		}
	}
	return first
}
