package lookup

import (
	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// NeedNotRunning keeps the secrets of the encounter that is being played in the channel, or of
// which a copy is, from all but its GMs and those who could edit it anyway.
func (c *Finder) NeedNotRunning(request chat.Request, at control.Address) error {
	if at.Kind != pack.Encounters {
		return nil
	}
	game, shelf, err := c.Open(request, at)
	if err != nil {
		return err
	}
	h := EntryAt(game, shelf, at)
	if h.Record == nil || h.Changeable() {
		return nil
	}
	t, err := c.Tables.Read(request.Place)
	if err != nil || !t.Running() || t.System != at.System || t.IsGM(request.User.ID) {
		return err
	}
	title, name := t.Battle.Base().Title, h.Heading().Name
	for _, lang := range text.Langs {
		if title.Is(name.In(lang)) || title.Is(form.CopyName(name).In(lang)) {
			return chat.Refuse(chat.Forbidden, whyRunning, name)
		}
	}
	return nil
}

var whyRunning = text.New(
	"「{1}」はこのチャンネルで進行中です。ネタバレになるので、戦闘が終わるまでは、GMしか複製したり中身を読んだりできません。",
	"“{1}” is being played in this channel. To spoil nothing, only its GM can copy or read it until the battle is over.")
