package senretsu

import (
	"fmt"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/commands/content/notation"
	"shinpan/internal/text"
)

var term = notation.NewTerm

var protect = term("軽減{Protect}|防護{Protect}|被ダメージ-{#Protect}|ダメージを{Protect}軽減", "protect {Protect}|damage taken -{#Protect}")

func elemental(ja, en string) notation.Term {
	return term(ja, en).WithCommonValues("ice", "fire", "thunder", "water", "wind", "earth", "light", "dark")
}

// placement is a line of an encounter's enemies, without its count.
type placement struct {
	Name text.Name
	Line int
}

var (
	changeTerms = notation.For[senretsu.Change](changes, qualifiers)
	effectTerms = notation.For[senretsu.Effect](modifiers, changes, extras, qualifiers)
	skillTerms  = notation.Settled(notation.For[senretsu.Skill](types, timings, targets, limits).WithEffects(effectTerms), settleTiming)
	minionTerms = notation.For[senretsu.Minion](timings, targets, []notation.Term{term("id:{ID}", "id {ID}")}).WithEffects(changeTerms)
	itemTerms   = notation.For[senretsu.Item]().WithEffects(changeTerms)
	statTerms   = notation.For[senretsu.Profile](numbers, traits)
	traitTerms  = notation.For[senretsu.Profile](traits)
	placeTerms  = notation.For[placement]([]notation.Term{term("戦列{Line}|第{Line}戦列|{Line}列目", "line {Line}")})
	weaponTerms = notation.For[senretsu.Weapon]([]notation.Term{
		term("命中{Hit}|命中率{Hit}", "hit {Hit}").Required(faultNoHit),
		term("カテゴリ:{Category}|種別:{Category}", "category {Category}").WithCommonValues(senretsu.Categories()...),
		elemental("{Element}属性|属性:{Element}", "element {Element}"),
	})
	shieldTerms = notation.For[senretsu.Shield]([]notation.Term{
		protect.Always(),
		term("スキル:{Skills}", "skill {Skills}").Naming(pack.Skills),
	})
)

var numbers = []notation.Term{
	term("HP{HP}", "HP {HP}").Always(),
	term("行動値{Speed}", "speed {Speed}").Always(),
	term("筋力{Strength}", "strength {Strength}").Always(),
	term("器用{Dexterity}", "dexterity {Dexterity}").Always(),
	term("熟練{Mastery}", "mastery {Mastery}").Always(),
	term("マナ{Mana}", "mana {Mana}"),
	term("信仰{Faith}", "faith {Faith}"),
}

var traits = []notation.Term{
	term("習熟:{Proficient.Category}|習熟武器:{Proficient.Category}", "proficient {Proficient.Category}").WithCommonValues(senretsu.Categories()...),
	term("{Proficient.Range}", "{Proficient.Range}"),
	elemental("弱点:{Weak}", "weak {Weak}"),
	elemental("耐性:{Resist}", "resist {Resist}"),
	term("状態:{Statuses}", "status {Statuses}"),
}

var types = []notation.Term{
	term("行動型", "active", "Type=active"),
	term("常在型", "passive", "Type=passive"),
}

var timings = []notation.Term{
	term("攻撃時", "on attack|attack", "Timing=attack"),
	term("防御時", "on defense|on defence|defense|defence", "Timing=defense"),
	term("いつでも", "any time|anytime|any", "Timing=any"),
	term("ターン開始時", "at turn start|turn start|turn_start", "Timing=turn_start"),
	term("ターン終了時", "at turn end|turn end|turn_end", "Timing=turn_end"),
	term("ラウンド開始時", "at round start|round start|round_start", "Timing=round_start"),
	term("ラウンド終了時", "at round end|round end|round_end", "Timing=round_end"),
	term("被弾時", "when hit|when_hit", "Timing=when_hit"),
	term("撃破時", "on downing|on downing an opponent|downing", "Timing=downing"),
	term("味方への攻撃時", "when ally attacked|when an ally is attacked|ally_attacked", "Timing=ally_attacked"),
}

var targets = []notation.Term{
	term("対象:誰でも", "target anyone", "Target=anyone"),
	term("対象:自分", "target self", "Target=self"),
	term("対象:味方", "target ally", "Target=ally"),
	term("対象:敵", "target opponent|target enemy", "Target=opponent"),
	term("対象:戦闘不能|対象:戦闘不能の味方", "target fallen", "Target=fallen"),
}

// cost is a stat that a skill spends. A bare number is a cost, and a signed one is an effect.
func cost(ja, en, field string) notation.Term {
	n := "{#Cost." + field + "}"
	return term(fmt.Sprintf("消費%[1]s{Cost.%[3]s}|コスト:%[1]s%[2]s|%[1]s%[2]s|%[1]s%[2]s消費|%[1]sを%[2]s消費", ja, n, field),
		fmt.Sprintf("cost %[1]s {Cost.%[3]s}|cost:%[1]s %[2]s|%[1]s %[2]s", en, n, field))
}

var limits = []notation.Term{
	cost("HP", "HP", "HP"),
	cost("マナ", "mana", "Mana"),
	cost("スコア", "score", "Score"),
	cost("信仰", "faith", "Faith"),
	term("消費アイテム:{Cost.Item}", "cost item {Cost.Item}").Naming(senretsu.Items),
	term("条件:{If.Stat}{If.AtLeast}以上", "needs {If.Stat} >= {If.AtLeast}"),
	term("条件:{If.Stat}{If.AtMost}以下", "needs {If.Stat} <= {If.AtMost}"),
	term("条件:自分が{If.Status}", "needs self {If.Status}"),
	term("条件:対象が{If.TargetStatus}", "needs target {If.TargetStatus}"),
	term("ラウンド{PerRound}回|1ラウンド{PerRound}回", "{PerRound} a round|{PerRound} per round"),
	term("戦闘{PerBattle}回|1戦闘{PerBattle}回", "{PerBattle} a battle|{PerBattle} per battle"),
}

var modifiers = []notation.Term{
	term("増強{Boost}|追加ダメージ+{#Boost}|追加ダメージ{#Boost}", "boost {Boost}"),
	term("狂力{Frenzy}", "frenzy {Frenzy}"),
	term("正鵠{Aim}", "aim {Aim}"),
	term("防御{Guard}", "guard {Guard}"),
	term("回避{Evade}", "evade {Evade}"),
	term("出目{+Roll}", "roll {+Roll}"),
	protect,
	term("波及{Splash}|波及{Splash}体", "splash {Splash}"),
	term("クリティカル", "critical", "Critical=true"),
	term("反撃", "counter", "Counter=true"),
	term("かばう", "cover", "Cover=true"),
	elemental("{Element}属性|属性:{Element}", "element {Element}"),
}

var changes = []notation.Term{
	term("ダメージ{Dice}D6+{Damage}|{Dice}D6+{Damage}ダメージ", "damage {Dice}D6+{Damage}"),
	term("ダメージ{Damage}|{Damage}ダメージ|{Damage}点ダメージ|{Damage}点のダメージ", "damage {Damage}|{Damage} damage"),
	term("回復{Dice}D6+{Heal}|{Dice}D6+{Heal}回復|HP{Dice}D6+{Heal}回復|HPを{Dice}D6+{Heal}回復", "heal {Dice}D6+{Heal}"),
	term("回復{Heal}|{Heal}回復|{Heal}点回復|HP{Heal}回復|HP{Heal}点回復|HPを{Heal}回復|HPを{Heal}点回復", "heal {Heal}"),
	term("{Inflict}を付与|{Inflict}付与|付与:{Inflict}", "inflict {Inflict}|give {Inflict}"),
	term("状態異常を治す", "cure all", "Cure=all"),
	term("{Cure}を治す|{Cure}を回復", "cure {Cure}"),
	term("行動値{+Speed}", "speed {+Speed}"),
	term("熟練{+Mastery}", "mastery {+Mastery}"),
	term("マナ{+Mana}", "mana {+Mana}"),
	term("スコア{+Score}|倒せばスコア+{#Score}", "score {+Score}"),
	term("信仰{+Faith}", "faith {+Faith}"),
	term("戦列{Move}へ|戦列{Move}へ移動", "move to {Move}|move to line {Move}"),
	term("転倒", "topple", "Topple=true"),
	term("追加ターン", "extra turn", "ExtraTurn=true"),
}

var extras = []notation.Term{
	term("召喚{Summon}", "summon {Summon}").WithNested(minionTerms),
	term("GMが処理", "GM applies|applied by the GM", "Manual=true"),
}

var qualifiers = []notation.Term{
	term("対象に|対象の|対象を", "to target", "To=target"),
	term("自分に|自分|自身に|自身|自分の|自身の|自分を|自身を", "to self|self", "To=self"),
	term("味方全員に|味方全員|味方全員の|味方全員を", "to allies|all allies", "To=allies"),
	term("敵全員に|敵全員|敵全員の|敵全員を", "to opponents|to enemies|all opponents", "To=opponents"),
	term("{Per}ごと|{Per}1点ごと", "per {Per}|per point of {Per}"),
	term("{If.Stat}{If.AtLeast}以上なら", "if {If.Stat} >= {If.AtLeast}"),
	term("{If.Stat}{If.AtMost}以下なら", "if {If.Stat} <= {If.AtMost}"),
	term("自分が{If.Status}なら", "if self {If.Status}"),
	term("対象が{If.TargetStatus}なら", "if target {If.TargetStatus}"),
}
