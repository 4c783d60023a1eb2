package battle

import (
	"slices"
	"strconv"
	"time"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/table"
)

// retryTimerAfter is how long a timer that failed, as on a full disk, is left alone.
const retryTimerAfter = 10 * time.Minute

// NextTimer implements chat.Timers.
func (r *Handler) NextTimer(by time.Time) (chat.Place, time.Time, bool, error) {
	due, err := r.Tables.Due(by)
	if len(due) == 0 {
		return chat.Place{}, time.Time{}, false, err
	}
	return due[0].Place, due[0].Due, true, nil
}

// FireTimer implements chat.Timers.
func (r *Handler) FireTimer(place chat.Place) ([]chat.Message, error) {
	// A commit sets the timer anew. Without one, it must not come round again at once.
	r.Tables.Postpone(place, r.Now().Add(retryTimerAfter))
	var held []chat.UserID
	var fired *Mutation
	reply, err := r.Commit(r.Tables.Change, chat.Request{Place: place}, func(c *Mutation) error {
		fired, held = c, c.fireTimers()
		return nil
	})
	if err != nil || len(reply.Messages) > 0 || len(held) == 0 {
		return reply.Messages, err
	}
	// A held ping comes within a minute of the board, so it need not draw that again.
	return []chat.Message{{Lang: fired.Table.Lang(), Status: render.Waiting(view.Questions(fired.Table)), Pings: held}}, nil
}

// fireTimers sees to every wait that is due, and returns those whose held ping is.
func (c *Mutation) fireTimers() (held []chat.UserID) {
	c.ByTimer()
	now := c.Now()
	isDue := func(at time.Time) bool { return !at.IsZero() && !at.After(now) }
	for _, user := range c.WereAwaited {
		wait, known := c.Waits[user]
		switch {
		case !known:
			continue
		case isDue(c.DeadlineAt(wait)):
			wait, c.overdue = table.Wait{Since: wait.Since, Reminded: true, Overdue: true}, append(c.overdue, user)
		case isDue(c.RemindAt(wait)):
			wait.Reminded, wait.Ping = true, time.Time{}
			c.pings = append(c.pings, user)
			c.remind(user, c.DeadlineAt(wait))
		case isDue(wait.Ping):
			if wait.Ping = c.presses.heldUntil(c.Request.Place, user); isDue(wait.Ping) {
				wait.Ping, held, c.pings = time.Time{}, append(held, user), append(c.pings, user)
			}
		}
		c.Waits[user] = wait
	}
	c.KeepsButtons = !c.meetDeadline()
	return held
}

func (c *Mutation) remind(user chat.UserID, deadline time.Time) {
	left := noteDeadline.With(InHours(max(deadline.Sub(c.Now()).Round(time.Hour/10), time.Hour/10)))
	c.Run.Tell(msgReminder, c.Table.User(user).Mention(), text.When(!deadline.IsZero(), left))
}

// meetDeadline announces that the bot answers for those who are overdue, if there is anything
// that it may do for them. runOn then does that.
func (c *Mutation) meetDeadline() bool {
	if len(c.overdue) == 0 {
		return false
	}
	var names []text.Text
	for _, piece := range c.Current().Awaited() {
		if slices.Contains(c.overdue, c.Runner(piece)) {
			c.lapsed, names = append(c.lapsed, piece), append(names, view.PieceName(c.Table, view.PublicPiece(c.Table, piece)))
		}
	}
	if _, found := c.forOverdue(); !found && c.Roll == nil {
		return false
	}
	c.Run.Tell(msgDeadline, text.List(names...))
	if c.Unattended++; c.Unattended == table.MostUnattended {
		c.Run.Tell(msgUnattended)
	}
	// Whatever they are awaited for next is a new wait, with a ping of its own.
	c.WereAwaited = slices.DeleteFunc(c.WereAwaited, func(user chat.UserID) bool { return slices.Contains(c.overdue, user) })
	return true
}

// forOverdue returns the next thing that the bot does for someone who has missed the deadline. It
// answers all their prompts, but ends only a turn that they have had the whole time for.
func (c *Mutation) forOverdue() (combat.Action, bool) {
	if len(c.overdue) == 0 || c.Decided() || c.Roll != nil {
		return combat.Action{}, false
	}
	for _, piece := range c.Battle.Awaited() {
		if !slices.Contains(c.overdue, c.Runner(piece)) {
			continue
		}
		if a, found := c.cautious(piece); found && combat.Check(c.Battle, a) == nil {
			return a, true
		}
	}
	return combat.Action{}, false
}

// cautious returns what spends least of a piece's own: it declines, unless that would down the
// piece, and ends a turn. The GM's pieces play on, since the fight would otherwise be no fight.
func (c *Mutation) cautious(piece combat.PieceID) (combat.Action, bool) {
	_, seated := c.Battle.Base().Seats[piece]
	prompt, asked := combat.PromptFor(c.Battle, piece)
	end := combat.Action{Verb: combat.EndTurn, Piece: piece}
	switch {
	case asked && len(c.prompts) == 0 && seated && piece != c.Battle.Turn():
		// An attack that comes after the missed turn gets a wait of its own.
		return combat.Action{}, false
	case asked:
		last := prompt.Answer(prompt.Choices[len(prompt.Choices)-1])
		if c.Game.Declines(last.Value) && !combat.Downs(c.Game, c.Battle, last) {
			return last, true
		}
	case !seated:
		if c.Battle.Base().Round == 0 && piece == combat.NoPiece {
			return combat.Action{}, false
		}
	case !slices.Contains(c.lapsed, piece) || len(c.prompts) > 0 || c.Run.Renewed:
		return combat.Action{}, false
	case c.Battle.Check(end) == nil:
		return end, true
	}
	return c.choose(piece), true
}

// InHours words a reminder's or a deadline's span.
func InHours(span time.Duration) text.Text {
	if span == 0 {
		return wordNever
	}
	return wordHours.With(text.Literal(strconv.FormatFloat(span.Hours(), 'g', 4, 64)))
}

var (
	wordNever     = text.New("しない", "never")
	wordHours     = text.New("{1}時間後", "after {1} h")
	msgReminder   = text.New("🔔 {1}を待っています。{2}", "🔔 The table is still waiting for {1}.{2}")
	noteDeadline  = text.New("{1}にボットが代わりに答えます。", " The bot answers {1}.")
	msgDeadline   = text.New("⏰ 期限が過ぎたため、{1}の代わりにボットが答えます。GMは `/undo` で戻せます。", "⏰ The deadline has passed, so the bot answers for {1}. The GM can take that back with `/undo`.")
	msgUnattended = text.New("だれも操作しないまま期限が続いたため、次にだれかが操作するまで代理回答を止めます。", "Deadlines have kept passing with nobody acting. The bot answers no more until somebody does.")
)
