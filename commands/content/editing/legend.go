package editing

import (
	"context"

	"shinpan/commands/content/control"
	"shinpan/commands/content/form"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// allTerms is the argument that lists every term, in the place of the examples.
const allTerms = "terms"

// LegendCommand returns /library notation.
func (c *Handler) LegendCommand() chat.Command {
	return chat.Command{
		Path: "library notation", PathJA: "ライブラリ 書き方", About: aboutLegend, Options: []chat.Option{c.GameOption()},
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
			return c.Legend(request, control.Address{System: c.GamesAsked(request.Values[lookup.GameField])[0].Info.Format.System})
		},
	}
}

// Legend explains a game's notation in a message of its own, so that the one with the buttons stays.
func (c *Handler) Legend(request chat.Request, at control.Address) (chat.Reply, error) {
	game := c.Game(at.System)
	if game == nil {
		return chat.Reply{}, lookup.ErrGone
	}
	lines := []text.Text{text.Bold(text.Pair(lookup.LabelLegend, game.Info.Name)), msgLegend}
	var buttons []chat.Button
	if at.Argument == allTerms {
		lines = append(lines, termsOf(game, request.Lang))
	} else {
		lines = append(lines, game.Lessons(c.Library.Scratch(at.System), request.Lang))
		buttons = append(buttons, at.To(control.Legend, allTerms).Button(labelAllTerms, chat.Secondary))
	}
	for _, other := range c.Games {
		if other != game {
			buttons = append(buttons, legendButton(other))
		}
	}
	request.FromPrivate = false
	return chat.Say(request.Whisper(text.Lines(lines...), chat.Rows(buttons...)...)), nil
}

func legendButton(game *form.Game) chat.Button {
	system := game.Info.Format.System
	return control.Address{System: system}.To(control.Legend, string(system)).Button(text.Aside(lookup.LabelLegend, game.Info.Name), chat.Secondary)
}

func termsOf(game *form.Game, lang text.Lang) text.Text {
	var lines []text.Text
	for _, topic := range game.Legend {
		var examples []text.Text
		for _, example := range topic.Grammar.Examples(lang) {
			examples = append(examples, text.Code(text.Literal(example)))
		}
		lines = append(lines, text.Pair(text.Bold(topic.Name), text.Words(examples...)))
	}
	return text.Lines(lines...)
}

var (
	aboutLegend   = text.New("スキルなどの書き方を、例と意味つきで表示します", "Show how to write skills and the like, with examples and what they mean")
	labelAllTerms = text.New("用語をすべて見る", "Every term")
	msgLegend     = text.New(
		"`名前: ` の後ろに、本の文をそのまま書けます。短く書くなら、1行に1つ、`名前: 用語 用語 …` と並べます。効果が複数あるときは `/` で区切ります。`#` の後ろは説明で、効果がなければGMが処理します。すでにあるものは名前だけで使えます。",
		"After `name: `, write the card as your book words it. Or write one a line in short, as `name: term term …`, with `/` between effects. What follows `#` is its text, which the GM applies if there is no effect. A name alone uses one that exists.")
)
