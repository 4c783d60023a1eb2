package senretsu

import (
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// glossary is a closed set of words, in the order in which they are listed to users.
type glossary[W ~string] []combat.Named[W]

func term[W ~string](word W, ja, en string) combat.Named[W] {
	return combat.Named[W]{ID: word, Name: text.Name{JA: ja, EN: en}}
}

func (g glossary[W]) words() []string {
	words := make([]string, len(g))
	for i, entry := range g {
		words[i] = string(entry.ID)
	}
	return words
}

// name is empty for a word that is not in the glossary.
func (g glossary[W]) name(word W) text.Name {
	if i := slices.IndexFunc(g, func(entry combat.Named[W]) bool { return entry.ID == word }); i >= 0 {
		return g[i].Name
	}
	return text.Name{}
}

// Status is a lasting condition (S24–S29).
type Status string

// The statuses.
const (
	Poison    Status = "poison"
	Paralysis Status = "paralysis"
	Fear      Status = "fear"
	Lust      Status = "lust"
	Curse     Status = "curse"
	Ward      Status = "ward"
)

var statuses = glossary[Status]{
	term(Poison, "毒", "poison"), term(Paralysis, "麻痺", "paralysis"), term(Fear, "恐怖", "fear"),
	term(Lust, "欲情", "lust"), term(Curse, "呪い", "curse"), term(Ward, "抵抗", "ward"),
}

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

// The stances.
const (
	Guarding Stance = "guard"
	Evading  Stance = "evade"
)

var stances = glossary[Stance]{term(Guarding, "防御", "guard"), term(Evading, "回避", "evade")}

// Name returns the game's word for the stance.
func (s Stance) Name() text.Name { return stances.name(s) }

// Stat is a number on a character that effects and conditions can read.
type Stat string

// The stats.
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

var stats = glossary[Stat]{
	term(HP, "HP", "HP"), term(Speed, "行動値", "speed"), term(Strength, "筋力", "strength"), term(Dexterity, "器用", "dexterity"),
	term(Mastery, "熟練", "mastery"), term(Mana, "マナ", "mana"), term(Score, "スコア", "score"), term(Faith, "信仰", "faith"),
}

// Words implements pack.Enum.
func (Stat) Words() []string { return stats.words() }

// Name returns the game's word for the stat.
func (s Stat) Name() text.Name { return stats.name(s) }

// Element is any word that weapons, weaknesses and resistances share. The common ones have a name
// in both languages, and either spelling means the same element.
type Element string

var elements = glossary[Element]{
	term[Element]("fire", "炎", "fire"), term[Element]("ice", "氷", "ice"), term[Element]("thunder", "雷", "thunder"),
	term[Element]("water", "水", "water"), term[Element]("wind", "風", "wind"), term[Element]("earth", "土", "earth"),
	term[Element]("light", "光", "light"), term[Element]("dark", "闇", "dark"),
}

// Name returns the element's name, or the element as it was written.
func (e Element) Name() text.Name {
	if name := elements.name(e); name.JA != "" {
		return name
	}
	return text.Named(string(e))
}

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

// Names lists the names of some things.
func Names[T interface{ Name() text.Name }](items []T) text.Text {
	return text.ListOf(items, func(item T) text.Text { return item.Name() })
}

// LineName words a line.
func LineName(line int) text.Text { return wordLine.With(text.Int(line)) }

// AmountOf reads as "boost 3".
func AmountOf(word text.Text, n int) text.Text { return wordAmount.With(word, text.Int(n)) }

// ChangeOf reads as "speed -4", and says nothing of 0.
func ChangeOf(word text.Text, n int) text.Text {
	return text.When(n != 0, wordAmount.With(word, text.Signed(n)))
}

var (
	wordAmount = text.New("{1}{2}", "{1} {2}")
	wordLine   = text.New("戦列{1}", "line {1}")
	WordTopple = text.New("転倒", "topple")
	WordMinion = text.New("ミニオン", "minion")
	WordWeak   = text.New("弱点", "weak")
	WordResist = text.New("耐性", "resist")
)
