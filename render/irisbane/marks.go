package irisbane

import (
	"shinpan/combat"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

// cellMarks returns the row of an enemy's marks, which is empty if its cell has no room for them.
func cellMarks(renderer *canvas.Renderer, marks []combat.Mark, avengers int, lang text.Lang) widgets.Flow {
	tags := widgets.MarkTags(marks, lang)
	if row := widgets.NewFlow(renderer, tags, textWidth); avengers < 2 && row.Rows() == 1 && tags[0].Width(renderer) <= textWidth {
		return row
	}
	return widgets.Flow{}
}

// listedMarks lays out, each after its enemy's name, the marks that do not fit in their cell.
func listedMarks(renderer *canvas.Renderer, view *View, party party, lang text.Lang) widgets.Flow {
	var tags []widgets.Tag
	list := func(cell int, name text.Name, marks []combat.Mark) {
		if len(marks) > 0 && cellMarks(renderer, marks, len(party.in(cell)), lang).Rows() == 0 {
			tags = append(tags, widgets.Tag{Words: name.In(lang), Ink: canvas.Bone, Widest: textWidth, StartsRow: true})
			tags = append(tags, widgets.MarkTags(marks, lang)...)
		}
	}
	list(0, view.Boss.Name, view.Boss.Marks)
	for _, domain := range view.Domains {
		list(domain.Cell, domain.Name, domain.Marks)
	}
	return widgets.NewFlow(renderer, tags, widgets.Inner)
}

func (p painter) marks(c *cell, row widgets.Flow) {
	p.Flow(row, c.line.Min.X, c.line.Min.Y-2)
	c.advance(row.Rows() * widgets.Leading)
}
