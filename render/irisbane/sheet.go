package irisbane

import (
	"shinpan/combat"
	"shinpan/combat/forecast"
	"shinpan/combat/irisbane"
	"shinpan/combat/irisbane/effects"
	"shinpan/combat/skill"
	"shinpan/internal/text"
)

// Sheet implements combat.Presenter.
func (b presenter) Sheet(id combat.PieceID) text.Text {
	p := b.Piece(id)
	if p == nil {
		var lines []text.Text
		for _, enemy := range b.Roster {
			if enemy.Role != irisbane.Avenger && !enemy.Down() {
				lines = append(lines, b.EnemySheet(enemy, true))
			}
		}
		return text.Lines(lines...)
	}
	if p.Role != irisbane.Avenger {
		return text.Lines(b.EnemySheet(p, true), b.modifiers(id))
	}
	return text.Lines(b.avengerView(p, nil).alt(), skill.OwnStats(p.Stats), b.modifiers(id), b.CardLines(p, false))
}

// modifiers names all that modifies a piece now, as far as the players know.
func (b presenter) modifiers(id combat.PieceID) text.Text {
	known := forecast.Blind(b.Battle)
	wants := func(e *skill.Effect) bool { return effects.Game.Definition(e.Kind).Stands }
	changes := skill.Bearing(known, skill.Query{Piece: known.Piece(id), Wants: wants})
	return text.When(len(changes) > 0, sayModifiers.With(changes.Words(effects.Game)))
}

var (
	sayModifiers = text.New("補正：{1}", "Modifiers: {1}")
)
