package table

import (
	"slices"

	"shinpan/combat"
)

// ButtonClock tells stale buttons from fresh ones. A button carries the Clock at which it was shown,
// and is stale once its own piece has acted or been asked anew, whatever others have done.
type ButtonClock struct {
	// Clock counts changes. Undo does not turn it back.
	Clock int `json:"clock,omitempty"`
	// Renewed is when every button last went stale.
	Renewed int                    `json:"renewed,omitempty"`
	Asked   map[combat.PieceID]int `json:"asked,omitempty"`
}

// Tick starts a new moment.
func (m *ButtonClock) Tick() { m.Clock++ }

// Touch makes a piece's buttons stale.
func (m *ButtonClock) Touch(piece combat.PieceID) { put(&m.Asked, piece, m.Clock) }

// Renew makes every button stale.
func (m *ButtonClock) Renew() { m.Renewed, m.Asked = m.Clock, nil }

// Ask touches each piece that has a prompt now which it did not have before.
func (m *ButtonClock) Ask(before, now []combat.Prompt) {
	for _, prompt := range now {
		if !slices.ContainsFunc(before, func(old combat.Prompt) bool { return old.For == prompt.For && old.Kind == prompt.Kind }) {
			m.Touch(prompt.For)
		}
	}
}

// Fresh is whether a piece's button that was shown at a clock still means what it did.
func (m *ButtonClock) Fresh(piece combat.PieceID, shown int) bool {
	return shown >= max(m.Renewed, m.Asked[piece])
}
