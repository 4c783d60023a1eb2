package combat

import (
	"slices"

	"shinpan/combat/dice"
	"shinpan/internal/text"
)

// Event is a line of what happened. It is for the GM alone unless it says otherwise.
type Event struct {
	Text   text.Text
	Public bool
	// Roll and Damage are the facts behind the line, if it tells of either.
	Roll   *Roll
	Damage *Damage
}

// Run is one command's passage through the rules: its dice going in, its events coming out.
type Run struct {
	Dice dice.Source
	// Quiet drops the events, for simulation.
	Quiet  bool
	Events []Event

	// Rolled and Revealed are why a player cannot take the command back. Games set Revealed.
	Rolled, Revealed bool
	// Renewed is set by a game when every button shown so far has lost its meaning, as at the
	// start of a round.
	Renewed bool
	// ByHand lists what cards have left to people.
	ByHand []LeftByHand
	// Roller is the piece whose dice are being rolled, for a table that rolls real ones.
	Roller PieceID
	// Warnings holds what a press should have been warned of.
	Warnings []Warning
	// Outcome, if set, sums up what happens.
	Outcome *Outcome

	card     text.Name
	cardFrom []cardStart
}

// LeftByHand is the part of a piece's card that people apply.
type LeftByHand struct {
	Piece PieceID
	Card  text.Name
	Words text.Name
}

// Warning is a waste or a harm that an effect does to a piece.
type Warning struct {
	About PieceID
	Text  text.Text
}

// Warn notes that an effect was wasted on a piece, or harmed it. What follows a secret is left out.
func (r *Run) Warn(about PieceID, message *text.Message, args ...text.Text) {
	if !r.Revealed {
		r.Warnings = append(r.Warnings, Warning{about, message.With(slices.Clone(args)...)})
	}
}

// By names the piece whose dice are rolled next. Every roll of the rules goes through it.
func (r *Run) By(piece PieceID) *Run {
	r.Roller = piece
	return r
}

// Roll rolls one die.
func (r *Run) Roll(sides int) int {
	r.Rolled = true
	return r.Dice.Roll(sides)
}

// RollPool rolls dice that belong together.
func (r *Run) RollPool(pool dice.Pool) []int {
	r.Rolled = r.Rolled || pool.Count > 0
	return pool.Roll(r.Dice)
}

// D6 rolls count six-sided dice.
func (r *Run) D6(count int) []int { return dice.D6(r, count) }

// Tell records an event for everyone. Its arguments must not change afterwards.
func (r *Run) Tell(message *text.Message, args ...text.Text) {
	if !r.Quiet {
		r.Events = append(r.Events, Event{Text: message.With(slices.Clone(args)...), Public: true})
	}
}

// Whisper records an event for the GM.
func (r *Run) Whisper(message *text.Message, args ...text.Text) {
	if !r.Quiet {
		r.Events = append(r.Events, Event{Text: message.With(slices.Clone(args)...)})
	}
}
