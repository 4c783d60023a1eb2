package wording

import (
	"cmp"
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

func tests(g *skill.Grammar) {
	skill.Rule(g, "bound", "((最大値|初期値|上限|最大|(戦闘|)開始時(の値|))の|){scale:fraction}{scale:note}*|(最大値|最大{beforeif}|初期値|上限|満タン|全快)", func(m match) *skill.Formula {
		return scaled(g.Game, skill.Known(most), m)
	})
	skill.Rule(g, "bound", "~{amount}(点|{unit}|回|)", func(m match) *skill.Formula { return m.Amount("amount") })
	const be = "({is}|{isnt}{=not}|ある|あった|いる|いた|(で|)(残って|置かれて|乗って|溜まって)(いる|いた)|で済んだ|出た|出ている|が出た|が出る)"
	for _, one := range []struct {
		compare skill.Comparison
		pattern string
	}{
		{skill.Equal, "(ちょうど|){bound}((ちょうど|)" + be + "|(と|に)(等しい|一致する|一致した|一致している)|と(ちょうど|)同じ" + be + "|と(異なる|違う){=not})"},
		{skill.AtLeast, "{bound}(以上" + be + "|以上(ない{=not}|残存している)|に(達した|達している)|or more)"},
		{skill.AtMost, "{bound}(以下" + be + "|or less)"},
		{skill.Above, "{bound}(より(も|)(大きい|高い|多い|上{is}|大きかった|高かった)|を(超え|上回っ)(ている|た)|を(超える|上回る)|超" + be + ")|above {bound}"},
		{skill.Below, "{bound}(未満" + be + "|より(も|)(小さい|低い|少ない|下{is}|小さかった|低かった)|を(下回|切)(っている|った|る)|に(満た|届か|達し)(ない|なかった))|below {bound}"},
		{skill.Odd, "奇数" + be + "|odd"},
		{skill.Even, "偶数" + be + "|even"},
		{skill.Below, "(負|マイナス)(の値|)(" + be + "|になった)"},
		{skill.Above, "(正|プラス)(の値|)" + be + "|(ある|残っている|(ない|残っていない){=not})"},
	} {
		skill.Rule(g, "test", one.pattern, func(m match) *skill.Condition {
			return negatedIf(m, skill.Comparing(nil, one.compare, m.AmountOr("bound", 0)))
		})
	}
	skill.Rule(g, "test", "~{bound}(以上{=>=}|以下{=<=}|未満{=<}|)(に|と)(なった|なる{beforeeach})", func(m match) *skill.Condition {
		return skill.Comparing(nil, skill.Comparison(cmp.Or(m.Flag(""), "=")), m.Amount("bound"))
	})
	between := func(m match, low, high skill.Comparison) []skill.Condition {
		return []skill.Condition{*skill.Comparing(nil, low, m.Amount("low")), *skill.Comparing(nil, high, m.Amount("high"))}
	}
	skill.Rule(g, "test", "{low:number}((~|から){high:number}|以上(、|){high:number}以下)"+be, func(m match) *skill.Condition {
		return negatedIf(m, &skill.Condition{Test: skill.All, Terms: between(m, skill.AtLeast, skill.AtMost)})
	})
	skill.Rule(g, "test", "{low:number}-{high:number}"+be, func(m match) *skill.Condition {
		return cond.Either(m.Amount("low").N < m.Amount("high").N, negatedIf(m, &skill.Condition{Test: skill.All, Terms: between(m, skill.AtLeast, skill.AtMost)}), nil)
	})
	skill.Rule(g, "test", "{low:number}({or}|・|、){high:number}"+be, func(m match) *skill.Condition {
		return negatedIf(m, &skill.Condition{Test: skill.Any, Terms: between(m, skill.Equal, skill.Equal)})
	})
}

// sides adds "compare this with that", and the conditions that say which came out higher.
func sides(g *skill.Grammar) {
	const compare = "を(、|)((比|くら)べ{ru1}|比較{suru})"
	parts(g, "part", Compares, func(m match, part *skill.Part) bool {
		part.If = skill.Comparing(m.Amount("a"), skill.Equal, m.Amount("b"))
		return part.If.A.Op == skill.StatOf && part.If.B.Op == skill.StatOf
	}, "{a:amount}と(、|){b:amount}(と|)"+compare)
	parts(g, "part", Compares, func(m match, part *skill.Part) bool {
		first, second := *m.Amount("own"), *m.Amount("own")
		first.Of, second.Of = cmp.Or(m.Who("a"), skill.The(skill.Self)), m.Who("b")
		part.If = skill.Comparing(&first, skill.Equal, &second)
		return true
	}, "({a:ref}と{b:ref}(と|)の|{b:ref}と){own}"+compare)
	const high, low = "(大きい|高い|多い|上{is})", "(小さい|低い|少ない|下{is})"
	const outcome = "(" + high + "{=>}|" + low + "{=<}|(同じか(、|)" + high + "|" + high + "か(、|)同じ{is}){=>=}|(同じか(、|)" + low + "|" + low + "か(、|)同じ{is}){=<=})"
	skill.Rule(g, "cond", "~{begin}({own:ref}の(方|ほう)が"+outcome+"|"+outcome+"|(同じ|同値|同点){is}|等しい|{other:ref}(以上{=>=}|以下{=<=}|未満{=<}){is})", func(m match) *skill.Condition {
		own, other := &skill.Formula{Op: skill.FactOf, Fact: Side, Of: m.Who("own")}, &skill.Formula{Op: skill.FactOf, Fact: OtherSide, Of: m.Who("own")}
		if m.Has("other") {
			own.Fact, own.Of, other.Fact, other.Of = OtherSide, m.Who("other"), Side, m.Who("other")
		}
		return skill.Comparing(own, skill.Comparison(cmp.Or(m.Flag(""), "=")), other)
	})
}

// tested applies a test to a number, or returns nil if it does not fit.
func tested(g *skill.Game, number *skill.Formula, test *skill.Condition) *skill.Condition {
	applied := *test
	applied.Terms = slices.Clone(test.Terms)
	for i := range applied.Terms {
		applied.Terms[i].A = number
	}
	if test.Test != skill.Compare {
		return &applied
	}
	applied.A, applied.B = number, against(g, number, test.B)
	return cond.Either(applied.B == nil, nil, &applied)
}

// against puts the maximum of a stat in the place of the bare word for it.
func against(g *skill.Game, number, bound *skill.Formula) *skill.Formula {
	if bound.Fact == most {
		return cond.Either(g.Stat(number.Stat).Most == "", nil, skill.Reads(g.Stat(number.Stat).Most, number.Of))
	}
	if len(bound.Args) == 0 {
		if bound.Op == skill.StatOf && bound.Of == nil && bound.Stat == g.Stat(number.Stat).Most {
			return skill.Reads(bound.Stat, number.Of)
		}
		return bound
	}
	filled, first := *bound, against(g, number, &bound.Args[0])
	if first == nil {
		return nil
	}
	filled.Args = slices.Concat([]skill.Formula{*first}, bound.Args[1:])
	return &filled
}
