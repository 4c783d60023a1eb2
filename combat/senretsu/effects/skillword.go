package effects

import (
	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// A skill word with an amount is a modifier of the check, so this adds phrases and no behavior.
var _ = define(skill.Definition{
	Kind:    "skill_word",
	About:   text.New("スキルワード（増強・狂力・正鵠・防御・回避）", "Skill words: boost, frenzy, aim, guard, evade"),
	Example: text.Name{JA: "行動型。狂力2と増強【筋力】を行う。", EN: "Active. Frenzy 2, boost [strength of self]."},
	Phrases: func(g *skill.Grammar) {
		g.Words("skillword", "(増強|boost){=boost}|(狂力|frenzy){=frenzy}|(正鵠|aim){=aim}|(防御|guard){=guard}|(回避|evade){=evade}")
		word := func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: skill.Modify, Stat: skill.Stat(m.Flag("skillword")), Amount: m.Amount("amount"), UpTo: true, Who: m.Who("who")}
		}
		skill.Rule(g, "worded", "{skillword}(:|=|+|){amount}(点|)|{open}{skillword}(:|){amount}{close}|{amount}(と同じ値|に等しい(値|)|点|分)の{skillword}", word)
		g.Effect(word, "?{about:check}({to}|で);{skillword}を;{amount}(点|)(まで|);{declare}")
		g.Effect(func(m skill.Match) *skill.Effect { return phrase.Get[skill.Effect](m.Match, "worded") },
			"?{about:check}({to}|で|において|について);{worded}(を{declare}|が使え(る|ます){=may}|(に|と)(強化{suru}|な{ru}|{suru.verb}|変わ{ru})|が適用され{ru1}|{also}|{edge}|{beforename})")
		g.Effect(word, "{skillword}{amount} for {who}")
		g.Words("declare", "{do}|{get}|{give}|適用{suru}|付与{suru}|使用{suru}|発動{suru}|宣言{suru}|使{u}|(付|つ)け{ru1}|(乗|の)せ{ru1}|加え{ru1}")
	},
})

var uses = map[skill.Stat]skill.Word{Guard: UsingGuard, Evade: UsingEvade, Boost: UsingBoost, Frenzy: UsingFrenzy, Aim: UsingAim}

// UseOf returns the word by which a character is kept from an effect's skill word, or "".
func UseOf(e *skill.Effect) skill.Word {
	if e.Kind == Counter {
		return UsingCounter
	}
	return uses[e.Stat]
}
