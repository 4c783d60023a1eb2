package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

func (b *Battle) oddsBudget() *forecast.Budget {
	if b.budget == nil {
		b.budget = &forecast.Budget{}
	}
	return b.budget
}

// forecast plays a legal act with nobody reacting. An avenger's assumes no secret.
func (b *Battle) forecast(a combat.Action) *forecast.Forecast {
	if a.Piece != bossID {
		b = forecast.Blind(b)
	}
	return forecast.Action(b, a, b.oddsBudget())
}

// Odds implements combat.Presenter.
func (b *Battle) Odds(a combat.Action) text.Text {
	p := b.piece(a.Piece)
	if p == nil || len(b.Steps) > 0 || a.Verb == combat.Enter || !isChancy(b.offer(p, a.Skill, skill.OnUse).Ability) {
		return nil
	}
	odds := b.forecast(a)
	if odds == nil {
		return nil
	}
	var parts []text.Text
	for _, c := range odds.Pieces {
		target := b.piece(c.Piece)
		if c.Hurt == 0 || !p.opposes(target) {
			continue
		}
		part := sayOdds.With(text.Percent(c.Hurt), either(target.Role == domain, oddsVanish, oddsDown), text.Percent(c.Down), text.Decimal(c.Mean))
		parts = append(parts, either(target.ID == a.Target, part, text.Pair(target.Name, part)))
	}
	return odds.Mark(text.Join(sayAndThen, parts...))
}

// isChancy is whether an act, which may be nil, leaves anything to dice or to lots.
func isChancy(a *skill.Ability) bool {
	return a != nil && a.Has(func(e *skill.Effect) bool {
		return e.Kind == effects.Attack || e.Amount.Rolls() || e.Who != nil && e.Who.Random
	})
}

var (
	sayOdds    = text.New("成功 {1}・{2} {3}・平均 {4}", "lands {1} · {2} {3} · mean {4}")
	oddsDown   = text.New("撃破", "downs")
	oddsVanish = text.New("消滅", "vanishes")
)
