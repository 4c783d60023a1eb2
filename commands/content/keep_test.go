package content_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/frontend/discordtest"
)

func TestARefusedFormKeepsWhatWasTyped(t *testing.T) {
	r := newRoom(t)
	alice := r.english("alice")
	typed := values{"name": "Aoi", "fate": "lots", "barrier": "3", "rhythm": "5", "skills": "Slash: cost 2 3@4<=4\nMend"}
	refusal := alice.Run("character new", "game", "irisbane").Form().Submit(typed).Text()
	assert.Contains(t, refusal, "**Fate**: “lots” is not a whole number.")
	assert.Contains(t, refusal, "**Skills**: line 2: There is no skill named")
	assert.Empty(t, suggested(alice.Suggest("library delete", "entry", "")), "not even the good skill was saved")
	assert.Contains(t, alice.Press("notation").Text(), "`cost 2 3@4<=4`\n  → ")

	reopened := alice.Press("retry")
	assert.Equal(t, typed, filled(reopened))
	r.save(reopened, values{"fate": "20", "skills": ""})
}

func TestNothingIsMadeTwice(t *testing.T) {
	r := newRoom(t)
	gm := r.english("gm")
	form := gm.Run("encounter new", "game", "senretsu").Form()
	typed := values{"name": "Pass", "enemy": "Wolf", "gear": "Fang: hit 4"}
	form.Submit(typed).Redeliver()
	r.server.Settle()
	form.Submit(typed)
	assert.Len(t, suggested(gm.Suggest("library delete", "entry", "")), 3)

	form, typed = gm.Press("edit:enemy2").Form(), values{"enemy": "Imp", "gear": "Fang"}
	form.Submit(typed)
	assert.Contains(t, form.Submit(typed).Text(), "saved after the form was opened")
	gm.Run("encounter edit", "encounter", "Pass")
	assert.Equal(t, "Wolf×1: line 1\nImp×1: line 1", filled(gm.Press("edit:main"))["enemies"])
}

func TestEntriesAreTheirAuthorsInEveryChannelOfOneServer(t *testing.T) {
	r := newRoom(t)
	gm, alice := r.english("gm"), r.english("alice")
	r.save(gm.Run("encounter new", "game", "irisbane"), values{"name": "Crypt", "boss": "Lich", "skills": "Doom: 1@1<=1"})
	assert.Contains(t, r.Sibling().User("gm").Run("encounter show", "encounter", "crypt").Text(), "Doom")
	assert.NotContains(t, r.server.NewChannel().User("gm").Run("encounter list").Text(), "Crypt")
	assert.Contains(t, alice.Run("encounter show", "encounter", "Crypt").Text(), "was not found")
	assert.Contains(t, gm.Run("encounter show", "encounter", "Cript").Text(), "Did you mean “Crypt”?")
	assert.Empty(t, suggested(alice.Suggest("library show", "entry", "Doom")))
	assert.Empty(t, r.Public())
}

func TestASharedEncounterSpoilsNothingUntilItIsCopied(t *testing.T) {
	r := newRoom(t)
	alice := r.english("alice")
	assert.Empty(t, suggested(alice.Suggest("library show", "entry", "Spotlight")))
	assert.NotContains(t, alice.Run("encounter show", "encounter", "circus").Text(), "Spotlight")
	assert.Contains(t, r.save(alice.Press("copy"), nil), "Spotlight")
	card := r.save(alice.Press("edit:cell1"), values{"name": ""})
	assert.NotContains(t, card, "Ticket Booth")
	assert.Contains(t, card, "Mirror Maze")
	assert.Contains(t, alice.Run("encounter delete", "encounter", "circus").Text(), "only your own")
}

func TestEditingACopyLeavesTheOriginalAlone(t *testing.T) {
	r := newRoom(t)
	alice := r.english("alice")
	r.avenger(alice, "Aoi", "Slash: 3@4<=4\nMend: heal 3")
	r.save(alice.Run("character edit", "character", "Aoi"), values{"skills": "Slash: 4@4<=4\nMend"})
	assert.Len(t, suggested(alice.Suggest("library delete", "entry", "Slash")), 1, "a skill that only she has is changed in place")

	r.save(alice.Press("copy"), values{"name": "Ren", "skills": "Slash: 9@4<=4\nMend: heal 3"})
	r.save(alice.Run("library edit", "entry", "Mend"), values{"effects": "heal 5"})
	assert.Equal(t, "Slash: 4@4<=4\nMend: heal 5", filled(alice.Run("character edit", "character", "Aoi"))["skills"])
	assert.Equal(t, "Slash: 9@4<=4\nMend: heal 5", filled(alice.Run("character edit", "character", "Ren"))["skills"])
	assert.Contains(t, alice.Run("library show", "entry", "Slash").Text(), "Several are named")
}

func TestAChangedLineKeepsItsOtherLanguage(t *testing.T) {
	r := newRoom(t)
	opened := r.User("alice").Run("character edit", "character", "灯里")
	r.save(opened, values{"skills": strings.Replace(filled(opened)["skills"], "熾火斬り: コスト2", "熾火斬り: コスト7", 1)})
	assert.Contains(t, filled(r.english("alice").Run("character edit", "character", "Akari (copy)"))["skills"], "Ember Cut: cost 7")
}

func TestDeleting(t *testing.T) {
	r := newRoom(t)
	alice := r.english("alice")
	r.avenger(alice, "Aoi", "Slash: 3@4<=4\nMend: heal 3")
	r.avenger(alice, "Ren", "Mend")
	assert.Contains(t, alice.Run("library delete", "entry", "Mend").Text(), "is in use (Aoi, Ren)")
	assert.Contains(t, alice.Run("character delete", "character", "Aoi").Text(), "Nothing else uses: Slash")
	message, button, _ := alice.Find("confirm:parts")
	assert.Contains(t, alice.Use(message, button).Text(), "is deleted")
	assert.Contains(t, alice.Use(message, button).Text(), "no longer there")
	assert.Equal(t, []string{"Ren (avenger, Irisbane)", "Mend (skill, Irisbane)"}, suggested(alice.Suggest("library delete", "entry", "")))
}

func TestEveryKindHasAFormAndEveryEntryIsListed(t *testing.T) {
	r := newRoom(t)
	alice := r.english("alice")
	for kind, effects := range (values{"irisbane:skills": "1@1<=1", "senretsu:skills": "heal 1", "senretsu:items": "heal 1", "senretsu:weapons": "hit 5", "senretsu:shields": "protect 1"}) {
		r.save(alice.Run("library new", "kind", kind), values{"name": "Part", "effects": effects})
	}
	assert.Contains(t, alice.Run("library list").Text(), "Part (shield")
	assert.Contains(t, alice.Press("list:1").Text(), "List (2 of")
	_, menu, _ := alice.Find("pick:show")
	assert.Contains(t, alice.Pick("pick:show", menu.Options[0].Value).Text(), menu.Options[0].Label)
}

func TestTheLargestCharacterCanStillBeShownAndEdited(t *testing.T) {
	r := newRoom(t)
	alice := r.english("alice")
	var skills, ids strings.Builder
	for i := range 20 {
		fmt.Fprintf(&skills, "- {id: s%d, name: Art %[1]d, text: %s}\n", i, strings.Repeat("長", 500))
		fmt.Fprintf(&ids, "s%d,", i)
	}
	source := fmt.Sprintf("system: irisbane\nskills:\n%scharacters: [{id: a, name: Aoi, fate: 9, rhythm: 1, skills: [%s]}]", &skills, &ids)
	require.Contains(t, alice.Run("pack import", "file", file(source)).Text(), "✅")
	opened := alice.Run("character edit", "character", "Aoi")
	names := filled(opened)["skills"]
	assert.True(t, strings.HasPrefix(names, "Art 0\nArt 1\n"), "lines too long for a form are names alone")
	assert.Contains(t, r.save(opened, values{"skills": strings.TrimPrefix(names, "Art 0\n")}), "長長長")
	assert.NotContains(t, filled(alice.Press("edit:main"))["skills"], "Art 0")
}

func TestAnEncounterOfThirtyKindsOfEnemyCanStillBeEdited(t *testing.T) {
	r := newRoom(t)
	gm := r.english("gm")
	long := strings.Repeat("長", 30)
	var enemies, groups strings.Builder
	for i := range 30 {
		fmt.Fprintf(&enemies, "- {id: e%d, name: %s%d, hp: 9, main: w}\n", i, long, i)
		fmt.Fprintf(&groups, "{enemy: e%d},", i)
	}
	source := fmt.Sprintf("system: senretsu\nweapons: [{id: w, name: w}]\nenemies:\n%sencounters: [{id: %s, name: Horde, enemies: [%s]}]", &enemies, long+"長長", &groups)
	require.Contains(t, gm.Run("pack import", "file", discordtest.File{Name: "a.yaml", Data: []byte(source)}).Text(), "✅")
	r.save(gm.Run("encounter copy", "encounter", "Horde"), nil)
	assert.Contains(t, r.save(gm.Pick("pages:2", "enemy30"), values{"enemy": "Last line 2"}), "line 2: Last")
}

func TestAnOlderCardsButtonsDoWhatTheySay(t *testing.T) {
	r := newRoom(t)
	gm := r.english("gm")
	r.save(gm.Run("encounter new", "game", "senretsu"), values{"name": "Pass", "enemy": "Wolf", "gear": "Fang: hit 4"})
	older, add, _ := gm.Find("edit:enemy2")
	_, wolf, _ := gm.Find("edit:enemy1")
	r.save(gm.Use(older, add), values{"enemy": "Imp", "gear": "Fang"})
	assert.Contains(t, r.save(gm.Use(older, add), values{"enemy": "Bat", "gear": "Fang"}), "Wolf ×1, Imp ×1, Bat ×1")

	r.save(gm.Press("edit:main"), values{"enemies": "Imp\nWolf"})
	assert.Equal(t, "Wolf×1: line 1", filled(gm.Use(older, wolf))["enemy"])
	r.save(gm.Press("edit:main"), values{"enemies": "Imp"})
	assert.Contains(t, gm.Use(older, wolf).Text(), "has changed since")
}

func TestAnEnemyInTwoLinesStaysOneEnemy(t *testing.T) {
	r := newRoom(t)
	gm := r.english("gm")
	r.save(gm.Run("encounter new", "game", "senretsu"), values{"name": "Pass", "enemy": "Wolf", "gear": "Fang: hit 4"})
	r.save(gm.Press("edit:main"), values{"enemies": "Wolf line 1\nWolf x2 line 2"})
	r.save(gm.Press("edit:enemy1"), values{"stats": "HP 77"})
	assert.Contains(t, filled(gm.Press("edit:enemy2"))["stats"], "HP 77")
	assert.Len(t, suggested(gm.Suggest("library delete", "entry", "Wolf")), 1)
}

func TestAReopenedFormHasAnIdOfItsOwn(t *testing.T) {
	alice := newRoom(t).english("alice")
	form := alice.Run("character new", "game", "irisbane").Form()
	ids := map[string]bool{form.CustomID: true}
	for _, fate := range []string{"lots", "more"} {
		form.Submit(values{"name": "Aoi", "fate": fate})
		form = alice.Press("retry").Form()
		ids[form.CustomID] = true
	}
	assert.Len(t, ids, 3)
}
