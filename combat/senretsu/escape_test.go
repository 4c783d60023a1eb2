package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat"
)

func TestS30EscapeRollsAgainstTheFastestEnemyInTheLine(t *testing.T) {
	for second, escaped := range map[int]bool{2: false, 3: true} {
		tb := fight(t, column, 1, 2, 1)
		tb.set("front", "speed", 30)
		tb.set("middle", "speed", 13)
		tb.roll(1, second, "ben escape")
		assert.Equal(t, escaped, tb.fighter("ben").Grace)
		assert.EqualValues(t, "front", tb.Turn(), "the turn is given up either way")
	}
}

func TestS30EscapeComesBeforeAnyActionOrSkill(t *testing.T) {
	for _, first := range []string{"hero guard", "hero attack @foe", "hero skill +scare @foe"} {
		tb := fight(t, duel("main: w4, skills: [scare]", "main: w4", scare))
		tb.do(first)
		tb.refused("hero escape", combat.UsedUp)
		tb.do("hero end")
		tb.refused("foe escape", combat.BadTarget)
	}
}

func TestS31TheGraceTurnEndsTheRound(t *testing.T) {
	tb := fight(t, column, 1, 2, 1)
	tb.roll(1, 1, "ben escape")
	tb.refused("ben entry 1", combat.UsedUp)
	tb.turns("ann cat front middle rear")
	assert.Equal(t, 1, tb.Round)
	tb.refused("ben attack @front", combat.WrongPhase)
	tb.refused("ben entry 3", combat.BadValue)
	tb.do("ben entry 1", "ben guard")
	tb.refused("ben entry 2", combat.UsedUp)
	tb.turns("ben")
	tb.refused("ben escape", combat.UsedUp)
	tb.do("ben attack @front", "ben end", "ann escape")
}

func TestS31ThePartyMayGetOneAttempt(t *testing.T) {
	tb := gather(t, column, "escape_limit", "party").deploy()
	tb.do("ben escape")
	tb.refused("ann escape", combat.UsedUp)
}
