package senretsu

import (
	"slices"

	"shinpan/internal/text"
)

// Category is any word for a family of weapons. The common ones have a name in both languages,
// and each of their spellings means the same category.
type Category string

// Categories lists those that have a name in both languages.
func Categories() []string { return categories.words() }

var categories = glossary[Category]{
	term[Category]("bow", "弓", "bow"), term[Category]("sword", "剣", "sword"), term[Category]("blade", "刀", "blade"),
	term[Category]("dagger", "短剣", "dagger"), term[Category]("spear", "槍", "spear"), term[Category]("axe", "斧", "axe"),
	term[Category]("hammer", "槌", "hammer"), term[Category]("club", "棍", "club"), term[Category]("staff", "杖", "staff"),
	term[Category]("gun", "銃", "gun"), term[Category]("sling", "投石", "sling"), term[Category]("natural", "生体", "natural"),
}

var otherSpellings = map[Category][]string{
	"blade": {"刀剣", "刃", "刃物"}, "hammer": {"鎚", "ハンマー"}, "club": {"棍棒"}, "sling": {"投石器", "スリング"}, "natural": {"生体武器"},
}

// Name returns the category's name, or the category as it was written.
func (c Category) Name() text.Name {
	if name := categories.name(c.canonical()); name.JA != "" {
		return name
	}
	return text.Named(string(c))
}

// canonical gives the one spelling that the rules compare.
func (c Category) canonical() Category {
	if c == "" || categories.name(c).JA != "" {
		return c
	}
	folded := text.Fold(string(c))
	for _, known := range categories {
		if known.Name.JA == folded || slices.Contains(otherSpellings[known.ID], folded) {
			return known.ID
		}
	}
	return Category(folded)
}

// Covers reports whether the proficiency is in a weapon's category.
func (p Proficiency) Covers(weapon *Weapon) bool {
	return p.Category != "" && p.Category.canonical() == weapon.Category.canonical()
}

// usualRange is that of a category in which its wielder is not proficient, for cards that ask.
func (c Category) usualRange() Range {
	if slices.Contains([]Category{"bow", "gun", "sling"}, c.canonical()) {
		return Ranged
	}
	return Melee
}
