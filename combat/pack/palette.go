package pack

import (
	"slices"

	"shinpan/internal/text"
)

// MaxPalette is the characters in a chat palette.
const MaxPalette = 20_000

// Palette is a character's chat palette and saved rolls, one a line. It checks itself as it is read.
type Palette string

// UnmarshalText refuses a palette past MaxPalette.
func (p *Palette) UnmarshalText(typed []byte) error {
	if text.Length(string(typed)) > MaxPalette {
		return &ValueError{msgLongPalette.With(text.Int(MaxPalette))}
	}
	*p = Palette(Tidy(invisibles.Replace(string(typed))))
	return nil
}

// Extras points to the parts of a character that mean the same in every game.
type Extras struct {
	Palette *Palette
	// Stats holds those of the table's own.
	Stats  *map[string]int
	Skills *[]ID
	// Numbers lists the game's stats, as the sheet has them.
	Numbers []SheetNumber
}

// SheetNumber is one of a game's stats on a character's sheet.
type SheetNumber struct {
	Name  text.Name
	Value int
	// Also is another label that sheets give it, if any.
	Also string
	// Carried marks one that a battle hands on to the next.
	Carried bool
}

// Labels lists all that a sheet or a palette may call the stat.
func (n SheetNumber) Labels() []string {
	return slices.DeleteFunc([]string{n.Name.JA, n.Name.EN, n.Also}, func(label string) bool { return label == "" })
}

// Character is what every game's entry of the kind Characters offers beyond Entry.
type Character interface {
	Entry
	Extras() Extras
}

// ExtrasOf returns those of an entry of the kind Characters.
func ExtrasOf(character Entry) Extras { return character.(Character).Extras() }

var msgLongPalette = text.New("チャットパレットは {1} 文字までです。使わない行を消してください。", "A chat palette holds {1} characters at most. Remove lines that you do not use.")
