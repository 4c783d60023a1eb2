package skill

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/text"
)

// Targeting is being made the target of an attack check, which a piece can be immune to.
const Targeting Word = "targeting"

// Concealed is whether a card keeps a piece from being attacked by another.
func Concealed(w World, p, from Piece) bool {
	return MayBear(w, Immune) && concealing(w, nil, p, from) != nil
}

func concealing(w World, run *combat.Run, p, from Piece) *Change {
	wants := func(e *Effect) bool { return e.Word == Targeting && e.Kind == Immune }
	return Bearing(w, Query{Piece: p, Event: &Event{Actor: from.Holding().ID, Subject: p.Holding().ID}, Run: run, Wants: wants}).Find(Immune)
}

// Exposed leaves out of an attack's targets those that are concealed from its attacker, and tells the table.
func (x *Context) Exposed(targets []Piece, attacker Piece) []Piece {
	if !MayBear(x.World, Immune) {
		return targets
	}
	return slices.DeleteFunc(slices.Clone(targets), func(p Piece) bool {
		change := concealing(x.World, x.Run, p, attacker)
		if change != nil {
			x.Run.Tell(msgConcealed, p.Holding().Name, change.Card)
		}
		return change != nil
	})
}

var msgConcealed = text.New("　{1}は《{2}》により攻撃の対象になりません。", "　“{2}” keeps {1} from being attacked.")
