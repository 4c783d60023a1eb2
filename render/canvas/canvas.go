package canvas

import (
	"image"
	"sort"

	"github.com/fogleman/gg"
)

// stride leaves room before each row for PNG's filter byte, so that encoding needs no copy.
const stride = 1 + Width

// Canvas is a picture being drawn. Whatever falls outside it is cut off.
type Canvas struct {
	*Renderer
	pixels []byte
	clip   image.Rectangle
	// coarse gives up some smoothness of edges for a lighter file.
	coarse bool
	// limit is the weight that this picture should stay under.
	limit *int
}

func (c *Canvas) row(y int) []byte { return c.pixels[y*stride+1:][:Width] }

// Within returns the same canvas, with drawing confined to area.
func (c *Canvas) Within(area image.Rectangle) *Canvas {
	confined := *c
	confined.clip = c.clip.Intersect(area)
	return &confined
}

// Fill paints a rectangle.
func (c *Canvas) Fill(area image.Rectangle, color Color) {
	area = area.Intersect(c.clip)
	ink := inks[color]()
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(c.row(y)[area.Min.X:area.Max.X], ink.row[:])
	}
}

// Shade gives every pixel a color of its own. It is slow, and meant for backdrops.
func (c *Canvas) Shade(colorAt func(x, y int) Color) {
	for y := c.clip.Min.Y; y < c.clip.Max.Y; y++ {
		for x := c.clip.Min.X; x < c.clip.Max.X; x++ {
			c.row(y)[x] = byte(colorAt(x, y))
		}
	}
}

// Shape is an outline that can be drawn at any size. Its value keys a cache, so it must be
// comparable, and equal shapes must trace alike.
type Shape interface {
	// Trace fills and strokes the shape between (0, 0) and (w, h).
	Trace(pen *gg.Context, w, h float64)
}

type shapeKey struct {
	shape Shape
	size  image.Point
}

// Draw paints a shape over area.
func (c *Canvas) Draw(shape Shape, area image.Rectangle, color Color) {
	m := c.shape(shape, area.Size())
	c.stamp(m, m.runs, area.Min, color)
}

// Gradient paints a shape over area in a hue that goes from one level at the top to another.
func (c *Canvas) Gradient(shape Shape, area image.Rectangle, hue Hue, top, bottom int) {
	m := c.shape(shape, area.Size())
	step, bands := 1, bottom-top+1
	if bottom < top {
		step, bands = -1, top-bottom+1
	}
	runs := m.runs
	for band := range bands {
		end := sort.Search(len(runs), func(i int) bool { return int(runs[i].y) >= area.Dy()*(band+1)/bands })
		c.stamp(m, runs[:end], area.Min, hue.At(top+band*step))
		runs = runs[end:]
	}
}

func (s *Renderer) shape(shape Shape, size image.Point) *mask {
	if size.X <= 0 || size.Y <= 0 {
		return new(mask)
	}
	return cached(s.shapes, shapeKey{shape, size}, func() *mask {
		traced := image.NewRGBA(image.Rectangle{Max: size})
		pen := gg.NewContextForRGBA(traced)
		pen.SetRGB(1, 1, 1)
		shape.Trace(pen, float64(size.X), float64(size.Y))
		// The pen's own AsMask goes through an interface for every pixel.
		alpha := image.NewAlpha(traced.Rect)
		for i := range alpha.Pix {
			alpha.Pix[i] = traced.Pix[4*i+3]
		}
		return newMask(alpha)
	})
}

// Box is a rectangle with round corners: filled, or only its border if Line is above 0.
type Box struct {
	Radius, Line float64
	Dashed       bool
}

// Trace implements Shape.
func (b Box) Trace(pen *gg.Context, w, h float64) {
	w, h = w-b.Line, h-b.Line
	pen.DrawRoundedRectangle(b.Line/2, b.Line/2, w, h, min(b.Radius, w/2, h/2))
	Finish(pen, b.Line, b.Dashed)
}

// Finish fills the pen's path, or strokes it if line is above 0.
func Finish(pen *gg.Context, line float64, dashed bool) {
	if line == 0 {
		pen.Fill()
		return
	}
	if dashed {
		pen.SetDash(3*line, 4*line)
	}
	pen.SetLineWidth(line)
	pen.Stroke()
}

// Rect returns the rectangle of a size whose top left corner is at (x, y).
func Rect(x, y, w, h int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x, y), Max: image.Pt(x+w, y+h)}
}

// Around returns the rectangle of a size that is centered on a point.
func Around(center image.Point, w, h int) image.Rectangle {
	return Rect(center.X-w/2, center.Y-h/2, w, h)
}

// Middle returns the center of a rectangle.
func Middle(area image.Rectangle) image.Point { return area.Min.Add(area.Size().Div(2)) }
