package canvas

import (
	"bytes"
	"cmp"
	standard "hash/adler32"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/image/font/gofont/gomono"
)

func builtIn(t *testing.T) *Renderer {
	renderer, err := NewRenderer(BuiltIn)
	require.NoError(t, err)
	return renderer
}

// inked returns the bounds of what paint draws, as the standard decoder sees them.
func inked(t *testing.T, renderer *Renderer, paint func(c *Canvas)) (bounds image.Rectangle) {
	decoded, err := png.Decode(bytes.NewReader(renderer.Picture(Plain, 100, paint)))
	require.NoError(t, err)
	for i, pixel := range decoded.(*image.Paletted).Pix {
		if pixel != byte(Night) {
			bounds = bounds.Union(Rect(i%Width, i/Width, 1, 1))
		}
	}
	return bounds
}

func TestDrawingIsClipped(t *testing.T) {
	window := Rect(10, 20, 30, 40)
	everywhere := Rect(-50, -50, 2*Width, 300)
	for name, paint := range map[string]func(c *Canvas){
		"fill":     func(c *Canvas) { c.Fill(everywhere, Bone) },
		"shape":    func(c *Canvas) { c.Draw(Box{Radius: 9}, everywhere, Bone) },
		"gradient": func(c *Canvas) { c.Gradient(Box{}, everywhere, Gold, Pure, 3) },
	} {
		assert.Equal(t, Rect(0, 0, Width, 100), inked(t, builtIn(t), paint), name)
		assert.Equal(t, window, inked(t, builtIn(t), func(c *Canvas) { paint(c.Within(window)) }), name)
	}
}

func TestTextStaysInItsArea(t *testing.T) {
	renderer := builtIn(t)
	for _, words := range []string{"命", strings.Repeat("薔薇", 16), strings.Repeat("W", 64), "🔥\u200d\ufe0f\n한", "Wolf 12"} {
		for _, align := range []Align{Left, Center, Right} {
			area := Rect(100, 30, 120, 40)
			ink := inked(t, renderer, func(c *Canvas) { c.Text(words, area, Style{Size: 28, Color: Bone, Align: align}) })
			assert.True(t, !ink.Empty() && ink.In(area.Inset(-2)), "%q took %v", words, ink)
		}
	}
}

func TestCutTextKeepsItsNumber(t *testing.T) {
	renderer := builtIn(t)
	assert.Equal(t, "灰色…12", renderer.Cut("灰色の大きな狼12", 30, 95))
}

func TestWrap(t *testing.T) {
	renderer := builtIn(t)
	assert.Equal(t, []string{"短い"}, renderer.Wrap("短い", 30, 300, 2))
	assert.Equal(t, []string{"The Grey Choir", "That Waits"}, renderer.Wrap("The Grey Choir That Waits", 30, 240, 2))
	assert.Equal(t, []string{"PC", "アクション"}, renderer.Wrap("PCアクション", 30, 140, 2))
	assert.Equal(t, []string{""}, renderer.Wrap("", 30, 140, 0))
}

func TestEveryCharacterHasAGlyph(t *testing.T) {
	renderer := builtIn(t)
	for _, r := range "あア薔掌握Aë한…−" {
		assert.Equal(t, r, renderer.letter(r).r)
	}
	assert.Equal(t, unknown, renderer.letter('\U00013000').r)
	assert.Equal(t, "が", written(renderer.spell("か\u3099\ufe0f")))
}

func TestAnEmojiIsOneColoredLetterHoweverItIsSpelled(t *testing.T) {
	renderer := builtIn(t)
	seen := map[string]string{}
	for _, sequence := range []string{"🔥", "⚡", "❤️", "👍", "👍🏽", "👨", "👨‍👩‍👧", "🇯🇵", "🇫🇷", "1️⃣", "🐈", "🐈‍⬛"} {
		letters := renderer.spell("葵" + sequence + "A")
		require.Len(t, letters, 3, sequence)
		require.NotNil(t, letters[1].emoji, sequence)
		assert.Empty(t, seen[string(letters[1].emoji.png)], "%s looks like another", sequence)
		seen[string(letters[1].emoji.png)] = sequence
		assert.Equal(t, "葵"+sequence+"A", written(letters))
	}
}

func TestAColorFindsItsHue(t *testing.T) {
	for hue := range hues {
		c := hue.At(Pure).RGBA8()
		assert.Equal(t, hue, NearestHue(c.R, c.G, c.B))
	}
	assert.Equal(t, Crimson, NearestHue(128, 0, 0))
	assert.Equal(t, Ash, NearestHue(0, 0, 0))
}

func TestTheChecksumIsTheStandardOne(t *testing.T) {
	data := append(bytes.Repeat([]byte("the quick brown fox"), 20), bytes.Repeat([]byte{255}, 4<<20)...)
	for _, length := range []int{0, 19, 127, 128, 300, len(data)} {
		assert.Equal(t, standard.Checksum(data[:length]), adler32(data[:length]), length)
		assert.Equal(t, standard.Checksum(data), joinAdler32(adler32(data[:length]), adler32(data[length:]), len(data)-length), length)
	}
}

func TestTheChosenFontComesFirst(t *testing.T) {
	path := filepath.Join(t.TempDir(), "mono.ttf")
	require.NoError(t, os.WriteFile(path, gomono.TTF, 0o600))
	renderer, err := NewRenderer(path)
	require.NoError(t, err)
	assert.Equal(t, renderer.Measure("WWW", 30), renderer.Measure("iii", 30))
	assert.Equal(t, '命', renderer.letter('命').r)
}

func TestABadFontIsNamed(t *testing.T) {
	for _, path := range []string{"canvas.go", "missing.ttf"} {
		_, err := NewRenderer(path)
		assert.ErrorContains(t, err, "cannot use "+path+" as a font")
	}
}

func TestConcurrentPicturesDoNotMix(t *testing.T) {
	renderer := builtIn(t)
	draw := func(renderer *Renderer, n int) []byte {
		return renderer.Picture(Plain, 60+n, func(c *Canvas) {
			c.Text(strings.Repeat("目", n), Rect(0, 0, 200, 50), Style{Size: 30, Color: Gold.At(n)})
		})
	}
	var group sync.WaitGroup
	for n := range 16 {
		want := draw(builtIn(t), n)
		for _, series := range []Series{"", "shared", Series(strconv.Itoa(n)), "shared"} {
			group.Go(func() { assert.Equal(t, want, draw(renderer.For(series), n)) })
		}
	}
	group.Wait()
}

func TestAPanicReturnsItsBuffer(t *testing.T) {
	renderer := builtIn(t)
	assert.Panics(t, func() { renderer.Picture(Plain, 1, func(*Canvas) { panic("spilt") }) })
	assert.Len(t, renderer.buffers, cap(renderer.buffers))
}

// wholeBox is a Box that is never drawn in slices.
type wholeBox struct{ Box }

func TestATallBoxLooksAsIfDrawnWhole(t *testing.T) {
	renderer := builtIn(t)
	draw := func(shape Shape, height int) []byte {
		return renderer.Picture(Plain, 400, func(c *Canvas) { c.Draw(shape, Rect(5, 7, 300, height), Bone) })
	}
	for _, box := range []Box{{Radius: 14}, {Radius: 14, Line: 2}, {Radius: 28, Line: 3}} {
		for _, height := range []int{97, 128, 333} {
			assert.True(t, bytes.Equal(draw(wholeBox{box}, height), draw(box, height)), "%v, %d high", box, height)
		}
	}
}

func TestNoColorIsNearerThanTheNearest(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		want := rgb{255 * random.Float64(), 255 * random.Float64(), 255 * random.Float64()}
		distance := func(have rgb) float64 {
			r, g, b := have[0]-want[0], have[1]-want[1], have[2]-want[2]
			return 3*r*r + 6*g*g + b*b
		}
		first := slices.MinFunc(palette[:ramps], func(a, b rgb) int { return cmp.Compare(distance(a), distance(b)) })
		require.Equal(t, slices.Index(palette[:], first), int(nearest(want, ramps)))
	}
	assert.EqualValues(t, Night, nearest(palette[Night], ramps), "which every hue starts with")
}
