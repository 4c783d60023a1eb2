package table

import (
	"slices"

	"github.com/goccy/go-json"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// Record adds an event to the log. If it holds someone's own words, speech and author say whose.
func (t *Table) Record(event combat.Event, speech *store.Speech, author chat.UserID) {
	line := store.Line{Text: text.Freeze(event.Text), Public: event.Public, Speech: speech, Roll: event.Roll, Damage: event.Damage}
	for _, span := range text.Spans(event.Text, text.JA) {
		if span.User != "" {
			line.People = append(line.People, chat.UserID(span.User))
		}
	}
	if line.People != nil {
		line.InCharacter = text.Name{JA: t.inCharacter(event.Text, text.JA), EN: t.inCharacter(event.Text, text.EN)}
	}
	if speech != nil {
		line.People = append(line.People, author)
	}
	t.writes.lines = append(t.writes.lines, line)
	if event.Public {
		t.Logged++
	}
	// An undo quotes this line, so it must be one that nobody can ask to have deleted.
	if event.Public && len(line.People) == 0 {
		t.NameStep(line.Text)
	}
}

// inCharacter returns what was said, with each person named by their part at the table.
func (t *Table) inCharacter(said text.Text, lang text.Lang) (plain string) {
	for _, span := range text.Spans(said, lang) {
		if span.User != "" {
			span.Text = text.Plain(t.partOf(chat.UserID(span.User)), lang)
		}
		plain += span.Text
	}
	return plain
}

func (t *Table) partOf(user chat.UserID) text.Text {
	if t.IsGM(user) {
		return wordGM
	}
	if t.Battle != nil {
		if own := t.Own(user); len(own) > 0 {
			return wordPlayerOf.With(own[0].Name)
		}
	}
	return wordSomeone
}

// NoteStrikes keeps what the board is to show of a change's events. A change that goes on from a
// prompt adds to what was shown.
func (t *Table) NoteStrikes(events []combat.Event, goesOn bool) {
	if !goesOn {
		t.Strikes = nil
	}
	if t.Battle != nil {
		t.Strikes = store.AddStrikes(t.Strikes, t.Battle, events)
	}
}

// BeginSession counts battles from the running one, or else the next, as a new game session.
func (t *Table) BeginSession() {
	if t.Session = t.Started + 1; t.Running() {
		t.Session = t.Number
	}
}

// logEntry returns the record of the change being made, or nil if there is nothing to record.
func (t *Table) logEntry(isStep bool) (*store.LogEntry, error) {
	if t.Battle == nil || len(t.writes.lines) == 0 && !isStep {
		return nil, nil
	}
	core := t.Battle.Base()
	entry := &store.LogEntry{
		Battle: t.Number, Lines: t.writes.lines, GMs: t.GMs, Session: t.Session,
		Stage: store.Progress{Title: core.Title, Phase: core.Phase, Round: core.Round, Turn: store.ActorOf(t.Battle, t.Battle.Turn()).Name, Winner: core.Winner},
	}
	if t.writes.rewound {
		if entry.Undoes = store.UndoesMarked; t.writes.undone == (store.EntryID{}) {
			entry.Undoes = store.UndoesOld
		}
	}
	if !t.Running() {
		entry.Secrets = text.Freeze(t.Presenter().Sheet(combat.NoPiece))
	}
	if !isStep || t.writes.rewound {
		return entry, nil
	}
	board := store.Board{System: t.System, Strikes: t.Strikes}
	for _, piece := range t.Battle.Pieces() {
		board.Cast = append(board.Cast, store.AsActor(piece))
	}
	var err error
	if board.View, err = json.Marshal(t.Presenter().View()); err != nil {
		return nil, err
	}
	entry.Board, err = json.Marshal(board)
	return entry, err
}

// Log returns the present battle's log.
func (t *Table) Log() ([]store.LogEntry, error) { return t.LogOf(t.Number) }

// LogOf returns the log of one of the channel's battles, which is empty once it has been pruned.
func (t *Table) LogOf(battle int) (entries []store.LogEntry, err error) {
	err = t.repository.db.View(func(tx *store.Tx) (err error) {
		entries, err = tx.Log(t.Place, battle)
		return err
	})
	return entries, err
}

// PastBattles lists the battles that the channel still has, the oldest first.
func (t *Table) PastBattles() (battles []store.LogEnds, err error) {
	err = t.repository.db.View(func(tx *store.Tx) (err error) {
		battles, err = tx.Logs(t.Place)
		return err
	})
	return slices.DeleteFunc(battles, func(b store.LogEnds) bool { return b.First.Undone }), err
}

var (
	wordGM       = text.New("GM", "the GM")
	wordPlayerOf = text.New("{1}のプレイヤー", "{1}’s player")
	wordSomeone  = text.New("参加者", "someone")
)
