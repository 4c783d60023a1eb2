package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat"
)

const call = "{id: call, effects: [{summon: {id: owl, target: opponent, effects: [{damage: 2}]}, to: self}]}"

func TestS34AMinionActsForTenRounds(t *testing.T) {
	tb := fight(t, duel("main: w4, skills: [call]", "main: w4", call))
	tb.do("hero skill +call")
	for range 10 {
		assert.Len(t, tb.minions(tb.fighter("hero")), 1)
		tb.turns("hero foe")
	}
	assert.Empty(t, tb.minions(tb.fighter("hero")))
	tb.hp("foe", 80)

	tb.do("hero skill +call", "foe surrender")
	assert.Empty(t, tb.minions(tb.fighter("hero")))
}

func TestS34AMinionTakesTheEffectsAndKnockbackWithIt(t *testing.T) {
	tb := fight(t, `
skills: [`+call+`, `+venom+`, `+splash+`, `+counter+`]
characters: [{id: hero, hp: 50, speed: 4, main: w4, statuses: [fear], skills: [call, counter]}, {id: pal, hp: 50, main: w4}]
enemies: [{id: foe, hp: 50, speed: 9, main: w7, skills: [venom, splash]}]
encounters: [{id: fight, enemies: [{enemy: foe}]}]`)
	tb.do("hero skill +call", "foe enemy @hero +venom", "foe answer skill:splash", "foe answer piece:pal")
	tb.roll(4, 4, "hero answer skill:counter")
	tb.asks("foe minion owner minion:owl")
	tb.refused("pal skill +call", combat.BadSkill)
	tb.do("foe answer minion:owl")
	tb.asks("")
	tb.hp("hero", 50)
	tb.hp("pal", 35)
	tb.hp("foe", 42)
	assert.Empty(t, tb.minions(tb.fighter("hero")))
	assert.False(t, tb.fighter("hero").has(Poison))
}

func TestS34WhoeverDealsDamageChooses(t *testing.T) {
	tb := fight(t, duel("main: w4, skills: [call]", "main: w4, skills: [counter]", call, counter))
	tb.roll(3, 3, "hero skill +call", "hero attack @foe", "foe answer skill:counter")
	tb.asks("foe minion owner minion:owl")
	tb.do("foe answer owner")
	tb.hp("hero", 94)
	assert.Len(t, tb.minions(tb.fighter("hero")), 1)
}
