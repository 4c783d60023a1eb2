package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// defineFlag defines an effect that is simply true of an attack check, or of all that a piece makes.
// say takes the check, and the effect's word.
func defineFlag(kind skill.Kind, about text.Text, example text.Name, say *text.Message, patterns ...string) skill.Kind {
	return define(skill.Definition{
		Kind: kind, About: about, Example: example,
		Recipient: skill.TheOwner, Intent: skill.Always(cond.Either(kind == "miss" || kind == "no_critical", skill.Harms, skill.Helps)),
		Stands: true, Declared: skill.Declaring,
		Phrases: func(g *skill.Grammar) {
			g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: kind, Word: m.Word("element")} }, patterns...)
		},
		Describe: func(d skill.Describer, e *skill.Effect) text.Text {
			var check text.Text = wordThatCheck
			if e.Who != nil {
				check = sayChecksOf.With(d.Who(e.Who))
			}
			return say.With(check, d.Game.Word(e.Word).Name)
		},
		Term: flagTerms[kind],
	})
}

var flagTerms = map[skill.Kind]func(skill.Describer, *skill.Effect) text.Text{
	"element":  func(d skill.Describer, e *skill.Effect) text.Text { return TermElement.With(d.Game.Word(e.Word).Name) },
	"critical": func(skill.Describer, *skill.Effect) text.Text { return termCritical },
}

// Element gives a check an element, in the place of its weapon's.
var Element = defineFlag("element", text.New("攻撃判定に属性を与える", "Give a check an element"),
	text.Name{JA: "あなたの発生させた攻撃判定ひとつを対象とし、それに火属性を与える。", EN: "When self attacks anyone (optional), make that check fire."},
	text.New("{1}は{2}属性を持つ", "make {1} {2}"),
	"?{about:check}({to}|は|が);{element}属性を;({give}|付与{suru}|持{tsu}|{get}|帯び{ru1}|追加{suru}|付加{suru}|(纏|まと){u})",
	"{about:check}(には|に);{element}属性が;((付|つ){ku}|加わ{ru}|付与され{ru1})",
	"?{about:check}(は|を|が|の属性を|の属性は)|属性を;{element}(属性|)(に|と|として);(変更{suru}|{suru}|な{ru}|{treat}|変え{ru1})",
	"({about:check}は|){element}属性({is}|){edge}{=bare}",
	"make {about:check} {element}")

// Critical makes a check that succeeds a critical (S14).
var Critical = defineFlag("critical", text.New("クリティカルさせる", "Make a check a critical"),
	text.Name{JA: "あなたの発生させた攻撃判定ひとつを対象とし、それが成功したならクリティカルする。", EN: "When self attacks anyone (optional), make that check a critical."},
	text.New("{1}は成功すればクリティカルする", "make {1} a critical"),
	"?{about:check}(は|を|が);?((成功|命中)(する|した)なら(ば|)|(成功|命中)時(に|));?(必ず|自動的に|常に|(判定値|出目)に(かかわらず|関わらず|関係なく)|命中率の2倍(以上|)(でなくても|に満たなくても));クリティカル({suru}|(に|と|として)(な{ru}|{suru}|{treat})|扱い(に|と)(な{ru}|{suru})|を発生{suru})",
	"make {about:check} a critical")

// NoCritical keeps a check from being a critical.
var NoCritical = defineFlag("no_critical", text.New("クリティカルさせない", "Keep a check from being a critical"),
	text.Name{JA: "あなたを攻撃対象とする攻撃判定はクリティカルしない。", EN: "When self is attacked by anyone, make that check no critical."},
	text.New("{1}はクリティカルしない", "make {1} no critical"),
	"{about:check}(は|では|が|を);クリティカル({wont}|(に|と)なら{not}|(が|を|は)発生(し|させ){not}|させ{not})",
	"(その|{about:check}の)クリティカルを;{nullify}",
	"make {about:check} no critical")

// SureHit and SureMiss settle a check whatever its dice.
var (
	SureHit = defineFlag("hit", text.New("必ず成功させる", "Make a check succeed"),
		text.Name{JA: "1戦闘1回。あなたの攻撃判定が失敗したとき、それを成功させる。", EN: "When self attacks anyone (optional), make that check succeed."},
		text.New("{1}は必ず成功する", "make {1} succeed"),
		"?{about:check}(は|が);?(判定値|出目)に(かかわらず|関わらず|関係なく);(必ず|自動的に|自動で|自動)(成功|命中)({suru}|(に|と)な{ru})",
		"{about:check}(を|は);(成功(させ{ru1}|に(変更|){suru}|(したもの|した|)(として|と)({treat}|{suru})|したことに{suru})|必中(に|と)(な{ru}|{suru}))",
		"({about:check}は|)必中{is}{edge}", "make {about:check} succeed")
	SureMiss = defineFlag("miss", text.New("必ず失敗させる", "Make a check fail"),
		text.Name{JA: "1戦闘1回。あなたを攻撃対象とする攻撃判定ひとつを対象とし、それを失敗させる。", EN: "When self is attacked by anyone (optional), make that check fail."},
		text.New("{1}は必ず失敗する", "make {1} fail"),
		"?{about:check}(は|が);?(判定値|出目)に(かかわらず|関わらず|関係なく);(必ず|自動的に|自動で|自動)失敗({suru}|(に|と)な{ru})",
		"{about:check}(を|は);失敗(させ{ru1}|に(変更|){suru}|(したもの|した|)(として|と)({treat}|{suru})|したことに{suru}|(に|と)な{ru})",
		"make {about:check} fail")
)

// Knocks has a check that lands knock back whatever its hit, and NoKnock never (S15).
var (
	Knocks = defineFlag("knocks", text.New("命中率にかかわらずノックバックさせる", "Have a check knock back, whatever its hit"),
		text.Name{JA: "あなたの発生させた攻撃判定ひとつを対象とし、それはノックバックを発生させる。", EN: "When self attacks anyone (optional), make that check knock back."},
		text.New("{1}はノックバックを発生させる", "make {1} knock back"),
		"?{about:check}(は|が|に);?(その|)命中率(に(かかわらず|関わらず|関係なく)|が7未満で(あって|)も);ノックバック(を|が);発生{suru}",
		"make {about:check} knock back")
	NoKnock = defineFlag("no_knock", text.New("ノックバックさせない", "Keep a check from knocking back"),
		text.Name{JA: "あなたの攻撃判定はノックバックを発生させない。", EN: "When self attacks anyone, make that check not knock back."},
		text.New("{1}はノックバックを発生させない", "make {1} not knock back"),
		"{about:check}(は|では|によって|による);ノックバック(を|が|は);発生(させ|し){not}",
		"{about:check}(による|で|によって)(は|);ノックバック(を|は|も);受け{not}", "make {about:check} not knock back")
)

// NoResist keeps a resistance from lowering a check's roll (S20).
var NoResist = defineFlag("no_resist", text.New("耐性を無視する", "Have a check ignore resistance"),
	text.Name{JA: "あなたの攻撃判定は耐性を無視する。", EN: "When self attacks anyone, make that check ignore resistance."},
	text.New("{1}は耐性を無視する", "make {1} ignore resistance"),
	"?{about:check}(は|では);((攻撃|)対象の|相手の|敵の|)耐性(を無視{suru}|(の(影響|効果)|による(出目の|)(減少|修整|ペナルティ))を(受け{not}|無視{suru}))",
	"make {about:check} ignore resistance")

var (
	termCritical = text.New("クリティカル", "critical")
	// TermElement words an element.
	TermElement   = text.New("{1}属性", "{1}")
	wordThatCheck = text.New("その攻撃判定", "that check")
	sayChecksOf   = text.New("{1}の攻撃判定", "checks of {1}")
)
