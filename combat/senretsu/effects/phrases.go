package effects

import (
	"cmp"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// phrases is the wording that only this game's cards have, beyond its stats, words and effects.
func phrases(g *skill.Grammar) {
	g.Words("placeword", "戦列|line")
	shares(g)
	g.Words("noun", "pc{=pcs}|プレイヤー(キャラクター|){=pcs}|エネミー{=enemies}")
	g.Words("trait", "近接{=melee}|白兵{=melee}|遠隔{=ranged}|射撃{=ranged}|(攻撃|回復|補助|支援|神聖|精霊|召喚|元素|黒|白|)魔法{=魔法}|剣{=剣}|刀{=刀}|短剣{=短剣}|槍{=槍}|斧{=斧}|槌{=槌}|杖{=杖}|弓{=弓}|銃{=銃}")
	g.Words("element", "聖{=聖}|神聖{=聖}|邪{=邪}|無{=無}|斬{=斬}|刺{=刺}|殴{=殴}|衝撃{=衝撃}")
	skill.Means(g, "place1", "最前列|先頭の戦列", &skill.Place{Is: skill.Numbered, N: skill.Number(1)})

	state := func(word skill.Word, pattern string, name func(skill.Match) string) {
		skill.Rule(g, "pred", pattern, func(m skill.Match) *skill.Condition {
			return &skill.Condition{Test: skill.Has, Word: word, Name: name(m), Not: m.Is("not")}
		})
	}
	unnamed := func(skill.Match) string { return "" }
	const worn = "を(主装備に|副装備に|)(装備|所持)して(いる|いない{=not})"
	state(Shielded, "(副装備に|)盾(を(装備|所持)して|を持って|を構えて)(いる|いない{=not})|盾(を|)装備(した|中{is}|{is}{edge}|時{edge})", unnamed)
	state(Paired, "(サブ武器"+worn+"|副装備に武器を(装備し|持っ)て(いる|いない{=not})|武器を2つ装備している|主装備と副装備の両方に武器を(装備し|持っ)ている|二刀流{is})", unnamed)
	state(Toppled, "転倒(して(いる|いない{=not})|した|(状態|中|)({is}|{isnt}{=not}))|is (not{=not}|) in state topple", unnamed)
	state(Guarding, "(標準行動で防御|防御行動)を(行って|とって|取って|選択して)(いる|いない{=not})", unnamed)
	state(Evading, "(標準行動で回避|回避行動)を(行って|とって|取って|選択して)(いる|いない{=not})", unnamed)
	state(Wielding, "(カテゴリ(が|:|)|){trait}(カテゴリ|)(の武器|武器|)("+worn+"|(を|)装備(中|時|){edge})", func(m skill.Match) string { return m.Flag("trait") })
	state(Keeping, "ミニオン(を(従えて|使役して|連れて|生み出して)(いる|いない{=not}))", func(skill.Match) string { return "*" })
	state(WeakTo, "{element}(属性|)(が|を)弱点(と(する|している)|に持つ|{is})|弱点が{element}(属性|){is}", func(m skill.Match) string { return m.Flag("element") })
	state(Resisting, "{element}(属性|)(に|への|の)耐性(を(持つ|持っている)|(が|の)ある|(を(持たない|持っていない)|(が|の)ない){=not})", func(m skill.Match) string { return m.Flag("element") })
	skill.Rule(g, "cond", "(({ref}の|)ミニオン({name}|)が(戦場に|場に|)|{name}が(戦場|場)に)(1体(以上|でも|も)|)(いる|存在する|存在している|(いない|存在しない){=not})", func(m skill.Match) *skill.Condition {
		keeping := skill.Condition{Test: skill.Has, Word: Keeping, Name: "*", Not: m.Is("not")}
		if m.Has("name") {
			keeping.Name = m.Name("name").Text
		}
		return skill.Said(cmp.Or(m.Who("ref"), skill.The(skill.Self)), keeping)
	})
	skill.Means(g, "kind", "((攻撃|)対象の|敵の|相手の|)弱点(属性|と同じ属性|(となる|である|の)属性|(属性|)(を(突|つ)(いた|く)|の))", &skill.Condition{Test: skill.OfTrait, Name: string(WeakTo)})
	g.Event(func(skill.Match) *skill.Part {
		weak := &skill.Condition{Test: skill.OfTrait, Name: string(WeakTo)}
		return &skill.Part{Trigger: &skill.Trigger{Moment: skill.Landed, Actor: skill.The(skill.Self)}, If: weak}
	}, "{self}の攻撃(判定|)が((攻撃|)対象の|敵の|相手の|)弱点を(突|つ)いて(命中した|ダメージを与えた)")
	skill.Means(g, "cond", "((その|この)攻撃(判定|)が|)((攻撃|)対象の|敵の|相手の|)弱点(を(突|つ)い(た|ている)|と同じ属性を持(つ|っている))", &skill.Condition{Test: skill.OfTrait, Name: string(WeakTo)})
	skill.Means(g, "pred", "抵抗以外の状態異常を(受けている|持つ)", &skill.Condition{Test: skill.Has, Word: skill.Ailment})
	skill.Means(g, "kind", "(何らかの|)属性(を持つ|のある|付きの|つきの)", &skill.Condition{Test: skill.Elemental})
	skill.Means(g, "kind", "属性(を持たない|のない|なしの)", &skill.Condition{Test: skill.Elemental, Not: true})
	skill.Rule(g, "cause", "波及{=splash}|反撃{=counter}|{element}属性", func(m skill.Match) *skill.Condition {
		return cond.Either(m.Has("element"), &skill.Condition{Test: skill.OfElement, Word: m.Word("element")}, &skill.Condition{Test: skill.OfTrait, Name: m.Flag("")})
	})
	skill.Rule(g, "kind", "(波及{=splash}|反撃{=counter}){beforetaken}", func(m skill.Match) *skill.Condition { return &skill.Condition{Test: skill.OfTrait, Name: m.Flag("")} })
	skill.Rule(g, "cond", "判定値が命中率に(ちょうど|){number}(だけ|)(足りない|足りなかった|届かなかった)", func(m skill.Match) *skill.Condition {
		return skill.Comparing(skill.Combine(skill.Add, skill.Known(skill.CheckValue), m.Amount("number")), skill.Equal, skill.Known(skill.CheckHit))
	})
	skill.Rule(g, "cond", "~判定値{number}(以上|以下{=most})", func(m skill.Match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.CheckValue), cond.Either(m.Is("most"), skill.AtMost, skill.AtLeast), m.Amount("number"))
	})
	skill.Rule(g, "kind", "{cause}({or}|{and}){cause}", func(m skill.Match) *skill.Condition {
		causes := phrase.All[skill.Condition](m.Match, "cause")
		return &skill.Condition{Test: skill.Any, Terms: []skill.Condition{*causes[0], *causes[1]}}
	})
	g.Effect(func(m skill.Match) *skill.Effect {
		further := m.Place("place")
		if further.Is != skill.Offset || further.N.Negative() || further.Or != nil {
			return nil
		}
		return &skill.Effect{Kind: skill.Modify, Stat: Reach, Amount: further.N}
	}, "?この武器(で|では|は|なら|による攻撃は);{place}(にいる敵|の敵|まで|)(も|まで|にも|);(攻撃でき(る|ます)|攻撃(の|)対象(に|として)(選べ|でき|選択でき)(る|ます)|届(く|きます)){=subject}")
	g.Effect(func(m skill.Match) *skill.Effect {
		return &skill.Effect{Kind: skill.Modify, Stat: Roll, Amount: skill.Combine(skill.Add, m.Amount("amount"), skill.Known(skill.Total).Negated())}
	}, "?{about:check}(は|では|の|で);((それの|)ダイス(を|は)振ら(ず(に|)|ないで)|(ダイス|2d(6|))を振る代わりに);(2d(6|)の|対象の|その|{about:check}の|)出目(の合計|)(を|が){amount}(だったもの|であるもの|)(として|と|に);({treat}|(判定|固定){suru}|{suru.verb})")
	g.Effect(func(m skill.Match) *skill.Effect {
		return &skill.Effect{Kind: skill.Modify, Stat: Roll, Amount: m.Amount("signed")}
	}, "~{about:check}(に|へ|を|);{signed}({suru}|の(修整|ボーナス|ペナルティ)({edge}|を({give}|{get}|受け{ru1}))){=subject}")
	skill.Rule(g, "field", "({who}が|)(逃走を試みる(とき|場合|際)(、|)(その|の)|行う逃走の)判定値", func(m skill.Match) *skill.Field { return &skill.Field{Who: m.Who("who"), Stat: EscapeBonus} })
	skill.Rule(g, "kind", "命中率(が|){number}(以上|以下{=most})", func(m skill.Match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.CheckHit), cond.Either(m.Is("most"), skill.AtMost, skill.AtLeast), m.Amount("number"))
	})
	skill.Rule(g, "eachdie", "({ref}の|)ミニオン", func(m skill.Match) *skill.Formula { return skill.Reads(Minions, m.Who("ref")) })
	g.Event(func(m skill.Match) *skill.Part {
		about := m.About("about")
		knocks := skill.And(about.If, &skill.Condition{Test: skill.OfTrait, Name: string(Knockback)})
		trigger := &skill.Trigger{Moment: skill.Landed, Actor: cmp.Or(about.Actor, cond.Either(about.This, nil, m.Party("none"))), Subject: about.Subject}
		return &skill.Part{Trigger: trigger, About: about, If: knocks}
	}, "?これで;{about:check}(が|で|によって);ノックバック(を(発生させ{ru1.ed}|起こ{su.ed})|が(発生{did}|起き{ru1.ed}))")
	skill.Means(g, "atom", "判定値が命中率を(上回った|超えた)(差|分|値|点数)", skill.Combine(skill.Add, skill.Known(skill.CheckValue), skill.Known(skill.CheckHit).Negated()))
	skill.Means(g, "atom", "(その|攻撃|その攻撃(判定|)の|対象の|)判定値|the check value", skill.Known(skill.CheckValue))

	g.Event(func(m skill.Match) *skill.Part {
		return &skill.Part{Trigger: &skill.Trigger{Moment: skill.Used, Subject: m.Party("who"), Word: cond.Either(m.Is("guard"), Guarding, Evading)}}
	}, "?{who}{ga};(標準行動(で|として|の)(防御{=guard}|回避)|(防御{=guard}|回避)(の標準|)行動)を({u.do}|選択{did}|選{bu.ed}|(と|取){ru.ed}|使用{did})",
		"{who} uses (guarding{=guard}|evading)")
	g.Event(func(m skill.Match) *skill.Part {
		return &skill.Part{Trigger: &skill.Trigger{Moment: skill.Used, Subject: m.Party("who"), Word: skill.UsedSkill}, If: &skill.Condition{Test: skill.OfTrait, Name: Magic}}
	}, "?{who}{ga};魔法({used}|を唱え{ru1.ed})")
	g.Event(func(m skill.Match) *skill.Part {
		return &skill.Part{Trigger: &skill.Trigger{Moment: skill.Missed, Subject: m.Party("who")}}
	}, "?{who}{ga};(((敵の|相手の|)攻撃(判定|)を)(回避{did}|かわ{su.ed}|避け{ru1.ed})|回避(に|)成功{did})")
	g.Event(func(m skill.Match) *skill.Part {
		return &skill.Part{Trigger: &skill.Trigger{Moment: skill.Entering, Subject: m.Party("who")}}
	}, "?{who}{ga};(戦列に(配置{did}|つ{ku.ed})|登場{did}|エントリー{did})", "{who} enters")
}
