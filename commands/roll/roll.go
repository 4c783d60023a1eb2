// Package roll is the /roll command.
package roll

import (
	"context"
	"strconv"

	"shinpan/combat/dice"
	"shinpan/combat/dice/bcdice"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Settings gives a channel's language, and whether fractions round up there.
type Settings func(chat.Place) (lang text.Lang, roundsUp bool, err error)

// Feature returns /roll.
func Feature(source dice.Source, settings Settings) chat.Feature {
	return chat.Feature{Commands: []chat.Command{{
		Path: "roll", PathJA: "ダイス", About: msgAbout,
		Options: []chat.Option{{Name: "dice", NameJA: "式", About: msgAboutDice, Required: true}},
		Run: func(_ context.Context, request chat.Request) (chat.Reply, error) {
			return roll(request, source, settings)
		},
	}}}
}

func roll(request chat.Request, source dice.Source, settings Settings) (chat.Reply, error) {
	lang, roundsUp, err := settings(request.Place)
	if err != nil {
		return chat.Reply{}, err
	}
	style := bcdice.Common
	if roundsUp {
		style = bcdice.Irisbane
	}
	typed := request.Values["dice"]
	command, err := bcdice.Parse(typed)
	var throws []bcdice.Throw
	if err == nil {
		throws, err = command.Roll(source, style)
	}
	if err != nil {
		return chat.Reply{}, chat.Refuse(chat.BadInput, msgRefused, pack.Quote(typed), pack.Cause(err))
	}
	if !command.Secret {
		return chat.Say(result(command, throws, lang)), nil
	}
	secret := result(command, throws, request.Lang)
	secret.Private = true
	return chat.Say(secret, chat.Message{Lang: lang, Body: msgSecret.With(request.User.Mention())}), nil
}

// maxBody keeps a result to one of Discord's messages, and maxAnswers its summary.
const (
	maxBody    = 1900
	maxAnswers = 700
)

// result shows the whole working, or else the answers alone with the working as a file.
func result(command bcdice.Command, throws []bcdice.Throw, lang text.Lang) chat.Message {
	working := make([]text.Text, len(throws))
	answers := make([]text.Text, len(throws))
	for i, throw := range throws {
		working[i], answers[i] = text.Quoted(throw.Text()), text.Quoted(throw.Steps[len(throw.Steps)-1])
		if len(throws) > 1 {
			working[i] = text.Lines(text.Literal("#"+strconv.Itoa(i+1)), working[i])
		}
	}
	// Behind the bar, a comment cannot pass for a result.
	comment := text.When(command.Comment != "", text.Quoted(text.Literal(text.QuoteBar+command.Comment)))
	message := chat.Message{Lang: lang, Body: text.Lines(comment, text.Lines(working...))}
	if text.Length(text.Markdown(message.Body, lang)) <= maxBody {
		return message
	}
	message.Files = []chat.File{{Name: "roll.txt", Data: []byte(text.Plain(message.Body, lang) + "\n")}}
	clip := func(t text.Text, limit int) text.Text {
		return text.Named(text.Clip(text.Plain(t, lang), limit)).OrNil()
	}
	message.Body = text.Lines(clip(comment, 100),
		text.Join(bcdice.Arrow, clip(throws[0].Asked, 100), clip(text.Join(text.Literal(", "), answers...), maxAnswers)), msgAttached)
	return message
}

var (
	msgAbout     = text.New("BCDice の書き方でダイスを振ります", "Roll dice, written as for BCDice")
	msgAboutDice = text.New("例：2D6+3>=9、AT3@4<=4、x3 1D100、choice[右,左]。先頭に S でシークレット", "Such as 2D6+3>=9, AT3@4<=4, x3 1D100 or choice[left,right]. Start with S for a secret roll")
	msgRefused   = text.New("「{1}」は振れません。{2}\n例：`2D6+3>=9`、`AT3@4<=4`、`x3 1D100`", "“{1}” cannot be rolled. {2}\nExamples: `2D6+3>=9`, `AT3@4<=4`, `x3 1D100`")
	msgSecret    = text.New("{1} がシークレットダイスを振りました。", "{1} made a secret roll.")
	msgAttached  = text.New("すべての出目は添付ファイルにあります。", "Every die is in the attached file.")
)
