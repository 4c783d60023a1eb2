package effects

import (
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Heal restores life.
var Heal = define(skill.Definition{
	Kind:      "heal",
	About:     text.New("回復する", "Heal"),
	Example:   text.Name{JA: "味方1体の《生命》を2D点回復する。", EN: "Heal 1 of the allies by 2D6."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Helps),
	Bounded:   true,
	Revives:   true,
	Phrases: func(g *skill.Grammar) {
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "heal", Who: m.Who("who"), Amount: m.Amount("points")}
		},
			"?{who}(を|{to});{points}(の回復を{do}|回復{suru}){=bare}",
			"{who}を;{points};回復{suru.verb}{=bare}", "?{who}{to};回復{points}{edge}",
			"heal ({who} by {points}|{points} (to {who}|))")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return sayHeal.With(d.Who(e.Who), d.Game.Stat(d.Game.Life).Name, d.Amount(e.Amount))
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		for _, p := range slices.Backward(on) {
			if life := x.World.Value(p, x.Game.Life, ""); !p.Down() || x.Raises(e, p) {
				skill.Heal(x.World, skill.Event{
					Actor: x.Scope.Owner, Subject: p.Holding().ID, Amount: max(x.Changed(e, p, life)-life, 0), Card: x.Scope.Card, Cause: x.ID,
				})
			}
		}
		// The amounts may have read what the last healing restored. This one has yet to land.
		x.Scope.Restored, x.Scope.Healed = 0, nil
	},
})

var sayHeal = text.New("{1}の{2}を{3}点回復する", "restore {3} {2} to {1}")
