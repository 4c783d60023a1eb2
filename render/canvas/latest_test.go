package canvas

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// swatch is an image of one gray.
type swatch uint8

func (s swatch) Key() string { return strconv.Itoa(int(s)) }

func (s swatch) Render(side int) *image.RGBA {
	square := image.NewRGBA(Rect(0, 0, side, side))
	draw.Draw(square, square.Rect.Inset(2), image.NewUniform(color.Gray{Y: uint8(s)}), image.Point{}, draw.Src)
	return square
}

// A doodle is one thing drawn, as numbers from 0 to 5 that can each be changed alone.
type doodle [7]int

func (d doodle) draw(c *Canvas) {
	kind, x, y, size, look, hue, clip := d[0], d[1], d[2], d[3], d[4], Hue(d[5]), d[6]
	area := Rect(20*x-10, 31*y-10, 20+15*size, 20+15*size)
	c = c.Within(Rect(0, 0, Width, 200-25*clip))
	switch kind {
	case 0:
		c.Fill(area, hue.At(Pure))
	case 1:
		c.Gradient(Box{Radius: float64(3 * look)}, area, hue, 9, 4)
	case 2:
		c.Image(swatch(40*look), area)
	case 3:
		c.Text(strconv.Itoa(look), area, Style{Size: 28, Color: hue.At(Pure)})
	default:
		c.Draw(Box{Radius: 9, Line: float64(look)}, area, hue.At(Pure))
	}
}

func TestAPictureIsTheSameWhateverCameBeforeIt(t *testing.T) {
	renderer, random := builtIn(t), rand.New(rand.NewPCG(1, 2))
	backdrops := []*Backdrop{Plain, {Height: 70, Paint: func(c *Canvas) { c.Shade(func(_, y int) Color { return Color(y) }) }}}
	doodles, backdrop, height := make([]doodle, 6), Plain, 150
	paint := func(c *Canvas) {
		for _, d := range doodles {
			d.draw(c)
		}
	}
	for step := range 400 {
		switch one := random.IntN(len(doodles)); random.IntN(12) {
		case 0:
			height = 120 + 4*random.IntN(12)
		case 1:
			backdrop = backdrops[random.IntN(2)]
		case 2:
			slices.Reverse(doodles)
		default:
			doodles[one][random.IntN(len(doodle{}))] = random.IntN(6)
		}
		picture := renderer.For("table").Picture(backdrop, height, paint)
		require.Equal(t, renderer.Picture(backdrop, height, paint), picture, "step %d", step)
		_, err := png.Decode(bytes.NewReader(picture))
		require.NoError(t, err)
	}
}

func TestOnlyBandsThatChangedAreEncodedAgain(t *testing.T) {
	renderer := builtIn(t)
	encode := func(series Series, color Color) encodedPicture {
		renderer.For(series).Picture(Plain, 3*bandHeight, func(c *Canvas) { c.Fill(Rect(0, bandHeight, 9, bandHeight), color) })
		return renderer.latest.Get(latestKey{series, finish{smoothEdges, fastest}})
	}
	// No band starts with this byte, so one that has it is a copy.
	const mark = 0xff
	reused := func(picture encodedPicture) (bands []bool) {
		for _, band := range picture.bands {
			bands = append(bands, picture.file[band.start] == mark)
		}
		return bands
	}
	first := encode("table", Bone)
	for _, band := range first.bands {
		first.file[band.start] = mark
	}
	assert.Equal(t, []bool{false, false, false}, reused(encode("another", Bone)))
	assert.Equal(t, []bool{true, false, true}, reused(encode("table", Muted)))
	assert.Zero(t, encode("", Bone))
}

func TestAHeavyPictureIsTheSameWhateverCameBeforeIt(t *testing.T) {
	renderer, reached := builtIn(t), map[finish]bool{}
	for step := range 12 {
		paint := func(c *Canvas) {
			random := rand.New(rand.NewPCG(1, 2))
			for i := range 800 + 50*step {
				c.Text(string('一'+random.Int32N(2000)), Rect(i%30*32, i/30*32, 32, 32), Style{Size: 28, Color: Bone})
			}
			c.Fill(Rect(0, 40*step, 9, 9), Muted)
		}
		picture := renderer.For("table").Picture(Plain, 1600, paint)
		require.Equal(t, renderer.Picture(Plain, 1600, paint), picture, "step %d", step)
		require.Less(t, len(picture), MaxBytes)
		for _, f := range finishes(1600) {
			reached[f] = reached[f] || bytes.Equal(picture, renderer.latest.Get(latestKey{"table", f}).file)
		}
	}
	for f, shown := range reached {
		assert.True(t, shown, "no picture had the finish %v", f)
	}
}
