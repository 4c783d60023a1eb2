package senretsu

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/internal/text"
)

const den = `
skills: [` + venom + `]
characters: [{id: hero, hp: 50, speed: 9, main: fire5}]
enemies: [{id: wolf, hp: 77, main: w4, weak: [fire], resist: [ice], skills: [venom]}]
encounters: [{id: fight, enemies: [{enemy: wolf, count: 2}]}]`

// public is everything that the hero's player can read now.
func (tb *table) public() string {
	parts := []text.Text{text.Literal(tb.heard), tb.View().Alt(), tb.Sheet("hero")}
	for _, piece := range tb.Awaited() {
		parts = append(parts, tb.Question(piece))
	}
	for _, a := range append(combat.Legal(tb.Battle, "hero"), tb.Shortcuts()...) {
		label := tb.Label(a)
		parts = append(parts, label.Name, label.Cost, label.Detail, tb.Odds(a))
	}
	return text.Plain(text.Lines(parts...), text.EN)
}

func TestSecretsStayHiddenUntilTheyMatter(t *testing.T) {
	tb := fight(t, den)
	plain := fight(t, strings.Replace(den, ", weak: [fire], resist: [ice], skills: [venom]", "", 1))
	assert.Equal(t, plain.public(), tb.public())
	assert.Len(t, tb.Secrets(), 3)

	tb.roll(3, 3, "hero attack @wolf-1")
	assert.True(t, tb.last.Revealed)
	assert.Equal(t, []Element{"fire"}, tb.View().(*View).Fighters[1].Weak, "what one wolf shows is known of all")
	tb.do("hero end", "wolf-1 enemy @hero")
	assert.True(t, tb.Label(action("wolf-1 answer skill:venom")).Secret)
	assert.NotRegexp(t, `VENOM|\bice\b`, tb.public())
	tb.do("wolf-1 answer skill:venom")
	assert.Contains(t, tb.public(), "VENOM")

	require.Len(t, tb.Secrets(), 1)
	tb.change(func(run *combat.Run) { tb.Reveal(run, tb.Secrets()[0].ID) })
	tb.change(func(run *combat.Run) { tb.Reinforce(run, tb.catalog, "wolf", 1, 2) })
	assert.Equal(t, []Element{"ice"}, tb.View().(*View).Fighters[3].Resist)
}

func TestEnemyHPIsABandUnlessTheTableWantsNumbers(t *testing.T) {
	for rule, shown := range map[string]bool{"band": false, "exact": true} {
		tb := gather(t, den, "enemy_hp", rule).deploy()
		tb.set("wolf-2", "hp", 13)
		assert.Equal(t, shown, strings.Contains(tb.public(), "downs"))
		tb.roll(3, 3, "hero attack @wolf-1")
		assert.Equal(t, shown, strings.Contains(tb.public(), "65"))
		assert.Equal(t, shown, strings.Contains(tb.public(), "77"))
		assert.Equal(t, !shown, tb.Stats("wolf-1")[0].Hidden)
	}
}
