// Package senretsu words and draws the battle lines.
package senretsu

import (
	"strconv"

	"shinpan/combat"
	"shinpan/combat/senretsu"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
)

const (
	stageHeight  = 54
	legendHeight = 36
	gap          = 8
	// mostTurns is how far ahead the order is shown.
	mostTurns = 14
)

// gold marks what the present actor can reach.
var gold = canvas.Gold.At(canvas.Pure)

type painter struct {
	widgets.Surface
	view *View
}

// Paint returns the battlefield as a PNG. It stays about square until the field is crowded.
func Paint(renderer *canvas.Renderer, view *View, scene widgets.Scene) []byte {
	order := widgets.NewFlow(renderer, turnTags(renderer, view, scene.Lang), widgets.Inner)

	const orderTop = widgets.TitleHeight + stageHeight
	fieldTop := orderTop + order.Height() + gap
	if view.Outcome.OrNil() != nil {
		fieldTop += widgets.BannerHeight
	}
	field := newField(renderer, view, scene, canvas.Width-fieldTop)
	legendTop := fieldTop + field.height
	return renderer.Picture(canvas.Plain, legendTop+legendHeight+scene.StrikesHeight()+widgets.Margin, func(c *canvas.Canvas) {
		p := painter{widgets.Surface{Canvas: c, Scene: scene}, view}
		p.Title(view.Title)
		p.stage()
		p.Flow(order, widgets.Margin, orderTop)
		if view.Outcome.OrNil() != nil {
			p.Banner(fieldTop-widgets.BannerHeight, view.Outcome)
		}
		top := fieldTop
		for _, row := range field.rows {
			p.row(row, field.spine, top)
			top += row.height + gap
		}
		p.legend(legendTop)
		p.DrawStrikes(legendTop + legendHeight)
	})
}

// stage writes the round and the phase.
func (p painter) stage() {
	line := canvas.Rect(widgets.Margin+4, widgets.TitleHeight-6, widgets.Inner-8, stageHeight)
	if p.view.Round > 0 {
		line.Min.X = p.Text(p.Say(roundCaption), line, canvas.Style{Size: widgets.Body, Color: canvas.Muted}).Max.X + 12
		line.Min.X = p.Text(strconv.Itoa(p.view.Round), line, canvas.Style{Size: 52, Color: gold}).Max.X + 24
	}
	p.Text(p.Say(p.view.PhaseName), line, canvas.Style{Size: 32, Color: gold, Align: canvas.Right})
}

// turnTags lists the round's turns. PCs are round and enemies square, so color is not needed.
func turnTags(renderer *canvas.Renderer, view *View, lang text.Lang) []widgets.Tag {
	widestName, crowded := 230, len(view.Order) > 10
	if crowded {
		widestName = 150
	}
	if len(view.Order) == 0 {
		return nil
	}
	tags := []widgets.Tag{{Words: text.Plain(orderCaption, lang), Ink: canvas.Muted}}
	for _, turn := range view.Order {
		if turn.Done && crowded {
			continue // its card says so
		}
		if len(tags) > mostTurns {
			return append(tags, widgets.Tag{Words: "…", Ink: canvas.Muted})
		}
		fighter := view.Fighters[turn.Fighter]
		hue := widgets.SideHue(fighter.Side)
		tag := widgets.Tag{
			Words: renderer.Cut(fighter.FullName().In(lang), widgets.Body, widestName), Widest: widestName + 16,
			Round: fighter.Side == combat.PCs, Ink: hue.At(25), Ground: hue.At(10),
		}
		if turn.Kind != senretsu.RegularTurn {
			tag.Words, tag.Widest = text.Plain(text.Aside(text.Literal(tag.Words), turn.Kind.Name()), lang), 2*tag.Widest
		}
		switch {
		case turn.Present:
			tag.Icon, tag.Ink, tag.Ground = widgets.Play, canvas.Night, canvas.Bone
		case turn.Done:
			tag.Icon, tag.Ink, tag.Ground = widgets.Check, canvas.Ash.At(18), canvas.Ash.At(5)
		}
		if tag.Icon != nil {
			tag.Widest += 28
		}
		tags = append(tags, tag)
	}
	return tags
}

func (p painter) legend(top int) {
	signs := []struct {
		icon canvas.Shape
		tint canvas.Color
		name text.Text
	}{
		{widgets.Play, canvas.Bone, hasTurn},
		{widgets.Check, canvas.Muted, acted},
		{widgets.Hourglass, canvas.Bone, awaited},
		{widgets.Target, gold, inReach},
		{widgets.Bolt, canvas.Muted, senretsu.Speed.Name()},
		{widgets.Diamond, canvas.Violet.At(23), minion},
	}
	width := widgets.Inner / len(signs)
	for i, sign := range signs {
		p.Figure(sign.icon, sign.tint, p.Say(sign.name), canvas.Rect(widgets.Margin+8+i*width, top+2, width-12, legendHeight),
			canvas.Style{Size: widgets.Body - 2, Color: canvas.Ash.At(canvas.Pure)})
	}
}

var (
	roundCaption = text.New("ラウンド", "Round")
	orderCaption = text.New("手番", "Order")
	hasTurn      = text.New("行動中", "acting")
	acted        = text.New("行動済み", "acted")
	awaited      = text.New("選択待ち", "awaited")
	inReach      = text.New("射程内", "in reach")
	minion       = text.New("ミニオン", "minion")
)
