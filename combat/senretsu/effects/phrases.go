package effects

import (
	"cmp"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// phrases is the wording that only this game's cards have, beyond its stats, words and effects.
func phrases(g *skill.Grammar) {
	g.Words("placeword", "戦列|line")
	g.Words("noun", "pc{=pcs}|プレイヤー(キャラクター|){=pcs}|エネミー{=enemies}")
	g.Words("trait", "近接{=melee}|白兵{=melee}|遠隔{=ranged}|射撃{=ranged}|魔法{=魔法}|剣{=剣}|刀{=刀}|短剣{=短剣}|槍{=槍}|斧{=斧}|槌{=槌}|杖{=杖}|弓{=弓}|銃{=銃}")
	g.Words("element", "聖{=聖}|神聖{=聖}|邪{=邪}|無{=無}|斬{=斬}|刺{=刺}|殴{=殴}|衝撃{=衝撃}")
	skill.Means(g, "place1", "最前列|先頭の戦列", &skill.Place{Is: skill.Numbered, N: skill.Number(1)})

	state := func(word skill.Word, pattern string, name func(skill.Match) string) {
		skill.Rule(g, "pred", pattern, func(m skill.Match) *skill.Condition {
			return &skill.Condition{Test: skill.Has, Word: word, Name: name(m), Not: m.Is("not")}
		})
	}
	unnamed := func(skill.Match) string { return "" }
	const worn = "を(主装備に|副装備に|)(装備|所持)して(いる|いない{=not})"
	state(Shielded, "(副装備に|)盾(を(装備|所持)して|を持って|を構えて)(いる|いない{=not})|盾を装備(した|中{is})", unnamed)
	state(Paired, "(サブ武器"+worn+"|副装備に武器を(装備し|持っ)て(いる|いない{=not})|武器を2つ装備している|二刀流{is})", unnamed)
	state(Toppled, "転倒(して(いる|いない{=not})|した|(状態|中|)({is}|{isnt}{=not}))|is (not{=not}|) in state topple", unnamed)
	state(Guarding, "(標準行動で防御|防御行動)を(行って|とって|取って|選択して)(いる|いない{=not})", unnamed)
	state(Evading, "(標準行動で回避|回避行動)を(行って|とって|取って|選択して)(いる|いない{=not})", unnamed)
	state(Wielding, "(カテゴリ(が|:|)|){trait}(カテゴリ|)(の武器|武器|)"+worn, func(m skill.Match) string { return m.Flag("trait") })
	state(Keeping, "ミニオン(を(従えて|使役して|連れて|生み出して)(いる|いない{=not}))", func(skill.Match) string { return "*" })
	state(WeakTo, "{element}(属性|)(が|を)弱点(と(する|している)|に持つ|{is})|弱点が{element}(属性|){is}", func(m skill.Match) string { return m.Flag("element") })
	state(Resisting, "{element}(属性|)(に|への|の)耐性(を持つ|がある)", func(m skill.Match) string { return m.Flag("element") })
	skill.Rule(g, "cond", "({ref}の|)ミニオン({name}|)が(戦場に|場に|)(いる|存在する|存在している|(いない|存在しない){=not})", func(m skill.Match) *skill.Condition {
		keeping := skill.Condition{Test: skill.Has, Word: Keeping, Name: "*", Not: m.Is("not")}
		if m.Has("name") {
			keeping.Name = m.Name("name").Text
		}
		return skill.Said(cmp.Or(m.Who("ref"), skill.The(skill.Self)), keeping)
	})
	skill.Means(g, "atom", "(その|攻撃|その攻撃判定の|)判定値|the check value", skill.Known(skill.CheckValue))

	g.Event(func(m skill.Match) *skill.Part {
		return &skill.Part{Trigger: &skill.Trigger{Moment: skill.Used, Subject: m.Party("who"), Word: cond.Either(m.Is("guard"), Guarding, Evading)}}
	}, "?{who}{ga};(標準行動(で|として|の)(防御{=guard}|回避)|(防御{=guard}|回避)(の標準|)行動)を({u.do}|選択{did}|(と|取){ru.ed}|使用{did})",
		"{who} uses (guarding{=guard}|evading)")
	g.Event(func(m skill.Match) *skill.Part {
		return &skill.Part{Trigger: &skill.Trigger{Moment: skill.Missed, Subject: m.Party("who")}}
	}, "?{who}{ga};(((敵の|相手の|)攻撃(判定|)を)(回避{did}|かわ{su.ed}|避け{ru1.ed})|回避に成功{did})")
	g.Event(func(m skill.Match) *skill.Part {
		return &skill.Part{Trigger: &skill.Trigger{Moment: skill.Entering, Subject: m.Party("who")}}
	}, "?{who}{ga};(戦列に(配置{did}|つ{ku.ed})|登場{did}|エントリー{did})", "{who} enters")
}
