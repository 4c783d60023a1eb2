package irisbane

import (
	"image"
	"strconv"

	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

const (
	cardGap    = 8
	cardWidth  = (widgets.Inner - cardGap) / 2
	cardIndent = 86
	cardText   = cardWidth - cardIndent - 12
	widestTag  = 140
	// shortestName is the room that a name has beside the widest tag.
	shortestName = cardText - widestTag - 8
)

// stats lists an avenger's figures, with the width that each has on its card.
var stats = [...]struct {
	name  text.Text
	icon  canvas.Shape
	hue   canvas.Hue
	width int
}{
	{text.New("命運", "Fate"), widgets.Heart, canvas.Crimson, 172},
	{text.New("障壁", "Barrier"), widgets.Shield, canvas.Sky, 86},
	{text.New("律動", "Rhythm"), widgets.Note, canvas.Leaf, 86},
	{text.New("バースト", "Bursts"), widgets.Star, canvas.Amber, 86},
}

func (p party) cardHeight() int { return 62 + p.nameLines*widgets.Leading }

func (p party) rosterHeight() int {
	return max((len(p.pieces)+1)/2*(p.cardHeight()+cardGap)-cardGap, 0)
}

// roster gives each avenger a card, in two columns. A card alone in its row is centered.
func (p painter) roster(party party, top int) {
	for i, piece := range party.pieces {
		left := widgets.Margin + i%2*(cardWidth+cardGap)
		if i%2 == 0 && i == len(party.pieces)-1 {
			left = (canvas.Width - cardWidth) / 2
		}
		p.card(piece, canvas.Rect(left, top+i/2*(party.cardHeight()+cardGap), cardWidth, party.cardHeight()), party.nameLines)
	}
}

func (p painter) card(a piece, area image.Rectangle, nameLines int) {
	ground, border, ink := canvas.Ash.At(5), canvas.Box{Radius: 14, Line: 2}, canvas.Bone
	edge := a.hue.At(11)
	switch {
	case a.InFocus:
		ground, border.Line, edge = a.hue.At(7), 4, canvas.Bone
	case a.Down:
		ground, edge, ink = canvas.Ash.At(2), canvas.Ash.At(9), canvas.Ash.At(18)
	}
	p.Draw(canvas.Box{Radius: 14}, area, ground)
	p.Draw(border, area, edge)
	p.face(a, canvas.Around(image.Pt(area.Min.X+44, canvas.Middle(area).Y), 58, 58))

	name := canvas.Rect(area.Min.X+cardIndent, area.Min.Y+10, cardText, widgets.Leading)
	if tag, ok := p.state(a); ok {
		width := min(tag.Width(p.Renderer), widestTag)
		p.Tag(tag, canvas.Rect(name.Max.X-width, name.Min.Y, width, widgets.Leading))
		name.Max.X -= width + 8
	}
	if a.EyesMeet {
		eye := canvas.Around(image.Pt(area.Min.X+44, canvas.Middle(area).Y-32), 36, 22)
		p.Draw(widgets.Almond, eye.Inset(-3), canvas.Night)
		p.Draw(widgets.Eye, eye, gaze)
	}
	size := nameSize
	if nameLines > 1 {
		size = widgets.Body
	}
	p.Lines(p.Wrap(a.label, size, name.Dx(), nameLines), name, canvas.Style{Size: size, Color: ink})

	at := image.Pt(name.Min.X, area.Max.Y-46)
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
