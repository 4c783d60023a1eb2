package content_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/games"
)

func csv(source string) discordtest.File {
	return discordtest.File{Name: "book.csv", Data: []byte(source)}
}

func TestEveryTemplateImportsWholeAndComesBackTheSame(t *testing.T) {
	r := newRoom(t)
	for _, game := range games.Rules() {
		for _, c := range []struct{ format, locale string }{{"xlsx", "ja"}, {"csv", "en-US"}, {"tsv", "ja"}} {
			system := string(game.Info().Format.System)
			first, second := r.server.NewChannel().User("gm"), r.server.NewChannel().User("gm")
			first.Locale, second.Locale = c.locale, c.locale
			move := func(from *discordtest.Exchange, to discordtest.User) (said string) {
				for _, file := range from.Messages()[0].Files {
					said = to.Run("pack import", "file", file).Text()
					require.Contains(t, said, "✅")
					require.NotRegexp(t, "⚠️|読んでいない|not read", said)
				}
				return said
			}
			move(first.Run("pack template", "game", system, "format", c.format), first)
			exported := first.Run("pack export", "format", c.format)
			assert.Regexp(t, "同じでした|just the same", move(exported, first))
			move(exported, second)
			assert.Equal(t, first.Run("pack export", "format", "csv").Messages()[0].Files[1].Data, second.Run("pack export", "format", "csv").Messages()[0].Files[1].Data)
			assert.Len(t, second.Run("pack export", "format", "csv").Messages()[0].Files, 3)
		}
	}
}

func TestABadRowLeavesTheOthersIn(t *testing.T) {
	gm := newRoom(t).english("gm")
	rows := "Our monsters\n\nNo.,Skills 1,HP,Enemy name,Weapon,Weak,Skills 2\n" +
		"1,Lunge: boost 2,20,Wolf,Fang: hit 4,\"fire, ice\",\n2,,lots,Bear,Fang,,\n3,Lunge,9,Rat,Fang,-,Hide: guard 1\n4,,5,Rat,Fang,,\n"
	said := gm.Run("pack import", "file", csv(rows)).Text()
	assert.Contains(t, said, "enemy ×3")
	assert.Contains(t, said, "line 5 `Bear`: HP: “lots” is not a whole number")
	assert.Contains(t, said, "not read: No.")
	assert.Contains(t, gm.Run("library show", "entry", "Wolf").Text(), "weak: fire, ice")
	assert.Regexp(t, "(?s)Lunge.*Hide", gm.Run("library show", "entry", "Rat").Text())
	assert.Contains(t, gm.Run("library show", "entry", "Rat〔2〕").Text(), "HP 5")

	said = gm.Run("pack import", "file", csv("Name,Kind,HP,wits\nWolf,enemy,3.3E+01,4")).Text()
	assert.Contains(t, said, "HP 20 → HP 33 / ")
	assert.Regexp(t, `wits\D*4`, said)
	assert.Contains(t, gm.Run("library show", "entry", "Wolf").Text(), "Lunge", "what has no column stays")
}

func TestRowsThatCannotBeReadSayWhy(t *testing.T) {
	gm := newRoom(t).english("gm")
	for source, cause := range (values{
		"Name,Effect\nMend,heal 3":      "which game",
		"a,b\n1,2":                      "No row of headings",
		"Name,HP\n":                     "nothing under the headings",
		"Name,Fate,Rhythm\nAoi,0,5":     "out of range",
		"Name,Fate,Rhythm\nAoi,1,000,5": "more cells than there are headings",
	}) {
		assert.Contains(t, gm.Run("pack import", "file", csv(source)).Text(), cause)
	}
	assert.Contains(t, gm.Run("pack export").Text(), "none of your own")
}

func TestTheImportFormTakesAPageOrAFile(t *testing.T) {
	r := newRoom(t)
	gm, alice := r.english("gm"), r.english("alice")
	assert.Contains(t, gm.Run("pack import").Form().Submit(values{"data": "《薬草》\n回復10\n《毒消し》\n毒を治す", "kind": "items"}).Text(), "which game")
	assert.Contains(t, r.save(gm.Press("retry"), values{"game": "senretsu"}), "item ×2")

	form := gm.Run("pack import").Form().Attach("file", csv("効果,名前\n回復3,手当て"))
	assert.Contains(t, form.Submit(values{"game": "irisbane", "share": "true"}).Text(), "skill ×1")
	assert.Contains(t, alice.Run("library show", "entry", "手当て").Text(), "book")
}

func TestTheOrderOfColumnsChangesNothing(t *testing.T) {
	gm := newRoom(t).english("gm")
	said := gm.Run("pack import", "game", "senretsu", "file", csv("名前,種別,コスト,制限,効果\n灯,行動型,マナ2,1戦闘1回,あなたのHPを8点回復する。\n刃,,,,増強3")).Text()
	assert.Contains(t, said, "Automatic ×1")
	assert.Contains(t, said, "work as written: 1")
	assert.Contains(t, gm.Run("pack import", "game", "senretsu", "file", csv("効果,制限,コスト,種別,名前\nあなたのHPを8点回復する。,1戦闘1回,マナ2,行動型,灯")).Text(), "just the same")
	assert.Contains(t, gm.Run("pack import", "game", "senretsu", "file", csv("効果,制限,コスト,種別,名前\nあなたのHPを8点回復する。,1戦闘1回,マナ3,行動型,灯")).Text(), ": コスト：マナ2 → コスト：マナ3")
}
