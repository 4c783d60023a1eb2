package wording

import (
	"cmp"
	"slices"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
)

// anywhere is the symbols of a part that can also stand in the middle of another.
const anywhere = "part " + phrase.Aside

func durationOf(m match) skill.Duration { return *phrase.Get[skill.Duration](m.Match, "until") }

func durations(g *skill.Grammar) {
	const ends, during = "(の|が)(終了|終わり|最後)(時|する|)|終了(時|)|が終わる|末", "(中|の間|間|いっぱい|限り|の残りの間)"
	span := func(pattern string, until skill.Duration) {
		skill.Means(g, "end", pattern+"("+ends+")", &until)
		skill.Means(g, "until", pattern+during, &until)
		skill.Means(g, "span", "~"+pattern+"(中|の間|)", &until)
	}
	span("(この|その|現在の|)ラウンド", skill.Duration{End: skill.EndOfRound})
	span("(この|その|現在の|)ターン", skill.Duration{End: skill.EndOfTurn})
	span("(この|その|)(戦闘|シーン)", skill.Duration{End: skill.EndOfBattle})
	span("(この|その|)セッション", skill.Duration{End: skill.EndOfSession})
	span("(1日|その日|この日)", skill.Duration{End: skill.EndOfDay})
	span("(この|その)(攻撃判定|攻撃|判定)", skill.Duration{End: skill.EndOfCheck})
	skill.Means(g, "end", "次(の|)ラウンド("+ends+")", &skill.Duration{End: skill.EndOfRound, Rounds: 1})
	skill.Rule(g, "end", "(第{n:number}ラウンド|{n:number}ラウンド目|ラウンド{n:number}|最初のラウンド)("+ends+")", func(m match) *skill.Duration {
		return either(m.AmountOr("n", 1).N > 0, &skill.Duration{End: ThroughRound, Rounds: m.AmountOr("n", 1).N - 1}, nil)
	})
	skill.Means(g, "end", "次(の|)ラウンド(の|)開始(時|)", &skill.Duration{End: skill.EndOfRound})
	skill.Means(g, "end", "({self}が)(倒れる|戦闘不能になる|消滅する)", &skill.Duration{End: skill.WhileStanding})
	skill.Rule(g, "end", "(次の{=next}|)({ref}の|自{=own}|)(次の{=next}|)ターン((の|)開始(時|)|が来る|が始まる|("+ends+"){=end}|)", func(m match) *skill.Duration {
		holder := m.Has("ref") && !m.Who("ref").Is(skill.Self)
		until := &skill.Duration{End: either(m.Is("end"), skill.OwnTurnEnd, skill.OwnTurnStart), Later: m.Is("end") && m.Is("next"), OfHolder: holder}
		return either(m.Has("ref") || m.Is("next") || m.Is("own"), until, nil)
	})
	skill.Rule(g, "until", "{until:end}まで(の間|)", func(m match) *skill.Duration { return new(durationOf(m)) })
	skill.Rule(g, "until", "until the (next{=next}|) turn (start|end{=end}) of {ref}", func(m match) *skill.Duration {
		return &skill.Duration{End: either(m.Is("end"), skill.OwnTurnEnd, skill.OwnTurnStart), Later: m.Is("end") && m.Is("next"), OfHolder: !m.Who("ref").Is(skill.Self)}
	})
	skill.Rule(g, "until", "{n:number}ラウンド(の間|間)|for {n:number} rounds", func(m match) *skill.Duration {
		return either(m.Amount("n").N > 0, &skill.Duration{End: skill.EndOfRound, Rounds: m.Amount("n").N - 1}, nil)
	})
	for _, one := range []struct {
		pattern string
		until   skill.Duration
	}{
		{"(この|その)ラウンド|this round", skill.Duration{End: skill.EndOfRound}},
		{"(この|その)ターン|this turn", skill.Duration{End: skill.EndOfTurn}},
		{"次(の|)ラウンド(" + during + "|)|next round", skill.Duration{End: skill.EndOfRound, Rounds: 1, Later: true}},
		{"(これ|それ|)(以後|以降)|永続的に|this battle", skill.Duration{End: skill.EndOfBattle}},
		{"this session", skill.Duration{End: skill.EndOfSession}},
		{"this day", skill.Duration{End: skill.EndOfDay}},
		{"for that check", skill.Duration{End: skill.EndOfCheck}},
		{"{self}が(存在する|存在している|ある|健在である|健在な|残っている|消滅していない|戦闘不能でない|立っている)(限り|間)|until self falls", skill.Duration{End: skill.WhileStanding}},
		{"次の攻撃判定(まで|に限り)|for the next attack", skill.Duration{Once: skill.NextAttack}},
		{"次の1回(だけ|に限り|のみ)|the next time only", skill.Duration{Once: skill.NextTime}},
	} {
		skill.Means(g, "until", one.pattern, &one.until)
	}
	lasts := func(m match, part *skill.Part) bool {
		part.Until, part.Name = durationOf(m), m.Name("name")
		return true
	}
	parts(g, anywhere, Lasts, lasts, "{until}(は|に限り|のみ|だけ|)")
	const effect = "((この|これらの|その)(効果|修整|状態|変更|ミニオン)|これ|効果|(この|その|){name}(の効果|状態|)|(この|その){status})(は|の効果は)(、|)"
	parts(g, "part", Lasted, lasts,
		"("+effect+"|){until}(、|)((持続|継続){suru}|続{ku}|有効{is}|残{ru})",
		effect+"{until:end}(に|で|をもって|とともに|と共に|)(、|)(すべて|自動的に|)((解除|消滅|終了|消失|リセット){suru}|消え{ru1}|失われ{ru1}|取り除かれ{ru1}|なくな{ru}|切れ{ru1}|0に(戻{ru}|な{ru}))",
		effect+"((適用され|使われ|使用され)(ないまま|なくても|なかった場合(、|))|使わなくても)({until:end}(に|で|)|{until:over})(失われ{ru1}|消え{ru1}|なくな{ru})",
		"{until:end}(に|で)(解除|消滅|消失){edge}", "（{until}）", "（(累積|重複)(可|する|)、{until}）")
	skill.Means(g, "over", "ラウンドが(終了する|終わる)と", &skill.Duration{End: skill.EndOfRound})
	parts(g, "part", Lasted, func(m match, part *skill.Part) bool {
		part.Until, part.Name = skill.Duration{End: skill.EndOfSession}, m.Name("name")
		return true
	}, effect+"(戦闘が(終了しても|終わっても)(失われ|消え|リセットされ){not}|(次の戦闘(に|へ)|戦闘をまたいで)(持ち越{su}|持ち越され{ru1}|引き継がれ{ru1}))")
}

func costs(g *skill.Grammar) {
	const what = "({self}の|own|)(残っている|残りの|現在の|持っている|所持している|)({stat}|(消耗品|アイテム|item|){name}(カウンター|トークン|))"
	const count = "{amount}(点|{unit}|回|ポイント|)(分|)"
	const chosen = "(任意の(点数|数|量|値|個数)(だけ|)|好きな(だけ|(点数|数|量)(だけ|))|任意に){=any}(（(最大|上限|)({most:amount})(点|{unit}|)(まで|)）|)"
	const sizes = "((最大{=upto}|)" + count + "((~|から){most:amount}(点|{unit}|)|まで{=upto}|（(xは|){least:number}((~|から){most:amount}|以上{most:amount}以下)(点|)）|)|" + chosen + "|(最大|){most:amount}(点|{unit})まで(の|)" + chosen + "|(すべて|全){=all})"
	cost := func(m match) *skill.Cost {
		cost := &skill.Cost{Stat: skill.Stat(cmp.Or(m.Flag("stat"), string(g.Game.Currency))), Amount: m.AmountOr("amount", 1), Most: m.Amount("most")}
		if m.Has("name") {
			cost.Stat, cost.Name = skill.Counter, m.Name("name").Text
		}
		switch {
		case m.Is("all"):
			cost.Amount = nil
		case m.Is("upto"):
			cost.Amount, cost.Most = skill.Number(1), cost.Amount
		case m.Is("any") || cost.Amount.Fact == X:
			cost.Amount, cost.Most = m.AmountOr("least", 1), cmp.Or(cost.Most, skill.Number(anyAmount))
		}
		nature := g.Game.Stat(cost.Stat).Nature
		return either((nature == skill.Life || nature == skill.Resource) && (cost.Amount == nil || !cost.Amount.Rolls()), cost, nil)
	}
	skill.Rule(g, "cost", what+"(:|×|を|)"+sizes+"|((残り|)すべての|all){=all}"+what+"|"+count+"(~{most:amount}点|)の"+what+"|"+count+"(to {most:amount}|)"+what+"|任意の(点数|数|量)の{=any}"+what, cost)
	skill.Rule(g, "cost", "~"+what, func(m match) *skill.Cost {
		return either(m.Flag("stat") == string(skill.Bursts) || m.Has("name"), cost(m), nil)
	})
	skill.Rule(g, "barecost", "({amount:number}|{amount:x})(点|)((~|から){most:number}(点|)|)|任意{=any}", cost)
	skill.Rule(g, "morecost", "({and}|+|/|){cost}", func(m match) *skill.Cost { return phrase.Get[skill.Cost](m.Match, "cost") })
	skill.Rule(g, "costs", "{cost}{cost:morecost}*", func(m match) *[]skill.Cost { return new(costsOf(m)) })
	g.Words("pay", "消費{suru}|支払{u}|払{u}|捧げ{ru1}|(消費する|支払う|捧げる)(こと(で|により|によって)|と|なら(ば|)){=so}|(代償|コスト)(として|に)(支払{u}|消費{suru})|と引き換えに|代償に")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs, part.Each, part.While = *phrase.Get[[]skill.Cost](m.Match, "costs"), m.Is("more"), m.Is("so")
		return true
	}, "?(コスト|代償|使用コスト)として|(使用する|使う)(には|際に|ために)|使用(時に|には)|{card}の(宣言|使用)(時|の際)(に|);?(追加(で|の|コストとして)){=more};{costs}(を|);?追加で{=more};{pay}", "pay {costs}")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs, part.Word, part.While = *phrase.Get[[]skill.Cost](m.Match, "costs"), m.Word("action"), m.Is("so")
		return true
	}, "({action}{and}{costs}|{costs}{and}{action})を{pay}")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs = []skill.Cost{{Stat: skill.Counter, Amount: m.Amount("number")}}
		return true
	}, "~(それを|){number}(個|つ|点)(を|){pay}")
	parts(g, anywhere, Free, nil, "(({card}|この)(の|)使用(に|には|は)|{card}は|この攻撃(判定|)(は|には)|)(、|){action}(は|を)(必要(と{wont}|{not})|消費({wont}(に|)|することなく)|使わ{not}(に|)|不要{is})")
	parts(g, "part", AlsoWhen, func(m match, part *skill.Part) bool {
		part.Trigger = phrase.Get[skill.Part](m.Match, "moment").Trigger
		return phrase.Get[skill.Part](m.Match, "moment").If == nil
	}, "({card}は(、|)|){moment}も(、|)({use}|効果を発揮{suru})")
	parts(g, "part", Listed, func(m match, part *skill.Part) bool {
		part.Who = m.Who("who")
		return true
	}, "?{who}{to};(出目に応じ(た|て)|以下の|次の|){ailment}を;({give}|付与{suru})")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		one := cost(m)
		if one != nil {
			part.Costs, part.Each, part.While = []skill.Cost{*one}, true, m.Is("so")
		}
		return one != nil
	}, what+"を(追加で|さらに)"+sizes+"{pay}")
	parts(g, "part", Spends, func(m match, part *skill.Part) bool {
		part.Word = m.Word("action")
		return true
	}, "{action}({edge}|(として|で)(、|)|を(1回|)(消費{suru}|使用{suru}|使{u}|用い{ru1})|の代わりに)")
}

// anyAmount bounds a cost that the card leaves open.
const anyAmount = 99

func costsOf(m match) (costs []skill.Cost) {
	for _, cost := range phrase.All[skill.Cost](m.Match, "cost") {
		costs = append(costs, *cost)
	}
	return costs
}

func limits(g *skill.Grammar) {
	g.Words("period", "(ターン|turn){=turn}|(ラウンド|r|round){=round}|(戦闘|シーン|battle){=battle}|(セッション|session){=session}|(日|day){=day}")
	skill.Rule(g, "limit", "(1(回の|つの|度の|)|各|毎|この|){period}(に(つき|おいて|)|中(に|)|の(間|中)(に|で|)|ごとに|あたり|で|毎に|、|)(、|){n:number}(回|度)(まで|だけ|のみ|限り|に限り|きり|)|{n:number}(回|)/(1|){period}|{n:number} a {period}|{period}{n:number}{edge}",
		func(m match) *skill.Limit {
			limit, n := &skill.Limit{}, m.Amount("n").N
			*[]*int{&limit.Turn, &limit.Round, &limit.Battle, &limit.Session, &limit.Day}[slices.Index([]string{"turn", "round", "battle", "session", "day"}, m.Flag("period"))] = n
			return either(n > 0, limit, nil)
		})
	limited := func(m match, part *skill.Part) bool {
		if part.Each = !m.Has("limit"); m.Has("limit") {
			part.Limit = *phrase.Get[skill.Limit](m.Match, "limit")
		}
		return true
	}
	parts(g, anywhere, Limits, limited, "{limit}")
	parts(g, anywhere, Limits, func(_ match, part *skill.Part) bool {
		part.Limit, part.Bare = skill.Limit{Battle: 1}, true
		return true
	}, "~({card}は|)1(度|回)(だけ|のみ|限り|きり)(発動{suru}|{is})")
	parts(g, "part", Limits, limited,
		"({card}(は|の使用は)(、|)|使用(回数|)は|(使える|使用できる)のは|){limit}(しか(使用でき|使え|発動し|発動でき|働か|適用され|適用でき|発生し|起こら|起き|得られ|行え|(効果を|)発揮(し|され)){not}|(発動|適用|発生|(効果を|)発揮){suru}|働{ku}|起こ{ru}|(と|に制限){suru.verb}|{is}|有効{is})",
		"({card}は|)((1|同じ){period}(に|中に)|)何(度|回)でも((使用|発動){suru}|使え(る|ます)|)|unlimited|無制限")
	g.Words("card", "この(スキル|効果|ギフト|バースト{=burst}|カード|能力|アイテム|消耗品|特技|魔法|技|回復|振り直し)|これ|本スキル")
}

func clauses(g *skill.Grammar) {
	conditional := func(m match, part *skill.Part) bool {
		part.If, part.While = conditionOf(m), m.Is("while")
		return true
	}
	parts(g, "part", If, conditional,
		"(もし(も|)|このとき(、|)|その際(、|)|){conds}((場合|とき|時|状態)(に|には|は|で|に限り|のみ|にのみ|だけ|なら|)|なら(ば|)|(間|限り|うち)(は|){=while}|ものについて{=while})",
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
	}, "((該当する({noun}|対象)|該当者|誰)(が|も)|1{unit}も|{begin})(いない|存在しない|ない|なし)(場合|なら(ば|)|とき)(は|には|)")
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
	parts(g, "part", Requires, func(_ match, part *skill.Part) bool {
		// In a game of phases, all that is used by choice is used in its owner's turn.
		part.If = either(g.Game.Ring, nil, skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.Has, Word: skill.HasTurn}))
		return true
	}, "(タイミング(:|)|)({self}の|自)ターン(中|)(に(のみ|だけ|)|のみ|で|{cell})", "~({self}の|自)ターン(中|の間){edge}")
	parts(g, "part", Uses, func(m match, part *skill.Part) bool {
		part.May = part.May || !m.Is("fires")
		return true
	}, "({card}(を|は)|)((使用|宣言){suru}|使{u}|唱え{ru1}|(自動的に|自動で|)発動{suru}{=fires})")
	parts(g, "part", Uses, func(_ match, part *skill.Part) bool {
		part.May, part.Unlikely = true, true
		return true
	}, "({card}を|)(使用|使う|使用する|使用した|使った|飲んだ|飲む|食べる|食べた|塗る|投げる|(振り|ふり)かける|服用する|摂取する)(とき|時|と|際|場合|なら|ことで)(に|)")
	parts(g, "part", Blank, nil, "{card}(は|により|によって)",
		"（6(の{placeword}|)(から|の次|の場合)は1(の{placeword}|)(へ|)）", "この({trait}|武器|盾)は", "(第{number}形態|真の姿)(に|へ|へと|と)(移行{suru}|な{ru}|変化{suru})",
		"(振り直しは|{card}は|)(1(回の|つの|度の|)(攻撃判定|判定|攻撃)|(攻撃判定|判定|攻撃)1(回|つ))(に(つき|)|ごとに)1(回|度)(まで|だけ|のみ|){is}",
		"振り直(した(後|あと)|し後)の(結果|出目)(には|に|を)(必ず|)(従{u}|適用{suru}|採用{suru})", "レスポンス(による(変動|変更)|)(には影響{wont}|は(対象外{is}|含ま{not}|除く))",
		"この数には(、|){self}(も|を)含(める|む|めます|みます)", "ダイスは(まとめて|)1回だけ振{ru}", "(累積|重複)(可|可能|する){edge}", "使うたび(に|)",
		"(これは|この(減少|効果)は|)ダメージ((扱い|)では(ない|なく)|として(は|)扱(わ|い){not})(ため|ので|)((、|)軽減{cannot}|)", "(複数(いる|ある|の)|同値の|同点の|同じ値の)(場合|なら)(は|)(、|)({self}が|gmが|その中から|)(1{unit}を|)(任意に|){choose}",
		"(この(アイテム|消耗品|薬))を(1(個|つ)|)消費(して|し|する|します)", "(コスト|消費)(は|が|)(なし|ない|不要|いらない|かからない)({is}|で){edge}",
		"(この(アイテム|消耗品|薬)|これ)は(1(個|つ)|使用後(に|)|)(なくな{ru}|失われ{ru1}|消費され{ru1})", "(使い捨て|使い切り){is}",
		"((その|)(出目|結果)(に(応じ(て|た)|よって|より)|で)(、|)|)(以下|次|下記)の効果を(適用{suru}|得{ru1}|{do}|発生{suru})", "(その|)(出目|結果)に(応じた|対応する)効果を(適用{suru}|得{ru1})",
		"({card}は|これは|)(重複|累積)(する|します|可能{is})", "(戦闘不能を回復し|戦闘不能から復帰し)(て|)", "{card}は{when:always}")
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
	}, "{who}(は|も|will)((、|)(全員|すべて|それぞれ|みな){=all}|)", "~{who}が", "~{about:check}(は|では|において|に限り|について|のみ|だけ|に対して(は|)|には|に{edge}|で{edge})",
		"{who}(の戦闘不能を|を戦闘不能(状態|)から)(回復|解除|復帰)(し|して|させ|させて)", "{who:whom}(復活|蘇生|復帰)(し|させ|させて)",
		"((ミニオン|){name}|(この|その)ミニオン{=minion})が((戦場|場)に|)(いる|存在する|存在している)(間|限り)(は|)", "~{who:several}、", "~{who:eachone}(は|が|)", "((この|その|)ミニオン({name}|){=minion}|{name})は", "~((この|その|)ミニオン({name}|){=minion}|{name})が")
	skill.Rule(g, "several", "{who}", func(m match) *skill.Selector { return either(m.Who("who").Said.All, m.Who("who"), nil) })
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
	}, "代わりに({signed}({suru}|(に|と)な{ru})|{points}((に|と)(な{ru}|{suru})|{edge}))")
	parts(g, "part", PicksCheck, func(m match, part *skill.Part) bool {
		part.About = m.About("about")
		return part.About.Check || m.Has("damage")
	}, "{about:check}を(1つ|);(対象(と|に){suru}|{choose})", "{about:check}が対象{is}", "{about:check}に(対して|)(使用|宣言){suru}", "対象:{about:check}")
	parts(g, anywhere, Link, func(m match, part *skill.Part) bool {
		part.Word = skill.Word(m.Flag(""))
		return true
	}, "(その(後|あと|のち|直後)(に|で|)|使用後(に|)|続けて|続いて|それから|まず|最後に|次に{edge}|そして|then){=then}",
		"(さらに|加えて|同時に|その(際|とき|時)(に|)|この(とき|時|際)|(振り直した|その)結果|追加で|あわせて|併せて|ただちに|直ちに|即座に|かつ|しかも|ダメージ(に加えて|とともに)|(副作用|反動)として|with|and){=further}",
		"(また|なお|常に|一方|({self}が|)((この(盾|武器|防具)|これ)を|)装備(している(間|限り|とき|場合)|中)(は|)){=besides}", "ただし{=however}", "((その|)代わりに|(戦闘不能に(は|)なら|倒れ)ず(に|)|戦闘不能になる代わりに|(0になる|倒れる|消滅する)代わりに|0に(は|)ならず(に|)|instead){=instead}",
		"(({status}(状態|)(になる|を受ける|を与える)|(その|)ダメージを(受ける|与える)|({life}(を|が)|)回復する|(対象|その{noun}|それ)の)代わりに){=instead}")
	parts(g, "part", Alone, nil, "({card}は|この修整は|これは|同じ効果は|)(重複|累積)({wont}|不可)|does not stack")
	parts(g, "part", Unless, func(m match, part *skill.Part) bool {
		part.If, part.Who = conditionOf(m), m.Who("who")
		return true
	}, "?{card}は;{conds}((場合|とき|時|間)(は|には|)|なら(ば|))(、|)|{who}(には|に対しては);?{card}は;((回復|適用|発生){did:neg}{not}|効果(が|は|を)(発揮し|発生し|){not}|無効{is}|効か{not}|働か{not}|何も起こら{not}|効果なし)",
		"{who}(は|を)((この|その)(ダメージ|効果)を受け{not}|(対象から|)除{ku}|対象外{is})")
	g.Words("neg", "し|され")
	parts(g, "part", Defines, func(m match, part *skill.Part) bool {
		part.Amount = m.Amount("amount")
		return true
	}, "x(は|の値は|=|:|is)(、|){amount}(点|)((に|と)等しい(値|)(と{suru.verb}|{is})|と(同じ{is}|{suru.verb}|な{ru})|{is})")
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

// reach adds the ways to free an attack from where its target stands, or from what face that shows.
func reach(g *skill.Grammar) {
	const where, face = "((対象の|いる|)({placeword}|射程|距離|位置)){=place}", "((対象の|)(コマの|)目){=face}"
	const elsewhere = "(対象(と|が)|)(({self}と|)同じ{placeword}に(いなくても|おらず)|({self}と|)(別の|異なる|どの|他の){placeword}に(いても|あっても)){=place}"
	const unlike = "(対象と|)(コマの|)目が(一致していなくても|異なっていても|合っていなくても|違っても|一致しなくても){=face}"
	const able = "((行|使)え(る|ます)|(使用|攻撃)でき(る|ます)|行うことができ(る|ます)|(攻撃|)対象(に|と)(でき|選べ|することができ)(る|ます)|選んでも(よい|いい))"
	const card = "((この|その)(攻撃判定|攻撃|スキル)は(、|)|)"
	parts(g, anywhere, AnyRange, func(m match, part *skill.Part) bool {
		if m.Is("place") != m.Is("face") {
			part.Word = either(m.Is("place"), OfPlace, OfFace)
		}
		return true
	}, card+"("+where+"|"+face+")((や|と|・|および)("+where+"|"+face+")|)(の(一致|制限)|)((に(かかわらず|関係なく)|を(問わず|無視して)|無視で)("+able+"|)|(は|を|)(不問{is}|問わ{not}|無視{suru}))",
		card+"("+elsewhere+"((、|)"+unlike+"|)|"+unlike+")((、|)"+able+"|)",
		card+"(({self}と|)(異なる|別の|他の)|どの){placeword}(にある|にいる|の)({noun}|対象)(も|でも|を)(、|)"+able+"{=place}")
}

func bounds(g *skill.Grammar) {
	const about = "(({name}|{stat}|{card}|x{=x}|(この|)(修整|軽減|回復|増加|上昇|減少)(量|値|分|)|(この|)ダメージ|コスト|消費|この効果による(増加|軽減|回復|修整)|((増加|上昇|軽減|回復|加算)(する|できる|される)|上がる|増える|返せる)の)(は|の)(、|)|)"
	parts(g, anywhere, Bounds, func(m match, part *skill.Part) bool {
		part.Amount, part.Name, part.Before, part.Each = m.Amount("amount"), m.Name("name"), m.Is("least"), m.Is("signed")
		part.Bare = m.Is("x")
		return !part.Amount.Negative()
	}, about+"((最大|上限)(値|数|)|(最低|下限|最小)(値|){=least})(は|で|でも|:|)((+|-){=signed}|){amount}(点|{unit}|)(まで|)({is}|と{suru.verb}|(蓄積|累積|保持){suru}|(溜|貯)ま{ru}|持て(る|ます))",
		about+"{amount}(点|{unit}|)(まで((蓄積|累積|保持){suru}|(溜|貯)ま{ru}|持て(る|ます)|しか持て{not})|を(超え{not}|上限と{suru.verb})|((未満|より(小さく|低く))(に|)(は|)なら{not}|を下回ら{not}){=least})",
		"（{amount}(点|{unit})まで）", about+"{amount}(点|{unit})が上限{is}", "~"+about+"{amount}(点|{unit})まで({is}|と{suru.verb})", "not (above|below{=least}) {amount}")
	parts(g, "part", Bounds, func(m match, part *skill.Part) bool {
		part.Amount, part.Bare = m.Amount("most"), true
		part.Asides = []*skill.Part{{Is: Bounds, Amount: m.AmountOr("least", 1), Before: true, Bare: true}}
		return true
	}, "xは({least:number}(以上(、|){most:amount}以下|(~|から){most:amount}(まで|))|{most:amount}(以下|まで))(の(値|数|整数)|)({is}|と{suru.verb}|でないならならない)")
	parts(g, "part", Rounds, func(m match, part *skill.Part) bool {
		part.Word = m.Word("rounding")
		return true
	}, "({number}(点|{unit})に満たない|){rounding}")
}
