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

// Subjects lists those in the entry and its parts who can have a portrait.
func (h Shelved) Subjects() []Subject {
	var subjects []Subject
	var seen []pack.Key
	count := map[text.Name]int{}
	for _, key := range append([]pack.Key{h.Key()}, h.Shelf.Parts(h.Entry)...) {
		record := h.Shelf.Record(key)
		if record == nil || slices.Contains(seen, key) || key.Kind == pack.Characters && key != h.Key() {
			continue
		}
		seen = append(seen, key)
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
