package skill

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// This file brings up the abilities that an event sets off, one at a time.

// Raise brings up each ability that an event sets off, in turn.
func Raise(w World, moment Moment, event *Event) { RaiseExcept(w, moment, event, combat.NoPiece) }

// RaiseExcept is Raise, but leaves those that one piece would be asked about to the game's own prompt.
func RaiseExcept(w World, moment Moment, event *Event, asked combat.PieceID) {
	for _, o := range slices.Backward(Offers(w, moment, event)) {
		if o.Ref.Piece != asked || !o.Ability.Asks {
			w.Push(&offerStep{Ref: o.Ref, Moment: moment, Event: event.ID})
		}
	}
}

// RaiseTargeted lets cards answer an attack on one target, but for those that its own prompt offers.
func RaiseTargeted(w World, aim *Event) {
	RaiseExcept(w, Targeted, aim, cond.Either(w.Game().Declares, aim.Subject, combat.NoPiece))
}

// Announce opens an event and raises a moment of it, if anything waits for that.
func Announce(w World, moment Moment, event Event) {
	if !listened(w, moment) {
		return
	}
	if tried := event; Awaited(w, moment, &tried) {
		Raise(w, moment, w.Skills().Open(event))
	}
}

// listened is whether any ability waits for a moment at all.
func listened(w World, moment Moment) bool {
	lasting := w.Skills().Lasting
	for i := range lasting {
		for j := range lasting[i].Effect.Abilities {
			if lasting[i].Effect.Abilities[j].On.Moment == moment {
				return true
			}
		}
	}
	return len(indexOf(w).listeners[moment]) > 0
}

// RaiseInOrder raises a moment that is about nobody, for the cards of each piece that is due, in the given order.
func RaiseInOrder(w World, moment Moment, due func(Piece) bool, order func(a, b Piece) int) {
	offers := offersWhere(w, combat.NoPiece, moment, noEvent, func(o Offer) bool { return due(o.Owner) && o.answers(w, moment, noEvent) })
	if len(offers) == 0 {
		return
	}
	event := w.Skills().Open(Event{})
	slices.SortStableFunc(offers, func(a, b Offer) int { return order(a.Owner, b.Owner) })
	for _, o := range slices.Backward(offers) {
		w.Push(&offerStep{Ref: o.Ref, Moment: moment, Event: event.ID})
	}
}

// raiseStep raises a moment once the steps above it are done.
type raiseStep struct {
	unasked
	Moment Moment  `json:"moment"`
	Event  EventID `json:"event"`
}

// RaiseLater schedules a moment, so that it finds the battle as the steps pushed after it leave it.
func RaiseLater(w World, moment Moment, event *Event) {
	if len(indexOf(w).listeners[moment]) > 0 || slices.ContainsFunc(w.Skills().Lasting, func(l Lasting) bool { return l.Effect.Abilities != nil }) {
		w.Push(&raiseStep{Moment: moment, Event: event.ID})
	}
}

func (*raiseStep) Kind() combat.StepKind { return "raise" }

func (s *raiseStep) Run(w World, _ *combat.Run) { Raise(w, s.Moment, w.Skills().Event(s.Event)) }

// offerStep is one ability's chance at one event.
type offerStep struct {
	Ref    Ref           `json:"ref"`
	Moment Moment        `json:"moment"`
	Event  EventID       `json:"event"`
	Choice combat.Choice `json:"choice,omitempty"`
}

// Bring schedules one ability's chance at an event, with the answer that was given, if any.
func Bring(w World, o Offer, event *Event, choice combat.Choice) {
	w.Push(&offerStep{o.Ref, o.Ability.On.Moment, event.ID, choice})
}

func (*offerStep) Kind() combat.StepKind { return "offer" }

func (s *offerStep) ready(w World) (Offer, *Event, bool) {
	o, event := s.Ref.Offer(w), w.Skills().Event(s.Event)
	over := event.Over && (s.Moment == Damaging || s.Moment == Healing || s.Moment == Gaining || s.Moment.BeforeDice())
	if s.Moment == Falling {
		p := Find(w, event.Subject)
		over = p == nil || !p.Down()
	}
	return o, event, !over && o.answers(w, s.Moment, event) && o.Ready(w, event)
}

func (s *offerStep) Ask(w World) *Question {
	if o := s.Ref.Offer(w); s.Choice != "" || o.Ability == nil || !o.Ability.Asks {
		return nil
	}
	o, event, ready := s.ready(w)
	if !ready {
		return nil
	}
	x := o.Context(w, event)
	question := x.Asking(AskTrigger, askUse.With(x.situation(s.Moment), o.Card.Name), append(o.Choices(w, event, nil), Pass)...)
	question.Offer, question.Event = o, event.ID
	return question
}

// situation says what is happening, with the facts that the answer depends on.
func (x *Context) situation(moment Moment) text.Text {
	name := func(id combat.PieceID) text.Text {
		if p := Find(x.World, id); p != nil {
			return p.Holding().Name
		}
		return wordAnyone
	}
	actor, subject := name(x.Event.Actor), name(x.Event.Subject)
	switch {
	case moment == Rolled:
		return sayDiceOf.With(actor, text.Ints(*x.Dice()))
	case moment == Damaging:
		return sayDamageTo.With(subject, text.Int(x.Event.Amount))
	case moment == Falling:
		return sayFalling.With(subject, x.Game.Stat(x.Game.Life).Name)
	case ofTwo[moment] != nil:
		return ofTwo[moment].With(actor, subject)
	case ofOne[moment] != nil:
		return ofOne[moment].With(subject)
	case withWord[moment] != nil:
		return withWord[moment].With(subject, cond.Either[text.Text](x.Event.Word == "", text.Literal(x.Event.Name), x.Game.Word(x.Event.Word).Name))
	case moment == Dismissed:
		return sayDismissed.With(subject, nil)
	case moment == Dropped:
		return sayDamaged.With(subject)
	}
	return ofNobody[moment]
}

func (s *offerStep) Answer(_ World, choice combat.Choice) { s.Choice = choice }

func (s *offerStep) Run(w World, run *combat.Run) {
	switch o, event, ready := s.ready(w); {
	case !ready:
	case s.Choice == Pass:
		o.Answered(w.Skills(), event)
	default:
		if s.Moment == Rolled && o.changesDice(w) {
			// The new dice may set off cards that the old ones did not.
			RaiseLater(w, Rolled, event)
		}
		o.Use(w, run, event, combat.NoPiece, s.Choice)
	}
}

var (
	askUse      = text.New("{1}：《{2}》を使いますか？", "Use “{2}” ({1})?")
	sayDiceOf   = text.New("{1}の出目 {2}", "{1} rolled {2}")
	sayDamageTo = text.New("{1}に{2}ダメージ", "{2} damage to {1}")
	sayDamaged  = text.New("{1}が追い詰められたとき", "{1} is hard pressed")
)
