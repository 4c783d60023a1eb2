package roll

import (
	"strings"

	"shinpan/combat/dice/bcdice"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// result is a roll in words, in both languages, so that it can be stored and shown later.
type result struct {
	// Who is the character whose palette or values went into it, if any.
	Who     text.Name `json:"who,omitzero"`
	Comment string    `json:"comment,omitempty"`
	// Working has a heading, where there is one, and a line for each throw.
	Working []text.Name `json:"working"`
	// Answers is what is shown if the working is too long.
	Answers text.Name `json:"answers"`
	Caution text.Name `json:"caution,omitzero"`
}

// maxBody keeps a result to one of Discord's messages, and maxAnswers its summary.
const (
	maxBody    = 1800
	maxAnswers = 600
)

func clip(t text.Text, limit int) text.Text {
	whole := text.Freeze(t)
	return text.Name{JA: text.Clip(whole.JA, limit), EN: text.Clip(whole.EN, limit)}.OrNil()
}

func newResult(command bcdice.Command, throws []bcdice.Throw) result {
	r := result{Comment: command.Comment, Caution: text.Freeze(command.Caution())}
	var answers []text.Text
	for _, throw := range throws {
		if heading := throw.Heading; heading != "" {
			// Behind the sign, a name cannot pass for a result.
			r.Working = append(r.Working, text.Named("#"+strings.TrimPrefix(heading, "#")))
		}
		r.Working, answers = append(r.Working, text.Freeze(throw.Text())), append(answers, throw.Steps[len(throw.Steps)-1])
	}
	r.Answers = text.Freeze(text.Join(bcdice.Arrow, clip(throws[0].Asked, 100), clip(text.Join(text.Literal(", "), answers...), maxAnswers)))
	return r
}

// message shows the whole working, or else the answers alone with the working as a file.
func (r result) message(lang text.Lang) chat.Message {
	working := make([]text.Text, len(r.Working))
	for i, line := range r.Working {
		working[i] = text.Quoted(line)
	}
	// Behind the bar, a comment cannot pass for a result.
	comment := text.Named(r.Comment).OrNil()
	if who := r.Who.OrNil(); who != nil && comment != nil {
		comment = text.Pair(who, comment)
	} else if who != nil {
		comment = who
	}
	comment = text.When(comment != nil, text.Quoted(text.Join(nil, text.Literal(text.QuoteBar), comment)))
	message := chat.Message{Lang: lang, Body: text.Lines(comment, text.Lines(working...), r.Caution.OrNil())}
	if text.Length(text.Markdown(message.Body, lang)) > maxBody {
		message.Files = []chat.File{{Name: "roll.txt", Data: []byte(text.Plain(message.Body, lang) + "\n")}}
		message.Body = text.Lines(clip(comment, 100), text.Quoted(r.Answers), clip(r.Caution, 100), msgAttached)
	}
	return message
}

var msgAttached = text.New("すべての出目は添付ファイルにあります。", "Every die is in the attached file.")
