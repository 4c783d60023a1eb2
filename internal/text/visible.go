package text

import (
	"strings"
	"unicode"
)

const brailleBlank = '\u2800'

// Visible reports whether s puts any ink on a page. Spaces, joiners, fillers and lone marks do not.
func Visible(s string) bool {
	return strings.ContainsFunc(s, func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S, unicode.Co, unicode.Cn) &&
			!unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != brailleBlank
	})
}
