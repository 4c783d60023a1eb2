package canvas

import "image"

// mask is a rasterized glyph or shape, as horizontal runs with the empty stretches left out.
type mask struct {
	runs     []run
	coverage []byte
}

type run struct {
	x, y, length int16
	solid        bool
	// start is where the run's coverage begins, unless it is solid.
	start int32
}

// longStretch is the length from which skipping or copying beats blending pixel by pixel.
const longStretch = 24

// newMask keeps the image's coordinates.
func newMask(alpha *image.Alpha) *mask {
	m := new(mask)
	row := make([]byte, alpha.Rect.Dx())
	for y := range alpha.Rect.Dy() {
		for x := range row {
			row[x] = byte((int(alpha.Pix[y*alpha.Stride+x])*opaque + 127) / 255)
		}
		m.addRow(row, alpha.Rect.Min.Add(image.Pt(0, y)))
	}
	return m
}

func (m *mask) addRow(row []byte, at image.Point) {
	blending := false
	for x, end := 0, 0; x < len(row); x = end {
		for end < len(row) && row[end] == row[x] {
			end++
		}
		long := end-x >= longStretch
		next := run{x: int16(at.X + x), y: int16(at.Y), start: int32(len(m.coverage))}
		switch {
		case row[x] == 0 && (long || !blending || end == len(row)):
			blending = false
		case row[x] == opaque && long:
			next.solid, next.length = true, int16(end-x)
			m.runs, blending = append(m.runs, next), false
		default:
			if !blending {
				m.runs, blending = append(m.runs, next), true
			}
			m.runs[len(m.runs)-1].length += int16(end - x)
			m.coverage = append(m.coverage, row[x:end]...)
		}
	}
}

// stamp draws the runs of m with its origin at a point.
func (c *Canvas) stamp(m *mask, runs []run, at image.Point, color Color) {
	ink := inks[color]()
	over := &ink.over
	if c.coarse {
		over = &ink.coarse
	}
	for _, r := range runs {
		x, y := at.X+int(r.x), at.Y+int(r.y)
		from, to := max(x, c.clip.Min.X), min(x+int(r.length), c.clip.Max.X)
		if from >= to || y < c.clip.Min.Y || y >= c.clip.Max.Y {
			continue
		}
		pixels := c.row(y)[from:to]
		if r.solid {
			copy(pixels, ink.row[:])
			continue
		}
		for i, coverage := range m.coverage[int(r.start)+from-x:][:len(pixels)] {
			pixels[i] = over[coverage&opaque][pixels[i]]
		}
	}
}
