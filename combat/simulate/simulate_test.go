package simulate_test

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/simulate"
	"shinpan/internal/games"
	"shinpan/internal/text"
	"shinpan/render/chart"
)

var all = games.Rules()

func catalog(t testing.TB, game combat.Game, sources ...string) pack.Catalog {
	var c pack.Catalog
	for _, source := range append([]string{string(game.Info().Sample)}, sources...) {
		p, problems := pack.Parse([]byte(source), []pack.Format{game.Info().Format}, func(pack.System) pack.Catalog { return c })
		require.Empty(t, problems)
		c = append(pack.Catalog{p}, c...)
	}
	return c
}

// samples lists a game's sample encounters, each with the party that it was made for.
func samples(t testing.TB, game combat.Game) []simulate.Match {
	var matches []simulate.Match
	c := catalog(t, game)
	for _, entry := range c.All(pack.Encounters) {
		match := simulate.Match{Game: game, Encounter: simulate.Entrant{Entry: entry, Scope: c}}
		require.NoError(t, match.SetParty("", nil))
		matches = append(matches, match)
	}
	return matches
}

func run(t testing.TB, match simulate.Match, plan simulate.Options) *simulate.Result {
	result, err := simulate.Run(t.Context(), match, plan)
	require.NoError(t, err)
	return result
}

func TestSamplesAreTunedAndSensiblePlayersBeatRandomOnes(t *testing.T) {
	for _, game := range all {
		t.Run(string(game.Info().Format.System), func(t *testing.T) {
			var rates []float64
			for _, match := range samples(t, game) {
				rates = append(rates, beatsRandom(t, match))
			}
			assert.InDelta(t, 0.875, rates[0], 0.075, "the first is won 80–95% of the time")
			assert.InDelta(t, 0.575, slices.Min(rates), 0.175, "the hardest is won 40–75% of the time")
		})
	}
}

// beatsRandom returns the sensible players' win rate.
func beatsRandom(t *testing.T, match simulate.Match) float64 {
	runs, randomRuns, long := 300, 30, os.Getenv("SHINPAN_LONG") != ""
	if long {
		runs, randomRuns = 2000, 2000
	}
	id := match.Encounter.Heading().ID
	sensible := run(t, match, simulate.Options{Runs: runs, Seed: 1})
	random := run(t, match, simulate.Options{Runs: randomRuns, Seed: 1, Players: simulate.Random(match.Game)})
	low, high := sensible.Interval()
	_, luckiest := random.Interval()
	assert.Greater(t, low, luckiest+0.1, id)
	if long {
		percent := func(share float64) string { return text.Plain(text.Percent(share), text.EN) }
		row := fmt.Sprintf("| `%s` | %s | %d | %s | %s–%s | %.1f | %s |", id, text.Plain(match.Game.Info().Name, text.EN), len(match.Party),
			percent(sensible.WinRate()), percent(low), percent(high), float64(sensible.Rounds)/float64(runs), percent(random.WinRate()))
		page, err := os.ReadFile("../../docs/gm/simulation.md")
		require.NoError(t, err)
		assert.True(t, strings.Contains(string(page), row), "docs/gm/simulation.md should have the row\n%s", row)
	}
	assert.Equal(t, runs, sensible.PCWins+sensible.EnemyWins+sensible.Draws, "every battle of %s ends", id)
	return sensible.WinRate()
}

func TestConcurrentWorkersGiveTheResultOfOne(t *testing.T) {
	for _, game := range all {
		match := samples(t, game)[0]
		alone := run(t, match, simulate.Options{Runs: 40, Seed: 7, Workers: 1})
		assert.Equal(t, alone, run(t, match, simulate.Options{Runs: 40, Seed: 7, Workers: 5}))
		assert.NotEqual(t, alone.Party, run(t, match, simulate.Options{Runs: 40, Seed: 8}).Party)
	}
}

func TestAConcurrentStopKeepsTheBattlesThatWereFinished(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	match := samples(t, all[1])[0]
	result, err := simulate.Run(ctx, match, simulate.Options{Runs: simulate.MaxRuns, Workers: 1, After: func(played int) {
		if played == 5 {
			stop()
		}
	}})
	require.NoError(t, err)
	assert.Equal(t, run(t, match, simulate.Options{Runs: 5}), result)
}

func TestWilsonInterval(t *testing.T) {
	for wins, want := range map[int][2]float64{0: {0, 0.0370}, 50: {0.4038, 0.5962}, 90: {0.8256, 0.9448}, 100: {0.9630, 1}} {
		low, high := (&simulate.Result{Runs: 100, PCWins: wins}).Interval()
		assert.InDeltaSlice(t, want[:], []float64{low, high}, 0.0001)
	}
}

const stalemate = `
system: senretsu
weapons: [{id: feather, name: Feather, hit: 30}]
characters: [{id: dove, name: {ja: ハト, en: Dove}, hp: 5, main: feather}]
enemies: [{id: cloud, name: Cloud, hp: 5, main: feather}]
encounters: [{id: calm, name: Calm, enemies: [{enemy: cloud}]}]`

func TestFindingAMatchByIdOrName(t *testing.T) {
	catalogs := []pack.Catalog{catalog(t, all[0]), catalog(t, all[1], stalemate)}
	match, err := simulate.FindEncounter(all, catalogs, "ＣＡＬＭ")
	require.NoError(t, err)
	require.ErrorContains(t, match.SetParty(" , ", nil), "no party")
	require.ErrorContains(t, match.SetParty("ハト、 dove", nil), "already")
	require.ErrorContains(t, match.SetParty("dovve", nil), "Did you mean “dove”")
	_, err = simulate.FindEncounter(all, catalogs, "calmm")
	require.ErrorContains(t, err, "calmm")
}

func TestAFightThatNobodyCanWinStillEnds(t *testing.T) {
	c := catalog(t, all[1], stalemate)
	match, err := simulate.FindEncounter(all[1:], []pack.Catalog{c}, "calm")
	require.NoError(t, err)
	require.NoError(t, match.SetParty("dove", nil))
	assert.Equal(t, 2, run(t, match, simulate.Options{Runs: 2}).EnemyWins)

	endless := run(t, match, simulate.Options{Runs: 1, Players: simulate.Random(match.Game)})
	assert.Contains(t, text.Plain(chart.Report{Result: endless}.Text(), text.EN), "Never decided: 100%")
}

func matchOf(t *testing.T, source string) simulate.Match {
	match, err := simulate.FindEncounter(all[:1], []pack.Catalog{catalog(t, all[0], source)}, "attic")
	require.NoError(t, err)
	require.NoError(t, match.SetParty("", nil))
	return match
}

const attic = `
system: irisbane
skills:
  - {id: slash, name: Slash, cost: 2, effects: [{attack: 2@4<=4}]}
  - {id: patch, name: Patch, cost: 1, effects: [%s]}
  - {id: howl, name: Howl, effects: [{attack: 3@5<=4}]}
characters: [{id: ann, name: Ann, fate: 36, barrier: 0, rhythm: 6, skills: [slash, patch]}]
encounters: [{id: attic, name: Attic, party: [ann], boss: {name: Ghost, fate: 64, skills: [howl]}}]`

func TestTheOrderOfASkillsEffectsDoesNotChangeHowItIsPlayed(t *testing.T) {
	const heal, boost = "{heal: 14}", "{modify: {stat: barrier, by: 1}}"
	wins := func(effects string) int {
		return run(t, matchOf(t, fmt.Sprintf(attic, effects)), simulate.Options{Runs: 40, Seed: 1}).PCWins
	}
	assert.Equal(t, wins(heal+", "+boost), wins(boost+", "+heal))
	assert.Greater(t, wins(boost+", "+heal), wins(boost)+20)
}

func TestAnEncounterThatTheChannelsRulesKeepShutIsWarnedOf(t *testing.T) {
	match := matchOf(t, fmt.Sprintf(attic, "{heal: 99}"))
	assert.Nil(t, run(t, match, simulate.Options{Runs: 1}).Warnings)
	match.Rules = combat.Rules{"center_needs_vanished": "2"}
	assert.Contains(t, text.Plain(chart.Report{Result: run(t, match, simulate.Options{Runs: 1})}.Text(), text.EN), "The center never opens")
}

func TestTheReportsAgree(t *testing.T) {
	result := run(t, samples(t, all[1])[0], simulate.Options{Runs: 50})
	var printed struct {
		Runs       int     `json:"runs"`
		PCWins     int     `json:"pc_wins"`
		MeanRounds float64 `json:"mean_rounds"`
		Rounds     []int   `json:"rounds"`
	}
	data, err := json.Marshal(result)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, &printed))
	rounds := 0
	for i, battles := range printed.Rounds {
		rounds += (i + 1) * battles
	}
	assert.InDelta(t, float64(rounds)/50, printed.MeanRounds, 1e-9)
	assert.InDelta(t, float64(printed.PCWins)/float64(printed.Runs), chart.Report{Result: result}.Chart().Rate.Value, 1e-9)
	for _, lang := range text.Langs {
		assert.Contains(t, text.Plain(chart.Report{Result: result}.Text(), lang), text.Plain(text.Percent(result.WinRate()), lang))
		assert.NotContains(t, text.Plain(chart.Report{Result: result}.Text(), lang), text.Missing)
	}
}

// BenchmarkBattles plays each sample encounter on one worker. Run it with -cpu 1, so that the
// garbage collector shares that core too.
func BenchmarkBattles(b *testing.B) {
	for _, game := range all {
		for _, match := range samples(b, game) {
			b.Run(string(match.Encounter.Heading().ID), func(b *testing.B) {
				b.ReportAllocs()
				run(b, match, simulate.Options{Runs: b.N, Workers: 1})
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "battles/s")
			})
		}
	}
}
