package senretsu

import (
	"cmp"
	"slices"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/internal/text"
)

// settleTiming fills in a timing that was left out. It refuses a needless target here, since the
// pack's check cannot know the words that were typed.
func settleTiming(s *senretsu.Skill) error {
	s.Timing = cmp.Or(s.Timing, impliedTiming(s))
	if s.Target != "" && (s.Timing == senretsu.OnAttack || s.Timing == senretsu.OnDefense) {
		return pack.Invalid(faultNeedlessTarget.With(s.Timing.Name(), s.Target.Name()))
	}
	s.Effects = gainsToOwner(s)
	return nil
}

// gainsToOwner sends each gain that names nobody to the skill's owner, where the pack's default
// would hand it to an opponent (C2).
func gainsToOwner(s *senretsu.Skill) (effects []senretsu.Effect) {
	harmsTarget := slices.ContainsFunc(s.Effects, func(e senretsu.Effect) bool { return e.To == "" && harmOf(e.Change) != senretsu.Change{} })
	facesOpponent := slices.Contains([]senretsu.Timing{senretsu.OnAttack, senretsu.OnDefense, senretsu.WhenHit, senretsu.Downing}, s.Timing)
	if s.Target != senretsu.AtOpponent && (s.Target != "" || !facesOpponent && (!harmsTarget || cmp.Or(s.Timing, senretsu.Anytime) != senretsu.Anytime)) {
		return s.Effects
	}
	for _, e := range s.Effects {
		gain := senretsu.Effect{Change: gainOf(e.Change), Summon: e.Summon}
		harm := harmOf(e.Change)
		switch {
		case e.To != "" || gain == senretsu.Effect{}:
			effects = append(effects, e)
		case harm == senretsu.Change{}:
			e.To = senretsu.ToSelf
			effects = append(effects, e)
		default:
			gain.To, gain.Per, gain.If = senretsu.ToSelf, e.Per, e.If
			harm.Per, harm.If, harm.Score, harm.Faith = e.Per, e.If, e.Score, e.Faith
			effects = append(effects, senretsu.Effect{Modifiers: e.Modifiers, Change: harm, Manual: e.Manual}, gain)
		}
	}
	return effects
}

func gainOf(c senretsu.Change) senretsu.Change {
	gain := senretsu.Change{Heal: c.Heal, Cure: c.Cure, Speed: max(c.Speed, 0), Mastery: max(c.Mastery, 0), Mana: max(c.Mana, 0), ExtraTurn: c.ExtraTurn}
	if c.Damage == 0 {
		gain.Dice = c.Dice
	}
	if c.Inflict == senretsu.Ward {
		gain.Inflict = c.Inflict
	}
	if c.Cure == senretsu.Remedy(senretsu.Ward) {
		gain.Cure = ""
	}
	return gain
}

// harmOf returns what of a change is not in gainOf, and acts on its recipient.
func harmOf(c senretsu.Change) senretsu.Change {
	gain := gainOf(c)
	harm := senretsu.Change{Damage: c.Damage, Dice: c.Dice - gain.Dice, Speed: min(c.Speed, 0), Mastery: min(c.Mastery, 0), Mana: min(c.Mana, 0), Move: c.Move, Topple: c.Topple}
	if gain.Inflict == "" {
		harm.Inflict = c.Inflict
	}
	if gain.Cure == "" {
		harm.Cure = c.Cure
	}
	return harm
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

var faultNeedlessTarget = text.New("「{1}」のスキルはその攻撃判定にかかるので、対象は選べません。「対象:{2}」を消してください。", "A skill used {1} acts on that attack check, so it picks no target. Remove its target ({2}).")
