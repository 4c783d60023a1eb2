package canvas

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"math"

	"github.com/klauspost/compress/zlib"
)

// The weights that a picture should stay under.
const (
	MaxBytes           = 150_000
	MaxBytesWithImages = 200_000
)

// thorough is the level for the rare picture so full of words that the fastest leaves it too heavy.
const thorough = 8

type encoder struct {
	fastest *zlib.Writer
	stream  bytes.Buffer
}

// compress returns a stream that is valid until the next call.
func (e *encoder) compress(w *zlib.Writer, pixels []byte) []byte {
	e.stream.Reset()
	w.Reset(&e.stream)
	_, _ = w.Write(pixels) // a buffer cannot fail
	_ = w.Close()
	return e.stream.Bytes()
}

func compressor(level int) *zlib.Writer {
	w, _ := zlib.NewWriterLevel(nil, level) // fails only for a level out of range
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
		e.fastest = compressor(zlib.BestSpeed)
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
