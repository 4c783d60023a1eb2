package senretsu

import (
	"shinpan/combat"
	"shinpan/combat/senretsu"
	"shinpan/internal/text"
)

// Alt says in words what the picture shows.
func (v *View) Alt() text.Text {
	var stage text.Text = v.PhaseName
	if v.Round > 0 && v.Phase != combat.Over {
		stage = altRound.With(text.Int(v.Round))
	}
	lines := []text.Text{text.Pair(v.Title, text.List(stage, v.Outcome.OrNil())), v.altOrder()}
	for line := 1; line <= senretsu.Lines; line++ {
		lines = append(lines, v.altLine(line, text.Aside(senretsu.LineName(line), text.When(v.Lines[line-1].Vanished, altVanished))))
	}
	return text.Lines(append(lines, v.altLine(0, altNotEntered))...)
}

func (v *View) altOrder() text.Text {
	var turns []text.Text
	for _, turn := range v.Order {
		if !turn.Done {
			note := text.List(text.When(turn.Present, altPresent), text.When(turn.Kind != senretsu.RegularTurn, turn.Kind.Name()))
			turns = append(turns, text.Aside(v.Fighters[turn.Fighter].FullName(), note))
		}
	}
	return text.Labelled(altOrder, text.Join(text.Literal(" → "), turns...))
}

func (v *View) altLine(line int, title text.Text) text.Text {
	var pcs, enemies []text.Text
	for _, f := range v.Fighters {
		switch {
		case f.Line != line:
		case f.Side == combat.PCs:
			pcs = append(pcs, f.alt())
		default:
			enemies = append(enemies, f.alt())
		}
	}
	return text.Labelled(title, text.Join(altVersus, text.Labelled(altPCs, text.List(pcs...)), text.Labelled(altEnemies, text.List(enemies...))))
}

func (f FighterView) alt() text.Text {
	if f.Down {
		return text.Aside(f.FullName(), senretsu.Fallen.Name())
	}
	parts := []text.Text{f.Health()}
	for _, resource := range f.Resources {
		parts = append(parts, senretsu.AmountOf(resource.Stat.Name(), resource.Value))
	}
	parts = append(parts, f.marks(), text.When(f.InReach, altInReach))
	return text.Aside(f.FullName(), text.List(parts...))
}

func (f FighterView) Health() text.Text {
	if f.MaxHP == 0 {
		return f.Band.Name()
	}
	return altHP.With(text.Int(f.HP), text.Int(f.MaxHP))
}

// marks lists all that is out of the ordinary about a fighter.
func (f FighterView) marks() text.Text {
	return text.List(text.When(f.Roaming, wordRoaming), senretsu.Names(f.Statuses), f.Stance.Name().OrNil(),
		text.When(f.Toppled, senretsu.WordTopple), text.When(f.Shaken > 0, altShaken.With(text.Int(f.Shaken))),
		text.Labelled(senretsu.WordMinion, text.ListOf(f.Minions, func(name text.Name) text.Text { return name })),
		text.Labelled(senretsu.WordWeak, senretsu.Names(f.Weak)), text.Labelled(senretsu.WordResist, senretsu.Names(f.Resist)), combat.ListMarks(f.Marks))
}

var (
	altRound      = text.New("ラウンド{1}", "round {1}")
	altOrder      = text.New("手番", "Turns")
	altPresent    = text.New("行動中", "now")
	altVanished   = text.New("消滅", "vanished")
	altNotEntered = text.New("未配置", "Not placed")
	altPCs        = text.New("PC", "PCs")
	altEnemies    = text.New("エネミー", "enemies")
	altVersus     = text.New("／", "; ")
	altHP         = text.New("HP{1}/{2}", "HP {1}/{2}")
	altInReach    = text.New("射程内", "in reach")
	altShaken     = text.New("動揺-{1}", "shaken -{1}")
	wordRoaming   = text.New("遊撃", "roaming")
)
