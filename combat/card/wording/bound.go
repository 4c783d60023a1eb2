package wording

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

func bounds(g *skill.Grammar) {
	const about = "(({name}(カウンター|トークン|)|{stat}|{card}|x{=x}|(ダイスの|)出目|(この|)(修整|軽減|回復|増加|上昇|減少)(量|値|分|)|(加える|加算する|減らす|軽減する)(値|量|点数)|この(ボーナス|ペナルティ|加算)|(この|与える|)ダメージ|コスト|消費|(振る|)ダイス|残り(使用|)回数|この効果(による(増加|軽減|回復|修整)|で(増える|減る|得る|得られる|(増加|上昇|獲得|回復)(する|できる)){stat})|(この効果で|)(1度に|)((増加|上昇|軽減|回復|加算)(する|できる|される)|上がる|増える|減る|返せる|加えられる|減らせる|増やせる)(の|数|量|値|点数|分))(は|の)(、|)|(消費(量|)|コスト)が|その|(この効果で|これによって|これで)({stat}|コスト|ダメージ)が|ダイスが|)"
	parts(g, anywhere, Bounds, func(m match, part *skill.Part) bool {
		part.Amount, part.Name, part.Least, part.Total = m.Amount("amount"), m.Name("name"), m.Is("least"), m.Is("signed")
		part.OfX = m.Is("x")
		return !part.Amount.Negative()
	}, about+"((最大{nolife}|(所持(数の|)|)上限)(値|数|)|(最低|下限|最小)(値|){=least})(は|で|でも|:|)((合計|累計)(で|)|)((+|-){=signed}|){amount}(点|{unit}|)(まで|)({is}|と{suru.verb}|(蓄積|累積|保持){suru}|(溜|貯)ま{ru}|持て(る|ます))",
		about+"({amount}回|+{amount}(点|){=signed})を超え(ることは|){not}", about+"(最大|){amount}(点|{unit}|)(まで((蓄積|累積|保持){suru}|(溜|貯)ま{ru}|(持て|蓄えられ|(溜|貯|た)められ)(る|ます)|持{tsu}|所持{suru}|重ねられ(る|ます)|重な{ru}|しか(持て|溜まら){not})|を(超え(ることは|){not}|上限と{suru.verb})|((未満|より(小さく|低く|少なく|下))(に|)(は|)(なら{not}|なることは{not})|を下回(ら|ることは){not}){=least})", "（{amount:number}(点|{unit})以上）{=least}", "（{amount:number}(点|{unit}|)でも(よい|いい|構わない|可)）{=least}", "(最低でも|少なくとも){amount:number}(点|)は({get}|回復{suru}|{give}){=least}",
		"((これ|この効果)(で|によって)|)((消費|){stat}|コスト|ダメージ)(が|は){amount:zero}(点|)(以下|)(に(は|)なら{not}|になることは{not}){=least}",
		"((これ|この効果)(で|によって)|)(消費({stat}|)|コスト)(が|は){amount:number}(点|)未満(に(は|)なら{not}|になることは{not}){=least}",
		"（(1{unit}につき|){amount}(点|{unit})まで）", "（(増加|上昇|減少|軽減)(量|)は{amount}(点|{unit}|)まで）", about+"{amount}(点|{unit})が上限{is}", "~"+about+"(1度に|){amount}(点|{unit})まで({is}|と{suru.verb})", "not (above|below{=least}) {amount}")
	parts(g, "part", Bounds, func(m match, part *skill.Part) bool {
		part.Amount, part.OfX = m.Amount("most"), true
		part.Asides = []*skill.Part{{Is: Bounds, Amount: m.AmountOr("least", 1), Least: true, OfX: true}}
		return true
	}, "x(は|には|として)(、|)(使用(時|する際)に(、|)|)({least:number}(以上(、|){most:amount}以下|(~|から){most:amount}(まで|))|{most:amount}(以下|まで))(の(好きな|任意の|)(値|数|整数)|の(間|範囲)|)({is}|と{suru.verb}|に{suru.verb}|でないならならない|(で|を|から|)(、|)(使用(時|する(とき|際))に|)({self}が|)(自由に|任意に|好きに|)({choose}|決め{ru1}|(決定|宣言){suru}))")
	parts(g, "part", Bounds, func(_ match, part *skill.Part) bool {
		part.Amount = skill.Reads(g.Game.Stat(g.Game.Life).Most, skill.The(skill.Each))
		return true
	}, "（(初期値|最大値)(を超え{not}|まで)）", "(この(効果|回復)(で|では|によって)(、|)|){life}(が|は)(初期値|最大値)を超え(ることは|て(回復|増加)(することは|し)|){not}")
	parts(g, "part", Bounds, func(m match, part *skill.Part) bool {
		part.Amount, part.Least, part.OfX = m.Amount("number"), true, true
		return !m.Has("same") || m.Amount("same").N == part.Amount.N
	}, "xは{number}以上(でないならならない|と{suru.verb})", "xが{number}(に満たない|未満の)場合(は|)(、|){same:number}(として|と)({treat}|{suru.verb})")
	skill.Means(g, "zero", "0", skill.Number(1))
	parts(g, "part", Rounds, func(m match, part *skill.Part) bool {
		part.Word = m.Word("rounding")
		return true
	}, "({number}(点|{unit})に満たない|){rounding}")
}

// reach adds the ways to free an attack from where its target stands, or from what face that shows.
func reach(g *skill.Grammar) {
	const where, face = "((対象の|いる|)({placeword}|射程|距離|位置)|((対象|相手)が|)どの{placeword}に(いる|ある)か){=place}", "((対象の|)(コマの|)目){=face}"
	const elsewhere = "((元の|)対象(と|が)|)(({self}と|)同じ{placeword}に(いなくても|おらず)|({self}(と|が)|)(別の|異なる|どの|他の){placeword}に(いても|あっても)){=place}"
	const unlike = "(対象と|)({placeword}(や|と|・){=place}|)(コマの|)目が(対象と|)(一致していなくても|(異なって|違って)(いても|も)|合っていなくても|一致しなくても){=face}"
	const able = "((行|使)え(る|ます)|よい|構わない|(使用|攻撃|実行)でき(る|ます)(が{edge}|)|(攻撃|)対象を(選べ|選択でき|選ぶことができ)(る|ます|{comma})|行うことができ(る|ます)|(攻撃|)対象(に|と)(でき|選べ|することができ)(る|ます)|選んでも(よい|いい)|選べ(る|ます)|(対象に|)届{ku})"
	const card = "((この|その)(攻撃判定|攻撃|判定|スキル)(は|では|には)(、|)|)"
	parts(g, anywhere, AnyRange, func(m match, part *skill.Part) bool {
		if m.Is("place") != m.Is("face") {
			part.Word = cond.Either(m.Is("place"), OfPlace, OfFace)
		}
		return true
	}, card+"("+where+"|"+face+")((や|と|・|および)("+where+"|"+face+")|)(の(一致|制限|条件)|による(攻撃対象の|対象の|)(制限|制約)|)(を受け{not}|(に(かかわらず|関係なく)|を(問わず|無視して)|無視で)("+able+"|)|(は|を|)(不問{is}|不要{is}|必要{not}|問わ{not}|無視{suru}))",
		"(コマの|)目(が|は)(一致して|合って)いる必要は{not}{=face}", "対象は(別の|他の|どの){placeword}にいても(よい|いい|構わない){=place}",
		card+"(({self}の|){placeword}に(かかわらず|関係なく)(、|)|)どの{placeword}に(対して|)も"+able+"{=place}", "{placeword}はどこでも(よい|いい|構わない){=place}", "({placeword}{=place}|(コマの|)目{=face})(が|は)(異なって|違って)(いても|も)(よい|いい|構わない)", "同じ{placeword}にいる必要は{not}((、|)(コマの|)目は一致していないならならない|){=place}", card+"({self}より|)後ろの{placeword}にも届{ku}{=place}", card+"("+elsewhere+"((、|)"+unlike+"|)|"+unlike+")((、|)"+able+"|)",
		card+"(({self}と|)(異なる|別の|他の)|どの|すべての){placeword}(にある|にいる|の)({noun}|対象)(も|でも|を|に(対して|)も)(、|)"+able+"{=place}")
}
