package pack

import (
	"bytes"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	wide "golang.org/x/text/encoding/unicode"

	"shinpan/internal/text"
)

// ReadText turns a file as people save it into clean text with the same line numbers. It takes
// UTF-8, UTF-16, Shift_JIS, EUC-JP and Windows-1252, any line ends, and a code fence around it.
func ReadText(data []byte) (string, Problems) {
	if len(data) > MaxFileSize {
		return "", Problems{{Why: TooLarge()}}
	}
	decoded, _, ok := decodeText(data)
	if !ok {
		return "", Problems{whyNotText(data)}
	}
	source := Unfence(invisibles.Replace(decoded))
	if strings.TrimSpace(source) == "" {
		return "", Problems{{Why: msgEmptyFile}}
	}
	return source, nil
}

// TooLarge says that a file is past MaxFileSize.
func TooLarge() text.Text { return msgTooLarge.With(text.Int(MaxFileSize >> 20)) }

// invisibles evens out line ends, and drops byte order marks, zero-width spaces and DOS's end mark.
var invisibles = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\uFEFF", "", "\u200B", "", "\x1A", "")

func binary(r rune) bool { return r < ' ' && !unicode.IsSpace(r) && r != '\x1A' }

// decodeText also returns the encoding that it took, which is nil for UTF-8.
func decodeText(data []byte) (string, encoding.Encoding, bool) {
	if utf8.Valid(data) && !bytes.ContainsFunc(data, binary) {
		return string(data), nil, true
	}
	if brokenUTF8(data) {
		return "", nil, false
	}
	for _, candidate := range likelyEncodings(data) {
		decoded, err := candidate.NewDecoder().Bytes(data)
		if err == nil && !bytes.ContainsRune(decoded, utf8.RuneError) && !bytes.ContainsFunc(decoded, binary) {
			return string(decoded), candidate, true
		}
	}
	return "", nil, false
}

// likelyEncodings guesses, and can be wrong. It stays so that files that have loaded go on loading,
// and is not to be extended: Decoder says what it took, and lets people name another.
func likelyEncodings(data []byte) []encoding.Encoding {
	var zeros [2]int
	western := true
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
		// Japanese has runs of high bytes, or first bytes that Western text hardly uses.
		if b >= 0x80 && (i > 0 && data[i-1] >= 0x80 || b <= 0x90 && b != 0x85 || b >= 0x98 && b < 0xA0) {
			western = false
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xFF\xFE")) || bytes.HasPrefix(data, []byte("\xFE\xFF")) || zeros[1] > zeros[0]+len(data)/16:
		return []encoding.Encoding{wide.UTF16(wide.LittleEndian, wide.UseBOM)}
	case zeros[0] > zeros[1]+len(data)/16:
		return []encoding.Encoding{wide.UTF16(wide.BigEndian, wide.UseBOM)}
	case western:
		return []encoding.Encoding{charmap.Windows1252}
	}
	// EUC-JP is tried first because it often passes for Shift_JIS, and seldom the other way.
	return []encoding.Encoding{japanese.EUCJP, japanese.ShiftJIS}
}

var fenced = regexp.MustCompile("(?ms)(?:^|\\A\\s+)```+(?:[ \t]*[A-Za-z0-9]*[ \t]*$)?(.*?)```+[ \t]*$")

// Unfence keeps only what is inside Markdown code marks, if s has any, on the same lines.
func Unfence(s string) string {
	if inside, ok := strings.CutPrefix(strings.TrimSpace(s), "`{"); ok && strings.HasSuffix(inside, "}`") {
		return "{" + strings.TrimSuffix(inside, "`")
	}
	// A fence inside JSON or XML is part of someone's notes.
	if !strings.Contains(s, "```") || strings.IndexAny(strings.TrimSpace(s), "{<") == 0 {
		return s
	}
	var inside strings.Builder
	done := 0
	for _, at := range fenced.FindAllStringSubmatchIndex(s, -1) {
		inside.WriteString(strings.Repeat("\n", strings.Count(s[done:at[2]], "\n")) + s[at[2]:at[3]])
		done = at[3]
	}
	if done == 0 {
		return s
	}
	return inside.String()
}

var (
	msgTooLarge  = text.New("ファイルが大きすぎます。{1} MiB 以下に分けてください。", "The file is too large. Split it into files of at most {1} MiB.")
	msgEmptyFile = text.New("ファイルが空です。中身を保存してから、もう一度試してください。", "The file is empty. Save its contents and try again.")
)
