package content_test

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/games"
)

func file(source string) discordtest.File {
	return discordtest.File{Name: "mine.txt", Data: []byte(source)}
}

func TestAPackMovesBetweenServersWithoutLoss(t *testing.T) {
	r := newRoom(t)
	for _, game := range games.Rules() {
		first, second := r.server.NewChannel().User("gm"), r.server.NewChannel().User("gm")
		require.Contains(t, first.Run("pack import", "file", file(string(game.Info().Sample))).Text(), "✅")
		exported := r.download(first.Run("pack export"))
		require.Contains(t, second.Run("pack import", "file", exported).Text(), "✅")
		assert.Equal(t, string(exported.Data), string(r.download(second.Run("pack export")).Data))
		assert.Contains(t, second.Run("pack import", "file", exported).Text(), "前からあったものと同じでした")
	}
}

func TestOneEntryExportsWithItsPartsAndNothingElse(t *testing.T) {
	r := newRoom(t)
	alice, bob := r.english("alice"), r.english("bob")
	r.avenger(alice, "Secret", "Doom: 9@9<=6")
	r.avenger(alice, "Aoi", "Slash: 3@4<=4\nEmber Cut")
	exported := r.download(alice.Press("share"))
	assert.NotContains(t, string(exported.Data), "Doom")
	assert.Contains(t, bob.Run("pack import", "file", exported).Text(), "skill ×1, avenger ×1")

	card := bob.Run("character import", "file", r.download(alice.Press("export"))).Text()
	assert.Contains(t, card, "“Slash” [act] attack the target with 3@4<=4")
}

func TestABadFileChangesNothingAndSaysWhy(t *testing.T) {
	r := newRoom(t)
	alice := r.english("alice")
	const typo = "system: irisbane\nskills:\n- {id: a, name: A, text: b}\n- {id: b, name: B, cots: 1}"
	for source, cause := range (values{
		typo:                            "line 4 `skills[b].cots`: There is no field “cots”. Did you mean “cost”?",
		strings.Repeat("#", 1<<20+1):    "at most 1 MiB",
		"system: irisbane":              "holds nothing",
		`{"kind":"character","data":{"`: "The JSON is broken",
	}) {
		assert.Contains(t, alice.Run("pack import", "file", file(source)).Text(), cause)
	}
	assert.Contains(t, alice.Run("pack export").Text(), "none of your own")

	assert.Contains(t, alice.Run("pack import").Form().Submit(values{"data": typo}).Text(), "cots")
	reopened := alice.Press("retry")
	assert.Equal(t, typo, filled(reopened)["data"])
	assert.Contains(t, reopened.Form().Submit(values{"data": "```yaml\n" + strings.Replace(typo, "cots", "text", 1) + "\n```"}).Text(), "skill ×2")
}

func TestASheetBecomesACharacterWithAnAccount(t *testing.T) {
	r := newRoom(t)
	alice := r.english("alice")
	clipboard, err := os.ReadFile("../../internal/fileformat/charsheet/testdata/ccfolia.json")
	require.NoError(t, err)
	card := r.save(alice.Run("character import"), values{"data": string(clipboard)})
	for _, said := range []string{"fate 23, barrier 4, rhythm 6", "“抜き打ち” [act, 2 rhythm] attack the target with 4@4<=4", "assumed**: cost 1 for 影縫い", "年齢 19", "雨の日に来る。"} {
		assert.Contains(t, card, said)
	}

	card = r.save(alice.Run("character import"), values{"data": `{"kind":"character","data":{"name":"カイ","initiative":7,"status":[{"label":"ＨＰ","value":9,"max":61}]}}`})
	assert.Contains(t, card, "HP 61, speed 7")

	refused := alice.Run("character import", "file", file(strings.Replace(string(clipboard), `"value": 6`, `"value": 0`, 1)))
	assert.Contains(t, refused.Text(), "0 is out of range")
	assert.Contains(t, r.save(alice.Press("retry"), values{"rhythm": "4"}), "抜き打ち")
}
