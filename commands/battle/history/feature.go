// Package history gives out the logs and replays of a channel's battles.
package history

import (
	"shinpan/commands/battle"
	"shinpan/internal/chat"
	"shinpan/render"
)

type handler struct{ *battle.Handler }

// Feature returns the package's commands and button routes.
func Feature(h *battle.Handler) chat.Feature {
	r := handler{h}
	return chat.Feature{Commands: r.logCommands(), Routes: map[string]chat.Run{
		string(render.ToReplay): r.Querying(pressReplay),
	}}
}
