package replay

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"html/template"
	"image/jpeg"
	"strings"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/text"
	"shinpan/render/canvas"
	"shinpan/render/widgets"
	"shinpan/store"
	"shinpan/store/picture"
)

// portrait is someone as the page shows them.
type portrait struct {
	Name string
	// Class holds the picture and the color, so that each is in the file once.
	Class string
	// Initial stands in for a picture.
	Initial string
	GM      bool
}

// styleKey is all that decides a portrait's style.
type styleKey struct {
	pack.Portrait
	hue canvas.Hue
}

// portraits gives out a class for each look on a page.
type portraits struct {
	scene widgets.Scene
	// hues gives each PC a hue, in the order in which they joined, as the hex map does.
	hues     map[combat.PieceID]canvas.Hue
	classes  map[styleKey]string
	pictured map[styleKey]bool
	rules    strings.Builder
}

func newPortraits(pictures picture.Source, lang text.Lang) *portraits {
	return &portraits{
		scene: widgets.Scene{Lang: lang, Pictures: pictures},
		hues:  map[combat.PieceID]canvas.Hue{}, classes: map[styleKey]string{}, pictured: map[styleKey]bool{},
	}
}

func (p *portraits) noteActors(cast []store.Actor) {
	for _, actor := range cast {
		if _, met := p.hues[actor.ID]; !met && actor.Side == combat.PCs {
			p.hues[actor.ID] = widgets.PartyHue(len(p.hues))
		}
	}
}

func (p *portraits) of(actor store.Actor) *portrait {
	if actor == (store.Actor{}) {
		return &portrait{Name: p.scene.Say(wordGM), GM: true}
	}
	l := styleKey{actor.Portrait, p.hues[actor.ID]}
	if actor.Side == combat.Enemies {
		l.hue = widgets.SideHue(actor.Side)
	}
	if p.classes[l] == "" {
		p.addClass(l)
	}
	shown := &portrait{Name: p.scene.Say(actor.Name), Class: p.classes[l]}
	if !p.pictured[l] {
		shown.Initial = widgets.Initial(shown.Name)
	}
	return shown
}

func (p *portraits) addClass(l styleKey) {
	const side = 192
	face := p.scene.Face(l.Portrait, l.hue)
	p.classes[l], p.pictured[l] = anchor("look", len(p.classes)), face.Pictured()
	c := face.Hue.At(canvas.Pure).RGBA8()
	if l.Color != "" {
		c.R, c.G, c.B = l.Color.RGB()
	}
	fmt.Fprintf(&p.rules, ".%s{--own:#%02x%02x%02x}\n", p.classes[l], c.R, c.G, c.B)
	if face.Pictured() {
		var file bytes.Buffer
		_ = jpeg.Encode(&file, face.Square(side), &jpeg.Options{Quality: 85}) // a buffer cannot fail
		fmt.Fprintf(&p.rules, ".face.%s{background-image:url(data:image/jpeg;base64,%s)}\n", p.classes[l], base64.StdEncoding.EncodeToString(file.Bytes()))
	}
}

// style returns the classes' rules, which hold only numbers and pictures of our own making.
func (p *portraits) style() template.CSS { return template.CSS(p.rules.String()) }
