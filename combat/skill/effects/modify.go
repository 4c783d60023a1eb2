package effects

import (
	"cmp"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      skill.Modify,
	About:     text.New("数値を一定の間、または常に修整する", "Modify a number, for a time or always"),
	Example:   text.Name{JA: "自身の《生命》が10以下である間、自身が受けるダメージを2点軽減する。", EN: "While 《life》 of self is 10 or less, change damage taken of self by -2."},
	Recipient: skill.ByIntent,
	Intent:    changeIntent,
	Stands:    true,
	Bounded:   true,
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if d.Game.Stat(e.Stat).SkillWord {
			word := sayWord.With(d.Game.Stat(e.Stat).Name, d.Amount(e.Amount))
			return cond.Either(e.Who == nil, word, sayWordFor.With(d.Who(cmp.Or(e.Who, skill.The(skill.Self))), word))
		}
		if e.Who == nil {
			ofCheck := *e
			ofCheck.Who = skill.The(skill.ThatCheck)
			return describeChange(d, &ofCheck)
		}
		return describeChange(d, e)
	},
})

var (
	sayWord    = text.New("{1}{2}を行う", "{1} {2}")
	sayWordFor = text.New("{1}は{2}", "{2} for {1}")
)
