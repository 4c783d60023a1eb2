// Package tools is the GM's private sheet of secrets and buttons.
package tools

import (
	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/render"
)

type handler struct{ *battle.Handler }

// Feature returns the package's commands and button routes.
func Feature(h *battle.Handler) chat.Feature {
	r := handler{h}
	return chat.Feature{Commands: r.toolCommands(), Routes: map[string]chat.Run{
		string(render.ToTools): r.pressTool,
	}}
}
