package pack

import (
	"regexp"
	"strings"
)

var (
	// margin is a line's indentation, with the dashes of its list items.
	margin  = regexp.MustCompile(`^[ \x{A0}\x{3000}]*(?:[-－][ \x{A0}\x{3000}]+)*`)
	quoted  = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|\B'[^']*'\B`)
	padded  = regexp.MustCompile(`[ \x{A0}\x{3000}]*[:,\[\]{}#][ \x{A0}\x{3000}]*|[\x{A0}\x{3000}]+$`)
	keyed   = regexp.MustCompile(`((?:^|[{,]) *[A-Za-zＡ-Ｚａ-ｚ][\wＡ-Ｚａ-ｚ＿]*) *(?:：[ \x{3000}]*|: *)`)
	bracket = regexp.MustCompile(`: ([^\s{}\[\],:]*@[^\s{}\[\],:]*\[[^\[\]]*\])`)
	prose   = regexp.MustCompile(`: [|>][-+\d]* *$`)

	narrow = strings.NewReplacer("\u00A0", " ", "\u3000", " ", "－", "-")
	tabbed = regexp.MustCompile(`(?m)^[ \t]+`)
)

// untab counts a tab as two spaces of indentation, or one elsewhere. The YAML library loses
// tabs, and takes minutes over many.
func untab(source string) string {
	if !strings.Contains(source, "\t") {
		return source
	}
	source = tabbed.ReplaceAllStringFunc(source, func(indent string) string { return strings.ReplaceAll(indent, "\t", "  ") })
	return strings.ReplaceAll(source, "\t", " ")
}

// repair mends what a Japanese keyboard or a first try does to YAML: full-width spaces and colons,
// no space after a colon, // comments, and an attack's modifier outside quotes. Each full-width
// space of indentation becomes indent. Quoted strings and blocks of prose stay as they are.
func repair(source, indent string) string {
	lines := strings.Split(source, "\n")
	proseAfter := -1
	for i, line := range lines {
		if depth := len(line) - len(strings.TrimLeft(line, " ")); proseAfter >= 0 && (depth > proseAfter || depth == len(line)) {
			continue
		}
		if strings.HasPrefix(strings.TrimSpace(line), "//") {
			lines[i] = ""
			continue
		}
		start := margin.FindString(line)
		dashes := strings.TrimLeft(start, " \u00A0\u3000")
		lead := narrow.Replace(strings.ReplaceAll(start[:len(start)-len(dashes)], "\u3000", indent) + dashes)
		lines[i], proseAfter = lead+repairLine(line[len(start):]), -1
		if prose.MatchString(lines[i]) {
			proseAfter = len(lead)
		}
	}
	return strings.Join(lines, "\n")
}

func repairLine(line string) string {
	var b strings.Builder
	done := 0
	for _, at := range append(quoted.FindAllStringIndex(line, -1), []int{len(line), len(line)}) {
		bare := keyed.ReplaceAllString(padded.ReplaceAllStringFunc(line[done:at[0]], narrow.Replace), "$1: ")
		b.WriteString(bracket.ReplaceAllString(bare, `: "$1"`) + line[at[0]:at[1]])
		done = at[1]
	}
	return b.String()
}
