package playtest_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/internal/games"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
)

// sample is an encounter of a sample pack, or one that was dealt from a deck.
type sample struct {
	game      combat.Game
	catalog   pack.Catalog
	encounter combat.Encounter
	// packs names the file that it comes from, unless that is a sample pack.
	packs []string
}

func parse(t *testing.T, game combat.Game, source []byte) pack.Catalog {
	parsed, problems := pack.Parse(source, []pack.Format{game.Info().Format}, nil)
	require.Empty(t, problems)
	return pack.Catalog{parsed}
}

// eachSample runs a test for every sample encounter of every game with each of some seeds, and for
// twice as many deals of its deck.
func eachSample(t *testing.T, seeds uint64, test func(t *testing.T, s sample, seed uint64)) {
	for _, game := range games.Rules() {
		catalog := parse(t, game, game.Info().Sample)
		for _, entry := range catalog.All(pack.Encounters) {
			for seed := range seeds {
				t.Run(fmt.Sprintf("%s/%d", entry.Heading().ID, seed), func(t *testing.T) {
					t.Parallel()
					test(t, sample{game: game, catalog: catalog, encounter: entry.(combat.Encounter)}, seed)
				})
			}
		}
	}
	eachDeal(t, 2*seeds, func(t *testing.T, s sample, seed uint64) { test(t, s, seed%seeds) })
}

func oneOf[T any](rng *rand.Rand, among []T) T { return among[rng.IntN(len(among))] }

// start opens the battle under random house rules.
func (s sample) start(t *testing.T, rng *rand.Rand) combat.Battle {
	rules := combat.Rules{}
	for _, rule := range s.game.Info().Rules {
		if settings := rule.Settings(); rng.IntN(3) == 0 {
			rules[rule.ID] = oneOf(rng, settings[:min(len(settings), 3)]).ID
		}
	}
	run := &combat.Run{Dice: dice.Seeded(rng.Uint64(), 0)}
	b := s.game.Start(run, s.encounter, s.catalog, rules, nil)
	for _, id := range s.encounter.Suggested() {
		character, scope := s.catalog.Find(pack.Characters, id)
		require.Nil(t, b.Join(run, character, scope, combat.Player(id), false))
	}
	require.Nil(t, b.Settle(run))
	return b
}

func (s sample) load(t *testing.T, stored string) combat.Battle {
	b := s.game.Blank()
	require.NoError(t, json.Unmarshal([]byte(stored), b))
	return b
}

func isPC(p combat.Piece) bool { return p.Side == combat.PCs }

func allLegal(b combat.Battle) []combat.Action {
	legal := combat.Legal(b, combat.NoPiece)
	for _, piece := range b.Pieces() {
		legal = append(legal, combat.Legal(b, piece.ID)...)
	}
	return legal
}

// move is something done to a battle, the same way each time that it is called.
type move func(b combat.Battle, run *combat.Run) *combat.Refusal

func playing(a combat.Action) move {
	a.Words = "a wish"
	return func(b combat.Battle, run *combat.Run) *combat.Refusal { return combat.Apply(b, run, a) }
}

// nextMove is mostly an awaited piece's, so that battles get somewhere, and sometimes the GM's.
func (s sample) nextMove(b combat.Battle, rng *rand.Rand, overrides bool) move {
	awaited := b.Awaited()
	switch roll := rng.IntN(10); {
	case len(awaited) == 0 || overrides && roll < 2:
		return s.override(b, rng)
	case roll < 6:
		return playing(s.game.Choose(b, oneOf(rng, awaited), dice.Seeded(rng.Uint64(), 0)))
	case roll < 9:
		return playing(oneOf(rng, combat.Legal(b, oneOf(rng, awaited))))
	default:
		return playing(oneOf(rng, allLegal(b)))
	}
}

func (s sample) override(b combat.Battle, rng *rand.Rand) move {
	piece, amount := oneOf(rng, b.Pieces()).ID, 1+rng.IntN(12)
	stat := oneOf(rng, b.Stats(piece))
	value := oneOf(rng, []int{stat.Min, min(stat.Max, stat.Value+1), max(stat.Min, stat.Value-2)})
	phase, spare := oneOf(rng, s.game.Info().Phases).ID, oneOf(rng, b.Reinforcements(s.catalog)).ID
	set := func(b combat.Battle, run *combat.Run) *combat.Refusal { b.Set(run, piece, stat.ID, value); return nil }
	chosen := oneOf(rng, []move{
		set, set, set, set,
		func(b combat.Battle, _ *combat.Run) *combat.Refusal { return b.Damage(amount, piece) },
		func(b combat.Battle, _ *combat.Run) *combat.Refusal { return b.Heal(amount, piece) },
		func(b combat.Battle, run *combat.Run) *combat.Refusal { return b.Remove(run, piece) },
		func(b combat.Battle, run *combat.Run) *combat.Refusal { return b.GiveTurn(run, piece) },
		func(b combat.Battle, run *combat.Run) *combat.Refusal { return b.Jump(run, phase) },
		func(b combat.Battle, run *combat.Run) *combat.Refusal {
			return b.Reinforce(run, s.catalog, spare, 1, amount%3)
		},
	})
	return func(b combat.Battle, run *combat.Run) *combat.Refusal {
		if chosen(b, run) != nil {
			return nil
		}
		return b.Settle(run)
	}
}

func told(run *combat.Run) (all []text.Name) {
	for _, event := range run.Events {
		all = append(all, text.Freeze(event.Text))
	}
	return all
}

func TestATwinReloadedAfterEveryMoveAgrees(t *testing.T) {
	eachSample(t, 4, func(t *testing.T, s sample, seed uint64) {
		rng := rand.New(rand.NewPCG(seed, 1))
		b := s.start(t, rng)
		for n := uint64(0); n < 120 && slices.ContainsFunc(b.Pieces(), isPC); n++ {
			stored, next := playtest.JSON(t, b), s.nextMove(b, rng, seed%2 == 1)
			require.Nil(t, next(b.(combat.Copier).Clone(), &combat.Run{Dice: dice.Seeded(seed, n), Quiet: true}))
			s.inspect(t, b)
			require.Equal(t, stored, playtest.JSON(t, b), "to look at a battle, or to play on a copy, changes nothing")

			twin, run, twinRun := s.load(t, stored), &combat.Run{Dice: dice.Seeded(seed, n)}, &combat.Run{Dice: dice.Seeded(seed, n)}
			require.Nil(t, next(b, run))
			require.Nil(t, next(twin, twinRun))
			require.Equal(t, playtest.JSON(t, b), playtest.JSON(t, twin))
			require.Equal(t, told(run), told(twinRun))
			require.NotContains(t, fmt.Sprint(told(run)), text.Missing)
			for _, event := range run.Events {
				requireNoSecret(t, b, text.Plain(text.When(event.Public, event.Text), text.JA))
			}
		}
	})
}

// inspect reads all that the commands would.
func (s sample) inspect(t *testing.T, b combat.Battle) {
	shown := s.game.Present(b)
	public, private := []text.Text{shown.View().Alt()}, []text.Text{shown.Sheet(combat.NoPiece)}
	require.Equal(t, b.Base().Phase == combat.Over, len(b.Awaited()) == 0)
	for _, id := range b.Awaited() {
		legal := combat.Legal(b, id)
		require.NotEmpty(t, legal, "%q is awaited and can do nothing", id)
		require.NotNil(t, shown.Question(id))
		require.Nil(t, combat.Check(b, s.game.Choose(b, id, dice.Seeded(1, 1))))
		if public = append(public, shown.Question(id)); b.Base().Seats[id] != "" {
			public = append(public, shown.Sheet(id))
		}
		for _, a := range legal {
			label := shown.Label(a)
			require.NotNil(t, label.Name, "%+v", a)
			words := text.Lines(label.Name, label.Cost, label.Detail)
			public, private = append(public, text.When(!label.Secret, words)), append(private, words)
		}
		private = append(private, shown.Odds(legal[0]))
	}
	for _, a := range shown.Shortcuts() {
		require.False(t, shown.Label(a).Secret, "%+v", a)
	}
	requireNoSecret(t, b, text.Plain(text.Lines(public...), text.JA))
	require.NotContains(t, text.Plain(text.Lines(append(public, private...)...), text.EN), text.Missing)
}

func TestEveryOptionSucceedsOrChangesNothing(t *testing.T) {
	eachSample(t, 2, func(t *testing.T, s sample, seed uint64) {
		rng := rand.New(rand.NewPCG(seed, 2))
		b := s.start(t, rng)
		for n := uint64(0); n < 80 && slices.ContainsFunc(b.Pieces(), isPC); n++ {
			require.Nil(t, s.nextMove(b, rng, false)(b, &combat.Run{Dice: dice.Seeded(seed, n)}))
			if n%4 != seed {
				continue
			}
			stored := playtest.JSON(t, b)
			for _, piece := range slices.Concat(b.Pieces(), []combat.Piece{{}}) {
				for _, option := range combat.Options(b, piece.ID) {
					run := &combat.Run{Dice: dice.Seeded(seed, n)}
					if option.Refusal == nil {
						require.Nil(t, combat.Apply(s.load(t, stored), run, option.Action), "%+v", option.Action)
						continue
					}
					require.NotNil(t, combat.Apply(b, run, option.Action))
					require.Empty(t, run.Events)
					require.NotContains(t, text.Plain(option.Refusal.Why, text.EN), text.Missing)
				}
			}
			require.Equal(t, stored, playtest.JSON(t, b))
		}
	})
}
