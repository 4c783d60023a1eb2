package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat"
)

func TestS16ASkillWorksInAnyTurnOnceARound(t *testing.T) {
	tb := fight(t, duel("main: w4, skills: [frenzy]", "main: w4, skills: [scare, zap]", frenzy, scare,
		"{id: zap, target: opponent, per_round: 2, per_battle: 3, effects: [{damage: 1}]}"))
	tb.refused("foe skill +scare", combat.Missing)
	tb.refused("hero skill +frenzy", combat.BadSkill)
	tb.refused("foe skill +zap @foe", combat.BadTarget)
	tb.do("hero attack @foe", "foe skill +scare @foe", "foe skill +zap @hero", "foe enemy +zap @hero")
	tb.refused("foe skill +scare @hero", combat.UsedUp)
	tb.refused("foe skill +zap @hero", combat.UsedUp)
	tb.roll(3, 3, "hero answer roll")
	tb.hp("foe", 88)
	tb.turns("hero foe")
	tb.do("foe skill +scare @hero", "foe skill +zap @hero")
	tb.refused("foe skill +zap @hero", combat.UsedUp)
}

func TestS16ASkillCanEndTheAttackThatItInterrupts(t *testing.T) {
	tb := fight(t, duel("main: w4, skills: [frenzy]", "main: w4, skills: [smite]", frenzy, "{id: smite, effects: [{damage: 100}]}"))
	tb.do("hero attack @foe", "foe skill +smite @hero")
	assert.Equal(t, combat.Enemies, tb.Winner)
	tb.hp("foe", 100)
}

func TestS17AnActiveSkillCostsOneMastery(t *testing.T) {
	tb := fight(t, duel("main: w4, mastery: 1, skills: [boost, frenzy]", "main: w4", boost, frenzy))
	tb.roll(1, 1, "hero attack @foe +frenzy", "hero answer skill:boost:1")
	assert.Zero(t, tb.fighter("hero").Mastery.Now)
	assert.Equal(t, 1, tb.Pieces()[1].Spent)
	tb.turns("hero foe")
	tb.refused("hero attack @foe +boost", combat.CannotPay)
}

func TestS32ExtraCostsMustBePaid(t *testing.T) {
	for cost, stat := range map[string]combat.StatID{"hp: 1": "hp", "mana: 2": "mana", "score: 2": "score", "faith: 2": "faith", "item: herb": "item:herb"} {
		tb := fight(t, duel("main: w4, mana: 5, skills: [rite]", "main: w4", "{id: rite, per_round: 2, cost: {"+cost+"}, effects: [{speed: 1, to: self}]}"))
		enough := 2
		if stat == "item:herb" {
			enough = 1
		}
		tb.set("hero", stat, enough)
		tb.do("hero skill +rite")
		tb.refused("hero skill +rite", combat.CannotPay)
	}
}

func TestS33ScoreComesOnlyFromDowningAndFaithCanBeNegative(t *testing.T) {
	tb := fight(t, `
skills:
  - {id: snipe, timing: attack, effects: [{score: 1}, {faith: -2}]}
  - {id: notch, timing: downing, effects: [{score: 1}]}
  - {id: streak, timing: attack, if: {stat: score, at_least: 1}, effects: [{boost: 2, per: score}]}
characters: [{id: hero, hp: 50, speed: 9, main: w4, skills: [snipe, notch, streak]}]
enemies: [{id: imp, hp: 15, speed: -1, main: w4}]
encounters: [{id: fight, enemies: [{enemy: imp, count: 2}]}]`)
	tb.roll(3, 3, "hero attack @imp-1 +snipe", "hero end")
	assert.Zero(t, tb.fighter("hero").Score)
	tb.roll(3, 3, "hero attack @imp-1 +snipe", "hero end")
	assert.Equal(t, 2, tb.fighter("hero").Score)
	assert.Equal(t, -4, tb.fighter("hero").Faith)
	tb.do("hero attack @imp-2")
	tb.asks("hero declare skill:snipe skill:streak skill:streak:1 skill:streak:2 skill:streak:3 roll")
	tb.do("imp-2 surrender")
	tb.start()
	tb.join("hero")
	assert.Zero(t, tb.fighter("hero").Score)
	assert.Equal(t, -4, tb.fighter("hero").Faith)
}

func TestFreeTriggersFireAtTheirTime(t *testing.T) {
	var skills []string
	for _, timing := range []string{"round_start", "turn_start", "turn_end", "when_hit", "round_end"} {
		skills = append(skills, "{id: "+timing+", timing: "+timing+", effects: [{faith: 1}]}")
	}
	tb := fight(t, duel("main: w4, skills: [round_end, when_hit, turn_end, turn_start, round_start]", "main: w4", skills...))
	assert.Nil(t, combat.Check(tb.Battle, action("hero escape")), "a skill that fired by itself was no choice")
	tb.roll(3, 3, "hero end", "foe attack-end @hero")
	assert.Regexp(t, `(?s)ROUND_START.*TURN_START.*TURN_END.*WHEN_HIT.*ROUND_END.*Round 2.*ROUND_START`, tb.heard)
	assert.Equal(t, 7, tb.fighter("hero").Faith)
}

func TestATriggerThatWouldDoNothingStaysSecret(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4, skills: [feast]", "{id: feast, timing: when_hit, effects: [{damage: 9, if: {target_status: fear}}]}"))
	tb.roll(3, 3, "hero attack @foe", "hero end", "foe end")
	assert.Len(t, tb.Secrets(), 1)
	tb.set("hero", "fear", 1)
	tb.roll(3, 3, "hero attack @foe")
	tb.hp("hero", 91)
}

func TestATriggerWithACostIsTheUsersChoice(t *testing.T) {
	tb := fight(t, duel("main: w4, mastery: 1, skills: [bolt]", "main: w4",
		"{id: bolt, type: active, timing: turn_start, target: anyone, effects: [{damage: 1, dice: 2}]}"))
	tb.asks("hero trigger skill:bolt pass")
	tb.do("hero answer pass")
	tb.turns("hero foe")
	tb.do("hero answer skill:bolt")
	tb.asks("hero target piece:foe piece:hero")
	tb.roll(2, 5, "hero answer piece:foe")
	tb.hp("foe", 92)
	tb.turns("hero foe")
	tb.asks("")
}

func TestAnAllyCanCoverOrRaiseAFriend(t *testing.T) {
	tb := fight(t, `
skills:
  - {id: cover, timing: ally_attacked, effects: [{cover: true, protect: 3}]}
  - {id: raise, target: fallen, effects: [{heal: 7}]}
  - {id: rally, effects: [{heal: 1, to: allies}]}
  - `+venom+`
characters: [{id: knight, hp: 50, main: w4, skills: [cover, raise, rally]}, {id: page, hp: 20, main: w4}]
enemies: [{id: foe, hp: 50, speed: 9, main: w4, skills: [venom]}]
encounters: [{id: fight, enemies: [{enemy: foe}]}]`)
	tb.do("foe enemy @page +venom")
	tb.asks("knight trigger skill:cover pass")
	tb.roll(3, 3, "knight answer skill:cover")
	tb.hp("page", 20)
	tb.hp("knight", 43)
	assert.True(t, tb.fighter("knight").has(Poison))

	tb.refused("knight skill +raise @page", combat.BadTarget)
	tb.set("page", "hp", 0)
	tb.do("knight skill +rally", "knight skill +raise @page")
	tb.hp("page", 7)
}

func TestASkillWithOnlyATextIsPaidForAndLeftToTheGM(t *testing.T) {
	tb := fight(t, duel("main: w4, mastery: 1, skills: [wish]", "main: w4", "{id: wish, type: active, text: The floor turns to ice.}"))
	tb.do("hero skill +wish")
	assert.NotEmpty(t, tb.last.ByHand)
	assert.Contains(t, tb.heard, "The floor turns to ice.")
	assert.Zero(t, tb.fighter("hero").Mastery.Now)
}

func TestATextBesideEffectsIsShownOnUse(t *testing.T) {
	tb := fight(t, "items: [{id: ale, text: You smell of it., effects: [{speed: 1}]}]\n"+
		duel("main: w4, items: {ale: 1, tonic: 1}", "main: w4, skills: [roar]", "{id: roar, timing: turn_start, text: The lamps go out., effects: [{speed: 1}]}"))
	tb.do("hero item +ale")
	assert.NotEmpty(t, tb.last.ByHand)
	assert.Contains(t, tb.heard, "You smell of it.")
	assert.NotContains(t, tb.heard, "The lamps go out.")

	tb.do("hero end")
	tb.asks("")
	assert.NotEmpty(t, tb.last.ByHand)
	assert.Contains(t, tb.heard, "The lamps go out.")
	assert.Equal(t, 4, tb.speed(tb.fighter("foe")))

	tb.do("foe end", "hero item +tonic")
	assert.Empty(t, tb.last.ByHand)
}
