package battle

import (
	"slices"
	"time"

	"shinpan/combat"
	"shinpan/internal/text"
)

const (
	// LongAbsence is how long after acting someone is taken not to have followed the channel.
	LongAbsence = 30 * time.Minute
	// mostCaughtUp bounds the characters of what someone has missed.
	mostCaughtUp = 1200
)

// noteReturn ends the absence of a player who acts for their own piece.
func (c *Mutation) noteReturn() {
	if c.Actor != combat.NoPiece && slices.ContainsFunc(c.Own(c.Me()), func(p combat.Piece) bool { return p.ID == c.Actor }) {
		c.EndAbsence()
	}
}

// EndAbsence gives the user their pieces back, if they were away.
func (c *Mutation) EndAbsence() {
	if c.IsAway(c.Me()) {
		delete(c.Away, c.Me())
		c.Run.Tell(msgBack, c.Request.User.Mention())
	}
}

// CatchUp returns what has happened in public since the user last acted, if they are away or that
// is at least so long ago. Otherwise it returns nil.
func (l Query) CatchUp(after time.Duration) (text.Text, error) {
	last, acted := l.Acted[l.Me()]
	if !acted || last.Logged == l.Logged || !l.Seated(l.Me()) || l.Now().Sub(last.At) < after && !l.IsAway(l.Me()) {
		return nil, nil
	}
	missed, err := l.Missed(last)
	if len(missed) == 0 {
		return nil, err
	}
	lines := make([]text.Text, len(missed))
	for i, line := range missed {
		lines[i] = line.Text
	}
	return text.Lines(headingMissed, LastLines(lines, mostCaughtUp, noteEarlierInLog)), err
}

var (
	msgBack          = text.New("🚪 {1}が戻りました。", "🚪 {1} is back.")
	headingMissed    = text.New("**前回の操作のあとに起きたこと**", "**Since you last acted**")
	noteEarlierInLog = text.New("…（それより前は `/battle log` に）", "… (`/battle log` has what came before)")
)
