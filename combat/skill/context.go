package skill

import (
	"slices"
	"sync"

	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Scope is one use of an ability: whose it is, and what it has picked, paid and done so far.
type Scope struct {
	Owner combat.PieceID `json:"owner,omitempty"`
	Card  CardID         `json:"card,omitempty"`
	// Source is the ability, and Cause the one that set it off.
	Source Ref     `json:"source,omitzero"`
	Cause  ScopeID `json:"cause,omitempty"`
	Moment Moment  `json:"moment,omitempty"`
	Event  EventID `json:"event,omitempty"`
	// Check is the latest attack check that it has made.
	Check CheckID `json:"check,omitempty"`

	// Given is the target that came with the command, until a pick takes it.
	Given   combat.PieceID   `json:"given,omitempty"`
	Targets []combat.PieceID `json:"targets,omitempty"`
	Group   []combat.PieceID `json:"group,omitempty"`
	Place   PlaceSet         `json:"place,omitempty"`
	// Choice is the answer by which it was used, which may hold amounts that the user picked.
	Choice combat.Choice `json:"choice,omitempty"`

	Paid     int     `json:"paid,omitempty"`
	Dice     []int   `json:"dice,omitempty"`
	Struck   bool    `json:"struck,omitempty"`
	Wounds   []Wound `json:"wounds,omitempty"`
	Restored int     `json:"restored,omitempty"`
	// Cured is the status that its last cure removed, if that was a single one.
	Cured Word `json:"cured,omitempty"`
	// Healed lists those to whom its last healing gave anything back.
	Healed   []combat.PieceID `json:"healed,omitempty"`
	Spared   int              `json:"spared,omitempty"`
	Distance int              `json:"distance,omitempty"`
	Done     bool             `json:"done,omitempty"`

	// PaidSecret is whether Paid would give away a number that the players may not see.
	PaidSecret bool `json:"paid_secret,omitempty"`
	// Fallen is whether it picked a piece that was down, and Posthumous whether it goes on though
	// its owner is. Minion is whether a minion is acting.
	Fallen     bool `json:"fallen,omitempty"`
	Posthumous bool `json:"posthumous,omitempty"`
	Minion     bool `json:"minion,omitempty"`
	// Free marks a use that costs none of the game's currency.
	Free bool `json:"free,omitempty"`
	// Final marks the effect of an event whose cards have had their say.
	Final bool `json:"final,omitempty"`
}

// Wound is damage that a piece has taken.
type Wound struct {
	Piece  combat.PieceID `json:"piece"`
	Amount int            `json:"amount"`
	// Excess is how much of it went past the life that the piece had.
	Excess int `json:"excess,omitempty"`
}

// Context is all that an effect, a condition or a formula can see.
type Context struct {
	World World
	Game  *Game
	State *State
	// Run is nil where nothing may change, as while prompts are worked out.
	Run   *combat.Run
	Scope *Scope
	ID    ScopeID
	// Owner is nil if it has left the battle. Event is never nil, and may be empty.
	Owner Piece
	Event *Event
	Each  Piece
	// Answers holds those given to the effect's questions so far, and Following the effects after it.
	Answers   []combat.Choice
	Following []Effect

	rolledFor *Formula
	rolled    []int
	current   int
	// rule is the ability at hand, if that is the rule of a tag.
	rule       *Ability
	readSecret bool
	// comparing is whether numbers are being read for a condition.
	comparing bool
}

// noEvent stands in where there is none, and is never written to.
var noEvent = &Event{}

// NewContext returns a context outside any use, for a card's owner and an event, which may be nil.
func NewContext(w World, owner Piece, card CardID, event *Event) *Context {
	return new(contextMemory).at(w, owner, card, event)
}

// contextMemory is a context with a scope of its own, in one allocation.
type contextMemory struct {
	x     Context
	scope Scope
}

// contextPool lends them to work that keeps nothing of its context, of which automatic play does very much.
var contextPool = sync.Pool{New: func() any { return new(contextMemory) }}

func (l *contextMemory) at(w World, owner Piece, card CardID, event *Event) *Context {
	if l.scope = (Scope{Card: card}); owner != nil {
		l.scope.Owner = owner.Holding().ID
	}
	l.x = Context{World: w, Game: w.Game(), State: w.Skills(), Scope: &l.scope, Owner: owner, Event: cond.Either(event == nil, noEvent, event)}
	return &l.x
}

// Within returns the context of a use that is under way.
func Within(w World, run *combat.Run, id ScopeID) *Context { return new(Context).within(w, run, id) }

func (x *Context) within(w World, run *combat.Run, id ScopeID) *Context {
	s := w.Skills()
	scope := s.Scopes[id-1]
	*x = Context{World: w, Game: w.Game(), State: s, Run: run, Scope: scope, ID: id, Owner: Find(w, scope.Owner), Event: noEvent}
	if scope.Event != 0 {
		x.Event = s.Event(scope.Event)
	}
	return x
}

// Begin starts a use.
func (s *State) Begin(scope Scope) ScopeID {
	s.Scopes = append(s.Scopes, &scope)
	return ScopeID(len(s.Scopes))
}

// Card returns the card at hand.
func (x *Context) Card() *Card { return x.State.Card(x.Scope.Card) }

// Describer words effects of the use at hand for the table, with its pieces by name. each may be nil.
func (x *Context) Describer(each Piece) Describer {
	d := Describer{Game: x.Game, Moment: x.Scope.Moment, Names: map[Role]text.Text{}}
	for role, p := range map[Role]Piece{Self: x.Owner, Each: each, Target: x.soleTarget()} {
		if p != nil {
			d.Names[role] = p.Holding().Name
		}
	}
	return d
}

func (x *Context) soleTarget() Piece {
	if len(x.Scope.Targets) != 1 {
		return nil
	}
	return Find(x.World, x.Scope.Targets[0])
}

// Then schedules effects of the use at hand.
func (x *Context) Then(effects []Effect) { Perform(x.World, x.ID, effects) }

// Fork schedules effects in a copy of the use at hand, once change has altered that.
func (x *Context) Fork(effects []Effect, change func(*Scope)) {
	scope := *x.Scope
	change(&scope)
	Perform(x.World, x.State.Begin(scope), effects)
}

// Aim returns the event of the attack check that the ability is about, or nil: its own latest
// check, or else the one that set it off.
func (x *Context) Aim() *Event {
	switch {
	case x.Scope.Check != 0 && x.Scope.Check != x.Event.Check:
		return x.State.Event(x.State.Check(x.Scope.Check).Aims[0])
	case x.Event.Aim != 0:
		return x.State.Event(x.Event.Aim)
	}
	return nil
}

// Result returns how that check stands.
func (x *Context) Result() Result {
	aim := x.Aim()
	switch {
	case aim == nil || x.State.depth > maxDepth:
		return Result{}
	case aim.Result != nil:
		return *aim.Result
	}
	x.State.depth++
	result := x.World.Judge(aim)
	x.State.depth--
	return result
}

// Dice points at the roll that the ability is about. Its slice is replaced, never changed in place.
func (x *Context) Dice() *[]int {
	switch aim := x.Aim(); {
	case x.Scope.Dice != nil:
		return &x.Scope.Dice
	case x.Event.Dice != nil && x.Scope.Check == 0:
		return &x.Event.Dice
	case aim != nil:
		return &x.State.Check(aim.Check).Dice
	}
	return &x.Scope.Dice
}

// Recipients lists those that an effect can act on now.
func (x *Context) Recipients(e *Effect) []Piece {
	if e.Who == nil {
		return nil
	}
	revives := x.Game.Definition(e.Kind).Revives
	present := slices.DeleteFunc(x.Pieces(e.Who), func(p Piece) bool {
		return !x.World.Reachable(p) && !x.State.Falling(p.Holding().ID) && !e.Who.Fallen && (!x.Scope.Fallen && !revives || !p.Down())
	})
	if x.Scope.Moment == Entering && x.Game.Ring {
		return append(present, x.yetToEnter(e)...)
	}
	return present
}

// yetToEnter lists the avengers off the map whom an entry card's help to all of them is for, so that the order of entry does not matter.
func (x *Context) yetToEnter(e *Effect) (waiting []Piece) {
	placed := func(c Condition) bool { return c.Test != Among }
	if !e.Who.Role.IsGroup() || e.Who.Count != nil || e.Who.Rank != nil || slices.ContainsFunc(e.Who.Where, placed) || x.Game.IntentOf(e) != Helps || x.Game.Definition(e.Kind).Ask != nil {
		return nil
	}
	for i := range x.World.PieceCount() {
		if p := x.World.PieceAt(i); !p.InPlay() && !p.Down() && x.Fits(e.Who, p) {
			waiting = append(waiting, p)
		}
	}
	return waiting
}

// Raises is whether an effect of the use at hand may give life back to a piece that is down.
func (x *Context) Raises(e *Effect, p Piece) bool {
	return x.Scope.Fallen || e.Who.Fallen || p == x.Owner && x.Scope.Source.Serial != 0 && e.Sets && p.Holding().Role != Domains || x.State.Falling(p.Holding().ID) || x.World.Reachable(p)
}

// Rolled returns the dice of the effect's amount.
func (x *Context) Rolled() []int { return x.rolled }

// Roll works out a formula with its own dice, and tells the table of them.
func (x *Context) Roll(f *Formula, p Piece) int {
	if f.Rolls() {
		x.rolledFor = f
		x.rolled, _ = x.rollFor(f)
		x.Run.Tell(msgRolled, text.Ints(x.rolled))
	}
	return x.AmountFor(f, p)
}

// Fighting is whether the battle is still to be decided.
func (x *Context) Fighting() bool { return x.World.Base().Phase != combat.Over }

// Doer returns the piece that does an effect, or nil.
func (x *Context) Doer(e *Effect) Piece { return x.Piece(e.By) }

// Chooser returns who decides what an effect does to a piece: an ally for itself, or else the owner.
func (x *Context) Chooser(p Piece) combat.PieceID {
	if h := p.Holding(); h.Side == x.Owner.Holding().Side {
		return h.ID
	}
	return x.Scope.Owner
}

// Changed works out what an effect makes of a value, within its bound.
func (x *Context) Changed(e *Effect, p Piece, value int) int {
	x.current = value
	changed := x.AmountFor(e.Amount, p)
	if !e.Sets && e.Amount.Op == Negate {
		// To lessen by a number below 0 adds nothing.
		changed = min(changed, 0)
	}
	if !e.Sets {
		changed += value
	}
	return x.bounded(e, p, value, changed)
}

func (x *Context) bounded(e *Effect, p Piece, value, changed int) int {
	switch {
	case e.Bound == nil:
		return changed
	case changed < value:
		return max(changed, min(value, x.AmountFor(e.Bound, p)))
	}
	return min(changed, max(value, x.AmountFor(e.Bound, p)))
}

// Attacks makes a check that has just been opened the ability's own, and schedules what changes it.
func (x *Context) Attacks(e *Effect, check CheckID) {
	x.Scope.Check, x.Scope.Dice, x.Scope.Struck, x.Scope.Wounds = check, nil, true, nil
	x.Then(e.Then)
}
