package table

import (
	"bytes"
	stdjson "encoding/json"
	"hash/maphash"
	"slices"

	"github.com/goccy/go-json"

	"shinpan/combat"
	"shinpan/combat/skill"
	"shinpan/internal/recent"
)

// A battle's cards are most of its JSON, and seldom change. So they are cut out before the rest is
// decoded, and put back in after it is encoded. Neither text can occur in a string, whose quotes are escaped.
const (
	cardsKey = `"engine":{"cards":`
	// cardsGap stands in their place meanwhile.
	cardsGap = `[null]`
)

// maxCardBytes bounds the JSON of the lists that are kept. Decoded, they take up to fifteen times as
// much, all of which the garbage collector has to visit.
const maxCardBytes = 1 << 20

// A cardList is a battle's cards with their JSON. Many requests share it, so nothing in it may change.
type cardList struct {
	cards  []*skill.Card
	stored []byte
}

// cardLists finds a list by its JSON, so it cannot give a stale one.
type cardLists struct {
	seed   maphash.Seed
	byHash *recent.Cache[uint64, cardList]
}

func newCardLists() cardLists {
	return cardLists{maphash.MakeSeed(), recent.New[uint64, cardList](maxCardBytes)}
}

func (c cardLists) decode(stored []byte) (cardList, error) {
	hash := maphash.Bytes(c.seed, stored)
	if known := c.byHash.Get(hash); bytes.Equal(known.stored, stored) {
		return known, nil
	}
	var cards []*skill.Card
	if err := json.Unmarshal(stored, &cards); err != nil {
		return cardList{}, err
	}
	list := cardList{slices.Clip(cards), bytes.Clone(stored)}
	c.byHash.Put(hash, list, len(stored))
	return list, nil
}

// decodeBattle fills a blank battle, and returns its cards as they were stored.
func (c cardLists) decodeBattle(stored []byte, battle combat.Battle) (cardList, error) {
	world, hasEngine := battle.(skill.World)
	at := bytes.Index(stored, []byte(cardsKey+"["))
	if !hasEngine || at < 0 {
		return cardList{}, unmarshalBattle(stored, battle)
	}
	start := at + len(cardsKey)
	end := start + arrayLength(stored[start:])
	list, err := c.decode(stored[start:end])
	if err != nil {
		return list, err
	}
	err = unmarshalBattle(slices.Concat(stored[:start], []byte(cardsGap), stored[end:]), battle)
	world.Skills().Cards = list.cards
	return list, err
}

func unmarshalBattle(stored []byte, battle combat.Battle) error {
	// Going through json.Unmarshal would scan it twice more.
	if own, reads := battle.(json.Unmarshaler); reads {
		return own.UnmarshalJSON(stored)
	}
	return json.Unmarshal(stored, battle)
}

// arrayLength returns the length of the JSON array that data starts with.
func arrayLength(data []byte) int {
	for i, depth := 0, 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
		case '[':
			depth++
		case ']':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return len(data)
}

// encodeBattle returns a battle's JSON. It has a gap for the cards if those are still the list's.
func (l cardList) encodeBattle(battle combat.Battle) ([]byte, error) {
	if world, hasEngine := battle.(skill.World); hasEngine && l.stored != nil && slices.Equal(world.Skills().Cards, l.cards) {
		world.Skills().Cards = []*skill.Card{nil}
		defer func() { world.Skills().Cards = l.cards }()
	}
	// goccy/go-json would save 60 µs, and keep 9 MB of compiled code for the effects' recursive types.
	return stdjson.Marshal(battle)
}

// fillGap puts the cards into JSON that holds what encodeBattle returned.
func (l cardList) fillGap(encoded []byte) []byte {
	at := bytes.Index(encoded, []byte(cardsKey+cardsGap))
	if at < 0 {
		return encoded
	}
	start := at + len(cardsKey)
	return slices.Concat(encoded[:start], l.stored, encoded[start+len(cardsGap):])
}
