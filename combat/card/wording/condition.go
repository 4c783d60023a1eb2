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
	sides(g)
	predicates(g)
	clausesOfState(g)
	clausesOfBattle(g)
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
			return &skill.Condition{Test: skill.Accompanied, Not: place.Is == skill.Lacking, Place: place}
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
	skill.Rule(g, "predstem", "{ref}(以外で|を除いて|を除き|の(他|ほか)に)", func(m match) *skill.Condition { return new(skill.Except(m.Who("ref"))) })
	pred("{place}(に(いる{=stands}|ある|存在する|位置する|立っている|残っている|いた|あった|配置されている|(いない{=stands}|ない|存在しない){=not})|の)|is (not{=not}|) in {place}", at)
	pred("{place}のもの({is}|{isnt}{=not})", at)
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
	pred("({own}(が|の){ref}"+than+"|{ref}"+than+"{own}(が|の))(高い|多い|大きい|(低い|少ない|小さい){=low})|{own}が{ref}((以上{=>=}|以下{=<=}){is}|を(上回|下回{=low})(る|っている))", func(m match) *skill.Condition {
		theirs := *m.Amount("own")
		theirs.Of = m.Who("ref")
		return skill.Comparing(m.Amount("own"), cond.Either(m.Is("low"), skill.Below, skill.Comparison(cmp.Or(m.Flag(""), ">"))), &theirs)
	})
	pred("{life}が((戦闘開始時の値|最大値|初期値)(から|より)|)(減って|減少して)"+being+"|(負傷して|傷ついて)"+being, func(match) *skill.Condition {
		return skill.Comparing(skill.Reads(g.Game.Life, each), skill.Below, skill.Reads(g.Game.Stat(g.Game.Life).Most, each))
	})
	const having = "(状態|の状態|)(中|){is}|(状態|の状態|)({isnt}{=not}|(して|されて)(いる|いない{=not})|を負(った|っている)|に(ある|ない{=not}|(なって|かかって|陥って)" + being + ")|を(1つも|1つでも|1つ以上|)((受けて|持って|得て|付与されて|与えられて)" + being + "|持つ|持たない{=not}|(受けた|付与された|与えられた){notwhen})|が((付与されて|付いて|ついて|与えられて)" + being + "|(付与された|付いた){notwhen}))"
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
	pred("{state}(、|・|{or}|{space}){second:state}((、|・|{or}|{space}){third:state}|)の(いずれか|どちらか|どれか)("+having+")", func(m match) *skill.Condition {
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
	pred("{name}(カウンター|トークン|)(の|が)(ある|置かれた|設置された|置かれている|乗っている|付いている|ない{=not})|{name}の(付与された|付いた|ついた|ついている|付いている)", func(m match) *skill.Condition {
		return cond.Either(m.Name("name").Stat, nil, &skill.Condition{Test: skill.Has, Name: m.Name("name").Text})
	})
	pred("{qualified}{name}状態({is}|{isnt}{=not})|is (not{=not}|) in state {qualified}{name}", func(m match) *skill.Condition {
		return &skill.Condition{Test: skill.Has, Word: m.Word("qualified"), Name: g.Game.TraitOf(m.Name("name").Text)}
	})
	pred("{own}を{n:number}({unit}|点)(以上|)(持つ|持っている|所持している)", func(m match) *skill.Condition { return skill.Comparing(m.Amount("own"), skill.AtLeast, m.Amount("n")) })
	pred("(これ|それ|(この|その)(攻撃判定|攻撃|判定|効果|スキル|魔法|特技|技|能力|アイテム))(で|によって|により)(1点以上の|1点でも|)ダメージを(受けた|与えた|受けなかった{=not})|was (not{=not}|) just wounded", func(match) *skill.Condition {
		return &skill.Condition{Test: skill.Wounded}
	})
	skill.Means(g, "filter", "(1点以上の|1点でも|)ダメージ(を受けた|が通った)", &skill.Selector{Where: []skill.Condition{{Test: skill.Wounded}}})
	skill.Means(g, "filter", "(これ|(この|その)(攻撃判定|攻撃|効果|スキル))(で|によって|により)(消滅(した|させた)|戦闘不能に(なった|した)|倒(れた|した))",
		&skill.Selector{Where: []skill.Condition{{Test: skill.Wounded}}, Fallen: true})
	skill.Rule(g, "pred", "((これ|この(攻撃判定|攻撃|効果))(で|によって)|){number}点以上のダメージを(受けた|受けなかった{=not})|was (not{=not}|) just wounded by {number} or more", func(m match) *skill.Condition {
		return cond.Either(m.Amount("number").N > 1, &skill.Condition{Test: skill.Wounded, B: m.Amount("number"), Not: m.Is("not")}, nil)
	})
	skill.Means(g, "filter", "ダメージを受けなかった", &skill.Selector{Where: []skill.Condition{{Test: skill.Wounded, Not: true}}})
	skill.Means(g, "pred", "~(1点以上の|)ダメージを受けた", &skill.Condition{Test: skill.Wounded})
	pred("~(この|その|)攻撃(判定|)が(命中|成功)(した|しなかった{=not})|命中した|was (not{=not}|) just hit", func(match) *skill.Condition {
		return &skill.Condition{Test: skill.Wounded, Word: skill.WasHit}
	})
	pred("これで回復でき(た|なかった{=not})|was (not{=not}|) just healed", func(match) *skill.Condition { return &skill.Condition{Test: skill.JustHealed} })
	pred("~{place}の外(側|)に(いる|ある){=not}", at)
	const round, yet = "(この|その|同じ)(ラウンド|ターン{=turn})(中に|に|で|中|の間に|の|)(、|)({self}が|)", "(まだ|1度も|1度でも|)"
	pred(round+"行動済み{is}|(この|その)ラウンド(の|に|で)(ターン|行動)を終えた", func(match) *skill.Condition { return &skill.Condition{Test: skill.Has, Word: skill.Acted} })
	pred("(まだ|)("+round+"|)"+yet+"(行動して|({self}の|)ターン(を(終えて|行って|迎えて)|が(来て|回ってきて)))"+being+"|((この|その)ラウンド(に|で|)|)未行動(の|{is}){=not}", func(match) *skill.Condition { return &skill.Condition{Test: skill.Has, Word: skill.Acted} })
	for fact, verb := range map[skill.Fact]string{
		skill.Moves: "({placeword}(を|の|間の)|)移動(し|を行(っ|わ))", skill.Attacks: "(攻撃し|攻撃(判定|行動|)を(1度も|)(行(っ|わ)|し))", skill.Suffered: "(1点も|)ダメージを(1点も|)受け", skill.FaceChanges: "(コマの|)目を(変更し|変動させ|変え)",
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
	pred("(この|その)ラウンド(中に|に|で|中)(、|){number}回以上(移動し|(攻撃し|攻撃判定を行っ){=attack})(て(いる|いた)|た)", func(m match) *skill.Condition {
		sofar := &skill.Formula{Op: skill.FactOf, Fact: cond.Either(m.Is("attack"), skill.Attacks, skill.Moves), Of: each}
		return skill.Comparing(sofar, skill.AtLeast, m.Amount("number"))
	})
	pred(round+yet+"{element}属性(の攻撃(判定|)(で|によって|による|の){=attack}|の|で|による|)ダメージを(1点でも|1点も|)受け(て"+being+"|た)|has taken (no{=not}|){element}(attack{=attack}|) damage this round", func(m match) *skill.Condition {
		return &skill.Condition{Test: skill.HurtBy, Word: m.Word("element"), Name: cond.Either(m.Is("attack"), skill.OfAttack, "")}
	})
	dealings(g)
	pred("{group}が{test}|has (not{=not}|) {group} of {test}", func(m match) *skill.Condition {
		return cond.Either(m.Amount("group").Fact.OfPiece() && m.Amount("group").Of.Is(skill.Each), tested(g.Game, m.Amount("group"), m.If("test")), nil)
	})
}

// dealings adds the conditions on who has attacked or damaged whom in this round.
func dealings(g *skill.Grammar) {
	const round, past = "(この|その|同じ)ラウンド(中に|に|で|中|の間に|)(、|)", "(た|て(いる|いた|(いない|いなかった){=not}))"
	did := func(m match) *skill.Condition {
		return &skill.Condition{Test: cond.Either(m.Is("damaged"), skill.HasDamaged, skill.HasAttacked), Of: m.Who("ref"), Not: m.Is("not")}
	}
	by := func(m match) *skill.Condition {
		return &skill.Condition{Test: cond.Either(m.Is("damaged"), skill.DamagedBy, skill.AttackedBy), Of: cmp.Or(m.Who("by"), skill.The(skill.Self)), Not: m.Is("not")}
	}
	skill.Rule(g, "pred", round+"{by:ref}から(攻撃され|ダメージを受け{=damaged})"+past+"|"+round+"{by:ref}が(攻撃し|ダメージを与え{=damaged})"+past+"{beforenoun}|"+
		"was (not{=not}|)(attacked|damaged{=damaged}) this round by {by:ref}", by)
	skill.Rule(g, "filter", round+"{ref}(を攻撃し|{to}攻撃(判定|)を(行っ|し)|{to}(1点以上の|)ダメージを与え{=damaged})(てき|)"+past+"(、|)", func(m match) *skill.Selector {
		return &skill.Selector{Where: []skill.Condition{*did(m)}}
	})
	skill.Rule(g, "filter.en", "has (not{=not}|) this round (attacked|damaged{=damaged}) {ref}", func(m match) *skill.Selector {
		return &skill.Selector{Where: []skill.Condition{*did(m)}}
	})
	skill.Rule(g, "cond", round+";?{by:ref}が;?まだ|1度でも|1度も;{ref}(を攻撃し|{to}(1点以上の|)ダメージを与え{=damaged})て(いる|いた|(いない|いなかった){=not})", func(m match) *skill.Condition {
		return skill.Said(m.Who("ref"), *by(m))
	})
}

// inTurn gives what counts in a piece's turn, for what counts in the round.
var inTurn = map[skill.Fact]skill.Fact{skill.Moves: skill.TurnMoves, skill.Attacks: skill.TurnAttacks}

// clauseAdder returns the way to add a condition that is a whole clause.
func clauseAdder(g *skill.Grammar) func(string, func(match) *skill.Condition) {
	return func(pattern string, build func(match) *skill.Condition) {
		skill.Rule(g, "cond", pattern, func(m match) *skill.Condition { return negatedIf(m, build(m)) })
	}
}

func conditionOf(m match) *skill.Condition { return phrase.Get[skill.Condition](m.Match, "conds") }
