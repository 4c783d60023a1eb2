package senretsu

import "shinpan/internal/text"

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

// declared adds each skill's share of one modifier, under the skill's name.
func (s sum) declared(a *attack, share func(Modifiers) int) sum {
	for _, declared := range a.Declared {
		s = s.plus(wordSkill.With(declared.Name), share(declared.Modifiers))
	}
	return s
}

func (w *Weapon) brief() text.Text { return wordWeaponBrief.With(w.Name, text.Int(w.Hit)) }

// showHit works out the hit number, if anything has changed it.
func showHit(c check, m Modifiers) text.Text {
	terms := sum{text.Int(c.weapon.Hit)}.plus(wordFrenzy, m.Frenzy).plus(Evading.Name(), m.Evade).
		plus(wordAim, -m.Aim).plus(Guarding.Name(), -m.Guard)
	return text.Aside(amountOf(wordHit, c.hit), text.When(len(terms) > 1, text.Words(terms...)))
}

func (a *attack) showRoll(c check, attacker *Fighter) text.Text {
	terms := sum{wordDice.With(text.Int(a.Dice[0]), text.Int(a.Dice[1]))}.
		plus(wordWeak, c.weak).plus(wordResist, -c.resist).plus(wordShaken, -attacker.Shaken).
		declared(a, func(m Modifiers) int { return m.Roll })
	var verdict text.Text
	switch dice := a.sum(); {
	case !c.lands(dice):
		verdict = wordMisses
	case c.critical(dice):
		verdict = wordCrits
	case c.doubles(dice):
		verdict = wordBlunted
	default:
		verdict = wordLands
	}
	return wordRollLine.With(attacker.whichWeapon(c), text.Words(terms...), text.Int(c.value(a.sum())), showHit(c, a.total()), verdict)
}

// whichWeapon heads a line with the weapon's name, for someone who has two.
func (f *Fighter) whichWeapon(c check) text.Text {
	return text.When(len(f.Weapons) > 1, wordWith.With(c.weapon.Name))
}

func (a *attack) showDamage(c check, attacker, target *Fighter, onMinion bool) text.Text {
	dice := a.sum()
	terms := sum{wordBaseDamage.With(text.Int(c.value(dice)+c.hit), text.Int(c.value(dice)), text.Int(c.hit))}.
		plus(attacker.ProficiencyStat.Name(), c.talent).declared(a, func(m Modifiers) int { return m.Boost }).plus(Fear.Name(), c.fear)
	if c.critical(dice) {
		terms = terms.plus(wordCritical, c.hit)
	}
	if !onMinion {
		terms = terms.declared(a, func(m Modifiers) int { return -m.Protect })
		if target.Shield != nil {
			terms = terms.plus(target.Shield.Name, -target.Shield.Protect)
		}
	}
	if len(terms) > 1 {
		terms = append(terms, wordEquals.With(text.Int(c.damage(dice))))
	}
	return text.Join(nil, attacker.whichWeapon(c), text.Words(terms...))
}

var (
	wordPlus        = text.New("+ {1}{2}", "+ {1} {2}")
	wordMinus       = text.New("− {1}{2}", "− {1} {2}")
	wordDice        = text.New("2D6[{1},{2}]", "2D6[{1},{2}]")
	wordShaken      = text.New("動揺", "shaken")
	wordWeaponBrief = text.New("{1}・命中率{2}", "{1}, hit {2}")
	wordWith        = text.New("{1}：", "{1}: ")
	wordRollLine    = text.New("🎲 {1}{2} = 判定値**{3}** ／ {4} → {5}", "🎲 {1}{2} = value **{3}** against {4} → {5}")
	wordBaseDamage  = text.New("基本ダメージ{1}（判定値{2} + 命中率{3}）", "base {1} (value {2} + hit {3})")
	wordEquals      = text.New("= **{1}**", "= **{1}**")
	wordMisses      = text.New("**失敗**", "**miss**")
	wordLands       = text.New("**成功**", "**it lands**")
	wordCrits       = text.New("**クリティカル！**", "**critical!**")
	wordBlunted     = text.New("**成功**（防御によりクリティカルなし）", "**it lands** (guard stops the critical)")
)
