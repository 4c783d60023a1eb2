package store

import (
	"encoding/binary"
	"encoding/json"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// logs maps a channel, a battle's number and an entry's number to a stamp, then the entry and its
// board, compressed. An entry of the first release is plain JSON, with only its Battle and Lines.
const logs bucket = "log"

// Entry is the record of one command.
type Entry struct {
	// Battle numbers the battles of a table, rising.
	Battle int    `json:"battle"`
	Lines  []Line `json:"lines"`
	// Stage is where the battle stood afterwards.
	Stage Stage `json:"stage,omitzero"`
	// Session is the number of the battle that the latest game session begins with.
	Session int `json:"session,omitempty"`
	// GMs lists who may read the battle's secrets, if this is its last entry.
	GMs []chat.UserID `json:"gms,omitempty"`
	// Secrets is the GM's sheet, in an entry that leaves the battle over.
	Secrets text.Name `json:"secrets,omitzero"`

	// Undone marks a command that was taken back, and Undoes the one that took it back.
	Undone bool   `json:"undone,omitempty"`
	Undoes Undoes `json:"undoes,omitempty"`

	// Board is the JSON of a Board, or nil if the command left the battle as it was. Most are
	// never shown, so they are decoded only on demand.
	Board []byte `json:"-"`
}

// Undoes says how to find the command that an undo took back. The undo's first line tells of it.
type Undoes string

// The kinds of undo.
const (
	// UndoesMarked took back a command whose entry is marked Undone.
	UndoesMarked Undoes = "marked"
	// UndoesOld took back a step of the first release, which names no entry.
	UndoesOld Undoes = "old"
)

// Stage is how far a battle has come.
type Stage struct {
	Title  text.Name    `json:"title"`
	Phase  combat.Phase `json:"phase"`
	Round  int          `json:"round,omitempty"`
	Turn   text.Name    `json:"turn,omitzero"`
	Winner combat.Side  `json:"winner,omitempty"`
}

// Board is all that it takes to draw a battle again, as the players saw it.
type Board struct {
	System  pack.System     `json:"system"`
	View    json.RawMessage `json:"view"`
	Cast    []Actor         `json:"cast"`
	Strikes []Strike        `json:"strikes,omitempty"`
}

// Line is one thing that happened. It is for the GM alone unless it is Public.
type Line struct {
	Text   text.Name `json:"text"`
	Public bool      `json:"public,omitempty"`
	// People lists those whose name or own words the line holds, so that it can be deleted.
	People []chat.UserID `json:"people,omitempty"`
	// InCharacter is Text with characters in the place of accounts, if it names any account.
	InCharacter text.Name `json:"in_character,omitzero"`

	Speech *Speech        `json:"speech,omitempty"`
	Roll   *combat.Roll   `json:"roll,omitempty"`
	Damage *combat.Damage `json:"damage,omitempty"`
}

// Speech is someone's own words, in a piece's name or the GM's.
type Speech struct {
	By    Actor  `json:"by,omitzero"`
	Words string `json:"words"`
	// Declared marks words that an action takes, such as a wish, as against narration.
	Declared bool `json:"declared,omitempty"`
}

// EntryID names an entry in a place's log. The zero EntryID names none.
type EntryID struct {
	Battle int    `json:"battle"`
	Number uint64 `json:"number"`
}

func battleKey(place chat.Place, battle int) []byte {
	return numbered(channelKey(place.Channel), uint64(battle))
}

// AppendLog adds an entry to the end of its battle's log.
func (tx *Tx) AppendLog(place chat.Place, entry Entry) (EntryID, error) {
	battle := battleKey(place, entry.Battle)
	id := EntryID{entry.Battle, tx.lastNumber(logs, place.Guild, battle) + 1}
	return id, tx.putEntry(place.Guild, numbered(battle, id.Number), stamp(tx.now), entry)
}

func (tx *Tx) putEntry(guild chat.GuildID, key, stamp []byte, entry Entry) error {
	data, err := json.Marshal(entry)
	if err != nil {
		return err
	}
	return tx.put(logs, guild, key, tx.compress(slices.Clip(stamp), data, entry.Board))
}

func (tx *Tx) readEntry(value []byte) (entry Entry, err error) {
	data := value[stampSize:]
	if data[0] != '{' {
		if data, entry.Board, err = tx.expand(data); err != nil {
			return entry, err
		}
	}
	err = json.Unmarshal(data, &entry)
	return entry, err
}

// Log returns a battle's entries, oldest first.
func (tx *Tx) Log(place chat.Place, battle int) (entries []Entry, err error) {
	records := tx.scan(logs, place.Guild, battleKey(place, battle))
	entries = make([]Entry, len(records))
	for i, r := range records {
		if entries[i], err = tx.readEntry(r.value); err != nil {
			return nil, err
		}
	}
	return entries, nil
}

// LogEnds is the first and the last entry of a battle's log.
type LogEnds struct{ First, Last Entry }

// Logs lists a place's logs, the oldest first.
func (tx *Tx) Logs(place chat.Place) (all []LogEnds, err error) {
	channel := channelKey(place.Channel)
	var ends [][2][]byte
	var battle uint64
	tx.walk(logs, place.Guild, channel, func(key, value []byte) {
		if n := binary.BigEndian.Uint64(key[len(channel):]); n != battle {
			battle, ends = n, append(ends, [2][]byte{value})
		}
		ends[len(ends)-1][1] = value // it stays valid for as long as the transaction
	})
	all = make([]LogEnds, len(ends))
	for i, values := range ends {
		if all[i].First, err = tx.readEntry(values[0]); err != nil {
			return nil, err
		}
		if all[i].Last, err = tx.readEntry(values[1]); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// MarkUndone marks an entry as taken back, if it is still there.
func (tx *Tx) MarkUndone(place chat.Place, id EntryID) error {
	return tx.rewrite(place.Guild, numbered(battleKey(place, id.Battle), id.Number), func(entry *Entry) bool {
		entry.Undone, entry.Board = true, nil
		return true
	})
}

// RewriteLog offers every entry of a place to rewrite, and stores those that it changed.
func (tx *Tx) RewriteLog(place chat.Place, rewrite func(*Entry) (changed bool)) error {
	return tx.rewrite(place.Guild, channelKey(place.Channel), rewrite)
}

func (tx *Tx) rewrite(guild chat.GuildID, prefix []byte, rewrite func(*Entry) (changed bool)) error {
	for _, r := range tx.scan(logs, guild, prefix) {
		entry, err := tx.readEntry(r.value)
		if err == nil && rewrite(&entry) {
			err = tx.putEntry(guild, r.key, r.value[:stampSize], entry)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
