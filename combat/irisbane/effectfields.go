package irisbane

import (
	"shinpan/combat/dice/bcdice"
	"shinpan/internal/text"
)

// This file holds the fields in which a pack can give effects, in the place of a card.

// Effect is one thing that a skill or a domain does. Exactly one field above To is set.
type Effect struct {
	Attack *Formula    `json:"attack,omitempty"`
	Damage int         `json:"damage,omitempty"`
	Heal   int         `json:"heal,omitempty"`
	Reduce int         `json:"reduce,omitempty"`
	Modify *Modifier   `json:"modify,omitempty"`
	Gain   *Amounts    `json:"gain,omitempty"`
	Lose   *Amounts    `json:"lose,omitempty"`
	Move   Destination `json:"move,omitempty"`
	Face   FaceChange  `json:"face,omitempty"`
	Manual text.Name   `json:"manual,omitzero"`

	// To is AtTarget for what harms and AtSelf for the rest when left out.
	To   Aim        `json:"to,omitempty"`
	When *Condition `json:"when,omitempty"`
}

// Formula is an attack check, written as players do: 3@4<=4[+2].
type Formula bcdice.Attack

// UnmarshalText reads a formula.
func (f *Formula) UnmarshalText(typed []byte) error {
	attack, err := bcdice.ParseAttack(string(typed))
	*f = Formula(attack)
	return err
}

// MarshalText writes the formula.
func (f Formula) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

func (f Formula) String() string { return bcdice.Attack(f).String() }

// Aim says whom an effect acts on.
type Aim string

// The aims. Where nobody chooses, AtTarget is what an avenger shares its cell with, the
// avengers in a domain's cell, every avenger for the boss, and the attacker for a defense skill.
const (
	AtTarget  Aim = "target"
	AtSelf    Aim = "self"
	AtBoss    Aim = "boss"
	AtPCs     Aim = "pcs"
	AtCell    Aim = "cell"
	AtDomain  Aim = "domain"
	AtDomains Aim = "domains"
)

// Words implements pack.Enum.
func (Aim) Words() []string {
	return words(AtTarget, AtSelf, AtBoss, AtPCs, AtCell, AtDomain, AtDomains)
}

// Subject says whom a condition is about.
type Subject string

const (
	OfSelf   Subject = "self"
	OfTarget Subject = "target"
)

// Words implements pack.Enum.
func (Subject) Words() []string { return words(OfSelf, OfTarget) }

// Condition holds when every part that is given does. On a skill it is about the user; on an
// effect it is about each piece acted on, unless Of is OfSelf.
type Condition struct {
	Face int `json:"face,omitempty"`
	// Cell 0 is the center.
	Cell *int `json:"cell,omitempty"`
	// Vanished is the fewest vanished domains.
	Vanished   int     `json:"vanished,omitempty"`
	FateAtMost int     `json:"fate_at_most,omitempty"`
	Of         Subject `json:"of,omitempty"`
}

// Stat is a number that a modifier changes.
type Stat string

// The stats. SkillCost is that of act skills, and MoveCost that of a whole move.
const (
	AttackPower Stat = "power"
	Dice        Stat = "dice"
	Threshold   Stat = "threshold"
	Barrier     Stat = "barrier"
	DamageDealt Stat = "damage_dealt"
	DamageTaken Stat = "damage_taken"
	SkillCost   Stat = "skill_cost"
	MoveCost    Stat = "move_cost"
	FaceCost    Stat = "face_cost"
	CenterCost  Stat = "center_cost"
)

// Words implements pack.Enum.
func (Stat) Words() []string {
	return words(AttackPower, Dice, Threshold, Barrier, DamageDealt, DamageTaken, SkillCost, MoveCost, FaceCost, CenterCost)
}

// Duration is how long a modifier lasts.
type Duration string

const (
	UntilAttack Duration = "attack"
	UntilRound  Duration = "round"
	UntilBattle Duration = "battle"
	UntilDomain Duration = "domain"
)

// Words implements pack.Enum.
func (Duration) Words() []string { return words(UntilAttack, UntilRound, UntilBattle, UntilDomain) }

// Modifier changes a stat for a while.
type Modifier struct {
	Stat Stat `json:"stat"`
	By   int  `json:"by"`
	// Until is left out of what is always on. Elsewhere it is then UntilRound.
	Until Duration `json:"until,omitempty"`
}

// Amounts is rhythm and bursts to gain or lose.
type Amounts struct {
	Rhythm int `json:"rhythm,omitempty"`
	Bursts int `json:"bursts,omitempty"`
}

// Destination is where an effect moves an avenger: a cell, or a way around the ring.
type Destination string

// The ways around the ring. They do not move an avenger that is in the center.
const (
	Next   Destination = "next"
	Back   Destination = "back"
	Across Destination = "opposite"
)

// Words implements pack.Enum.
func (Destination) Words() []string { return words("1", "2", "3", "4", "5", "6", Next, Back, Across) }

// FaceChange is what an effect does to a face: a number, or one of these.
type FaceChange string

// The face changes that are no number. Matched is the face of what stands in the piece's cell.
const (
	Rolled  FaceChange = "roll"
	Flipped FaceChange = "opposite"
	Matched FaceChange = "match"
)

// Words implements pack.Enum.
func (FaceChange) Words() []string {
	return words("1", "2", "3", "4", "5", "6", Rolled, Flipped, Matched)
}
