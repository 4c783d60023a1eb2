package irisbane

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// View is all that the table may see of a battle.
type View struct {
	Title text.Name
	// Round is 0 during entry.
	Round     int
	Phase     combat.Phase
	PhaseName text.Text
	// Outcome says who won, or is nil.
	Outcome  text.Text
	Boss     BossView
	Domains  []DomainView
	Avengers []AvengerView
}

// BossView is the boss, who stands in the center.
type BossView struct {
	Name           text.Name
	Fate, FullFate int
	Face           int
	Down           bool
	// Awaited is whether the table waits for the boss.
	Awaited bool
}

// DomainView is a domain. Its face is its cell. A cell may have none.
type DomainView struct {
	Name           text.Name
	Cell           int
	Fate, FullFate int
	Vanished       bool
	// Effects holds the revealed ones only.
	Effects []EffectView
}

// PowerKind is one of a domain's three kinds of effect.
type PowerKind string

// The traits.
const (
	Constant PowerKind = "constant"
	Basic    PowerKind = "basic"
	OnVanish PowerKind = "on_vanish"
)

// EffectView is a revealed effect of a domain.
type EffectView struct {
	Trait   PowerKind
	Name    text.Name
	Summary text.Text
}

// AvengerView is an avenger.
type AvengerView struct {
	Name text.Name
	// Entered is false while it has no cell. Cell 0 is the center; Face 0 is not yet known.
	Entered    bool
	Cell, Face int
	// Fate can be above FullFate.
	Fate, FullFate          int
	Barrier, Rhythm, Bursts int
	Down                    bool
	// InFocus is whether it is this avenger's turn, and Done whether it has had it.
	InFocus, Done bool
	// Awaited is whether the table waits for it.
	Awaited bool
	// EyesMeet is whether it can attack what stands in its cell.
	EyesMeet bool
}
