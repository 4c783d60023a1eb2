package widgets

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"
	"unicode"

	"shinpan/combat/pack"
	"shinpan/render/canvas"
	"shinpan/store/picture"
)

// HueOf returns the palette's hue nearest to a portrait's color, or usual if it has none.
func HueOf(p pack.Portrait, usual canvas.Hue) canvas.Hue {
	if p.Color == "" {
		return usual
	}
	return canvas.NearestHue(p.Color.RGB())
}

// Initial returns what stands for a name where there is room for one character.
func Initial(name string) string {
	first := ""
	for _, character := range canvas.Graphemes(name) {
		if strings.ContainsFunc(character, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsNumber(r) }) {
			return strings.ToUpper(character)
		}
		if first == "" {
			first = strings.TrimSpace(character)
		}
	}
	return first
}

// ReadyPortrait is a portrait that is ready to be drawn.
type ReadyPortrait struct {
	pack.Portrait
	Hue canvas.Hue
	// Gray takes the colors out, for one who is down.
	Gray bool
	// file is nil if there is no picture, or it has been deleted.
	file []byte
}

// Face looks a portrait's picture up. usual is its hue unless it has a color.
func (s Scene) Face(p pack.Portrait, usual canvas.Hue) ReadyPortrait {
	f := ReadyPortrait{Portrait: p, Hue: HueOf(p, usual)}
	if p.Picture != "" && s.Pictures != nil {
		f.file = s.Pictures(p.Picture)
	}
	return f
}

// Pictured is whether there is a picture to draw.
func (f ReadyPortrait) Pictured() bool { return f.file != nil }

// Key implements canvas.Image.
func (f ReadyPortrait) Key() string { return fmt.Sprint(f.Picture, f.Crop, f.Hue, f.Gray) }

// Square returns the picture's crop, over its hue where it is transparent.
func (f ReadyPortrait) Square(side int) *image.RGBA {
	figure, ok := picture.Open(f.file)
	if !ok {
		return image.NewRGBA(image.Rect(0, 0, side, side))
	}
	return figure.Face(f.Crop, side, image.NewUniform(f.Hue.At(12).RGBA8()))
}

// Render implements canvas.Image. It cuts the corners off along the middle of the frame.
func (f ReadyPortrait) Render(side int) *image.RGBA {
	square, radius := f.Square(side), frameRadius(side)
	outside := func(at int) float64 {
		return max(math.Abs(float64(at)+0.5-float64(side)/2)-(float64(side)/2-radius), 0)
	}
	for y := range side {
		for x := range side {
			if math.Hypot(outside(x), outside(y)) > radius-1 {
				square.SetRGBA(x, y, color.RGBA{})
			} else if f.Gray {
				level := color.GrayModel.Convert(square.RGBAAt(x, y)).(color.Gray).Y / 2
				square.SetRGBA(x, y, color.RGBA{level, level, level + level/8, 255})
			}
		}
	}
	return square
}

func frameRadius(side int) float64 { return float64(side) / 5 }

// Portrait draws a face on a square, in a frame of its hue. One with no picture gets its name's initial.
func (s Surface) Portrait(f ReadyPortrait, name string, area image.Rectangle) {
	frame, edge := canvas.Box{Radius: frameRadius(area.Dx())}, f.Hue.At(canvas.Pure)
	if f.Gray {
		f.Hue, edge = canvas.Ash, canvas.Ash.At(11)
	}
	if f.Pictured() {
		s.Image(f, area)
	} else {
		s.Gradient(frame, area, f.Hue, 12, 8)
		s.Text(Initial(name), area.Inset(4), canvas.Style{Size: area.Dx() * 11 / 20, Color: f.Hue.At(25), Align: canvas.Center})
	}
	frame.Line = 3
	s.Draw(frame, area, edge)
}
