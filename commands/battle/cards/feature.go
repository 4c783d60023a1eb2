// Package cards shows the cards in a battle, and corrects them there.
package cards

import (
	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/render"
)

type handler struct{ *battle.Handler }

// Feature returns the package's commands and button routes.
func Feature(h *battle.Handler) chat.Feature {
	r := handler{h}
	return chat.Feature{Commands: []chat.Command{r.cardCommand(), r.refreshCommand()}, Routes: map[string]chat.Run{
		string(render.ToCard): r.pressCard,
	}}
}
