package effects

import (
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
	"slices"
)

// The game has no statuses of its own, so by our ruling they are the tags that opponents give.
var _ = define(skill.Definition{
	Kind:      "cure",
	About:     text.New("敵から受けた状態を解除する", "Remove the tags that opponents gave"),
	Example:   text.Name{JA: "復讐者1人の状態異常をすべて解除する。", EN: "Cure 1 of the avengers of all statuses."},
	Recipient: skill.ByIntent,
	Intent:    skill.Always(skill.Helps),
	Phrases: func(g *skill.Grammar) {
		const cured = "(解除{suru}|回復{suru}|取り除{ku}|治{su}|消{su}|除去{suru})"
		g.Effect(func(m skill.Match) *skill.Effect {
			return &skill.Effect{Kind: "cure", Who: m.Who("who"), Word: cond.Either(m.Is("that"), skill.ThatStatus, skill.Ailment)}
		},
			"?{who}(の|から|が受けている|の受けている|に付与されている)|受けている;(すべての{ailment}を|{ailment}(をすべて|すべてを));"+cured,
			"((付与された|受けた|)その(状態|{ailment})|(付与された|受けた){ailment})を;"+cured+"{=that}",
			"{who}のその{ailment}を;"+cured+"{=that}", "cure {who} of (all statuses|that status{=that})")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		return cond.Either(e.Word == skill.ThatStatus, sayCureThat, sayCureAll).With(d.Who(e.Who))
	},
	Useless: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) bool {
		return !slices.ContainsFunc(on, func(p skill.Piece) bool { return skill.Afflictions(x.World, p) != nil })
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		x.Scope.Paid = 0
		for _, p := range on {
			for _, name := range skill.Afflictions(x.World, p) {
				if e.Word == skill.Ailment || name == x.Event.Name {
					p.Holding().EndMark(x.Run, name)
					x.Scope.Paid++
				}
			}
		}
		x.Scope.Done = x.Scope.Paid > 0
	},
})

var (
	sayCureAll  = text.New("{1}の状態異常をすべて解除する", "cure {1} of all statuses")
	sayCureThat = text.New("{1}のその状態異常を解除する", "cure {1} of that status")
)
