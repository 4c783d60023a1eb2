package text

import (
	"regexp"
	"strings"
)

var (
	inline = strings.NewReplacer(
		`\`, `\\`, "*", `\*`, "_", `\_`, "~", `\~`, "|", `\|`, "`", "\\`",
		"](", `]\(`, "://", `\://`, "@everyone", `\@everyone`, "@here", `\@here`,
	)
	// tag matches the start of Discord's <…> forms: mentions, emoji, commands and timestamps.
	tag = regexp.MustCompile(`<([a-z]*)([@#/:])`)
	// block matches what makes a heading, quote or list of a line.
	block = regexp.MustCompile(`(?m)^([ \t]*)(#{1,3}[ \t]|>|-[ \t#])|^([ \t]*\d+)(\.[ \t])`)
)

// Markdown returns t in Discord's markdown, escaped so that it shows exactly as Plain does.
func Markdown(t Text, lang Lang) (marked string) {
	withSpans(t, lang, func(spans []Span) { marked = markdown(spans) })
	return marked
}

func markdown(spans []Span) string {
	var b strings.Builder
	b.Grow(size(spans) + len("****")*len(spans))
	for _, span := range spans {
		switch {
		case span.User != "":
			b.WriteString("<@" + span.User + ">")
		case span.Code && !strings.ContainsAny(span.Text, "`\n"):
			b.WriteString("`" + span.Text + "`")
		case span.Bold:
			b.WriteString("**" + escape(span.Text) + "**")
		default:
			b.WriteString(escape(span.Text))
		}
	}
	return b.String()
}

func escape(s string) string {
	if strings.ContainsAny(s, "\\*_~|`]:@") {
		s = inline.Replace(s)
	}
	if strings.Contains(s, "<") {
		s = tag.ReplaceAllString(s, `\<$1\$2`)
	}
	if strings.ContainsAny(s, "#>-.") {
		s = block.ReplaceAllString(s, `$1$3\$2$4`)
	}
	return s
}
