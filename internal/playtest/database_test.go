package playtest_test

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/playtest"
	"shinpan/internal/text"
	"shinpan/store"
)

// campaign leaves some of everything that a database holds: libraries, house
// rules, what carries over, a log, undo steps and an open prompt.
var campaign = []string{
	"a: /character new irisbane",
	`a: fill name:Rin fate:21 skills:"Cut: cost 2 3@4<=4"`,
	"a: /character new senretsu",
	`a: fill name:Nagi stats:"HP 45 speed 6" gear:"Rapier: hit 4"`,
	"gm: /encounter new irisbane",
	`gm: fill name:Manor boss:Heiress fate:30 face:2 skills:"Wail: 2@2<=4"`,
	"gm: /battle start toll-bridge",
	"a: /join Nagi",
	"gm: /gm set Nagi hp 12",
	"gm: /battle end",
	"gm: /gm rule bursts 4",
	`gm: /battle start Manor say:"Rain on the roof."`,
	"a: /join Rin",
	"a: /entry 1",
	"gm: /battle begin",
	"dice 1 1",
	"gm: /enemy act Wail Rin",
	"a: /answer barrier",
}

func TestAddFixturesOfTheDatabase(t *testing.T) {
	if !*addFixtures {
		t.Skip("only with -add-fixtures")
	}
	p := playtest.Open(t, playtest.Options{Lang: text.EN})
	p.Do(campaign...)
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	_, err := writer.Write(p.Database())
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	writeOnce(t, databasePath(), packed.Bytes())
}

func databasePath() string { return fmt.Sprintf("testdata/stored/store-%d.db.gz", store.Format) }

func TestStoredDatabasesOpenWhole(t *testing.T) {
	paths, err := filepath.Glob("testdata/stored/store-*.db.gz")
	require.NoError(t, err)
	require.Contains(t, paths, filepath.FromSlash(databasePath()), "run the tests of this package with -add-fixtures")
	for _, path := range paths {
		p := playtest.Open(t, playtest.Options{Lang: text.EN, Database: playtest.Unzip(t, path)})
		for _, step := range []struct{ line, shows string }{
			{"a: /answer take", "fate 21 → 20"},
			{"a: /battle log", "Rain on the roof."},
			{"gm: /undo", "Rin takes 1"},
			{"gm: /undo", "bursts 4→3"},
			{"a: /character show Rin", "3@4<=4"},
			{"gm: /encounter show Manor", "2@2<=4"},
			{"gm: /battle end", "closes"},
			{"gm: /battle start toll-bridge", "Footpad"},
			{"a: /join Nagi", "12/45"},
		} {
			assert.Contains(t, p.Do(step.line).Messages[0].Text, step.shows, path)
		}
	}
}

func compacted(t *testing.T, database []byte) []byte {
	path := filepath.Join(t.TempDir(), "compact.db")
	require.NoError(t, os.WriteFile(path, database, 0o600))
	require.NoError(t, store.Compact(t.Context(), path))
	database, err := os.ReadFile(path)
	require.NoError(t, err)
	return database
}

// The fixture has a battle of each game, with an open prompt and ten undo steps or more.
func TestEveryUndoStepOfTheFirstReleaseIsKept(t *testing.T) {
	recorded, err := os.ReadFile("testdata/stored/undo-1.states.json")
	require.NoError(t, err)
	var states map[string][]json.RawMessage
	require.NoError(t, json.Unmarshal(recorded, &states))
	written := playtest.Unzip(t, "testdata/stored/undo-1.db.gz")
	small := compacted(t, written)
	blank := compacted(t, playtest.Open(t, playtest.Options{}).Database())
	assert.LessOrEqual(t, len(small)-len(blank), len(states)*20_000)

	for name, database := range map[string][]byte{"as written": written, "compacted": small} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := playtest.Open(t, playtest.Options{Lang: text.EN, Database: database})
			for channel, prompt := range map[string]struct{ answer, narration string }{
				"table": {"roll", "Hold the bridge."}, "tent": {"take", "Under the canvas."},
			} {
				p.Do("channel "+channel, "a: /say Ready.", "a: /answer "+prompt.answer)
				p.Restart()
				assert.Contains(t, playtest.JSON(t, p.Do("a: /battle log").Messages), prompt.narration)
				for _, state := range slices.Backward(states[channel]) {
					requireWithin(t, state, json.RawMessage(playtest.JSON(t, p.Do("gm: /undo").State)))
				}
				require.Nil(t, p.Do("gm: /undo").State)
			}
		})
	}
}
