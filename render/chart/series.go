package chart

import (
	"image"

	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

const (
	headingHeight = 44
	rowHeight     = 42
	columnsHeight = 200
)

func (series Series) panel(hue canvas.Hue) panel {
	height, paint := len(series.Bars)*rowHeight, series.rows
	if series.Upright {
		height, paint = columnsHeight, series.columns
	}
	return panel{headingHeight + height + padding, func(s widgets.Surface, area image.Rectangle) {
		inner := frame(s, area)
		heading := canvas.Rect(inner.Min.X, inner.Min.Y, inner.Dx(), headingHeight)
		s.Text(s.Say(series.Title), heading, canvas.Style{Size: 30, Color: hue.At(24)})
		inner.Min.Y = heading.Max.Y
		paint(s, inner, hue)
	}}
}

// lengths scales the bars so that a whole one is longest. A value above 0 always shows.
func (series Series) lengths(longest int) []int {
	full := series.Full
	for _, bar := range series.Bars {
		full = max(full, bar.Value)
	}
	lengths := make([]int, len(series.Bars))
	for i, bar := range series.Bars {
		if bar.Value > 0 {
			lengths[i] = max(int(float64(longest)*bar.Value/full), 2)
		}
	}
	return lengths
}

func (series Series) rows(s widgets.Surface, area image.Rectangle, hue canvas.Hue) {
	const labelWidth, shownWidth = 280, 130
	style := canvas.Style{Size: 30, Color: canvas.Bone}
	longest := area.Dx() - labelWidth - shownWidth - 2*gap
	for i, length := range series.lengths(longest) {
		top := area.Min.Y + i*rowHeight
		s.Text(s.Say(series.Bars[i].Label), canvas.Rect(area.Min.X, top, labelWidth, rowHeight), style)
		s.Gauge(canvas.Rect(area.Min.X+labelWidth+gap, top+11, longest, rowHeight-22), length, longest, hue)
		s.Text(s.Say(series.Bars[i].Shown), canvas.Rect(area.Max.X-shownWidth, top, shownWidth, rowHeight),
			canvas.Style{Size: style.Size, Color: style.Color, Align: canvas.Right})
	}
}

func (series Series) columns(s widgets.Surface, area image.Rectangle, hue canvas.Hue) {
	pitch := min(area.Dx()/len(series.Bars), 160)
	left, base := area.Min.X+(area.Dx()-pitch*len(series.Bars))/2, area.Max.Y-widgets.Leading-4
	write := func(words string, x, top int, color canvas.Color) {
		if s.Fits(words, widgets.Body, pitch-2) {
			s.Text(words, canvas.Rect(x+1, top, pitch-2, widgets.Leading), canvas.Style{Size: widgets.Body, Color: color, Align: canvas.Center})
		}
	}
	for i, length := range series.lengths(base - area.Min.Y - widgets.Leading) {
		x := left + i*pitch
		s.Gradient(canvas.Box{Radius: 3}, image.Rect(x+pitch/8, base-length, x+pitch-pitch/8, base), hue, canvas.Pure+1, canvas.Pure-3)
		write(s.Say(series.Bars[i].Shown), x, base-length-widgets.Leading, canvas.Bone)
		write(s.Say(series.Bars[i].Label), x, base+4, canvas.Muted)
	}
	s.Fill(image.Rect(area.Min.X, base, area.Max.X, base+2), canvas.Ash.At(13))
}
