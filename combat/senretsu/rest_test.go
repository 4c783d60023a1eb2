package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// worn ends a battle with the hero short of everything.
func worn(t *testing.T, rules ...string) *table {
	tb := gather(t, duel("main: w4, mastery: 3, mana: 3, items: {tonic: 2}, skills: [mend, scare]", "main: w4",
		scare, "{id: mend, type: active, effects: [{heal: 5}]}"), rules...).deploy()
	tb.refused("- rest short", combat.WrongPhase)
	tb.do("hero item +tonic")
	for stat, value := range map[combat.StatID]int{"hp": 70, "mastery": 2, "mana": 1, "faith": -2, "fear": 1} {
		tb.set("hero", stat, value)
	}
	tb.do("foe surrender")
	return tb
}

func TestS35WhatCarriesOverEvenPastABattleSatOut(t *testing.T) {
	tb := worn(t)
	want := tb.fighter("hero").Vitals
	tb.start()
	tb.start()
	require.Nil(t, tb.join("hero"))
	assert.Equal(t, want, tb.fighter("hero").Vitals)
	assert.Equal(t, 1, want.Stock["tonic"].Now)
}

func TestS33AndS35TheThreeRests(t *testing.T) {
	for kind, want := range map[string][4]int{"short": {70, 3, 1, -2}, "sleep": {100, 3, 3, -2}, "day": {70, 2, 1, 0}} {
		tb := worn(t)
		tb.refused("- rest nap", combat.BadValue)
		tb.do("- rest " + kind)
		f := tb.fighter("hero")
		assert.Equal(t, want, [4]int{f.HP.Now, f.Mastery.Now, f.Mana.Now, f.Faith}, kind)
		assert.Equal(t, []Status{Fear}, f.Statuses)
	}
}

func TestS35SleepUnderPoison(t *testing.T) {
	for rule, hp := range map[string]int{"hurts": 40, "spares": 70} {
		tb := worn(t, "poisoned_sleep", rule)
		tb.set("hero", "poison", 1)
		tb.do("- rest sleep")
		tb.hp("hero", hp)
	}
}

func TestS35HealingWorksBetweenBattles(t *testing.T) {
	tb := worn(t)
	tb.refused("hero skill +scare @hero", combat.WrongPhase)
	tb.refused("hero skill +mend @foe", combat.BadTarget)
	tb.do("hero skill +mend @hero", "hero skill +mend @hero")
	tb.refused("hero skill +mend @hero", combat.CannotPay)
	tb.hp("hero", 80)
	tb.set("hero", "hp", 0)
	tb.do("hero item +tonic")
	tb.hp("hero", 10)
}

func TestS35APCAtZeroCannotJoinUntilItHasSlept(t *testing.T) {
	tb := worn(t)
	tb.set("hero", "hp", 0)
	tb.start()
	assert.Equal(t, combat.IsDown, tb.join("hero").Code)
	tb.do("- rest sleep")
	require.Nil(t, tb.join("hero"))
	tb.hp("hero", 100)
}

func TestAnEditedSheetMeetsWhatWasCarried(t *testing.T) {
	tb := worn(t)
	tb.do("- rest short")
	edited := parse(t, withNames("characters: [{id: hero, hp: 60, mastery: 5, main: w4, items: {tonic: 4}}]"), tb.catalog...)
	tb.catalog = append(pack.Catalog{edited}, tb.catalog...)
	tb.start()
	require.Nil(t, tb.join("hero"))
	f := tb.fighter("hero")
	assert.Equal(t, [3]int{60, 5, 4}, [3]int{f.HP.Now, f.Mastery.Now, f.Stock["tonic"].Now})
}

// stricken opens a second battle, with the hero on the bench, poisoned and at 0 HP.
func stricken(t *testing.T) *table {
	tb := fight(t, `
skills: [{id: raise, target: fallen, effects: [{cure: poison}, {heal: 7}]}]
characters: [{id: hero, hp: 50, main: w4, statuses: [poison], items: {herb: 1, tonic: 1}}, {id: pal, hp: 50, speed: 9, main: w4, skills: [raise]}]
enemies: [{id: foe, hp: 50, main: w4}]
encounters: [{id: fight, enemies: [{enemy: foe}]}]`)
	tb.set("hero", "hp", 0)
	tb.do("foe surrender")
	tb.start()
	return tb
}

func (tb *table) invite(id pack.ID) {
	character, scope := tb.catalog.Find(pack.Characters, id)
	tb.change(func(run *combat.Run) { require.Nil(tb, tb.Join(run, character, scope, combat.Player(id), true)) })
}

func TestS35AnInvitationLetsAPoisonedPCAtZeroInToBeCured(t *testing.T) {
	tb := stricken(t)
	tb.do("- rest sleep")
	why := text.Plain(tb.join("hero").Why, text.EN)
	assert.Contains(t, why, "poison")
	assert.Contains(t, why, "/gm add")

	tb.invite("hero")
	tb.refused("hero entry 1", combat.IsDown)
	assert.Contains(t, text.Plain(tb.Question(combat.NoPiece), text.EN), "heal any PC who is down")
	tb.do("hero item +herb", "hero item +tonic", "hero entry 1", "- begin")
	tb.hp("hero", 10)
	assert.Equal(t, Turns, tb.Phase)
}

func TestS35APCWhoJoinsDownHoldsNothingUp(t *testing.T) {
	begun := func() *table {
		tb := stricken(t)
		tb.invite("hero")
		require.Nil(t, tb.join("pal"))
		tb.deploy().turns("pal foe")
		return tb
	}
	tb := begun()
	tb.do("pal skill +raise @hero", "hero entry 2")
	tb.turns("pal hero foe")

	tb = begun()
	tb.set("pal", "hp", 0)
	assert.Equal(t, combat.Enemies, tb.Winner)
}
