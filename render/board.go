package render

import (
	"slices"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/table"
)

// Painter draws a game's view as a PNG.
type Painter func(game combat.Game, view combat.View, lang text.Lang) []byte

// Board is the public message: what happened, whom the table waits for, the picture and the
// buttons, which are the same for everyone. byHand adds the GM's way to apply an outcome.
func Board(t *table.Table, paint Painter, body text.Text, byHand bool) chat.Message {
	game, view, lang := t.Game, t.Presenter().View(), t.Lang()
	always := []chat.Button{MyPanelButton(t), Button(t, ToNarrate, "narrate", labelNarrate)}
	if t.Battle.Base().Phase == combat.Entry {
		always = slices.Insert(always, 0, JoinButton(t))
	}
	if byHand {
		adjust := Button(t, ToAdjust, "adjust", labelByHand)
		adjust.Style = chat.Danger
		always = append(always, adjust)
	}
	buttons, chances := publicButtons(t)
	return chat.Message{
		Lang: lang, Board: true, Body: body, Status: text.Lines(waiting(t), chances),
		Picture: &chat.Picture{Alt: view.Alt(), PNG: func() []byte { return paint(game, view, lang) }},
		Rows:    append(chat.Rows(buttons...), chat.Rows(always...)...),
	}
}

// JoinButton lists the characters of whoever presses it.
func JoinButton(t *table.Table) chat.Button {
	button := Button(t, ToJoin, "join", labelJoin)
	button.Style = chat.Success
	return button
}

// waiting names who is awaited, one line for each different question.
func waiting(t *table.Table) text.Text {
	var questions []text.Text
	var asked [][]text.Text
	for _, piece := range t.Battle.Awaited() {
		question := t.Presenter().Question(piece)
		i := slices.IndexFunc(questions, func(q text.Text) bool { return text.Freeze(q) == text.Freeze(question) })
		if i < 0 {
			i, questions, asked = len(questions), append(questions, question), append(asked, nil)
		}
		var mention text.Text
		if user := t.Runner(piece); user != "" {
			mention = t.User(user).Mention()
		}
		asked[i] = append(asked[i], text.Aside(text.Bold(PieceName(t, piece)), mention))
	}
	lines := make([]text.Text, len(questions))
	for i, question := range questions {
		lines[i] = lineWaiting.With(text.Pair(text.List(asked[i]...), question))
	}
	return text.Lines(lines...)
}

// publicButtons returns the open prompts' answers and their odds, or else the game's shortcuts.
func publicButtons(t *table.Table) ([]chat.Button, text.Text) {
	var buttons []chat.Button
	switch prompts := t.Battle.Prompts(); len(prompts) {
	case 0:
		for _, a := range t.Presenter().Shortcuts() {
			buttons = append(buttons, ActionButton(t, a))
		}
	case 1:
		return promptButtons(t, prompts[0])
	default:
		buttons = sharedButtons(t, prompts)
	}
	return buttons[:min(len(buttons), pageSize)], nil
}

func publicAnswers(t *table.Table, prompt combat.Prompt) []combat.Action {
	var answers []combat.Action
	for _, choice := range prompt.Choices {
		if a := prompt.Answer(choice); !t.Presenter().Label(a).Secret {
			answers = append(answers, a)
		}
	}
	return answers
}

// HasPrivateAnswers is whether the board leaves some of a prompt's answers out.
func HasPrivateAnswers(t *table.Table, prompt combat.Prompt) bool {
	return len(publicAnswers(t, prompt)) < len(prompt.Choices)
}

func promptButtons(t *table.Table, prompt combat.Prompt) ([]chat.Button, text.Text) {
	answers := foldAmounts(publicAnswers(t, prompt))
	if len(answers) > pageSize {
		return []chat.Button{ActionButton(t, prompt.Answer(""))}, nil
	}
	piece, _ := combat.FindPiece(t.Battle, prompt.For)
	var buttons []chat.Button
	var chances []text.Text
	for _, a := range answers {
		buttons = append(buttons, ActionButton(t, a))
		// An enemy's odds rest on what only the GM knows.
		if piece.Side == combat.PCs {
			chances = append(chances, bullet(t.Presenter().Label(a).Name, odds(t, a)))
		}
	}
	return buttons, text.Lines(chances...)
}

// sharedButtons serves several prompts with one set of buttons, each for whoever presses it.
func sharedButtons(t *table.Table, prompts []combat.Prompt) []chat.Button {
	var buttons []chat.Button
	for _, prompt := range prompts {
		// A new answer goes in before the next one of its prompt, which keeps each prompt's order.
		at := len(buttons)
		for _, a := range slices.Backward(publicAnswers(t, prompt)) {
			id := string(a.Value)
			if i := slices.IndexFunc(buttons, func(b chat.Button) bool { return b.ID == id }); i >= 0 {
				at = i
				continue
			}
			shared := combat.Action{Verb: combat.Answer, Value: a.Value}
			buttons = slices.Insert(buttons, at, chat.Button{ID: id, Token: ActionToken(t, id, shared), Label: t.Presenter().Label(a).Name})
		}
	}
	if len(buttons) > pageSize {
		return []chat.Button{ActionButton(t, combat.Action{Verb: combat.Answer})}
	}
	return buttons
}

var (
	labelJoin   = text.New("参加する", "Join")
	labelByHand = text.New("GM：結果を反映", "GM: apply the outcome")
	lineWaiting = text.New("⏳ {1}", "⏳ {1}")
)
