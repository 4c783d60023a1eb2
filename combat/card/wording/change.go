package wording

import (
	"cmp"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/cond"
)

// changes adds the ways to raise, lower and set any number. What a change is depends on its stat.
func changes(g *skill.Grammar) {
	add := func(amount func(match) *skill.Formula, patterns ...string) {
		g.Parts(func(m match) *skill.Part { return change(g.Game, m, amount(m)) }, patterns...)
	}
	const field, points, each = "{fields}(を|が|は|も);", "(最大{=upto}|)({currency:stat}|){points}(回|)(まで{=upto}|)(ずつ|);", "?それぞれ|すべて|ともに|どちらも|(移動|変更|変動)1回(につき|あたり);?追加で;"
	const bonus = "(まで{=upto}|)の(修整|ボーナス|ペナルティ)(を({give}|{get}|受け{ru1}|加え{ru1}|適用{suru}|(付|つ)け{ru1}|(付与|加算){suru})|が(付{ku}|つ{ku}|入{ru}|かか{ru}|加わ{ru}|あ(る|ります))|{edge})"
	add(func(m match) *skill.Formula { return m.Amount("signed") },
		"{fields}(を|が|は|に|も|には|に対して|へ|:|);"+each+"{signed}(まで{=upto}|)(ずつ|)({suru}|(に|と)な{ru}|(を|が)({get}|{give}|加え{ru1}|加算{suru})|修整{suru})",
		"{fields}(に|へ|は|には|に対して);"+each+"{signed}"+bonus,
		"{who}{to};{fields}{signed}(を{give}|"+bonus+")",
		"change {fields} by (up to{=upto}|){signed}")
	add(func(m match) *skill.Formula { return cmp.Or(m.Amount("points"), m.Amount("amount")) },
		field+each+points+"(増や{su}|増え{ru1}|増{su}|(増加|上昇|加算|追加|強化|アップ){suru}|(引き|)上げ{ru1}|上が{ru}|高め{ru1}|(多く|高く|大きく)({suru.verb}|な{ru})|(多い|高い|大きい)もの(として|と)({treat}|{suru.verb})|高ま{ru}|伸び{ru1}|伸ば{su}|向上{suru}|(プラス|上乗せ){suru.verb})",
		"{fields}(に|には|へ);"+each+"{points}(点|)を;(加え{ru1}|加算{suru}|足{su}|上乗せ{suru}|追加{suru})",
		"{fields}に;{points}(の|)修整を({give}|{get}|加え{ru1})", "{fields}(に|には);{points}の修整が;(加わ{ru}|付{ku}|つ{ku}|入{ru})", "{fields}(に|には);{points}が;((加算|上乗せ|追加)され{ru1}|加えられ{ru1}|加わ{ru})",
		"{fields}に;"+each+"{points};(加算{suru}|上乗せ{suru}|加え{ru1}|のボーナスを({get}|{give}))",
		field+each+points+"(回復{suru}|取り戻{su}|癒(や|){su}|癒え{ru1}|戻{ru}|補充{suru}){=heals}",
		"{who}{to};{fields}を;"+points+"(回復{suru}|{give}){=heals}", "~{fields}を;"+points+"{give}{=heals}{=gives}",
		"?{who}{to};{points}の{fields}を;(回復{suru}|{give}){=heals}",
		"{fields}{points}(を|)回復{suru}{=heals}", "{amount:number}{fields:lives}(を|)回復{suru}{=heals}",
		"restore {points} {fields} to {who}{=heals}",
		"{fields}を;?追加で;"+points+"{get}{=gains}", "?追加で;({points}の{fields}|{fields}{points})を;{get}{=gains}")
	add(func(m match) *skill.Formula { return m.Amount("points").Negated() },
		field+each+points+"(減ら{su}|減{ru}|減じ{ru1}|(減少|低下|軽減|減算|ダウン){suru}|(引き|)下げ{ru1}|下が{ru}|削{ru}|差し引{ku}|(少なく|低く|小さく)({suru.verb}|な{ru})|(少ない|低い|小さい)もの(として|と)({treat}|{suru.verb})|落ち{ru1}|落と{su}|弱め{ru1}|和らげ{ru1}|(マイナス|カット|削減){suru.verb}|削られ{ru1}|減らされ{ru1}|差し引かれ{ru1})",
		"{fields}(から|を);{points}を;減ら{su}", "{fields}(から|より);{points}(を|);(引{ku}|差し引{ku}|減ら{su}|減算{suru})",
		"{fields}に;{points}のペナルティを({give}|受け{ru1})",
		field+each+points+"(失{u.own}|失わせ{ru1}{=caused}|失われ{ru1}|喪失{suru}){=loses}", "({points}の{fields}|{fields}{points})を;失{u}{=loses}",
		"?{who}{to};{points}の{fields:lives}(ロス|減少|喪失)を;({give}{=caused}|受け{ru1}){=loses}")
	const size = "({amount}(点|個|)|(現在の|現在値の|元の|本来の|){scale:fraction}{scale:note}*|{scale:multiple})"
	sized := func(m match) *skill.Formula {
		return cmp.Or(m.Amount("amount"), scaled(g.Game, skill.Known(skill.Current), m))
	}
	add(func(m match) *skill.Formula {
		return skill.Combine(skill.Add, skill.Known(skill.Current), scaled(g.Game, skill.Known(skill.Current), m).Negated())
	}, field+"{scale:percent}{scale:note}*(カット|軽減|減少){suru}{=sets}")
	skill.Rule(g, "percent", "{number}%", func(m match) *scale { return &scale{times: m.Amount("number"), over: skill.Number(100)} })
	g.Words("usual", "{number}(点|個|)(ではなく|の代わりに|から)|{dice}(点|)(ではなく|の代わりに)")
	g.Parts(func(m match) *skill.Part {
		part := change(g.Game, m, sized(m))
		if part == nil || part.Effect.Kind != skill.Modify {
			return nil
		}
		part.Unlikely = true
		return part
	}, "{fields}は;?{usual};"+size+"(である|です|だ){edge}{=sets}", "{fields}は;{usual};"+size+"{edge}{=sets}")
	g.Parts(func(m match) *skill.Part {
		lessened := &skill.Effect{Kind: skill.Modify, Stat: skill.DamageTaken, Amount: m.Amount("points").Negated()}
		return &skill.Part{Effect: lessened, About: &skill.Reference{This: true, Vague: true}, Unlikely: true}
	}, "~{points}軽減{suru}")
	g.Parts(func(m match) *skill.Part {
		capped := &skill.Effect{Kind: skill.Modify, Stat: skill.DamageTaken, Amount: skill.Combine(skill.AtMostOf, skill.Known(skill.Current), m.Amount("number")), Sets: true}
		return &skill.Part{Effect: capped, About: &skill.Reference{Taken: true}, Subject: true}
	}, "?1(度|回)に;{number}点(を超える|より(多い|大きい))ダメージを;受け{not}")
	g.Parts(func(m match) *skill.Part {
		return &skill.Part{Effect: &skill.Effect{Kind: skill.Modify, Stat: skill.DamageDealt, Amount: m.Amount("points")}, About: m.About("about")}
	}, "{about:check}は(、|)(追加で{points}(の|)ダメージ|{points}の追加ダメージ)を{give}")
	g.Words("spared", "(攻撃判定以外の{=unchecked}|)ダメージ(では|によって(は|)){=damage}")
	g.Parts(func(m match) *skill.Part {
		falls := &skill.Part{Is: skill.When, Trigger: &skill.Trigger{Moment: skill.Falling, Subject: m.Who("who")}, Each: true}
		if m.Is("damage") || m.Is("unchecked") {
			falls.If = skill.And(&skill.Condition{Test: skill.ByDamage}, cond.Either(m.Is("unchecked"), &skill.Condition{Test: skill.ByCheck, Not: true}, nil))
		}
		stays := &skill.Effect{Kind: effects.Change, Stat: g.Game.Life, Who: skill.The(skill.Subject), Amount: skill.Number(1), Sets: true}
		return &skill.Part{Effect: stays, Asides: []*skill.Part{falls}}
	}, "({who}の{life}(は|が)(、|)({spared}|)|({who}は(、|){spared}(、|)|{spared}(、|){who}の){life}(は|が));(1(点|)(未満に(は|)なら|より(下がら|減ら|(少なく|小さく|低く)(は|)なら)|を下回ら)|0(点|)(以下|)に(は|)なら)ない{edge}")
	add(sized,
		field+"?{usual}|すべて;"+size+"(に|と|として|と同じ値に)({suru.verb}|(変更|固定|判定){suru}|な{ru}|{treat}|(軽減|増加|上昇|減少|低下){suru}|減ら{su}|増や{su}|増え{ru1}|(上|下)が{ru}|減{ru}|抑え{ru1}|戻{su}|戻{ru}){=sets}",
		field+"?すべて;({scale:halved}|{scale:multiple}){scale:note}*{suru}{=sets}",
		"set {fields} to {amount}{=sets}")
	add(func(match) *skill.Formula { return skill.Number(0) },
		field+"(すべて|)({nullify}|無効{edge}){=sets}{=nullifies}", field+"すべて(失{u}|喪失{suru}){=sets}{=loses}", "{fields:prices}(は|が|を|);(なし|不要|無料)({is}|(に|と)(な{ru}|{suru})){=sets}")
	skill.Rule(g, "prices", "{fields}", func(m match) *[]*skill.Field {
		fields := phrase.Get[[]*skill.Field](m.Match, "fields")
		return cond.Either(g.Game.Stat((*fields)[0].Stat).Nature == skill.Price, fields, nil)
	})
	g.Parts(func(m match) *skill.Part {
		about := reference(m, false)
		spared := &skill.Effect{Kind: skill.Modify, Stat: skill.DamageTaken, Amount: skill.Number(0), Sets: true}
		if m.Is("healing") {
			spared.Stat = skill.HealTaken
		}
		about.Taken = true
		return &skill.Part{Effect: spared, About: about, Subject: true}
	}, "?{actor:who}から(は|);?{about:means}(は|);{about:damage}(を|は);?(一切|いっさい);受け(つけ|付け|){not}",
		"({subject:who}の|){life}(は|を);{skills}(で|によって)(は|);回復({cannot}|{wont}|され{not}){=healing}",
		"?{skills}(で|によって)(は|);(({subject:who}の|){life}(を|が|は)(、|)回復({cannot}|{wont}|され{not})|({life}の|)回復(効果|)を受け(られ|){not}){=healing}")
	add(func(m match) *skill.Formula { return m.AmountOr("amount", 1) },
		"{fields}(が|は|を);{amount}(点|)(で(踏みとどま{ru}|持ちこたえ{ru1}|(耐|た)え{ru1}|(止|とど)ま{ru})|(だけ|)残{su}|(だけ|)残{ru}){=sets}")
	const ofMost = "((最大値|初期値|最大{life})の{scale:fraction}{scale:note}*)"
	add(func(m match) *skill.Formula {
		share := scaled(g.Game, skill.Reads(g.Game.Stat(g.Game.Life).Most, skill.The(skill.Each)), m)
		if m.Is("till") {
			// Whoever has more than that loses none.
			return skill.Combine(skill.AtLeastOf, share, skill.Reads(g.Game.Life, skill.The(skill.Each)))
		}
		return share
	},
		"{fields:lives}(を|が|は);"+ofMost+"(の値|)(に({suru.verb}|な{ru}|戻{su}|回復{suru})|まで回復{suru}{=till}){=sets}", "{fields:lives}(を|が);"+ofMost+"(だけ|分|)回復{suru}{=heals}")
	skill.Rule(g, "shareofmost", "(その|)(最大{life}|({life}の|)(最大値|初期値))の{scale:fraction}{scale:note}*", func(m match) *skill.Formula {
		return scaled(g.Game, skill.Reads(g.Game.Stat(g.Game.Life).Most, skill.The(skill.Each)), m)
	})
	skill.Rule(g, "lives", "{fields}", func(m match) *[]*skill.Field {
		fields := phrase.Get[[]*skill.Field](m.Match, "fields")
		return cond.Either(len(*fields) == 1 && (*fields)[0].Stat == g.Game.Life, fields, nil)
	})
	g.Parts(func(m match) *skill.Part {
		part := change(g.Game, m, skill.Combine(skill.AtMostOf, skill.Known(skill.Current), m.Amount("amount")))
		if part == nil || part.Effect.Kind != skill.Modify {
			return nil
		}
		part.Unlikely = part.About != nil && part.About.This || m.Is("cap")
		return part
	}, field+"((最大(で|でも|)|上限){amount}(点|)(まで|)((と|に)(な{ru}|{suru.verb}|抑え{ru1}|制限{suru})|{is}{edge})|{amount}(点|)(で止ま{ru}|を超え(ることは|){not}|(を上限と{suru.verb}|が上限({is}|(と|に)な{ru})){=cap})|{amount}(点|)(まで|以下)(に|と)(な{ru}|{suru.verb}|抑え{ru1}|抑えられ{ru1}|制限{suru})){=sets}")
	g.Parts(func(m match) *skill.Part {
		part := change(g.Game, m, m.Amount("points").Negated())
		if part == nil || part.Effect.Kind != effects.Change || part.Effect.Stat == g.Game.Life {
			return nil
		}
		part.Also = []*skill.Effect{{Kind: effects.Change, Stat: part.Effect.Stat, Who: skill.The(skill.Self), Amount: skill.Known(skill.Paid)}}
		return part
	}, "?{who}から;{fields}を;{points};(奪{u}|吸収{suru}|吸い取{ru})")
	g.Parts(func(m match) *skill.Part {
		info := g.Game.Stat(skill.Stat(m.Flag("stat")))
		given := &skill.Effect{Kind: effects.Change, Stat: info.ID, Who: m.Who("who"), Amount: skill.Known(skill.Paid)}
		taken := &skill.Effect{Kind: effects.Change, Stat: info.ID, Who: skill.The(skill.Self), Amount: m.Amount("points").Negated()}
		return cond.Either(info.Nature == skill.Resource, &skill.Part{Effect: taken, Also: []*skill.Effect{given}, Who: m.Who("who")}, nil)
	}, "{who}{to};({self}の|)(残っている|残りの|){stat}を;{points};(渡{su}|譲{ru}|譲渡{suru}|分け与え{ru1})")
	g.Parts(func(m match) *skill.Part {
		first, second := change(g.Game, m, m.Amount("points")), m.Field("second")
		if first == nil || second.Who != nil || second.Name != nil {
			return nil
		}
		also := &skill.Effect{Stat: second.Stat, Amount: m.Amount("more")}
		if also.Kind = kindOfChange(g.Game, m, also); also.Kind == effects.Heal {
			also.Stat = ""
		}
		first.Also = append(first.Also, also)
		return cond.Either(also.Kind != "", first, nil)
	}, "{fields}を{points}、{second:field}を{more:points}(それぞれ|)回復{suru}{=heals}")
	g.Parts(func(m match) *skill.Part {
		share := cmp.Or(m.Amount("points"), scaled(g.Game, skill.Known(skill.Happened), m))
		lessened := &skill.Effect{Kind: skill.Modify, Stat: skill.DamageTaken, Amount: share.Negated()}
		taken := &skill.Effect{Kind: effects.Damage, Who: skill.The(skill.Self), Amount: skill.Known(skill.Spared)}
		return &skill.Part{Effect: lessened, About: &skill.Reference{This: true}, Also: []*skill.Effect{taken}}
	}, "(その|そのダメージの){scale:fraction}{scale:note}*を|そのダメージ(のうち|を){points}(まで|)(を|);?{self}が;(肩代わり{suru}|引き受け{ru1}|代わりに受け{ru1})")
	g.Parts(func(m match) *skill.Part {
		theirs := *(*phrase.Get[[]*skill.Field](m.Match, "fields"))[0]
		theirs.Who = m.Who("like")
		return cond.Either(g.Game.Stat(theirs.Stat).Nature == skill.Value, change(g.Game, m, read(g.Game, &theirs)), nil)
	}, "{fields}(を|は|が);{like:ref}と同じ(値|)に;({suru.verb}|な{ru}){=sets}")
	g.Parts(func(m match) *skill.Part {
		lost := scaled(g.Game, skill.Reads(g.Game.Life, skill.The(skill.Each)), m).Negated()
		return &skill.Part{Effect: &skill.Effect{Kind: effects.Change, Stat: g.Game.Life, Amount: lost}, Subject: true, Bare: true}
	}, "(現在の|現在|残り|残りの|){life}の{scale:fraction}{scale:note}*を;失{u}")
	g.Parts(func(m match) *skill.Part {
		about := *m.About("about")
		about.Taken = true
		by := cond.Either(m.Is("less"), m.Amount("points").Negated(), m.Amount("points"))
		return &skill.Part{Effect: &skill.Effect{Kind: skill.Modify, Stat: skill.DamageTaken, Amount: by}, About: &about, Subject: true}
	}, "{about:damage}を;{points}(多く|少なく{=less});受け{ru1}")
	g.Parts(func(m match) *skill.Part {
		about := *m.About("about")
		about.Taken = true
		return &skill.Part{Effect: &skill.Effect{Kind: skill.Modify, Stat: skill.DamageTaken, Amount: sized(m), Sets: true}, About: &about, Subject: true}
	}, "{about:damage}(を|は);{scale:fraction}{scale:note}*(しか受け{not}|(だけ|のみ)受け{ru1})")
	g.Parts(func(m match) *skill.Part {
		return &skill.Part{Effect: &skill.Effect{Kind: effects.Change, Stat: skill.Stat(m.Flag("stat")), Who: skill.The(skill.Self), Amount: &skill.Formula{Op: skill.FactOf, Fact: Refund, Stat: skill.Stat(m.Flag("stat"))}}}
	}, "({card}(で|に|の使用に)|)(消費した|支払った){stat}(は|が|を);(戻{ru}|取り戻{su}|返還され{ru1})")
	add(func(m match) *skill.Formula {
		return skill.Combine(skill.Add, m.Amount("amount"), m.Amount("usual").Negated())
	},
		"{fields}(に|には);{usual:amount}(の代わりに|ではなく)(、|){amount}を;(加算{suru}|加え{ru1}|足{su})")
	g.Parts(func(m match) *skill.Part {
		bonus := &skill.Effect{Kind: skill.Modify, Stat: skill.Bonus, Amount: m.Amount("amount")}
		return &skill.Part{Effect: bonus, About: &skill.Reference{This: true}, Asides: []*skill.Part{{Is: Remark, Word: NoProficiency}}}
	}, "(この攻撃(判定|)の|)(追加|)ダメージ(に|には);筋力({or}|{and})器用(の代わりに|ではなく|を加えず(に|)(、|)代わりに);{amount}を;(加算{suru}|加え{ru1}|足{su})")
	skill.Means(g, "halved", "半減", &scale{over: skill.Number(2)})
	skill.Means(g, "multiple", "1.5倍", &scale{times: skill.Number(3), over: skill.Number(2)})
	skill.Rule(g, "multiple", "({n:number}|)倍", func(m match) *scale { return &scale{times: m.AmountOr("n", 2)} })
	add(func(match) *skill.Formula { return skill.Known(most) },
		field+"((すべて|完全に|全|(最大値|上限|初期値|最大)まで)回復{suru}|全快{suru}){=heals}", field+"(最大値|初期値|最大)に(戻{su}|{suru.verb}){=heals}")
	g.Parts(func(m match) *skill.Part {
		bonus := &skill.Effect{Kind: skill.Modify, Stat: skill.Bonus, Amount: m.Amount("points")}
		return &skill.Part{Effect: bonus, Who: m.Who("who"), About: m.About("about"), Bare: true}
	}, "?{who}{to};?{about:check}(は|に|で);({points}の追加ダメージを|追加ダメージ(を{points}|{points}を));({give}|加え{ru1}|{get})", "~+{points}ダメージ{edge}")
}

// change returns the part that changes each of some fields by an amount, or nil if one cannot be changed so.
func change(g *skill.Game, m match, amount *skill.Formula) *skill.Part {
	fields := *phrase.Get[[]*skill.Field](m.Match, "fields")
	part := &skill.Part{About: fields[0].About, Name: fields[0].Name, Subject: !m.Has("who") && !m.Is("gives"), Bare: m.Is("loses") && !m.Is("caused")}
	for i, field := range fields {
		// In "max HP", the first word is no "up to".
		if amount == nil || m.Is("upto") && amount.Has(func(f *skill.Formula) bool { return f.Stat == g.Life }) || i > 0 && field.About != nil && *field.About != (skill.Reference{Check: field.About.Check, Taken: field.About.Taken}) || m.Has("who") && field.Who != nil {
			return nil
		}
		e := &skill.Effect{Who: cmp.Or(m.Who("who"), field.Who), Stat: field.Stat, Word: field.Word, Amount: amount, Sets: m.Is("sets"), UpTo: m.Is("upto")}
		if field.Name != nil {
			e.Name = field.Name.Text
		}
		if m.Has("currency") && (g.Stat(e.Stat).Nature != skill.Price || m.Word("currency") != cmp.Or(e.Word, skill.Word(g.Currency))) {
			return nil
		}
		if e.Kind = kindOfChange(g, m, e); e.Kind == "" {
			return nil
		}
		if amount.Fact == most {
			e.Amount = skill.Reads(g.Stat(e.Stat).Most, skill.The(skill.Each))
			if e.Sets = e.Kind != effects.Heal; !e.Sets {
				e.Amount = skill.Combine(skill.Add, e.Amount, skill.Reads(g.Life, skill.The(skill.Each)).Negated())
			}
		}
		if e.Kind == effects.Heal {
			e.Stat = ""
		}
		if i == 0 {
			part.Effect = e
		} else {
			part.Also = append(part.Also, e)
		}
	}
	return part
}

func kindOfChange(g *skill.Game, m match, e *skill.Effect) skill.Kind {
	info := g.Stat(e.Stat)
	moves := m.Is("heals") || m.Is("gains") || m.Is("loses")
	switch {
	case m.Is("nullifies") && info.Nature != skill.OfEvent, e.Amount.Fact == most && info.Most == "", e.UpTo && info.Nature != skill.OfCheck && !m.Is("heals"):
		return ""
	case e.Stat == skill.Counter:
		// The mark effect has its own ways to give one.
		return cond.Either(m.Is("heals") || m.Is("gains") || e.Sets && m.Is("loses"), "", effects.Mark)
	case info.Nature == skill.Life && !e.Sets && !e.Amount.Negative():
		e.UpTo = false
		return effects.Heal
	case info.Nature == skill.Life || info.Nature == skill.Resource:
		e.UpTo = false
		return effects.Change
	case info.Nature == skill.Fixed || info.Nature == skill.Placed || moves && (info.Nature != skill.Value || m.Is("heals")):
		return ""
	}
	return skill.Modify
}
