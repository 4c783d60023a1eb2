package irisbane

import "shinpan/commands/content/form"

var phrase = form.NewPhrase

var menus = form.Menus{
	Moments: []form.MenuPhrase{
		form.AsTheCard,
		phrase("entry", "エントリーしたとき", "On entry", "自身がエントリーしたとき、"),
		phrase("round-start", "ラウンド開始時", "At round start", "ラウンド開始時、"),
		phrase("round-end", "ラウンド終了時", "At round end", "ラウンド終了時、"),
		phrase("move", "移動したとき", "On moving", "自身が移動したとき、"),
		phrase("face", "目が変わったとき", "On changing face", "自身のコマの目が変わったとき、"),
		phrase("hit", "攻撃が成功したとき", "On a hit", "自身の攻撃判定が成功したとき、"),
		phrase("miss", "攻撃が失敗したとき", "On a miss", "自身の攻撃判定が失敗したとき、"),
		phrase("damaged", "ダメージを受けたとき", "On taking damage", "自身がダメージを受けたとき、"),
		phrase("vanish", "領域が消滅したとき", "When a domain vanishes", "領域が消滅したとき、"),
	},
	Targets: []form.MenuPhrase{
		phrase("self", "自身", "Its owner", "自身"),
		phrase("target", "対象", "The target", "対象"),
		phrase("boss", "掌握者", "The boss", "掌握者"),
		phrase("avenger", "復讐者1人", "One avenger", "復讐者1人"),
		phrase("avengers", "復讐者全員", "All avengers", "復讐者全員"),
		phrase("cell", "同じセルの復讐者全員", "The avengers in the same cell", "自身と同じセルの復讐者全員"),
		phrase("domain", "同じセルの領域", "The domain in the same cell", "自身と同じセルの領域"),
		phrase("domains", "すべての領域", "All domains", "すべての領域"),
	},
	Effects: []form.MenuPhrase{
		phrase("damage", "ダメージを与える", "Deal damage", "{who}に{n}点のダメージを与える"),
		phrase("heal", "命運を回復する", "Restore fate", "{who}の命運を{n}点回復する"),
		phrase("lose", "命運を失う", "Lose fate", "{who}は命運を{n}点失う"),
		phrase("rhythm-up", "律動を得る", "Gain rhythm", "{who}は律動を{n}点得る"),
		phrase("rhythm-down", "律動を失う", "Lose rhythm", "{who}は律動を{n}点失う"),
		phrase("power-up", "攻撃力を上げる", "Raise power", "{who}の攻撃力を+{n}する"),
		phrase("power-down", "攻撃力を下げる", "Lower power", "{who}の攻撃力を-{n}する"),
		phrase("dice-up", "判定数を増やす", "Add dice", "{who}の判定数を+{n}する"),
		phrase("dice-down", "判定数を減らす", "Take dice away", "{who}の判定数を-{n}する"),
		phrase("threshold-up", "目標値を上げる", "Raise the threshold", "{who}の目標値を+{n}する"),
		phrase("threshold-down", "目標値を下げる", "Lower the threshold", "{who}の目標値を-{n}する"),
		phrase("barrier-up", "障壁を上げる", "Raise the barrier", "{who}の障壁を+{n}する"),
		phrase("barrier-down", "障壁を下げる", "Lower the barrier", "{who}の障壁を-{n}する"),
		phrase("taken-down", "受けるダメージを減らす", "Take less damage", "{who}の被ダメージを-{n}する"),
		phrase("taken-up", "受けるダメージを増やす", "Take more damage", "{who}の被ダメージを+{n}する"),
		phrase("flip", "コマの目を裏返す", "Flip the face", "{who}のコマの目を裏返す"),
	},
}
