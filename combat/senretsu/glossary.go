package senretsu

import (
	"slices"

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

// namedByEngine makes a glossary of stats or words that the engine's vocabulary has.
func namedByEngine[W, ID ~string](name func(ID) text.Name, words ...W) (g glossary[W]) {
	for _, word := range words {
		g = append(g, combat.Named[W]{ID: word, Name: name(ID(word))})
	}
	return g
}

func statName(stat skill.Stat) text.Name { return effects.Game.Stat(stat).Name }

func wordName(word skill.Word) text.Name { return effects.Game.Word(word).Name }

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
