package senretsu

import (
	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/commands/content/form"
	"shinpan/internal/text"
)

func lesson(kind pack.Kind, ja, en string) form.Lesson {
	return form.Lesson{Kind: kind, Typed: text.Name{JA: ja, EN: en}}
}

var lessons = []form.Lesson{
	lesson(pack.Skills, "マナを2点消費し、敵1体に1D+3点のダメージを与える。", "マナを2点消費し、敵1体に1D+3点のダメージを与える。"),
	lesson(pack.Skills, "行動型 増強3", "active boost 3"),
	lesson(pack.Skills, "防御時 防御2", "on defense guard 2"),
	lesson(pack.Skills, "行動型 対象:味方 消費マナ1 回復1D6+4", "active target ally cost mana 1 heal 1D6+4"),
	lesson(pack.Skills, "攻撃時 戦闘1回 毒を付与", "on attack 1 a battle inflict poison"),
	lesson(senretsu.Weapons, "命中4 カテゴリ:剣 炎属性", "hit 4 category sword element fire"),
	lesson(senretsu.Shields, "軽減2", "protect 2"),
	lesson(senretsu.Items, "回復10 / 毒を治す", "heal 10 / cure poison"),
}
