// Package games registers the games. A new game is one folder beside these, and one line here.
package games

import (
	"shinpan/internal/canvas"
	"shinpan/internal/combat"
	"shinpan/internal/games/irisbane"
	hexmap "shinpan/internal/games/irisbane/board"
	"shinpan/internal/games/senretsu"
	linemap "shinpan/internal/games/senretsu/board"
	"shinpan/internal/text"
)

// Game is a game's rules with its picture.
type Game struct {
	combat.Game
	Paint func(studio *canvas.Studio, view combat.View, lang text.Lang) []byte
}

// All lists the games.
func All() []Game {
	return []Game{
		{Game: irisbane.Game{}, Paint: painter(hexmap.Paint)},
		{Game: senretsu.Game{}, Paint: painter(linemap.Paint)},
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

func painter[V combat.View](paint func(*canvas.Studio, V, text.Lang) []byte) func(*canvas.Studio, combat.View, text.Lang) []byte {
	return func(studio *canvas.Studio, view combat.View, lang text.Lang) []byte {
		return paint(studio, view.(V), lang)
	}
}
