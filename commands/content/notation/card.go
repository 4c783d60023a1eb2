package notation

import (
	"errors"
	"reflect"
	"regexp"
	"strings"

	"shinpan/internal/text"
)

// ErrWording is among the errors of a text that is not in the notation's words at all.
var ErrWording = errors.New("the words are not the notation's")

var (
	namedLine = regexp.MustCompile(`(?s)^("(?:[^"\\]|\\.)*"|「(?:[^」\\]|\\.)*」|《[^》]*》|[^:：\n。]+?)[\s　]*[:：](.*)$`)
	noteMark  = regexp.MustCompile(`(?s)(?:^|[\s　])[#＃](.*)$`)
)

// CutLine splits "name: body # note". It reports false for a line with no name before a colon.
func CutLine(line string) (name, body, note string, named bool) {
	parts := namedLine.FindStringSubmatch(strings.TrimSpace(line))
	if parts == nil {
		return "", "", "", false
	}
	body = parts[2]
	if at := noteMark.FindStringSubmatchIndex(body); at != nil {
		body, note = body[:at[0]], body[at[2]:]
	}
	return Unquote(parts[1]), unescaper.Replace(strings.TrimSpace(body)), unescaper.Replace(strings.TrimSpace(note)), true
}

// WriteCard is WriteLine for something that is given as a card. A line break is written \n.
func (p *Codec) WriteCard(from any, said text.Name, count int) string {
	return p.line(escaper.Replace(p.Show(said)), reflect.ValueOf(from).Elem(), count)
}

// Clear empties the fields that g covers in what into points to.
func (p *Codec) Clear(g *Grammar, into any) { g.clear(reflect.ValueOf(into).Elem()) }

func (g *Grammar) clear(v reflect.Value) {
	for _, t := range g.terms {
		for path := range t.slots {
			v.FieldByName(topField(path)).SetZero()
		}
	}
	if g.effects != nil {
		v.FieldByName("Effects").SetZero()
	}
}
