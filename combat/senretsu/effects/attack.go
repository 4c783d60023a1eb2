package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Attack makes one attack check on its recipients: with a weapon, or with the hit in its Amounts.
var Attack = define(skill.Definition{
	Kind:      "attack",
	About:     text.New("カード自身の攻撃判定を行う", "Make the card’s own attack check"),
	Example:   text.Name{JA: "攻撃行動。敵すべてに命中率5の火属性の攻撃判定を行う。", EN: "Cost: attack action. Attack all opponents with hit 5 and fire."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Harms),
	Strikes:   true,
	Phrases: func(g *skill.Grammar) {
		const how = "?武器((の命中率|)の代わりに|を(使わ|用い)ず(に|)|によらず){=unarmed};?命中率(:|を|){hit:amount}(の|で|・|/|として|とする|を(用いて|使って)|);?{element}属性(の|で|・|を持つ|として|);?((装備している|装備中の|主装備の|)武器|主装備)(で|による|を用いて|を使って);"
		g.Effect(func(m skill.Match) *skill.Effect {
			effect := &skill.Effect{Kind: "attack", Who: m.Who("who"), Word: m.Word("element")}
			if m.Has("hit") {
				effect.Amounts = []skill.Formula{*m.Amount("hit")}
			}
			return cond.Either(m.Is("unarmed") && !m.Has("hit"), nil, effect)
		},
			"?{who}({to}|を対象に|を(攻撃|)対象として|を(攻撃|)対象とする);"+how+"?{times:amount}回の;(通常の|魔法|武器|)攻撃(判定|)(（命中率{hit:amount}((、|/|・){element}属性|)）|（{element}属性）|)を;?{times:amount}(回|度)(ずつ|続けて|連続で|)|もう1(度|回)|再度|再び;({do}|(仕掛|しか)け{ru1}|発生させ{ru1}|放(つ|ち|ちます))",
			"?{who}({to}|を);"+how+"?{times:amount}(回|度)|もう1(度|回)|再度|再び;攻撃{suru.verb}",
			"?{who}{to};"+how+"(通常|武器|)攻撃判定{edge}", "{who}{to};命中率{hit:amount}で攻撃{stop}", "{begin}攻撃:命中率{hit:amount}((、|・){element}属性|)(の攻撃判定|){stop}",
			"attack {who} (with hit {hit:amount}|with a weapon|) (and {element}|)")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		var with text.Text = sayWithWeapon
		if e.Amounts != nil {
			with = sayWithHit.With(d.Amount(&e.Amounts[0]))
		}
		return d.Striking(e, sayAttack.With(d.Who(e.Who), with, text.When(e.Word != "", sayWithElement.With(d.Game.Word(e.Word).Name))))
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		attacker := x.Doer(e)
		if attacker == nil || !attacker.InPlay() || !x.Fighting() {
			return
		}
		if on = x.Exposed(on, attacker); len(on) == 0 {
			return
		}
		var numbers []int
		if e.Amounts != nil {
			numbers = []int{max(x.Roll(&e.Amounts[0], on[0]), 0)}
		}
		x.Attacks(e, x.World.(Field).Attack(x, attacker, on, numbers, e.Word))
	},
})

var (
	sayAttack      = text.New("{1}に{2}{3}攻撃判定を行う", "attack {1} {2}{3}")
	sayWithWeapon  = text.New("武器による", "with a weapon")
	sayWithHit     = text.New("命中率{1}の", "with hit {1}")
	sayWithElement = text.New("{1}属性の", " and {1}")
)
