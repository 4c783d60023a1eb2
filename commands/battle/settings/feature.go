// Package settings holds a channel's house rules and switches.
package settings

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
	return chat.Feature{Commands: slices.Concat(r.ruleCommands(), r.settingCommands()), Routes: map[string]chat.Run{
		string(render.ToRules): r.pressRule,
	}}
}
