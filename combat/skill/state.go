package skill

import (
	"slices"
	"sync"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
)

// State is the engine's part of a battle.
type State struct {
	Cards   []*Card   `json:"cards,omitempty"`
	Lasting []Lasting `json:"lasting,omitempty"`
	Uses    []Uses    `json:"uses,omitempty"`
	// Kept holds the marks that outlast battles, of characters that are not in this one.
	Kept []KeptMark `json:"kept,omitempty"`
	// Turns counts the starts and ends of turns, and Serial all that has been made to last.
	Turns  int `json:"turns,omitempty"`
	Serial int `json:"serial,omitempty"`

	// These hold what is under way. They are emptied whenever no step waits.
	Scopes []*Scope `json:"scopes,omitempty"`
	Events []*Event `json:"events,omitempty"`
	Checks []*Check `json:"checks,omitempty"`

	// Blind makes hidden cards do nothing, in a copy of the battle as the players know it.
	// SecretsRead is whether a formula has read a number that they may not see.
	Blind       bool `json:"-"`
	SecretsRead bool `json:"-"`
	index       *index
	usesIndex   usesIndex
	depth       int
}

// Uses counts how often a piece has used one ability.
type Uses struct {
	Piece   combat.PieceID `json:"piece"`
	Card    pack.ID        `json:"card,omitempty"`
	Slot    Slot           `json:"slot,omitempty"`
	Serial  int            `json:"serial,omitempty"`
	Ability int            `json:"ability,omitempty"`
	// Round and Turn are those of the last use, which are what Count.Round and Count.Turn count in.
	Round int   `json:"round,omitempty"`
	Turn  int   `json:"turn,omitempty"`
	Count Limit `json:"count"`
}

// KeptMark is a mark that waits for its character to join again.
type KeptMark struct {
	Piece combat.PieceID `json:"piece"`
	Mark
}

// Clone returns a copy that shares nothing that changes.
func (s *State) Clone() State { return s.CloneOver(&State{}) }

// CloneOver is Clone in the memory of a state that is no longer needed.
func (s *State) CloneOver(old *State) State {
	copied := *s
	copied.Lasting, copied.Uses = old.Lasting[:0], old.Uses[:0]
	copied.Lasting, copied.Uses = append(copied.Lasting, s.Lasting...), append(copied.Uses, s.Uses...)
	copied.Scopes, copied.Events, copied.Checks = CopyEach(old.Scopes, s.Scopes), CopyEach(old.Events, s.Events), CopyEach(old.Checks, s.Checks)
	return copied
}

// CopyEach copies structs whose own slices are never changed in place, over some that are no longer
// needed if there are enough of those.
func CopyEach[T any](old, all []*T) []*T {
	if len(old) < len(all) {
		values := make([]T, len(all))
		old = make([]*T, len(all), len(all)+4)
		for i := range values {
			old[i] = &values[i]
		}
	}
	for i, one := range all {
		*old[i] = *one
	}
	return old[:len(all)]
}

// Settled forgets what was under way. A game calls it whenever no step waits.
func (s *State) Settled() {
	if len(s.Checks) > 0 {
		s.Lasting = slices.DeleteFunc(s.Lasting, func(l Lasting) bool { return l.Check != 0 || l.SpentBy != 0 })
	}
	s.Scopes, s.Events, s.Checks = nil, nil, nil
}

// Reindex must follow any change to the order of the battle's pieces.
func (s *State) Reindex() { s.index = nil }

// Forget drops what a piece held, or kept standing, as it leaves the battle or is made anew.
func Forget(w World, id combat.PieceID) {
	s := w.Skills()
	s.Reindex()
	s.Lasting = slices.DeleteFunc(s.Lasting, func(l Lasting) bool {
		return l.Holder == id || l.Ending.End == WhileStanding && l.Ending.Piece == id
	})
	if p := Find(w, id); p == nil || p.Holding().Side != combat.PCs {
		s.dropUses(func(u Uses) bool { return u.Piece == id })
	}
}

// CarryOver returns the state that the channel's next battle starts from: its characters' uses per
// session and per day, and their marks that last so long.
func CarryOver(w World) State {
	last := w.Skills()
	next := State{Kept: slices.Clone(last.Kept)}
	for _, uses := range last.Uses {
		p := Find(w, uses.Piece)
		if (p == nil || p.Holding().Side == combat.PCs) && uses.Serial == 0 && uses.Count.Session+uses.Count.Day > 0 {
			uses.Round, uses.Turn, uses.Count = 0, 0, Limit{Session: uses.Count.Session, Day: uses.Count.Day}
			next.Uses = append(next.Uses, uses)
		}
	}
	for i := range w.PieceCount() {
		h := w.PieceAt(i).Holding()
		for _, mark := range h.Marks {
			if h.Side == combat.PCs && (mark.Ending.End == EndOfSession || mark.Ending.End == EndOfDay) {
				next.Kept = append(next.Kept, KeptMark{h.ID, mark})
			}
		}
	}
	return next
}

// Resume gives a character that joins the marks that were kept for it.
func (s *State) Resume(h *Holder) {
	s.Kept = slices.DeleteFunc(slices.Clone(s.Kept), func(kept KeptMark) bool {
		return kept.Piece == h.ID && h.SetMark(kept.Mark)
	})
}

// index lists where each moment's abilities are, so that a moment that nobody waits for costs nothing.
type index struct {
	listeners map[Moment][]audience
	standing  []listener
	// markRules lists the rules of each tag and counter.
	markRules map[string][]listener
	// readingFaces lists the cards that look at single dice. Most requests roll none.
	readingFaces func() []CardID
}

type listener struct {
	piece, held, number int
	ability             *Ability
}

// An audience is abilities of one piece that follow each other in the index, and wait for the same
// part in an event. Most wait for their owner's own, so a large battle skips them together.
type audience struct {
	owner              combat.PieceID
	asActor, asSubject bool
	listeners          []listener
}

func withListener(all []audience, owner combat.PieceID, one listener) []audience {
	on := &one.ability.On
	asActor, asSubject := on.Actor.Is(Self), on.Subject.Is(Self) && !on.Moment.ofWholeCheck()
	if n := len(all); n == 0 || all[n-1].owner != owner || all[n-1].asActor != asActor || all[n-1].asSubject != asSubject {
		all = append(all, audience{owner: owner, asActor: asActor, asSubject: asSubject})
	}
	all[len(all)-1].listeners = append(all[len(all)-1].listeners, one)
	return all
}

func (a *audience) mayAnswer(event *Event) bool {
	return (!a.asActor || event.Actor == a.owner) && (!a.asSubject || event.Subject == a.owner)
}

func indexOf(w World) *index {
	s := w.Skills()
	if s.index != nil {
		return s.index
	}
	s.index = &index{listeners: map[Moment][]audience{}, markRules: map[string][]listener{}}
	for piece := range w.PieceCount() {
		for held, one := range w.PieceAt(piece).Holding().Cards {
			abilities := s.Card(one.Card).Abilities
			for i := range abilities {
				found := listener{piece, held, i, &abilities[i]}
				if found.ability.OfMark {
					for _, name := range found.ability.marksHeld() {
						s.index.markRules[name] = append(s.index.markRules[name], found)
					}
				}
				switch moment := abilities[i].On.Moment; moment {
				case OnUse:
				case Constant:
					s.index.standing = append(s.index.standing, found)
				default:
					s.index.listeners[moment] = withListener(s.index.listeners[moment], w.PieceAt(piece).Holding().ID, found)
				}
			}
		}
	}
	cards, game := s.Cards, w.Game()
	s.index.readingFaces = sync.OnceValue(func() []CardID { return readingFaces(game, cards) })
	return s.index
}

func readingFaces(game *Game, cards []*Card) (reading []CardID) {
	reads := false
	visitor := Visitor{
		Effect:  func(e *Effect) { reads = reads || game.Edits(e) == TheDice },
		Formula: func(f *Formula) { reads = reads || f.Fact.OfFaces() },
	}
	for id, card := range cards {
		for i := range card.Abilities {
			Walk(&card.Abilities[i], visitor)
		}
		if reads {
			reading, reads = append(reading, CardID(id+1)), false
		}
	}
	return reading
}

// known is whether the players have seen a card.
func known(w World, card CardID) bool {
	for i := range w.PieceCount() {
		if slices.ContainsFunc(w.PieceAt(i).Holding().Cards, func(held Held) bool { return held.Card == card && !held.Hidden }) {
			return true
		}
	}
	return false
}

// Blindfold makes a copy of a battle the one that the players know, in which hidden cards do nothing.
func Blindfold(w World) {
	w.Skills().Blind = true
	indexOf(w) // for its own copies to share
}

// Pool describes a roll, with as little about it as any card of the battle could notice.
func Pool(w World, count, sides, threshold int) dice.Pool {
	faces := slices.ContainsFunc(indexOf(w).readingFaces(), func(card CardID) bool { return !w.Skills().Blind || known(w, card) })
	return dice.Pool{Count: count, Sides: sides, Threshold: threshold, Faces: faces}
}
