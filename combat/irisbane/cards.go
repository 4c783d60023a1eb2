package irisbane

import (
	"slices"
	"strconv"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

var reader = card.NewReader(effects.Game)

// Reader implements card.Carrier.
func (*Skill) Reader() *card.Reader { return reader }

// Reader implements card.Carrier.
func (*Encounter) Reader() *card.Reader { return reader }

// Sites implements card.Carrier.
func (s *Skill) Sites(catalog pack.Catalog) []card.Site {
	if !s.IsCard() {
		return nil
	}
	return []card.Site{s.site(catalog)}
}

// Unportrayed implements pack.Unportrayed. A skill's portrait is for the new form that its card gives.
func (s *Skill) Unportrayed() bool {
	return s.Portrait == pack.Portrait{} && !reader.GivesForm(&s.Written, s.Name)
}

// site gives a skill the widest setting that the catalog allows.
func (s *Skill) site(catalog pack.Catalog) card.Site {
	site := card.Site{Written: &s.Written}
	var stats []string
	var beside []pack.ID
	held := func(skills []pack.ID, own map[string]int, owner card.Owner) {
		if slices.Contains(skills, s.ID) {
			stats, beside = append(stats, skill.SortedNames(own)...), append(beside, skills...)
			site.Owners = append(site.Owners, owner)
		}
	}
	for _, entry := range catalog.All(pack.Characters) {
		a := entry.(*Character)
		// Each vanished domain adds to rhythm (I19).
		most := map[skill.Stat]int{effects.Fate: a.Fate, effects.Rhythm: a.Rhythm + ringSize}
		held(a.Skills, a.Stats, card.Owner{Name: a.Name, Side: combat.PCs, Most: most})
	}
	for _, entry := range catalog.All(pack.Encounters) {
		b := &entry.(*Encounter).Boss
		most := map[skill.Stat]int{effects.Fate: b.Fate + (MaxAvengers-1)*b.FatePerAvenger}
		held(b.Skills, b.Stats, card.Owner{Name: b.Name, Side: combat.Enemies, Most: most})
	}
	site.Setting = s.setting(stats, beside, catalog, card.Names(site.Owners)...)
	return site
}

// setting is that of a skill on a sheet with some stats and skills.
func (s *Skill) setting(stats []string, skills []pack.ID, catalog pack.Catalog, owners ...text.Name) card.Setting {
	knows := func(kind pack.Kind, name string) bool {
		return kind == card.Counters && reader.Gives(catalog, name) || kind == pack.Skills && slices.ContainsFunc(skills, func(id pack.ID) bool {
			other, _, found := pack.Get[*Skill](catalog, id)
			return found && other.Name.Is(name)
		})
	}
	return card.Setting{Name: s.Name, Owners: owners, Stats: stats, Knows: knows}
}

// card is a skill as it enters a battle, in the hands of an avenger or the boss.
func (s *Skill) card(owner skill.Role, in card.Setting) *skill.Card {
	made := &skill.Card{ID: s.ID, Name: s.Name, Portrait: s.Portrait}
	if !s.IsCard() {
		made.Skill = s.compile(owner)
		return made
	}
	reading := reader.Of(&s.Written, in)
	made.Skill, made.Traits = reading.Skill, reading.Traits
	return made
}

// card is one of a domain's effects as it enters a battle.
func (d *Domain) card(slot PowerKind) *skill.Card {
	power := d.power(slot)
	made := &skill.Card{Name: power.Name, Slot: skill.Slot(slot)}
	if !power.IsCard() {
		made.Skill = power.compile(slot)
		return made
	}
	reading := reader.Of(&power.Written, d.site(slot).Setting)
	made.Skill, made.Traits = reading.Skill, reading.Traits
	return made
}

// Sites implements card.Carrier.
func (e *Encounter) Sites(pack.Catalog) []card.Site {
	var sites []card.Site
	for i := range e.Domains {
		for _, slot := range powerKinds {
			if power := e.Domains[i].power(slot); power != nil && power.IsCard() {
				site := e.Domains[i].site(slot)
				site.Path = []string{"domains", strconv.Itoa(i), string(slot)}
				sites = append(sites, site)
			}
		}
	}
	return sites
}

func (d *Domain) site(slot PowerKind) card.Site {
	power := d.power(slot)
	return card.Site{
		Written: &power.Written,
		Setting: card.Setting{Name: power.Name, Slot: skill.Slot(slot), Owners: []text.Name{d.Name}, Stats: skill.SortedNames(d.Stats), Knows: d.gives(slot)},
		Owners:  []card.Owner{{Name: d.Name, Side: combat.Enemies, Most: map[skill.Stat]int{effects.Fate: d.Fate}}},
	}
}

// gives lets one of a domain's effects name a counter that another gives.
func (d *Domain) gives(slot PowerKind) func(pack.Kind, string) bool {
	return func(kind pack.Kind, name string) bool {
		return kind == card.Counters && slices.ContainsFunc(powerKinds, func(other PowerKind) bool {
			power := d.power(other)
			return other != slot && power != nil && reader.GivenBy(&power.Written, card.Setting{Name: power.Name, Slot: skill.Slot(other)}, name)
		})
	}
}
