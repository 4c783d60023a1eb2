package senretsu

import (
	"cmp"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// This file holds the fields in which a pack can give effects, in the place of a card.

// Limits on what a pack can say.
const (
	maxAmount  = 99
	maxEffects = 8
	maxDice    = 10
	maxSkills  = 50
	maxItems   = 50
)

// Effect is one thing that a skill does.
type Effect struct {
	Modifiers
	Change
	Summon *Minion `json:"summon,omitempty"`
	// Manual leaves the rest of the skill, as its text describes it, to the GM.
	Manual bool `json:"manual,omitempty"`
}

// Modifiers alter one attack check. The first five are "up to" (S18).
type Modifiers struct {
	Boost  int `json:"boost,omitempty"`
	Frenzy int `json:"frenzy,omitempty"`
	Aim    int `json:"aim,omitempty"`
	Guard  int `json:"guard,omitempty"`
	Evade  int `json:"evade,omitempty"`
	// Roll is added to the dice, and Protect is taken off the damage.
	Roll    int `json:"roll,omitempty"`
	Protect int `json:"protect,omitempty"`
	// Splash is how many further targets can be chosen.
	Splash   int  `json:"splash,omitempty"`
	Critical bool `json:"critical,omitempty"`
	Counter  bool `json:"counter,omitempty"`
	// Cover makes the user the target in an ally's place.
	Cover bool `json:"cover,omitempty"`
	// Element replaces the weapon's.
	Element Element `json:"element,omitempty"`
}

// Change is an effect on characters, as against one on an attack check. It is all that items and
// minions can do.
type Change struct {
	Damage int `json:"damage,omitempty"`
	Heal   int `json:"heal,omitempty"`
	// Dice is how many six-sided dice are added to Damage or Heal.
	Dice    int    `json:"dice,omitempty"`
	Inflict Status `json:"inflict,omitempty"`
	Cure    Remedy `json:"cure,omitempty"`
	// Speed changes until the battle ends.
	Speed   int `json:"speed,omitempty"`
	Mastery int `json:"mastery,omitempty"`
	Mana    int `json:"mana,omitempty"`
	// Score and Faith are always the user's own. Score is gained only if the target is an
	// opponent that has gone down (S33).
	Score int `json:"score,omitempty"`
	Faith int `json:"faith,omitempty"`
	// Move is the line to move to.
	Move      int  `json:"move,omitempty"`
	Topple    bool `json:"topple,omitempty"`
	ExtraTurn bool `json:"extra_turn,omitempty"`

	To Recipient `json:"to,omitempty"`
	// Per multiplies the effect's amounts by one of the user's stats.
	Per Stat       `json:"per,omitempty"`
	If  *Condition `json:"if,omitempty"`
}

// Recipient says who gets an effect. Empty means ToTarget.
type Recipient string

// The recipients. Allies include the user.
const (
	ToTarget    Recipient = "target"
	ToSelf      Recipient = "self"
	ToAllies    Recipient = "allies"
	ToOpponents Recipient = "opponents"
)

var recipients = glossary[Recipient]{
	term(ToTarget, "対象", "target"), term(ToSelf, "自分", "self"),
	term(ToAllies, "味方全員", "all allies"), term(ToOpponents, "敵全員", "all opponents"),
}

// Words implements pack.Enum.
func (Recipient) Words() []string { return recipients.words() }

// Name returns our word for the recipient.
func (r Recipient) Name() text.Name { return recipients.name(r) }

// Condition must hold in every part that it gives. It reads no number of the target's, since
// those may be hidden from the user.
type Condition struct {
	Stat         Stat   `json:"stat,omitempty"`
	AtLeast      *int   `json:"at_least,omitempty"`
	AtMost       *int   `json:"at_most,omitempty"`
	Status       Status `json:"status,omitempty"`
	TargetStatus Status `json:"target_status,omitempty"`
}

// Minion is what a skill summons to its owner's side (S34). With effects, it acts by itself whenever its timing comes.
type Minion struct {
	ID   pack.ID   `json:"id"`
	Name text.Name `json:"name"`
	// Timing is its owner's TurnEnd if left out.
	Timing  Timing    `json:"timing,omitempty"`
	Target  Targeting `json:"target,omitempty"`
	Effects []Change  `json:"effects,omitempty"`
}

func (m *Minion) timing() Timing { return cmp.Or(m.Timing, TurnEnd) }

// bare is the change without the fields that only qualify it.
func (c Change) bare() Change {
	c.To, c.Per, c.If, c.Dice = "", "", nil, 0
	return c
}

// needsTarget is whether the change does anything to the skill's target.
func (c *Change) needsTarget() bool {
	bare := c.bare()
	bare.Score, bare.Faith = 0, 0
	return c.aimed() && bare != Change{}
}

func (c *Change) aimed() bool { return c.To == "" || c.To == ToTarget }
