package form_test

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/text"
)

func guide(t *testing.T, lang text.Lang) string {
	t.Helper()
	source, err := os.ReadFile("../../../docs/gm/" + map[text.Lang]string{text.JA: "making.ja.md", text.EN: "making.md"}[lang])
	require.NoError(t, err)
	return strings.ReplaceAll(string(source), "\r", "")
}

var (
	// A walk-through is a table under a comment that names its game, kind and page.
	walkThrough = regexp.MustCompile(`<!-- form: (\w+) (\w+) (\w+) -->\n.*\n.*\n((?:\|.*\n)+)`)
	typedRow    = regexp.MustCompile("\\| (.*) \\| `(.*)` \\|")
)

func TestTheGuidesFormsAreAccepted(t *testing.T) {
	everywhere(t, func(t *testing.T, game *form.Game, lang text.Lang) {
		var d *form.Editor
		for _, table := range walkThrough.FindAllStringSubmatch(guide(t, lang), -1) {
			if table[1] != string(game.Info.Format.System) {
				continue
			}
			if table[3] == form.Main {
				section, _ := scratch(game).Section(pack.Kind(table[2]))
				d = form.NewEditor(scratch(game), lang, game.New(section), "x")
			}
			pages := game.Pages(d)
			f, values := pages[slices.IndexFunc(pages, func(page form.Page) bool { return page.ID == table[3] })].Open(), form.Values{}
			for _, row := range typedRow.FindAllStringSubmatch(table[4], -1) {
				i := slices.IndexFunc(f.Inputs, func(input form.Input) bool { return strings.HasPrefix(text.Plain(input.Label, lang), row[1]) })
				require.GreaterOrEqual(t, i, 0, row[1])
				values[f.Inputs[i].Name] = strings.ReplaceAll(row[2], "`<br>`", "\n")
			}
			require.Empty(t, text.Plain(d.Submit(f, values), lang), values)
		}
		require.NotNil(t, d)
	})
}

func TestTheGuideListsEveryTerm(t *testing.T) {
	// These only keep a pack's redundant "of" through an edit.
	unlisted := []string{"needs self", "needs target", "条件:自身", "条件:対象"}
	everywhere(t, func(t *testing.T, game *form.Game, lang text.Lang) {
		page := guide(t, lang)
		for _, topic := range game.Legend {
			for _, term := range topic.Grammar.Examples(lang) {
				// The guide fills in a word where the legend has none to offer.
				start := strings.NewReplacer("status paralysis", "status ", "状態:麻痺", "状態:").Replace(strings.TrimSuffix(term, "…"))
				assert.True(t, strings.Contains(page, "`"+start) || slices.Contains(unlisted, term), term)
			}
		}
	})
}
