package effects

import (
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Adjust changes the damage or the healing that is under way.
var Adjust = define(skill.Definition{
	Kind:    "adjust",
	About:   text.New("受ける直前のダメージや回復を変える", "Change damage or healing before it lands"),
	Example: text.Name{JA: "自身がダメージを受けるときに使用する。そのダメージを半分にする。", EN: "When self is about to be damaged by anyone (optional), set that amount to its value ÷ 2."},
	Edits:   skill.TheDamage,
	Bounded: true,
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		what := either(d.Moment == skill.Healing, wordThatHealing, wordThatDamage)
		if e.Sets {
			return sayAdjustTo.With(what, d.Amount(e.Amount))
		}
		return sayAdjustBy.With(what, d.Signed(e.Amount))
	},
	Useless: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) bool {
		return x.Event.Over || slices.Contains(x.Event.Ignores, skill.Reductions) && x.Changed(e, nil, x.Event.Amount) <= x.Event.Amount
	},
	Run: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) {
		before := x.Event.Amount
		after := max(x.Changed(e, skill.Find(x.World, x.Event.Subject), before), 0)
		if x.Scope.Event == 0 || x.Event.Over || after < before && slices.Contains(x.Event.Ignores, skill.Reductions) {
			return
		}
		x.Event.Amount, x.Event.Raw, x.Scope.Spared = after, x.Event.Raw+after-before, max(before-after, 0)
		x.Run.Tell(either(x.Scope.Moment == skill.Healing, msgHealingAdjusted, msgDamageAdjusted), text.Int(before), text.Int(after))
	},
})

var (
	wordThatDamage     = text.New("そのダメージ", "that damage")
	wordThatHealing    = text.New("その回復量", "that healing")
	sayAdjustBy        = text.New("{1}を{2}する", "change {1} by {2}")
	sayAdjustTo        = text.New("{1}を{2}にする", "set {1} to {2}")
	msgDamageAdjusted  = text.New("　ダメージ {1} → {2}", "　damage {1} → {2}")
	msgHealingAdjusted = text.New("　回復 {1} → {2}", "　healing {1} → {2}")
)
