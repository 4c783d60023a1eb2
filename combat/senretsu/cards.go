package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

var reader = card.NewReader(effects.Game)

// cardEntry is a skill, an item, a weapon or a shield: an entry that can be given as a card.
type cardEntry interface {
	card.Carrier
	written() (*card.Written, skill.Slot)
}

func (s *Skill) written() (*card.Written, skill.Slot)  { return &s.Written, skill.SkillSlot }
func (i *Item) written() (*card.Written, skill.Slot)   { return &i.Written, skill.ItemSlot }
func (w *Weapon) written() (*card.Written, skill.Slot) { return &w.Written, skill.WeaponSlot }
func (s *Shield) written() (*card.Written, skill.Slot) { return &s.Written, skill.ShieldSlot }

// Reader implements card.Carrier.
func (*Skill) Reader() *card.Reader { return reader }

// Reader implements card.Carrier.
func (*Item) Reader() *card.Reader { return reader }

// Reader implements card.Carrier.
func (*Weapon) Reader() *card.Reader { return reader }

// Reader implements card.Carrier.
func (*Shield) Reader() *card.Reader { return reader }

// Sites implements card.Carrier.
func (s *Skill) Sites(catalog pack.Catalog) []card.Site { return sitesOf(s, catalog) }

// Sites implements card.Carrier.
func (i *Item) Sites(catalog pack.Catalog) []card.Site { return sitesOf(i, catalog) }

// Sites implements card.Carrier.
func (w *Weapon) Sites(catalog pack.Catalog) []card.Site { return sitesOf(w, catalog) }

// Sites implements card.Carrier.
func (s *Shield) Sites(catalog pack.Catalog) []card.Site { return sitesOf(s, catalog) }

func sitesOf(entry cardEntry, catalog pack.Catalog) []card.Site {
	if written, _ := entry.written(); !written.IsCard() {
		return nil
	}
	return []card.Site{siteOf(entry, catalog)}
}

// siteOf gives an entry the widest setting that the catalog allows.
func siteOf(entry cardEntry, catalog pack.Catalog) card.Site {
	written, slot := entry.written()
	site := card.Site{Written: written, Setting: card.Setting{Name: entry.Heading().Name, Slot: slot}}
	site.Setting.Knows = knownIn(catalog)
	for _, sheet := range slices.Concat(catalog.All(pack.Characters), catalog.All(Enemies)) {
		if p, side := profileOf(sheet); p.holds(entry, catalog) {
			site.Setting.Stats = append(site.Setting.Stats, skill.SortedNames(p.Stats)...)
			site.Owners = append(site.Owners, p.owner(sheet.Heading().Name, side))
		}
	}
	site.Setting.Owners = card.Names(site.Owners)
	return site
}

func knownIn(catalog pack.Catalog) func(pack.Kind, string) bool {
	return func(kind pack.Kind, name string) bool {
		return kind == card.Counters && reader.Gives(catalog, name) || named(catalog, kind, name) != nil
	}
}

// named returns the entry of a kind that a card names, or nil.
func named(catalog pack.Catalog, kind pack.Kind, name string) pack.Entry {
	all := catalog.All(kind)
	if i := slices.IndexFunc(all, func(entry pack.Entry) bool { return entry.Heading().Name.Is(name) }); i >= 0 {
		return all[i]
	}
	return nil
}

func profileOf(sheet pack.Entry) (*Profile, combat.Side) {
	if enemy, ok := sheet.(*Enemy); ok {
		return &enemy.Profile, combat.Enemies
	}
	return &sheet.(*Character).Profile, combat.PCs
}

func (p *Profile) holds(entry cardEntry, catalog pack.Catalog) bool {
	switch id := entry.Heading().ID; entry.Kind() {
	case Items:
		_, held := p.Items[id]
		return held
	case Weapons:
		return p.Main == id || p.Sub == id
	case Shields:
		return p.Shield == id
	default:
		shield, _, shielded := pack.Get[*Shield](catalog, p.Shield)
		return slices.Contains(p.Skills, id) || shielded && slices.Contains(shield.Skills, id)
	}
}

func (p *Profile) owner(name text.Name, side combat.Side) card.Owner {
	return card.Owner{Name: name, Side: side, Most: map[skill.Stat]int{effects.HP: p.HP, effects.Mastery: p.Mastery, effects.Mana: p.Mana}}
}

// review reads back an entry that is given as a card.
func review(entry cardEntry, catalog pack.Catalog) text.Text {
	site := siteOf(entry, catalog)
	return text.Lines(entry.Heading().Text.OrNil(), reader.Review(reader.Of(site.Written, site.Setting), site.Owners...))
}

// gearOf is what the card of a weapon or a shield says of the thing itself, if it has a card.
func gearOf(entry cardEntry, catalog pack.Catalog) card.Gear {
	for _, site := range entry.Sites(catalog) {
		return reader.Of(site.Written, site.Setting).Gear
	}
	return card.Gear{}
}

// reviewFields reads back what an entry's own fields say.
func reviewFields(entry cardEntry, compiled skill.Skill, catalog pack.Catalog) text.Text {
	return text.Lines(ReadBack(&compiled), text.Lines(card.Warnings(effects.Game, &compiled, siteOf(entry, catalog).Owners...)...))
}
