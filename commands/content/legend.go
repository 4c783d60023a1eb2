package content

import (
	"context"

	"shinpan/commands/content/form"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// allTerms is the argument that lists every term, in the place of the examples.
const allTerms = "terms"

func (c *handler) legendCommand() chat.Command {
	return chat.Command{
		Path: "library notation", PathJA: "ライブラリ 書き方", About: aboutLegend, Options: []chat.Option{c.gameOption()},
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
			return c.legend(request, address{system: c.gamesAsked(request.Values[gameField])[0].Info.Format.System})
		},
	}
}

// legend explains a game's notation in a message of its own, so that the one with the buttons stays.
func (c *handler) legend(request chat.Request, at address) (chat.Reply, error) {
	game := c.game(at.system)
	if game == nil {
		return chat.Reply{}, errGone
	}
	lines := []text.Text{text.Bold(text.Pair(labelLegend, game.Info.Name)), msgLegend}
	var buttons []chat.Button
	if at.argument == allTerms {
		lines = append(lines, termsOf(game, request.Lang))
	} else {
		lines = append(lines, game.Lessons(c.library.Scratch(at.system), request.Lang))
		buttons = append(buttons, at.to(verbLegend, allTerms).button(labelAllTerms, chat.Secondary))
	}
	for _, other := range c.games {
		if other != game {
			buttons = append(buttons, legendButton(other))
		}
	}
	request.FromPrivate = false
	return chat.Say(request.Whisper(text.Lines(lines...), chat.Rows(buttons...)...)), nil
}

func legendButton(game *form.Game) chat.Button {
	system := game.Info.Format.System
	return address{system: system}.to(verbLegend, string(system)).button(text.Aside(labelLegend, game.Info.Name), chat.Secondary)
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
	labelLegend   = text.New("書き方", "Notation")
	labelAllTerms = text.New("用語をすべて見る", "Every term")
	msgLegend     = text.New(
		"1行に1つ、`名前: 用語 用語 …` と書きます。効果が複数あるときは `/` で区切ります。`#` の後ろは説明で、効果がなければGMが処理します。すでにあるものは名前だけで使えます。",
		"Write one a line, as `name: term term …`, with `/` between effects. What follows `#` is its text, which the GM applies if there is no effect. A name alone uses one that exists.")
)
