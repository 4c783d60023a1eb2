package library

import (
	"slices"

	"shinpan/combat/pack"
)

// A card's setting is found by listing every sheet in a catalog. A narrowed catalog lists only the
// few that matter, so that the cost does not grow with the book and no other's secret is named.
type narrowIndex struct {
	scope  pack.Catalog
	listed []pack.Entry
}

func narrowed(scope pack.Catalog, listed []pack.Entry) pack.Catalog {
	return pack.Catalog{{System: scope[0].System, Index: narrowIndex{scope, listed}}}
}

// Find implements pack.Index.
func (n narrowIndex) Find(key pack.Key) (pack.Entry, pack.Catalog) {
	if entry, scope := n.scope.Find(key.Kind, key.ID); entry != nil {
		return entry, narrowed(scope, n.listed)
	}
	return nil, nil
}

// All implements pack.Index.
func (n narrowIndex) All(kind pack.Kind) []pack.Entry {
	return slices.DeleteFunc(slices.Clone(n.listed), func(entry pack.Entry) bool { return entry.Kind() != kind })
}

// holders lists an entry, and the first few that hold it and that the member can see.
func (s *Shelf) holders(entry pack.Entry) []pack.Entry {
	const most = 12
	holders := []pack.Entry{entry}
	for i := 0; i < len(holders); i++ {
		key := pack.KeyOf(holders[i])
		for r := range s.index.scan(memberLayer{system: s.Format.System}.list(key.Kind, byPart), string(key.ID), false) {
			if len(holders) > most {
				return holders
			}
			if (r.Layer == Book || s.Mine(r)) && s.Listed(r) && key.Kind != pack.Characters && !slices.Contains(holders, r.Entry) {
				holders = append(holders, r.Entry)
			}
		}
	}
	return holders
}

// named returns an entry of a name that can be reached from scope, or nil.
func (s *Shelf) named(scope pack.Catalog, kind pack.Kind, name string) pack.Entry {
	for _, r := range s.Namesakes(kind, name) {
		if entry, _ := scope.Find(kind, r.Heading().ID); entry == r.Entry {
			return entry
		}
	}
	return nil
}

// Around is Scope for describing a record. It lists only what that record's cards depend on.
func (s *Shelf) Around(r *Record) pack.Catalog {
	scope := s.Scope(r)
	if r.Layer != Private && r.Layer != Book {
		return scope
	}
	listed := s.holders(r.Entry)
	for _, part := range s.WithParts(r) {
		listed = append(listed, part.Entry)
		for _, c := range s.Cards(part.Entry) {
			for _, need := range c.Reading().Needs {
				if entry := s.named(scope, need.Kind, need.Name); entry != nil {
					listed = append(listed, entry)
				}
			}
		}
	}
	var once []pack.Entry
	for _, entry := range listed {
		if !slices.Contains(once, entry) {
			once = append(once, entry)
		}
	}
	return narrowed(scope, once)
}
