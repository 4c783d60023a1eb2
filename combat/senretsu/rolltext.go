package senretsu

import (
	"cmp"
	"slices"

	"shinpan/combat/senretsu/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// sum is a line of arithmetic whose terms have names.
type sum []text.Text

// plus adds a term, unless it is 0.
func (s sum) plus(name text.Text, n int) sum {
	switch {
	case n > 0:
		return append(s, wordPlus.With(name, text.Int(n)))
	case n < 0:
		return append(s, wordMinus.With(name, text.Int(-n)))
	}
	return s
}

// shares adds each card's share of some stats, under the card's name.
func (s sum) shares(c *AttackCheck, sign int, stats ...skill.Stat) sum {
	for _, change := range c.changes {
		switch e, name := change.Effect, WordSkill.With(change.Card); {
		case e.Kind != skill.Modify || !slices.Contains(stats, e.Stat):
		case e.Sets:
			s = append(s, wordChangedBy.With(name))
		default:
			s = s.plus(name, sign*change.By)
		}
	}
	return s
}

func (b *Battle) brief(w weapon) text.Text {
	return wordWeaponBrief.With(b.Engine.Card(w.card).Name, text.Int(w.hit))
}

// ShieldName is nil for someone who has none.
func (b *Battle) ShieldName(f *Fighter) text.Text {
	if f.Shield == nil {
		return nil
	}
	return b.Card(f, f.Shield.Held).Name
}

// heading names the weapon for someone who has two, and the target where there are several.
func (a *attack) heading(b *Battle, c *AttackCheck) text.Text {
	used := b.Engine.Card(c.card)
	names := text.List(text.When(len(b.Engine.Check(a.Check).Aims) > 1, c.target.Name),
		text.When(len(c.attacker.Weapons) > 1 && used.Slot == skill.WeaponSlot, used.Name))
	return text.When(names != nil, wordWith.With(names))
}

// showHit works out the hit number, if anything has changed it.
func (c *AttackCheck) showHit() text.Text {
	terms := sum{text.Int(c.hit)}.plus(statName(effects.Frenzy), c.total(effects.Frenzy)).plus(Evading.Name(), c.total(effects.Evade)).
		plus(statName(effects.Aim), -c.total(effects.Aim)).plus(Guarding.Name(), -c.total(effects.Guard)).shares(c, 1, effects.Hit)
	return text.Aside(AmountOf(WordHit, c.needed), text.When(len(terms) > 1, text.Words(terms...)))
}

func (c *AttackCheck) showRoll(heading text.Text, faces []int, dice int) text.Text {
	shown := make([]text.Text, len(faces))
	for i, face := range faces {
		shown[i] = text.Int(face)
	}
	terms := sum{wordDice.With(text.Int(len(faces)), text.Join(text.Literal(","), shown...))}.
		plus(WordWeak, c.weak).plus(WordResist, -c.resist).plus(wordShaken, -c.shaken).shares(c, 1, effects.Roll)
	var verdict text.Text
	switch {
	case !c.Lands(dice):
		verdict = text.Aside(wordMisses, c.cardBehind(effects.SureMiss))
	case c.critical(dice):
		verdict = wordCrits
	case c.doubles(dice):
		verdict = wordNoCritical.With(cmp.Or(c.cardBehind(effects.NoCritical), c.cardBehind(skill.Immune), text.Text(Guarding.Name())))
	default:
		verdict = text.Aside(wordLands, c.cardBehind(effects.SureHit))
	}
	return wordRollLine.With(heading, text.Words(terms...), text.Int(c.value(dice)), c.showHit(), verdict)
}

// cardBehind names the card that gives the check a flag, or returns nil.
func (c *AttackCheck) cardBehind(kind skill.Kind) text.Text {
	if change := c.changes.Find(kind); change != nil {
		return WordSkill.With(change.Card)
	}
	return nil
}

func (c *AttackCheck) showDamage(heading, shield text.Text, dice int) text.Text {
	terms := sum{wordBaseDamage.With(text.Int(c.value(dice)+c.needed), text.Int(c.value(dice)), text.Int(c.needed))}.
		plus(c.attacker.ProficiencyStat.Name(), c.proficiency).shares(c, 1, effects.Boost, skill.Bonus).plus(Fear.Name(), c.fear).
		plus(wordCritical, c.needed*count(c.critical(dice))).shares(c, 1, skill.DamageDealt)
	if !c.pierces {
		terms = terms.shares(c, -1, effects.Protect).plus(shield, -c.shield)
	}
	if len(terms) > 1 {
		terms = append(terms, wordEquals.With(text.Int(c.Damage(dice))))
	}
	return text.Join(nil, heading, text.Words(terms...))
}

var (
	wordPlus        = text.New("+ {1}{2}", "+ {1} {2}")
	wordMinus       = text.New("− {1}{2}", "− {1} {2}")
	wordChangedBy   = text.New("→ {1}", "→ {1}")
	wordDice        = text.New("{1}D6[{2}]", "{1}D6[{2}]")
	wordShaken      = text.New("動揺", "shaken")
	wordWeaponBrief = text.New("{1}・命中率{2}", "{1}, hit {2}")
	wordWith        = text.New("{1}：", "{1}: ")
	wordCritical    = text.New("クリティカル", "critical")
	wordRollLine    = text.New("🎲 {1}{2} = 判定値**{3}** ／ {4} → {5}", "🎲 {1}{2} = value **{3}** against {4} → {5}")
	wordBaseDamage  = text.New("基本ダメージ{1}（判定値{2} + 命中率{3}）", "base {1} (value {2} + hit {3})")
	wordEquals      = text.New("= **{1}**", "= **{1}**")
	wordMisses      = text.New("**失敗**", "**miss**")
	wordLands       = text.New("**成功**", "**it lands**")
	wordCrits       = text.New("**クリティカル！**", "**critical!**")
	wordNoCritical  = text.New("**成功**（{1}によりクリティカルなし）", "**it lands** ({1} stops the critical)")
)
