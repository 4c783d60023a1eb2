package playtest_test

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/commands/battle/view"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/table"
)

var addFixtures = flag.Bool("add-fixtures", false, "store a fixture for each kind of step and of prompt that has none in this format")

// fixture is a table as a release stored it. A fixture is never edited or deleted.
type fixture struct {
	Snapshot json.RawMessage `json:"snapshot"`
	Settings json.RawMessage `json:"notes"`
	State    json.RawMessage `json:"state"`
	// Button is the token of an answer to the open prompt.
	Button string `json:"button"`
}

func fixturePath(system pack.System, kind combat.PromptKind) string {
	return fmt.Sprintf("testdata/stored/format-%d/%s-%s.json", table.Format, system, kind)
}

func TestStoredTablesOpenWholeAndPlayOn(t *testing.T) {
	paths, err := filepath.Glob("testdata/stored/format-*/*.json")
	require.NoError(t, err)
	require.DirExists(t, filepath.Dir(fixturePath("", "")), "run the tests of this package with -add-fixtures")
	for _, path := range paths {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			data, err := os.ReadFile(path)
			require.NoError(t, err)
			var f fixture
			require.NoError(t, json.Unmarshal(data, &f))
			p := playtest.Open(t, playtest.Options{})
			put(t, p, store.TableRecord{Snapshot: f.Snapshot, Settings: f.Settings, Open: true})

			requireWithin(t, f.State, json.RawMessage(playtest.JSON(t, p.Do("gm: /battle show").State)))
			opened := p.Read()
			if !strings.Contains(path, "format-1") { // which is upgraded as it is read
				requireWithin(t, opened.Battles[opened.System], json.RawMessage(playtest.JSON(t, opened.Battle)))
			}
			require.True(t, p.Press("gm", f.Button).OK)
			b := p.Read().Battle
			for run := (&combat.Run{Dice: dice.Seeded(1, 0), Quiet: true}); len(b.Awaited()) > 0; {
				require.Nil(t, combat.Apply(b, run, opened.Game.Choose(b, b.Awaited()[0], run.Dice)))
			}
			require.NotEmpty(t, b.Base().Winner)
		})
	}
}

func put(t *testing.T, p *playtest.Table, stored store.TableRecord) {
	require.NoError(t, p.DB.Update(func(tx *store.Tx) error { return tx.PutTable(p.Channel.Place, stored) }))
}

// requireWithin requires that now holds all that old does. It may have gained keys.
func requireWithin(t *testing.T, old, now json.RawMessage) {
	var oldFields, nowFields map[string]json.RawMessage
	var oldItems, nowItems []json.RawMessage
	switch {
	case json.Unmarshal(old, &oldFields) == nil && json.Unmarshal(now, &nowFields) == nil && len(oldFields) > 0:
		for key, value := range oldFields {
			require.Contains(t, nowFields, key)
			requireWithin(t, value, nowFields[key])
		}
	case json.Unmarshal(old, &oldItems) == nil && json.Unmarshal(now, &nowItems) == nil && len(oldItems) == len(nowItems):
		for i := range oldItems {
			requireWithin(t, oldItems[i], nowItems[i])
		}
	default:
		require.JSONEq(t, string(old), string(now))
	}
}

func TestATableFromANewerVersionIsRefusedAndKept(t *testing.T) {
	p := playtest.Open(t, playtest.Options{Lang: text.EN})
	newer := store.TableRecord{Snapshot: fmt.Appendf(nil, `{"format":%d,"gms":{"reshaped":true}}`, table.Format+1), Settings: []byte("{}")}
	put(t, p, newer)
	result, _ := p.Line(t.Context(), "gm: /battle start circus")
	require.NotEmpty(t, result.Refused)
	require.Contains(t, text.Plain(result.Messages[0].Body, text.EN), "newer version")
	require.Equal(t, newer, p.Stored())
}

func TestAddFixtures(t *testing.T) {
	if !*addFixtures {
		t.Skip("only with -add-fixtures")
	}
	eachSample(t, 2, func(t *testing.T, s sample, seed uint64) {
		rng := rand.New(rand.NewPCG(seed, 6))
		p := playtest.Open(t, playtest.Options{Seed: seed})
		p.Do("gm: /gm rule entry_face choose")
		seat(p, s.encounter.Heading().ID, s.encounter.Suggested())
		for n := 0; n < 300 && p.Read().Running(); n++ {
			pressOnward(t, p, rng)
			now := p.Read()
			for _, prompt := range now.Battle.Prompts() {
				state, err := view.StateOf(now)
				require.NoError(t, err)
				stored := p.Stored()
				button := view.Button(now, prompt.Answer(prompt.Choices[0]))
				f := fixture{stored.Snapshot, stored.Settings, json.RawMessage(playtest.JSON(t, state)), button.Token}
				writeOnce(t, fixturePath(now.System, prompt.Kind), []byte(playtest.JSON(t, f)+"\n"))
			}
		}
	})
}

func writeOnce(t *testing.T, path string, content []byte) {
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if os.IsExist(err) {
		return
	}
	require.NoError(t, err)
	_, err = file.Write(content)
	require.NoError(t, errors.Join(err, file.Close()))
}
