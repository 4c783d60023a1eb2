package pack

import (
	"bytes"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	wide "golang.org/x/text/encoding/unicode"

	"shinpan/internal/text"
)

// brokenUTF8 reports whether a file is UTF-8 but for a few bytes, which another encoding would
// turn into nonsense from the first line on.
func brokenUTF8(data []byte) bool {
	var whole, broken int
	for rest := data; len(rest) > 0; {
		r, size := utf8.DecodeRune(rest)
		if rest = rest[size:]; size > 1 {
			whole += size
		} else if r == utf8.RuneError {
			broken++
		}
	}
	return broken > 0 && whole > 8*broken
}

// whyNotText says what is wrong with a file that no encoding reads. One that reads well but for
// a few places is damaged, and saving it in another encoding would not help.
func whyNotText(data []byte) Problem {
	switch {
	case bytes.Contains(data, []byte("\x1B$B")):
		return Problem{Why: msgNameEncoding}
	case brokenUTF8(data):
		return firstDamage(invisibles.Replace(strings.ToValidUTF8(string(data), "\uFFFD")))
	}
	why, fewest := Problem{Why: msgNotText}, mostDamages+1
	for _, candidate := range append([]encoding.Encoding{wide.UTF8}, likelyEncodings(data)...) {
		decoded, _ := candidate.NewDecoder().Bytes(data) // bad bytes become U+FFFD
		source := invisibles.Replace(string(decoded))
		if n := countDamages(source); n > 0 && n < fewest && n*lettersPerDamage <= utf8.RuneCountInString(source) {
			why, fewest = firstDamage(source), n
		}
	}
	return why
}

// A file with more damaged places than this, or with less text between them, is no text at all.
const (
	mostDamages      = 20
	lettersPerDamage = 20
)

func damaged(r rune) bool { return r == utf8.RuneError || binary(r) }

// countDamages counts a run of bad characters once.
func countDamages(source string) (n int) {
	for range strings.FieldsFuncSeq(source, func(r rune) bool { return !damaged(r) }) {
		n++
	}
	return n
}

func firstDamage(source string) Problem {
	at := strings.IndexFunc(source, damaged)
	problem := Problem{Line: 1 + strings.Count(source[:at], "\n")}
	switch r, _ := utf8.DecodeRuneInString(source[at:]); {
	case strings.Trim(source[at:], "\uFFFD\x00") == "":
		problem.Why = msgEndLost
	case r == utf8.RuneError:
		problem.Why = msgBrokenLetter
	default:
		problem.Why = msgControl.With(text.Literal(fmt.Sprintf("%U", r)))
	}
	return problem
}

var (
	msgNotText      = text.New("テキストとして読めません。画像や PDF など別の種類のファイルでないか確かめ、UTF-8 のテキスト形式で保存し直してください。", "This cannot be read as text. It may be another kind of file, such as a picture or a PDF. Save it as plain text in UTF-8.")
	msgNameEncoding = text.New("ISO-2022-JP のようです。文字コードに `iso-2022-jp` を指定するか、UTF-8 で保存し直してください。", "This looks like ISO-2022-JP. Name `iso-2022-jp` as its encoding, or save it as UTF-8.")
	msgEndLost      = text.New("ファイルがここで途切れているようです。元のファイルから保存し直すか、コピーし直してください。", "The file seems to be cut short here. Save or copy it again from the original.")
	msgBrokenLetter = text.New("この行に壊れた文字があります。エディターで開いて、その文字を入力し直してください。", "A character on this line is damaged. Open the file in an editor, and type it again.")
	msgControl      = text.New("この行に見えない制御文字（{1}）があります。消すか、この行を入力し直してください。", "This line holds an invisible control character ({1}). Delete it, or type the line again.")
)
