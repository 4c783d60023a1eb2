// Package byhand changes a battle where the rules leave off: the GM's overrides, marks, and the outcome
// of an assisted card.
package byhand

import (
	"slices"

	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/render"
)

type handler struct{ *battle.Handler }

// Feature returns the package's commands and button routes.
func Feature(h *battle.Handler) chat.Feature {
	r := handler{h}
	return chat.Feature{Commands: slices.Concat(r.overrideCommands(), r.markCommands()), Routes: map[string]chat.Run{
		string(render.ToAdjust): r.Mutating(adjust),
	}}
}
