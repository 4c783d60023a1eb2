package battle

import (
	"context"
	"errors"
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/table"
)

// mutation is a request that may alter a table. If it fails, the table is thrown away.
type mutation struct {
	query
	run *combat.Run
	// piece is the one that acted, and NoPiece for the GM's own actions.
	piece combat.PieceID
	// quoted holds the indexes of the events that are the user's own words.
	quoted []int
	// keepsButtons marks a change that makes no button stale and sets nothing off.
	keepsButtons bool
	// anonymous keeps the user out of everything shown and stored.
	anonymous bool
	// after, if set, gives the private message that follows, in the place of the panel.
	after func() (text.Text, []chat.Row)

	awaited []chat.UserID
	prompts []combat.Prompt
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
	c := &mutation{run: &combat.Run{Dice: r.Dice}}
	_, err := under(request.Place, request.ID, func(t *table.Table) error {
		c.query, c.awaited = r.newQuery(t, request), t.AwaitedUsers()
		if t.Battle != nil {
			c.prompts = t.Battle.Prompts()
		}
		if err := edit(c); err != nil {
			return err
		}
		return c.conclude()
	})
	var early answered
	switch {
	case errors.Is(err, table.ErrRepeat):
		return chat.Reply{}, nil
	case errors.As(err, &early):
		return early.Reply, nil
	case err != nil:
		return chat.Reply{}, err
	}
	return c.reply(), nil
}

// refused words a game's refusal, or returns nil.
func (l query) refused(refusal *combat.Refusal) error {
	if refusal == nil {
		return nil
	}
	return render.Refusal(l.Table, refusal)
}

// conclude lets the battle run on, then writes down what happened.
func (c *mutation) conclude() error {
	if !c.keepsButtons {
		c.Tick()
		c.Touch(c.piece)
		if err := c.runOn(); err != nil {
			return err
		}
	}
	if c.run.Renewed {
		c.Renew()
	}
	for i, event := range c.run.Events {
		var author chat.UserID
		if slices.Contains(c.quoted, i) {
			author = c.me()
		}
		c.Record(event.Text, event.Public, author)
	}
	if !c.anonymous {
		c.RememberName(c.Request.User)
		if !c.run.Rolled && !c.run.Revealed {
			c.AllowUndo(c.me())
		}
	}
	return nil
}
