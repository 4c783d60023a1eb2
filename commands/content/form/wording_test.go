package form_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/games"
	"shinpan/internal/text"
)

// assertAlike checks that each key makes the same skill as its value.
func assertAlike(t *testing.T, game *form.Game, lines map[string]string) {
	t.Helper()
	for typed, plain := range lines {
		want, why := typeInto(game, "skills", "技: "+plain)
		require.Empty(t, why, plain)
		got, why := typeInto(game, "skills", "技: "+typed)
		assert.Empty(t, why, typed)
		assert.Equal(t, want, got, typed)
	}
}

func TestATimingThatGoesWithoutSayingIsInferred(t *testing.T) {
	assertAlike(t, games.Forms()[0], map[string]string{"軽減2": "防御 軽減2", "中心でも 回復1": "エントリー 中心でも 回復1"})
	assertAlike(t, games.Forms()[1], map[string]string{
		"行動型 増強3":        "行動型 攻撃時 増強3",
		"行動型 attack 増強3": "行動型 攻撃時 増強3",
		"炎属性":            "攻撃時 炎属性",
		"出目+1 / 波及2":     "攻撃時 出目+1 / 波及2",
		"防御2":            "防御時 防御2",
		"反撃":             "防御時 反撃",
		"回避1 / 軽減2":      "defense 回避1 / 軽減2",
		"軽減2 / かばう":      "味方への攻撃時 軽減2 / かばう",
		"対象:味方 防御2":      "ally_attacked 対象:味方 防御2",
	})
}

func TestARefusalUsesTheFormsWords(t *testing.T) {
	for typed, cause := range map[string]string{
		"防御時 増強3":          "「増強」は、このタイミングのスキルには書けません。タイミングを「攻撃時」に",
		"HPごと ダメージ1":       "「マナごと」",
		"召喚(梟: 攻撃時 ダメージ1)": "「ターン終了時」",
	} {
		_, why := typeIn(text.JA, games.Forms()[1], "skills", "技: "+typed)
		assert.Contains(t, why, cause, typed)
	}
}

func TestWhatTheNotationRefusesMayStillBeACard(t *testing.T) {
	for typed, says := range map[string]string{
		"出目+1":            "タイミング：常時",
		"5ダメージ、HP3回復（自分）": "対象に5点のダメージを与える。自身のHPを3点回復する。",
	} {
		part, why := typeIn(text.JA, games.Forms()[1], "skills", "技: "+typed)
		require.Empty(t, why, typed)
		assert.Contains(t, text.Plain(part.Describe(scratch(games.Forms()[1]).Catalog()), text.JA), says)
	}
}

func TestTheBooksAndCardsWordsAreRead(t *testing.T) {
	assertAlike(t, games.Forms()[0], map[string]string{
		"律動2 2ダメージ":          "コスト2 ダメージ2",
		"律動2 律動-1 / 律動+3":    "コスト2 rhythm -1 / rhythm +3",
		"次のセルへ移動／対象を前のセルへ移動": "次のセルへ / 前のセルへ 対象に",
		"向かいのセルへ移動／セル3へ移動":   "向かいのセルへ / セル3へ",
		"自身の命運を3回復":          "回復3 自身に",
		"ダメージを2軽減":           "防御 軽減2",
		"掌握者の攻撃力-1（この戦闘中）":   "攻撃力-1 戦闘中 掌握者に",
		"復讐者全員に2ダメージ":        "ダメージ2 全員に",
		"3@4<=4／2ダメージ":       "3@4<=4 / ダメージ2",
		"3@4<=4（1戦闘1回）":      "戦闘1回 3@4<=4",
	})
	assertAlike(t, games.Forms()[1], map[string]string{
		"マナ2 HP3 2ダメージ":       "消費マナ2 消費HP3 ダメージ2",
		"信仰1 マナ-2 / スコア+1":    "消費信仰1 mana -2 / score +1",
		"マナ2以上なら HP5回復":       "if mana >= 2 heal 5",
		"追加ダメージ+3":            "攻撃時 増強3",
		"被ダメージ-2":             "防御時 軽減2",
		"ダメージを2軽減":            "防御時 軽減2",
		"自身のHPを3回復（コスト：スコア1）": "消費スコア1 回復3 自分に",
	})
}

// A card does not say what a condition belongs to, nor what is prose, so those are not read back.
func TestASamplesCardCanBeTypedBack(t *testing.T) {
	read := 0
	for i, game := range games.Forms() {
		for _, skill := range scratch(game).Catalog().All(pack.Skills) {
			skill = form.Clone(skill)
			skill.Heading().Text = text.Name{}
			data, err := json.Marshal(skill)
			require.NoError(t, err)
			if unreadable.Match(data) || !bytes.Contains(data, []byte(`"effects"`)) {
				continue
			}
			card := text.Plain(skill.Describe(scratch(game).Catalog()), text.JA)
			again, why := typeInto(game, "skills", []string{"", "《技》："}[i]+card)
			if !strings.Contains(why, "unclear which effect") && assert.Empty(t, why, card) {
				said := text.Plain(again.Describe(scratch(game).Catalog()), text.JA)
				// A battle-line read-back is card text, and comes back word for word.
				if i == 1 && !strings.Contains(said, "❓") {
					read++
					assert.Contains(t, said, card)
				}
			}
		}
	}
	assert.Positive(t, read)
}

var unreadable = regexp.MustCompile(`"(when|if|manual|summon|item)":`)
