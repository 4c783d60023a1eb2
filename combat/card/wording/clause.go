package wording

import (
	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// anywhere is the symbols of a part that can also stand in the middle of another.
const anywhere = "part " + phrase.Aside

// clauses adds the ways to make a condition govern what follows it.
func clauses(g *skill.Grammar) {
	conditional := func(m match, part *skill.Part) bool {
		part.If, part.While, part.Before = conditionOf(m), m.Is("while"), m.Is("before")
		part.Word, part.After = cond.Either(m.Is("then"), Further, ""), m.Is("after")
		// "If this has downed one" is not "if one is down".
		return !m.Is("by") || !countsFallen(part.If)
	}
	parts(g, "part", If, conditional,
		"(もし(も|)|(このとき|その際)(、|){=then}|(これ|この効果)(で|によって|により)(、|){=by}|この結果(、|){=by}|(回復|移動)(後|した後)(も|に|の|で)(、|){=after}|コストを(支払った|払った)(時点で|後(に|の|で|)|結果)(、|)|(使用(時に|時の|前の|前に|した時点で)|(使う|飲む|食べる|使用する|回復する|回復)前の){=before}|){conds}((場合|とき|時|状態)(に|には|は|で|に限り|のみ|にのみ|だけ|なら|)|なら(ば|)|時点で|((間|限り)(は|)|うちは){=while}|ものについて{=while})",
		"(if|(while|whenever){=while}) {conds}", "{conds:nthround}((は|に|には|では|){edge}|は|(のみ|にのみ|だけ|に限り|の間(は|)|中(は|)){=while})")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If = skill.Said(m.Who("ref"), skill.Condition{Test: skill.At, Place: m.Place("place")})
		return true
	}, "~{ref}が{place}に(いて|おり){comma}")
	parts(g, anywhere, If, func(m match, part *skill.Part) bool {
		part.If = m.If("kind").Negated()
		return true
	}, "{kind}(のもの|によるもの)を除(き|いて)")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If, part.While = tested(g.Game, skill.Reads(g.Game.Life, nil), m.If("test")), true
		return part.If != nil && part.If.Compare != skill.Equal
	}, "~{start}{life}(が|){test}で{comma}")
	parts(g, "part", IfNoneCured, nil, "(どちら|いずれ)(も|にも)(受けて|かかって)いな(い|かった)(場合|なら(ば|))(は|には|)(、|)(代わりに|)")
	parts(g, phrase.Aside, If, conditional, "~{conds}((場合|とき)(は|には|)|なら(ば|)|(間|限り)(は|){=while}){comma}")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		about := m.About("about")
		part.If, part.Asides = about.If, []*skill.Part{{Is: Link, Word: Instead}}
		if about.Actor != nil {
			part.If = skill.And(part.If, skill.Said(skill.The(skill.Actor), skill.Condition{Test: skill.Among, Of: about.Actor}))
		}
		return part.If != nil && about.Subject == nil && !about.This
	}, "{about:check}(に対しては|には|なら)(、|)代わりに")
	parts(g, "part", Excludes, func(m match, part *skill.Part) bool {
		part.Who, part.Only = m.Who("who"), true
		return part.Who.Role.IsGroup() && part.Who.Count == nil
	}, "?{card}は;{who}(に|を対象に)しか;(使用でき|使え){not}")
	parts(g, "part", Topic, func(_ match, part *skill.Part) bool {
		part.Word = TheTag
		return true
	}, "~この状態は")
	parts(g, "part", OneHolder, func(m match, part *skill.Part) bool {
		part.Name = m.Name("name")
		return true
	}, "{name}(は|を)(、|)(同時に(は|)|1度に(は|))1{unit}(の{noun}|)にしか(付与でき|付けられ|つけられ|与えられ|付与され){not}", "{name}を(同時に|)(付与できる|持てる|付けられる)のは(、|)(同時に|)1{unit}(だけ|まで|のみ){is}")
	parts(g, "part", OncePerTarget, func(m match, part *skill.Part) bool {
		limit := *phrase.Get[skill.Limit](m.Match, "limit")
		part.Until.End = cond.Either(limit.Round == 1, skill.EndOfRound, skill.EndOfBattle)
		return limit.Round == 1 || limit.Battle == 1
	}, "({card}は(、|)|)(同じ|同一の)(対象|相手|{noun})に(は|対しては|対して|)(、|){limit}(しか(使用でき|使え){not}|(使用でき(る|ます)|{is}))")
	parts(g, "part", Cooldown, nil, "({card}は(、|)|)(({card}を|)使用した次のラウンド(には|は)(、|)({card}(を|は)|)|{card}は(、|)次のラウンド(には|は)|2ラウンド(続けて|連続で|連続して)(は|)|連続(した|する)ラウンド(に|で)(は|))(使用{cannot}|使え{not})", "(使用|)条件:(直前|前)のラウンドに{card}を使用していない(こと|)")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		held := skill.Condition{Test: skill.Has, Word: m.Word("state")}
		if m.Has("name") {
			held.Name = m.Name("name").Text
		}
		part.If, part.While = skill.Said(m.Party("none"), held), true
		return true
	}, "({name}|{state})(状態|)中(は|{edge})")
	parts(g, "part", Uses, func(_ match, part *skill.Part) bool {
		part.May, part.Asides = true, []*skill.Part{{Is: Remark, Word: NoMastery}}
		return true
	}, "({costless}|熟練を(消費せず|使わず)(に|))(使用できる|使える|使用できます|使えます)")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If = skill.Comparing(read(g.Game, m.Field("field")), cond.Either(m.Is("most"), skill.AtMost, skill.AtLeast), m.Amount("number"))
		return part.If.A != nil
	}, "{field}を{number}(点|{unit}|)(以上|以下{=most})残し(て|たまま)")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If = m.If("cond")
		return m.If("cond").A != nil && (m.If("cond").A.Fact == Gathered || m.If("cond").A.Stat == skill.Counter)
	}, "{cond}と")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If = m.If("cond")
		return true
	}, "{cond}(:|→|…|...)", "~{cond}(で|であり|)(、|)かつ", "~{cond:dicecond}(で|でも|{edge}|{beforenoun})")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If = skill.Comparing(skill.Known(skill.Dealt), skill.AtLeast, m.Amount("number"))
		return true
	}, "~{begin}{number}点以上のダメージで")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If, part.Before = tested(g.Game, m.Amount("amount"), m.If("test")), true
		return part.If != nil
	}, "{amount}が(回復|使用)(する|の|)前(に|の時点で){test}(場合(は|)|なら(ば|))")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		sofar := &skill.Formula{Op: skill.FactOf, Fact: inTurn[skill.Fact(m.Flag(""))], Of: m.Party("who")}
		part.If = skill.Comparing(sofar, skill.Equal, skill.Number(0))
		return true
	}, "({who}が|)(1度も|)(攻撃(判定|)(を(行わ|せ|し)|せ|し){=attacks}|移動(を(行わ|せ|し)|せ|し){=moves})(ず(に|)|ないまま|ないで)")
	parts(g, "part", Else, func(m match, part *skill.Part) bool {
		part.If = &skill.Condition{Test: skill.Has, Word: m.Word("state")}
		switch {
		case m.Is("down"):
			part.If.Word = skill.Down
		case m.Is("none"):
			part.If = nil
		case m.Is("alike"):
			part.If = &skill.Condition{Test: skill.Compare, Compare: skill.Equal}
		case m.Is("at"):
			part.If.Test = skill.At
		}
		return true
	}, "({begin}((一致して|合って)いない{=alike}|消滅していない{=down}|(持って|受けて|付与されて)いない|(残って|与えて)いない{=none})|それ以外の{placeword}に(いる|ある){=at})(場合|なら(ば|)|とき|間)(は|には|)")
	parts(g, "part", Else, func(m match, part *skill.Part) bool {
		part.If = &skill.Condition{Test: skill.Compare, Compare: skill.Comparison(m.Flag(""))}
		return true
	}, "((それより(も|)(大きい|高い|多い|上{is})|それを(超え|上回っ)た){=<=}|(それより(も|)(小さい|低い|少ない|下{is})|それ未満{is}|(それに|)(届か|満た)(ない|なかった)|それを下回った){=>=})(場合|なら(ば|)|とき)(は|には|)")
	parts(g, "part", Else, func(_ match, part *skill.Part) bool {
		part.Word = There
		return true
	}, "{begin}(いる|いた|ある|存在する|(攻撃(判定|)を|)行って(いた|いる)|(1つでも|)受けて(いた|いる))(場合|なら(ば|)|とき)(は|には|)")
	parts(g, "part", Nothing, func(m match, part *skill.Part) bool {
		part.Falls = m.Is("falls")
		return true
	}, "効果(なし|は(ない|発生しない))|((不発|失敗)(となり|で|に終わり)(、|)|)何も(起こら|起き|し){not}|不発({is}|(と|に)な{ru})|(そのまま|通常通り)(戦闘不能({is}|(に|と)な{ru})|倒れ{ru1}){=falls}")
	parts(g, "part", ChosenBy, func(m match, part *skill.Part) bool {
		part.Who = m.Who("ref")
		return true
	}, "{ref}の選択で|have {ref}")
	parts(g, "part", Excludes, func(m match, part *skill.Part) bool {
		part.Who = m.Who("who")
		return true
	}, "{who}(は|を)(、|)((対象(に|として)(は|)|)(選べ|選ばれ|選択でき|指定でき){not}|(この(効果|スキル)の|)対象に(は|)(でき|なら|含め|含まれ){not})", "~{who:filtered}には(使用{cannot}|使え{not})", "({card}は(、|)|){who:oneself}(には|に対しては)(使用{cannot}|使え{not})")
	skill.Means(g, "oneself", "{self}", skill.The(skill.Self))
	skill.Rule(g, "filtered", "{who}", func(m match) *skill.Selector { return cond.Either(len(m.Who("who").Where) == 1, m.Who("who"), nil) })
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		about := m.About("about")
		if about.Actor == nil && about.Subject == nil && about.If != nil {
			part.If = about.If.Negated()
			return true
		}
		part.If = skill.Said(skill.The(skill.Actor), skill.Except(about.Actor))
		return about.Actor != nil && about.Subject == nil && about.If == nil
	}, "?{card}は;{about:check}(には|に対しては);(使用{cannot}|使え{not})")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If, part.Unasked = &skill.Condition{Test: skill.OfTrait, Name: m.Flag("trait")}, true
		return true
	}, "{trait}武器専用{is}{edge}")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		about := m.About("about")
		part.If, part.Unasked = about.If, true
		return about.If != nil && *about == skill.Reference{If: about.If, Check: true}
	}, "{start}({card}は(、|)|){about:check}(限定|専用|(に|で)(のみ|だけ)(使用でき(る|ます)|使え(る|ます)|有効)){is}{edge}")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If, part.Unasked = &skill.Condition{Test: skill.OfTrait, Name: m.Flag("status"), Not: true}, true
		return g.Game.Word(m.Word("status")).Class == skill.Status
	}, "({card}は(、|)|){status}(に対しては|には|を(得た|受けた)(とき|時|場合)(に|)は)(使用{cannot}|使え{not})")
	parts(g, "part", Requires, func(_ match, part *skill.Part) bool {
		part.If, part.Unasked = skill.Said(skill.The(skill.Subject), skill.Except(skill.The(skill.Self))), true
		return true
	}, "({card}は(、|)|){self}(が受ける|への)ダメージ(には|に対しては)(使用{cannot}|使え{not})")
	parts(g, "part", Else, nil, "それ以外の(攻撃(判定|)|ダメージ)(に対しては|には|は)", "(そうで(ない|なかった)|それ以外(の|)|さもない|そうならなかった|{begin}(違う|異なる))(場合|なら(ば|)|とき)(は|には|)|それ以外(は|:)|さもなくば|otherwise")
	parts(g, "part", Else, func(_ match, part *skill.Part) bool {
		part.IfNobody = true
		return true
	}, "(((該当する|そのような)({noun}|対象)|該当者|(他に|)誰)(が|も|が(1{unit}|誰)も|)|1{unit}も|{begin})(いない|存在しない|ない|なし(の|))(場合|なら(ば|)|とき)(は|には|)")
	parts(g, "part", IfDone, func(m match, part *skill.Part) bool {
		part.Not = m.Is("not")
		return true
	}, "(そうした|そうする|(消費|支払いを|使用)した|支払った|払った|使った|{begin}(振り直した|(防御|回避|反撃)を行った)|(そう|消費)しなかった{=not}|(支払わ|払わ)(なかった|ない){=not})(場合|なら(ば|))(は|には|)|そうした(とき|時)(は|には|)|そうすると|その場合(は|)|(支払った|払った|消費した|(支払わ|払わ|消費し)(なかった|ない){=not})({noun}|対象)(は|には)|(消費|使用|支払い)時(は|){edge}|if that was (not{=not}|) done")
}

func countsFallen(c *skill.Condition) (found bool) {
	skill.Visitor{Selector: func(who *skill.Selector) { found = found || who.Fallen && !has(who, skill.Wounded) }}.InCondition(c)
	return found
}
