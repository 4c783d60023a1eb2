package battle

import (
	"slices"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/text"
)

const newSessionPath = "battle new-session"

// record writes a change's events into the log, and keeps what the board shows of them.
func (c *mutation) record() {
	for i := range c.run.Events {
		// Whatever users wrote, on a card or just now, goes through here on its way to the table.
		c.run.Events[i].Text = text.Quoted(c.run.Events[i].Text)
		c.Record(c.run.Events[i], c.speeches[i], c.me())
	}
	c.NoteStrikes(c.run.Events, c.keepsButtons || len(c.prompts) > 0)
	beginsSession := func(a combat.Action) bool { return view.CommandFor(c.Table, a.Verb).Path == newSessionPath }
	if c.Command == newSessionPath || slices.ContainsFunc(c.steps, beginsSession) {
		c.BeginSession()
	}
}
