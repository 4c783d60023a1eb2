package text

import (
	"cmp"
	"strings"
	"unicode/utf16"

	"github.com/goccy/go-json"
	"golang.org/x/text/unicode/norm"
)

// Name is users' text in one language or both. A reader gets the other when theirs is empty.
// In JSON it is a string, or {"ja": …, "en": …}.
type Name struct {
	JA string `json:"ja,omitempty"`
	EN string `json:"en,omitempty"`
}

// Named returns a name that reads the same in both languages.
func Named(s string) Name { return Name{JA: s, EN: s} }

// Freeze turns t into plain text in both languages, for storing.
func Freeze(t Text) Name { return Name{JA: Plain(t, JA), EN: Plain(t, EN)} }

// In returns the name for a reader of lang.
func (n Name) In(lang Lang) string {
	if lang == EN {
		return cmp.Or(n.EN, n.JA)
	}
	return cmp.Or(n.JA, n.EN)
}

// OrNil returns nil for an empty name, so that Join and Pair leave it out.
func (n Name) OrNil() Text {
	if n == (Name{}) {
		return nil
	}
	return n
}

// Is reports whether someone who typed s meant this name, in either language.
func (n Name) Is(s string) bool {
	s = Fold(s)
	return s != "" && (s == Fold(n.JA) || s == Fold(n.EN))
}

func (n Name) write(w *writer) { w.words(n.In(w.lang)) }

type bothNames Name

// MarshalJSON writes a plain string where the languages agree.
func (n Name) MarshalJSON() ([]byte, error) {
	if n.JA == n.EN {
		return json.Marshal(n.JA)
	}
	return json.Marshal(bothNames(n))
}

// UnmarshalJSON reads either form.
func (n *Name) UnmarshalJSON(data []byte) error {
	if len(data) > 0 && data[0] == '"' {
		err := json.Unmarshal(data, &n.JA)
		n.EN = n.JA
		return err
	}
	return json.Unmarshal(data, (*bothNames)(n))
}

var minusSigns = strings.NewReplacer("−", "-", "‐", "-", "–", "-")

// Fold evens out what keyboards vary: width, case, minus signs and outer spaces.
func Fold(s string) string {
	return minusSigns.Replace(strings.ToLower(strings.TrimSpace(norm.NFKC.String(s))))
}

// Length counts s as Discord's limits do, in UTF-16 units.
func Length(s string) int {
	n := 0
	for _, r := range s {
		n += utf16.RuneLen(r)
	}
	return n
}

// Clip shortens s to a Length of at most limit, marking the cut.
func Clip(s string, limit int) string {
	if Length(s) <= limit {
		return s
	}
	n := 0
	for i, r := range s {
		if n += utf16.RuneLen(r); n >= limit {
			return s[:i] + "…"
		}
	}
	return s
}
