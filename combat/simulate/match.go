// Package simulate plays an encounter against a party many times, on the real rules of any game.
package simulate

import (
	"strconv"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Entrant is an encounter or a character, with the catalog that its references lead into.
type Entrant struct {
	pack.Entry
	Scope pack.Catalog
}

// Match is an encounter and the party that faces it, fresh each time.
type Match struct {
	Game combat.Game
	// Catalog is all that whoever set the match up can use of that game.
	Catalog   pack.Catalog
	Encounter Entrant
	Party     []Entrant
	Rules     combat.Rules
}

// Unplayable is why a match cannot be played, in words for whoever asked for it.
type Unplayable struct{ Why text.Text }

func (f *Unplayable) Error() string { return text.Plain(f.Why, text.EN) }

func unplayable(why *text.Message, args ...text.Text) error { return &Unplayable{why.With(args...)} }

// Open returns a new battle that the party has joined, each member with a player of its own.
func (m *Match) Open(run *combat.Run) (combat.Battle, error) {
	if len(m.Party) == 0 {
		return nil, unplayable(msgNoParty)
	}
	b := m.Game.Start(run, m.Encounter.Entry, m.Encounter.Scope, m.Rules, nil)
	for i, member := range m.Party {
		if refusal := b.Join(run, member.Entry, member.Scope, seatOf(i), false); refusal != nil {
			return nil, &Unplayable{refusal.Why}
		}
	}
	if refusal := b.Settle(run); refusal != nil {
		return nil, &Unplayable{refusal.Why}
	}
	return b, nil
}

// These are far beyond any fight that a table would sit through.
const (
	maxActions = 20_000
	maxRounds  = 200
)

// opener opens one worker's battles. Where opening rolls no dice they are all alike, and it copies the first.
type opener struct {
	*Match
	first combat.Copier
}

func (o *opener) open(run *combat.Run) (combat.Battle, error) {
	if o.first == nil {
		b, err := o.Open(run)
		copier, copies := b.(combat.Copier)
		if !copies || run.Rolled {
			return b, err
		}
		o.first = copier
	}
	return o.first.Clone(), nil
}

// play plays battle number n of a seed, until it has a winner or has run too long.
func (o *opener) play(players Players, seed uint64, n int, stopped func() bool) (combat.Battle, error) {
	run := &combat.Run{Dice: dice.Seeded(seed, 2*uint64(n)), Quiet: true}
	rng := dice.Seeded(seed, 2*uint64(n)+1)
	b, err := o.open(run)
	if err != nil {
		return nil, err
	}
	sensible := Sensible(o.Game)
	for range maxActions {
		awaited := b.Awaited()
		if b.Base().Winner != "" || b.Base().Round >= maxRounds || len(awaited) == 0 || stopped() {
			break
		}
		choose := sensible
		if _, seated := b.Base().Seats[awaited[0]]; seated {
			choose = players
		}
		if refusal := apply(b, run, choose(b, awaited[0], rng)); refusal != nil {
			return nil, &Unplayable{refusal.Why}
		}
	}
	return b, nil
}

// apply is combat.Apply, but does not work a prompt out again to check an answer that was picked from it.
func apply(b combat.Battle, run *combat.Run, action combat.Action) *combat.Refusal {
	if action.Verb != combat.Answer {
		return combat.Apply(b, run, action)
	}
	b.Do(run, action)
	return b.Settle(run)
}

// seatOf names a player after its member's place in the party, and memberAt reads that back.
func seatOf(member int) combat.Player { return combat.Player(strconv.Itoa(member)) }

func memberAt(seat combat.Player) int {
	member, _ := strconv.Atoi(string(seat)) // only seatOf makes seats here
	return member
}
