package skill

import (
	"encoding/json"
	"sync"
)

// A battle is loaded for every request, and most of it is cards, which never change. So those that
// were decoded lately are kept by their stored form, up to maxDecoded bytes of that.
var decoded struct {
	sync.Mutex
	cards map[string]*Card
	size  int
}

const maxDecoded = 512 << 10

// UnmarshalJSON restores a card, which may share its abilities with others.
func (c *Card) UnmarshalJSON(data []byte) error {
	decoded.Lock()
	known := decoded.cards[string(data)]
	decoded.Unlock()
	if known == nil {
		type fields Card
		known = new(Card)
		if err := json.Unmarshal(data, (*fields)(known)); err != nil {
			return err
		}
		remember(string(data), known)
	}
	*c = *known
	return nil
}

func remember(stored string, card *Card) {
	decoded.Lock()
	defer decoded.Unlock()
	if decoded.size += len(stored); decoded.cards == nil || decoded.size > maxDecoded {
		decoded.cards, decoded.size = map[string]*Card{}, len(stored)
	}
	decoded.cards[stored] = card
}
