package terminal

import (
	"bufio"
	"bytes"
	"io"
	"log/slog"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"shinpan/combat/pack"
)

// input reads lines as UTF-8. A named encoding holds only from the first line that is not, so that
// a script in UTF-8 can go with packs in another.
type input struct {
	lines *bufio.Reader
	name  string
	named encoding.Encoding
	// left is set once a line was not UTF-8.
	left   bool
	number int
}

func newInput(from io.Reader, encodingName string) (*input, error) {
	in := &input{lines: bufio.NewReader(transform.NewReader(from, unicode.BOMOverride(transform.Nop))), name: encodingName}
	if encodingName != "" {
		var problems pack.Problems
		if in.named, problems = pack.EncodingNamed(encodingName); problems != nil {
			return nil, problems
		}
	}
	return in, nil
}

// next returns the next line, and io.EOF with the last.
func (in *input) next() (string, error) {
	in.number++
	line, err := in.lines.ReadBytes('\n')
	if in.named == nil {
		return in.guess(line), err
	}
	// The bytes of UTF-16 and ISO-2022-JP pass for UTF-8.
	if !in.left && (!utf8.Valid(line) || bytes.ContainsRune(line, 0) || bytes.Contains(line, []byte("\x1B$B"))) {
		// The line is read again, since UTF-16 may end it a byte later.
		var again io.Reader = bytes.NewReader(line)
		if err == nil {
			again = io.MultiReader(again, in.lines)
		}
		in.lines, in.left = bufio.NewReader(transform.NewReader(again, in.named.NewDecoder())), true
		line, err = in.lines.ReadBytes('\n')
	}
	if in.left && bytes.ContainsRune(line, utf8.RuneError) {
		return "", pack.Problems{pack.NotIn(in.name, in.number)}
	}
	return string(line), err
}

// guess reads a line that is not UTF-8 as Shift_JIS, as Japanese Windows saves and types it.
func (in *input) guess(line []byte) string {
	if utf8.Valid(line) {
		return string(line)
	}
	if !in.left {
		in.left = true
		slog.Warn("The input is not Unicode, and is read as Shift_JIS. Name another encoding with --encoding.")
	}
	decoded, _ := japanese.ShiftJIS.NewDecoder().Bytes(line) // bad bytes become U+FFFD
	return string(decoded)
}
