// Package palette reads a chat palette: a character's rolls, one a line, with its //name=value
// variables and the lines that change a stat.
package palette

import (
	"regexp"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Palette is a chat palette that has been read.
type Palette struct {
	// Lines holds what is neither blank nor a variable.
	Lines []string
	// Variables holds the first value of each folded name.
	Variables map[string]string
}

var (
	definition = regexp.MustCompile(`^[/／]{2}([^=＝]+)[=＝](.*)$`)
	reference  = regexp.MustCompile(`[{｛]([^{}｛｝]+)[}｝]`)
)

// Parse reads a palette, whatever its line ends.
func Parse(source string) Palette {
	p := Palette{Variables: map[string]string{}}
	for line := range strings.Lines(strings.ReplaceAll(source, "\r", "\n")) {
		line = strings.TrimSpace(line)
		if found := definition.FindStringSubmatch(line); found != nil {
			if _, defined := p.Variables[Key(found[1])]; !defined {
				p.Variables[Key(found[1])] = strings.TrimSpace(found[2])
			}
		} else if line != "" {
			p.Lines = append(p.Lines, line)
		}
	}
	return p
}

// Label takes the brackets and any colon from around a stat's name.
func Label(written string) string {
	const opening, closing = "【[［「『《〈<＜(（〔", "】]］」』》〉>＞)）〕"
	label := strings.Trim(pack.Tidy(written), " 　:：■◆●・")
	if inside := strings.TrimLeft(label, opening); inside != label {
		label = strings.TrimSpace(strings.TrimRight(inside, closing))
	}
	return label
}

// Key is a name as it is looked up: its Label, in any width and case.
func Key(name string) string { return text.Fold(Label(name)) }

// IsName reports whether a key stands for the character's own name.
func IsName(key string) bool { return key == "name" || key == "名前" }

// These stop variables that refer to each other for ever. The count is about Udonarium's.
const (
	maxSubstitutions = 128
	maxExpanded      = 2000 // bytes
)

// Expand fills in each {name}, as text, from a look-up by Key. It says why if it cannot, and leaves
// a name without a value as it is.
func Expand(line string, value func(key string) (string, bool)) (filled string, why text.Text) {
	done := 0
	for range maxSubstitutions {
		at := reference.FindStringSubmatchIndex(line[done:])
		if at == nil {
			return line, why
		}
		name := line[done+at[2] : done+at[3]]
		found, ok := value(Key(name))
		switch {
		case !ok && why == nil:
			why = msgNoValue.With(pack.Quote(name))
			fallthrough
		case !ok:
			done += at[1]
		case len(line)+len(found) > maxExpanded:
			return line, msgEndless
		default:
			line = line[:done+at[0]] + found + line[done+at[1]:]
		}
	}
	return line, msgEndless
}

// Change is a line such as :HP-3, or Yutochat's @HP-3.
type Change struct {
	// Sign is +, - or =. Amount is a number, arithmetic or dice, and may be followed by a comment.
	Stat, Sign, Amount string
}

var change = regexp.MustCompile(`^[:：@＠][\s　]*([^-+=－＋＝−]+?)[\s　]*(?:([-+=－＋＝−])|(ー)([\d０-９]))(.+)?$`)

// ParseChange reports false for a line that changes no stat.
func ParseChange(line string) (Change, bool) {
	found := change.FindStringSubmatch(strings.TrimSpace(line))
	if found == nil {
		return Change{}, false
	}
	// A Japanese keyboard gives ー for a minus sign, but names have it too.
	sign := strings.ReplaceAll(text.Fold(found[2]+found[3]), "ー", "-")
	return Change{Label(found[1]), sign, strings.TrimSpace(found[4] + found[5])}, true
}

var (
	msgNoValue = text.New("「{1}」の値がありません", "“{1}” has no value")
	msgEndless = text.New("長すぎるか、変数が循環しています", "it is too long, or its variables never end")
)
