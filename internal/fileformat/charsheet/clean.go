package charsheet

import (
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"html"
	"regexp"
	"slices"
	"strings"

	"shinpan/combat/pack"
)

// readText is pack.ReadText for a sheet, in whose fields other tools leave control characters.
func readText(data []byte, decoder *pack.Decoder) (string, pack.Problems) {
	// UTF-16 has such bytes within its characters, and ISO-2022-JP shifts with ESC.
	if len(data) <= pack.MaxFileSize && !bytes.ContainsRune(data, 0) && (bytes.Contains(data, []byte("<character")) || clipboardKey.Match(data)) && !bytes.Contains(data, []byte("\x1B$B")) {
		data = slices.DeleteFunc(slices.Clone(data), func(b byte) bool { return b < ' ' && (b < '\t' || b > '\r') })
	}
	data, problems := decoder.Decode(data)
	if problems != nil {
		return "", problems
	}
	source, problems := pack.ReadText(data)
	// A word processor breaks lines with these.
	return strings.NewReplacer("\v", "\n", "\f", "\n").Replace(source), problems
}

var cellStart = regexp.MustCompile(`(?m)(?:^|\t)"`)

// unquoteCells takes off the quotes that a spreadsheet puts around a copied cell.
func unquoteCells(source string) string {
	if !cellStart.MatchString(source) {
		return source
	}
	reader := csv.NewReader(strings.NewReader(strings.TrimSpace(source)))
	reader.Comma, reader.FieldsPerRecord = '\t', -1
	rows, err := reader.ReadAll()
	if err != nil {
		return source
	}
	lines := make([]string, len(rows))
	for i, row := range rows {
		// A cell of several lines is a text by itself, and no part of its neighbours' line.
		if lines[i] = strings.Join(row, "\t"); strings.Contains(lines[i], "\n") {
			lines[i] = strings.Join(row, "\n")
		}
	}
	return strings.Join(lines, "\n")
}

// from drops the words before an offset, and keeps the line numbers.
func from(source string, offset int) string {
	return strings.Repeat("\n", strings.Count(source[:offset], "\n")) + source[offset:]
}

var (
	// unescaped finds each & and each < that may be meant as text. It passes over CDATA, where they are allowed.
	unescaped = regexp.MustCompile(`(?s)<!\[CDATA\[.*?\]\]>|&(?:#\d+;|#x[\da-fA-F]+;|\w+;)?|<[^A-Za-z/!?<&]|<[A-Za-z][\w:.-]*|]]>|[\x{FFFE}\x{FFFF}]`)
	closedTag = regexp.MustCompile(`</([A-Za-z][\w:.-]*)|<([A-Za-z][\w:.-]*)(?:\s[^<>]*)?/>`)
)

// mendXML escapes what people who edit a piece by hand, and some exporters, do not.
func mendXML(source string) string {
	// A name that is never closed, as in a<b or <br>, is someone's text.
	tags := map[string]bool{"<room": true, "<character": true, "<data": true, "<chat-palette": true}
	for _, found := range closedTag.FindAllStringSubmatch(source, -1) {
		tags["<"+found[1]+found[2]] = true
	}
	return unescaped.ReplaceAllStringFunc(source, func(found string) string {
		if tags[found] || strings.HasPrefix(found, "<![CDATA[") {
			return found
		}
		// An entity without its semicolon, as in ?a=1&copy=2, is never matched as one.
		meant := strings.Map(func(r rune) rune {
			if r < ' ' && !strings.ContainsRune("\t\n\r", r) || r == 0xFFFE || r == 0xFFFF {
				return -1
			}
			return r
		}, html.UnescapeString(found))
		var escaped strings.Builder
		_ = xml.EscapeText(&escaped, []byte(meant)) // a builder cannot fail
		return escaped.String()
	})
}
