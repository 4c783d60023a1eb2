package combat

import (
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Overrides is the GM's power to override. Every method works in mid-prompt, is given only pieces
// that exist, and is followed by Settle. Each tells the table what it did, except Set and Close,
// and the amount of Damage and Heal, which the caller announces.
type Overrides interface {
	// Stats lists what can be set on a piece, its life first. A status or a flag is 0 or 1.
	Stats(piece PieceID) []Stat
	// Set gives a listed stat a value within its range, with the usual consequences.
	Set(run *Run, piece PieceID, stat StatID, value int)
	// Damage and Heal apply an amount above 0 with the rules, as one effect on all the pieces would.
	Damage(amount int, pieces ...PieceID) *Refusal
	Heal(amount int, pieces ...PieceID) *Refusal

	// Reinforcements lists what Reinforce can bring from a catalog.
	Reinforcements(catalog pack.Catalog) []Named[pack.ID]
	// Reinforce adds count of a listed enemy piece at a position, or where it fits for 0.
	Reinforce(run *Run, catalog pack.Catalog, id pack.ID, count, position int) *Refusal
	// Remove takes a piece out of the battle, with its seat.
	Remove(run *Run, piece PieceID) *Refusal
	// Reseated is called after a piece has changed hands, or its player has had their data
	// deleted. It drops what the earlier player said or agreed to.
	Reseated(piece PieceID)
	// Portray replaces a piece's portrait, and tells nothing.
	Portray(piece PieceID, portrait pack.Portrait)

	// Secrets lists what is still hidden, for the GM's eyes. Reveal shows a listed one.
	Secrets() []Named[SecretID]
	Reveal(run *Run, secret SecretID)

	// GiveTurn makes it a piece's turn now, dropping any open prompt.
	GiveTurn(run *Run, piece PieceID) *Refusal
	// Jump moves to one of Info.Phases, dropping any open prompt. Round is already as wanted.
	Jump(run *Run, phase Phase) *Refusal
	// Close ends the battle at once.
	Close(run *Run)
}

// StatID names a stat, as in /gm set.
type StatID string

// SecretID names something that the players have not seen.
type SecretID string

// Stat is a number on a piece.
type Stat struct {
	ID              StatID
	Name            text.Name
	Value, Min, Max int
	// Flag marks one that is on or off, such as a status.
	Flag bool
	// Hidden keeps the numbers from the players. Secret keeps the stat's name from them too.
	Hidden, Secret bool
}
