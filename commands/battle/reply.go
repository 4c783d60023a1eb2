package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

func (c *mutation) events(public bool) text.Text {
	var lines []text.Text
	for _, event := range c.run.Events {
		if event.Public == public {
			lines = append(lines, event.Text)
		}
	}
	return text.Lines(lines...)
}

func (c *mutation) reply() chat.Reply {
	var messages []chat.Message
	// An answer that tells nothing can still change whom the table waits for.
	if body := c.events(true); body != nil || !c.keepsButtons {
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
func (c *mutation) announce(body text.Text) []chat.Message {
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
func (c *mutation) followUp() (text.Text, []chat.Row) {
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
