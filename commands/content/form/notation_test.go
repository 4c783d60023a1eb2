package form_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/games"
	"shinpan/internal/text"
)

// typeInto changes one input of a sample character, and returns the first part that this made,
// with why it was refused or kept as an assisted card.
func typeInto(game *form.Game, input, typed string) (pack.Entry, string) {
	return typeIn(text.EN, game, input, typed)
}

func typeIn(lang text.Lang, game *form.Game, input, typed string) (pack.Entry, string) {
	shelf := scratch(game)
	d := form.NewEditor(shelf, lang, shelf.Catalog().All(pack.Characters)[0], "x")
	if why := d.Submit(game.Pages(d)[0].Open(), form.Values{input: typed}); why != nil {
		return nil, text.Plain(why, lang)
	}
	part := shelf.Own().Entries[0]
	slips := text.Plain(d.Slips(), lang)
	part.Heading().ID = "a"
	return part, slips
}

func TestLinesMeanWhatAPackWould(t *testing.T) {
	irisbane, senretsu := games.Forms()[0], games.Forms()[1]
	for _, c := range []struct {
		game        *form.Game
		input, yaml string
		ways        []string
	}{
		{irisbane, "skills", `skills: [{id: a, name: 斬, cost: 2, effects: [{attack: "3@4<=4[-1]"}]}]`, []string{
			"斬: cost 2 3@4<=4[-1]", "斬：コスト２　３＠４＜＝４［ー１］", "・斬 コスト2、3@4≦4[-1]", "AT3@4<=4[-1] 斬 cost:2",
			"- 「斬」: 3 @ 4 <= 4 [-1], COST 2", "```\r\n斬: コスト2 (1+2)@7/2<=4[-1]\r\n```",
		}},
		{irisbane, "skills", `skills: [{id: a, name: Iron Will, timing: burst, uses: {battle: 1}, when: {cell: 0}, effects: [
			{modify: {stat: damage_taken, by: -2, until: battle}, to: pcs}, {lose: {rhythm: 1}, when: {fate_at_most: 5}}]}]`, []string{
			"Iron Will burst 1 a battle needs center damage taken -2 this battle to all / rhythm -1 if fate <= 5",
			"Iron Will: バースト 戦闘1回 条件：中心 全員に被ダメージー２ 戦闘中／命運5以下なら律動−1",
		}},
		{irisbane, "skills", `skills: [{id: a, name: 睨み, text: "１つ #2", effects: [{manual: "Ａ / b"}]}]`, []string{
			"睨み: GM「Ａ / b」 ＃ １つ #2", "睨み: gm “Ａ / b”#１つ #2",
		}},
		{senretsu, "skills", `skills: [{id: a, name: 祈り, type: active, target: ally, cost: {mana: 1}, effects: [
			{heal: 4, dice: 1, per: faith}, {cure: poison, if: {stat: hp, at_least: 0}}]}]`, []string{
			"祈り: active target ally cost mana 1 heal 1d6+4 per faith; cure poison if hp >= 0",
			"祈り 行動型 対象：味方 消費マナ１ 信仰ごと回復1D6+4 / ＨＰ０以上なら毒を治す",
		}},
		{senretsu, "skills", `skills: [{id: a, name: 呼ぶ, effects: [{summon: {id: 梟, name: 梟, effects: [{damage: 2}, {topple: true}]}}]}]`, []string{
			"呼ぶ: 召喚（梟：２ダメージ／転倒）", "呼ぶ summon (梟 damage 2 / topple)",
		}},
		{senretsu, "gear", `weapons: [{id: a, name: 弓, hit: 6, category: 長弓, element: fire}]`, []string{
			"弓: hit 6 category 長弓 element Fire", "弓 命中率６炎属性 カテゴリ：長弓",
		}},
		{senretsu, "items", `items: [{id: a, name: Box 2, effects: [{heal: 9}]}]`, []string{"Box 2: heal 9", "Box 2 x3: heal 9", "Box 2×３：回復９"}},
	} {
		want, problems := pack.Parse([]byte("system: "+string(c.game.Info.Format.System)+"\n"+c.yaml), shelves().Formats(), nil)
		require.Empty(t, problems)
		for _, typed := range c.ways {
			part, why := typeInto(c.game, c.input, typed)
			assert.Empty(t, why, typed)
			assert.Equal(t, want.Entries[0], part, typed)
		}
	}
}

func TestADoubtfulLineIsNeverGuessedAt(t *testing.T) {
	for typed, cause := range map[string]string{
		"Slash: cots 2 3@4<=4":         "Did you mean something like cost 2?",
		"斬 コスと2 3@4<=4":                "There is no skill named",
		"Ember Cat":                    "Did you mean “Ember Cut”?",
		"Slash: 3@4<=4 to self heal 1": "put / between two effects",
		"Slash: cost 1 cost 2 heal 1":  "clashes",
		"Slash: 3@4":                   "Write power@dice<=threshold",
		"Slash: heal 1.5":              "not understood",
		"Slash: heal 99999999999":      "too large",
		"Glare: frightens everyone":    "saved as an assisted card",
		"Glare: cost 1":                "There is no effect",
		strings.Repeat("Needle\n", 99): "too many lines",
	} {
		_, why := typeInto(games.Forms()[0], "skills", typed)
		assert.Contains(t, why, cause)
	}
}
