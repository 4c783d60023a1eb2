package render

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// chosen marks a panel token that names its piece, even if that is NoPiece.
const chosen = "="

// PanelButton opens the panel of a piece.
func PanelButton(t *table.Table, label text.Text, piece combat.PieceID) chat.Button {
	return Button(t, ToPanel, "panel", label, Tag(piece), chosen)
}

// MyPanelButton opens the panel that matters most to whoever presses it.
func MyPanelButton(t *table.Table) chat.Button {
	button := Button(t, ToPanel, "panel", labelPanel)
	button.Style = chat.Primary
	return button
}

// PanelPiece returns the piece whose panel a user gets from a ToPanel token.
func (k Token) PanelPiece(t *table.Table, user chat.UserID) combat.PieceID {
	if piece, found := k.Piece(t, 0); found && k.Arg(1) == chosen && t.MayAct(user, piece) {
		return piece
	}
	return Foremost(t, user)
}

// Foremost returns the user's piece that is awaited, or else their first PC, or else NoPiece.
func Foremost(t *table.Table, user chat.UserID) combat.PieceID {
	for _, piece := range t.Battle.Awaited() {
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

// Panel is a seated user's private view of a piece that they may act for, with a button for each
// thing that it can do now.
func Panel(t *table.Table, user chat.UserID, piece combat.PieceID, page int) (text.Text, []chat.Row) {
	actions := panelActions(t, user, piece)
	notes, rows := pageOf(t, len(actions), page, func(i int) entry {
		button := ActionButton(t, actions[i])
		return entry{button, bullet(button.Label, odds(t, actions[i]))}
	}, utilities(t, user, piece), ToPanel, Tag(piece), chosen)
	var question text.Text = noteNotAwaited
	if !t.Running() {
		question = noteOver
	}
	if slices.Contains(t.Battle.Awaited(), piece) {
		question = text.Bold(text.Pair(PieceName(t, piece), t.Presenter().Question(piece)))
	} else if len(rows) < chat.MaxRows {
		rows = append(chat.Rows(Button(t, ToPanel, "refresh", labelRefresh)), rows...)
	}
	// The GM's secrets are long, and have their own page.
	var sheet text.Text
	if piece != combat.NoPiece {
		sheet = t.Presenter().Sheet(piece)
	}
	return text.Join(text.Literal("\n\n"), sheet, text.Lines(question, notes)), rows
}

// panelActions gives one button to each answer, and one to each skill or verb.
func panelActions(t *table.Table, user chat.UserID, piece combat.PieceID) []combat.Action {
	var answers, others []combat.Action
	for _, a := range combat.Legal(t.Battle, piece) {
		switch {
		case a.Verb == combat.Answer:
			answers = append(answers, a)
		case t.Runs(user, piece) || t.CommandFor(a.Verb).Who != combat.ByOwner:
			others = append(others, a)
		}
	}
	return append(foldAmounts(answers), fold(others, func(a combat.Action) combat.Action {
		partial := combat.Action{Verb: a.Verb, Piece: a.Piece, Skill: a.Skill}
		// A value that no slash command takes could not be picked afterwards.
		if !slices.ContainsFunc(t.CommandFor(a.Verb).Params, func(p combat.Param) bool { return p.Slot == combat.ValueSlot }) {
			partial.Value = a.Value
		}
		if combat.Check(t.Battle, partial) != combat.Incomplete {
			return a
		}
		return partial
	})...)
}

func utilities(t *table.Table, user chat.UserID, piece combat.PieceID) []chat.Button {
	buttons := []chat.Button{Button(t, ToNarrate, "narrate", labelNarrate, Tag(piece)), Button(t, ToUndo, "undo", labelUndo)}
	if piece != combat.NoPiece && len(t.Presenter().StandingAnswers(piece)) > 0 {
		buttons = append(buttons, Button(t, ToHabits, "always", labelHabits, Tag(piece)))
	}
	if t.IsGM(user) || len(t.Own(user)) > 1 {
		buttons = append(buttons, Button(t, ToPieces, "pieces", labelSwitch))
	}
	if t.IsGM(user) {
		buttons = append(buttons, Button(t, ToTools, "tools", labelTools))
	}
	return buttons
}

// Pieces lists the panels that a user can open.
func Pieces(t *table.Table, user chat.UserID, page int) (text.Text, []chat.Row) {
	var buttons []chat.Button
	for _, piece := range append([]combat.Piece{{}}, t.Battle.Pieces()...) {
		if t.MayAct(user, piece.ID) {
			buttons = append(buttons, Button(t, ToPanel, "as:"+string(piece.ID), PieceName(t, piece.ID), Tag(piece.ID), chosen))
		}
	}
	return askWhose, Page(t, buttons, page, nil, ToPieces)
}

var (
	labelPanel     = text.New("自分のパネル", "My panel")
	labelRefresh   = text.New("🔄 更新", "🔄 Refresh")
	labelNarrate   = text.New("💬 描写", "💬 Narrate")
	labelUndo      = text.New("↩️ 取り消す", "↩️ Undo")
	labelHabits    = text.New("自動回答", "Standing answers")
	labelSwitch    = text.New("コマを切り替える", "Switch piece")
	labelTools     = text.New("🛠️ GMツール", "🛠️ GM tools")
	noteNotAwaited = text.New("いまはほかの人の番です。", "The table is waiting for someone else.")
	noteOver       = text.New("戦闘は終わりました。次の戦闘は `/battle start` で始められます。", "The battle is over. `/battle start` opens the next one.")
	askWhose       = text.New("どのコマのパネルを開きますか？", "Whose panel do you want?")
)
