package skill

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// maxDepth stops a stat whose modifier reads that same stat: past it, nothing is modified.
const maxDepth = 2

// Change is one standing or lasting effect, as it bears on a piece now.
type Change struct {
	Effect *Effect
	Card   text.Name
	// By is its amount, unless the effect Sets the value.
	By int
	// Owner is whose card it is.
	Owner combat.PieceID

	// x is nil for a plain number, which needs none.
	x      *Context
	serial int
}

// Changes is all that bears on a piece. It is worked out whenever it is needed, and never stored.
type Changes []Change

// Query says which changes are wanted.
type Query struct {
	Piece Piece
	// Event is what the piece is doing or suffering, or nil.
	Event *Event
	Wants func(*Effect) bool
	// Run, if set, says that the changes now count: their dice are rolled, and hidden cards revealed.
	Run *combat.Run
}

// OfStat returns a test for the modifiers of one stat.
func OfStat(stat Stat) func(*Effect) bool {
	return func(e *Effect) bool { return e.Stat == stat && e.Kind == Modify }
}

// Bearing lists the changes that a query asks for.
func Bearing(w World, q Query) Changes { return Changes(nil).And(w, q) }

// And appends the changes that a further query asks for.
func (changes Changes) And(w World, q Query) Changes {
	s := w.Skills()
	if s.depth > maxDepth {
		return changes
	}
	s.depth++
	if q.Event == nil {
		q.Event = noEvent
	}
	minion := q.Event.Check != 0 && s.Check(q.Event.Check).ByMinion && q.Event.Actor == q.Piece.Holding().ID
	for i := range s.Lasting {
		if l := &s.Lasting[i]; l.within(q.Event) && l.started(w) && (!minion || l.Holder == combat.NoPiece) {
			changes = q.addLasting(changes, w, l)
		}
	}
	for _, one := range indexOf(w).standing {
		for i := range one.ability.Effects {
			if e := &one.ability.Effects[i]; q.Wants(e) && (!minion || e.Who.Is(Anyone)) {
				changes = q.addStanding(changes, w, one, e)
			}
		}
	}
	s.depth--
	return changes
}

var zero = Number(0)

func (q *Query) addLasting(changes Changes, w World, l *Lasting) Changes {
	if e := l.Effect; e.Abilities == nil && q.Wants(e) && l.reaches(w, q.Piece.Holding().ID) {
		if e.If == nil && e.Bound == nil && !e.Sets && (e.Amount == nil || e.Amount.Op == "") {
			return append(changes, Change{Effect: e, Card: l.Name(w.Skills()), By: cmp.Or(e.Amount, zero).N, Owner: l.Scope.Owner, serial: l.Serial})
		}
		if x := l.context(w, q.Run, q.Event); x.holdsFor(e.If, q.Piece) {
			return append(changes, x.change(e, q.Piece, l.Name(x.State), l.Serial))
		}
	}
	for i := range l.Effect.Abilities {
		a := &l.Effect.Abilities[i]
		for j := 0; a.On.Moment == Constant && j < len(a.Effects); j++ {
			if e := &a.Effects[j]; q.Wants(e) {
				if x := l.context(w, q.Run, q.Event); x.stands(a, e, q.Piece) {
					changes = append(changes, x.change(e, q.Piece, l.Name(x.State), 0))
				}
			}
		}
	}
	return changes
}

func (q *Query) addStanding(changes Changes, w World, one listener, e *Effect) Changes {
	owner := w.PieceAt(one.piece)
	held := owner.Holding().Cards[one.held]
	if card := w.Skills().Card(held.Card); card.Slot == ItemSlot && !one.ability.OfMark && w.Value(owner, Item, card.Name.In(text.JA)) == 0 {
		return changes
	}
	if held.Locked || held.Hidden && w.Skills().Blind || e.Who.Is(Self) && owner != q.Piece ||
		!one.ability.OfMark && !owner.InPlay() && (owner != q.Piece || owner.Down() && !w.Skills().Falling(owner.Holding().ID)) {
		return changes
	}
	memory := contextPool.Get().(*contextMemory)
	x := memory.at(w, owner, held.Card, q.Event)
	if x.Run, x.rule = q.Run, cond.Either(one.ability.OfMark, one.ability, nil); !x.stands(one.ability, e, q.Piece) || x.suppressed() {
		contextPool.Put(memory)
		return changes
	}
	change := x.change(e, q.Piece, x.Card().Name, 0)
	if change.By == 0 && e.Kind == Modify && !e.Sets {
		return changes
	}
	if held.Hidden && q.Run != nil {
		w.RevealCard(q.Run, owner, one.held)
	}
	if !e.Sets && e.Bound == nil {
		change.x = nil
		contextPool.Put(memory)
	}
	return append(changes, change)
}

func (x *Context) stands(a *Ability, e *Effect, p Piece) bool {
	return (e.Who == nil || x.Fits(e.Who, p)) && x.Holds(a.If) && x.holdsFor(e.If, p)
}

// suppressed is whether the card at hand is a domain's constant effect that another card has stopped.
func (x *Context) suppressed() bool {
	return x.Card().Slot == ConstantSlot && slices.ContainsFunc(x.State.Lasting, func(l Lasting) bool {
		return l.Effect.Kind == Immune && l.Effect.Word == Word(ConstantSlot) && l.reaches(x.World, x.Scope.Owner)
	})
}

func (x *Context) holdsFor(c *Condition, p Piece) bool {
	x.Each = p
	return x.Holds(c)
}

func (x *Context) change(e *Effect, p Piece, card text.Name, serial int) Change {
	change := Change{Effect: e, Card: card, Owner: x.Scope.Owner, x: x, serial: serial}
	switch x.Each = p; {
	case e.Amount == nil || e.Sets:
	case e.Amount.Rolls():
		change.By = x.rollOnce(e, card)
	default:
		change.By = x.Amount(e.Amount)
	}
	if e.Amount != nil && e.Amount.Op == Negate {
		change.By = min(change.By, 0)
	}
	return change
}

// rollOnce rolls a modifier's dice if they now count. A check keeps them for all its targets.
func (x *Context) rollOnce(e *Effect, card text.Name) int {
	var check *Check
	if x.Event.Check != 0 {
		check = x.State.Check(x.Event.Check)
		for _, roll := range check.Rolls {
			if roll.Card == x.Scope.Card && roll.Stat == e.Stat {
				return roll.Amount
			}
		}
	}
	if x.Run == nil {
		return x.Amount(e.Amount)
	}
	x.rolledFor = e.Amount
	x.rolled, _ = x.rollFor(e.Amount)
	amount := x.Amount(e.Amount)
	x.Run.Tell(msgModifierDice, card, text.Ints(x.rolled), text.Signed(amount))
	if check != nil {
		check.Rolls = append(slices.Clip(check.Rolls), FixedRoll{x.Scope.Card, e.Stat, amount})
	}
	return amount
}

// Apply modifies a value by the changes to a stat: first all that add, then all that replace.
func (changes Changes) Apply(stat Stat, value int) int {
	for i := range changes {
		if changes[i].Effect.Stat == stat {
			return changes[i:].apply(stat, value)
		}
	}
	return clamp(value)
}

func (changes Changes) apply(stat Stat, value int) int {
	for _, sets := range [...]bool{false, true} {
		for i := range changes {
			switch c, e := &changes[i], changes[i].Effect; {
			case e.Stat != stat || e.Sets != sets || e.Kind != Modify:
			case sets:
				value = c.x.Changed(e, c.x.Each, value)
			default:
				value = c.added(value)
			}
		}
	}
	return clamp(value)
}

// Find returns the latest change of a kind, or nil.
func (changes Changes) Find(kind Kind) *Change {
	for i := len(changes) - 1; i >= 0; i-- {
		if changes[i].Effect.Kind == kind {
			return &changes[i]
		}
	}
	return nil
}

// Spend uses up those of the changes that work a single time.
func (changes Changes) Spend(s *State) {
	for _, c := range changes {
		if l := s.lasting(c.serial); l != nil && l.Ending.Once == NextTime {
			s.Remove(func(other *Lasting) bool { return other.Serial == c.serial })
		}
	}
}

// Words names each change with its card, or returns nil.
func (changes Changes) Words(g *Game) text.Text {
	listed := make([]text.Text, len(changes))
	for i, c := range changes {
		e := *c.Effect
		if e.Until, e.If = (Duration{}), nil; e.Amount != nil && !e.Sets {
			e.Amount = Number(c.By)
		}
		listed[i] = text.Aside(Describer{Game: g}.Brief(&e), c.Card)
	}
	return text.List(listed...)
}

// Tell says what modifies a piece, if anything does.
func (changes Changes) Tell(w World, run *combat.Run, p Piece) {
	if len(changes) > 0 && !run.Quiet {
		run.Tell(msgModifiers, p.Holding().Name, changes.Words(w.Game()))
	}
}

// MayBear is whether anything in the battle could bring a change of a kind. Most often nothing can, and
// then no query has to be made.
func MayBear(w World, kind Kind) bool {
	return anyStanding(w, func(e *Effect) bool { return e.Kind == kind })
}

// mayModify is MayBear for the modifiers of a stat.
func mayModify(w World, stat Stat) bool {
	return anyStanding(w, func(e *Effect) bool { return e.Stat == stat })
}

func anyStanding(w World, holds func(*Effect) bool) bool {
	stands := func(a *Ability) bool {
		for i := 0; a.On.Moment == Constant && i < len(a.Effects); i++ {
			if holds(&a.Effects[i]) {
				return true
			}
		}
		return false
	}
	s := w.Skills()
	for i := range s.Lasting {
		e := s.Lasting[i].Effect
		for j := range e.Abilities {
			if stands(&e.Abilities[j]) {
				return true
			}
		}
		if holds(e) {
			return true
		}
	}
	return slices.ContainsFunc(indexOf(w).standing, func(one listener) bool { return stands(one.ability) })
}

// Modified returns a value of a piece with all that modifies it outside any event.
func Modified(w World, p Piece, stat Stat, value int) int {
	if !mayModify(w, stat) {
		return value
	}
	return Bearing(w, Query{Piece: p, Wants: OfStat(stat)}).Apply(stat, value)
}

// Present returns a stat of a piece as it stands.
func Present(w World, p Piece, stat Stat, name string) int {
	switch {
	case stat == Own:
		wants := func(e *Effect) bool { return e.Stat == Own && e.Name == name }
		return Bearing(w, Query{Piece: p, Wants: wants}).Apply(Own, p.Holding().Stats[name])
	case w.Game().Stat(stat).Nature == Value:
		return Modified(w, p, stat, w.Value(p, stat, name))
	}
	return w.Value(p, stat, name)
}

// Spares reports whether a piece is immune to something, and tells the table if so. A run that is
// nil only asks.
func Spares(w World, run *combat.Run, p Piece, event *Event, word Word, name string) bool {
	status := w.Game().Word(word).Class == Status && !w.Game().Word(word).Welcome && word != ""
	changes := Bearing(w, Query{Piece: p, Event: event, Run: run, Wants: func(e *Effect) bool {
		return e.Kind == Immune && (e.Word == word && e.Name == name || e.Word == Ailment && status)
	}})
	if len(changes) > 0 && run != nil {
		changes[:1].Spend(w.Skills())
		what := cond.Either[text.Text](name == "", w.Game().Word(word).Name, text.Literal(name))
		run.Tell(cond.Either(w.Game().Word(word).Class == Doing, msgKeptFrom, msgSpared), p.Holding().Name, what, changes[0].Card)
	}
	return len(changes) > 0
}

// Spares is the package's Spares, for something that the card at hand does.
func (x *Context) Spares(p Piece, word Word, name string) bool {
	return Spares(x.World, x.Run, p, &Event{Actor: x.Scope.Owner, Subject: p.Holding().ID, Card: x.Scope.Card}, word, name)
}

// Barring returns what keeps a piece from doing something at an event, or nil. The event may be nil.
func Barring(w World, p Piece, event *Event, doing Word) *Change {
	wants := func(e *Effect) bool { return e.Word == doing && e.Kind == Immune }
	return Bearing(w, Query{Piece: p, Event: event, Wants: wants}).Find(Immune)
}

// RevealStanding reveals each hidden card that is changing a number that the table can see, or
// keeping a PC from doing something.
func RevealStanding(w World, run *combat.Run) {
	for _, one := range indexOf(w).standing {
		owner := w.PieceAt(one.piece)
		for i := 0; i < w.PieceCount() && owner.Holding().Cards[one.held].Hidden; i++ {
			p := w.PieceAt(i)
			q := Query{Piece: p, Event: noEvent, Run: run}
			for j := range one.ability.Effects {
				e := &one.ability.Effects[j]
				nature, bars := w.Game().Stat(e.Stat).Nature, e.Kind == Immune && w.Game().Word(e.Word).Class == Doing && p.Holding().Side == combat.PCs
				if bars || (nature == Value || nature == Price) && e.Stat != Own && !w.Hides(p, e.Stat) {
					q.addStanding(nil, w, one, e)
				}
			}
		}
	}
}

var (
	msgModifiers    = text.New("　{1}の補正：{2}", "　{1} has {2}")
	msgModifierDice = text.New("　🎲 《{1}》 {2} ＞ {3}", "　🎲 “{1}” {2} ＞ {3}")
	msgKeptFrom     = text.New("　{1}は《{3}》により{2}を行えません。", "　“{3}” keeps {1} from {2}.")
	msgSpared       = text.New("　{1}は《{3}》により{2}を受けません。", "　{1} is spared {2} by “{3}”.")
)

// added returns a value with the change's amount, within its bound.
func (c Change) added(value int) int {
	if c.Effect.Bound == nil {
		return value + c.By
	}
	return c.x.bounded(c.Effect, c.x.Each, value, value+c.By)
}
