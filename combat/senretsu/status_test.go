package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat"
)

func TestS24PoisonTurnsHealingIntoHarm(t *testing.T) {
	tb := fight(t, duel("main: w4, statuses: [poison], items: {tonic: 2}", "main: w4"))
	tb.do("hero item +tonic")
	tb.hp("hero", 90)
	tb.turns("hero foe")
	tb.set("hero", "hp", 10)
	tb.do("hero item +tonic")
	assert.Equal(t, combat.Enemies, tb.Winner)
}

func TestS25ParalysisForbidsSpendingMastery(t *testing.T) {
	tb := fight(t, duel("main: w4, mastery: 3, statuses: [paralysis], skills: [boost, crit]", "main: w4", boost, crit))
	tb.refused("hero attack @foe +boost", combat.CannotPay)
	tb.do("hero attack @foe")
	tb.asks("hero declare skill:crit roll")
}

func TestS26FearAddsTwoToAttackChecksOnly(t *testing.T) {
	tb := fight(t, duel("main: w4, statuses: [fear]", "main: w4, statuses: [fear], skills: [counter]", counter))
	tb.roll(3, 3, "hero attack @foe", "foe answer skill:counter")
	tb.hp("foe", 88)
	tb.hp("hero", 94)
}

func TestS27LustPicksTheTargetAtRandom(t *testing.T) {
	for allies, struck := range map[string]combat.PieceID{"false": "front", "true": "ann"} {
		tb := gather(t, column, "lust_hits_allies", allies).deploy(1, 2, 1)
		tb.set("ben", "lust", 1)
		tb.dice.Queue(3, 3, 3)
		tb.do("ben attack @rear")
		tb.hp(struck, 40)
	}
}

func TestS28CurseIsCuredInstead(t *testing.T) {
	tb := fight(t, duel("main: w4, statuses: [curse], items: {herb: 3}", "main: w4"))
	tb.do("hero item +herb", "hero end", "foe end")
	assert.Equal(t, []Status{Curse}, tb.fighter("hero").Statuses, "nothing would have been cured")
	tb.set("hero", "poison", 1)
	tb.do("hero item +herb", "hero end", "foe end")
	assert.Equal(t, []Status{Poison}, tb.fighter("hero").Statuses)
	tb.do("hero item +herb")
	assert.Empty(t, tb.fighter("hero").Statuses)
}

func TestS29WardIsLostInstead(t *testing.T) {
	tb := fight(t, duel("main: w4, statuses: [ward, fear]", "main: w4, skills: [scare, venom]", scare, venom))
	tb.do("foe skill +scare @hero")
	assert.Equal(t, []Status{Fear, Ward}, tb.fighter("hero").Statuses, "one already held is not gained")
	tb.roll(3, 3, "hero end", "foe enemy @hero +venom")
	assert.Equal(t, []Status{Fear}, tb.fighter("hero").Statuses)
}
