package skill

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// Taunter returns the piece that another has to pick for an attack on one target, or nil. canPick
// says whether it could be picked. Of several, the latest counts.
func Taunter(w World, attacker Piece, canPick func(Piece) bool) Piece {
	if !MayBear(w, Taunt) {
		return nil
	}
	taunts := Bearing(w, Query{Piece: attacker, Wants: OfKind(Taunt)})
	for i := len(taunts) - 1; i >= 0; i-- {
		if p := Find(w, taunts[i].Owner); p != nil && p != attacker && p.InPlay() && !Concealed(w, p, attacker) && canPick(p) {
			return p
		}
	}
	return nil
}

// passesOver is whether a selector picks the one target of an attack, and a taunt makes that another piece.
func (x *Context) passesOver(s *Selector, p Piece) bool {
	if !s.Count.Is(1) || s.Random || s.Rank != nil {
		return false
	}
	taunter := Taunter(x.World, x.Owner, func(other Piece) bool { return x.Fits(s, other) })
	return taunter != nil && taunter != p
}

// RefuseTaunted refuses an attack on another than the piece that draws it.
func RefuseTaunted(taunter Piece) *combat.Refusal {
	return combat.Refuse(combat.BadTarget, whyTaunted, taunter.Holding().Name)
}

var whyTaunted = text.New("カードの効果で、いまは{1}しか攻撃できません。{1}を対象に選んでください。", "A card draws this attack to {1}. Pick {1}.")
