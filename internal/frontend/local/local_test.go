package local_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/commands"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/local"
	"shinpan/internal/text"
)

func channel() *local.Channel {
	run := func(_ context.Context, r chat.Request) (chat.Reply, error) {
		return chat.Say(r.Whisper(text.Literal("ok"))), nil
	}
	about := text.Literal("about")
	return local.New(commands.NewRouter(chat.Feature{Commands: []chat.Command{
		{Path: "answer", PathJA: "回答", Run: run, Options: []chat.Option{{Name: "choice", NameJA: "答え", About: about, Required: true}, {Name: "say"}}},
		{Path: "round end", PathJA: "ラウンド 終了", Run: run, Options: []chat.Option{{Name: "force", Type: chat.BooleanOption}}},
		{Path: "roll", PathJA: "ロール", Run: run, Options: []chat.Option{{Name: "dice"}, {Name: "secret", Type: chat.BooleanOption}}},
		{Path: "import", PathJA: "取込", Run: run, Options: []chat.Option{{Name: "file", Type: chat.FileOption}}},
	}}), text.EN)
}

func TestLinesAreReadAsPeopleTypeThem(t *testing.T) {
	type values = map[string]string
	for line, want := range map[string]values{
		`/answer skill:parry`:              {"choice": "skill:parry"},
		`/answer say:"a \"b\"\nc\d" take`:  {"choice": "take", "say": "a \"b\"\nc\\d"},
		`/answer choice: take say: hi all`: {"choice": "take", "say": "hi all"},
		`／回答　答え：keep`:                      {"choice": "keep"},
		`/answer take it all`:              {"choice": "take it all"},
		`/round end force`:                 {"force": "true"},
		`/Round End force:False`:           {"force": "false"},
		`/roll 2d6 >=　7`:                   {"dice": "2d6 >= 7"},
	} {
		request, err := channel().Typed("a", line, nil)
		require.NoError(t, err, line)
		assert.Equal(t, want, request.Values, line)
	}
}

func TestBadLinesAreExplained(t *testing.T) {
	for line, want := range map[string]string{
		`/anwser keep`:           "Did you mean /answer?",
		`/answer`:                "needs choice:",
		`/answer "keep`:          "quote is left open",
		`/round end force:maybe`: "true or false",
		`/import notes.txt`:      "No file is attached",
		`press nothing`:          "No button",
		`fill a:b`:               "no form open",
	} {
		result := channel().Do(t.Context(), "a", line, nil)
		assert.NotEmpty(t, result.Refused, line)
		assert.Contains(t, text.Plain(result.Messages[0].Body, text.EN), want)
	}
}

func TestAPrivateMessageHasOneReader(t *testing.T) {
	c := channel()
	c.Do(t.Context(), "a", "/answer keep", nil)
	assert.Len(t, c.Visible("a"), 1)
	assert.Empty(t, c.Visible("b"))
}

func FuzzLines(f *testing.F) {
	for _, line := range []string{`/answer say:"a\"" b`, "／回答　答え：", "suggest /roll ", "pick a b", "fill"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		result := channel().Do(t.Context(), "a", line, nil)
		assert.True(t, result.Refused == "" || len(result.Messages) == 1)
	})
}
