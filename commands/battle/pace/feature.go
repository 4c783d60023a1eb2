// Package pace holds the commands for play by post: reminders, deadlines and absences.
package pace

import (
	"slices"

	"shinpan/commands/battle"
	"shinpan/internal/chat"
)

type handler struct{ *battle.Handler }

// Feature returns the package's commands and button routes.
func Feature(h *battle.Handler) chat.Feature {
	r := handler{h}
	return chat.Feature{Commands: slices.Concat(r.paceCommands(), r.awayCommands())}
}
