package skill

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/cond"
)

// Ref names one ability: of a card that a piece holds, or of something that lasts.
type Ref struct {
	Piece   combat.PieceID `json:"piece,omitempty"`
	Held    int            `json:"held,omitempty"`
	Serial  int            `json:"serial,omitempty"`
	Ability int            `json:"ability,omitempty"`
}

// Offer is an ability, with its owner and its card. Its Ability is nil if it is gone.
type Offer struct {
	Ref     Ref
	Owner   Piece
	CardID  CardID
	Card    *Card
	Ability *Ability
	// Hidden is whether the players have yet to see the card.
	Hidden bool
}

// OfferOf returns one ability of a card that a piece holds.
func OfferOf(w World, p Piece, held, ability int) Offer {
	one := p.Holding().Cards[held]
	card := w.Skills().Card(one.Card)
	if one.Locked || ability < 0 || ability >= len(card.Abilities) {
		return Offer{}
	}
	return Offer{Ref{Piece: p.Holding().ID, Held: held, Ability: ability}, p, one.Card, card, &card.Abilities[ability], one.Hidden}
}

// Offer looks an ability up.
func (r Ref) Offer(w World) Offer {
	p, s := Find(w, r.Piece), w.Skills()
	if p == nil {
		return Offer{}
	}
	if r.Serial == 0 && r.Held < len(p.Holding().Cards) {
		return OfferOf(w, p, r.Held, r.Ability)
	}
	if l := s.lasting(r.Serial); l != nil {
		return Offer{Ref: r, Owner: p, CardID: l.Scope.Card, Card: s.Card(l.Scope.Card), Ability: &l.Effect.Abilities[r.Ability]}
	}
	return Offer{}
}

// Choice returns the answer that uses the ability in full.
func (o Offer) Choice() combat.Choice { return "skill:" + combat.Choice(o.key()) }

// key is the card's id. A domain's effects have none, and go by their slot.
func (o Offer) key() string {
	return cond.Either(o.Card.ID == "", string(o.Card.Slot), string(o.Card.ID))
}

// Context returns what the ability would see at an event, which may be nil.
func (o Offer) Context(w World, event *Event) *Context {
	return o.contextIn(new(contextMemory), w, event)
}

func (o Offer) contextIn(memory *contextMemory, w World, event *Event) *Context {
	x := memory.at(w, o.Owner, o.CardID, event)
	if l := w.Skills().lasting(o.Ref.Serial); l != nil {
		*x.Scope = l.Scope
	} else if o.Ability.OfMark {
		x.rule = o.Ability
	}
	return x
}

// pooledContext is Context for a caller that keeps nothing of the context, and then hands the memory back to contextPool.
func (o Offer) pooledContext(w World, event *Event) (*Context, *contextMemory) {
	memory := contextPool.Get().(*contextMemory)
	return o.contextIn(memory, w, event), memory
}

// Offers lists the abilities that wait for a moment and that an event sets off. What was declared
// on a check comes first, then the acting piece's cards (C5), then those of its subject. What only
// comes of dice waits for all that may change them.
func Offers(w World, moment Moment, event *Event) []Offer {
	return offersWhere(w, combat.NoPiece, moment, event, func(o Offer) bool { return o.answers(w, moment, event) })
}

// offersWhere looks only at the cards of one piece, unless that is NoPiece.
func offersWhere(w World, piece combat.PieceID, moment Moment, event *Event, wanted func(Offer) bool) []Offer {
	s := w.Skills()
	var offers []Offer
	audiences := indexOf(w).listeners[moment]
	for i := range audiences {
		if piece != combat.NoPiece && audiences[i].owner != piece || !audiences[i].mayAnswer(event) {
			continue
		}
		for j, one := range audiences[i].listeners {
			if o := OfferOf(w, w.PieceAt(one.piece), one.held, one.number); o.Ability != nil && wanted(o) {
				offers = append(slices.Grow(offers, len(audiences[i].listeners)-j), o)
			}
		}
	}
	for i := range s.Lasting {
		for j := range s.Lasting[i].Effect.Abilities {
			if l := &s.Lasting[i]; l.Effect.Abilities[j].On.Moment == moment {
				if o := (Ref{Piece: l.Scope.Owner, Serial: l.Serial, Ability: j}).Offer(w); o.Ability != nil && wanted(o) {
					offers = append(offers, o)
				}
			}
		}
	}
	if len(offers) < 2 {
		return offers
	}
	diceMayChange := moment == Rolled && slices.ContainsFunc(offers, func(o Offer) bool { return o.changesDice(w) })
	rank := func(o Offer) int {
		l, waits := s.lasting(o.Ref.Serial), diceMayChange && !o.Ability.Asks && !o.changesDice(w)
		return slices.Index([]bool{!waits && l != nil && l.Check != 0, !waits && o.Ref.Piece == event.Actor, !waits && o.Ref.Piece == event.Subject, !waits, true}, true)
	}
	slices.SortStableFunc(offers, func(a, b Offer) int { return rank(a) - rank(b) })
	return offers
}

func (o Offer) changesDice(w World) bool {
	return o.Ability.Has(func(e *Effect) bool { return w.Game().Edits(e) == TheDice })
}

// Awaited is whether any ability is set off by an event.
func Awaited(w World, moment Moment, event *Event) bool { return len(Offers(w, moment, event)) > 0 }

// answers is whether the event is one that the ability waits for, and has not answered.
func (o Offer) answers(w World, moment Moment, event *Event) bool {
	s := w.Skills()
	if o.Ability == nil || o.Hidden && s.Blind || !o.awake(w, moment, event) || o.answered(s, moment, event) || o.caused(s, event) {
		return false
	}
	on := &o.Ability.On
	if on.Name != "" && on.Name != event.Name || on.Word != "" && !w.Game().covers(on.Word, event.Word) {
		return false
	}
	if on.Actor.Is(Self) && event.Actor != o.Ref.Piece || on.Subject.Is(Self) && event.Subject != o.Ref.Piece && !moment.ofWholeCheck() {
		return false
	}
	if event.Check != 0 && s.Check(event.Check).ByMinion && event.Actor == o.Ref.Piece && o.Ref.Serial == 0 {
		return false
	}
	if (on.Actor == nil || on.Actor.Is(Self)) && (on.Subject == nil || on.Subject.Is(Self) && !moment.ofWholeCheck()) && on.Below == nil {
		return true
	}
	x, memory := o.pooledContext(w, event)
	defer contextPool.Put(memory)
	if on.Actor != nil && !x.Fits(on.Actor, Find(w, event.Actor)) || on.Subject != nil && !x.concerns(on.Subject, moment) {
		return false
	}
	if on.Below != nil {
		p := Find(w, event.Subject)
		threshold := x.AmountFor(on.Below, p)
		return p != nil && event.Before > threshold && w.Value(p, x.Game.Life, "") <= threshold
	}
	return true
}

// covers is whether a word that a card waits for takes in the word of an event.
func (g *Game) covers(wanted, word Word) bool {
	return wanted == word || wanted == UsedBurst && g.Word(word).Class == Guarding || wanted == Ailment && word != "" && g.Word(word).Class == Status
}

// ofWholeCheck is whether the moment comes once for a check, however many targets it has.
func (m Moment) ofWholeCheck() bool { return m == Declaring || m == Rolled }

func (x *Context) concerns(subject *Selector, moment Moment) bool {
	if !moment.ofWholeCheck() || x.Event.Check == 0 {
		return x.Fits(subject, Find(x.World, x.Event.Subject))
	}
	return slices.ContainsFunc(x.State.Check(x.Event.Check).Aims, func(aim EventID) bool {
		return x.Fits(subject, Find(x.World, x.State.Event(aim).Subject))
	})
}

// awake is whether the ability's owner is in a state to answer.
func (o Offer) awake(w World, moment Moment, event *Event) bool {
	if l := w.Skills().lasting(o.Ref.Serial); l != nil {
		return l.within(event) && l.started(w) && (l.Effect.Kind != Summon || o.Owner.InPlay())
	}
	ownFall := (moment == Falling || moment == Downed) && event.Subject == o.Ref.Piece && o.Ability.On.Subject != nil && o.Ability.On.Subject.Role == Self
	return o.Owner.InPlay() || o.Ability.OfMark || ownFall || moment == Falling && w.Skills().Falling(o.Ref.Piece)
}

// caused is whether the event comes of the ability's own card, however indirectly (C5).
func (o Offer) caused(s *State, event *Event) bool {
	if l := s.lasting(o.Ref.Serial); l != nil && l.Check != 0 {
		return false
	}
	for id := event.Cause; id != 0; id = s.Scopes[id-1].Cause {
		if s.Scopes[id-1].Source == o.Ref {
			return true
		}
	}
	return false
}

// record points at where the ability's chances are noted. One that does not tell the targets of a
// check apart has a single chance for all of them.
func (o Offer) record(s *State, moment Moment, event *Event) *[]Answered {
	if a := o.Ability; event.Check != 0 && moment.InCheck() && moment != Targeted && a.On.Subject == nil && len(s.Check(event.Check).Aims) > 1 {
		walk := func(v Visitor) { Walk(a, v) }
		if !Mentions(Subject, walk) && !Mentions(Other, walk) {
			return &s.Check(event.Check).Answered
		}
	}
	return &event.Answered
}

func (o Offer) answered(s *State, moment Moment, event *Event) bool {
	return slices.Contains(*o.record(s, moment, event), Answered{o.Ref, moment})
}

// Answered notes that the ability has had its one chance at an event.
func (o Offer) Answered(s *State, event *Event) {
	record := o.record(s, o.Ability.On.Moment, event)
	*record = append(slices.Clip(*record), Answered{o.Ref, o.Ability.On.Moment})
}

// Ready is whether an ability that an event has set off could be used, and would do something.
func (o Offer) Ready(w World, event *Event) bool {
	x, memory := o.pooledContext(w, event)
	defer contextPool.Put(memory)
	// What a domain does as it vanishes is revealed even if it reaches nobody.
	return o.obstacle(x) == usable && (o.Card.Slot == VanishSlot || x.Applies(o.Ability.Effects))
}

// Optional lists the abilities of one piece that it could choose to use at an event. A game offers
// them in a prompt of its own.
func Optional(w World, piece combat.PieceID, moment Moment, event *Event) []Offer {
	return offersWhere(w, piece, moment, event, func(o Offer) bool { return o.optionalFor(w, piece, moment, event) })
}

// OptionalChosen is Chosen among Optional, without trying the other abilities.
func OptionalChosen(w World, piece combat.PieceID, moment Moment, event *Event, choice combat.Choice) Offer {
	key := string(choice.Skill())
	return Chosen(offersWhere(w, piece, moment, event, func(o Offer) bool { return o.key() == key && o.optionalFor(w, piece, moment, event) }), choice)
}

func (o Offer) optionalFor(w World, piece combat.PieceID, moment Moment, event *Event) bool {
	return o.Ref.Piece == piece && o.Ability.Asks && o.answers(w, moment, event) && o.Ready(w, event)
}

// Chosen returns the offer that a choice names. Its Ability is nil if there is none.
func Chosen(offers []Offer, choice combat.Choice) Offer {
	for _, o := range offers {
		if o.key() == string(choice.Skill()) {
			return o
		}
	}
	return Offer{}
}
