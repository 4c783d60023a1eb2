package render

import (
	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// chosen marks a panel token that names its piece, even if that is NoPiece.
const chosen = "="

// PanelButton opens the panel of a piece.
func (s Stamp) PanelButton(label text.Text, piece combat.PieceID) chat.Button {
	return s.Button(ToPanel, "panel", label, Tag(piece), chosen)
}

// MyPanelButton opens the panel that matters most to whoever presses it.
func (s Stamp) MyPanelButton() chat.Button {
	button := s.Button(ToPanel, "panel", labelPanel)
	button.Style = chat.Primary
	return button
}

// NamesPanel is whether a ToPanel token's first argument is the piece that is wanted.
func (k Token) NamesPanel() bool { return k.Arg(1) == chosen }

// Panel is a private message about a piece: its sheet, then the latest result, the question and a
// button for each thing that it can do now.
func Panel(v PanelView, page int) (text.Text, []chat.Row) {
	notes, rows := v.optionPages(v.Options, page, v.utilities(), ToPanel, Tag(v.Piece), chosen)
	question := Waiting(v.Others)
	first := []chat.Button{v.Button(ToPanel, "refresh", labelRefresh)}
	switch {
	case v.Question != nil:
		question = text.Bold(text.Pair(v.Question.Piece, v.Question.Asks))
	case v.Over:
		question, first = noteOver, append(v.nextSteps(), first...)
	}
	if v.Question == nil && len(rows) < chat.MaxRows {
		rows = append(chat.Rows(first...), rows...)
	}
	return text.Join(text.Literal("\n\n"), v.Sheet, text.Lines(v.Result, question, notes)), rows
}

func (v PanelView) utilities() []chat.Button {
	buttons := []chat.Button{v.Button(ToNarrate, "narrate", labelNarrate, Tag(v.Piece)), v.Button(ToUndo, "undo", labelUndo)}
	if v.HasStandingAnswers {
		buttons = append(buttons, v.Button(ToStanding, "always", labelStanding, Tag(v.Piece)))
	}
	if v.HasOtherPieces {
		buttons = append(buttons, v.Button(ToPieces, "pieces", labelSwitch))
	}
	if v.IsGM {
		buttons = append(buttons, v.Button(ToTools, "tools", labelTools))
	}
	if v.ByHand && len(buttons) < chat.MaxRowButtons {
		buttons = append(buttons, v.byHandButton())
	}
	return buttons
}

// Pieces lists the panels that a user can open.
func Pieces(s Stamp, pieces []combat.Named[combat.PieceID], page int) (text.Text, []chat.Row) {
	buttons := make([]chat.Button, len(pieces))
	for i, piece := range pieces {
		buttons[i] = s.Button(ToPanel, "as:"+string(piece.ID), piece.Name, Tag(piece.ID), chosen)
	}
	return askWhose, s.Pages(buttons, page, nil, ToPieces)
}

var (
	labelPanel    = text.New("自分のパネル", "My panel")
	labelRefresh  = text.New("🔄 更新", "🔄 Refresh")
	labelNarrate  = text.New("💬 描写", "💬 Narrate")
	labelUndo     = text.New("↩️ 取り消す", "↩️ Undo")
	labelStanding = text.New("自動回答", "Standing answers")
	labelSwitch   = text.New("コマを切り替える", "Switch piece")
	labelTools    = text.New("🛠️ GMツール", "🛠️ GM tools")
	noteOver      = text.New("戦闘は終わりました。", "The battle is over.")
	askWhose      = text.New("どのコマのパネルを開きますか？", "Whose panel do you want?")
)
