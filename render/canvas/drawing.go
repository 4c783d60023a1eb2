package canvas

import (
	"hash/maphash"
	"image"
	"slices"
	"sync/atomic"
)

// A drawing is a picture's strokes, in order. They are painted later, and only where they must be.
type drawing struct {
	strokes []stroke
	height  int
	edges   edges
	// limit is the weight that this picture should stay under.
	limit int
}

// A stroke covers area with a sprite, with a color through a mask, or else with the color alone.
type stroke struct {
	area image.Rectangle
	// at is where the origin of the mask or the sprite lies.
	at     image.Point
	color  Color
	mask   *mask
	sprite *sprite
}

// An id tells masks and sprites apart. An address would not do: another may get it later.
type id uint64

var lastID atomic.Uint64

func newID() id { return id(lastID.Add(1)) }

func (c *Canvas) add(s stroke) {
	if s.area = s.area.Intersect(c.clip); !s.area.Empty() {
		c.strokes = append(c.strokes, s)
	}
}

// seed is random, so that nobody can work out two drawings with one fingerprint.
var seed = maphash.MakeSeed()

func (s *stroke) fingerprint() uint64 {
	var source id
	if s.mask != nil {
		source = s.mask.id
	} else if s.sprite != nil {
		source = s.sprite.id
	}
	return maphash.Comparable(seed, struct {
		area   image.Rectangle
		at     image.Point
		source id
		color  Color
	}{s.area, s.at, source, s.color})
}

// fingerprints returns a hash for each band, of its height and of the strokes that touch it.
func (d *drawing) fingerprints() []uint64 {
	var bands []uint64
	for top := 0; top < d.height; top += bandHeight {
		bands = append(bands, uint64(min(bandHeight, d.height-top)))
	}
	for i := range d.strokes {
		s := &d.strokes[i]
		fingerprint := s.fingerprint()
		for n := s.area.Min.Y / bandHeight; n*bandHeight < s.area.Max.Y; n++ {
			bands[n] = maphash.Comparable(seed, [2]uint64{bands[n], fingerprint})
		}
	}
	return bands
}

// stride leaves room before each row for PNG's filter byte, so that encoding needs no copy.
const stride = 1 + Width

// A band is the pixels of a picture's rows from top on.
type band struct {
	top    int
	pixels []byte
}

func (b band) row(y int) []byte { return b.pixels[(y-b.top)*stride+1:][:Width] }

// paint returns the rows from top to bottom, in buffer if they fit.
func (d *drawing) paint(top, bottom int, buffer []byte) band {
	size, rows := (bottom-top)*stride, image.Rect(0, top, Width, bottom)
	b := band{top, slices.Grow(buffer[:0], size)[:size]}
	clear(b.pixels)
	for i := range d.strokes {
		s := &d.strokes[i]
		if !s.area.Overlaps(rows) {
			continue
		}
		switch area := s.area.Intersect(rows); {
		case s.sprite != nil:
			s.sprite.paint(b, area, s.at)
		case s.mask != nil:
			s.mask.paint(b, area, s.at, inks[s.color](), d.edges)
		default:
			for y := area.Min.Y; y < area.Max.Y; y++ {
				copy(b.row(y)[area.Min.X:area.Max.X], inks[s.color]().row[:])
			}
		}
	}
	return b
}
