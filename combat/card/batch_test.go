package card_test

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/card"
	"shinpan/combat/card/cardtest"
	irisbane "shinpan/combat/irisbane/effects"
	senretsu "shinpan/combat/senretsu/effects"
	"shinpan/internal/text"
)

var update = flag.Bool("update", false, "rewrite the expected read-backs and the manual's page of cards")

var readers = map[string]*card.Reader{"irisbane": card.NewReader(irisbane.Game), "senretsu": card.NewReader(senretsu.Game)}

// eachBatch visits the files of model-written cards, each of which is named after its game.
func eachBatch(t testing.TB, visit func(path string, reader *card.Reader, cases []cardtest.Case)) {
	paths, err := filepath.Glob("testdata/*.cards")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		batch, err := os.ReadFile(path)
		require.NoError(t, err)
		game, _, _ := strings.Cut(filepath.Base(path), "-")
		cases := cardtest.Parse(string(batch))
		cardtest.Shelve(readers[game], cases)
		visit(path, readers[game], cases)
	}
}

func TestBatchesReadAsTheirWritersMeant(t *testing.T) {
	eachBatch(t, func(path string, reader *card.Reader, cases []cardtest.Case) {
		var rewritten []string
		for _, c := range cases {
			reading := reader.Read(&c.Written, c.Setting)
			says := text.Plain(reader.Says(reading), text.JA)
			assert.False(t, c.Assisted && reading.Automatic(), "%s %s asks for what no rule covers", path, c.ID)
			assert.True(t, *update || says == strings.Join(c.Says, "\n"), "%s %s now says\n%s", path, c.ID, says)
			expected := cardtest.SaysPrefix + strings.ReplaceAll(says, "\n", "\n"+cardtest.SaysPrefix)
			rewritten = append(rewritten, "== "+c.ID+"\n"+strings.Join(c.Source, "\n")+"\n"+expected+"\n")
		}
		if *update {
			require.NoError(t, os.WriteFile(path, []byte(strings.Join(rewritten, "\n")), 0o644))
		}
	})
}
