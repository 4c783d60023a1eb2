package canvas

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"sort"
	"sync"
)

// Color is an index into the palette.
type Color uint8

// Hue is a ramp of the palette. It runs from Night at level 0, through the hue itself at Pure, to
// nearly white at Palest. The dark levels lie close together, for grounds and gradients.
type Hue uint8

const (
	Ash Hue = iota
	Crimson
	Violet
	Gold
	Teal
	Sky
	Amber
	Rose
	Leaf
	hues
)

// Levels of a hue.
const (
	Pure   = 20
	Palest = 27
	levels = Palest + 1
)

// The colors that every picture uses.
const (
	Night Color = 0
	Faint       = Color(15)
	Muted       = Color(Pure + 1)
	Bone        = Color(Palest)
)

// At returns the hue at a level from 0 to Palest.
func (h Hue) At(level int) Color { return Color(int(h)*levels + min(max(level, 0), Palest)) }

// RGBA8 returns the color as other pictures take it.
func (c Color) RGBA8() color.RGBA {
	part := func(i int) uint8 { return uint8(math.Round(palette[c][i])) }
	return color.RGBA{part(0), part(1), part(2), 255}
}

// NearestHue returns the hue that a color is most like, however light or dark it is.
func NearestHue(r, g, b uint8) Hue {
	const grayish = 30
	if max(r, g, b)-min(r, g, b) < grayish {
		return Ash
	}
	angle := func(c rgb) float64 { return math.Atan2(math.Sqrt(3)*(c[1]-c[2]), 2*c[0]-c[1]-c[2]) }
	want := angle(rgb{float64(r), float64(g), float64(b)})
	likeness := func(h Hue) float64 { return math.Cos(angle(palette[h.At(Pure)]) - want) }
	best := Crimson
	for hue := best; hue < hues; hue++ {
		if likeness(hue) > likeness(best) {
			best = hue
		}
	}
	return best
}

type rgb [3]float64

func (a rgb) mix(b rgb, share float64) rgb {
	for i := range a {
		a[i] += (b[i] - a[i]) * share
	}
	return a
}

// ramps counts the colors of the hues. The few after them are for images alone.
const ramps = int(hues) * levels

var palette = func() (p [empty]rgb) {
	copy(p[ramps:], []rgb{{28, 48, 210}, {16, 150, 60}, {255, 240, 40}})
	night, white := rgb{15, 11, 22}, rgb{252, 247, 240}
	for hue, pure := range [hues]rgb{
		Ash: {164, 156, 182}, Crimson: {236, 52, 82}, Violet: {156, 116, 250},
		Gold: {250, 200, 84}, Teal: {62, 214, 196}, Sky: {96, 170, 255},
		Amber: {255, 146, 70}, Rose: {255, 132, 196}, Leaf: {150, 216, 92},
	} {
		for level := range levels {
			shade := night.mix(pure, math.Pow(float64(level)/Pure, 1.7))
			if level > Pure {
				shade = pure.mix(white, float64(level-Pure)/(Palest-Pure))
			}
			p[hue*levels+level] = shade
		}
	}
	return p
}()

// opaque is full coverage. Eight steps of it are as smooth as the eye can tell at these sizes, and
// compress far better than 256.
const opaque = 7

// edges is how many of the steps of coverage are told apart. Fewer make a lighter file.
type edges int

const (
	smoothEdges edges = iota
	plainEdges
	coarseEdges
)

// shownCoverage gives the step that stands for each.
var shownCoverage = [...][opaque + 1]int{
	smoothEdges: {0, 1, 2, 3, 4, 5, 6, opaque},
	plainEdges:  {0, 0, 2, 2, 5, 5, opaque, opaque},
	coarseEdges: {0, 0, 3, 3, 3, opaque, opaque, opaque},
}

// ink is what drawing in one color needs.
type ink struct {
	// over gives the color that results from a coverage over an earlier color.
	over [len(shownCoverage)][opaque + 1][256]byte
	row  [Width]byte
}

var inks = func() (all [ramps]func() *ink) {
	for color := range all {
		all[color] = sync.OnceValue(func() *ink { return newInk(byte(color)) })
	}
	return all
}()

func newInk(color byte) *ink {
	k := new(ink)
	for x := range k.row {
		k.row[x] = color
	}
	var over [opaque + 1][256]byte
	for under, ground := range palette {
		over[0][under], over[opaque][under] = byte(under), color
		for coverage := 1; coverage < opaque; coverage++ {
			over[coverage][under] = nearest(ground.mix(palette[color], float64(coverage)/opaque), ramps)
		}
	}
	for edges, steps := range shownCoverage {
		for coverage, step := range steps {
			k.over[edges][coverage] = over[step]
		}
	}
	return k
}

// byGreen lists the colors in the order of their green, which weighs most in a distance.
var byGreen = func() (order [empty]byte) {
	for i := range order {
		order[i] = byte(i)
	}
	slices.SortFunc(order[:], func(a, b byte) int { return cmp.Compare(palette[a][1], palette[b][1]) })
	return order
}()

// nearest returns the first of the nearest among the palette's first so many colors. It looks both
// ways from the same green, until that alone is too far off.
func nearest(want rgb, among int) byte {
	best, least := byte(0), math.Inf(1)
	closeEnough := func(color byte) bool {
		have := &palette[color]
		r, g, b := have[0]-want[0], have[1]-want[1], have[2]-want[2]
		if distance := 3*r*r + 6*g*g + b*b; int(color) < among && (distance < least || distance == least && color < best) {
			best, least = color, distance
		}
		return 6*g*g <= least
	}
	middle := sort.Search(len(byGreen), func(i int) bool { return palette[byGreen[i]][1] >= want[1] })
	for up, down := middle, middle-1; ; up, down = up+1, down-1 {
		above, below := up < len(byGreen) && closeEnough(byGreen[up]), down >= 0 && closeEnough(byGreen[down])
		if !above && !below {
			return best
		}
	}
}
