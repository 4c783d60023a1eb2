package notation

import (
	"reflect"
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Unquote returns the name that a line consists of.
func Unquote(typed string) string {
	var q quotations
	line, description := q.mask(typed)
	if name, quoted := q.unquote(line); quoted && description == "" {
		return name
	}
	return strings.TrimSpace(typed)
}

// ReadLine reads a name, terms and a description into what into points to. It reports false for a
// line that is a name and no more.
func (p *Codec) ReadLine(g *Grammar, typed string, into any) (defines bool, err error) {
	r, v := reader{Codec: p}, reflect.ValueOf(into).Elem()
	line, description := r.mask(typed)
	if field := v.FieldByName("Text"); field.IsValid() {
		field.Set(reflect.ValueOf(p.Recall(description)))
	} else if description != "" {
		return false, pack.Invalid(faultNoDescription)
	}
	defines, err = r.line(g, line, v)
	if defines = defines || description != ""; defines && err == nil {
		err = r.missing
	}
	return defines, err
}

var (
	colon = regexp.MustCompile(`[:：]`)
	// quotedName starts a line as a card does, with no colon.
	quotedName = regexp.MustCompile(`^(` + masked + `)(.+)`)
)

func (r *reader) line(g *Grammar, line string, into reflect.Value) (defines bool, err error) {
	name := func(typed string) {
		said, _ := r.unquote(typed)
		into.FieldByName("Name").Set(reflect.ValueOf(r.Recall(said)))
	}
	if parts := quotedName.FindStringSubmatch(line); parts != nil && r.terms(g, parts[2], into) == nil {
		name(parts[1])
		return true, nil
	}
	if parts := colon.Split(line, 2); len(parts) == 2 {
		if err = r.terms(g, parts[1], into); err == nil {
			name(parts[0])
			return true, nil
		}
	}
	if guessed, ok := r.guessName(g, line, into); ok {
		name(guessed)
		return true, nil
	}
	if err != nil {
		return false, err
	}
	name(line)
	return false, r.terms(g, "", into)
}

// Bounds on the search for a name without its colon.
const (
	latestName  = 6
	longestName = 5
)

// plainWords is a name of several words that is unlikely to hide a mistyped term.
var plainWords = regexp.MustCompile(`^[A-Za-z'’ -]+$`)

// guessName reads a line whose name has no colon, such as a chat palette's "AT3@4<=4 Slash". The
// name is the first run of words that leaves nothing but terms. Terms alone name themselves.
func (r *reader) guessName(g *Grammar, line string, into reflect.Value) (string, bool) {
	words := strings.Fields(line)
	if len(words) > 0 && r.terms(g, line, into) == nil {
		said, _ := r.unquote(line)
		return text.Clip(said, pack.MaxName), true
	}
	for start := range min(len(words), latestName) {
		for end := start + 1; end <= min(len(words), start+longestName) && end-start < len(words); end++ {
			name := strings.Join(words[start:end], " ")
			if colon.MatchString(strings.Join(words[:end], "")) || end > start+1 && !plainWords.MatchString(name) {
				break
			}
			if r.terms(g, strings.Join(slices.Concat(words[:start], words[end:]), " "), into) == nil {
				return name, true
			}
		}
	}
	return "", false
}

// OneLine joins a definition that was typed over several lines. Each line is an effect, or more of
// the description once that has begun.
func OneLine(typed string) string {
	var joined string
	for line := range strings.Lines(typed) {
		var q quotations
		if _, description := q.mask(joined); description != "" {
			joined += `\n`
		} else if joined != "" {
			joined += " / "
		}
		joined += strings.TrimSpace(line)
	}
	return joined
}
