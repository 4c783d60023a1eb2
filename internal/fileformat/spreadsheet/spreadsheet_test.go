package spreadsheet_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"shinpan/internal/fileformat/spreadsheet"
)

func named(cells []string) bool { return slices.Contains(cells, "名前") }

func cellsOf(t *testing.T, data []byte) (cells [][]string) {
	t.Helper()
	sheets, problems := spreadsheet.Read(data, named)
	require.Empty(t, problems)
	require.NotEmpty(t, sheets)
	for _, row := range sheets[0].Rows {
		cells = append(cells, row.Cells)
	}
	return cells
}

func encoded(t *testing.T, in encoding.Encoding, source string) string {
	out, err := in.NewEncoder().String(source)
	require.NoError(t, err)
	return out
}

func TestTextReadsAlikeHoweverItWasSaved(t *testing.T) {
	const plain = "名前,効果\n一閃,\"斬る,\n突く\"\n構え,\"\"\"待つ\"\"\"\n"
	for name, source := range map[string]string{
		"plain":        plain,
		"title":        "私の本,\n,\n\n" + strings.Replace(plain, "構え", ",\n名前,効果\n構え", 1) + ",,\n",
		"semicolons":   "sep=;\n名前;効果\n一閃; \"斬る,\n突く\"\n構え;\"\"\"待つ\"\"\"",
		"Shift_JIS":    encoded(t, japanese.ShiftJIS, strings.ReplaceAll(plain, "\n", "\r\n")),
		"Unicode text": encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "名前\t効果\r\n一閃\t\"斬る,\n突く\"\r\n構え\t\"\"\"待つ\"\"\"\r\n"),
	} {
		assert.Equal(t, [][]string{{"一閃", "斬る,\n突く"}, {"構え", `"待つ"`}}, cellsOf(t, []byte(source)), name)
	}
}

func TestAnExportedCellIsNeverAFormula(t *testing.T) {
	cells := []string{"=1+1", "+2", "-3", "@a", "＝4", "'=5", "'tis"}
	sheet := spreadsheet.Sheet{Name: "表", Headings: []string{"名前", "効果"}, Rows: []spreadsheet.Row{{Cells: cells}}}
	written := spreadsheet.Text(sheet, ',')
	assert.Contains(t, string(written), "'=1+1,'+2,'-3,'@a,'＝4,''=5,'tis")
	assert.Equal(t, [][]string{cells}, cellsOf(t, written))

	written, err := spreadsheet.Workbook([]spreadsheet.Sheet{sheet})
	require.NoError(t, err)
	assert.Equal(t, [][]string{cells}, cellsOf(t, written))
	book, err := excelize.OpenReader(bytes.NewReader(written))
	require.NoError(t, err)
	formula, err := book.GetCellFormula("表", "A2")
	require.NoError(t, err)
	assert.Empty(t, formula)
}

func workbook(t *testing.T, edit func(book *excelize.File)) []byte {
	book := excelize.NewFile()
	require.NoError(t, book.SetSheetRow("Sheet1", "B3", &[]string{"名前", "時"}))
	edit(book)
	out, err := book.WriteToBuffer()
	require.NoError(t, err)
	return out.Bytes()
}

func TestAMergedCellCountsInEachOfItsRows(t *testing.T) {
	data := workbook(t, func(book *excelize.File) {
		require.NoError(t, book.SetSheetCol("Sheet1", "B4", &[]string{"甲", "乙", "丙"}))
		require.NoError(t, book.SetCellInt("Sheet1", "C4", 1200))
		require.NoError(t, book.MergeCell("Sheet1", "C4", "C5"))
	})
	assert.Equal(t, [][]string{{"", "甲", "1200"}, {"", "乙", "1200"}, {"", "丙"}}, cellsOf(t, data))
}

func TestWhatCannotBeReadSaysWhy(t *testing.T) {
	zipped := func(size int) string {
		var out bytes.Buffer
		archive := zip.NewWriter(&out)
		file, err := archive.Create("[Content_Types].xml")
		require.NoError(t, err)
		_, err = file.Write(make([]byte, size))
		require.NoError(t, err)
		require.NoError(t, archive.Close())
		return out.String()
	}
	far := workbook(t, func(book *excelize.File) { require.NoError(t, book.SetCellStr("Sheet1", "B60000", "x")) })
	for _, c := range []struct{ source, cause string }{
		{"名前,効果\n甲,\"斬る\n乙,突く\n", "line 2: A quotation mark"},
		{"名前,効果\n" + strings.Repeat("a,b\n", spreadsheet.MaxRows+1), "too many rows"},
		{"名前,効果\n" + strings.Repeat("a,", spreadsheet.MaxColumns+1), "too many columns"},
		{zipped(spreadsheet.MaxUnpacked + 1), "more than 16 MiB"},
		{zipped(9), "Save it again as xlsx"},
		{"\xD0\xCF\x11\xE0 an old workbook", "Save it again as xlsx"},
		{string(far), "past row 50000"},
	} {
		_, problems := spreadsheet.Read([]byte(c.source), named)
		assert.ErrorContains(t, problems, c.cause)
	}
}
