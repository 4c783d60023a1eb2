package picture

import (
	"bytes"
	"encoding/binary"
	"io"
	"slices"

	"golang.org/x/image/riff"
)

// firstFrame returns an animated WebP's first frame as a file of its own, since the decoder reads
// only still ones. Any other file comes back as it is.
func firstFrame(data []byte) []byte {
	// A frame starts with its place, size, duration and flags. Its picture follows as in a still file.
	const sizeFrom, sizeTo, frameHeader = 6, 12, 16
	form, chunks, err := riff.NewReader(bytes.NewReader(data))
	for err == nil && string(form[:]) == "WEBP" {
		var id riff.FourCC
		var chunk io.Reader
		if id, _, chunk, err = chunks.Next(); string(id[:]) != "ANMF" || err != nil {
			continue
		}
		frame, err := io.ReadAll(chunk)
		if err != nil || len(frame) < frameHeader {
			break
		}
		still := frame[frameHeader:]
		if bytes.HasPrefix(still, []byte("ALPH")) {
			const extendedWithAlpha = "VP8X\x0a\x00\x00\x00\x10\x00\x00\x00"
			still = slices.Concat([]byte(extendedWithAlpha), frame[sizeFrom:sizeTo], still)
		}
		return slices.Concat(binary.LittleEndian.AppendUint32([]byte("RIFF"), uint32(len(form)+len(still))), form[:], still)
	}
	return data
}
