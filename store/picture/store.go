package picture

import (
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
)

// Limits on the copies that are kept. A person's must fit in one file that can be sent and imported.
const (
	MaxOwn    = 8 << 20
	MaxServer = 64 << 20
)

// Source returns the copy of a name, or nil if there is none.
type Source func(pack.Picture) []byte

// Store keeps each server's copies, above those of the operator's packs. It is safe for concurrent use.
type Store struct {
	db     *store.DB
	shared map[pack.Picture][]byte
}

// NewStore returns a store. With a nil db, it has only what is shared.
func NewStore(db *store.DB) *Store { return &Store{db, map[pack.Picture][]byte{}} }

// Share lets every server show copies. It is for start-up, before any other use.
func (s *Store) Share(copies []Copy) {
	for _, c := range copies {
		s.shared[c.Name] = c.Data
	}
}

// Of returns the copies that a server can show.
func (s *Store) Of(guild chat.GuildID) Source {
	return func(name pack.Picture) []byte {
		data := s.shared[name]
		if data == nil && name != "" && s.db != nil {
			// A picture that cannot be read is drawn as none.
			_ = s.db.View(func(tx *store.Tx) error { data = tx.Picture(guild, string(name)); return nil })
		}
		return data
	}
}

// Add stores copies as a person's, once save has stored the entries that name them. If they would
// pass a limit, the copies that no entry names any more (see used) give way. Until then those stay,
// for the replays of earlier battles. Where that is not enough, Add refuses and save does not run.
func (s *Store) Add(guild chat.GuildID, user chat.UserID, copies []Copy, used func() (map[pack.Picture]bool, error), save func() error) error {
	if len(copies) == 0 {
		return save()
	}
	var stored map[string]store.StoredPicture
	if err := s.db.View(func(tx *store.Tx) error { stored = tx.Pictures(guild); return nil }); err != nil {
		return err
	}
	unused, err := makeRoom(stored, user, copies, used)
	if err != nil {
		return err
	}
	if err := save(); err != nil {
		return err
	}
	return s.db.Update(func(tx *store.Tx) error {
		for _, name := range unused {
			if err := tx.DeletePicture(guild, name); err != nil {
				return err
			}
		}
		for _, c := range copies {
			if err := tx.PutPicture(guild, user, string(c.Name), c.Data); err != nil {
				return err
			}
		}
		return nil
	})
}

// makeRoom returns the copies that must go: the person's own unused ones, and then everyone's.
func makeRoom(stored map[string]store.StoredPicture, user chat.UserID, copies []Copy, used func() (map[pack.Picture]bool, error)) (unused []string, err error) {
	if checkRoom(stored, user, copies) == nil {
		return nil, nil
	}
	named, err := used()
	if err != nil {
		return nil, err
	}
	for _, everyones := range []bool{false, true} {
		for name, picture := range stored {
			if !named[pack.Picture(name)] && (everyones || slices.Contains(picture.Owners, user)) {
				unused = append(unused, name)
				delete(stored, name)
			}
		}
		if err = checkRoom(stored, user, copies); err == nil {
			break
		}
	}
	return unused, err
}

func checkRoom(stored map[string]store.StoredPicture, user chat.UserID, copies []Copy) error {
	own, all := 0, 0
	added := map[string]bool{}
	for _, c := range copies {
		if !added[string(c.Name)] {
			own, all, added[string(c.Name)] = own+len(c.Data), all+len(c.Data), true
		}
	}
	for name, picture := range stored {
		if added[name] {
			continue
		}
		if all += picture.Size; slices.Contains(picture.Owners, user) {
			own += picture.Size
		}
	}
	switch {
	case own > MaxOwn:
		return chat.Refuse(chat.TooLarge, whyOwnFull, text.Int(MaxOwn>>20))
	case all > MaxServer:
		return chat.Refuse(chat.TooLarge, whyServerFull, text.Int(MaxServer>>20))
	}
	return nil
}

var (
	whyOwnFull    = text.New("1人が保存できる画像は、縮小後の合計で{1} MiBまでです。使わない立ち絵を外すか、そのキャラクターを削除してください。", "One person can keep {1} MiB of pictures, after shrinking. Take off portraits that you no longer use, or delete their characters.")
	whyServerFull = text.New("このサーバーに保存できる画像は、全員の合計で{1} MiBまでです。使わない立ち絵を外すか、そのキャラクターを削除してください。", "This server can keep {1} MiB of pictures in all. Take off portraits that are no longer used, or delete their characters.")
)
