package discordtest

import (
	"context"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// echo answers every request with its reply.
type echo struct{ reply chat.Reply }

func (echo) Commands() []chat.Command { return []chat.Command{{Path: "act"}} }

func (e echo) Handle(context.Context, chat.Request) chat.Reply { return e.reply }

func TestBrokenLimitsAreCaught(t *testing.T) {
	button := chat.Button{ID: "a", Token: "a"}
	say := func(rows ...chat.Row) chat.Reply {
		return chat.Say(chat.Message{Private: true, Body: text.Literal("hello"), Rows: rows})
	}
	for want, reply := range map[string]chat.Reply{
		"custom_id is repeated": say(chat.Rows(button, button)...),
		"rows: 6":               say(slices.Repeat(chat.Rows(button), 6)...),
		"101 is outside":        say(chat.Rows(chat.Button{ID: "a", Token: strings.Repeat("a", 101)})...),
		"shares its row":        say(chat.Row{Buttons: []chat.Button{button}, Menu: &chat.Menu{Token: "m", Items: []chat.MenuItem{{Value: "v"}}}}),
		"rows in a form: 0":     {Form: &chat.Form{Token: "f"}},
	} {
		t.Run(want, func(t *testing.T) {
			s := New(t)
			s.Connect(echo{reply})
			s.NewChannel().User("alice").Run("act")
			assert.Contains(t, strings.Join(s.TakeViolations(), "\n"), want)
		})
	}
}

func TestBadCommandsAreCaught(t *testing.T) {
	option := func(name string, required bool) command {
		return command{Type: 3, Name: name, Description: "d", Required: required}
	}
	for want, options := range map[string][]command{
		"not allowed":         {option("Upper", false)},
		"is repeated":         {option("a", false), option("a", false)},
		"follows an optional": {option("a", false), option("b", true)},
		"locale":              {{Type: 3, Name: "a", Description: "d", Names: map[string]string{"ja-JP": "あ"}}},
	} {
		broken := checkCommands([]command{{Name: "act", Description: "d", Contexts: []int{0}, Options: options}})
		require.Len(t, broken, 1, want)
		assert.Contains(t, broken[0], want)
	}
}

func TestSchemaTellsGoodFromBad(t *testing.T) {
	if os.Getenv("SHINPAN_SHARED") == "" {
		t.Skip("set SHINPAN_SHARED to the folder with discord-openapi.json")
	}
	require.NoError(t, validate("MessageCreateRequest", []byte(`{"content":"hello"}`)))
	require.Error(t, validate("MessageCreateRequest", []byte(`{"content":7}`)))
}
