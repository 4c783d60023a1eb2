package wording

import (
	"cmp"
	"slices"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

func costs(g *skill.Grammar) {
	const what = "({self}の|own|)(残っている|残りの|現在の|持っている|所持している|)({stat}|(消耗品|アイテム|item|){name}(カウンター|トークン|))"
	const count = "{amount}(点|{unit}|回|ポイント|)(分|)"
	const chosen = "(任意の(点数|数|量|値|個数)(だけ|)|好きな(だけ{=asmuch}|(点数|数|量|枚数|個数)(だけ|))|任意に){=any}(（最低{least:number}(点|{unit}|)）|（{least:number}(点|{unit}|)以上）|（(最大|上限|)({most:amount})(点|{unit}|)(まで|)）|)"
	const sizes = "((最大{=upto}|)" + count + "((~|から){most:amount}(点|{unit}|)(の(好きな|任意の)(値|点数)(だけ|)|(まで|の(範囲|間)で)(好きなだけ|任意に|)|)|まで{=upto}|（(xは|){least:number}((~|から){most:amount}|以上{most:amount}以下)(点|)）|（(最大|上限|xは|){most:number}(点|{unit}|)(まで|以下|)）|（(xは|){least:number}以上）|)|" + chosen + "|(最大|){most:amount}(点|{unit})まで(の|){=none}" + chosen + "|(すべて|全){=all})"
	cost := func(m match) *skill.Cost {
		cost := &skill.Cost{Stat: skill.Stat(cmp.Or(m.Flag("stat"), string(g.Game.Currency))), Amount: m.AmountOr("amount", 1), Most: m.Amount("most")}
		if m.Has("name") {
			cost.Stat, cost.Name = skill.Counter, m.Name("name").Text
		}
		// A header may write what is paid with a minus sign.
		switch cost.Amount = cost.Amount.Magnitude(); {
		case m.Is("all"):
			cost.Amount = nil
		case m.Is("upto"):
			cost.Amount, cost.Most = skill.Number(1), cost.Amount
		case m.Is("any") || cost.Amount.Fact == X:
			cost.Amount, cost.Most = m.AmountOr("least", cond.Either(m.Is("none") || m.Is("asmuch") && m.Has("most") && !m.Has("name"), 0, 1)), cmp.Or(cost.Most, skill.Number(anyAmount))
		}
		if cost.Amount.Has(func(f *skill.Formula) bool { return f.Fact == X }) && cost.Amount.Op == skill.AtMostOf {
			// That bound is on what may be paid.
			return nil
		}
		nature := g.Game.Stat(cost.Stat).Nature
		return cond.Either((nature == skill.Life || nature == skill.Resource) && (cost.Amount == nil || !cost.Amount.Rolls() || nature == skill.Life && cost.Most == nil), cost, nil)
	}
	skill.Rule(g, "cost", what+"(:|×|を|)"+sizes+"|((残り|)すべての|all){=all}"+what+"|"+count+"(~{most:amount}点|)の"+what+"|"+count+"(to {most:amount}|)"+what+"|({most:amount}(点|{unit})までの|)(任意の|好きな)(点数|点|数|量)の{=any}"+what+"(（(最大|上限){most:amount}(点|{unit}|)(まで|)）|)", cost)
	skill.Rule(g, "cost", "~"+what, func(m match) *skill.Cost {
		return cond.Either(m.Flag("stat") == string(skill.Bursts) || m.Has("name"), cost(m), nil)
	})
	skill.Rule(g, "barecost", "{stat}(のみ|)", func(m match) *skill.Cost { return cond.Either(m.Flag("stat") == string(g.Game.Active), cost(m), nil) })
	skill.Rule(g, "barecost", "(現在の|残りの|残り|現在|){stat}の{scale:fraction}{scale:note}*", func(m match) *skill.Cost {
		share := cost(m)
		if share != nil {
			share.Amount = scaled(g.Game, skill.Reads(share.Stat, nil), m)
		}
		return share
	})
	skill.Rule(g, "barecost", "{stat}({least:number}(点|)以上|任意){=any}", cost)
	skill.Rule(g, "barecost", "({amount:number}|{amount:x})(点|)((~|から){most:number}(点|)|)|任意{=any}|{amount:x}（({least:number}以上|最低{least:number}|{least:number}~{most:number}|(最大|上限){most:number})）", cost)
	skill.Rule(g, "morecost", "({and}|+|/|){cost}", func(m match) *skill.Cost { return phrase.Get[skill.Cost](m.Match, "cost") })
	skill.Rule(g, "costs", "{cost}{cost:morecost}*", func(m match) *[]skill.Cost { return new(costsOf(m)) })
	skill.Rule(g, "costs", "{first:stat}{and}{stat}を(それぞれ|){number}(点|)ずつ", func(m match) *[]skill.Cost {
		return &[]skill.Cost{{Stat: skill.Stat(m.Flag("first")), Amount: m.Amount("number")}, {Stat: skill.Stat(m.Flag("stat")), Amount: m.Amount("number")}}
	})
	g.Words("pay", "消費{suru}|支払{u}|払{u}|使{u}|費や{su}|捧げ{ru1}|((消費する|支払う|払う|使う|費やす|捧げる)(こと(で|により|によって)|と|なら(ば|))|(失う|取り除く|減らす|減少させる)こと(で|により|によって)){=so}|必要と{suru.verb}|(代償|コスト)(として|に)(支払{u}|消費{suru})|と引き換えに|代償に|コストに|必要(です|である|だ){edge}|使用{edge}")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs, part.Extra, part.Enables = *phrase.Get[[]skill.Cost](m.Match, "costs"), m.Is("more"), m.Is("so")
		return true
	}, "?(コスト|代償|使用コスト)として|({card}を|)(使用する|使う)(には|際に|ために)|使用(時に|には)|{card}の(宣言|使用)(時|の際)(に|);?(追加(で|の|コストとして)){=more};{costs}(を|);?追加で{=more};{pay}", "pay {costs}", "~{begin}{costs}で{nowa}")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs, part.Word, part.Enables = *phrase.Get[[]skill.Cost](m.Match, "costs"), m.Word("action"), m.Is("so")
		return true
	}, "({action}{and}{costs}|{costs}{and}{action})を{pay}")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs = []skill.Cost{{Stat: skill.Counter, Amount: m.Amount("number")}}
		return true
	}, "~(それを|){number}(個|つ|点)(を|){pay}")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs = []skill.Cost{*phrase.Get[skill.Cost](m.Match, "cost")}
		return part.Costs[0].Most != nil
	}, "{cost}(失{u}|捨て{ru1}|減ら{su}|減少させ{ru1}|取り除{ku})")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs, part.Enables = []skill.Cost{{Stat: skill.Counter}}, m.Is("so")
		return true
	}, "(それをすべて|そのすべてを){pay}")
	parts(g, "part", PaysEither, eitherCost, "?(コスト|代償)として;{cost}(か|または|もしくは|あるいは)(、|){cost}(の(どちらか|いずれか)(一方|)|)を;{pay}")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs = []skill.Cost{*phrase.Get[skill.Cost](m.Match, "cost")}
		return true
	}, "{begin}(コスト|代償)として(、|){cost}(失{u}|減ら{su}|減少させ{ru1})")
	parts(g, "part", AlsoWhen, func(m match, part *skill.Part) bool {
		part.Trigger = phrase.Get[skill.Part](m.Match, "moment").Trigger
		return phrase.Get[skill.Part](m.Match, "moment").If == nil
	}, "({card}は(、|)|)({moment}も|{moment:event}でも)(、|)({use}|効果を発揮{suru})")
	parts(g, "part", Listed, func(m match, part *skill.Part) bool {
		part.Who = m.Who("who")
		return true
	}, "?{who}{to};(出目に応じ(た|て)|以下の|次の|){ailment}を;({give}|付与{suru})")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		one := cost(m)
		if one != nil {
			part.Costs, part.Extra, part.Enables = []skill.Cost{*one}, true, m.Is("so")
		}
		return one != nil
	}, what+"を(追加で|さらに)"+sizes+"{pay}")
	parts(g, "part", Spends, func(m match, part *skill.Part) bool {
		part.Word = m.Word("action")
		return true
	}, "({self}の|){action}({edge}|:|(として|で|扱い)(、|)|を(1回|)(消費{suru}|使用{suru}|使{u}|用い{ru1})|の代わりに)", "{action:attacking}を行う代わりに",
		"({card}(を|の)|)(使用する|使う|使用|飲む)(には|のに|に)(、|){action}(が必要{is}|を(必要と|要){suru.verb})")
	g.Words("attacking", "攻撃{=attack}")
}

func eitherCost(m match, part *skill.Part) bool {
	part.Costs = costsOf(m)
	return !slices.ContainsFunc(part.Costs, func(c skill.Cost) bool { return c.Amount == nil || c.Most != nil || c.Amount.Op != "" })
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
	g.Words("period", "(ターン|turn){=turn}|(ラウンド|r|round){=round}|(戦闘|戦|シーン|battle){=battle}|(セッション|session){=session}|(日|day){=day}")
	skill.Rule(g, "limit", "(最大(で|)|)(1(回の|つの|度の|)|各|毎|この|{self}の|){period}(に(つき|おいて|)|中(に|)|の(間|中)(に|で|)|ごと(に|)|あたり|で|毎(に|)|の|、|)(、|)((使える|使用できる)のは|最初の|){n:number}(回|度)(まで|だけ|のみ|限り|に限り|きり|)|{n:number}(回|)/(1|){period}|{n:number} a {period}|{period}{n:number}{edge}",
		func(m match) *skill.Limit {
			limit, n := &skill.Limit{}, m.Amount("n").N
			*[]*int{&limit.Turn, &limit.Round, &limit.Battle, &limit.Session, &limit.Day}[slices.Index([]string{"turn", "round", "battle", "session", "day"}, m.Flag("period"))] = n
			return cond.Either(n > 0, limit, nil)
		})
	limited := func(m match, part *skill.Part) bool {
		if part.Unlimited = !m.Has("limit"); m.Has("limit") {
			part.Limit = *phrase.Get[skill.Limit](m.Match, "limit")
		}
		return true
	}
	parts(g, anywhere, Limits, limited, "{limit}")
	parts(g, "part", Limits, func(m match, part *skill.Part) bool {
		*cond.Either(m.Is("turn"), &part.Limit.Turn, &part.Limit.Round) = 1
		return true
	}, "({card}は|)同じ(ラウンド|ターン{=turn})(に|中に)2(度|回)(以上|)(は|)(使用{cannot}|使え{not})",
		"({card}は|)(各|毎)(ラウンド|ターン{=turn})(で|、|)最初に条件を満たした(とき|時)(に|)(のみ|だけ)(発動|適用){suru}")
	parts(g, anywhere, Limits, func(_ match, part *skill.Part) bool {
		part.Limit, part.Unasked = skill.Limit{Battle: 1}, true
		return true
	}, "~({card}は|)1(度|回)((だけ|のみ|限り|きり)(発動{suru}|{is})|しか(起こら|起き|発動し|発生し){not})")
	parts(g, "part", Limits, limited,
		"({card}(は|の使用は)(、|)|(使用(回数|)|回数|発動)は|({card}(が|を)|)(使える|使用できる|発動する|発動できる|発生する|起こる|適用される|働く|得られる|行える)のは(、|)|){limit}(しか(使用でき|使え|発動し|発動でき|働か|適用され|適用でき|発生し|起こら|起き|得られ|行え|(効果を|)発揮(し|され)){not}|(発動|適用|発生|(効果を|)発揮){suru}|働{ku}|起こ{ru}|行え(る|ます)|(と|に制限){suru.verb}|に限られ{ru1}|に限{ru}|{is}|有効{is})",
		"({card}は|)((1|同じ|){period}(に|中に|中)|)(何(度|回)でも|複数回(可|使用でき(る|ます)))((使用|発動){suru}|使え(る|ます)|)|unlimited|(回数|)無制限|回数制限なし")
	parts(g, "part", Limits, func(m match, part *skill.Part) bool {
		part.Limit.Battle, part.Word, part.Unasked = m.Amount("number").N, m.Word("stat"), true
		return part.Limit.Battle > 0
	}, "{card}で(得られる|獲得できる|得る){stat}は(、|)1(回の|度の|)戦闘(につき|で|に){number}点まで{is}")
	parts(g, anywhere, Limits, limited, "~毎回|いつでも", "その(たび|度)(に|)")
	g.Words("card", "{typedcard}")
	g.Words("typedcard", "この((アクト{=act}|パッシブ{=always}|リアクション{=reaction}|エントリー{=entry}|行動型{=active}|常在型{=passive})(の|)(スキル|魔法|技|)|ギフト{=gift}|バースト{=burst})")
	g.Words("card", "この((エネミー|)スキル|術|品|効果|特性|カード|能力|アイテム|消耗品|特技|魔法|技|回復|軽減|振り直し|宣言|力|変化|変身|変貌|形態変化|移行|処理)|これ|本スキル")
}
