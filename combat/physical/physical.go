// Package physical lets players roll real dice, for any game and any card. It stands above the
// rules: an action that comes to a player's roll is stopped and thrown away, and is done again from
// the start, with the same dice so far, once the faces are entered.
package physical

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice"
)

// Roll is an action that waits for a player's dice. It is stored with the table.
type Roll struct {
	Action combat.Action `json:"action"`
	// Faces holds every die of the action so far, the bot's included.
	Faces []int `json:"faces,omitempty"`
	// Told counts the action's events that the table has heard.
	Told int `json:"told,omitempty"`
	// Piece has to roll Count dice of so many Sides.
	Piece combat.PieceID `json:"piece"`
	Count int            `json:"count"`
	Sides int            `json:"sides"`
}

// Start returns the roll of an action that has yet to be tried.
func Start(action combat.Action) Roll { return Roll{Action: action} }

// Apply does the action on a copy of b, and returns the copy. If it comes to the dice of a piece
// that rolls byHand, it returns b as it was with the roll that is wanted; run then has the events
// up to those dice.
func (r Roll) Apply(game combat.Ruleset, b combat.Battle, run *combat.Run, byHand func(combat.PieceID) bool) (combat.Battle, *Roll, *combat.Refusal) {
	trial, _ := combat.Try(game, b)
	inner := *run
	source := &recorder{run: &inner, earlier: len(run.Events), bot: run.Dice, byHand: byHand, roll: Roll{Action: r.Action, Faces: slices.Clone(r.Faces)}}
	inner.Dice, inner.Events = source, slices.Clone(run.Events)
	refusal := combat.Apply(trial.Battle, &inner, r.Action)
	withNews := func(events []combat.Event) []combat.Event {
		return append(run.Events, events[min(len(run.Events)+r.Told, len(events)):]...)
	}
	switch {
	case source.roll.Count > 0:
		run.Events, run.Revealed = withNews(source.atStop.Events), source.atStop.Revealed
		run.Rolled = run.Rolled || len(source.roll.Faces) > 0
		return b, &source.roll, nil
	case refusal != nil:
		return b, nil, refusal
	}
	inner.Dice, inner.Events = run.Dice, withNews(inner.Events)
	*run = inner
	return trial.Battle, nil, nil
}

// recorder gives the faces that are known, then the bot's, until a player has to roll. From there
// on it only counts the dice that belong together: those of one kind, with nothing told in between.
type recorder struct {
	run *combat.Run
	// earlier counts the events that came before the action.
	earlier int
	bot     dice.Source
	byHand  func(combat.PieceID) bool

	roll    Roll
	rolled  int
	counted bool
	atStop  combat.Run
}

func (s *recorder) Roll(sides int) int {
	s.rolled++
	switch roll := &s.roll; {
	case roll.Count > 0:
		s.counted = s.counted || sides != roll.Sides || s.run.Roller != roll.Piece || len(s.run.Events)-s.earlier != roll.Told
		if !s.counted {
			roll.Count++
		}
	case s.rolled <= len(roll.Faces):
		return min(roll.Faces[s.rolled-1], sides)
	case !s.byHand(s.run.Roller):
		roll.Faces = append(roll.Faces, s.bot.Roll(sides))
		return roll.Faces[s.rolled-1]
	default:
		roll.Piece, roll.Count, roll.Sides, roll.Told = s.run.Roller, 1, sides, len(s.run.Events)-s.earlier
		s.atStop = *s.run
	}
	// What follows is thrown away. The faces vary so that a rule that rolls again comes to an end.
	return s.rolled%sides + 1
}
