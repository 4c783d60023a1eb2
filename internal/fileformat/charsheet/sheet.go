// Package charsheet reads characters from the tools that Japanese tables use, and writes them back:
// CCFOLIA's clipboard JSON, Udonarium's XML and zip, and chat palettes. It knows no game's labels.
package charsheet

import (
	"bytes"
	"regexp"
	"strings"

	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Sheet is a character as another tool holds it.
type Sheet struct {
	Name, Memo string
	// Initiative is empty if the sheet has none.
	Initiative string
	Stats      []Stat
	// Palette is the chat palette, a message a line.
	Palette string
	// NoteFields holds Udonarium's fields of several lines, which Memo also has.
	NoteFields []Stat
	// System is the game that Udonarium's palette names, by BCDice's id for it.
	System string
	// Picture is the file of its picture, if that came with it.
	Picture []byte
	// pictureID is what Udonarium names that file, without its extension.
	pictureID string
}

// Stat is a labelled value. Max is empty unless it is a gauge.
type Stat struct{ Label, Value, Max string }

// Limits on a sheet.
const (
	MaxStats        = 500
	MaxPaletteLines = 1000
	MaxCharacters   = 100
)

var (
	clipboardKey = regexp.MustCompile(`(?i)[{,][\s　]*["“”]kind["“”][\s　]*[:：]`)
	jsonStart    = regexp.MustCompile(`[{｛][\s　]*["“”]`)
	xmlStart     = regexp.MustCompile(`<(?:\?xml|character|room)[\s>]`)
	webPage      = regexp.MustCompile(`(?i)\A\s*<(?:!doctype html|html)`)
	address      = regexp.MustCompile(`(?i)(?:https?://|www\.|\b[a-z][a-z\d-]*(?:\.[a-z\d-]+)*\.[a-z]{2,4}/)[!-~]+`)
	packKey      = regexp.MustCompile(`(?im)(?:^|[{,])[\s　]*["']?(?:system|skills|characters|encounters)["']?[\s　]*[:：]`)
	attackLine   = regexp.MustCompile(`(?im)^[\s　]*s?(?:attack|atk|at).*@`)
)

// File is the characters of a file or a paste.
type File struct {
	Sheets []*Sheet
	// Room marks a saved room, where nobody knows which piece is meant.
	Room bool
}

// Read reads characters from a file or a paste. It returns nil with no problems for text that is
// none of the formats, which may be a pack.
func Read(data []byte, decoder *pack.Decoder) (*File, pack.Problems) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06")) {
		return within(readZip(data, decoder))
	}
	source, problems := readText(data, decoder)
	source = unquoteCells(source)
	switch markup := xmlStart.FindStringIndex(source); {
	case problems != nil:
		return nil, problems
	case webPage.MatchString(source) || isAddress(source):
		return nil, pack.Problems{{Why: msgAddress}}
	case strings.HasPrefix(strings.TrimSpace(source), "<") && markup == nil:
		return within(readXML(source))
	case markup != nil && !packKey.MatchString(source[:markup[0]]) && !jsonStart.MatchString(source[:markup[0]]):
		return within(readXML(from(source, markup[0])))
	case clipboardKey.MatchString(source):
		return within(readClipboards(source))
	case packKey.MatchString(source):
		return nil, nil
	case attackLine.MatchString(text.Fold(source)) || mostlyRolls(source):
		return within(&File{Sheets: []*Sheet{{Palette: source}}}, nil)
	}
	return nil, nil
}

// isAddress reports whether a text is an address with no more than a few words of chat around it.
func isAddress(source string) bool {
	const longestChat = 80
	if len(source) > 2000 {
		return false
	}
	rest := address.ReplaceAllString(source, "")
	return rest != source && text.Length(rest) <= longestChat && !IsRules(rest) && !strings.ContainsAny(rest, "{《") && !packKey.MatchString(rest) && !xmlStart.MatchString(rest) && !mostlyRolls(rest)
}

// ReadPalette reads a file that is meant as a chat palette: its text, or the palette of its piece.
func ReadPalette(data []byte, decoder *pack.Decoder) (string, pack.Problems) {
	switch file, problems := Read(data, decoder); {
	case problems != nil:
		return "", problems
	case file != nil && len(file.Sheets) > 1:
		return "", pack.Problems{{Why: msgWhosePalette}}
	case file != nil:
		return file.Sheets[0].Palette, nil
	}
	source, problems := readText(data, decoder)
	return unquoteCells(source), problems
}

// mostlyRolls reports whether most lines of a text are what only a palette has.
func mostlyRolls(source string) bool {
	read := palette.Parse(source)
	rolls := len(read.Variables)
	for _, line := range read.Lines {
		if palette.ParseChanges(line) != nil || rollLine.MatchString(text.Fold(line)) {
			rolls++
		}
	}
	return 2*rolls > len(read.Lines)+len(read.Variables)
}

var rollLine = regexp.MustCompile(`^s?(?:x\d+ )?(?:\d+|\{[^}]*\}|\([^)]*\))[db](?:[\d+{<>= -]|$)`)

func within(f *File, problem *pack.Problem) (*File, pack.Problems) {
	switch {
	case problem != nil:
		return nil, pack.Problems{*problem}
	case len(f.Sheets) > MaxCharacters:
		return nil, pack.Problems{{Why: msgManyCharacters.With(text.Int(MaxCharacters))}}
	}
	for _, s := range f.Sheets {
		switch {
		case len(s.Stats)+len(s.NoteFields) > MaxStats:
			return nil, pack.Problems{{Why: msgManyStats.With(text.Int(MaxStats))}}
		case strings.Count(s.Palette, "\n") > MaxPaletteLines:
			return nil, pack.Problems{{Why: msgLongPalette.With(text.Int(MaxPaletteLines))}}
		}
	}
	return f, nil
}

var (
	msgAddress        = text.New("これはウェブページか、そのアドレスです。ボットはアドレスを開きません。シートの「ココフォリア用データ出力」などでコピーされる `{\"kind\":\"character\"…` で始まる文字を貼り付けるか、ユドナリウム用の zip を添付してください。", "This is a web page or its address, and the bot opens no address. Paste the text that the sheet’s export for CCFOLIA copies, which starts `{\"kind\":\"character\"…`, or attach its zip for Udonarium.")
	msgManyCharacters = text.New("駒が多すぎます。{1} 体までにするか、1体ずつ保存してください。", "There are too many characters. Keep to {1}, or save them one by one.")
	msgWhosePalette   = text.New("駒が何体も入っています。パレットを使う1体だけを保存して、渡してください。", "It holds several characters. Save only the one whose palette you want.")
	msgManyStats      = text.New("ステータスが多すぎます。{1} 個までにしてください。", "The sheet has too many fields. Keep to {1}.")
	msgLongPalette    = text.New("チャットパレットが長すぎます。{1} 行までにしてください。", "The chat palette is too long. Keep to {1} lines.")
)
