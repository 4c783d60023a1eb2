package pack

import (
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"shinpan/internal/text"
)

// Problem is something wrong with a file.
type Problem struct {
	// Line counts from 1. It is 0 for a problem with the whole file.
	Line int
	// Field is a path such as characters[aoi].skills[2], whose numbers count from 1.
	Field string
	Why   text.Text
}

// Text words the problem with its line and field.
func (p Problem) Text() text.Text {
	var line, field text.Text
	if p.Line > 0 {
		line = msgLine.With(text.Int(p.Line))
	}
	if p.Field != "" {
		field = text.Code(text.Literal(p.Field))
	}
	if where := text.Words(line, field); where != nil {
		return text.Pair(where, p.Why)
	}
	return p.Why
}

// Problems lists what is wrong with a file, from the top. It is nil for a good one.
type Problems []Problem

// Text words the problems, one a line.
func (ps Problems) Text() text.Text {
	lines := make([]text.Text, len(ps))
	for i, p := range ps {
		lines[i] = p.Text()
	}
	return text.Lines(lines...)
}

func (ps Problems) Error() string { return text.Plain(ps.Text(), text.EN) }

// Sentences joins sentences as each language does.
func Sentences(sentences ...text.Text) (all text.Text) {
	for _, next := range sentences {
		if all == nil {
			all = next
		} else if next != nil {
			all = msgSentences.With(all, next)
		}
	}
	return all
}

// Invalid returns a *ValueError.
func Invalid(why ...text.Text) error { return &ValueError{Sentences(why...)} }

// Quote shows what someone wrote, cut short enough for a message.
func Quote(s string) text.Text {
	return text.Literal(text.Clip(strings.Join(strings.Fields(s), " "), 60))
}

// Nearest returns the word that typed is most likely a slip for, or "".
func Nearest(typed string, words []string) string {
	typed = text.Fold(text.Clip(typed, 2*MaxID))
	best, least := "", utf8.RuneCountInString(typed)/3+2
	for _, word := range words {
		distance := levenshtein.ComputeDistance(typed, text.Fold(word))
		if distance < least && distance < utf8.RuneCountInString(word) {
			best, least = word, distance
		}
	}
	return best
}

// Hint points to the nearest of words, or lists them when none is near.
func Hint(typed string, words []string) text.Text {
	const most = 24
	if near := Nearest(typed, words); near != "" {
		return msgDidYouMean.With(text.Literal(near))
	}
	if len(words) == 0 {
		return nil
	}
	var listed []text.Text
	for _, word := range words[:min(len(words), most)] {
		listed = append(listed, text.Literal(word))
	}
	if len(words) > most {
		listed = append(listed, text.Literal("…"))
	}
	return msgUseOneOf.With(text.List(listed...))
}

var (
	msgLine       = text.New("{1} 行目", "line {1}")
	msgSentences  = text.New("{1}{2}", "{1} {2}")
	msgDidYouMean = text.New("「{1}」のことですか？", "Did you mean “{1}”?")
	msgUseOneOf   = text.New("使えるのは {1} です。", "Use one of: {1}.")
)
