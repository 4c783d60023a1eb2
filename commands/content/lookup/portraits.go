package lookup

import (
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

// Subject is someone in an entry, or among its enemies, who can have a portrait.
type Subject struct {
	pack.Portrayed
	Key pack.Key
	// Index is its place among its entry's portraits.
	Index int
	// Label tells it from namesakes, as a boss's phase from the boss.
	Label text.Name
}

// Subjects lists those who can have a portrait in the entry and in what it leads to, such as the
// phase that an enemy's skill gives.
func (h Shelved) Subjects() []Subject {
	var subjects []Subject
	count := map[text.Name]int{}
	keys := []pack.Key{h.Key()}
	for next := 0; next < len(keys); next++ {
		key := keys[next]
		record := h.Shelf.Record(key)
		if record == nil {
			continue
		}
		for _, part := range h.Shelf.Parts(record.Entry) {
			if part.Kind != pack.Characters && !slices.Contains(keys, part) {
				keys = append(keys, part)
			}
		}
		for i, portrayed := range pack.Portraits(record.Entry) {
			s := Subject{portrayed, key, i, portrayed.Name}
			if count[s.Name]++; count[s.Name] > 1 {
				s.Label = text.Freeze(text.Aside(s.Name, text.Int(count[s.Name])))
			}
			subjects = append(subjects, s)
		}
	}
	return subjects
}
