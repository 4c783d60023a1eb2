package picture_test

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/picture"
)

var red, blue = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}

// sheet returns a picture of one color with a red patch.
func sheet(w, h int, ground color.Color, patch image.Rectangle) *image.RGBA {
	p := image.NewRGBA(image.Rect(0, 0, w, h))
	draw.Draw(p, p.Rect, image.NewUniform(ground), image.Point{}, draw.Src)
	draw.Draw(p, patch, image.NewUniform(red), image.Point{}, draw.Src)
	return p
}

func asPNG(t testing.TB, p image.Image) []byte {
	var out bytes.Buffer
	require.NoError(t, png.Encode(&out, p))
	return out.Bytes()
}

func asJPEG(t testing.TB, p image.Image) []byte {
	var out bytes.Buffer
	require.NoError(t, jpeg.Encode(&out, p, nil))
	return out.Bytes()
}

func chunk(kind string, data []byte) []byte {
	body := append([]byte(kind), data...)
	return binary.BigEndian.AppendUint32(append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), body...), crc32.ChecksumIEEE(body))
}

// exif holds an orientation, and after it words that must not be stored.
func exif(orientation byte) []byte {
	return append([]byte{'M', 'M', 0, 42, 0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0}, "my home address"...)
}

func shrunk(t *testing.T, data []byte) (picture.Copy, picture.Decoded) {
	t.Helper()
	small, err := picture.Shrink(data)
	require.NoError(t, err)
	figure, ok := picture.Open(small.Data)
	require.True(t, ok)
	return small, figure
}

func isRed(c color.RGBA) bool { return c.R > 200 && c.B < 60 }

func TestAPictureIsTurnedUprightAndLosesItsMetadata(t *testing.T) {
	stored := sheet(60, 40, blue, image.Rect(0, 0, 16, 16))
	const afterHeader = 33
	// Each is where the stored top left corner is seen, by the EXIF standard.
	for orientation, corner := range map[byte]image.Point{1: {4, 4}, 2: {55, 4}, 3: {55, 35}, 4: {4, 35}, 5: {4, 4}, 6: {35, 4}, 7: {35, 55}, 8: {4, 55}} {
		segment := append([]byte("Exif\x00\x00"), exif(orientation)...)
		for format, file := range map[string][]byte{
			"jpeg": slices.Insert(asJPEG(t, stored), 2, append([]byte{0xff, 0xe1, 0, byte(len(segment) + 2)}, segment...)...),
			"png":  slices.Insert(asPNG(t, stored), afterHeader, chunk("eXIf", exif(orientation))...),
		} {
			small, figure := shrunk(t, file)
			assert.Equal(t, orientation >= 5, figure.Rect.Dy() == 60, "%s %d", format, orientation)
			assert.True(t, isRed(figure.RGBAAt(corner.X, corner.Y)), "%s %d", format, orientation)
			assert.NotContains(t, string(small.Data), "address")
		}
	}
}

func TestGIFAndWebPAreRead(t *testing.T) {
	var moving bytes.Buffer
	frame := func(c color.Color) *image.Paletted {
		return image.NewPaletted(image.Rect(0, 0, 9, 9), color.Palette{c})
	}
	require.NoError(t, gif.EncodeAll(&moving, &gif.GIF{Image: []*image.Paletted{frame(red), frame(blue)}, Delay: []int{1, 1}}))
	files := [][]byte{moving.Bytes()}
	// A still WebP, a lossy animation with transparency, and a lossless one.
	for _, encoded := range []string{
		"UklGRhwAAABXRUJQVlA4TA8AAAAvCAACAAcQ/Y/+ByKi/wEA",
		"UklGRkwBAABXRUJQVlA4WAoAAAASAAAAEwAAEwAAQU5JTQYAAAD/////AABBTk1GxgAAAAAAAAAAABMAABMAAGQAAAJBTFBIIgAAAAEXIBBIQt98jYgIB4VsJEEjcWjjczxH+gJE9D/U4AuQ1QNWUDgghAAAANAEAJ0BKhQAFAA+fS6SR6SioaE36ACQD4lkAL9nZnrsmAwQD0AMkABCv4DPV+QAAP7ucIf/8WhK1MPiO//ftL/Anf8Cd/1V+lg3//kNqRmN0puw5R3bzflRa/1Ny29d8qLX+pv9/u//yGyincfPpLwU/9GBTO6mzZn/YwKZ3UCdb2AAAEFOTUZSAAAAAAAAAAAAEwAAEwAAZAAAAFZQOCA6AAAAlAIAnQEqFAAUAD6RQpxKAoCAAAEgllAMwcFqlqAA/vVYv/+5wP/9nA//2cD+Ov9eqWuTjgLLeAAAAA==",
		"UklGRoQAAABXRUJQVlA4WAoAAAACAAAAEwAAEwAAQU5JTQYAAAD/////AABBTk1GKAAAAAAAAAAAAA4AAA4AAGQAAAJWUDhMDwAAAC8OgAMABxD9j/4HIqL/AQBBTk1GKAAAAAAAAAAAABMAABMAAGQAAABWUDhMDwAAAC8TwAQABxDR//4HIqL/AQA=",
	} {
		webp, err := base64.StdEncoding.DecodeString(encoded)
		require.NoError(t, err)
		files = append(files, webp)
	}
	for _, file := range files {
		_, figure := shrunk(t, file)
		assert.True(t, isRed(figure.RGBAAt(4, 4)))
	}
}

func TestAFullLengthFigureIsTrimmedAndCroppedToItsHead(t *testing.T) {
	standing := sheet(1500, 2000, color.Transparent, image.Rect(900, 200, 1100, 400))
	draw.Draw(standing, image.Rect(400, 600, 1150, 1900), image.NewUniform(blue), image.Point{}, draw.Src)
	small, figure := shrunk(t, asPNG(t, standing))
	assert.Less(t, len(small.Data), 50_000)
	assert.InDelta(t, 750.0/1700, float64(figure.Rect.Dx())/float64(figure.Rect.Dy()), 0.01)

	face := figure.Face(pack.Crop{}, 100, image.White)
	assert.True(t, isRed(face.RGBAAt(70, 20)))
	assert.Equal(t, color.RGBA{255, 255, 255, 255}, face.RGBAAt(5, 5), "the ground shows through")

	square := figure.Square(pack.Crop{})
	assert.Greater(t, figure.Square(figure.Adjust(pack.Crop{}, 0, 1, 0)).Min.Y, square.Min.Y)
	assert.Less(t, figure.Square(figure.Adjust(pack.Crop{}, -1, 0, 0)).Min.X, square.Min.X)
	assert.Less(t, figure.Square(figure.Adjust(pack.Crop{}, 0, 0, 1)).Dx(), square.Dx())
	crop := pack.Crop{}
	for i := range 80 {
		crop = figure.Adjust(crop, 1, 1, 1-i/40*2)
		written, _ := crop.MarshalText()
		require.NoError(t, new(pack.Crop).UnmarshalText(written))
		require.True(t, figure.Square(crop).In(figure.Rect))
	}
	assert.Equal(t, 100, crop.Size)
}

func TestAnyShapeOfPictureHasAFace(t *testing.T) {
	for _, size := range []image.Point{{1, 1}, {1, 5000}, {5000, 1}, {3, 2}} {
		for _, ground := range []color.Color{blue, color.RGBA{0, 0, 100, 100}} {
			_, figure := shrunk(t, asPNG(t, sheet(size.X, size.Y, ground, image.Rectangle{})))
			assert.NotZero(t, figure.Face(figure.Adjust(pack.Crop{}, 1, 1, 1), 8, image.Black).RGBAAt(4, 4).B, size)
		}
	}
}

func TestWhatCannotBeAPortraitIsRefusedWithItsCause(t *testing.T) {
	sound := asPNG(t, sheet(300, 300, blue, image.Rect(0, 0, 9, 9)))
	// The header alone is there, so the refusal cannot have come of decoding.
	huge := append([]byte("\x89PNG\r\n\x1a\n"), chunk("IHDR", []byte{0, 0, 0x27, 0x10, 0, 0, 0x27, 0x10, 8, 6, 0, 0, 0})...)
	for cause, file := range map[string][]byte{
		"10000×10000":     huge,
		"10 MiB":          append(slices.Clone(sound), make([]byte, picture.MaxBytes)...),
		"cut short":       sound[:len(sound)/2],
		"For HEIC":        []byte("\x00\x00\x00\x18ftypheic"),
		"not a PNG":       nil,
		"transparent all": asPNG(t, image.NewRGBA(image.Rect(0, 0, 9, 9))),
	} {
		_, err := picture.Shrink(file)
		var refusal *chat.Refusal
		require.ErrorAs(t, err, &refusal, cause)
		assert.Contains(t, text.Plain(refusal.Why, text.EN), cause)
	}
}

func BenchmarkShrinkAPhotograph(b *testing.B) {
	file := asJPEG(b, sheet(4032, 3024, blue, image.Rect(0, 0, 900, 900)))
	for b.Loop() {
		_, _ = picture.Shrink(file)
	}
}
