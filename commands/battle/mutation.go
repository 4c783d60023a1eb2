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

// Mutation is a request that may alter a table. If it fails, the table is thrown away.
type Mutation struct {
	Query
	Run *combat.Run
	// Actor is the one that acted, and NoPiece for the GM's own actions.
	Actor combat.PieceID
	// steps holds the actions that the user asked for, which conclude does.
	steps []combat.Action
	// StepName is what undo calls the change if it tells nothing that can be quoted.
	StepName text.Text
	// speeches holds the user's own words, by the index of the event that tells them.
	speeches map[int]*store.Speech
	// panelOf is the piece whose panel follows, if one does.
	panelOf combat.PieceID
	// KeepsButtons marks a change that makes no button stale and sets nothing off.
	KeepsButtons bool
	// Anonymous keeps the user out of everything shown and stored.
	Anonymous bool
	// After, if set, gives the private message that follows, in the place of the panel.
	After func() (text.Text, []chat.Row)

	// WereAwaited, prompts and round are as they were before the change.
	WereAwaited []chat.UserID
	prompts     []combat.Prompt
	round       int
	// News is what the user had missed.
	News text.Text
	// pings lists those who are to hear now that the table waits for them.
	pings []chat.UserID
	// overdue lists those who have just missed a deadline, and lapsed the pieces that were awaited of them.
	overdue []chat.UserID
	lapsed  []combat.PieceID
}

// EarlyReply ends a change early with a reply, and stores nothing.
type EarlyReply struct{ chat.Reply }

func (EarlyReply) Error() string { return "answered without a change" }

// Mutating returns a command that edits the table and shows the board.
func (r *Handler) Mutating(edit func(*Mutation) error) chat.Run {
	return func(_ context.Context, request chat.Request) (chat.Reply, error) {
		return r.Commit(r.Tables.Change, request, edit)
	}
}

// AsGM is Mutating, for the GM alone.
func (r *Handler) AsGM(edit func(*Mutation) error) chat.Run { return r.Mutating(byGM(edit)) }

func byGM(edit func(*Mutation) error) func(*Mutation) error {
	return func(c *Mutation) error {
		if err := c.NeedGM(); err != nil {
			return err
		}
		if err := c.Narrate(combat.NoPiece); err != nil {
			return err
		}
		return edit(c)
	}
}

type lock func(chat.Place, chat.RequestID, func(*table.Table) error) (*table.Table, error)

// Commit runs edit under a table's lock, lets the battle run on, stores it all and words the reply.
func (r *Handler) Commit(under lock, request chat.Request, edit func(*Mutation) error) (chat.Reply, error) {
	c := &Mutation{Run: &combat.Run{Dice: r.Dice}, StepName: wordButtonStep}
	if request.Kind == chat.Typed {
		c.StepName = text.Literal("/" + request.Command)
	}
	_, err := under(request.Place, request.ID, func(t *table.Table) (err error) {
		c.Query, c.WereAwaited = r.NewQuery(t, request), t.AwaitedUsers()
		if t.Battle != nil {
			c.prompts, c.round = t.Current().Prompts(), t.Battle.Base().Round
		}
		if c.News, err = c.CatchUp(LongAbsence); err != nil {
			return err
		}
		if err := edit(c); err != nil {
			return err
		}
		return c.conclude()
	})
	// The timing of a ping must not show who asked for a pause.
	if !c.Anonymous {
		r.presses.note(request, r.Now())
	}
	var early EarlyReply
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

// Refused words a game's refusal, or returns nil.
func (l Query) Refused(refusal *combat.Refusal) error {
	if refusal == nil {
		return nil
	}
	return view.Refusal(l.Table, refusal)
}

// conclude lets the battle run on, then writes down what happened.
func (c *Mutation) conclude() error {
	if !c.KeepsButtons {
		c.Tick()
		c.Touch(c.Actor)
		c.noteReturn()
		if err := c.runOn(); err != nil {
			return err
		}
		c.remindOfMarks()
	}
	for _, left := range c.Run.ByHand {
		c.LeaveByHand(left)
	}
	if c.Run.Renewed {
		c.Renew()
	}
	c.record()
	c.NameStep(c.StepName)
	c.updateWaits()
	if !c.Anonymous && c.Me() != table.Bot {
		c.RememberName(c.Request.User)
		c.NoteActed(c.Me(), c.Now())
		if !c.Run.Rolled && !c.Run.Revealed {
			c.AllowUndo(c.Me())
		}
	}
	return nil
}

var wordButtonStep = text.New("ボタンの操作", "a button press")

// GMCommand returns a subcommand of /gm that changes the battle. It suggests the pieces.
func (r *Handler) GMCommand(name, nameJA string, about text.Text, edit func(*Mutation) error, options ...chat.Option) chat.Command {
	return chat.Command{
		Path: "gm " + name, PathJA: "gm " + nameJA, About: about, Options: append(options, SayOption),
		Run: r.AsGM(edit), Suggest: r.SuggestingToGM(SuggestAllPieces),
	}
}
