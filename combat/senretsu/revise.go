package senretsu

import (
	"maps"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
)

// Revise implements combat.Reviser.
func (b *Battle) Revise(id combat.PieceID, from combat.Sources) bool {
	f := b.Fighter(id)
	sheet, scope := f.sheetIn(from)
	if sheet == nil {
		return false
	}
	profile, _ := profileOf(sheet)
	fresh := b.newFighter(sheet.Heading(), profile, f.Side, scope)
	b.Engine.Revise(&f.Holder, &fresh.Holder)
	f.HP = Gauge{combat.Revised(f.HP.Now, f.HP.Max, fresh.HP.Max), fresh.HP.Max}
	f.Mastery, f.Mana = f.Mastery.revised(fresh.Mastery), f.Mana.revised(fresh.Mana)
	f.Speed, f.BaseSpeed = f.Speed+fresh.BaseSpeed-f.BaseSpeed, fresh.BaseSpeed
	f.Strength, f.Dexterity = fresh.Strength, fresh.Dexterity
	f.Weapons, f.Shield, f.ProficiencyStat = fresh.Weapons, fresh.Shield, fresh.ProficiencyStat
	stock := maps.Clone(fresh.Stock)
	for item, gauge := range stock {
		stock[item] = f.Stock[item].revised(gauge)
	}
	for i, affinity := range fresh.Affinities {
		fresh.Affinities[i].Hidden = affinity.Hidden && !slices.Contains(f.Affinities, Affinity{affinity.Element, affinity.Weak, false})
	}
	f.Stock, f.Affinities = stock, fresh.Affinities
	return true
}

// revised keeps the amount that was spent, under a new maximum.
func (g Gauge) revised(fresh Gauge) Gauge { return Gauge{max(g.Now+fresh.Max-g.Max, 0), fresh.Max} }

// sheetIn finds f's entry. An edit may have given the encounter a copy of an enemy, under its name.
func (f *Fighter) sheetIn(from combat.Sources) (pack.Entry, pack.Catalog) {
	if f.Side == combat.PCs {
		return from.Catalog.Find(pack.Characters, f.Origin)
	}
	if encounter, found := from.Encounter.(*Encounter); found {
		i := slices.IndexFunc(encounter.Enemies, func(group Group) bool { return group.Enemy == f.Origin })
		if i < 0 {
			i = slices.IndexFunc(encounter.Enemies, func(group Group) bool {
				enemy, _ := from.Scope.Find(Enemies, group.Enemy)
				return Numbered(enemy.Heading().Name, f.Number) == f.Name
			})
		}
		if i >= 0 {
			return from.Scope.Find(Enemies, encounter.Enemies[i].Enemy)
		}
	}
	return from.Catalog.Find(Enemies, f.Origin)
}
