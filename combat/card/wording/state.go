package wording

import (
	"cmp"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// clausesOfState adds the conditions on pieces and their numbers.
func clausesOfState(g *skill.Grammar) {
	clause := clauseAdder(g)
	said := func(m match, terms ...skill.Condition) *skill.Condition {
		who := *m.Party("who")
		every := who.Said.All || m.Is("all")
		who.Count, who.Said.All = nil, false
		return &skill.Condition{Test: cond.Either(every, skill.Every, skill.Some), Of: &who, Terms: terms}
	}
	clause("{amount}(が|は|is (not{=not}|)){test}", func(m match) *skill.Condition { return inOnePlace(tested(g.Game, m.Amount("amount"), m.If("test"))) })
	clause("~{begin}{n:number}(点|{unit})(以上|でも)(消費した|支払った|払った)", func(m match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Paid), skill.AtLeast, m.Amount("n"))
	})
	skill.Rule(g, "cond", "~(その|受ける|)ダメージが{test}", func(m match) *skill.Condition { return tested(g.Game, skill.Known(skill.Happened), m.If("test")) })
	clause("{amount}が{ref}と(同じ{is}|等しい|一致(する|している|した)|(異なる|違う|一致していない){=not})", func(m match) *skill.Condition {
		theirs := *m.Amount("amount")
		theirs.Of = m.Who("ref")
		return cond.Either(theirs.Op == skill.StatOf && m.Amount("amount").Of.Is(skill.It) && theirs.Stat == "face", skill.Comparing(m.Amount("amount"), skill.Equal, &theirs), nil)
	})
	clause("{amount}と(、|){second:amount}(と|)が(同じ{is}|等しい|一致(する|している|した)|(異なる|違う|一致していない){=not})", func(m match) *skill.Condition {
		return skill.Comparing(m.Amount("amount"), skill.Equal, m.Amount("second"))
	})
	clause("~{begin}{kind}の(攻撃|ダメージ){is}", func(m match) *skill.Condition { return m.If("kind") })
	clause("それが属性を(持つ|持たない{=not})|it has (an|no{=not}) element", func(match) *skill.Condition { return &skill.Condition{Test: skill.Elemental} })
	clause("{who}(が|は){pred}{or}{second:pred}", func(m match) *skill.Condition {
		return anyOf(said(m, *m.If("pred")), said(m, *m.If("second")))
	})
	clause("(これ|それ|その攻撃(判定|))が(この|その)(ラウンド|ターン{=turn})(で|の|に行う|(で|に|における|の){self}((が|の)行う|の))(最初の|初めての)攻撃(判定|){is}", func(m match) *skill.Condition {
		sofar := &skill.Formula{Op: skill.FactOf, Fact: cond.Either(m.Is("turn"), skill.TurnAttacks, skill.Attacks), Of: skill.The(skill.Self)}
		return skill.Comparing(sofar, skill.Equal, skill.Number(0))
	})
	clause("({who}の(中|うち)で(、|){ref}の{own}が|{ref}の{own}が(、|){who}の(中|うち)で)最も(高い|多い|(低い|少ない){=low})(（(同値|同点)(を|も)含(む|みます|める)）|)", func(m match) *skill.Condition {
		own, over := *m.Amount("own"), *m.Amount("own")
		own.Of, over.Of, over.Op = m.Who("ref"), m.Who("who"), cond.Either(m.Is("low"), skill.LeastOf, skill.MostOf)
		return skill.Comparing(&own, cond.Either(m.Is("low"), skill.AtMost, skill.AtLeast), &over)
	})
	clause("({ref}の|){own}が(他の|)(すべての|どの){noun}より(も|)(高い|多い|(低い|少ない){=low})", func(m match) *skill.Condition {
		own, over := *m.Amount("own"), *m.Amount("own")
		own.Of, over.Op = m.Who("ref"), cond.Either(m.Is("low"), skill.LeastOf, skill.MostOf)
		over.Of = skill.The(skill.Role(m.Flag("noun")), skill.Except(cmp.Or(own.Of, skill.The(skill.Self))))
		return skill.Comparing(&own, cond.Either(m.Is("low"), skill.Below, skill.Above), &over)
	})
	clause("(受けた|その){ailment}が{status}({is}|{isnt}{=not})", func(m match) *skill.Condition {
		return &skill.Condition{Test: skill.OfTrait, Name: m.Flag("status")}
	})
	clause("{ref}に{stat}が(残っている|ある|(残っていない|ない){=not})", func(m match) *skill.Condition {
		return skill.Comparing(skill.Reads(skill.Stat(m.Flag("stat")), m.Who("ref")), skill.Above, skill.Number(0))
	})
	clause("(失う|支払う|失える){field}がない", func(m match) *skill.Condition {
		left := read(g.Game, m.Field("field"))
		return cond.Either(left != nil, skill.Comparing(left, skill.Equal, skill.Number(0)), nil)
	})
	clause("(1点以上の|)ダメージを(1点も|)与え(て(いる|いた|(いない|いなかった){=not})|られなかった{=not})|1点も与えられなかった{=not}", func(match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Dealt), skill.AtLeast, skill.Number(1))
	})
	clause("{begin}{number}点以上(を|)与えた|ダメージ(が|)通った", func(m match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Dealt), skill.AtLeast, m.AmountOr("number", 1))
	})
	clause("(その|与えた|)ダメージが(対象|それ|その{noun})の(残り|残りの|){life}を(上回った|超えた|超過した)|(対象|それ)の(残り|残りの|){life}を(超える|上回る)ダメージを与えた", func(match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Excess), skill.AtLeast, skill.Number(1))
	})
	clause("{who}が(まだ|)(誰も|1人も|)エントリーして(いる|いない{=not})", func(m match) *skill.Condition {
		return cond.Either(m.Who("who").Role.IsGroup() && m.Who("who").Count == nil, skill.Said(m.Who("who")), nil)
	})
	clause("{other:ref}より(も|){ref}の{own}(の(方|ほう)|)が(高い|多い|大きい|(低い|少ない|小さい){=low})", func(m match) *skill.Condition {
		own, theirs := *m.Amount("own"), *m.Amount("own")
		own.Of, theirs.Of = m.Who("ref"), m.Who("other")
		return skill.Comparing(&own, cond.Either(m.Is("low"), skill.Below, skill.Above), &theirs)
	})
	clause("(これ|それ)で((その|){noun}が|)(倒れ|戦闘不能になら|消滅し)(ない|なかった){=not}|~{begin}(倒れ|戦闘不能になら|消滅し)なかった{=not}", func(m match) *skill.Condition {
		it := &skill.Selector{Role: skill.It, Said: skill.Wording{Noun: skill.Role(m.Flag("noun"))}}
		return cond.Either(it.Said.Noun == skill.Boss, nil, skill.Said(it, skill.Condition{Test: skill.Has, Word: skill.Down}))
	})
	clause("~{begin}{who}(からの|による|から受ける)(ダメージ|攻撃){is}", func(m match) *skill.Condition {
		return skill.Said(skill.The(skill.Actor), skill.Condition{Test: skill.Among, Of: m.Who("who")})
	})
	clause("((これ|この(攻撃(判定|)|効果|ダメージ))(で|によって)|){ref}を(戦闘不能に(して(いる|いた)|できた|(でき|し)なかった{=not})|(倒|消滅させ)((して|て)(いる|いた)|(せ|られ|さ|)なかった{=not}))", func(m match) *skill.Condition {
		return skill.Said(m.Who("ref"), skill.Condition{Test: skill.Has, Word: skill.Down})
	})
	clause("(これ|この領域|{self})が最初に消滅した領域{is}", func(match) *skill.Condition {
		vanished := &skill.Formula{Op: skill.CountOf, Of: &skill.Selector{Role: skill.Domains, Fallen: true}}
		return cond.Either(g.Game.Ring, skill.Comparing(vanished, skill.AtMost, skill.Number(1)), nil)
	})
	clause("(この領域を含めて(、|)|)({number}つ以上の領域が|領域が{number}つ以上)(すでに|)消滅して(いる|いた)|(他の{=other}|)領域が(まだ|)1つも消滅していない{=none}", func(m match) *skill.Condition {
		vanished := &skill.Selector{Role: skill.Domains, Fallen: true}
		if m.Is("other") {
			vanished = vanished.With(skill.Except(skill.The(skill.Self)))
		}
		count := &skill.Formula{Op: skill.CountOf, Of: vanished}
		return cond.Either(g.Game.Ring, skill.Comparing(count, cond.Either(m.Is("none"), skill.Equal, skill.AtLeast), m.AmountOr("number", 0)), nil)
	})
	clause("{who}に(使った|使用した)", func(m match) *skill.Condition {
		return skill.Said(skill.The(skill.Target), skill.Condition{Test: skill.Among, Of: m.Who("who")})
	})
	clause("{kind:ref}を(選んだ|選択した|対象(と|に)した)", func(m match) *skill.Condition {
		return skill.Said(skill.The(skill.Target), skill.Condition{Test: skill.Among, Of: m.Who("kind")})
	})
	clause("(それ|その(攻撃|攻撃判定|ダメージ))が{who}(からの|による|の)(もの|ダメージ)({is}|{isnt}{=not})", func(m match) *skill.Condition {
		return skill.Said(skill.The(skill.Actor), skill.Condition{Test: skill.Among, Of: m.Who("who")})
	})
	clause("それが(ダメージ{=by_damage}|スキル{=by_skill})によるもの({is}|{isnt}{=not})|it comes of (damage{=by_damage}|a skill{=by_skill})|it does not come of (damage{=by_damage}|a skill{=by_skill}){=not}", func(m match) *skill.Condition {
		return &skill.Condition{Test: skill.Test(m.Flag(""))}
	})
	clause("{who}(が|は|)((全員|すべて){=all}|){pred}(and {second:pred}|、かつ{second:pred}|)", func(m match) *skill.Condition {
		if m.Has("second") {
			return said(m, *m.If("pred"), *m.If("second"))
		}
		return said(m, *m.If("pred"))
	})
	clause("~{pred}", func(m match) *skill.Condition {
		// "Fate is 10 or less" is a comparison in its own right.
		pred := m.If("pred")
		return cond.Either(pred.A != nil && pred.A.Op == skill.StatOf && pred.B.Of == nil, nil, said(m, *pred))
	})
	clause("~{begin}{noun}{is}", func(m match) *skill.Condition {
		return cond.Either(m.Flag("noun") == string(skill.Anyone), nil, said(m, skill.Condition{Test: skill.Among, Of: skill.The(skill.Role(m.Flag("noun")))}))
	})
	clause("~{begin}{who}{is}", func(m match) *skill.Condition {
		who := m.Who("who")
		return cond.Either(who.Role.IsGroup() && who.Where != nil && who.Count == nil && !who.Said.Vague && !who.Fallen, skill.Said(skill.The(skill.It), skill.Condition{Test: skill.Among, Of: who}), nil)
	})
	clause("~{who}の{pred}", func(m match) *skill.Condition { return said(m, *m.If("pred")) })
	clause("{ref}に{name}(カウンター|)が{n:number}({unit}|点)(以上|)(ある|置かれている|乗っている|溜まっている|付いている)|~{name}(カウンター|)を{n:number}({unit}|点)(以上|)(持っている|所持している)", func(m match) *skill.Condition {
		held := &skill.Formula{Op: skill.StatOf, Stat: skill.Counter, Name: m.Name("name").Text, Of: m.Who("ref")}
		return skill.Comparing(held, skill.AtLeast, m.Amount("n"))
	})
	clause("{who}に{name}が(ある|ない{=not}|(付与されて|付いて)(いる|いない{=not}))", func(m match) *skill.Condition {
		return said(m, skill.Condition{Test: skill.Has, Name: m.Name("name").Text})
	})
	clause("{who}(が|は){kind:who}({is}|{isnt}{=not})|{who} is (not{=not}|){kind:who}", func(m match) *skill.Condition {
		return cond.Either(m.Who("kind").Count == nil, said(m, skill.Condition{Test: skill.Among, Of: m.Who("kind")}), nil)
	})
	clause("{who}が(まだ|(全員|すべて){=all}|)((戦闘不能|消滅)(状態|)({is}|している|となっている|(していない|しなかった|にならなかった|になっていない|にならない){=not}|{isnt}{=not})|倒れ(ている|(ていない|なかった){=not}))|{who} is (not{=not}|) in state down", func(m match) *skill.Condition {
		down := said(m, skill.Condition{Test: skill.Has, Word: skill.Down})
		if down.Of.Role.IsGroup() && down.Test == skill.Every {
			return skill.Said(down.Of).Negated()
		} else if down.Of.Role.IsGroup() {
			down.Of.Fallen, down.Terms = true, nil
		}
		return down
	})
}

// inOnePlace says the place of "more enemies than allies in this line" of both.
func inOnePlace(c *skill.Condition) *skill.Condition {
	if c != nil && c.A != nil && c.A.Op == skill.CountOf && c.B.Op == skill.CountOf && len(c.A.Of.Where) == 1 && c.A.Of.Where[0].Place != nil && c.B.Of.Where == nil && !c.B.Of.Said.All {
		c.B = &skill.Formula{Op: skill.CountOf, Of: c.B.Of.With(c.A.Of.Where...)}
	}
	return c
}

// clausesOfBattle adds the conditions on who is there, on the round, and on what an event comes of.
func clausesOfBattle(g *skill.Grammar) {
	clause := clauseAdder(g)
	const exists = "(いる|いた|ある|存在する|存在している|残っている|(戦闘不能にならず|倒れず)(に|)残っている|(生存|残存)している|生きている|立っている|健在{is}|(いない|いなかった|ない|存在しない|存在していない|残っていない|立っていない){=not})"
	clause("{who}が({self}|これ)(のみ|だけ|1{unit}(だけ|のみ)){is}", func(m match) *skill.Condition {
		alone := skill.Said(m.Who("who").With(skill.Except(skill.The(skill.Self)))).Negated()
		if where := m.Who("who").Where; len(where) == 1 && where[0].Place != nil && where[0].Place.Is != skill.Same {
			alone = skill.And(skill.Said(skill.The(skill.Self), where...), alone)
		}
		return cond.Either(m.Who("who").Role.IsGroup(), alone, nil)
	})
	clause("{who}(が|は)({self}を含め(て|)|){n:number}{unit}(以上{=>=}|以下{=<=}|未満{=<}|だけ|のみ|)(（{self}(を|も)含(む|みます|める)）|){is}", func(m match) *skill.Condition {
		counted := skill.Comparing(&skill.Formula{Op: skill.CountOf, Of: m.Who("who")}, skill.Comparison(cmp.Or(m.Flag(""), "=")), m.Amount("n"))
		return cond.Either((m.Who("who").Role.IsGroup() || m.Who("who").Role == skill.Target) && m.Who("who").Count == nil, counted, nil)
	})
	clause("?{place}に;{who}が;{number}{unit}しか(いない|いなかった)", func(m match) *skill.Condition {
		who := m.Who("who")
		if m.Has("place") {
			who = who.With(skill.Condition{Test: skill.At, Place: m.Place("place")})
		}
		return cond.Either(who.Role.IsGroup(), skill.Comparing(&skill.Formula{Op: skill.CountOf, Of: who}, skill.Equal, m.Amount("number")), nil)
	})
	clause("(これ|この(効果|攻撃|スキル))(で|によって|により){noun}が{number}{unit}(以上|でも)(消滅した|戦闘不能になった|倒れた)", func(m match) *skill.Condition {
		downed := &skill.Selector{Role: skill.Role(m.Flag("noun")), Fallen: true, Where: []skill.Condition{{Test: skill.Wounded}}}
		return skill.Comparing(&skill.Formula{Op: skill.CountOf, Of: downed}, skill.AtLeast, m.Amount("number"))
	})
	clause("(選んだ|選択した)(の|対象)が{number}{unit}(だけ|のみ|){is}", func(m match) *skill.Condition {
		return skill.Comparing(&skill.Formula{Op: skill.CountOf, Of: skill.The(skill.Target)}, skill.Equal, m.Amount("number"))
	})
	clause("there are (no{=not}|){who}", func(m match) *skill.Condition { return skill.Said(m.Who("who")) })
	clause("{place}が{at:place}({is}|{isnt}{=not})", func(m match) *skill.Condition {
		where := m.Place("place")
		return cond.Either(where.Is == skill.Same, skill.Said(where.Of, skill.Condition{Test: skill.At, Place: m.Place("at")}), nil)
	})
	clause("(これ|それ|その数|カウンター)が{n:number}(つ|個|点)(以上|)(に(なった|なる|達した)|溜ま(った|る)|ある)|{begin}{n:number}(つ|個)(以上|)(に(なった|なる|達した)|溜ま(った|る))", func(m match) *skill.Condition {
		return skill.Comparing(skill.Known(Gathered), skill.AtLeast, m.Amount("n"))
	})
	clause("{field}が{n:number}(つ|個|点|)(以上|)(に(なった|なる|達した|達する)|(溜|貯|た)まった)", func(m match) *skill.Condition {
		return cond.Either(m.Field("field").Stat == skill.Counter, skill.Comparing(read(g.Game, m.Field("field")), skill.AtLeast, m.Amount("n")), nil)
	})
	clause("?{place}に|(戦場|場|盤面|盤上|マップ)(上|)に;?(他に|{self}(以外|の他)に)(も|){=other};{who}が;?まだ|もう|先に|他に{=other}|（{self}を含め(て|)）|{self}を含め(て|);({n:number}{unit}(以上|以下{=most}|だけ{=only}|)|1{unit}(も|でも)|誰も|他に{=other}|)((戦場|場)に|)"+exists, func(m match) *skill.Condition {
		who := m.Who("who")
		if m.Has("place") {
			if !who.Role.IsGroup() {
				return nil
			}
			who = who.With(skill.Condition{Test: skill.At, Place: m.Place("place")})
		}
		if m.Is("other") {
			who = who.With(skill.Except(skill.The(skill.Self)))
		}
		if m.Has("n") {
			return skill.Comparing(&skill.Formula{Op: skill.CountOf, Of: who}, cond.Either(m.Is("most"), skill.AtMost, cond.Either(m.Is("only"), skill.Equal, skill.AtLeast)), m.Amount("n"))
		}
		if !who.Role.IsGroup() && !who.Is(skill.Self) && who.Where == nil {
			return skill.Said(who, skill.Condition{Test: skill.Has, Word: skill.Down}).Negated()
		}
		return cond.Either(who.Count == nil && !who.Is(skill.Self), skill.Said(who), nil)
	})
	clause("({ref}の|)(いる|){placeword}が{test}", func(m match) *skill.Condition {
		return cond.Either(m.If("test").B != nil && m.If("test").B.Op == "" && !m.If("test").B.Is(0), tested(g.Game, skill.Reads(skill.Position, m.Who("ref")), m.If("test")), nil)
	})
	clause("(ダメージを|)0(点|)(まで|に)(減らせた|減らした|軽減(した|できた)|できた)", func(match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Happened), skill.Equal, skill.Number(0))
	})
	clause("((現在|今|いま)が|){nthround}({is}|{isnt}{=not})", func(m match) *skill.Condition { return m.If("nthround") })
	clause("{nthround}に(使用した|使った)", func(m match) *skill.Condition { return m.If("nthround") })
	skill.Rule(g, "nthround", "第{a:number}(ラウンド|)({and}|{or})(第|){b:number}ラウンド", func(m match) *skill.Condition {
		round := func(n *skill.Formula) *skill.Condition {
			return skill.Comparing(skill.Known(skill.Round), skill.Equal, n)
		}
		return cond.Either(m.Amount("a").Is(1) && m.Amount("b").Is(2), nil, anyOf(round(m.Amount("a")), round(m.Amount("b"))))
	})
	skill.Means(g, "two", "2", skill.Number(2))
	skill.Rule(g, "nthround", "(第{n:number}ラウンド|{n:number}ラウンド目|ラウンド{n:number}|最初のラウンド)(以降{=>=}|から{=>=}|(まで|以前){=<=}|)|第1(ラウンド|)(と|から|~|・)(第|){n:two}ラウンド(まで|){=<=}|(奇数{=odd}|偶数{=even})ラウンド", func(m match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Round), skill.Comparison(cmp.Or(m.Flag(""), "=")), m.AmountOr("n", cond.Either(m.Is("odd") || m.Is("even"), 0, 1)))
	})
	clause("(それが|今が|現在が|){ref}のターン(中|)({is}|{isnt}{=not})", func(m match) *skill.Condition {
		return skill.Said(m.Who("ref"), skill.Condition{Test: skill.Has, Word: skill.HasTurn})
	})
	clause("(それ|その(攻撃|攻撃判定|ダメージ))が({kind}(によるもの|を持つ|の攻撃|)|{name}によるもの|攻撃判定によるもの)({is}|{isnt}{=not})|it comes of (an|no{=not}) attack check|"+
		"it (comes|does not come{=not}) of ({name}|this weapon{=this})|its element is (not{=not}|){element}", func(m match) *skill.Condition {
		switch {
		case m.Has("name"):
			return &skill.Condition{Test: skill.OfTrait, Name: g.Game.TraitOf(m.Name("name").Text)}
		case m.Has("element"):
			return &skill.Condition{Test: skill.OfElement, Word: m.Word("element")}
		}
		return cmp.Or(m.If("kind"), &skill.Condition{Test: cond.Either(m.Is("this"), skill.ByThisCard, skill.ByCheck)})
	})
}
