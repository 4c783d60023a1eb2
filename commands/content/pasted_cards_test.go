package content_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAnIrisbaneBattleFromPastedCards(t *testing.T) {
	r := newRoom(t)
	gm, alice := r.User("gm"), r.User("alice")
	gm.Run("encounter new")
	r.save(gm.Press("new:irisbane"), values{"name": "時計塔", "boss": "時計師", "fate": "20", "face": "6", "skills": "秒針: 復讐者1人に【攻撃判定】2@2<=4を行う。\n" +
		"巻き戻し: 掌握者の【命運】が半分以下になったとき、「時よ、戻れ」と言う。名前を「刻の亡霊」に変更する。消滅した領域を1つ再配置する。"})
	r.save(gm.Press("edit:cell1"), values{"name": "歯車", "fate": "6", "basic": "軋み: このセルにいる復讐者全員に1D点のダメージを与える。"})
	r.public(gm.Press("start"))

	r.avenger(alice, "澪", "断ち切り: アクト／コスト：律動１　対象１体に【攻撃判定】3@4<=4を行なう。\n"+
		"悪あがき: リアクション／1ラウンド1回　自身の【攻撃判定】の直後に使用します。ダイスを1個振り直します。")
	r.public(alice.Press("join"))
	r.dice.Queue(1)
	r.public(alice.Run("entry", "position", "1"))
	r.public(gm.Run("battle begin"))
	r.dice.Queue(5, 6)
	r.public(gm.Run("enemy act", "skill", "秒針", "target", "澪"))
	r.public(alice.Press("keep"))

	r.dice.Queue(1, 5, 6, 6, 2)
	r.public(alice.Run("attack", "target", "歯車", "skill", "断ち切り"))
	r.public(alice.Run("answer", "choice", "悪あがき"))
	assert.Contains(t, r.public(alice.Press("die:2")), "6 damage")

	r.public(alice.Run("center"))
	r.public(alice.Run("face", "face", "6"))
	for _, message := range r.Public() {
		assert.NotContains(t, message.Text(), "巻き戻し")
		assert.NotContains(t, message.Text(), "刻の亡霊")
	}
	r.dice.Queue(1, 2, 3, 4)
	phase := r.public(alice.Run("attack", "target", "時計師", "skill", "断ち切り"))
	for _, said := range []string{"時よ、戻れ", "becomes **刻の亡霊**", "**歯車** returns"} {
		assert.Contains(t, phase, said)
	}
	r.public(gm.Press("keep"))

	r.dice.Queue(1, 2, 3, 4)
	assert.Contains(t, r.public(alice.Run("attack", "target", "刻の亡霊", "skill", "断ち切り")), "The avengers have won")
}

func TestABattleLineBattleFromPastedCards(t *testing.T) {
	r := newRoom(t)
	gm, bob := r.User("gm"), r.User("bob")
	r.save(gm.Run("encounter new", "game", "senretsu"), values{"name": "古井戸", "enemy": "泥の手", "stats": "HP6 行動値1", "gear": "爪: 命中率4"})
	r.save(gm.Press("edit:enemy2"), values{"enemy": "井戸の主", "stats": "HP40 行動値3", "gear": "釣瓶: 命中率5", "skills": "水鏡: 常在型　あなたが受けるダメージを２点軽減する。\n" +
		"底の声: 常在型／1戦闘1回　あなたのHPが半分以下になったとき、「降りておいで」と言う。名前を「底なしの口」に変更する。「泥の手」1体を戦列1に配置する。"})
	r.public(gm.Press("start"))

	r.save(bob.Run("character new", "game", "senretsu"), values{
		"name": "楓", "stats": "HP50 行動値7 筋力3 熟練3", "gear": "薙刀: 命中率5",
		"skills": "《返し刃》\n◆スキル効果\n┗ 行動型\nあなたが攻撃判定に失敗したとき、そのダイスを振り直します。\n\n" +
			"《力任せ》\n◆スキル効果\n┗ 常在型\nあなたの発生させた攻撃判定ひとつを対象とし、それの追加ダメージに＋【筋力】点の修整を与える。",
	})
	r.public(bob.Press("join"))
	r.public(bob.Run("entry", "position", "1"))
	r.public(gm.Run("battle begin"))

	r.dice.Queue(1, 2, 3, 5)
	r.public(bob.Run("attack", "target", "井戸の主", "skill", "力任せ"))
	assert.Contains(t, r.public(bob.Run("answer", "choice", "返し刃")), "takes **14** damage")
	r.public(bob.Run("turn end"))
	r.dice.Queue(3, 3)
	r.public(gm.Run("enemy act", "target", "楓"))
	r.public(gm.Run("turn end"))
	r.public(gm.Run("turn end"))

	r.dice.Queue(5, 6)
	r.public(bob.Run("attack", "target", "井戸の主", "skill", "力任せ"))
	for _, message := range r.Public() {
		assert.NotContains(t, message.Text(), "底の声")
		assert.NotContains(t, message.Text(), "底なしの口")
	}
	phase := r.public(gm.Run("answer", "choice", "底の声"))
	for _, said := range []string{"降りておいで", "becomes **底なしの口**", "泥の手 2"} {
		assert.Contains(t, phase, said)
	}

	var last string
	for i, target := range []string{"底なしの口", "泥の手", "泥の手2"} {
		r.public(bob.Run("turn end"))
		for range 3 - i {
			r.public(gm.Run("turn end"))
		}
		r.dice.Queue(5, 6)
		last = r.public(bob.Run("attack", "target", target, "skill", "力任せ"))
	}
	assert.Contains(t, last, "The PCs win")
}
