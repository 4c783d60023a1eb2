// Package irisbane shows an Irisbane battle: its hex map as a picture, and its words.
package irisbane

import (
	"image"
	"math"
	"strconv"

	"shinpan/combat/irisbane"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

const (
	cells     = 7
	cellGap   = 8
	rowPitch  = hexSide + hexCap + cellGap - 1
	mapBottom = widgets.TitleHeight + 2*rowPitch + hexHeight + 12
	// corner is the width that the ring of cells leaves free in each corner.
	corner = hexWidth/2 - cellGap
)

var center = image.Pt(canvas.Width/2, widgets.TitleHeight+rowPitch+hexHeight/2)

// middleOf lays cells 1 to 6 out clockwise, from one o'clock.
func middleOf(cell int) image.Point {
	step := [cells]image.Point{{0, 0}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}, {-1, -1}}[cell]
	return center.Add(image.Pt(step.X*(hexWidth+cellGap)/2, step.Y*rowPitch))
}

type painter struct {
	widgets.Surface
	view *View
}

// Paint returns the map as a PNG.
func Paint(renderer *canvas.Renderer, view *View, scene widgets.Scene) []byte {
	party := newParty(renderer, view.Avengers, scene)
	marks := listedMarks(renderer, view, party, scene.Lang)
	bannerTop := mapBottom + marks.Height()
	rosterTop := bannerTop
	if view.Outcome.OrNil() != nil {
		rosterTop += widgets.BannerHeight
	}
	strikesTop := rosterTop + party.rosterHeight()
	return renderer.Picture(iris, strikesTop+scene.StrikesHeight()+widgets.Margin, func(c *canvas.Canvas) {
		p := painter{widgets.Surface{Canvas: c, Scene: scene}, view}
		p.Title(view.Title)
		p.stage()
		p.legend()
		for cell := range cells {
			p.cell(cell, party.in(cell))
		}
		p.Flow(marks, widgets.Margin, mapBottom-4)
		if view.Outcome.OrNil() != nil {
			p.Banner(bannerTop, view.Outcome)
		}
		p.roster(party, rosterTop)
		p.DrawStrikes(strikesTop)
	})
}

// iris makes the whole map an eye, whose pupil is the boss's cell. It shows wherever a domain has
// gone.
var iris = &canvas.Backdrop{Height: mapBottom, Paint: func(c *canvas.Canvas) {
	const radius = 462
	c.Shade(func(x, y int) canvas.Color {
		reach := math.Hypot(float64(x-center.X), float64(y-center.Y)) / radius
		if reach >= 1 {
			return canvas.Night
		}
		return canvas.Crimson.At(int(13.5 - 9*reach))
	})
	area := canvas.Around(center, 2*radius, 2*radius)
	c.Draw(irisRays{}, area, canvas.Crimson.At(10))
	c.Draw(canvas.Box{Radius: radius, Line: 3}, area, canvas.Crimson.At(13))
	for cell := range cells {
		c.Draw(cellShade{}, canvas.Around(middleOf(cell), hexWidth, hexHeight), canvas.Night)
	}
}}

// stage puts the round and the phase in the top corners.
func (p painter) stage() {
	const top = widgets.TitleHeight + 8
	caption := canvas.Style{Size: widgets.Body, Color: canvas.Muted}
	if p.view.Round > 0 {
		p.Text(p.Say(roundCaption), canvas.Rect(widgets.Margin+4, top, corner, widgets.Leading), caption)
		p.Text(strconv.Itoa(p.view.Round), canvas.Rect(widgets.Margin+4, top+36, corner-8, 96),
			canvas.Style{Size: 96, Color: canvas.Gold.At(canvas.Pure)})
	}
	const left = canvas.Width - widgets.Margin - corner
	caption.Align = canvas.Right
	p.Text(p.Say(phaseCaption), canvas.Rect(left, top, corner-4, widgets.Leading), caption)
	p.Lines(p.Wrap(p.Say(p.view.PhaseName), 32, corner, 3), canvas.Rect(left-4, top+40, corner, 40),
		canvas.Style{Size: 32, Color: canvas.Gold.At(canvas.Pure), Align: canvas.Right})
}

// legend explains the signs in the bottom corners.
func (p painter) legend() {
	const pitch, top = 40, mapBottom - 4*40 - 20
	style := canvas.Style{Size: widgets.Body - 2, Color: canvas.Ash.At(canvas.Pure)}
	for i, stat := range stats {
		p.Figure(stat.icon, stat.hue.At(canvas.Pure), p.Say(stat.name), canvas.Rect(widgets.Margin+4, top+i*pitch, corner-4, pitch), style)
	}
	const left, indent = canvas.Width - widgets.Margin - corner + 4, traitWidth + 6
	for i, kind := range []irisbane.PowerKind{irisbane.Constant, irisbane.Basic, irisbane.OnVanish} {
		p.powerIcon(kind, image.Pt(left, top+i*pitch+4))
		p.Text(p.Say(powerStyles[kind].name), canvas.Rect(left+indent, top+i*pitch, corner-4-indent, pitch), style)
	}
	p.Draw(widgets.Eye, canvas.Rect(left-2, top+3*pitch+9, traitWidth+4, 22), gaze)
	p.Text(p.Say(eyesMeet), canvas.Rect(left+indent, top+3*pitch, corner-4-indent, pitch), style)
}

var (
	roundCaption = text.New("ラウンド", "Round")
	phaseCaption = text.New("フェイズ", "Phase")
	eyesMeet     = text.New("目が合う", "Eyes meet")
)
