// Package setup opens and closes battles, and brings pieces in and out.
package setup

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
	return chat.Feature{Commands: slices.Concat(r.lifecycleCommands(), r.joinCommands(), r.rosterCommands()), Routes: map[string]chat.Run{
		string(render.ToStart): r.pressStart,
		string(render.ToJoin):  r.pressJoin,
	}}
}
