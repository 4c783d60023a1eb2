package local

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// word is one value of a line. name is empty if it has none.
type word struct{ name, value string }

var escapes = map[rune]rune{'n': '\n', 't': '\t', '"': '"', '\\': '\\'}

// splitWords cuts a line at its spaces, outside quotes. canonical returns the real name for what
// precedes a colon, or "" if that is no name and so part of the value.
func splitWords(line string, canonical func(string) string) ([]word, error) {
	var words []word
	for {
		if line = strings.TrimLeftFunc(line, unicode.IsSpace); line == "" {
			return words, nil
		}
		var one word
		if before, after, found := CutColon(line); found && canonical(before) != "" {
			one.name, line = canonical(before), after
			// Discord shows a space after an option's name, and people copy it.
			if next := strings.TrimLeftFunc(after, unicode.IsSpace); !startsWithName(next, canonical) {
				line = next
			}
		}
		var err error
		if one.value, line, err = cutValue(line); err != nil {
			return nil, err
		}
		words = append(words, one)
	}
}

func startsWithName(line string, canonical func(string) string) bool {
	before, _, found := CutColon(line)
	return found && canonical(before) != ""
}

// CutColon cuts s at its first colon, of either width.
func CutColon(s string) (before, after string, found bool) {
	i := strings.IndexAny(s, ":：")
	if i < 0 {
		return s, "", false
	}
	_, width := utf8.DecodeRuneInString(s[i:])
	return s[:i], s[i+width:], true
}

// cutWord cuts s at its first space, of either width.
func cutWord(s string) (first, rest string) {
	s = strings.TrimLeftFunc(s, unicode.IsSpace)
	if i := strings.IndexFunc(s, unicode.IsSpace); i >= 0 {
		return s[:i], s[i:]
	}
	return s, ""
}

func cutValue(line string) (value, rest string, err error) {
	quoted, isQuoted := strings.CutPrefix(line, `"`)
	if !isQuoted {
		end := strings.IndexFunc(line+" ", unicode.IsSpace)
		return line[:end], line[end:], nil
	}
	var b strings.Builder
	escaped := false
	for i, r := range quoted {
		switch meant, known := escapes[r]; {
		case escaped && known:
			b.WriteRune(meant)
		case escaped:
			b.WriteString(`\` + string(r))
		case r == '"':
			return b.String(), quoted[i+1:], nil
		case r != '\\':
			b.WriteRune(r)
		}
		escaped = r == '\\' && !escaped
	}
	return "", "", chat.Refuse(chat.BadInput, whyOpenQuote)
}

var whyOpenQuote = text.New("引用符（\"）が閉じていません。値の終わりに \" を付けてください。", "A quote is left open. End the value with \".")
