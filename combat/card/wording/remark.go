package wording

import (
	"shinpan/combat/phrase"
	"shinpan/combat/skill"
)

// The words of a Remark, which say what must be so already if it is to add nothing.
const (
	// FreeResponse is that a response stays free, and CountedResponse that it counts as a change of face.
	FreeResponse    skill.Word = "free_response"
	CountedResponse skill.Word = "counted_response"
	// NoAction is that the card takes no action, and NoCenter that a move cannot end in the center.
	NoAction skill.Word = "no_action"
	NoCenter skill.Word = "no_center"
	// KeepsFace is that a move does not turn the piece.
	KeepsFace skill.Word = "keeps_face"
	// Everywhere is that an effect does not depend on where its recipients stand.
	Everywhere skill.Word = "everywhere"
	// NoMastery is that the card costs none of what skills mostly do.
	NoMastery skill.Word = "no_mastery"
	// NoCheck is that the card makes no attack check, and NoLoss that it takes nothing from its owner.
	NoCheck skill.Word = "no_check"
	NoLoss  skill.Word = "no_loss"
	// HasCheck is that it makes one.
	HasCheck skill.Word = "has_check"
	// NoProficiency is that its attack is made with no weapon, and so adds neither strength nor dexterity.
	NoProficiency skill.Word = "no_proficiency"
	// FreeMove is that a move or a change of face of the card's costs nothing more.
	FreeMove skill.Word = "free_move"
	// BothSides is that allies are not spared.
	BothSides skill.Word = "both_sides"
	// AtRandom is that the target is drawn, and not picked.
	AtRandom skill.Word = "at_random"
	// Wraps is that 1 comes after 6.
	Wraps skill.Word = "wraps"
	// NeedsFace is that the card's target still has to show the same face.
	NeedsFace skill.Word = "needs_face"
	// InCheck is that the card can be used while an attack check is under way.
	InCheck skill.Word = "in_check"
	// OneMinion is that the card makes no minion while its last one is there.
	OneMinion skill.Word = "one_minion"
	// AtTheFront is that a move forward leaves those in line 1 where they are, and AtTheBack the same of line 6.
	AtTheFront skill.Word = "at_the_front"
	AtTheBack  skill.Word = "at_the_back"
	// ActsLater is that the enemies which it calls have no turn in this round.
	ActsLater skill.Word = "acts_later"
	// StillFalls is that the card does not keep its owner standing.
	StillFalls skill.Word = "still_falls"
	// Spared is that the statuses which it has named are not gained.
	Spared skill.Word = "spared"
	// NotOnEntry is that entering is no move, and OwnersStat that the stats which it reads are its owner's.
	NotOnEntry skill.Word = "not_on_entry"
	OwnersStat skill.Word = "owners_stat"
	// NewDice is that a reroll stands.
	NewDice skill.Word = "new_dice"
)

// remarks adds the words that only repeat a rule, or what the card has said.
func remarks(g *skill.Grammar) {
	remark := func(symbols string, word skill.Word, patterns ...string) {
		parts(g, symbols, Remark, func(_ match, part *skill.Part) bool {
			part.Word, part.May = word, false
			return true
		}, patterns...)
	}
	const response = "レスポンス(による(変動|変更|(コマの|)目の(変動|変更))|での(変動|変更)|)"
	remark("part", FreeResponse, response+"(には(、|)(影響{wont}|({card}は|)適用され{not})|は(、|)(対象外{is}|含ま{not}|除{ku}|(この|)(回数|1回)に(は|)(数え|含め){not}|(この|)(影響|効果)を受け{not}|影響され{not})|は(、|)(これまで|通常)(通り|どおり)(消費なし(に|で)|)行え(る|ます))")
	remark("part", FreeResponse, response+"(では|には|の場合は)(、|)(({card}|このダメージ)は|)((発生|発動)し|適用され|失わ|受け|得られ|与え){not}")
	remark("part", NoCheck, "({card}(は|では|には)(、|)|)(攻撃|命中|)判定(は|を)(行わ{not}|不要{is}|必要({not}|と{wont}))")
	parts(g, "part", Remark, func(m match, part *skill.Part) bool {
		part.Word, part.Effect = NoLoss, &skill.Effect{Stat: skill.Stat(m.Flag("stat"))}
		return true
	}, "~({card}(で|では|によって)(、|)|){stat}(は|を|が)(減ら|失われ|消費し|消費され|減少し){not}{edge}")
	remark("part", HasCheck, "判定:(攻撃|命中)判定{edge}", "{start}武器攻撃{cell}")
	remark("part", FreeMove, "この(移動|変更|変動)(に|には|は|で|では)(、|)(律動|コスト)(の消費|)(は|を|が)(必要{not}|必要と{wont}|不要{is}|消費{wont}|いら{not}|かから{not})")
	remark("part", CountedResponse, response+"も(同様{is}|例外では{not}|含(む|みます|める|まれ{ru1})|対象(と|に)な{ru})")
	remark(anywhere, NoAction, "((({card}|この)(の|)|{begin})使用(に|には|は)|{card}(は|に|には)|この攻撃(判定|)(は|には)(対象の|)|)(、|)({action}|行動)(は|を)(必要(と{wont}|{not})|消費({wont}(に|)|することなく)|使わ{not}(に|)|いら{not}|要し{not}|不要{is})", "(行動|{action})(の|)消費なし")
	remark("part", NoMastery, "({card}(に|には|は)|使用に|)(熟練|律動)(の消費|)(は|を|が)(必要{not}|必要と{wont}|不要{is}|消費{wont}|いら{not}|かから{not})")
	remark("part", KeepsFace, "(この(移動|効果)(で|では)|このとき|)(、|)コマの目は(変化し|変わら|変動し){not}{edge}")
	remark("part", NoCenter, "((この(効果|移動|スキル)(で|では|によって)|)中心(セル|)(に|へ)(は|)(、|)((移動|進入|侵入){cannot}|入れ{not}|移動させられ{not}|(移動する|移動させる|入る)こと(は|が)でき{not})|中心(セル|)(は|を)(、|)((移動先に|)(選べ|選択でき){not}|不可|除{ku}))")
	remark("part", Everywhere, "{card}は(、|)(どの{placeword}にいる{noun}に(対しても|も)|({noun}|対象)がどの{placeword}にいても)(、|)(適用され{ru1}|及{bu}|有効{is})")
	remark("part", ActsLater, "((この|その|これらの|現れた|登場した|出現した|配置された|追加された|呼び出された)(エネミー({name}|)|増援)(たち|)は(、|)|増援は(、|)|)次のラウンドから行動(を開始|){suru}", "acting from the next round")
	remark("part", StillFalls, "({self}の|)戦闘不能(は|を)((防げ|避けられ|免れ){not}|回避{cannot})", "その後(、|)({self}は|)(通常通り|そのまま)戦闘不能にな{ru}")
	const stays = "(にいる({noun}|対象|場合)は|の場合は|(にいる|)なら)(、|)(それ以上|)(移動({wont}|させ{not})|動か{not}|そのまま{is})"
	remark("part", AtTheFront, "(対象が|)(戦列1|最前列)"+stays)
	remark("part", AtTheBack, "((攻撃|)対象が|)(戦列6|最後列)"+stays)
	remark("part", NewDice, "結果は振り直した(後|あと)のものを(適用|採用|使用){suru}", "(前|元)より悪くなっても(、|)(後|あと)の(結果|出目)に従{u}", "(振り直した|)(結果|出目)が悪くなっても(、|)元に(は|)戻(すことは{cannot}|せ{not})", "((命中|成功)したかどうか|成否)を(改めて|)(判定|決め)(し|)直{su}", "振り直した(後|あと)の(出目|結果)は(、|)(前|元)より(高|低|悪)くても(必ず|)(採用|適用){suru}", "((たとえ|)((振り直した|)(結果|出目)が|)((元|前|最初|1回目)(の(出目|結果)|)より|)(悪|低|高|良|よ)く(て|なって|と)も(、|)|(判定|成否の判定)(には|は)(、|)|)(必ず|)(新しい|振り直した((後|あと)の|)|2回目の|後の)(出目|結果)(を|に)(必ず|)(使用{suru}|採用{suru}|適用{suru}|使{u}|従{u}|用い{ru1})",
		"(振り直した|)結果(は|が)(、|)(元より|)悪く(ても|なっても)(、|)(受け入れ{ru1}|振り直した(後|あと)の(目|出目|結果)を(使{u}|使用{suru}))",
		"(対象は(、|)|)振り直(した(後|あと)|し後)の(結果|出目)((には|に|を)(必ず|)(従{u}|適用{suru}|採用{suru})|が(必ず|)(適用|採用)され{ru1})", "振り直す前の(結果|出目)(に|へ)(は|)(戻せ{not}|戻すことは{cannot})", "振り直した(ダイス|出目)(を|は)(、|)(さらに|再び|再度|もう1度)(は|)振り直(せ{not}|すことはでき{not})")
	const after, next = "(番|)(の{placeword}|)((から|の次|の前|の場合|(だった|である)場合)は|(だった|である|)なら(ば|)|を(超える|上回る|下回る)(場合は|と|なら))(、|)({placeword}|)", "(番|)(の{placeword}|)(へ|です|とする|(に|へ|と)(移動{suru}|戻{ru}|な{ru}|{suru})|)"
	const sixToOne, oneToSix = "({placeword}|)6" + after + "1" + next, "({placeword}|)1" + after + "6" + next
	remark("part", Wraps, "{begin}("+sixToOne+"((、|・)"+oneToSix+"|)|"+oneToSix+"){edge}", "going round")
	remark("part", Wraps, "{begin}6の{placeword}に(いた|いる){noun}は(、|)1の{placeword}(に|へ)(移{ru}|移動{suru})")
	remark("part", NeedsFace, "(コマの|)目(は|が|の一致は)((一致して|合って)い(ないならならない|る必要(があ(る|ります)|あり))|(通常通り|)必要{is})")
	remark("part", InCheck, "?{card}は;(例外として|例外的に|通常の(スキル|ルール)と(は|)(異なり|違い));(((攻撃|)判定の|)ダイス(を振った|が振られた)|出目を(見た|確認した))(後|あと)(に|で|でも|であっても)|出目を(見て|確認して)から(でも|);((使用|宣言)(でき(る|ます)|(する|します|して(も|)よい))|使え(る|ます)){stop}")

	remark("part", InCheck, "({card}は(、|)|)(例外的に(、|)|)(((攻撃判定|判定)の(処理中|途中|最中)|(攻撃判定|判定)からダメージ(計算|適用)までの間)(に|でも|であっても|(です|だ|である)が)|((攻撃|)判定の|)ダイス(を振った|が振られた)(後|あと)(でも|であっても|にも))(、|)(例外的に|)(使用でき|使え)(る|ます)")
	remark("part", InCheck, "(通常|本来)(は|なら)(、|)(スキルを|)(使え|使用でき)ないタイミング(です|だ|である)が(、|)({card}は|)(例外的に|)(使用でき|使え)(る|ます)")
	remark("part", InCheck, "({card}は(、|)|)(ダイスを振った(後|あと)|(攻撃|)判定の(途中|最中))(に|で|でも)(使える|使用できる)例外的なスキル{is}")
	remark("part", Spared, "(これらの|この|その){ailment}(に(は|)(なら|かから)|を受け){not}{beforeclose}")
	remark("part", OneMinion, "((同時に|1度に)(呼び出して(おける|おけます)|呼び出せる|存在できる|(召喚|維持|設置|生成|配置)できる)の|(この|)ミニオンは(同時に|1度に))(は|)(、|)1体(まで|だけ|のみ){is}")
	parts(g, "part", Remark, func(m match, part *skill.Part) bool {
		part.Word, part.Name = OneMinion, m.Name("name")
		return !g.Game.Ring
	}, "({self}の|){name}がいる(場合|間|とき)(は|には|)(、|)({card}(は|を)|)(使用{cannot}|使え{not})")
	remark("part", NotOnEntry, "エントリー(による配置|での配置|で(置かれた|配置された)(とき|場合)|時|の際|)(では|には|は)(、|)(({card}|このダメージ)(は|を)|)((受け|失わ|含ま|含め|(発生|発動)し|適用され){not}|除{ku}|対象外{is})")
	remark("part", OwnersStat, "({name}|{stat})は(、|)({card}の|){self}の(もの|値)を(参照{suru}|使{u}|使用{suru}|用い{ru1})")
	remark("part", InCheck, "{quote}という(ルール|規則|制限|原則)の例外{is}", "({card}は(、|)|)(例外として|例外的に|)(、|)((攻撃|)判定の(処理中|途中|最中)でも|ダイスを振ってから(、|)ダメージ(を|の)(計算|適用)(する|)までの間に)(使用(でき(る|ます)|可(能|){is})|使え(る|ます))")
	remark("part", BothSides, "敵味方(の区別なく|を問わ{not})")
	remark("part", AtRandom, "対象は(、|)ランダム(に|で)(決定{suru}|決め{ru1}|{choose})")
	parts(g, anywhere, Blank, nil, "（7-(現在の|元の|今の|その)(コマの|)(出目|目)）", "（((コマの|)目|出目)を(、|)(7から(現在の|その|)(目|出目)を引いた値|({open}|)7-(出目|目)({close}|))に({suru}|変え{ru1})）|（7-(現在の|元の|)(出目|目)）",
		"（7から(現在の|その|元の|)(コマの|)(目|出目)を引いた(値|目|数)(に({suru}|な{ru}|変え{ru1})|)）", "（1{paired}6(、|・|/)2{paired}5(、|・|/)3{paired}4(が入れ(替|か|代)わ{ru}|)）", "（1は6に(、|)2は5に(、|)3は4に(なる|なります|なり(、|)(その|)逆も(同様|同じ){is}|)）", "（1~6の(範囲|間)(内|)(で|)）", "（1と4、2と5、3と6(が(それぞれ|)向かい合{u}|)）")
	parts(g, "part", Blank, nil, "この領域(も|を)(数に|)含(める|む|めます|みます)", "({self}が|)戦闘不能(になった(場合|とき)|時|中)(は|、({card}は|))(使用{cannot}|使え{not})", "対象:(戦場|シーン){edge}")
	parts(g, anywhere, Blank, nil, "{card:typedcard}(の効果|)(で|により|によって)")
	parts(g, "part", Blank, nil, "{card}(は|により|によって)", "（(マイナス|負(の値|)|0未満)になっても(よい|構わない)）", "{card}を(適用|使用)するたび(に|)",
		"(その|)ダメージを受けた(上|うえ)で", "残り(のダメージ|)(は|を)(、|)((本来|元)の|){ref}が(そのまま|)受け{ru1}", "この({trait}|武器|盾)は", "条件を満たしている(間|限り)(は|)", "この攻撃は(、|)((対象の|その|)ターンの|)攻撃行動(の回数|)(には|に|としては)数え{not}(が{edge}|)", "(第{number}(形態|段階)|真の姿)(に|へ|へと|と)(移行{suru}|な{ru}|変化{suru})",
		"(振り直しは|{card}は|("+limitLabels+"):|)(1(回の|つの|度の|)(攻撃判定|判定|攻撃)|(攻撃判定|判定|攻撃)1(回|つ))(に(つき|)|ごとに)1(回|度|つ|個)((まで|だけ|のみ|)({is}|(使用でき|使え)(る|ます))|しか(使用でき|使え){not})",
		"(1|6)の(出目|目)は(1|6)のまま{is}", "(この効果で|)((出目|目)を|)((1未満|0以下)や7以上|7以上や(1未満|0以下))に(は|することは|)(でき|なら){not}", "6より大きく(することや、|も、|、|したり、)1より小さく(すること|したりすること|)(は|も)(でき|なら){not}",
		"(経過|)ラウンド数には(、|)(現在の|この)ラウンド(を|も)含(める|む|めます|みます)", "振り直しは1(度|回)(きり|だけ|限り|まで|のみ)({is}|で|と{suru.verb}){edge}", "どちらに(する|なる)かは(、|){self}が{choose}", "この追加の(攻撃|)判定は1(回|度)(まで|だけ|のみ){is}", "(その|同じ)(判定値|出目)を(、|)(すべての対象|対象(全員|すべて))に適用{suru}", "(その|(その|)(攻撃判定|判定|攻撃)の|)(成否|結果)(に(かかわらず|関係なく)|を問わず)", "同じ(攻撃判定|判定)に(は|対しては|)1(度|回)(まで|だけ|のみ){is}", "(攻撃|)判定は(まとめて|全体で|)1(回|度)(だけ|のみ|)(にまとめ{ru1}|{do}|{is})", "この(スキル|ギフト)の効果(で|により|によって)", "(この領域の|)(基本|常時|消滅時)効果(として|により|は)",
		"同じ(攻撃判定|判定)に(対して|)2(度|回)(以上|)(は|)使用{cannot}", "(この|その|{stat}(の|への))(上昇|増加|修整|減少|低下|効果|ボーナス)は((累積|重複)(する|します|し{comma}|するもの(である|とする))|(積み|)重な{ru})", "1(つ|個|回)でも{beforedigit}", "(合計|出目の合計|出目)に(かかわらず|関係なく)", "((攻撃|)判定の|)成否(は|を)問(わ{not}|いません)", "(結果|出目)は振り直した(後|あと)のもの(に従{u}|を(使{u}|使用{suru}))", "ダイスは1(回|度)だけ振り(、|)その(出目|結果|判定値)を(すべての対象|対象(全員|すべて))に(使{u}|使用{suru}|適用{suru})", "(いずれも|)(使用の|)宣言(を(必要と|要)し|は(必要|いら)){not}", "(その|)消滅時効果は(通常通り|そのまま)(発動|適用|発生){suru}", "{self}がどの{placeword}にいても(よい|いい|構わない)",
		"これは攻撃(判定|)(では(ない|なく)|(として(は|)|とは)(扱わ|扱われ|みなさ|みなされ){not})(ため|ので|)", "途中で(対象|{noun})が(消滅した|倒れた|戦闘不能になった)(なら|場合)(、|)残りの(攻撃|)判定は行わ{not}", "（この領域(を|も)含(む|める|みます)）", "{name}は重ねて持て{not}", "({self}|元)の{ailment}は(そのまま|)(残{ru}|回復{wont}|消え{not})",
		"（(重複|累積)(する|します|あり|可)）", "（(この|使用した|付与した)ラウンドを(含む|含みます|含める|1ラウンド目と(して|)({treat}|{suru.verb}))）", "(この数|人数|{noun}の(数|人数))(には|に|は)(、|){self}(も|を)含(める|む|めます|みます|まれ{ru1})", "(ダイス|(攻撃|)判定)は(まとめて|)1(回|度)だけ振{ru}", "(ダメージの有無|(ダメージを受けた|命中した|成功した)か(どうか|否か))(に(かかわらず|関係なく)|を問わず)", "(2回目の|この|追加の)(攻撃|)判定に(は|)(コスト|律動)(は|が)(かから|いら|必要){not}", "（{number}{unit}(未満|に満たない|以下)(なら|の場合は|場合は)(その|)(すべて|全員)）", "({self}の|)(味方|増援|援軍)として戦闘に(加わ{ru}|参加{suru})", "(累積|重複)(可|可能|する){edge}", "（累積{comma}", "(1(回の|度の)|)(攻撃|)判定(には|に)1(回|度)(まで|しか使え{not}){edge}", "（gmが{choose}）", "{begin}gmは", "使うたび(に|)",
		"(これは|この(減少|効果)は|)ダメージ((扱い|)では(ない|なく)|として(は|)扱(わ|い){not})(ため|ので|)((、|)軽減{cannot}|)", "((該当者|該当する{noun}|対象)が|)(複数(いる|ある|の)|同値の|同点の|同じ値の)(場合|なら)(は|)(、|)({self}が|gmが|その中から|)(1{unit}を|)(任意に|){choose}",
		"(この(アイテム|消耗品|薬))を(1(個|つ)|)消費(して|し|する|します|することで)", "(コスト|消費)(は|が|)(なし|ない|不要|いらない|かからない)({is}|で)(が|){edge}",
		"(この(アイテム|消耗品|薬)|これ)は(1(個|つ)|使用後(に|)|(使う|使用する)と|)(なくな{ru}|失われ{ru1}|消費され{ru1}|消滅{suru})", "(使い捨て|使い切り){is}",
		"((その|)(出目|出た目|結果|判定値|成功数)(に(応じ(て|た)|よって|より)|で)(、|)|)(以下|次|下記)の効果(を|が)(すべて|)(適用{suru}|得{ru1}|受け{ru1}|{do}|発生{suru})", "(その|)(出目|出た目|結果|判定値|成功数)に(応じ(て|)|よって|従(い|って))(、|)(以下|次|下記)(を|の通り(に|)|のとおり(に|))(適用{suru}|処理{suru}|{do})", "(その|)(出目|出た目|結果)に(応じた|対応する)効果(を|が)(対象に|)(適用{suru}|得{ru1}|受け{ru1}|発生{suru})",
		"({card}は|これは|)(重複|累積)(する|します|可能{is})", "(戦闘不能を回復し|戦闘不能から復帰し)(て|)", "{card}は{when:always}",
		"(その|)(重量|重さ)(のため|により|ゆえ)(に|)", "(装備|)(修整|ペナルティ|ボーナス):")
	parts(g, "part", Blank, nil, "{begin}(エネミー|ボス|掌握者|復讐者|pc)(専用|用){cell}")
	parts(g, "part", Blank, nil, "（{self}(も|でも)(可|よい|構わない|選べ(る|ます))）", "持っているだけで(働く|効く|効果がある){cardnoun}", "ここで")
	parts(g, "part", Blank, nil, "(消費する|支払う){stat}の(点数|量|値)を(決め{ru1}|宣言{suru}|{choose})", "通常の(制限|タイミング)(を無視して|にかかわらず)", "(どちらの隣か|どちらの{placeword}か|移動先)はgmが({choose}|決め{ru1})", "（超えた分は(無効|無視する|切り捨て)）", "効果は(累積|重複)(する|します)",
		"同じ(攻撃判定|判定|攻撃)に(は|対しては|)1(度|回)(しか(使え|使用でき){not}|まで)", "((この|)アイテムは|)(1(回|度)|)(使ったなら|使うと|使用後(は|に|)|壊れて)(、|)(なくな{ru}|失われ{ru1})", "(これによって|これで|)(、|){ref}のターン(が終わったことには(なら|され){not}|は消費(され|し){not})",
		"(振り足した|追加した)ダイス(で{number}が出ても|から(は|)|で(は|))(、|)さらに(振り足す|ダイスが増える|追加する)こと(は|が)(でき|){not}",
		"((攻撃(判定|)(が|に)|)(外れ|失敗し)ても|(成否|結果)にかかわらず)(、|)(消費した|支払った|)({stat}|コスト|分)は(戻ら|返ってこ|戻ってこ|返還され){not}",
		"（(それぞれの|各|)(出目|目)は(、|)({open}|)7-(元の|)(出目|目)({close}|)になる）")
	g.Words("paired", "と|⇔|↔|←→|-|→")
	parts(g, "part", Blank, nil, "(これ|この(攻撃|判定|攻撃判定))は(、|)攻撃行動(の回数|)(には|に|としては|として)数え{not}")
	g.Words("always", "常に(効果を発揮{suru}|有効{is}|適用{suru})")
	parts(g, phrase.Aside, Blank, nil, "それぞれ", "(どんなに|どれほど|どれだけ)大きくても")
	parts(g, anywhere, Blank, nil, "((その|通常の|)攻撃(判定|)(の|による)|通常の)ダメージとは別に")
	parts(g, "part", Blank, nil, "通常(の|通り(に|の|))ダメージを与え(て|た上で|){comma}")
}
