package irisbane

import (
	"image"
	"slices"
	"strings"

	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

// piece is an avenger as it is drawn. The initial of its label tells it from the others.
type piece struct {
	AvengerView
	label    string
	portrait widgets.ReadyPortrait
	marks    widgets.Flow
}

func (a piece) initial() string { return widgets.Initial(a.label) }

type party struct {
	pieces []piece
	// nameLines is how many lines the longest name takes in the roster.
	nameLines int
	// pictured is whether any has a picture. Then every card has a portrait.
	pictured bool
}

// newParty letters the avengers if their initials would not tell them apart.
func newParty(renderer *canvas.Renderer, avengers []AvengerView, scene widgets.Scene) party {
	p := party{pieces: make([]piece, len(avengers)), nameLines: 1}
	taken, alike := map[string]bool{"": true}, false
	for i, avenger := range avengers {
		portrait := scene.Face(avenger.Portrait, widgets.PartyHue(i))
		portrait.Gray, p.pictured = avenger.Down, p.pictured || portrait.Pictured()
		marks := widgets.NewFlow(renderer, widgets.MarkTags(avenger.Marks, scene.Lang), cardWidth-2*cardPadding)
		p.pieces[i] = piece{avenger, scene.Say(avenger.Name), portrait, marks}
		alike = alike || taken[p.pieces[i].initial()]
		taken[p.pieces[i].initial()] = true
	}
	for i := range p.pieces {
		if alike {
			p.pieces[i].label = string(rune('A'+i%26)) + " " + p.pieces[i].label
		}
		if !renderer.Fits(p.pieces[i].label, nameSize, p.shortestName()) {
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

// spot is where a piece stands: its die, the most that its label may take below, and its
// portrait, which is empty if it has none or the cell is too crowded.
type spot struct{ die, label, portrait image.Rectangle }

// spotsFor lines pieces up along the bottom edges of a cell. floor is where the highest begins.
func spotsFor(pieces []piece, middle image.Point) (spots []spot, floor int) {
	const largest, widest, smallestPortrait = 58, 132, 44
	count, pitches := len(pieces), []int{widest, widest - 24, largest + 14}
	if count <= 3 && slices.ContainsFunc(pieces, func(a piece) bool { return a.portrait.Pictured() }) {
		pitches = []int{widest, widest, widest}
	}
	floor = middle.Y + hexSide/2 + 8
	for i := range count {
		pitch := min((hexWidth-20)/count, pitches[min(count, 3)-1])
		size := min(pitch-5, largest)
		offset := (2*i + 1 - count) * pitch / 2
		reach := min(max(offset, -offset)+pitch/4, hexWidth/2)
		bottom := middle.Y + hexHeight/2 - 8 - reach*hexCap/(hexWidth/2)
		label := canvas.Rect(middle.X+offset-pitch/2+2, bottom-widgets.Leading, pitch-4, widgets.Leading)
		die := canvas.Rect(middle.X+offset-size/2, label.Min.Y-size, size, size)
		at := spot{die: die, label: label}
		if side := min(pitch-size-6, size); side >= smallestPortrait && pieces[i].portrait.Pictured() {
			at.die = die.Add(image.Pt(side/2+1, 0))
			at.portrait = canvas.Rect(at.die.Min.X-side-2, die.Max.Y-side, side, side)
		}
		spots, floor = append(spots, at), min(floor, die.Min.Y+2)
	}
	return spots, floor
}

// token draws a piece on the map.
func (p painter) token(a piece, at spot) {
	tag := widgets.Tag{Words: a.label, Ink: a.portrait.Hue.At(24), Ground: canvas.Night}
	switch {
	case a.InFocus:
		tag.Ink, tag.Ground = canvas.Night, canvas.Bone
		p.Draw(canvas.Box{Radius: 16}, at.die.Union(at.portrait).Inset(-7), canvas.Bone)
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
	p.Draw(canvas.Box{Radius: 13}, at.die.Union(at.portrait).Inset(-3), canvas.Night)
	if !at.portrait.Empty() {
		p.Portrait(a.portrait, a.label, at.portrait)
	}
	p.face(a, at.die)
	if a.EyesMeet {
		p.eye(at.die)
	}
}

// eye marks a die whose piece can attack. It sits above the pips.
func (p painter) eye(die image.Rectangle) {
	eye := canvas.Around(image.Pt(canvas.Middle(die).X, die.Min.Y-7), 38, 22)
	p.Draw(widgets.Almond, eye.Inset(-3), canvas.Night)
	p.Draw(widgets.Eye, eye, gaze)
}

// face draws a piece's die as it lies.
func (p painter) face(a piece, area image.Rectangle) {
	switch {
	case a.Down:
		p.Die(area, 0, canvas.Ash.At(9), canvas.Night)
		p.Draw(widgets.Cross, area.Inset(area.Dx()/6), canvas.Muted)
	case !a.Entered || a.Face == 0:
		p.Draw(canvas.Box{Radius: 11, Line: 3}, area, a.portrait.Hue.At(canvas.Pure))
		p.Text("?", area, canvas.Style{Size: nameSize, Color: a.portrait.Hue.At(canvas.Pure), Align: canvas.Center})
	default:
		p.Die(area, a.Face, a.portrait.Hue.At(canvas.Pure+1), canvas.Night)
	}
}

// badge draws an icon on a white disc.
func (p painter) badge(icon canvas.Shape, at image.Point) {
	p.Draw(canvas.Box{Radius: 20}, canvas.Around(at, 40, 40), canvas.Bone)
	p.Draw(icon, canvas.Around(at, 24, 24), canvas.Night)
}
