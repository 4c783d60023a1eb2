package canvas

import (
	"bytes"
	"image"
	"image/png"
	"math"
)

// sprite is a color picture in the palette's colors.
type sprite struct {
	id   id
	size image.Point
	// pixels holds empty where nothing is drawn, and hasGaps is whether that is so anywhere.
	pixels  []byte
	hasGaps bool
}

func blankSprite(size image.Point) *sprite {
	return &sprite{id: newID(), size: size, pixels: make([]byte, size.X*size.Y)}
}

// empty is the one index that no color has.
const empty = 255

// newSprite spreads each pixel's error over its neighbors, which the eye blends at a board's
// reading size. What is less than half opaque is left out.
func newSprite(from *image.RGBA, spread float64) *sprite {
	size := from.Rect.Size()
	s := blankSprite(size)
	here, below := make([]rgb, size.X+2), make([]rgb, size.X+2)
	for y := range size.Y {
		for x := range size.X {
			color := from.RGBAAt(from.Rect.Min.X+x, from.Rect.Min.Y+y)
			if color.A < 128 {
				s.pixels[y*size.X+x], s.hasGaps = empty, true
				continue
			}
			want := rgb{float64(color.R), float64(color.G), float64(color.B)}
			for i := range want {
				want[i] = min(max(want[i]+here[x+1][i], 0), 255)
			}
			index := nearest(want, len(palette))
			s.pixels[y*size.X+x] = index
			for i := range want {
				// A color outside the palette's reach would otherwise smear over all that follows.
				miss := spread * math.Max(-32, math.Min(32, want[i]-palette[index][i])) / 16
				here[x+2][i] += 7 * miss
				below[x][i] += 3 * miss
				below[x+1][i] += 5 * miss
				below[x+2][i] += miss
			}
		}
		here, below = below, here
		clear(below)
	}
	return s
}

// Image is a color picture that can be drawn at any size.
type Image interface {
	// Key is equal for images that look alike.
	Key() string
	// Render returns the image on a square of that side.
	Render(side int) *image.RGBA
}

// Thumbnail returns an image alone, as a small PNG in its own colors.
func (s *Renderer) Thumbnail(picture Image) []byte {
	const side = 128
	return cached(s.thumbnails, picture.Key(), func() []byte {
		var out bytes.Buffer
		_ = png.Encode(&out, picture.Render(side)) // a buffer cannot fail
		return out.Bytes()
	})
}

type spriteKey struct {
	image  string
	side   int
	coarse bool
}

// Image draws an image on a square, whose side is area's width.
func (c *Canvas) Image(picture Image, area image.Rectangle) {
	coarse := c.edges == coarseEdges
	s := cached(c.sprites, spriteKey{picture.Key(), area.Dx(), coarse}, func() *sprite {
		spread := 0.85
		if coarse {
			spread = 0
		}
		return newSprite(picture.Render(area.Dx()), spread)
	})
	c.place(s, area.Min)
	c.limit = MaxBytesWithImages
}

// place draws a sprite with its top left corner at a point.
func (c *Canvas) place(s *sprite, at image.Point) {
	c.add(stroke{area: image.Rectangle{Max: s.size}.Add(at), at: at, sprite: s})
}

// paint paints as much of the sprite as lies in area, which must be within it and the band.
func (s *sprite) paint(b band, area image.Rectangle, at image.Point) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row, from := b.row(y)[area.Min.X:area.Max.X], s.pixels[(y-at.Y)*s.size.X+area.Min.X-at.X:]
		if !s.hasGaps {
			copy(row, from)
			continue
		}
		for x := range row {
			if from[x] != empty {
				row[x] = from[x]
			}
		}
	}
}
