package library

import (
	"slices"

	"shinpan/combat/pack"
)

// Needed returns the entries, then all that they lead to, each once: their parts, and the enemies and
// items that their cards name. The samples' are among them only if samples is set.
func (s *Shelf) Needed(samples bool, entries ...pack.Entry) []pack.Entry {
	entries = slices.Clone(entries)
	seen := map[pack.Key]bool{}
	for _, entry := range entries {
		seen[pack.KeyOf(entry)] = true
	}
	add := func(r *Record) {
		if r != nil && !seen[r.Key()] && (samples || r.Layer != Sample) {
			entries, seen[r.Key()] = append(entries, r.Entry), true
		}
	}
	for i := 0; i < len(entries); i++ {
		home := s.at(Private)
		if r := s.Record(pack.KeyOf(entries[i])); r != nil && r.Entry == entries[i] {
			home = r.home()
		}
		for _, key := range s.Parts(entries[i]) {
			add(s.index.resolve(home, key))
		}
		for _, card := range s.Cards(entries[i]) {
			for _, need := range card.Reading().Needs {
				if r := s.Called(need.Kind, need.Name); need.Found && need.Kind != pack.Skills && r != nil && s.Listed(r) {
					add(r)
				}
			}
		}
	}
	return entries
}
