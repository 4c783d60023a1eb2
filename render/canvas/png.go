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

// An encodedBand is rows as deflate blocks that refer to nothing outside them, and end on a byte.
type encodedBand struct {
	// fingerprint stands for the strokes that it shows.
	fingerprint uint64
	blocks      []byte
	// size and checksum are those of the rows before compression.
	size     int
	checksum uint32
}

type encoder struct {
	pixels []byte
	// writers holds one for each level that has been needed.
	writers [thorough + 1]*flate.Writer
	blocks  bytes.Buffer
}

// encodeBands paints and compresses those of a drawing's bands that differ from an earlier picture's.
func (e *encoder) encodeBands(d *drawing, level int, earlier []encodedBand) []encodedBand {
	if e.writers[level] == nil {
		e.writers[level], _ = flate.NewWriter(nil, level) // fails only for a level out of range
	}
	fingerprints := d.fingerprints()
	bands := make([]encodedBand, len(fingerprints))
	for i, fingerprint := range fingerprints {
		if i < len(earlier) && earlier[i].fingerprint == fingerprint {
			bands[i] = earlier[i]
			continue
		}
		e.pixels = d.paint(i*bandHeight, min((i+1)*bandHeight, d.height), e.pixels).pixels
		bands[i] = e.compress(e.writers[level], e.pixels)
		bands[i].fingerprint = fingerprint
	}
	return bands
}

func (e *encoder) compress(w *flate.Writer, pixels []byte) encodedBand {
	e.blocks.Reset()
	w.Reset(&e.blocks)
	_, _ = w.Write(pixels) // a buffer cannot fail
	_ = w.Flush()
	return encodedBand{blocks: bytes.Clone(e.blocks.Bytes()), size: len(pixels), checksum: adler32(pixels)}
}

var paletteChunk = func() []byte {
	var colors []byte
	for _, color := range palette {
		for _, part := range color {
			colors = append(colors, byte(math.Round(part)))
		}
	}
	return appendChunk(nil, "PLTE", colors)
}()

// assemble returns the PNG of a picture's bands.
func assemble(bands []encodedBand, height int) []byte {
	const (
		bitDepth, paletted         = 8, 3
		zlibHeader, emptyLastBlock = "\x78\x01", "\x03\x00"
	)
	header := binary.BigEndian.AppendUint32(nil, Width)
	header = binary.BigEndian.AppendUint32(header, uint32(height))
	header = append(header, bitDepth, paletted, 0, 0, 0)

	stream, checksum := [][]byte{[]byte(zlibHeader)}, adler32(nil)
	for _, band := range bands {
		stream, checksum = append(stream, band.blocks), joinAdler32(checksum, band.checksum, band.size)
	}
	stream = append(stream, binary.BigEndian.AppendUint32([]byte(emptyLastBlock), checksum))

	file := append(make([]byte, 0, weight(bands)), "\x89PNG\r\n\x1a\n"...)
	file = append(appendChunk(file, "IHDR", header), paletteChunk...)
	return appendChunk(appendChunk(file, "IDAT", stream...), "IEND")
}

// weight is at least the size of the PNG that bands make.
func weight(bands []encodedBand) int {
	const framing = 80
	size := framing + len(paletteChunk)
	for _, band := range bands {
		size += len(band.blocks)
	}
	return size
}

func appendChunk(file []byte, kind string, parts ...[]byte) []byte {
	const sizeField = 4
	start := len(file) + sizeField
	file = append(append(file, make([]byte, sizeField)...), kind...)
	for _, part := range parts {
		file = append(file, part...)
	}
	binary.BigEndian.PutUint32(file[start-sizeField:], uint32(len(file)-start-len(kind)))
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
