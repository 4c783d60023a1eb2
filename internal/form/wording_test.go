package form_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/form"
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
		"防御時 増強3":          "「増強」（boost）は、このタイミングのスキルには書けません。タイミングを「攻撃時」（attack）に",
		"いつでも 反撃":          "「防御時」",
		"増強1 / 防御1":        "「増強」",
		"出目+1":             "「攻撃時」",
		"炎属性 ダメージ5":        "「属性」",
		"対象:敵 増強3":         "「対象:敵」を消して",
		"HPごと ダメージ1":       "「マナごと」",
		"召喚(梟: 攻撃時 ダメージ1)": "「ターン終了時」",
	} {
		_, why := typeIn(text.JA, games.Forms()[1], "skills", "技: "+typed)
		assert.Contains(t, why, cause, typed)
	}
}
