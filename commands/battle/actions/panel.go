package actions

import (
	"shinpan/commands/battle"
	"shinpan/commands/battle/setup"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/cond"
	"shinpan/render"
)

func openPanel(l battle.Query) (chat.Reply, error) {
	if !l.Seated(l.Me()) && l.Running() {
		return setup.ListCharacters(l)
	}
	if err := l.NeedSeat(); err != nil {
		return chat.Reply{}, err
	}
	piece, found := l.TaggedPiece(0)
	if !found || !l.Control.NamesPanel() || !l.MayAct(l.Me(), piece) {
		piece = view.Foremost(l.Table, l.Me())
	}
	panel := view.Panel(l.Table, l.Me(), piece)
	// Nobody should agree to a judgment without having seen a pause, or a wish that has changed.
	absence := cond.Either(l.Running() && l.Decided(), 0, battle.LongAbsence)
	var err error
	if panel.Result, err = l.CatchUp(absence); err != nil {
		return chat.Reply{}, err
	}
	reply, err := l.Privately(render.Panel(panel, l.Control.Page))
	reply.Messages[0].Picture = l.Paint.Portrait(l.Table, piece)
	return reply, err
}

func listPieces(l battle.Query) (chat.Reply, error) {
	if err := l.NeedSeat(); err != nil {
		return chat.Reply{}, err
	}
	return l.Privately(render.Pieces(l.Stamp(), view.Pieces(l.Table, l.Me()), l.Control.Page))
}
