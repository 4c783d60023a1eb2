package main

import (
	"encoding/json"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"shinpan/internal/frontend/terminal"
)

func runPlay(script string, args ...string) (string, error) {
	var out strings.Builder
	root := rootCommand()
	root.SetArgs(append([]string{"play", "--seed", "1"}, args...))
	root.SetIn(strings.NewReader(script))
	root.SetOut(&out)
	err := root.Execute()
	return out.String(), err
}

func playScript(t *testing.T, script string, args ...string) string {
	printed, err := runPlay(script, args...)
	require.NoError(t, err)
	return printed
}

func playJSON(t *testing.T, script string, args ...string) []terminal.Output {
	var replies []terminal.Output
	for line := range strings.Lines(playScript(t, script, append(args, "--json")...)) {
		replies = append(replies, terminal.Output{})
		require.NoError(t, json.Unmarshal([]byte(line), &replies[len(replies)-1]))
	}
	return replies
}

func TestPlayAnswersEachLineButComments(t *testing.T) {
	replies := playJSON(t, "# note\n\ndice 4\nnonsense\ngm: /battle start circus", "--images", t.TempDir())
	require.Len(t, replies, 3)
	assert.Equal(t, []bool{true, false, true}, []bool{replies[0].OK, replies[1].OK, replies[2].OK})
	assert.Nil(t, replies[1].State)
	assert.FileExists(t, replies[2].Messages[0].Image)
}

func TestPlayGoesOnFromItsDatabase(t *testing.T) {
	db := filepath.Join(t.TempDir(), "table.db")
	playJSON(t, "gm: /battle start circus\na: /join akari", "--db", db)
	assert.True(t, playJSON(t, "a: /entry 1", "--db", db)[0].OK)
}

func TestPlayReadsScriptsAsWindowsSavesThem(t *testing.T) {
	const script = "gm: /battle start circus\r\nあおい：/join 灯里\r\n"
	want := playScript(t, script)
	assert.Contains(t, want, "灯里が参加しました")
	for _, saved := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), japanese.ShiftJIS} {
		encoded, err := saved.NewEncoder().String(script)
		require.NoError(t, err)
		assert.Equal(t, want, playScript(t, encoded))
	}
}

func TestPlayReadsItsInputInTheNamedEncoding(t *testing.T) {
	const script = "gm: /battle start circus\nあおい：/join 灯里"
	want := playScript(t, script)
	assert.Equal(t, want, playScript(t, script, "--encoding", "euc-jp"), "the name may be meant for the packs alone")
	for name, saved := range map[string]encoding.Encoding{
		"euc-jp": japanese.EUCJP, "iso-2022-jp": japanese.ISO2022JP,
		"utf-16le": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "utf-16be": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		encoded, err := saved.NewEncoder().String(script)
		require.NoError(t, err)
		assert.Equal(t, want, playScript(t, encoded, "--encoding", name), name)
	}

	_, err := runPlay("# note\n\x82\xA0: /help\n", "--encoding", "euc-jp")
	require.ErrorContains(t, err, "line 2: Some of this is not euc-jp")
	_, err = runPlay("", "--encoding", "klingon")
	require.ErrorContains(t, err, "not a known encoding")
}

func TestNarrationCannotSteerTheTerminal(t *testing.T) {
	assert.NotContains(t, playScript(t, "gm: /battle start circus say:\x1b[2J"), "\x1b")
}
