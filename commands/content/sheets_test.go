package content_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func udonariumPiece(name, stat string) string {
	return fmt.Sprintf(`<character><data name="character"><data name="common"><data name="name">%s</data></data>`+
		`<data name="detail"><data name="%s">17</data></data></data></character>`, name, stat)
}

func TestARoomOffersEachOfItsCharacters(t *testing.T) {
	r := newRoom(t)
	alice := r.english("alice")
	room := "<room>" + udonariumPiece("Suzu", "命運") + udonariumPiece("Kai", "HP") + udonariumPiece("Cat", "age") + "</room>"
	assert.Contains(t, alice.Run("character import", "file", file(room)).Text(), "Suzu, Kai, Cat")
	assert.Contains(t, alice.Run("pack export").Text(), "none of your own")
	assert.Contains(t, alice.Pick("sheet", "1").Text(), "HP 17")
	assert.Contains(t, alice.Pick("sheet", "0").Text(), "fate 17")
	assert.Contains(t, alice.Pick("sheet", "2").Text(), "which game")
	assert.Contains(t, alice.Press("game:irisbane").Text(), "age 17")
}

const shieldBearer = `system: senretsu
skills:
- {id: brace, name: Brace, card: "行動型。あなたのHPを3点回復する。"}
weapons:
- {id: club, name: Club, hit: 5}
shields:
- {id: door, name: Door, protect: 2, skills: [brace]}
characters:
- {id: gon, name: Gon, hp: 40, main: club, shield: door, stats: {筋力B: 2, 技能 1: 4}, palette: "2D6+{筋力B} 腕相撲"}
`

func TestEveryExportImportsWholeForAnotherPerson(t *testing.T) {
	r := newRoom(t)
	alice := r.english("alice")
	require.Contains(t, alice.Run("pack import", "file", file(shieldBearer)).Text(), "✅")
	exports := append(alice.Run("character export", "character", "Gon").Messages(), alice.Run("pack export").Messages()...)
	require.Len(t, exports, 3)
	for _, export := range exports {
		bob := r.server.NewChannel().User("bob")
		require.Contains(t, bob.Run("character import", "file", export.Files[0]).Text(), "✅")
		assert.Contains(t, bob.Run("library show", "entry", "Door").Text(), "Brace")
		assert.Contains(t, bob.Run("library show", "entry", "Brace").Text(), "3点回復")
		// The form must give back every stat that an import can make.
		r.save(bob.Run("character edit", "character", "Gon"), nil)
		assert.Contains(t, bob.Run("roll", "dice", "腕相撲").Text(), "(2D6+2)")
		assert.True(t, strings.HasSuffix(bob.Run("roll", "dice", "C({技能 1})").Text(), "4"))
	}
}

func TestAnImportSaysWhichEncodingItTook(t *testing.T) {
	r := newRoom(t)
	alice, piece := r.english("alice"), file(udonariumPiece("Ren\xE9\x92s", "HP"))
	assert.Contains(t, alice.Run("character import", "file", piece).Text(), "guessed to be Shift")
	assert.Contains(t, alice.Run("character import", "file", piece, "encoding", "windows-1252").Text(), "René’s")
}
