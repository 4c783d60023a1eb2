package spreadsheet

import (
	"archive/zip"
	"bytes"
	"slices"

	"github.com/xuri/excelize/v2"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// lastRow bounds the empty rows too, since reading the merged cells makes room for every one.
const lastRow = 10 * MaxRows

// compoundFile starts an .xls, and an .xlsx that has a password.
var compoundFile = []byte("\xD0\xCF\x11\xE0")

func unzip(data []byte) []*zip.File {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil
	}
	return archive.File
}

// isWorkbook is also true of the workbooks that cannot be read, so that the message can say why.
func isWorkbook(data []byte) bool {
	return bytes.HasPrefix(data, compoundFile) || slices.ContainsFunc(unzip(data), func(file *zip.File) bool {
		return file.Name == "[Content_Types].xml" || file.Name == "content.xml"
	})
}

func readWorkbook(data []byte, isHeadings func([]string) bool) (sheets []Sheet, problems pack.Problems) {
	unreadable := pack.Problems{{Why: msgUnreadable}}
	// excelize panics on some damage.
	defer func() {
		if recover() != nil {
			sheets, problems = nil, unreadable
		}
	}()
	var unpacked uint64
	for _, file := range unzip(data) {
		if unpacked += min(file.UncompressedSize64, MaxUnpacked+1); unpacked > MaxUnpacked {
			return nil, pack.Problems{{Why: msgLarge.With(text.Int(MaxUnpacked >> 20))}}
		}
	}
	if unpacked == 0 {
		return nil, unreadable
	}
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxUnpacked, UnzipXMLSizeLimit: MaxUnpacked, RawCellValue: true})
	if err != nil || book.SheetCount == 0 {
		return nil, unreadable
	}
	defer book.Close()
	room := MaxRows
	for _, name := range book.GetSheetList() {
		if visible, _ := book.GetSheetVisible(name); !visible {
			continue
		}
		b := builder{Sheet: Sheet{Name: name}, isHeadings: isHeadings, room: room}
		if problem := b.addWorksheet(book); problem != nil {
			problem.Field = name
			return nil, pack.Problems{*problem}
		}
		if room = b.room; b.Headings != nil || b.Title != "" {
			sheets = append(sheets, b.Sheet)
		}
	}
	if sheets == nil {
		return nil, pack.Problems{{Why: msgEmpty}}
	}
	return sheets, nil
}

func (b *builder) addWorksheet(book *excelize.File) *pack.Problem {
	rows, err := book.Rows(b.Name)
	if err != nil {
		return &pack.Problem{Why: msgUnreadable}
	}
	defer rows.Close()
	for line := 1; !b.lost() && rows.Next(); line++ {
		cells, err := rows.Columns()
		switch {
		case err != nil:
			return &pack.Problem{Line: line, Why: msgUnreadable}
		case line > lastRow:
			return &pack.Problem{Why: msgLong.With(text.Int(lastRow))}
		}
		if problem := b.add(line, cells); problem != nil {
			return problem
		}
	}
	if b.Headings == nil {
		return nil
	}
	merged, err := book.GetMergeCells(b.Name, true)
	if err != nil || rows.Error() != nil || len(merged) > lastRow {
		return &pack.Problem{Why: msgUnreadable}
	}
	for _, cells := range merged {
		b.fillDown(cells.GetStartAxis(), cells.GetEndAxis())
	}
	return nil
}

// fillDown gives each row of a merged cell the value that only its first row holds.
func (b *builder) fillDown(start, end string) {
	column, top, _ := excelize.CellNameToCoordinates(start) // a bad name finds no row
	_, bottom, _ := excelize.CellNameToCoordinates(end)
	first, found := slices.BinarySearchFunc(b.Rows, top, func(row Row, line int) int { return row.Line - line })
	if !found || column < 1 || column > len(b.Headings) {
		return
	}
	for i := first + 1; i < len(b.Rows) && b.Rows[i].Line <= bottom; i++ {
		row := &b.Rows[i]
		row.Cells = append(row.Cells, make([]string, max(0, column-len(row.Cells)))...)
		row.Cells[column-1] = b.Rows[first].Cell(column - 1)
	}
}

var (
	msgUnreadable = text.New("この表は読めません。パスワードを付けずに、xlsx か CSV の形式で保存し直してください。", "This spreadsheet cannot be read. Save it again as xlsx or CSV, with no password.")
	msgLarge      = text.New("展開すると {1} MiB を超えます。画像や使わないシートを消すか、CSV で保存してください。", "It unpacks to more than {1} MiB. Remove pictures and unused sheets, or save it as CSV.")
	msgLong       = text.New("{1} 行目より下まで使われています。下の空の行を削除するか、CSV で保存してください。", "It reaches past row {1}. Delete the empty rows at the bottom, or save it as CSV.")
	msgEmpty      = text.New("この表には何も書かれていません。中身を保存してから、もう一度試してください。", "This spreadsheet is empty. Save its contents and try again.")
)
