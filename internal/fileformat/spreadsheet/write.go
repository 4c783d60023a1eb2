package spreadsheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"regexp"
	"strings"

	"github.com/xuri/excelize/v2"

	"shinpan/internal/text"
)

// formula matches a cell that a spreadsheet program would run, behind any apostrophes.
var formula = regexp.MustCompile(`^'*[\s　]*[=+\-@＝＋－＠]|^'*[\t\r]`)

// guard keeps a cell text, and unguard undoes that.
func guard(cell string) string {
	if formula.MatchString(cell) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string) string {
	if formula.MatchString(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

func (s Sheet) cells() [][]string {
	all := [][]string{s.Headings}
	for _, row := range s.Rows {
		all = append(all, row.Cells)
	}
	return all
}

// Text writes a sheet as UTF-8 that Excel opens, with comma between its cells.
func Text(sheet Sheet, comma rune) []byte {
	out := bytes.NewBufferString("\uFEFF")
	writer := csv.NewWriter(out)
	writer.Comma, writer.UseCRLF = comma, true
	for _, cells := range sheet.cells() {
		guarded := make([]string, len(cells))
		for i, cell := range cells {
			guarded[i] = guard(cell)
		}
		_ = writer.Write(guarded) // a buffer takes everything
	}
	writer.Flush()
	return out.Bytes()
}

// Workbook writes sheets as xlsx. Every cell is formatted as text, so that Excel neither runs one
// nor turns what is typed there into a date.
func Workbook(sheets []Sheet) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	const textFormat = 49
	top := &excelize.Alignment{Vertical: "top", WrapText: true}
	body, err := book.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: top})
	heading, err2 := book.NewStyle(&excelize.Style{NumFmt: textFormat, Alignment: top, Font: &excelize.Font{Bold: true}})
	err = errors.Join(err, err2, book.SetSheetName(book.GetSheetName(0), sheets[0].Name))
	for _, sheet := range sheets {
		_, failure := book.NewSheet(sheet.Name)
		err = errors.Join(err, failure, writeWorksheet(book, sheet, body, heading))
	}
	if err != nil {
		return nil, err
	}
	out, err := book.WriteToBuffer()
	return out.Bytes(), err
}

func writeWorksheet(book *excelize.File, sheet Sheet, body, heading int) error {
	const narrowest, widest = 12, 60
	err := book.SetPanes(sheet.Name, &excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"})
	rows := sheet.cells()
	for i := range sheet.Headings {
		width := narrowest
		for _, cells := range rows {
			width = max(width, min(2*text.Length(Row{Cells: cells}.Cell(i)), widest))
		}
		column, failure := excelize.ColumnNumberToName(i + 1)
		err = errors.Join(err, failure, book.SetColStyle(sheet.Name, column, body), book.SetColWidth(sheet.Name, column, column, float64(width)))
	}
	for i, cells := range rows {
		start, failure := excelize.CoordinatesToCellName(1, i+1)
		err = errors.Join(err, failure, book.SetSheetRow(sheet.Name, start, &cells))
	}
	return errors.Join(err, book.SetRowStyle(sheet.Name, 1, 1, heading))
}
