package skill

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// maxLasting bounds what a battle remembers, whatever its cards pile up.
const maxLasting = 400

// Lasting is what a used card has left behind: a modifier, an immunity, a minion, or abilities
// that wait for a later moment.
type Lasting struct {
	Serial int `json:"serial"`
	// Holder is the piece that it is on, or NoPiece for whichever piece is concerned.
	Holder combat.PieceID `json:"holder,omitempty"`
	// Scope is the use that left it. Its Card is 0 for what the GM gave.
	Scope  Scope   `json:"scope,omitzero"`
	Effect *Effect `json:"effect"`
	Ending Ending  `json:"ending,omitzero"`
	// Check ties it to one attack check, and Aim to one of that check's targets.
	Check CheckID `json:"check,omitempty"`
	Aim   EventID `json:"aim,omitempty"`
	// ForEachTarget marks one whose condition takes each of the check's targets in turn for the card's.
	ForEachTarget bool `json:"for_each_target,omitempty"`
	// SpentBy is the check that is using it up.
	SpentBy CheckID `json:"spent_by,omitempty"`
}

func (l *Lasting) context(w World, run *combat.Run, event *Event) *Context {
	x := NewContext(w, Find(w, l.Scope.Owner), l.Scope.Card, event)
	if *x.Scope, x.Run = l.Scope, run; l.ForEachTarget {
		x.Scope.Targets = []combat.PieceID{x.Event.Subject}
		x.Scope.Group = x.Scope.Targets
	}
	return x
}

// Scaled returns what a formula of the effect makes of a value.
func (l *Lasting) Scaled(w World, by *Formula, value int) int {
	return l.context(w, nil, noEvent).Changed(&Effect{Amount: by, Sets: true}, nil, value)
}

// started is whether the round from which it counts has come.
func (l *Lasting) started(w World) bool { return l.Ending.First <= w.Base().Round }

func (l *Lasting) reaches(w World, piece combat.PieceID) bool {
	return (l.Holder == piece || l.Holder == combat.NoPiece) && l.started(w)
}

// within is whether it counts for an event, as far as checks go.
func (l *Lasting) within(event *Event) bool {
	return l.Check == 0 || l.Check == event.Check && (l.Aim == 0 || l.Aim == event.Aim)
}

// Name returns that of the card that left it.
func (l *Lasting) Name(s *State) text.Name {
	if l.Scope.Card == 0 {
		return text.Named("GM")
	}
	return s.Card(l.Scope.Card).Name
}

// Leave makes an effect last on some pieces, or on the attack check at hand, for its duration.
func (x *Context) Leave(e *Effect, on []Piece) {
	if e.Until.End == WhileStanding && x.Owner.Down() {
		return
	}
	if e.Until.End == EndOfCheck || e.Who == nil || e.Who.Is(Anyone) {
		on = []Piece{nil}
	}
	for _, p := range on {
		l := Lasting{Scope: x.leftScope(e), Effect: x.Fixed(e, p)}
		if p != nil {
			l.Holder = p.Holding().ID
		}
		if l.Ending = e.Until.From(x.World, x.Scope.Owner, l.Holder); e.Until.End == EndOfCheck && !x.tie(&l) {
			return
		}
		if !x.State.Add(l) {
			x.Run.Tell(msgTooMuch, x.Card().Name, text.Int(maxLasting))
			return
		}
		x.tellLeft(&l, p)
	}
}

// ModifyEachTarget leaves those of some effects that modify the card's own attack check, for each
// target of which a condition holds as the check is judged (C9, C10). It returns the other effects.
func (x *Context) ModifyEachTarget(effects []Effect, c *Condition) (others []Effect) {
	for _, e := range effects {
		if e.Kind != Modify || e.Until.End != EndOfCheck || e.Amount.Rolls() && !rolledEachTime(x.Game, &e) {
			others = append(others, e)
			continue
		}
		e.If = And(c, e.If)
		x.State.Add(Lasting{Scope: x.leftScope(&e), Effect: x.Fixed(&e, nil), Check: x.Scope.Check, ForEachTarget: true, Ending: e.Until.From(x.World, x.Scope.Owner, combat.NoPiece)})
	}
	return others
}

// leftScope keeps of the use at hand what an effect may read later.
func (x *Context) leftScope(e *Effect) Scope {
	from := x.Scope
	scope := Scope{Owner: from.Owner, Card: from.Card}
	if e.Abilities != nil || e.If != nil || e.Who != nil && e.Until.End == EndOfCheck || e.Amount != nil && (e.Sets || e.Amount.Rolls()) {
		scope.Targets, scope.Group, scope.Place, scope.Paid, scope.Fallen = from.Targets, from.Group, from.Place, from.Paid, from.Fallen
	}
	if e.Until.End == EndOfCheck {
		scope.Source, scope.Cause, scope.Minion = from.Source, from.Cause, from.Minion
	}
	return scope
}

// tie binds what is left to the check at hand. What a target's side does applies to that target alone (C9).
func (x *Context) tie(l *Lasting) bool {
	aim := x.Aim()
	if aim == nil {
		return false
	}
	if l.Check = aim.Check; aim == x.Event && x.perTarget() {
		l.Aim = aim.ID
	}
	return true
}

func (x *Context) perTarget() bool {
	if x.Scope.Source.Serial != 0 || x.Scope.Moment == Targeted {
		return x.Scope.Moment == Targeted || x.Scope.Moment == Hitting
	}
	return x.Scope.Moment == Hitting && x.Event.Actor != x.Scope.Owner
}

// Fixed returns an effect with its amount worked out as things stand, and held to what its user picked.
func (x *Context) Fixed(e *Effect, p Piece) *Effect {
	most, picked := x.Scope.Choice.Most(string(e.Stat))
	if picked = picked && e.UpTo; e.Amount == nil || e.Amount.Op == "" && !picked || e.Amount.Rolls() && x.rolled == nil ||
		e.Amount.Has(func(f *Formula) bool { return f.Fact == Current }) {
		return e
	}
	fixed, amount := *e, x.AmountFor(e.Amount, p)
	if picked {
		amount = min(max(amount, -most), most)
	}
	fixed.Amount = Number(amount)
	return &fixed
}

func (x *Context) tellLeft(l *Lasting, p Piece) {
	// A skill word has been named as it was declared, and a rider speaks when it fires.
	if x.Run.Quiet || l.Effect.Abilities != nil || l.Check != 0 && x.Game.Declares && x.Scope.Moment.BeforeDice() {
		return
	}
	d := x.Describer(p)
	d.Moment = ""
	brief := d.Brief(l.Effect)
	if p == nil {
		x.Run.Tell(msgLeft, brief)
		return
	}
	x.Run.Tell(msgLeftOn, p.Holding().Name, brief)
}

// Add makes something last. It merges repeats of a plain modifier, so that a long battle does not
// grow, and reports false if there is no room.
func (s *State) Add(l Lasting) bool {
	if l.Effect.Alone {
		s.Remove(func(old *Lasting) bool {
			return old.Holder == l.Holder && old.Scope.Card == l.Scope.Card && old.Effect.Stat == l.Effect.Stat && old.Effect.Alone
		})
	}
	for i := range s.Lasting {
		if old := &s.Lasting[i]; old.merges(&l) {
			sum := *old.Effect
			sum.Amount = Combine(Add, sum.Amount, l.Effect.Amount)
			old.Effect = &sum
			return true
		}
	}
	if len(s.Lasting) >= maxLasting && l.Check == 0 {
		return false
	}
	s.Serial++
	l.Serial = s.Serial
	s.Lasting = append(s.Lasting, l)
	return true
}

func (l *Lasting) merges(other *Lasting) bool {
	plain := func(l *Lasting) bool {
		e := l.Effect
		return e.Kind == Modify && e.Amount.Op == "" && !e.Sets && e.Bound == nil && e.If == nil && l.Check == 0 && l.SpentBy == 0
	}
	a, b := l.Effect, other.Effect
	return l.Holder == other.Holder && a.Stat == b.Stat && a.Word == b.Word && a.Name == b.Name && l.Ending == other.Ending &&
		l.Scope.Owner == other.Scope.Owner && l.Scope.Card == other.Scope.Card && plain(l) && plain(other)
}

// Remove takes away all that lasts of which gone is true, and says nothing.
func (s *State) Remove(gone func(*Lasting) bool) {
	s.drop(nil, nil, gone)
}

// drop is Remove. Given a world, it also does what each effect does when it ends.
func (s *State) drop(w World, run *combat.Run, gone func(*Lasting) bool) {
	kept := s.Lasting[:0]
	var ended []Lasting
	for i := range s.Lasting {
		if l := &s.Lasting[i]; gone(l) {
			ended = append(ended, *l)
		} else {
			kept = append(kept, *l)
		}
	}
	s.Lasting = kept
	for _, l := range ended {
		s.dropUses(func(u Uses) bool { return u.Serial == l.Serial })
		if w == nil {
			continue
		}
		if ends, p := w.Game().Definition(l.Effect.Kind).Ends, Find(w, l.Holder); ends != nil && p != nil {
			ends(w, run, l.Effect, p)
		}
	}
}

func (s *State) lasting(serial int) *Lasting {
	for i := range s.Lasting {
		if s.Lasting[i].Serial == serial {
			return &s.Lasting[i]
		}
	}
	return nil
}

var (
	msgLeft    = text.New("　{1}", "　{1}")
	msgLeftOn  = text.New("　{1}：{2}", "　{1}: {2}")
	msgTooMuch = text.New("　続いている効果が{2}件に達したため、《{1}》の効果は残りません。", "　{2} effects are lasting already, so that of “{1}” does not stay.")
)
