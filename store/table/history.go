package table

import (
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// writes is what goes into the commit besides the table itself.
type writes struct {
	lines   []store.Line
	step    store.Undo
	rewound bool
	// isStep makes an undo step of a change that leaves the snapshot as it is.
	isStep bool
	// byTimer marks a change that nobody asked for.
	byTimer bool
}

func (w *writes) apply(tx *store.Tx, t *Table, changed bool) error {
	if len(w.lines) > 0 && t.Number > 0 {
		if err := tx.AppendLog(t.Place, store.Entry{Battle: t.Number, Lines: w.lines}); err != nil {
			return err
		}
	}
	switch {
	case w.rewound:
		return tx.PopUndo(t.Place)
	case changed:
		w.step.Snapshot = t.loaded
		return tx.PushUndo(t.Place, w.step)
	default:
		return nil
	}
}

// Record adds a line to the log. author is whose own words it holds, if anyone's.
func (t *Table) Record(said text.Text, public bool, author chat.UserID) {
	line := store.Line{Text: text.Freeze(said), Public: public}
	if author != "" {
		line.People = append(line.People, author)
	}
	for _, span := range text.Spans(said, text.JA) {
		if span.User != "" {
			line.People = append(line.People, chat.UserID(span.User))
		}
	}
	t.writes.lines = append(t.writes.lines, line)
	if public {
		t.Logged++
	}
	// An undo quotes this line, so it must be one that nobody can ask to have deleted.
	if public && len(line.People) == 0 {
		t.NameStep(line.Text)
	}
}

// NameStep says what undo is to call the change being made, unless that is settled already. The
// name must hold nobody's own name or words.
func (t *Table) NameStep(name text.Text) {
	if t.writes.step.What == (text.Name{}) {
		t.writes.step.What = text.Freeze(name)
	}
}

// ForceStep gives the change being made its own undo step, even if it leaves the battle as it is.
func (t *Table) ForceStep() { t.writes.isStep = true }

// ByTimer marks the change being made as the bot's own.
func (t *Table) ByTimer() { t.writes.byTimer = true }

// AllowUndo lets a user who is no GM take back the change being made.
func (t *Table) AllowUndo(user chat.UserID) { t.writes.step.By = user }

// LastStep returns the step that Rewind would take back, and whether there is one.
func (t *Table) LastStep() (step store.Undo, found bool, err error) {
	err = t.repository.db.View(func(tx *store.Tx) (err error) {
		step, found, err = tx.LastUndo(t.Place)
		return err
	})
	return step, found, err
}

// Rewind takes back the last step. It can change the table's Channel.
func (t *Table) Rewind(step store.Undo) error {
	if err := t.decode(step.Snapshot); err != nil {
		return err
	}
	if t.Battle != nil {
		t.Battle.Undone()
	}
	t.writes.rewound = true
	return nil
}

// Log returns the present battle's log.
func (t *Table) Log() (entries []store.Entry, err error) {
	err = t.repository.db.View(func(tx *store.Tx) (err error) {
		entries, err = tx.Log(t.Place, t.Number)
		return err
	})
	return entries, err
}
