package senretsu

import (
	"image"
	"slices"
	"strconv"

	"github.com/fogleman/gg"

	"shinpan/combat"
	"shinpan/combat/senretsu"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

// spineHalf is half the width of the spine, which parts the sides and holds the lines' numbers.
const spineHalf = 34

// lowestRow has room for a line's number.
const lowestRow = 68

// layout shares the width between the sides.
type layout struct{ spine, pcColumns, enemyColumns int }

// layouts lists the roomiest first.
var layouts = []layout{{446, 1, 2}, {610, 2, 1}, {540, 2, 2}, {346, 1, 3}}

// side is half of the field.
type side struct {
	combat.Side
	left, right, columns int
}

// row is a line with those in it, laid out from its own top. Number 0 holds who has yet to enter.
type row struct {
	LineView
	number int
	cards  []card
	height int
}

// field is the lines that anyone is in, laid out.
type field struct {
	rows          []row
	spine, height int
}

// newField takes the first layout that fits in a height, or else the shortest.
func newField(renderer *canvas.Renderer, view *View, scene widgets.Scene, height int) (best field) {
	faces := make([]widgets.ReadyPortrait, len(view.Fighters))
	for i, f := range view.Fighters {
		faces[i] = scene.Face(f.Portrait, widgets.SideHue(f.Side))
	}
	for i, l := range layouts {
		f := field{spine: l.spine}
		for line := 1; line <= senretsu.Lines+1; line++ {
			var r row
			if line <= senretsu.Lines {
				r = row{LineView: view.Lines[line-1], number: line}
			}
			r.place(renderer, view.Fighters, faces, side{combat.PCs, widgets.Margin + gap, l.spine - spineHalf, l.pcColumns}, scene.Lang)
			r.place(renderer, view.Fighters, faces, side{combat.Enemies, l.spine + spineHalf, canvas.Width - widgets.Margin - gap, l.enemyColumns}, scene.Lang)
			if len(r.cards) > 0 {
				f.rows, f.height = append(f.rows, r), f.height+r.height+gap
			}
		}
		// Narrower cards are worth it only if they save a good deal.
		if i == 0 || f.height < best.height*9/10 {
			best = f
		}
		if best.height <= height {
			break
		}
	}
	return best
}

// place lays one side's cards out, each in the shortest column and the fallen last.
func (r *row) place(renderer *canvas.Renderer, fighters []FighterView, faces []widgets.ReadyPortrait, s side, lang text.Lang) {
	var standing, fallen []int
	for i, f := range fighters {
		switch {
		case f.Line != r.number || f.Side != s.Side:
		case f.Down:
			fallen = append(fallen, i)
		default:
			standing = append(standing, i)
		}
	}
	here := slices.Concat(standing, fallen)
	if len(here) == 0 {
		return
	}
	bottoms := make([]int, min(s.columns, len(here)))
	pitch := (s.right - s.left + gap) / len(bottoms)
	for _, i := range here {
		column := slices.Index(bottoms, slices.Min(bottoms))
		c := newCard(renderer, fighters[i], faces[i], pitch-gap, lang)
		c.area = c.area.Add(image.Pt(s.left+column*pitch, bottoms[column]+gap))
		bottoms[column] = c.area.Max.Y
		r.cards, r.height = append(r.cards, c), max(r.height, c.area.Max.Y+gap, lowestRow)
	}
}

func (p painter) row(r row, spine, top int) {
	area := canvas.Rect(widgets.Margin, top, widgets.Inner, r.height)
	band := canvas.Box{Radius: 14}
	switch {
	case r.number == 0:
		p.Draw(band, area, canvas.Ash.At(4))
	case r.Vanished:
		p.Draw(canvas.Box{Radius: 14, Line: 2, Dashed: true}, area, canvas.Ash.At(12))
	default:
		p.Within(image.Rect(0, top, spine, area.Max.Y)).Draw(band, area, widgets.SideHue(combat.PCs).At(4))
		p.Within(image.Rect(spine, top, canvas.Width, area.Max.Y)).Draw(band, area, widgets.SideHue(combat.Enemies).At(5))
		p.Draw(canvas.Box{Radius: 14, Line: 2}, area, canvas.Ash.At(10))
		p.Fill(image.Rect(spine-1, top, spine+1, area.Max.Y), canvas.Gold.At(12))
	}
	p.lineNumber(r, image.Pt(spine, canvas.Middle(area).Y))
	for _, c := range r.cards {
		c.area = c.area.Add(image.Pt(0, top))
		p.card(c)
	}
}

// lineNumber numbers a line. It is filled where the present actor can reach someone.
func (p painter) lineNumber(r row, at image.Point) {
	number := canvas.Style{Size: 36, Color: canvas.Bone, Align: canvas.Center}
	word := canvas.Style{Size: widgets.Body - 2, Color: canvas.Ash.At(canvas.Pure), Align: canvas.Center}
	if r.number == 0 {
		p.Text(p.Say(unplaced), canvas.Around(at, 2*spineHalf-4, widgets.Leading), word)
		return
	}
	area, edge := canvas.Around(at, 54, 62), gold
	switch {
	case r.Vanished && r.height > 100:
		area, edge = area.Sub(image.Pt(0, 16)), canvas.Faint
		p.Text(p.Say(vanished), canvas.Around(at.Add(image.Pt(0, 32)), 2*spineHalf-4, widgets.Leading), word)
	case r.Vanished:
		edge = canvas.Faint
	}
	if r.InReach {
		number.Color = canvas.Night
		p.Draw(hexagon{}, area, gold)
	} else {
		p.Draw(hexagon{}, area, canvas.Night)
		p.Draw(hexagon{3}, area, edge)
	}
	p.Text(strconv.Itoa(r.number), area, number)
}

// hexagon is filled, or only its border if line is above 0.
type hexagon struct{ line float64 }

func (x hexagon) Trace(pen *gg.Context, w, h float64) {
	pen.DrawRegularPolygon(6, w/2, h/2, h/2-x.line*0.6, gg.Radians(30))
	canvas.Finish(pen, x.line, false)
}

var (
	vanished = text.New("消滅", "gone")
	unplaced = text.New("待機", "out")
)
