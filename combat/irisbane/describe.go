package irisbane

import (
	"cmp"
	"slices"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

var describer = skill.Describer{Game: effects.Game}

// Brief says what a card does, without what its label or its slot says already.
func Brief(of *skill.Card) text.Text {
	parts := make([]text.Text, len(of.Abilities))
	for i := range of.Abilities {
		a := &of.Abilities[i]
		d, does := skill.Describer{Game: effects.Game, Moment: a.On.Moment}, a.Effects
		if aim := a.Aim(); a.NeedsTarget() && len(does) > 1 && !slices.ContainsFunc(aim.Where, func(c skill.Condition) bool { return c.Word != effects.EyesMeet }) && !aim.Fallen {
			does = does[1:]
		}
		var when text.Text
		if timingOf(a) == nil && a.On.Moment != traitMoments[PowerKind(of.Slot)] || i > 0 && a.On.Moment != of.Abilities[0].On.Moment {
			when = d.Trigger(&a.On)
		}
		notes := text.List(text.When(a.If != nil, sayIf.With(d.If(a.If))), d.Limit(a.Limit), text.When(a.On.Word == effects.NamedAnywhere, sayCenterToo))
		if parts[i] = text.Aside(d.Effects(does), notes); when != nil {
			parts[i] = text.Pair(when, parts[i])
		}
	}
	return text.Join(sayAndThen, parts...)
}

// timingOf returns the game's own word for an ability's moment, or nil.
func timingOf(a *skill.Ability) text.Text {
	switch own := a.On.Subject.Is(skill.Self) && a.On.Actor == nil; {
	case a.On.Moment == skill.OnUse:
		return cond.Either(a.IsBurst(), sayBurst, sayAct)
	case a.On.Moment == skill.Constant:
		return sayPassive
	case a.On.Moment == skill.RoundEnd:
		return sayRoundEnd
	case a.On.Moment == skill.Entering && own:
		return sayEntry
	case a.On.Moment == skill.Damaging && own && a.Asks:
		return sayDefense
	}
	return nil
}

// costsOf leaves out whose they are, and the burst that goes with being one.
func costsOf(a *skill.Ability) text.Text {
	var costs []text.Text
	for _, cost := range a.Costs {
		switch {
		case cost.Amount.Is(0) && cost.Most == nil, cost.Stat == skill.Bursts && cost.Amount.Is(1) && a.On.Moment == skill.OnUse:
		case cost.Amount != nil && cost.Amount.Op == "" && cost.Most == nil:
			costs = append(costs, describer.Payments([]skill.Payment{{Stat: cost.Stat, Name: cost.Name, Amount: cost.Amount.N}}))
		default:
			costs = append(costs, describer.Costs([]skill.Cost{cost}))
		}
	}
	return text.List(costs...)
}

// cardLine spells a card out on one line.
func cardLine(of *skill.Card) text.Text {
	var kind text.Text = sayTriggered
	switch {
	case of.Slot.OfDomain():
		kind = PowerKind(of.Slot).Name()
	case len(of.Abilities) > 0:
		a := &of.Abilities[0]
		kind = text.List(cmp.Or(timingOf(a), cond.Either[text.Text](a.Asks, sayReaction, kind)), costsOf(a))
	}
	return saySkill.With(of.Name, kind, Brief(of))
}

// Describe implements pack.Entry.
func (s *Skill) Describe(catalog pack.Catalog) text.Text {
	site := s.site(catalog)
	if s.IsCard() {
		return text.Lines(s.Text.OrNil(), reader.Review(reader.Of(site.Written, site.Setting), site.Owners...))
	}
	ofBoss := len(site.Owners) > 0 && !slices.ContainsFunc(site.Owners, func(o card.Owner) bool { return o.Side == combat.PCs })
	compiled := s.card(cond.Either(ofBoss, boss, Avenger), site.Setting)
	return text.Lines(cardLine(compiled), text.Lines(card.Warnings(effects.Game, &compiled.Skill, site.Owners...)...))
}

// Describe implements pack.Entry.
func (a *Character) Describe(catalog pack.Catalog) text.Text {
	b := &Battle{}
	return text.Lines(text.List(sayAvenger.With(a.Name, text.Int(a.Fate), text.Int(a.Barrier), text.Int(a.Rhythm)), skill.OwnStats(a.Stats)),
		a.Text.OrNil(), b.CardLines(b.newAvenger(a, catalog), false))
}

// Describe implements pack.Entry.
func (e *Encounter) Describe(catalog pack.Catalog) text.Text {
	b := &Battle{}
	lines := []text.Text{text.Bold(e.Name), e.Text.OrNil(), b.EnemySheet(b.newBoss(&e.Boss, catalog), false)}
	for i := range e.Domains {
		d := &e.Domains[i]
		lines = append(lines, enemyHeading(b.newDomain(d, d.Cell)))
		for _, trait := range powerKinds {
			lines = append(lines, d.review(trait))
		}
	}
	for _, rule := range houseRules {
		if _, set := e.HouseRules[rule.ID]; set {
			lines = append(lines, rule.Describe(e.HouseRules))
		}
	}
	return text.Lines(append(lines, e.Warnings(nil)...)...)
}

// review reads back one of a domain's effects, if it has that one.
func (d *Domain) review(trait PowerKind) text.Text {
	power := d.power(trait)
	if power == nil {
		return nil
	}
	if !power.IsCard() {
		return sayItem.With(nil, cardLine(d.card(trait)))
	}
	site := d.site(trait)
	return sayItem.With(nil, saySkill.With(power.Name, trait.Name(), reader.Review(reader.Of(site.Written, site.Setting), site.Owners...)))
}

// Warnings implements combat.Warner.
func (e *Encounter) Warnings(rules combat.Rules) []text.Text {
	if _, own := e.HouseRules[ruleCenterNeeds.ID]; own {
		rules = e.HouseRules
	}
	setting, _ := ruleCenterNeeds.Parse(string(ruleCenterNeeds.In(rules)))
	return centerWarnings(combat.Choice(setting.ID).Int(), len(e.Domains))
}

func centerWarnings(needed, domains int) []text.Text {
	if needed <= domains {
		return nil
	}
	return []text.Text{warnCenter.With(text.Int(needed), text.Int(domains))}
}

// CardLines lists a piece's cards, marking the secret ones if asked.
func (b *Battle) CardLines(p *Piece, markSecrets bool) text.Text {
	lines := make([]text.Text, len(p.Cards))
	for i, held := range p.Cards {
		line := text.Aside(cardLine(b.State.Card(held.Card)), text.When(held.Locked, sayLocked))
		lines[i] = sayItem.With(text.When(held.Hidden && markSecrets, saySecret), line)
	}
	return text.Lines(lines...)
}

func enemyHeading(p *Piece) text.Text {
	scaling := text.When(p.PerAvenger > 0, sayPerAvenger.With(text.Int(p.PerAvenger)))
	return sayEnemy.With(p.Name, CellName(p.Cell), text.List(text.Int(p.Fate), scaling, skill.OwnStats(p.Stats), combat.ListMarks(p.Shown())))
}

func (b *Battle) EnemySheet(p *Piece, markSecrets bool) text.Text {
	return text.Lines(enemyHeading(p), b.CardLines(p, markSecrets))
}

var (
	sayAct        = text.New("アクト", "act")
	sayCenterToo  = text.New("中心でも使える", "in the center too")
	saySkill      = text.New("《{1}》［{2}］{3}", "“{1}” [{2}] {3}")
	sayItem       = text.New("・{1}{2}", "• {1}{2}")
	saySecret     = text.New("🔒", "🔒 ")
	sayAvenger    = text.New("**{1}**　命運{2}、障壁{3}、律動{4}", "**{1}**: fate {2}, barrier {3}, rhythm {4}")
	sayEnemy      = text.New("**{1}**（{2}、命運{3}）", "**{1}** ({2}, fate {3})")
	sayPerAvenger = text.New("2人目から復讐者1人につき+{1}", "+{1} for each further avenger")
	sayAndThen    = text.New("／", " / ")
	sayBurst      = text.New("バースト", "burst")
	sayEntry      = text.New("エントリー", "entry")
	sayDefense    = text.New("防御", "defense")
	sayRoundEnd   = text.New("ラウンド終了時", "round end")
	sayPassive    = text.New("常時", "passive")
	sayReaction   = text.New("リアクション", "reaction")
	sayTriggered  = text.New("自動", "automatic")
	sayIf         = text.New("条件：{1}", "if {1}")
	sayLocked     = text.New("いまは使えない", "not in use")
	warnCenter    = text.New("⚠️ 中心に入るには領域{1}つの消滅が必要ですが、領域は{2}つしかなく、中心は開きません。領域を足すか、ハウスルール `center_needs_vanished` を下げてください。", "⚠️ The center never opens: it needs {1} vanished {1|domain|domains}, and there {2|is|are} only {2}. Add domains, or lower the house rule `center_needs_vanished`.")
)
