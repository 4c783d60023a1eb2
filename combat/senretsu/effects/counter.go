package effects

import (
	"cmp"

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
		g.Effect(func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "counter", Amounts: shareIn(m)} },
			"(ダメージ(は|が)|威力){share}で(、|)反撃を{do}", "for {share} damage counter", "(この|その|)反撃(の|で与える|による)ダメージ(は|を){share}{rescaled}{=bare}",
			"?({about:check}|攻撃者|対象|それ|攻撃の発生源|(その|攻撃してきた|)(相手|敵)|その発生源|{about:check}の発生源)({to}|で);反撃(を{declare}|{also}|{suru})", "counter")
		more := func(m skill.Match) *skill.Effect { return &skill.Effect{Kind: "counter", Amount: m.Amount("points")} }
		g.Effect(more,
			"{points}点増しの反撃を{do}", "counter with {points} more")
		// The reader adds this to the counter before it.
		g.Effect(more,
			"(この|その|)反撃(の|で与える|が与える|による)ダメージ(に|には|は|を);({points}を(加え{ru1}|加算{suru}|上乗せ{suru})|+{points}({suru})|{points}(増え{ru1}|増や{su}|増加{suru})|+{points}の修整を{give}){=bare}", "{points}を;(この|その|)反撃のダメージに;(加え{ru1}|加算{suru}|上乗せ{suru}){=bare}")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Amount != nil {
			return sayCounterMore.With(d.Amount(e.Amount))
		}
		return withShare(d, e, sayCounter)
	},
	Term: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Amount != nil {
			return termCounterMore.With(d.Signed(e.Amount))
		}
		return termCounter
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		if aim := x.Aim(); e.Until.End == skill.EndOfCheck {
			x.Leave(e, nil)
		} else if aim != nil {
			CounterWith(x.World, x.Run, skill.Event{Actor: x.Scope.Owner, Subject: aim.Actor, Amount: shareOf(x, e, x.Result().Value) + x.Amount(cmp.Or(e.Amount, skill.Number(0))), Card: x.Scope.Card, Cause: x.ID})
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
	sayCounter      = text.New("反撃を行う", "counter")
	sayCounterMore  = text.New("{1}点増しの反撃を行う", "counter with {1} more")
	termCounterMore = text.New("反撃{1}", "counter {1}")
	termCounter     = text.New("反撃", "counter")
)
