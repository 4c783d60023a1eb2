package text_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/text"
)

func TestQuotedWordsNeverStartALine(t *testing.T) {
	for typed, want := range map[string]string{
		"a\nGM: b":                "a\n│ GM: b",
		"a \r\n\r\n  b":           "a\n│ b",
		"a\u2028b\u0085c\vd":      "a\n│ b\n│ c\n│ d",
		"a\n│ b":                  "a\n│ b",
		"a　　\u200b　\u2800　　GM: b": "a GM: b",
		"🛠️ GM: b":                "│ 🛠️ GM: b",
		"🔥 a 🛠️":                  "🔥 a 🛠️",
		"あ   GM: b":               "あ GM: b",
		"あ \u3099 \u3099 GM: b":   "あ GM: b",
		"a\u202eb":                "ab",
	} {
		said := text.Quoted(text.Lines(text.Literal(typed), text.Named("next")))
		assert.Equal(t, want+"\nnext", text.Plain(said, text.EN))
	}
}
