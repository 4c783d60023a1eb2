package effects

import (
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

// Adjust changes the damage or the healing that is under way. With a Who, it changes the damage
// that each of those is about to take.
var Adjust = define(skill.Definition{
	Kind:    "adjust",
	About:   text.New("受ける直前のダメージや回復を変える", "Change damage or healing before it lands"),
	Example: text.Name{JA: "自身がダメージを受けるときに使用する。そのダメージを半分にする。", EN: "When self is about to be damaged by anyone (optional), set that damage to [its value ÷ 2]."},
	Edits:   skill.TheDamage,
	Bounded: true,
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		what := cond.Either[text.Text](d.Moment == skill.Healing, wordThatHealing, wordThatDamage)
		if e.Who != nil {
			what = sayDamageTo.With(d.Who(e.Who))
		}
		if e.Sets {
			return sayAdjustTo.With(what, d.Amount(e.Amount))
		}
		return sayAdjustBy.With(what, d.Signed(e.Amount))
	},
	Useless: func(x *skill.Context, e *skill.Effect, _ []skill.Piece) bool {
		return x.Event.Over || isIgnored(x, x.Event) && x.Changed(e, nil, x.Event.Amount) <= x.Event.Amount
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		if e.Who == nil && x.Scope.Event != 0 {
			adjust(x, e, x.Event)
		}
		for _, p := range on {
			for _, damage := range slices.Backward(x.State.Events) {
				if damage.Subject == p.Holding().ID && damage.Raw > 0 && !damage.Over {
					adjust(x, e, damage)
					break
				}
			}
		}
	},
})

// isIgnored is whether some damage cannot be lessened by the card at hand.
func isIgnored(x *skill.Context, damage *skill.Event) bool {
	isBurst := func(a skill.Ability) bool { return a.IsBurst() }
	return slices.Contains(damage.Ignores, skill.Reductions) || slices.Contains(damage.Ignores, skill.UsedBurst) && slices.ContainsFunc(x.Card().Abilities, isBurst)
}

func adjust(x *skill.Context, e *skill.Effect, event *skill.Event) {
	before := event.Amount
	after := max(x.Changed(e, skill.Find(x.World, event.Subject), before), 0)
	if event.Over || after < before && isIgnored(x, event) {
		return
	}
	event.Amount, event.Raw, x.Scope.Spared = after, event.Raw+after-before, max(before-after, 0)
	x.Run.Tell(cond.Either(x.Scope.Moment == skill.Healing, msgHealingAdjusted, msgDamageAdjusted), text.Int(before), text.Int(after))
}

var (
	wordThatDamage     = text.New("そのダメージ", "that damage")
	wordThatHealing    = text.New("その回復量", "that healing")
	sayDamageTo        = text.New("{1}が受けるダメージ", "the damage to {1}")
	sayAdjustBy        = text.New("{1}を{2}する", "change {1} by {2}")
	sayAdjustTo        = text.New("{1}を{2}にする", "set {1} to {2}")
	msgDamageAdjusted  = text.New("　ダメージ {1} → {2}", "　damage {1} → {2}")
	msgHealingAdjusted = text.New("　回復 {1} → {2}", "　healing {1} → {2}")
)
