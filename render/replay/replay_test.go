package replay_test

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
	"shinpan/internal/playtest"
	"shinpan/internal/text"
	"shinpan/render/replay"
)

type table struct {
	*playtest.Table
	t *testing.T
}

func open(t *testing.T, database []byte) table {
	return table{playtest.Open(t, playtest.Options{Lang: text.EN, Database: database}), t}
}

// files returns the files of a line's reply by name, without styles and pictures.
func (p table) files(line string) map[string]string {
	files := map[string]string{}
	for _, file := range p.Do(line).Messages[0].Files {
		files[file.Name] = playtest.WithoutMarkup(file.Text)
	}
	return files
}

func (p table) holds(file string, wanted, unwanted []string) {
	p.t.Helper()
	require.NotEmpty(p.t, file)
	for _, words := range wanted {
		assert.Contains(p.t, file, words)
	}
	for _, words := range unwanted {
		assert.NotContains(p.t, file, words)
	}
}

func TestAReplayTellsTheBattleAsItStood(t *testing.T) {
	p := open(t, nil)
	p.Do(`keeper: /battle start tower say:"Rain."`, "alice: /join akari", "keeper: /gm cogm mallory", "alice: /entry 1", "keeper: /battle begin",
		`keeper: /gm damage akari 7 say:"A mistake."`, `alice: /say "Still here."`, "keeper: /undo",
		"keeper: /gm damage akari 2", "alice: /answer take", "keeper: /gm phase pc",
		"keeper: /gm set boss fate 5", "keeper: /gm set akari cell 0", "keeper: /gm set boss face 1", "keeper: /gm set akari face 1")
	p.Do("dice 1 1 6 2", `alice: /attack boss ember-cut say:"<script>alert(1)</script>"`, `alice: /judgment wish "Let her go"`, "alice: /judgment agree")

	mine, gms := p.files("alice: /battle log"), p.files("keeper: /battle log")
	assert.Len(t, mine, 2)
	assert.Equal(t, mine["battle-1.html"], gms["battle-1.html"])
	p.holds(mine["battle-1.html"], []string{
		"<h1>The Office Tower at Midnight</h1>", "<blockquote>Rain.</blockquote>", "Still here.", "&lt;script&gt;", "<h2>Round 1</h2>",
		`<i>1</i><i>1</i><i class="fails">6</i>`, "<h2>The judgment</h2>", "<small>wish</small></b><blockquote>Let her go",
		"The PCs won", "The decisive blow", "Akari → Director Kurogane</b>6 damage", "<bdi>Akari</bdi></span></th><td>6</td><td>2</td>",
	}, []string{"A mistake", "taken back", "keeper", "alice", "mallory", "<script", "://", "Blackout", "thinned"})
	p.holds(gms["battle-1-gm.html"], []string{"Blackout", "The GM’s copy"}, []string{"A mistake", "keeper"})
	p.holds(mine["battle-1.txt"], []string{"A mistake", "taken back"}, []string{"Blackout"})

	p.Do("alice: /data delete-mine", "alice: press confirm")
	p.holds(p.files("keeper: /battle log")["battle-1-gm.html"], []string{"Rain."}, []string{"Still here", "Let her go"})
}

func TestEarlierBattlesAndSessionsAreInReachButNotTheirSecrets(t *testing.T) {
	p := open(t, nil)
	p.Do("first: /battle start tower", "first: /battle end", "first: /battle start toll-bridge", "first: /battle end", "first: /battle new-session",
		"second: /battle start tower", "second: /undo", "second: /battle start circus", "second: /battle end", "second: /battle start sunken-ferry")

	var offered []string
	for _, suggestion := range p.Do("a: suggest /battle log battle:").Suggestions {
		offered = append(offered, suggestion.ID)
	}
	assert.Equal(t, []string{"1-5", "4-5", "5", "4", "1-2", "2", "1"}, offered)
	assert.Contains(t, p.files("a: /battle log session"), "battle-4-5.html")
	assert.Contains(t, p.files("a: pick battle 2")["battle-2.html"], "The False Toll Bridge")
	assert.Contains(t, p.files("a: /battle log １〜２"), "battle-1-2.html")
	for _, gone := range []string{"3", "0", "9", "nothing"} {
		assert.Equal(t, chat.Unknown, p.Try("a: /battle log "+gone).Error)
	}

	assert.Len(t, p.files("second: /battle log 1"), 2)
	p.holds(p.files("second: /battle log all")["battle-1-5-gm.html"], []string{"A session of 4 battles", "Sudden Hush"}, []string{"Blackout"})
	p.holds(p.files("first: /battle log 1")["battle-1-gm.html"], []string{"Blackout"}, nil)

	publish := p.Last.Messages[0].Rows[1].Buttons[1].Token
	assert.Equal(t, chat.Forbidden, p.Press("second", publish).Error)
	assert.Contains(t, p.files("first: press post-gm")["battle-1-gm.html"], "Blackout")
	assert.False(t, p.Last.Messages[0].Private)

	p.Do("second: /battle log")
	assert.True(t, p.Do("second: press post-gm").Messages[0].Private, "an open battle's secrets take a second press")
	assert.Contains(t, p.files("second: press confirm"), "battle-5-gm.html")
}

func TestALogOfTheFirstReleaseOpensWithoutBoards(t *testing.T) {
	packed, err := os.ReadFile("testdata/first-release.db.gz")
	require.NoError(t, err)
	reader, err := gzip.NewReader(bytes.NewReader(packed))
	require.NoError(t, err)
	database, err := io.ReadAll(reader)
	require.NoError(t, err)
	p := open(t, database)

	old := p.files("gm: /battle log 1")
	assert.Len(t, old, 2, "its GM is not known, so nobody gets its secrets")
	p.holds(old["battle-1.html"], []string{
		"<h1>The Office Tower at Midnight</h1>", "only its words", "<bdi>Akari</bdi></b><blockquote>I go first.", "<blockquote>Let her go",
	}, []string{"<img", "→ 3", "taken back", "bob", "oldgm"})
	p.holds(old["battle-1.txt"], []string{"\n│ 🛠️ GM: forged", "→ 3", "bob"}, nil)

	p.Do("gm: /undo", "gm: /gm damage footpad-2 3")
	p.holds(p.files("gm: /battle log")["battle-2.html"], []string{"<img", "takes 3"}, []string{"takes 4", "taken back"})
}

func TestALongBattleKeepsEveryRoundsBoardWithinTheLimitAndSaysSo(t *testing.T) {
	p := open(t, nil)
	p.Do("gm: /battle start tower", "a: /join akari", "b: /join tetsu", "a: /entry 1", "b: /entry 2", "gm: /battle begin")
	for range 30 {
		p.Do("gm: /gm phase pc", "a: /turn end", "gm: /gm set akari fate 50", "gm: /gm set tetsu fate 50", "gm: /round end force:true")
		for prompts := p.Read().Battle.Prompts(); len(prompts) > 0; prompts = p.Read().Battle.Prompts() {
			p.Do(fmt.Sprintf("gm: /answer %s as:%s", prompts[0].Choices[len(prompts[0].Choices)-1], prompts[0].For))
		}
	}
	p.Do("a: /battle log")
	html := string(p.Last.Messages[0].Files[1].Data)
	assert.LessOrEqual(t, len(html), replay.MaxBytes)
	assert.Contains(t, html, "thinned out")
	for round := 1; round <= 30; round++ {
		_, section, found := strings.Cut(html, fmt.Sprintf("<h2>Round %d</h2>", round))
		section, _, _ = strings.Cut(section, "</section>")
		assert.True(t, found && strings.Contains(section, `src="data:image/png;base64,`), round)
	}
}
