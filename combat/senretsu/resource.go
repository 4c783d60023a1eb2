package senretsu

import (
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Resource is a fighter's mastery, mana, score or faith. The last two have no Max.
type Resource struct {
	Stat       Stat
	Value, Max int
}

// Resources lists f's, but for those that are 0 and that none of its skills has a use for.
func (b *Battle) Resources(f *Fighter) []Resource {
	all := []Resource{{Mastery, f.Mastery.Now, f.Mastery.Max}, {Mana, f.Mana.Now, f.Mana.Max}, {Score, f.Score, 0}, {Faith, f.Faith, 0}}
	return slices.DeleteFunc(all, func(r Resource) bool {
		return r.Value == 0 && r.Max == 0 && !b.gains(f, r.Stat)
	})
}

func (b *Battle) gains(f *Fighter, stat Stat) bool {
	return (stat == Score || stat == Faith) && slices.ContainsFunc(f.Cards, func(held skill.Held) bool {
		return b.Engine.Card(held.Card).Has(func(e *skill.Effect) bool { return e.Stat == skill.Stat(stat) })
	})
}

// Numbers words f's numbers and statuses, hidden or not.
func (b *Battle) Numbers(f *Fighter) text.Text {
	return text.List(f.HP.Text(HP), text.ListOf(b.Resources(f), func(r Resource) text.Text {
		if r.Max > 0 {
			return Gauge{r.Value, r.Max}.Text(r.Stat)
		}
		return AmountOf(r.Stat.Name(), r.Value)
	}), Names(f.Statuses))
}
