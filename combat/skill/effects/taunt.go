package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      skill.Taunt,
	About:     text.New("攻撃を自分に引きつける", "Draw a piece’s attacks"),
	Example:   text.Name{JA: "敵1体を選ぶ。このラウンド中、対象は可能な限り自身を攻撃対象に選ばなければならない。", EN: "This round, have 1 of the opponents attack self if it can."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Harms),
	Stands:    true,
	Phrases: func(g *skill.Grammar) {
		const able = "(可能(な限り|なら(ば|)|であるなら|な場合(は|))|できる限り|{self}(を攻撃(できる|可能な|対象に(でき|選べ)る)|に攻撃が届く|が射程内にいる)(なら(ば|)|限り|場合(は|)))"
		const target = "(攻撃(判定|)(の|)|)対象(に|と|として)"
		const must = "?" + able + ";?(攻撃(を行う|する)|攻撃対象を選ぶ)(とき|際|場合|なら)(は|);?必ず;{self}を;(" + target + "(選ば|し|選択し)|攻撃し|狙わ)(ないなら|なくては)(ならない|いけない)"
		taunts := func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: skill.Taunt, Who: m.Who("who")} }
		g.Effect(taunts, must+"{=subject}", able+";?必ず;{self}を;("+target+"({choose}|{suru.verb})|攻撃{suru.verb}|狙{u}){=subject}",
			able+";({self}以外(の{noun}|)|他の{noun})を;("+target+"(選べ|でき|選択でき)|攻撃でき){not}{=subject}",
			"?"+able+";{self}しか;("+target+"(選べ|でき|選択でき)|攻撃でき|狙え){not}{=subject}",
			"{who}の攻撃を;{self}に;引き(つ|付)け{ru1}", "have {who} attack self if it can")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text { return sayTaunt.With(d.Who(e.Who)) },
	Term:     func(skill.Describer, *skill.Effect) text.Text { return termTaunted },
})

var (
	sayTaunt    = text.New("{1}は可能な限り自身を攻撃対象に選ばなければならない", "have {1} attack self if it can")
	termTaunted = text.New("攻撃対象が固定", "taunted")
)
