package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/cond"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// remindOfMarks tells each reminder when a round opens, and once more when its mark has ended.
func (c *Mutation) remindOfMarks() {
	c.Run.Acting(text.Name{})
	c.Reminders = slices.DeleteFunc(c.Reminders, func(r table.Reminder) bool {
		if _, found := combat.FindPiece(c.Battle, r.Piece); !found {
			// Its piece may have yet to join the next battle.
			return !r.CarriesOver
		}
		ended := c.Holder(r.Piece).Marked(r.Mark) == 0
		if round := c.Battle.Base().Round; !c.Decided() && (ended || round != c.round && round > 0) {
			c.Run.Tell(cond.Either(ended, msgReminderEnds, msgMarkReminder), view.PieceName(c.Table, r.Piece), text.Literal(r.Mark), text.Literal(r.Words))
		}
		return ended
	})
}

var (
	msgMarkReminder = text.New("📌 {1}の「{2}」：{3}", "📌 “{2}” on {1}: {3}")
	msgReminderEnds = text.New("📌 {1}の「{2}」（終了）：{3}", "📌 “{2}” on {1}, now ended: {3}")
)
