package library

import (
	"slices"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/text"
)

// MaxReaders is how many members one entry can be lent to.
const MaxReaders = 10

// Share puts an entry that the member may change in the book, with its private parts. It gives a
// *chat.Refusal if another's entry there has the id of one of them.
func (s *Shelf) Share(key pack.Key, role ShareReason) error {
	r := s.Record(key)
	if !s.CanChange(r) {
		return nil
	}
	return s.share(r, role, r.Owner, true)
}

// ShareAll shares the entries of an import. Those that only its encounters use stay secret.
func (s *Shelf) ShareAll(keys []pack.Key) error {
	brought := &pack.Pack{}
	for _, key := range keys {
		brought.Entries = append(brought.Entries, s.Record(key).Entry)
	}
	secret := secrets(pack.Catalog{brought})
	for _, key := range keys {
		role := Chosen
		if secret[key] {
			role = Secret
		}
		if err := s.Share(key, role); err != nil {
			return err
		}
	}
	return nil
}

func (s *Shelf) share(r *Record, role ShareReason, owner chat.User, replace bool) error {
	shared := *r
	shared.Layer, shared.Role, shared.Owner, shared.Readers = Book, role, owner, nil
	if s.Mine(&shared) {
		shared.Owner = s.member
	}
	there := s.index.find(s.at(Book), r.Key())
	switch {
	case there == nil:
	case there == r || pack.Same(there.Entry, r.Entry):
		shared = *there
	case !replace:
		return nil
	case s.CanChange(there):
		shared.Owner, shared.Role, shared.order = there.Owner, there.Role, there.order
	default:
		return chat.Refuse(chat.Forbidden, whyTaken, s.Title(r), there.Owner.Mention())
	}
	// Of two reasons to be there, the more open one counts.
	if role == Chosen || role == Part && shared.Role == Secret {
		shared.Role = role
	}
	s.vacate(r.slot())
	s.write(&shared)
	return s.shareParts(&shared, replace)
}

// shareParts brings along what a record in the book refers to. Unless replace is set, the book's
// own entries stay as they are.
func (s *Shelf) shareParts(r *Record, replace bool) error {
	for _, key := range r.parts {
		role := Part
		if key.Kind != pack.Characters && (r.Kind() == pack.Encounters || r.Role == Secret) {
			role = Secret
		}
		part := s.index.resolve(s.at(Private), key)
		if part == nil || part.Layer != Private && (part.Role != Secret || role == Secret || !s.CanChange(part)) {
			continue
		}
		if err := s.share(part, role, r.Owner, replace); err != nil {
			return err
		}
	}
	return nil
}

// Withdraw takes an entry out of the book, with the parts that came along for it alone, and leaves
// it with its owner. Other members who use it keep a private copy.
func (s *Shelf) Withdraw(key pack.Key) error {
	r := s.Record(key)
	if !s.CanChange(r) || r.Layer != Book {
		return nil
	}
	if user := s.userInBook(r); user != nil {
		return chat.Refuse(chat.Forbidden, whyBookUses, s.Title(r), s.Title(user))
	}
	s.withdraw(r)
	return nil
}

func (s *Shelf) withdraw(r *Record) {
	s.leaveCopies(r, r.Owner.ID)
	s.vacate(r.slot())
	private := *r
	private.Layer, private.Role = Private, Chosen
	if s.held(private.slot()) == nil {
		s.write(&private)
	}
	for _, key := range r.parts {
		part := s.index.find(s.at(Book), key)
		if part != nil && part.Role != Chosen && part.Owner.ID == r.Owner.ID && s.userInBook(part) == nil {
			s.withdraw(part)
		}
	}
}

func (s *Shelf) userInBook(r *Record) *Record {
	users := s.index.users(r)
	if i := slices.IndexFunc(users, func(user *Record) bool { return user.Layer == Book }); i >= 0 {
		return users[i]
	}
	return nil
}

// leaveCopies gives a private copy of a record to each member, but one, whose private entries use it.
func (s *Shelf) leaveCopies(r *Record, except chat.UserID) {
	for _, user := range s.index.users(r) {
		if user.Layer == Private && user.Owner.ID != except {
			s.write(&Record{Entry: r.Entry, System: r.System, Owner: user.Owner, parts: r.parts, size: r.size})
		}
	}
}

// Lend sets who else can read and play one of the member's private entries.
func (s *Shelf) Lend(key pack.Key, readers []chat.UserID) error {
	r := s.index.find(s.at(Private), key)
	if r == nil {
		return nil
	}
	lent := *r
	lent.Owner = s.member
	lent.Readers = slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(readers))), func(id chat.UserID) bool { return id == s.member.ID })
	if len(lent.Readers) > MaxReaders {
		return chat.Refuse(chat.TooLarge, whyManyReaders, text.Int(MaxReaders))
	}
	s.write(&lent)
	return nil
}

// Decline stops an entry being lent to the member.
func (s *Shelf) Decline(key pack.Key) {
	lent := s.index.find(s.at(Lent), key)
	if lent == nil {
		return
	}
	for r := range s.index.clone().scan(lent.home().list(key.Kind, byOrder), "", false) {
		if r.order == lent.order {
			s.write(r.without(s.member.ID))
		}
	}
}

func (r *Record) without(reader chat.UserID) *Record {
	changed := *r
	changed.Readers = slices.DeleteFunc(slices.Clone(r.Readers), func(id chat.UserID) bool { return id == reader })
	return &changed
}

var (
	whyTaken       = text.New("{1}は、ブックにある{2}のものと重なります。本人かサーバー管理者に更新を頼むか、複製してからそちらを共有してください。", "The {1} would replace one that {2} keeps in the book. Ask them or a server manager to update it, or copy yours and share the copy.")
	whyBookUses    = text.New("{1}は、ブックにある{2}が使っています。先にそちらをブックから外してください。", "The {1} is used by the {2} in the book. Take that out of the book first.")
	whyManyReaders = text.New("個別に見せられるのは {1} 人までです。全員に見せるなら、ブックに入れてください。", "You can show it to {1} people at most. To show everyone, put it in the book.")
)
