package senretsu

import (
	"cmp"
	"iter"
	"maps"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Fighter is a PC or an enemy in a battle. The battle holds its cards as they were when it came, so
// that editing a pack never alters a running battle. Its slices and maps are replaced and never
// changed in place, so a copy of it is independent.
type Fighter struct {
	skill.Holder
	// Origin is its id in the pack. Its name ends in Number, if there are several of its kind.
	Origin pack.ID `json:"origin"`
	Number int     `json:"number,omitempty"`

	Vitals
	// Speed, Strength and Dexterity are before any card modifies them.
	Speed     int `json:"speed"`
	BaseSpeed int `json:"base_speed"`
	Strength  int `json:"strength,omitempty"`
	Dexterity int `json:"dexterity,omitempty"`
	Score     int `json:"score,omitempty"`

	// Weapons holds the main one, then any sub weapon.
	Weapons []Gear `json:"weapons"`
	Shield  *Gear  `json:"shield,omitempty"`
	// ProficiencyStat is the stat that its proficiency adds to damage, if it wields such a weapon (S11).
	ProficiencyStat Stat       `json:"talent,omitempty"`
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
	Grace  bool `json:"grace,omitempty"`
	Yields bool `json:"yields,omitempty"`
	// MoreAttacks and MoreStandard count the actions that cards have added to its present or next
	// turn. Granted counts the turns and actions that they have tried to give it in this round.
	MoreAttacks  int `json:"more_attacks,omitempty"`
	MoreStandard int `json:"more_standard,omitempty"`
	Granted      int `json:"granted,omitempty"`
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

func (g *Gauge) set(n int) { g.Now = clamp(n, 0, g.Max) }
func (g *Gauge) add(n int) { g.set(g.Now + n) }

func clamp(n, low, high int) int { return min(max(n, low), high) }

// Gear is the numbers of a weapon or a shield. Held is the place of its card among its bearer's.
type Gear struct {
	Held    int     `json:"held"`
	Hit     int     `json:"hit,omitempty"`
	Element Element `json:"element,omitempty"`
	Protect int     `json:"protect,omitempty"`
}

// Affinity is a weakness or a resistance (S20).
type Affinity struct {
	Element Element `json:"element"`
	Weak    bool    `json:"weak,omitempty"`
	Hidden  bool    `json:"hidden,omitempty"`
}

func (f *Fighter) setStock(id pack.ID, count int) {
	f.Stock = maps.Clone(f.Stock)
	f.Stock[id] = Gauge{clamp(count, 0, maxAmount), f.Stock[id].Max}
}

// Down is whether it has no HP left.
func (v *Vitals) Down() bool { return v.HP.Now == 0 }

// InPlay is whether it is on the field and not down. A piece that has been removed is not.
func (f *Fighter) InPlay() bool { return f != nil && f.Line > 0 && !f.Down() }

// Position implements skill.Piece.
func (f *Fighter) Position() int { return cmp.Or(f.Line, -1) }

func fighterNames(fighters []*Fighter) text.Text {
	return text.ListOf(fighters, func(f *Fighter) text.Text { return f.Name })
}

// Stat is a stat of f with all that modifies it.
func (b *Battle) Stat(f *Fighter, stat Stat) int { return skill.Present(b, f, skill.Stat(stat), "") }

// Speed is that of f with all that modifies it.
func (b *Battle) Speed(f *Fighter) int { return skill.Modified(b, f, effects.Speed, f.Speed) }

// Card returns one of f's cards by its place among them.
func (b *Battle) Card(f *Fighter, held int) *skill.Card { return b.Engine.Card(f.Cards[held].Card) }

// cards yields f's cards of one slot, each with its place.
func (b *Battle) cards(f *Fighter, slot skill.Slot) iter.Seq2[int, *skill.Card] {
	return func(yield func(int, *skill.Card) bool) {
		for held := range f.Cards {
			if card := b.Card(f, held); card.Slot == slot && !yield(held, card) {
				return
			}
		}
	}
}

// itemNamed returns one of f's items, or nil.
func (b *Battle) itemNamed(f *Fighter, name string) *skill.Card {
	for _, item := range b.cards(f, skill.ItemSlot) {
		if item.Name.Is(name) {
			return item
		}
	}
	return nil
}
