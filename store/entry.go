package store

import (
	"encoding/json"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// LogEntry is the record of one command.
type LogEntry struct {
	// Battle numbers the battles of a table, rising.
	Battle int    `json:"battle"`
	Lines  []Line `json:"lines"`
	// Stage is where the battle stood afterwards.
	Stage Progress `json:"stage,omitzero"`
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

const (
	// UndoesMarked took back a command whose entry is marked Undone.
	UndoesMarked Undoes = "marked"
	// UndoesOld took back a step of the first release, which names no entry.
	UndoesOld Undoes = "old"
)

// Progress is how far a battle has come.
type Progress struct {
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
