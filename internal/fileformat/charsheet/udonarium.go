package charsheet

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"path"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Limits on Udonarium's files. The XML in a zip may be pack.MaxFileSize in all.
const (
	MaxZip        = 10 << 20
	MaxUnpacked   = 32 << 20
	MaxZipEntries = 200
)

// element is any element of a character.
type element struct {
	XMLName  xml.Name
	Name     string    `xml:"name,attr"`
	Type     string    `xml:"type,attr"`
	Current  string    `xml:"currentValue,attr"`
	Text     string    `xml:",chardata"`
	Children []element `xml:",any"`
}

// shallow passes tokens on until they nest too deeply.
type shallow struct {
	*xml.Decoder
	depth int
}

var errTooDeep = errors.New("nested too deeply")

func (s *shallow) Token() (xml.Token, error) {
	token, err := s.Decoder.Token()
	switch token.(type) {
	case xml.StartElement:
		if s.depth++; s.depth > pack.MaxDepth {
			return nil, errTooDeep
		}
	case xml.EndElement:
		s.depth--
	}
	return token, err
}

func readXML(source string) (*Sheet, *pack.Problem) {
	// People who edit a palette by hand leave the < of <= unescaped.
	decoder := xml.NewDecoder(strings.NewReader(strings.ReplaceAll(source, "<=", "&lt;=")))
	decoder.Entity = xml.HTMLEntity
	// The text is UTF-8 by now, whatever its declaration says.
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	var root element
	err := xml.NewTokenDecoder(&shallow{Decoder: decoder}).Decode(&root)
	line, _ := decoder.InputPos()
	switch {
	case errors.Is(err, errTooDeep):
		return nil, &pack.Problem{Line: line, Why: msgDeepXML.With(text.Int(pack.MaxDepth))}
	case err != nil:
		return nil, &pack.Problem{Line: line, Why: msgBadXML}
	case root.XMLName.Local != "character":
		return nil, &pack.Problem{Why: msgNoCharacter}
	}
	s := &Sheet{}
	s.gather(root, "")
	return s, nil
}

// gather takes what lies beneath e. part is the character's image, common or detail.
func (s *Sheet) gather(e element, part string) {
	value := strings.TrimSpace(e.Text)
	switch {
	case e.XMLName.Local == "chat-palette":
		s.Palette = e.Text
	case len(e.Children) > 0:
		if part == "" && e.XMLName.Local == "data" && e.Name != "character" {
			part = e.Name
		}
		for _, child := range e.Children {
			s.gather(child, part)
		}
	case part == "common" && e.Name == "name":
		s.Name = value
	case part == "image" && s.pictureID == "":
		s.pictureID = value
	case part != "detail":
	case e.Type == "numberResource":
		s.Stats = append(s.Stats, Stat{e.Name, e.Current, value})
	case e.Type == "note":
		s.Memo = strings.TrimSpace(s.Memo + "\n" + value)
	default:
		s.Stats = append(s.Stats, Stat{Label: e.Name, Value: value})
	}
}

func readZip(data []byte) (*Sheet, *pack.Problem) {
	tooLarge := &pack.Problem{Why: msgLargeZip.With(text.Int(MaxZip>>20), text.Int(MaxUnpacked>>20), text.Int(MaxZipEntries), text.Int(pack.MaxFileSize>>20))}
	if len(data) > MaxZip {
		return nil, tooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, &pack.Problem{Why: msgBadZip}
	}
	// The zip package holds each entry to the size that it declares.
	var unpacked, markup uint64
	var files []*zip.File
	for _, file := range archive.File {
		size := min(file.UncompressedSize64, MaxUnpacked+1)
		unpacked += size
		if strings.EqualFold(path.Ext(file.Name), ".xml") && !strings.HasPrefix(path.Base(file.Name), "._") {
			files, markup = append(files, file), markup+size
		}
	}
	if len(archive.File) > MaxZipEntries || unpacked > MaxUnpacked || markup > pack.MaxFileSize {
		return nil, tooLarge
	}
	var first *Sheet
	failure := &pack.Problem{Why: msgNoCharacter}
	for _, file := range files {
		switch s, problem := readZipped(file); {
		case problem != nil && problem.Why != msgNoCharacter:
			failure, problem.Field = problem, text.Clip(strings.ToValidUTF8(file.Name, "?"), 60)
		case problem != nil:
		case first == nil:
			first = s
		default:
			first.Others = append(first.Others, s.Name)
		}
	}
	if first == nil {
		return nil, failure
	}
	first.Picture = pictureIn(archive, first.pictureID)
	return first, nil
}

// pictureIn returns the file of that id. If it is damaged, decoding it will say so.
func pictureIn(archive *zip.Reader, id string) []byte {
	for _, file := range archive.File {
		name := path.Base(file.Name)
		if extension := path.Ext(name); id != "" && !strings.EqualFold(extension, ".xml") && strings.TrimSuffix(name, extension) == id {
			data, _ := unpack(file)
			return data
		}
	}
	return nil
}

func unpack(file *zip.File) ([]byte, error) {
	entry, err := file.Open()
	if err != nil {
		return nil, err
	}
	defer entry.Close()
	return io.ReadAll(entry)
}

func readZipped(file *zip.File) (*Sheet, *pack.Problem) {
	data, err := unpack(file)
	if err != nil {
		return nil, &pack.Problem{Why: msgBadZip}
	}
	source, problems := pack.ReadText(data)
	if problems != nil {
		return nil, &problems[0]
	}
	return readXML(source)
}

var (
	msgBadXML      = text.New("XML が途中で壊れています。ユドナリウムで駒を保存し直してください。", "The XML is broken here. Save the piece again in Udonarium.")
	msgDeepXML     = text.New("XML の入れ子が深すぎます。{1} 段までにしてください。", "The XML is nested too deeply. Keep to {1} levels.")
	msgNoCharacter = text.New("キャラクターの駒ではありません。ルームではなく、駒の詳細から1体だけを保存してください。", "This is not a character. Save one piece from its own sheet, not the room.")
	msgBadZip      = text.New("zip が壊れているか、パスワードがかかっています。保存し直すか、中の XML を使ってください。", "The zip is damaged or has a password. Save it again, or use the XML inside.")
	msgLargeZip    = text.New("zip が大きすぎます（{1} MiB、展開後 {2} MiB、{3} ファイル、XML は {4} MiB まで）。駒を1体だけ保存するか、中の XML を使ってください。", "The zip is too large (the limits are {1} MiB, {2} MiB unpacked, {3} files and {4} MiB of XML). Save one piece alone, or use the XML inside.")
)
