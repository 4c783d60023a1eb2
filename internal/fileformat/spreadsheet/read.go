// Package spreadsheet reads and writes tables as CSV, TSV and xlsx. It knows no game's headings.
package spreadsheet

import (
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Limits on a file. Text is also held to pack.MaxFileSize.
const (
	// MaxRows counts the rows under the headings that are not empty, over all sheets.
	MaxRows    = 5000
	MaxColumns = 100
	// MaxUnpacked bounds a workbook once it is unzipped.
	MaxUnpacked = 16 << 20
	// latestHeading is how many rows that are not empty may come before the headings.
	latestHeading = 20
)

// Sheet is one table.
type Sheet struct {
	Name string
	// Title is all that stands above the headings.
	Title string
	// Headings is nil for a workbook's sheet in which none were found.
	Headings []string
	Rows     []Row
}

// Row is a row that is not empty. It may have fewer or more cells than there are headings.
type Row struct {
	// Line counts from 1: a workbook's rows, or a text's lines.
	Line  int
	Cells []string
}

// Cell returns "" for a column that the row does not reach.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// Read returns a file's tables. isHeadings recognises the row of headings. It returns nil with no
// problems for a file that is neither a workbook nor a text with such a row.
func Read(data []byte, isHeadings func(cells []string) bool) ([]Sheet, pack.Problems) {
	if isWorkbook(data) {
		return readWorkbook(data, isHeadings)
	}
	source, _ := pack.ReadText(data) // what is no text has no headings
	var best Sheet
	var trouble *pack.Problem
	for _, comma := range "\t,;" {
		if sheet, problem := readText(source, comma, isHeadings); len(sheet.Headings) > len(best.Headings) {
			best, trouble = sheet, problem
		}
	}
	switch {
	case best.Headings == nil:
		return nil, nil
	case trouble != nil:
		return nil, pack.Problems{*trouble}
	}
	return []Sheet{best}, nil
}

func readText(source string, comma rune, isHeadings func([]string) bool) (Sheet, *pack.Problem) {
	reader := csv.NewReader(strings.NewReader(source))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.TrimLeadingSpace = comma, -1, true, comma != '\t'
	b := builder{isHeadings: isHeadings, room: MaxRows}
	for !b.lost() {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		line, _ := reader.FieldPos(0)
		// A stray quote is text, but one left open would swallow the rows after it.
		if record := source[start:reader.InputOffset()]; err != nil || strings.Count(record, `"`)%2 == 1 && spansLines(cells) {
			return b.Sheet, &pack.Problem{Line: line, Why: msgOpenQuote}
		}
		for i, cell := range cells {
			cells[i] = unguard(cell)
		}
		if problem := b.add(line, cells); problem != nil {
			return b.Sheet, problem
		}
	}
	return b.Sheet, nil
}

func spansLines(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return strings.Contains(cell, "\n") })
}

// builder takes a sheet's rows one by one.
type builder struct {
	Sheet
	isHeadings func([]string) bool
	// above counts the rows before the headings, and room is how many can still follow them.
	above, room int
}

func (b *builder) lost() bool { return b.above > latestHeading }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u00A0", " ")

// scientific matches a number from a cell that was formatted so.
var scientific = regexp.MustCompile(`^-?\d(?:\.\d+)?[Ee]\+\d\d?$`)

func (b *builder) add(line int, cells []string) *pack.Problem {
	for i, cell := range cells {
		if cells[i] = strings.TrimSpace(lineEnds.Replace(cell)); scientific.MatchString(cells[i]) {
			n, _ := strconv.ParseFloat(cells[i], 64) // the pattern holds a number
			cells[i] = strconv.FormatFloat(n, 'f', -1, 64)
		}
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	switch {
	case len(cells) == 0:
	case len(cells) > MaxColumns:
		return &pack.Problem{Line: line, Why: msgManyColumns.With(text.Int(MaxColumns))}
	case b.Headings == nil && b.isHeadings(cells):
		b.Headings = cells
	case b.Headings == nil:
		b.Title, b.above = b.Title+strings.Join(cells, " ")+"\n", b.above+1
	case slices.Equal(cells, b.Headings): // repeated for the next printed page
	case b.room == 0:
		return &pack.Problem{Line: line, Why: msgManyRows.With(text.Int(MaxRows))}
	default:
		b.Rows, b.room = append(b.Rows, Row{line, slices.Clone(cells)}), b.room-1
	}
	return nil
}

var (
	msgOpenQuote   = text.New("この行の引用符（\"）が閉じていません。閉じるか、表計算ソフトで保存し直してください。", "A quotation mark (\") on this line is never closed. Close it, or save the file again from a spreadsheet program.")
	msgManyColumns = text.New("列が多すぎます。{1} 列までにしてください。", "There are too many columns. Keep to {1}.")
	msgManyRows    = text.New("行が多すぎます。1つのファイルは {1} 行までなので、分けてください。", "There are too many rows. A file holds {1} at most, so split it.")
)
