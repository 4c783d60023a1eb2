package pack

import (
	"bytes"
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	wide "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"shinpan/internal/text"
)

// Encodings lists the names that are offered. Any other label that browsers know works too.
var Encodings = []string{"utf-8", "shift_jis", "euc-jp", "iso-2022-jp", "windows-1252", "utf-16le", "utf-16be"}

// EncodingNamed returns the encoding that someone named.
func EncodingNamed(name string) (encoding.Encoding, Problems) {
	named, err := htmlindex.Get(strings.Replace(text.Fold(name), "cp932", "windows-31j", 1)) // browsers lack Japan's usual name for it
	if err != nil {
		return nil, Problems{{Why: Sentences(msgNoSuchEncoding.With(Quote(name)), Hint(name, Encodings))}}
	}
	return named, nil
}

// NotIn says that a line does not fit the encoding that someone named.
func NotIn(named string, line int) Problem {
	return Problem{Line: line, Why: msgWrongEncoding.With(Quote(named))}
}

// Decoder takes the text files of one import, in the encoding that someone named. With none named,
// it notes the one that ReadText will take.
type Decoder struct {
	Named string
	taken string
	cuts  Problems
}

// Decode returns a file as ReadText is to have it. A zip comes back as it is, for its files to be
// decoded one by one.
func (d *Decoder) Decode(data []byte) ([]byte, Problems) {
	if len(data) > MaxFileSize || bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		return data, nil
	}
	if d.Named == "" {
		if _, guess, _ := decodeText(data); guess != nil {
			if name, _ := htmlindex.Name(guess); name != "" { // UTF-16 with a mark has no name, and is no guess
				d.taken = name
			}
		}
		return data, nil
	}
	named, problems := EncodingNamed(d.Named)
	if problems != nil {
		return nil, problems
	}
	decoded, _, err := transform.Bytes(wide.BOMOverride(named.NewDecoder()), data)
	if at := bytes.IndexRune(decoded, utf8.RuneError); err != nil || at >= 0 {
		return nil, Problems{NotIn(d.Named, 1+bytes.Count(decoded[:max(at, 0)], []byte("\n")))}
	}
	if !bytes.Equal(decoded, data) {
		d.taken, _ = htmlindex.Name(named) // whatever Get gives has a name
	}
	return decoded, nil
}

// Note says which encoding was taken, unless all was Unicode, and what NoteCuts found. option is
// how to name another encoding.
func (d *Decoder) Note(option string) text.Text {
	switch {
	case d.taken == "":
		return d.cuts.Text()
	case d.Named != "":
		return text.Lines(msgDecoded.With(encodingName(d.taken)), d.cuts.Text())
	}
	return text.Lines(msgGuessed.With(encodingName(d.taken), text.Code(text.Literal(option))), d.cuts.Text())
}

func encodingName(label string) text.Text {
	usual := map[string]string{"shift_jis": "Shift_JIS", "windows-1252": "Windows-1252"}
	return text.Literal(cmp.Or(usual[label], strings.ToUpper(label)))
}

var (
	msgDecoded        = text.New("文字コードは {1} として読みました。", "It was read as {1}.")
	msgGuessed        = text.New("⚠️ Unicode ではなかったので、文字コードを {1} と推測して読みました。文字化けしていたら、{2} で指定するか、UTF-8 で保存し直してください。", "⚠️ It is not Unicode, so its encoding was guessed to be {1}. If the text looks wrong, name the encoding with {2}, or save it as UTF-8.")
	msgNoSuchEncoding = text.New("「{1}」という文字コードは分かりません。", "“{1}” is not a known encoding.")
	msgWrongEncoding  = text.New("{1} としては読めない文字があります。別の文字コードを指定するか、文字が壊れていれば入力し直してください。", "Some of this is not {1}. Name another encoding or, if a character is damaged, type it again.")
)
