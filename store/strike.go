package store

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Actor is a piece as everyone saw it at some moment. The zero Actor is nobody, or the GM.
type Actor struct {
	ID       combat.PieceID `json:"id,omitempty"`
	Name     text.Name      `json:"name,omitzero"`
	Side     combat.Side    `json:"side,omitempty"`
	Portrait pack.Portrait  `json:"portrait,omitzero"`
}

// ActorOf returns a battle's piece as an actor.
func ActorOf(b combat.Battle, id combat.PieceID) Actor {
	piece, _ := combat.FindPiece(b, id)
	return AsActor(piece)
}

// AsActor returns what everyone sees of a piece.
func AsActor(piece combat.Piece) Actor {
	return Actor{piece.ID, piece.Name, piece.Side, piece.Portrait}
}

// Strike is one actor's attack, or its damage without a roll, on one or more others.
type Strike struct {
	By      Actor        `json:"by,omitzero"`
	Roll    *combat.Roll `json:"roll,omitempty"`
	Targets []Target     `json:"targets"`
}

// Target is whom a strike was aimed at, and what came of it so far.
type Target struct {
	Actor
	// Hurt is whether it has taken its Damage, which can be 0.
	Hurt   bool `json:"hurt,omitempty"`
	Damage int  `json:"damage,omitempty"`
	Down   bool `json:"down,omitempty"`
}

// maxStrikes is more than a board shows.
const maxStrikes = 8

// AddStrikes returns strikes followed by those in a battle's public events. Damage joins the roll
// that it came of, even if a prompt lay between them.
func AddStrikes(strikes []Strike, b combat.Battle, events []combat.Event) []Strike {
	rolled := false
	for _, event := range events {
		switch {
		case !event.Public:
			continue
		case event.Roll != nil && rolled && sameThrow(strikes[len(strikes)-1].Roll, event.Roll):
			// One throw is read for each weapon. Which is used is the attacker's choice.
			if last := strikes[len(strikes)-1].Roll; last.Verdict == combat.Miss || event.Roll.Verdict == combat.Hit {
				last.Verdict = event.Roll.Verdict
			}
		case event.Roll != nil:
			strike := Strike{By: ActorOf(b, event.Roll.By), Roll: new(*event.Roll)}
			for _, id := range event.Roll.Targets {
				strike.Targets = append(strike.Targets, Target{Actor: ActorOf(b, id)})
			}
			strikes = append(strikes, strike)
		case event.Damage != nil:
			strikes = addDamage(strikes, b, *event.Damage)
		}
		rolled = event.Roll != nil
	}
	return strikes[max(len(strikes)-maxStrikes, 0):]
}

func sameThrow(a, b *combat.Roll) bool {
	return a.By == b.By && slices.Equal(a.Dice, b.Dice) && slices.Equal(a.Targets, b.Targets)
}

func addDamage(strikes []Strike, b combat.Battle, damage combat.Damage) []Strike {
	hurt := Target{Actor: ActorOf(b, damage.To), Hurt: true, Damage: damage.Amount, Down: damage.Downs}
	if hurt.ID == combat.NoPiece {
		return strikes // it is on no board, as in a rest
	}
	for _, strike := range slices.Backward(strikes) {
		i := slices.IndexFunc(strike.Targets, func(t Target) bool { return t.ID == damage.To && !t.Hurt })
		if i >= 0 && strike.By.ID == damage.By && strike.Roll.Verdict != combat.Miss {
			strike.Targets[i] = hurt
			return strikes
		}
	}
	if n := len(strikes) - 1; n >= 0 && strikes[n].By.ID == damage.By && (strikes[n].Roll == nil || strikes[n].Roll.Verdict != combat.Miss) {
		strikes[n].Targets = append(strikes[n].Targets, hurt)
		return strikes
	}
	return append(strikes, Strike{By: ActorOf(b, damage.By), Targets: []Target{hurt}})
}
