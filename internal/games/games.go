// Package games registers the games. A new game is one folder beside these, and one line here.
package games

import (
	"shinpan/combat"
	"shinpan/combat/irisbane"
	hexassist "shinpan/combat/irisbane/assist"
	hexplay "shinpan/combat/irisbane/autoplay"
	"shinpan/combat/senretsu"
	lineassist "shinpan/combat/senretsu/assist"
	lineplay "shinpan/combat/senretsu/autoplay"
	"shinpan/commands/battle/view"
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
	view.Drawn
	Forms *form.Game
}

// All lists the games.
func All() []Game {
	return []Game{
		{Game: parts{irisbane.Game{}, hexplay.Player{}, hexassist.Assistant{}, hexmap.Present}, Drawn: drawn[hexmap.View](hexmap.Paint), Forms: hexforms.Game},
		{Game: parts{senretsu.Game{}, lineplay.Player{}, lineassist.Assistant{}, linemap.Present}, Drawn: drawn[linemap.View](linemap.Paint), Forms: lineforms.Game},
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

// parts puts a game together from the packages of its rules, its play and its wording.
type parts struct {
	combat.Ruleset
	combat.AutoPlayer
	combat.Assistant
	present func(combat.Battle) combat.Presenter
}

func (p parts) Present(b combat.Battle) combat.Presenter { return p.present(b) }

// drawn is the picture of a game whose view is a *V.
type drawn[V any] func(*canvas.Renderer, *V, widgets.Scene) []byte

func (paint drawn[V]) Paint(renderer *canvas.Renderer, seen combat.View, scene widgets.Scene) []byte {
	return paint(renderer, any(seen).(*V), scene)
}

func (drawn[V]) NewView() combat.View { return any(new(V)).(combat.View) }
