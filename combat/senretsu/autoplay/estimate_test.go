package autoplay

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/forecast"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
)

const duel = `
system: senretsu
weapons: [{id: knife, name: Knife, hit: 3, category: sword}, {id: maul, name: Maul, hit: 8, element: fire}]
shields: [{id: wall, name: Wall, protect: 2}]
characters:
  - {id: ann, name: Ann, hp: 30, speed: 9, strength: 2, proficient: {category: sword, range: melee}, main: knife, sub: maul}
enemies:
  - {id: plain, name: Plain, hp: 14, main: knife}
  - {id: weak, name: Weak, hp: 19, main: knife, weak: [fire], statuses: [fear]}
  - {id: walled, name: Walled, hp: 16, main: knife, shield: wall, resist: [fire]}
encounters: [{id: duel, name: Duel, enemies: [{enemy: plain}, {enemy: weak}, {enemy: walled}]}]`

func opened(t testing.TB) (battle, *senretsu.Fighter) {
	p, problems := pack.Parse([]byte(duel), []pack.Format{senretsu.Format}, nil)
	require.Empty(t, problems)
	run, catalog := &combat.Run{Dice: dice.Seeded(1, 1)}, pack.Catalog{p}
	b := senretsu.Game{}.Start(run, p.Find(pack.Encounters, "duel"), catalog, nil, nil).(*senretsu.Battle)
	require.Nil(t, b.Join(run, p.Find(pack.Characters, "ann"), catalog, "a", false))
	require.Nil(t, combat.Apply(b, run, combat.Action{Verb: combat.Enter, Piece: "ann", Value: "1"}))
	require.Nil(t, combat.Apply(b, run, combat.Action{Verb: combat.Begin}))
	return battle{b}, b.Fighter("ann")
}

// played is the forecast of an attack, with every secret known.
func (b battle) played(f, target *senretsu.Fighter) forecast.Chances {
	return forecast.Action(b.Battle, combat.Action{Verb: combat.Attack, Piece: f.ID, Target: target.ID}, &forecast.Budget{}).Of(target.ID)
}

func TestAnEstimateEqualsTheForecast(t *testing.T) {
	b, ann := opened(t)
	require.Len(t, b.Targets(ann), 3)
	for _, target := range b.Targets(ann) {
		want, got := b.played(ann, target), b.estimate(ann.PlainAttackOn(target), nil)
		assert.InDeltaSlice(t, []float64{want.Hit, want.Mean, want.Down, want.KnockedBack}, []float64{got.Hit, got.Mean, got.Down, got.KnockedBack}, 1e-9, target.ID)
	}
}

func BenchmarkEstimateAndForecast(bench *testing.B) {
	b, ann := opened(bench)
	target := b.Targets(ann)[0]
	bench.Run("estimate", func(bench *testing.B) {
		for bench.Loop() {
			b.estimate(ann.PlainAttackOn(target), nil)
		}
	})
	bench.Run("forecast", func(bench *testing.B) {
		for bench.Loop() {
			b.played(ann, target)
		}
	})
}
