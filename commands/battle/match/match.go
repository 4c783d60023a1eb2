// Package match finds what someone typed among things that have an id and a name.
package match

import (
	"slices"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Entries makes candidates of a pack's entries.
func Entries(entries []pack.Entry) []Candidate[pack.ID] {
	among := make([]Candidate[pack.ID], len(entries))
	for i, entry := range entries {
		among[i] = Candidate[pack.ID]{ID: entry.Heading().ID, Name: entry.Heading().Name}
	}
	return among
}

// Literals suggests values that are their own labels.
func Literals(values ...string) []chat.Suggestion {
	listed := make([]chat.Suggestion, len(values))
	for i, value := range values {
		listed[i] = chat.Suggestion{Label: text.Literal(value), Value: value}
	}
	return listed
}

// Candidate is something that can be typed by id or by name, and is suggested.
type Candidate[ID ~string] struct {
	ID   ID
	Name text.Text
	// Note follows the name in a suggestion, and may be nil.
	Note text.Text
}

// Label is the name with its note.
func (c Candidate[ID]) Label() text.Text { return text.Aside(c.Name, c.Note) }

// Find returns what someone typed: an id first, then a name, then a whole suggestion.
func Find[ID ~string](typed string, among []Candidate[ID]) (int, bool) {
	for _, matches := range []func(c Candidate[ID]) bool{
		func(c Candidate[ID]) bool { return string(c.ID) == typed },
		func(c Candidate[ID]) bool { return text.Fold(string(c.ID)) == text.Fold(typed) },
		func(c Candidate[ID]) bool { return text.Freeze(c.Name).Is(typed) },
		func(c Candidate[ID]) bool { return text.Freeze(c.Label()).Is(typed) },
	} {
		if i := slices.IndexFunc(among, matches); i >= 0 {
			return i, true
		}
	}
	return 0, false
}

// Pick is Find, with a refusal that names the nearest match. why takes what was typed.
func Pick[ID ~string](typed string, among []Candidate[ID], why *text.Message) (int, error) {
	if i, found := Find(typed, among); found {
		return i, nil
	}
	var words []string
	for _, c := range among {
		name := text.Freeze(c.Name)
		words = append(words, string(c.ID), name.JA, name.EN)
	}
	var hint text.Text
	if nearest := pack.Nearest(typed, words); nearest != "" {
		hint = hintNearest.With(text.Literal(nearest))
	}
	return 0, &chat.Refusal{Code: chat.Unknown, Why: text.Lines(why.With(pack.Quote(typed)), hint)}
}

// Suggestions offers each candidate in autocomplete.
func Suggestions[ID ~string](among []Candidate[ID]) []chat.Suggestion {
	listed := make([]chat.Suggestion, len(among))
	for i, c := range among {
		listed[i] = chat.Suggestion{Label: c.Label(), Value: string(c.ID)}
	}
	return listed
}

// Named makes candidates of ids with names.
func Named[ID ~string](all []combat.Named[ID]) []Candidate[ID] {
	among := make([]Candidate[ID], len(all))
	for i, one := range all {
		among[i] = Candidate[ID]{ID: one.ID, Name: one.Name}
	}
	return among
}

// Pieces makes candidates of pieces.
func Pieces(pieces []combat.Piece) []Candidate[combat.PieceID] {
	among := make([]Candidate[combat.PieceID], len(pieces))
	for i, piece := range pieces {
		among[i] = Candidate[combat.PieceID]{ID: piece.ID, Name: piece.Name}
	}
	return among
}

var hintNearest = text.New("もしかして：{1}", "Did you mean {1}?")
