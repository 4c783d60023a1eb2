package widgets

import (
	"bytes"
	"image"
	"image/png"

	"github.com/fogleman/gg"

	"shinpan/render/canvas"
	"shinpan/store/picture"
)

// CropPreview returns a PNG of the whole picture with its crop framed, and beside it the crop as it is shown.
func (f ReadyPortrait) CropPreview() []byte {
	const margin, whole, side = 16, 300, 200
	pen := gg.NewContext(whole+side+3*margin, whole+2*margin)
	pen.SetColor(canvas.Night.RGBA8())
	pen.Clear()
	pen.DrawImage(f.Render(side), whole+2*margin, margin+(whole-side)/2)
	pen.SetColor(f.Hue.At(canvas.Pure).RGBA8())
	pen.SetLineWidth(4)
	pen.DrawRoundedRectangle(whole+2*margin, margin+(whole-side)/2, side, side, frameRadius(side))
	pen.Stroke()
	if figure, ok := picture.Open(f.file); ok {
		size, middle := figure.Rect.Size(), float64(margin+whole/2)
		scale := whole / float64(max(size.X, size.Y))
		pen.Translate(middle-scale*float64(size.X)/2, middle-scale*float64(size.Y)/2)
		pen.Scale(scale, scale)
		outline := func(r image.Rectangle) {
			pen.DrawRectangle(float64(r.Min.X), float64(r.Min.Y), float64(r.Dx()), float64(r.Dy()))
		}
		pen.SetColor(canvas.Ash.At(9).RGBA8())
		outline(figure.Rect)
		pen.Fill()
		pen.DrawImage(figure.RGBA, 0, 0)
		pen.SetColor(canvas.Gold.At(canvas.Pure).RGBA8())
		outline(figure.Square(f.Crop))
		pen.Stroke()
	}
	var out bytes.Buffer
	_ = png.Encode(&out, pen.Image()) // a buffer cannot fail
	return out.Bytes()
}
