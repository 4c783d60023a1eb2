package text

import (
	"regexp"
	"strings"
)

// QuoteBar starts each line that goes on with users' own words. No line of the bot's starts so.
const QuoteBar = "│ "

var (
	lineBreak = regexp.MustCompile(`[\pZ\t]*[\n\v\f\r\x{85}\x{2028}\x{2029}][\s\v\x{85}\pZ]*(?:` + QuoteBar + `)?`)
	// padding can push words to the start of a line without any line break.
	padding = regexp.MustCompile(`(?:[\pZ\t\x{2800}\x{3164}\x{ffa0}\x{115f}\x{1160}][\p{Cf}\p{Mn}]*){3,}`)
	// botSign matches how the lines start that carry the most weight, which a name or a card could copy.
	botSign = regexp.MustCompile(`^[\pZ\p{Cf}]*[🛠💬⚖↩🎲⏸⏳🔒💥💀]`)
	// reordering holds the controls that make text show in another order than it is written.
	reordering = regexp.MustCompile(`[\x{202a}-\x{202e}\x{2066}-\x{2069}]`)
)

type quoted struct{ Text }

// Quoted keeps the users' words within t from passing for a line of the bot's: after a line break
// they go on behind a QuoteBar. The line breaks of templates and of Lines are left alone.
func Quoted(t Text) Text {
	if t == nil {
		return nil
	}
	return quoted{t}
}

func (q quoted) write(w *writer) {
	outer := w.quoting
	w.quoting = true
	q.Text.write(w)
	w.quoting = outer
}

// words writes what may have come from a user. Blanks alone are the bot's own separators.
func (w *writer) words(s string) {
	if w.quoting && strings.TrimSpace(s) != "" && !isOrdinary(s) {
		s = lineBreak.ReplaceAllString(reordering.ReplaceAllString(s, ""), "\n"+QuoteBar)
		s = padding.ReplaceAllString(s, " ")
		if botSign.MatchString(s) && w.atLineStart() {
			s = QuoteBar + s
		}
	}
	w.run.WriteString(s)
}

// isOrdinary spares most words the patterns above: it reports ASCII, kana and kanji with no long gap.
func isOrdinary(s string) bool {
	return !strings.Contains(s, "  ") && !strings.ContainsFunc(s, func(r rune) bool {
		return (r < ' ' || r > '~') && (r < 'ぁ' || r > 'ゖ') && (r < 'ァ' || r > 'ー') && (r < '一' || r > '鿿')
	})
}

func (w *writer) atLineStart() bool {
	written := w.run.String()
	if n := len(w.spans); n > 0 {
		written = w.spans[n-1].Text + written
	}
	return strings.TrimSpace(written[strings.LastIndexByte(written, '\n')+1:]) == ""
}
