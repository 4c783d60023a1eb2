package senretsu

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// rolls is the number of ways that two dice can fall.
const rolls = 36

// tally counts the ways, out of rolls, that an attack has each outcome. damage and value are
// summed over the ways that land.
type tally struct{ lands, critical, knocksBack, downs, damage, value int }

func waysToRoll(sum int) int { return 6 - max(sum-7, 7-sum) }

// countOutcomes is exact if nothing more is declared, the damage goes to the target itself, and of two
// weapons that land the attacker picks the one that hurts more. It knows what viewer's side does.
func countOutcomes(viewer, attacker, target *Fighter, m *Modifiers) tally {
	var slots [2]check
	checks := slots[:len(attacker.Weapons)]
	for i, weapon := range attacker.Weapons {
		checks[i] = newCheck(attacker, target, weapon, m, viewer.knowsAll())
	}
	var t tally
	for dice := 2; dice <= 12; dice++ {
		var best *check
		for i := range checks {
			if c := &checks[i]; c.lands(dice) && (best == nil || c.damage(dice) > best.damage(dice)) {
				best = c
			}
		}
		if best != nil {
			t.count(best, dice, target.HP.Now)
		}
	}
	return t
}

func (t *tally) count(c *check, dice, hp int) {
	ways, damage := waysToRoll(dice), c.damage(dice)
	t.lands += ways
	t.damage += ways * damage
	t.value += ways * c.value(dice)
	if c.critical(dice) {
		t.critical += ways
	}
	if c.hit >= knockbackFrom {
		t.knocksBack += ways
	}
	if damage >= hp {
		t.downs += ways
	}
}

// prospect is the attack check as it would stand after an action.
type prospect struct {
	attacker, target *Fighter
	modifiers        Modifiers
}

// prospect reports false for an action that does not lead up to the dice of a known target.
func (b *Battle) prospect(f *Fighter, action combat.Action) (prospect, bool) {
	if action.Verb == combat.Answer {
		return b.answerProspect(f, action.Value)
	}
	p, art := prospect{attacker: f, target: b.fighter(action.Target)}, f.art(action.Skill)
	attacks := action.Verb == combat.Attack || action.Verb == combat.EnemyAct || action.Verb == AttackAndEnd
	if !attacks || p.target == nil || f.has(Lust) || art != nil && art.Timing != OnAttack {
		return p, false
	}
	if art != nil {
		p.modifiers = art.modifiers(f, p.target, inFull)
	}
	return p, true
}

func (b *Battle) answerProspect(f *Fighter, choice combat.Choice) (prospect, bool) {
	a := b.attack()
	switch top := b.Steps.Top().(type) {
	case *attack:
		if a.Stage != declaring && a.Stage != reacting {
			return prospect{}, false
		}
	case *trigger:
		if top.Timing != AllyAttacked || top.Use != "" {
			return prospect{}, false
		}
	default:
		return prospect{}, false
	}
	p := prospect{b.fighter(a.Attacker), b.fighter(a.Target), a.total()}
	var more Modifiers
	if art := f.art(choice.Skill()); art != nil {
		more = art.chosen(f, p.otherThan(f), choice)
	} else if choice == chooseGuard || choice == chooseEvade {
		more = f.Stance.modifiers()
	}
	if p.modifiers.add(&more, 1); more.Cover {
		p.target = f
	}
	return p, true
}

// otherThan is the target of the skills that f uses on the check.
func (p *prospect) otherThan(f *Fighter) *Fighter {
	if f == p.target {
		return p.attacker
	}
	return p.target
}

// Odds implements combat.Presenter.
func (b *Battle) Odds(action combat.Action) text.Text {
	f := b.fighter(action.Piece)
	if f == nil {
		return nil
	}
	if action.Verb == Escape {
		return oddsEscape.With(percent(b.waysToEscape(f)))
	}
	p, ok := b.prospect(f, action)
	if !ok {
		return nil
	}
	t := countOutcomes(f, p.attacker, p.target, &p.modifiers)
	lands, downs := oddsLands, oddsDowns
	if f != p.attacker {
		lands, downs = oddsStruck, oddsFalls
	}
	return text.Join(oddsGap, lands.With(percent(t.lands)), oddsMean.With(text.Decimal(float64(t.damage)/rolls)),
		text.When(t.downs > 0 && b.seesHP(f, p.target), downs.With(percent(t.downs))),
		text.When(t.critical > 0, oddsCritical.With(percent(t.critical))), text.When(t.knocksBack > 0, wordKnockback))
}

func (b *Battle) seesHP(viewer, f *Fighter) bool { return viewer.knowsAll() || !b.hidesHP(f) }

func (b *Battle) waysToEscape(f *Fighter) int {
	ways := 0
	for dice := max(b.pursuit(f)-f.Speed, 2); dice <= 12; dice++ {
		ways += waysToRoll(dice)
	}
	return ways
}

func percent(ways int) text.Text { return text.Percent(float64(ways) / rolls) }

var (
	oddsLands    = text.New("成功{1}", "lands {1}")
	oddsMean     = text.New("平均{1}ダメージ", "mean damage {1}")
	oddsDowns    = text.New("撃破{1}", "downs {1}")
	oddsStruck   = text.New("被弾{1}", "it lands {1}")
	oddsFalls    = text.New("戦闘不能{1}", "it downs {1}")
	oddsCritical = text.New("クリティカル{1}", "critical {1}")
	oddsEscape   = text.New("成功{1}", "succeeds {1}")
	oddsGap      = text.New("・", " · ")
)
