package canvas

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"math"
)

// MaxBytes is the weight that a picture should stay under.
const MaxBytes = 150_000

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
func (d *deflater) encode(pixels []byte) []byte {
	const bitDepth, paletted, framing = 8, 3, 64
	data := d.compress(pixels)
	if len(paletteChunk)+len(data)+framing >= MaxBytes {
		data = squeeze(pixels)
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

// squeeze is for the rare picture that is crowded with words. It is slow, but finds repeated glyphs.
func squeeze(pixels []byte) []byte {
	var out bytes.Buffer
	w := zlib.NewWriter(&out)
	_, _ = w.Write(pixels) // a buffer cannot fail
	_ = w.Close()
	return out.Bytes()
}
