package senretsu

import (
	"shinpan/combat"
	"shinpan/internal/text"
)

// Alt says in words what the picture shows.
func (v *View) Alt() text.Text {
	var stage text.Text = v.PhaseName
	if v.Round > 0 && v.Phase != combat.Over {
		stage = altRound.With(text.Int(v.Round))
	}
	lines := []text.Text{text.Pair(v.Title, text.List(stage, v.Outcome.OrNil())), v.altOrder()}
	for line := 1; line <= Lines; line++ {
		lines = append(lines, v.altLine(line, text.Aside(lineName(line), text.When(v.Lines[line-1].Vanished, altVanished))))
	}
	return text.Lines(append(lines, v.altLine(0, altNotEntered))...)
}

func (v *View) altOrder() text.Text {
	var turns []text.Text
	for _, turn := range v.Order {
		if !turn.Done {
			note := text.List(text.When(turn.Present, altPresent), text.When(turn.Kind != RegularTurn, turn.Kind.Name()))
			turns = append(turns, text.Aside(v.Fighters[turn.Fighter].FullName(), note))
		}
	}
	return labelled(altOrder, text.Join(text.Literal(" → "), turns...))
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
	return labelled(title, text.Join(altVersus, labelled(altPCs, text.List(pcs...)), labelled(altEnemies, text.List(enemies...))))
}

func (f FighterView) alt() text.Text {
	if f.Down {
		return text.Aside(f.FullName(), Fallen.Name())
	}
	parts := []text.Text{f.health()}
	for _, resource := range f.Resources {
		parts = append(parts, amountOf(resource.Stat.Name(), resource.Value))
	}
	parts = append(parts, f.marks(), text.When(f.InReach, altInReach))
	return text.Aside(f.FullName(), text.List(parts...))
}

func (f FighterView) health() text.Text {
	if f.MaxHP == 0 {
		return f.Band.Name()
	}
	return altHP.With(text.Int(f.HP), text.Int(f.MaxHP))
}

// marks lists all that is out of the ordinary about a fighter.
func (f FighterView) marks() text.Text {
	return text.List(text.When(f.Roaming, wordRoaming), names(f.Statuses), f.Stance.Name().OrNil(),
		text.When(f.Toppled, wordTopple), text.When(f.Shaken > 0, altShaken.With(text.Int(f.Shaken))),
		labelled(wordMinion, listOf(f.Minions, func(name text.Name) text.Text { return name })),
		labelled(wordWeak, names(f.Weak)), labelled(wordResist, names(f.Resist)), combat.ListMarks(f.Marks))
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
)
