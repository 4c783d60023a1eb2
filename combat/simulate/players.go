package simulate

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/dice"
)

// Players is a way of choosing for the PCs. The GM's side is always played by Sensible.
type Players func(b combat.Battle, piece combat.PieceID, rng dice.Source) combat.Action

// Sensible follows the game's own chooser, which knows no secrets.
func Sensible(game combat.AutoPlayer) Players { return game.Choose }

// Random picks among the legal actions of a game by lot. To be a baseline worth beating, it never
// gives up, and never ends a turn in which it could still attack.
func Random(game combat.Game) Players {
	var forPlayers []combat.Verb
	for _, command := range game.Info().Commands {
		if command.PerPlayer {
			forPlayers = append(forPlayers, command.Verb)
		}
	}
	return func(b combat.Battle, piece combat.PieceID, rng dice.Source) combat.Action {
		legal := combat.Legal(b, piece)
		canAttack := slices.ContainsFunc(legal, func(a combat.Action) bool { return a.Verb == combat.Attack })
		legal = slices.DeleteFunc(legal, func(a combat.Action) bool {
			return slices.Contains(forPlayers, a.Verb) || a.Verb == combat.EndTurn && canAttack
		})
		return legal[rng.Roll(len(legal))-1]
	}
}
