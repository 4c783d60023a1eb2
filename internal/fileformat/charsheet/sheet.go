// Package charsheet reads characters from the tools that Japanese tables use, and writes them back:
// CCFOLIA's clipboard JSON, Udonarium's XML and zip, and chat palettes. It knows no game's labels.
package charsheet

import (
	"bytes"
	"regexp"
	"strings"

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
	// Others names the further characters of a file that holds several.
	Others []string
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
)

var (
	clipboardKey = regexp.MustCompile(`(?i)[{,][\s　]*["“”]kind["“”][\s　]*[:：]`)
	commentLine  = regexp.MustCompile(`\A\s*//.*`)
	packKey      = regexp.MustCompile(`(?im)(?:^|[{,])[\s　]*["']?(?:system|skills|characters|encounters)["']?[\s　]*[:：]`)
	attackLine   = regexp.MustCompile(`(?im)^[\s　]*s?(?:attack|atk|at).*@`)
)

// Read reads a character from a file or a paste. It returns nil with no problems for text that is
// none of the formats, which may be a pack.
func Read(data []byte) (*Sheet, pack.Problems) {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("PK\x05\x06")) {
		return within(readZip(data))
	}
	source, problems := pack.ReadText(data)
	switch {
	case problems != nil:
		return nil, problems
	case strings.HasPrefix(strings.TrimSpace(source), "<"):
		return within(readXML(source))
	case clipboardKey.MatchString(source):
		return within(readClipboard(commentLine.ReplaceAllString(source, "")))
	case packKey.MatchString(source):
		return nil, nil
	case attackLine.MatchString(text.Fold(source)):
		return within(&Sheet{Palette: source}, nil)
	}
	return nil, nil
}

func within(s *Sheet, problem *pack.Problem) (*Sheet, pack.Problems) {
	switch {
	case problem != nil:
		return nil, pack.Problems{*problem}
	case len(s.Stats) > MaxStats:
		return nil, pack.Problems{{Why: msgManyStats.With(text.Int(MaxStats))}}
	case strings.Count(s.Palette, "\n") > MaxPaletteLines:
		return nil, pack.Problems{{Why: msgLongPalette.With(text.Int(MaxPaletteLines))}}
	}
	return s, nil
}

var (
	msgManyStats   = text.New("ステータスが多すぎます。{1} 個までにしてください。", "The sheet has too many fields. Keep to {1}.")
	msgLongPalette = text.New("チャットパレットが長すぎます。{1} 行までにしてください。", "The chat palette is too long. Keep to {1} lines.")
)
