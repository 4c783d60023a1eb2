package pack_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

func decode(t *testing.T, data, named string) (source, note string) {
	t.Helper()
	decoder := pack.Decoder{Named: named}
	decoded, problems := decoder.Decode([]byte(data))
	require.Empty(t, problems)
	source, problems = pack.ReadText(decoded)
	require.Empty(t, problems)
	return source, text.Plain(decoder.Note("encoding:"), text.EN)
}

func TestAGuessIsSaidAndANamedEncodingMendsIt(t *testing.T) {
	for _, c := range []struct{ data, guess, named, want string }{
		{"Ren\xE9\x92s", "Shift_JIS", "windows-1252", "René’s"},
		{"\xCC\xA7\xB2\xB1", "EUC-JP", "Shift_JIS", "ﾌｧｲｱ"},
		{"\xCC\xA7\xB2\xB1", "EUC-JP", "CP932", "ﾌｧｲｱ"},
	} {
		_, note := decode(t, c.data, "")
		assert.Contains(t, note, "guessed to be "+c.guess)
		source, note := decode(t, c.data, c.named)
		assert.Equal(t, c.want, source)
		assert.Contains(t, note, "It was read as")
	}
}

func TestUnicodeGetsNoNote(t *testing.T) {
	for _, data := range []string{"火", "\uFEFF火", "\xFF\xFE\x6B\x70"} {
		source, note := decode(t, data, "")
		assert.Equal(t, "火", source)
		assert.Empty(t, note)
	}
}

func TestAWrongEncodingIsRefused(t *testing.T) {
	for named, cause := range map[string]string{"utf-8": "line 2: Some of this is not utf-8", "klingon": "not a known encoding"} {
		_, problems := (&pack.Decoder{Named: named}).Decode([]byte("a\n\xCC\xA7\xB2\xB1"))
		assert.ErrorContains(t, problems, cause)
	}
}

func TestATextThatACommentCutsShortIsPointedOut(t *testing.T) {
	for source, cut := range map[string]bool{
		"name: Strike #2": true, "text: #1 in town": true, "card: one\n  two #3": true,
		`name: "Strike #2"`: false, "name: C#": false, "cost: 2 # cheap": false, "text: |\n  Strike #2": false, "name: a\n# next": false,
	} {
		var decoder pack.Decoder
		decoder.NoteCuts([]byte("id: a\n" + source))
		assert.Equal(t, cut, decoder.Note("") != nil, source)
	}
}

func TestDamageIsNotBlamedOnTheEncoding(t *testing.T) {
	const head, tail = "system: toy\nskills:\n  - {id: fire, name: 火の玉, text: 対象を焼く}\n  - {id: ice, name: ", "氷の槍}\n"
	utf16 := saved(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), head+tail)
	for name, c := range map[string]struct{ data, cause string }{
		"cut":                 {head + tail[:2], "line 4: The file seems to be cut short"},
		"cut, in Shift_JIS":   {saved(t, japanese.ShiftJIS, head+"氷")[:len(saved(t, japanese.ShiftJIS, head))+1], "line 4: The file seems to be cut short"},
		"cut, in UTF-16":      {utf16[:len(utf16)-5], "line 4: The file seems to be cut short"},
		"filled with zeros":   {head + "\x00\x00\x00\x00", "line 4: The file seems to be cut short"},
		"a lost byte":         {head + tail[1:], "line 4: A character on this line is damaged"},
		"passes as Shift_JIS": {"system: toy\nname: ああああああああ\xE3\x81\n", "line 2: A character on this line is damaged"},
		"terminal colors":     {head + "\x1B[32m" + tail + "\x1B[0m", "line 4: This line holds an invisible control character (U+001B)"},
		"a zero, after CRs":   {strings.ReplaceAll(head, "\n", "\r") + "\x00" + tail, "line 4: This line holds an invisible control character (U+0000)"},
		"ISO-2022-JP":         {saved(t, japanese.ISO2022JP, head+tail), "Name iso-2022-jp"},
		"no text":             {strings.Repeat("\x1F\x8B\x08a\xFF", 99), "another kind of file"},
	} {
		var decoder pack.Decoder
		decoded, _ := decoder.Decode([]byte(c.data))
		_, problems := pack.ReadText(decoded)
		assert.Contains(t, problems.Error(), c.cause, name)
		assert.Nil(t, decoder.Note("encoding:"), name)
	}
}
