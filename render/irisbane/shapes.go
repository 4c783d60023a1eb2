package irisbane

import (
	"math"

	"github.com/fogleman/gg"

	"shinpan/render/canvas"
)

// A cell is a little flatter than a regular hexagon, which keeps the picture near square.
const (
	hexWidth  = 344
	hexSide   = 204
	hexCap    = 74
	hexHeight = hexSide + 2*hexCap
)

// hexagon is a cell drawn inset from its edge: filled, or only its border if line is above 0.
type hexagon struct {
	inset, line float64
	dashed      bool
}

func (x hexagon) Trace(pen *gg.Context, w, h float64) {
	const slope = 2.0 * hexCap / hexWidth
	in := x.inset + x.line/2
	tip := in * math.Hypot(1, slope)
	shoulder := tip + (w/2-in)*slope
	for _, corner := range [][2]float64{
		{w / 2, tip}, {w - in, shoulder}, {w - in, h - shoulder}, {w / 2, h - tip}, {in, h - shoulder}, {in, shoulder},
	} {
		pen.LineTo(corner[0], corner[1])
	}
	pen.ClosePath()
	canvas.Finish(pen, x.line, x.dashed)
}

// irisRays are the rays of an iris.
type irisRays struct{}

func (irisRays) Trace(pen *gg.Context, w, _ float64) {
	const count = 72
	for i := range count {
		sin, cos := math.Sincos((float64(i) + 0.5) * 2 * math.Pi / count)
		from, to := w/2*[...]float64{0.91, 0.95, 0.95}[i%3], w/2
		pen.DrawLine(w/2+from*cos, w/2+from*sin, w/2+to*cos, w/2+to*sin)
	}
	canvas.Finish(pen, 3, false)
}

// cellShade is a cell's worth of shadow, which quiets the backdrop behind its words.
type cellShade struct{}

func (cellShade) Trace(pen *gg.Context, w, h float64) {
	pen.SetRGBA(1, 1, 1, 0.55)
	hexagon{}.Trace(pen, w, h)
}

// seal is a ring between the points of a star.
type seal struct{}

func (seal) Trace(pen *gg.Context, w, h float64) {
	pen.DrawCircle(w/2, h/2, w*0.34)
	for _, turn := range []float64{0, math.Pi / 4} {
		pen.DrawRegularPolygon(4, w/2, h/2, w*0.48, turn)
	}
	canvas.Finish(pen, 2, false)
}

// shutEye is a lowered lid with its lashes.
type shutEye struct{}

func (shutEye) Trace(pen *gg.Context, w, h float64) {
	lid := func(along float64) (x, y float64) { return 4 + (w-8)*along, h * (0.4 + 1.3*along*(1-along)) }
	for i := range 25 {
		pen.LineTo(lid(float64(i) / 24))
	}
	for i := 1.0; i < 6; i++ {
		x, y := lid(i / 6)
		pen.DrawLine(x, y, x+(i-3)*5, y+h*0.2)
	}
	canvas.Finish(pen, 5, false)
}
