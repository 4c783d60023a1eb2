package discord_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/chat"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/text"
)

func TestAFormHasHelpMenusAndUploads(t *testing.T) {
	r := connected(t, neverDefer)
	r.on(func(request chat.Request) chat.Reply {
		if request.Kind == chat.Typed {
			return chat.Reply{Form: &chat.Form{Token: "form", Help: text.Literal("*help*"), Fields: []chat.Field{
				{Name: "size", Type: chat.MenuField, Value: "b", Help: text.Literal(strings.Repeat("長", 300)), Items: []chat.MenuItem{{Value: "a"}, {Value: "b"}}},
				{Name: "who", Type: chat.UserField, Required: true},
				{Name: "file", Type: chat.FileField},
				{Name: "none", Type: chat.FileField},
			}}}
		}
		data, err := request.Files["file"].Read(t.Context(), 99)
		assert.NoError(t, err)
		assert.Len(t, request.Files, 1)
		return chat.Say(request.Whisper(text.Literal(request.Values["size"] + request.Names[chat.UserID(request.Values["who"])] + string(data))))
	})
	form := r.alice.Run("act").Form()
	assert.Equal(t, `\*help\*`, form.Help)
	sent := form.Attach("file", discordtest.File{Name: "a.csv", Data: []byte("!")}).Submit(map[string]string{"who": "carol"})
	assert.Equal(t, "bcarol!", sent.Text())
}
