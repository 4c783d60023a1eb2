package table

import (
	"errors"
	"slices"

	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// writes is what goes into the commit with the table.
type writes struct {
	lines   []store.Line
	step    store.Undo
	rewound bool
	// entry is what goes into the log, and undone the entry of the step that is taken back.
	entry  *store.LogEntry
	undone store.EntryID
	// vacated is the place that the undo of a replacing move gives back to the table that it replaced.
	vacated *chat.Place
	// byGuest marks the start of a guest's battle, before which a copy of the table is kept.
	byGuest bool
	// isStep makes an undo step of a change that leaves the snapshot as it is.
	isStep bool
	// byTimer marks a change that nobody asked for.
	byTimer bool
}

func (w *writes) apply(tx *store.Tx, t *Table, stored store.TableRecord, changed bool) (err error) {
	if w.entry != nil {
		if w.step.Logged, err = tx.AppendLog(t.Place, *w.entry); err != nil {
			return err
		}
	}
	if w.byGuest {
		if err := tx.KeepCopy(t.Place); err != nil {
			return err
		}
	}
	if w.vacated != nil {
		if replaced := slices.DeleteFunc(tx.Replaced(*w.vacated), func(r store.Replaced) bool { return r.IsCopy }); len(replaced) > 0 {
			if err := tx.MoveTable(replaced[0].Place, *w.vacated); err != nil {
				return err
			}
		}
	}
	switch {
	case w.rewound:
		return errors.Join(tx.PopUndo(t.Place), tx.MarkUndone(t.Place, w.undone), tx.PutTable(t.Place, stored))
	case changed:
		w.step.Snapshot = t.loaded
		return tx.PutStep(t.Place, stored, w.step)
	default:
		return tx.PutTable(t.Place, stored)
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
	if step.Replaced && t.Channel != t.Place.Channel {
		t.writes.vacated = new(t.Place)
	}
	t.writes.rewound, t.writes.undone, t.Strikes = true, step.Logged, nil
	return nil
}
