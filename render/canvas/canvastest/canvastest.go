// Package canvastest holds the checks that every picture must pass.
package canvastest

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

// LongName is as long as a name can be.
const LongName = "終わらない黄昏の回廊で名前を忘れた者たちを待ち続ける灰色の聖歌隊"

// Jumble returns a long name that is different for each seed, and so compresses badly.
func Jumble(seed int) text.Name {
	random, name := rand.New(rand.NewPCG(uint64(seed), 0)), []rune(LongName)
	for i := range name {
		name[i] = []rune(LongName + "薔薇鬱蒼審判執行復讐掌握領域障壁律動硝子礼拝堂鐘楼墓所燭台鏡迷路猛獣檻")[random.IntN(2*len(name))]
	}
	return text.Named(string(name))
}

// Renderer returns a renderer with that font.
func Renderer(t testing.TB, font string) *canvas.Renderer {
	t.Helper()
	renderer, err := canvas.NewRenderer(font)
	require.NoError(t, err)
	return renderer
}

// Decode reads a picture with the standard library.
func Decode(t testing.TB, picture []byte) *image.Paletted {
	t.Helper()
	decoded, err := png.Decode(bytes.NewReader(picture))
	require.NoError(t, err)
	return decoded.(*image.Paletted)
}

// Check requires a picture to be light, no higher than maxHeight and clear at its edges, where
// anything that overflowed would show. With SHINPAN_PICTURES set, it is saved in that folder.
func Check(t *testing.T, picture []byte, maxHeight int) {
	t.Helper()
	check(t, picture, maxHeight, canvas.MaxBytes)
}

// CheckWithPortraits is Check for a picture that may be heavier by its portraits.
func CheckWithPortraits(t *testing.T, picture []byte, maxHeight int) {
	t.Helper()
	check(t, picture, maxHeight, canvas.MaxBytesWithImages)
}

func check(t *testing.T, picture []byte, maxHeight, maxBytes int) {
	t.Helper()
	if folder := os.Getenv("SHINPAN_PICTURES"); folder != "" {
		name := strings.ReplaceAll(t.Name(), "/", "-") + ".png"
		require.NoError(t, os.WriteFile(filepath.Join(folder, name), picture, 0o644))
	}
	require.Less(t, len(picture), maxBytes)
	decoded := Decode(t, picture)
	require.Equal(t, canvas.Width, decoded.Rect.Dx())
	require.LessOrEqual(t, decoded.Rect.Dy(), maxHeight)
	inner := decoded.Rect.Inset(widgets.Margin / 2)
	for y := range decoded.Rect.Dy() {
		for x := 0; x < canvas.Width; x++ {
			if image.Pt(x, y).In(inner) {
				x = inner.Max.X
			}
			if canvas.Color(decoded.ColorIndexAt(x, y)) != canvas.Night {
				t.Fatalf("something is drawn in the margin, at (%d, %d)", x, y)
			}
		}
	}
}

// EachShows requires every change to a fresh view to give a picture unlike all the others.
func EachShows[V any](t *testing.T, fresh func() V, paint func(V) []byte, changes map[string]func(V)) {
	t.Helper()
	seen := map[string]string{string(paint(fresh())): "no change"}
	for name, change := range changes {
		view := fresh()
		change(view)
		picture := string(paint(view))
		if twin, ok := seen[picture]; ok {
			t.Errorf("%q looks the same as %q", name, twin)
		}
		seen[picture] = name
	}
}
