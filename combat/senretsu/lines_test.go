package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/combat"
)

// column is the published example of roaming: enemies in lines 1, 2 and 3.
const column = `
characters:
  - {id: ann, hp: 50, speed: 6, main: w4}
  - {id: ben, hp: 50, speed: 9, main: w4}
  - {id: cat, hp: 50, speed: 5, main: w4}
enemies:
  - {id: front, hp: 50, speed: 3, main: w4}
  - {id: middle, hp: 5, speed: 2, main: w4}
  - {id: rear, hp: 50, speed: 1, main: w4}
encounters:
  - {id: fight, enemies: [{enemy: front, line: 1}, {enemy: middle, line: 2}, {enemy: rear, line: 3}]}
`

func TestS1PlacementGoesOneBehindTheRearmostAlly(t *testing.T) {
	tb := gather(t, column)
	tb.refused("ben entry 2", combat.BadValue)
	tb.do("ben entry 1")
	tb.refused("ben entry 2", combat.UsedUp)
	tb.refused("ann entry 3", combat.BadValue)
	tb.do("ann entry 2")
	tb.refused("- begin", combat.WrongPhase)
	for _, junk := range []string{"0", "7", "x", "face:1", "99999999999999999999"} {
		tb.refused("cat entry "+junk, combat.BadValue)
	}
	tb.refused("cat entry 1 +any", combat.BadSkill)
	tb.set("ann", "hp", 0)
	tb.refused("cat entry 3", combat.BadValue)
	tb.do("cat entry 2", "- begin")
}

func TestS2ReachIsOwnLineAndThoseInFront(t *testing.T) {
	tb := fight(t, column, 1, 2, 1)
	assert.Equal(t, []combat.PieceID{"front", "middle"}, idsOf(tb.targets(tb.fighter("ben"))))
	assert.Equal(t, []combat.PieceID{"front"}, idsOf(tb.targets(tb.fighter("ann"))))
	tb.refused("ben attack @rear", combat.BadTarget)
	tb.refused("ben attack @ann", combat.BadTarget)
	tb.refused("ben attack @nobody", combat.BadTarget)
	tb.refused("ben attack", combat.Missing)
}

func TestS3PublishedExampleOfRoaming(t *testing.T) {
	tb := fight(t, column, 1, 2, 1)
	assert.True(t, tb.roaming(tb.fighter("rear")), "no PC stands in line 3")
	assert.False(t, tb.roaming(tb.fighter("ben")))
	tb.roll(3, 3, "ben attack @middle")
	assert.True(t, tb.roaming(tb.fighter("ben")))
	assert.Equal(t, []combat.PieceID{"front", "rear"}, idsOf(tb.targets(tb.fighter("ben"))))
	assert.NotContains(t, idsOf(tb.targets(tb.fighter("front"))), combat.PieceID("ben"), "a roamer keeps its line as a target")

	tb.set("rear", "line", 2)
	assert.False(t, tb.roaming(tb.fighter("ben")), "the line forms again")
}
