package senretsu

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// upTo is a skill word whose amount the user picks (S18).
type upTo struct {
	word   string
	name   text.Text
	amount *int
}

func (m *Modifiers) upTo() []upTo {
	return []upTo{
		{"boost", wordBoost, &m.Boost}, {"frenzy", wordFrenzy, &m.Frenzy}, {"aim", wordAim, &m.Aim},
		{"guard", Guarding.Name(), &m.Guard}, {"evade", Evading.Name(), &m.Evade},
	}
}

// chosen is what a skill does to a check, at the amounts that a choice picks.
func (s *Skill) chosen(user, target *Fighter, choice combat.Choice) Modifiers {
	picked := choice.Amounts()
	if picked == nil {
		return s.modifiers(user, target, amountIn(choice))
	}
	m := s.modifiers(user, target, inFull)
	for _, one := range m.upTo() {
		if n, given := picked[one.word]; given {
			*one.amount = min(*one.amount, n)
		}
	}
	return m
}

// Amounts implements combat.Rulebook.
func (b *Battle) Amounts(answer combat.Action) []combat.Amount {
	f, a := b.fighter(answer.Piece), b.attack()
	if f == nil || a == nil || f.art(answer.Value.Skill()) == nil {
		return nil
	}
	full := f.art(answer.Value.Skill()).modifiers(f, a.opposite(b, f), inFull)
	var amounts []combat.Amount
	for _, one := range full.upTo() {
		if *one.amount > 0 {
			amounts = append(amounts, combat.Amount{Word: one.word, Name: one.name, Most: *one.amount})
		}
	}
	return amounts
}
