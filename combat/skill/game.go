package skill

import (
	"cmp"
	"slices"
	"sync"

	"shinpan/combat"
	"shinpan/internal/text"
)

// Stat is the stored name of a number on a piece, an attack check or a cost.
type Stat string

// The stats that every game has.
const (
	// Own is a stat of the table's own, and Counter a counter or tag. Item counts a consumable.
	// Each goes with a name.
	Own     Stat = "own"
	Counter Stat = "counter"
	Item    Stat = "item"

	// Items counts all of a piece's consumables.
	Items Stat = "items"
	// Position is a cell's or a line's number.
	Position Stat = "position"
	// Bonus is added to the damage of an attack check that succeeds.
	Bonus       Stat = "bonus"
	DamageDealt Stat = "damage_dealt"
	DamageTaken Stat = "damage_taken"
	HealGiven   Stat = "heal_given"
	HealTaken   Stat = "heal_taken"
	// SkillCost is how much of one stat, named by a Word, a piece's skills cost.
	SkillCost Stat = "skill_cost"
)

// Nature says how a stat changes.
type Nature int

const (
	// Fixed can only be read.
	Fixed Nature = iota
	// Life is lowered by damage and raised by healing.
	Life
	// Resource is gained and spent.
	Resource
	// Value is a piece's own, and is modified for a time.
	Value
	// OfCheck belongs to an attack check, and OfEvent to damage or healing as it happens.
	OfCheck
	OfEvent
	// Price is what something costs.
	Price
	// Placed is set by one of the game's own effects, as a face is.
	Placed
)

// StatInfo is what the engine knows of a stat.
type StatInfo struct {
	ID   Stat
	Name text.Name
	// Spellings is a pattern of its other names.
	Spellings string
	Nature    Nature
	// Most is the stat that holds its maximum, if any.
	Most Stat
	// Burden marks one of which more is worse for its piece.
	Burden bool
	// Personal marks one that is the owner's even where harm would go to the target.
	Personal bool
	// Defensive marks one that counts when its piece is attacked.
	Defensive bool
	// AfterDice marks one of a check that can still be changed once the dice are counted.
	AfterDice bool
	// Fact is what reading one of a check gives.
	Fact Fact
	// SkillWord marks one that is written as a word and an amount, and is declared on a check.
	SkillWord bool
	// Worth is what automatic play reckons a point to be worth, in points of damage.
	Worth float64
}

// Word is one of a game's closed words: a status, an element, a state that a piece can be in.
type Word string

// The words that every game has.
const (
	Down    Word = "down"
	HasTurn Word = "turn"
	Acted   Word = "acted"
	// InReach is said of a piece that the card's owner could attack.
	InReach Word = "in_reach"
	// Ailment stands for any status.
	Ailment Word = "ailment"
	// LastPoint is what damage that downs nobody leaves.
	LastPoint Word = "last_point"
	// ThatStatus is the one that set the ability off.
	ThatStatus Word = "that_status"
)

// WordClass says where a word can stand.
type WordClass int

const (
	// Status can be given, cured and tested.
	Status WordClass = iota
	// AnyStatus stands for any of them.
	AnyStatus
	// Standing can only be tested, and Qualified only with a name.
	Standing
	Qualified
	Element
	// Happening is something that a piece can be spared, such as knockback.
	Happening
	// Doing is something that a piece can be kept from doing, and Guarding what damage can ignore.
	Doing
	Guarding
	// TurnAction is an action of a turn.
	TurnAction
	// Pronoun stands only where an effect's own phrases put it.
	Pronoun
)

// WordInfo is what the engine knows of a word.
type WordInfo struct {
	ID        Word
	Class     WordClass
	Name      text.Name
	Spellings string
	// Is and IsNot say it of a piece, where its name alone will not.
	Is, IsNot text.Name
	Welcome   bool
}

// Game is what a game gives the engine: its vocabulary, and the few rulings in which games differ.
type Game struct {
	Life Stat
	// Currency is what a cost that is a bare number is paid in, if anything (C4).
	Currency Stat
	// Active is what a skill of the active type costs, if the game has such a type.
	Active Stat
	Stats  []StatInfo
	Words  []WordInfo
	// Traits names the tags of weapons that are stored by an id.
	Traits map[string]text.Name
	// Nouns names the groups of pieces, and Place a cell or a line.
	Nouns     map[Role]text.Name
	PlaceName text.Name
	PlaceKey  combat.PromptKind
	// Ring is whether places 1 to 6 form a ring around place 0.
	Ring bool
	// RoundsUp is whether division does (C3), and Lasts the end of a change that states none (C8).
	RoundsUp bool
	Lasts    End
	// OncePerRound is whether that is the limit of a skill that states none (S16).
	// Declares is whether a card can pick one attack check before its dice.
	OncePerRound, Declares bool
	// TagsAfflict makes the tags that opponents give count as statuses, in a game that has none of its own.
	TagsAfflict bool
	// StopsWhenDown drops the rest of an ability whose owner falls meanwhile.
	StopsWhenDown bool
	Moments       []Moment
	// Reach is what must be true of the one target of a card's own attack check.
	Reach Word
	// Attack is the kind of a card's own attack check, and CheckNumbers what its Amounts are.
	Attack       Kind
	CheckNumbers []Stat

	Effects []*Definition
	// Phrases adds the game's own wording, beyond its stats, words and effects.
	Phrases func(g *Grammar)

	once  sync.Once
	kinds map[Kind]*Definition
	stats map[Stat]*StatInfo
}

// TraitName words a tag of a weapon or a skill, or an element.
func (g *Game) TraitName(trait string) text.Name {
	return cmp.Or(g.Traits[trait], text.Named(trait))
}

// TraitOf is the reverse of TraitName.
func (g *Game) TraitOf(name string) string {
	for trait, named := range g.Traits {
		if named.Is(name) {
			return trait
		}
	}
	return name
}

func (g *Game) buildIndex() {
	g.kinds, g.stats = map[Kind]*Definition{}, map[Stat]*StatInfo{}
	for _, definition := range g.Effects {
		g.kinds[definition.Kind] = definition
	}
	for _, stats := range [][]StatInfo{sharedStats, g.Stats} {
		for i := range stats {
			g.stats[stats[i].ID] = &stats[i]
		}
	}
}

// Definition returns that of a kind of effect, or nil if the game has no such kind.
func (g *Game) Definition(kind Kind) *Definition {
	g.once.Do(g.buildIndex)
	return g.kinds[kind]
}

// Stat returns what is known of a stat, which is nothing if the game has no such stat.
func (g *Game) Stat(stat Stat) *StatInfo {
	g.once.Do(g.buildIndex)
	if info := g.stats[stat]; info != nil {
		return info
	}
	return &StatInfo{}
}

// Word returns what is known of a word. One that the game does not list is its own name.
func (g *Game) Word(word Word) WordInfo {
	if i := slices.IndexFunc(g.Words, func(info WordInfo) bool { return info.ID == word }); i >= 0 {
		return g.Words[i]
	}
	return WordInfo{ID: word, Class: Element, Name: text.Named(string(word))}
}

// IntentOf says whether an effect is welcome to whoever receives it.
func (g *Game) IntentOf(e *Effect) Intent {
	if intent := g.Definition(e.Kind).Intent; intent != nil {
		return intent(g, e)
	}
	return Neutral
}

// Edits says what under way an effect changes.
func (g *Game) Edits(e *Effect) Pending {
	switch definition := g.Definition(e.Kind); {
	case e.Until.End == EndOfCheck && e.Kind != Grant:
		return TheCheck
	case e.Kind == Pierce && e.Who == nil:
		return TheDamage
	case definition.Stands:
		return Nothing
	default:
		return definition.Edits
	}
}

var sharedStats = []StatInfo{
	{ID: Own, Nature: Value, Worth: 0.5},
	{ID: Counter, Nature: Resource, Personal: true, Worth: 1},
	{ID: Item, Nature: Resource, Personal: true, Worth: 6},
	{ID: DamageDealt, Name: text.Name{JA: "与ダメージ", EN: "damage dealt"}, Nature: OfEvent, AfterDice: true, Worth: 1},
	{ID: DamageTaken, Name: text.Name{JA: "被ダメージ", EN: "damage taken"}, Nature: OfEvent, Burden: true, Defensive: true, Worth: 1},
	{ID: HealGiven, Name: text.Name{JA: "与える回復量", EN: "healing given"}, Nature: OfEvent, Worth: 0.2},
	{ID: HealTaken, Name: text.Name{JA: "受ける回復量", EN: "healing taken"}, Nature: OfEvent, Worth: 0.2},
	{ID: SkillCost, Name: text.Name{JA: "スキルのコスト", EN: "skill cost"}, Nature: Price, Burden: true, Worth: 2},
}
