package playtest_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/games"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
)

var eitherOr = regexp.MustCompile(`«([^|»]*)\|([^»]*)»`)

// seatAtTemplate seats a party at one reading of a game's template.
func seatAtTemplate(t *testing.T, system pack.System, reading string, seed uint64) *playtest.Table {
	template, err := os.ReadFile(fmt.Sprintf("testdata/secrets-%s.template", system))
	require.NoError(t, err)
	path := filepath.Join(t.TempDir(), "secrets.yaml")
	require.NoError(t, os.WriteFile(path, eitherOr.ReplaceAll(template, []byte(reading)), 0o600))
	p := playtest.Open(t, playtest.Options{Seed: seed, Packs: []string{path}})
	catalog, err := p.App.Library.Catalog("local", "gm", system)
	require.NoError(t, err)
	entry, _ := catalog.Find(pack.Encounters, "secrets")
	seat(p, "secrets", entry.(combat.Encounter).Suggested())
	return p
}

// seen is all of the last reply that reaches anyone but the GM, to the byte.
func seen(p *playtest.Table, user chat.UserID, withPicture bool) string {
	all := fmt.Sprint(p.Last.Refused)
	for _, suggestion := range p.Last.Suggestions {
		all += fmt.Sprint(suggestion.Value, text.Freeze(suggestion.Label))
	}
	for _, m := range p.Last.Messages {
		if m.Private && user == "gm" {
			continue
		}
		all += fmt.Sprint(text.Freeze(text.Lines(m.Body, m.Status)), m.Pings)
		for _, file := range m.Files {
			all += file.Name + string(file.Data)
		}
		for _, row := range m.Rows {
			for _, button := range row.Buttons {
				all += fmt.Sprint(button.Token, text.Freeze(button.Label))
			}
		}
		if m.Picture != nil {
			all += fmt.Sprint(text.Freeze(m.Picture.Alt))
		}
		if m.Picture != nil && withPicture {
			all += string(m.Picture.PNG())
		}
	}
	return all
}

func TestPacksThatDifferOnlyInSecretsLookTheSame(t *testing.T) {
	for _, game := range games.Rules() {
		system := game.Info().Format.System
		t.Run(string(system), func(t *testing.T) {
			t.Parallel()
			compared := 0
			for seed := range uint64(5) {
				compared += playAlike(t, seatAtTemplate(t, system, "$1", seed), seatAtTemplate(t, system, "$2", seed), rand.New(rand.NewPCG(seed, 5)))
			}
			require.Greater(t, compared, 60, "the secrets came out too soon to show anything")
		})
	}
}

// playAlike plays both tables alike until a secret that differs applies, and counts the moves.
func playAlike(t *testing.T, a, b *playtest.Table, rng *rand.Rand) (moves int) {
	own := func(p, other *playtest.Table) int {
		theirs := other.Read().Battle.Secrets()
		return len(slices.DeleteFunc(p.Read().Battle.Secrets(), func(s combat.Named[combat.SecretID]) bool { return slices.Contains(theirs, s) }))
	}
	inA, inB := own(a, b), own(b, a)
	require.Positive(t, inA)
	for ; moves < 40 && a.Read().Running(); moves++ {
		tableA, tableB := a.Read(), b.Read()
		piece := oneOf(rng, tableA.Battle.Awaited())
		action := oneOf(rng, slices.DeleteFunc(combat.Legal(tableA.Battle, piece), func(one combat.Action) bool {
			return combat.Check(tableB.Battle, one) != nil || one.Verb == "wish"
		}))
		user := tableA.Runner(piece)
		a.Press(user, view.Stamp(tableA).ActionToken("", action))
		b.Press(user, view.Stamp(tableB).ActionToken("", action))
		if own(a, b) != inA || own(b, a) != inB {
			break
		}
		require.Equal(t, seen(a, user, moves%8 == 0), seen(b, user, moves%8 == 0))
		player := oneOf(rng, slices.DeleteFunc(tableA.Battle.Pieces(), func(p combat.Piece) bool { return !isPC(p) })).ID
		look := oneOf(rng, []string{"/panel", "/battle log", "suggest /enemy act skill:", "suggest /skill skill:", "/skill hush", "/skill low", "/enemy act hush", "/answer skill:hide", "/gm reveal hush"})
		a.Try(string(player) + ": " + look)
		b.Try(string(player) + ": " + look)
		require.Equal(t, seen(a, "", false), seen(b, "", false), look)
	}
	return moves
}
