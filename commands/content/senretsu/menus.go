package senretsu

import "shinpan/commands/content/form"

var phrase = form.NewPhrase

var menus = form.Menus{
	Moments: []form.MenuPhrase{
		form.AsTheCard,
		phrase("battle-start", "戦闘開始時", "At battle start", "戦闘開始時、"),
		phrase("round-start", "ラウンド開始時", "At round start", "ラウンド開始時、"),
		phrase("round-end", "ラウンド終了時", "At round end", "ラウンド終了時、"),
		phrase("turn-start", "自分のターン開始時", "At its owner’s turn start", "あなたのターン開始時、"),
		phrase("turn-end", "自分のターン終了時", "At its owner’s turn end", "あなたのターン終了時、"),
		phrase("hit", "攻撃が成功したとき", "On a hit", "あなたの攻撃判定が成功したとき、"),
		phrase("miss", "攻撃が失敗したとき", "On a miss", "あなたの攻撃判定が失敗したとき、"),
		phrase("damaged", "ダメージを受けたとき", "On taking damage", "あなたがダメージを受けたとき、"),
		phrase("downing", "敵を倒したとき", "On downing an opponent", "あなたが敵を戦闘不能にしたとき、"),
	},
	Targets: []form.MenuPhrase{
		phrase("self", "自分", "Its owner", "あなた"),
		phrase("target", "対象", "The target", "対象"),
		phrase("opponent", "敵1体", "One opponent", "敵1体"),
		phrase("opponents", "敵すべて", "All opponents", "敵すべて"),
		phrase("random", "ランダムな敵1体", "An opponent at random", "ランダムな敵1体"),
		phrase("ally", "味方1体", "One ally", "味方1体"),
		phrase("allies", "味方すべて", "All allies", "味方すべて"),
		phrase("line", "同じ戦列の味方すべて", "The allies in the same line", "同じ戦列の味方すべて"),
	},
	Effects: []form.MenuPhrase{
		phrase("damage", "ダメージを与える", "Deal damage", "{who}に{n}点のダメージを与える"),
		phrase("heal", "HPを回復する", "Heal", "{who}のHPを{n}点回復する"),
		phrase("lose", "HPを失う", "Lose HP", "{who}はHPを{n}点失う"),
		phrase("mana", "マナを回復する", "Restore mana", "{who}のマナを{n}点回復する"),
		phrase("mastery", "熟練を回復する", "Restore mastery", "{who}の熟練を{n}点回復する"),
		phrase("speed-up", "行動値を上げる", "Raise speed", "{who}の行動値を+{n}する"),
		phrase("speed-down", "行動値を下げる", "Lower speed", "{who}の行動値を-{n}する"),
		phrase("bonus", "追加ダメージを増やす", "Add bonus damage", "{who}の追加ダメージを+{n}する"),
		phrase("taken-down", "受けるダメージを減らす", "Take less damage", "{who}の被ダメージを-{n}する"),
		phrase("taken-up", "受けるダメージを増やす", "Take more damage", "{who}の被ダメージを+{n}する"),
		phrase("poison", "毒を与える", "Give poison", "{who}に毒を与える"),
		phrase("paralysis", "麻痺を与える", "Give paralysis", "{who}に麻痺を与える"),
		phrase("fear", "恐怖を与える", "Give fear", "{who}に恐怖を与える"),
		phrase("lust", "欲情を与える", "Give lust", "{who}に欲情を与える"),
		phrase("curse", "呪いを与える", "Give curse", "{who}に呪いを与える"),
		phrase("ward", "抵抗を与える", "Give ward", "{who}に抵抗を与える"),
		phrase("cure", "状態異常をすべて回復する", "Cure every status", "{who}の状態異常をすべて回復する"),
		phrase("topple", "転倒させる", "Topple", "{who}を転倒させる"),
		phrase("knockback", "ノックバックさせる", "Knock back", "{who}をノックバックさせる"),
	},
}
