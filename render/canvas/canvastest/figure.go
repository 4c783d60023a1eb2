package canvastest

import (
	"bytes"
	"image/png"
	"math"
	"sync"
	"testing"

	"github.com/fogleman/gg"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/store/picture"
)

// costume is what tells one figure from another.
type costume struct {
	skin, hair, eyes, coat, trim string
	// locks is how far the hair hangs below the eyes.
	locks float64
	horns bool
}

var costumes = []costume{
	{"#ffe3cf", "#b8412f", "#d98a1f", "#27505c", "#f2d27a", 190, false},
	{"#c98f68", "#23202b", "#4a3524", "#7a4a26", "#e9e2d0", -10, false},
	{"#fde8dc", "#c9d6ee", "#3f78d8", "#2c3a7a", "#ffffff", 80, false},
	{"#f3cfae", "#f0c75a", "#2f9a62", "#7c2f55", "#f7b6d2", 130, false},
	{"#8d5a3b", "#e8e4dc", "#b5651d", "#39602f", "#d6c58a", 30, false},
	{"#ffe0c7", "#4b3a8c", "#a04fd0", "#1d1d26", "#9c74fa", 230, false},
	{"#cfd2dc", "#17131c", "#ff2d4d", "#3a0d18", "#ec3452", 110, true},
	{"#9fd8c8", "#1f5a63", "#ffd84a", "#1b3440", "#7ae0ff", 10, true},
}

// Figure draws the nth of our own standing figures, full length on a transparent sheet, as a PNG.
// The last two of every eight are enemies.
func Figure(n int) []byte {
	c, pen := costumes[n%len(costumes)], gg.NewContext(700, 1500)
	pen.Translate(350, 270)
	fill := func(color string) { pen.SetHexColor(color); pen.Fill() }
	polygon := func(color string, corners ...float64) {
		for i := 0; i < len(corners); i += 2 {
			pen.LineTo(corners[i], corners[i+1])
		}
		fill(color)
	}
	oval := func(color string, x, y, w, h float64) { pen.DrawEllipse(x, y, w, h); fill(color) }
	bothSides := func(draw func(side float64)) { draw(-1); draw(1) }

	pen.DrawRoundedRectangle(-150, -165, 300, 230+c.locks, 120)
	fill(c.hair)
	bothSides(func(side float64) { polygon("#2a2530", side*20, 700, side*110, 700, side*95, 1160, side*35, 1160) })
	polygon(c.skin, -36, 80, 36, 80, 44, 200, -44, 200)
	polygon(c.coat, -44, 160, 0, 215, 44, 160, 175, 215, 250, 800, -250, 800, -175, 215)
	bothSides(func(side float64) { polygon(c.trim, side*44, 150, side*85, 175, side*45, 275, 0, 215) })
	oval(c.skin, 0, 0, 118, 132)
	bothSides(func(side float64) {
		oval("#ff6a6a30", side*72, 62, 24, 13)
		oval("#ffffff", side*52, 18, 29, 27)
		oval(c.eyes, side*50, 19, 19, 26)
		oval("#1a1420", side*50, 19, 9, 14)
		oval("#ffffff", side*50-8, 8, 6, 6)
		slant := 0.0
		if c.horns {
			slant = 16
			polygon(c.trim, side*55, -140, side*150, -235, side*120, -95)
		}
		polygon("#1a1420", side*20, -4+slant, side*52, -16+slant/2, side*88, -2-slant/2, side*52, -5+slant/2)
	})
	pen.DrawArc(0, 58, 30, math.Pi*0.25, math.Pi*0.75)
	pen.SetHexColor("#8a3b3b")
	pen.SetLineWidth(6)
	pen.Stroke()
	part := float64(n%3-1) * 35
	polygon(c.hair, -132, 60, -128, -90, -60, -150, 60, -150, 128, -90, 132, 60, 95, -45, 62+part/2, -22, 35+part, -75, part, -18, -35+part, -72, -65+part/2, -24, -95, -45)
	oval("#ffffff30", -35, -118, 62, 12)

	var out bytes.Buffer
	_ = png.Encode(&out, pen.Image()) // a buffer cannot fail
	return out.Bytes()
}

// smallFigures are made once, being slow to draw and to shrink. Costumes and partings repeat after this many.
var smallFigures = func() (all [24]func() (picture.Copy, error)) {
	for n := range all {
		all[n] = sync.OnceValues(func() (picture.Copy, error) { return picture.Shrink(Figure(n)) })
	}
	return all
}()

// Portraits returns portraits of the first count figures, and where to find their pictures.
func Portraits(t testing.TB, count int) ([]pack.Portrait, picture.Source) {
	t.Helper()
	portraits, files := make([]pack.Portrait, count), map[pack.Picture][]byte{}
	for i := range portraits {
		small, err := smallFigures[i%len(smallFigures)]()
		require.NoError(t, err)
		portraits[i].Picture, files[small.Name] = small.Name, small.Data
	}
	return portraits, func(name pack.Picture) []byte { return files[name] }
}
