package senretsu

import (
	"maps"
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Fighter is a PC or an enemy in a battle. It holds its own definitions, so that editing a pack
// never alters a running battle.
type Fighter struct {
	ID combat.PieceID `json:"id"`
	// Origin is its id in the pack.
	Origin pack.ID `json:"origin"`
	// Name ends in Number, if there are several of its kind.
	Name     text.Name     `json:"name"`
	Number   int           `json:"number,omitempty"`
	Side     combat.Side   `json:"side"`
	Portrait pack.Portrait `json:"portrait,omitzero"`
	Vitals

	Speed     int `json:"speed"`
	BaseSpeed int `json:"base_speed"`
	Strength  int `json:"strength,omitempty"`
	Dexterity int `json:"dexterity,omitempty"`
	Score     int `json:"score,omitempty"`
	// Weapons holds the main one, then any sub weapon.
	Weapons []*Weapon `json:"weapons"`
	Shield  *Shield   `json:"shield,omitempty"`
	// ProficiencyStat is the stat that its proficiency adds to damage, if it wields such a weapon (S11).
	ProficiencyStat Stat       `json:"talent,omitempty"`
	Arts            []Art      `json:"arts,omitempty"`
	Items           []*Item    `json:"items,omitempty"`
	Affinities      []Affinity `json:"affinities,omitempty"`

	// Line is 0 until it has entered.
	Line int `json:"line,omitempty"`
	// Acted is whether its regular turn of this round has started.
	Acted   bool   `json:"acted,omitempty"`
	Stance  Stance `json:"stance,omitempty"`
	Toppled bool   `json:"toppled,omitempty"`
	Shaken  int    `json:"shaken,omitempty"`
	// Grace is whether it is owed a grace turn, and Yields whether its player has agreed to
	// surrender in this round.
	Grace   bool       `json:"grace,omitempty"`
	Yields  bool       `json:"yields,omitempty"`
	Minions []Familiar `json:"minions,omitempty"`
	// Spent counts the mastery used in this battle.
	Spent int `json:"spent,omitempty"`
}

// Vitals is what a character carries from battle to battle (S35).
type Vitals struct {
	HP      Gauge `json:"hp"`
	Mastery Gauge `json:"mastery,omitzero"`
	Mana    Gauge `json:"mana,omitzero"`
	Faith   int   `json:"faith,omitempty"`
	// Statuses is sorted.
	Statuses []Status `json:"statuses,omitempty"`
	// Stock counts its items. Each Max is the number on its sheet.
	Stock map[pack.ID]Gauge `json:"stock,omitempty"`
}

// Gauge is a number that stays between 0 and its maximum.
type Gauge struct {
	Now int `json:"now"`
	Max int `json:"max"`
}

func (g *Gauge) add(n int) { g.Now = min(max(g.Now+n, 0), g.Max) }

// Art is a skill as one fighter holds it.
type Art struct {
	*Skill `json:"skill"`
	// ThisRound and ThisBattle count its uses.
	ThisRound  int `json:"this_round,omitempty"`
	ThisBattle int `json:"this_battle,omitempty"`
	// Hidden is whether the players have yet to see it.
	Hidden bool `json:"hidden,omitempty"`
}

// Affinity is a weakness or a resistance (S20).
type Affinity struct {
	Element Element `json:"element"`
	Weak    bool    `json:"weak,omitempty"`
	Hidden  bool    `json:"hidden,omitempty"`
}

// newFighter freezes a checked profile, whose references lead into scope.
func newFighter(head *pack.Head, p *Profile, side combat.Side, scope pack.Catalog) *Fighter {
	f := &Fighter{
		ID: combat.PieceID(head.ID), Origin: head.ID, Name: head.Name, Side: side, Portrait: p.Portrait,
		Speed: p.Speed, BaseSpeed: p.Speed, Strength: p.Strength, Dexterity: p.Dexterity,
		Vitals: Vitals{HP: Gauge{p.HP, p.HP}, Mastery: Gauge{p.Mastery, p.Mastery}, Mana: Gauge{p.Mana, p.Mana}, Faith: p.Faith},
	}
	for _, status := range p.Statuses {
		f.setStatus(status, true)
	}
	if len(p.Items) > 0 {
		for _, id := range slices.Sorted(maps.Keys(p.Items)) {
			f.carry(scope, id, p.Items[id])
		}
	}
	f.learn(scope, p.Skills)
	f.equip(scope, p)
	f.attune(p.Weak, true)
	f.attune(p.Resist, false)
	return f
}

func (f *Fighter) equip(scope pack.Catalog, p *Profile) {
	for _, id := range []pack.ID{p.Main, p.Sub} {
		if id == "" {
			continue
		}
		weapon, _, _ := pack.Get[*Weapon](scope, id)
		f.Weapons = append(f.Weapons, weapon)
		if p.Proficient.Covers(weapon) {
			f.ProficiencyStat = p.Proficient.stat()
		}
	}
	if p.Shield != "" {
		shield, shieldScope, _ := pack.Get[*Shield](scope, p.Shield)
		f.Shield = shield
		f.learn(shieldScope, shield.Skills)
	}
}

func (p Proficiency) stat() Stat {
	if p.Range == Ranged {
		return Dexterity
	}
	return Strength
}

func (f *Fighter) learn(scope pack.Catalog, ids []pack.ID) {
	f.Arts = slices.Grow(f.Arts, len(ids))
	for _, id := range ids {
		if skill, skillScope, ok := pack.Get[*Skill](scope, id); ok && f.art(id) == nil {
			f.Arts = append(f.Arts, Art{Skill: skill, Hidden: f.Side == combat.Enemies})
			f.carry(skillScope, skill.Cost.Item, 0)
		}
	}
}

// carry gives it an item that it does not know yet.
func (f *Fighter) carry(scope pack.Catalog, id pack.ID, count int) {
	if id == "" || f.item(id) != nil {
		return
	}
	item, _, _ := pack.Get[*Item](scope, id)
	f.Items = append(f.Items, item)
	if f.Stock == nil {
		f.Stock = map[pack.ID]Gauge{}
	}
	f.Stock[id] = Gauge{count, count}
}

func (f *Fighter) attune(list []Element, weak bool) {
	for _, element := range list {
		affinity := Affinity{element.canonical(), weak, f.Side == combat.Enemies}
		if !slices.Contains(f.Affinities, affinity) {
			f.Affinities = append(f.Affinities, affinity)
		}
	}
}

func (f *Fighter) art(id pack.ID) *Art {
	for i := range f.Arts {
		if f.Arts[i].ID == id {
			return &f.Arts[i]
		}
	}
	return nil
}

func (f *Fighter) item(id pack.ID) *Item {
	for _, item := range f.Items {
		if item.ID == id {
			return item
		}
	}
	return nil
}

func (f *Fighter) setStock(id pack.ID, count int) { f.Stock[id] = Gauge{count, f.Stock[id].Max} }

func (v *Vitals) down() bool { return v.HP.Now == 0 }

// standing is whether it is on the field and not down. A piece that has been removed is not.
func (f *Fighter) standing() bool { return f != nil && f.Line > 0 && !f.down() }

func (f *Fighter) stat(stat Stat) int {
	switch stat {
	case HP:
		return f.HP.Now
	case Speed:
		return f.Speed
	case Strength:
		return f.Strength
	case Dexterity:
		return f.Dexterity
	case Mastery:
		return f.Mastery.Now
	case Mana:
		return f.Mana.Now
	case Score:
		return f.Score
	case Faith:
		return f.Faith
	}
	return 0
}

// name points into the fighter, so that a quiet run allocates nothing. Names never change.
func (f *Fighter) name() text.Text { return &f.Name }

func fighterNames(fighters []*Fighter) text.Text { return listOf(fighters, (*Fighter).name) }
