package app

import (
	"maps"

	"shinpan/commands/battle"
	"shinpan/commands/battle/actions"
	"shinpan/commands/battle/byhand"
	"shinpan/commands/battle/campaign"
	"shinpan/commands/battle/cards"
	"shinpan/commands/battle/history"
	"shinpan/commands/battle/pace"
	"shinpan/commands/battle/settings"
	"shinpan/commands/battle/setup"
	"shinpan/commands/battle/tools"
	"shinpan/internal/chat"
)

// battleFeature gathers all the commands and buttons of a battle.
func battleFeature(handler *battle.Handler) chat.Feature {
	all := chat.Feature{Routes: map[string]chat.Run{}}
	for _, feature := range []func(*battle.Handler) chat.Feature{
		setup.Feature, history.Feature, actions.Feature, cards.Feature, byhand.Feature,
		campaign.Feature, settings.Feature, tools.Feature, pace.Feature,
	} {
		one := feature(handler)
		all.Commands = append(all.Commands, one.Commands...)
		maps.Copy(all.Routes, one.Routes)
	}
	return all
}
