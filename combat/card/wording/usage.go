package wording

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// uses adds the ways to say that a card is used, and on what condition.
func uses(g *skill.Grammar) {
	g.Words("use", "(使用|発動|宣言){suru}|使{u}")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If, part.Unasked = negatedIf(m, conditionOf(m)), m.Is("fires")
		return true
	}, "?{card}は;{conds}(場合|とき|時|間|状態)(に|で|)(のみ|だけ|限り|に限り|限って|)(、|);?{card}(を|は);{use}",
		"?{card}は;{conds}(なら(ば|))(、|);?{card}を;{use}",
		"?{card}は;{conds}((場合|とき|時|間|状態)(は|には|では|)|なら(ば|)|と)(、|);?{card}(を|は);(使用{cannot}|使え{not}|発動{wont}{=fires}){=not}",
		"?{card}は;{conds:nthround}(の(エネミー|pc)アクション|)(で|に|)(のみ|だけ);{use}",
		"?{card}は;{conds:nthround}(に|から);((使用でき|使え)(る|ます)|使用(可能|可)({is}){edge})",
		"?{card}は;{conds}(場合|とき|時|間)(に|)しか(使用でき|使え){not}")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If = skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.At, Not: true, Place: m.Place("place")})
		return true
	}, "?{card}は;{place}(では|からは);(使用{cannot}|使え{not})")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If = skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.At, Place: m.Place("place")})
		return true
	}, "?{card}は;{place}で(のみ|だけ);{use}", "?{card}は;{place}でしか;(使用でき|使え){not}")
	parts(g, "part", Requires, ownTurn(g), "?{card}は;({self}の|自)ターン(中|)(に|で|)しか;(使用でき|使え){not}")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If, part.Unasked = conditionOf(m), true
		return true
	}, "{card}は;{conds}(場合|とき|時|間)(に|)(のみ|だけ|に限り)(、|);(働{ku}|有効{is}|適用され{ru1}|効果を発揮{suru.verb})",
		"{start}({card}は(、|)|)({conds}(場合|とき|時|間)|{conds:nthround})(に|)(のみ|だけ|)(、|)有効{is}{edge}")
	parts(g, "part", Requires, ownTurn(g), "({self}の|自)ターン(中|)(に(のみ|だけ|)|のみ|で|{cell})",
		"(pcアクション(で|中|中に)(、|)|){self}が(フォーカスされている|フォーカス中の|行動している)(間|とき)(に|)(のみ|)", "~({self}の|自)ターン(中|の間){edge}", "~{begin}ターン(に|中に|中{edge})")
	parts(g, "part", Uses, func(m match, part *skill.Part) bool {
		part.May, part.Word = part.May || !m.Is("fires"), cond.Either(m.Is("itself"), Unasked, "")
		return true
	}, "({card}(を|は)|)((使用|宣言){suru}|(これの|)使用を宣言{suru}|(自動的に|自動で)使用され(る|ます){=itself}{=fires}|使{u}|唱え{ru1}|((自動的に|自動で){=itself}|)(発動{suru}|(適用|処理)され(る|ます)|効果を発揮{suru}|働(く|きます)|消費され(る|ます)){=fires})")
	parts(g, "part", Uses, func(_ match, part *skill.Part) bool {
		part.May, part.Unlikely = true, true
		return true
	}, "({card}を|)(使用|使う|使用する|宣言する|使用した|使った|飲んだ|飲む|食べる|食べた|塗る|投げる|(振り|ふり)かける|服用する|摂取する)(とき|時|と|際|場合|なら|ことで)(に|)")
	parts(g, "part", Uses, func(_ match, part *skill.Part) bool {
		part.Word = Unasked
		return true
	}, "（(強制|自動発動|強制発動)）")
	parts(g, "part", Kept, nil, "(この(アイテム|消耗品)|これ)は(、|)((使用し|使っ)ても(、|)|)(消費され|なくなら|失われ){not}", "(使用し|使っ)ても(消費され|なくなら){not}", "the item is not used up")
	parts(g, "part", Uses, nil, "(この(アイテム|消耗品|薬)|これ)を(1(個|つ)|)消費(してよい|しても(よい|構わない)|できる|できます|することができ(る|ます))")
}

// ownTurn builds "in your own turn".
func ownTurn(g *skill.Grammar) func(match, *skill.Part) bool {
	return func(_ match, part *skill.Part) bool {
		part.Word = OwnTurn
		// In a game of phases, all that is used by choice is used in its owner's turn.
		part.If = cond.Either(g.Game.Ring, nil, skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.Has, Word: skill.HasTurn}))
		return true
	}
}
