package irisbane

import (
	"image"
	"strings"
	"unicode"

	"shinpan/combat/irisbane"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

// piece is an avenger as it is drawn. The initial of its label tells it from the others.
type piece struct {
	irisbane.AvengerView
	label string
	hue   canvas.Hue
}

func (a piece) initial() string {
	for _, r := range a.label {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return strings.ToUpper(string(r))
		}
	}
	return ""
}

type party struct {
	pieces []piece
	// nameLines is how many lines the longest name takes in the roster.
	nameLines int
}

// newParty letters the avengers if their initials would not tell them apart.
func newParty(renderer *canvas.Renderer, avengers []irisbane.AvengerView, lang text.Lang) party {
	p := party{pieces: make([]piece, len(avengers)), nameLines: 1}
	taken, alike := map[string]bool{"": true}, false
	for i, avenger := range avengers {
		p.pieces[i] = piece{avenger, avenger.Name.In(lang), widgets.PartyHue(i)}
		alike = alike || taken[p.pieces[i].initial()]
		taken[p.pieces[i].initial()] = true
	}
	for i := range p.pieces {
		if alike {
			p.pieces[i].label = string(rune('A'+i%26)) + " " + p.pieces[i].label
		}
		if !renderer.Fits(p.pieces[i].label, nameSize, shortestName) {
			p.nameLines = 2
		}
	}
	return p
}

func (p party) in(cell int) []piece {
	var here []piece
	for _, piece := range p.pieces {
		if piece.Entered && piece.Cell == cell {
			here = append(here, piece)
		}
	}
	return here
}

// spot is where a piece stands: its die, and the most that its label may take below.
type spot struct{ die, label image.Rectangle }

// spotsFor lines pieces up along the bottom edges of a cell. floor is where the highest begins.
func spotsFor(count int, middle image.Point) (spots []spot, floor int) {
	const largest, widest = 58, 132
	floor = middle.Y + hexSide/2 + 8
	for i := range count {
		pitch := min((hexWidth-20)/count, []int{widest, widest - 24, largest + 14}[min(count, 3)-1])
		size := min(pitch-5, largest)
		offset := (2*i + 1 - count) * pitch / 2
		reach := min(max(offset, -offset)+pitch/4, hexWidth/2)
		bottom := middle.Y + hexHeight/2 - 8 - reach*hexCap/(hexWidth/2)
		label := canvas.Rect(middle.X+offset-pitch/2+2, bottom-widgets.Leading, pitch-4, widgets.Leading)
		die := canvas.Rect(middle.X+offset-size/2, label.Min.Y-size, size, size)
		spots, floor = append(spots, spot{die, label}), min(floor, die.Min.Y+2)
	}
	return spots, floor
}

// token draws a piece on the map.
func (p painter) token(a piece, at spot) {
	tag := widgets.Tag{Words: a.label, Ink: a.hue.At(24), Ground: canvas.Night}
	switch {
	case a.InFocus:
		tag.Ink, tag.Ground = canvas.Night, canvas.Bone
		p.Draw(canvas.Box{Radius: 16}, at.die.Inset(-7), canvas.Bone)
	case a.Down:
		tag.Ink = canvas.Ash.At(18)
	}
	if given, _, _ := strings.Cut(a.label, " "); !p.Fits(tag.Words, widgets.Body, at.label.Dx()-12) {
		tag.Words = given
	}
	if !p.Fits(tag.Words, widgets.Body, at.label.Dx()-12) {
		tag.Words = a.initial()
	}
	p.Tag(tag, canvas.Around(canvas.Middle(at.label), min(tag.Width(p.Renderer), at.label.Dx()), widgets.Leading))
	p.Draw(canvas.Box{Radius: 13}, at.die.Inset(-3), canvas.Night)
	p.face(a, at.die)
	if a.EyesMeet {
		eye := canvas.Around(image.Pt(canvas.Middle(at.die).X, at.die.Min.Y-4), 38, 22)
		p.Draw(widgets.Almond, eye.Inset(-4), canvas.Night)
		p.Draw(widgets.Eye, eye, gaze)
	}
}

// face draws a piece's die as it lies.
func (p painter) face(a piece, area image.Rectangle) {
	switch {
	case a.Down:
		p.die(area, 0, canvas.Ash.At(9), canvas.Night)
		p.Draw(widgets.Cross, area.Inset(area.Dx()/6), canvas.Muted)
	case !a.Entered || a.Face == 0:
		p.Draw(canvas.Box{Radius: 11, Line: 3}, area, a.hue.At(canvas.Pure))
		p.Text("?", area, canvas.Style{Size: nameSize, Color: a.hue.At(canvas.Pure), Align: canvas.Center})
	default:
		p.die(area, a.Face, a.hue.At(canvas.Pure+1), canvas.Night)
	}
}

func (p painter) die(area image.Rectangle, face int, body, pip canvas.Color) {
	p.Draw(canvas.Box{Radius: float64(area.Dx()) / 5}, area, body)
	p.Draw(pips(face), area, pip)
}

// badge draws an icon on a white disc.
func (p painter) badge(icon canvas.Shape, at image.Point) {
	p.Draw(canvas.Box{Radius: 20}, canvas.Around(at, 40, 40), canvas.Bone)
	p.Draw(icon, canvas.Around(at, 24, 24), canvas.Night)
}
