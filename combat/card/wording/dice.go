package wording

import (
	"cmp"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// clausesOfDice adds the conditions on a roll.
func clausesOfDice(g *skill.Grammar) {
	clause := clauseAdder(g)
	skill.Rule(g, "dicecond", "{conds}", func(m match) *skill.Condition {
		ofDice := false
		skill.Visitor{Formula: func(f *skill.Formula) { ofDice = ofDice || f.Fact.OfDice() || f.Fact == Compared }}.InCondition(conditionOf(m))
		return cond.Either(ofDice, conditionOf(m), nil)
	})
	const roll = "((その|この|)(攻撃判定|判定)(の|で|において)|それの|(その|この)(とき|際)の|(判定に使った|振った)ダイス(に|の中に)|その|)"
	atLeast := func(fact skill.Fact, n int) *skill.Condition {
		return skill.Comparing(skill.Known(fact), skill.AtLeast, skill.Number(n))
	}
	clause("((その|この)(攻撃判定|判定|攻撃)が|{begin})(成功|命中|失敗{=not})(している|する出目{is})|the check (succeeds|fails{=not})", func(match) *skill.Condition { return &skill.Condition{Test: skill.Hit} })
	g.Words("defense", "(防御|guard){=guard}|(回避|evade){=evade}")
	clause("(その|この)(攻撃判定|攻撃)に(対して|)({self}が|){defense}を(行って|適用して)(いる|いた|いない{=not}|いなかった{=not})|{defense} has (not{=not}|) been applied to the check", func(m match) *skill.Condition {
		return cond.Either(g.Game.Declares, &skill.Condition{Test: skill.Applied, Word: m.Word("defense")}, nil)
	})
	clause("((その|この)(攻撃判定|攻撃|判定)|それ)がクリティカルして(いる|いた|いない{=not})|the check is (a|no{=not}) critical", func(match) *skill.Condition { return &skill.Condition{Test: skill.Critical} })
	clause(roll+"((振った|)(ダイスの|)出目(が|に)|(振った|)(ダイス|2d(6|))(が|に)|)ゾロ目({is}|{isnt}{=not}|が(出た|出て|出る|ある|含まれる|含まれている|あった)|を(含む|出した))|"+roll+"同じ(出目|目)(のダイス|)が{n:number}(つ|個)以上(ある|出た|あった|出ている|揃った|揃っている)", func(m match) *skill.Condition {
		return atLeast(skill.Alike, m.AmountOr("n", 2).N)
	})
	clause(roll+"((振った|)(2(つ|個)の|両方の|すべての)(出目|ダイス|ダイスの(出目|目))が|ダイス2(つ|個)の(出目|目)が|(出目|ダイス|ダイスの出目)が(すべて|2(個|つ)とも))同じ(目|出目|){is}", func(match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Alike), skill.Equal, skill.Known(skill.DiceCount))
	})
	clause(roll+"(振った|)(すべてのダイスが|全ダイス(が|)|ダイスが{number}(個|つ)とも|ダイスがすべて)(成功|失敗{=none})(した|している|{is})|"+roll+"成功(した|)ダイスが(1(つ|個)も|)(なくなった|ない|なかった){=none}|(ダイスが|)1(つ|個)も成功しなかった{=none}|"+roll+"成功が(1(つ|個)も|)(出なかった|なかった|ない){=none}", func(m match) *skill.Condition {
		return skill.Comparing(skill.Known(cond.Either(m.Is("none"), skill.Successes, skill.Failures)), skill.Equal, skill.Number(0))
	})
	clause(roll+"(成功|失敗{=failures})(した|)ダイスが{test}|(ダイスが|){n:number}(個|つ)(以上|でも)((の|)ダイスが|)成功(した|している|する)|成功が{n:number}(個|つ)(以上|でも)(出た|ある|あった|{is})", func(m match) *skill.Condition {
		return tested(g.Game, skill.Known(cond.Either(m.Is("failures"), skill.Failures, skill.Successes)), cmp.Or(m.If("test"), skill.Comparing(nil, skill.AtLeast, m.Amount("n"))))
	})
	clause(roll+"(攻撃判定の|振った|)(ダイス|出目)が(2(個|つ)とも|両方(とも|)|すべて){face:number}{is}", func(m match) *skill.Condition {
		return skill.Comparing(matches(skill.Comparing(nil, skill.Equal, m.Amount("face"))), skill.Equal, skill.Known(skill.DiceCount))
	})
	clause(roll+"((ダイスの|)出目|ダイス|2d(6|)|(失敗した|成功した|)判定)が({face:number}(の|)ゾロ(目|)|ピンゾロ){is}|"+roll+"({face:number}(の|)ゾロ(目|)|ピンゾロ)(が出ている|が出た|を(出した|振った)|{is})", func(m match) *skill.Condition {
		return skill.Comparing(matches(skill.Comparing(nil, skill.Equal, m.AmountOr("face", 1))), skill.AtLeast, skill.Number(2))
	})
	clause(roll+"{faces}ダイスが({n:number}(個|つ)(以上|でも)|)(ある|あった|含まれる|含まれている|ない{=not})", func(m match) *skill.Condition {
		counted := matches(m.If("faces"))
		return cond.Either(counted != nil, skill.Comparing(counted, skill.AtLeast, m.AmountOr("n", 1)), nil)
	})
	g.Words("afternumber", "{counted}{is}")
	clause(roll+"((ダイス|出目)の(どちらか|いずれか|どれか|中)(に|で|){face:number}(の(目|出目)|)|((ダイスの|)出目|(振った|)ダイス)(に|で){face:number}(の(目|出目)|)|{face:number}の(出目|目|ダイス)|出目{face:number}|出目(が|)({face:number})のダイス)(が|を)({n:number}(個|つ)(以上|でも)|)(ある|あった|含まれる|含まれている|含む|出た|出る|出ている|{afternumber}|(ない|含まれない|含まれていない){=not})", func(m match) *skill.Condition {
		return skill.Comparing(matches(skill.Comparing(nil, skill.Equal, m.Amount("face"))), skill.AtLeast, m.AmountOr("n", 1))
	})
	skill.Rule(g, "cond", "~{begin}(結果が|){test}", func(m match) *skill.Condition {
		bare := m.If("test")
		return cond.Either(bare.B == nil || bare.B.Op == "", tested(g.Game, skill.Known(Compared), bare), nil)
	})
}
