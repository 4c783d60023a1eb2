package effects

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Splash deals an attack's damage, before anything lessened it, to further targets (S21): its recipients, or with an Amount so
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
			return &skill.Effect{Kind: "splash", Who: m.Who("who"), Amount: m.Amount("n"), Amounts: shareIn(m)}
		},
			"(ダメージ(は|が)|威力){share}で(、|)({who}に|)波及({n:number}体|)を{do}", "for {share} damage splash ({n:number}|onto {who})",
			"(この|その|)波及(の|で与える|による)ダメージ(は|を){share}{rescaled}{=bare}",
			"?{who}({to}|を対象に|を対象として);?{about:check}(を|で|の);波及({n:number}(体|)|)(を{declare}|{also}|{suru})", "splash ({n:number}|onto {who})")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Amount != nil {
			return withShare(d, e, saySplashCount.With(d.Amount(e.Amount)))
		}
		return withShare(d, e, saySplash.With(d.Who(cmp.Or(e.Who, skill.The(skill.Target)))))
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
			for _, p := range slices.Backward(on) {
				SplashOnto(x.World, x.Run, aim, p.Holding().ID, shareOf(x, e, aim.Raw))
			}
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

// SplashOnto deals a splash's damage to another than the attack's target.
func SplashOnto(w skill.World, run *combat.Run, aim *skill.Event, id combat.PieceID, amount int) {
	if p := skill.Find(w, id); id != aim.Subject && p != nil && p.InPlay() && !skill.Spares(w, run, p, nil, Splashes, "") {
		skill.Deal(w, skill.Event{Actor: aim.Actor, Subject: id, Amount: amount, Word: BySplash, Cause: aim.Cause, SplashOf: aim.Check})
	}
}

var (
	saySplash       = text.New("{1}に波及を行う", "splash onto {1}")
	termSplashCount = text.New("波及{1}体", "splash {1}")
	saySplashCount  = text.New("波及{1}体を行う", "splash {1}")
)
