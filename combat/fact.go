package combat

import (
	"slices"

	"shinpan/internal/text"
)

// Roll is the facts of an attack check, for the board's picture and the replay. Logs store it.
type Roll struct {
	By      PieceID   `json:"by"`
	Targets []PieceID `json:"targets,omitempty"`
	Dice    []int     `json:"dice,omitempty"`
	// Threshold is the highest face that counts as a success, or 0 if the dice are summed.
	Threshold int     `json:"threshold,omitempty"`
	Verdict   Verdict `json:"verdict"`
}

// Counts is whether a die of that face adds to the result.
func (r *Roll) Counts(face int) bool { return r.Threshold == 0 || face <= r.Threshold }

// Verdict is how an attack check came out.
type Verdict string

const (
	Miss     Verdict = "miss"
	Hit      Verdict = "hit"
	Critical Verdict = "critical"
)

// Damage is the facts of damage that a piece has taken. Logs store it.
type Damage struct {
	// By is NoPiece for damage that nobody dealt.
	By PieceID `json:"by,omitempty"`
	To PieceID `json:"to"`
	// Amount is in full even if less was left, since what was left may be a secret.
	Amount int `json:"amount"`
	// Downs is whether the piece fell by it.
	Downs bool `json:"downs,omitempty"`
}

// TellRoll is Tell for the line that shows an attack check's working.
func (r *Run) TellRoll(roll Roll, message *text.Message, args ...text.Text) {
	if !r.Quiet {
		r.Events = append(r.Events, Event{Text: message.With(slices.Clone(args)...), Public: true, Roll: new(roll)})
	}
}

// TellDamage is Tell for the line that says that damage was taken.
func (r *Run) TellDamage(damage Damage, message *text.Message, args ...text.Text) {
	if !r.Quiet {
		r.Events = append(r.Events, Event{Text: message.With(slices.Clone(args)...), Public: true, Damage: new(damage)})
	}
}
