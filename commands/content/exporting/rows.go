package exporting

import (
	"context"
	"errors"
	"fmt"

	"shinpan/commands/content/bulk"
	"shinpan/commands/content/form"
	"shinpan/commands/content/lookup"
	"shinpan/internal/chat"
	"shinpan/internal/fileformat/spreadsheet"
	"shinpan/internal/text"
)

// The values of the format option, which are the files' extensions too.
const (
	formatField = "format"
	asPack      = "yaml"
	asWorkbook  = "xlsx"
	asCSV       = "csv"
	asTSV       = "tsv"
)

func formatOption(formats ...string) chat.Option {
	option := chat.Option{Name: formatField, NameJA: "形式", About: aboutFormat}
	for _, format := range formats {
		option.Choices = append(option.Choices, chat.Suggestion{Label: formatNames[format], Value: format})
	}
	return option
}

// sheetFiles writes one workbook, or one text for each sheet. The names say whose they are, so
// that an import need not ask.
func sheetFiles(game *form.Game, sheets []spreadsheet.Sheet, format string) ([]chat.File, error) {
	system := game.Info.Format.System
	if format != asCSV && format != asTSV {
		data, err := spreadsheet.Workbook(sheets)
		return []chat.File{{Name: fmt.Sprintf("%s.%s", system, asWorkbook), Data: data}}, err
	}
	comma := map[string]rune{asCSV: ',', asTSV: '\t'}[format]
	var files []chat.File
	for _, sheet := range sheets {
		name := fmt.Sprintf("%s-%d.%s", system, len(files)+1, format)
		files = append(files, chat.File{Name: name, Data: spreadsheet.Text(sheet, comma)})
	}
	return files, nil
}

func (c *Handler) exportRows(request chat.Request) (chat.Reply, error) {
	var files []chat.File
	for _, game := range c.GamesAsked(request.Values[lookup.GameField]) {
		shelf, err := c.Library.ShelfFor(request, game.Info.Format.System)
		if err != nil {
			return chat.Reply{}, err
		}
		sheets := bulk.Export(game, shelf, shelf.Own().Entries, request.Lang)
		if len(sheets) == 0 {
			continue
		}
		written, err := sheetFiles(game, sheets, request.Values[formatField])
		if err != nil {
			return chat.Reply{}, err
		}
		files = append(files, written...)
	}
	if files == nil {
		return chat.Reply{}, chat.Refuse(chat.Unknown, lookup.MsgNoneOwn)
	}
	return download(request, msgExportedRows, files...), nil
}

func (c *Handler) template(_ context.Context, request chat.Request) (chat.Reply, error) {
	var files []chat.File
	var failure error
	for _, game := range c.GamesAsked(request.Values[lookup.GameField]) {
		written, err := sheetFiles(game, bulk.Template(game, request.Lang), request.Values[formatField])
		files, failure = append(files, written...), errors.Join(failure, err)
	}
	return download(request, msgTemplate.With(text.Int(spreadsheet.MaxRows)), files...), failure
}

var (
	aboutFormat   = text.New("ファイルの形式", "The kind of file")
	aboutTemplate = text.New("カード・キャラクター・エネミーをまとめて書くための、表のひな形を受け取ります", "Get a spreadsheet to fill with cards, characters and enemies")
	formatNames   = map[string]text.Text{
		asPack: text.New("パック（すべてを保存します）", "Pack (holds everything)"), asWorkbook: text.Literal("Excel (xlsx)"),
		asCSV: text.Literal("CSV"), asTSV: text.Literal("TSV"),
	}

	msgExportedRows = text.New(
		"書き出しました。編集して `/pack import` で読み込むと、同じ名前のものが更新されます。複数あるときは番号の順に読み込んでください。領域・エネミーの配置・立ち絵は表に入らないので、保存にはパックを使ってください。",
		"Here it is. Edit it and use `/pack import`, in the order of any numbers, to update the entries of the same names. Rows hold no domains, line-ups or portraits, so keep a pack as your backup.")
	msgTemplate = text.New(
		"見本の行を書き換えて、`/pack import` で読み込んでください。1行に1件、{1} 行まで。列は見出しで探すので、順番を変えても、要らない列を消してもかまいません。",
		"Write over the example rows, and use `/pack import`. It takes one entry a row, up to {1}. Columns are found by their headings, so you can move or delete them.")
)
