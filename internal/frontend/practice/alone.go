package practice

import (
	"context"
	"slices"
	"strings"

	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/app"
	"shinpan/internal/chat"
	"shinpan/render"
	"shinpan/store/table"
)

// soloApp is the bot for a page whose enemies the bot runs. Nobody sits in the GM's seat there, so
// undo, and what follows a fight, are done for a player in the GM's name.
type soloApp struct{ *app.App }

func (a soloApp) Handle(ctx context.Context, request chat.Request) chat.Reply {
	t, err := a.Tables.Read(request.Place)
	if err != nil || !t.Auto || t.IsGM(request.User.ID) || !t.IsGM(gm) || !fallsToGM(t, request) {
		return a.App.Handle(ctx, request)
	}
	asGM := request
	asGM.User, asGM.FromPrivate = chat.User{ID: gm, Name: string(gm)}, false
	reply := a.App.Handle(ctx, asGM)
	// A stale button is answered with the panel, and a change may come with the GM's secrets.
	if reply.Refused == chat.Stale {
		return a.App.Handle(ctx, request)
	}
	if slices.ContainsFunc(reply.Messages, func(m chat.Message) bool { return !m.Private }) {
		reply.Messages = slices.DeleteFunc(reply.Messages, func(m chat.Message) bool { return m.Private })
	}
	return reply
}

func fallsToGM(t *table.Table, request chat.Request) bool {
	route, _, _ := strings.Cut(request.Token, "|")
	first := render.ParseToken(request.Token).Arg(0)
	switch {
	case request.Kind == chat.Typed && request.Command == "undo", route == string(render.ToUndo):
		return true
	case !t.Decided():
		return false
	case request.Kind == chat.Typed:
		return slices.ContainsFunc(t.Game.Info().Commands, func(c combat.Command) bool { return c.Path == request.Command && c.Who == combat.ByGM })
	case route == string(render.ToStart):
		return first != ""
	default:
		return route == string(render.ToAct) && view.CommandFor(t, combat.Verb(first)).Who == combat.ByGM
	}
}
