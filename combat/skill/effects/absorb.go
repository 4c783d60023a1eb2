package effects

import (
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Absorb takes damage off a counter of its subject's, a point for each, before any comes off life.
var Absorb = define(skill.Definition{
	Kind:    "absorb",
	About:   text.New("カウンターでダメージを受け止める", "Take damage off a counter first"),
	Example: text.Name{JA: "自身は「護り」を5点得る。自身がダメージを受けるとき、《生命》より先に「護り」を減らす。", EN: "Give self 5 “ward stone”. When self is about to be damaged by anyone, take it off “ward stone” first."},
	Edits:   skill.TheDamage,
	Phrases: func(g *skill.Grammar) {
		const first = "({life}(より(も|)先に|の代わりに|を減らす前に|の前に)|まず|先に)"
		const rest = "(、(残り(のダメージ|)|(超えた|足りない|余った)分)(だけ|のみ|)を({life}(に適用{suru}|から(引{ku}|減ら{su})|で受け{ru1})|受け{ru1})|)"
		absorbs := func(skill.Match) *skill.Effect { return &skill.Effect{Kind: "absorb"} }
		g.Effect(absorbs, first+";(その|){name}(を|から|が);?((その|)ダメージ(の|と同じ)|その|同じ)(分|点数|値|数|)(だけ|);(減ら{su}|減{ru}|減少{suru}|差し引{ku}|削{ru}|消費{suru})"+rest,
			"{name}が;?"+first+";(その|)ダメージを;(肩代わり{suru}|吸収{suru}|受け止め{ru1})"+rest, "take it off {name} first")
		g.Parts(func(m skill.Match) *skill.Part {
			about := m.About("about")
			when := &skill.Part{Is: skill.When, Trigger: &skill.Trigger{Moment: skill.Damaging, Actor: about.Actor, Subject: m.Party("none")}, If: about.If, Each: true}
			if about.Subject != nil {
				when.Trigger.Subject = about.Subject
			}
			if !about.Taken || about.This || about.Next || about.Check || about.Until != (skill.Duration{}) {
				return nil
			}
			return &skill.Part{Effect: absorbs(m), Name: m.Name("name"), Asides: []*skill.Part{when}}
		}, "{about:damage}は;"+first+";{name}(から(減ら{su}|(差し|)引{ku}|(差し|)引かれ{ru1})|で受け{ru1}|に適用{suru})"+rest)
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return sayAbsorb.With(d.Name(skill.Counter, e.Name))
	},
	Useless: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) bool { return absorbed(x, e) == 0 },
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		if taken := absorbed(x, e); taken > 0 {
			less := skill.Number(-taken)
			adjust(x, &skill.Effect{Amount: less}, x.Event)
			mark(x, &skill.Effect{Name: e.Name, Amount: less}, skill.Find(x.World, x.Event.Subject))
		}
	},
})

func absorbed(x *skill.Context, e *skill.Effect) int {
	p := skill.Find(x.World, x.Event.Subject)
	if p == nil || x.Event.Over || slices.Contains(x.Event.Ignores, skill.Reductions) {
		return 0
	}
	return min(p.Holding().Marked(e.Name), x.Event.Amount)
}

var sayAbsorb = text.New("先に{1}を減らす", "take it off {1} first")
