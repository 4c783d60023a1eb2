package irisbane

import (
	"cmp"

	"shinpan/combat"
	"shinpan/combat/skill"
)

// Amounts implements combat.Rulebook.
func (b *Battle) Amounts(answer combat.Action) []combat.Amount {
	if o, event := b.Offered(answer); o.Ability != nil {
		return o.Amounts(b, event)
	}
	return nil
}

// Offered returns the ability that an answer would use, with its event. Its Ability may be nil.
func (b *Battle) Offered(answer combat.Action) (skill.Offer, *skill.Event) {
	choice := "skill:" + combat.Choice(cmp.Or(answer.Skill, answer.Value.Skill()))
	if damage := b.PendingDamage(answer.Piece); damage != nil {
		return skill.Chosen(skill.Optional(b, answer.Piece, skill.Damaging, damage), choice), damage
	}
	if q := b.Asked(answer.Piece); q != nil && q.Offer.Ability != nil && q.Offer.Choice() == choice {
		return q.Offer, b.Engine.Event(q.Event)
	}
	return skill.Offer{}, nil
}

// Asked returns the engine's open question to a piece, or nil.
func (b *Battle) Asked(id combat.PieceID) *skill.Question {
	if q := skill.Asked(b, b.Steps.Top()); q != nil && q.For == id {
		return q
	}
	return nil
}
