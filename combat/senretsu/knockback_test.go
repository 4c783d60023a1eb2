package senretsu

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestS15PublishedExampleOfKnockback(t *testing.T) {
	tb := fight(t, duel("main: w4", "main: w7"))
	tb.set("hero", "line", 2)
	tb.roll(3, 4, "hero end", "foe enemy @hero")
	tb.asks("hero knockback slow front shaken")
	tb.do("hero answer front")
	tb.turns("foe hero")
	tb.roll(3, 4, "foe enemy @hero")
	tb.asks("hero knockback slow shaken")
	tb.do("hero answer slow")
	assert.Equal(t, 1, tb.fighter("hero").Speed)
	tb.roll(3, 4, "foe end", "foe enemy @hero")
	tb.asks("")
	assert.Equal(t, 3, tb.fighter("hero").Shaken)
	tb.do("foe surrender")
	assert.Equal(t, 5, tb.fighter("hero").Speed, "slow ends with the battle")
}

func TestS15ShakenAddsUpAndLastsThroughTheTargetsNextTurn(t *testing.T) {
	tb := fight(t, duel("main: w7, skills: [dash]", "main: w4", "{id: dash, target: self, effects: [{extra_turn: true}]}"))
	tb.roll(3, 4, "hero attack @foe", "hero skill +dash", "hero end")
	tb.roll(3, 4, "hero attack @foe", "hero end")
	tb.roll(5, 6, "foe enemy @hero")
	tb.hp("hero", 100-(11-6)-4)
	tb.turns("foe hero")
	tb.roll(5, 6, "foe enemy @hero")
	tb.hp("hero", 91-15)
}

func TestS15ReadsTheChangedHitAndSparesTheFallen(t *testing.T) {
	tb := fight(t, duel("main: w4, skills: [frenzy]", "main: w7", frenzy))
	tb.roll(3, 4, "hero attack @foe +frenzy", "hero guard", "hero end")
	assert.Equal(t, 3, tb.fighter("foe").Shaken)
	tb.roll(6, 6, "foe enemy @hero", "hero answer guard")
	tb.asks("")

	tb.turns("foe hero")
	tb.set("hero", "hp", 1)
	tb.roll(6, 6, "foe enemy @hero")
	tb.asks("")
}
