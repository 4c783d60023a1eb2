package senretsu

import (
	"cmp"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/internal/text"
)

// settleTiming fills in a timing that was left out. It refuses a needless target here, since the
// pack's check cannot know the words that were typed.
func settleTiming(s *senretsu.Skill) error {
	s.Timing = cmp.Or(s.Timing, impliedTiming(s))
	if s.Target != "" && (s.Timing == senretsu.OnAttack || s.Timing == senretsu.OnDefense) {
		return pack.Invalid(msgNeedlessTarget.With(s.Timing.Name(), s.Target.Name()))
	}
	return nil
}

// impliedTiming returns the timing that a skill's effects call for, or "". A change to the roll
// suits either side, so it implies none.
func impliedTiming(s *senretsu.Skill) senretsu.Timing {
	var attacks, defends, covers, elemental, damages bool
	for _, e := range s.Effects {
		attacks = attacks || e.Boost != 0 || e.Frenzy != 0 || e.Aim != 0 || e.Splash != 0 || e.Critical
		defends = defends || e.Guard != 0 || e.Evade != 0 || e.Protect != 0 || e.Counter
		covers, elemental, damages = covers || e.Cover, elemental || e.Element != "", damages || e.Damage != 0
	}
	switch {
	case covers || defends && s.Target == senretsu.AtAlly:
		return senretsu.AllyAttacked
	case defends:
		return senretsu.OnDefense
	case attacks || elemental && !damages: // an element beside damage may be meant as a spell
		return senretsu.OnAttack
	}
	return ""
}

var msgNeedlessTarget = text.New("「{1}」のスキルはその攻撃判定にかかるので、対象は選べません。「対象:{2}」を消してください。", "A skill used {1} acts on that attack check, so it picks no target. Remove its target ({2}).")
