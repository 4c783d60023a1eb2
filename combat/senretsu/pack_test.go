package senretsu

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

func parse(t *testing.T, source string) *pack.Pack {
	t.Helper()
	p, problems := pack.Parse([]byte(source), []pack.Format{Format}, nil)
	require.Empty(t, problems)
	return p
}

// withNames names each entry after its id.
func withNames(source string) string {
	return "system: senretsu\n" + regexp.MustCompile(`\{id: (\w+)`).ReplaceAllString(source, "$0, name: $1")
}

func TestEverySampleEntryDescribesItselfInBothLanguages(t *testing.T) {
	p := parse(t, string(sample))
	for _, entry := range p.Entries {
		assert.NotEqual(t, entry.Heading().Name.JA, entry.Heading().Name.EN)
		for _, lang := range text.Langs {
			words := text.Plain(entry.Describe(pack.Catalog{p}), lang)
			assert.NotEmpty(t, words, entry.Heading().ID)
			assert.NotContains(t, words, text.Missing)
		}
	}
}

func TestPacksThatBreakARuleAreRefused(t *testing.T) {
	base := parse(t, withNames("weapons: [{id: w3, hit: 3}, {id: w4, hit: 4}]"))
	for source, cause := range map[string]string{
		"shields: [{id: lid}]\ncharacters: [{id: a, hp: 1, main: w4, sub: w3, shield: lid}]": "share one slot",
		"characters: [{id: a, hp: 1}]":                                                                 "main",
		"characters: [{id: a, hp: 1, main: w4, proficient: {category: sword}}]":                        "range",
		"enemies: [{id: a, hp: 1, main: w4}]\nencounters: [{id: e, enemies: [{enemy: a, line: 2}]}]":   "from the front",
		"enemies: [{id: a, hp: 1, main: w4}]\nencounters: [{id: e, enemies: [{enemy: a, count: 31}]}]": "1 to 30",
		"skills: [{id: s, effects: [{boost: 1}]}]":                                                     "timing attack",
		"skills: [{id: s, timing: attack, effects: [{guard: 1}]}]":                                     "timing defense",
		"skills: [{id: s, timing: attack, target: ally, effects: [{aim: 1}]}]":                         "Remove target",
		"skills: [{id: s}]":                                               "no effects and no text",
		"skills: [{id: s, effects: [{to: self}]}]":                        "does nothing",
		"skills: [{id: s, effects: [{dice: 2}]}]":                         "damage or heal",
		"skills: [{id: s, effects: [{damage: 1, per: hp}]}]":              "cannot be hp",
		"skills: [{id: s, if: {stat: mana}, effects: [{heal: 1}]}]":       "at_least",
		"skills: [{id: s, effects: [{summon: {id: m, timing: attack}}]}]": "minion’s timing",
	} {
		_, problems := pack.Parse([]byte(withNames(source)), []pack.Format{Format}, func(pack.System) pack.Catalog { return pack.Catalog{base} })
		if assert.NotEmpty(t, problems, source) {
			assert.Contains(t, text.Plain(problems[0].Why, text.EN), cause, source)
		}
	}
}
