package library

import (
	"encoding/json"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"strconv"
	"strings"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// Layer is where an entry is kept. Earlier layers shadow later ones.
type Layer int

const (
	Private Layer = iota
	// Lent is another member's private entry, shown to this one under an id of its own.
	Lent
	Book
	Operator
	Sample
)

// ShareReason says why an entry is among the shared ones.
type ShareReason string

const (
	// Chosen was shared for its own sake.
	Chosen ShareReason = ""
	// Part came along with an entry that uses it.
	Part ShareReason = "part"
	// Secret came along with an encounter. Only its owner finds it, since even a name spoils.
	Secret ShareReason = "secret"
)

// Record is an entry with its place in the library. It is never changed in place.
type Record struct {
	pack.Entry
	System pack.System
	Layer  Layer
	Role   ShareReason
	// Owner is empty for the operator's entries and the samples.
	Owner chat.User
	// Readers are those whom a private entry is lent to.
	Readers []chat.UserID
	// Flaw says why the entry cannot be played, or is nil.
	Flaw text.Text

	// order rises with each new record of a server.
	order int
	parts []pack.Key
	size  int
	// reader is whom a Lent record is for.
	reader chat.UserID
}

// Key names the entry.
func (r *Record) Key() pack.Key { return pack.KeyOf(r.Entry) }

// After reports whether the record was made later than another of the server's.
func (r *Record) After(other *Record) bool { return r.order > other.order }

// lent returns the record as a reader has it.
func (r *Record) lent(reader chat.UserID) *Record {
	lent := *r
	lent.Entry, lent.Layer, lent.Readers, lent.reader = pack.Renamed(r.Entry, r.Heading().Name), Lent, nil, reader
	lent.Heading().ID = r.LentID()
	return &lent
}

// LentID is the id under which readers have a private entry. It clashes with none of theirs.
func (r *Record) LentID() pack.ID {
	sum := fnv.New64a()
	fmt.Fprint(sum, r.slot())
	return pack.ID(strconv.FormatUint(sum.Sum64()>>14, 32))
}

// recordAddress is where a record is stored.
type recordAddress struct {
	Owner  chat.UserID `json:"owner"`
	System pack.System `json:"system"`
	Layer  Layer       `json:"layer"`
	Kind   pack.Kind   `json:"kind"`
	ID     pack.ID     `json:"id"`
}

func (r *Record) slot() recordAddress {
	return recordAddress{r.Owner.ID, r.System, r.Layer, r.Kind(), r.Heading().ID}
}

func (s recordAddress) holding(data []byte) store.LibraryRecord {
	name := fmt.Sprintf("%s/%s/%s", s.System, s.Kind, s.ID)
	if s.Layer == Book {
		name += "/book"
	}
	return store.LibraryRecord{Owner: s.Owner, Name: name, Data: data}
}

// Format is the number of the records that this version writes. Format 0 is a whole shelf in one value.
const Format = 1

// ErrNewer is a library that holds a record of a later Format.
var ErrNewer = errors.New("a newer version of Shinpan stored this library")

// storedRecord is a record as JSON. Its keys are a stored format.
type storedRecord struct {
	Format  int             `json:"format"`
	Order   int             `json:"order"`
	By      string          `json:"by,omitempty"`
	Role    ShareReason     `json:"role,omitempty"`
	Readers []chat.UserID   `json:"readers,omitempty"`
	Entry   json.RawMessage `json:"entry"`
}

// encode returns nil for no record.
func (r *Record) encode() []byte {
	if r == nil {
		return nil
	}
	entry, err := json.Marshal(r.Entry)
	if err != nil {
		panic(err) // every entry survives JSON
	}
	data, _ := json.Marshal(storedRecord{Format, r.order, r.Owner.Name, r.Role, r.Readers, entry}) // plain data
	return data
}

func (l *Library) decode(e store.LibraryRecord) (*Record, error) {
	var stored storedRecord
	err := json.Unmarshal(e.Data, &stored)
	if stored.Format > Format {
		return nil, ErrNewer
	} else if err != nil {
		return nil, err
	}
	path := append(strings.Split(e.Name, "/"), "", "", "")
	r := &Record{
		System: pack.System(path[0]), Role: stored.Role, Owner: chat.User{ID: e.Owner, Name: stored.By}, Readers: stored.Readers,
		order: stored.Order, size: len(stored.Entry),
	}
	if path[3] == "book" {
		r.Layer = Book
	}
	sections := l.Format(r.System).Sections
	i := slices.IndexFunc(sections, func(section pack.Section) bool { return section.Kind == pack.Kind(path[1]) })
	if i < 0 {
		return nil, fmt.Errorf("no game here has %s/%s", path[0], path[1])
	}
	r.Entry = sections[i].New()
	return r, json.Unmarshal(stored.Entry, r.Entry)
}
