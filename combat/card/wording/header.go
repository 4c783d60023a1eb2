package wording

import (
	"cmp"
	"slices"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// The names that books give to header fields.
const (
	timingLabels   = "使うタイミング|使えるタイミング|使用するタイミング|発動するタイミング|発動のタイミング|使用のタイミング|適用時機|適用タイミング|発動するとき|使うとき|使えるとき|TRIGGER|trigger|機|使用タイミング|発動タイミング|タイミング|使用時機|使用時期|使用機会|発動時機|発動時期|発動契機|誘発条件|トリガー|時機|時期|契機|機会|誘発|起動|いつ|timing|TIMING|Timing"
	kindLabels     = "種別|種類|種|類|分類|タイプ|タグ|区分|系統|形式|スキル種別|スキル区分|スキル分類|スキルタイプ|技能区分|技能種別|技能分類|能力区分|能力種別|品目区分|アイテム区分|アイテム種別|効果区分|効果種別|品目|型|type|TYPE|Type"
	costLabels     = "必要なコスト|必要コスト|支払うコスト|使用コスト|消費コスト|召喚コスト|発動コスト|消費リソース|コスト|消費|代償|対価|代価|費用|支払い|使うもの|COST"
	limitLabels    = "使用制限|回数制限|使用回数|発動回数|使用限度|使用頻度|制限回数|制限|回数|限度|頻度|使用可能回数|LIMIT"
	targetLabels   = "効果対象|効果範囲|対象|範囲|TARGET"
	durationLabels = "効果時間|持続時間|継続時間|持続|期間|時間"
	// EffectLabels are those of the card's text.
	EffectLabels = "効果|内容|処理|本文|能力|テキスト|性能|効能|効力|特記|効|利益|すること|どうなる|できること|EFFECT"
	// Labels is the pattern of them all.
	Labels = timingLabels + "|" + kindLabels + "|必要な律動|必要なマナ|必要な熟練|消費する律動|消費するマナ|消費マナ|消費律動|使う律動|使うマナ|必要条件|必要マナ|必要律動|追加コスト|" + costLabels + "|" + limitLabels + "|" + targetLabels + "|" + durationLabels + "|" + EffectLabels +
		"|射程|間合|間合い|前提|適用|条件|使用条件|発動条件|スキル効果|カテゴリ|カテゴリー|属性|判定|命中率|行動|価格|レベル|重量|名称|名前|目標|難易度|上限|備考|台詞|セリフ"
)

// HeadingEnds is the pattern of the last word of such a heading.
const HeadingEnds = "効果|性能|データ|情報|詳細|仕様|ルール"

// Headings is the pattern of the first word of the heading above a card's rules.
const Headings = "スキル|アイテム|消耗品|武器|盾|防具|装備|ギフト|バースト|領域|魔法|特技|カード|道具|武具|装備品|装飾品|能力|技能|特性|エネミー|魔物|掌握者|ボス|奥義|呪文|固有|特殊|技|術|薬"

// headers adds the fields that stand above a card's text.
func headers(g *skill.Grammar) {
	g.Words("label", Labels)
	g.Words("none", "なし|無|-|--|ー|不要|特になし|無償|none")
	g.Words("type", "((攻撃|回復|支援|補助|妨害|移動|)アクト(スキル|型|時|)|(pc|)アクション(フェイズ|フェーズ|)(中|時|)|メイン(フェイズ|フェーズ|)|任意発動|エネミーアクション(スキル|)|任意(に使用|のタイミング|)|on use|act|enemy action){=act}|((戦闘中|ターン中|)いつでも|随時|好きなとき){=anytime}|(エネミー(スキル|{edge})|(掌握者|ボス)スキル|enemy){=of_enemy}|(永続|常動){=always}|起動型{=act}|(エネミー|ボス)(パッシブ|常時)(スキル|){=always}|(誘発|トリガー)(型|){=passive}|(行動型|アクティブ|active){=active}|(ギフト|gift){=gift}|(常在型|常在|装備|自動効果|特性|特徴|特殊能力|変貌|passive){=passive}|"+
		"(常時(効果|ギフト|)|パッシブ|always){=always}|(リアクション|リアクト|反応(型|)|割り込み|ディフェンス|防御スキル|reaction){=reaction}|(バースト(スキル|)|burst){=burst}|"+
		"(使うか選べる|optional){=asked}|(自動|オート|automatic){=unasked}|(付与したものの効果|rule of its tag){=of_mark}|(復讐者|汎用|サポート|攻撃|補助|支援|回復|専用|固有|基本|共通|追加|上級|クラス|種族|)スキル|消耗品|アイテム|武器|盾|防具|(装飾品|アクセサリ(ー|)){=accessory}|領域効果")
	const timing, kind = "((" + timingLabels + "|when)(:|)|(使用|発動|宣言)(時|):)", "((" + kindLabels + "|型)(:|)|)((掌握者|ボス|boss|領域|domain|エリア|エネミー)(用|専用|)(・|/|:|の|)|)"
	if g.Game.Ring {
		g.Words("type", "(掌握者|ボス|エネミー)(・|の|)行動{=act}")
		parts(g, "part", Type, func(_ match, part *skill.Part) bool {
			part.Word = Act
			return true
		}, "("+kindLabels+"):(能動(型|)|起動|メジャー(アクション|)|主行動){edge}", timing+"(フォーカス(中|時)|({self}の|)行動(時|中)|({self}|復讐者)の(番|ターン(中|){cell})|メジャー(アクション|)){edge}")
		parts(g, "part", Blank, nil, "("+kindLabels+"):(掌握者|ボス|領域|復讐者){cell}")
	}
	parts(g, "part", Type, func(m match, part *skill.Part) bool {
		part.Word, part.Labelled = m.Word("type"), m.Is("timing")
		// "By a skill" says what something comes of.
		return part.Word != "" || !m.Is("by")
	}, "("+timing+"{=timing}|"+kind+"){type}((の|)(スキル|技|特技|能力)|)(:|{edge}|{beforename})", "{open}{type}{close}", "{type}(スキル|)(で{nodamage}{=by}|扱い(で|)|なので|として|の際に|時に|のタイミングで)", "{type:phase}に", "(これは|{card}は|){type}(の|)(スキル|技|特技|能力|)(です|である|だ|(で|であり|(です|だ|である)が){edge})")
	parts(g, "part", Type, func(m match, part *skill.Part) bool {
		part.Word, part.Asides = m.Word("type"), []*skill.Part{{Is: Trait, Name: &skill.Name{Text: m.Flag("trait")}}}
		return true
	}, "(これは|{card}は|){type}(の|){trait}(スキル|)(です|である|だ|で|であり|){edge}")
	parts(g, "part", Type, func(m match, part *skill.Part) bool {
		part.Word = skill.Word(m.Flag(""))
		return true
	}, "{open}(自{=passive}|起{=act}|(永|常){=always}){close}", "(("+kindLabels+"):|{begin})行動{=active}{cell}", "{open}行動{=active}{close}")
	parts(g, "part", Type, func(_ match, part *skill.Part) bool {
		part.Word, part.Asides = Passive, []*skill.Part{{Is: Uses, Word: Unasked}}
		return true
	}, "("+timing+"|"+kind+")自動発動(型|)((の|)スキル|)(:|{edge}|{beforename})", "{open}自動発動{close}")
	g.Words("phase", "(pc|エネミー)アクション{=act}")
	described(g)
	moment := func(m match, part *skill.Part) bool {
		*part = *phrase.Get[skill.Part](m.Match, "moment")
		part.Is, part.Labelled = Timing, m.Is("timing")
		return true
	}
	parts(g, "part", Timing, moment, timing+"{moment}{=timing}", "~("+timingLabels+"|条件):{moment:event}{edge}{=timing}", "("+timing+"|"+kind+"|タイミングは|(これは|)この領域の){moment:slot}(です|である|)(:|{edge})", "{open}({moment}|((領域|domain):|){moment:slot}){close}")
	if g.Game.Ring {
		self := skill.The(skill.Self)
		skill.Means(g, "slot", "エントリー(スキル|)|entry", &skill.Part{Trigger: &skill.Trigger{Moment: skill.Entering, Subject: self}})
		skill.Means(g, "event", "~{begin}(防御|ディフェンス)", &skill.Part{Trigger: &skill.Trigger{Moment: skill.Damaging, Subject: self}})
		skill.Means(g, "slot", "基本(効果|)|basic", &skill.Part{Trigger: &skill.Trigger{Moment: skill.SideAction}})
		skill.Means(g, "slot", "消滅(時|)効果|(消滅時|vanish){cell}", &skill.Part{Trigger: &skill.Trigger{Moment: skill.Downed, Subject: self}})
	}
	skill.Rule(g, "priced", "{stat}は{number}(点|)(です|である|だ|)", func(m match) *skill.Cost {
		return cond.Either(g.Game.Stat(skill.Stat(m.Flag("stat"))).Nature == skill.Resource, &skill.Cost{Stat: skill.Stat(m.Flag("stat")), Amount: m.Amount("number")}, nil)
	})
	const cost = "(追加{=more}|)(" + costLabels + "|cost)(:|は|)"
	parts(g, "part", PaysEither, eitherCost, "("+costLabels+")(:|は){cost}(か|または|もしくは|あるいは|or)(、|){cost}{edge}")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs, part.Word, part.Extra, part.InHeader = costsOf(m), m.Word("action"), m.Is("more"), true
		return true
	}, cost+"({action}({and}|+|)|)(追加(で|){=more}|+{=more}|)({cost}|{cost:barecost}){cost:morecost}*((を|)(消費(する|します|)|支払(う|います))|（(固定|基本)）|です|である|（追加）{=more}|)(({and}|+){action}|){edge}", cost+"{action}", cost+"（{cost}{cost:morecost}*）", "~{begin}{cost:barecost}{cell}", "(消費(する|)|必要(な|)|使う)({cost}|{cost:priced}){edge}", "~{begin}{cost}{cost:morecost}*(消費|){edge}")
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		part.Costs, part.Extra, part.InHeader = []skill.Cost{{Stat: skill.Stat(m.Flag("stat")), Amount: m.Amount("number")}}, true, true
		return g.Game.Stat(part.Costs[0].Stat).Nature == skill.Resource
	}, cost+"{stat}(を|)(さらに|追加で){number}(点|)(消費|){edge}")
	// In a cell of its own this may be a cost or a loss, so it is a question.
	parts(g, "part", Pays, func(m match, part *skill.Part) bool {
		nature := g.Game.Stat(skill.Stat(m.Flag("stat"))).Nature
		part.Costs, part.InHeader = []skill.Cost{{Stat: skill.Stat(m.Flag("stat")), Amount: m.Amount("number")}}, true
		return nature == skill.Resource || nature == skill.Life
	}, "{start}{stat}-{number}{cell}")
	parts(g, "part", Spends, func(m match, part *skill.Part) bool {
		part.Word = m.Word("action")
		return true
	}, "(行動(:|)|(使用|発動|)条件:|"+timing+"){action}(時|で|の代わり|)")
	parts(g, "part", Remark, func(_ match, part *skill.Part) bool {
		part.Word = NoAction
		return true
	}, "(行動:|"+timing+")(フリー(アクション|)|(行動|)消費なし){edge}")
	parts(g, "part", Limits, func(m match, part *skill.Part) bool {
		if part.Unlimited = !m.Has("limit"); m.Has("limit") {
			part.Limit = *phrase.Get[skill.Limit](m.Match, "limit")
		}
		return true
	}, "("+limitLabels+"|limit|上限|備考|(使用|発動|)条件)(:|)({limit}|何(度|回)でも|無制限|∞|unlimited)")
	parts(g, "part", Limits, func(_ match, part *skill.Part) bool {
		part.Limit.Battle = 1
		return true
	}, "("+limitLabels+"):1(回|度)(限り|きり){edge}")
	parts(g, "part", Limits, func(m match, part *skill.Part) bool {
		part.Limit = map[string]skill.Limit{"battle": {Battle: 1}, "session": {Session: 1}, "day": {Day: 1}}[m.Flag("period")]
		return part.Limit != skill.Limit{}
	}, "{begin}(1|){period}(毎|ごと){cell}")
	parts(g, "part", Blank, nil, "{begin}無限回{cell}")
	parts(g, "part", Limits, func(_ match, part *skill.Part) bool {
		part.Unlimited = true
		return true
	}, "((使用|発動|使用可能|)回数|回数制限|(使用|)頻度):制限なし")
	g.Words("figure", "{number}((、|.){number}|)")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If, part.Unasked, part.Unlikely = conditionOf(m), true, m.Is("when")
		return true
	}, "((使用|発動|必要|)条件|制限|前提|condition)(:|){conds}(こと|でないならならない|場合|(とき|時){=when}|間|限り|)(のみ|){edge}", "if:{conds}", "~{start}{conds}(間|限り|){cell}")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If, part.Unasked = skill.Comparing(skill.Reads(g.Game.Life, nil), skill.AtMost, m.Amount("number")), true
		return true
	}, "{begin}{life}{number}以下{cell}")
	parts(g, "part", Requires, func(m match, part *skill.Part) bool {
		part.If, part.Unasked = skill.And(m.If("cond"), conditionOf(m)), true
		return true
	}, "~(使用|発動|)条件:{cond}(、|/){conds}(こと|){edge}")
	parts(g, "part", Timing, moment, "(発動|使用|)条件(:|){moment}")
	parts(g, "part", Targets, func(m match, part *skill.Part) bool {
		part.Who = m.Who("who")
		return true
	}, "("+targetLabels+"|target)(:|){who}(のみ|){edge}", "~{begin}{who}{cell}", "~{begin}対象は(、|){who}(のみ|だけ|)(です|である|だ|とする|とします|){edge}")
	parts(g, "part", Targets, func(m match, part *skill.Part) bool {
		part.Who = oneOf(m.Who("first"), m.Who("second"))
		return part.Who != nil
	}, "("+targetLabels+"):{first:who1}/{second:who1}{edge}")
	parts(g, "part", Targets, func(m match, part *skill.Part) bool {
		trigger := phrase.Get[skill.Part](m.Match, "event").Trigger
		part.Who, part.Trigger = &skill.Selector{Role: skill.It, Said: skill.Wording{Noun: skill.Role(m.Flag("noun"))}}, trigger
		return trigger.Subject != nil && trigger.Subject.Said.Omitted
	}, "~("+targetLabels+")(:|){event}{noun}(1{unit}|){edge}")
	parts(g, "part", Targets, func(m match, part *skill.Part) bool {
		part.Who = &skill.Selector{Role: skill.Role(cmp.Or(m.Flag("noun"), string(skill.Self))), Count: m.Amount("number"), Said: skill.Wording{All: m.Is("all")}}
		if m.Is("one") {
			part.Who.Count = skill.Number(1)
		}
		return true
	}, "~(("+targetLabels+"):|{begin})({noun}(単{=one}|全{=all}|(x|×){number})|自){cell}")
	parts(g, "part", Type, func(_ match, part *skill.Part) bool {
		part.Word, part.Asides = Anytime, []*skill.Part{{Is: Requires, Unasked: true}}
		return g.Game.Ring
	}, "{start}ターン中/")
	parts(g, "part", Targets, func(m match, part *skill.Part) bool {
		part.Who = m.Who("who").With()
		part.Who.Count = cmp.Or(part.Who.Count, skill.Number(1))
		return part.Who.Role == skill.Allies && !part.Who.Said.All
	}, "{card}は(、|){who}に(対して|)も(使用でき|使え)(る|ます)")
	parts(g, "part", Requires, ownTurn(g), timing+"({self}の|自|)ターン(中|内|の間|中の(好きな|任意の)(とき|タイミング)|){edge}")
	parts(g, "part", Range, func(m match, part *skill.Part) bool {
		part.If = &skill.Condition{Test: skill.At, Place: cmp.Or(m.Place("place"), &skill.Place{Is: cond.Either(m.Is("next"), skill.Adjacent, skill.Same), Of: skill.The(skill.Self)})}
		return true
	}, "(射程|範囲)(:|)({place}|至近|接触|隣接{=next}){edge}", "~{begin}{place}{cell}")
	parts(g, "part", Range, func(m match, part *skill.Part) bool {
		within := &skill.Place{Is: skill.Same, Of: skill.The(skill.Self)}
		if m.Is("next") {
			within.Or = &skill.Place{Is: skill.Adjacent, Of: within.Of}
		}
		part.If = &skill.Condition{Test: skill.At, Place: within}
		return true
	}, "(射程|間合(い|))(:|)(0|0~1{=next}){edge}")
	parts(g, "part", AnyRange, func(_ match, part *skill.Part) bool {
		part.Word, part.InHeader = OfPlace, true
		return true
	}, "射程(:|)(全域|無限|無制限|全{placeword}|全体|戦場(全体|全域|)|シーン|場面|すべて|任意|マップ(全体|))")
	parts(g, "part", Duration, func(m match, part *skill.Part) bool {
		if part.Until = (skill.Duration{End: skill.End(m.Flag("period")), Rounds: m.AmountOr("n", 1).N - 1}); m.Has("until") {
			part.Until = durationOf(m)
		}
		return part.Until.Rounds == 0 || part.Until.End == skill.EndOfRound && part.Until.Rounds > 0
	}, "("+durationLabels+")(:|)({until}|({n:number}|){period}|{number}(分|秒)（{n:number}{period}）)")
	parts(g, "part", Blank, nil,
		"({label}|"+cost+"|limit)(:|){none}{edge}", "(消費(する|)|必要(な|)|使う){stat}:{none}{edge}", cost+cond.Either(g.Game.Ring, "追加なし", "(0|追加なし)")+"{edge}", "(使用|)制限:制限なし", "判定:判定なし", "("+timingLabels+"):(即時|即座|下記){edge}",
		"習得(:|)({none}|(レベル|lv)(:|){number}){edge}", "{begin}lv(.|){number}{edge}", "レアリティ:(n|c|u|r|sr|ssr|コモン|アンコモン|レア){edge}", "{open}デメリット{close}", "(以下|次)を(上から|)順に(解決|処理|実行){suru}", "（サイドアクションで(解決|処理|適用){suru}）", "("+timingLabels+"):ずっと", "{begin}(ノーコスト|使い(切り|捨て)){cell}", "(条件|timing):(常時|いつでも){edge}", "備考:", "制限:{beforename}", "~{start}攻撃:", "(("+Headings+"|)効果|("+Headings+"|基本)("+HeadingEnds+")|データ)(:|{edge}|{begin})|effect:|("+EffectLabels+")(:|{begin})", "{open}(スキル|)効果{close}", "射程(:|)(自身|視界|武器)", "判定(:|)自動(成功|)", "("+durationLabels+")(:|)(一瞬|瞬間|瞬時|即時|即座|永続|消滅まで)",
		"({label}(:|)|{begin})((効果|本文|下記|解説|テキスト)(を|)参照|特殊|本文|(形態(変化|移行|)|(フェイズ|フェーズ)(移行|変化|チェンジ|)|第{number}(形態|段階)|変身|覚醒)(スキル|)){edge}", "{begin}{none}{cell}", "((基本|)(取引|購入|販売|売却|)価格|値段|ねだん|売値|買値|(最大|)(レベル|lv)|重量|重さ|レアリティ|習得条件|常備化(点|))(:|)(金貨|銀貨|銅貨|$|){figure}(g|gp|ゴールド|円|枚|kg|){edge}",
		"{begin}(${figure}|{figure}(gp|cp|kg|ゴールド)){edge}", "("+limitLabels+"|"+durationLabels+")(:|)常時{edge}", "（(エネミー|ボス|掌握者|復讐者|pc)(専用|用)）", "{begin}(部位:|装備部位:|)(主|副)装備{cell}")
	gear(g)
}

// described adds a header that is put as a sentence: "an act skill that costs 2 rhythm".
func described(g *skill.Grammar) {
	const usable = "(で(使う|使える|使用する|使用できる|発動する)|の|(を|)(消費|支払い|支払|)(の|する|う|して使う|して使用する)|を(払う|使う|払って使う|支払って使う))"
	parts(g, "attribute", Pays, func(m match, part *skill.Part) bool {
		part.Costs, part.InHeader = costsOf(m), true
		return true
	}, "(コスト(は|:|){cost:barecost}|(コスト|){cost}{cost:morecost}*)"+usable)
	parts(g, "attribute", Limits, func(m match, part *skill.Part) bool {
		part.Limit = *phrase.Get[skill.Limit](m.Match, "limit")
		return true
	}, "{limit}(の|使える|使用できる)")
	parts(g, "attribute", Type, func(m match, part *skill.Part) bool {
		part.Word = cmp.Or(m.Word("type"), skill.Word(m.Flag("")))
		return true
	}, "{type}(で|として)(使う|使用する)|(自動(で|的に|)|勝手に)発動する{=passive}|(常(時|に)|いつでも|いつも)(効く|働く|発動する|効果(の|が)ある){=always}")
	// These kinds add a cost or a moment to what the sentence has said.
	parts(g, "part", Uses, func(m match, part *skill.Part) bool {
		part.May, part.Asides = true, []*skill.Part{{Is: Type, Word: Burst}}
		if m.Is("entry") {
			part.Asides[0] = &skill.Part{Is: Timing, Trigger: &skill.Trigger{Moment: skill.Entering, Subject: skill.The(skill.Self)}}
		}
		return g.Game.Ring
	}, "(使用する|使用できる|使える|使う|発動する)(バースト|エントリースキル{=entry})(である|です|だ|で|であり|){edge}")
	parts(g, "attribute", Type, func(m match, part *skill.Part) bool {
		part.Word = cond.Either(m.Is("always"), Always, Passive)
		return true
	}, "常時有効(の|な){=always}|宣言(を(必要としない|要しない)|の(いらない|不要な))")
	cardNouns(g)
	parts(g, "attribute", Blank, nil, "使い(捨て|切り)の|コスト(が|の|)(なし|不要|いらない|かからない)(の|で|)|(掌握者|ボス|領域|復讐者|エネミー)(の|用の|専用の|が使う)")
	skill.Rule(g, "part", "(これは|{card}は|){attribute}{attribute}*({type}(スキル|)|{slot}|効果|力|能力|技|奥義|切り札)(です|である|だ|で|なので|){edge}", func(m match) *skill.Part {
		part := &skill.Part{Is: Type, Word: m.Word("type"), Asides: phrase.All[skill.Part](m.Match, "attribute")}
		if slices.Contains([]skill.Word{Act, Active, Reaction, Burst}, part.Word) {
			// A condition before it is one of use.
			part.Asides = append(part.Asides, &skill.Part{Is: Uses})
		}
		if slot := phrase.Get[skill.Part](m.Match, "slot"); slot != nil {
			part.Is, part.Trigger = Timing, slot.Trigger
		}
		return part
	})
}

// cardNouns adds the words that end a sentence which describes its card: "… is a spell that heals".
func cardNouns(g *skill.Grammar) {
	const copula = "(である|です|だ|で|であり|){edge}"
	parts(g, "cardnoun part", Blank, nil, "{afterverb}((アクト|エネミー|リアクション|サポート|補助|攻撃|防御|回復|)スキル|技|特技|能力|力|奥義|(基本|常時|消滅時|)効果|アイテム|消耗品|薬|武器|盾)"+copula)
	parts(g, "cardnoun part", Trait, func(_ match, part *skill.Part) bool {
		part.Name = &skill.Name{Text: "魔法"}
		return true
	}, "{afterverb}(魔法|呪文)"+copula)
	parts(g, "cardnoun part", Type, func(m match, part *skill.Part) bool {
		part.Word = skill.Word(m.Flag(""))
		return true
	}, "{afterverb}((常在型|パッシブ){=passive}|アクト{edge}{=act}|行動型{=active}|バースト{=burst}|ギフト{=gift})(の|)(スキル|)"+copula)
}

func gear(g *skill.Grammar) {
	parts(g, "part", Trait, func(m match, part *skill.Part) bool {
		part.Name = cmp.Or(m.Name("value"), &skill.Name{Text: m.Flag("trait")})
		return true
	}, "{begin}(("+kindLabels+"|カテゴリ(ー|)|射程|category)(:|)|){trait}(武器|){edge}", "{open}{trait}{close}", "~(カテゴリ(ー|)|category):{value}")
	g.Words("purpose", "サポート|アタック|ヒール|バフ|デバフ|攻撃|補助|支援|回復|防御|妨害|強化|弱体|移動|召喚|特技|武技|戦技|物理|奥義|必殺技|術|通常|汎用|技|範囲攻撃|単体攻撃|自己強化|防衛|補佐|機動|特殊攻撃|"+
		"祈祷|祈り|奇跡|神術|法術|秘術|呪術|妖術|忍術|体術|剣技|剣術|弓術|槍術|格闘|錬金(術|)|死霊(術|)|元素|精霊|自然|幻術|歌|呪歌|舞踏|オーラ|指揮|戦術|幸運|増援|構え|治癒|耐久|探索|隠密|操作|連携|本能|生体|咆哮")
	parts(g, "part", Blank, nil, "(("+kindLabels+")(:|)|{begin}){purpose}(型|系|スキル|){cell}", "{open}{purpose}{close}", "("+kindLabels+"):{purpose}(型|系|スキル|){edge}")
	parts(g, "part", Gear, func(m match, part *skill.Part) bool {
		part.Amount, part.Word, part.Protects = m.Amount("number"), m.Word("element"), m.Is("protect")
		return !g.Game.Ring
	}, "(この武器の|)(命中(率|)|hit)(:|は|){number}({is}|と{suru.verb}){edge}", "(属性|element)(:|){element}(属性|){edge}", "{begin}{element}属性{cell}", "(軽減|防護点|protect)(:|){number}(点|){edge}{=protect}")
	parts(g, "part", PicksCheck, func(m match, part *skill.Part) bool {
		part.About = m.About("about")
		return part.About.Check
	}, "(対象|適用|target)(:|){about:check}{edge}", "~{begin}{about:check}{cell}")
	parts(g, "part", Gear, func(m match, part *skill.Part) bool {
		part.Amount, part.Word = m.Amount("number"), m.Word("element")
		return !g.Game.Ring
	}, "~命中率{number}(の|で)", "~{element}属性の{gearkind}", "~{element}属性の{beforetrait}")
	g.Words("gearkind", "武器(です|である|だ|で|){edge}")
	phrase.Scan(g.Grammar, "beforetrait", "", func(s *phrase.Sentence, at int) (int, *skill.Name) {
		return at, cond.Either(hasPrefix(s.Text[at:], []rune("近接武器")) || hasPrefix(s.Text[at:], []rune("遠隔武器")), nothing, nil)
	})
	parts(g, "part", Trait, func(m match, part *skill.Part) bool {
		part.Name = &skill.Name{Text: m.Flag("trait")}
		return true
	}, "~{trait}(武器|)(です|である|だ|で|であり|){edge}", "~{trait}(のスキル|スキル)(です|である|だ){edge}")
	parts(g, "part", Uses, nil, "({card}を|)(投げ(つけ|)|食べ){ru1}|飲{mu}")
	parts(g, "part", Uses, func(m match, part *skill.Part) bool {
		part.Asides = phrase.All[skill.Part](m.Match, "cardnoun")
		return true
	}, "(放つ|繰り出す|歌う|奏でる|祈る|舞う|振るう|行う){cardnoun}")
	parts(g, "part", Numbers, func(m match, part *skill.Part) bool {
		part.Effect = &skill.Effect{Kind: g.Game.Attack, Amounts: *phrase.Get[[]skill.Formula](m.Match, "numbers")}
		return true
	}, "((攻撃|)判定|攻撃):{numbers}{edge}", "~{begin}(この(攻撃|)判定(の|は(、|))|その|){numbers}({is}|と{suru.verb}|(と|に)な{ru}){edge}", "{begin}(この(攻撃|)判定の|その|){numbers:onenumber}({is}|と{suru.verb}){edge}")
}
