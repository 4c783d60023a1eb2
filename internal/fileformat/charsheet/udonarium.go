package charsheet

import (
	"archive/zip"
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/fileformat/packzip"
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
	Name     string    `xml:"name,attr,omitempty"`
	Type     string    `xml:"type,attr,omitempty"`
	Current  string    `xml:"currentValue,attr,omitempty"`
	DiceBot  string    `xml:"dicebot,attr,omitempty"`
	Place    string    `xml:"location.name,attr,omitempty"`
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

func readXML(source string) (*File, *pack.Problem) {
	decoder := xml.NewDecoder(strings.NewReader(mendXML(source)))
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
	}
	f := &File{Sheets: charactersIn(root), Room: root.XMLName.Local != "character"}
	if f.Sheets == nil {
		return nil, &pack.Problem{Why: msgNoCharacter}
	}
	return f, nil
}

func charactersIn(e element) (sheets []*Sheet) {
	if e.XMLName.Local == "character" {
		s := &Sheet{}
		s.gather(e, "")
		return []*Sheet{s}
	}
	for _, child := range e.Children {
		sheets = append(sheets, charactersIn(child)...)
	}
	return sheets
}

// gather takes what lies beneath e. part is the character's image, common or detail.
func (s *Sheet) gather(e element, part string) {
	value := strings.TrimSpace(e.Text)
	switch {
	case e.XMLName.Local == "chat-palette":
		s.Palette, s.System = e.Text, e.DiceBot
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
	case e.Type == "note" && !isNumber(value):
		if s.NoteFields = append(s.NoteFields, Stat{Label: e.Name, Value: value}); len(s.NoteFields) <= MaxStats {
			s.Memo = strings.TrimSpace(s.Memo + "\n" + value)
		}
	default:
		s.Stats = append(s.Stats, Stat{Label: e.Name, Value: value})
	}
}

func isNumber(value string) bool {
	_, err := pack.ParseInt(value)
	return err == nil
}

func readZip(data []byte, decoder *pack.Decoder) (*File, *pack.Problem) {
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
		// A room's chat log can be far larger than the room.
		if name := strings.ToLower(path.Base(file.Name)); path.Ext(name) == ".xml" && !strings.HasPrefix(name, "._") && !strings.HasSuffix(name, "chat.xml") {
			files, markup = append(files, file), markup+size
		}
	}
	if len(archive.File) > MaxZipEntries || unpacked > MaxUnpacked || markup > pack.MaxFileSize {
		return nil, tooLarge
	}
	all := &File{}
	failure := &pack.Problem{Why: msgNoCharacter}
	for _, file := range files {
		switch f, problem := readZipped(file, decoder); {
		case problem == nil:
			all.Sheets, all.Room = append(all.Sheets, f.Sheets...), all.Room || f.Room
		case problem.Why != msgNoCharacter:
			failure, problem.Field = problem, text.Clip(strings.ToValidUTF8(file.Name, "?"), 60)
		}
	}
	if all.Sheets == nil {
		return nil, failure
	}
	// Many pieces may share a picture, which is unpacked once.
	pictures := map[string][]byte{}
	for _, s := range all.Sheets[:min(len(all.Sheets), MaxCharacters)] {
		if pictures[s.pictureID] == nil {
			pictures[s.pictureID] = pictureIn(archive, s.pictureID)
		}
		s.Picture = pictures[s.pictureID]
	}
	return all, nil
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

func readZipped(file *zip.File, decoder *pack.Decoder) (*File, *pack.Problem) {
	data, err := unpack(file)
	if err != nil {
		return nil, &pack.Problem{Why: msgBadZip}
	}
	source, problems := readText(data, decoder)
	if problems != nil {
		return nil, &problems[0]
	}
	return readXML(source)
}

// Udonarium writes the sheet as a piece to drop on Udonarium's table: XML, or with a picture a zip.
func (s *Sheet) Udonarium() (name string, data []byte, err error) {
	field := func(name, kind, value string, children ...element) element {
		return element{XMLName: xml.Name{Local: "data"}, Name: name, Type: kind, Text: value, Children: children}
	}
	var stats []element
	for _, stat := range s.Stats {
		one := field(stat.Label, "", stat.Value)
		if stat.Max != "" {
			one.Type, one.Current, one.Text = "numberResource", stat.Value, stat.Max
		}
		stats = append(stats, one)
	}
	// Udonarium knows a picture by its hash.
	var pictureID string
	if s.Picture != nil {
		pictureID = fmt.Sprintf("%x", sha256.Sum256(s.Picture))
	}
	piece := element{XMLName: xml.Name{Local: "character"}, Place: "table", Children: []element{
		field("character", "", "",
			field("image", "", "", field("imageIdentifier", "image", pictureID)),
			field("common", "", "", field("name", "", s.Name), field("size", "", "1")),
			field("detail", "", "", field("ステータス", "", "", stats...), field("情報", "", "", field("メモ", "note", s.Memo)))),
		{XMLName: xml.Name{Local: "chat-palette"}, DiceBot: cmp.Or(s.System, "DiceBot"), Text: s.Palette},
	}}
	if data, err = xml.Marshal(piece); err != nil {
		return "", nil, err
	}
	if data = append([]byte(xml.Header), data...); s.Picture == nil {
		return "character.xml", data, nil
	}
	extension := strings.TrimPrefix(http.DetectContentType(s.Picture), "image/")
	return "character.zip", packzip.Write("data.xml", data, map[pack.Picture][]byte{pack.Picture(pictureID + "." + extension): s.Picture}), nil
}

var (
	msgBadXML      = text.New("XML が途中で壊れています。ユドナリウムで駒を保存し直してください。", "The XML is broken here. Save the piece again in Udonarium.")
	msgDeepXML     = text.New("XML の入れ子が深すぎます。{1} 段までにしてください。", "The XML is nested too deeply. Keep to {1} levels.")
	msgNoCharacter = text.New("キャラクターの駒が入っていません。駒の詳細から保存するか、駒のあるルームを保存してください。", "There is no character in it. Save a piece from its own sheet, or a room that has pieces.")
	msgBadZip      = text.New("zip が壊れているか、パスワードがかかっています。保存し直すか、中の XML を使ってください。", "The zip is damaged or has a password. Save it again, or use the XML inside.")
	msgLargeZip    = text.New("zip が大きすぎます（{1} MiB、展開後 {2} MiB、{3} ファイル、XML は {4} MiB まで）。駒を1体だけ保存するか、中の XML を使ってください。", "The zip is too large (the limits are {1} MiB, {2} MiB unpacked, {3} files and {4} MiB of XML). Save one piece alone, or use the XML inside.")
)
