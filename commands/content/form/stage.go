package form

import (
	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/simulate"
)

// Tried is a card on the stage.
type Tried struct {
	// Entry holds it, at Path if it is not the entry itself. Entry is nil for the stage's twin.
	Entry pack.Entry
	Path  []string
	// Side is its owner's.
	Side combat.Side
	// Stats holds its owner's stats of the table's own, and Beside the skills and items that it names.
	Stats  map[string]int
	Beside []pack.Entry
}

// Match sets up the game's stage, above the scope that the card's references lead into.
func (g *Game) Match(rules combat.Game, scope pack.Catalog, tried Tried) (simulate.Match, error) {
	stage, problems := pack.Parse([]byte(g.StagePack), []pack.Format{g.Info.Format}, nil)
	if problems != nil {
		return simulate.Match{}, problems
	}
	g.Stage(stage, tried)
	catalog := append(pack.Catalog{stage}, scope...)
	match := simulate.Match{Game: rules, Catalog: catalog, Encounter: simulate.Entrant{Entry: catalog[:1].All(pack.Encounters)[0], Scope: catalog}}
	return match, match.SetParty("", nil)
}
