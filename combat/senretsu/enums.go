package senretsu

import (
	"cmp"
	"slices"
	"strings"

	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Status is a lasting condition (S24–S29).
type Status string

const (
	Poison    Status = "poison"
	Paralysis Status = "paralysis"
	Fear      Status = "fear"
	Lust      Status = "lust"
	Curse     Status = "curse"
	Ward      Status = "ward"
)

var statuses = namedByEngine(wordName, Poison, Paralysis, Fear, Lust, Curse, Ward)

// Words implements pack.Enum.
func (Status) Words() []string { return statuses.words() }

// Name returns the game's word for the status.
func (s Status) Name() text.Name { return statuses.name(s) }

// Remedy is what a cure removes: one status, or AllAilments.
type Remedy string

// AllAilments is every status but ward.
const AllAilments Remedy = "all"

// Words implements pack.Enum.
func (Remedy) Words() []string { return append(statuses.words(), string(AllAilments)) }

func (r Remedy) word() skill.Word {
	if r == AllAilments {
		return effects.Ills
	}
	return skill.Word(r)
}

// Name returns the word for what is cured.
func (r Remedy) Name() text.Name {
	if r == AllAilments {
		return text.Name{JA: "抵抗以外の状態異常すべて", EN: "every status but ward"}
	}
	return Status(r).Name()
}

// Stance is the guard or evade action that a character has taken (S7), or empty.
type Stance string

const (
	Guarding Stance = "guard"
	Evading  Stance = "evade"
)

var stances = namedByEngine(statName, Guarding, Evading)

// Name returns the game's word for the stance.
func (s Stance) Name() text.Name { return stances.name(s) }

// Stat is a number on a character that effects and conditions can read.
type Stat string

const (
	HP        Stat = "hp"
	Speed     Stat = "speed"
	Strength  Stat = "strength"
	Dexterity Stat = "dexterity"
	Mastery   Stat = "mastery"
	Mana      Stat = "mana"
	Score     Stat = "score"
	Faith     Stat = "faith"
)

var stats = namedByEngine(statName, HP, Speed, Strength, Dexterity, Mastery, Mana, Score, Faith)

// Words implements pack.Enum.
func (Stat) Words() []string { return stats.words() }

// Name returns the game's word for the stat.
func (s Stat) Name() text.Name { return stats.name(s) }

// Element is any word that weapons, weaknesses and resistances share. The common ones have a name
// in both languages, and either spelling means the same element.
type Element string

var elements = namedByEngine[Element](wordName, "fire", "ice", "thunder", "water", "wind", "earth", "light", "dark")

// Name returns the element's name, or the element as it was written.
func (e Element) Name() text.Name { return cmp.Or(elements.name(e), text.Named(string(e))) }

func (e Element) word() skill.Word { return skill.Word(e.canonical()) }

// canonical gives the one spelling that the rules compare.
func (e Element) canonical() Element {
	if e == "" || elements.name(e).JA != "" {
		return e
	}
	folded := text.Fold(string(e))
	for _, known := range elements {
		if known.Name.JA == folded || slices.Contains(strings.Split(effects.Game.Word(skill.Word(known.ID)).Spellings, "|"), folded) {
			return known.ID
		}
	}
	return Element(folded)
}
