package wording

import (
	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

func durationOf(m match) skill.Duration { return *phrase.Get[skill.Duration](m.Match, "until") }

func durations(g *skill.Grammar) {
	const ends, during = "(の|が)(終了|終わり|最後)(時|する|した|)|終了(時|)|が終わる|末", "(中|の間|間|いっぱい|限り|の残りの間)"
	span := func(pattern string, until skill.Duration) {
		skill.Means(g, "end", pattern+"("+ends+")", &until)
		skill.Means(g, "until", pattern+during, &until)
		skill.Means(g, "span", "~{notowned}"+pattern+"(中|の間|)", &until)
	}
	skill.Means(g, "inspan", "(この|その)ターンで", &skill.Duration{End: skill.EndOfTurn})
	skill.Means(g, "inspan", "(この|その)ラウンドで", &skill.Duration{End: skill.EndOfRound})
	skill.Means(g, "inspan", "(この|その)戦闘で", &skill.Duration{End: skill.EndOfBattle})
	skill.Means(g, "span", "(第1|最初の)ラウンド(中|の間|で|)|1ラウンド目", &skill.Duration{End: ThroughRound})
	skill.Rule(g, "span", "{until:inspan}", func(m match) *skill.Duration { return new(durationOf(m)) })
	span("(この|その|現在の|{nonumber})ラウンド", skill.Duration{End: skill.EndOfRound})
	span("(この|その|現在の|)ターン", skill.Duration{End: skill.EndOfTurn})
	span("(この|その|)(戦闘|シーン)", skill.Duration{End: skill.EndOfBattle})
	span("(この|その|)セッション", skill.Duration{End: skill.EndOfSession})
	span("(1日|その日|この日)", skill.Duration{End: skill.EndOfDay})
	span("(この|その)(攻撃判定|攻撃|判定)", skill.Duration{End: skill.EndOfCheck})

	skill.Means(g, "end", "次(の|)ラウンド("+ends+")", &skill.Duration{End: skill.EndOfRound, Rounds: 1})
	skill.Rule(g, "end", "(第{n:number}ラウンド|{n:number}ラウンド目|ラウンド{n:number}|最初のラウンド)("+ends+")", func(m match) *skill.Duration {
		return cond.Either(m.AmountOr("n", 1).N > 0, &skill.Duration{End: ThroughRound, Rounds: m.AmountOr("n", 1).N - 1}, nil)
	})
	skill.Rule(g, "end", "{n:number}ラウンド(後|先)(のラウンド|)("+ends+")", func(m match) *skill.Duration {
		return &skill.Duration{End: skill.EndOfRound, Rounds: m.Amount("n").N}
	})
	skill.Means(g, "end", "次(の|)ラウンド(の|)開始(時|)", &skill.Duration{End: skill.EndOfRound})
	skill.Means(g, "end", "({self}が)(倒れる|戦闘不能になる|消滅する)", &skill.Duration{End: skill.WhileStanding})
	skill.Rule(g, "end", "(次の{=next}|)({ref}の|自{=own}|)(次の{=next}|)ターン((の|)開始(時|)|が来る|が始まる|("+ends+"){=end}|)", func(m match) *skill.Duration {
		holder := m.Has("ref") && !m.Who("ref").Is(skill.Self)
		until := &skill.Duration{End: cond.Either(m.Is("end"), skill.OwnTurnEnd, skill.OwnTurnStart), Later: m.Is("end") && m.Is("next"), OfHolder: holder}
		if until.Later && !m.Has("ref") && !m.Is("own") {
			until.End = NextTurnEnd
		}
		return cond.Either(m.Has("ref") || m.Is("next") || m.Is("own"), until, nil)
	})
	skill.Rule(g, "until", "({ref}が|{notowned})(次に|)(セルを|戦列を|)移動(する|を行う)まで(の間|)|until {ref} moves", func(m match) *skill.Duration {
		return &skill.Duration{End: cond.Either(m.Has("ref"), skill.NextMove, AnyMove), OfHolder: m.Has("ref") && !m.Who("ref").Is(skill.Self)}
	})
	skill.Rule(g, "until", "{until:end}まで(の間|)", func(m match) *skill.Duration { return new(durationOf(m)) })
	skill.Rule(g, "until", "until the (next{=next}|) turn (start|end{=end}) of {ref}", func(m match) *skill.Duration {
		return &skill.Duration{End: cond.Either(m.Is("end"), skill.OwnTurnEnd, skill.OwnTurnStart), Later: m.Is("end") && m.Is("next"), OfHolder: !m.Who("ref").Is(skill.Self)}
	})
	skill.Rule(g, "until", "((使用した|この)ラウンドを含め(て|)(、|)|){n:number}ラウンド(の間|間)|for {n:number} rounds", func(m match) *skill.Duration {
		return cond.Either(m.Amount("n").N > 0, &skill.Duration{End: skill.EndOfRound, Rounds: m.Amount("n").N - 1}, nil)
	})
	for _, one := range []struct {
		pattern string
		until   skill.Duration
	}{
		{"(この|その|({card}を|)((発動|使用)した|使った))ラウンド|(使用した|使った|この領域が消滅した)ラウンド(の間|中)|(この|その)ラウンドの{beforeownstat}|this round", skill.Duration{End: skill.EndOfRound}},
		{"(この|その|{card}を(発動|使用)した)ターン|(使用した|使った)ターン(の間|中)|(この|その)ターンの{beforeownstat}|this turn", skill.Duration{End: skill.EndOfTurn}},
		{"次(の|)ラウンド(" + during + "|)|next round", skill.Duration{End: skill.EndOfRound, Rounds: 1, Later: true}},
		{"(これ|それ|)(以後|以降)|永続的に|this battle", skill.Duration{End: skill.EndOfBattle}},
		{"次の({self}の|)ターン(に|は|には|の間|中|で|{comma})", skill.Duration{End: TheirTurn}},
		{"this session", skill.Duration{End: skill.EndOfSession}},
		{"this day", skill.Duration{End: skill.EndOfDay}},
		{"for that check", skill.Duration{End: skill.EndOfCheck}},
		{"{self}{ga}((マップ|盤|戦場)上に|)(存在する|存在している|ある|健在である|健在な|残っている|消滅していない|消滅しない|戦闘不能でない|(戦場に|場に|)(立っている|いる))(限り|間)|until self falls", skill.Duration{End: skill.WhileStanding}},
		{"次の攻撃判定(まで|に限り)|for the next attack", skill.Duration{Once: skill.NextAttack}},
		{"次の1回(だけ|に限り|のみ)|the next time only", skill.Duration{Once: skill.NextTime}},
	} {
		skill.Means(g, "until", one.pattern, &one.until)
	}
	lasts := func(m match, part *skill.Part) bool {
		part.Until, part.Name, part.OfAll = durationOf(m), m.Name("name"), m.Is("both")
		return true
	}
	parts(g, anywhere, Lasts, lasts, "{until}(は|に限り|のみ|だけ|)", "{until}(続く|持続する|継続する|の){beforename}", "{until:inspan}は", "{until:across}")
	skill.Means(g, "across", "ラウンドを(またいで(も|)|またぐ場合(で|であって)も|越えて(も|))", &skill.Duration{End: skill.EndOfBattle})
	skill.Rule(g, "rounds", "{n:number}ラウンド", func(m match) *skill.Duration {
		return cond.Either(m.Amount("n").N > 0, &skill.Duration{End: skill.EndOfRound, Rounds: m.Amount("n").N - 1}, nil)
	})
	parts(g, "part", Lasts, func(m match, part *skill.Part) bool {
		part.Until, part.Limit.Battle = skill.Duration{End: skill.EndOfBattle}, m.Amount("number").N
		return part.Limit.Battle > 0
	}, "((これ|)(以後|以降)|使用してから|使用後|これから){number}(回|度)(まで|){comma}")
	parts(g, "part", Lasted, func(m match, part *skill.Part) bool {
		part.Until, part.Name, part.Asides = skill.Duration{End: skill.EndOfSession}, m.Name("name"), nil
		return true
	}, "{name}は(、|)戦闘が(終了しても|終わっても)残{ru}")
	parts(g, "part", Lasts, lasts, "{until}(、|)(その効果を({get}|適用{suru})|適用{edge})")
	const effect = "(((この|これらの|その)(効果|修整|状態|変更|ミニオン)|これ|(選んだ|)効果|(この|その|(解除|消費|使用)されなかった|残った|){name}(の効果|状態|)|(この|その){status}|この({stat}の|)(上昇|増加|減少|低下)|(効果|持続)時間|持続)(は|の効果は)(、|)|(どちら|いずれ)(の効果|)も(、|){=both})"
	parts(g, "part", Lasted, lasts,
		"("+effect+"|)({until}|{until:across}|{until:rounds})(、|)((持続|継続){suru}|続{ku}|有効({is}|で{edge})|残{ru}|(解け|解除され|消え){not}|適用{suru.verb}{edge})", "~"+effect+"({until}|{until:rounds})(です|である|だ|とする|){edge}",
		"(未使用|使わなかった|使わない)(なら|場合は|でも|ままなら)(、|){until:end}(に|で)(失効|消滅|消失){suru}", "（{until:rounds}(持続|間|)((。|、)(付与した|使用した|この)ラウンドを含(む|みます|める)|)）", effect+"{until:across}(失われ|消え){not}",
		effect+"{until:end}(に|で|と|とき(に|)|時(に|)|をもって|とともに|と共に|)(、|)((この|その|)(ダメージ|効果)((を(処理|適用)した|を(与え|受け)た|の)(後|あと)(に|で|)|を(処理|適用)してから)(、|)|)(すべて|自動的に|)(解け{ru1}|外れ{ru1}|取り除{ku}|(解除|消滅|終了|消失|リセット){suru}|消え{ru1}|失われ{ru1}|取り除かれ{ru1}|なくな{ru}|切れ{ru1}|0に(戻{ru}|な{ru}))",
		effect+"((適用され|使われ|使用され)(ないまま(でも|)|なくても|なかった場合)|使わなくても)(、|)({until:end}(に|には|で|)|{until:over})(失われ{ru1}|消え{ru1}|なくな{ru})",
		"{until:end}(に|で)(解除|消滅|消失){edge}", "~{start}{until:end}(に|で)(解除され{ru1}|解け{ru1}){stop}", "（{until}）", "~{begin}{until}{beforeclose}", "（(累積|重複)(可|する|)、{until}）", "（{until}(持続|)(、|・|)(累積|重複)(可|する|)）")
	parts(g, "part", Lasted, func(m match, part *skill.Part) bool {
		part.Until, part.OrAttacks = durationOf(m), true
		return true
	}, "この(効果|修整)は(、|)(({ref}が|)(次に|)攻撃(判定|)を行う|(1度|)適用される)(か|まで)(、|)(または|あるいは|もしくは|){until}(、|)((持続|継続){suru}|続{ku}|有効{is})")
	skill.Means(g, "over", "ラウンドが(終了する|終わる)と", &skill.Duration{End: skill.EndOfRound})
	parts(g, "part", Lasted, func(m match, part *skill.Part) bool {
		part.Until, part.Name = skill.Duration{End: skill.EndOfSession}, m.Name("name")
		return true
	}, effect+"(戦闘が(終了しても|終わっても)(失われ|消え|リセットされ){not}|(次の戦闘(に|へ)|戦闘をまたいで)(持ち越{su}|持ち越され{ru1}|引き継がれ{ru1}))")
}
