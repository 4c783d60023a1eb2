package senretsu

import (
	"cmp"
	"maps"
	"slices"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// equipper makes a fighter from a checked profile.
type equipper struct {
	*Fighter
	battle  *Battle
	profile *Profile
	// scope is where the profile's references lead.
	scope pack.Catalog
}

func (b *Battle) newFighter(head *pack.Head, p *Profile, side combat.Side, scope pack.Catalog) *Fighter {
	f := &Fighter{
		Holder: skill.Holder{ID: combat.PieceID(head.ID), Name: head.Name, Side: side, Portrait: p.Portrait, Stats: p.Stats},
		Origin: head.ID, Speed: p.Speed, BaseSpeed: p.Speed, Strength: p.Strength, Dexterity: p.Dexterity,
		Vitals: Vitals{HP: Gauge{p.HP, p.HP}, Mastery: Gauge{p.Mastery, p.Mastery}, Mana: Gauge{p.Mana, p.Mana}, Faith: p.Faith},
	}
	for _, status := range p.Statuses {
		f.setStatus(status, true)
	}
	o := equipper{f, b, p, scope}
	for _, id := range slices.Sorted(maps.Keys(p.Items)) {
		o.carry(scope, id, p.Items[id])
	}
	o.learn(scope, p.Skills)
	o.equip()
	b.Engine.LockLater(&f.Holder)
	f.addAffinities(p.Weak, true)
	f.addAffinities(p.Resist, false)
	return f
}

// give hands a card over, and returns its place. What an enemy's card does is secret.
func (b *Battle) give(f *Fighter, c *skill.Card) int {
	b.Engine.Give(&f.Holder, c, f.Side == combat.Enemies && len(c.Abilities) > 0)
	return len(f.Cards) - 1
}

// read makes an entry's card. fields is what its own fields say, for one that has no card text.
func (o equipper) read(entry cardEntry, fields skill.Skill) (*skill.Card, card.Gear) {
	written, slot := entry.written()
	made := &skill.Card{ID: entry.Heading().ID, Name: entry.Heading().Name, Slot: slot, Skill: fields}
	if !written.IsCard() {
		return made, card.Gear{}
	}
	reading := reader.Of(written, card.Setting{Name: made.Name, Slot: slot, Owners: []text.Name{o.Name}, Stats: skill.SortedNames(o.Stats), Knows: knownIn(o.scope)})
	made.Skill, made.Traits = reading.Skill, reading.Traits
	return made, reading.Gear
}

// hold gives a card with all that it names: the items that it spends, and the enemies that it calls.
func (o equipper) hold(c *skill.Card) int {
	held := o.battle.give(o.Fighter, c)
	needs := func(stat skill.Stat, name string) {
		if stat != skill.Item || o.battle.itemNamed(o.Fighter, name) != nil {
			return
		}
		if item := named(o.scope, Items, name); item != nil {
			o.carry(o.scope, item.Heading().ID, 0)
		}
	}
	for i := range c.Abilities {
		skill.Walk(&c.Abilities[i], skill.Visitor{
			Cost: func(cost *skill.Cost) { needs(cost.Stat, cost.Name) },
			Effect: func(e *skill.Effect) {
				if needs(e.Stat, e.Name); e.Kind == skill.Reinforce {
					o.battle.reserve(o.scope, e.Name)
				}
			},
		})
	}
	return held
}

func (o equipper) learn(scope pack.Catalog, ids []pack.ID) {
	for _, id := range ids {
		s, skillScope, ok := pack.Get[*Skill](scope, id)
		if !ok || o.battle.Engine.Held(&o.Holder, id, false) >= 0 {
			continue
		}
		o.carry(skillScope, s.Cost.Item, 0)
		made, _ := o.read(s, s.compile(s.costItem(skillScope)))
		made.Portrait = s.Portrait
		o.hold(made)
	}
}

// costItem is the name of the item that the skill costs, if it costs one.
func (s *Skill) costItem(scope pack.Catalog) text.Name {
	if item, _, ok := pack.Get[*Item](scope, s.Cost.Item); ok {
		return item.Name
	}
	return text.Named(string(s.Cost.Item))
}

// carry gives it an item that it does not know yet.
func (o equipper) carry(scope pack.Catalog, id pack.ID, count int) {
	if _, known := o.Stock[id]; id == "" || known {
		return
	}
	if o.Stock == nil {
		o.Stock = map[pack.ID]Gauge{}
	}
	o.Stock[id] = Gauge{count, count}
	item, _, _ := pack.Get[*Item](scope, id)
	made, _ := o.read(item, item.compile())
	o.hold(made)
}

func (o equipper) equip() {
	p := o.profile
	if shield, scope, ok := pack.Get[*Shield](o.scope, p.Shield); ok {
		o.learn(scope, shield.Skills)
		o.bear(shield)
	}
	if main, _, ok := pack.Get[*Weapon](o.scope, p.Main); ok {
		o.wield(main)
	}
	if p.Sub == p.Main {
		o.Weapons = append(o.Weapons, o.Weapons[0])
	} else if sub, _, ok := pack.Get[*Weapon](o.scope, p.Sub); ok {
		o.wield(sub)
	}
}

func (o equipper) bear(shield *Shield) {
	made, gear := o.read(shield, skill.Skill{})
	o.Shield = &Gear{Held: o.hold(made), Protect: cmp.Or(gear.Protect, shield.Protect)}
}

func (o equipper) wield(written *Weapon) {
	made, gear := o.read(written, skill.Skill{})
	weapon := written.with(gear)
	reach := weapon.Category.usualRange()
	if proficient := o.profile.Proficient; proficient.Covers(&weapon) {
		o.ProficiencyStat, reach = proficient.Stat(), proficient.Range
	}
	made.Traits = append(slices.Clip(made.Traits), string(weapon.Category.canonical()), string(reach))
	o.Weapons = append(o.Weapons, Gear{Held: o.hold(made), Hit: weapon.Hit, Element: weapon.Element})
}

// with returns the weapon as its card describes it.
func (w Weapon) with(gear card.Gear) Weapon {
	if gear.Hit != nil {
		w.Hit = clamp(*gear.Hit, 0, maxAmount)
	}
	w.Category, w.Element = cmp.Or(Category(gear.Category), w.Category), cmp.Or(Element(gear.Element), w.Element)
	return w
}

func (p Proficiency) Stat() Stat {
	if p.Range == Ranged {
		return Dexterity
	}
	return Strength
}

func (f *Fighter) addAffinities(list []Element, weak bool) {
	for _, element := range list {
		affinity := Affinity{element.canonical(), weak, f.Side == combat.Enemies}
		if !slices.Contains(f.Affinities, affinity) {
			f.Affinities = append(f.Affinities, affinity)
		}
	}
}
