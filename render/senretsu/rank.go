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

// The sides face each other across a spine that holds the lines' numbers.
const (
	spine     = 446
	spineHalf = 34
	emptyRank = 52
)

// side is half of the field.
type side struct {
	hue         canvas.Hue
	left, right int
	columns     int
	facesLeft   bool
}

var (
	pcs     = side{canvas.Teal, widgets.Margin + gap, spine - spineHalf, 1, false}
	enemies = side{canvas.Crimson, spine + spineHalf, canvas.Width - widgets.Margin - gap, 2, true}
)

func sideOf(f senretsu.FighterView) side {
	if f.Side == combat.PCs {
		return pcs
	}
	return enemies
}

// rank is a line with those in it, laid out from its own top. Number 0 holds who has yet to enter.
type rank struct {
	senretsu.LineView
	number int
	cards  []card
	height int
}

func newRanks(renderer *canvas.Renderer, view *senretsu.View, lang text.Lang) []rank {
	var ranks []rank
	for i, line := range view.Lines {
		ranks = append(ranks, rank{LineView: line, number: i + 1})
	}
	if slices.ContainsFunc(view.Fighters, func(f senretsu.FighterView) bool { return f.Line == 0 }) {
		ranks = append(ranks, rank{})
	}
	for i := range ranks {
		ranks[i].height = emptyRank
		for _, side := range []side{pcs, enemies} {
			ranks[i].muster(renderer, view.Fighters, side, lang)
		}
	}
	return ranks
}

// muster lays one side's cards out, each in the shortest column and the fallen last.
func (r *rank) muster(renderer *canvas.Renderer, fighters []senretsu.FighterView, s side, lang text.Lang) {
	var standing, fallen []senretsu.FighterView
	for _, f := range fighters {
		switch {
		case f.Line != r.number || sideOf(f) != s:
		case f.Down:
			fallen = append(fallen, f)
		default:
			standing = append(standing, f)
		}
	}
	here := slices.Concat(standing, fallen)
	if len(here) == 0 {
		return
	}
	bottoms := make([]int, min(s.columns, len(here)))
	pitch := (s.right - s.left + gap) / len(bottoms)
	for _, f := range here {
		column := slices.Index(bottoms, slices.Min(bottoms))
		c := newCard(renderer, f, pitch-gap, lang)
		c.area = c.area.Add(image.Pt(s.left+column*pitch, bottoms[column]+gap))
		bottoms[column] = c.area.Max.Y
		r.cards, r.height = append(r.cards, c), max(r.height, c.area.Max.Y+gap)
	}
}

func (p painter) rank(r rank, top int) {
	area := canvas.Rect(widgets.Margin, top, widgets.Inner, r.height)
	band := canvas.Box{Radius: 14}
	switch {
	case r.number == 0:
		p.Draw(band, area, canvas.Ash.At(4))
	case r.Vanished:
		p.Draw(canvas.Box{Radius: 14, Line: 2, Dashed: true}, area, canvas.Ash.At(12))
	default:
		p.Within(image.Rect(0, top, spine, area.Max.Y)).Draw(band, area, pcs.hue.At(4))
		p.Within(image.Rect(spine, top, canvas.Width, area.Max.Y)).Draw(band, area, enemies.hue.At(5))
		p.Draw(canvas.Box{Radius: 14, Line: 2}, area, canvas.Ash.At(10))
		p.Fill(image.Rect(spine-1, top, spine+1, area.Max.Y), canvas.Gold.At(12))
	}
	p.medallion(r, canvas.Middle(area).Y)
	for _, c := range r.cards {
		c.area = c.area.Add(image.Pt(0, top))
		p.card(c)
	}
}

// medallion numbers a line. It is filled where the present actor can reach someone.
func (p painter) medallion(r rank, y int) {
	at := image.Pt(spine, y)
	number := canvas.Style{Size: 36, Color: canvas.Bone, Align: canvas.Center}
	word := canvas.Style{Size: widgets.Body - 2, Color: canvas.Ash.At(canvas.Pure), Align: canvas.Center}
	if r.number == 0 {
		p.Text(p.Say(unplaced), canvas.Around(at, 2*spineHalf-4, widgets.Leading), word)
		return
	}
	area, edge := canvas.Around(at, 54, 62), gold
	switch {
	case len(r.cards) == 0:
		area, edge, number.Size, number.Color = canvas.Around(at, 40, 46), canvas.Faint, widgets.Body, word.Color
	case r.Vanished && r.height > 100:
		area, edge = area.Sub(image.Pt(0, 16)), canvas.Faint
		p.Text(p.Say(vanished), canvas.Around(at.Add(image.Pt(0, 32)), 2*spineHalf-4, widgets.Leading), word)
	case r.Vanished:
		edge = canvas.Faint
	}
	if r.InReach && len(r.cards) > 0 {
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
