package library

import (
	"shinpan/combat/pack"
)

// layerIndex is one layer of a shelf, as a pack's index.
type layerIndex struct {
	shelf *Shelf
	at    memberLayer
	// playable leaves out what has a flaw, and adds to a member's own entries those lent to them.
	playable bool
}

func (l layerIndex) places() []memberLayer {
	if l.playable && l.at.layer == Private {
		return []memberLayer{l.at, {l.at.system, Lent, l.at.member}}
	}
	return []memberLayer{l.at}
}

// Find implements pack.Index.
func (l layerIndex) Find(key pack.Key) (pack.Entry, pack.Catalog) {
	for _, at := range l.places() {
		switch r := l.shelf.index.find(at, key); {
		case r == nil || l.playable && r.Flaw != nil:
		case r.Layer == Lent:
			return r.Entry, l.shelf.Scope(r)
		default:
			return r.Entry, nil
		}
	}
	return nil, nil
}

// All implements pack.Index.
func (l layerIndex) All(kind pack.Kind) (all []pack.Entry) {
	for _, at := range l.places() {
		for r := range l.shelf.index.scan(at.list(kind, byOrder), "", false) {
			if !l.playable || r.Flaw == nil {
				all = append(all, r.Entry)
			}
		}
	}
	return all
}

func (s *Shelf) catalogOf(from memberLayer, playable bool) pack.Catalog {
	var catalog pack.Catalog
	for _, layer := range []Layer{Private, Book} {
		if layer >= from.layer {
			catalog = append(catalog, &pack.Pack{System: from.system, Index: layerIndex{s, memberLayer{from.system, layer, from.member}, playable}})
		}
	}
	if from.layer == Sample {
		return s.shared[1:]
	}
	return append(catalog, s.shared...)
}

// Catalog returns all that the member's entries can refer to: their own, the book, then the packs
// that every server has. It follows the shelf as that changes.
func (s *Shelf) Catalog() pack.Catalog { return s.catalogOf(s.at(Private), false) }

// Playable returns what the member can bring to a battle.
func (s *Shelf) Playable() pack.Catalog { return s.catalogOf(s.at(Private), true) }

// Scope returns the catalog that a record's references lead into.
func (s *Shelf) Scope(r *Record) pack.Catalog { return s.catalogOf(r.home(), false) }
