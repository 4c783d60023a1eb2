package library

import (
	"cmp"
	"regexp"
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Whose says where a record is from, and is nil for a private one.
func (r *Record) Whose() text.Text {
	switch r.Layer {
	case Private:
		return nil
	case Lent:
		return wordLent.With(text.Literal(r.Owner.Name))
	case Book:
		return text.Join(text.Literal("・"), wordBook, text.Named(r.Owner.Name).OrNil())
	case Operator:
		return wordOperator
	}
	return wordSample
}

// NamedRecord is a record under the name that tells it from its namesakes.
type NamedRecord struct {
	*Record
	Called text.Name
}

// Note says where the entry is from, and warns of a flaw. It may be nil.
func (o NamedRecord) Note() text.Text {
	return text.List(o.Whose(), text.When(o.Flaw != nil, wordBroken))
}

// Offers is Search over some games, or all, with the requester's own records first. Only as many
// as a menu holds are returned.
func (l *Library) Offers(request chat.Request, q Query, systems ...pack.System) ([]NamedRecord, error) {
	q.Limit = chat.MaxSuggestions
	var offers []NamedRecord
	shelves := map[pack.System]*Shelf{}
	for _, format := range l.formats {
		if systems != nil && !slices.Contains(systems, format.System) {
			continue
		}
		shelf, err := l.ShelfFor(request, format.System)
		if err != nil {
			return nil, err
		}
		shelves[format.System] = shelf
		for _, r := range shelf.Search(q) {
			offers = append(offers, NamedRecord{Record: r})
		}
	}
	slices.SortStableFunc(offers, func(a, b NamedRecord) int { return int(a.Layer - b.Layer) })
	offers = offers[:min(len(offers), q.Limit)]
	for i, offer := range offers {
		offers[i].Called = shelves[offer.System].Call(offer.Record)
	}
	return offers, nil
}

// Resolve returns the id of the entry that someone means to play, in some games or all, or else what
// they typed. It gives a *chat.Refusal that says why, if that entry has a flaw.
func (l *Library) Resolve(request chat.Request, kind pack.Kind, typed string, systems ...pack.System) (string, error) {
	var byID, byName []*Record
	for _, format := range l.formats {
		if systems != nil && !slices.Contains(systems, format.System) {
			continue
		}
		shelf, err := l.ShelfFor(request, format.System)
		if err != nil {
			return "", err
		}
		byID = append(byID, shelf.Record(pack.Key{Kind: kind, ID: pack.ID(typed)}))
		byName = append(byName, cmp.Or(shelf.Called(kind, typed), shelf.Called(kind, WithoutNote(typed))))
	}
	best := cmp.Or(topmost(byID), topmost(byName))
	switch {
	case best == nil:
		return typed, nil
	case best.Flaw != nil:
		return "", chat.Refuse(chat.BadInput, whyUnplayable, best.Heading().Name, best.Flaw)
	}
	return string(best.Heading().ID), nil
}

// topmost returns the record of the earliest layer, passing over any that are nil.
func topmost(records []*Record) (top *Record) {
	for _, r := range records {
		if r != nil && (top == nil || r.Layer < top.Layer) {
			top = r
		}
	}
	return top
}

var note = regexp.MustCompile(`(?: \([^()]*\)|（[^（）]*）)$`)

// WithoutNote returns the name in a suggestion's label, which Discord may send in the place of its value.
func WithoutNote(label string) string { return note.ReplaceAllString(label, "") }

var (
	wordLent      = text.New("{1}から", "from {1}")
	wordBook      = text.New("ブック", "book")
	wordOperator  = text.New("共有", "shared")
	wordSample    = text.New("サンプル", "sample")
	wordBroken    = text.New("⚠️要修正", "⚠️ needs mending")
	whyUnplayable = text.New("「{1}」は、このままでは戦闘に使えません。{2}\n`/library edit` で直せます。", "“{1}” cannot be used in a battle as it is. {2}\n`/library edit` opens it.")
)
