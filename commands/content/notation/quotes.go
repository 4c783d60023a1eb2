package notation

import (
	"strings"

	"shinpan/internal/text"
)

// While a line is read, each quotation in it is one character of a private plane, so that nothing
// in quotes is folded or taken for a term.
const (
	firstMask = 0xF0000
	masked    = `[\x{F0000}-\x{FFFFD}]`
)

var (
	closers   = map[rune]string{'"': `"”`, '“': `"”`, '”': `"”`, '「': "」", '《': "》"}
	escaper   = strings.NewReplacer(`\`, `\\`, "\n", `\n`)
	unescaper = strings.NewReplacer(`\\`, `\`, `\n`, "\n", `\"`, `"`, `\”`, "”", `\」`, "」")
)

func quote(s string, lang text.Lang) string {
	s = escaper.Replace(s)
	if lang == text.JA {
		return "「" + strings.ReplaceAll(s, "」", `\」`) + "」"
	}
	return `"` + strings.NewReplacer(`"`, `\"`, "”", `\”`).Replace(s) + `"`
}

// quotations holds a line's quotations as typed, quotes included.
type quotations [][]rune

// mask hides the quotations in a line, and cuts off the description after its "#".
func (q *quotations) mask(typed string) (line, description string) {
	var b strings.Builder
	runes := []rune(typed)
	for i := 0; i < len(runes); i++ {
		r := runes[i]
		if r == '#' || r == '＃' {
			return strings.TrimSpace(b.String()), unescaper.Replace(strings.TrimSpace(string(runes[i+1:])))
		}
		if end := closing(runes, i); end > 0 {
			*q = append(*q, runes[i:end+1])
			r, i = firstMask+rune(len(*q)-1), end
		}
		b.WriteRune(r)
	}
	return strings.TrimSpace(b.String()), ""
}

// closing returns where the quotation that opens at start closes, or 0.
func closing(runes []rune, start int) int {
	ends := closers[runes[start]]
	for i := start + 1; ends != "" && i < len(runes); i++ {
		if runes[i] == '\\' {
			i++
		} else if strings.ContainsRune(ends, runes[i]) {
			return i
		}
	}
	return 0
}

func (q quotations) at(r rune) []rune {
	if i := int(r - firstMask); i >= 0 && i < len(q) {
		return q[i]
	}
	return nil
}

// unquote returns what s says: the inside of a lone quotation, or else s as it was typed.
func (q quotations) unquote(s string) (said string, quoted bool) {
	runes := []rune(strings.TrimSpace(s))
	if len(runes) == 1 && q.at(runes[0]) != nil {
		whole := q.at(runes[0])
		return unescaper.Replace(string(whole[1 : len(whole)-1])), true
	}
	var b strings.Builder
	for _, r := range runes {
		if whole := q.at(r); whole != nil {
			b.WriteString(string(whole))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String(), false
}
