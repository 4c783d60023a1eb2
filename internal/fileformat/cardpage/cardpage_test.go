package cardpage_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/fileformat/cardpage"
)

func split(page string, standsAlone func(string) bool) (cards []string) {
	for _, card := range cardpage.Split(page, standsAlone) {
		cards = append(cards, card.Name+"="+strings.ReplaceAll(card.Text, "\n", "/"))
	}
	return cards
}

func TestCardsAreSplitByName(t *testing.T) {
	for page, want := range map[string][]string{
		"霜刃: 増強2を行う。\n灯火：あなたのHPを3点回復する。":                                     {"霜刃=増強2を行う。", "灯火=あなたのHPを3点回復する。"},
		"霜刃: 行動型／コスト：熟練1\n増強2を行う。\n灯火: 常在型\n追加コスト：HP3点。回復する。":                {"霜刃=行動型／コスト：熟練1/増強2を行う。", "灯火=常在型/追加コスト：HP3点。回復する。"},
		"霜刃:\n行動型／コスト：熟練1\n増強2を行う。\n灯火:\n常在型\n回復する。":                         {"霜刃=行動型／コスト：熟練1/増強2を行う。", "灯火=常在型/回復する。"},
		"《霜刃》\n冷たく光る。\n◆スキル効果\n┗ 行動型\n《攻撃》を行う。\n《灯火》（ともしび）\n回復する。":           {"霜刃=冷たく光る。/◆スキル効果/┗ 行動型/《攻撃》を行う。", "灯火=回復する。"},
		"| 《霜刃》 | |||\n| ◆スキル効果 | |||\n| 増強2を行う。 |\n| 《灯火》 | |||\n| 回復する。 |": {"霜刃=| ◆スキル効果 | |||/| 増強2を行う。 |", "灯火=| 回復する。 |"},
		"【霜刃】\n【タイミング】アクト\n【効果】斬る。\n【命運】を1点失う。\n【灯火】 コスト：1\n回復する。":           {"霜刃=【タイミング】アクト/【効果】斬る。/【命運】を1点失う。", "灯火=コスト：1/回復する。"},
		"■霜刃\nタイミング：アクト　コスト：1\n系統：氷\n効果：斬る。\n系譜：北\n\n■灯火\n効果：回復する。\n系譜：南":    {"霜刃=タイミング：アクト　コスト：1/系統：氷/効果：斬る。/系譜：北", "灯火=効果：回復する。/系譜：南"},
		"霜刃\nタイミング：アクト\n効果：斬る。\n灯火\n行動型\n回復する。\n\n風読み\n風を読む。":                {"霜刃=タイミング：アクト/効果：斬る。", "灯火=行動型/回復する。", "風読み=風を読む。"},
		"名称：霜刃　コスト：1\n効果：斬る。\n名称：灯火\n効果：回復する。":                               {"霜刃=コスト：1/効果：斬る。", "灯火=効果：回復する。"},
		"1. 《霜刃》斬る。\n2. 《灯火》あなたは回復する。":                                       {"霜刃=斬る。", "灯火=あなたは回復する。"},
		"霜刃　対象を斬る。\n灯火\t回復する。":                                               {"霜刃=対象を斬る。", "灯火=回復する。"},
		"二択: ひとつを選ぶ。\n・攻め：3点のダメージ。\n・守り：3点回復。\n「もう一度。」\n灯火: 回復する。":           {"二択=ひとつを選ぶ。/・攻め：3点のダメージ。/・守り：3点回復。/「もう一度。」", "灯火=回復する。"},
		"・霜刃: 斬る\n・灯火: 回復する":                                                 {"霜刃=斬る", "灯火=回復する"},
		"この章ではスキルを紹介する。\n《霜刃》\n\n斬る。\n\nさらに斬る。\n---\n《灯火》\n回復する。":            {"=この章ではスキルを紹介する。", "霜刃=斬る。/さらに斬る。", "灯火=回復する。"},
	} {
		assert.Equal(t, want, split(page, nil), page)
	}
}

func TestALineThatStandsAloneIsLeftAsItIs(t *testing.T) {
	whole := func(line string) bool { return line == "一閃" || strings.Contains(line, "@") }
	assert.Equal(t, []string{"=一閃", "=斬 3@4<=4", "=一間", "灯火=行動型/回復する。", "=一閃", "一閃=新しく斬る。", "突=2@2<=2/さらに突く。"},
		split("一閃\n斬 3@4<=4\n一間\n《灯火》\n行動型\n回復する。\n一閃\n一閃\n新しく斬る。\n突: 2@2<=2\nさらに突く。", whole))
}

func TestAPageNumberAndANamesReadingAreLeftOut(t *testing.T) {
	cards := cardpage.Split("1. 疾風突き（しっぷうづき）\n増強3を行う。\n── 42 ──\nその後、防御1を行う。\np.43", nil)
	assert.Equal(t, []cardpage.Card{{Line: 1, Name: "疾風突き", Text: "増強3を行う。\nその後、防御1を行う。"}}, cards)
}
