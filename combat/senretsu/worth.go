package senretsu

// The chooser counts everything in points of damage. These are its rough exchange rates.
const (
	masteryExpense = 2.5
	manaExpense    = 1.0
	tokenExpense   = 1.0 // a point of score or faith
	itemExpense    = 6.0
	ailmentWorth   = 4.0
	knockbackWorth = 2.0
	minionWorth    = 12.0
	turnWorth      = 12.0
	downingWorth   = 10.0
)

// expense is what paying for a skill is reckoned to lose.
func (f *Fighter) expense(s *Skill) float64 {
	expense := masteryExpense*float64(s.masteryCost()) + manaExpense*float64(s.Cost.Mana) + tokenExpense*float64(s.Cost.Score+s.Cost.Faith)
	expense += float64(s.Cost.HP*f.HP.Max) / float64(max(f.HP.Now-s.Cost.HP, 1)) / 2
	if s.Cost.Item != "" {
		expense += itemExpense
	}
	return expense
}

// might is roughly how hard f hits.
func (f *Fighter) might() float64 { return float64(f.Weapons[0].Hit + f.stat(f.ProficiencyStat)) }

// urgency weights a point of f's HP: it counts for more the nearer f is to going down. It reads
// only the band, which everyone can see.
func (f *Fighter) urgency() float64 {
	return 1 + 0.25*float64(Unhurt-bandOf(f.HP.Now, f.HP.Max))
}

// appraise gives the good that an attack does the side of viewer, and the chance that it lands.
func (b *Battle) appraise(viewer *Fighter, p *prospect) (worth, lands float64) {
	t := countOutcomes(viewer, p.attacker, p.target, &p.modifiers)
	worth = float64(t.damage)*p.target.urgency() + knockbackWorth*float64(t.knocksBack)
	if b.seesHP(viewer, p.target) {
		worth += downingWorth * float64(t.downs)
	}
	if splash := p.modifiers.Splash; splash > 0 {
		worth += float64(t.damage * clamp(len(b.targets(p.attacker))-1, 0, splash))
	}
	if p.modifiers.Counter {
		worth -= float64(t.value)
	}
	if p.target.Side == viewer.Side {
		worth = -worth
	}
	return worth / rolls, float64(t.lands) / rolls
}

// declarationWorth is the worth of an attack after f has used art, which may be nil.
func (b *Battle) declarationWorth(f *Fighter, p *prospect, art *Art) float64 {
	worth, lands := b.appraise(f, p)
	if art != nil {
		worth += lands*b.skillWorth(f, art.Skill, p.otherThan(f)) - f.expense(art.Skill)
	}
	return worth
}

// skillWorth is the good that a skill's effects on characters do the user's side.
func (b *Battle) skillWorth(user *Fighter, s *Skill, target *Fighter) float64 {
	worth := 0.0
	for i := range s.Effects {
		effect := &s.Effects[i]
		worth += b.changeWorth(user, &effect.Change, target)
		if effect.Summon != nil && len(user.Minions) == 0 && (!effect.aimed() || target == user) {
			worth += minionWorth
		}
	}
	return worth
}

func (b *Battle) changeWorth(user *Fighter, change *Change, target *Fighter) float64 {
	if target == nil || change.deed() == (Change{}) || !change.If.holds(user, target) {
		return 0
	}
	c := change.scaled(user)
	worth := tokenExpense * float64(c.Score+c.Faith)
	for _, f := range b.recipients(c.To, user, target) {
		if f.Side == user.Side {
			worth += b.benefit(user, &c, f)
		} else {
			worth -= b.benefit(user, &c, f)
		}
	}
	return worth
}

// benefit is the good that a change does to f, as far as viewer can tell.
func (b *Battle) benefit(viewer *Fighter, c *Change, f *Fighter) float64 {
	rolled := 3.5 * float64(c.Dice)
	benefit := float64(c.Speed)/4 + c.statusBenefit(f)
	switch heal := float64(c.Heal) + rolled; {
	case c.Damage > 0:
		benefit -= (float64(c.Damage) + rolled) * f.urgency()
	case c.Heal == 0:
	case f.has(Poison):
		benefit -= heal
	case f.down():
		benefit += heal + downingWorth
	case !b.seesHP(viewer, f):
		benefit += heal
	case bandOf(f.HP.Now, f.HP.Max) <= BadlyHurt:
		benefit += min(heal, float64(f.HP.Max-f.HP.Now)) * f.urgency()
	}
	if f.Side == viewer.Side {
		benefit += masteryExpense*float64(min(c.Mastery, f.Mastery.Max-f.Mastery.Now)) + manaExpense*float64(min(c.Mana, f.Mana.Max-f.Mana.Now))
	}
	if c.ExtraTurn {
		benefit += turnWorth + f.might()/4
	}
	if c.Topple && !f.Toppled {
		benefit -= knockbackWorth
	}
	return benefit
}

func (c *Change) statusBenefit(f *Fighter) float64 {
	benefit := 0.0
	if c.Cure != "" && c.Cure != Remedy(Ward) {
		benefit += 2 * ailmentWorth * float64(len(f.curable(c.Cure)))
	}
	switch {
	case c.Inflict == "" || f.has(c.Inflict):
		return benefit
	case c.Inflict == Ward:
		return benefit + ailmentWorth/2
	}
	return benefit - ailmentWorth
}
