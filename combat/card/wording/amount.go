package wording

import (
	"cmp"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// scale is something that is done to the amount before it.
type scale struct {
	times, over, least, most *skill.Formula
	rounding                 skill.Op
}

func (s *scale) apply(g *skill.Game, f *skill.Formula) *skill.Formula {
	if s.times != nil {
		f = skill.Combine(skill.Multiply, f, s.times)
	}
	if s.over != nil {
		f = skill.Combine(cond.Either(g.RoundsUp, skill.DivideUp, skill.DivideOff), f, s.over)
	}
	if s.rounding != "" {
		f = Rounded(f, s.rounding)
	}
	// A bound after a plain number is one on what that number changes.
	if f == nil || f.Op == "" && (s.least != nil || s.most != nil) {
		return nil
	}
	if s.least != nil {
		f = skill.Combine(skill.AtLeastOf, f, s.least)
	}
	if s.most != nil {
		f = skill.Combine(skill.AtMostOf, f, s.most)
	}
	return f
}

// Rounded returns a formula whose divisions round one way, or nil if it has none.
func Rounded(f *skill.Formula, rounding skill.Op) *skill.Formula {
	divides := func(node *skill.Formula) bool { return node.Op == skill.DivideUp || node.Op == skill.DivideOff }
	if !f.Has(divides) {
		return nil
	}
	return f.Rewritten(func(node *skill.Formula) { node.Op = cond.Either(divides(node), rounding, node.Op) })
}

func scaled(g *skill.Game, f *skill.Formula, m match) *skill.Formula {
	for _, s := range phrase.All[scale](m.Match, "scale") {
		if f != nil {
			f = s.apply(g, f)
		}
	}
	return f
}

func amounts(g *skill.Grammar) {
	same := func(label string) func(match) *skill.Formula {
		return func(m match) *skill.Formula { return m.Amount(label) }
	}
	skill.Means(g, "x", "x", skill.Known(X))
	skill.Rule(g, "group", "{open}{amount}(点|)(分|){close}", same("amount"))
	skill.Rule(g, "group", "{open}{amount}、{rounding}{close}", func(m match) *skill.Formula { return Rounded(m.Amount("amount"), skill.Op(m.Flag("rounding"))) })
	skill.Rule(g, "dice", "({n:number}|{n:group}|{n:x}|{n:own}|)d{sides:number}|({n:number}|{n:group}|{n:x}|{n:own})d", func(m match) *skill.Formula {
		roll := skill.D6(m.AmountOr("n", 1))
		if roll.N = m.AmountOr("sides", 6).N; m.Has("n") && m.Amount("n").Of.Is(skill.Each) {
			roll.Args[0].Of = nil
		}
		return cond.Either(roll.N >= 2 && roll.N <= 100 && roll.N != 66, roll, nil)
	})
	skill.Rule(g, "atom", "{n:number}|{n:x}|{n:dice}(の出目|)", same("n"))
	skill.Rule(g, "atom", "{n:group}|{n:dice}を振った(出目|結果|値|合計)(の合計|)", same("n"))
	skill.Rule(g, "atom", "(({n:number}|{n:x}|{n:own})(個|つ)のダイスを|ダイスを({n:number}|{n:x}|{n:own})(個|つ))振った(出目の合計|合計|出目)(値|)", func(m match) *skill.Formula {
		count := *m.Amount("n")
		count.Of = nil
		return skill.D6(&count)
	})
	skill.Rule(g, "atom", "{field}", func(m match) *skill.Formula { return read(g.Game, m.Field("field")) })
	facts(g)
	counts(g)
	scales(g)
	skill.Rule(g, "product", "{atom}{scale}*", func(m match) *skill.Formula { return scaled(g.Game, m.Amount("atom"), m) })
	skill.Rule(g, "addend", "(点|)(+|-{=minus}){product}", func(m match) *skill.Formula {
		return cond.Either(m.Is("minus"), m.Amount("product").Negated(), m.Amount("product"))
	})
	skill.Rule(g, "amount", "{product}{addend}*", func(m match) *skill.Formula {
		sum := m.Amount("product")
		for _, addend := range phrase.All[skill.Formula](m.Match, "addend") {
			sum = skill.Combine(skill.Add, sum, addend)
		}
		return sum
	})
	skill.Rule(g, "amount", "{a:product}と(、|){b:product}(の|との|を)(合計(値|した値|)|和|足した(値|数)|差{=apart}){scale}*|{a:product}(点|)に{b:product}を(足した|加えた)(値|数|点数|{beforedamage}){scale}*|{a:product}から{b:product}を引いた(値|数|点数){=minus}{scale}*",
		func(m match) *skill.Formula {
			sum := skill.Combine(skill.Add, m.Amount("a"), cond.Either(m.Is("apart") || m.Is("minus"), m.Amount("b").Negated(), m.Amount("b")))
			return scaled(g.Game, cond.Either(m.Is("apart"), &skill.Formula{Op: skill.Absolute, Args: []skill.Formula{*sum}}, sum), m)
		})
	skill.Rule(g, "amount", "{a:product}と(、|){b:product}の(うち(、|)|どちらか|)(高い|大きい|(低い|小さい){=low})(方|ほう)(の値|)", func(m match) *skill.Formula {
		return skill.Combine(cond.Either(m.Is("low"), skill.AtMostOf, skill.AtLeastOf), m.Amount("a"), m.Amount("b"))
	})
	skill.Rule(g, "atom", "({a:ref}と{b:ref}(と|)|両者|(お|)互い)の{own}の差", func(m match) *skill.Formula {
		first, second := *m.Amount("own"), *m.Amount("own")
		first.Of, second.Of = cmp.Or(m.Who("a"), skill.The(skill.Self)), cmp.Or(m.Who("b"), skill.The(skill.Target))
		return &skill.Formula{Op: skill.Absolute, Args: []skill.Formula{*skill.Combine(skill.Add, &first, second.Negated())}}
	})
	skill.Rule(g, "amount", "-{product}|size of {size:atom}|{size:atom}の絶対値", func(m match) *skill.Formula {
		if m.Has("size") {
			return &skill.Formula{Op: skill.Absolute, Args: []skill.Formula{*m.Amount("size")}}
		}
		return m.Amount("product").Negated()
	})
	skill.Rule(g, "points", "{amount}((点|ポイント|個|つ)({scale:note}|)(分|)|回分|分|の(分|値|点数)|(点|)({scale:note}|)(に等しい|と等しい|と同じ|に相当する)((点数|値|数|個数|量|点|数値)({scale:note}|)|)(分|)|と同(値|量|点|数)|と同じ|)(だけ({scale:note}|)|)",
		func(m match) *skill.Formula {
			return cond.Either(m.Amount("amount").Negative(), nil, scaled(g.Game, m.Amount("amount"), m))
		})
	skill.Rule(g, "signed", "(+|プラス|(-|マイナス){=minus}){points}|{points}(の|)(プラス|マイナス{=minus})|{open}(+|-{=minus}){points}{close}(点|)", func(m match) *skill.Formula {
		return cond.Either(m.Is("minus"), m.Amount("points").Negated(), m.Amount("points"))
	})
}

func scales(g *skill.Grammar) {
	g.Words("rounding", "(端数(は|)|小数点以下(は|)|)(切り上げ{=divide_up}|切り捨て{=divide_down})(る|ます|とする|とします|である|です|だ|)|rounded (up{=divide_up}|down{=divide_down})")
	skill.Rule(g, "fraction", "半分|{over:number}分の{times:number}|{times:number}(割{=ten}|%{=hundred})|{times:number}/{over:number}", func(m match) *scale {
		return &scale{times: m.Amount("times"), over: m.AmountOr("over", cond.Either(m.Is("ten"), 10, cond.Either(m.Is("hundred"), 100, 2)))}
	})
	skill.Rule(g, "scale", "の{fraction}(の値|)", func(m match) *scale { return phrase.Get[scale](m.Match, "fraction") })
	skill.Rule(g, "scale", "(×|x){times:atom}|の{times:number}倍(の値|)|を{times:number}倍(に|)した値|に{times:number}を(乗じた|掛けた|かけた)(値|数)|(÷|/){over:number}|を{over:number}で割った(値|数)|÷{over:atom}", func(m match) *scale {
		return &scale{times: m.Amount("times"), over: m.Amount("over")}
	})
	skill.Rule(g, "note", "（({rounding}|{rounding}(、|・|。|/)({most:cap}|{least:floor})|{most:cap}((、|・){least:floor}|)|{least:floor}((、|・){most:cap}|))）", func(m match) *scale {
		return &scale{rounding: skill.Op(m.Flag("rounding")), most: m.Amount("most"), least: m.Amount("least")}
	})
	skill.Rule(g, "cap", "(最大|上限|at most)(で|は|)(+|){amount}(点|個|つ|)(まで|)|{amount}(点|)(まで|が上限|を上限とする)", func(m match) *skill.Formula {
		return cond.Either(m.Amount("amount").Negative(), nil, m.Amount("amount"))
	})
	skill.Rule(g, "floor", "(最低|下限|at least)(でも|は|){amount}(点|個|)", func(m match) *skill.Formula { return m.Amount("amount") })
	skill.Rule(g, "scale", "{note}", func(m match) *scale { return phrase.Get[scale](m.Match, "note") })
}

func facts(g *skill.Grammar) {
	const this, size = "(この|その|)(攻撃判定|攻撃|判定|効果|スキル)(で|によって|により)|このスキルの(ために|使用に|コストとして)|この(コスト|代償)(で|として)|これ(で|によって|により)|それ(で|によって)|", "(の|)(点数|値|量|数値|合計|合計値|)"
	const ofRoll = "((その|この|)(攻撃判定|判定|攻撃)(の|で|における)|それの|(その|この)(とき|際)の|その|この|)"
	for _, fact := range []struct {
		is      skill.Fact
		pattern string
	}{
		{skill.Happened, "(({self}|対象|それ|その{noun})が|)(" + this + ")(受けた|受ける(はずだった|))ダメージ" + size + "|(その|この)ダメージ" + size + "|その(点数|値|数|量|分)|元のダメージ|受けたの|回復するはずだった(値|点数|量|分)|(それと|)同じ(点数|量|値|数)|同(量|値|点|数)|that amount"},
		{skill.Dealt, "(({self}|それ|(その|この)攻撃(判定|))が|)(" + this + "|今|いま)(対象に|それに|)与えたダメージ" + size + "|the damage dealt"},
		{skill.Restored, "({self}が|)(" + this + ")回復(した|させた)(の{beforesame}|点数|量|値|{life}" + size + ")|その回復量|the amount healed"},
		{skill.Spared, "(" + this + ")(軽減した|減らした|防いだ)(点数|量|値|分|ダメージ" + size + ")|the damage spared"},
		{skill.Paid, "(({self}|対象)が|)(" + this + ")(消費した|支払った|支払われた|失った|失われた|失わせた|奪った|取り除いた|解除した|払った|捧げた|減らした|減った|減少した|減少させた|捨てた)(点数|の{beforesame}|分|量|値|数|個数|回数|コスト|({stat}|{ailment}|ミニオン)(の数|の個数|" + size + "))|消費(量|数|点数)|the amount paid"},
		{skill.Paid, "(" + this + ")((回復した|治した){ailment}(の数|)|治した数)"},
		{skill.Excess, "(その|対象の{life}を|)(超過(した|)(分|ダメージ|分のダメージ)|余剰(分|ダメージ)|(超えた|上回った)分)(のダメージ|)|the excess damage"},
		{Gap, "その差(分|)"},
		{Compared, "その個数"},
		{skill.PlaceBefore, "移動前の位置|the place before"},
		{skill.Distance, "移動した({placeword}(の|)数|距離)|移動距離|the distance moved"},
		{skill.FaceBefore, "((変動|変更|変化)(前|する前)の|元の)(コマの|)目|the face before"},
		{skill.Current, "(元の|本来の)値|its value"},
		{skill.Round, "(現在の|経過(した|)|その(時点の|ときの|)|)ラウンド(数|の数|の番号|番号)|the round number"},
		{skill.Total, ofRoll + "(ダイスの|2d(6|)の|)(出目の合計(値|)|合計値)|(ダイス2(個|つ)|2(個|つ)の(ダイス|出目))の合計|その(出目|結果|合計|目)|出た目(の合計|)|ダイス(の|)目|the dice total"},
		{skill.Successes, ofRoll + "成功(した|)ダイス(の|)(数|個数)|成功した(数|個数)|成功の数|the successes"},
		{skill.Failures, ofRoll + "(失敗(した|)ダイス(の|)(数|個数)|失敗数)|the failures"},
		{skill.Highest, "最も(大きい|高い)出目|(最大|最高)の出目|出目の最大値|(大きい|高い)(方|ほう)の出目|the highest die"},
		{skill.Lowest, "最も(小さい|低い)出目|(最小|最低)の出目|出目の最小値|(小さい|低い)(方|ほう)の出目|the lowest die"},
		{skill.Alike, "同じ出目の数|the most dice alike"},
		{skill.DiceCount, "振ったダイスの(数|個数)|the dice rolled"},
		{skill.CheckHit, "the check hit"},
		{skill.CheckPower, "the check power"},
	} {
		skill.Means(g, "atom", fact.pattern, skill.Known(fact.is))
	}
	skill.Means(g, "atom", "~"+ofRoll+"(ダイスの|2d(6|)の|)出目|合計|結果", skill.Known(skill.Total))
	skill.Means(g, "atom", "~{self}の回復量", skill.Known(skill.Restored))
	skill.Means(g, "atom", "~与ダメージ", skill.Known(skill.Dealt))
	skill.Rule(g, "atom", "({self}が|)("+this+")(消費した|支払った|失った|取り除いた|解除した|払った|捧げた|減らした|捨てた){name}(の数|の個数|"+size+")", func(m match) *skill.Formula {
		return &skill.Formula{Op: skill.FactOf, Fact: skill.Paid, Name: m.Name("name").Text}
	})
	skill.Means(g, "points", "(それと|)同じだけ", skill.Known(skill.Happened))
	skill.Rule(g, "atom", "その{scale:fraction}|その{n:number}倍", func(m match) *skill.Formula {
		return skill.Combine(skill.Multiply, scaled(g.Game, skill.Known(skill.Happened), m), m.AmountOr("n", 1))
	})
	skill.Rule(g, "eachdie", ofRoll+"(出た|)({faces}ダイス|出目(の|){n:number}|{n:number}の(出目|目)|{faces}(出目|目))", func(m match) *skill.Formula {
		return matches(cmp.Or(m.If("faces"), skill.Comparing(nil, skill.Equal, m.Amount("n"))))
	})
	skill.Rule(g, "eachdie", "({ref}(の|が受けている|の受けている|が持つ)|受けている){ailment}", func(m match) *skill.Formula {
		return &skill.Formula{Op: skill.FactOf, Fact: skill.Ailments, Of: m.Party("ref")}
	})
	skill.Rule(g, "eachdie", "このラウンド(中に|に|で)({ref}が|)行った攻撃(判定|)", func(m match) *skill.Formula {
		return &skill.Formula{Op: skill.FactOf, Fact: skill.Attacks, Of: m.Party("ref")}
	})
	skill.Means(g, "eachdie", "移動した{placeword}", skill.Known(skill.Distance))
	skill.Means(g, "eachdie", ofRoll+"成功(した|)(ダイス|)", skill.Known(skill.Successes))
	skill.Means(g, "eachdie", ofRoll+"(失敗(した|)(ダイス|)|成功しなかったダイス)", skill.Known(skill.Failures))
	skill.Rule(g, "atom", "{place}の(番号|数字)", func(m match) *skill.Formula {
		if of := m.Place("place").Of; m.Place("place").Is == skill.Same && (of.Role == skill.It && of.Said.Noun != "" || of.Role == Affected) {
			return skill.Reads(skill.Position, of)
		}
		return cond.Either(m.Place("place").Is == skill.Same && (m.Place("place").Of.Role == skill.Self || m.Place("place").Of.Said.Omitted), skill.Reads(skill.Position, nil), nil)
	})
	skill.Means(g, "atom", "(そこ|(その|選んだ|選択した|指定した){placeword})の(番号|数字)", skill.Reads(skill.Position, &skill.Selector{Role: skill.It, Said: skill.Wording{Its: true}}))
	skill.Rule(g, "atom", ofRoll+"({faces}ダイス|(出目(の|)|){n:number}(の(出目|目)|が出た|))(の|)(数|個数)|number of dice showing {faces:test}", func(m match) *skill.Formula {
		faces := cmp.Or(m.If("faces"), skill.Comparing(nil, skill.Equal, m.Amount("n")))
		return matches(faces)
	})
	const round = "(が|の)(この|その|同じ)ラウンド(中に|に|で|中)"
	for fact, pattern := range map[skill.Fact]string{
		skill.Moves:         "({ref}" + round + "|このラウンド(中に|に|で))移動した回数|moves this round by {ref}",
		skill.Attacks:       "({ref}" + round + "|このラウンド(中に|に|で)({ref}が|))(攻撃した|攻撃判定を行った|行った攻撃判定の)回数|attacks this round by {ref}",
		skill.TurnMoves:     "({ref}が|)このターン(中に|に|で)移動した回数|moves this turn by {ref}",
		skill.BattleAttacks: "({ref}が|)この戦闘(中に|で)({ref}が|)(攻撃した|攻撃判定を行った|行った攻撃判定の)回数|attacks this battle by {ref}",
		skill.TurnAttacks:   "({ref}が|)このターン(中に|に|で)({ref}が|)(攻撃した|攻撃判定を行った|行った攻撃判定の)回数|attacks this turn by {ref}",
		skill.Suffered:      "({ref}" + round + "|このラウンド(中に|に|で)({ref}が|))受けたダメージ(の合計|)|damage suffered this round by {ref}",
		skill.FaceChanges:   "({ref}" + round + "|このラウンド(中に|に|で))(コマの|)目を変更した回数|face changes this round by {ref}",
		skill.Inflicted:     "({ref}" + round + "|このラウンド(中に|に|で)({ref}が|))与えたダメージ(の合計|)|damage inflicted this round by {ref}",
		skill.TimesHit:      "({ref}" + round + "|このラウンド(中に|に|で)({ref}が|))ダメージを受けた回数|times hit this round by {ref}",
		skill.Responses:     "({ref}" + round + "|このラウンド(中に|に|で)({ref}が|))レスポンスを行った回数|responses this round by {ref}",
		skill.Ailments:      "({ref}(の|が受けている|が持つ|の受けている|に付与されている)|受けている|){ailment}の(数|種類|種類数)|statuses on {ref}",
	} {
		skill.Rule(g, "atom", pattern, func(m match) *skill.Formula { return &skill.Formula{Op: skill.FactOf, Fact: fact, Of: m.Party("ref")} })
	}
}

// matches returns the count of the dice that pass a test against a plain number, or nil.
func matches(faces *skill.Condition) *skill.Formula {
	if faces.Not || faces.B == nil || faces.B.Op != "" {
		return nil
	}
	return &skill.Formula{Op: skill.FactOf, Fact: skill.Matches, Compare: faces.Compare, N: faces.B.N}
}

func counts(g *skill.Grammar) {
	skill.Rule(g, "atom", "{who}の(数|人数|体数|総数)(（{self}(を|も)含(む|める|みます)）|)|number of {who}", func(m match) *skill.Formula {
		return cond.Either(m.Who("who").Count == nil && m.Who("who").Role != skill.Self, &skill.Formula{Op: skill.CountOf, Of: m.Who("who")}, nil)
	})
	skill.Rule(g, "atom", "{who}(の{own}の(合計|合計値|総和)|の(中|うち)で最も(高い{=most}|低い{=least}){own})|(total|highest{=most}|lowest{=least}) {own} of {who}", func(m match) *skill.Formula {
		over := *m.Amount("own")
		over.Op, over.Of = skill.Op(cmp.Or(m.Flag(""), string(skill.SumOf))), m.Who("who")
		return &over
	})
	skill.Rule(g, "atom", "({ref}(の|が)|)(失っている|減少している|減っている){life}(の(値|量|点数)|)|({ref}の|){life}の(減少(量|分|値)|(初期値|最大値)(-現在値|と現在値の差))", func(m match) *skill.Formula {
		life := g.Game.Life
		return skill.Combine(skill.Add, skill.Reads(g.Game.Stat(life).Most, m.Who("ref")), skill.Reads(life, m.Who("ref")).Negated())
	})
}
