package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/internal/text"
)

func TestEveryStatCanBeSetToItsEndsInMidPrompt(t *testing.T) {
	source := duel("main: w7, sub: w3, items: {tonic: 1}, skills: [frenzy]", "main: w4, skills: [wall]", frenzy, wall)
	for _, piece := range []combat.PieceID{"hero", "foe"} {
		tb := fight(t, source)
		tb.do("hero attack @foe")
		paused := tb.Battle
		for i, stat := range paused.Stats(piece) {
			for _, value := range []int{stat.Min, stat.Max} {
				tb.Battle = paused
				tb.change(func(*combat.Run) {})
				tb.set(piece, stat.ID, value)
				assert.Equal(t, value, tb.Stats(piece)[i].Value, stat.ID)
			}
		}
	}
}

func TestAnAttackLapsesIfItsTargetLeaves(t *testing.T) {
	tb := fight(t, den)
	tb.do("hero end", "wolf-1 enemy @hero")
	tb.change(func(run *combat.Run) { tb.Remove(run, "wolf-1") })
	tb.asks("")
	assert.EqualValues(t, "wolf-2", tb.Turn())
	tb.hp("hero", 50)
}

func TestTheGMsDamageAndHealingFollowTheRules(t *testing.T) {
	tb := fight(t, duel("main: w4, statuses: [poison]", "main: w4"))
	tb.change(func(_ *combat.Run) { tb.Heal(5, "hero") })
	tb.hp("hero", 95)
	tb.change(func(_ *combat.Run) { tb.Damage(500, "foe") })
	assert.Equal(t, combat.PCs, tb.Winner)
	assert.NotNil(t, tb.Damage(1, "foe"))
}

func TestGivingTheTurnAwayCostsNobodyTheirs(t *testing.T) {
	tb := fight(t, race)
	tb.change(func(run *combat.Run) { require.Nil(t, tb.GiveTurn(run, "three")) })
	tb.turns("three nine")
	tb.do("six guard")
	tb.change(func(run *combat.Run) { require.Nil(t, tb.GiveTurn(run, "nine")) })
	tb.turns("nine foe nine")
}

func TestJumpingRestartsARoundOrThePlacement(t *testing.T) {
	tb := fight(t, race)
	tb.turns("nine six")
	tb.Round = 5
	tb.change(func(run *combat.Run) { require.Nil(t, tb.Jump(run, Turns)) })
	tb.turns("nine six three foe")
	assert.Equal(t, 6, tb.Round)
	tb.change(func(run *combat.Run) { require.Nil(t, tb.Jump(run, combat.Entry)) })
	assert.Len(t, tb.Awaited(), 3)
	assert.NotNil(t, tb.Jump(tb.last, Turns), "nobody is placed")
}

func TestReinforcementsAreNumberedAndLimited(t *testing.T) {
	tb := fight(t, den)
	assert.Equal(t, combat.Full, tb.Reinforce(tb.last, tb.catalog, "wolf", MaxEnemies-1, 0).Code)
	require.Nil(t, tb.Reinforce(tb.last, tb.catalog, "wolf", MaxEnemies-2, 6))
	assert.Equal(t, "WOLF 30", tb.fighter("wolf-30").Name.EN)
	assert.Contains(t, text.Plain(tb.Reinforce(tb.last, tb.catalog, "wolf", 1, 0).Why, text.EN), "has its limit of 30")
	assert.Equal(t, combat.Taken, tb.join("hero").Code)
}

func TestEveryOverrideOpensWithTheGMsMark(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4, weak: [fire]"))
	for _, override := range []func(*combat.Run){
		func(run *combat.Run) { tb.Reveal(run, tb.Secrets()[0].ID) },
		func(run *combat.Run) { tb.GiveTurn(run, "foe") },
		func(run *combat.Run) { tb.Jump(run, Turns) },
		func(run *combat.Run) { tb.Reinforce(run, tb.catalog, "foe", 1, 0) },
		func(run *combat.Run) { tb.Remove(run, "foe") },
	} {
		tb.change(override)
		first := tb.last.Events[0]
		assert.True(t, first.Public)
		assert.Regexp(t, "^🛠️ GM：", text.Plain(first.Text, text.JA))
		assert.Regexp(t, "^🛠️ GM: ", text.Plain(first.Text, text.EN))
	}
}

func TestTheGMCanRemoveOneMinionAndCountItems(t *testing.T) {
	tb := fight(t, duel("main: w4, items: {tonic: 1}, skills: [call, pet]", "main: w4", call,
		"{id: pet, per_round: 2, effects: [{summon: {id: cat}, to: self}]}"))
	tb.do("hero skill +pet", "hero skill +call", "hero skill +pet")
	suggested := map[combat.StatID]int{}
	for _, stat := range tb.Stats("hero")[:25] {
		suggested[stat.ID] = stat.Value
	}
	assert.Subset(t, suggested, map[combat.StatID]int{"item:tonic": 1, "minion:owl": 1, "minion:cat": 2, "minions": 3})

	tb.set("hero", "minion:owl", 0)
	tb.set("hero", "minion:cat", 1)
	tb.set("hero", "item:tonic", 5)
	hero := tb.fighter("hero")
	require.Len(t, tb.minions(hero), 1)
	assert.EqualValues(t, "cat", tb.minions(hero)[0].Effect.Name)
	assert.Equal(t, 5, hero.Stock["tonic"].Now)
}
