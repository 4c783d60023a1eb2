package canvas

import "image"

// mask is a rasterized glyph or shape, as horizontal runs with the empty stretches left out.
type mask struct {
	id     id
	bounds image.Rectangle
	runs   []run
	// rowStarts holds the index of each row's first run, and then the number of runs.
	rowStarts []int32
	coverage  []byte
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
	m := &mask{id: newID(), bounds: alpha.Rect, rowStarts: make([]int32, alpha.Rect.Dy()+1)}
	row := make([]byte, alpha.Rect.Dx())
	for y := range alpha.Rect.Dy() {
		for x := range row {
			row[x] = byte((int(alpha.Pix[y*alpha.Stride+x])*opaque + 127) / 255)
		}
		m.addRow(row, alpha.Rect.Min.Add(image.Pt(0, y)))
		m.rowStarts[y+1] = int32(len(m.runs))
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

// stamp draws a mask with its origin at a point.
func (c *Canvas) stamp(m *mask, at image.Point, color Color) {
	c.add(stroke{area: m.bounds.Add(at), at: at, color: color, mask: m})
}

// paint paints as much of the mask as lies in area, which must be within its bounds and the band.
func (m *mask) paint(b band, area image.Rectangle, at image.Point, ink *ink, edges edges) {
	over := &ink.over[edges]
	top := at.Y + m.bounds.Min.Y
	for _, r := range m.runs[m.rowStarts[area.Min.Y-top]:m.rowStarts[area.Max.Y-top]] {
		x := at.X + int(r.x)
		from, to := max(x, area.Min.X), min(x+int(r.length), area.Max.X)
		if from >= to {
			continue
		}
		pixels := b.row(at.Y + int(r.y))[from:to]
		if r.solid {
			copy(pixels, ink.row[:])
			continue
		}
		for i, coverage := range m.coverage[int(r.start)+from-x:][:len(pixels)] {
			pixels[i] = over[coverage&opaque][pixels[i]]
		}
	}
}
