package wording

import (
	"cmp"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// anywhere is the symbols of a part that can also stand in the middle of another.
const anywhere = "part " + phrase.Aside

func clauses(g *skill.Grammar) {
	conditional := func(m match, part *skill.Part) bool {
		part.If, part.While, part.Before = conditionOf(m), m.Is("while"), m.Is("before")
		return true
	}
	parts(g, "part", If, conditional,
		"(もし(も|)|このとき(、|)|その際(、|)|(使用(時に|時の|前の|前に|した時点で)|(使う|飲む|食べる|使用する|回復する|回復)前の){=before}|){conds}((場合|とき|時|状態)(に|には|は|で|に限り|のみ|にのみ|だけ|なら|)|なら(ば|)|(間|限り|うち)(は|){=while}|ものについて{=while})",
		"(if|(while|whenever){=while}) {conds}", "{conds:nthround}((は|に|には|では|){edge}|は|(のみ|だけ|に限り|の間(は|)|中(は|)){=while})")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		held := skill.Condition{Test: skill.Has, Word: m.Word("state")}
		if m.Has("name") {
			held.Name = m.Name("name").Text
		}
		part.If, part.While = skill.Said(m.Party("none"), held), true
		return true
	}, "({name}|{state})(状態|)中(は|{edge})")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If = skill.Comparing(read(g.Game, m.Field("field")), cond.Either(m.Is("most"), skill.AtMost, skill.AtLeast), m.Amount("number"))
		return part.If.A != nil
	}, "{field}を{number}(点|{unit}|)(以上|以下{=most})残し(て|たまま)")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If = m.If("cond")
		return m.If("cond").A != nil && m.If("cond").A.Fact == Gathered
	}, "{cond}と")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If = m.If("cond")
		return true
	}, "{cond}(:|→|…|...)", "~{cond}(で|であり|)(、|)かつ", "~{cond:dicecond}(で|)")
	parts(g, "part", If, func(m match, part *skill.Part) bool {
		part.If = skill.Comparing(skill.Known(skill.Dealt), skill.AtLeast, m.Amount("number"))
		return true
	}, "~{begin}{number}点以上のダメージで")
	parts(g, "part", Else, nil, "(そうで(ない|なかった)|それ以外(の|)|さもない|そうならなかった)(場合|なら(ば|)|とき)(は|には|)|それ以外(は|:)|さもなくば|otherwise")
	parts(g, "part", Else, func(_ match, part *skill.Part) bool {
		part.Bare = true
		return true
	}, "(((該当する|そのような)({noun}|対象)|該当者|誰)(が|も)|1{unit}も|{begin})(いない|存在しない|ない|なし)(場合|なら(ば|)|とき)(は|には|)")
	parts(g, "part", IfDone, func(m match, part *skill.Part) bool {
		part.Bare = m.Is("not")
		return true
	}, "(そうした|そうする|(消費|支払いを|使用)した|支払った|(そう|消費)しなかった{=not}|支払わなかった{=not})(場合|なら(ば|))(は|には|)|そうすると|(消費|使用|支払い)時(は|){edge}|if that was (not{=not}|) done")
	g.Words("use", "(使用|発動|宣言){suru}|使{u}")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If = negatedIf(m, conditionOf(m))
		return true
	}, "?{card}は;{conds}(場合|とき|時|間|状態)(に|で|)(のみ|だけ|限り|に限り|限って|)(、|);?{card}(を|は);{use}",
		"?{card}は;{conds}(なら(ば|))(、|);?{card}を;{use}",
		"?{card}は;{conds}((場合|とき|時|間|状態)(は|には|では|)|なら(ば|)|と)(、|);?{card}(を|は);(使用{cannot}|使え{not}|発動{wont}){=not}",
		"?{card}は;{conds}(場合|とき|時|間)(に|)しか(使用でき|使え){not}")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If = skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.At, Not: true, Place: m.Place("place")})
		return true
	}, "?{card}は;{place}(では|からは);(使用{cannot}|使え{not})")
	parts(g, "part", Requires, ownTurn(g), "({self}の|自)ターン(中|)(に(のみ|だけ|)|のみ|で|{cell})",
		"(pcアクション(で|中|中に)(、|)|){self}が(フォーカスされている|フォーカス中の|行動している)(間|とき)(に|)(のみ|)", "~({self}の|自)ターン(中|の間){edge}")
	parts(g, "part", Uses, func(m match, part *skill.Part) bool {
		part.May, part.Word = part.May || !m.Is("fires"), cond.Either(m.Is("itself"), Unasked, "")
		return true
	}, "({card}(を|は)|)((使用|宣言){suru}|使{u}|唱え{ru1}|((自動的に|自動で){=itself}|)(発動{suru}|(適用|処理)され(る({asskill}|)|ます)|効果を発揮{suru}){=fires})")
	parts(g, "part", Uses, func(_ match, part *skill.Part) bool {
		part.May, part.Unlikely = true, true
		return true
	}, "({card}を|)(使用|使う|使用する|使用した|使った|飲んだ|飲む|食べる|食べた|塗る|投げる|(振り|ふり)かける|服用する|摂取する)(とき|時|と|際|場合|なら|ことで)(に|)")
	parts(g, "part", Uses, nil, "この(アイテム|消耗品|薬)を(1(個|つ)|)消費(してもよい|できる|できます|することができ(る|ます))")
	parts(g, "part", Blank, nil, "{card}(は|により|によって)",
		"（6(の{placeword}|)(から|の次|の場合)は1(の{placeword}|)(へ|)）", "この({trait}|武器|盾)は", "(第{number}形態|真の姿)(に|へ|へと|と)(移行{suru}|な{ru}|変化{suru})",
		"(振り直しは|{card}は|)(1(回の|つの|度の|)(攻撃判定|判定|攻撃)|(攻撃判定|判定|攻撃)1(回|つ))(に(つき|)|ごとに)1(回|度)(まで|だけ|のみ|){is}",
		"振り直(した(後|あと)|し後)の(結果|出目)(には|に|を)(必ず|)(従{u}|適用{suru}|採用{suru})", "そのたび(に|)", "成否に(かかわらず|関係なく)", "この(スキル|ギフト)の効果(で|により|によって)", "(この領域の|)(基本|常時|消滅時)効果(として|により)",
		"同じ(攻撃判定|判定)に(対して|)2(度|回)(以上|)(は|)使用{cannot}", "この(上昇|増加|修整)は(累積|重複)(する|します)", "(いずれも|)(使用の|)宣言(を(必要と|要)し|は(必要|いら)){not}", "敵味方(の区別なく|を問わず)",
		"これは攻撃(判定|)では(ない|なく)(ため|ので|)", "({self}|元)の{ailment}は(そのまま|)(残{ru}|回復{wont}|消え{not})",
		"（このラウンドを(含む|含みます|含める)）", "この数には(、|){self}(も|を)含(める|む|めます|みます)", "ダイスは(まとめて|)1回だけ振{ru}", "(累積|重複)(可|可能|する){edge}", "使うたび(に|)",
		"(これは|この(減少|効果)は|)ダメージ((扱い|)では(ない|なく)|として(は|)扱(わ|い){not})(ため|ので|)((、|)軽減{cannot}|)", "((該当者|該当する{noun}|対象)が|)(複数(いる|ある|の)|同値の|同点の|同じ値の)(場合|なら)(は|)(、|)({self}が|gmが|その中から|)(1{unit}を|)(任意に|){choose}",
		"(この(アイテム|消耗品|薬))を(1(個|つ)|)消費(して|し|する|します)", "(コスト|消費)(は|が|)(なし|ない|不要|いらない|かからない)({is}|で)(が|){edge}",
		"(この(アイテム|消耗品|薬)|これ)は(1(個|つ)|使用後(に|)|)(なくな{ru}|失われ{ru1}|消費され{ru1})", "(使い捨て|使い切り){is}",
		"((その|)(出目|結果)(に(応じ(て|た)|よって|より)|で)(、|)|)(以下|次|下記)の効果を(適用{suru}|得{ru1}|{do}|発生{suru})", "(その|)(出目|結果)に(応じた|対応する)効果を(適用{suru}|得{ru1})",
		"({card}は|これは|)(重複|累積)(する|します|可能{is})", "(戦闘不能を回復し|戦闘不能から復帰し)(て|)", "{card}は{when:always}")
	parts(g, "part", Response, func(m match, part *skill.Part) bool {
		part.Bare = m.Is("counts")
		return true
	}, "レスポンス(による(変動|変更)|)(には(、|)(影響{wont}|({card}は|)適用され{not})|は(対象外{is}|含ま{not}|除く)|は(これまで|通常)(通り|どおり)(消費なし(に|で)|)行え(る|ます)|も(例外では{not}|含(む|みます)){=counts})")
	g.Words("always", "常に(効果を発揮{suru}|有効{is}|適用{suru})")
	parts(g, "part", Topic, func(m match, part *skill.Part) bool {
		part.Who, part.About, part.Name = m.Who("who"), m.About("about"), m.Name("name")
		if m.Is("minion") {
			part.Word = skill.Word(skill.Summon)
		}
		if m.Is("all") {
			part.Who = withCount(m, *part.Who)
		}
		return true
	}, "{who}(は|も|について(は|)|will)((、|)(全員|すべて|それぞれ|みな){=all}|)", "~{who}が", "~{about:check}(は|では|において|に限り|について|のみ|だけ|に対して(は|)|には|に{edge}|で{edge})",
		"{who}(の戦闘不能を|を戦闘不能(状態|)から)(回復|解除|復帰)(し|して|させ|させて)", "{who:whom}(復活|蘇生|復帰)(し|させ|させて)",
		"((ミニオン|){name}|(この|その)ミニオン{=minion})が((戦場|場)に|)(いる|存在する|存在している)(間|限り)(は|)", "~{who:several}、", "~{who:eachone}(は|が|)", "((この|その|)ミニオン({name}|){=minion}|{name})は", "~((この|その|)ミニオン({name}|){=minion}|{name})が")
	skill.Rule(g, "several", "{who}", func(m match) *skill.Selector { return cond.Either(m.Who("who").Said.All, m.Who("who"), nil) })
	parts(g, phrase.Aside, Blank, nil, "それぞれ")
	skill.Means(g, "eachone", "それぞれ", skill.The(skill.It))
	parts(g, "part", Object, func(m match, part *skill.Part) bool {
		part.Who = m.Who("who")
		return true
	}, "~{who}({to}|を){edge}")
	parts(g, "part", Defined, func(m match, part *skill.Part) bool {
		part.Name = m.Name("name")
		return true
	}, "{begin}(スキル|){name}(状態|)(の効果|)(:|…|とは(、|))")
	parts(g, "part", Again, func(m match, part *skill.Part) bool {
		part.Amount, part.Bare, part.Asides = cmp.Or(m.Amount("signed"), m.Amount("points")), !m.Has("signed"), []*skill.Part{{Is: Link, Word: Instead}}
		return true
	}, "代わりに({signed}({suru}|(に|と)な{ru})|{points}((に|と)(な{ru}|{suru})|(を|){get}|{edge}))")
	parts(g, "part", Again, func(m match, part *skill.Part) bool {
		part.Amount, part.Word = m.Amount("points"), Further
		if m.Is("down") {
			part.Amount = part.Amount.Negated()
		}
		return true
	}, "さらに{points}((軽減|減少|低下){suru}{=down}|減ら{su}{=down}|(増加|上昇){suru}|増や{su}|増え{ru1})")
	parts(g, "part", PicksCheck, func(m match, part *skill.Part) bool {
		part.About = m.About("about")
		return part.About.Check || m.Has("damage")
	}, "{about:check}を(1つ|);(対象(と|に){suru}|{choose})", "{about:check}が対象{is}", "{about:check}に(対して|)(使用|宣言){suru}")
	parts(g, anywhere, Link, func(m match, part *skill.Part) bool {
		part.Word = skill.Word(m.Flag(""))
		return true
	}, "(その(後|あと|のち|直後)(に|で|)|使用後(に|)|続けて|続いて|それから|まず|最後に|次に{edge}|そして|then){=then}",
		"(さらに|加えて|同時に|その(際|とき|時)(に|)|この(とき|時|際)|(振り直した|その)結果|追加で|あわせて|併せて|ただちに|直ちに|即座に|かつ|しかも|ダメージ(に加えて|とともに)|(その|)(副作用|反動)として|その代償(として|に)|with|and){=further}",
		"(また|なお|常に|一方|({self}が|)((この(盾|武器|防具)|これ)を|)装備(している(間|限り|とき|場合)|中)(は|)){=besides}", "ただし{=however}", "((その|)代わりに|(戦闘不能に(は|)なら|倒れ)ず(に|)|戦闘不能になる代わりに|(0になる|倒れる|消滅する)代わりに|0に(は|)ならず(に|)|instead){=instead}",
		"((その|){status}(状態|)(に(は|)なら|を受け)ず(に|)(、|)代わりに){=instead}", "(((その|){status}(状態|)(になる|を受ける|を与える)|(その|)ダメージを(受ける|与える)|({life}(を|が)|)回復する|(対象|その{noun}|それ)の)代わりに){=instead}")
	parts(g, "part", Alone, nil, "({card}は|この修整は|これは|同じ効果は|)(重複|累積)({wont}|不可)|does not stack")
	parts(g, "part", Unless, func(m match, part *skill.Part) bool {
		part.If, part.Who = conditionOf(m), m.Who("who")
		return true
	}, "?{card}は;{conds}((場合|とき|時|間)(は|には|)|なら(ば|))(、|)|{who}(には|に対しては);?({card}|この(制限|軽減|修整))は;(なくな{ru}|失われ{ru1}|(回復|適用|発生){did:neg}{not}|効果(が|は|を)(発揮し|発生し|){not}|無効{is}|効か{not}|働か{not}|何も起こら{not}|効果なし)",
		"{who}(は|を)(、|)((この|その)(ダメージ|効果)を受け{not}|(対象から|)除{ku}|対象外{is})")
	g.Words("neg", "し|され")
	parts(g, "part", Defines, func(m match, part *skill.Part) bool {
		part.Amount = m.Amount("amount")
		return true
	}, "x(は|の値は|=|:|is)(、|){amount}(点|)((に|と)等しい(値|)(と{suru.verb}|{is})|と(同じ(値|数|){is}|{suru.verb}|な{ru})|{is})")
	parts(g, anywhere, Per, func(m match, part *skill.Part) bool {
		if part.Amount = m.Amount("amount"); m.Has("who") {
			part.Amount = &skill.Formula{Op: skill.CountOf, Of: m.Who("who")}
		}
		if n := m.AmountOr("n", 1); !n.Is(1) {
			part.Amount = skill.Combine(skill.DivideOff, part.Amount, n)
		}
		return !m.Has("who") || m.Who("who").Count == nil
	}, "({amount:atom}|{amount:eachdie}|{who})(が|){n:number}(点|{unit}|回|種類|種)(ある|いる|出る|)(につき|ごとに|あたり|毎に)")
	parts(g, anywhere, Per, nil, "~1{unit}(につき|ごとに)")
	bounds(g)
	parts(g, "part", Options, func(m match, part *skill.Part) bool {
		part.Blocks = phrase.All[skill.Block](m.Match, "block")
		return true
	}, "(:|){block}{block:otherblock}*")
	parts(g, "part", With, func(m match, part *skill.Part) bool {
		part.Blocks = phrase.All[skill.Block](m.Match, "block")
		return true
	}, "(その際|with){block}")
	skill.Rule(g, "otherblock", "({or}|{and}|/|){block}", func(m match) *skill.Block { return phrase.Get[skill.Block](m.Match, "block") })
	reach(g)
}

// ownTurn builds "in your own turn".
func ownTurn(g *skill.Grammar) func(match, *skill.Part) bool {
	return func(_ match, part *skill.Part) bool {
		// In a game of phases, all that is used by choice is used in its owner's turn.
		part.If = cond.Either(g.Game.Ring, nil, skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.Has, Word: skill.HasTurn}))
		return true
	}
}
