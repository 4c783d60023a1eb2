package battle

import (
	"shinpan/combat"
	"shinpan/commands/battle/view"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
)

// TaggedPiece returns the piece that an argument of the token tags. An empty argument is NoPiece.
func (l Query) TaggedPiece(i int) (combat.PieceID, bool) {
	for _, piece := range l.Battle.Pieces() {
		if render.Tag(piece.ID) == l.Control.Arg(i) {
			return piece.ID, true
		}
	}
	return combat.NoPiece, l.Control.Arg(i) == ""
}

// NeedPresentBattle refuses a control of any battle but the present one.
func (l Query) NeedPresentBattle() error {
	if l.Battle == nil || l.Control.Battle != l.ButtonKey() {
		return l.Stale()
	}
	return nil
}

// Stale refuses a button that has lost its meaning, and shows what can be done instead.
func (l Query) Stale() error {
	refusal := chat.Refuse(chat.Stale, whyStale)
	if l.Battle != nil && l.Seated(l.Me()) {
		panel := view.Panel(l.Table, l.Me(), view.Foremost(l.Table, l.Me()))
		var err error
		if panel.Result, err = l.CatchUp(0); err != nil {
			return err
		}
		body, rows := render.Panel(panel, 0)
		refusal.Why, refusal.Rows = text.Lines(refusal.Why, body), rows
	}
	return refusal
}

// NeedFresh refuses a GM's button that was shown before their last override.
func (l Query) NeedFresh() error {
	if l.Control.Battle != l.ButtonKey() || l.Kind == chat.Pressed && !l.Fresh(combat.NoPiece, l.Control.Clock) {
		return l.Stale()
	}
	return nil
}

var whyStale = text.New("このボタンはもう古くなっています。何も変更していません。いちばん下の盤面のボタンを使ってください。", "That button is out of date, so nothing was changed. Use the buttons on the newest board.")
