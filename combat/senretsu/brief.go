package senretsu

import (
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	shared "shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// This file words cards in brief, for buttons and for the line that tells of a use.

func describer(a *skill.Ability) skill.Describer {
	return skill.Describer{Game: effects.Game, Moment: a.On.Moment}
}

// ReadBack words all that a card does.
func ReadBack(s *skill.Skill) text.Text { return skill.Describer{Game: effects.Game}.Skill(s) }

// Brief says what an ability does, without its moment, cost and limit.
func Brief(a *skill.Ability) text.Text {
	var parts []text.Text
	for i := range a.Effects {
		switch e := &a.Effects[i]; {
		case e.Kind == skill.Pick && e.Who.Count == nil:
		case e.Kind == skill.Grant && e.Until == ForCheck && e.Abilities[0].On.Moment == skill.Landed && e.Abilities[0].If == nil:
			parts = append(parts, wordIfItLands.With(Brief(&e.Abilities[0])))
		case e.Until == ForCheck && e.Kind != skill.Grant && e.If == nil && e.Who == nil:
			parts = append(parts, checkTerm(e))
		default:
			parts = append(parts, describer(a).Effect(e))
		}
	}
	return text.Join(wordStop, parts...)
}

// CheckTerms words what a card does to an attack check at once, or returns nil.
func CheckTerms(changes []*skill.Effect) text.Text { return text.ListOf(changes, checkTerm) }

// checkTerm is nil for an amount that was declined, and for what speaks for itself as it happens.
func checkTerm(e *skill.Effect) text.Text {
	d, covers := skill.Describer{Game: effects.Game}, e.Kind == shared.Redirect && e.Who.Is(skill.Self)
	switch {
	case e.Until != ForCheck && !covers || e.UpTo && e.Amount.Is(0):
		return nil
	case e.Kind == skill.Modify && e.Stat == effects.Protect && !e.Sets:
		return wordAmount.With(WordDamageTaken, d.Signed(e.Amount.Negated()))
	}
	return d.Term(e)
}

// Price words what f pays, or returns nil.
func (b *Battle) Price(f *Fighter, payments []skill.Payment) text.Text {
	return text.ListOf(payments, func(p skill.Payment) text.Text {
		if item := b.itemNamed(f, p.Name); p.Stat == skill.Item && item != nil {
			return text.Words(item.Name, text.When(p.Amount > 1, text.Int(p.Amount)))
		}
		return AmountOf(skill.Describer{Game: effects.Game}.Name(p.Stat, p.Name), p.Amount)
	})
}

var wordIfItLands = text.New("命中すれば、{1}", "if it lands, {1}")
