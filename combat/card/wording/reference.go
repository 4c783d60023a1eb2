package wording

import (
	"cmp"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// references adds the ways to point at an attack check, or at damage.
func references(g *skill.Grammar) {
	skill.Means(g, "weapon", "この武器", &skill.Reference{Check: true, If: &skill.Condition{Test: skill.ByThisCard}})
	if !g.Game.Ring {
		skill.Means(g, "kind", "~武器", &skill.Condition{Test: skill.OfTrait, Name: string(skill.WeaponSlot)})
		skill.Means(g, "kind", "クリティカル", &skill.Condition{Test: skill.Critical})
		skill.Means(g, "check", "クリティカルした攻撃(判定|)", &skill.Reference{Check: true, If: &skill.Condition{Test: skill.Critical}})
	}
	for slot, name := range g.Game.Traits {
		if skill.Slot(slot).OfDomain() {
			skill.Means(g, "kind", "(領域の|)"+name.JA, &skill.Condition{Test: skill.OfTrait, Name: slot})
		}
	}
	skill.Rule(g, "kind", "{element}属性(以外|でない)", func(m match) *skill.Condition {
		return &skill.Condition{Test: skill.OfElement, Word: m.Word("element"), Not: true}
	})
	skill.Rule(g, "kind", "この武器{=this}|{element}属性|{trait}(武器|カテゴリの武器|)|{open}{trait}{close}", func(m match) *skill.Condition {
		switch {
		case m.Is("this"):
			return &skill.Condition{Test: skill.ByThisCard}
		case m.Has("element"):
			return &skill.Condition{Test: skill.OfElement, Word: m.Word("element")}
		}
		return &skill.Condition{Test: skill.OfTrait, Name: m.Flag("trait")}
	})
	const check, when = "({kind}(の|による|での|を用いた|を使った|を使用した|を持つ|)|)(攻撃判定|攻撃|命中判定|判定)((1つ|1回){=one}|すべて|の(すべて|それぞれ)|)", "?(次に|次回){=next}|1(度|回)に|{firstly}に{=opening}|(最初に|初めて){=opening}{=earliest};?{span}(に|);"
	const aimed = "(を(攻撃|)対象(と|に)(する|した|している)|(が|の)(攻撃|)対象(と|に)な(っている|った|る)|に対する|への|(が|の)受ける|を対象に含む|を狙(う|った)|に向けられた)"
	g.Words("firstly", "(各|毎|1|その|)ラウンド(で|の|、|中|ごとに|)(、|)(最初|初めて|1回目|1度目)")
	checked := func(m match) *skill.Reference {
		about := reference(m, true)
		// In "an attack on the enemy's weakness", the enemy is no attacker.
		return cond.Either(about.Actor.Is(skill.Opponents) && about.If != nil && about.If.Name == "weak", nil, about)
	}
	skill.Rule(g, "check", "{place}からの"+check, func(m match) *skill.Reference {
		about := reference(m, true)
		about.Actor, about.Taken = skill.The(skill.Opponents, skill.Condition{Test: skill.At, Place: m.Place("place")}), true
		return about
	})
	skill.Rule(g, "check", "{kind}(による|での){actor:who}の"+check, checked)
	skill.Rule(g, "check", "~{subject:who}(への|に対する){actor:who}の"+check, checked)
	skill.Rule(g, "check", "{actor:who}が(攻撃判定|判定){beforerolled}", checked)
	skill.Rule(g, "check", "(各|毎)ラウンド(で|)(、|){actor:who}が(最初に|初めて)行う{=opening}"+check, checked)
	skill.Means(g, "check", "~対象(の(攻撃|)判定|)", &skill.Reference{This: true, Check: true, Picked: true})
	skill.Rule(g, "check", "{actor:who}から{subject:who}(への|に対する)"+check, checked)
	skill.Rule(g, "check", "?{actor:who}(の|からの{=taken}|による);?{subject:who}"+aimed+";?(次の|次回の){=next}|{firstly}の{=opening}|最初の{=opening}{=earliest};?{span}の;((その|この|これらの)(追加の|2(度|回)目の|){=this}|すべての|あらゆる|いずれかの{=anyone}|1(度|回)の|通常の|)"+check, checked)
	skill.Rule(g, "check", "?{actor:who}(が|の);?{subject:who}({to}|を(攻撃|)対象(に|として));?{kind}(で|を用いて|を使って);"+when+
		"(行う|行った|発生させた(、|)|発生させる(、|)|する|仕掛ける|行われる)(次の{=next}|すべての|あらゆる|その{=this}|最初の{=opening}{=earliest}|)({subject:who}"+aimed+"|)"+check, checked)
	skill.Rule(g, "check", "?{subject:who}(が|の);?{actor:who}から;"+when+"受ける"+check, func(m match) *skill.Reference {
		taken := reference(m, true)
		taken.Taken = true
		return taken
	})
	skill.Rule(g, "check", "(このスキル|この効果|これ)(の|による|で行う|の対象(と|に)(なった|した))(攻撃判定|攻撃){=this}|that check{=this}|checks of {actor:who}", checked)
	skill.Means(g, "check", "{begin}((これ|それ|この効果)(で|によって|により)(防御|回避)(した|を行った)|(防御|回避)した|(この(効果|スキル|盾)|これ)を(適用した|使った|使用した))攻撃(判定|)", &skill.Reference{This: true, Check: true})
	skill.Rule(g, "check", "({self}が|{begin}){defense}を(行った|適用した)"+check, func(m match) *skill.Reference {
		return &skill.Reference{Check: true, Taken: true, Subject: skill.The(skill.Self), If: &skill.Condition{Test: skill.Applied, Word: m.Word("defense")}}
	})
	skill.Means(g, "check", "この(防御|回避)を(行った|適用した)"+check, &skill.Reference{This: true, Check: true})
	skill.Means(g, "check", "((この効果|これ)で得た|この|その)(追加の|)攻撃行動(による|での|で行う|の)攻撃(判定|)", &skill.Reference{This: true, Check: true})
	skill.Means(g, "check", "それ|これ", &skill.Reference{This: true})
	skill.Rule(g, "dealer", "{actor:who}", func(m match) *skill.Reference { return reference(m, false) })

	const by = "(で|によって|により|から)"
	skill.Rule(g, "means", "{about:check}"+by+"|{kind}"+by+"|(この効果|このスキル|これ|(この|その|それの)ダメージ)"+by+"{=this}|(攻撃判定|攻撃)以外(の効果|)"+by+"{=unchecked}", func(m match) *skill.Reference {
		return reference(m, false)
	})
	const damage = "(すべての|全|あらゆる|一切の|(攻撃判定|攻撃)以外(の|による){=unchecked}|{size:number}(点|)(以上{=>=}の|以下{=<=}の|未満{=<}の|を超える{=>})|)({kind}(の|による|)|{about:check}(の|による|からの|での)|)ダメージ(1(つ|回){=one}|)"
	harm := func(m match) *skill.Reference { return reference(m, false) }
	skill.Rule(g, "damage", "?{actor:who}(が|の)|{about:check}が;?{subject:who}{to};?{about:means};"+when+"与える"+damage, harm)
	skill.Rule(g, "damage", "?{subject:who}(が|の{=of});?{actor:who}から;?{about:means};"+when+"(受ける(はずの|)|(受けた|受けるはずだった){=this}|被る){=taken}"+damage, func(m match) *skill.Reference {
		// In "the damage taken from an enemy's attack", the enemy takes none.
		return cond.Either(m.Is("of") && m.Has("about") && m.Who("subject").Role.IsGroup(), nil, harm(m))
	})
	skill.Rule(g, "damage", "(各|毎)ラウンド(で|)(、|){subject:who}が最初に受ける{=taken}{=opening}"+damage, harm)
	skill.Rule(g, "damage", "({subject:who}(への|に対する|に与えられる){=taken}|{actor:who}(からの{=taken}|による)|(その|この){=this}|(肩代わり(する|した)|引き受け(る|た)){=this}{=taken}|{subject:ref}が受ける(その|この){=this}{=taken}|次の{=next}|(このスキル|この効果)(の|による){=this}|)"+damage, harm)
	skill.Rule(g, "damage", "({actor:who}の|)({subject:who}(への|に対する)|)({kind}の|{about:check}の|)与ダメージ|({subject:who}の|)({actor:who}からの|)({kind}の|{about:check}(の|による)|)被ダメージ{=taken}|damage dealt of {actor:who}|damage taken of {subject:who}{=taken}|that damage{=this}", harm)
	skill.Rule(g, "damage", "その攻撃判定の(与|被{=taken})ダメージ{=this}|damage (dealt|taken{=taken}) of that check{=this}", harm)

	skill.Rule(g, "faces", "((出目|目)(が|の)|)({n:number}(以上{=>=}|以下{=<=}|未満{=<}|)|奇数{=odd}|偶数{=even})(の(出目|目)(の|が出た|を出した)|が出た|を出した|の|である|だった)", func(m match) *skill.Condition {
		return skill.Comparing(nil, skill.Comparison(cmp.Or(m.Flag(""), "=")), m.AmountOr("n", 0))
	})
	const kind = "(成功(した|している|){=successes}|(失敗(した|している|)|成功し(なかった|ていない)){=failures}|(出目(が|の)|)最も(出目(が|の)|)((大きい|高い){=highest}|(小さい|低い){=lowest})(出目の|)|((出目|目)(が|の)|)((大きい|高い)(方|ほう)の{=highest}|(小さい|低い)(方|ほう)の{=lowest})(目の|出目の|)|{faces}|)"
	const picked = "((({self}が|)(選び|選んで|選択し(て|)))(、|)((それ|その出目|その目)を|)|)"
	const dice, count = "(振った|振られた|出た|対象の|)((その|それらの){=among}|任意の|好きな|すべての|)" + kind + "(すべての|)(ダイス|出目)", "(好きな(数|だけ)|任意の(数|個数)){=any}|すべて|両方(とも|)|2(個|つ)とも|(最大{=upto}|)({n:number}(個|つ)|{many:amount}(個|つ|の(数|値)(だけ|)|と同じ(数|個数)))(まで{=upto}|)|(片方|一方|どちらか(1つ|1個|一方|)){=one}"
	skill.Rule(g, "dicewo", "({n:number}(個|つ)(まで{=upto}|)の|(任意の|好きな)(数|個数)の{=any}|(片方|一方|どちらか(一方|1つ|1個|))の{=one}|)"+dice+"(((の(うち|中)(から|の|)|から)(、|)(任意の|好きな|いずれか|)|の|)("+count+")|)(を|の(出目|目)を|は|の)((、|)(1度だけ|)("+count+")(だけ|)|)"+picked, pickOfDice)
	skill.Rule(g, "dicewo", "(出た|){faces}目("+count+"|)を((、|)("+count+")|)", pickOfDice)
	skill.Rule(g, "dicewo", "(振った|振られた|その|)ダイスの(うち|中で)(、|)"+kind+"(もの|ダイス|目|出目)("+count+"|)を("+count+"|)"+picked, pickOfDice)
	skill.Rule(g, "dicewo", "~({n:number}(個|つ))(まで{=upto}|)(を|)(選び|選んで)(、|)(その|)(出目|目)を", pickOfDice)
	skill.Rule(g, "dicewo", "(その|)(うち|中){=among}(で|から|)(、|)"+kind+"(ダイス|もの|)("+count+")を", pickOfDice)
	skill.Rule(g, "thosedice", "それら{=among}を(すべて|)(1度だけ|)", pickOfDice)
	skill.Rule(g, "dicewo", "その(うち|中で)(、|){faces}ダイスを(すべて|)", pickOfDice)
	skill.Rule(g, "dicewo", "(その|)(うち|中から){=among}(の|、|)(任意の|好きな|)("+count+")(を|の(出目|目)を)"+picked, pickOfDice)
	skill.Rule(g, "dicewo", "(振った|その|)ダイスのうち(、|)((出目|目)(が|の)|)((大きい|高い){=highest}|(小さい|低い){=lowest})(方|ほう)(の|)(1(個|つ)|)を", pickOfDice)
	skill.Rule(g, "dicewo", "((大きい|高い){=highest}|(小さい|低い){=lowest})(方|ほう)の目を", pickOfDice)
	skill.Rule(g, "somedice", "(all|any number of the{=any}|(up to{=upto}|)({n:number}|{many:group}) of the)(successful{=successes}|failed{=failures}|highest{=highest}|lowest{=lowest}|) dice (showing {faces:test}|)", pickOfDice)
}

// reference joins what a phrase says of a check or damage with what the phrase inside it does.
func reference(m match, check bool) *skill.Reference {
	about := skill.Reference{}
	if inner := m.About("about"); inner != nil {
		about = *inner
	}
	about.Actor, about.Subject = cmp.Or(m.Who("actor"), about.Actor), cmp.Or(m.Who("subject"), about.Subject)
	if m.Is("anyone") && about.Actor == nil {
		about.Actor = skill.The(skill.Anyone)
	}
	about.If = skill.And(append(phrase.All[skill.Condition](m.Match, "kind"), about.If)...)
	ofBattle := false
	if m.Is("opening") {
		taken := m.Is("taken")
		sofar := &skill.Formula{Op: skill.FactOf, Fact: cond.Either(taken, skill.TimesHit, skill.Attacks), Of: skill.The(cond.Either(taken, skill.Subject, skill.Actor))}
		if until := phrase.Get[skill.Duration](m.Match, "span"); !taken && until != nil && until.End == skill.EndOfTurn {
			sofar.Fact = skill.TurnAttacks
		} else if ofBattle = !taken && m.Is("earliest") && until != nil && until.End == skill.EndOfBattle; ofBattle {
			sofar.Fact = skill.BattleAttacks
		}
		about.If = skill.And(about.If, skill.Comparing(sofar, skill.Equal, skill.Number(0)))
	}
	if m.Has("size") {
		for _, compare := range []skill.Comparison{skill.AtLeast, skill.AtMost, skill.Below, skill.Above} {
			if m.Is(string(compare)) {
				about.If = skill.And(about.If, skill.Comparing(skill.Known(skill.Happened), compare, m.Amount("size")))
			}
		}
	}
	about.If = skill.And(about.If, bySkill(m))
	if m.Is("unchecked") {
		about.If = &skill.Condition{Test: skill.ByCheck, Not: true}
	}
	if until := phrase.Get[skill.Duration](m.Match, "span"); until != nil {
		about.Until = *until
	}
	if m.Is("earliest") && !ofBattle && about.Until.End != skill.EndOfRound && (about.Until.End != skill.EndOfTurn || m.Is("taken")) && about.Until.End != ThroughRound {
		// Nothing else is counted for so long.
		about.If = skill.Comparing(skill.Known(skill.Unsaid), skill.Equal, skill.Number(0))
	}
	about.Check, about.Taken = about.Check || check, about.Taken || m.Is("taken")
	about.This, about.Next, about.One = about.This || m.Is("this"), about.Next || m.Is("next"), about.One || m.Is("one")
	return &about
}

// bySkill returns the condition for healing that a phrase keeps to that of skills or of items, or nil.
func bySkill(m match) *skill.Condition {
	if m.Flag("skills") == "item" {
		return &skill.Condition{Test: skill.OfTrait, Name: string(skill.ItemSlot)}
	}
	return cond.Either(m.Flag("skills") == "only", &skill.Condition{Test: skill.BySkill}, nil)
}

func pickOfDice(m match) *skill.Dice {
	pick := &skill.Dice{Count: m.AmountOr("n", cond.Either(m.Is("one"), 1, 0)).N, UpTo: m.Is("upto")}
	if pick.Many = m.Amount("many"); pick.Many != nil && (pick.Many.Op == "" || pick.Many.Rolls()) {
		return nil
	}
	if m.Is("among") {
		pick.Only = skill.OfTested
	}
	if m.Is("any") {
		pick.Count, pick.UpTo = skill.MaxDice, true
	}
	for _, only := range []skill.Fact{skill.Successes, skill.Failures, skill.Highest, skill.Lowest} {
		if m.Is(string(only)) {
			pick.Only = only
		}
	}
	if pick.Only == skill.Highest || pick.Only == skill.Lowest {
		// There is only one such die.
		pick.Count = max(pick.Count, 1)
		return cond.Either(pick.Count == 1 && pick.Many == nil, pick, nil)
	}
	if m.Has("faces") {
		faces := matches(m.If("faces"))
		if faces == nil {
			return nil
		}
		pick.Only, pick.Compare, pick.Face = skill.Matches, faces.Compare, faces.N
	}
	return pick
}
