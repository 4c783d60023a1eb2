// Package widgets holds what the pictures have in common: their measures, icons, gauges and tags.
package widgets

import (
	"image"
	"strconv"

	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/store"
	"shinpan/store/picture"
)

const (
	// Margin is kept clear on every side of a picture.
	Margin = 16
	// Inner is the width between the margins.
	Inner = canvas.Width - 2*Margin
	// Body is the size of text that must stay readable in a picture shrunk to 400 pixels.
	Body = 28
	// Leading is the height of a line of Body text.
	Leading = 32
	// TitleHeight and BannerHeight are the room that Title and Banner take.
	TitleHeight  = 68
	BannerHeight = 84
)

// Scene is what a picture is drawn from, besides its game's view.
type Scene struct {
	Lang text.Lang
	// Pictures finds the portraits' pictures. It may be nil.
	Pictures picture.Source
	// Strikes is what has just happened.
	Strikes []store.Strike
}

// Surface is a canvas with its scene.
type Surface struct {
	*canvas.Canvas
	Scene
}

// Say returns t in the scene's language.
func (s Scene) Say(t text.Text) string { return text.Plain(t, s.Lang) }

// PartyHue returns the hue of the nth player's piece.
func PartyHue(n int) canvas.Hue {
	party := [...]canvas.Hue{
		canvas.Teal, canvas.Amber, canvas.Sky, canvas.Rose, canvas.Leaf, canvas.Ash, canvas.Violet, canvas.Gold,
	}
	return party[n%len(party)]
}

// Fraction writes a value with what it would be when full.
func Fraction(value, full int) string { return strconv.Itoa(value) + "/" + strconv.Itoa(full) }

// Title heads the picture, between two rules.
func (s Surface) Title(title text.Text) {
	const gap, jewel = 22, 12
	line := canvas.Rect(Margin, Margin, Inner, 44)
	words := line
	words.Min.X, words.Max.X = line.Min.X+2*gap, line.Max.X-2*gap
	taken := s.Text(s.Say(title), words, canvas.Style{Size: 36, Color: canvas.Bone, Align: canvas.Center})
	y := canvas.Middle(line).Y
	for _, ends := range [][2]int{{taken.Min.X - gap, line.Min.X}, {taken.Max.X + gap, line.Max.X}} {
		s.Fill(image.Rect(ends[0], y-1, ends[1], y+1), canvas.Gold.At(10))
		s.Draw(Diamond, canvas.Around(image.Pt(ends[0], y), jewel, jewel), canvas.Gold.At(18))
	}
}

// Banner announces the outcome across the picture.
func (s Surface) Banner(top int, outcome text.Text) {
	area := canvas.Rect(Margin, top, Inner, BannerHeight-12)
	s.Gradient(canvas.Box{Radius: 14}, area, canvas.Gold, 22, 18)
	s.Draw(canvas.Box{Radius: 10, Line: 2}, area.Inset(5), canvas.Gold.At(12))
	s.Text(s.Say(outcome), area.Inset(14), canvas.Style{Size: 42, Color: canvas.Night, Align: canvas.Center})
}

// Gauge draws a bar that is value/full filled. Any value above 0 shows, and so does any loss.
func (s Surface) Gauge(area image.Rectangle, value, full int, hue canvas.Hue) {
	const least = 5
	bar := canvas.Box{Radius: 6}
	filled := area
	switch {
	case value <= 0:
		filled.Max.X = area.Min.X
	case value < full:
		filled.Max.X = area.Min.X + least + int(float64(area.Dx()-2*least)*float64(value)/float64(full))
	}
	s.Draw(bar, area.Inset(-2), hue.At(11))
	s.Draw(bar, area, canvas.Night)
	s.Within(filled).Gradient(bar, area, hue, canvas.Pure+1, canvas.Pure-1)
}

// Meter fills a line with a gauge and its figures.
func (s Surface) Meter(line image.Rectangle, value, full int, hue canvas.Hue) {
	// The bar keeps its length as the value loses digits.
	widest := s.Measure(Fraction(full, full), readingSize)
	s.Gauge(s.Reading(line, Fraction(value, full), widest), value, full, hue)
}

const readingSize = 29

// Reading writes words at the end of a line, in at least that width, and returns the room that is
// left for a gauge.
func (s Surface) Reading(line image.Rectangle, words string, least int) image.Rectangle {
	room := line
	room.Min.X = line.Max.X - min(max(least, s.Measure(words, readingSize)), line.Dx()*13/20)
	s.Text(words, room, canvas.Style{Size: readingSize, Color: canvas.Bone, Align: canvas.Right})
	y := canvas.Middle(line).Y
	return image.Rect(line.Min.X+2, y-8, room.Min.X-10, y+8)
}

// Figure writes words after an icon, and returns where they end.
func (s Surface) Figure(icon canvas.Shape, tint canvas.Color, words string, area image.Rectangle, style canvas.Style) int {
	const size, gap = 28, 6
	s.Draw(icon, canvas.Rect(area.Min.X, canvas.Middle(area).Y-size/2, size, size), tint)
	area.Min.X += size + gap
	return s.Text(words, area, style).Max.X
}
