package effects

import (
	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// The causes of damage that has no check of its own.
const (
	ByCounter = Counters
	BySplash  = Splashes
)

// Counter deals the attacker damage equal to the check's value (S22). Declared before the dice, it
// waits for the attack to land.
var Counter = define(skill.Definition{
	Kind:      "counter",
	About:     text.New("反撃", "Counter"),
	Example:   text.Name{JA: "あなたを攻撃対象とする攻撃判定が失敗したとき、反撃を行う。", EN: "When anyone misses self, counter."},
	Declared:  skill.Targeted,
	SkillWord: true,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(skill.Match) *skill.Effect { return &skill.Effect{Kind: "counter"} },
			"?({about:check}|攻撃者|対象|それ|攻撃の発生源|(その|攻撃してきた|)(相手|敵)|その発生源|{about:check}の発生源)({to}|で);反撃(を{declare}|{also}|{suru})", "counter")
	},
	Describe: func(skill.Describer, *skill.Effect) text.Text { return sayCounter },
	Term:     func(skill.Describer, *skill.Effect) text.Text { return termCounter },
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		if aim := x.Aim(); e.Until.End == skill.EndOfCheck {
			x.Leave(e, nil)
		} else if aim != nil {
			CounterWith(x.World, x.Run, skill.Event{Actor: x.Scope.Owner, Subject: aim.Actor, Amount: x.Result().Value, Card: x.Scope.Card, Cause: x.ID})
		}
	},
})

// CounterWith deals a counter's damage.
func CounterWith(w skill.World, run *combat.Run, damage skill.Event) {
	if attacker := skill.Find(w, damage.Subject); attacker != nil && !skill.Spares(w, run, attacker, nil, Counters, "") {
		damage.Word, damage.Amount = ByCounter, max(damage.Amount, 0)
		skill.Strengthen(w, run, &damage, true)
		skill.Deal(w, damage)
	}
}

var (
	sayCounter  = text.New("反撃を行う", "counter")
	termCounter = text.New("反撃", "counter")
)
