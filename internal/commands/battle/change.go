package battle

import (
	"context"
	"errors"
	"slices"

	"shinpan/internal/chat"
	"shinpan/internal/combat"
	"shinpan/internal/render"
	"shinpan/internal/table"
	"shinpan/internal/text"
)

// change is a request that may alter a table. If it fails, the table is thrown away.
type change struct {
	look
	run *combat.Run
	// named is the piece that a pressed button is for, if it says.
	named combat.PieceID
	// piece is the one that acted, and NoPiece for the GM's own actions.
	piece combat.PieceID
	// quoted holds the indexes of the events that are the user's own words.
	quoted []int
	// aside marks a change that makes no button stale and sets nothing off.
	aside bool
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

// changing returns a command that edits the table and shows the board.
func (r *Referee) changing(edit func(*change) error) chat.Run {
	return func(_ context.Context, request chat.Request) (chat.Reply, error) {
		return r.commit(r.Tables.Change, request, edit)
	}
}

// asGM is changing, for the GM alone.
func (r *Referee) asGM(edit func(*change) error) chat.Run { return r.changing(byGM(edit)) }

func byGM(edit func(*change) error) func(*change) error {
	return func(c *change) error {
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

func (r *Referee) commit(under lock, request chat.Request, edit func(*change) error) (chat.Reply, error) {
	c := &change{run: &combat.Run{Dice: r.Dice}}
	_, err := under(request.Place, request.ID, func(t *table.Table) error {
		c.look, c.awaited = r.lookAt(t, request), t.AwaitedUsers()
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
func (l look) refused(refusal *combat.Refusal) error {
	if refusal == nil {
		return nil
	}
	return render.Refusal(l.Table, refusal)
}

// conclude lets the battle run on, then writes down what happened.
func (c *change) conclude() error {
	if !c.aside {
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
		c.Meet(c.Request.User)
		if !c.run.Rolled && !c.run.Revealed {
			c.AllowUndo(c.me())
		}
	}
	return nil
}

// mostAutomatic bounds what one command sets off, for a battle that nobody is left to play.
const mostAutomatic = 300

// runOn settles the battle, giving standing answers and running the enemies where asked to.
func (c *change) runOn() error {
	if c.Battle == nil {
		return nil
	}
	refusal := c.Battle.Settle(c.run)
	for n := 0; refusal == nil && n < mostAutomatic; n++ {
		next, found := c.automatic()
		if !found {
			break
		}
		c.Touch(next.Piece)
		refusal = combat.Apply(c.Battle, c.run, next)
	}
	if refusal != nil {
		return &chat.Refusal{Code: chat.Code(refusal.Code), Why: refusal.Why}
	}
	c.Ask(c.prompts, c.Battle.Prompts())
	return nil
}

func (c *change) automatic() (combat.Action, bool) {
	for _, prompt := range c.Battle.Prompts() {
		if choice := c.Habits[prompt.For][prompt.Kind]; slices.Contains(prompt.Choices, choice) {
			return prompt.Answer(choice), true
		}
	}
	if !c.Auto {
		return combat.Action{}, false
	}
	core := c.Battle.Base()
	for _, id := range c.Battle.Awaited() {
		piece, _ := combat.FindPiece(c.Battle, id)
		_, seated := core.Seats[id]
		if piece.Side == combat.Enemies && !seated || id == combat.NoPiece && core.Round > 0 && core.Winner == "" {
			return c.Battle.Choose(id, c.Dice), true
		}
	}
	return combat.Action{}, false
}

func (c *change) events(public bool) text.Text {
	var lines []text.Text
	for _, event := range c.run.Events {
		if event.Public == public {
			lines = append(lines, event.Text)
		}
	}
	return text.Lines(lines...)
}

func (c *change) reply() chat.Reply {
	var messages []chat.Message
	// An answer that tells nothing can still change whom the table waits for.
	if body := c.events(true); body != nil || !c.aside {
		messages = c.announce(body)
	}
	body, rows := c.followUp()
	if c.IsGM(c.me()) {
		body = text.Lines(c.events(false), body)
	}
	if body != nil {
		messages = append(messages, c.Whisper(body, rows...))
	}
	return chat.Say(messages...)
}

// announce posts the board anew, with a ping, when someone new is awaited: an edit does not ping.
func (c *change) announce(body text.Text) []chat.Message {
	if c.Battle == nil {
		return []chat.Message{{Lang: c.Table.Lang(), Body: body}}
	}
	board := render.Board(c.Table, c.Paint, body, c.run.Manual)
	newly := slices.DeleteFunc(c.AwaitedUsers(), func(user chat.UserID) bool { return slices.Contains(c.awaited, user) })
	board.Continues = len(newly) == 0 && !c.anonymous
	// Discord shows who typed a command, and its options, on a public reply.
	board.Detached = c.anonymous || c.Kind == chat.Typed && c.IsGM(c.me()) && c.events(false) != nil
	if !c.anonymous {
		board.Pings = slices.DeleteFunc(newly, func(user chat.UserID) bool { return user == c.me() })
	}
	if moved := c.Table.Place; moved != c.Request.Place {
		board.Detached, board.Channel, board.Continues = true, moved.Channel, false
		return []chat.Message{{Lang: board.Lang, Board: true, Body: text.Lines(body, msgTableGone)}, board}
	}
	return []chat.Message{board}
}

// followUp keeps a pressed panel up to date, and brings up answers that the board cannot show.
func (c *change) followUp() (text.Text, []chat.Row) {
	switch {
	case c.after != nil:
		return c.after()
	case c.Battle == nil || !c.Seated(c.me()) || c.Table.Place != c.Request.Place:
		if c.FromPrivate {
			return msgDone, nil
		}
		return nil, nil
	}
	piece := render.Foremost(c.Table, c.me())
	// A GM who acts for a player stays on that piece while it is awaited.
	if c.FromPrivate && slices.Contains(c.Battle.Awaited(), c.piece) && c.MayAct(c.me(), c.piece) {
		piece = c.piece
	}
	prompt, asked := combat.PromptFor(c.Battle, piece)
	if c.FromPrivate || asked && render.HasPrivateAnswers(c.Table, prompt) {
		return render.Panel(c.Table, c.me(), piece, 0)
	}
	return nil, nil
}

var (
	msgTableGone = text.New("このチャンネルにあった卓は移動しました。続きは移動先でどうぞ。", "The table that was here has moved. Go on in its new place.")
	msgDone      = text.New("完了しました。", "Done.")
)
