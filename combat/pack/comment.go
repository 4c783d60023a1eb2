package pack

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/scanner"
	"github.com/goccy/go-yaml/token"

	"shinpan/internal/text"
)

// proseKeys are the fields that hold people's own words.
var proseKeys = []string{"name", "text", "card", "ja", "en", "words", "means", "palette"}

var plainScalars = []token.Type{token.StringType, token.IntegerType, token.FloatType}

// maxCuts is how many warnings are worth reading.
const maxCuts = 10

// NoteCuts notes each text of a pack, which Parse has taken, that ends at a YAML comment.
func (d *Decoder) NoteCuts(data []byte) {
	source, _ := ReadText(data) // Parse has read it
	if !strings.Contains(source, "#") {
		return
	}
	var s scanner.Scanner
	s.Init(untab(source))
	var last [3]*token.Token
	for len(d.cuts) < maxCuts {
		more, err := s.Scan()
		for _, t := range more {
			if key, colon, value := last[0], last[1], last[2]; t.Type == token.CommentType && key != nil && endsText(key, colon, value, t) {
				d.cuts = append(d.cuts, Problem{Line: t.Position.Line, Field: key.Value, Why: msgCutShort.With(Quote("#" + t.Value))})
			}
			last = [3]*token.Token{last[1], last[2], t}
		}
		if err != nil {
			break
		}
	}
}

func endsText(key, colon, value, comment *token.Token) bool {
	if value.Type == token.MappingValueType {
		// The whole text is lost, unless the comment only heads the lines below.
		return slices.Contains(proseKeys, colon.Value) && value.Position.Line == comment.Position.Line && !strings.HasPrefix(comment.Value, " ")
	}
	lastLine := value.Position.Line + strings.Count(strings.TrimSpace(value.Origin), "\n")
	return colon.Type == token.MappingValueType && slices.Contains(proseKeys, key.Value) &&
		slices.Contains(plainScalars, value.Type) && comment.Position.Line <= lastLine
}

var msgCutShort = text.New("⚠️ 「{1}」は YAML のコメントとみなされ、読み込まれていません。文の続きなら、全体を引用符で囲んでください。", "⚠️ “{1}” was taken for a YAML comment, and cut from the text. If it belongs there, put the whole text in quotes.")
