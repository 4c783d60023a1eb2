package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Odds implements combat.Presenter.
func (b presenter) Odds(a combat.Action) text.Text {
	p := b.Piece(a.Piece)
	if p == nil || len(b.Steps) > 0 || a.Verb == combat.Enter || !isChancy(b.Offer(p, a.Skill, skill.OnUse).Ability) {
		return nil
	}
	odds := b.Forecast(a)
	if odds == nil {
		return nil
	}
	var parts []text.Text
	for _, c := range odds.Pieces {
		target := b.Piece(c.Piece)
		if c.Hurt == 0 || !p.Opposes(target) {
			continue
		}
		part := c.Text(c.Hurt, cond.Either(target.Role == skill.Domains, forecast.Domain, forecast.Opponent))
		parts = append(parts, cond.Either(target.ID == a.Target, part, text.Pair(target.Name, part)))
	}
	return odds.Mark(text.Join(oddsNext, parts...))
}

// isChancy is whether an act, which may be nil, leaves anything to dice or to lots.
func isChancy(a *skill.Ability) bool {
	return a != nil && a.Has(func(e *skill.Effect) bool {
		return e.Kind == effects.Attack || e.Amount.Rolls() || e.Who != nil && e.Who.Random
	})
}

var oddsNext = text.New("／", "; ")
