package irisbane

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/card"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/internal/cond"
	"shinpan/internal/text"
)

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
		for _, kind := range powerKinds {
			lines = append(lines, d.review(kind))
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
func (d *Domain) review(kind PowerKind) text.Text {
	power := d.power(kind)
	if power == nil {
		return nil
	}
	if !power.IsCard() {
		return sayItem.With(nil, cardLine(d.card(kind)))
	}
	site := d.site(kind)
	return sayItem.With(nil, saySkill.With(power.Name, kind.Name(), reader.Review(reader.Of(site.Written, site.Setting), site.Owners...)))
}

// CardLines lists a piece's cards, marking the secret ones if asked.
func (b *Battle) CardLines(p *Piece, markSecrets bool) text.Text {
	lines := make([]text.Text, len(p.Cards))
	for i, held := range p.Cards {
		line := text.Aside(cardLine(b.Engine.Card(held.Card)), text.When(held.Locked, sayLocked))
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
	sayItem       = text.New("・{1}{2}", "• {1}{2}")
	saySecret     = text.New("🔒", "🔒 ")
	sayAvenger    = text.New("**{1}**　命運{2}、障壁{3}、律動{4}", "**{1}**: fate {2}, barrier {3}, rhythm {4}")
	sayEnemy      = text.New("**{1}**（{2}、命運{3}）", "**{1}** ({2}, fate {3})")
	sayPerAvenger = text.New("2人目から復讐者1人につき+{1}", "+{1} for each further avenger")
	sayLocked     = text.New("いまは使えない", "not in use")
)
