package effects

import (
	"cmp"
	"slices"

	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var _ = define(skill.Definition{
	Kind:      skill.Dismiss,
	About:     text.New("ミニオンを取り除く", "Remove minions"),
	Example:   text.Name{JA: "敵ひとりのミニオンをすべて取り除く。", EN: "Dismiss all minions of 1 of the opponents."},
	Recipient: skill.TheOwner,
	Phrases: func(g *skill.Grammar) {
		const gone = "(戦場から|);(取り除{ku}|取り除かれ{ru1}|消滅{suru}|消え{ru1}|除去{suru}|破壊{suru}|消{su})"
		g.Effect(func(m skill.Match) *skill.Effect {
			effect := &skill.Effect{Kind: skill.Dismiss, Who: m.Who("who"), Amount: m.Amount("n")}
			if m.Is("this") {
				effect.Amount = skill.Number(1)
			}
			return cond.Either(effect.Amount == nil && !m.Is("all"), nil, effect)
		},
			"({who}の|)(すべての{=all}|(この|その){=this}|)ミニオン(を|は|を{n:number}体|{n:number}体を|をすべて{=all}|すべてを{=all})"+gone,
			"dismiss (all{=all}|{n:number}) minions of {who}")
		g.Event(func(m skill.Match) *skill.Part {
			part := &skill.Part{Trigger: &skill.Trigger{Moment: skill.Dismissed, Subject: cmp.Or(m.Who("who"), skill.The(skill.Self))}}
			if m.Has("name") {
				part.Trigger.Name = m.Name("name").Text
			}
			if m.Is("struck") {
				part.If = &skill.Condition{Test: skill.ByDamage}
			}
			return part
		}, "(({who}の|この|その|)ミニオン({name}|)|{name}|これ)が;?(ダメージ|攻撃)(で|によって|により){=struck};(取り除かれ{ru1.ed}|破壊され{ru1.ed})", "a minion ({name}|) of {who} is removed")
	},
	Describe: func(d skill.Describer, e *skill.Effect) text.Text {
		if e.Amount == nil {
			return sayDismissAll.With(d.Who(e.Who))
		}
		return sayDismiss.With(d.Who(e.Who), d.Amount(e.Amount))
	},
	Useless: func(x *skill.Context, _ *skill.Effect, on []skill.Piece) bool {
		return !slices.ContainsFunc(on, func(p skill.Piece) bool { return MinionsOf(x.State, p.Holding().ID) != nil })
	},
	Run: func(x *skill.Context, e *skill.Effect, on []skill.Piece) {
		for _, p := range on {
			minions := MinionsOf(x.State, p.Holding().ID)
			// A minion that dismisses one means itself.
			if i := slices.IndexFunc(minions, func(l skill.Lasting) bool { return l.Serial == x.Scope.Source.Serial }); i > 0 {
				minions[0], minions[i] = minions[i], minions[0]
			}
			if e.Amount != nil {
				minions = minions[:min(len(minions), max(x.Amount(e.Amount), 0))]
			}
			x.Scope.Paid, x.Scope.Done = len(minions), len(minions) > 0
			for _, minion := range minions {
				leaves(x.World, x.Run, minion.Effect, p)
				Dismiss(x.State, minion.Serial)
				skill.Announce(x.World, skill.Dismissed, skill.Event{Actor: x.Scope.Owner, Subject: p.Holding().ID, Name: minion.Effect.Name, Cause: x.ID})
			}
		}
	},
})

var (
	sayDismiss    = text.New("{1}のミニオンを{2}体取り除く", "dismiss {2} minions of {1}")
	sayDismissAll = text.New("{1}のミニオンをすべて取り除く", "dismiss all minions of {1}")
)
