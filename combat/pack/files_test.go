package pack_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

func saved(t *testing.T, as encoding.Encoding, source string) string {
	t.Helper()
	data, err := as.NewEncoder().String(source)
	require.NoError(t, err)
	return data
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	for name, source := range map[string]string{
		"BOM":                    "\uFEFF" + clean,
		"CRLF":                   swap("\n", "\r\n"),
		"CR":                     swap("\n", "\r"),
		"UTF-16LE":               saved(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"UTF-16BE":               saved(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"UTF-16LE without a BOM": saved(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), clean),
		"UTF-16BE without a BOM": saved(t, unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"Shift_JIS":              saved(t, japanese.ShiftJIS, clean),
		"EUC-JP":                 saved(t, japanese.EUCJP, clean),
		"code fence":             "Here it is:\n```yaml\n" + clean + "```\nEnjoy!",
		"slash comment":          "// mine\n" + clean,
		"document marks":         "%YAML 1.2\n---\n" + clean + "...\n",
		"full-width digits":      swap("20", "２０", "2@4<=5", "２＠４＜＝５", "6", "６"),
		"numbers in quotes":      swap("20", `"20"`, "heal: 0", "heal: '0'", "true,", `"TRUE",`),
		"leading zero":           swap("20", "020"),
		"spreadsheet number":     swap("20", "20.0"),
		"wide space as two":      swap("  ", "　"),
		"wide space as one":      swap(" ", "　"),
		"wide separators":        swap(": ", ":　", ", ", ",　"),
		"wide colons":            swap(": ", "："),
		"no space after colons":  swap(": ", ":"),
		"no-break spaces":        swap(" ", "\u00A0"),
		"tabs":                   swap("  ", "\t"),
		"capitals":               swap("fate:", "Fate:", "act", "ACT", "characters", "Characters", "toy", "Toy"),
		"unquoted modifier":      swap("2@4<=5", "2@4<=5[+0]"),
		"decomposed":             swap("ぐ", "く\u3099"),
		"merge":                  swap("    fate: 20", "    <<: [&base {fate: 20, id: other}, *base]"),
	} {
		p, problems := pack.Parse([]byte(source), formats, nil)
		assert.Empty(t, problems, name)
		assert.Equal(t, parse(t, clean), p, name)
	}
}

func TestWesternTextIsNotTakenForJapanese(t *testing.T) {
	const words = "name: Renée’s blade"
	read, problems := pack.ReadText([]byte(saved(t, charmap.Windows1252, words)))
	assert.Empty(t, problems)
	assert.Equal(t, words, read)
}

func TestJSONIsAPackToo(t *testing.T) {
	p := parse(t, "{\n\t\"$schema\": \"x\",\n\t\"system\":\"toy\",\"skills\":[{\"id\":\"a\",\"name\":\"\\u4e00\\ud83d\\ude00\\/\"}]}")
	assert.Equal(t, text.Named("一😀/"), p.Entries[0].Heading().Name)
}

func TestLinesCountFromTheTopOfTheFile(t *testing.T) {
	source := "My pack\r\n\r\n```yaml\r\n" + strings.NewReplacer("fate: 20", "fete：　20", "\n", "\r\n").Replace(clean) + "```"
	_, problems := pack.Parse([]byte(source), formats, nil)
	assert.ErrorContains(t, problems, "line 8 characters[aoi].fete")
}

func numbered(format string, count int) string {
	var b strings.Builder
	for i := range count {
		fmt.Fprintf(&b, format, i, i+1)
	}
	return b.String()
}

func TestLimits(t *testing.T) {
	for source, cause := range map[string]string{
		strings.Repeat("#", pack.MaxFileSize+1): "at most 1 MiB",
		" \n":                                   "The file is empty",
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR":   "cannot be read as text",
		strings.Repeat("[", 50_000):             "nested too deeply",
		strings.Repeat("- ", 50_000):            "nested too deeply",
		strings.Repeat("k", 999) + ": 1":        "name is too long",
		strings.Repeat("-\n", 9999):             "have no value",
		strings.Repeat("- a:\n", 9999):          "have no value",
		strings.Repeat("- *a\n", 9999):          "1000 YAML anchors",
		numbered("k%d: %d\n", 9999):             "can hold 200 fields",
		"a: 1\n---\nb: 2":                       "A file holds one pack",
		"system: toy\ncharacters: [{skills: [" + strings.Repeat("a,", 999) + "]}]": "list is too long",
		"a: *b":           "No anchor “b”",
		"a: &a [*a]":      "No anchor “a”",
		"a: \"open\nb: 1": "not valid YAML",
		"- &a0 x\n" + numbered("- &a%[2]d [*a%[1]d, *a%[1]d, *a%[1]d, *a%[1]d]\n", 20):    "too many values",
		"- &a0 x\n" + numbered("- &a%[2]d [*a%[1]d]\n", 99):                               "nested too deeply",
		"system: toy\nskills:\n" + numbered("- {id: a%d, name: %d}\n", pack.MaxEntries+9): "2000 entries at most",
		"system: toy\nskills: [{id: a, name: " + strings.Repeat("長", 33) + "}]":           "Shorten it to 32",
	} {
		_, problems := pack.Parse([]byte(source), formats, nil)
		require.Len(t, problems, 1, cause)
		assert.ErrorContains(t, problems, cause)
	}
}

func TestReadingStopsAfterManyProblems(t *testing.T) {
	_, problems := pack.Parse([]byte("system: toy\nskills:\n"+numbered("- {id: a%d, nam: %d}\n", 99)), formats, nil)
	assert.Len(t, problems, pack.MaxProblems)
}

func TestExportLosesNothing(t *testing.T) {
	awkward := rapid.SampledFrom([]string{"a", "葵", " ", "　", "\n", "\t", ": ", " #", "\"", "'", "\\", "```", "null", "- ", "1", "3@", "<<", "---", "...", "😀", "{", "]", "*", "\u2028", "\u200B", "\x00"})
	prose := rapid.Map(rapid.SliceOfN(awkward, 0, 60), func(parts []string) string { return pack.Tidy(strings.Join(parts, "")) })
	rapid.Check(t, func(rt *rapid.T) {
		p := parse(t, clean)
		p.Entries[0].Heading().Text = text.Named(prose.Draw(rt, "both"))
		p.Entries[1].Heading().Text = text.Name{JA: prose.Draw(rt, "ja"), EN: prose.Draw(rt, "en")}
		exported := pack.Export(p, formats[0])
		again, problems := pack.Parse(exported, formats, nil)
		require.Empty(rt, problems, string(exported))
		require.Equal(rt, p, again, string(exported))
	})
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("```\nsystem：　toy\nskills:\n\t- &a {id: a, name: 'x'}\n\t- {<<: *a, id: !!str b}\n```"))
	f.Fuzz(func(t *testing.T, data []byte) {
		p, problems := pack.Parse(data, formats, nil)
		if p == nil {
			require.NotEmpty(t, problems)
			return
		}
		require.Equal(t, p, parse(t, string(pack.Export(p, formats[0]))))
	})
}

func BenchmarkParseLargestPack(b *testing.B) {
	line := "- {id: a%d, name: %d, text: " + strings.Repeat("文", 140) + ", effects: [{attack: 2@4<=5}, {heal: 3}]}\n"
	source := []byte("system: toy\nskills:\n" + numbered(line, pack.MaxEntries))
	for b.Loop() {
		_, problems := pack.Parse(source, formats, nil)
		require.Empty(b, problems)
	}
}
