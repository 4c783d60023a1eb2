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

// thorough is the level for the rare picture so full of words that the fastest leaves it too heavy.
const thorough = 8

type encoder struct {
	fastest *flate.Writer
	stream  bytes.Buffer
}

// compress returns a zlib stream that is valid until the next call.
func (e *encoder) compress(w *flate.Writer, pixels []byte) []byte {
	e.stream.Reset()
	e.stream.WriteString(zlibHeader)
	w.Reset(&e.stream)
	_, _ = w.Write(pixels) // a buffer cannot fail
	_ = w.Close()
	return binary.BigEndian.AppendUint32(e.stream.Bytes(), adler32(pixels))
}

const zlibHeader = "\x78\x01"

// adler32 is hash/adler32 for up to 100 MB, eight bytes at a time. The standard one takes a fifth
// of a picture's time.
func adler32(data []byte) uint32 {
	const modulus, lanes = 65521, 0x00ff00ff00ff00ff
	a, b := uint64(1), uint64(0)
	for ; len(data) >= 8; data = data[8:] {
		word := binary.LittleEndian.Uint64(data)
		even, odd := word&lanes, word>>8&lanes
		// Each product gathers its four lanes, times their weights, in its top 16 bits.
		b += 8*a + (even*0x0008_0006_0004_0002+odd*0x0007_0005_0003_0001)>>48
		a += (even + odd) * 0x0001_0001_0001_0001 >> 48
	}
	for _, last := range data {
		a += uint64(last)
		b += a
	}
	return uint32(b%modulus<<16 | a%modulus)
}

func compressor(level int) *flate.Writer {
	w, _ := flate.NewWriter(nil, level) // fails only for a level out of range
	return w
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

// encode returns the PNG of rows that each begin with a zero filter byte.
func (e *encoder) encode(pixels []byte, limit int) []byte {
	const bitDepth, paletted, framing = 8, 3, 64
	if e.fastest == nil {
		e.fastest = compressor(flate.BestSpeed)
	}
	data := e.compress(e.fastest, pixels)
	if len(paletteChunk)+len(data)+framing >= limit {
		data = e.compress(compressor(thorough), pixels)
	}

	header := binary.BigEndian.AppendUint32(nil, Width)
	header = binary.BigEndian.AppendUint32(header, uint32(len(pixels)/stride))
	header = append(header, bitDepth, paletted, 0, 0, 0)

	file := append(make([]byte, 0, len(paletteChunk)+len(data)+framing), "\x89PNG\r\n\x1a\n"...)
	file = append(appendChunk(file, "IHDR", header), paletteChunk...)
	return appendChunk(appendChunk(file, "IDAT", data), "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
