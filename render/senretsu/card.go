package senretsu

import (
	"image"
	"strconv"

	"github.com/fogleman/gg"

	"shinpan/combat"
	"shinpan/combat/senretsu"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

const (
	// point is how far a card's front edge juts toward the other side.
	point      = 14
	padding    = 10
	nameSize   = 30
	speedWidth = 62
	signWidth  = 30
	lineHeight = 34
)

const (
	portraitSide = 2*lineHeight - 2
	// narrow is the width of a card below which a portrait leaves too little beside it for HP.
	narrow = 340
)

// card is a fighter, laid out.
type card struct {
	FighterView
	portrait widgets.ReadyPortrait
	name     []string
	tags     widgets.Flow
	area     image.Rectangle
	// stacked puts the name and the speed beside the portrait, and HP below it.
	stacked bool
}

func newCard(renderer *canvas.Renderer, f FighterView, portrait widgets.ReadyPortrait, width int, lang text.Lang) card {
	c := card{FighterView: f, portrait: portrait, name: []string{f.FullName().In(lang)}, stacked: portrait.Pictured() && width < narrow}
	inner, height := width-point-2*padding, lineHeight+padding
	if !f.Down {
		// Room is always left for the sign, so that the field keeps its shape as the turn moves.
		room := inner - speedWidth - signWidth
		if portrait.Pictured() {
			room -= portraitSide + gap
		}
		if f.Side == combat.PCs && !c.stacked && !renderer.Fits(c.name[0], nameSize, room) {
			c.name = renderer.Wrap(c.name[0], nameSize, room, 2)
		}
		c.tags = widgets.NewFlow(renderer, tagsOf(f, lang), inner)
		height = (len(c.name)+1)*lineHeight + c.tags.Height() + padding + 2
		if c.stacked {
			height += lineHeight
		}
	}
	c.area = canvas.Rect(0, 0, width, height)
	return c
}

// tagsOf lists all that is true of a fighter beyond its name, speed and HP.
func tagsOf(f FighterView, lang text.Lang) []widgets.Tag {
	var tags []widgets.Tag
	add := func(icon canvas.Shape, words text.Text, ink, ground canvas.Color) {
		tags = append(tags, widgets.Tag{Icon: icon, Words: text.Plain(words, lang), Ink: ink, Ground: ground})
	}
	loud := func(icon canvas.Shape, words text.Text, hue canvas.Hue) {
		add(icon, words, canvas.Night, hue.At(canvas.Pure+2))
	}
	for _, r := range f.Resources {
		amount := strconv.Itoa(r.Value)
		if r.Max > 0 {
			amount = widgets.Fraction(r.Value, r.Max)
		}
		add(nil, text.Words(r.Stat.Name(), text.Literal(amount)), canvas.Ash.At(24), canvas.Night)
	}
	if f.Targeted {
		loud(nil, targeted, canvas.Gold)
	}
	if f.Roaming {
		add(roams, roaming, canvas.Gold.At(23), canvas.Night)
	}
	switch f.Stance {
	case senretsu.Guarding:
		loud(widgets.Shield, f.Stance.Name(), canvas.Sky)
	case senretsu.Evading:
		loud(dodges, f.Stance.Name(), canvas.Sky)
	}
	for _, status := range f.Statuses {
		loud(nil, status.Name(), statusHues[status])
	}
	if f.Toppled {
		loud(nil, toppled, canvas.Amber)
	}
	if f.Shaken > 0 {
		loud(nil, shaken.With(text.Int(f.Shaken)), canvas.Amber)
	}
	for _, name := range f.Minions {
		add(widgets.Diamond, name, canvas.Violet.At(24), canvas.Night)
	}
	for _, element := range f.Weak {
		add(nil, weak.With(element.Name()), canvas.Amber.At(23), canvas.Night)
	}
	for _, element := range f.Resist {
		add(nil, resists.With(element.Name()), canvas.Sky.At(23), canvas.Night)
	}
	return append(tags, widgets.MarkTags(f.Marks, lang)...)
}

func (p painter) card(c card) {
	facesLeft, hue := c.Side != combat.PCs, c.portrait.Hue
	inner := image.Rect(c.area.Min.X+padding, c.area.Min.Y+padding/2, c.area.Max.X-padding-point, c.area.Max.Y)
	if facesLeft {
		inner = inner.Add(image.Pt(point, 0))
	}
	line := canvas.Rect(inner.Min.X, inner.Min.Y, inner.Dx(), lineHeight)
	if c.Down {
		p.Draw(pennant{facesLeft, 2}, c.area, canvas.Ash.At(10))
		p.Figure(widgets.Cross, canvas.Ash.At(17), c.name[0], line, canvas.Style{Size: widgets.Body, Color: canvas.Ash.At(17)})
		return
	}

	level, border, edge := 8, 2.0, hue.At(15)
	switch {
	case c.HasTurn:
		level, border, edge = 10, 5, canvas.Bone
	case c.InReach || c.Targeted:
		border, edge = 4, gold
	}
	p.Gradient(pennant{facesLeft: facesLeft}, c.area, hue, level, level-2)
	p.Draw(pennant{facesLeft, border}, c.area, edge)

	if c.portrait.Pictured() {
		p.Portrait(c.portrait, "", canvas.Rect(line.Min.X, line.Min.Y+2, portraitSide, portraitSide))
		line.Min.X += portraitSide + gap
	}
	below := func(line image.Rectangle, lines int) image.Rectangle { return line.Add(image.Pt(0, lines*lineHeight)) }
	name := canvas.Style{Size: nameSize, Color: canvas.Bone}
	if c.stacked {
		p.Lines(c.name, line, name)
		p.signAndSpeed(c, below(line, 1))
		line = below(line, 2)
		line.Min.X = inner.Min.X
	} else {
		p.Lines(c.name, p.signAndSpeed(c, line), name)
		line = below(line, len(c.name))
	}
	p.health(c, line, hue)
	p.Flow(c.tags, inner.Min.X, line.Max.Y+2)
}

// signAndSpeed draws those at the ends of a line, and returns the room between them.
func (p painter) signAndSpeed(c card, line image.Rectangle) image.Rectangle {
	speed := p.Text(strconv.Itoa(c.Speed), image.Rect(line.Max.X-speedWidth+24, line.Min.Y, line.Max.X, line.Max.Y),
		canvas.Style{Size: widgets.Body, Color: canvas.Ash.At(24), Align: canvas.Right})
	p.Draw(widgets.Bolt, canvas.Rect(speed.Min.X-20, line.Min.Y+5, 20, 24), canvas.Muted)
	line.Max.X = speed.Min.X - 24

	var sign canvas.Shape
	switch {
	case c.HasTurn:
		sign = widgets.Play
	case c.Awaited:
		sign = widgets.Hourglass
	case c.Acted:
		sign = widgets.Check
	}
	if sign != nil {
		p.Draw(sign, canvas.Rect(line.Min.X, line.Min.Y+4, 26, 26), canvas.Bone)
		line.Min.X += signWidth
	}
	return line
}

// health draws exact HP as a bar, and a band as four blocks that claim no more than it does.
func (p painter) health(c card, line image.Rectangle, hue canvas.Hue) {
	if c.InReach {
		p.Draw(widgets.Target, canvas.Rect(line.Min.X-1, line.Min.Y+3, 28, 28), gold)
		line.Min.X += signWidth + 2
	}
	if c.MaxHP > 0 {
		p.Meter(line, c.HP, c.MaxHP, hue)
		return
	}
	bar := p.Reading(line, p.Say(c.Band.Name()), 0)
	pitch := (bar.Dx() + 6) / int(senretsu.Unhurt)
	for block := range int(senretsu.Unhurt) {
		p.Gauge(canvas.Rect(bar.Min.X+block*pitch, bar.Min.Y, pitch-6, bar.Dy()), int(c.Band)-block, 1, hue)
	}
}

// pennant is a card that points at the other side: filled, or only its border if line is above 0.
type pennant struct {
	facesLeft bool
	line      float64
}

func (f pennant) Trace(pen *gg.Context, w, h float64) {
	const bevel = 6
	if f.facesLeft {
		pen.ScaleAbout(-1, 1, w/2, 0)
	}
	in := max(f.line/2, 1)
	left, top, right, bottom := in, in, w-in, h-in
	for _, corner := range [][2]float64{
		{left + bevel, top}, {right - point, top}, {right, h / 2}, {right - point, bottom},
		{left + bevel, bottom}, {left, bottom - bevel}, {left, top + bevel},
	} {
		pen.LineTo(corner[0], corner[1])
	}
	pen.ClosePath()
	canvas.Finish(pen, f.line, false)
}

var (
	roams  = widgets.Polygon(0, 50, 36, 14, 36, 40, 64, 40, 64, 14, 100, 50, 64, 86, 64, 60, 36, 60, 36, 86)
	dodges = widgets.Strokes([]float64{44, 16, 12, 50, 44, 84}, []float64{86, 16, 54, 50, 86, 84})

	statusHues = map[senretsu.Status]canvas.Hue{
		senretsu.Poison: canvas.Leaf, senretsu.Paralysis: canvas.Amber, senretsu.Fear: canvas.Violet,
		senretsu.Lust: canvas.Rose, senretsu.Curse: canvas.Violet, senretsu.Ward: canvas.Teal,
	}

	targeted = text.New("標的", "target")
	roaming  = text.New("遊撃", "roaming")
	toppled  = text.New("転倒", "toppled")
	shaken   = text.New("動揺−{1}", "shaken −{1}")
	weak     = text.New("弱点:{1}", "weak: {1}")
	resists  = text.New("耐性:{1}", "resists: {1}")
)
