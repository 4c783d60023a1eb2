package irisbane_test

import (
	"encoding/json"
	"os"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/dice"
	"shinpan/combat/irisbane"
	"shinpan/combat/pack"
	"shinpan/internal/games"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
)

func parse(t *testing.T, source []byte) pack.Catalog {
	p, problems := pack.Parse(source, []pack.Format{irisbane.Game{}.Info().Format}, nil)
	require.Empty(t, problems)
	return pack.Catalog{p}
}

// Half of the actions are drawn by lot, the GM's overrides among them.
func TestBattlesWithCardsSurviveReloadsAndKeepSecrets(t *testing.T) {
	game := games.Rules()[0]
	turns, err := os.ReadFile("testdata/turns.yaml")
	require.NoError(t, err)
	stages := []struct {
		catalog   pack.Catalog
		encounter pack.ID
		party     []pack.ID
	}{
		{parse(t, game.Info().Sample), "lighthouse", []pack.ID{"saku", "ushio", "mizuki"}},
		{parse(t, turns), "ring", []pack.ID{"ann", "ben"}},
	}
	for seed := range uint64(12) {
		stage, lots := stages[seed%2], dice.Seeded(seed, 0)
		encounter, _ := stage.catalog.Find(pack.Encounters, stage.encounter)
		run := &combat.Run{Dice: lots}
		b := game.Start(run, encounter, stage.catalog, nil, nil)
		for _, id := range stage.party {
			character, _ := stage.catalog.Find(pack.Characters, id)
			require.Nil(t, b.Join(run, character, stage.catalog, "someone", false))
		}
		for n := uint64(0); len(b.Awaited()) > 0; n++ {
			require.Less(t, n, uint64(3000), "seed %d does not end", seed)
			requireNoSecret(t, game.Present(b), b, run)
			change := drawChange(t, game, b, lots, n < 150)
			run = &combat.Run{Dice: dice.Seeded(seed, n)}
			if len(b.Prompts()) == 0 {
				change(b, run)
				continue
			}
			stored, reloaded := playtest.JSON(t, b), game.Blank()
			require.NoError(t, json.Unmarshal([]byte(stored), reloaded))
			change(b.(combat.Copier).Clone(), &combat.Run{Dice: dice.Seeded(seed, n)})
			require.Equal(t, stored, playtest.JSON(t, b), "a copy shares nothing that changes")
			change(reloaded, &combat.Run{Dice: dice.Seeded(seed, n)})
			change(b, run)
			require.Equal(t, playtest.JSON(t, b), playtest.JSON(t, reloaded), "seed %d", seed)
		}
	}
}

func drawChange(t *testing.T, game combat.Game, b combat.Battle, lots dice.Source, byLot bool) func(combat.Battle, *combat.Run) {
	awaited, pieces := b.Awaited()[0], b.Pieces()
	action, piece := game.Choose(b, awaited, lots), pieces[lots.Roll(len(pieces))-1].ID
	legal := slices.DeleteFunc(combat.Legal(b, awaited), func(a combat.Action) bool { return a.Verb == irisbane.VerbWish })
	lot := 0
	if byLot {
		lot = lots.Roll(80)
	}
	if lot > 40 && len(legal) > 0 {
		action = legal[lots.Roll(len(legal))-1]
	}
	return func(b combat.Battle, run *combat.Run) {
		switch {
		case lot >= 1 && lot <= 4:
			b.Damage(4*lot, piece)
		case lot == 5:
			b.Set(run, piece, "fate", 1)
		case lot == 6:
			b.GiveTurn(run, piece)
		case lot == 7 && b.Base().Seats[piece] == "":
			b.Remove(run, piece)
		default:
			require.Nil(t, combat.Apply(b, run, action), "%+v", action)
		}
		require.Nil(t, b.Settle(run))
	}
}

func requireNoSecret(t *testing.T, shown combat.Presenter, b combat.Battle, run *combat.Run) {
	public := []text.Text{shown.View().Alt()}
	for _, event := range run.Events {
		public = append(public, text.When(event.Public, event.Text))
	}
	for _, id := range b.Awaited() {
		public = append(public, shown.Question(id))
		for _, a := range combat.Legal(b, id) {
			if label := shown.Label(a); !label.Secret {
				public = append(public, label.Name, label.Cost, label.Detail)
			}
		}
	}
	said := text.Plain(text.Lines(public...), text.JA)
	for _, secret := range b.Secrets() {
		require.NotContains(t, said, secret.Name.JA)
	}
}

func TestEverySampleCardIsAutomatic(t *testing.T) {
	catalog, cards := parse(t, irisbane.Game{}.Info().Sample), 0
	for _, entry := range catalog[0].Entries {
		if carrier, ok := entry.(card.Carrier); ok {
			for _, site := range carrier.Sites(catalog) {
				cards++
				require.Empty(t, carrier.Reader().Read(site.Written, site.Setting).Unread, site.Setting.Name.EN)
			}
		}
	}
	require.Positive(t, cards)
}
