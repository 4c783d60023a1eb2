// Package exporting is the commands that write entries out as packs, spreadsheets and other tools' sheets.
package exporting

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"shinpan/combat/pack"
	"shinpan/commands/content/control"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/packzip"
	"shinpan/internal/text"
	"shinpan/store/library"
	"shinpan/store/picture"
)

// Handler answers the commands and their controls.
type Handler struct{ *lookup.Finder }

// Commands returns the commands that write files.
func (c *Handler) Commands() []chat.Command {
	return []chat.Command{
		c.OnEntry(lookup.Characters, control.Export, "書き出し", aboutSheetExport, false, c.ExportSheet),
		{Path: "pack export", PathJA: "パック 書き出し", About: aboutPackExport, Options: []chat.Option{c.GameOption(), formatOption(asPack, asWorkbook, asCSV, asTSV)}, Run: c.exportAll},
		{Path: "pack template", PathJA: "パック ひな形", About: aboutTemplate, Options: []chat.Option{c.GameOption(), formatOption(asWorkbook, asCSV, asTSV)}, Run: c.template},
	}
}

// download is a private message with files. It leaves the message that was pressed in place.
func download(request chat.Request, body text.Text, files ...chat.File) chat.Reply {
	const filesPerMessage = 10
	var reply chat.Reply
	for some := range slices.Chunk(files, filesPerMessage) {
		reply.Messages, body = append(reply.Messages, chat.Message{Lang: request.Lang, Private: true, Body: body, Files: some}), nil
	}
	return reply
}

// packFiles writes a pack in as many files as it takes for each to be imported. Each refers only to
// itself and to those before it.
func packFiles(p *pack.Pack, format pack.Format, pictures picture.Source) []chat.File {
	var entries []pack.Entry
	for _, section := range format.Sections {
		entries = append(entries, pack.Catalog{p}.All(section.Kind)...)
	}
	var files []chat.File
	for count := pack.MaxEntries; len(entries) > 0; {
		count = min(count, len(entries))
		data := pack.Export(&pack.Pack{System: p.System, Entries: entries[:count]}, format)
		if len(data) > pack.MaxFileSize && count > 1 {
			count = count * 3 / 4
			continue
		}
		name := string(p.System)
		if files != nil || count < len(entries) {
			name += fmt.Sprint("-", len(files)+1)
		}
		files, entries = append(files, packFile(name, data, entries[:count], pictures)), entries[count:]
	}
	return files
}

func (c *Handler) exportAll(_ context.Context, request chat.Request) (chat.Reply, error) {
	if format := request.Values[formatField]; format != "" && format != asPack {
		return c.exportRows(request)
	}
	lines := []text.Text{msgExported}
	var files []chat.File
	for _, game := range c.GamesAsked(request.Values["game"]) {
		shelf, err := c.Library.Shelf(request.Place.Guild, request.User.ID, game.Info.Format.System)
		if err != nil {
			return chat.Reply{}, err
		}
		if own := shelf.Own(); len(own.Entries) > 0 {
			own.Entries = shelf.Needed(false, own.Entries...)
			written := packFiles(own, shelf.Format, c.Library.Pictures.Of(request.Place.Guild))
			lines = append(lines, text.Pair(game.Info.Name, pack.Count(own, shelf.Format)), text.When(len(written) > 1, msgInOrder))
			files = append(files, written...)
		}
	}
	if files == nil {
		return chat.Reply{}, chat.Refuse(chat.Unknown, lookup.MsgNoneOwn)
	}
	return download(request, text.Lines(lines...), files...), nil
}

// ExportEntry writes one entry with its parts, to hand to someone without the rest of a library.
func (c *Handler) ExportEntry(request chat.Request, at control.Address) (chat.Reply, error) {
	h, err := c.Fetch(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	if !h.Changeable() && h.Layer != library.Lent {
		return chat.Reply{}, lookup.ErrGone
	}
	p := &pack.Pack{System: at.System}
	for _, r := range h.Shelf.WithParts(h.Record) {
		p.Entries = append(p.Entries, r.Entry)
	}
	if h.Changeable() {
		p.Entries = h.Shelf.Needed(false, p.Entries...)
	}
	reply := download(request, text.Lines(text.Bold(h.Title()), msgExported), packFiles(p, h.Shelf.Format, c.Library.Pictures.Of(request.Place.Guild))...)
	if at.Kind == pack.Characters && h.Changeable() {
		reply.Messages[0].Rows = chat.Rows(at.To(control.Export, "").Button(labelCCFOLIA, chat.Secondary))
	}
	return reply, nil
}

// ExportSheet writes a character for CCFOLIA and for Udonarium.
func (c *Handler) ExportSheet(request chat.Request, at control.Address) (chat.Reply, error) {
	h, err := c.Fetch(request, at)
	if err != nil {
		return chat.Reply{}, err
	}
	if at.Kind != pack.Characters {
		return chat.Reply{}, lookup.ErrGone
	}
	if h.Layer == library.Lent {
		return c.ExportEntry(request, at)
	}
	if h.Flaw != nil {
		return chat.Reply{}, chat.Refuse(chat.BadInput, lookup.MsgBroken, h.Flaw)
	}
	sheet := h.Game.Sheet(h.Shelf, c.Library.Scratch(at.System), request.Lang, h.Entry)
	sheet.Picture = c.Library.Pictures.Of(request.Place.Guild)(pack.Portraits(h.Entry)[0].Picture)
	name, piece, err := sheet.Udonarium()
	if err != nil {
		return chat.Reply{}, err
	}
	data, err := sheet.Clipboard()
	if err != nil {
		return chat.Reply{}, err
	}
	// Shown as code in one message, it can be copied without opening the file.
	const longestShown = 1700
	var shown text.Text
	if line := strings.ReplaceAll(strings.TrimSpace(string(data)), "`", `\u0060`); text.Length(line) <= longestShown {
		shown = text.Code(text.Literal(line))
	}
	reply := download(request, text.Lines(msgForCCFOLIA, shown), chat.File{Name: "character.json", Data: data})
	reply.Messages = append(reply.Messages, download(request, msgForUdonarium, chat.File{Name: name, Data: piece}).Messages...)
	return reply, nil
}

var (
	labelCCFOLIA    = text.New("ココフォリア・ユドナリウム用", "For CCFOLIA or Udonarium")
	msgExported     = text.New("書き出しました。`/pack import` で、どのサーバーにも読み込めます。", "Here it is. `/pack import` reads it in any server.")
	msgInOrder      = text.New("大きいので分けてあります。番号の順に読み込んでください。", "It takes several files. Import them in the order of their numbers.")
	msgForUdonarium = text.New("ユドナリウムでは、このファイルをテーブルにドロップしてください。", "For Udonarium, drop this file on the table.")
	msgForCCFOLIA   = text.New("この内容をコピーして、ココフォリアのルームに貼り付けてください。", "Copy this and paste it into a CCFOLIA room.")
)

// packFile returns a pack's YAML as a file, in a zip if it has pictures.
func packFile(name string, source []byte, entries []pack.Entry, stored picture.Source) chat.File {
	pictures := map[pack.Picture][]byte{}
	for _, named := range picture.Named(entries) {
		if data := stored(named); data != nil {
			pictures[named] = data
		}
	}
	if len(pictures) == 0 {
		return chat.File{Name: name + ".yaml", Data: source}
	}
	return chat.File{Name: name + ".zip", Data: packzip.Write(name+".yaml", source, pictures)}
}

var (
	aboutSheetExport = text.New("{1}をココフォリアとユドナリウムの駒として書き出します", "Write {1} out for CCFOLIA and Udonarium")
	aboutPackExport  = text.New("自分のライブラリをパックや表として書き出します", "Write your library out as a pack or a spreadsheet")
)
