// Package card reads skills, items, weapons and domain effects in the words of a table's own book.
//
// A card goes through four stages. Its text is split into lines, less its flavor (layout.go), and into
// header fields and sentences (sentences.go). Package wording parses each of those into parts, and the
// parts are put together into abilities (assemble.go). What fits nowhere is left to people (unread.go).
package card

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"shinpan/combat/pack"
	"shinpan/combat/skill"
	"shinpan/combat/skill/effects"
	"shinpan/internal/text"
)

// Limits on a card.
const (
	MaxLength = 1000
	MaxFixes  = 30
	MaxStats  = 20
)

// Written is embedded in each entry that can be given as a card.
type Written struct {
	// Card is read in Japanese if it has that, and is never refused for its wording.
	Card text.Name `json:"card,omitzero"`
	// Settled holds what its owner has said of words that were not understood.
	Settled []Fix `json:"settled,omitempty"`
	// ByHand makes it assisted, however well it reads.
	ByHand bool `json:"by_hand,omitempty"`
	// Kept is the reading that its owner saw as it was saved. It is stored, but is in no pack.
	Kept *Reading `json:"reading,omitempty" pack:"-"`
}

// Fix says what some words of a card mean.
type Fix struct {
	Words string `json:"words"`
	// Means is card text to read in their place. With neither this nor Flavor, they are the GM's.
	Means  string `json:"means,omitempty"`
	Flavor bool   `json:"flavor,omitempty"`
	// Way picks the first or the second reading of a sentence that has two.
	Way int `json:"way,omitempty"`
	// Counter says that they name a counter or a tag, which the card need not give itself.
	Counter bool `json:"counter,omitempty"`
}

// IsCard is whether the entry is given as a card.
func (w *Written) IsCard() bool { return w.Card != text.Name{} }

// Wording returns the words that are read.
func (w *Written) Wording() string { return cmp.Or(w.Card.JA, w.Card.EN) }

// CheckCard reports a card that is past its limits.
func (w *Written) CheckCard(c pack.Checker) {
	if length := max(utf8.RuneCountInString(w.Card.JA), utf8.RuneCountInString(w.Card.EN)); length > MaxLength {
		c.At("card").Fail(faultTooLong, text.Int(length), text.Int(MaxLength))
	}
	c.At("settled").Count(len(w.Settled), 0, MaxFixes)
	for i, fix := range w.Settled {
		if length := max(utf8.RuneCountInString(fix.Words), utf8.RuneCountInString(fix.Means)); length > MaxLength {
			c.At("settled").Item(i).Fail(faultTooLong, text.Int(length), text.Int(MaxLength))
		}
	}
}

// CheckAlone is CheckCard for an entry that has fields which a card takes the place of. given is
// whether any of them is set.
func (w *Written) CheckAlone(c pack.Checker, given bool, fields ...text.Literal) {
	if w.CheckCard(c); w.IsCard() && given {
		c.At("card").Fail(faultCardAndFields, text.ListOf(fields, func(field text.Literal) text.Text { return field }))
	}
}

// GivesForm is whether a skill is a card that gives its owner a new form, which can have a portrait.
func (r *Reader) GivesForm(w *Written, name text.Name) bool {
	return w.IsCard() && r.Of(w, Setting{Name: name}).Has(skill.OfKind(effects.Become))
}

// CheckStats reports what is wrong with a sheet's stats of the table's own.
func CheckStats(c pack.Checker, stats map[string]int) {
	c.Count(len(stats), 0, MaxStats)
	for _, name := range skill.SortedNames(stats) {
		c.At(name).Name(text.Named(name))
		c.At(name).Range(stats[name], -pack.MaxNumber, pack.MaxNumber)
	}
}

// Setting is what a card's meaning depends on, beside its words.
type Setting struct {
	// Name is the card's own, which its first line may repeat.
	Name text.Name
	Slot skill.Slot
	// Owners lists the names of those that hold it, by which it may speak of its owner.
	Owners []text.Name
	// Stats lists the stats of the table's own that its owner has.
	Stats []string
	// Knows reports whether the owner can reach an entry of a name: an enemy to call, an item to
	// spend, or one of its own skills. If it is nil, none can be reached.
	Knows func(kind pack.Kind, name string) bool
}

// The kinds of entry that a card can name, beside skills.
const (
	Enemies pack.Kind = "enemies"
	Items   pack.Kind = "items"
	// Counters stands for the counters and tags that the owner's other cards give.
	Counters pack.Kind = "counters"
	// ownStats stands for Setting.Stats among a reading's Needs.
	ownStats pack.Kind = "stats"
	owners   pack.Kind = "owners"
)

func (s *Setting) has(kind pack.Kind, name string) bool {
	switch kind {
	case ownStats:
		return slices.Contains(s.Stats, name)
	case owners:
		return slices.ContainsFunc(s.Owners, func(owner text.Name) bool { return owner.Is(name) })
	}
	return s.Knows != nil && s.Knows(kind, name)
}

// Site is one card of an entry.
type Site struct {
	// Path leads from the entry to the struct that embeds Written.
	Path    []string
	Written *Written
	Setting Setting
	// Owners lists those known to hold it, for warnings.
	Owners []Owner
}

// Carrier is an entry that may hold cards. Sites lists those that are given as cards, each with the
// widest setting that the catalog allows: the stats of every sheet that holds it.
type Carrier interface {
	pack.Entry
	Sites(catalog pack.Catalog) []Site
	Reader() *Reader
}

var faultTooLong = text.New("カードが {1} 文字あります。{2} 文字以内にするか、2枚に分けてください。", "This card has {1} characters. Shorten it to {2}, or split it in two.")

var faultCardAndFields = text.New(
	"カード（card）には、タイミング・コスト・回数・効果のすべてを文で書きます。{1} を消すか、card を消してください。",
	"A card says its own timing, cost, limits and effects. Remove {1}, or remove card.")
