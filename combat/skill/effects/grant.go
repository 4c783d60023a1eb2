package effects

import (
	"strings"

	"shinpan/combat/phrase"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:  skill.Grant,
	About: text.New("あとで働く効果を残す", "Leave abilities behind for later"),
	Example: text.Name{
		JA: "このラウンド中、自身がダメージを受けるたび、その相手に2点のダメージを与える。",
		EN: "This round, set up [When: when self is damaged by anyone / Effect: deal 2 damage to the dealer.]",
	},
	Timed: true,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(skill.Match) *skill.Effect { return &skill.Effect{Kind: skill.Grant} },
			"{block}(という効果|の効果|)を;(残{su}|{get})", "set up {block}")
		for moment, say := range laterInCheck {
			g.Parts(func(m skill.Match) *skill.Part {
				grant := &skill.Effect{Kind: skill.Grant, Until: skill.Duration{End: skill.EndOfCheck}}
				return &skill.Part{Effect: grant, Trigger: &skill.Trigger{Moment: moment}, Blocks: phrase.All[skill.Block](m.Match, "block")}
			}, strings.Replace(say.JA, "たら", "たなら", 1)+"{block}", say.EN+"{block}")
		}
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if a := &e.Abilities[0]; e.Until.End == skill.EndOfCheck && len(e.Abilities) == 1 && a.On == (skill.Trigger{Moment: a.On.Moment}) && laterInCheck[a.On.Moment] != (text.Name{}) {
			effects := cond.Either(a.If == nil, a.Effects, []skill.Effect{{Kind: skill.Branch, If: a.If, Then: a.Effects}})
			return sayLater.With(laterInCheck[a.On.Moment], skill.Describer{Game: d.Game, Moment: a.On.Moment}.Block(effects))
		}
		return sayGrant.With(d.Until(e.Until), d.Abilities(e.Abilities))
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		x.Leave(e, nil)
		if e.Until.End != skill.EndOfCheck && !x.Run.Quiet {
			d := x.Describer(nil)
			if first := &e.Abilities[0].On; first.Moment != skill.Constant && first.Moment != skill.OnUse {
				x.Run.Tell(msgAwaits, d.Until(e.Until), d.Trigger(first))
			} else {
				x.Run.Tell(msgGranted, d.Until(e.Until))
			}
		}
	},
})

// laterInCheck words what waits for a later moment of the attack check at hand.
var laterInCheck = map[skill.Moment]text.Name{
	skill.Rolled:   {JA: "そのダイスを振ったら", EN: "once its dice are rolled"},
	skill.Hitting:  {JA: "その判定が成功しそうなら", EN: "if it is about to hit"},
	skill.Landed:   {JA: "その判定が成功したら", EN: "once it has hit"},
	skill.Missed:   {JA: "その判定が失敗したら", EN: "once it has missed"},
	skill.Finished: {JA: "その判定が終わったら", EN: "once it is over"},
}

var (
	sayLater   = text.New("{1}{2}", "{1} {2}")
	sayGrant   = text.New("{1}、{2}という効果を残す", "{1}, set up {2}")
	msgAwaits  = text.New("　{2}に働く効果が残ります（{1}）。", "　It will take effect {2} ({1}).")
	msgGranted = text.New("　効果が残ります（{1}）。", "　Its effect stays ({1}).")
)
