package effects

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Splash deals an attack's damage to further targets (S21): its recipients, or with an Amount so
// many that the attacker picks before the dice.
var Splash = define(skill.Definition{
	Kind:      "splash",
	About:     text.New("波及", "Splash"),
	Example:   text.Name{JA: "攻撃対象と同じ戦列にいる敵を2体まで選択し、波及を行う。", EN: "Splash 2."},
	Declared:  skill.Declaring,
	SkillWord: true,
	Intent:    skill.Always(skill.Harms),
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "splash", Who: m.Who("who"), Amount: m.Amount("n")}
		},
			"?{who}({to}|を対象に|を対象として);?{about:check}(を|で|の);波及({n:number}(体|)|)(を{declare}|{also}|{suru})", "splash ({n:number}|onto {who})")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Amount != nil {
			return saySplashCount.With(d.Amount(e.Amount))
		}
		return saySplash.With(d.Who(cmp.Or(e.Who, skill.The(skill.Target))))
	},
	Term: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Amount != nil {
			return termSplashCount.With(d.Amount(e.Amount))
		}
		return d.Game.Word(Splashes).Name
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		aim := x.Aim()
		switch {
		case aim == nil:
		case e.Until.End != skill.EndOfCheck:
			SplashOnto(x.World, x.Run, aim, skill.IDs(on))
		case e.Amount != nil:
			x.Leave(e, nil)
		default:
			// Those that it falls on are settled now, and kept as the targets of what is left.
			targets := x.Scope.Targets
			x.Scope.Targets = skill.IDs(on)
			x.Leave(e, nil)
			x.Scope.Targets = targets
		}
	},
})

// SplashOnto deals what an attack did to its target, before anything lessened it, to others.
func SplashOnto(w skill.World, run *combat.Run, aim *skill.Event, others []combat.PieceID) {
	for _, id := range slices.Backward(others) {
		if p := skill.Find(w, id); id != aim.Subject && p != nil && p.InPlay() && !skill.Spares(w, run, p, nil, Splashes, "") {
			skill.Deal(w, skill.Event{Actor: aim.Actor, Subject: id, Amount: aim.Raw, Word: BySplash, Cause: aim.Cause})
		}
	}
}

var (
	saySplash       = text.New("{1}に波及を行う", "splash onto {1}")
	termSplashCount = text.New("波及{1}体", "splash {1}")
	saySplashCount  = text.New("波及{1}体を行う", "splash {1}")
)
