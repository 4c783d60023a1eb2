package card

import (
	"reflect"

	"shinpan/combat/card/wording"
	"shinpan/combat/skill"
)

// This file reads "compare your face with the boss's. If yours is higher, …".

// compare notes the two numbers that the conditions after it are about.
func (a *assembly) compare(part *skill.Part) {
	a.testing = part
	a.sides = []*skill.Formula{a.formula(part.If.A), a.formula(part.If.B)}
	a.testing = nil
	for _, side := range a.sides {
		if side.Of != nil && !side.Of.Is(skill.Self) {
			a.draft.last = side.Of
		}
	}
	a.compared, a.comparedTo = a.sides[0], a.sides[1]
}

// rows notes the number that the rows of a table are about.
func (a *assembly) rows(part *skill.Part) {
	a.testing = part
	a.compared, a.comparedTo, a.rowsAdd = a.formula(part.Amount), skill.Number(0), part.OfAll
	if a.testing = nil; a.clause.guards != nil {
		a.fail()
	}
	a.clause.waiting = false
}

// side returns the number of those compared that is a piece's, or the other one. With no piece, it is the first.
func (a *assembly) side(f *skill.Formula) *skill.Formula {
	who := a.selector(f.Of)
	for i, side := range a.sides {
		if who == nil || reflect.DeepEqual(side.Of, who) {
			if f.Fact == wording.OtherSide {
				return a.sides[1-i]
			}
			return side
		}
	}
	a.fail()
	return skill.Number(0)
}
