package actions

import (
	"context"
	"strings"

	"shinpan/combat"
	"shinpan/commands/battle"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// wordsField is the field of the form that asks for an action's free text.
const wordsField = "text"

func narrateOnly(c *battle.Mutation) error {
	if err := c.NeedBattle(); err != nil {
		return err
	}
	if err := c.NeedSeat(); err != nil {
		return err
	}
	speaker, found := c.TaggedPiece(0)
	if !found || speaker == combat.NoPiece || !c.MayAct(c.Me(), speaker) {
		speaker = view.Foremost(c.Table, c.Me())
	}
	c.KeepsButtons = true
	return c.Speak(speaker, strings.TrimSpace(c.Values[wordsField]))
}

func (r handler) pressNarrate(ctx context.Context, request chat.Request) (chat.Reply, error) {
	if request.Kind == chat.Submitted {
		return r.Mutating(narrateOnly)(ctx, request)
	}
	return r.Querying(func(l battle.Query) (chat.Reply, error) {
		field := chat.Field{Name: wordsField, Label: battle.SayOption.About, Paragraph: true, Required: true, MaxLength: battle.MaxWords}
		return chat.Reply{Form: &chat.Form{Token: request.Token, Title: titleNarrate, Fields: []chat.Field{field}}}, l.NeedSeat()
	})(ctx, request)
}

var titleNarrate = text.New("描写する", "Narrate")
