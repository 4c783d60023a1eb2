package roll

import (
	"strconv"

	"shinpan/combat"
	"shinpan/combat/dice/palette"
	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// values holds what a character's {names} stand for, by palette.Key.
type values map[string]value

type value struct {
	text string
	// hidden marks a number that the players may not see.
	hidden bool
}

// add keeps the first value of a name.
func (v values) add(name string, one value) {
	if _, known := v[palette.Key(name)]; !known && name != "" {
		v[palette.Key(name)] = one
	}
}

func (v values) addNumber(name text.Name, n int, hidden bool) {
	v.add(name.JA, value{strconv.Itoa(n), hidden})
	v.add(name.EN, value{strconv.Itoa(n), hidden})
}

func (v values) addOwn(stats map[string]int, hidden bool) {
	for name, n := range stats {
		v.addNumber(text.Named(name), n, hidden)
	}
}

// values reads the character as it is now. A palette's variables go first, as in Udonarium. Once
// a battle is over, only what carries over from it goes before the sheet.
func (c character) values() values {
	v := values{}
	for name, defined := range c.palette.Variables {
		v.add(name, value{text: defined})
	}
	for _, key := range palette.NameKeys {
		if c.exists() {
			v.add(key, value{text: c.name.In(c.table.Lang())})
		}
	}
	onBoard := c.piece != combat.NoPiece
	if c.record != nil && (!onBoard || !c.table.Running()) {
		sheet := pack.ExtrasOf(c.record.Entry)
		v.addOwn(*sheet.Stats, false)
		for _, number := range sheet.Numbers {
			if !onBoard || !number.Carried {
				v.addNumber(number.Name, number.Value, false)
			}
		}
	}
	if onBoard {
		v.addOwn(c.holder().Stats, c.holder().Side != combat.PCs)
		for _, stat := range c.table.Battle.Stats(c.piece) {
			v.addNumber(stat.Name, stat.Value, stat.Hidden || stat.Secret)
			v.addNumber(text.Named(string(stat.ID)), stat.Value, stat.Hidden || stat.Secret)
		}
		for _, mark := range c.holder().Marks {
			v.addNumber(text.Named(mark.Name), mark.Count, false)
		}
		// A counter at 0 leaves the board, but a palette that raises it still means to read it.
		for _, line := range c.palette.Lines {
			for _, change := range palette.ParseChanges(line) {
				if change.Sign == "+" {
					v.addNumber(text.Named(c.usualLabel(change.Stat)), 0, false)
				}
			}
		}
	}
	for _, number := range c.numbers() {
		v.add(number.Also, v[palette.Key(number.Name.JA)])
	}
	return v
}

func (c character) numbers() []pack.SheetNumber {
	if c.record == nil {
		return nil
	}
	return pack.ExtrasOf(c.record.Entry).Numbers
}

// usualLabel turns another label of one of the game's stats into the one that the battle knows.
func (c character) usualLabel(label string) string {
	for _, number := range c.numbers() {
		if number.Also != "" && palette.Key(number.Also) == palette.Key(label) {
			return number.Name.JA
		}
	}
	return label
}

// filled is a line with its {names} filled in.
type filled struct {
	text string
	// missing says why a name was left as it is, and hidden is one whose value the players may not see.
	missing text.Text
	hidden  string
}

func (v values) fill(line string) (f filled) {
	f.text, f.missing = palette.Expand(line, func(key string) (string, bool) {
		if v[key].hidden {
			f.hidden = key
		}
		found, ok := v[key]
		return found.text, ok
	})
	return f
}
