package senretsu_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/internal/playtest"
)

// duel begins a battle of one PC against one enemy of the scripts' cast.
func duel(t *testing.T, pc, enemy string) *playtest.Table {
	p := playtest.Open(t, playtest.Options{Packs: []string{"testdata/field.yaml"}})
	p.Do("gm: /battle start "+enemy, "a: /join "+pc, "a: /entry 1", "gm: /battle begin")
	return p
}

func TestEveryStatCanBeSetToItsEndsInMidPrompt(t *testing.T) {
	p := duel(t, "zookeeper", "guarding-foe")
	p.Do("a: /skill call", "a: /attack guarding-foe")
	for _, piece := range p.Read().Battle.Pieces() {
		for i, stat := range p.Read().Battle.Stats(piece.ID) {
			for _, value := range []int{stat.Min, stat.Max} {
				b, run := p.Read().Battle, &combat.Run{Dice: dice.Seeded(1, 1)}
				b.Set(run, piece.ID, stat.ID, value)
				require.Nil(t, b.Settle(run))
				if value > 0 || !strings.HasPrefix(string(stat.ID), "minion") { // which is not listed at 0
					assert.Equal(t, value, b.Stats(piece.ID)[i].Value, stat.ID)
				}
			}
		}
	}
}
