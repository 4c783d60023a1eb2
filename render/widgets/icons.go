package widgets

import (
	"math"

	"github.com/fogleman/gg"
)

// Icon is a small sign, traced on a grid of 100 by 100. Icons are drawn, not written, so that they
// look the same in any font.
type Icon struct{ trace func(pen *gg.Context) }

// Trace implements canvas.Shape.
func (i *Icon) Trace(pen *gg.Context, w, h float64) {
	pen.Scale(w/100, h/100)
	pen.SetLineWidth(h * 0.15)
	pen.SetFillRuleEvenOdd()
	i.trace(pen)
	pen.Fill()
}

// Polygon returns the icon that fills the corners x, y, x, y and so on.
func Polygon(corners ...float64) *Icon {
	return &Icon{func(pen *gg.Context) { path(pen, corners...) }}
}

// Strokes returns the icon that draws each list of corners as a thick line.
func Strokes(lines ...[]float64) *Icon {
	return &Icon{func(pen *gg.Context) {
		for _, line := range lines {
			path(pen, line...)
		}
		pen.Stroke()
	}}
}

func path(pen *gg.Context, corners ...float64) {
	pen.NewSubPath()
	for i := 0; i < len(corners); i += 2 {
		pen.LineTo(corners[i], corners[i+1])
	}
}

// The icons.
var (
	Check     = Strokes([]float64{12, 54, 38, 80, 88, 22})
	Cross     = Strokes([]float64{16, 16, 84, 84}, []float64{84, 16, 16, 84})
	Play      = Polygon(16, 6, 92, 50, 16, 94)
	Diamond   = Polygon(50, 0, 100, 50, 50, 100, 0, 50)
	Hourglass = Polygon(14, 4, 86, 4, 86, 20, 58, 50, 86, 80, 86, 96, 14, 96, 14, 80, 42, 50, 14, 20)
	Bolt      = Polygon(62, 0, 12, 58, 44, 58, 34, 100, 88, 38, 54, 38)

	Heart = &Icon{func(pen *gg.Context) {
		pen.MoveTo(50, 94)
		pen.CubicTo(-32, 38, 16, -18, 50, 26)
		pen.CubicTo(84, -18, 132, 38, 50, 94)
	}}
	Shield = &Icon{func(pen *gg.Context) {
		path(pen, 10, 16, 50, 2, 90, 16)
		pen.CubicTo(92, 60, 80, 82, 50, 99)
		pen.CubicTo(20, 82, 8, 60, 10, 16)
	}}
	Note = &Icon{func(pen *gg.Context) {
		pen.DrawEllipse(36, 77, 25, 21)
		pen.Fill()
		path(pen, 47, 76, 47, 2, 61, 2, 90, 26, 90, 48, 61, 28, 61, 76)
	}}
	Star = &Icon{func(pen *gg.Context) {
		for i := range 16 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 8)
			reach := [...]float64{50, 21, 40, 21}[i%4]
			pen.LineTo(50+reach*sin, 50+reach*cos)
		}
	}}
	// Almond is the outline of an open eye, filled. Eye adds the iris.
	Almond = &Icon{almond}
	Eye    = &Icon{func(pen *gg.Context) {
		almond(pen)
		pen.DrawEllipse(50, 50, 22, 35)
		pen.DrawEllipse(50, 50, 11, 18)
	}}
	Target = &Icon{func(pen *gg.Context) {
		for _, radius := range []float64{48, 34, 18} {
			pen.DrawCircle(50, 50, radius)
		}
	}}
)

func almond(pen *gg.Context) {
	pen.MoveTo(0, 50)
	pen.CubicTo(28, -16, 72, -16, 100, 50)
	pen.CubicTo(72, 116, 28, 116, 0, 50)
	pen.ClosePath()
}
