package wording

import (
	"cmp"
	"slices"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// conditions adds a test (of a number), a pred (said of a piece) and a cond (a whole clause).
func conditions(g *skill.Grammar) {
	tests(g)
	predicates(g)
	clausesOfState(g)
	clausesOfDice(g)
	skill.Rule(g, "cond1", "{cond}|[{cond:conds}]|[{cond:conds}]でない{=not}|not [{cond:conds}]{=not}", func(m match) *skill.Condition { return negatedIf(m, m.If("cond")) })
	skill.Rule(g, "conds", "{ref}が{place}に(おり|いて)(、|)(かつ(、|)|){conds}", func(m match) *skill.Condition {
		return skill.And(skill.Said(m.Who("ref"), skill.Condition{Test: skill.At, Place: m.Place("place")}), m.If("conds"))
	})
	skill.Rule(g, "conds", "{cond1}", func(m match) *skill.Condition { return m.If("cond1") })
	skill.Rule(g, "conds", "{cond1}((で|であり|)(、|)かつ(、|)|(で|であり)(、|)|and|({or}|(場合|とき|か)(、|)(または|あるいは|もしくは)(、|)){=or}){conds}", func(m match) *skill.Condition {
		if m.Is("or") {
			return anyOf(m.If("cond1"), m.If("conds"))
		}
		return skill.And(m.If("cond1"), m.If("conds"))
	})
}

func anyOf(a, b *skill.Condition) *skill.Condition {
	if b.Test == skill.Any && !b.Not {
		return &skill.Condition{Test: skill.Any, Terms: slices.Concat([]skill.Condition{*a}, b.Terms)}
	}
	return &skill.Condition{Test: skill.Any, Terms: []skill.Condition{*a, *b}}
}

func negatedIf(m match, c *skill.Condition) *skill.Condition {
	if c != nil && m.Is("not") {
		return c.Negated()
	}
	return c
}

func predicates(g *skill.Grammar) {
	each := skill.The(skill.Each)
	pred := func(pattern string, build func(match) *skill.Condition) {
		skill.Rule(g, "pred", pattern, func(m match) *skill.Condition { return negatedIf(m, build(m)) })
	}
	const being = "(いる|いた|おり|(いない|いなかった|おらず){=not})"
	at := func(m match) *skill.Condition {
		place := m.Place("place")
		if m.Is("stands") && place.Of != nil && place.Of.Said.Fellow && place.Or == nil {
			return &skill.Condition{Test: skill.Accompanied, Not: place.Is == skill.Lacking}
		}
		return &skill.Condition{Test: skill.At, Place: place}
	}
	pred("[{a:pred}{or}{b:pred}({or}{c:pred}|)]", func(m match) *skill.Condition {
		if m.Has("c") {
			return anyOf(m.If("a"), anyOf(m.If("b"), m.If("c")))
		}
		return anyOf(m.If("a"), m.If("b"))
	})
	pred("~{place}以外(の{placeword}|)(に(いる|ある)|の){=not}", at)
	pred("({self}が|)(攻撃(可能な|できる|(が|の)届く)|攻撃対象(に|として)(選択でき|選べ|でき)る)|射程(内|)の|({self}の|)(攻撃(の|が)届く(範囲|位置|{placeword})(内|)|射程内)に(いる|いない{=not})", func(match) *skill.Condition { return &skill.Condition{Test: skill.Has, Word: skill.InReach} })
	skill.Rule(g, "predstem", "{place}(の中|)で", at)
	skill.Rule(g, "predstem", "{place}から{comma}", at)
	skill.Rule(g, "predstem", "{place}から{beforefallen}", at)
	pred("(失う|支払う|失える){own}(が|の)ない", func(m match) *skill.Condition {
		return skill.Comparing(m.Amount("own"), skill.Equal, skill.Number(0))
	})
	skill.Rule(g, "predstem", "{ref}(以外で|を除いて|を除き)", func(m match) *skill.Condition { return new(skill.Except(m.Who("ref"))) })
	pred("{place}(に(いる{=stands}|ある|存在する|位置する|立っている|いた|配置されている|(いない{=stands}|ない|存在しない){=not})|の)|is (not{=not}|) in {place}", at)
	pred("{self}を{place}に配置した|{place}に(配置された|エントリーした)", at)
	skill.Rule(g, "predstem", "{place}に(いて|おり|あり)", at)
	pred("({ref}(に|と)|)隣接(する|した|している)", func(m match) *skill.Condition {
		return &skill.Condition{Test: skill.At, Place: &skill.Place{Is: skill.Adjacent, Of: m.Party("ref")}}
	})
	pred("{ref}(以外の|を除く|を除いた|でない|とは別の){=not}|is (not{=not}|) {ref}", func(m match) *skill.Condition { return &skill.Condition{Test: skill.Among, Of: m.Who("ref")} })
	pred("{noun}(である|でない{=not}|以外の{=not})|is (not{=not}|) {noun}", func(m match) *skill.Condition {
		return cond.Either(m.Flag("noun") == string(skill.Boss), nil, &skill.Condition{Test: skill.Among, Of: skill.The(skill.Role(m.Flag("noun")))})
	})
	pred("{own}(が|の){test}|has (not{=not}|) {own} of {test}", func(m match) *skill.Condition { return tested(g.Game, m.Amount("own"), m.If("test")) })
	const than = "より(も|)"
	pred("({own}(が|の){ref}"+than+"|{ref}"+than+"{own}(が|の))(高い|多い|大きい|(低い|少ない|小さい){=low})|{own}が{ref}(以上{=>=}|以下{=<=}){is}", func(m match) *skill.Condition {
		theirs := *m.Amount("own")
		theirs.Of = m.Who("ref")
		return skill.Comparing(m.Amount("own"), cond.Either(m.Is("low"), skill.Below, skill.Comparison(cmp.Or(m.Flag(""), ">"))), &theirs)
	})
	pred("{life}が(減って|減少して)"+being+"|(負傷して|傷ついて)"+being, func(match) *skill.Condition {
		return skill.Comparing(skill.Reads(g.Game.Life, each), skill.Below, skill.Reads(g.Game.Stat(g.Game.Life).Most, each))
	})
	const having = "(状態|の状態|)(中|){is}|(状態|の状態|)({isnt}{=not}|して(いる|いない{=not})|を負(った|っている)|に(ある|ない{=not}|(なって|かかって|陥って)" + being + ")|を(1つも|1つでも|1つ以上|)((受けて|持って|得て|付与されて|与えられて)" + being + "|持つ|受けた|持たない{=not}|付与された|与えられた)|が((付与されて|付いて|ついて|与えられて)" + being + "|付与された|付いた))"
	has := func(m match, label string) *skill.Condition {
		return &skill.Condition{Test: skill.Has, Word: m.Word(label)}
	}
	pred("名前が{name}({is}|{isnt}{=not})|is (not{=not}|) called {name}", func(m match) *skill.Condition {
		return &skill.Condition{Test: skill.Called, Name: m.Name("name").Text}
	})
	pred("仲間と一緒にいる|has (no{=not}|) company|(孤立して|({placeword}に|)(1人|単独)で)いる{=not}", func(match) *skill.Condition { return &skill.Condition{Test: skill.Accompanied} })
	skill.Rule(g, "filter", "同じ{placeword}に他の(復讐者|味方|仲間)(が|の)(いる|いない{=not})(、|)", func(m match) *skill.Selector {
		return &skill.Selector{Where: []skill.Condition{{Test: skill.Accompanied, Not: m.Is("not")}}}
	})
	pred("{state}(、|・|{or}){second:state}((、|・|{or}){third:state}|)の(いずれか|どちらか|どれか)("+having+")", func(m match) *skill.Condition {
		if m.Has("third") {
			return anyOf(has(m, "state"), anyOf(has(m, "second"), has(m, "third")))
		}
		return anyOf(has(m, "state"), has(m, "second"))
	})
	pred("{state}(({or}|{and}{=and}){second:state}|)("+having+")|is (not{=not}|) in state {state}", func(m match) *skill.Condition {
		switch {
		case m.Is("and"):
			return skill.And(has(m, "state"), has(m, "second"))
		case m.Has("second"):
			return anyOf(has(m, "state"), has(m, "second"))
		}
		// Those that are down are no group's members, so that is a filter of its own.
		return cond.Either(m.Word("state") == skill.Down, nil, has(m, "state"))
	})
	pred("{name}(カウンター|トークン|の印|)("+having+")|holds (no{=not}|) {name}", func(m match) *skill.Condition { return &skill.Condition{Test: skill.Has, Name: m.Name("name").Text} })
	pred("{name}(カウンター|トークン|)(の|が)(ある|置かれた|置かれている|乗っている|付いている|ない{=not})|{name}の(付与された|付いた|ついた|ついている|付いている)", func(m match) *skill.Condition {
		return cond.Either(m.Name("name").Stat, nil, &skill.Condition{Test: skill.Has, Name: m.Name("name").Text})
	})
	pred("{qualified}{name}状態({is}|{isnt}{=not})|is (not{=not}|) in state {qualified}{name}", func(m match) *skill.Condition {
		return &skill.Condition{Test: skill.Has, Word: m.Word("qualified"), Name: g.Game.TraitOf(m.Name("name").Text)}
	})
	pred("{own}を{n:number}({unit}|点)(以上|)(持つ|持っている|所持している)", func(m match) *skill.Condition { return skill.Comparing(m.Amount("own"), skill.AtLeast, m.Amount("n")) })
	pred("(これ|それ|(この|その)(攻撃判定|攻撃|判定|効果|スキル))(で|によって|により)(1点以上の|)ダメージを(受けた|与えた|受けなかった{=not})|was (not{=not}|) just wounded", func(match) *skill.Condition {
		return &skill.Condition{Test: skill.Wounded}
	})
	skill.Means(g, "filter", "(1点以上の|1点でも|)ダメージ(を受けた|が通った)", &skill.Selector{Where: []skill.Condition{{Test: skill.Wounded}}})
	skill.Means(g, "filter", "(これ|(この|その)(攻撃判定|攻撃|効果|スキル))(で|によって|により)(消滅(した|させた)|戦闘不能に(なった|した)|倒(れた|した))",
		&skill.Selector{Where: []skill.Condition{{Test: skill.Wounded}}, Fallen: true})
	skill.Means(g, "pred", "~(1点以上の|)ダメージを受けた", &skill.Condition{Test: skill.Wounded})
	pred("~(この|その|)攻撃(判定|)が(命中|成功)(した|しなかった{=not})|命中した|was (not{=not}|) just hit", func(match) *skill.Condition {
		return &skill.Condition{Test: skill.Wounded, Word: skill.WasHit}
	})
	pred("~{place}の外(側|)に(いる|ある){=not}", at)
	const round, yet = "(この|その|同じ)(ラウンド|ターン{=turn})(中に|に|で|中|の間に|の|)(、|)({self}が|)", "(まだ|1度も|1度でも|)"
	pred(round+"行動済み{is}|(この|その)ラウンド(の|に|で)(ターン|行動)を終えた", func(match) *skill.Condition { return &skill.Condition{Test: skill.Has, Word: skill.Acted} })
	pred("(まだ|)("+round+"|)"+yet+"(行動して|({self}の|)ターンを(終えて|行って|迎えて))"+being+"|未行動(の|{is}){=not}", func(match) *skill.Condition { return &skill.Condition{Test: skill.Has, Word: skill.Acted} })
	for fact, verb := range map[skill.Fact]string{
		skill.Moves: "({placeword}を|)移動(し|を行(っ|わ))", skill.Attacks: "(攻撃し|攻撃(判定|行動|)を(1度も|)(行(っ|わ)|し))", skill.Suffered: "ダメージを(1点も|)受け", skill.FaceChanges: "(コマの|)目を(変更し|変動させ|変え)",
		skill.Inflicted: "(誰にも|敵に|)ダメージを(1点も|)与え", skill.Responses: "レスポンス(し|を行(っ|わ))",
	} {
		skill.Rule(g, "pred", yet+round+yet+verb+"(て"+being+"|た|なかった{=not})", func(m match) *skill.Condition {
			sofar := &skill.Formula{Op: skill.FactOf, Fact: fact, Of: each}
			if m.Is("turn") && fact != skill.FaceChanges {
				if sofar.Fact = inTurn[fact]; sofar.Fact == "" {
					return nil
				}
			}
			return cond.Either(m.Is("not"), skill.Comparing(sofar, skill.Equal, skill.Number(0)), skill.Comparing(sofar, skill.AtLeast, skill.Number(1)))
		})
	}
	pred(round+yet+"{element}属性(の攻撃(判定|)(で|によって|による|の){=attack}|の|で|による|)ダメージを(1点でも|1点も|)受け(て"+being+"|た)|has taken (no{=not}|){element}(attack{=attack}|) damage this round", func(m match) *skill.Condition {
		return &skill.Condition{Test: skill.HurtBy, Word: m.Word("element"), Name: cond.Either(m.Is("attack"), skill.OfAttack, "")}
	})
	pred("{group}が{test}|has (not{=not}|) {group} of {test}", func(m match) *skill.Condition {
		return cond.Either(m.Amount("group").Fact.OfPiece() && m.Amount("group").Of.Is(skill.Each), tested(g.Game, m.Amount("group"), m.If("test")), nil)
	})
}

// inTurn gives what counts in a piece's turn, for what counts in the round.
var inTurn = map[skill.Fact]skill.Fact{skill.Moves: skill.TurnMoves, skill.Attacks: skill.TurnAttacks}

func clausesOfState(g *skill.Grammar) {
	clause := func(pattern string, build func(match) *skill.Condition) {
		skill.Rule(g, "cond", pattern, func(m match) *skill.Condition { return negatedIf(m, build(m)) })
	}
	said := func(m match, terms ...skill.Condition) *skill.Condition {
		who := *m.Party("who")
		every := who.Said.All || m.Is("all")
		who.Count, who.Said.All = nil, false
		return &skill.Condition{Test: cond.Either(every, skill.Every, skill.Some), Of: &who, Terms: terms}
	}
	clause("{amount}(が|は|is (not{=not}|)){test}", func(m match) *skill.Condition { return tested(g.Game, m.Amount("amount"), m.If("test")) })
	skill.Rule(g, "cond", "~(その|受ける|)ダメージが{test}", func(m match) *skill.Condition { return tested(g.Game, skill.Known(skill.Happened), m.If("test")) })
	clause("{amount}が{ref}と(同じ{is}|等しい|一致(する|している|した)|(異なる|違う|一致していない){=not})", func(m match) *skill.Condition {
		theirs := *m.Amount("amount")
		theirs.Of = m.Who("ref")
		return cond.Either(theirs.Op == skill.StatOf && m.Amount("amount").Of.Is(skill.It) && theirs.Stat == "face", skill.Comparing(m.Amount("amount"), skill.Equal, &theirs), nil)
	})
	clause("{amount}と(、|){second:amount}(と|)が(同じ{is}|等しい|一致(する|している|した)|(異なる|違う|一致していない){=not})", func(m match) *skill.Condition {
		return skill.Comparing(m.Amount("amount"), skill.Equal, m.Amount("second"))
	})
	clause("それが属性を(持つ|持たない{=not})|it has (an|no{=not}) element", func(match) *skill.Condition { return &skill.Condition{Test: skill.Elemental} })
	clause("{who}(が|は){pred}{or}{second:pred}", func(m match) *skill.Condition {
		return anyOf(said(m, *m.If("pred")), said(m, *m.If("second")))
	})
	clause("(これ|それ|その攻撃(判定|))が(この|その)(ラウンド|ターン{=turn})(で|の|に行う)最初の攻撃(判定|){is}", func(m match) *skill.Condition {
		sofar := &skill.Formula{Op: skill.FactOf, Fact: cond.Either(m.Is("turn"), skill.TurnAttacks, skill.Attacks), Of: skill.The(skill.Self)}
		return skill.Comparing(sofar, skill.Equal, skill.Number(0))
	})
	clause("{who}の(中|うち)で(、|){ref}の{own}が最も(高い|多い|(低い|少ない){=low})", func(m match) *skill.Condition {
		own, over := *m.Amount("own"), *m.Amount("own")
		own.Of, over.Of, over.Op = m.Who("ref"), m.Who("who"), cond.Either(m.Is("low"), skill.LeastOf, skill.MostOf)
		return skill.Comparing(&own, cond.Either(m.Is("low"), skill.AtMost, skill.AtLeast), &over)
	})
	clause("({ref}の|){own}が(すべての|どの){noun}より(も|)(高い|多い|(低い|少ない){=low})", func(m match) *skill.Condition {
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
	clause("(1点以上の|)ダメージを(1点も|)与え(て(いる|いた|(いない|いなかった){=not})|られなかった{=not})|1点も与えられなかった{=not}", func(match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Dealt), skill.AtLeast, skill.Number(1))
	})
	clause("(その|与えた|)ダメージが(対象|それ|その{noun})の(残り|残りの|){life}を(上回った|超えた|超過した)", func(match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Excess), skill.AtLeast, skill.Number(1))
	})
	clause("{who}が(まだ|)(誰も|1人も|)エントリーして(いる|いない{=not})", func(m match) *skill.Condition {
		return cond.Either(m.Who("who").Role.IsGroup() && m.Who("who").Count == nil, skill.Said(m.Who("who")), nil)
	})
	clause("~{begin}{who}(からの|による)(ダメージ|攻撃){is}", func(m match) *skill.Condition {
		return skill.Said(skill.The(skill.Actor), skill.Condition{Test: skill.Among, Of: m.Who("who")})
	})
	clause("((これ|この(攻撃(判定|)|効果|ダメージ))(で|によって)|){ref}を(戦闘不能に(して(いる|いた)|できた|(でき|し)なかった{=not})|(倒|消滅させ)((して|て)(いる|いた)|(せ|られ|さ|)なかった{=not}))", func(m match) *skill.Condition {
		return skill.Said(m.Who("ref"), skill.Condition{Test: skill.Has, Word: skill.Down})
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
	clause("~{who}の{pred}", func(m match) *skill.Condition { return said(m, *m.If("pred")) })
	clause("{who}に{name}が(ある|ない{=not}|(付与されて|付いて)(いる|いない{=not}))", func(m match) *skill.Condition {
		return said(m, skill.Condition{Test: skill.Has, Name: m.Name("name").Text})
	})
	clause("{who}(が|は){kind:who}({is}|{isnt}{=not})|{who} is (not{=not}|){kind:who}", func(m match) *skill.Condition {
		return cond.Either(m.Who("kind").Count == nil, said(m, skill.Condition{Test: skill.Among, Of: m.Who("kind")}), nil)
	})
	clause("{who}が(まだ|(全員|すべて){=all}|)((戦闘不能|消滅)(状態|)({is}|している|(していない|しなかった|にならなかった){=not}|{isnt}{=not})|倒れ(ている|(ていない|なかった){=not}))|{who} is (not{=not}|) in state down", func(m match) *skill.Condition {
		down := said(m, skill.Condition{Test: skill.Has, Word: skill.Down})
		if down.Of.Role.IsGroup() && down.Test == skill.Every {
			return skill.Said(down.Of).Negated()
		} else if down.Of.Role.IsGroup() {
			down.Of.Fallen, down.Terms = true, nil
		}
		return down
	})
	const exists = "(いる|いた|ある|存在する|存在している|残っている|(生存|残存)している|生きている|立っている|健在{is}|(いない|いなかった|ない|存在しない|存在していない|残っていない|立っていない){=not})"
	clause("{who}が({self}|これ)(のみ|だけ|1{unit}(だけ|のみ)){is}", func(m match) *skill.Condition {
		return cond.Either(m.Who("who").Role.IsGroup(), skill.Said(m.Who("who").With(skill.Except(skill.The(skill.Self)))).Negated(), nil)
	})
	clause("{who}(が|は)({self}を含め(て|)|){n:number}{unit}(以上{=>=}|以下{=<=}|未満{=<}|だけ|のみ|){is}", func(m match) *skill.Condition {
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
	clause("?{place}に|(戦場|場|盤面|盤上|マップ)(上|)に;?(他に|{self}(以外|の他)に)(も|){=other};{who}が;?まだ|もう|他に{=other};({n:number}{unit}(以上|以下{=most}|だけ{=only}|)|1{unit}(も|でも)|誰も|他に{=other}|)((戦場|場)に|)"+exists, func(m match) *skill.Condition {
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
	clause("{nthround}{is}", func(m match) *skill.Condition { return m.If("nthround") })
	skill.Means(g, "two", "2", skill.Number(2))
	skill.Rule(g, "nthround", "(第{n:number}ラウンド|{n:number}ラウンド目|ラウンド{n:number}|最初のラウンド)(以降{=>=}|まで{=<=}|)|第1(ラウンド|)(と|から|~|・)(第|){n:two}ラウンド(まで|){=<=}|(奇数{=odd}|偶数{=even})ラウンド", func(m match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Round), skill.Comparison(cmp.Or(m.Flag(""), "=")), m.AmountOr("n", cond.Either(m.Is("odd") || m.Is("even"), 0, 1)))
	})
	clause("{ref}のターン(中|)({is}|{isnt}{=not})", func(m match) *skill.Condition {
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

func clausesOfDice(g *skill.Grammar) {
	clause := func(pattern string, build func(match) *skill.Condition) {
		skill.Rule(g, "cond", pattern, func(m match) *skill.Condition { return negatedIf(m, build(m)) })
	}
	skill.Rule(g, "dicecond", "{conds}", func(m match) *skill.Condition {
		ofDice := false
		skill.Visitor{Formula: func(f *skill.Formula) { ofDice = ofDice || f.Fact.OfDice() || f.Fact == Compared }}.InCondition(conditionOf(m))
		return cond.Either(ofDice, conditionOf(m), nil)
	})
	const roll = "((その|この|)(攻撃判定|判定)(の|で|において)|それの|(その|この)(とき|際)の|(判定に使った|振った)ダイス(に|の中に)|その|)"
	atLeast := func(fact skill.Fact, n int) *skill.Condition {
		return skill.Comparing(skill.Known(fact), skill.AtLeast, skill.Number(n))
	}
	clause("((その|この)(攻撃|)判定が|{begin})(成功|命中|失敗{=not})している|the check (succeeds|fails{=not})", func(match) *skill.Condition { return &skill.Condition{Test: skill.Hit} })
	clause("((その|この)(攻撃判定|攻撃|判定)|それ)がクリティカルして(いる|いた|いない{=not})|the check is (a|no{=not}) critical", func(match) *skill.Condition { return &skill.Condition{Test: skill.Critical} })
	clause(roll+"((ダイスの|)出目(が|に)|(ダイス|2d(6|))(が|に)|)ゾロ目({is}|{isnt}{=not}|が(出た|出て|出る|ある|含まれる|含まれている|あった)|を(含む|出した))|"+roll+"同じ(出目|目)(のダイス|)が{n:number}(つ|個)以上(ある|出た|あった|出ている)", func(m match) *skill.Condition {
		return atLeast(skill.Alike, m.AmountOr("n", 2).N)
	})
	clause(roll+"((2(つ|個)の|両方の|すべての)(出目|ダイス)が|(出目|ダイス)がすべて)同じ(目|出目|){is}", func(match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Alike), skill.Equal, skill.Known(skill.DiceCount))
	})
	clause(roll+"(振った|)(すべてのダイスが|ダイスがすべて)(成功|失敗{=none})(した|している|{is})|"+roll+"成功(した|)ダイスが(1(つ|個)も|)(なくなった|ない|なかった){=none}|(ダイスが|)1(つ|個)も成功しなかった{=none}|"+roll+"成功が(1(つ|個)も|)(出なかった|なかった|ない){=none}", func(m match) *skill.Condition {
		return skill.Comparing(skill.Known(cond.Either(m.Is("none"), skill.Successes, skill.Failures)), skill.Equal, skill.Number(0))
	})
	clause(roll+"(成功|失敗{=failures})(した|)ダイスが{test}|(ダイスが|){n:number}(個|つ)(以上|でも)((の|)ダイスが|)成功(した|している|する)|成功が{n:number}(個|つ)(以上|でも)(出た|ある|あった|{is})", func(m match) *skill.Condition {
		return tested(g.Game, skill.Known(cond.Either(m.Is("failures"), skill.Failures, skill.Successes)), cmp.Or(m.If("test"), skill.Comparing(nil, skill.AtLeast, m.Amount("n"))))
	})
	clause(roll+"(攻撃判定の|)(ダイス|出目)が(2(個|つ)とも|両方(とも|)|すべて){face:number}{is}", func(m match) *skill.Condition {
		return skill.Comparing(matches(skill.Comparing(nil, skill.Equal, m.Amount("face"))), skill.Equal, skill.Known(skill.DiceCount))
	})
	clause(roll+"((ダイスの|)出目|ダイス|2d(6|))が({face:number}(の|)ゾロ(目|)|ピンゾロ){is}|"+roll+"({face:number}(の|)ゾロ(目|)|ピンゾロ)(が出た|を出した|{is})", func(m match) *skill.Condition {
		return skill.Comparing(matches(skill.Comparing(nil, skill.Equal, m.AmountOr("face", 1))), skill.AtLeast, skill.Number(2))
	})
	clause(roll+"{faces}ダイスが({n:number}(個|つ)(以上|でも)|)(ある|あった|含まれる|含まれている|ない{=not})", func(m match) *skill.Condition {
		counted := matches(m.If("faces"))
		return cond.Either(counted != nil, skill.Comparing(counted, skill.AtLeast, m.AmountOr("n", 1)), nil)
	})
	g.Words("afternumber", "{counted}{is}")
	clause(roll+"((ダイス|出目)の(どちらか|いずれか|どれか|中)(に|で|){face:number}(の(目|出目)|)|((ダイスの|)出目|(振った|)ダイス)(に|で){face:number}(の(目|出目)|)|{face:number}の(出目|目|ダイス)|出目(が|)({face:number})のダイス)(が|を)({n:number}(個|つ)(以上|でも)|)(ある|あった|含まれる|含まれている|含む|出た|出る|出ている|{afternumber}|(ない|含まれない|含まれていない){=not})", func(m match) *skill.Condition {
		return skill.Comparing(matches(skill.Comparing(nil, skill.Equal, m.Amount("face"))), skill.AtLeast, m.AmountOr("n", 1))
	})
	skill.Rule(g, "cond", "~{begin}(結果が|){test}", func(m match) *skill.Condition {
		bare := m.If("test")
		return cond.Either(bare.B == nil || bare.B.Op == "", tested(g.Game, skill.Known(Compared), bare), nil)
	})
}

func conditionOf(m match) *skill.Condition { return phrase.Get[skill.Condition](m.Match, "conds") }
