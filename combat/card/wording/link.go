package wording

import (
	"cmp"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// links adds the words that join a clause to the last, or amend what that has said.
func links(g *skill.Grammar) {
	parts(g, "part", Again, func(m match, part *skill.Part) bool {
		part.Amount, part.Unsigned, part.Asides = cmp.Or(m.Amount("signed"), m.Amount("points"), m.Amount("amount")), !m.Has("signed"), []*skill.Part{{Is: Link, Word: Instead}}
		switch {
		case m.Has("stat"):
			part.Effect = &skill.Effect{Stat: skill.Stat(m.Flag("stat"))}
		case m.Is("up") || m.Is("down"):
			part.Effect = &skill.Effect{Amount: skill.Number(cond.Either(m.Is("up"), 1, -1))}
		}
		// "Instead, score +3" is a change, and no sum.
		sum := part.Amount.Op == skill.Add && (part.Amount.Args[0].Op == skill.StatOf || part.Amount.Args[0].Op == skill.FactOf)
		return !m.Is("unsaid") || !sum && part.Amount.Stat != skill.Counter
	}, "代わりに({signed}({suru}|(に|と)な{ru})|{points}((に|と)(な{ru}|{suru})|(を|){get}|{edge}{=unsaid}))",
		"(得る|得られる|獲得する|失う|回復する){stat}(は|が)(、|)(代わりに|)({usual}|){points}((に|と)な{ru}|です|である)",
		"((この|その)(修整|修整値|(上昇|増加|減少|軽減)(量|値|))|(上昇|増加|減少|軽減|回復)する(値|量|点数))(は|が|を)(、|)(代わりに|){usual}({signed}|{points})((に|と)(な{ru}|{suru.verb})|です|である|{edge})",
		"((この|その)(修整|修整値|(上昇|増加|減少|軽減)(量|値|))|(増える|減る|上がる|下がる|(上昇|増加|減少|軽減)する)(値|量|点数))(は|が)(、|)(代わりに|)({signed}|{points})((に|と)な{ru}|です|である|{edge})",
		"(+|-)({number}|{dice})(点|)(ではなく|の代わりに)(、|){signed}((と|に|){suru}|(に|と)な{ru})", "~{points}に({suru.verb}|抑え{ru1})", "~{signed}{suru.verb}", "(この|その|)(修整|修整値)を(、|)({signed}|{points})に{suru.verb}",
		"代わりに{signed}の(修整|ボーナス|ペナルティ)(を({give}|{get}|受け{ru1})|(に|と)な{ru})", "{usual}({signed}|{points})({edge}|(と|に){suru.verb}|(と|に)な{ru})",
		"(代わりに|{usual}){points}を{give}", "代わりに{amount:number}体(を|が)(登場|出現|配置|召喚){suru}",
		"~(代わりに|{usual}|){points}({get}{=up}|((軽減|減少|低下){suru}|減ら{su}|減{ru}|下が{ru}|下げ{ru1}){=down}|((増加|上昇){suru}|増や{su}|増え{ru1}|上が{ru}|上げ{ru1}){=up})")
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
	}, "さらに(+|-{=down}){points}({suru})", "さらに{points}((軽減|減少|低下){suru}{=down}|減ら{su}{=down}|(増加|上昇|回復|追加){suru}|増や{su}|増え{ru1}|(を|){get}|失{u}{=down})")
	parts(g, "part", PicksCheck, func(m match, part *skill.Part) bool {
		part.About = m.About("about")
		return part.About.Check || m.Has("damage")
	}, "{about:check}を(1つ|);(対象(と|に){suru}|{choose})", "{about:check}が対象{is}", "{about:check}に(対して|)(使用|宣言){suru}")
	parts(g, anywhere, Link, func(m match, part *skill.Part) bool {
		part.Word, part.Drawback = skill.Word(m.Flag("")), m.Is("drawback")
		return true
	}, "(その(後|あと|のち|直後)(に|で|)|({card}の|)(使用|発動)後(に|)|続けて|続いて|それから|まず|最後に|次に{edge}|そして|((回復|移動)の|飲んだ|食べた)(後|あと)(に|で|)|then){=then}",
		"(さらに|加えて|同時に|(移行|変身|変貌|形態変化)(時|の際|後)(に|)(は|)|その(際|とき|時)(に|)|この(とき|時|際)|(振り直した|その)結果|追加で|あわせて|併せて|ただちに|直ちに|即座に|かつ|しかも|(通常の|)ダメージ(に加えて|とともに)|(それと|)引き換えに|with|and){=further}",
		"((その|)(副作用|反動)(として|で)|その代わり{edge}|その代償(として|に)|{start}代償として){=further}{=drawback}",
		"{start}(追加(効果|)|反動|副作用|デメリット|補足|特殊効果)(:|{space}){=however}",
		"((その|同じ)間|同じ(ラウンドの間|期間(中|))|(この|)効果(時間|)中)(は|){=meanwhile}", "(望むなら(ば|)|望む場合|任意で|好みで){=if_wanted}",
		"(常に|いつも){=ever}", "(また|なお|一方|(いずれ|どちら|どれ)(の場合(で|)|を(選んだ|選択した)場合(で|)|を(選んで|選択して))も|(いずれ|どちら)にしても|逆に|反対に|({self}が|)((この(盾|武器|防具)|これ)を|)(装備し|身につけ|身に着け|所持し)ている(間|限り|とき|場合|と|だけで)(は|)|この(盾|武器|防具)を装備して|(持って|所持して)いるだけで|所持中(は|)|(この(盾|武器|防具)(を|の)|)装備(中|時)(は|)){=besides}", "(ただし|それでも){=however}", "((その|)代わりに|戦闘不能を免れ(て|{comma})|(戦闘不能(に|と)(は|)なら|倒れ)ず(に|)|戦闘不能になる代わりに|(0になる|倒れる|消滅する)代わりに|0に(は|)ならず(に|)|instead){=instead}",
		"((その|){status}(状態|)(に(は|)なら|を受け)ず(に|)(、|)代わりに){=instead}", "(((その|){status}(状態|)(になる|を受ける|を与える)|(その|)ダメージを(受ける|与える)|({life}(を|が)|)回復する|付与する|(対象|その{noun}|それ)の)代わりに){=instead}",
		"({life}(は|を)回復せず(に|)(、|)代わりに|回復せず(に|)((、|)代わりに|{comma})){=instead}")
	parts(g, "part", Alone, func(m match, part *skill.Part) bool {
		part.Name = m.Name("name")
		return true
	}, "({card}は|(この|その|{stat}(の|への))(修整|上昇|増加|減少|低下|軽減|強化|ボーナス)は|これは|同じ効果は|この状態は|{name}(の効果|)は|)(、|)((重複|累積)({wont}|不可|なし)|重なら{not}|重ね(がけ|掛け)(は|)({cannot}|不可))|(重ねて|複数|続けて)(使っ|使用し)ても(、|)効果は(増え|重なら|(累積|重複)し){not}|does not stack")
	parts(g, "part", Unless, func(m match, part *skill.Part) bool {
		part.If, part.Who, part.NoEffect, part.Unlikely = conditionOf(m), m.Who("who"), m.Is("nothing"), m.Is("fires")
		return !m.Is("fallen") || part.Who.Fallen
	}, "?{card}は;{conds}((場合|とき|時|間)(は|には|)|なら(ば|))(、|)|{who}(には|に対しては);?({card}|この(制限|軽減|修整))は;(なくな{ru}|この(修整|効果)を受け{not}|発揮され{not}|失われ{ru1}|(出さ|加え|現れ){not}|(配置|登場|出現|獲得|付与){did:neg}{not}|(得られ|行わ|行われ|与え|減らせ|減ら|増え|上がら){not}|(回復|適用|発生|発動{=fires}){did:neg}{not}|(この|その)(攻撃|攻撃判定|判定|処理|移動|回復)(を|は)行わ(れ|){not}|効果(が|は|を)(発揮し|発生し|){not}|無効{is}|この限りで(は|){not}|効か{not}|働か{not}|(起こら|起き){not}|(何も(起こら|起き){not}|効果なし){=nothing})",
		"{conds}(場合|とき)(を|は)除{ku}", "{who}(は|を)(、|)((この|その)(ダメージ|効果)を受け{not}|(対象から|)除{ku}|対象外{is}|回復{wont}{=fallen})")
	parts(g, "part", Unless, func(m match, part *skill.Part) bool {
		about := m.About("about")
		plain := func(r *skill.Reference) bool { return r.If != nil && r.Actor == nil && r.Subject == nil }
		if part.If = about.If; m.Has("second") && plain(about) && plain(m.About("second")) {
			part.If = anyOf(about.If, m.About("second").If)
		}
		return plain(about) && (!m.Has("second") || plain(m.About("second")))
	}, "({about:check}(({and}|{or}){second:check}|)|{about:damage})(には|に対しては|では|については);?({card}|この(上限|制限|軽減|修整))(は|を);(この限りで(は|){not}|(適用|発動){did:neg}{not}|効果が{not}|効か{not}|無効{is})", "{about:check}(を|は)除{ku}", "~{about:damage}は(減少し|減ら|軽減され){not}")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If, part.Unasked = skill.Said(skill.The(skill.Self), skill.Condition{Test: skill.Has, Word: "minion", Name: m.Name("name").Text, Not: true}), true
		return !g.Game.Ring
	}, "{name}は(、|)(同時に|1度に|)1体(まで|)(しか((存在|維持|生成|召喚)でき|(呼び|生み)出せ){not}|{is}{edge})")
	parts(g, "part", Forced, func(m match, part *skill.Part) bool {
		part.Word = skill.Word(m.Flag(""))
		return true
	}, "~必ずダメージを受け{ru1}{=damage}", "前者(を|は)(選べ|選択でき){not}", "(必ず|)(後者|ダメージ{=damage})(の(方|ほう)|)(を((選ば|受け)ないならならない|選{bu}|適用{suru.verb})|が適用され{ru1}|(に|と)な{ru}|しか選べ{not})")
	parts(g, "part", AllOptions, nil, "((選ぶ|)代わりに|)(その|)(両方|双方|2つとも|すべて)(の効果|)(を|)(、|)(適用{suru.verb}|{do}|得{ru1}|{choose})")
	parts(g, "part", Rows, func(m match, part *skill.Part) bool {
		part.Amount, part.OfAll = m.Amount("amount"), m.Is("all")
		return !part.Amount.Rolls() && part.Amount.Op != "" && (part.OfAll || part.Amount.Fact != skill.Total)
	}, "{amount}に(応じ(て|)|よって)(、|)(さらに|)(以下|次|下記)(の効果|)(を|が)(すべて{=all}|)(適用{suru}|追加{suru}|得{ru1}|受け{ru1}|発生{suru})(（(重複|累積)(する|します|可)）{=all}|)", "{amount}に(応じ(て|)|よって|より)(、|)効果が(変わ{ru}|変化{suru}|決ま{ru})")
	parts(g, "part", Stacks, func(m match, part *skill.Part) bool {
		part.Amount, part.Total = m.Amount("number"), m.Is("total")
		return true
	}, "(この(効果|上昇|増加|修整)は(、|)|{begin})(最大|合計|)(で|)({number}回|+{number}(点|){=total})まで(累積|重複){suru}", "この効果(による(上昇|増加)|で(増える|上がる|上昇する|減少する|減る|軽減される)の)は(、|)(合計(で|)|最大(で|)|)(+|){number}(点|)(まで({is}|と{suru.verb})|(が上限{is}|を上限と{suru.verb})){=total}")
	g.Words("neg", "し|され")
	parts(g, "part", Defines, func(m match, part *skill.Part) bool {
		part.Amount = m.Amount("amount")
		return true
	}, "x(は|の値は|=|:|is)(、|){amount}(点|)((に|と)等しい(値|)(と{suru.verb}|{is})|と(同じ(値|数|){is}|{suru.verb}|な{ru})|{is}|(です|だ|である)が{edge}|で{edge})", "{amount}をxと{suru.verb}")
	parts(g, anywhere, Per, func(m match, part *skill.Part) bool {
		if part.Amount = m.Amount("amount"); m.Has("who") {
			part.Amount = &skill.Formula{Op: skill.CountOf, Of: m.Who("who")}
		}
		if n := m.AmountOr("n", 1); !n.Is(1) {
			part.Amount = skill.Combine(skill.DivideOff, part.Amount, n)
		}
		return !m.Has("who") || m.Who("who").Count == nil
	}, "({amount:atom}|{amount:eachdie}|{who})(が|){n:number}(点|{unit}|回|種類|種|)(ある|いる|出る|)(につき|ごとに|あたり|毎に)")
	parts(g, anywhere, Per, nil, "~((消費した|支払った|払った|捨てた|取り除いた)(カウンター|トークン|)|)1(点|{unit})(につき|ごとに)", "消費1(点|{unit}|)(につき|ごとに)")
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
