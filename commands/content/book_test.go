package content_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/fileformat/spreadsheet"
	"shinpan/internal/frontend/discordtest"
)

// hundredCards is a workbook whose last card is assisted.
func hundredCards(t *testing.T) discordtest.File {
	sheet := spreadsheet.Sheet{Name: "スキル", Headings: []string{"効果", "コスト", "スキル名", "タイミング"}}
	add := func(cells ...string) { sheet.Rows = append(sheet.Rows, spreadsheet.Row{Cells: cells}) }
	for n := 1; n <= 33; n++ {
		add(fmt.Sprintf("対象に攻撃判定%d@2<=4を行う。", n), "1", fmt.Sprint("剣の型", n), "アクト")
		add(fmt.Sprintf("自身の【命運】を%d点回復する。", n), "2", fmt.Sprint("息の型", n), "アクト")
		add(fmt.Sprintf("掌握者に%d点のダメージを与える。", n), "", fmt.Sprint("残響", n), "ラウンド終了時")
	}
	add("古い傷跡が疼き、仇に報いが訪れる。", "1", "報い", "アクト")
	data, err := spreadsheet.Workbook([]spreadsheet.Sheet{sheet})
	require.NoError(t, err)
	return discordtest.File{Name: "book.xlsx", Data: data}
}

func TestOnePersonEntersTheBookAndAnotherPlaysFromIt(t *testing.T) {
	r := newRoom(t)
	gm, alice := r.User("gm"), r.User("alice")
	said := gm.Run("pack import", "file", hundredCards(t), "game", "irisbane", "share", true).Text()
	assert.Contains(t, said, "スキル 100 件")
	assert.Contains(t, said, "自動 99 枚")
	assert.Contains(t, said, "1 枚：報い")

	assert.Contains(t, gm.Press("review").Text(), "古い傷跡")
	assert.Contains(t, r.save(gm.Press("settle"), values{"target": "boss", "effect": "damage", "amount": "7"}), "✅ 自動")
	assert.Contains(t, gm.Press("try").Text(), "命運 60 → 53")
	assert.Contains(t, gm.Press("next").Text(), "自動 100 枚")

	assert.Len(t, suggested(alice.Suggest("library show", "entry", "剣の型3")), 5)
	assert.NotContains(t, r.avenger(alice, "葵", "剣の型3\n報い\n残響2"), "手動で")
	r.public(gm.Run("battle start", "encounter", "circus"))
	r.public(alice.Run("join", "character", "葵"))
	r.dice.Queue(1)
	r.public(alice.Run("entry", "position", "1"))
	r.public(gm.Run("battle begin"))
	r.public(gm.Run("gm phase", "phase", "pc"))
	r.public(gm.Run("gm remove", "piece", "d2")) // it shields the boss
	assert.Contains(t, r.public(alice.Run("skill", "skill", "報い")), "fate 15 → 8")
	r.dice.Queue(1, 6)
	assert.Contains(t, r.public(alice.Run("attack", "target", "d1", "skill", "剣の型3")), "fate 6 → 3")
}

func TestAReviewReachesEveryCardOfAnImport(t *testing.T) {
	gm := newRoom(t).User("gm")
	gm.Run("pack import", "game", "senretsu", "file", csv("名前,種別,効果\n香,消耗品,よい匂いがする。\n歌,スキル,昔の歌を口ずさむ。\n舞,スキル,古い舞を舞う。"))
	seen := gm.Press("review").Text() + gm.Press("next").Text() + gm.Press("next").Text()
	for _, words := range []string{"よい匂い", "昔の歌", "古い舞"} {
		assert.Contains(t, seen, words)
	}
	assert.Contains(t, gm.Press("next").Text(), "最後まで")
}

func TestACardIsCorrectedInMidBattleOnDiscord(t *testing.T) {
	r := newRoom(t)
	gm, alice := r.english("gm"), r.english("alice")
	r.avenger(alice, "Aoi", "Mend: 律動を1点消費し、自身の命運を3点回復する。")
	gm.Run("battle start", "encounter", "circus")
	alice.Run("join", "character", "Aoi")
	alice.Run("card", "card", alice.Suggest("card", "card", "Men").Choices()[0].Value)
	opened := alice.Press("correct")
	edited := strings.Replace(filled(opened)["reading"], "3", "7", 1)
	assert.Contains(t, opened.Form().Submit(values{"reading": edited}).Text(), "restore 7 fate")
	assert.NotContains(t, r.Last().Text(), "by hand")
	assert.Contains(t, opened.Form().Submit(values{"reading": edited}).Text(), "has changed since")
}
