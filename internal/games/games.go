// Package games registers the games. A new game is one folder beside these, and one line here.
package games

import (
	"shinpan/combat"
	"shinpan/combat/irisbane"
	"shinpan/combat/senretsu"
	"shinpan/commands/content/form"
	hexforms "shinpan/commands/content/irisbane"
	lineforms "shinpan/commands/content/senretsu"
	"shinpan/render/canvas"
	hexmap "shinpan/render/irisbane"
	linemap "shinpan/render/senretsu"
	"shinpan/render/widgets"
)

// Game is a game's rules with its picture and its forms.
type Game struct {
	combat.Game
	Paint func(renderer *canvas.Renderer, view combat.View, scene widgets.Scene) []byte
	// NewView returns a blank view, to decode a stored one into.
	NewView func() combat.View
	Forms   *form.Game
}

// All lists the games.
func All() []Game {
	return []Game{
		{Game: irisbane.Game{}, Paint: painter(hexmap.Paint), NewView: func() combat.View { return new(irisbane.View) }, Forms: hexforms.Game},
		{Game: senretsu.Game{}, Paint: painter(linemap.Paint), NewView: func() combat.View { return new(senretsu.View) }, Forms: lineforms.Game},
	}
}

// Rules lists the games for code that needs only their rules.
func Rules() []combat.Game {
	var rules []combat.Game
	for _, game := range All() {
		rules = append(rules, game)
	}
	return rules
}

// Forms lists the games for code that makes their entries.
func Forms() []*form.Game {
	var forms []*form.Game
	for _, game := range All() {
		forms = append(forms, game.Forms)
	}
	return forms
}

func painter[V combat.View](paint func(*canvas.Renderer, V, widgets.Scene) []byte) func(*canvas.Renderer, combat.View, widgets.Scene) []byte {
	return func(renderer *canvas.Renderer, view combat.View, scene widgets.Scene) []byte {
		return paint(renderer, view.(V), scene)
	}
}
