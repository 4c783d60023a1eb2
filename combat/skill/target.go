package skill

import (
	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// This file checks the target that comes with a command.

// Targets lists the pieces that the ability's user could name first.
func (o Offer) Targets(w World) []Piece {
	if aim := o.Ability.Aim(); aim != nil {
		x, memory := o.pooledContext(w, nil)
		defer contextPool.Put(memory)
		return x.Pieces(aim)
	}
	return nil
}

// CheckTarget says why the ability cannot be used on a target, which may be NoPiece. again is the
// action that would offer the targets.
func (o Offer) CheckTarget(w World, target combat.PieceID, again combat.Action) *combat.Refusal {
	x, memory := o.pooledContext(w, nil)
	defer contextPool.Put(memory)
	aim, later, p := o.Ability.Aim(), o.Ability.laterAim(), Find(w, target)
	switch {
	case p != nil && aim != nil && x.Selects(aim, p):
		return nil
	case p != nil && aim != nil && x.eludes(aim, p):
		return RefuseConcealed(p).Offer(again)
	case aim != nil && x.Piece(aim) == nil && (!aim.UpTo || len(o.Ability.Effects) == 2):
		return combat.Refuse(combat.BadTarget, whyNoTarget, o.Card.Name, Describer{Game: x.Game}.Who(aim))
	case target == combat.NoPiece:
		return cond.Either(o.Ability.NeedsTarget(), combat.Incomplete, nil)
	case p == nil:
		return combat.Refuse(combat.BadTarget, whyNoSuchTarget).Offer(again)
	case aim != nil:
		return combat.Refuse(combat.BadTarget, whyBadTarget, o.Card.Name, p.Holding().Name, Names(x.Pieces(aim))).Offer(again)
	case later != nil && !x.Selects(later, p) && x.Piece(later) != nil && !o.movesOwner():
		return combat.Refuse(combat.BadTarget, whyBadTarget, o.Card.Name, p.Holding().Name, Names(x.Pieces(later))).Offer(again)
	case o.concerns(x, p):
		return nil
	}
	return combat.Refuse(combat.BadTarget, whyIgnored, o.Card.Name, p.Holding().Name).Offer(again)
}

// movesOwner is whether the ability may change where its owner is, and so whom it can pick.
func (o Offer) movesOwner() bool {
	return o.Ability.Has(func(e *Effect) bool { return e.Place != nil })
}

// concerns is whether an ability that picks no target first could still act on a piece.
func (o Offer) concerns(x *Context, p Piece) bool {
	x.Scope.Place = outerPlaces | only(0)
	return o.Ability.Has(func(e *Effect) bool {
		return e.Kind == Manual || e.Who != nil && x.Selects(e.Who, p) || e.Who == nil && e.Kind != Branch && p == o.Owner ||
			e.Place != nil && e.Place.Of != nil && x.Selects(e.Place.Of, p)
	})
}

var (
	whyNoTarget     = text.New("いま《{1}》の対象（{2}）にできるコマがいません。", "“{1}” has nobody to aim at now ({2}).")
	whyNoSuchTarget = text.New("その対象はこの戦闘にいません。候補から選んでください。", "There is no such target in this battle. Pick one of those offered.")
	whyBadTarget    = text.New("{2}は《{1}》の対象にできません。対象にできるのは {3} です。", "“{1}” cannot be aimed at {2}. It can be aimed at: {3}.")
	whyIgnored      = text.New("《{1}》は対象を選ばず、{2}には働きません。対象を省いて使ってください。", "“{1}” picks no target, and would not act on {2}. Use it without one.")
)
