package senretsu

import (
	"encoding/json"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

func pickOne[T any](rng dice.Source, from []T) T { return from[rng.Roll(len(from))-1] }

// meddle makes one override at random, or has a PC join.
func meddle(b *Battle, run *combat.Run, catalog pack.Catalog, rng dice.Source) {
	piece := pickOne(rng, b.Fighters).ID
	switch rng.Roll(12) {
	case 1:
		if len(b.Fighters) > 1 {
			b.Remove(run, piece)
		}
	case 2:
		b.Reinforce(run, catalog, pickOne(rng, b.Reinforcements(catalog)).ID, rng.Roll(2), rng.Roll(Lines+1)-1)
	case 3, 4:
		b.Join(run, pickOne(rng, catalog.All(pack.Characters)), catalog, "late", rng.Roll(2) == 1)
	case 5:
		b.GiveTurn(run, piece)
	case 6:
		b.Damage(rng.Roll(80), piece)
	case 7:
		b.Heal(rng.Roll(30), piece)
	case 8:
		if rng.Roll(4) == 1 {
			b.Jump(run, pickOne(rng, phases[:2]).ID)
		}
	default:
		stat := pickOne(rng, b.Stats(piece))
		b.Set(run, piece, stat.ID, clamp(stat.Value+rng.Roll(21)-11, stat.Min, stat.Max))
	}
}

// inspect reads all that the commands would, and returns the legal actions.
func inspect(t *testing.T, b *Battle) []combat.Action {
	require.Equal(t, b.asking(), len(b.Prompts()) > 0)
	require.Equal(t, b.Phase == combat.Over, len(b.Awaited()) == 0)
	words, legal := []text.Text{b.View().Alt(), b.Sheet(combat.NoPiece)}, combat.Legal(b, combat.NoPiece)
	for _, piece := range b.Awaited() {
		words = append(words, b.Question(piece), b.Sheet(piece))
		if piece != combat.NoPiece {
			require.Nil(t, combat.Check(b, b.Choose(piece, dice.Seeded(1, 1))))
		}
	}
	for _, f := range b.Fighters {
		for _, a := range combat.Legal(b, f.ID) {
			label := b.Label(a)
			require.NotNil(t, label.Name)
			if words = append(words, label.Name, label.Cost, label.Detail, b.Odds(a)); a.Verb != Surrender {
				legal = append(legal, a)
			}
		}
	}
	for _, a := range b.Shortcuts() {
		require.False(t, b.Label(a).Secret)
	}
	require.NotContains(t, text.Plain(text.Lines(words...), text.JA), text.Missing)
	return legal
}

func TestOverridesAtAnyMomentLeaveAPlayableBattle(t *testing.T) {
	battles := uint64(12)
	if os.Getenv("SHINPAN_LONG") != "" {
		battles = 300
	}
	catalog := pack.Catalog{parse(t, string(sample))}
	var previous combat.Battle
	for seed := range battles {
		rng := dice.Seeded(seed, 1)
		run := &combat.Run{Dice: dice.Seeded(seed, 0)}
		b := Game{}.Start(run, pickOne(rng, catalog.All(pack.Encounters)), catalog, combat.Rules{"lust_hits_allies": "true"}, previous).(*Battle)
		for _, character := range catalog.All(pack.Characters) {
			b.Join(run, character, catalog, combat.Player(character.Heading().ID), false)
		}
		for range 200 {
			if legal := inspect(t, b); len(legal) > 0 && rng.Roll(6) > 1 {
				require.Nil(t, combat.Apply(b, run, pickOne(rng, legal)))
			} else {
				meddle(b, run, catalog, rng)
				require.Nil(t, b.Settle(run))
			}
		}
		for _, event := range run.Events {
			require.NotContains(t, text.Plain(event.Text, text.EN), text.Missing)
		}
		stored, err := json.Marshal(b)
		require.NoError(t, err)
		previous = Game{}.Blank()
		require.NoError(t, json.Unmarshal(stored, previous))
	}
}
