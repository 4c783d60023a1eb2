package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/irisbane"
	"shinpan/internal/text"
)

// Alt says in words what the map shows.
func (v *View) Alt() text.Text {
	var stage text.Text = v.PhaseName
	if v.Round > 0 {
		stage = text.Words(altRound.With(text.Int(v.Round)), stage)
	}
	boss := v.Boss
	lines := []text.Text{
		text.Pair(v.Title, text.List(stage, v.Outcome.OrNil())),
		text.List(altBoss.With(boss.Name, text.Int(boss.Face), text.Int(boss.Fate), text.Int(boss.FullFate)), text.When(boss.Down, altDown), combat.ListMarks(boss.Marks)),
	}
	for _, avenger := range v.Avengers {
		lines = append(lines, avenger.alt())
	}
	for _, domain := range v.Domains {
		lines = append(lines, domain.alt())
	}
	return text.Lines(lines...)
}

func (a AvengerView) alt() text.Text {
	var place text.Text = altNotEntered
	if a.Entered {
		place = text.List(irisbane.CellName(a.Cell), text.When(a.Face > 0, altFace.With(text.Int(a.Face))))
	}
	return text.Pair(a.Name, text.List(place,
		altAvenger.With(text.Int(a.Fate), text.Int(a.Barrier), text.Int(a.Rhythm), text.Int(a.Bursts)),
		text.When(a.Down, altDown), text.When(a.InFocus, altInFocus), text.When(a.Done, altDone), text.When(a.EyesMeet, altEyesMeet),
		combat.ListMarks(a.Marks)))
}

func (d DomainView) alt() text.Text {
	parts := []text.Text{altFate.With(text.Int(d.Fate), text.Int(d.FullFate))}
	if d.Vanished {
		parts[0] = altVanished
	}
	for _, effect := range d.Effects {
		parts = append(parts, altEffect.With(effect.Kind.Name(), effect.Name))
	}
	return text.Pair(text.Words(irisbane.CellName(d.Cell), d.Name), text.List(append(parts, combat.ListMarks(d.Marks))...))
}

var (
	altRound      = text.New("ラウンド{1}", "Round {1},")
	altBoss       = text.New("掌握者 {1}：中心、目{2}、命運{3}/{4}", "Boss {1}: center, face {2}, fate {3}/{4}")
	altAvenger    = text.New("命運{1}、障壁{2}、律動{3}、バースト{4}", "fate {1}, barrier {2}, rhythm {3}, bursts {4}")
	altFace       = text.New("目{1}", "face {1}")
	altFate       = text.New("命運{1}/{2}", "fate {1}/{2}")
	altEffect     = text.New("{1}《{2}》", "{1} “{2}”")
	altNotEntered = text.New("未エントリー", "not entered")
	altDown       = text.New("戦闘不能", "down")
	altInFocus    = text.New("行動中", "in focus")
	altDone       = text.New("行動済み", "has acted")
	altEyesMeet   = text.New("目が合っている", "eyes meet")
	altVanished   = text.New("消滅", "vanished")
)
