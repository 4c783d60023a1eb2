package wording

import (
	"cmp"
	"slices"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// events adds what can happen, and the words that make a moment of it.
func events(g *skill.Grammar) {
	eventsOfChecks(g)
	eventsOfLife(g)
	eventsOfPieces(g)
	clock(g)
	g.Words("when", "(し|して)(、|)(かつ|さらに){=and}|(とき|時|際|瞬間|時点|タイミング)(に|には|は|で|(に|で|)(のみ|だけ)|に限り|)|((場合|なら)(に|には|は|ば|)|→){=if}|と(同時|とも)に|(たび|度|ごと|毎)(に|){=each}|(直後|後|あと|のち)(に|で|){=after}|((とき|時|際)(、|)その|)(直前|前)(に|){=before}|に(際し|際して|あたり|あたって|先立ち|先立って){=before}|{afterverb}と({edge}|{beforeending}|{beforename})")
	g.Words("when", "~(とき|際)の")
	skill.Rule(g, "moment", "{about:check}の(ダイス|出目)を見てから", happens(skill.Rolled, skill.Actor, nil))
	skill.Rule(g, "moment", "((この戦闘(で|中に|中)(、|)|)次に{=next}|)((この|)戦闘(中に|中|で)初めて{=first}|初めて{=first}|最初に{=first}|){event}{when}|(when|whenever{=each}){event}", func(m match) *skill.Part {
		part := *phrase.Get[skill.Part](m.Match, "event")
		part.Each, part.Before, part.After, part.Conditional = m.Is("each"), part.Before || m.Is("before"), part.After || m.Is("after"), m.Is("if") || m.Is("and")
		if m.Is("and") && !part.Trigger.Moment.InCheck() && part.Trigger.Moment != skill.Damaged {
			// "It topples, and further…" is an effect.
			return nil
		}
		if part.After && part.Trigger.Moment.BeforeDice() {
			part.Trigger = &skill.Trigger{Moment: skill.Finished, Actor: part.Trigger.Actor, Subject: part.Trigger.Subject}
		}
		if m.Is("next") {
			part.Until.Once = skill.NextTime
		}
		if m.Is("first") {
			part.Limit.Battle = 1
		}
		return &part
	})
	doers(g)
	skill.Means(g, "part", "((この|その|)効果|この状態|{name}(状態|))が(解除された|解けた|切れた|終了した|終わった|切れる|終わる)(とき|時|ら|なら|と)(に|)", &skill.Part{Is: skill.When, Word: Expiry, Trigger: &skill.Trigger{}})
	skill.Means(g, "part", "{begin}((攻撃(判定|)(が|に)|)失敗(しても|した(場合|とき)(でも|も))|(振り直しても|それでも)(失敗した|外れた)(場合|なら|とき)(は|))", &skill.Part{Is: skill.When, Conditional: true, Trigger: &skill.Trigger{Moment: skill.Missed}, About: &skill.Reference{This: true}})
	for _, symbol := range []string{"part", phrase.Aside} {
		skill.Rule(g, symbol, cond.Either(symbol == "part", "{moment}", "{moment:clock}"), func(m match) *skill.Part {
			part := *phrase.Get[skill.Part](m.Match, "moment")
			part.Is = skill.When
			return &part
		})
	}
}

// doers adds a moment that is put as a clause on a noun: "an avenger who moves here takes 2 damage".
func doers(g *skill.Grammar) {
	skill.Rule(g, "part", "{event}({noun}|(対象|相手){=anyone})(は|が|({to}|を|の){=object})", func(m match) *skill.Part {
		part := *phrase.Get[skill.Part](m.Match, "event")
		trigger, role := *part.Trigger, skill.Subject
		// Only its wielder attacks with a weapon.
		wielded := part.About != nil && part.About.If != nil && part.About.If.Test == skill.ByThisCard
		if trigger.Actor != nil && trigger.Actor.Said.Omitted && m.Has("noun") && !wielded {
			role = skill.Actor
		} else if hit := (trigger.Moment == skill.Landed || trigger.Moment == skill.Damaged && wielded) && trigger.Subject == nil && trigger.Actor != nil; !hit && (trigger.Subject == nil || !trigger.Subject.Said.Omitted) {
			return nil
		}
		*cond.Either(role == skill.Actor, &trigger.Actor, &trigger.Subject) = skill.The(skill.Role(cmp.Or(m.Flag("noun"), string(skill.Anyone))))
		part.Is, part.Trigger, part.Each, part.Word = skill.When, &trigger, true, Doer
		return &skill.Part{Is: cond.Either(m.Is("object"), Object, Topic), Who: skill.The(role), Asides: []*skill.Part{&part}, Unlikely: true}
	})
}

// happens returns the builder of an event between an actor and a subject. own is the one of them
// that the card's owner is if the phrase names neither.
func happens(moment skill.Moment, own skill.Role, also func(match, *skill.Part)) func(match) *skill.Part {
	return func(m match) *skill.Part {
		about := reference(m, false)
		if about.Actor.Is(skill.Self) && about.Subject != nil && slices.ContainsFunc(about.Subject.Where, besideUnsaid) {
			// In "an ally next to you", you are no party.
			return nil
		}
		trigger := &skill.Trigger{Moment: moment, Actor: about.Actor, Subject: about.Subject}
		if party := cond.Either(own == skill.Actor && !about.Taken, &trigger.Actor, &trigger.Subject); *party == nil && !about.This && (!m.Is("whoever") || trigger.Actor == trigger.Subject) {
			*party = m.Party("none")
		}
		part := &skill.Part{Trigger: trigger, About: about, If: about.If, Before: m.Is("before")}
		if m.Has("cond") {
			part.If = skill.And(part.If, m.If("cond"))
		}
		if about.Next {
			part.Until.Once = skill.NextTime
		}
		if also != nil {
			also(m, part)
		}
		return part
	}
}

func besideUnsaid(c skill.Condition) bool {
	return c.Place != nil && c.Place.Outer && c.Place.Of.Said.Omitted
}

func eventsOfChecks(g *skill.Grammar) {
	const actor, subject = "?{actor:who}が;", "?{subject:who}({to}|を対象(に|として));"
	attacked := func(m match, part *skill.Part) {
		if m.Is("past") && !m.Is("declared") {
			part.Trigger.Moment = skill.Finished
		}
		if part.If != nil && part.If.Test == skill.Critical {
			// Only a hit is one.
			part.Trigger.Moment = skill.Landed
		}
	}
	g.Event(happens(skill.Declaring, skill.Actor, attacked),
		actor+subject+"?{kind}で;{about:check}を(1(回|度)(でも|)|)({u.do}|(宣言|発生)(する|した|しようと(する|した)|の|){=declared}|発生させ{ru1.ed}{=declared}|仕掛け{ru1.ed})",
		actor+"?{subject:who}({to}|を);?{kind}で;攻撃(する|した{=past}|しようと(する|した))", actor+"{subject:who}を(攻撃対象(と|に)する|狙う|撃つ|射る)", "{about:check}(の|宣言|の宣言|){=whoever}", "{actor:who} attacks ({subject:who}|)")
	g.Event(happens(skill.Targeted, skill.Subject, attacked),
		"?{subject:who}が;?{actor:who}(から|によって);({about:check}の(攻撃|)|攻撃)対象(に|と)(な{ru.ed}|(選択|指定|)され{ru1.ed}|選ばれ{ru1.ed}){=declared}",
		"{actor:who}が;{subject:who}を;({about:check}の|)(攻撃|)対象(に|として)(選択{did}|選{bu.ed}|指定{did}|{did}){=declared}",
		"?{subject:who}が;?{actor:who}(から|に);({about:check}を(受け{ru1.ed}|(宣言され|仕掛けられ){ru1.ed}{=declared})|攻撃され{ru1.ed}|狙われ{ru1.ed}{=declared})", "被攻撃", "{subject:who} is attacked (by {actor:who}|)")
	g.Event(happens(skill.Targeted, skill.Subject, nil), "{about:check}が(発生{did}|行われ{ru1.ed}|宣言され{ru1.ed}){=whoever}")
	g.Event(happens(skill.Rolled, skill.Actor, nil),
		actor+"?{subject:who}に対する;?{about:check}(の|で);(ダイスを(振{ru.ed}|ロール{did})|ダイスロール(を{u.do}|の|)|(出目|ダイス)を(見た|確認した)){=whoever}",
		actor+"{about:check}を振{ru.ed}{=whoever}", "({about:check}(の|で)|)ダイスが振られ{ru1.ed}{=whoever}", "{actor:who} has rolled (against {subject:who}|)")
	const hits = "(成功|命中|ヒット)"
	g.Event(happens(skill.Landed, skill.Actor, nil),
		actor+subject+"?{kind}で;{about:check}(に"+hits+"{did}|を("+hits+"させ|当て){ru1.ed})",
		"{about:check}(が|の|);"+subject+"("+hits+"{did}|当た{ru.ed}){=whoever}", "~"+subject+"((攻撃|判定|)"+hits+"{did}|当た{ru.ed})", "{about:check}(で|の|が|において){cond:dicecond}(で|)(、|)(かつ|)((攻撃|)判定に|攻撃が|)"+hits+"{did}{=whoever}",
		"{about:check}に{cond:dicecond}で"+hits+"{did}{=whoever}",
		"{about:check}が"+hits+"(し|して)(、|)(そのときの|その際の|){cond:dicecond}{=whoever}", "~{begin}"+hits+"(し|して)(、|)(かつ|){cond:dicecond}", "{actor:who} hits ({subject:who}|)")
	g.Event(func(m match) *skill.Part {
		return &skill.Part{Trigger: &skill.Trigger{Moment: cond.Either(m.Is("miss"), skill.Missed, skill.Landed)}, About: &skill.Reference{This: true, Check: true}}
	}, "~対象が(成功|命中|失敗{=miss})した")
	g.Event(happens(skill.Landed, skill.Subject, nil), "?{subject:who}が;被弾{did}", "?{subject:who}が;?{actor:who}(から|に);{about:check}を(当てられ|命中させられ){ru1.ed}")
	g.Event(happens(skill.Hitting, skill.Actor, nil), "{actor:who} is about to hit ({subject:who}|)")
	g.Event(happens(skill.Landed, skill.Actor, func(_ match, part *skill.Part) { part.If = skill.And(part.If, &skill.Condition{Test: skill.Critical}) }),
		actor+"?{about:check}(が|で|に)|{kind}で;クリティカル({did}|(が|を)(発生{did}|発生させ{ru1.ed}|出{su.ed}|出{ru1.ed})|(に|と)な{ru.ed}|であった|だった|である){=whoever}")
	g.Event(happens(skill.Landed, skill.Subject, func(_ match, part *skill.Part) { part.If = &skill.Condition{Test: skill.Critical} }), "?{subject:who}が;クリティカルを受け{ru1.ed}")
	g.Event(happens(skill.Missed, skill.Actor, nil),
		actor+"{about:check}(に失敗{did}|を(外{su.ed}|失敗{did}))", "{about:check}が{subject:who}に("+hits+"し|当たら)なかった{=whoever}", "{about:check}(が|の|)(失敗{did}|失敗に終わ{ru.ed}|外れ{ru1.ed}|("+hits+"し|当たら)なかった){=whoever}", "~(失敗{did}|外れ{ru1.ed}|"+hits+"しなかった)",
		"{actor:who} misses ({subject:who}|)")
	g.Event(happens(skill.Finished, skill.Actor, func(_ match, part *skill.Part) { part.After = true }),
		"~{about:check}(で|の|において)(、|){cond:dicecond}{=whoever}", "{about:check}が{cond:dicecond}(で|に)(終了{did}|終わ{ru.ed}){=whoever}")
	g.Event(happens(skill.Finished, skill.Subject, func(_ match, part *skill.Part) {
		part.If = skill.And(part.If, skill.Comparing(skill.Known(skill.Dealt), skill.Equal, skill.Number(0)))
	}), "?{subject:who}が;{about:check}(で|から|によって);ダメージを(1点も|)受けなかった", "{about:check}が;?{subject:who}に;ダメージを与えずに(終了{did}|終わ{ru.ed})")
	g.Event(happens(skill.Finished, skill.Actor, nil), actor+"{about:check}(の処理|)(が|の|を|)((終了|解決){did}|終わ{ru.ed}|終え{ru1.ed}){=whoever}", "ダメージ(の|)(計算|処理)((の|が)(終了{did}|終わ{ru.ed})|を終え{ru1.ed})", "{actor:who} has attacked ({subject:who}|)")
}

func eventsOfLife(g *skill.Grammar) {
	const amount = "?(1度に|1回で|)({n:number}(点(以上|以下{=most})(の|)|(以上|以下{=most})の)|{n:ownlife}以上の|1点でも);"
	skill.Means(g, "ownlife", "({self}の|)(現在の|残りの|残り|){life}", skill.Reads(g.Game.Life, skill.The(skill.Subject)))
	sized := func(m match, part *skill.Part) {
		if part.Trigger.Moment == skill.Damaged && m.Has("n") && (!m.Amount("n").Is(1) || m.Is("most")) {
			part.If = skill.And(part.If, skill.Comparing(skill.Known(skill.Happened), cond.Either(m.Is("most"), skill.AtMost, skill.AtLeast), m.Amount("n")))
		}
		if part.About.Check && !part.About.This {
			part.If = skill.And(&skill.Condition{Test: skill.ByCheck}, part.If)
		}
		if m.Is("first") {
			part.Limit.Battle = 1
		}
		if m.Is("all") {
			part.Trigger.Subject = withCount(m, *part.Trigger.Subject)
		}
		part.After = part.After || part.Trigger.Moment == skill.Downed && m.Is("past")
		if m.Is("damaged") {
			part.If = skill.And(&skill.Condition{Test: skill.ByDamage}, part.If)
		}
	}
	const damage = "({kind}(の|による|)|{about:check}(の|による)|その{=this}|)ダメージを;"
	g.Event(func(m match) *skill.Part {
		about := *m.About("about")
		about.If = skill.And(about.If, tested(g.Game, skill.Known(skill.Happened), m.If("test")))
		trigger := &skill.Trigger{Moment: skill.Damaging, Actor: about.Actor, Subject: cmp.Or(about.Subject, m.Party("none"))}
		if about.Check {
			about.If = skill.And(&skill.Condition{Test: skill.ByCheck}, about.If)
		}
		return cond.Either(about.Taken && !about.This, &skill.Part{Trigger: trigger, About: &about, If: about.If}, nil)
	}, "{about:damage}が{test}")
	g.Event(happens(skill.Damaged, skill.Subject, sized),
		"?{subject:who}が;?{actor:who}(から|に|によって);?{about:means};"+amount+"?初めて{=first};"+damage+"?1度に;(受け{ru1.ed}|与えられ{ru1.ed}|負{u.ed})", "{subject:who}にダメージが与えられ{ru1.ed}", "({subject:who}の|)({about:check}による|)被(ダメージ|ダメ)(の|)", "{subject:who} is damaged (by {actor:who}|)")
	g.Event(happens(skill.Damaged, skill.Actor, sized), "?{actor:who}が|{about:check}が;?{subject:who}{to};?{about:means};"+amount+damage+"与え{ru1.ed}", "与ダメージ", "ダメージ(算出|決定|計算|ロール){=before}",
		"{about:check}のダメージを(算出|決定|計算){did}{=before}")
	g.Event(happens(skill.Damaged, skill.Subject, func(_ match, part *skill.Part) { part.Applied = true }), "ダメージ(の|)(適用|処理)(の|)", "~{begin}ダメージの")
	g.Event(happens(skill.Damaging, skill.Subject, nil), "{subject:who} is about to be damaged (by {actor:who}|)")
	g.Event(happens(skill.Damaging, skill.Actor, nil), "{actor:who} is about to deal damage")
	g.Event(happens(skill.Damaged, skill.Actor, nil), "{actor:who} deals damage")
	g.Event(happens(skill.Healed, skill.Subject, nil),
		"?{subject:who}が;?{actor:who}から;({life}の|)回復を受け{ru1.ed}", "({subject:who}の|){life}が;?({actor:who}の|){skills}(で|によって|により);回復{did}", "{subject:who} is healed (by {actor:who}|)")
	g.Event(func(m match) *skill.Part {
		return happens(skill.Healed, cond.Either(m.Who("subject").Is(skill.Self), skill.Subject, skill.Actor), nil)(m)
	}, "{actor:who}が;?{skills}(で|によって|により);{subject:who}(の{life}|)を;回復({did}|させ{ru1.ed})", "{subject:who}の{life}を;回復(した|する|させ{ru1.ed})")
	g.Event(happens(skill.Healed, skill.Subject, nil), "?{subject:who}が;?{skills}(で|によって|により);{life}を回復{did}", "{actor:who}の{skills}(で|によって);({subject:who}の|){life}を;回復(する|した|させ{ru1.ed}){=whoever}", "~{begin}回復")
	g.Event(happens(skill.Healing, skill.Subject, nil), "{subject:who} is about to be healed (by {actor:who}|)")
	g.Event(happens(skill.Downed, skill.Subject, sized),
		"{subject:who}の戦闘不能", "{subject:who}が全滅{did}{=all}", "?{subject:who}(が|が1{unit}|がすべて{=all}|が全員{=all});?{about:means}|ダメージ(で|によって|により|を受けて){=damaged};?{actor:who}(に|によって);(戦闘不能((に|と)な{ru.ed}|に陥{ru.ed}|)|倒れ{ru1.ed}|倒され{ru1.ed}|撃破され{ru1.ed})",
		"{subject:who} is downed (by {actor:who}|)")
	g.Event(happens(skill.Downed, skill.Actor, sized),
		"?{actor:who}が|{about:check}が;?{about:means};{subject:whom};(戦闘不能に({did}|させ{ru1.ed})|倒{su.ed}|倒せた|撃破{did})", "?{actor:who}が;?{about:means};{subject:who}の{life}を0に{did}", "({subject:who}|)撃破", "~{begin}(撃破した|倒した)", "{about:means};(撃破{did}|倒{su.ed})")
	g.Words("higher", "{test}(状態|値)から")
	g.Event(happens(skill.Falling, skill.Subject, sized), "?{subject:who}(が|の);({life}が0(以下|)になる|{life}を0にする|戦闘不能になる|致死)(ような|ほどの|)(ダメージ|攻撃)を受け{ru1.ed}{=damaged}", "{life} of {subject:who} is about to reach 0 (by {actor:who}|)")
	g.Event(func(m match) *skill.Part {
		part := happens(skill.Dropped, skill.Subject, sized)(m)
		below := against(g.Game, skill.Reads(g.Game.Life, skill.The(skill.Subject)), m.Amount("bound"))
		if m.Is("under") {
			below = skill.Combine(skill.Add, below, skill.Number(-1))
		}
		if m.Has("least") {
			part.If = skill.And(part.If, skill.Comparing(skill.Reads(g.Game.Life, skill.The(skill.Subject)), skill.AtLeast, m.Amount("least")))
		}
		if m.Is("first") {
			part.Limit.Battle = 1
		}
		if part.Trigger.Below = below; below.Is(0) {
			part.Trigger.Moment, part.Trigger.Below = skill.Downed, nil
		}
		return cond.Either(below.Is(0) || !m.Is("exactly"), part, nil)
	}, "?{about:means}|{actor:who}によって|ダメージ(で|によって|により|を受けて){=damaged}|この戦闘(で|中に|中);({subject:who}の|{subject:who}が|{subject:who}が(ダメージを受け(て|)(、|)(その|)|ダメージ(で|によって)){=damaged}|){life}が;?((この|)戦闘(で|中に|中)|)(初めて|最初に){=first};?{higher}|{least:number}(点|)以上;{bound}(点|)((以下|未満{=under}|{=exactly})(に|と|まで)(な{ru.ed}|減{ru.ed}|落ち{ru1.ed}|下が{ru.ed}|達{did}|(減少|低下)({did}|させられ{ru1.ed}))|を(下回|切|割){ru.ed}{=under})",
		"{life} of {subject:who} drops to {bound} or less (by {actor:who}|)")
}

func eventsOfPieces(g *skill.Grammar) {
	const subject = "?{subject:who}が;"
	worded := func(m match, part *skill.Part) {
		if part.Trigger.Word = m.Word("word"); m.Has("name") {
			part.Trigger.Name = m.Name("name").Text
		}
		if part.About.Check {
			part.If = skill.And(&skill.Condition{Test: skill.ByCheck}, part.If)
		}
		if m.Is("byskill") {
			part.If = skill.And(&skill.Condition{Test: skill.BySkill}, part.If)
		}
	}
	const status = "({word:status}|{word:happening}|{name})(状態|)"
	gained := func(moment skill.Moment, own skill.Role) func(match) *skill.Part {
		return func(m match) *skill.Part {
			word := g.Game.Word(m.Word("word"))
			return cond.Either(word.Class == skill.Happening && word.ID != "topple" && (word.ID != "knockback" || own != skill.Subject), nil, happens(moment, own, worded)(m))
		}
	}
	g.Event(happens(skill.Gained, skill.Subject, func(m match, part *skill.Part) {
		part.Trigger.Word, part.If = skill.Ailment, &skill.Condition{Test: skill.Any}
		for _, label := range []string{"word", "second", "third"} {
			if m.Has(label) {
				part.If.Terms = append(part.If.Terms, skill.Condition{Test: skill.OfTrait, Name: m.Flag(label)})
			}
		}
		if m.Is("not") {
			part.If = part.If.Terms[0].Negated()
		}
	}), subject+"?{actor:who}(から|に|によって);({word:status}(、|・|{or}|{space}){second:status}((、|・|{or}|{space}){third:status}|)(の(いずれか|どちらか)|)|({word:status}以外の{ailment}|{ailment}（{word:status}(を除く|以外)）){=not})(の状態|状態|の状態異常|)(を(受け{ru1.ed}|得{ru1.ed}|(与えられ|付与され){ru1.ed})|にな{ru.ed})")
	g.Event(happens(skill.Gained, skill.Subject, worded), "?{subject:who}に;({word:status}|{name})(状態|)が;(付{ku.ed}|つ{ku.ed}|付いた|(付与され|与えられ){ru1.ed})")
	g.Event(gained(skill.Gained, skill.Subject), subject+"?{actor:who}(から|の(効果|スキル{=byskill})(で|によって))|{about:check}(で|によって|により);"+status+"(を(受け{ru1.ed}|得{ru1.ed}|(与えられ|付与され){ru1.ed})|に(な{ru.ed}|かか{ru.ed})|した|する|された|される)", subject+"{word:happening}{did}", "{subject:who} gains "+status+"(from {actor:who}|)")
	g.Event(gained(skill.Gained, skill.Actor), "?{actor:who}が;?{subject:who}{to};"+status+"を(与え{ru1.ed}|付与(する|した))")
	g.Event(gained(skill.Gaining, skill.Subject), "{subject:who} is about to gain "+status+"(from {actor:who}|)")
	for moment, verb := range map[skill.Moment]string{skill.TurnStart: "(開始{did}|(迎え|始め){ru1.ed})", skill.TurnEnd: "(終了{did}|終え{ru1.ed})"} {
		g.Event(happens(moment, skill.Subject, func(m match, part *skill.Part) {
			part.If = skill.Said(skill.The(skill.Subject), skill.Condition{Test: skill.At, Place: m.Place("place")})
		}), subject+"{place}で;({self}の|)(ターン|行動)を;"+verb)
	}
	g.Event(happens(skill.TurnEnd, skill.Subject, func(m match, part *skill.Part) {
		part.If = skill.Comparing(skill.Reads(skill.Stat(m.Flag("stat")), skill.The(skill.Subject)), skill.AtLeast, m.Amount("number"))
	}), "{subject:who}が;{stat}を{number}(点|)以上残し(て|たまま);(ターン|行動)を;(終了{did}|終え{ru1.ed})")
	g.Event(happens(skill.Cured, skill.Subject, worded), "?{subject:who}(が|の);{word:status}(を|が|から)(回復|解除){did}", "{subject:who} is cured of {word:status}")
	g.Event(func(m match) *skill.Part {
		word := m.Word("word")
		return cond.Either(word == skill.UsedSkill || word == skill.UsedItem || word == skill.UsedBurst, happens(skill.Used, skill.Subject, worded)(m), nil)
	}, subject+"({kind}(の|)|){word:doing}{used}", "{subject:who} uses {word:doing}")
	g.Event(happens(skill.Moved, skill.Subject, func(m match, part *skill.Part) {
		switch to := m.Place("place"); {
		case to == nil, to.Is == skill.Apart && to.Of.Said.Omitted:
			// Every move is to another place.
		case g.Game.Ring && to.Is == skill.Numbered && to.N.Is(0) && to.Or == nil:
			part.Trigger.Moment = skill.EnteringCenter
		case (to.Is == skill.Before || to.Is == skill.Behind) && to.Of.Said.Omitted:
			part.If = skill.Comparing(skill.Reads(skill.Position, skill.The(skill.Subject)), cond.Either(to.Is == skill.Before, skill.Below, skill.Above), skill.Known(skill.PlaceBefore))
		default:
			part.If = skill.Said(skill.The(skill.Subject), skill.Condition{Test: skill.At, Place: to})
		}
		if part.Leaves = m.Is("leaves") && g.Game.Ring; m.Has("from") {
			part.If = skill.And(skill.Comparing(skill.Known(skill.PlaceBefore), skill.Equal, m.Amount("from")), part.If)
		}
	}), subject+"{from:position}(から(外へ|外に|)(出{ru1.ed}|出て(いく|いった)|離れ{ru1.ed})|を(出{ru1.ed}|離れ{ru1.ed}|去{ru.ed})){=leaves}",
		subject+"?(別の|他の){placeword}から|{placeword}(を|間を|の|)|{from:position}から;?{place}(に|へ);(移動({did}|してきた|してくる|を{u.do})|進入{did}|侵入{did})", subject+"{place}に入(って(きた|くる)|{ru.ed})", subject+"{place}で;移動を(終え{ru1.ed}|終了{did})", "{subject:who}の({placeword}(の|間の|)|)移動", "{subject:who} moves")
}

// clock adds the moments of turns and rounds.
func clock(g *skill.Grammar) {
	g.Words("tick", "(とき|時|際)(に|には|)|(たび|度|ごと)(に|){=each}|(直前|直後|前|後|あと|場合)(に|は|)|(時点|タイミング)で|なら|と{edge}")
	const edge = "(の|)((開始|始め|初め|はじめ|始まり|最初|冒頭|頭){=start}|終了|終わり|最後|末)(時|の時点|のタイミング|直前|直後|後|)(に|には|(ごとに|のたびに|ごと|のたび|毎に){=each}|)"
	add := func(pattern string, start, end skill.Moment) {
		skill.Rule(g, "clock", pattern, func(m match) *skill.Part {
			part := &skill.Part{Trigger: &skill.Trigger{Moment: cond.Either(m.Is("start"), start, end)}, Each: m.Is("each")}
			if start == skill.TurnStart {
				part.Trigger.Subject = cond.Either(m.Is("any"), nil, cond.Either(m.Is("its"), skill.The(skill.It), m.Party("who")))
			}
			if m.Is("next") {
				part.Until.Once = skill.NextTime
			}
			if m.Has("cond") {
				part.If = m.If("cond")
			}
			if m.Is("this") {
				part.Word = ThisRound
			}
			if m.Is("next") && m.Is("round") && !m.Is("start") {
				part.Until.End, part.Until.Rounds, part.Until.Later = skill.EndOfRound, 1, true
			}
			return part
		})
	}
	add("((毎|各){=each}|(この|その){=this}|次の{=next}|)ラウンド{=round}"+edge+"|{cond:nthround}(の(各|毎|)ラウンド|)"+edge+"|at round (start{=start}|end)|毎ラウンド{edge}{=start}|((各|新しい|新たな|)ラウンド|{cond:nthround})が((始ま{ru.ed}|開始{did}){=start}|終わ{ru.ed}|終了{did}){tick}", skill.RoundStart, skill.RoundEnd)
	add("(この|)戦闘"+edge+"|((これを|)装備して|)戦闘を開始{did}{when}{=start}|戦闘が((始ま{ru.ed}|開始{did}){=start}|終(わ{ru.ed}|了{did})){when}|at battle (start{=start}|end)", skill.BattleStart, skill.BattleEnd)
	add("(次の{=next}|)({who}の|各{=any}|この{=any}|その(追加(の|)|){=its}|この追加(の|){=its}|自|毎|)(次の{=next}|各|毎|)ターン"+edge+"|{who}の行動(の|)(開始{=start}|終了)時(に|)|at turn (start{=start}|end) of {who}|({who}(が|の)|{who}が{self}の|)ターンを(開始{did}{=start}|終了{did}|終え{ru1.ed}){tick}|({who}の|(この|現在の){=any}|)ターンが((始ま{ru.ed}|開始{did}|(来|く)る|来た|回って(くる|きた)){=start}|終わ{ru.ed}|終了{did}){tick}|({who}が|{who}の|)ターンを迎え{ru1.ed}{tick}{=start}|({who}が|)(行動|ターン)(の|)終了を宣言{did}{tick}", skill.TurnStart, skill.TurnEnd)
	add("(各|毎ラウンドの|)サイドアクション(時|の際|の開始時|の(直|)前|のたび|ごと|が(始まる|始まった|開始する)(とき|時)|)(で{nodamage}|に{nodamage}|として|において|{nodamage})|in the side action", skill.SideAction, skill.SideAction)
	skill.Rule(g, "moment", "{clock}|{open}{clock}{close}(に|には)", func(m match) *skill.Part { return phrase.Get[skill.Part](m.Match, "clock") })
}
