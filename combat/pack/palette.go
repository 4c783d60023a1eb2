package pack

import "shinpan/internal/text"

// MaxPalette is the characters in a chat palette.
const MaxPalette = 20_000

// Palette is a character's chat palette and saved rolls, one a line. It checks itself as it is read.
type Palette string

// UnmarshalText refuses a palette past MaxPalette.
func (p *Palette) UnmarshalText(typed []byte) error {
	if text.Length(string(typed)) > MaxPalette {
		return &ValueError{msgLongPalette.With(text.Int(MaxPalette))}
	}
	*p = Palette(typed)
	return nil
}

// Extras points to the parts of a character that mean the same in every game.
type Extras struct {
	Palette *Palette
	// Stats holds those of the table's own.
	Stats  *map[string]int
	Skills *[]ID
}

// Character is what every game's entry of the kind Characters offers beyond Entry.
type Character interface {
	Entry
	Extras() Extras
}

// ExtrasOf returns those of an entry of the kind Characters.
func ExtrasOf(character Entry) Extras { return character.(Character).Extras() }

var msgLongPalette = text.New("チャットパレットは {1} 文字までです。使わない行を消してください。", "A chat palette holds {1} characters at most. Remove lines that you do not use.")
