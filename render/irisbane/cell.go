package irisbane

import (
	"image"
	"slices"
	"strconv"

	"shinpan/combat/irisbane"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

const (
	textWidth  = hexWidth - 28
	nameSize   = 30
	traitWidth = 32
	fateHeight = 34
)

// gaze is the color of eyes that meet.
var gaze = canvas.Gold.At(canvas.Pure)

// cell is a hexagon, and the room that its pieces leave for words.
type cell struct {
	number, avengers int
	area             image.Rectangle
	// line is the next free line, and floor is where the lines must end.
	line  image.Rectangle
	floor int
	// met is whether an avenger here looks its occupant in the eye.
	met bool
}

func (c *cell) advance(height int) { c.line = c.line.Add(image.Pt(0, height)) }

func (c *cell) linesLeft() int { return (c.floor - c.line.Min.Y) / widgets.Leading }

// diePoint is where the occupant's die sits.
func (c *cell) diePoint() image.Point { return image.Pt(canvas.Middle(c.area).X, c.area.Min.Y+51) }

func (p painter) cell(number int, pieces []piece) {
	middle := middleOf(number)
	spots, floor := spotsFor(pieces, middle)
	c := &cell{
		number:   number,
		avengers: len(pieces),
		area:     canvas.Around(middle, hexWidth, hexHeight),
		line:     canvas.Rect(middle.X-textWidth/2, middle.Y-hexSide/2+11, textWidth, widgets.Leading),
		floor:    floor,
		met:      slices.ContainsFunc(pieces, func(a piece) bool { return a.EyesMeet }),
	}
	at := slices.IndexFunc(p.view.Domains, func(d DomainView) bool { return d.Cell == number })
	switch {
	case number == 0:
		p.boss(c)
	case at < 0:
		p.emptyCell(c)
	case p.view.Domains[at].Vanished:
		p.vanished(c, p.view.Domains[at])
	default:
		p.domain(c, p.view.Domains[at])
	}
	if number > 0 && len(pieces) == 0 {
		p.numeral(c, at >= 0 && !p.view.Domains[at].Vanished)
	}
	for i, piece := range pieces {
		p.token(piece, spots[i])
	}
}

// numeral writes the number that commands know a cell by, as a seal if there is room.
func (p painter) numeral(c *cell, standing bool) {
	foot := image.Pt(c.diePoint().X, c.area.Max.Y-42)
	style := canvas.Style{Size: 44, Color: canvas.Ash.At(13), Align: canvas.Center}
	if standing {
		style.Color = canvas.Violet.At(16)
	}
	if standing && c.line.Min.Y <= canvas.Middle(c.area).Y+14 {
		foot.Y, style.Size = foot.Y-54, 60
		p.Draw(seal{}, canvas.Around(foot, 132, 132), canvas.Violet.At(11))
	}
	p.Text(strconv.Itoa(c.number), canvas.Around(foot, 60, 60), style)
}

// occupiedCell draws a cell that something holds.
func (p painter) occupiedCell(c *cell, hue canvas.Hue, top, bottom int) {
	p.Gradient(hexagon{inset: 1}, c.area, hue, top, bottom)
	p.Draw(hexagon{inset: 8, line: 1.5}, c.area, hue.At(top+2))
	if c.met {
		p.Draw(hexagon{line: 6}, c.area, gaze)
	} else {
		p.Draw(hexagon{line: 3}, c.area, hue.At(16))
	}
}

func (p painter) boss(c *cell) {
	boss := p.view.Boss
	portrait := p.Face(boss.Portrait, canvas.Crimson)
	portrait.Gray = boss.Down
	if boss.Down {
		p.occupiedCell(c, canvas.Ash, 5, 2)
	} else {
		p.occupiedCell(c, portrait.Hue, 9, 4)
	}
	eye := canvas.Around(c.diePoint().Add(image.Pt(0, 18)), 196, 86)
	badge := image.Pt(eye.Max.X+30, eye.Max.Y-24)
	if portrait.Pictured() {
		const side = 86
		p.Portrait(portrait, "", canvas.Rect(c.diePoint().X-side+6, c.area.Min.Y+31, side, side))
		eye = canvas.Rect(c.diePoint().X+10, c.area.Min.Y+48, 120, 68)
		badge.X = c.area.Min.X + 46
	}
	p.bossEye(c, eye, portrait.Hue)
	if boss.Awaited {
		p.badge(widgets.Hourglass, badge)
	}
	c.advance(32)
	p.name(c, boss.Name, 34, 1+min(len(boss.Marks), 1))
	c.advance(2)
	p.fate(c, boss.Fate, boss.FullFate, portrait.Hue)
	p.marks(c, cellMarks(p.Renderer, boss.Marks, c.avengers, p.Lang))
}

// bossEye draws the boss's die as the pupil of an eye, which is shut once it is down.
func (p painter) bossEye(c *cell, eye image.Rectangle, hue canvas.Hue) {
	if p.view.Boss.Down {
		p.Draw(shutEye{}, eye.Sub(image.Pt(0, 12)), canvas.Muted)
		return
	}
	lid, side := hue.At(canvas.Pure), min(eye.Dy()-18, 60)
	if c.met {
		lid = gaze
	}
	p.Draw(widgets.Almond, eye, lid)
	p.Draw(widgets.Almond, canvas.Around(canvas.Middle(eye), eye.Dx()-22, eye.Dy()-9), canvas.Night)
	p.Die(canvas.Around(canvas.Middle(eye), side, side), p.view.Boss.Face, canvas.Crimson.At(canvas.Pure-1), canvas.Bone)
}

func (p painter) domain(c *cell, domain DomainView) {
	portrait := p.Face(domain.Portrait, canvas.Violet)
	p.occupiedCell(c, portrait.Hue, 9, 4)
	die := portrait.Hue.At(24)
	if c.met {
		p.Draw(widgets.Almond, canvas.Around(c.diePoint(), 132, 64), gaze)
		p.Draw(widgets.Almond, canvas.Around(c.diePoint(), 116, 59), canvas.Night)
		die = gaze
	}
	p.Die(canvas.Around(c.diePoint(), 52, 52), c.number, die, canvas.Night)
	left, marks := c.line.Min.X, cellMarks(p.Renderer, domain.Marks, c.avengers, p.Lang)
	if portrait.Pictured() {
		const side = 76
		p.Portrait(portrait, "", canvas.Rect(left, c.line.Min.Y-10, side, side))
		c.line.Min.X += side + 6
	}
	p.name(c, domain.Name, nameSize, 1+min(len(domain.Effects), 1)+marks.Rows())
	p.fate(c, domain.Fate, domain.FullFate, portrait.Hue)
	c.line.Min.X = left
	p.marks(c, marks)
	p.effects(c, domain.Effects, canvas.Violet.At(26))
}

// emptyCell draws a cell that nothing holds.
func (p painter) emptyCell(c *cell) {
	p.Draw(hexagon{line: 3, dashed: true}, c.area, canvas.Ash.At(13))
	die := canvas.Around(c.diePoint(), 52, 52)
	p.Draw(canvas.Box{Radius: 11, Line: 2}, die, canvas.Ash.At(17))
	p.Draw(widgets.Pips(c.number), die, canvas.Ash.At(canvas.Pure))
}

func (p painter) vanished(c *cell, domain DomainView) {
	p.emptyCell(c)
	name := p.Text(p.Say(domain.Name), c.line, canvas.Style{Size: widgets.Body, Color: canvas.Ash.At(18), Align: canvas.Center})
	p.Fill(canvas.Around(canvas.Middle(name), name.Dx()+8, 2), canvas.Ash.At(canvas.Pure))
	c.advance(widgets.Leading + 4)
	tag := widgets.Tag{Icon: widgets.Cross, Words: p.Say(gone), Ink: canvas.Muted, Ground: canvas.Night}
	p.Tag(tag, canvas.Around(canvas.Middle(c.line), tag.Width(p.Renderer), fateHeight))
	c.advance(fateHeight + 4)
	p.marks(c, cellMarks(p.Renderer, domain.Marks, c.avengers, p.Lang))
	// Its other effects went with it.
	lasting := slices.DeleteFunc(slices.Clone(domain.Effects), func(e EffectView) bool { return e.Kind != irisbane.OnVanish })
	p.effects(c, lasting, canvas.Muted)
}

// name takes a second line if that leaves the others that the cell needs.
func (p painter) name(c *cell, name text.Name, size, others int) {
	lines := []string{p.Say(name)}
	if !p.Fits(lines[0], size, c.line.Dx()*9/10) {
		size = widgets.Body
		lines = p.Wrap(lines[0], size, c.line.Dx(), min(c.linesLeft()-others, 2))
	}
	p.Lines(lines, c.line, canvas.Style{Size: size, Color: canvas.Bone, Align: canvas.Center})
	c.advance(len(lines)*widgets.Leading + 2)
}

func (p painter) fate(c *cell, fate, full int, hue canvas.Hue) {
	p.Meter(c.line, fate, full, hue)
	c.advance(fateHeight + 2)
}

// effects gives each effect a line, and its summary the lines that are left if it fits in them.
// In a crowded cell the effects share a line.
func (p painter) effects(c *cell, effects []EffectView, color canvas.Color) {
	const summarySize = widgets.Body - 2
	write := func(effect EffectView, area image.Rectangle) {
		p.powerIcon(effect.Kind, area.Min)
		area.Min.X += traitWidth + 6
		p.Text(p.Say(effect.Name), area, canvas.Style{Size: widgets.Body, Color: color})
	}
	spare := c.linesLeft() - len(effects)
	for i, effect := range effects {
		if spare < 0 {
			share := textWidth / len(effects)
			write(effect, canvas.Rect(c.line.Min.X+i*share, c.line.Min.Y, share-2, widgets.Leading))
			continue
		}
		write(effect, c.line)
		c.advance(widgets.Leading)
		summary := p.Wrap(p.Say(effect.Summary), summarySize, textWidth, spare)
		if last := summary[len(summary)-1]; spare > 0 && last != "" && p.Fits(last, summarySize, textWidth) {
			p.Lines(summary, c.line, canvas.Style{Size: summarySize, Color: canvas.Ash.At(22)})
			c.advance(len(summary) * widgets.Leading)
			spare -= len(summary)
		}
	}
}

func (p painter) powerIcon(kind irisbane.PowerKind, at image.Point) {
	area := canvas.Rect(at.X, at.Y+1, traitWidth, widgets.Leading-2)
	p.Draw(canvas.Box{Radius: 6}, area, powerStyles[kind].ground)
	p.Text(p.Say(powerStyles[kind].mark), area, canvas.Style{Size: 25, Color: canvas.Night, Align: canvas.Center})
}

var powerStyles = map[irisbane.PowerKind]struct {
	mark, name text.Text
	ground     canvas.Color
}{
	irisbane.Constant: {text.New("常", "C"), text.New("常時効果", "Constant"), canvas.Violet.At(23)},
	irisbane.Basic:    {text.New("基", "B"), text.New("基本効果", "Basic"), canvas.Crimson.At(23)},
	irisbane.OnVanish: {text.New("消", "V"), text.New("消滅時", "On vanish"), canvas.Ash.At(22)},
}

var gone = text.New("消滅", "Vanished")
