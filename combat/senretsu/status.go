package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Has is whether it has a status.
func (v *Vitals) Has(status Status) bool { return slices.Contains(v.Statuses, status) }

// setStatus applies no rule. It never writes to the old slice, which a view may share.
func (v *Vitals) setStatus(status Status, held bool) {
	switch i, had := slices.BinarySearch(v.Statuses, status); {
	case held && !had:
		v.Statuses = slices.Concat(v.Statuses[:i], []Status{status}, v.Statuses[i:])
	case had && !held:
		v.Statuses = slices.Concat(v.Statuses[:i], v.Statuses[i+1:])
	}
}

// Ailments counts its statuses but ward.
func (v *Vitals) Ailments() int { return len(v.Statuses) - count(v.Has(Ward)) }

// Inflict implements effects.Field. Ward takes the place of a status (S29).
func (b *Battle) Inflict(x *skill.Context, p skill.Piece, word skill.Word) bool {
	f, status := p.(*Fighter), Status(word)
	switch {
	case word == effects.Toppled:
		if f.Toppled = x.Fighting() && f.InPlay(); f.Toppled {
			x.Run.Tell(msgTopples, f.Name)
		}
		return f.Toppled
	case f.Has(status):
		x.Run.Tell(msgAlreadyHas, f.Name, status.Name())
	case f.Has(Ward):
		f.setStatus(Ward, false)
		x.Run.Tell(msgWarded, f.Name, status.Name())
	default:
		f.setStatus(status, true)
		x.Run.Tell(msgInflicted, f.Name, status.Name())
		return true
	}
	return false
}

// Cure implements effects.Field. Curse takes the place of any other status (S28).
func (b *Battle) Cure(run *combat.Run, p skill.Piece, cured []skill.Word) []skill.Word {
	f := p.(*Fighter)
	switch {
	case len(cured) == 0:
		run.Warn(f.ID, warnNoCure, f.Name)
		run.Tell(msgNothingToCure, f.Name)
	case f.Has(Curse) && cured[0] != effects.Toppled && (len(cured) > 1 || cured[0] != effects.Curse):
		cured = []skill.Word{effects.Curse}
		run.Tell(msgCurseInstead, f.Name)
	default:
		run.Tell(msgCured, f.Name, text.ListOf(cured, func(word skill.Word) text.Text { return effects.Game.Word(word).Name }))
	}
	for _, word := range cured {
		b.SetValue(f, skill.Stat(word), "", 0)
	}
	// The end that one was given must not take away the same status gained anew.
	b.Engine.Remove(func(l *skill.Lasting) bool {
		return l.Holder == f.ID && l.Effect.Kind == effects.Inflict && slices.Contains(cured, l.Effect.Word)
	})
	return cured
}

var (
	msgInflicted     = text.New("{1}は**{2}**状態になりました。", "{1} gains **{2}**.")
	msgTopples       = text.New("{1}は**転倒**。次のターンが始まるまでスキルワードを使えません。", "{1} is **toppled**: no skill words until the next turn starts.")
	msgAlreadyHas    = text.New("{1}はすでに{2}状態です。", "{1} has {2} already.")
	msgWarded        = text.New("{1}は{2}を防ぎ、代わりに**抵抗**を失いました。", "{1} loses **ward** instead of gaining {2}.")
	msgCured         = text.New("{1}の**{2}**が治りました。", "{1} is cured of **{2}**.")
	msgCurseInstead  = text.New("{1}は、代わりに**呪い**が治りました。", "{1} is cured of **curse** instead.")
	msgNothingToCure = text.New("{1}には、これで治る状態異常がありません。", "{1} has nothing that this cures.")
	warnNoCure       = text.New("{1}には、これで治る状態異常がありません。", "{1} has nothing that this would cure.")
)
