package skill

import (
	"slices"

	"shinpan/combat"
)

// This file settles which card's rule a tag or a counter follows, where several cards state one.

// governs is false if the ability at hand is a rule that does not apply to a mark. The rules of the piece that gave it do, or
// else those of its side. Of several that say the same, only one does: that of the card which gave
// the mark, or else the first.
func (x *Context) governs(mark *Mark) bool {
	rule := x.rule
	if source := x.Scope.Source; rule == nil && source.Piece != combat.NoPiece && source.Serial == 0 {
		rule = source.Offer(x.World).Ability
	}
	if rule == nil || !rule.OfMark {
		return true
	}
	giver := Find(x.World, mark.By)
	var rules []Offer
	for _, one := range indexOf(x.World).markRules[mark.Name] {
		if o := OfferOf(x.World, x.World.PieceAt(one.piece), one.held, one.number); o.Ability != nil && (giver == nil || o.Owner.Holding().Side == giver.Holding().Side) {
			rules = append(rules, o)
		}
	}
	if ofAnother := func(o Offer) bool { return o.Ref.Piece != mark.By }; slices.ContainsFunc(rules, func(o Offer) bool { return !ofAnother(o) }) {
		rules = slices.DeleteFunc(rules, ofAnother)
	}
	rules = slices.DeleteFunc(rules, func(o Offer) bool { return !restates(o.Ability, rule) })
	i := max(slices.IndexFunc(rules, func(o Offer) bool { return o.Ref.Piece == mark.By && o.Card.ID == mark.Card }), 0)
	return i < len(rules) && rules[i].Ref.Piece == x.Scope.Owner && rules[i].CardID == x.Scope.Card
}

// restates is whether two rules change the same thing at the same moment, if by other amounts.
func restates(a, b *Ability) bool {
	return a.On.Moment == b.On.Moment && slices.EqualFunc(a.Effects, b.Effects, func(e, other Effect) bool { return e.Kind == other.Kind && e.Stat == other.Stat })
}

// marksHeld names the tags and counters that an ability asks a piece to hold.
func (a *Ability) marksHeld() (names []string) {
	Walk(a, Visitor{Condition: func(c *Condition) {
		if c.Test == Has && c.Word == "" && c.Name != "" && !slices.Contains(names, c.Name) {
			names = append(names, c.Name)
		}
	}})
	return names
}

// markRuled names the tag whose rule the ability is, if it works unasked and for nothing. The table
// then hears of the tag, and not of a card that it may never have seen.
func (o Offer) markRuled() string {
	if a := o.Ability; a.OfMark && !a.Asks && a.Costs == nil {
		if names := a.marksHeld(); len(names) == 1 {
			return names[0]
		}
	}
	return ""
}
