package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/irisbane"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// View is all that the table may see of a battle. Logs store it, so its JSON keys stay.
type View struct {
	Title text.Name `json:"title,omitzero"`
	// Round is 0 during entry.
	Round     int          `json:"round,omitzero"`
	Phase     combat.Phase `json:"phase,omitzero"`
	PhaseName text.Name    `json:"phase_name,omitzero"`
	// Outcome says who won, or is empty.
	Outcome  text.Name     `json:"outcome,omitzero"`
	Boss     BossView      `json:"boss,omitzero"`
	Domains  []DomainView  `json:"domains,omitzero"`
	Avengers []AvengerView `json:"avengers,omitzero"`
}

// BossView is the boss, who stands in the center.
type BossView struct {
	Name     text.Name `json:"name,omitzero"`
	Fate     int       `json:"fate,omitzero"`
	FullFate int       `json:"full_fate,omitzero"`
	Face     int       `json:"face,omitzero"`
	Down     bool      `json:"down,omitzero"`
	// Awaited is whether the table waits for the boss.
	Awaited bool `json:"awaited,omitzero"`

	Portrait pack.Portrait `json:"portrait,omitzero"`
	Marks    []combat.Mark `json:"marks,omitzero"`
}

// DomainView is a domain. Its face is its cell. A cell may have none.
type DomainView struct {
	Name     text.Name `json:"name,omitzero"`
	Cell     int       `json:"cell,omitzero"`
	Fate     int       `json:"fate,omitzero"`
	FullFate int       `json:"full_fate,omitzero"`
	Vanished bool      `json:"vanished,omitzero"`
	// Effects holds the revealed ones only.
	Effects []EffectView `json:"effects,omitzero"`

	Portrait pack.Portrait `json:"portrait,omitzero"`
	Marks    []combat.Mark `json:"marks,omitzero"`
}

// EffectView is a revealed effect of a domain.
type EffectView struct {
	Kind    irisbane.PowerKind `json:"trait,omitzero"`
	Name    text.Name          `json:"name,omitzero"`
	Summary text.Name          `json:"summary,omitzero"`
}

// AvengerView is an avenger.
type AvengerView struct {
	Name text.Name `json:"name,omitzero"`
	// Entered is false while it has no cell. Cell 0 is the center; Face 0 is not yet known.
	Entered bool `json:"entered,omitzero"`
	Cell    int  `json:"cell,omitzero"`
	Face    int  `json:"face,omitzero"`
	// Fate can be above FullFate.
	Fate     int  `json:"fate,omitzero"`
	FullFate int  `json:"full_fate,omitzero"`
	Barrier  int  `json:"barrier,omitzero"`
	Rhythm   int  `json:"rhythm,omitzero"`
	Bursts   int  `json:"bursts,omitzero"`
	Down     bool `json:"down,omitzero"`
	// InFocus is whether it is this avenger's turn, and Done whether it has had it.
	InFocus bool `json:"in_focus,omitzero"`
	Done    bool `json:"done,omitzero"`
	// Awaited is whether the table waits for it.
	Awaited bool `json:"awaited,omitzero"`
	// EyesMeet is whether it can attack what stands in its cell.
	EyesMeet bool `json:"eyes_meet,omitzero"`

	Portrait pack.Portrait `json:"portrait,omitzero"`
	Marks    []combat.Mark `json:"marks,omitzero"`
}
