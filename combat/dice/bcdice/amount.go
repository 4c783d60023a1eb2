package bcdice

import (
	"shinpan/combat/dice"
	"shinpan/internal/text"
)

// Amount is a number, arithmetic or a sum of dice.
type Amount struct {
	sum   expression
	rolls bool
}

// ParseAmount reads an amount, and returns the words after it as its comment.
func ParseAmount(typed string) (amount Amount, comment string, err error) {
	if text.Length(typed) > MaxLength {
		return Amount{}, "", refuse(msgTooLong, text.Int(MaxLength))
	}
	return Split(typed, func(head string) (Amount, error) {
		s := scanner{rest: closeUp(fold(head)), dice: true}
		sum := s.sum()
		return Amount{sum, s.rolls}, s.end()
	})
}

// Roll works the amount out. working is nil unless it has dice.
func (a Amount) Roll(source dice.Source, style Style) (total int, working text.Text, err error) {
	r := &roller{source: source, style: style}
	w := a.sum(r)
	return w.value, text.When(a.rolls, steps(w.asked, text.Literal(w.shown), text.Int(w.value)).Text()), r.err
}
