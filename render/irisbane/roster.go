package irisbane

import (
	"image"
	"strconv"

	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

const (
	cardGap      = 8
	cardWidth    = (widgets.Inner - cardGap) / 2
	cardIndent   = 100
	cardText     = cardWidth - cardIndent - 12
	widestTag    = 140
	cardPadding  = 10
	cardPortrait = 84
	cardDie      = 46
)

// stats lists an avenger's figures, with the width that each has on its card.
var stats = [...]struct {
	name  text.Text
	icon  canvas.Shape
	hue   canvas.Hue
	width int
}{
	{text.New("命運", "Fate"), widgets.Heart, canvas.Crimson, 166},
	{text.New("障壁", "Barrier"), widgets.Shield, canvas.Sky, 84},
	{text.New("律動", "Rhythm"), widgets.Note, canvas.Leaf, 84},
	{text.New("バースト", "Bursts"), widgets.Star, canvas.Amber, 84},
}

// shortestName is the room that a name has beside the widest tag.
func (p party) shortestName() int {
	room := cardText - widestTag - 8
	if p.pictured {
		room -= cardDie + 8
	}
	return room
}

// headHeight is the height of a card without its marks.
func (p party) headHeight() int {
	height := 62 + p.nameLines*widgets.Leading
	if p.pictured {
		height += 10
	}
	return height
}

// rowHeight is that of the cards in the row of the ith avenger.
func (p party) rowHeight(i int) int {
	marks := 0
	for _, a := range p.pieces[i/2*2 : min(i/2*2+2, len(p.pieces))] {
		marks = max(marks, a.marks.Height())
	}
	return p.headHeight() + marks + min(marks, 4)
}

func (p party) rosterHeight() int {
	height := 0
	for i := 0; i < len(p.pieces); i += 2 {
		height += p.rowHeight(i) + cardGap
	}
	return max(height-cardGap, 0)
}

// roster gives each avenger a card, in two columns. A card alone in its row is centered.
func (p painter) roster(party party, top int) {
	for i, piece := range party.pieces {
		left := widgets.Margin + i%2*(cardWidth+cardGap)
		if i%2 == 0 && i == len(party.pieces)-1 {
			left = (canvas.Width - cardWidth) / 2
		}
		p.card(piece, canvas.Rect(left, top, cardWidth, party.rowHeight(i)), party)
		top += i % 2 * (party.rowHeight(i) + cardGap)
	}
}

func (p painter) card(a piece, area image.Rectangle, party party) {
	ground, border, ink := canvas.Ash.At(5), canvas.Box{Radius: 14, Line: 2}, canvas.Bone
	edge := a.portrait.Hue.At(11)
	switch {
	case a.InFocus:
		ground, border.Line, edge = a.portrait.Hue.At(7), 4, canvas.Bone
	case a.Down:
		ground, edge, ink = canvas.Ash.At(2), canvas.Ash.At(9), canvas.Ash.At(18)
	}
	p.Draw(canvas.Box{Radius: 14}, area, ground)
	p.Draw(border, area, edge)
	area.Max.Y = area.Min.Y + party.headHeight()
	p.Flow(a.marks, area.Min.X+cardPadding, area.Max.Y-4)

	name := canvas.Rect(area.Min.X+cardIndent, area.Min.Y+10, cardText, widgets.Leading)
	front := image.Pt(area.Min.X+cardIndent/2+2, canvas.Middle(area).Y)
	die := canvas.Around(front, 58, 58)
	if party.pictured {
		p.Portrait(a.portrait, a.label, canvas.Around(front, cardPortrait, cardPortrait))
		die = canvas.Rect(name.Min.X, area.Min.Y+10, cardDie, cardDie)
		name.Min.X += cardDie + 8
		name = name.Add(image.Pt(0, 6))
	}
	p.face(a, die)
	if a.EyesMeet {
		p.eye(die)
	}
	if tag, ok := p.state(a); ok {
		width := min(tag.Width(p.Renderer), widestTag)
		p.Tag(tag, canvas.Rect(name.Max.X-width, name.Min.Y, width, widgets.Leading))
		name.Max.X -= width + 8
	}
	size := nameSize
	if party.nameLines > 1 {
		size = widgets.Body
	}
	p.Lines(p.Wrap(a.label, size, name.Dx(), party.nameLines), name, canvas.Style{Size: size, Color: ink})

	at := image.Pt(area.Min.X+cardIndent, area.Max.Y-46)
	figures := [len(stats)]string{widgets.Fraction(a.Fate, a.FullFate), strconv.Itoa(a.Barrier), strconv.Itoa(a.Rhythm), strconv.Itoa(a.Bursts)}
	for i, stat := range stats {
		tint := stat.hue.At(canvas.Pure)
		if a.Down {
			tint = canvas.Faint
		}
		p.Figure(stat.icon, tint, figures[i], canvas.Rect(at.X, at.Y, stat.width-8, 36), canvas.Style{Size: 32, Color: ink})
		at.X += stat.width
	}
}

// state says the most pressing thing about an avenger, if there is any.
func (p painter) state(a piece) (tag widgets.Tag, ok bool) {
	loud := func(icon canvas.Shape, words text.Text) (widgets.Tag, bool) {
		return widgets.Tag{Icon: icon, Words: p.Say(words), Ink: canvas.Night, Ground: canvas.Bone}, true
	}
	quiet := func(icon canvas.Shape, words text.Text) (widgets.Tag, bool) {
		return widgets.Tag{Icon: icon, Words: p.Say(words), Ink: canvas.Muted, Ground: canvas.Night}, true
	}
	switch {
	case a.Down:
		return quiet(nil, down)
	case a.InFocus:
		return loud(widgets.Play, inFocus)
	case a.Awaited:
		return loud(widgets.Hourglass, awaited)
	case a.Done:
		return quiet(widgets.Check, done)
	}
	return tag, false
}

var (
	down    = text.New("戦闘不能", "Down")
	inFocus = text.New("行動中", "Acting")
	awaited = text.New("待ち", "Awaited")
	done    = text.New("行動済", "Done")
)
