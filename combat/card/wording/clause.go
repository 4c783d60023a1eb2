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
		"(もし(も|)|このとき(、|)|その際(、|)|(これ|この効果)(で|によって|により)(、|)|(使用(時に|時の|前の|前に|した時点で)|(使う|飲む|食べる|使用する|回復する|回復)前の){=before}|){conds}((場合|とき|時|状態)(に|には|は|で|に限り|のみ|にのみ|だけ|なら|)|なら(ば|)|時点で|(間|限り|うち)(は|){=while}|ものについて{=while})",
		"(if|(while|whenever){=while}) {conds}", "{conds:nthround}((は|に|には|では|){edge}|は|(のみ|にのみ|だけ|に限り|の間(は|)|中(は|)){=while})")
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
		part.Who, part.Bare = m.Who("who"), true
		return part.Who.Role.IsGroup() && part.Who.Count == nil
	}, "?{card}は;{who}(に|を対象に)しか;(使用でき|使え){not}")
	parts(g, "part", Topic, func(_ match, part *skill.Part) bool {
		part.Word = TheTag
		return true
	}, "~この状態は")
	parts(g, "part", Cooldown, nil, "({card}は|)({card}を使用した次のラウンド(には|は)(、|)({card}(を|は)|)|2ラウンド(続けて|連続で|連続して)(は|))(使用{cannot}|使え{not})", "(使用|)条件:(直前|前)のラウンドに{card}を使用していない(こと|)")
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
	}, "({who}が|)(1度も|)(攻撃(判定|)(を(行わ|せ)|せ){=attacks}|移動(を(行わ|せ)|せ){=moves})ず(に|)")
	parts(g, "part", Else, func(m match, part *skill.Part) bool {
		part.If = &skill.Condition{Test: skill.Has, Word: m.Word("state")}
		switch {
		case m.Is("down"):
			part.If.Word = skill.Down
		case m.Is("none"):
			part.If = nil
		case m.Is("at"):
			part.If.Test = skill.At
		}
		return true
	}, "({begin}(消滅していない{=down}|(持って|受けて|付与されて)いない|(残って|与えて)いない{=none})|それ以外の{placeword}に(いる|ある){=at})(場合|なら(ば|)|とき|間)(は|には|)")
	parts(g, "part", Else, func(m match, part *skill.Part) bool {
		part.If = &skill.Condition{Test: skill.Compare, Compare: skill.Comparison(m.Flag(""))}
		return true
	}, "((それより(も|)(大きい|高い|多い|上{is})|それを(超え|上回っ)た){=<=}|(それより(も|)(小さい|低い|少ない|下{is})|それ未満{is}|(それに|)(届か|満た)(ない|なかった)|それを下回った){=>=})(場合|なら(ば|)|とき)(は|には|)")
	parts(g, "part", Else, func(_ match, part *skill.Part) bool {
		part.Word = There
		return true
	}, "{begin}(いる|いた|ある|存在する|(攻撃(判定|)を|)行って(いた|いる)|(1つでも|)受けて(いた|いる))(場合|なら(ば|)|とき)(は|には|)")
	parts(g, "part", Nothing, nil, "効果(なし|は(ない|発生しない))|何も(起こら|起き|し){not}")
	parts(g, "part", ChosenBy, func(m match, part *skill.Part) bool {
		part.Who = m.Who("ref")
		return true
	}, "{ref}の選択で|have {ref}")
	parts(g, "part", Excludes, func(m match, part *skill.Part) bool {
		part.Who = m.Who("who")
		return true
	}, "{who}(は|を)(、|)((対象(に|として)(は|)|)(選べ|選ばれ|選択でき|指定でき){not}|対象に(は|)(でき|なら){not})", "~{who:filtered}には(使用{cannot}|使え{not})")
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
		part.If, part.Bare = &skill.Condition{Test: skill.OfTrait, Name: m.Flag("trait")}, true
		return true
	}, "{trait}武器専用{is}{edge}")
	parts(g, "part", Else, nil, "(そうで(ない|なかった)|それ以外(の|)|さもない|そうならなかった|{begin}(違う|異なる))(場合|なら(ば|)|とき)(は|には|)|それ以外(は|:)|さもなくば|otherwise")
	parts(g, "part", Else, func(_ match, part *skill.Part) bool {
		part.Bare = true
		return true
	}, "(((該当する|そのような)({noun}|対象)|該当者|誰)(が|も|が(1{unit}|誰)も)|1{unit}も|{begin})(いない|存在しない|ない|なし)(場合|なら(ば|)|とき)(は|には|)")
	parts(g, "part", IfDone, func(m match, part *skill.Part) bool {
		part.Bare = m.Is("not")
		return true
	}, "(そうした|そうする|(消費|支払いを|使用)した|支払った|払った|使った|{begin}(振り直した|(防御|回避|反撃)を行った)|(そう|消費)しなかった{=not}|(支払わ|払わ)(なかった|ない){=not})(場合|なら(ば|))(は|には|)|そうすると|その場合(は|)|(支払った|払った|消費した|(支払わ|払わ|消費し)(なかった|ない){=not})({noun}|対象)(は|には)|(消費|使用|支払い)時(は|){edge}|if that was (not{=not}|) done")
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
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If, part.Bare = conditionOf(m), true
		return true
	}, "{card}は;{conds}(場合|とき|時|間)(に|)(のみ|だけ|に限り)(、|);(働{ku}|有効{is}|適用され{ru1}|効果を発揮{suru.verb})")
	parts(g, "part", Requires, ownTurn(g), "({self}の|自)ターン(中|)(に(のみ|だけ|)|のみ|で|{cell})",
		"(pcアクション(で|中|中に)(、|)|){self}が(フォーカスされている|フォーカス中の|行動している)(間|とき)(に|)(のみ|)", "~({self}の|自)ターン(中|の間){edge}", "~{begin}ターン(に|中に|中{edge})")
	parts(g, "part", Uses, func(m match, part *skill.Part) bool {
		part.May, part.Word = part.May || !m.Is("fires"), cond.Either(m.Is("itself"), Unasked, "")
		return true
	}, "({card}(を|は)|)((使用|宣言){suru}|使{u}|唱え{ru1}|((自動的に|自動で){=itself}|)(発動{suru}|(適用|処理)され(る|ます)|効果を発揮{suru}|働(く|きます)|消費され(る|ます)){=fires})")
	parts(g, "part", Uses, func(_ match, part *skill.Part) bool {
		part.May, part.Unlikely = true, true
		return true
	}, "({card}を|)(使用|使う|使用する|使用した|使った|飲んだ|飲む|食べる|食べた|塗る|投げる|(振り|ふり)かける|服用する|摂取する)(とき|時|と|際|場合|なら|ことで)(に|)")
	parts(g, "part", Uses, func(_ match, part *skill.Part) bool {
		part.Word = Unasked
		return true
	}, "（(強制|自動発動|強制発動)）")
	parts(g, "part", Uses, nil, "(この(アイテム|消耗品|薬)|これ)を(1(個|つ)|)消費(してよい|してもよい|できる|できます|することができ(る|ます))")
	parts(g, "part", Topic, func(m match, part *skill.Part) bool {
		part.Who, part.About, part.Name = m.Who("who"), m.About("about"), m.Name("name")
		if m.Is("minion") {
			part.Word = skill.Word(skill.Summon)
		}
		if m.Is("all") {
			part.Who = withCount(m, *part.Who)
		}
		// A domain comes back by an effect of its own.
		return !m.Is("revives") || part.Who.Role != skill.Domains
	}, "{who}(は|も|について(は|)|will)((、|)(全員|すべて|それぞれ|各自|みな){=all}|)", "~{who}が", "~{about:check}(は|では|において|に限り|について|のみ|だけ|に対して(は|)|には|に{edge}|で{edge})",
		"{who}(の戦闘不能を|を戦闘不能(状態|)から)(回復|解除|復帰)(し|して|させ|させて)", "{who:whom}(復活|蘇生|復帰)(し|させ|させて){=revives}",
		"((ミニオン|){name}|((この|その)ミニオン|これ){=minion})が((戦場|場)に|)(いる|ある|存在する|存在している)(間|限り)(は|)", "~{who:several}、", "~{who:eachone}(は|が|)", "((この|その|)ミニオン({name}|){=minion}|{name})は", "~((この|その|)ミニオン({name}|){=minion}|{name})が")
	parts(g, "part", Topic, func(_ match, part *skill.Part) bool {
		part.Who = skill.The(skill.Self)
		return true
	}, "{card}を(持つ|持っている|習得している|備えた){self}は")
	skill.Rule(g, "several", "{who}", func(m match) *skill.Selector { return cond.Either(m.Who("who").Said.All, m.Who("who"), nil) })
	skill.Means(g, "eachone", "それぞれ", skill.The(skill.It))
	parts(g, "part", Object, func(m match, part *skill.Part) bool {
		part.Who = m.Who("who")
		return true
	}, "~{who}(({to}|を){edge}|に対しては)")
	parts(g, "part", Defined, func(m match, part *skill.Part) bool {
		part.Name = m.Name("name")
		return true
	}, "{begin}(スキル|){name}(状態|)(の効果|)(:|…|とは(、|))")
	parts(g, phrase.Aside, Topic, func(_ match, part *skill.Part) bool {
		part.Who = skill.The(skill.Self)
		return true
	}, "~{self}は")
	parts(g, "part", Again, func(m match, part *skill.Part) bool {
		part.Amount, part.Bare, part.Asides = cmp.Or(m.Amount("signed"), m.Amount("points")), !m.Has("signed"), []*skill.Part{{Is: Link, Word: Instead}}
		switch {
		case m.Has("stat"):
			part.Effect = &skill.Effect{Stat: skill.Stat(m.Flag("stat"))}
		case m.Is("up") || m.Is("down"):
			part.Effect = &skill.Effect{Amount: skill.Number(cond.Either(m.Is("up"), 1, -1))}
		}
		// "Instead, score +3" is a change, and no sum.
		return !m.Is("unsaid") || part.Amount.Op != skill.Add || part.Amount.Args[0].Op != skill.StatOf
	}, "代わりに({signed}({suru}|(に|と)な{ru})|{points}((に|と)(な{ru}|{suru})|(を|){get}|{edge}{=unsaid}))",
		"(得る|得られる|獲得する|失う|回復する){stat}(は|が)(、|)(代わりに|){points}((に|と)な{ru}|です|である)",
		"(この|その)(修整|修整値|(上昇|増加|減少|軽減)(量|値|))(は|が)(、|)(代わりに|){usual}({signed}|{points})((に|と)な{ru}|です|である|{edge})",
		"(この|その)(修整|修整値|(上昇|増加|減少|軽減)(量|値|))(は|が)(、|)(代わりに|)({signed}|{points})((に|と)な{ru}|です|である|{edge})",
		"(+|-)({number}|{dice})(点|)(ではなく|の代わりに)(、|){signed}((と|に|){suru}|(に|と)な{ru})", "~{points}に{suru.verb}", "~{begin}{signed}{suru.verb}", "(この|その|)(修整|修整値)を(、|)({signed}|{points})に{suru.verb}",
		"~(代わりに|){points}({get}{=up}|((軽減|減少|低下){suru}|減ら{su}|減{ru}){=down}|((増加|上昇){suru}|増や{su}|増え{ru1}){=up})")
	parts(g, "part", Link, func(m match, part *skill.Part) bool {
		part.Word, part.Effect = Instead, phrase.Get[skill.Effect](m.Match, "worded")
		return true
	}, "{worded}(の代わりに|ではなく|に代えて|に替えて)")
	parts(g, anywhere, Link, func(_ match, part *skill.Part) bool {
		part.Word = Instead
		return true
	}, "~({fraction}|({number}|{dice})(点|個))(の代わりに|ではなく|に代えて)")
	parts(g, "part", Again, func(m match, part *skill.Part) bool {
		part.Amount, part.Word = m.Amount("points"), Further
		if m.Is("down") {
			part.Amount = part.Amount.Negated()
		}
		return true
	}, "さらに{points}((軽減|減少|低下){suru}{=down}|減ら{su}{=down}|(増加|上昇|回復|追加){suru}|増や{su}|増え{ru1}|{get}|失{u}{=down})")
	parts(g, "part", PicksCheck, func(m match, part *skill.Part) bool {
		part.About = m.About("about")
		return part.About.Check || m.Has("damage")
	}, "{about:check}を(1つ|);(対象(と|に){suru}|{choose})", "{about:check}が対象{is}", "{about:check}に(対して|)(使用|宣言){suru}")
	parts(g, anywhere, Link, func(m match, part *skill.Part) bool {
		part.Word = skill.Word(m.Flag(""))
		return true
	}, "(その(後|あと|のち|直後)(に|で|)|使用後(に|)|続けて|続いて|それから|まず|最後に|次に{edge}|そして|((回復|移動)の|飲んだ|食べた)(後|あと)(に|で|)|then){=then}",
		"(さらに|加えて|同時に|その(際|とき|時)(に|)|この(とき|時|際)|(振り直した|その)結果|追加で|あわせて|併せて|ただちに|直ちに|即座に|かつ|しかも|ダメージ(に加えて|とともに)|(その|)(副作用|反動)(として|で)|その代償(として|に)|その代わり{edge}|(それと|)引き換えに|with|and){=further}",
		"{start}(追加(効果|)|反動|副作用|デメリット|補足|特殊効果)(:|{space}){=however}",
		"(その|同じ)間(は|){=meanwhile}", "(望むなら(ば|)|望む場合|任意で|好みで){=if_wanted}",
		"常に{=ever}", "(また|なお|一方|逆に|反対に|それでも|({self}が|)((この(盾|武器|防具)|これ)を|)(装備し|身につけ|身に着け|所持し)ている(間|限り|とき|場合|と|だけで)(は|)|この(盾|武器|防具)を装備して|(この(盾|武器|防具)(を|の)|)装備(中|時)(は|)){=besides}", "ただし{=however}", "((その|)代わりに|(戦闘不能(に|と)(は|)なら|倒れ)ず(に|)|戦闘不能になる代わりに|(0になる|倒れる|消滅する)代わりに|0に(は|)ならず(に|)|instead){=instead}",
		"((その|){status}(状態|)(に(は|)なら|を受け)ず(に|)(、|)代わりに){=instead}", "(((その|){status}(状態|)(になる|を受ける|を与える)|(その|)ダメージを(受ける|与える)|({life}(を|が)|)回復する|(対象|その{noun}|それ)の)代わりに){=instead}")
	parts(g, "part", Alone, nil, "({card}は|(この|その)(修整|上昇|増加|減少|低下|軽減|強化|ボーナス)は|これは|同じ効果は|{name}(の効果|)は|)(、|)(重複|累積)({wont}|不可)|重ねて(使っ|使用し)ても効果は(増え|重なら){not}|does not stack")
	parts(g, "part", Unless, func(m match, part *skill.Part) bool {
		part.If, part.Who, part.Bare = conditionOf(m), m.Who("who"), m.Is("nothing")
		return true
	}, "?{card}は;{conds}((場合|とき|時|間)(は|には|)|なら(ば|))(、|)|{who}(には|に対しては);?({card}|この(制限|軽減|修整))は;(なくな{ru}|この(修整|効果)を受け{not}|発揮され{not}|失われ{ru1}|(出さ|加え|現れ){not}|(配置|登場|出現|獲得|付与){did:neg}{not}|(得られ|行わ|行われ|与え){not}|(回復|適用|発生|発動){did:neg}{not}|(この|その)(攻撃|攻撃判定|判定|処理|移動|回復)(を|は)行わ(れ|){not}|効果(が|は|を)(発揮し|発生し|){not}|無効{is}|効か{not}|働か{not}|(起こら|起き){not}|(何も(起こら|起き){not}|効果なし){=nothing})",
		"{who}(は|を)(、|)((この|その)(ダメージ|効果)を受け{not}|(対象から|)除{ku}|対象外{is})")
	parts(g, "part", Unless, func(m match, part *skill.Part) bool {
		about := m.About("about")
		part.If = about.If
		return about.If != nil && about.Actor == nil && about.Subject == nil
	}, "({about:check}|{about:damage})(には|に対しては|では);?({card}|この(上限|制限|軽減|修整))(は|を);((適用|発動){did:neg}{not}|効果が{not}|無効{is})")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If, part.Bare = skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.Has, Word: "minion", Name: m.Name("name").Text, Not: true}), true
		return !g.Game.Ring
	}, "{name}は(、|)(同時に|1度に|)1体(まで|)(しか((存在|維持|生成|召喚)でき|(呼び|生み)出せ){not}|{is}{edge})")
	g.Words("neg", "し|され")
	parts(g, "part", Defines, func(m match, part *skill.Part) bool {
		part.Amount = m.Amount("amount")
		return true
	}, "x(は|の値は|=|:|is)(、|){amount}(点|)((に|と)等しい(値|)(と{suru.verb}|{is})|と(同じ(値|数|){is}|{suru.verb}|な{ru})|{is})", "{amount}をxと{suru.verb}")
	parts(g, anywhere, Per, func(m match, part *skill.Part) bool {
		if part.Amount = m.Amount("amount"); m.Has("who") {
			part.Amount = &skill.Formula{Op: skill.CountOf, Of: m.Who("who")}
		}
		if n := m.AmountOr("n", 1); !n.Is(1) {
			part.Amount = skill.Combine(skill.DivideOff, part.Amount, n)
		}
		return !m.Has("who") || m.Who("who").Count == nil
	}, "({amount:atom}|{amount:eachdie}|{who})(が|){n:number}(点|{unit}|回|種類|種)(ある|いる|出る|)(につき|ごとに|あたり|毎に)")
	parts(g, anywhere, Per, nil, "~((消費した|支払った|払った)|)1(点|{unit})(につき|ごとに)")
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
