package pack_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

func avenger(fields string) []byte {
	return []byte("system: irisbane\ncharacters: [{id: a, fate: 9, barrier: 1, rhythm: 3, " + fields + "}]")
}

func TestAPortraitIsReadAndExported(t *testing.T) {
	l := shelves(t)
	for typed, want := range map[string]pack.Portrait{
		`picture: 立ち絵/葵.png, crop: 50 12 40`: {Picture: "立ち絵/葵.png", Crop: pack.Crop{X: 50, Y: 12, Size: 40}},
		`color: "#3ED6C4"`:                   {Color: "#3ed6c4"},
		`color: f80`:                         {Color: "#ff8800"},
		`color: 青色`:                          {Color: "#60aaff"},
	} {
		p, problems := pack.Parse(avenger("name: A, "+typed), l.Formats(), l.Shared)
		require.Empty(t, problems, typed)
		assert.Equal(t, []pack.Portrayed{{Portrait: &want, Name: text.Named("A")}}, pack.Portraits(p.Entries[0]))
		again, _ := pack.Parse(pack.Export(p, l.Format(p.System)), l.Formats(), l.Shared)
		assert.Equal(t, p, again)
	}
}

func TestABadPortraitOrAnInvisibleNameIsRefused(t *testing.T) {
	l := shelves(t)
	for typed, cause := range map[string]string{
		`name: A, picture: "https://example.com/a.png"`: "fetches no address",
		`name: A, crop: 50 50`:                          "Write a crop",
		`name: A, crop: 50 50 500`:                      "Write a crop",
		"name: A, color: #ff0000\n":                     "in quotes",
		`name: A, color: plaid`:                         "is not a color",
		`name: "\u200b\u3164\u2800\ufe0f"`:              "nothing that can be seen",
		`name: {ja: 葵, en: "\u200d"}`:                   "nothing that can be seen",
	} {
		_, problems := pack.Parse(avenger(typed), l.Formats(), l.Shared)
		require.Len(t, problems, 1, typed)
		assert.Contains(t, text.Plain(problems[0].Why, text.EN), cause)
	}
}
