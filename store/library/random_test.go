package library_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store/library"
)

var members = []chat.UserID{"1", "2", "3"}

// randomEntry draws from so few ids that members' entries clash and shadow each other.
func randomEntry(random *rand.Rand) pack.Entry {
	id := func() pack.ID { return pack.ID(fmt.Sprint("e", random.IntN(2))) }
	head := pack.Head{ID: id(), Name: text.Named(fmt.Sprint("名", random.IntN(3)))}
	profile := senretsu.Profile{HP: 1 + random.IntN(2), Main: id()}
	return []pack.Entry{
		&senretsu.Weapon{Head: head, Hit: random.IntN(2)}, &senretsu.Character{Head: head, Profile: profile},
		&senretsu.Enemy{Head: head, Profile: profile}, &senretsu.Encounter{Head: head, Enemies: []senretsu.Group{{Enemy: id()}}},
	}[random.IntN(4)]
}

// seenBy describes all that each member finds.
func seenBy(t *testing.T, l *library.Library) (seen []string) {
	for _, member := range members {
		shelf, err := l.Shelf("g", member, senretsu.System)
		require.NoError(t, err)
		for _, r := range shelf.Search(library.Query{}) {
			require.True(t, r.Layer != library.Private || r.Owner.ID == member, "another's private entry is listed")
			require.Nil(t, r.Flaw, "a change broke an entry")
			seen = append(seen, fmt.Sprint(member, r.Key(), r.Layer, r.Role, shelf.Call(r), text.Freeze(r.Describe(shelf.Scope(r)))))
		}
	}
	return seen
}

func TestNoChangeBreaksAnEntryOrDiffersAfterARestart(t *testing.T) {
	db, random := openDB(t), rand.New(rand.NewPCG(1, 1))
	l, err := load(t, db)
	require.NoError(t, err)
	accepted := 0
	for range 600 {
		request, entry := by("g", members[random.IntN(3)]), randomEntry(random)
		request.Manager = request.User.ID == "3"
		key, verb := pack.KeyOf(entry), random.IntN(8)
		_, err := l.Change(request, senretsu.System, func(s *library.Shelf) error {
			switch verb {
			case 0:
				s.Remove(key)
			case 1:
				return s.Withdraw(key)
			case 2:
				return s.Share(key, library.Chosen)
			case 3:
				return s.Lend(key, members[:2])
			case 4:
				s.AllowUndo("import")
				s.Put(entry)
				return s.ShareAll([]pack.Key{key})
			default:
				s.Put(entry)
			}
			return nil
		})
		if err == nil && verb == 0 {
			_, err = l.Undo(request, "import")
		}
		if _, refused := errors.AsType[*chat.Refusal](err); !refused {
			require.NoError(t, err)
			accepted++
		}
		restarted, err := load(t, db)
		require.NoError(t, err)
		require.Equal(t, seenBy(t, restarted), seenBy(t, l))
	}
	require.Greater(t, accepted, 300)
}
