package wording

import (
	"strings"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// conjugation is the endings of one class of verb.
type conjugation struct{ plain, stem, te, past, can, cause, will string }

// denied is the stem that "not" follows.
func (c conjugation) denied() string {
	return cond.Either(c.cause == "させ" && c.plain != "す", c.stem, strings.TrimSuffix(c.cause, "せ"))
}

var conjugations = map[string]conjugation{
	"suru": {"する", "し", "して", "した", "でき", "させ", "しよう"},
	"ru1":  {"る", "", "て", "た", "られ", "させ", "よう"},
	"ru":   {"る", "り", "って", "った", "れ", "らせ", "ろう"},
	"u":    {"う", "い", "って", "った", "え", "わせ", "おう"},
	"su":   {"す", "し", "して", "した", "せ", "させ", "そう"},
	"ku":   {"く", "き", "いて", "いた", "け", "かせ", "こう"},
	"bu":   {"ぶ", "び", "んで", "んだ", "べ", "ばせ", "ぼう"},
	"mu":   {"む", "み", "んで", "んだ", "め", "ませ", "もう"},
	"tsu":  {"つ", "ち", "って", "った", "て", "たせ", "とう"},
}

const possible = "(も|が|)可(能(です|だ|である|)|){edge}{=may}"

// ordering returns the endings by which a verb gives an order, or with the flag "may" a choice.
func (c conjugation) ordering() string {
	return "(" + c.plain + "(ものとする|ものとします|ことになる|ことになります|ようになる|ようになります|こと{edge}|(の|ん)(だ|です|である)|(のみ|だけ){is}{edge}|)|" + c.stem + "(ます(が|)|ましょう|)|" + c.will + "{edge}|" + c.plain + "(が|とともに|と同時に){edge}|" + c.past + "(上|うえ)で|" + c.stem + "つつ|" + c.denied() + "(ないなら|なくては)(ならない|いけない)|" +
		c.te + "(ください|から|しま(う|います|い)|あげ(る|ます)|あげられ(る|ます){=may}|やる|お(く|きます)|い(く|きます)|くる|きます|くれ(る|ます)|)|" + c.stem + possible + "|(" + c.te + "(も|)(よい|よく{comma}|いい|構わない|かまわない)(です|)|" + c.plain + "こと(が|も)(でき(る(ようになる|ようになります|)|ます(が|)|て|)|可能(だ|です|である|))|" + c.plain + "(ことを選(べる|べます|択でき(る|ます)|(んで|択して)(も|)(よい|いい|構わない))|か(どうか|否か)を(選(ぶ|びます|べる|べます)|選択(する|します)|決め(る|ます)))|" + c.can + "(る(ようになる|ようになります|が{edge}|)|ます(が{edge}|)|て|{comma})){=may})"
}

// happening returns the endings by which a verb tells of an event.
func (c conjugation) happening() string {
	return "(" + c.plain + "|" + c.past + "{=past}|" + c.te + "しまった{=past}|" + c.will + "と(する|した|している){=before}|" + c.stem + "そう(になった|になる|な){=before})"
}

// afterwards joins an order in the past tense to the next. It is weak, since a moment is put so too.
const afterwards = "(後|あと|のち)(に|で|){edge}"

func endings(g *skill.Grammar) {
	ichidan := conjugations["ru1"]
	for _, name := range []string{"ru1", "ru", "u", "su", "ku", "bu", "mu", "tsu"} {
		c := conjugations[name]
		g.Words(name, c.ordering()+"|"+c.cause+ichidan.ordering())
		g.Words(name, "~"+c.past+afterwards)
		g.Words(name+".ed", c.happening())
	}
	g.Words("u.own", conjugations["u"].ordering())
	g.Words("u.own", "~"+conjugations["u"].past+afterwards)
	suru := conjugations["suru"]
	g.Words("suru.verb", suru.ordering()+"|(させ|され)"+ichidan.ordering())
	g.Words("suru.verb", possible)
	g.Words("suru.verb", "~"+suru.past+afterwards)
	g.Words("suru", "{suru.verb}|{edge}")
	// own is for a verb that only its subject can do, and wont for one that is not done.
	g.Words("suru.own", suru.ordering()+"|"+possible+"|{edge}")
	g.Words("wont", "し{not}|せず|すること(が|は){not}")
	g.Words("did", suru.happening()+"|され"+ichidan.happening()+"|の|")
	g.Words("u.do", "行{u.ed}|"+suru.happening())
	g.Words("used", "(を|の|)(使用|発動|宣言){did}|を(使|行){u.ed}")
	g.Words("barred", "(使用|実行|宣言|発動|適用){cannot}|(行|使)え{not}|(と|取)れ{not}|(行う|使う|試みる|使用する|する)こと(が|も){cannot}")
	g.Words("do", "行{u}|{suru.verb}|(実施|実行){suru}")
	g.Words("give", "与え{ru1}|与えられ{ru1}")
	g.Words("get", "得{ru1}|獲得{suru}|もら{u}|得られ{ru1}")
	g.Words("choose", "({self}が|)(自由に|任意に|好きに|)(選{bu}|(選択|指定){suru})")
	g.Words("treat", "扱{u}|扱われ{ru1}|みな{su}|みなされ{ru1}|数え{ru1}")
	g.Words("not", "ない(ものと(する|します)|ので注意|(の|ん)(だ|です)|ようになる|ようになります|です|が{edge}|)|ず|なくな({ru}|る代わりに)")
	g.Words("cannot", "でき{not}|不可(能|)({is}|(と|に)な{ru})|することは(でき{not})|は(でき|行え){not}|することができ{not}")
	g.Words("nullify", "無効(化{suru}|(に|と)({suru.verb}|な{ru}))|打ち消{su}|無視{suru}|なかったことに{suru.verb}|防(ぐ|ぎ|ぎます|いで|(ぐことができ|げ)(る|ます){=may})")
}

func particles(g *skill.Grammar) {
	g.Words("to", "に(対して|対し|は|も|)|へ(と|)")
	g.Words("ga", "が|の")
	// A list of what healing can come of narrows nothing.
	g.Words("skills", "(消耗品|アイテム){=item}|スキル(({or}|{and})(ギフト|バースト|消耗品|アイテム)(({or}|{and})(ギフト|バースト)|)(の効果|など|)|など|(の効果|){=only})|効果")
	g.Words("and", "と(、|)|および|、|・|ならびに|and")
	g.Words("or", "(、|)(または|あるいは|もしくは)(、|)|か(、|)|や|or")
	g.Words("also", "(と|および|、){edge}|と|および")
	g.Words("is", "である|であった|だった|の|な|です|だ|になっている|のまま(である|の|)|")
	g.Words("isnt", "で(は|)(ない|なかった)|じゃない|以外({is})")
	g.Words("unit", "つ|個|体|人|名|枚|箇所|か所|匹|本|スタック|段階")
	g.Words("open", "[|（|「|『|【|《|〈|<|〔")
	g.Words("close", "]|）|」|』|】|》|〉|>|〕")
	g.Words("self", "自身|{theowner}")
	g.Words("theowner", "(自分|自身|あなた)（このスキルの使用者）")
	g.Words("theowner", "(自分(自身|)|己|おのれ|自己|本人){=own}|セルフ|あなた(自身|)|(君|きみ|キミ)(自身|)|汝|我|私|わたし|そなた|お前|貴殿|自キャラ(クター|)|わたくし|あなたの(キャラクター|pc)|この(魔物|モンスター|ボス|敵キャラクター|pc)|本体|本種|本(エネミー|キャラクター|pc|ボス)|当(エネミー|キャラクター)|自機|こいつ|(これを|)(装備|習得|所持)(した|している|する)(pc|者|キャラクター)|このスキルを使った(者|キャラクター)|(本|この)スキルの保有者|(この(スキル|ギフト|バースト|アイテム|効果)の|)使用者|(装備者|所持者|使用者|術者)(自身|本人)|装備者|所持者|持ち主|所有者|習得者|術者|この(常在型|行動型|)(スキル|ギフト)を持つ(者|キャラクター|復讐者)|(これを|)(飲んだ|食べた|使った|使用した)(者|キャラクター)|(掌握者|復讐者)であるあなた|このキャラクター{=character}|このエネミー|self|you|yourself")
	g.Words("noun", "敵(キャラクター|)(側|){=opponents}|(味方|仲間)(キャラクター|){=allies}|(キャラクター|キャラ|者|もの|人){=anyone}|"+
		"(opponents|opponent){=opponents}|(allies|ally){=allies}|characters{=anyone}")
	g.Words("placeword", strings.ToLower(spellings(g.Game.PlaceName, "")))
}

var classSymbols = map[skill.WordClass]string{
	skill.Status: "status ailment state", skill.AnyStatus: "status ailment state", skill.Standing: "state", skill.Qualified: "qualified",
	skill.Element: "element", skill.Happening: "happening", skill.Doing: "doing", skill.Guarding: "guardword", skill.TurnAction: "action doing",
}

// vocabulary turns the game's own stats, words and nouns into symbols whose flag is their id.
func vocabulary(g *skill.Grammar) {
	for _, stat := range g.Game.Stats {
		pattern := spellings(stat.Name, stat.Spellings)
		if g.Words(cond.Either(stat.SkillWord, "term", "stat"), pattern+"{="+string(stat.ID)+"}"); stat.ID == g.Game.Life {
			g.Words("life", pattern)
		}
	}
	for _, word := range g.Game.Words {
		if word.Name.JA == "" {
			condition := skill.Condition{Test: skill.Has, Word: word.ID}
			skill.Means(g, "pred", spellings(word.Is, ""), &condition)
			skill.Means(g, "pred", spellings(word.IsNot, ""), condition.Negated())
			continue
		}
		for _, symbol := range strings.Fields(classSymbols[word.Class]) {
			if symbol != "ailment" || word.Class == skill.AnyStatus {
				g.Words(symbol, spellings(word.Name, word.Spellings)+"{="+string(word.ID)+"}")
			}
		}
	}
	for _, role := range []skill.Role{skill.PCs, skill.Enemies, skill.Domains} {
		if name, ok := g.Game.Nouns[role]; ok {
			g.Words("noun", spellings(name, "")+"{="+string(role)+"}")
		}
	}
	g.Words("term", "{stat}|{state}(状態|)|{element}(属性|)|{happening}|{doing}|{guardword}|{noun}|{placeword}|{label}|{type}|{trait}|{self}|"+
		"攻撃判定|判定|ダメージ|追加ダメージ|出目|ゾロ目|ミニオン|エントリー|中心(セル|)|対象|コスト|消滅|回復|ターン|ラウンド|サイドアクション|追加(の|)ターン|追加コスト|(基本|常時|消滅時)効果|"+
		"{placeword}{number}|命中率(:|){number}|(pc|エネミー)アクション|成功|失敗|ダイス|カウンター")
	if !g.Game.Ring {
		g.Words("term", "(弱点|耐性)(:{element}(属性|)|)")
	}
	skill.Means(g, "known", "{term}", &skill.Name{})
}
