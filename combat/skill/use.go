package skill

import (
	"cmp"
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// obstacle is why an ability cannot be used. It is a number so that prompts, which test every
// ability many times, word no refusals.
type obstacle int

const (
	usable obstacle = iota
	spent
	forbidden
	unmet
	unaffordable
	untargeted
)

// Price works out what the ability costs now, at the least.
func (o Offer) Price(w World) []Payment {
	x, memory := o.pooledContext(w, nil)
	defer contextPool.Put(memory)
	return o.price(x, 0)
}

func (o Offer) price(x *Context, picked int) []Payment {
	if len(o.Ability.Costs) == 0 {
		return nil
	}
	return x.Price(o.Ability.Costs, picked, o.discounted(x.Game))
}

// discounted is whether cards may change the ability's price. In a game with a currency, that is
// only what is used by choice, and is no burst.
func (o Offer) discounted(g *Game) bool {
	return g.Currency == "" || o.Ability.On.Moment == OnUse && !o.Ability.IsBurst()
}

// IsBurst is whether the ability costs a burst.
func (a *Ability) IsBurst() bool {
	return slices.ContainsFunc(a.Costs, func(cost Cost) bool { return cost.Stat == Bursts })
}

// picksCost is whether its user chooses how much to pay.
func (a *Ability) picksCost() bool {
	return slices.ContainsFunc(a.Costs, func(cost Cost) bool { return cost.Most != nil })
}

func (o Offer) obstacle(x *Context) obstacle {
	a := o.Ability
	switch {
	case o.Spent(x.World):
		return spent
	case o.Ref.Serial == 0 && x.World.Forbids(o.Owner, o.Card, a) != nil:
		return forbidden
	case !x.Holds(a.If):
		return unmet
	case x.Short(o.price(x, 0)) != nil:
		return unaffordable
	case a.Aim() != nil && !a.Aim().UpTo && x.Piece(a.Aim()) == nil && !a.outlastsPick():
		return untargeted
	}
	return usable
}

// Usable is whether Check would allow the ability, short of its target.
func (o Offer) Usable(w World, event *Event) bool {
	x, memory := o.pooledContext(w, event)
	defer contextPool.Put(memory)
	return o.obstacle(x) == usable
}

// Check says why the ability cannot be used at an event, which may be nil, short of its target.
func (o Offer) Check(w World, event *Event) *combat.Refusal {
	x, memory := o.pooledContext(w, event)
	defer contextPool.Put(memory)
	name, d := o.Card.Name, Describer{Game: x.Game, Moment: o.Ability.On.Moment}
	switch o.obstacle(x) {
	case spent:
		why, most := o.Ability.Limit.reached(o.Used(w))
		return combat.Refuse(combat.UsedUp, why, name, text.Int(most))
	case forbidden:
		return w.Forbids(o.Owner, o.Card, o.Ability)
	case unmet:
		if mark := o.barringMark(); mark != nil && mark.Ending.End == EndOfRound {
			return combat.Refuse(combat.BadSkill, whyMarked, name, text.Literal(mark.Name), text.Int(mark.Ending.Last+1))
		}
		return combat.Refuse(combat.BadSkill, whyUnmet, name, d.If(o.Ability.If))
	case unaffordable:
		price := o.price(x, 0)
		short := *x.Short(price)
		short.Amount = short.Had
		return combat.Refuse(combat.CannotPay, whyUnaffordable, name, d.Payments(price), d.Payments([]Payment{short}), text.When(short.Stat == x.Game.Life, whyLastPoint))
	}
	return nil
}

// barringMark returns the owner's tag that the ability asks it not to have, or nil.
func (o Offer) barringMark() (mark *Mark) {
	Visitor{Condition: func(c *Condition) {
		if c.Test == Some && !c.Not && c.Of.Is(Self) && len(c.Terms) == 1 && c.Terms[0].Test == Has && c.Terms[0].Not {
			mark = cmp.Or(mark, o.Owner.Holding().mark(c.Terms[0].Name))
		}
	}}.InCondition(o.Ability.If)
	return mark
}

// Amounts lists the "up to" amounts of the ability at an event (S18).
func (o Offer) Amounts(w World, event *Event) []combat.Amount {
	var amounts []combat.Amount
	for _, e := range o.Immediate(w, event, "") {
		if e.UpTo && e.Kind == Modify && e.Amount.Op == "" && e.Amount.N != 0 {
			amounts = append(amounts, combat.Amount{Word: string(e.Stat), Name: w.Game().Stat(e.Stat).Name, Most: e.Amount.Magnitude().N})
		}
	}
	return amounts
}

// Immediate lists what the ability would do to the attack check at once, with its amounts as a
// choice picks them.
func (o Offer) Immediate(w World, event *Event, choice combat.Choice) []*Effect {
	x, memory := o.pooledContext(w, event)
	defer contextPool.Put(memory)
	x.Scope.Choice = choice
	if costs := o.Ability.Costs; len(costs) > 0 {
		x.NotePaid(costs, o.price(x, 0))
	}
	return x.Immediate(nil, o.Ability.Effects)
}

// Immediate appends those of some effects that would change the attack check at once.
func (x *Context) Immediate(found []*Effect, effects []Effect) []*Effect {
	for i := range effects {
		switch e := &effects[i]; {
		case e.Kind == Branch:
			found = x.Immediate(found, cond.Either(x.Holds(e.If), e.Then, e.Else))
		case x.Game.Edits(e) != Nothing:
			found = append(found, x.Fixed(e, nil))
		}
	}
	return found
}

// Choices appends the ways to use the ability: in full, then at each lesser amount.
func (o Offer) Choices(w World, event *Event, choices []combat.Choice) []combat.Choice {
	full := o.Choice()
	if slices.Contains(choices, full) {
		return choices
	}
	choices = append(choices, full)
	if !o.Ability.Has(func(e *Effect) bool { return e.UpTo }) || o.Ability.picksCost() {
		return choices
	}
	most := 0
	for _, amount := range o.Amounts(w, event) {
		most = max(most, amount.Most)
	}
	for amount := 1; amount < min(most, maxAmounts); amount++ {
		choices = append(choices, full+":"+combat.Choice(strconv.Itoa(amount)))
	}
	return choices
}

// Use is an ability as it is paid for.
type Use struct {
	Offer
	// Target is nil unless the user named one. Event may be empty.
	Target Piece
	Event  *Event
	Paid   []Payment
	// Choice is the answer that used it, if any. Changes is what it does to the check at once.
	Choice  combat.Choice
	Changes []*Effect
}

// Use starts the ability: at an event, which may be nil, on a target and by a choice, if any.
func (o Offer) Use(w World, run *combat.Run, event *Event, target combat.PieceID, choice combat.Choice) {
	s := w.Skills()
	scope := Scope{Owner: o.Ref.Piece, Card: o.CardID}
	if l := s.lasting(o.Ref.Serial); l != nil {
		scope = l.Scope
		scope.Minion = scope.Minion || l.Effect.Kind == Summon
	}
	scope.Source, scope.Moment, scope.Given, scope.Choice = o.Ref, o.Ability.On.Moment, target, choice
	scope.Posthumous = o.Owner.Down() || o.Owner.Holding().Role == Domains
	if event != nil {
		scope.Event, scope.Cause = event.ID, event.Cause
		o.Answered(s, event)
	}
	start(w, run, scope)
}

// FreePrice returns the currency that UseFree would spare the ability's owner, and whether it could be used so.
func (o Offer) FreePrice(w World) (price int, ok bool) {
	x := o.Context(w, nil)
	for _, cost := range o.Ability.Costs {
		switch {
		case cost.Stat != x.Game.Currency:
		case cost.Amount == nil || cost.Most != nil:
			// What it does depends on what is paid.
			return 0, false
		default:
			price += x.Amount(cost.Amount)
		}
	}
	x.Scope.Free = true
	return price, o.obstacle(x) == usable
}

// UseFree starts an ability that is used by choice, in or out of turn, for none of the game's currency.
func (o Offer) UseFree(w World, run *combat.Run) {
	start(w, run, Scope{Owner: o.Ref.Piece, Card: o.CardID, Source: o.Ref, Moment: OnUse, Free: true})
}

func start(w World, run *combat.Run, scope Scope) {
	step := &useStep{Scope: w.Skills().Begin(scope)}
	if step.Ask(w) == nil {
		step.Run(w, run)
		return
	}
	w.Push(step)
}

// useStep asks what an ability needs before it is paid for, then pays and starts it.
type useStep struct {
	Scope  ScopeID       `json:"scope"`
	Amount combat.Choice `json:"amount,omitempty"`
}

func (*useStep) Kind() combat.StepKind { return "use" }

func (s *useStep) Ask(w World) *Question {
	scope := w.Skills().Scopes[s.Scope-1]
	o := scope.Source.Offer(w)
	if o.Ability == nil || !o.Ability.picksCost() && (scope.Given != combat.NoPiece || !o.Ability.NeedsTarget()) {
		return nil
	}
	x := Within(w, nil, s.Scope)
	if o.Ability.NeedsTarget() && scope.Given == combat.NoPiece {
		if targets := x.Pieces(o.Ability.Aim()); len(targets) > 0 {
			return x.AskPieces(targets, false)
		}
	}
	if s.Amount == "" {
		return x.AskAmount(o.Ability.Costs, o.discounted(x.Game))
	}
	return nil
}

// AskPieces asks the card's user for one of some pieces, or with optional for none.
func (x *Context) AskPieces(pieces []Piece, optional bool) *Question {
	choices := make([]combat.Choice, len(pieces), len(pieces)+1)
	for i, p := range pieces {
		choices[i] = combat.PieceChoice(p.Holding().ID)
	}
	if optional {
		choices = append(choices, Enough)
	}
	return x.Asking(AskTarget, askTarget.With(x.Card().Name), choices...)
}

func (s *useStep) Answer(w World, choice combat.Choice) {
	if piece := choice.Piece(); piece != combat.NoPiece {
		w.Skills().Scopes[s.Scope-1].Given = piece
		return
	}
	s.Amount = choice
}

func (s *useStep) Run(w World, run *combat.Run) {
	memory := contextPool.Get().(*contextMemory)
	defer contextPool.Put(memory)
	x := memory.x.within(w, run, s.Scope)
	o := x.Scope.Source.Offer(w)
	if o.Ability == nil {
		return
	}
	use := Use{Offer: o, Event: x.Event, Paid: o.price(x, s.Amount.Int()), Choice: x.Scope.Choice, Target: Find(w, x.Scope.Given)}
	// The GM may have changed things while a question was open.
	if x.Short(use.Paid) != nil {
		return
	}
	run.Acting(o.Card.Name)
	o.count(w)
	if o.Hidden && o.markRuled() == "" {
		w.RevealCard(run, o.Owner, o.Ref.Held)
	}
	for _, cost := range o.Ability.Costs {
		if cost.Amount != nil && len(x.State.Lasting) > 0 {
			x.discounts(cost.Stat, run).Spend(x.State)
		}
	}
	x.NotePaid(o.Ability.Costs, use.Paid)
	if !run.Quiet && x.Event.Check != 0 {
		// What hangs on a payment that has yet to be offered is not told as if it were settled.
		settled := slices.DeleteFunc(slices.Clone(o.Ability.Effects), func(e Effect) bool { return e.Kind == Branch && e.If.Test == Done })
		use.Changes = x.Immediate(nil, settled)
	}
	x.Pay(use.Paid)
	o.announce(x, &use)
	x.Then(o.Ability.Effects)
}

func (o Offer) announce(x *Context, use *Use) {
	l := x.State.lasting(o.Ref.Serial)
	switch mark := o.markRuled(); {
	case l == nil && mark != "":
		x.Run.Tell(msgMarkActs, text.Literal(mark))
	case l == nil:
		x.World.Commit(x.Run, use)
		if o.Ability.On.Moment == OnUse || o.Ability.Asks {
			x.Announce(Used, o.Owner, UsedWord(use), "")
		}
	case l.Effect.Kind == Summon:
		x.Run.Tell(msgMinionActs, o.Owner.Holding().Name, l.Effect.Text)
	case o.Ability.Asks:
		x.World.Commit(x.Run, use)
	case l.Check == 0:
		x.Run.Tell(msgGoesOn, o.Owner.Holding().Name, o.Card.Name)
	}
	if l != nil && l.Ending.Once == NextTime {
		x.State.Remove(func(other *Lasting) bool { return other.Serial == o.Ref.Serial })
	}
}

// What a piece can be said to have used.
const (
	UsedSkill Word = "skill"
	UsedItem  Word = "item"
	UsedBurst Word = "burst"
	// Bursts is the stat that a burst costs, in a game that has them.
	Bursts Stat = "bursts"
)

// UsedWord says what kind of thing a use is.
func UsedWord(use *Use) Word {
	switch {
	case use.Card.Slot == ItemSlot:
		return UsedItem
	case slices.ContainsFunc(use.Paid, func(p Payment) bool { return p.Stat == Bursts }):
		return UsedBurst
	}
	return UsedSkill
}

var (
	askTarget     = text.New("《{1}》の対象を選んでください。", "Pick a target for “{1}”.")
	msgMinionActs = text.New("{1}のミニオン「**{2}**」の行動", "{1}’s minion **{2}** acts")
	msgMarkActs   = text.New("**「{1}」**の効果", "**{1}** takes effect")
	msgGoesOn     = text.New("{1}の《{2}》の効果", "“{2}”, left by {1}, takes effect")

	whyMarked       = text.New("「{2}」の間は《{1}》を使えません。ラウンド{3}からまた使えます。", "“{1}” cannot be used during “{2}”. It is back in round {3}.")
	whyUnmet        = text.New("《{1}》を使えるのは、{2}場合だけです。", "“{1}” can be used only if {2}.")
	whyUnaffordable = text.New("《{1}》のコスト（{2}）を払えません。現在：{3}。{4}", "You cannot pay for “{1}” ({2}). You have: {3}. {4}")
	whyLastPoint    = text.New("最後の1点は払えません。", "A cost cannot take your last point.")
)
