package senretsu

import (
	"cmp"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/internal/text"
)

// advice says why a sheet's strength or dexterity will add nothing to its damage.
func advice(entry pack.Entry, scope pack.Catalog) text.Text {
	p := profileOf(entry)
	if p == nil || p.Strength == 0 && p.Dexterity == 0 {
		return nil
	}
	for _, id := range []pack.ID{p.Main, p.Sub} {
		if weapon, _, ok := pack.Get[*senretsu.Weapon](scope, id); ok && p.Proficient.Covers(asItsCardSays(*weapon, scope)) {
			return nil
		}
	}
	if p.Proficient.Category != "" {
		return msgOtherCategory.With(p.Proficient.Category.Name())
	}
	if p.Dexterity > p.Strength {
		return msgNoProficiency.With(senretsu.Dexterity.Name(), senretsu.Category("bow").Name(), senretsu.Ranged.Name())
	}
	return msgNoProficiency.With(senretsu.Strength.Name(), senretsu.Category("sword").Name(), senretsu.Melee.Name())
}

// asItsCardSays gives a weapon the category that its card names, if it has one.
func asItsCardSays(weapon senretsu.Weapon, scope pack.Catalog) *senretsu.Weapon {
	for _, site := range weapon.Sites(scope) {
		weapon.Category = cmp.Or(senretsu.Category(weapon.Reader().Of(site.Written, site.Setting).Gear.Category), weapon.Category)
	}
	return &weapon
}

// profileOf returns nil for an entry that is neither a character nor an enemy.
func profileOf(entry pack.Entry) *senretsu.Profile {
	switch entry := entry.(type) {
	case *senretsu.Character:
		return &entry.Profile
	case *senretsu.Enemy:
		return &entry.Profile
	}
	return nil
}

var (
	msgNoProficiency = text.New(
		"⚠️ 習熟武器がないので、{1}はダメージに足されません。足すには、能力値に `習熟:{2} {3}`、武器に `カテゴリ:{2}` のように書いてください。",
		"⚠️ With no proficiency, {1} adds nothing to damage. To add it, write something like `proficient {2} {3}` in the stats and `category {2}` on the weapon.")
	msgOtherCategory = text.New(
		"⚠️ 習熟している「{1}」の武器を装備していないので、筋力も器用もダメージに足されません。武器に `カテゴリ:{1}` と書くか、習熟を武器に合わせてください。",
		"⚠️ No weapon here is of the proficient category, “{1}”, so neither strength nor dexterity adds to damage. Write `category {1}` on the weapon, or change the proficiency.")
)
