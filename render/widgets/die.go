package widgets

import (
	"image"

	"github.com/fogleman/gg"

	"shinpan/render/canvas"
)

// Pips is the face of a die.
type Pips int

// Trace implements canvas.Shape.
func (face Pips) Trace(pen *gg.Context, w, h float64) {
	// The places are numbered in rows of three.
	places := map[Pips][]int{1: {4}, 2: {2, 6}, 3: {2, 4, 6}, 4: {0, 2, 6, 8}, 5: {0, 2, 4, 6, 8}, 6: {0, 2, 3, 5, 6, 8}}
	radius := w * 0.102
	if face == 1 {
		radius = w * 0.17
	}
	for _, place := range places[face] {
		pen.DrawCircle(w*(0.27+0.23*float64(place%3)), h*(0.24+0.26*float64(place/3)), radius)
	}
	pen.Fill()
}

// Die draws a die that shows a face, or a blank one for 0.
func (s Surface) Die(area image.Rectangle, face int, body, pip canvas.Color) {
	s.Draw(canvas.Box{Radius: float64(area.Dx()) / 5}, area, body)
	s.Draw(Pips(face), area, pip)
}
