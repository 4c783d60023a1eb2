package skill

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// World is a battle, as the engine sees it. The game keeps its own rules behind these methods.
type World interface {
	Base() *combat.Core
	Turn() combat.PieceID
	Game() *Game
	Skills() *State
	PieceCount() int
	PieceAt(i int) Piece
	// Push schedules a step before all that are waiting.
	Push(step Step)

	// Reachable is whether effects can reach a piece now.
	Reachable(p Piece) bool
	// Value returns a stat before anything modifies it. name is an item's.
	Value(p Piece, stat Stat, name string) int
	// SetValue sets life or a resource, within its range, and says nothing.
	SetValue(p Piece, stat Stat, name string, value int)
	// Pays is whether a piece pays its costs in a stat. A boss has no rhythm, and pays none.
	Pays(p Piece, stat Stat) bool
	// Hides is whether the players may not see a stat of a piece.
	Hides(p Piece, stat Stat) bool
	// Has is whether a word is true of a piece, as seen from a card's owner, who may be nil.
	Has(owner, p Piece, word Word) bool
	// HasTrait is whether the weapon or the skill behind an event is of a kind.
	HasTrait(event *Event, trait string) bool
	// Judge reads a check's dice as they lie, for one target.
	Judge(aim *Event) Result

	// Forbids says why the game's rules keep a piece from using an ability, or returns nil.
	Forbids(p Piece, card *Card, a *Ability) *combat.Refusal
	// Commit does what the game's rules attach to a use, and tells the table of it.
	Commit(run *combat.Run, use *Use)
	// RevealCard makes a hidden card of a piece known.
	RevealCard(run *combat.Run, p Piece, held int)

	// Intercept may push steps that turn damage aside before anything else looks at it.
	Intercept(damage EventID)
	// Defends is whether a piece is given the game's own prompt before it takes damage. Defend then
	// pushes that step, which ends each event with Land.
	Defends(p Piece) bool
	Defend(damages []EventID)
	// Hurt takes life away, and tells the table.
	Hurt(run *combat.Run, dealer combat.PieceID, p Piece, amount int)
	// Restore heals, tells the table, and returns how much life came back. That may be negative.
	Restore(run *combat.Run, p Piece, amount int) int
	// Fall tells the table that a piece is down.
	Fall(run *combat.Run, p Piece)
}

// Piece is one of a game's pieces.
type Piece interface {
	Holding() *Holder
	// InPlay is whether it is on the map and not down.
	InPlay() bool
	Down() bool
	// Position is its cell or line, or -1.
	Position() int
}

// Holder is what every piece has, and embeds. Its slices are replaced and never changed in place,
// so that a copy of a piece is independent of it.
type Holder struct {
	ID       combat.PieceID `json:"id"`
	Name     text.Name      `json:"name"`
	Portrait pack.Portrait  `json:"portrait,omitzero"`
	Side     combat.Side    `json:"side"`
	// Role is Boss, Domains or empty.
	Role  Role `json:"part,omitempty"`
	Cards Hand `json:"cards,omitempty"`
	// Stats holds those of the table's own. Like the slices, it is only ever replaced.
	Stats map[string]int `json:"stats,omitempty"`
	Marks []Mark         `json:"marks,omitempty"`
	Tally Tally          `json:"tally,omitzero"`
}

// Holding implements Piece.
func (h *Holder) Holding() *Holder { return h }

// Tally counts what a piece has done and suffered in this round.
type Tally struct {
	Moves       int `json:"moves,omitempty"`
	Attacks     int `json:"attacks,omitempty"`
	Suffered    int `json:"suffered,omitempty"`
	FaceChanges int `json:"face_changes,omitempty"`
	Inflicted   int `json:"inflicted,omitempty"`
	TimesHit    int `json:"times_hit,omitempty"`
	Responses   int `json:"responses,omitempty"`
	// EarlierMoves and EarlierAttacks are those that it had made as its turn started.
	EarlierMoves   int `json:"earlier_moves,omitempty"`
	EarlierAttacks int `json:"earlier_attacks,omitempty"`
	// PastAttacks counts those of the battle's earlier rounds.
	PastAttacks int `json:"past_attacks,omitempty"`
	// AttackedBy and DamagedBy list the pieces that have done that to it.
	AttackedBy []combat.PieceID `json:"attacked_by,omitempty"`
	DamagedBy  []combat.PieceID `json:"damaged_by,omitempty"`
	// Elements lists those of the damage that it has suffered.
	Elements []Word `json:"elements,omitempty"`
}

// note adds to one of a tally's lists, which copies of the battle may share.
func note[T comparable](list *[]T, one T) {
	if !slices.Contains(*list, one) {
		*list = append(slices.Clip(*list), one)
	}
}

// Find returns a piece, or nil if it is not in the battle.
func Find(w World, id combat.PieceID) Piece {
	for i := range w.PieceCount() {
		if p := w.PieceAt(i); p.Holding().ID == id {
			return p
		}
	}
	return nil
}

// IDs lists the ids of pieces.
func IDs(pieces []Piece) []combat.PieceID {
	ids := make([]combat.PieceID, len(pieces))
	for i, p := range pieces {
		ids[i] = p.Holding().ID
	}
	return ids
}

// Names lists the names of pieces.
func Names(pieces []Piece) text.Text {
	names := make([]text.Text, len(pieces))
	for i, p := range pieces {
		names[i] = p.Holding().Name
	}
	return text.List(names...)
}
