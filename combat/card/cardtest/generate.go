// Package cardtest makes cards for tests: generated ones, and those of a file of model-written cards.
package cardtest

import (
	"math/rand/v2"
	"regexp"
	"strings"

	"shinpan/combat/skill"
)

// choices gives, for each {name} in a template, the wordings that may stand there, split by "|".
type choices map[string]string

var shared = choices{
	"card":  "{used}|{used}|{triggered}|{triggered}|{standing}|{interrupt}",
	"used":  "{limit}{cost}{does}。{more}",
	"more":  "||その後、{gain}。|{if}場合、{gain}。|1Dを振る。出目が{n}以上なら、{gain}。そうでなければ、自身は{n}点のダメージを受ける。",
	"limit": "||1ラウンド1回。|1戦闘2回。|1セッション1回。|1日1回。",
	"does": "{harm}|{harm}|{help}|{gain}|{own}|{lasting}、{modifier}|以下から1つを選ぶ。「{harm}」「{help}」|" +
		"{lasting}、自身がダメージを受けるたび、その相手に{n}点のダメージを与える",
	"harm":      "{foes}に{amount}点のダメージを与える|{foes}は{life}を{n}点失う|{foes}に「刻印」を{n}個与える",
	"help":      "{friends}の{life}を{amount}点回復する|{friends}に「加護」を付与する",
	"gain":      "自身の{life}を{n}点回復する|自身は「闘気」を{n}つ得る",
	"foes":      "敵1体|敵すべて|敵2体まで|ランダムな敵1体|{life}が最も低い敵1体|自身と同じ{place}にいる敵すべて",
	"friends":   "味方1体|味方すべて|他の味方1体|{life}が最も低い味方1体|隣接する{place}にいる味方すべて",
	"amount":    "{n}|{n}|{n}D|1D+{n}|[{stat}×{n}]|[{stat}の半分]|[敵の数+{n}]|[【知力】+{n}]",
	"n":         "1|2|3|4",
	"if":        "自身の{life}が半分以下の|敵が2体以上いる|{stat}が{n}以上の|同じ{place}に他の味方がいる",
	"lasting":   "このラウンド中|この戦闘中|次のラウンド終了時まで",
	"modifier":  "自身が受けるダメージを{n}点軽減する|味方すべてが与えるダメージを+{n}する|{check}",
	"triggered": "{limit}{moment}、{reacts}。",
	"reacts":    "{harm}|{help}|{gain}|{if}場合、{gain}",
	"moment": "ラウンド開始時|ラウンド終了時|自身のターン開始時|自身のターン終了時|自身がダメージを受けたとき|自身の攻撃判定が成功したとき|" +
		"自身の攻撃判定が失敗したとき|味方が回復を受けたとき|自身の{life}が半分以下になったとき|敵が倒れたとき|{ownmoment}",
	"standing": "常時：{modifier}。|常時：{if}間、{modifier}。",
	"interrupt": "{limit}自身の攻撃判定の直後、ダイスを{n}個まで振り直してもよい。|{limit}自身の攻撃判定の直後に使用する。ダイス1個の出目を{n}に変更する。|" +
		"{limit}自身がダメージを受けるときに使用する。そのダメージを半分にする。|1戦闘1回。自身の{life}が0になったとき、代わりに{life}を1にする。|" +
		"{limit}他の味方が攻撃判定の対象になったときに使用する。その対象を自身に変更する。",
}

var onRing = choices{
	"life": "命運", "place": "セル", "stat": "自身のコマの目|自身の障壁",
	"cost":      "コスト：律動1\n|コスト：律動2\n|コスト：命運3\n",
	"own":       "対象1体に{n}@3<=4の攻撃判定を行う|任意のセルに移動する|自身のコマの目を任意の目に変更する|消滅した領域を1つ再配置する",
	"check":     "自身の攻撃判定の攻撃力を+{n}する|自身の判定数を+1する",
	"ownmoment": "自身が移動したとき|自身のコマの目が変わったとき|領域が消滅したとき",
}

var inLines = choices{
	"life": "HP", "place": "戦列", "stat": "自身の筋力|自身の器用",
	"cost":      "行動型。|マナを1点消費する。|標準行動。",
	"own":       "敵1体に命中率{n}の攻撃判定を行う|敵1体に毒を与える|味方1体の状態異常をすべて回復する|敵1体をノックバックさせる",
	"check":     "自身の攻撃判定の出目を+{n}する|自身の攻撃判定の追加ダメージを+{n}する",
	"ownmoment": "自身が状態異常を受けたとき|自身の攻撃判定がクリティカルしたとき",
}

var blank = regexp.MustCompile(`\{[a-z]+\}`)

// OwnStat is the stat of the table's own that generated cards read.
const OwnStat = "知力"

// Generate returns a card of a game, put together at random from moments, costs, limits, conditions,
// selectors, amounts and effects.
func Generate(game *skill.Game, rng *rand.Rand) string {
	own := inLines
	if game.Ring {
		own = onRing
	}
	card := "{card}"
	for blank.MatchString(card) {
		card = blank.ReplaceAllStringFunc(card, func(name string) string {
			name = strings.Trim(name, "{}")
			ways := strings.Split(shared[name]+own[name], "|")
			return ways[rng.IntN(len(ways))]
		})
	}
	return card
}
