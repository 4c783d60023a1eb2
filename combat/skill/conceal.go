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

// eludes is whether a selector picks the targets of an attack, and a piece is concealed from it or a taunt draws it away.
func (x *Context) eludes(s *Selector, p Piece) bool {
	return s.Count != nil && x.Owner != nil && x.Scope.Card != 0 && x.picksToAttack(s.Role) && (Concealed(x.World, p, x.Owner) || x.passesOver(s, p))
}

// picksToAttack is whether the card at hand picks among a role, and has its owner attack those that it picked.
func (x *Context) picksToAttack(role Role) bool {
	abilities := x.Card().Abilities
	for i := range abilities {
		picked := false
		for j := range abilities[i].Effects {
			if e := &abilities[i].Effects[j]; e.Kind == Pick {
				picked = e.Who.Role == role
			} else if picked && e.Kind == x.Game.Attack && e.Who.Is(Target) && e.By == nil {
				return true
			}
		}
	}
	return false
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

// RefuseConcealed refuses an attack on a piece that a card keeps from it. It names no card, which may be a secret.
func RefuseConcealed(p Piece) *combat.Refusal {
	return combat.Refuse(combat.BadTarget, whyConcealed, p.Holding().Name)
}

var (
	msgConcealed = text.New("　{1}は《{2}》により攻撃の対象になりません。", "　“{2}” keeps {1} from being attacked.")
	whyConcealed = text.New("{1}はいま、カードの効果で攻撃の対象になりません。別の対象を選んでください。", "A card keeps {1} from being attacked now. Pick another target.")
)
