package effects

import (
	"cmp"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Change adds to, takes from or sets life or a resource. A loss of life is no damage (C4).
var Change = define(skill.Definition{
	Kind:      "change",
	About:     text.New("命運・HPやリソースを増減する", "Gain, lose or set life or a resource"),
	Example:   text.Name{JA: "敵1体は《生命》を3点失う。", EN: "Change 《life》 of 1 of the opponents by -3."},
	Recipient: skill.ByIntent,
	Intent:    changeIntent,
	Bounded:   true,
	Revives:   true,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			effect := &skill.Effect{Kind: "change", Who: m.Who("who"), Stat: g.Game.Life, Amount: cmp.Or(m.Amount("amount"), m.Amount("points")), Sets: true}
			if m.Is("down") {
				effect.Amount = skill.Number(0)
			}
			// A domain comes back by an effect of its own.
			return cond.Either(effect.Who != nil && effect.Who.Role == skill.Domains && !m.Is("down"), nil, effect)
		},
			"?{who:whom};({life}(を|が|){amount}(点|)|{points:amount}(点の|の|と同じ){life}|({life}(が|を)|){points:shareofmost})(で|の状態で|にして|として|残して);(復活{suru}|生存{suru}|生き残{ru}|第{number}形態(に|へ)移行{suru}|復帰{suru}|蘇生{suru}|踏みとどま{ru}|持ちこたえ{ru1}|戦闘に復帰{suru}|(耐|た)え{ru1}|(立ち|起き)上が{ru}|戦闘不能(から|を)(回復|復帰|解除){suru}){=subject}",
			"{who:whom};(戦闘不能に{suru}|消滅させ{ru1}|破壊{suru.verb}|即死させ{ru1}){=down}",
			"~戦闘不能に{suru.verb}{=down}", "~{amount:number}で(止め{ru1}|止ま{ru}|踏みとどま{ru}|持ちこたえ{ru1}|耐え{ru1}){=subject}",
			"(戦闘不能にな{ru}"+cond.Either(g.Game.Ring, "|消滅{suru}", "")+"){=down}{=subject}{=bare}")
	},
	Describe: describeChange,
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		taken := 0
		for _, p := range on {
			had := x.World.Value(p, e.Stat, e.Name)
			value := x.Changed(e, p, had)
			switch {
			case p.Down() && !x.Raises(e, p):
				continue
			case e.Stat == x.Game.Life:
				skill.Lose(x.World, x.Run, skill.Event{Actor: x.Scope.Owner, Cause: x.ID, Card: x.Scope.Card}, p, value)
			case x.World.Pays(p, e.Stat):
				x.World.SetValue(p, e.Stat, e.Name, value)
				tellChange(x, e, p, had, value)
			}
			if lost := had - x.World.Value(p, e.Stat, e.Name); lost > 0 {
				taken, x.Scope.PaidSecret = taken+lost, x.Scope.PaidSecret || x.World.Hides(p, e.Stat)
			}
		}
		x.Scope.Paid = cmp.Or(taken, x.Scope.Paid)
	},
})

func changeIntent(g *skill.Game, e *skill.Effect) skill.Intent {
	lowers := e.Amount.Negative() || e.Sets && (e.Amount.Is(0) || e.Amount.Op == skill.DivideUp || e.Amount.Op == skill.DivideOff)
	return cond.Either(lowers == g.Stat(e.Stat).Burden, skill.Helps, skill.Harms)
}

func describeChange(d skill.Describer, e *skill.Effect) text.Text {
	who, name := d.Who(e.Who), d.Name(e.Stat, e.Name)
	if e.Stat == skill.SkillCost {
		// Where skills have a currency, only those that are used by choice have their price changed.
		name = cond.Either(d.Game.Currency == "", sayCostIn, sayActCostIn).With(d.Game.Stat(skill.Stat(e.Word)).Name)
	}
	switch {
	case e.Sets:
		return saySet.With(who, name, d.Amount(e.Amount))
	case e.UpTo:
		return sayChangeUpTo.With(who, name, d.Signed(e.Amount))
	}
	return sayChange.With(who, name, d.Signed(e.Amount))
}

// tellChange leaves out the totals where they are an enemy's own business.
func tellChange(x *skill.Context, e *skill.Effect, p skill.Piece, had, wanted int) {
	name := skill.Describer{Game: x.Game}.Name(e.Stat, e.Name)
	switch {
	case x.Run.Quiet:
	case !x.World.Hides(p, e.Stat):
		x.Run.Tell(msgChanged, p.Holding().Name, name, text.Int(had), text.Int(x.World.Value(p, e.Stat, e.Name)))
	case e.Sets:
		x.Run.Tell(msgChangedHidden, p.Holding().Name, name, nil)
	default:
		x.Run.Tell(msgChangedHidden, p.Holding().Name, name, text.Signed(wanted-had))
	}
}

var (
	sayChange        = text.New("{1}の{2}を{3}する", "change {2} of {1} by {3}")
	sayChangeUpTo    = text.New("{1}の{2}に{3}点までの修整を与える", "change {2} of {1} by up to {3}")
	saySet           = text.New("{1}の{2}を{3}にする", "set {2} of {1} to {3}")
	sayCostIn        = text.New("スキルの{1}消費", "skill cost in {1}")
	sayActCostIn     = text.New("アクトスキルの{1}消費", "act skill cost in {1}")
	msgChanged       = text.New("　{1}：{2} {3} → {4}", "　{1}: {2} {3} → {4}")
	msgChangedHidden = text.New("　{1}：{2}が変化 {3}", "　{1}: {2} changes {3}")
)
