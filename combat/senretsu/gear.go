package senretsu

import (
	"shinpan/combat/card"
	"shinpan/combat/pack"
)

// The game's own kinds of entry.
const (
	Items   pack.Kind = "items"
	Weapons pack.Kind = "weapons"
	Shields pack.Kind = "shields"
	Enemies pack.Kind = "enemies"
)

// Weapon is a weapon. What its card says of its hit, category or element comes before the field.
type Weapon struct {
	pack.Head
	card.Written
	Category Category `json:"category,omitempty"`
	Hit      int      `json:"hit"`
	Element  Element  `json:"element,omitempty"`
}

// Kind implements pack.Entry.
func (*Weapon) Kind() pack.Kind { return Weapons }

// Check implements pack.Entry.
func (w *Weapon) Check(c pack.Checker) {
	w.CheckCard(c)
	checkWord(c.At("category"), string(w.Category))
	c.At("hit").Range(w.Hit, 0, maxAmount)
	checkWord(c.At("element"), string(w.Element))
}

// Shield goes in the sub slot, in place of a weapon (S12).
type Shield struct {
	pack.Head
	card.Written
	// Protect is taken off the damage of every attack check that lands on the bearer.
	Protect int `json:"protect,omitempty"`
	// Skills are lent to the bearer.
	Skills []pack.ID `json:"skills,omitempty"`
}

// Kind implements pack.Entry.
func (*Shield) Kind() pack.Kind { return Shields }

// Check implements pack.Entry.
func (s *Shield) Check(c pack.Checker) {
	s.CheckCard(c)
	c.At("protect").Range(s.Protect, 0, maxAmount)
	c.At("skills").Count(len(s.Skills), 0, maxEffects)
	c.At("skills").Refs(pack.Skills, s.Skills)
}

// Item is a consumable, whose target is its user. With a text and no effects, it is used up and
// the GM applies the outcome.
type Item struct {
	pack.Head
	card.Written
	Effects []Change `json:"effects,omitempty"`
}

// Kind implements pack.Entry.
func (*Item) Kind() pack.Kind { return Items }

// Check implements pack.Entry.
func (i *Item) Check(c pack.Checker) {
	checkChanges(c.At("effects"), i.Effects)
	i.CheckAlone(c, i.Effects != nil, "effects")
	checkDoesSomething(c, &i.Head, i.IsCard() || len(i.Effects) > 0)
}
