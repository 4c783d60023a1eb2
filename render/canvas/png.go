package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"

	"github.com/klauspost/compress/flate"
)

// The weights that a picture should stay under.
const (
	MaxBytes           = 150_000
	MaxBytesWithImages = 200_000
)

// The levels of compression. careful takes nearly twice as long and saves a tenth, and thorough five
// times as long for a sixth.
const (
	fastest  = flate.BestSpeed
	careful  = 5
	thorough = 8
)

// bandHeight is the number of rows that are compressed together. Fewer would make the file heavier,
// and more would leave fewer bands unchanged.
const bandHeight = 32

// An encodedPicture is a PNG, and where its bands lie in it. A band has no memory of its own, since
// the garbage collector would have to visit those of every table.
type encodedPicture struct {
	file  []byte
	bands []encodedBand
}

// An encodedBand is rows as deflate blocks that refer to nothing outside them, and end on a byte.
type encodedBand struct {
	// fingerprint stands for the strokes that it shows.
	fingerprint uint64
	start, end  int
	// checksum is that of the rows before compression.
	checksum uint32
}

type encoder struct {
	pixels []byte
	// writers holds one for each level that has been needed.
	writers [thorough + 1]*flate.Writer
	file    bytes.Buffer
}

// encode paints and compresses those of a drawing's bands that differ from an earlier picture's.
func (e *encoder) encode(d *drawing, level int, earlier encodedPicture) encodedPicture {
	const (
		bitDepth, paletted         = 8, 3
		zlibHeader, emptyLastBlock = "\x78\x01", "\x03\x00"
	)
	e.file.Reset()
	e.file.WriteString("\x89PNG\r\n\x1a\n")
	e.chunk("IHDR", func() {
		e.number(Width)
		e.number(uint32(d.height))
		e.file.Write([]byte{bitDepth, paletted, 0, 0, 0})
	})
	e.chunk("PLTE", func() { e.file.Write(paletteColors) })
	fingerprints := d.fingerprints()
	bands := make([]encodedBand, len(fingerprints))
	e.chunk("IDAT", func() {
		e.file.WriteString(zlibHeader)
		checksum := adler32(nil)
		for i, fingerprint := range fingerprints {
			band, top, bottom := &bands[i], i*bandHeight, min((i+1)*bandHeight, d.height)
			band.fingerprint, band.start = fingerprint, e.file.Len()
			if i < len(earlier.bands) && earlier.bands[i].fingerprint == fingerprint {
				e.file.Write(earlier.file[earlier.bands[i].start:earlier.bands[i].end])
				band.checksum = earlier.bands[i].checksum
			} else {
				e.pixels = d.paint(top, bottom, e.pixels).pixels
				e.compress(level, e.pixels)
				band.checksum = adler32(e.pixels)
			}
			band.end, checksum = e.file.Len(), joinAdler32(checksum, band.checksum, (bottom-top)*stride)
		}
		e.file.WriteString(emptyLastBlock)
		e.number(checksum)
	})
	e.chunk("IEND", func() {})
	return encodedPicture{bytes.Clone(e.file.Bytes()), bands}
}

func (e *encoder) compress(level int, pixels []byte) {
	if e.writers[level] == nil {
		e.writers[level], _ = flate.NewWriter(nil, level) // fails only for a level out of range
	}
	w := e.writers[level]
	w.Reset(&e.file)
	_, _ = w.Write(pixels) // a buffer cannot fail
	_ = w.Flush()
}

// chunk puts its size and kind before what content writes, and a checksum after it.
func (e *encoder) chunk(kind string, content func()) {
	const sizeField = 4
	e.number(0)
	start := e.file.Len()
	e.file.WriteString(kind)
	content()
	file := e.file.Bytes()
	binary.BigEndian.PutUint32(file[start-sizeField:], uint32(len(file)-start-len(kind)))
	e.number(crc32.ChecksumIEEE(file[start:]))
}

func (e *encoder) number(n uint32) {
	e.file.Write(binary.BigEndian.AppendUint32(e.file.AvailableBuffer(), n))
}

var paletteColors = func() (colors []byte) {
	for _, color := range palette {
		for _, part := range color {
			colors = append(colors, byte(math.Round(part)))
		}
	}
	return colors
}()
