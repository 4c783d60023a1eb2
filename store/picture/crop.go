package picture

import (
	"bytes"
	"image"

	"golang.org/x/image/draw"

	"shinpan/combat/pack"
)

// Decoded is a decoded copy.
type Decoded struct{ *image.RGBA }

// Open decodes a copy, and reports false if there is none.
func Open(data []byte) (Decoded, bool) {
	decoded, _, err := image.Decode(bytes.NewReader(data))
	if err != nil {
		return Decoded{}, false
	}
	f := Decoded{image.NewRGBA(decoded.Bounds())}
	draw.Draw(f.RGBA, f.Rect, decoded, f.Rect.Min, draw.Src)
	return f, true
}

// Square returns the part that a crop shows, moved inside the picture if it sticks out.
func (f Decoded) Square(crop pack.Crop) image.Rectangle {
	if crop == (pack.Crop{}) {
		crop = f.likelyFace()
	}
	w, h := f.Rect.Dx(), f.Rect.Dy()
	side := max(min(w, h)*crop.Size/100, 1)
	left, top := min(max(w*crop.X/100-side/2, 0), w-side), min(max(h*crop.Y/100-side/2, 0), h-side)
	return image.Rect(left, top, left+side, top+side)
}

// likelyFace crops towards the top, and closer for a tall figure, whose head is small.
func (f Decoded) likelyFace() pack.Crop {
	w, h := f.Rect.Dx(), f.Rect.Dy()
	crop := pack.Crop{X: 50, Size: 100}
	if f.Opaque() {
		// A photograph or a screenshot has a little room above the head.
		crop.Y = 100 * (w/2 + max(h-w, 0)/12) / h
		if h >= 2*w {
			crop.Size, crop.Y = min(100, 36*h/w), 20
		}
		return crop
	}
	if 2*h >= 3*w {
		crop.Size = min(100, 32*h/w)
	}
	// The head is where the ink near the top is, which is off center if an arm or a cloak reaches out.
	sum, count := 0, 0
	for y := h / 20; y <= h/6; y++ {
		for x := range w {
			if f.RGBAAt(x, y).A > faint {
				sum, count = sum+x, count+1
			}
		}
	}
	if count > 0 {
		crop.X = 100 * sum / count / w
	}
	return crop
}

// Adjust moves a crop by steps of a sixth of its side, and zooms it in or out by steps of a fifth.
func (f Decoded) Adjust(crop pack.Crop, right, down, zoom int) pack.Crop {
	square, w, h := f.Square(crop), f.Rect.Dx(), f.Rect.Dy()
	percent := func(part, whole int) int { return (100*part + whole/2) / whole }
	if crop.Size == 0 {
		crop.Size = percent(square.Dx(), min(w, h))
	}
	middle := square.Min.Add(square.Size().Div(2))
	moved := func(at, steps, whole int) int {
		return min(max(percent(at, whole)+steps*max(percent(square.Dx()/6, whole), 1), 0), 100)
	}
	return pack.Crop{X: moved(middle.X, right, w), Y: moved(middle.Y, down, h), Size: min(max(crop.Size-zoom*crop.Size/5, pack.MinCropSize), 100)}
}

// Face returns a crop at a size, over ground, which shows where the figure is transparent.
func (f Decoded) Face(crop pack.Crop, side int, ground image.Image) *image.RGBA {
	face := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(face, face.Rect, ground, image.Point{}, draw.Src)
	draw.CatmullRom.Scale(face, face.Rect, f.RGBA, f.Square(crop), draw.Over, nil)
	return face
}
