package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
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
	Outcome text.Name `json:"outcome,omitzero"`
	// Lines holds line 1 first.
	Lines [senretsu.Lines]LineView `json:"lines,omitzero"`
	// Fighters holds both sides, in the order in which they joined.
	Fighters []FighterView `json:"fighters,omitzero"`
	// Order is this round's turns: those taken, the present one, then those to come as things
	// stand. It is empty outside the phase of turns.
	Order []TurnView `json:"order,omitzero"`
}

// LineView is one line.
type LineView struct {
	// Vanished is whether either side has nobody standing in it, so an empty line has vanished.
	Vanished bool `json:"vanished,omitzero"`
	// InReach is whether whoever has the turn can attack into it.
	InReach bool `json:"in_reach,omitzero"`
}

// FighterView is a PC or an enemy.
type FighterView struct {
	// Name lacks the Number, so that a clipped name can keep it. Number is 0 for an only one.
	Name   text.Name   `json:"name,omitzero"`
	Number int         `json:"number,omitzero"`
	Side   combat.Side `json:"side,omitzero"`
	// Line is 0 until it has entered.
	Line int `json:"line,omitzero"`
	// HP and MaxHP are both 0 when only the Band may be shown.
	HP    int           `json:"hp,omitzero"`
	MaxHP int           `json:"max_hp,omitzero"`
	Band  senretsu.Band `json:"band,omitzero"`
	Speed int           `json:"speed,omitzero"`
	// Resources holds those that it uses. An enemy's are not shown.
	Resources []ResourceView    `json:"resources,omitzero"`
	Statuses  []senretsu.Status `json:"statuses,omitzero"`
	Stance    senretsu.Stance   `json:"stance,omitzero"`
	Toppled   bool              `json:"toppled,omitzero"`
	// Shaken is the penalty on its attack rolls, as a positive number.
	Shaken  int         `json:"shaken,omitzero"`
	Minions []text.Name `json:"minions,omitzero"`
	// Weak and Resist hold the revealed ones only.
	Weak   []senretsu.Element `json:"weak,omitzero"`
	Resist []senretsu.Element `json:"resist,omitzero"`

	Down    bool `json:"down,omitzero"`
	Roaming bool `json:"roaming,omitzero"`
	// HasTurn is whether it is its turn, and Acted whether it has finished this round's.
	HasTurn bool `json:"has_turn,omitzero"`
	Acted   bool `json:"acted,omitzero"`
	// Awaited is whether the table waits for it.
	Awaited bool `json:"awaited,omitzero"`
	// InReach is whether whoever has the turn can attack it, and Targeted whether the attack
	// under way is aimed at it.
	InReach  bool `json:"in_reach,omitzero"`
	Targeted bool `json:"targeted,omitzero"`

	Portrait pack.Portrait `json:"portrait,omitzero"`
	Marks    []combat.Mark `json:"marks,omitzero"`
}

// FullName is the name with its number.
func (f FighterView) FullName() text.Name { return senretsu.Numbered(f.Name, f.Number) }

// ResourceView is mastery, mana, score or faith. The last two have no Max.
type ResourceView struct {
	Stat  senretsu.Stat `json:"stat,omitzero"`
	Value int           `json:"value,omitzero"`
	Max   int           `json:"max,omitzero"`
}

// TurnView is a place in the turn order.
type TurnView struct {
	// Fighter is an index into View.Fighters.
	Fighter int               `json:"fighter,omitzero"`
	Kind    senretsu.TurnKind `json:"kind,omitzero"`
	Done    bool              `json:"done,omitzero"`
	Present bool              `json:"present,omitzero"`
}
