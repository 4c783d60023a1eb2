package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/text"
)

// newSessionPath is the command that resets what a campaign has spent, in any game.
const newSessionPath = "battle new-session"

// record writes a change's events into the log, and keeps what the board shows of them.
func (c *Mutation) record() {
	for i := range c.Run.Events {
		// Whatever users wrote, on a card or just now, goes through here on its way to the table.
		c.Run.Events[i].Text = text.Quoted(c.Run.Events[i].Text)
		c.Record(c.Run.Events[i], c.speeches[i], c.Me())
	}
	c.NoteStrikes(c.Run.Events, c.KeepsButtons || len(c.prompts) > 0)
	beginsSession := func(a combat.Action) bool { return view.CommandFor(c.Table, a.Verb).Path == newSessionPath }
	if c.Command == newSessionPath || slices.ContainsFunc(c.steps, beginsSession) {
		c.BeginSession()
	}
}
