package picture_test

import (
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/store"
	"shinpan/store/picture"
)

type server struct {
	db       *store.DB
	pictures *picture.Store
	used     map[pack.Picture]bool
}

func newServer(t *testing.T) server {
	db, err := store.Open(filepath.Join(t.TempDir(), "db"))
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return server{db, picture.NewStore(db), map[pack.Picture]bool{}}
}

func (s server) add(user chat.UserID, name pack.Picture, size int) error {
	return s.pictures.Add("g", user, []picture.Copy{{Name: name, Data: make([]byte, size)}},
		func() (map[pack.Picture]bool, error) { return s.used, nil }, func() error { s.used[name] = true; return nil })
}

func (s server) has(name pack.Picture) bool { return s.pictures.Of("g")(name) != nil }

func TestAPictureGoesWithItsLastOwner(t *testing.T) {
	s := newServer(t)
	require.NoError(t, s.add("ann", "both", 1))
	require.NoError(t, s.add("bob", "both", 1))
	require.NoError(t, s.add("ann", "hers", 1))
	assert.Nil(t, s.pictures.Of("another server")("hers"))
	forget := func(user chat.UserID) {
		require.NoError(t, s.db.Update(func(tx *store.Tx) error { return tx.DeletePicturesOf("g", user) }))
	}
	forget("ann")
	assert.True(t, s.has("both"))
	assert.False(t, s.has("hers"))
	forget("bob")
	assert.False(t, s.has("both"))
}

func TestUnusedPicturesGiveWayAtALimitAndUsedOnesNever(t *testing.T) {
	s := newServer(t)
	require.NoError(t, s.add("ann", "old", picture.MaxOwn))
	require.NoError(t, s.add("ann", "old", picture.MaxOwn), "the same picture is stored once")
	require.ErrorContains(t, s.add("ann", "new", 1), "One person")
	assert.False(t, s.used["new"] || s.has("new"))

	delete(s.used, "old")
	require.NoError(t, s.add("bob", "his", 1))
	assert.True(t, s.has("old"), "it stays for replays while there is room")
	delete(s.used, "his")
	require.NoError(t, s.add("ann", "new", picture.MaxOwn-1))
	assert.True(t, !s.has("old") && s.has("his"))

	for i := 1; i < picture.MaxServer/picture.MaxOwn; i++ {
		require.NoError(t, s.add(chat.UserID(strconv.Itoa(i)), pack.Picture(strconv.Itoa(i)), picture.MaxOwn))
	}
	require.NoError(t, s.add("cat", "last", 1))
	assert.False(t, s.has("his"))
	require.ErrorContains(t, s.add("cat", "more", 1), "This server")
}
