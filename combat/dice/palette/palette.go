// Package palette reads a chat palette: a character's rolls, one a line, with its //name=value
// variables and the lines that change a stat.
package palette

import (
	"cmp"
	"regexp"
	"slices"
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

// With returns a palette with one more line. A variable takes the place of its earlier value.
func With(source, line string) string {
	source, _ = Without(source, line)
	for key := range Parse(line).Variables {
		source = Undefine(source, key)
	}
	return strings.TrimSpace(source + "\n" + line)
}

// Renew returns a fresh palette, followed by the old one's lines that it has no version of: none
// with the same variable, or the same words after the roll. They stop at pack.MaxPalette.
func Renew(fresh, old string) string {
	subject := func(line string) string {
		if found := definition.FindStringSubmatch(line); found != nil {
			return "//" + Key(found[1])
		}
		first, words, _ := strings.Cut(text.Fold(line), " ")
		return cmp.Or(words, first)
	}
	renewed := map[string]bool{"": true}
	for line := range strings.SplitSeq(fresh, "\n") {
		renewed[subject(line)] = true
	}
	room := pack.MaxPalette - text.Length(fresh)
	for line := range strings.SplitSeq(old, "\n") {
		if needed := text.Length(line) + 1; !renewed[subject(line)] && needed <= room {
			fresh, room = fresh+"\n"+line, room-needed
		}
	}
	return strings.TrimSpace(fresh)
}

// Without returns a palette less each copy of a line, and whether it had any.
func Without(source, line string) (shorter string, found bool) {
	shorter = deleteLines(source, func(one string) bool { return text.Fold(one) == text.Fold(line) })
	return shorter, shorter != strings.TrimSpace(source)
}

// Undefine returns a palette less the lines that define a variable.
func Undefine(source, key string) string {
	return deleteLines(source, func(line string) bool {
		found := definition.FindStringSubmatch(strings.TrimSpace(line))
		return found != nil && Key(found[1]) == key
	})
}

func deleteLines(source string, unwanted func(line string) bool) string {
	return strings.TrimSpace(strings.Join(slices.DeleteFunc(strings.Split(source, "\n"), unwanted), "\n"))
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

// NameKeys stand for the character's own name.
var NameKeys = []string{"name", "名前"}

// Refers reports whether a line has a {name} to fill in.
func Refers(line string) bool { return reference.MatchString(line) }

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

var (
	msgNoValue = text.New("「{1}」の値がありません", "“{1}” has no value")
	msgEndless = text.New("長すぎるか、変数が循環しています", "it is too long, or its variables never end")
)
