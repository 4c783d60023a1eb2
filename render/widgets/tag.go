package widgets

import (
	"image"

	"shinpan/combat"
	"shinpan/internal/text"
	"shinpan/render/canvas"
)

// Tag is a few words, perhaps after an icon, on a colored ground.
type Tag struct {
	Icon        canvas.Shape
	Words       string
	Ink, Ground canvas.Color
	Round       bool
	// Widest, if above 0, is the width past which the words are condensed.
	Widest int
	// StartsRow puts it first in a new row of a flow.
	StartsRow bool
}

// MarkTags returns the tags of a piece's marks.
func MarkTags(marks []combat.Mark, lang text.Lang) []Tag {
	tags := make([]Tag, len(marks))
	for i, mark := range marks {
		tags[i] = Tag{Words: text.Plain(mark.Label(), lang), Ink: canvas.Night, Ground: canvas.Gold.At(24), Round: true}
	}
	return tags
}

const (
	tagPadding = 8
	tagIcon    = 24
	tagGap     = 4
)

// Width returns the width that the tag wants.
func (t Tag) Width(renderer *canvas.Renderer) int {
	width := 2*tagPadding + renderer.Measure(t.Words, Body)
	if t.Icon != nil {
		width += tagIcon + tagGap
	}
	if t.Widest > 0 {
		return min(width, t.Widest)
	}
	return width
}

// Tag draws a tag over area, with less padding if that is narrow.
func (s Surface) Tag(t Tag, area image.Rectangle) {
	ground := canvas.Box{Radius: 5}
	if t.Round {
		ground.Radius = Leading / 2
	}
	s.Draw(ground, area, t.Ground)
	padding := max(tagPadding-max(t.Width(s.Renderer)-area.Dx(), 0)/2, 2)
	area.Min.X, area.Max.X = area.Min.X+padding, area.Max.X-padding
	if t.Icon != nil {
		s.Draw(t.Icon, canvas.Rect(area.Min.X, canvas.Middle(area).Y-tagIcon/2, tagIcon, tagIcon), t.Ink)
		area.Min.X += tagIcon + tagGap
	}
	s.Text(t.Words, area, canvas.Style{Size: Body, Color: t.Ink, Align: canvas.Center})
}

// Flow is tags laid out in rows, like words.
type Flow struct {
	tags  []Tag
	areas []image.Rectangle
}

// NewFlow lays tags out in a width. It condenses a tag a little if that saves a row.
func NewFlow(renderer *canvas.Renderer, tags []Tag, width int) Flow {
	f := Flow{tags, make([]image.Rectangle, len(tags))}
	var at image.Point
	for i, tag := range tags {
		wanted := tag.Width(renderer)
		needed := wanted
		if wanted != tag.Widest {
			needed = wanted * 5 / 6
		}
		if at.X > 0 && (tag.StartsRow || at.X+needed > width) {
			at = image.Pt(0, at.Y+Leading+tagGap)
		}
		f.areas[i] = canvas.Rect(at.X, at.Y, min(wanted, width-at.X), Leading)
		at.X = f.areas[i].Max.X + tagGap
	}
	return f
}

// Height returns the room that the rows take, with the gap after them.
func (f Flow) Height() int {
	if len(f.areas) == 0 {
		return 0
	}
	return f.areas[len(f.areas)-1].Max.Y + tagGap
}

// Rows counts the rows.
func (f Flow) Rows() int { return f.Height() / (Leading + tagGap) }

// Flow draws the tags from a top left corner.
func (s Surface) Flow(f Flow, left, top int) {
	for i, tag := range f.tags {
		s.Tag(tag, f.areas[i].Add(image.Pt(left, top)))
	}
}
