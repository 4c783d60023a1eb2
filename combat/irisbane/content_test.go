package irisbane_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat/irisbane"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

func TestFaultyEntriesAreExplained(t *testing.T) {
	const encounter = "encounters: [{id: e, name: E, boss: {name: B, fate: 9, skills: [s]}, "
	const boss = "skills: [{id: s, name: S, text: T}]\n" + encounter
	for yaml, want := range map[string]string{
		"skills: [{id: s, name: S}]":                                                          "There is no effect",
		"skills: [{id: s, name: S, effects: [{heal: 1, damage: 1}]}]":                         "exactly one",
		"skills: [{id: s, name: S, effects: [{reduce: 1}]}]":                                  "only for defense",
		"skills: [{id: s, name: S, effects: [{heal: -1}]}]":                                   "out of range",
		"skills: [{id: s, name: S, effects: [{move: 0}]}]":                                    "next",
		"skills: [{id: s, name: S, effects: [{gain: {}}]}]":                                   "rhythm or bursts",
		"skills: [{id: s, name: S, effects: [{heal: 1, when: {of: self}}]}]":                  "condition is empty",
		"skills: [{id: s, name: S, effects: [{modify: {stat: dice}}]}]":                       "a by other than 0",
		"skills: [{id: s, name: S, effects: [{modify: {stat: dice, by: 1, until: domain}}]}]": "only for a domain",
		"skills: [{id: s, name: S, timing: passive, effects: [{heal: 1}]}]":                   "always on",
		"skills: [{id: s, name: S, timing: round_end, cost: 1, text: T}]":                     "cannot have a cost",
		"skills: [{id: s, name: S, center: true, text: T}]":                                   "only for entry",
		"characters: [{id: d3, name: A, fate: 1, rhythm: 1}]":                                 "the boss or a domain",
		boss + "domains: [{cell: 1, name: D, fate: 1}, {cell: 1, name: F, fate: 1}]}]":        "another domain",
		boss + "house_rules: {move: fly}}]":                                                   "ring",
		boss + "house_rules: {speed: 1}}]":                                                    "no house rule",
		"skills: [{id: s, name: S, timing: burst, text: T}]\n" + encounter + "}]":             "The boss cannot use",
	} {
		_, problems := pack.Parse([]byte("system: irisbane\n"+yaml), []pack.Format{irisbane.Game{}.Info().Format}, nil)
		if assert.NotEmpty(t, problems, yaml) {
			assert.Contains(t, text.Plain(problems[0].Why, text.EN), want, yaml)
		}
	}
}
