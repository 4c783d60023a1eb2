package library

import (
	"regexp"
	"slices"
	"strconv"

	"shinpan/combat/pack"
	"shinpan/internal/text"
)

var layers = []Layer{Private, Lent, Book, Operator, Sample}

// kinds returns one kind, or for "" every kind, those to play with first.
func (s *Shelf) kinds(kind pack.Kind) []pack.Kind {
	var kinds []pack.Kind
	for _, section := range slices.Backward(s.Format.Sections) {
		if kind == "" || kind == section.Kind {
			kinds = append(kinds, section.Kind)
		}
	}
	return kinds
}

func (s *Shelf) records(layers ...Layer) (all []*Record) {
	for _, layer := range layers {
		for _, kind := range s.kinds("") {
			all = slices.AppendSeq(all, s.index.scan(s.at(layer).list(kind, byOrder), "", false))
		}
	}
	return all
}

// Listed reports whether a record can be offered to the member: it is neither shadowed nor another's secret.
func (s *Shelf) Listed(r *Record) bool {
	return (r.Role != Secret || s.Mine(r)) && (r.Layer <= Lent || s.index.resolve(s.at(Private), r.Key()) == r)
}

// Query says which records are wanted.
type Query struct {
	// Kind is empty for every kind.
	Kind pack.Kind
	// Typed is a part of the name, or the start of the id.
	Typed string
	// Wanted, if set, picks among the records.
	Wanted func(*Record) bool
	// Limit is how many are enough, or 0 for all.
	Limit int
}

// Search returns listed records, the member's own first.
func (s *Shelf) Search(q Query) []*Record {
	var found []*Record
	seen := map[*Record]bool{}
	typed, sortings := text.Fold(q.Typed), []sorting{byOrder}
	if typed != "" {
		sortings = []sorting{byName, byEnding, byID}
	}
	for _, layer := range layers {
		for _, by := range sortings {
			for _, kind := range s.kinds(q.Kind) {
				// Ids that the bot made up would match any letter or two.
				for r := range s.index.scan(s.at(layer).list(kind, by), typed, by != byID || layer > Book || len(typed) > 3) {
					if seen[r] || q.Wanted != nil && !q.Wanted(r) || !s.Listed(r) {
						continue
					}
					if seen[r], found = true, append(found, r); len(found) == q.Limit {
						return found
					}
				}
			}
		}
	}
	return found
}

// Namesakes lists the entries of a kind that go by a name, the member's newest first. It includes
// the samples' secrets, which anyone who knows the name may use.
func (s *Shelf) Namesakes(kind pack.Kind, name string) []*Record {
	var all []*Record
	name = text.Fold(name)
	for _, layer := range layers {
		for _, r := range slices.Backward(slices.Collect(s.index.scan(s.at(layer).list(kind, byName), name, false))) {
			if r.Layer <= Lent || s.index.resolve(s.at(Private), r.Key()) == r {
				all = append(all, r)
			}
		}
	}
	return all
}

// Numbered tells the nth of some namesakes from the others.
func Numbered(name string, n int) string { return name + "〔" + strconv.Itoa(n) + "〕" }

var numbered = regexp.MustCompile(`^(.+)〔([1-9]\d{0,4})〕$`)

// Call returns a record's name, numbered if the name alone means another.
func (s *Shelf) Call(r *Record) text.Name {
	call := func(name string) string {
		if i := slices.Index(s.Namesakes(r.Kind(), name), r); i > 0 {
			return Numbered(name, i+1)
		}
		return name
	}
	name := r.Heading().Name
	if name.JA == name.EN {
		return text.Named(call(name.JA))
	}
	return text.Name{JA: call(name.In(text.JA)), EN: call(name.In(text.EN))}
}

// Called returns the entry that goes by an id, a name or what Call gave, or nil.
func (s *Shelf) Called(kind pack.Kind, typed string) *Record {
	found, nth := s.Namesakes(kind, typed), 1
	if parts := numbered.FindStringSubmatch(text.Fold(typed)); parts != nil && found == nil {
		found = s.Namesakes(kind, parts[1])
		nth, _ = strconv.Atoi(parts[2]) // the pattern holds digits
	}
	byID := s.Record(pack.Key{Kind: kind, ID: pack.ID(typed)})
	switch {
	case nth > len(found) && byID != nil && byID.Layer == Book && !s.Listed(byID):
		return nil
	case nth > len(found) || byID != nil && byID.Layer <= found[nth-1].Layer:
		return byID
	}
	return found[nth-1]
}
