package render

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// ToolLog is the argument of ToTools that gives anyone the replay.
const ToolLog = "log"

// Board is the public message: the picture, what happened, whom the table waits for and the
// buttons, which are the same for everyone.
func Board(v BoardView, body text.Text) chat.Message {
	always := []chat.Button{v.MyPanelButton(), v.Button(ToNarrate, "narrate", labelNarrate)}
	switch v.Phase {
	case combat.Entry:
		always = slices.Insert(always, 0, v.JoinButton())
	case combat.Over:
		always = append(v.nextSteps(), always...)
	}
	if v.ByHand {
		always = append(always, v.byHandButton())
	}
	return chat.Message{
		Lang: v.Lang, Board: true, Body: body, Status: text.Lines(Waiting(v.Questions), notes(v.Options)), Picture: v.Picture,
		Rows: append(chat.Rows(v.optionButtons(v.Options)...), chat.Rows(always...)...),
	}
}

func (s Stamp) byHandButton() chat.Button {
	button := s.Button(ToAdjust, "adjust", labelByHand)
	button.Style = chat.Danger
	return button
}

// nextSteps are the ways on from a finished battle that every game has.
func (s Stamp) nextSteps() []chat.Button {
	next := s.Button(ToStart, "next", labelNextBattle)
	next.Style = chat.Success
	return []chat.Button{next, s.Button(ToTools, ToolLog, labelReplay, ToolLog)}
}

// JoinButton lists the characters of whoever presses it.
func (s Stamp) JoinButton() chat.Button {
	button := s.Button(ToJoin, "join", labelJoin)
	button.Style = chat.Success
	return button
}

// Waiting names who is awaited, one line for each different question.
func Waiting(questions []Question) text.Text {
	var asks []text.Text
	var asked [][]text.Text
	for _, question := range questions {
		ask := text.Words(question.Asks, question.Hints)
		i := slices.IndexFunc(asks, func(other text.Text) bool { return text.Freeze(other) == text.Freeze(ask) })
		if i < 0 {
			i, asks, asked = len(asks), append(asks, ask), append(asked, nil)
		}
		asked[i] = append(asked[i], text.Aside(text.Bold(question.Piece), question.Player))
	}
	lines := make([]text.Text, len(asks))
	for i, ask := range asks {
		lines[i] = lineWaiting.With(text.Pair(text.List(asked[i]...), ask))
	}
	return text.Lines(lines...)
}

var (
	labelJoin       = text.New("参加する", "Join")
	labelByHand     = text.New("結果を反映", "Apply the outcome")
	labelNextBattle = text.New("次の戦闘へ", "Next battle")
	labelReplay     = text.New("📜 リプレイ", "📜 Replay")
	lineWaiting     = text.New("⏳ {1}", "⏳ {1}")
)
