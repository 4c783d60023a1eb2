// Package chart draws a report's figures in the style of the boards. It knows nothing of what they
// measure.
package chart

import (
	"fmt"
	"image"

	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

// Chart is a page of figures. Any part may be left out.
type Chart struct {
	Title text.Text
	Rate  *Rate
	// Figures reads best with at most four.
	Figures []Figure
	Series  []Series
	// Note is small print at the foot.
	Note text.Text
}

// Rate is a share from 0 to 1, with the interval that it is known to lie in.
type Rate struct {
	Label            text.Text
	Value, Low, High float64
}

// Figure is a headline number.
type Figure struct{ Label, Value text.Text }

// Series is bars on one scale.
type Series struct {
	Title text.Text
	Bars  []Bar
	// Full is the value of a whole bar. If it is 0, the largest value is.
	Full float64
	// Upright draws columns, for a histogram, of which up to about 20 can be labelled.
	Upright bool
}

// Bar is one value of a series.
type Bar struct {
	Label text.Text
	Value float64
	// Shown is the value as it is written, such as Percent(Value).
	Shown text.Text
}

// Percent writes a share from 0 to 1 as a whole percentage. Only 0 and 1 show as 0% and 100%.
func Percent(share float64) text.Text {
	switch {
	case share > 0 && share <= 0.005:
		return text.Literal("<1%")
	case share < 1 && share >= 0.995:
		return text.Literal(">99%")
	}
	return text.Literal(fmt.Sprintf("%.0f%%", 100*share))
}

const (
	gap     = 10
	padding = 20
)

// panel is a part of the page, across its whole width.
type panel struct {
	height int
	paint  func(s widgets.Surface, area image.Rectangle)
}

// Paint returns the chart as a PNG.
func Paint(renderer *canvas.Renderer, chart Chart, lang text.Lang) []byte {
	var panels []panel
	if chart.Rate != nil {
		panels = append(panels, panel{196, chart.Rate.paint})
	}
	if len(chart.Figures) > 0 {
		panels = append(panels, panel{120, chart.paintFigures})
	}
	for i, series := range chart.Series {
		if len(series.Bars) > 0 {
			panels = append(panels, series.panel([]canvas.Hue{canvas.Violet, canvas.Crimson, canvas.Amber}[i%3]))
		}
	}
	if chart.Note != nil {
		lines := renderer.Wrap(text.Plain(chart.Note, lang), widgets.Body, widgets.Inner, 3)
		panels = append(panels, panel{len(lines) * widgets.Leading, func(s widgets.Surface, area image.Rectangle) {
			area.Max.Y = area.Min.Y + widgets.Leading
			s.Lines(lines, area, canvas.Style{Size: widgets.Body, Color: canvas.Muted, Align: canvas.Center})
		}})
	}

	height := widgets.TitleHeight + widgets.Margin
	for _, p := range panels {
		height += gap + p.height
	}
	return renderer.Picture(canvas.Plain, height, func(c *canvas.Canvas) {
		sheet := widgets.Surface{Canvas: c, Scene: widgets.Scene{Lang: lang}}
		sheet.Title(chart.Title)
		top := widgets.TitleHeight + gap
		for _, p := range panels {
			p.paint(sheet, canvas.Rect(widgets.Margin, top, widgets.Inner, p.height))
			top += p.height + gap
		}
	})
}

// frame draws a panel's ground, and returns the room inside.
func frame(s widgets.Surface, area image.Rectangle) image.Rectangle {
	s.Draw(canvas.Box{Radius: 14}, area, canvas.Ash.At(4))
	s.Draw(canvas.Box{Radius: 14, Line: 2}, area, canvas.Ash.At(9))
	return image.Rect(area.Min.X+padding, area.Min.Y+padding/2, area.Max.X-padding, area.Max.Y-padding/2)
}

func (r Rate) paint(s widgets.Surface, area image.Rectangle) {
	inner := frame(s, area)
	line := canvas.Rect(inner.Min.X, inner.Min.Y, inner.Dx(), 92)
	interval := fmt.Sprintf("%.1f – %.1f%%", 100*r.Low, 100*r.High)
	line.Max.X = s.Text(interval, line, canvas.Style{Size: 32, Color: canvas.Muted, Align: canvas.Right}).Min.X - padding
	line.Max.X = s.Text(fmt.Sprintf("%.1f%%", 100*r.Value), line,
		canvas.Style{Size: 80, Color: canvas.Gold.At(canvas.Pure), Align: canvas.Right}).Min.X - padding
	s.Text(s.Say(r.Label), line, canvas.Style{Size: 36, Color: canvas.Bone})

	bar := canvas.Rect(inner.Min.X+2, line.Max.Y+10, inner.Dx()-4, 28)
	x := func(share float64) int { return bar.Min.X + int(float64(bar.Dx())*min(max(share, 0), 1)) }
	s.Gauge(bar, 0, 1, canvas.Gold)
	s.Within(image.Rect(bar.Min.X, bar.Min.Y, x(r.Value), bar.Max.Y)).Gradient(canvas.Box{Radius: 6}, bar, canvas.Gold, 18, 16)
	s.Fill(image.Rect(x(r.Low), bar.Min.Y+12, x(r.High), bar.Max.Y-12), canvas.Bone)
	for _, end := range []float64{r.Low, r.High} {
		s.Fill(image.Rect(x(end)-2, bar.Min.Y-8, x(end)+2, bar.Max.Y+8), canvas.Bone)
	}
	scale := canvas.Rect(bar.Min.X, bar.Max.Y+12, bar.Dx(), widgets.Leading)
	for i, align := range []canvas.Align{canvas.Left, canvas.Center, canvas.Right} {
		s.Text(s.Say(Percent(float64(i)/2)), scale, canvas.Style{Size: widgets.Body - 2, Color: canvas.Ash.At(canvas.Pure), Align: align})
	}
}

func (c Chart) paintFigures(s widgets.Surface, area image.Rectangle) {
	pitch := (area.Dx() + gap) / len(c.Figures)
	for i, figure := range c.Figures {
		inner := frame(s, canvas.Rect(area.Min.X+i*pitch, area.Min.Y, pitch-gap, area.Dy()))
		label := canvas.Rect(inner.Min.X, inner.Min.Y+2, inner.Dx(), widgets.Leading)
		s.Text(s.Say(figure.Label), label, canvas.Style{Size: widgets.Body, Color: canvas.Muted, Align: canvas.Center})
		inner.Min.Y = label.Max.Y
		s.Text(s.Say(figure.Value), inner, canvas.Style{Size: 52, Color: canvas.Bone, Align: canvas.Center})
	}
}
