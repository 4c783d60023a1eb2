package skill

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// This file counts an ability's uses against its limits.

// Used counts the ability's uses in the present turn, round, battle, session and day.
func (o Offer) Used(w World) Limit {
	s, core := w.Skills(), w.Base()
	uses := o.uses(s)
	if uses == nil {
		return Limit{}
	}
	count, between := uses.Count, core.Phase == combat.Over || core.Round == 0
	if uses.Round != core.Round || between {
		count.Round = 0
	}
	if uses.Turn != s.Turns || uses.Round != core.Round || between {
		count.Turn = 0
	}
	return count
}

// Note sets the count of the ability's uses.
func (o Offer) Note(w World, count Limit) {
	s := w.Skills()
	uses := o.uses(s)
	if uses == nil {
		s.Uses = append(s.Uses, Uses{Piece: o.Ref.Piece, Card: o.Card.ID, Slot: o.Card.Slot, Serial: o.Ref.Serial, Ability: o.Ref.Ability})
		uses = &s.Uses[len(s.Uses)-1]
	}
	uses.Round, uses.Turn, uses.Count = w.Base().Round, s.Turns, count
}

// reached returns the message of the longest limit that is used up, and that limit, or nil.
func (limit Limit) reached(used Limit) (*text.Message, int) {
	for _, period := range [...]struct {
		most, used int
		why        *text.Message
	}{
		{limit.Day, used.Day, whyUsedInDay}, {limit.Session, used.Session, whyUsedInSession},
		{limit.Battle, used.Battle, whyUsedInBattle}, {limit.Round, used.Round, whyUsedInRound}, {limit.Turn, used.Turn, whyUsedInTurn},
	} {
		if period.most > 0 && period.used >= period.most {
			return period.why, period.most
		}
	}
	return nil, 0
}

// Spent is whether the ability has reached one of its limits.
func (o Offer) Spent(w World) bool {
	if o.Ability.Limit == (Limit{}) {
		return false
	}
	why, _ := o.Ability.Limit.reached(o.Used(w))
	return why != nil
}

func (o Offer) count(w World) {
	used, limit := o.Used(w), o.Ability.Limit
	if l := w.Skills().lasting(o.Ref.Serial); l != nil && (l.Check != 0 || limit == Limit{}) {
		return
	}
	// Only a limit that outlasts the battle is worth carrying over.
	o.Note(w, Limit{used.Turn + 1, used.Round + 1, used.Battle + 1, min(used.Session+1, limit.Session), min(used.Day+1, limit.Day)})
}

var (
	whyUsedInTurn    = text.New("《{1}》は1ターンに{2}回までです。次のターンでまた使えます。", "“{1}” works {2} {2|time|times} a turn. It is back next turn.")
	whyUsedInRound   = text.New("《{1}》は1ラウンドに{2}回までです。次のラウンドでまた使えます。", "“{1}” works {2} {2|time|times} a round. It is back next round.")
	whyUsedInBattle  = text.New("《{1}》は1戦闘に{2}回までです。別の行動を選んでください。", "“{1}” works {2} {2|time|times} a battle. Do something else.")
	whyUsedInSession = text.New("《{1}》は1セッションに{2}回までです。GMの `/battle new-session` で戻ります。", "“{1}” works {2} {2|time|times} a session. The GM’s `/battle new-session` brings it back.")
	whyUsedInDay     = text.New("《{1}》は1日に{2}回までです。日が変わると戻ります。", "“{1}” works {2} {2|time|times} a day. It is back the next day.")
)
