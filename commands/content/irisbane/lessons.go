package irisbane

import (
	"shinpan/combat/pack"
	"shinpan/commands/content/form"
	"shinpan/internal/text"
)

func lesson(ja, en string) form.Lesson {
	return form.Lesson{Kind: pack.Skills, Typed: text.Name{JA: ja, EN: en}}
}

var lessons = []form.Lesson{
	lesson("ラウンド終了時、自身の【命運】を2点回復する。", "ラウンド終了時、自身の【命運】を2点回復する。"),
	lesson("コスト2 3@4<=4", "cost 2 3@4<=4"),
	lesson("コスト1 回復3 対象に", "cost 1 heal 3 to target"),
	lesson("防御 ラウンド1回 軽減2", "defense 1 a round reduce 2"),
	lesson("エントリー 障壁+1 戦闘中", "entry barrier +1 this battle"),
	lesson("バースト ダメージ5 / 律動+1", "burst damage 5 / rhythm +1"),
	lesson("常時 命運10以下なら 攻撃力+1", "passive if fate <= 10 power +1"),
}
