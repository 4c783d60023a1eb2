package skill

import (
	"reflect"
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Test is a kind of condition.
type Test string

const (
	All     Test = "all"
	Any     Test = "any"
	Compare Test = "compare"
	// Some holds if its Terms do for one of a selector's pieces, and Every if they do for each.
	Some  Test = "some"
	Every Test = "every"

	// These are about the piece being tested: a word or a mark that it has, where it is, whether a
	// selector describes it, and whether the ability has just wounded it.
	Has     Test = "has"
	At      Test = "at"
	Among   Test = "among"
	Wounded Test = "wounded"
	// JustHealed is whether the ability's last healing gave it anything back.
	JustHealed Test = "just_healed"
	// AttackedBy and DamagedBy are whether one of a selector has done that to a piece in this round.
	AttackedBy Test = "attacked_by"
	DamagedBy  Test = "damaged_by"
	// HasAttacked and HasDamaged are the same the other way round.
	HasAttacked Test = "has_attacked"
	HasDamaged  Test = "has_damaged"
	// HurtBy holds if it has suffered damage of an element in this round.
	HurtBy Test = "hurt_by"
	// Called holds if it has a name, whatever number follows that.
	Called Test = "called"
	// Accompanied holds if another piece like it stands in its place.
	Accompanied Test = "accompanied"

	// These are about the event, or the attack check that the ability has made.
	Hit        Test = "hit"
	Critical   Test = "critical"
	ByCheck    Test = "by_check"
	ByDamage   Test = "by_damage"
	BySkill    Test = "by_skill"
	ByThisCard Test = "by_this_card"
	// Applied holds if the skill word of its Word has been applied to the check.
	Applied   Test = "applied"
	OfElement Test = "element"
	// Elemental holds if it has any element.
	Elemental Test = "elemental"
	// OfTrait is said of a weapon or a skill (its category, its range, its tag), or is the event's own word.
	OfTrait Test = "trait"
	// Done holds if the last thing that was optional was done.
	Done Test = "done"
)

// Comparison is how two numbers compare. Odd and Even ignore the second.
type Comparison string

const (
	Equal   Comparison = "="
	AtLeast Comparison = ">="
	AtMost  Comparison = "<="
	Above   Comparison = ">"
	Below   Comparison = "<"
	Odd     Comparison = "odd"
	Even    Comparison = "even"
)

// Holds compares two numbers.
func (c Comparison) Holds(a, b int) bool {
	switch c {
	case AtLeast:
		return a >= b
	case AtMost:
		return a <= b
	case Above:
		return a > b
	case Below:
		return a < b
	case Odd:
		return a%2 != 0
	case Even:
		return a%2 == 0
	}
	return a == b
}

// Condition is something that holds or does not.
type Condition struct {
	Test    Test        `json:"test"`
	Not     bool        `json:"not,omitempty"`
	Terms   []Condition `json:"terms,omitempty"`
	A       *Formula    `json:"a,omitempty"`
	Compare Comparison  `json:"compare,omitempty"`
	B       *Formula    `json:"b,omitempty"`
	Of      *Selector   `json:"of,omitempty"`
	Place   *Place      `json:"place,omitempty"`
	Word    Word        `json:"word,omitempty"`
	Name    string      `json:"name,omitempty"`
}

// Comparing returns a comparison.
func Comparing(a *Formula, compare Comparison, b *Formula) *Condition {
	return &Condition{Test: Compare, A: a, Compare: compare, B: b}
}

// Said returns the condition that some things are true of one of a selector's pieces.
func Said(of *Selector, terms ...Condition) *Condition {
	return &Condition{Test: Some, Of: of, Terms: terms}
}

// Beside returns the filter for pieces that are in the same place as another.
func Beside(role Role) Condition { return Condition{Test: At, Place: &Place{Is: Same, Of: The(role)}} }

// Except returns the filter that leaves a selector's pieces out.
func Except(who *Selector) Condition { return Condition{Test: Among, Not: true, Of: who} }

// And returns the condition that all of some hold. Those that are nil are left out.
func And(conditions ...*Condition) *Condition {
	var terms []Condition
	for _, c := range conditions {
		switch {
		case c == nil:
		case c.Test == All && !c.Not:
			terms = append(terms, c.Terms...)
		default:
			terms = append(terms, *c)
		}
	}
	terms = slices.CompactFunc(terms, func(a, b Condition) bool { return reflect.DeepEqual(a, b) })
	switch len(terms) {
	case 0:
		return nil
	case 1:
		return &terms[0]
	}
	return &Condition{Test: All, Terms: terms}
}

// Negated returns the opposite condition.
func (c *Condition) Negated() *Condition {
	opposite := *c
	opposite.Not = !c.Not
	return &opposite
}

// Holds tests a condition. One that is nil always holds.
func (x *Context) Holds(c *Condition) bool { return c == nil || x.test(c) != c.Not }

func (x *Context) test(c *Condition) bool {
	switch c.Test {
	case All, Any:
		for i := range c.Terms {
			if x.Holds(&c.Terms[i]) == (c.Test == Any) {
				return c.Test == Any
			}
		}
		return c.Test == All
	case Compare:
		outer := x.comparing
		x.comparing = true
		holds := c.Compare.Holds(x.Amount(c.A), x.Amount(c.B))
		x.comparing = outer
		return holds
	case Some, Every:
		return x.quantify(c)
	case Hit:
		return x.Result().Hit
	case Critical:
		return x.Result().Critical
	case ByCheck:
		return x.Event.Check != 0
	case ByDamage:
		return x.Event.Raw != 0 || x.Event.Check != 0
	case BySkill:
		return x.Event.Card != 0 && x.State.Card(x.Event.Card).Slot == SkillSlot && !slices.Contains(x.State.Card(x.Event.Card).Traits, Gift)
	case Applied:
		return x.Event.Check != 0 && slices.ContainsFunc(x.State.Lasting, func(l Lasting) bool {
			return l.Check == x.Event.Check && l.within(x.Event) && l.Effect.Stat == Stat(c.Word)
		})
	case ByThisCard:
		return x.Event.Card == x.Scope.Card
	case OfElement:
		return x.Result().Element == c.Word || x.Event.Word == c.Word
	case Elemental:
		return x.Result().Element != "" || x.Event.Word != "" && x.Game.Word(x.Event.Word).Class == Element
	case OfTrait:
		return string(x.Event.Word) == c.Name || x.World.HasTrait(cond.Either(x.Event == noEvent && x.Aim() != nil, x.Aim(), x.Event), c.Name)
	case Done:
		return x.Scope.Done
	}
	return x.Each != nil && x.describes(c, x.Each)
}

// numbering holds the characters that tell several pieces of one name apart.
const numbering = " 0123456789"

// WasHit is the word of a Wounded test that a hit passes, whatever its damage.
const WasHit Word = "hit"

// Gift is the trait of a card that is a gift, and so no skill.
const Gift = "ギフト"

// OfAttack follows an element, among those that a piece has suffered, if an attack check brought it.
const OfAttack = ":check"

func (x *Context) describes(c *Condition, p Piece) bool {
	switch c.Test {
	case At:
		return x.Places(c.Place).Has(p.Position())
	case Among:
		return x.Fits(c.Of, p)
	case AttackedBy, DamagedBy:
		tally := &p.Holding().Tally
		return slices.ContainsFunc(cond.Either(c.Test == AttackedBy, tally.AttackedBy, tally.DamagedBy), func(id combat.PieceID) bool { return x.Fits(c.Of, Find(x.World, id)) })
	case HasAttacked, HasDamaged:
		return slices.ContainsFunc(x.Pieces(c.Of), func(other Piece) bool {
			tally := &other.Holding().Tally
			return slices.Contains(cond.Either(c.Test == HasAttacked, tally.AttackedBy, tally.DamagedBy), p.Holding().ID)
		})
	case HurtBy:
		return slices.Contains(p.Holding().Tally.Elements, c.Word+Word(c.Name))
	case Called:
		name := p.Holding().Name
		return name.Is(c.Name) || text.Name{JA: strings.TrimRight(name.JA, numbering), EN: strings.TrimRight(name.EN, numbering)}.Is(c.Name)
	case Accompanied:
		return slices.ContainsFunc(x.Pieces(The(Anyone)), func(other Piece) bool {
			return other != p && other.Position() == p.Position() && other.Holding().Side == p.Holding().Side
		})
	case JustHealed:
		return slices.Contains(x.Scope.Healed, p.Holding().ID)
	case Wounded:
		if aim := x.Aim(); c.Word == WasHit {
			return aim != nil && slices.ContainsFunc(x.State.Check(aim.Check).Aims, func(id EventID) bool {
				one := x.State.Event(id)
				return one.Subject == p.Holding().ID && one.Result != nil && one.Result.Hit
			})
		}
		wounds := x.Scope.Wounds
		if !x.Scope.Struck && x.Event.Check != 0 {
			// A card that makes no strike of its own speaks of the check at hand.
			wounds = x.State.Check(x.Event.Check).Wounds
		}
		return slices.ContainsFunc(wounds, func(w Wound) bool { return w.Piece == p.Holding().ID && (c.B == nil || w.Amount >= c.B.N) })
	}
	switch {
	case c.Name != "" && c.Word == "":
		mark := p.Holding().mark(c.Name)
		return mark != nil && mark.Count > 0 && x.governs(mark)
	case c.Word == Down:
		return p.Down()
	case c.Word == HasTurn:
		return x.World.Turn() == p.Holding().ID
	case c.Name != "":
		return x.World.Has(x.Owner, p, c.Word+":"+Word(c.Name))
	}
	return x.World.Has(x.Owner, p, c.Word)
}

func (x *Context) quantify(c *Condition) bool {
	outer, found, failed := x.Each, false, false
	for i := range x.World.PieceCount() {
		if x.Each = outer; !x.Selects(c.Of, x.World.PieceAt(i)) {
			continue
		}
		x.Each = x.World.PieceAt(i)
		holds := x.test(&Condition{Test: All, Terms: c.Terms})
		found, failed = found || holds, failed || !holds
	}
	x.Each = outer
	return found && (c.Test == Some || !failed)
}
