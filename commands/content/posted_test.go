package content_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/frontend/discordtest"
)

func TestAMessagesMenuImportsItsCharacter(t *testing.T) {
	const menu = "Import this character"
	const piece = `{"kind":"character","data":{"name":"Suzu","status":[{"label":"命運","value":17,"max":17}]}}`
	r := newRoom(t)
	bob, picture := r.english("bob"), discordtest.File{Name: "face.png", Data: []byte("\x89PNG")}
	for _, x := range []*discordtest.Exchange{
		bob.RunOn(menu, "here is mine "+piece+" thanks", picture),
		bob.RunOn(menu, "mine:\n```json\n"+piece+"\n```"),
		bob.RunOn(menu, "see the file", picture, discordtest.File{Name: "message.txt", Data: []byte(piece)}),
	} {
		assert.Contains(t, x.Text(), "**Suzu**: fate 17")
		assert.True(t, x.Private())
	}
	assert.Contains(t, bob.RunOn(menu, "《一閃》 2点のダメージを与える。").Text(), "no character in this message")
	assert.Contains(t, bob.RunOn(menu, "", picture).Text(), "no character in this message")
	assert.Contains(t, bob.RunOn(menu, "https://sheets.example/?id=3").Text(), "opens no address")

	assert.Contains(t, bob.RunOn(menu, `{"kind":"character","data":{"name":"Nobody"}}`).Text(), "which game")
	assert.Contains(t, bob.Press("game:senretsu").Text(), "✅")
}
