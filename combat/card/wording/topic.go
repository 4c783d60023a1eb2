package wording

import (
	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
)

// topics adds the ways to say whom, or what, a sentence is about.
func topics(g *skill.Grammar) {
	parts(g, "part", Topic, func(m match, part *skill.Part) bool {
		part.Who, part.About, part.Name = m.Who("who"), m.About("about"), m.Name("name")
		if part.Doer, part.While = m.Is("doer"), m.Is("while"); m.Is("minion") {
			part.Word = skill.Word(skill.Summon)
		}
		if part.Threw = m.Is("thrown"); m.Is("all") {
			part.Who = withCount(m, *part.Who)
		}
		// A domain comes back by an effect of its own.
		return !m.Is("revives") || part.Who.Role != skill.Domains
	}, "{who}(は|も|について(は|)|will)((、|)(全員|すべて|それぞれ|各自|みな){=all}|)", "~{who}が({notthrown}|{beforethrown}{=thrown}){=doer}", "~{about:check}(は|では|において|に限り|について|のみ|だけ|に対して(は|)|には|に{edge}|で{edge})",
		"{who}(の戦闘不能を|を戦闘不能(状態|)から)(回復|解除|復帰)(し|して|させ|させて)", "{who:whom}(復活|蘇生|復帰)(し|させ|させて){=revives}",
		"((ミニオン|){name}|((この|その)ミニオン|これ){=minion})が((戦場|場)に|)(いる|ある|存在する|存在している)(間|限り)(は|){=while}", "~{who:several}、", "~{who:eachone}(は|が|)", "((この|その|)ミニオン({name}|){=minion}|{name})は", "~((この|その|)ミニオン({name}|){=minion}|{name})が{=doer}")
	parts(g, "part", Topic, func(_ match, part *skill.Part) bool {
		part.Who = skill.The(skill.Self)
		return true
	}, "{card}を(持つ|持っている|習得している|備えた){self}は")
	skill.Rule(g, "several", "{who}", func(m match) *skill.Selector { return cond.Either(m.Who("who").Said.All, m.Who("who"), nil) })
	skill.Means(g, "eachone", "それぞれ", skill.The(skill.It))
	parts(g, "part", Object, func(m match, part *skill.Part) bool {
		part.Who = m.Who("who")
		return true
	}, "~{who}(({to}|を){edge}|に対して(は|))")
	parts(g, "part", Object, func(m match, part *skill.Part) bool {
		part.Who = m.Who("who")
		return part.Who.Count != nil
	}, "{begin}{who}→")
	parts(g, "part", Defined, func(m match, part *skill.Part) bool {
		part.Name = m.Name("name")
		return true
	}, "{begin}(スキル|){name}(状態|)(の効果|)(:|…|とは(、|))")
	parts(g, phrase.Aside, Topic, func(_ match, part *skill.Part) bool {
		part.Who = skill.The(skill.Self)
		return true
	}, "~{self}は")
}
