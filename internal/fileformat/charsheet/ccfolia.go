package charsheet

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// loose is a string, a number or null, since exporters disagree on which.
type loose string

func (l *loose) UnmarshalJSON(data []byte) error {
	if data[0] == '"' || data[0] == '[' || data[0] == '{' || data[0] == 'n' {
		return json.Unmarshal(data, (*string)(l))
	}
	*l = loose(data)
	return nil
}

// clipboard is CCFOLIA's character, with numbers of type N.
type clipboard[N loose | json.Number] struct {
	Kind string `json:"kind"`
	Data struct {
		Name       loose      `json:"name"`
		Memo       loose      `json:"memo"`
		Initiative N          `json:"initiative"`
		Status     []field[N] `json:"status"`
		// Params hold strings.
		Params   []field[loose] `json:"params"`
		Commands loose          `json:"commands"`
	} `json:"data"`
}

type field[N loose | json.Number] struct {
	Label loose `json:"label"`
	Value N     `json:"value"`
	Max   N     `json:"max,omitempty"`
}

// readClipboards reads each character of a text, and passes over the words around them.
func readClipboards(source string) (*File, *pack.Problem) {
	f := &File{}
	for len(f.Sheets) <= MaxCharacters && clipboardKey.MatchString(source) {
		at := jsonStart.FindStringIndex(source)
		if at == nil {
			return nil, &pack.Problem{Why: msgBadJSON}
		}
		if source = from(source, at[0]); json.NewDecoder(strings.NewReader(source)).Decode(new(json.RawMessage)) != nil {
			source = mendJSON(source)
		}
		s, length, problem := readClipboard(source)
		if problem != nil {
			return nil, problem
		}
		f.Sheets, source = append(f.Sheets, s), from(source, length)
	}
	return f, nil
}

// readClipboard reads the character that starts a text, and says how many bytes that is.
func readClipboard(source string) (*Sheet, int, *pack.Problem) {
	var c clipboard[loose]
	decoder := json.NewDecoder(strings.NewReader(source))
	err := decoder.Decode(&c)
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = &json.SyntaxError{Offset: int64(len(source))}
	}
	lineAt := func(offset int64) int { return 1 + strings.Count(source[:min(int(offset), len(source))], "\n") }
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return nil, 0, &pack.Problem{Line: lineAt(syntax.Offset), Why: msgBadJSON}
	}
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, 0, &pack.Problem{Line: lineAt(mistyped.Offset), Field: mistyped.Field, Why: msgMistyped}
	}
	if err != nil || text.Fold(c.Kind) != "character" {
		return nil, 0, &pack.Problem{Field: "kind", Why: msgNotCharacter}
	}
	s := &Sheet{Name: string(c.Data.Name), Memo: string(c.Data.Memo), Initiative: string(c.Data.Initiative), Palette: string(c.Data.Commands)}
	for _, f := range append(c.Data.Status, c.Data.Params...) {
		s.Stats = append(s.Stats, Stat{string(f.Label), string(f.Value), string(f.Max)})
	}
	return s, int(decoder.InputOffset()), nil
}

var (
	jsonString    = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|[“”](?:[^"“”\\]|\\.)*[“”]`)
	trailingComma = regexp.MustCompile(`,(\s*[\]}])`)
)

// mendJSON undoes what a phone's keyboard or a hand's edit does: curly quotes, full-width signs, a
// comma too many and real line breaks in strings.
func mendJSON(source string) string {
	var b strings.Builder
	done := 0
	between := func(end int) { b.WriteString(trailingComma.ReplaceAllString(norm.NFKC.String(source[done:end]), "$1")) }
	for _, at := range jsonString.FindAllStringIndex(source, -1) {
		between(at[0])
		runes := []rune(source[at[0]:at[1]])
		b.WriteString(`"` + strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(string(runes[1:len(runes)-1])) + `"`)
		done = at[1]
	}
	between(len(source))
	return b.String()
}

// Clipboard writes the sheet as JSON to paste into CCFOLIA. Its initiative and gauges must be numbers.
func (s *Sheet) Clipboard() ([]byte, error) {
	c := clipboard[json.Number]{Kind: "character"}
	c.Data.Name, c.Data.Memo, c.Data.Commands = loose(s.Name), loose(s.Memo), loose(s.Palette)
	c.Data.Initiative = json.Number(cmp.Or(s.Initiative, "0"))
	c.Data.Status, c.Data.Params = []field[json.Number]{}, []field[loose]{}
	for _, stat := range s.Stats {
		if stat.Max == "" {
			c.Data.Params = append(c.Data.Params, field[loose]{Label: loose(stat.Label), Value: loose(stat.Value)})
		} else {
			c.Data.Status = append(c.Data.Status, field[json.Number]{loose(stat.Label), json.Number(stat.Value), json.Number(stat.Max)})
		}
	}
	var b bytes.Buffer
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(c)
	return b.Bytes(), err
}

var (
	msgBadJSON      = text.New("JSON が途中で壊れています。最初の { から最後の } まで、もう一度コピーしてください。", "The JSON is broken here. Copy it again, from the first { to the last }.")
	msgMistyped     = text.New("ココフォリアの駒とは形が違います。書き出し直してください。", "This is not how a CCFOLIA character has it. Export it again.")
	msgNotCharacter = text.New("キャラクターのデータではありません。kind が character の駒をコピーしてください。", "This is not a character. Copy a piece whose kind is character.")
)
