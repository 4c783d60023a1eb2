package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

// Events lists the change's public lines, or the GM's.
func (c *Mutation) Events(public bool) []text.Text {
	var lines []text.Text
	for _, event := range c.Run.Shown() {
		if event.Public == public {
			lines = append(lines, event.Text)
		}
	}
	return lines
}

func (c *Mutation) reply() chat.Reply {
	var messages []chat.Message
	told := c.Events(true)
	narration, apart := c.narration()
	if apart {
		told = told[1:]
	}
	// An answer that tells nothing can still change whom the table waits for.
	if body := text.Lines(told...); body != nil || apart || !c.KeepsButtons {
		messages = c.announce(body)
	}
	if apart {
		narration.Detached, messages[0].Continues = messages[0].Detached, false
		messages = slices.Insert(messages, 0, narration)
	}
	body, rows := c.followUp()
	if c.IsGM(c.Me()) {
		body = text.Lines(text.Lines(c.Events(false)...), body)
	}
	if body = text.Join(text.Literal("\n\n"), c.News, body); body != nil {
		private := c.Whisper(body, rows...)
		if c.panelOf != combat.NoPiece {
			private.Picture = c.Paint.Portrait(c.Table, c.panelOf)
		}
		messages = append(messages, private)
	}
	return chat.Say(messages...)
}

// announce posts the board anew when it pings: an edit does not ping.
func (c *Mutation) announce(body text.Text) []chat.Message {
	if c.Battle == nil {
		return []chat.Message{{Lang: c.Table.Lang(), Body: body}}
	}
	seen := view.Board(c.Table, c.Paint)
	seen.ByHand = len(c.Run.ByHand) > 0
	board := render.Board(seen, body)
	board.Pings, board.Continues = c.pings, len(c.pings) == 0 && !c.Anonymous
	// Discord shows who typed a command, and its options, on a public reply.
	board.Detached = c.Anonymous || c.Kind == chat.Typed && c.IsGM(c.Me()) && c.Events(false) != nil
	if moved := c.Table.Place; moved != c.Request.Place {
		board.Detached, board.Channel, board.Continues = true, moved.Channel, false
		return []chat.Message{{Lang: board.Lang, Board: true, Body: text.Lines(body, msgTableGone)}, board}
	}
	return []chat.Message{board}
}

// followUp keeps a pressed panel up to date, and brings up answers that the board cannot show.
func (c *Mutation) followUp() (text.Text, []chat.Row) {
	switch {
	case c.After != nil:
		return c.After()
	case c.Battle == nil || !c.Seated(c.Me()) || c.Table.Place != c.Request.Place:
		if c.FromPrivate {
			return msgDone, nil
		}
		return nil, nil
	}
	piece := view.Foremost(c.Table, c.Me())
	// A GM who acts for a player stays on that piece while it is awaited.
	if c.FromPrivate && slices.Contains(c.Current().Awaited(), c.Actor) && c.MayAct(c.Me(), c.Actor) {
		piece = c.Actor
	}
	if !c.FromPrivate && !view.AskedInSecret(c.Table, piece) {
		return nil, nil
	}
	c.panelOf = piece
	panel := view.Panel(c.Table, c.Me(), piece)
	if c.FromPrivate {
		// The board is out of sight above a panel, so the panel says it again.
		panel.Result = LastLines(c.Events(true), MostRepeated, NoteEarlierOnBoard)
	}
	return render.Panel(panel, 0)
}

// MostRepeated bounds the characters of a result that a panel repeats.
const MostRepeated = 600

// LastLines keeps as many of the last lines as fit in room, at least one, under a note if any are cut.
func LastLines(lines []text.Text, room int, cut text.Text) text.Text {
	for i, line := range slices.Backward(lines) {
		both := text.Freeze(line)
		if room -= max(text.Length(both.JA), text.Length(both.EN)); room < 0 && i < len(lines)-1 {
			return text.Lines(cut, text.Lines(lines[i+1:]...))
		}
	}
	return text.Lines(lines...)
}

var (
	msgTableGone       = text.New("このチャンネルにあった卓は移動しました。続きは移動先でどうぞ。", "The table that was here has moved. Go on in its new place.")
	NoteEarlierOnBoard = text.New("…（ここまでの分は盤面のメッセージに）", "… (the board’s message has the start)")
	msgDone            = text.New("完了しました。", "Done.")
)
