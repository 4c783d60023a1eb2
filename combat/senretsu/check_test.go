package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat"
)

const (
	swordsman = "strength: 3, dexterity: 1, proficient: {category: sword, range: melee}"

	boost   = "{id: boost, type: active, timing: attack, effects: [{boost: 3}]}"
	frenzy  = "{id: frenzy, timing: attack, effects: [{frenzy: 3}]}"
	aim     = "{id: aim, timing: attack, effects: [{aim: 6}]}"
	crit    = "{id: crit, timing: attack, effects: [{critical: true}]}"
	wall    = "{id: wall, timing: defense, effects: [{guard: 2}]}"
	dodge   = "{id: dodge, timing: defense, effects: [{evade: 2}]}"
	counter = "{id: counter, timing: defense, effects: [{counter: true}]}"
	venom   = "{id: venom, timing: attack, effects: [{inflict: poison}]}"
	splash  = "{id: splash, timing: attack, effects: [{splash: 2}]}"
	scare   = "{id: scare, effects: [{inflict: fear}]}"
)

func TestS9ValueMustReachHit(t *testing.T) {
	tb := fight(t, duel("main: w5, skills: [venom]", "main: w5", venom))
	tb.roll(2, 2, "hero attack @foe +venom")
	tb.hp("foe", 100)
	assert.Empty(t, tb.fighter("foe").Statuses, "a miss has no effects")
	tb.roll(2, 3, "hero end", "foe enemy @hero")
	tb.hp("hero", 90)
}

func TestS9HitIsNeverBelowZero(t *testing.T) {
	tb := fight(t, duel("main: w4, skills: [aim]", "main: w4", aim))
	tb.roll(1, 1, "hero attack @foe +aim")
	tb.hp("foe", 98)
}

func TestS10PublishedExampleOfDamage(t *testing.T) {
	tb := fight(t, duel("main: w4, mastery: 1, skills: [boost], "+swordsman, "main: w4", boost))
	tb.roll(2, 4, "hero attack @foe", "hero answer skill:boost")
	tb.hp("foe", 100-16)
	assert.Contains(t, tb.heard, "2D6[2,4] = value 6 against hit 4 → it lands\nbase 10 (value 6 + hit 4) + strength 3 + “BOOST” 3 = 16")
}

func TestS11Proficiency(t *testing.T) {
	for hero, damage := range map[string]int{
		"main: w3, " + swordsman:          6,
		"main: w3, sub: w4, " + swordsman: 9,
		"main: w3, strength: 3, dexterity: 1, proficient: {category: Knife, range: ranged}": 7,
	} {
		tb := fight(t, duel(hero, "main: w4"))
		tb.roll(1, 2, "hero attack @foe")
		tb.hp("foe", 100-damage)
	}
}

func TestS12PublishedExampleOfASubWeapon(t *testing.T) {
	tb := fight(t, duel("main: w5, sub: w3", "main: w4"))
	tb.roll(1, 3, "hero attack @foe")
	tb.asks("")
	tb.hp("foe", 93)
	tb.turns("hero foe")
	tb.roll(4, 4, "hero attack @foe")
	tb.asks("hero weapon main sub")
	tb.do("hero answer main")
	tb.hp("foe", 80)
}

func TestS12EachWeaponHasItsOwnElement(t *testing.T) {
	tb := fight(t, duel("main: w5, sub: fire5", "main: w4, weak: [fire]"))
	tb.roll(2, 2, "hero attack @foe")
	tb.hp("foe", 90)
}

func TestS12AShieldLessensAttacksAndLendsItsSkills(t *testing.T) {
	tb := fight(t, "shields: [{id: lid, protect: 3, skills: [wall]}]\n"+duel("main: w4", "main: w4, shield: lid", wall))
	tb.do("hero attack @foe")
	tb.asks("foe react skill:wall skill:wall:1 pass")
	tb.roll(3, 3, "foe answer pass")
	tb.hp("foe", 93)
}

func TestS13EverythingIsDeclaredBeforeTheDiceAndLostOnAMiss(t *testing.T) {
	tb := fight(t, duel("main: w4, mastery: 2, skills: [boost]", "main: w4, skills: [counter]", boost, counter))
	tb.do("hero attack @foe")
	tb.asks("hero declare skill:boost skill:boost:1 skill:boost:2 roll")
	tb.refused("hero end", combat.PromptOpen)
	tb.do("hero answer skill:boost")
	tb.asks("foe react skill:counter pass")
	assert.False(t, tb.last.Rolled)
	tb.roll(1, 2, "foe answer skill:counter")
	tb.hp("hero", 100)
	assert.Equal(t, 1, tb.fighter("hero").Mastery.Now)
}

func TestS13NoSkillBetweenTheRollAndTheDamage(t *testing.T) {
	tb := fight(t, duel("main: w7, sub: w3, skills: [scare]", "main: w4", scare))
	tb.set("foe", "speed", 4)
	tb.roll(4, 4, "hero attack @foe")
	tb.refused("hero skill +scare @foe", combat.PromptOpen)
	tb.do("hero answer main", "hero skill +scare @foe")
	tb.asks("foe knockback slow shaken")
}

func TestS13OrderAfterAHit(t *testing.T) {
	tb := fight(t, `
skills: [`+venom+`, `+splash+`, `+counter+`]
characters: [{id: hero, hp: 5, speed: 9, main: w7, skills: [venom, splash]}]
enemies: [{id: foe, hp: 50, speed: 4, main: w4, skills: [counter]}]
encounters: [{id: fight, enemies: [{enemy: foe, count: 2}]}]`)
	tb.roll(4, 4, "hero attack @foe-1 +venom", "hero answer skill:splash", "hero answer piece:foe-2", "foe-1 answer skill:counter")
	assert.Regexp(t, `(?s)FOE 1 takes 15.*FOE 1 gains poison.*FOE 2 takes 15.*HERO takes 8`, tb.heard)
	assert.Equal(t, Turns, tb.Phase, "knockback comes before the end")
	tb.do("foe-1 answer slow")
	assert.Equal(t, combat.Enemies, tb.Winner)
}

func TestS14PublishedExampleOfACritical(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4"))
	tb.roll(4, 4, "hero attack @foe")
	tb.hp("foe", 100-16)
}

func TestS14AForcedCriticalCountsOnce(t *testing.T) {
	tb := fight(t, duel("main: w4, skills: [crit]", "main: w4, skills: [crit]", crit))
	tb.roll(4, 4, "hero attack @foe +crit")
	tb.hp("foe", 100-16)
	tb.roll(2, 3, "hero end", "foe enemy @hero +crit")
	tb.hp("hero", 100-13)
}

func TestS18TheUserPicksTheAmount(t *testing.T) {
	tb := fight(t, duel("main: w4, skills: [frenzy, aim]", "main: w4, skills: [dodge]", frenzy, aim, dodge))
	tb.do("hero attack @foe", "hero answer skill:frenzy:2")
	tb.refused("hero answer skill:frenzy", combat.BadChoice)
	tb.roll(5, 5, "hero answer skill:aim:3", "foe answer skill:dodge")
	tb.hp("foe", 100-20)
	assert.Contains(t, tb.heard, "hit 5 (4 + frenzy 2 + evade 2 − aim 3) → critical!")
}

func TestS19GuardStopsACriticalAtOrBelowTheWeaponsHit(t *testing.T) {
	for raise, damage := range map[string]int{"skill:frenzy:2": 8 + 4, "skill:frenzy": 8 + 5 + 5} {
		tb := fight(t, duel("main: w4, skills: [crit, frenzy]", "main: w4, skills: [wall]", crit, frenzy, wall))
		tb.roll(4, 4, "hero attack @foe +crit", "hero answer "+raise, "foe answer skill:wall")
		tb.hp("foe", 100-damage)
	}
}

func TestS20WeaknessAndResistance(t *testing.T) {
	for foe, damage := range map[string]int{"weak: [炎]": 12, "resist: [Fire]": 10, "weak: [ice]": 11, "weak: [fire], resist: [fire]": 11} {
		tb := fight(t, duel("main: fire5", "main: w4, "+foe))
		tb.roll(3, 3, "hero attack @foe")
		tb.hp("foe", 100-damage)
	}
}

func TestS21SplashRepeatsTheDamageAndNothingElse(t *testing.T) {
	tb := fight(t, `
skills: [`+splash+`, `+venom+`]
characters: [{id: hero, hp: 50, speed: 9, main: w7, skills: [splash, venom]}]
enemies: [{id: wolf, hp: 50, main: w4, statuses: [fear]}, {id: far, hp: 50, main: w4}]
encounters: [{id: fight, enemies: [{enemy: wolf, count: 3}, {enemy: far, line: 2}]}]`)
	tb.do("hero attack @wolf-1 +splash", "hero answer skill:venom")
	tb.asks("hero splash piece:wolf-2 piece:wolf-3 done")
	tb.do("hero answer piece:wolf-3")
	tb.asks("hero splash piece:wolf-2 done")
	tb.roll(4, 4, "hero answer done")
	tb.hp("wolf-1", 33)
	tb.hp("wolf-2", 50)
	tb.hp("wolf-3", 33)
	assert.Zero(t, tb.fighter("wolf-3").Shaken)
	for id, poisoned := range map[combat.PieceID]bool{"wolf-1": true, "wolf-2": false, "wolf-3": false} {
		assert.Equal(t, poisoned, tb.fighter(id).has(Poison), "each wolf has its own state")
	}
}

func TestS22ACounterStrikesEvenAsTheDefenderFalls(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w4, skills: [counter]", counter))
	tb.set("hero", "hp", 7)
	tb.set("foe", "hp", 1)
	tb.roll(3, 4, "hero attack @foe", "foe answer skill:counter")
	assert.Equal(t, combat.Draw, tb.Winner)
}

func TestS23ToppleForbidsSkillWordsUntilTheNextTurn(t *testing.T) {
	tb := fight(t, duel("main: w4, skills: [lunge, wall, scare]", "main: w4", wall, scare,
		"{id: lunge, timing: attack, effects: [{topple: true, to: self}]}"))
	tb.roll(3, 3, "hero guard", "hero attack @foe +lunge", "hero end", "hero skill +scare @foe")
	tb.roll(1, 1, "foe enemy @hero")
	tb.asks("")
	tb.turns("foe hero")
	tb.do("foe enemy @hero")
	tb.asks("hero react skill:wall skill:wall:1 pass")
}
