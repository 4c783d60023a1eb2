package senretsu

import (
	"strconv"
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Lines is how many lines a battlefield has.
const Lines = 6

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
	Lines [Lines]LineView `json:"lines,omitzero"`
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
	HP    int  `json:"hp,omitzero"`
	MaxHP int  `json:"max_hp,omitzero"`
	Band  Band `json:"band,omitzero"`
	Speed int  `json:"speed,omitzero"`
	// Resources holds those that it uses. An enemy's are not shown.
	Resources []ResourceView `json:"resources,omitzero"`
	Statuses  []Status       `json:"statuses,omitzero"`
	Stance    Stance         `json:"stance,omitzero"`
	Toppled   bool           `json:"toppled,omitzero"`
	// Shaken is the penalty on its attack rolls, as a positive number.
	Shaken  int         `json:"shaken,omitzero"`
	Minions []text.Name `json:"minions,omitzero"`
	// Weak and Resist hold the revealed ones only.
	Weak   []Element `json:"weak,omitzero"`
	Resist []Element `json:"resist,omitzero"`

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
func (f FighterView) FullName() text.Name { return numbered(f.Name, f.Number) }

func numbered(name text.Name, number int) text.Name {
	if number == 0 {
		return name
	}
	n := strconv.Itoa(number)
	return text.Name{JA: name.In(text.JA) + n, EN: name.In(text.EN) + " " + n}
}

// unnumbered undoes numbered.
func unnumbered(name text.Name, number int) text.Name {
	if number == 0 {
		return name
	}
	n := strconv.Itoa(number)
	return text.Name{JA: strings.TrimSuffix(name.JA, n), EN: strings.TrimSuffix(name.EN, " "+n)}
}

// ResourceView is mastery, mana, score or faith. The last two have no Max.
type ResourceView struct {
	Stat  Stat `json:"stat,omitzero"`
	Value int  `json:"value,omitzero"`
	Max   int  `json:"max,omitzero"`
}

// TurnView is a place in the turn order.
type TurnView struct {
	// Fighter is an index into View.Fighters.
	Fighter int      `json:"fighter,omitzero"`
	Kind    TurnKind `json:"kind,omitzero"`
	Done    bool     `json:"done,omitzero"`
	Present bool     `json:"present,omitzero"`
}

// TurnKind says why a character has a turn.
type TurnKind string

// The kinds of turn.
const (
	RegularTurn TurnKind = ""
	ExtraTurn   TurnKind = "extra"
	GraceTurn   TurnKind = "grace"
)

// Name returns the game's word for the kind of turn.
func (k TurnKind) Name() text.Name { return turnNames[k] }

// Band is a rough measure of HP, from Fallen up to Unhurt.
type Band int

// The bands.
const (
	Fallen    Band = iota
	NearDeath      // up to a quarter
	BadlyHurt      // up to half
	Hurt           // less than full
	Unhurt
)

func bandOf(hp, full int) Band {
	switch {
	case hp <= 0:
		return Fallen
	case hp >= full:
		return Unhurt
	case 4*hp <= full:
		return NearDeath
	case 2*hp <= full:
		return BadlyHurt
	}
	return Hurt
}

// Name returns our word for the band.
func (b Band) Name() text.Name { return bandNames[b] }

var (
	turnNames = map[TurnKind]text.Name{
		RegularTurn: {JA: "ターン", EN: "turn"},
		ExtraTurn:   {JA: "追加ターン", EN: "extra turn"},
		GraceTurn:   {JA: "猶予ターン", EN: "grace turn"},
	}
	bandNames = [...]text.Name{
		Fallen:    {JA: "戦闘不能", EN: "down"},
		NearDeath: {JA: "瀕死", EN: "near death"},
		BadlyHurt: {JA: "重傷", EN: "badly hurt"},
		Hurt:      {JA: "負傷", EN: "hurt"},
		Unhurt:    {JA: "無傷", EN: "unhurt"},
	}
)
