package pack_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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
