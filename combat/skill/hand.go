package skill

import (
	"bytes"
	"strconv"
)

// Hand is the cards that a piece holds. A large battle has thousands, so it is stored as one string:
// "1 2h 3l" is three cards, of which the second is hidden and the third locked. A "c" marks
// one that was corrected.
type Hand []Held

// MarshalText implements encoding.TextMarshaler.
func (h Hand) MarshalText() ([]byte, error) {
	stored := make([]byte, 0, 5*len(h))
	for _, held := range h {
		stored = strconv.AppendInt(stored, int64(held.Card), 10)
		if held.Hidden {
			stored = append(stored, 'h')
		}
		if held.Locked {
			stored = append(stored, 'l')
		}
		if held.Corrected {
			stored = append(stored, 'c')
		}
		stored = append(stored, ' ')
	}
	return bytes.TrimSpace(stored), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (h *Hand) UnmarshalText(stored []byte) error {
	*h = make(Hand, 0, bytes.Count(stored, []byte(" "))+1)
	for one := range bytes.FieldsSeq(stored) {
		one, corrected := bytes.CutSuffix(one, []byte("c"))
		one, locked := bytes.CutSuffix(one, []byte("l"))
		one, hidden := bytes.CutSuffix(one, []byte("h"))
		card, err := strconv.Atoi(string(one))
		if err != nil {
			return err
		}
		*h = append(*h, Held{Card: CardID(card), Hidden: hidden, Locked: locked, Corrected: corrected})
	}
	return nil
}
