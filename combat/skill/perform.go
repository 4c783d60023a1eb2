package skill

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// effectsStep runs the first of some effects, and leaves the others for later.
type effectsStep struct {
	Scope   ScopeID         `json:"scope"`
	Effects []Effect        `json:"effects"`
	Answers []combat.Choice `json:"answers,omitempty"`
	// Roll holds the dice of the first effect's amount, once they are rolled.
	Roll EventID `json:"roll,omitempty"`
}

// Perform schedules effects of a use.
func Perform(w World, scope ScopeID, effects []Effect) {
	if len(effects) > 0 {
		w.Push(&effectsStep{Scope: scope, Effects: effects})
	}
}

func (*effectsStep) Kind() combat.StepKind { return "effects" }

// lapsed is whether the rest of a use is off.
func (x *Context) lapsed() bool {
	return x.Owner == nil || x.Game.StopsWhenDown && x.Owner.Down() && !x.Scope.Posthumous && !x.State.Falling(x.Scope.Owner) ||
		x.Scope.Final && x.Event.Over
}

func (s *effectsStep) Ask(w World) *Question {
	e := &s.Effects[0]
	ask := w.Game().Definition(e.Kind).Ask
	if ask == nil {
		return nil
	}
	x := Within(w, nil, s.Scope)
	if x.Answers = s.Answers; x.lapsed() {
		return nil
	}
	x.Following = s.Effects[1:]
	question := ask(x, e, x.Recipients(e))
	if chooser := x.Doer(e); question != nil && e.By != nil && chooser != nil {
		question.For = chooser.Holding().ID
	}
	return question
}

func (s *effectsStep) Answer(_ World, choice combat.Choice) {
	s.Answers = append(slices.Clip(s.Answers), choice)
}

func (s *effectsStep) Run(w World, run *combat.Run) {
	memory := contextPool.Get().(*contextMemory)
	defer contextPool.Put(memory)
	x, e := memory.x.within(w, run, s.Scope), &s.Effects[0]
	if x.Answers = s.Answers; x.lapsed() {
		return
	}
	run.Acting(x.Card().Name)
	definition, on := x.Game.Definition(e.Kind), x.Recipients(e)
	if e.Who != nil && len(on) == 0 && e.Kind != Pick {
		Perform(w, s.Scope, s.Effects[1:])
		x.missing(e, definition)
		return
	}
	if x.rollsNow(e) {
		if s.Roll == 0 && !s.roll(x, e) {
			return
		}
		x.rolledFor, x.rolled = e.Amount, x.State.Event(s.Roll).Dice
	}
	Perform(w, s.Scope, s.Effects[1:])
	if e.Who != nil && e.Who.Role.IsGroup() && e.Kind != Pick {
		x.Scope.Group = IDs(on)
	}
	x.showWorking(e, on)
	if definition.Run == nil {
		x.Leave(e, on)
		return
	}
	definition.Run(x, e, on)
}

// missing deals with an effect that has nobody to act on.
func (x *Context) missing(e *Effect, definition *Definition) {
	if definition.Strikes {
		x.Scope.Struck, x.Scope.Wounds = true, nil
	}
	if e.Who.Role.IsGroup() {
		x.Scope.Group = nil
	}
	// Those that a condition has ruled out, or that an earlier effect has downed, need no word.
	if e.Who.Role.IsGroup() && !slices.ContainsFunc(e.Who.Where, func(c Condition) bool { return c.Test != At }) {
		x.Run.Tell(msgNobody)
	}
}

// rollsNow is whether an effect's dice are rolled as it runs. Those that it adds to checks or to
// damage over time are rolled each time that they count.
func (x *Context) rollsNow(e *Effect) bool {
	return e.Amount.Rolls() && (e.Kind != Modify || !rolledEachTime(x.Game, e))
}

func rolledEachTime(g *Game, e *Effect) bool {
	nature := g.Stat(e.Stat).Nature
	return nature == OfEvent || nature == OfCheck
}

// roll throws an amount's dice. It reports false if cards may change them before the effect goes on.
func (s *effectsStep) roll(x *Context, e *Effect) bool {
	dice, allD6 := x.rollFor(e.Amount)
	event := x.State.Open(Event{Actor: x.Scope.Owner, Dice: dice, Cause: x.ID, Card: x.Scope.Card})
	s.Roll = event.ID
	if !allD6 || len(dice) == 0 || !Awaited(x.World, Rolled, event) {
		return true
	}
	x.Run.Tell(msgRolled, text.Ints(dice))
	x.World.Push(s)
	Raise(x.World, Rolled, event)
	return false
}

// showWorking says how an amount came about, unless that would give a hidden number away.
func (x *Context) showWorking(e *Effect, on []Piece) {
	if x.Run.Quiet || e.Amount == nil || e.Sets && x.rolled == nil || e.Amount.Magnitude().Op == "" || e.Amount.Rolls() && x.rolled == nil {
		return
	}
	var first Piece
	if len(on) > 0 {
		first = on[0]
	}
	amount := x.AmountFor(e.Amount, first)
	if e.Amount.Negative() {
		amount = -amount
	}
	working := x.Describer(first).term(e.Amount.Magnitude())
	switch {
	case x.readSecret && x.rolled != nil:
		x.Run.Tell(msgRolled, text.Ints(x.rolled))
	case x.readSecret:
	case x.rolled != nil:
		x.Run.Tell(msgDiceWorking, working, text.Ints(x.rolled), text.Int(amount))
	default:
		x.Run.Tell(msgWorking, working, text.Int(amount))
	}
}

// Applies is whether some of the effects would do anything now.
func (x *Context) Applies(effects []Effect) bool {
	for i := range effects {
		e := &effects[i]
		definition, on := x.Game.Definition(e.Kind), x.Recipients(e)
		switch {
		case e.Kind == Pick && i < len(effects)-1:
			x.Scope.Targets = IDs(on)
		case e.Kind == Branch:
			if x.Applies(cond.Either(x.Holds(e.If), e.Then, e.Else)) {
				return true
			}
		case e.Who != nil && len(on) == 0:
		case definition.Useless == nil || !definition.Useless(x, e, on):
			return true
		}
	}
	return false
}

// Pend lets cards answer or prevent an effect on one piece before it happens. It reports true if
// the effect has been put off for that, and will be run again.
func (x *Context) Pend(moment Moment, e *Effect, p Piece) bool {
	event := Event{Actor: x.Scope.Owner, Subject: p.Holding().ID, Word: e.Word, Name: e.Name, Cause: x.ID, Card: x.Scope.Card, Check: x.ownCheck()}
	if x.Scope.Final || !Awaited(x.World, moment, &event) {
		return false
	}
	opened, final := x.State.Open(event), *e
	final.Who = The(Subject)
	x.Fork([]Effect{final}, func(scope *Scope) { scope.Event, scope.Final = opened.ID, true })
	Raise(x.World, moment, opened)
	return true
}

// Announce raises a moment that the use at hand has brought about for a piece.
func (x *Context) Announce(moment Moment, p Piece, word Word, name string) {
	Announce(x.World, moment, Event{Actor: x.Scope.Owner, Subject: p.Holding().ID, Word: word, Name: name, Cause: x.ID, Card: x.Scope.Card, Check: x.ownCheck()})
}

// ownCheck returns the attack check of the card's owner that the use at hand is part of, if any.
func (x *Context) ownCheck() CheckID {
	return cmp.Or(x.Scope.Check, cond.Either(x.Event.Actor == x.Scope.Owner, x.Event.Check, 0))
}

var (
	msgNobody      = text.New("　効果を受ける相手はいません。", "　There is nobody for it to act on.")
	msgRolled      = text.New("　🎲 {1}", "　🎲 {1}")
	msgDiceWorking = text.New("　🎲 {1} ＞ {2} ＞ **{3}**", "　🎲 {1} ＞ {2} ＞ **{3}**")
	msgWorking     = text.New("　{1} ＝ {2}", "　{1} = {2}")
)
