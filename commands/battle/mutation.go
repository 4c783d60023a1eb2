package battle

import (
	"context"
	"errors"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/table"
)

// mutation is a request that may alter a table. If it fails, the table is thrown away.
type mutation struct {
	query
	run *combat.Run
	// piece is the one that acted, and NoPiece for the GM's own actions.
	piece combat.PieceID
	// steps holds the actions that the user asked for, which conclude does.
	steps []combat.Action
	// stepName is what undo calls the change if it tells nothing that can be quoted.
	stepName text.Text
	// speeches holds the user's own words, by the index of the event that tells them.
	speeches map[int]*store.Speech
	// panelOf is the piece whose panel follows, if one does.
	panelOf combat.PieceID
	// keepsButtons marks a change that makes no button stale and sets nothing off.
	keepsButtons bool
	// anonymous keeps the user out of everything shown and stored.
	anonymous bool
	// after, if set, gives the private message that follows, in the place of the panel.
	after func() (text.Text, []chat.Row)

	// round, awaited and prompts are as they were before the change, and missed is what the user had missed.
	awaited []chat.UserID
	prompts []combat.Prompt
	round   int
	missed  text.Text
	// pings lists those who are to hear now that the table waits for them.
	pings []chat.UserID
	// overdue lists those who have just missed a deadline, and lapsed the pieces that were awaited of them.
	overdue []chat.UserID
	lapsed  []combat.PieceID
}

// answered ends a change early with a reply, and stores nothing.
type answered struct{ chat.Reply }

func (answered) Error() string { return "answered without a change" }

// mutating returns a command that edits the table and shows the board.
func (r *Handler) mutating(edit func(*mutation) error) chat.Run {
	return func(_ context.Context, request chat.Request) (chat.Reply, error) {
		return r.commit(r.Tables.Change, request, edit)
	}
}

// asGM is changing, for the GM alone.
func (r *Handler) asGM(edit func(*mutation) error) chat.Run { return r.mutating(byGM(edit)) }

func byGM(edit func(*mutation) error) func(*mutation) error {
	return func(c *mutation) error {
		if err := c.needGM(); err != nil {
			return err
		}
		if err := c.narrate(combat.NoPiece); err != nil {
			return err
		}
		return edit(c)
	}
}

type lock func(chat.Place, chat.RequestID, func(*table.Table) error) (*table.Table, error)

func (r *Handler) commit(under lock, request chat.Request, edit func(*mutation) error) (chat.Reply, error) {
	c := &mutation{run: &combat.Run{Dice: r.Dice}, stepName: wordButtonStep}
	if request.Kind == chat.Typed {
		c.stepName = text.Literal("/" + request.Command)
	}
	_, err := under(request.Place, request.ID, func(t *table.Table) (err error) {
		c.query, c.awaited = r.newQuery(t, request), t.AwaitedUsers()
		if t.Battle != nil {
			c.prompts, c.round = t.Current().Prompts(), t.Battle.Base().Round
		}
		if c.missed, err = c.catchUp(longAbsence); err != nil {
			return err
		}
		if err := edit(c); err != nil {
			return err
		}
		return c.conclude()
	})
	// The timing of a ping must not show who asked for a pause.
	if !c.anonymous {
		r.presses.note(request, r.Now())
	}
	var early answered
	switch {
	case errors.Is(err, table.ErrRepeat):
		return chat.Reply{}, nil
	case errors.As(err, &early):
		return early.Reply, nil
	case err != nil:
		return chat.Reply{}, err
	}
	reply := c.reply()
	reply.Counted = true
	return reply, nil
}

// refused words a game's refusal, or returns nil.
func (l query) refused(refusal *combat.Refusal) error {
	if refusal == nil {
		return nil
	}
	return view.Refusal(l.Table, refusal)
}

// conclude lets the battle run on, then writes down what happened.
func (c *mutation) conclude() error {
	if !c.keepsButtons {
		c.Tick()
		c.Touch(c.piece)
		c.noteReturn()
		if err := c.runOn(); err != nil {
			return err
		}
		c.remindOfMarks()
	}
	for _, left := range c.run.ByHand {
		c.LeaveByHand(left)
	}
	if c.run.Renewed {
		c.Renew()
	}
	c.record()
	c.NameStep(c.stepName)
	c.updateWaits()
	if !c.anonymous && c.me() != table.Bot {
		c.RememberName(c.Request.User)
		c.NoteActed(c.me(), c.Now())
		if !c.run.Rolled && !c.run.Revealed {
			c.AllowUndo(c.me())
		}
	}
	return nil
}

var wordButtonStep = text.New("ボタンの操作", "a button press")
