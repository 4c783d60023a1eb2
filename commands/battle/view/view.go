// Package view builds what one audience may see of a table: the board for everyone, and a panel or
// an offer for whoever runs a piece. A view starts empty and is added to, so what is not put in
// here reaches nobody.
package view

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/physical"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/render"
	"shinpan/store/table"
)

// Stamp returns the stamp of controls that are shown now.
func Stamp(t *table.Table) render.Stamp { return render.Stamp{Battle: t.ButtonKey(), Clock: t.Clock} }

// PieceName returns a piece's name. NoPiece is the GM.
func PieceName(t *table.Table, id combat.PieceID) text.Text {
	if piece, found := combat.FindPiece(t.Battle, id); found {
		return piece.Name
	}
	return labelGM
}

// CommandFor returns the command of a verb. A verb that has only a button gets a bare one.
func CommandFor(t *table.Table, verb combat.Verb) combat.Command {
	for _, commands := range [][]combat.Command{combat.SharedCommands, t.Game.Info().Commands} {
		if i := slices.IndexFunc(commands, func(c combat.Command) bool { return c.Verb == verb }); i >= 0 {
			return commands[i]
		}
	}
	bare := combat.Command{Verb: verb, Params: []combat.Param{combat.NeededSkill, combat.OptionalTarget}}
	if slices.ContainsFunc(t.Battle.Candidates(combat.NoPiece), func(a combat.Action) bool { return a.Verb == verb }) {
		bare.Who = combat.ByGM
	}
	return bare
}

// Foremost returns the user's piece that is awaited, or else their first PC, or else NoPiece.
func Foremost(t *table.Table, user chat.UserID) combat.PieceID {
	for _, piece := range t.Current().Awaited() {
		if t.Runs(user, piece) {
			return piece
		}
	}
	for _, piece := range t.Own(user) {
		if piece.Side == combat.PCs || !t.IsGM(user) {
			return piece.ID
		}
	}
	return combat.NoPiece
}

// Label words an action, the answers to a roll included.
func Label(t *table.Table, a combat.Action) combat.Label {
	switch {
	case t.Roll == nil || a.Verb != combat.Answer || a.Value == "":
		return t.Presenter().Label(a)
	case a.Value == physical.ByBot:
		return combat.Label{Name: labelBotRolls}
	default:
		return combat.Label{Name: labelFace.With(text.Literal(a.Value))}
	}
}

// question is what an awaited piece is asked, for whoever runs it.
func question(t *table.Table, piece combat.PieceID) render.Question {
	q := render.Question{Piece: PieceName(t, piece)}
	if user := t.Runner(piece); user != "" {
		q.Player = t.User(user).Mention()
	}
	if t.Roll != nil {
		q.Asks = askRoll.With(t.Roll.Notation())
	} else {
		q.Asks = t.Presenter().Question(piece)
	}
	return q
}

var (
	labelGM       = text.New("GM", "GM")
	labelBotRolls = text.New("ボットに振らせる", "Let the bot roll")
	labelFace     = text.New("🎲 {1}", "🎲 {1}")
	askRoll       = text.New("{1}を振って、出目を入力してください。", "roll {1}, and enter the faces.")
)
