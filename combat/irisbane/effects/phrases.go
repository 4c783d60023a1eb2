package effects

import (
	"cmp"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// phrases is the wording that only Irisbane's cards have, beyond its stats, words and effects.
func phrases(g *skill.Grammar) {
	g.Words("placeword", "セル|cell")
	g.Words("pricing", "(する|を行う|させる|)(に|のに|ために|のために|の際に|際に|ときに|時に|際、|とき、)(必要な|必要となる|必要とする|かかる|要する|消費する|支払う)(律動|コスト)(の合計|)|で(消費する|支払う)律動の合計|(の|時の|による|に伴う|)(律動(の|)(消費|消費量|コスト)|消費律動|消費|コスト)")
	g.Words("noun", "復讐者{=pcs}|pc{=pcs}|領域{=domains}|掌握者{=boss}|ボス{=boss}|エネミー{=enemies}")
	g.Words("noun", "~コマ{=anyone}")
	skill.Means(g, "atom", "((変動|変更|変化)(後|した(後|あと))の|(変えた|変わった)(後|あと)の|新しい)(コマの|)目", skill.Reads(Face, skill.The(skill.It)))
	g.Words("theowner", "この領域(自身|自体|){=domain}")
	skill.Means(g, "ref", "掌握者|ボス|the boss|boss", skill.The(skill.Boss))
	skill.Means(g, "place1", "中心(のセル|セル|)|中央(のセル|セル)|the center", &skill.Place{Is: skill.Numbered, N: skill.Number(0)})
	skill.Means(g, "place1", "an outer cell|外周(の(任意の|好きな|いずれかの|)セル|セル|)|(任意の|好きな)外周(の|)セル|中心(セル|)以外の(任意の|好きな|)セル|(1~6|1から6|セル1~6|1~6のセル)の(うち(の|、|から(、|)|)|)(いずれかの|任意の|好きな|)セル|セル1~6", &skill.Place{Is: skill.From, N: skill.Number(1)})
	skill.Means(g, "place1", "領域(が|の)消滅(した|している)(任意の|)(外周(の|)|)セル|消滅した領域(が|の)(いる|ある|あった)セル|a cell with vanished domains", &skill.Place{Is: skill.Holding, Of: &skill.Selector{Role: skill.Domains, Fallen: true}})
	skill.Means(g, "place1", "領域(が|の)(消滅していない|健在な)(任意の|)(外周(の|)|)セル", &skill.Place{Is: skill.Holding, Of: skill.The(skill.Domains)})
	skill.Rule(g, "field", "~{about:check}のダイス", func(m skill.Match) *skill.Field { return &skill.Field{Stat: Dice, About: m.About("about")} })
	skill.Rule(g, "cond", "成功数{number}以上を出(す|した)", func(m skill.Match) *skill.Condition {
		return skill.Comparing(skill.Known(skill.Successes), skill.AtLeast, m.Amount("number"))
	})
	skill.Rule(g, "place1", "({ref}の|(変更|変動)後の{=new}|)(コマの|)目と同じ(番号|数字|数)のセル", faceCell)
	skill.Rule(g, "filter", "({ref}の|(変更|変動)後の{=new})(コマの|)目と同じ(番号|数字)の{beforedomain}", func(m skill.Match) *skill.Selector {
		return &skill.Selector{Where: []skill.Condition{{Test: skill.At, Place: faceCell(m)}}}
	})
	skill.Rule(g, "pred", "({ref}と|)((コマの|)目(が|の)({ref}(の(コマの|)目|)と|)(同じ{is}|等しい|一致(する|している|した)|合っている|合う|合った|(異なる|違う|一致しない|一致していない|合っていない|同じでない){=not})|同じ(コマの|)目(を持つ|になった|を(出|示|)している|{is}))",
		func(m skill.Match) *skill.Condition {
			same := skill.Comparing(skill.Reads(Face, skill.The(skill.Each)), skill.Equal, skill.Reads(Face, cmp.Or(m.Who("ref"), skill.The(skill.Self))))
			same.Not = m.Is("not")
			return same
		})
	skill.Means(g, "pred", "(コマの|)目が{lucky}と(同じ{is}|等しい|一致する)|{lucky}と同じ(コマの|)目{is}", skill.Comparing(skill.Reads(Face, skill.The(skill.Each)), skill.Equal, skill.Known(skill.Total)))
	skill.Rule(g, "cond", "({a:ref}と{b:ref}の(コマの|)目が|{a:ref}の(コマの|)目が{b:ref}と|{a:ref}の(コマの|)目と{b:ref}の(コマの|)目が)(同じ{is}|等しい|一致(する|している)|合っている|(異なる|違う|一致していない){=not})", func(m skill.Match) *skill.Condition {
		same := skill.Comparing(skill.Reads(Face, m.Who("a")), skill.Equal, skill.Reads(Face, m.Who("b")))
		same.Not = m.Is("not")
		return same
	})
	vanished := &skill.Selector{Role: skill.Domains, Fallen: true}
	skill.Rule(g, "cond", "領域が{n:number}{unit}(以上|)消滅(している|した)", func(m skill.Match) *skill.Condition {
		return skill.Comparing(&skill.Formula{Op: skill.CountOf, Of: vanished}, skill.AtLeast, m.Amount("n"))
	})
	skill.Means(g, "atom", "消滅(済み|)(領域|)数|消滅した領域数", &skill.Formula{Op: skill.CountOf, Of: vanished})
	skill.Means(g, "cond", "中心(セル|)(への|に|へ)エントリー(で|の際に|時に)(使用した|使った)", skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.At, Place: &skill.Place{Is: skill.Numbered, N: skill.Number(0)}}))
	skill.Means(g, "cond", "({self}が|)最初にエントリーした復讐者{is}", skill.Said(skill.The(skill.PCs, skill.Except(skill.The(skill.Self)))).Negated())
	skill.Means(g, "cond", "(これ|この領域)が最後(に残った|の)領域({is}|だった|であった)", skill.Said(skill.The(skill.Domains)).Negated())
	g.Words("power", "(基本効果|basic effect){=basic}|(常時効果|constant effect){=constant}|(消滅時効果|on-vanish effect){=on_vanish}")
	g.Effect(func(m skill.Match) *skill.Effect {
		return &skill.Effect{Kind: skill.Immune, Who: cond.Either(m.Is("it"), skill.The(skill.It), m.Who("who")), Word: m.Word("power")}
	}, "?(このラウンドの|次の|)サイドアクションで(は|);({who}の|その{=it}|){power}(は|を|が);({nullify}|無効{edge}|効果を失{u}|(適用|発揮|発動|発生)({wont}|され{not})|失{u}|失われ{ru1}|行わ{not}|働か{not}|封じ{ru1}|停止{suru}){=subject}")
	g.Effect(func(m skill.Match) *skill.Effect {
		counted := skill.Combine(skill.Multiply, m.Amount("eachdie"), skill.Number(m.Amount("number").N-1))
		return cond.Either(m.Amount("eachdie").Fact == skill.Matches && m.Amount("eachdie").N == 1, &skill.Effect{Kind: skill.Modify, Stat: Successes, Amount: counted}, nil)
	}, "?{about:check}(で|の);{eachdie}(を|は);(1(個|つ)(につき|で)|)(成功(数|){number}(個|つ|)(分|)|{number}(個|つ)(分|)の成功)(として|と){treat}")
	skill.Rule(g, "field", "({who}(が|の)|){place}から(の|他のセルへ|別のセルへ|)移動{pricing}", func(m skill.Match) *skill.Field {
		who := cmp.Or(m.Who("who"), skill.The(skill.PCs))
		return &skill.Field{Who: cond.Either(who.Is(skill.Target), who, who.With(skill.Condition{Test: skill.At, Place: m.Place("place")})), Stat: MoveCost}
	})
	g.Effect(func(m skill.Match) *skill.Effect {
		return &skill.Effect{Kind: skill.Modify, Stat: Dice, Amount: m.Amount("signed")}
	}, "~ダイス{signed}{edge}")
	g.Effect(func(m skill.Match) *skill.Effect {
		return &skill.Effect{Kind: skill.Modify, Stat: Dice, Amount: cond.Either(m.Is("minus"), m.Amount("number").Negated(), m.Amount("number"))}
	}, "{about:check}(に|へ|は|を);(+|-{=minus}){number}(d|ダイス)({suru}|の(修整|ボーナス|ペナルティ)を({get}|{give}|受け{ru1})){=subject}")
	g.Effect(func(m skill.Match) *skill.Effect {
		return cond.Either(m.Dice("dice").Only == skill.Matches, &skill.Effect{Kind: "drop_dice", Dice: m.Dice("dice")}, nil)
	}, "?{about:check}(の|で);{dice:dicewo};失敗(したもの|)(として|と)({treat}|{suru.verb})")
	skill.Rule(g, "cond", "({about:check}が|)成功数{number}{is}", func(m skill.Match) *skill.Condition {
		return cond.Either(m.Has("about") && !m.About("about").This, nil, skill.Comparing(skill.Known(skill.Successes), skill.Equal, m.Amount("number")))
	})
	skill.Rule(g, "field", "(ラウンド(の|)(終了時|開始時|ごと)に|毎ラウンド){who}が(獲得する|得る|得られる)律動", func(m skill.Match) *skill.Field {
		return &skill.Field{Who: m.Who("who"), Stat: InitialRhythm}
	})
	skill.Rule(g, "kind", "(判定数{=dice}|攻撃力{=power})が{number}(以上|以下{=most})", func(m skill.Match) *skill.Condition {
		return skill.Comparing(skill.Known(cond.Either(m.Is("dice"), skill.DiceCount, skill.CheckPower)), cond.Either(m.Is("most"), skill.AtMost, skill.AtLeast), m.Amount("number"))
	})
	ruleChanges(g)
	free(g)
	events(g)
}

// ruleChanges adds the ways to change a number that the rules leave unnamed.
func ruleChanges(g *skill.Grammar) {
	sets := func(stat skill.Stat, otherwise int, patterns ...string) {
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: skill.Modify, Stat: stat, Amount: m.AmountOr("n", otherwise), Sets: true}
		}, patterns...)
	}
	const left = "?(この|)ラウンド(の|)終了時(に|には|);({self}の|)(残った|残りの|残り|余った)律動"
	sets(Threshold, 6, "?{about:check}(は|では);?ダイスを振ら(ず(に|)|ないで);(すべてのダイス(が|を)|(ダイス(は|を)|)すべて)成功(したもの|)(として|と)({treat}|{suru.verb})")
	sets(BarrierUses, 1, "{about:check}(に対して(は|)|に対し|には|では);障壁(のバースト|)(を|は);?1人(につき|);{n:number}回(まで|)しか(使用でき|使え){not}")
	sets(Leftover, 0, left+"(を|は);命運(に|へ);(加算(され{not}|{cannot})|加え(られ|ることができ){not}){=subject}",
		left+"を命運に加算する(とき|際)(、|)律動1(点|)につき1(点|)ではなく{n:number}(点|)を加算{suru}{=subject}",
		left+"1点につき;命運に;1点ではなく{n:number}点を(加え{ru1}|加算{suru}){=subject}")
}

// free adds the ways to say that a move or a change of face costs nothing.
func free(g *skill.Grammar) {
	const whose = "({who}(の|が)|)({firstly}(に行う|の){=first}|(各|毎)ラウンド(で|)(、|){who}が最初に行う{=first}|次(に行う|の){=next}|行う|)"
	const what = "({self}の|)" + "((セル(の|間の|を|)|(他の|別の)セル(へ|に)(の|)|)移動{=move_cost}|(コマの|)目(の|を)(変更|変動){=face_cost}|中心(の|)(セル|)(への|に|へ)エントリー{=center_cost})"
	const costless = "((律動|コスト)(を(消費し|支払わ|必要とし)|が(かから|必要)|は(かから|必要)){not}|(律動|コスト)(の消費|)なし(で|に)(行え|でき)(る|ます)|(律動|コスト)(が|は)不要{is}|(律動|コスト)を(消費し|支払わ|払わ)なくて(も|)(よい|いい))"
	g.Words("priced", what)
	skill.Means(g, "plainnoun", "復讐者|者|キャラクター", skill.The(skill.PCs))
	g.Parts(func(m skill.Match) *skill.Part {
		e := &skill.Effect{Kind: skill.Modify, Who: m.Who("who"), Stat: skill.Stat(m.Flag("priced")), Amount: skill.Number(0), Sets: true}
		return &skill.Part{Effect: e, Subject: true, About: whichTimes(m)}
	}, whose+"{priced}(は|に|には|で|では|の際(に|)(は|));"+costless, whose+"{priced:centering}を;"+costless)
	g.Parts(func(m skill.Match) *skill.Part {
		e := &skill.Effect{Kind: skill.Modify, Stat: skill.Stat(m.Flag("priced")), Amount: skill.Number(0), Sets: true}
		return &skill.Part{Effect: e, Subject: true, Permits: true, Unlikely: true}
	}, "{costless};{priced}(を|);(行え(る|ます)|でき(る|ます)|行うことができ(る|ます))")
	g.Effect(func(m skill.Match) *skill.Effect {
		return &skill.Effect{Kind: skill.Modify, Stat: skill.SkillCost, Word: skill.Word(Rhythm), Amount: m.Amount("points")}
	}, "(アクト|)スキル(の使用(に|時に|の際に)|を(使用する|使う)(とき|際)(に|));律動を({points}(余分に|多く|追加で)|(余分に|追加で){points});{pay}{=subject}")
	g.Words("centering", "中心(セル|)(への|に|へ)エントリー{=center_cost}")
	skill.Rule(g, "field", "~"+whose+"{priced}(は(、|)|では(、|)|(に限り|のみ)(、|)|の|に|で|(する|させる|を行う)(とき|時|際|場合)(に|は|)(、|))(({self}が|)(消費する|消費|支払う|必要な|必要となる|かかる)律動|律動(の|)消費(量|)|コスト)", func(m skill.Match) *skill.Field {
		return &skill.Field{Who: m.Who("who"), Stat: skill.Stat(m.Flag("priced")), About: whichTimes(m)}
	})
	g.Parts(func(m skill.Match) *skill.Part {
		who := m.Who("who")
		if m.Has("place") {
			who = cmp.Or(who, skill.The(skill.PCs)).With(skill.Condition{Test: skill.At, Place: m.Place("place")})
		}
		return &skill.Part{Effect: &skill.Effect{Kind: skill.Modify, Who: who, Stat: skill.Stat(m.Flag("priced")), Amount: m.Amount("points")}, Subject: true}
	}, "({who}(の|が)|)({place}から|){priced}(に|の際に|(する|させる|を行う)((とき|際|ため)(に|)|には));(律動を({points}(余分に|多く|追加で)|(余分に|追加で){points})|追加で({points}の律動|律動{points})を);{pay}",
		"({place}から|){priced}(する|を行う){who:plainnoun}は;律動を({points}(余分に|多く|追加で)|(余分に|追加で){points});{pay}",
		"({who}(の|が)|)({place}から(出る|)|){priced}((する|させる|を行う)(には|ためには|(際|とき)(に|)(は|))|には|は);(律動が({points}(余分に|多く|追加で)|(余分に|追加で){points})|追加で{points}の律動が|追加で律動{points}が);(必要({is}|(に|と)な{ru})|かか{ru})")
}

// whichTimes says which moves or changes of face a price is for: the next, a round's first, or all.
func whichTimes(m skill.Match) *skill.Reference {
	about := &skill.Reference{Next: m.Is("next")}
	if m.Is("first") {
		sofar := &skill.Formula{Op: skill.FactOf, Fact: skill.Moves, Of: skill.The(skill.Each)}
		if m.Flag("priced") == string(FaceCost) {
			sofar.Fact = skill.FaceChanges
		}
		about.If = skill.Comparing(sofar, skill.Equal, skill.Number(0))
	}
	return about
}

func vanishing(m skill.Match, actor *skill.Selector) *skill.Part {
	part := &skill.Part{Trigger: &skill.Trigger{Moment: skill.Downed, Actor: actor, Subject: m.Party("who")}, About: m.About("about")}
	if m.Is("all") {
		part.Trigger.Subject = part.Trigger.Subject.With()
		part.Trigger.Subject.Said.All = true
	}
	if about := part.About; about != nil && !about.This {
		if part.Trigger.Actor, part.If = cmp.Or(about.Actor, actor), about.If; about.Check {
			part.If = skill.And(&skill.Condition{Test: skill.ByCheck}, about.If)
		}
	}
	return part
}

func events(g *skill.Grammar) {
	about := func(moment skill.Moment, word skill.Word) func(skill.Match) *skill.Part {
		return func(m skill.Match) *skill.Part {
			part := &skill.Part{Trigger: &skill.Trigger{Moment: moment, Subject: m.Party("who"), Word: word}}
			if m.Has("place") {
				part.If = skill.Said(skill.The(skill.Subject), skill.Condition{Test: skill.At, Place: m.Place("place")})
			}
			if m.Has("like") {
				part.If = skill.Comparing(skill.Reads(Face, skill.The(skill.Subject)), skill.Equal, skill.Reads(Face, m.Who("like")))
			}
			if m.Has("amount") {
				part.If = skill.Comparing(skill.Reads(Face, skill.The(skill.Subject)), skill.Equal, m.Amount("amount"))
			}
			own := m.Who("who").Is(skill.Self)
			if m.Is("turns") && !m.Is("doer") && own && m.Who("who").Said.Itself {
				// Whoever turns "its own" face is the sentence's subject.
				part.Trigger.Subject = skill.LeftOut()
			}
			if m.Is("turns") && (m.Is("doer") || own || !m.Has("who")) && !m.Is("passive") {
				// Another's card that turns its face is not its own doing.
				part.If = skill.And(part.If, skill.Said(skill.The(skill.Actor), skill.Condition{Test: skill.Among, Of: skill.The(skill.Subject)}))
			}
			return part
		}
	}
	g.Event(about(skill.EnteringCenter, ""), "?{who}{ga};中心(のセル|セル|)(に|へ|への)(エントリー{did}|登場{did}|入{ru.ed}|エントリーを{u.do})", "{who} enters the center")
	g.Event(about(skill.Entering, ""), "~?{who}{ga};?カウント0(の|で|に);?{place}(に|へ);(エントリー{did}|登場{did}|エントリーを{u.do})", "{who} enters")
	g.Event(about(skill.FaceChanged, ""),
		"?{who}(が{=doer}|の);?{place}で;({self}の|)(コマの|)目(を{=turns}|が|の);?({amount}|{like:ref}と同じ(目|))に;((変更|変動|変化)((する|した|しようと(する|した)|の|)|させ{ru1.ed}|され{ru1.ed}{=passive})|変え{ru1.ed}|した|変わ{ru.ed}|(変更|変動)を{u.do})", "{who} changes face",
		"?{who}{ga};(コマの|)目(が(変動し|変化し|変わり)|を(変え|変更し|変動させ))(て|);?その結果(が|);({amount}|{like:ref}と同じ(目|))に(な{ru.ed})",
		"({who}の(コマの|)|コマの)目が({amount}|{like:ref}と同じ(目|))にな{ru.ed}{beforewhen}")
	g.Event(func(m skill.Match) *skill.Part {
		part := about(skill.FaceChanged, "")(m)
		part.If = &skill.Condition{Test: skill.OfTrait, Name: string(Turning)}
		return part
	}, "?{who}{ga};律動を(消費して|支払って|払って|使って);({self}の|)(コマの|)目を;((変更|変動)({did}|させ{ru1.ed})|変え{ru1.ed})")
	g.Event(about(skill.Responded, ""), "?{who}{ga};レスポンス(を{u.do}|{did}|(で|によって|により)({self}の|)(コマの|)目を((変更|変動)({did}|させ{ru1.ed})|変え{ru1.ed}))", "{who} responds")
	g.Words("doing", "~アクトスキル{=skill}")
	g.Event(func(m skill.Match) *skill.Part {
		part := about(skill.Used, skill.UsedSkill)(m)
		part.If = &skill.Condition{Test: skill.OfTrait, Name: Act}
		return part
	}, "?{who}{ga};アクト(スキル|){used}")
	g.Event(func(skill.Match) *skill.Part {
		return &skill.Part{Trigger: &skill.Trigger{Moment: skill.Downed, Subject: skill.The(skill.Domains)}, If: skill.Said(skill.The(skill.Domains)).Negated()}
	}, "最後の領域が消滅{did}")
	g.Event(about(skill.Used, Raising), "?{who}{ga};(障壁((の|)バースト|)|バーストの障壁){used}", "?{who}{ga};(障壁|バースト)(で|によって)ダメージを軽減{did}", "{who} uses the barrier")
	g.Event(func(m skill.Match) *skill.Part {
		vanished := &skill.Formula{Op: skill.CountOf, Of: &skill.Selector{Role: skill.Domains, Fallen: true}}
		return &skill.Part{Trigger: &skill.Trigger{Moment: skill.Downed, Subject: skill.The(skill.Domains)}, If: skill.Comparing(vanished, skill.Equal, m.Amount("number"))}
	}, "{number}(つ|個)目の領域が消滅{did}")
	g.Event(func(m skill.Match) *skill.Part {
		vanished := &skill.Formula{Op: skill.CountOf, Of: &skill.Selector{Role: skill.Domains, Fallen: true}}
		part := &skill.Part{Trigger: &skill.Trigger{Moment: skill.Downed, Subject: skill.The(skill.Domains)}, If: skill.Comparing(vanished, skill.Equal, m.Amount("number"))}
		if m.Is("left") {
			part.If.A = &skill.Formula{Op: skill.CountOf, Of: skill.The(skill.Domains)}
		}
		if m.Is("beyond") {
			// Several may vanish at once.
			part.If.Compare = cond.Either(m.Is("left"), skill.AtMost, skill.AtLeast)
		}
		if m.Is("first") || m.Is("beyond") {
			part.Limit.Battle = 1
		}
		return part
	}, "消滅(した|している|済みの)領域(の数|)が;?初めて{=first};{number}({unit}|)(以上{=beyond}|)に;(な{ru.ed}|達{did})",
		"(残っている|残りの|残る|消滅していない|現存する|)領域(の数|)が(残り|){=left};?初めて{=first};{number}(つ|個|)(以下{=beyond}|)に;な{ru.ed}")
	g.Parts(func(m skill.Match) *skill.Part {
		return &skill.Part{Effect: &skill.Effect{Kind: skill.Immune, Word: Turned}, Who: m.Who("other"), Subject: true}
	}, "?({other:who}の|他者の|)効果(で|によって)(は|);({self}の|)(コマの|)目(を|は|が);(変更|変動)(され|させられ){not}")
	g.Effect(func(skill.Match) *skill.Effect {
		return &skill.Effect{Kind: skill.Immune, Word: Turning}
	}, "({self}の|)(コマの|)目を;(変えられ{not}|(変える|変動させる)ことができ{not}|変動させられ{not}){=subject}")
	g.Event(func(m skill.Match) *skill.Part {
		return vanishing(m, m.Party("by"))
	}, "?{by:who}{ga};?{about:means};{who:whom};(消滅させ{ru1.ed}|破壊{did})")
	g.Event(func(m skill.Match) *skill.Part {
		return vanishing(m, nil)
	}, "?{about:means};?{who}{ga}|{who}が(1{unit}(でも|)|どれか|いずれか|すべて{=all});(消滅{did}|消え{ru1.ed}|破壊され{ru1.ed})", "{who}消滅{did}")
}

// faceCell is the cell whose number a piece shows. The new face is that of the piece which has just turned.
func faceCell(m skill.Match) *skill.Place {
	return &skill.Place{Is: skill.Numbered, N: skill.Reads(Face, cond.Either(m.Is("new"), skill.The(skill.It), m.Who("ref")))}
}
