// Package board draws the battle lines.
package board

import (
	"strconv"

	"shinpan/internal/canvas"
	"shinpan/internal/canvas/motif"
	"shinpan/internal/games/senretsu"
	"shinpan/internal/text"
)

const (
	stageHeight  = 54
	legendHeight = 36
	gap          = 8
)

// gold marks what the present actor can reach.
var gold = canvas.Gold.At(canvas.Pure)

type painter struct {
	motif.Sheet
	view *senretsu.View
}

// Paint returns the battlefield as a PNG. It grows in height with the number of fighters.
func Paint(studio *canvas.Studio, view *senretsu.View, lang text.Lang) []byte {
	order := motif.NewFlow(studio, turnTags(studio, view, lang), motif.Inner)
	ranks := newRanks(studio, view, lang)

	const orderTop = motif.TitleHeight + stageHeight
	fieldTop := orderTop + order.Height() + gap
	if view.Outcome != nil {
		fieldTop += motif.BannerHeight
	}
	legendTop := fieldTop
	for _, rank := range ranks {
		legendTop += rank.height + gap
	}
	return studio.Picture(canvas.Plain, legendTop+legendHeight+motif.Margin, func(c *canvas.Canvas) {
		p := painter{motif.Sheet{Canvas: c, Lang: lang}, view}
		p.Title(view.Title)
		p.stage()
		p.Flow(order, motif.Margin, orderTop)
		if view.Outcome != nil {
			p.Banner(fieldTop-motif.BannerHeight, view.Outcome)
		}
		top := fieldTop
		for _, rank := range ranks {
			p.rank(rank, top)
			top += rank.height + gap
		}
		p.legend(legendTop)
	})
}

// stage writes the round and the phase.
func (p painter) stage() {
	line := canvas.Rect(motif.Margin+4, motif.TitleHeight-6, motif.Inner-8, stageHeight)
	if p.view.Round > 0 {
		line.Min.X = p.Text(p.Say(roundCaption), line, canvas.Style{Size: motif.Body, Color: canvas.Muted}).Max.X + 12
		line.Min.X = p.Text(strconv.Itoa(p.view.Round), line, canvas.Style{Size: 52, Color: gold}).Max.X + 24
	}
	p.Text(p.Say(p.view.PhaseName), line, canvas.Style{Size: 32, Color: gold, Align: canvas.Right})
}

// turnTags lists the round's turns. PCs are round and enemies square, so color is not needed.
func turnTags(studio *canvas.Studio, view *senretsu.View, lang text.Lang) []motif.Tag {
	widestName := 230
	if len(view.Order) > 10 {
		widestName = 150
	}
	if len(view.Order) == 0 {
		return nil
	}
	tags := []motif.Tag{{Words: text.Plain(orderCaption, lang), Ink: canvas.Muted}}
	for _, turn := range view.Order {
		fighter := view.Fighters[turn.Fighter]
		hue := sideOf(fighter).hue
		tag := motif.Tag{
			Words: studio.Cut(fighter.FullName().In(lang), motif.Body, widestName), Widest: widestName + 16,
			Round: sideOf(fighter) == pcs, Ink: hue.At(25), Ground: hue.At(10),
		}
		if turn.Kind != senretsu.RegularTurn {
			tag.Words, tag.Widest = text.Plain(text.Aside(text.Literal(tag.Words), turn.Kind.Name()), lang), 2*tag.Widest
		}
		switch {
		case turn.Present:
			tag.Icon, tag.Ink, tag.Ground = motif.Play, canvas.Night, canvas.Bone
		case turn.Done:
			tag.Icon, tag.Ink, tag.Ground = motif.Check, canvas.Ash.At(18), canvas.Ash.At(5)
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
		{motif.Play, canvas.Bone, hasTurn},
		{motif.Check, canvas.Muted, acted},
		{motif.Hourglass, canvas.Bone, awaited},
		{motif.Target, gold, inReach},
		{motif.Bolt, canvas.Muted, senretsu.Speed.Name()},
		{motif.Diamond, canvas.Violet.At(23), minion},
	}
	width := motif.Inner / len(signs)
	for i, sign := range signs {
		p.Figure(sign.icon, sign.tint, p.Say(sign.name), canvas.Rect(motif.Margin+8+i*width, top+2, width-12, legendHeight),
			canvas.Style{Size: motif.Body - 2, Color: canvas.Ash.At(canvas.Pure)})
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
