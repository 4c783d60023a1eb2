package library

import (
	"bytes"
	"encoding/json"
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// undoRecord is what a member's latest import changed.
type undoRecord struct {
	ID      pack.ID     `json:"id"`
	System  pack.System `json:"system"`
	Changes []change    `json:"changes"`
}

type change struct {
	Slot   recordAddress   `json:"slot"`
	Before json.RawMessage `json:"before,omitempty"`
	After  json.RawMessage `json:"after,omitempty"`
}

// AllowUndo lets Undo take back all that is changed on this shelf, until the member's next import.
func (s *Shelf) AllowUndo(id pack.ID) { s.undo = id }

// changes lists the slots that hold something else than at first.
func (s *Shelf) changes() (changes []change) {
	for _, at := range s.changed {
		if c := (change{at, s.before[at].encode(), s.held(at).encode()}); !bytes.Equal(c.Before, c.After) {
			changes = append(changes, c)
		}
	}
	return changes
}

// Undo takes back the requester's latest import, if it has the id. It returns the entries that stay
// as they are, because they were changed or put to use since.
func (l *Library) Undo(request chat.Request, id pack.ID) (kept []pack.Entry, err error) {
	var latest undoRecord
	err = l.db.View(func(tx *store.Tx) error {
		data, err := tx.LatestImport(request.Place.Guild, request.User.ID)
		if data != nil {
			err = json.Unmarshal(data, &latest)
		}
		return err
	})
	if err != nil {
		return nil, err
	} else if latest.ID != id {
		return nil, chat.Refuse(chat.Stale, whyNoUndo)
	}
	_, err = l.Change(request, latest.System, func(s *Shelf) (err error) {
		// This takes the import's place, under an id that no button has.
		s.AllowUndo(NewID())
		kept, err = l.revert(s, slices.Clone(latest.Changes))
		return err
	})
	return kept, err
}

func (l *Library) revert(s *Shelf, changes []change) (kept []pack.Entry, err error) {
	// An entry that moved into the book changed two slots, which go back together or not at all.
	stays := map[pack.Key]bool{}
	for _, c := range changes {
		if now := s.held(c.Slot); !bytes.Equal(now.encode(), c.After) {
			if stays[pack.Key{Kind: c.Slot.Kind, ID: c.Slot.ID}] = true; now != nil {
				kept = append(kept, now.Entry)
			}
		}
	}
	// Users go before their parts, so that a part's remaining users are those that stay.
	order := s.kinds("")
	slices.SortStableFunc(changes, func(a, b change) int { return slices.Index(order, a.Slot.Kind) - slices.Index(order, b.Slot.Kind) })
	for _, c := range changes {
		switch now := s.held(c.Slot); {
		case stays[pack.Key{Kind: c.Slot.Kind, ID: c.Slot.ID}]:
		case c.Before != nil:
			r, err := l.decode(c.Slot.holding(c.Before))
			if err != nil {
				return nil, err
			}
			r.parts = s.Parts(r.Entry)
			s.write(r)
		case len(s.index.users(now)) > 0 && !s.Shadows(now):
			kept = append(kept, now.Entry)
		default:
			s.vacate(c.Slot)
		}
	}
	return kept, nil
}

var whyNoUndo = text.New("この読み込みは、もう取り消せません。取り消せるのは、最後の読み込みを1回だけです。", "That import can no longer be undone. Only your latest can, and only once.")
