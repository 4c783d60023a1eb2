package card_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/card"
	"shinpan/combat/card/cardtest"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// generatedBelow starts the part of the manual's page that this test writes.
const generatedBelow = "<!-- The rest is written by: go test ./combat/card -run Manual -update -->\n"

// topics holds cards that show what goes around an effect. Each reads in both games.
var topics = []struct {
	title text.Name
	cards []string
}{
	{text.Name{JA: "タイミング", EN: "Moments"}, []string{
		"戦闘開始時、「闘気」を2個得る。",
		"ラウンド終了時、自身の《生命》を2点回復する。",
		"自身のターン開始時、敵1体に1点のダメージを与える。",
		"自身が移動したとき、自身の《生命》を1点回復する。",
		"他の味方が攻撃判定の対象になったとき、攻撃者に1点のダメージを与える。",
		"自身の攻撃判定が成功したとき、自身の《生命》を1点回復する。",
		"自身への攻撃判定が失敗したとき、攻撃者に2点のダメージを与える。",
		"自身がダメージを与えるたび、その半分だけ自身の《生命》を回復する。",
		"味方が回復を受けたとき、自身の《生命》を1点回復する。",
		"自身の《生命》が初めて半分以下になったとき、敵すべてに3点のダメージを与える。",
		"1戦闘1回。自身の《生命》が0になるとき、代わりに1にする。",
		"敵が倒れたとき、自身の《生命》を3点回復する。",
	}},
	{text.Name{JA: "対象", EN: "Targets"}, []string{
		"同じ《場所》にいる他の味方すべての《生命》を2点回復する。",
		"隣接する《場所》にいる敵を2体まで選び、それぞれに3点のダメージを与える。",
		"ランダムな敵1体に4点のダメージを与える。",
		"《生命》が最も低い味方1体の《生命》を5点回復する。",
	}},
	{text.Name{JA: "数", EN: "Amounts"}, []string{
		"敵1体に［2D＋【知力】］点のダメージを与える。",
		"敵1体に［味方の数×2］点のダメージを与える（最大6点）。",
		"《生命》をX点消費する（Xは1以上5以下）。敵1体に［X×2］点のダメージを与える。",
		"敵1体に1D点のダメージを与え、与えたダメージの半分（端数切り捨て）だけ自身の《生命》を回復する。",
	}},
	{text.Name{JA: "条件・持続・回数", EN: "Conditions, durations and limits"}, []string{
		"自身の《生命》が10以下のときにのみ使用できる。自身の《生命》を8点回復する。",
		"味方1体の《生命》を3点回復する。対象の《生命》が半分以下なら、代わりに6点回復する。",
		"同じ《場所》に他の味方がいる間、自身が受けるダメージを1点軽減する。",
		"1日1回。次のラウンドの終了時まで、自身が与えるダメージを+2する。",
		"敵1体に2ラウンドの間「延焼」を付与する。「延焼」を持つキャラクターは、ラウンド終了時に2点のダメージを受ける。",
	}},
}

var (
	headings    = text.Name{JA: "| カードの文 | ボットの読み |\n|---|---|\n", EN: "| Card text | The bot's read-back |\n|---|---|\n"}
	sharedTitle = text.Name{JA: "両方のゲームの効果", EN: "Effects in both games"}
	gameTitles  = map[string]text.Name{
		"irisbane": {JA: "イリスベインの効果", EN: "Effects in Irisbane"}, "senretsu": {JA: "戦列の効果", EN: "Effects in the battle-line game"},
	}
)

// example reads a card in a game's own words for life and place, and fails unless it is automatic.
func example(t *testing.T, reader *card.Reader, words string) (string, *card.Reading) {
	game := reader.Game()
	life := game.Stat(game.Life).Name
	words = strings.NewReplacer("《生命》", life.JA, "《life》", life.EN, "《場所》", game.PlaceName.JA, "《place》", game.PlaceName.EN).Replace(words)
	in := cardtest.Stage("技", skill.SkillSlot)
	in.Knows = func(kind pack.Kind, _ string) bool { return kind != card.Counters && kind != card.Items }
	reading := read(reader, words, in)
	assert.Empty(t, reading.Unread, words)
	return words, reading
}

func row(t *testing.T, reader *card.Reader, words string, lang text.Lang) string {
	words, reading := example(t, reader, words)
	return fmt.Sprintf("| %s | %s |\n", words, strings.ReplaceAll(text.Plain(reader.Says(reading), lang), "\n", "<br>"))
}

func isShared(definition *skill.Definition) bool {
	return slices.Contains(readers["irisbane"].Game().Effects, definition) && slices.Contains(readers["senretsu"].Game().Effects, definition)
}

func effectTable(t *testing.T, reader *card.Reader, shared bool, lang text.Lang) string {
	table := strings.Replace(strings.Replace(headings.In(lang), "| ", "| | ", 1), "|---|", "|---|---|", 1)
	for _, definition := range reader.Game().Effects {
		if isShared(definition) == shared {
			table += "| " + text.Plain(definition.About, lang) + " " + row(t, reader, definition.Example.JA, lang)
		}
	}
	return table
}

func TestManualShowsWhatCardsCanSay(t *testing.T) {
	for lang, path := range map[text.Lang]string{text.JA: "../../docs/gm/cards.ja.md", text.EN: "../../docs/gm/cards.md"} {
		var made string
		for _, topic := range topics {
			made += "\n### " + topic.title.In(lang) + "\n\n" + headings.In(lang)
			for _, words := range topic.cards {
				example(t, readers["senretsu"], words)
				made += row(t, readers["irisbane"], words, lang)
			}
		}
		made += "\n### " + sharedTitle.In(lang) + "\n\n" + effectTable(t, readers["irisbane"], true, lang)
		for _, game := range []string{"irisbane", "senretsu"} {
			made += "\n### " + gameTitles[game].In(lang) + "\n\n" + effectTable(t, readers[game], false, lang)
		}
		page, err := os.ReadFile(path)
		require.NoError(t, err)
		written, kept, _ := strings.Cut(string(page), generatedBelow)
		if *update {
			require.NoError(t, os.WriteFile(path, []byte(written+generatedBelow+made), 0o644))
		} else {
			assert.Equal(t, made, kept, path)
		}
	}
}

func TestEachEffectHasAnExampleThatReadsInBothLanguages(t *testing.T) {
	for _, reader := range readers {
		for _, definition := range reader.Game().Effects {
			example(t, reader, definition.Example.JA)
			example(t, reader, definition.Example.EN)
		}
	}
}
