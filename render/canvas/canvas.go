package canvas

import (
	"image"

	"github.com/fogleman/gg"
)

// Canvas is a picture being drawn. Whatever falls outside it is cut off.
type Canvas struct {
	*Renderer
	*drawing
	clip image.Rectangle
}

// Within returns the same canvas, with drawing confined to area.
func (c *Canvas) Within(area image.Rectangle) *Canvas {
	confined := *c
	confined.clip = c.clip.Intersect(area)
	return &confined
}

// Fill paints a rectangle.
func (c *Canvas) Fill(area image.Rectangle, color Color) { c.add(stroke{area: area, color: color}) }

// Shade gives every pixel a color of its own. It is slow, and meant for backdrops.
func (c *Canvas) Shade(colorAt func(x, y int) Color) {
	s := blankSprite(c.clip.Size())
	for i := range s.pixels {
		s.pixels[i] = byte(colorAt(c.clip.Min.X+i%s.size.X, c.clip.Min.Y+i/s.size.X))
	}
	c.place(s, c.clip.Min)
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
	if box, ok := shape.(Box); ok && !box.Dashed && box.Radius+box.Line < boxSlice && area.Dy() > 3*boxSlice {
		c.drawTall(box, area, color)
		return
	}
	c.stamp(c.shape(shape, area.Size()), area.Min, color)
}

// boxSlice is the height of the top, the middle and the bottom of a box that stands for all taller ones.
const boxSlice = 32

// drawTall needs no new mask as a box grows, and leaves the bands above its bottom as they were.
func (c *Canvas) drawTall(box Box, area image.Rectangle, color Color) {
	m, bottom := c.shape(box, image.Pt(area.Dx(), 3*boxSlice)), area.Max.Y-boxSlice
	slice := func(n, from, to int) {
		c.Within(image.Rect(area.Min.X, from, area.Max.X, to)).stamp(m, image.Pt(area.Min.X, from-n*boxSlice), color)
	}
	slice(0, area.Min.Y, area.Min.Y+boxSlice)
	for y := area.Min.Y + boxSlice; y < bottom; y += boxSlice {
		slice(1, y, min(y+boxSlice, bottom))
	}
	slice(2, bottom, area.Max.Y)
}

// Gradient paints a shape over area in a hue that goes from one level at the top to another.
func (c *Canvas) Gradient(shape Shape, area image.Rectangle, hue Hue, top, bottom int) {
	m := c.shape(shape, area.Size())
	step, shades := 1, bottom-top+1
	if bottom < top {
		step, shades = -1, top-bottom+1
	}
	rows := area
	for shade := range shades {
		rows.Max.Y = area.Min.Y + area.Dy()*(shade+1)/shades
		c.Within(rows).stamp(m, area.Min, hue.At(top+shade*step))
		rows.Min.Y = rows.Max.Y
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
