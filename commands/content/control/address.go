// Package control is what the library's buttons, menus and forms carry in their tokens.
package control

import (
	"fmt"
	"hash/fnv"
	"strconv"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// Route starts every token of the library's.
const Route = "library"

// What a button, menu or form does.
const (
	New       = "new"
	Edit      = "edit"
	Copy      = "copy"
	Save      = "save"
	Retry     = "retry"
	Show      = "show"
	List      = "list"
	Pick      = "pick"
	Pages     = "pages"
	Legend    = "notation"
	Share     = "share"
	Export    = "export"
	Paste     = "paste"
	Delete    = "delete"
	Remove    = "confirm"
	Portrait  = "portrait"
	Join      = "join"
	Start     = "start"
	Reveal    = "reveal"
	Sharing   = "sharing"
	Publish   = "publish"
	Withdraw  = "withdraw"
	Lend      = "lend"
	Unlend    = "unlend"
	Decline   = "decline"
	Undo      = "undo-import"
	Review    = "review"
	Reading   = "card"
	OpenCard  = "open-card"
	Try       = "try"
	Apply     = "refresh"
	Next      = "next"
	Settle    = "settle"
	Either    = "either"
	Flavor    = "flavor"
	ToGM      = "to-gm"
	Correct   = "correct"
	ByHand    = "by-hand"
	Reset     = "reset"
	Accept    = "accept"
	AcceptAll = "accept-all"
	Teach     = "teach"
	Words     = "words"
	Unteach   = "unteach"
	Replace   = "replace"
)

// Address is what a token holds. It is only ever looked up among the entries that the presser can
// read, so a token gives away nothing of anyone else's.
type Address struct {
	Verb string
	// Argument is the verb's: a page, a game or a place in a list.
	Argument string
	System   pack.System
	Kind     pack.Kind
	ID       pack.ID
	// From is the entry that a copy starts from.
	From pack.ID
	// Stamp sums up what a form opened with.
	Stamp string
}

// Key names the entry on its shelf.
func (a Address) Key() pack.Key { return pack.Key{Kind: a.Kind, ID: a.ID} }

// Original leads to the entry that a copy starts from.
func (a Address) Original() Address { return Address{System: a.System, Kind: a.Kind, ID: a.From} }

// To returns the address with another verb.
func (a Address) To(verb, argument string) Address {
	a.Verb, a.Argument = verb, argument
	return a
}

// Name is the short id that scripts press.
func (a Address) Name() string { return strings.TrimSuffix(a.Verb+":"+a.Argument, ":") }

// Token is the address as a control carries it.
func (a Address) Token() string {
	return strings.Join([]string{Route, a.Name(), a.Value(), string(a.From), a.Stamp}, "|")
}

// Value names the entry in a menu or a suggestion.
func (a Address) Value() string { return string(a.System) + ":" + string(a.Kind) + ":" + string(a.ID) }

func fields(s, separator string, count int) []string {
	return append(strings.SplitN(s, separator, count), make([]string, count)...)
}

// ParseValue reads what Value wrote.
func ParseValue(value string) Address {
	parts := fields(value, ":", 3)
	return Address{System: pack.System(parts[0]), Kind: pack.Kind(parts[1]), ID: pack.ID(parts[2])}
}

// ParseToken reads what Token wrote.
func ParseToken(token string) Address {
	parts := fields(token, "|", 5)
	a := ParseValue(parts[2])
	a.Verb, a.Argument, _ = strings.Cut(parts[1], ":")
	a.From, a.Stamp = pack.ID(parts[3]), parts[4]
	return a
}

// Button leads to the address.
func (a Address) Button(label text.Text, style chat.Style) chat.Button {
	return chat.Button{ID: a.Name(), Token: a.Token(), Label: label, Style: style}
}

// Digest sums a value up in 6 characters at most.
func Digest[T any](value T) string {
	sum := fnv.New32a()
	fmt.Fprint(sum, value)
	return strconv.FormatUint(uint64(sum.Sum32()>>1), 36)
}

// Draft names the form that a draft is of.
func (a Address) Draft() string {
	a.Verb, a.Stamp = Retry, ""
	return a.Token()
}

// Blank stands for no entry as what a new one starts from. It cannot be an id.
const Blank pack.ID = "+"

// AsCorrection marks a draft of a card's reading, as against one of its entry's pages. It cannot be an id.
const AsCorrection pack.ID = "="

// LentEntry is the argument of the public button that shows an entry to its readers.
const LentEntry = "lent"
