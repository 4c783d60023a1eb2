package canvas

import (
	"image"
	"math"
	"slices"

	"github.com/hajimehoshi/bitmapfont/v3"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"
)

// bitmap is the built-in Japanese font, enlarged and smoothed.
type bitmap struct{}

const (
	bitmapEm = 12
	// A smoothed pixel counts as ink from inkFrom, and fully from inkFull. Both are below half,
	// which thickens the one-pixel strokes and joins their diagonals.
	inkFrom, inkFull = 55, 135
)

func (bitmap) dots(r rune) (dots *image.Alpha, advance int) {
	area, source, at, width, ok := bitmapfont.Face.Glyph(fixed.Point26_6{}, r)
	dots = image.NewAlpha(area.Inset(-1))
	if ok {
		draw.Draw(dots, area, source, at, draw.Src)
	}
	return dots, width.Round()
}

func (b bitmap) advance(r rune) (float64, bool) {
	dots, advance := b.dots(r)
	return float64(advance) / bitmapEm, slices.Max(dots.Pix) > 0
}

func (b bitmap) rasterize(r rune, emWidth, emHeight float64) *image.Alpha {
	dots, _ := b.dots(r)
	across, down := emWidth/bitmapEm, emHeight/bitmapEm
	scaled := func(p image.Point) image.Point {
		return image.Pt(int(math.Round(float64(p.X)*across)), int(math.Round(float64(p.Y)*down)))
	}
	alpha := image.NewAlpha(image.Rectangle{Min: scaled(dots.Rect.Min), Max: scaled(dots.Rect.Max)})
	draw.BiLinear.Transform(alpha, f64.Aff3{across, 0, across / 2, 0, down, 0}, dots, dots.Rect, draw.Src, nil)
	for i, value := range alpha.Pix {
		alpha.Pix[i] = byte(min(max((int(value)-inkFrom)*255/(inkFull-inkFrom), 0), 255))
	}
	return alpha
}
