package skill

import (
	"slices"

	"shinpan/combat"
)

// healStep restores life once cards have had their say.
type healStep struct {
	unasked
	Event EventID `json:"event"`
	// Modified is whether all that always changes healing has been applied.
	Modified bool `json:"modified,omitempty"`
}

// Heal starts healing of an event's subject.
func Heal(w World, healing Event) { w.Push(&healStep{Event: w.Skills().Open(healing).ID}) }

// HealEach schedules healing that comes from nobody, for several pieces in order.
func HealEach(w World, amount int, pieces []combat.PieceID) {
	for _, piece := range slices.Backward(pieces) {
		Heal(w, Event{Subject: piece, Amount: amount})
	}
}

func (*healStep) Kind() combat.StepKind { return "heal" }

func (s *healStep) Run(w World, run *combat.Run) {
	healing := w.Skills().Event(s.Event)
	p := Find(w, healing.Subject)
	if p == nil || healing.Over {
		return
	}
	if !s.Modified {
		s.Modified = true
		modifyHealing(w, run, healing, Find(w, healing.Actor), HealGiven)
		modifyHealing(w, run, healing, p, HealTaken)
		if Awaited(w, Healing, healing) {
			w.Push(s)
			Raise(w, Healing, healing)
			return
		}
	}
	healing.Over, healing.Before = true, w.Value(p, w.Game().Life, "")
	switch healing.Amount = w.Restore(run, p, healing.Amount); {
	case healing.Amount < 0:
		healing.Amount = -healing.Amount
		follow(w, run, false, healing)
	case healing.Amount > 0:
		if healing.Cause != 0 {
			scope := w.Skills().Scopes[healing.Cause-1]
			scope.Restored, scope.Healed = scope.Restored+healing.Amount, append(slices.Clip(scope.Healed), healing.Subject)
		}
		Raise(w, Healed, healing)
	}
}

func modifyHealing(w World, run *combat.Run, healing *Event, p Piece, stat Stat) {
	if p == nil {
		return
	}
	changes := Bearing(w, Query{Piece: p, Event: healing, Run: run, Wants: OfStat(stat)})
	changes.Tell(w, run, p)
	healing.Amount = max(changes.Apply(stat, healing.Amount), 0)
	changes.Spend(w.Skills())
}
