// Package campaign says who runs a channel's table, and moves or restores it.
package campaign

import (
	"shinpan/commands/battle"
	"shinpan/internal/chat"
)

type handler struct{ *battle.Handler }

// Feature returns the package's commands and button routes.
func Feature(h *battle.Handler) chat.Feature {
	r := handler{h}
	return chat.Feature{Commands: r.seatCommands()}
}
