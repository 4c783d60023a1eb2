package skill

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// Kind is the stored name of a kind of effect. Its Definition says what it does.
type Kind string

// The kinds that the engine itself has to know.
const (
	Pick      Kind = "pick"
	Branch    Kind = "if"
	Modify    Kind = "modify"
	Grant     Kind = "grant"
	Immune    Kind = "immune"
	Pierce    Kind = "pierce"
	Taunt     Kind = "taunt"
	Summon    Kind = "summon"
	Dismiss   Kind = "dismiss"
	Discard   Kind = "discard"
	Reinforce Kind = "reinforce"
	Manual    Kind = "manual"
)

// Effect is one node of an ability's tree. Each kind uses a few of the fields.
type Effect struct {
	Kind Kind `json:"do"`
	// Who receives it. By does it, where that is not the card's owner.
	Who *Selector `json:"who,omitempty"`
	By  *Selector `json:"by,omitempty"`

	Stat Stat `json:"stat,omitempty"`
	Word Word `json:"word,omitempty"`
	// Name is a word of the table's own: a counter, a stat, a minion, an enemy.
	Name string    `json:"name,omitempty"`
	Text text.Name `json:"text,omitzero"`

	Amount *Formula `json:"amount,omitempty"`
	// Sets makes Amount the new value, and not a change. UpTo lets the user pick less of it.
	Sets bool `json:"sets,omitempty"`
	UpTo bool `json:"up_to,omitempty"`
	// Alone makes it replace what an earlier use of its card left, and not add to that.
	Alone bool `json:"alone,omitempty"`
	// Bound is the value past which the change does not go.
	Bound   *Formula  `json:"bound,omitempty"`
	Amounts []Formula `json:"amounts,omitempty"`
	Place   *Place    `json:"place,omitempty"`
	Dice    *Dice     `json:"dice,omitempty"`
	Until   Duration  `json:"until,omitzero"`

	If        *Condition `json:"if,omitempty"`
	Costs     []Cost     `json:"costs,omitempty"`
	Then      []Effect   `json:"then,omitempty"`
	Else      []Effect   `json:"else,omitempty"`
	Options   [][]Effect `json:"options,omitempty"`
	Abilities []Ability  `json:"abilities,omitempty"`
}

// Dice picks dice of a roll.
type Dice struct {
	// Count is how many the user picks, or 0 for all that fit. UpTo lets fewer do.
	Count int  `json:"count,omitempty"`
	UpTo  bool `json:"up_to,omitempty"`
	// Many stands in the place of Count, where that is no plain number.
	Many *Formula `json:"many,omitempty"`
	// Only is Successes, Failures, Highest, Lowest or FirstDice, or Matches for those that Compare to Face.
	Only    Fact       `json:"only,omitempty"`
	Compare Comparison `json:"compare,omitempty"`
	Face    int        `json:"face,omitempty"`
}

// FirstDice stands, among a pick's Only, for the first of a roll. A die that a card fixes beforehand is one of those.
const FirstDice Fact = "first"

// AnyEffect reports whether holds is true of any of some effects, however deep.
func AnyEffect(effects []Effect, holds func(*Effect) bool) bool {
	for i := range effects {
		e := &effects[i]
		if holds(e) || AnyEffect(e.Then, holds) || AnyEffect(e.Else, holds) {
			return true
		}
		for _, option := range e.Options {
			if AnyEffect(option, holds) {
				return true
			}
		}
		for j := range e.Abilities {
			if e.Abilities[j].Has(holds) {
				return true
			}
		}
	}
	return false
}

// OfKind returns a test for AnyEffect.
func OfKind(kind Kind) func(*Effect) bool { return func(e *Effect) bool { return e.Kind == kind } }

// Intent says whether an effect is welcome to whoever receives it.
type Intent int

const (
	Neutral Intent = iota
	Harms
	Helps
)

// Recipient says who gets an effect whose card names nobody.
type Recipient int

const (
	// Nobody is for an effect that is not on pieces.
	Nobody Recipient = iota
	// ByIntent is C2: harm goes to the target, and help to the ally that was picked or the owner.
	ByIntent
	TheOwner
	// TheOtherParty is whoever stands opposite the owner in the event.
	TheOtherParty
)

// Pending is something under way that an effect changes, which must be before it is final.
type Pending int

// What can be changed.
const (
	Nothing Pending = iota
	TheCheck
	TheDice
	TheDamage
	// TheEvent is whatever set the ability off.
	TheEvent
)

// Definition is all that is known of one kind of effect.
type Definition struct {
	Kind Kind
	// Example is a whole card that uses it, in each language. The manual shows it, and a test reads it.
	Example text.Name
	About   text.Text

	Recipient Recipient
	Intent    func(g *Game, e *Effect) Intent
	Edits     Pending
	// Stands marks what holds over time and does not happen: as a standing effect, or for a duration.
	// Timed marks what happens, and can be given an end. Bounded marks what can have a Bound.
	Stands, Timed, Bounded bool
	// Declared is the moment at which it is declared on a check, where its card names none. What
	// has one and Stands belongs to a check; what has one and does not can also follow the dice.
	Declared Moment
	// SkillWord marks what a toppled character cannot use.
	SkillWord bool
	// Strikes marks an attack check or damage. Its Then changes that as it starts.
	Strikes bool
	// Revives marks what can be given to a piece that is down, or keep it from falling.
	Revives bool

	Phrases  func(g *Grammar)
	Describe func(d Describer, e *Effect) text.Text
	// Term, if set, is Describe in a word or two, for a button.
	Term func(d Describer, e *Effect) text.Text

	// Useless, if set, keeps an ability whose effects would all be idle from being brought up.
	Useless func(x *Context, e *Effect, on []Piece) bool
	// Ask, if set, returns the next question, given the answers so far in x, or nil.
	Ask func(x *Context, e *Effect, on []Piece) *Question
	// Run is nil for what Stands.
	Run func(x *Context, e *Effect, on []Piece)
	// Ends, if set, is called when the duration of what was left on a piece runs out.
	Ends func(w World, run *combat.Run, e *Effect, on Piece)
}

// Always returns an Intent for a definition whose effects all have the same.
func Always(intent Intent) func(*Game, *Effect) Intent {
	return func(*Game, *Effect) Intent { return intent }
}
