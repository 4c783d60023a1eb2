package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

func describeEffects(effects []Effect, wording text.Name) text.Text {
	var parts []text.Text
	for _, e := range withText(effects, wording) {
		said := e.deed().describe()
		// These could as well be meant for either side, so their aim is spelt out.
		if e.To != "" || e.Modify != nil || e.Move != "" || e.Face != "" {
			said = e.phrasing().With(aimNames[e.aim()], said)
		}
		parts = append(parts, text.Aside(said, e.When.describe()))
	}
	return text.Join(sayAndThen, parts...)
}

// phrasing joins an effect to its aim, with the particle that it takes.
func (e *Effect) phrasing() *text.Message {
	switch {
	case e.Attack != nil || e.Damage > 0 || e.Manual.OrNil() != nil:
		return sayAt
	case e.Move != "":
		return sayMoving
	default:
		return sayOf
	}
}

func (s *Skill) workings() text.Text {
	return text.Aside(describeEffects(s.Effects, s.Text), text.List(s.When.describe(),
		text.When(s.Uses.Round > 0, sayPerRound.With(text.Int(s.Uses.Round))),
		text.When(s.Uses.Battle > 0, sayPerBattle.With(text.Int(s.Uses.Battle))),
		text.When(s.Center, sayCenterToo)))
}

func (s *Skill) summary() text.Text {
	kind := text.List(timingNames[s.Timing], text.When(s.Cost > 0, sayCost.With(text.Int(s.Cost))))
	return saySkill.With(s.Name, kind, s.workings())
}

func (p *Power) summary() text.Text { return describeEffects(p.Effects, p.Text) }

func (p power) line() text.Text { return saySkill.With(p.Name, p.Trait.Name(), p.summary()) }

// Describe implements pack.Entry.
func (s *Skill) Describe(pack.Catalog) text.Text {
	return s.summary()
}

// Describe implements pack.Entry.
func (a *Character) Describe(catalog pack.Catalog) text.Text {
	return text.Lines(sayAvenger.With(a.Name, text.Int(a.Fate), text.Int(a.Barrier), text.Int(a.Rhythm)),
		a.Text.OrNil(), newAvenger(a, catalog).abilities(false))
}

// Describe implements pack.Entry.
func (e *Encounter) Describe(catalog pack.Catalog) text.Text {
	lines := []text.Text{text.Bold(e.Name), e.Text.OrNil(), newBoss(e.Boss, catalog).enemySheet(false)}
	for i, d := range e.Domains {
		lines = append(lines, newDomain(&e.Domains[i], d.Cell).enemySheet(false))
	}
	for _, rule := range houseRules {
		if _, set := e.HouseRules[rule.ID]; set {
			lines = append(lines, rule.Describe(e.HouseRules))
		}
	}
	return text.Lines(lines...)
}

// abilities lists a piece's skills and powers, marking the secret ones if asked.
func (p *piece) abilities(markSecrets bool) text.Text {
	var lines []text.Text
	add := func(line text.Text, secret bool) {
		lines = append(lines, sayItem.With(text.When(secret && markSecrets, saySecret), line))
	}
	for _, s := range p.Skills {
		add(s.summary(), s.Secret)
	}
	for _, power := range p.Powers {
		add(power.line(), power.Secret)
	}
	return text.Lines(lines...)
}

func (p *piece) enemySheet(markSecrets bool) text.Text {
	scaling := text.When(p.PerAvenger > 0, sayPerAvenger.With(text.Int(p.PerAvenger)))
	return text.Lines(sayEnemy.With(p.Name, cellName(p.Cell), text.List(text.Int(p.Fate), scaling)), p.abilities(markSecrets))
}

// Sheet implements combat.Presenter.
func (b *Battle) Sheet(id combat.PieceID) text.Text {
	p := b.piece(id)
	if p == nil {
		var lines []text.Text
		for _, enemy := range b.Roster {
			if enemy.Role != avenger && !enemy.down() {
				lines = append(lines, enemy.enemySheet(true))
			}
		}
		return text.Lines(lines...)
	}
	var modifiers text.Text
	if listed := b.listModifiers(p); listed != nil {
		modifiers = sayModifiers.With(listed)
	}
	if p.Role != avenger {
		return text.Lines(p.enemySheet(true), modifiers)
	}
	return text.Lines(b.avengerView(p, nil).alt(), modifiers, p.abilities(false))
}

var timingNames = map[Timing]text.Text{
	"":         sayAct,
	Act:        sayAct,
	OnEntry:    text.New("エントリー", "entry"),
	Defense:    text.New("防御", "defense"),
	Burst:      text.New("バースト", "burst"),
	AtRoundEnd: text.New("ラウンド終了時", "round end"),
	Passive:    text.New("常時", "passive"),
}

var (
	sayAct        = text.New("アクト", "act")
	sayAt         = text.New("{1}に{2}", "{2} on {1}")
	sayMoving     = text.New("{1}を{2}", "{1}: {2}")
	sayOf         = text.New("{1}の{2}", "{2} for {1}")
	sayAndThen    = text.New("／", "; ")
	sayPerRound   = text.New("1ラウンド{1}回", "{1} a round")
	sayPerBattle  = text.New("1戦闘{1}回", "{1} a battle")
	sayCenterToo  = text.New("中心でも使える", "in the center too")
	sayCost       = text.New("律動{1}", "{1} rhythm")
	saySkill      = text.New("《{1}》［{2}］{3}", "“{1}” [{2}] {3}")
	sayItem       = text.New("・{1}{2}", "• {1}{2}")
	saySecret     = text.New("🔒", "🔒 ")
	sayAvenger    = text.New("**{1}**　命運{2}、障壁{3}、律動{4}", "**{1}**: fate {2}, barrier {3}, rhythm {4}")
	sayEnemy      = text.New("**{1}**（{2}、命運{3}）", "**{1}** ({2}, fate {3})")
	sayPerAvenger = text.New("2人目から復讐者1人につき+{1}", "+{1} for each further avenger")
	sayModifiers  = text.New("補正：{1}", "Modifiers: {1}")
)
