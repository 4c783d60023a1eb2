package pack_test

import (
	"bytes"
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/goccy/go-yaml"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/internal/games"
	"shinpan/store/library"
)

var update = flag.Bool("update", false, "rewrite docs/pack.schema.json")

const schemaFile = "../../docs/pack.schema.json"

func shelves(t *testing.T) *library.Library {
	t.Helper()
	l, err := library.New(nil, games.Rules(), nil)
	require.NoError(t, err)
	return l
}

// published returns the samples, and every YAML block of the pack reference.
func published(t *testing.T) (packs [][]byte) {
	t.Helper()
	for _, game := range games.Rules() {
		packs = append(packs, game.Info().Sample)
	}
	pages, err := filepath.Glob("../../docs/gm/packs*.md")
	require.NoError(t, err)
	require.NotEmpty(t, pages)
	for _, page := range pages {
		source, err := os.ReadFile(page)
		require.NoError(t, err)
		for _, block := range regexp.MustCompile("(?ms)^```yaml\r?\n(.*?)^```").FindAllSubmatch(source, -1) {
			packs = append(packs, block[1])
		}
	}
	return packs
}

func TestPublishedPacksLoadAndExportWithoutLoss(t *testing.T) {
	l := shelves(t)
	for _, source := range published(t) {
		p, problems := pack.Parse(source, l.Formats(), l.Shared)
		require.Empty(t, problems, "%s\n%s", problems, source)
		again, problems := pack.Parse(pack.Export(p, l.Format(p.System)), l.Formats(), l.Shared)
		require.Empty(t, problems)
		assert.Equal(t, p, again)
	}
}

func TestSchemaIsCurrent(t *testing.T) {
	schema, err := pack.Schema(shelves(t).Formats())
	require.NoError(t, err)
	if *update {
		require.NoError(t, os.WriteFile(schemaFile, schema, 0o600))
	}
	committed, err := os.ReadFile(schemaFile)
	require.NoError(t, err)
	assert.JSONEq(t, string(schema), string(committed), "run: go test ./combat/pack -run SchemaIsCurrent -update")
}

func TestSchemaAcceptsPublishedPacksAndCatchesMistakes(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaFile)
	require.NoError(t, err)
	validate := func(source []byte) error {
		converted, err := yaml.YAMLToJSON(source)
		require.NoError(t, err)
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(converted))
		require.NoError(t, err)
		return schema.Validate(value)
	}
	l := shelves(t)
	for _, source := range published(t) {
		assert.NoError(t, validate(source))
		p, _ := pack.Parse(source, l.Formats(), l.Shared)
		assert.NoError(t, validate(pack.Export(p, l.Format(p.System))))
	}
	for _, mistake := range []string{
		"skills: []", "system: chess", "system: irisbane\nweapons: []",
		"system: irisbane\nskills: [{id: a}]",
		"system: irisbane\nskills: [{id: a, name: a, cots: 1}]",
		"system: irisbane\nskills: [{id: a, name: a, timing: any}]",
		"system: senretsu\nenemies: [{id: a, name: a, items: {b: many}}]",
	} {
		assert.Error(t, validate([]byte(mistake)), mistake)
	}
}
