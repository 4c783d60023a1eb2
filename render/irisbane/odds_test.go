package irisbane

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/forecast"
	"shinpan/combat/irisbane"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

const oddsPack = `
system: irisbane
skills:
  - {id: plain, name: Plain, effects: [{attack: "2@4<=4[-3]"}]}
  - {id: twice, name: Twice, effects: [{modify: {stat: power, by: 1, until: attack}}, {attack: 1@2<=3}, {attack: 2@2<=5}]}
  - {id: gamble, name: Gamble, effects: [{attack: 1@2<=4}, {face: roll}, {damage: 3, when: {face: 6, of: self}}]}
  - {id: heap, name: Heap, effects: [{attack: 1@50<=3}, {attack: 1@50<=3}]}
  - {id: pair, name: Pair, card: 対象1体に【攻撃判定】1@2<=4を行う。出目がゾロ目なら、さらに1D点のダメージを与える。}
  - {id: storm, name: Storm, effects: [{attack: 3@3<=3, to: pcs}]}
characters:
  - {id: ann, name: Ann, fate: 6, barrier: 2, rhythm: 5, skills: [plain, twice, gamble, heap, pair]}
  - {id: ben, name: Ben, fate: 9, barrier: 2, rhythm: 5}
encounters:
  - id: yard
    name: Yard
    house_rules: {entry_face: cell}
    boss: {name: Warden, fate: 20, face: 1, skills: [storm]}
    domains:
      - {cell: 1, name: Gate, fate: 4, constant: {name: Iron, effects: [{modify: {stat: damage_taken, by: -1}}]}}
      - {cell: 2, name: Well, fate: 1, constant: {name: Draft, effects: [{modify: {stat: dice, by: 1}, to: boss}]}}
      - {cell: 3, name: Shed, fate: 1, on_vanish: {name: Backfire, effects: [{damage: 5, to: boss}]}}
`

func oddsBattle(t *testing.T, phase combat.Phase) *irisbane.Battle {
	p, problems := pack.Parse([]byte(oddsPack), []pack.Format{irisbane.Game{}.Info().Format}, nil)
	require.Empty(t, problems)
	catalog, run := pack.Catalog{p}, &combat.Run{}
	b := irisbane.Game{}.Start(run, p.Find(pack.Encounters, "yard"), catalog, nil, nil).(*irisbane.Battle)
	for _, character := range catalog.All(pack.Characters) {
		require.Nil(t, b.Join(run, character, catalog, "someone", false))
		require.Nil(t, combat.Apply(b, run, combat.Action{Verb: combat.Enter, Piece: combat.PieceID(character.Heading().ID), Value: "1"}))
	}
	require.Nil(t, b.Jump(run, phase))
	require.Nil(t, b.Settle(run))
	return b
}

// enumerate plays an action on a reloaded battle for every way that some dice can fall.
func enumerate(t *testing.T, b *irisbane.Battle, a combat.Action, count int) []forecast.Chances {
	stored, err := json.Marshal(b)
	require.NoError(t, err)
	ways := int(math.Pow(6, float64(count)))
	all := make([]forecast.Chances, len(b.Roster))
	for way := range ways {
		faces := make([]int, count)
		for i, rest := 0, way; i < count; i, rest = i+1, rest/6 {
			faces[i] = rest%6 + 1
		}
		script := dice.Scripted(nil)
		script.Queue(faces...)
		future, run := &irisbane.Battle{}, &combat.Run{Dice: script, Quiet: true, Outcome: &combat.Outcome{}}
		require.NoError(t, json.Unmarshal(stored, future))
		require.Nil(t, combat.Apply(future, run, a))
		for prompts := future.Prompts(); len(prompts) > 0; prompts = future.Prompts() {
			passive := map[combat.PromptKind]combat.Choice{irisbane.AskDefend: irisbane.Take, irisbane.AskRespond: irisbane.Keep}
			require.Nil(t, combat.Apply(future, run, prompts[0].Answer(passive[prompts[0].Kind])))
		}
		for i, p := range future.Roster {
			all[i].Mean += float64(run.Outcome.Of(p.ID).Lost) / float64(ways)
			if p.Fate < b.Roster[i].Fate {
				all[i].Hurt += 1 / float64(ways)
			}
			if p.Down() {
				all[i].Down += 1 / float64(ways)
			}
		}
	}
	return all
}

func TestOddsEqualAFullEnumeration(t *testing.T) {
	for skill, count := range map[pack.ID]int{"plain": 4, "twice": 4, "gamble": 3, "pair": 3, "storm": 4} {
		b, a := oddsBattle(t, irisbane.PCPhase), combat.Action{Verb: combat.Attack, Piece: "ann", Skill: skill, Target: "d1"}
		if skill == "storm" {
			b, a = oddsBattle(t, irisbane.EnemyPhase), combat.Action{Verb: combat.EnemyAct, Piece: irisbane.BossID, Skill: skill}
		}
		odds := b.Forecast(a)
		assert.False(t, odds.Sampled)
		for i, want := range enumerate(t, b, a, count) {
			got := odds.Pieces[i]
			assert.InDeltaSlice(t, []float64{want.Hurt, want.Down, want.Mean}, []float64{got.Hurt, got.Down, got.Mean}, 1e-9, "%s on %s", skill, b.Roster[i].ID)
		}
	}
}

func TestOddsByHand(t *testing.T) {
	// 2×successes − 3 − 1 is 2 for three successes (32/81) and 4 for four (16/81).
	odds := Present(oddsBattle(t, irisbane.PCPhase)).Odds(combat.Action{Verb: combat.Attack, Piece: "ann", Skill: "plain", Target: "d1"})
	assert.Equal(t, "lands 59% · vanishes 20% · mean 1.6", text.Plain(odds, text.EN))
}

func TestOddsAssumeNoUnrevealedEffect(t *testing.T) {
	b := oddsBattle(t, irisbane.PCPhase)
	b.Piece("ann").Cell, b.Piece("ann").Face = 3, 3
	attack := combat.Action{Verb: combat.Attack, Piece: "ann", Skill: "plain", Target: "d3"}
	assert.NotContains(t, text.Plain(Present(b).Odds(attack), text.EN), "Warden")
	b.Reveal(&combat.Run{}, "d3.on_vanish")
	assert.Contains(t, text.Plain(Present(b).Odds(attack), text.EN), "Warden")
}

func TestOddsPastTheBudgetAreSampledAndThenLeftOut(t *testing.T) {
	b := oddsBattle(t, irisbane.PCPhase)
	b.Piece("d1").Fate = 900
	heap := combat.Action{Verb: combat.Attack, Piece: "ann", Skill: "heap", Target: "d1"}
	assert.InDelta(t, 48, b.Forecast(heap).Of("d1").Mean, 1)
	assert.Contains(t, text.Plain(Present(b).Odds(heap), text.EN), "about: lands")
	for range 60 {
		b.Forecast(heap)
	}
	assert.Nil(t, Present(b).Odds(heap))
}
