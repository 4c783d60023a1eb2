package senretsu

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/text"
)

func (v *Vitals) has(status Status) bool { return slices.Contains(v.Statuses, status) }

// setStatus applies no rule. It never writes to the old slice, which a view may share.
func (v *Vitals) setStatus(status Status, held bool) {
	switch i, had := slices.BinarySearch(v.Statuses, status); {
	case held && !had:
		v.Statuses = slices.Concat(v.Statuses[:i], []Status{status}, v.Statuses[i:])
	case had && !held:
		v.Statuses = slices.Concat(v.Statuses[:i], v.Statuses[i+1:])
	}
}

// inflict gives a status, unless ward takes its place (S29).
func (f *Fighter) inflict(run *combat.Run, status Status) {
	switch {
	case f.has(status):
		run.Tell(msgAlreadyHas, f.name(), status.Name())
	case f.has(Ward):
		f.setStatus(Ward, false)
		run.Tell(msgWarded, f.name(), status.Name())
	default:
		f.setStatus(status, true)
		run.Tell(msgInflicted, f.name(), status.Name())
	}
}

// curable lists the statuses of v that the remedy is for.
func (v *Vitals) curable(remedy Remedy) []Status {
	var found []Status
	for _, status := range v.Statuses {
		if Remedy(status) == remedy || remedy == AllAilments && status != Ward {
			found = append(found, status)
		}
	}
	return found
}

// cure removes statuses, unless curse takes their place (S28).
func (f *Fighter) cure(run *combat.Run, remedy Remedy) {
	cured := f.curable(remedy)
	switch {
	case len(cured) == 0:
		run.Warn(f.ID, warnNoCure, f.name())
		run.Tell(msgNothingToCure, f.name())
	case f.has(Curse) && (len(cured) > 1 || cured[0] != Curse):
		f.setStatus(Curse, false)
		run.Tell(msgCurseInstead, f.name())
	default:
		for _, status := range cured {
			f.setStatus(status, false)
		}
		run.Tell(msgCured, f.name(), names(cured))
	}
}

var (
	msgInflicted     = text.New("{1}は**{2}**状態になりました。", "{1} gains **{2}**.")
	msgAlreadyHas    = text.New("{1}はすでに{2}状態です。", "{1} has {2} already.")
	msgWarded        = text.New("{1}は{2}を防ぎ、代わりに**抵抗**を失いました。", "{1} loses **ward** instead of gaining {2}.")
	msgCured         = text.New("{1}の**{2}**が治りました。", "{1} is cured of **{2}**.")
	msgCurseInstead  = text.New("{1}は、代わりに**呪い**が治りました。", "{1} is cured of **curse** instead.")
	msgNothingToCure = text.New("{1}には、これで治る状態異常がありません。", "{1} has nothing that this cures.")
)
