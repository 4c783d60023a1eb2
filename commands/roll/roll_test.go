package roll_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/dice"
	"shinpan/commands/roll"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/library"
	"shinpan/store/table"
)

type channel struct{ lang text.Lang }

// roll types a command for an English reader. The dice start 2, 5, 1, 4, 6, 3.
func (c channel) roll(t *testing.T, typed string) (chat.Reply, error) {
	source := dice.Scripted(dice.Seeded(1, 1))
	source.Queue(2, 5, 1, 4, 6, 3)
	db, err := store.Open(filepath.Join(t.TempDir(), "rolls.db"))
	require.NoError(t, err)
	defer db.Close()
	shelves, err := library.New(db, nil, nil)
	require.NoError(t, err)
	handler := roll.Handler{DB: db, Library: shelves, Tables: table.NewRepository(db, nil, c.lang), Dice: source}
	return handler.Feature().Commands[0].Run(t.Context(), chat.Request{
		User: chat.User{ID: "1", Name: "alice"}, Lang: text.EN, Values: map[string]string{"dice": typed},
	})
}

func (c channel) first(t *testing.T, typed string) chat.Message {
	t.Helper()
	reply, err := c.roll(t, typed)
	require.NoError(t, err, typed)
	return reply.Messages[0]
}

var japanese = channel{text.JA}

func shown(m chat.Message) string { return text.Plain(m.Body, m.Lang) }

func TestARollIsPublicInTheChannelsLanguage(t *testing.T) {
	message := japanese.first(t, "x2 2d6>=7 2回目")
	assert.False(t, message.Private)
	assert.Equal(t, "│ 2回目\n#1\n(2D6>=7) ＞ 7[2,5] ＞ 7 ＞ 成功\n#2\n(2D6>=7) ＞ 5[1,4] ＞ 5 ＞ 失敗", shown(message))
}

func TestASecretRollShowsOthersOnlyThatItWasMade(t *testing.T) {
	reply, err := japanese.roll(t, "S2D6>=7 the trap")
	require.NoError(t, err)
	require.Len(t, reply.Messages, 2)
	assert.True(t, reply.Messages[0].Private)
	assert.Equal(t, "│ the trap\n(2D6>=7) ＞ 7[2,5] ＞ 7 ＞ success", shown(reply.Messages[0]))
	assert.False(t, reply.Messages[1].Private)
	assert.Equal(t, "@alice がシークレットダイスを振りました。", shown(reply.Messages[1]))
}

func TestTypedTextStaysText(t *testing.T) {
	message := japanese.first(t, "2d6*2*3 @everyone")
	assert.Empty(t, message.Pings)
	assert.Equal(t, "│ \\@everyone\n(2D6\\*2\\*3) ＞ 7[2,5]\\*2\\*3 ＞ 42", text.Markdown(message.Body, text.JA))
}

func TestALongResultFitsOneMessageAndLosesNothing(t *testing.T) {
	for _, typed := range []string{"x100 100D100", "x100 choice[" + strings.Repeat("*", 200) + ",*] " + strings.Repeat("_", 240)} {
		message := japanese.first(t, typed)
		assert.LessOrEqual(t, text.Length(text.Markdown(message.Body, text.JA)), 2000)
		require.Len(t, message.Files, 1)
		assert.Contains(t, string(message.Files[0].Data), "\n#100\n")
	}
}

func TestARefusalNamesTheCause(t *testing.T) {
	_, err := japanese.roll(t, "C(1/0)")
	require.IsType(t, &chat.Refusal{}, err)
	assert.ErrorContains(t, err, "“C(1/0)” cannot be rolled. Nothing can be divided by 0.")
}

func TestEveryExampleInTheDocs(t *testing.T) {
	example := regexp.MustCompile("(?m)^\\| `/roll ([^`]+)` \\| (?:`([^`]+)`)?")
	for page, lang := range map[string]text.Lang{"dice.md": text.EN, "dice.ja.md": text.JA} {
		source, err := os.ReadFile("../../docs/players/" + page)
		require.NoError(t, err)
		rows := example.FindAllStringSubmatch(string(source), -1)
		require.Len(t, rows, strings.Count(string(source), "`/roll "), "every example is a row of a table")
		for _, row := range rows {
			assert.Contains(t, shown(channel{lang}.first(t, row[1])), row[2], page)
		}
	}
}
