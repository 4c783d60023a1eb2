package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Affinity gives a piece a weakness or a resistance (S20). Its Stat says which, and its Word to what.
var Affinity = define(skill.Definition{
	Kind:      "affinity",
	About:     text.New("弱点・耐性を与える", "Give a weakness or a resistance"),
	Example:   text.Name{JA: "あなたは氷属性の耐性を持つ。", EN: "Make self resist ice."},
	Recipient: skill.ByIntent,
	Intent: func(_ *skill.Game, e *skill.Effect) skill.Intent {
		return cond.Either(skill.Word(e.Stat) == WeakTo, skill.Harms, skill.Helps)
	},
	Stands: true,
	Phrases: func(g *skill.Grammar) {
		const which = "({element}(属性|)(の|への|に対する|に|を|)(弱点{=weak}|耐性)|(弱点{=weak}|耐性)(:|){element}(属性|)|{open}(弱点{=weak}|耐性)(:|){element}(属性|){close})"
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "affinity", Who: m.Who("who"), Word: m.Word("element"), Stat: skill.Stat(cond.Either(m.Is("weak"), WeakTo, Resisting))}
		},
			"?{who}{to};"+which+"を;({give}|付与{suru}|追加{suru})", which+"(を|に|として|と);({get}|持{tsu}|{suru}){=subject}", which+"{edge}{=subject}",
			"{element}(属性|)(が弱点(です|である|だ|で|(に|と)な{ru})|を弱点と{suru.verb}){=weak}{=subject}",
			"make {who} (weak to{=weak}|resist) {element}")
		g.Parts(func(m skill.Match) *skill.Part {
			first := &skill.Effect{Kind: "affinity", Word: m.Word("element"), Stat: skill.Stat(cond.Either(m.Is("weak"), WeakTo, Resisting))}
			second := &skill.Effect{Kind: "affinity", Word: m.Word("second"), Stat: skill.Stat(cond.Either(m.Is("frail"), WeakTo, Resisting))}
			return &skill.Part{Effect: first, Also: []*skill.Effect{second}, Subject: true}
		}, "{element}(属性|)(の|への)(弱点{=weak}|耐性){and}{second:element}(属性|)(の|への)(弱点{=frail}|耐性)を;({get}|持{tsu})")
		g.Parts(func(m skill.Match) *skill.Part {
			stat := skill.Stat(cond.Either(m.Is("weak"), WeakTo, Resisting))
			second := &skill.Effect{Kind: "affinity", Word: m.Word("second"), Stat: stat}
			return &skill.Part{Effect: &skill.Effect{Kind: "affinity", Word: m.Word("element"), Stat: stat}, Also: []*skill.Effect{second}, Subject: true}
		}, "{element}(属性|){and}{second:element}(属性|)(の|への|に対する|に)(弱点{=weak}|耐性)を;({get}|持{tsu})", "(弱点{=weak}|耐性):{element}(属性|)(、|・){second:element}(属性|){edge}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return cond.Either(skill.Word(e.Stat) == WeakTo, sayWeak, sayResist).With(d.Who(e.Who), d.Game.Word(e.Word).Name)
	},
})

var (
	sayWeak   = text.New("{1}に{2}属性の弱点を与える", "make {1} weak to {2}")
	sayResist = text.New("{1}に{2}属性の耐性を与える", "make {1} resist {2}")
)
