package library_test

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/pack"
	"shinpan/combat/senretsu"
	"shinpan/internal/chat"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/library"
)

// tiny is the battle-line game with a sample of one weapon.
type tiny struct{ combat.Game }

func (tiny) Info() combat.Info {
	return combat.Info{Format: senretsu.Format, Sample: []byte("system: senretsu\nweapons: [{id: sword, name: Sword, hit: 4}]")}
}

func openDB(t testing.TB) *store.DB {
	t.Helper()
	db, err := store.Open(filepath.Join(t.TempDir(), "test.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	return db
}

func load(t testing.TB, db *store.DB, sources ...string) (*library.Library, error) {
	t.Helper()
	var files []string
	for i, source := range sources {
		files = append(files, filepath.Join(t.TempDir(), fmt.Sprint(i, ".yaml")))
		require.NoError(t, os.WriteFile(files[i], []byte("system: senretsu\n"+source), 0o600))
	}
	return library.New(db, []combat.Game{tiny{}}, files)
}

func by(guild chat.GuildID, user chat.UserID) chat.Request {
	return chat.Request{Place: chat.Place{Guild: guild}, User: chat.User{ID: user}}
}

func put(l *library.Library, request chat.Request, entries ...pack.Entry) error {
	_, err := l.Change(request, senretsu.System, func(s *library.Shelf) error {
		for _, entry := range entries {
			s.Put(entry)
		}
		return nil
	})
	return err
}

func hero(weapon pack.ID) pack.Entry {
	return &senretsu.Character{Head: pack.Head{ID: "kai", Name: text.Named("Kai")}, Profile: senretsu.Profile{HP: 9, Main: weapon}}
}

func weapons(count int, words string) []pack.Entry {
	entries := make([]pack.Entry, count)
	for i := range entries {
		entries[i] = &senretsu.Weapon{Head: pack.Head{ID: library.NewID(), Name: text.Named("w"), Text: text.Named(words)}}
	}
	return entries
}

func characters(t *testing.T, l *library.Library, guild chat.GuildID, user chat.UserID) []pack.Entry {
	t.Helper()
	catalog, err := l.Catalog(guild, user, senretsu.System)
	require.NoError(t, err)
	return catalog.All(pack.Characters)
}

func TestEntriesAreOnePersonsInOneServerUntilForgotten(t *testing.T) {
	db := openDB(t)
	l, err := load(t, db)
	require.NoError(t, err)
	require.NoError(t, put(l, by("g", "1"), hero("sword")))
	require.NoError(t, put(l, by("g", "12"), hero("sword")))
	require.NoError(t, l.KeepDraft("g", "1", library.Draft{Form: "f"}))
	assert.Equal(t, []pack.Entry{hero("sword")}, characters(t, l, "g", "1"))
	assert.Empty(t, characters(t, l, "g", "2"))
	assert.Empty(t, characters(t, l, "other", "1"))

	require.NoError(t, db.Update(func(tx *store.Tx) error { return library.Forget(tx, "g", "1") }))
	assert.Empty(t, characters(t, l, "g", "1"))
	assert.Len(t, characters(t, l, "g", "12"), 1)
	draft, err := l.Draft("g", "1")
	require.NoError(t, err)
	assert.Zero(t, draft)
}

func TestFilesFormOneLayerAboveTheSample(t *testing.T) {
	l, err := load(t, nil, "weapons: [{id: axe, name: Axe, hit: 5}, {id: sword, name: Mine, hit: 1}]",
		"characters: [{id: kai, name: Kai, hp: 9, main: axe}]\nweapons: [{id: sword, name: Later, hit: 2}]")
	require.NoError(t, err)
	shared := l.Shared(senretsu.System)
	require.Len(t, shared, 2)
	assert.Len(t, shared[0].Entries, 3)
	sword, _, _ := pack.Get[*senretsu.Weapon](shared, "sword")
	assert.Equal(t, 2, sword.Hit)
}

func TestABadFileIsNamedWithLineFieldAndCause(t *testing.T) {
	_, err := load(t, nil, "weapons: [{id: axe, name: Axe, hti: 5}]")
	assert.ErrorContains(t, err, "0.yaml:2: weapons[axe].hti: There is no field “hti”. Did you mean “hit”?")
	_, err = library.New(nil, nil, []string{"missing.yaml"})
	assert.ErrorContains(t, err, "missing.yaml: The file cannot be read")
}

func TestAnEntryThatLostItsPartIsKeptAndSaysWhyItCannotBePlayed(t *testing.T) {
	db := openDB(t)
	before, err := load(t, db, "weapons: [{id: axe, name: Axe, hit: 5}]")
	require.NoError(t, err)
	require.NoError(t, put(before, by("g", "1"), hero("axe")))

	after, err := load(t, db)
	require.NoError(t, err)
	assert.Empty(t, characters(t, after, "g", "1"))
	_, err = after.Resolve(by("g", "1"), pack.Characters, "Kai")
	assert.ErrorContains(t, err, "A weapon that it uses is gone")
	require.NoError(t, put(after, by("g", "1"), weapons(1, "")...), "it blocks no other change")
	assert.Len(t, characters(t, before, "g", "1"), 1)
}

func TestARefusedOrRepeatedChangeStoresNothing(t *testing.T) {
	l, err := load(t, openDB(t))
	require.NoError(t, err)
	request := by("g", "1")
	request.ID = "77"
	assert.ErrorContains(t, put(l, request, hero("axe")), "weapon that it uses is gone")
	assert.ErrorContains(t, put(l, request, weapons(library.MaxOwn+1, "")...), "10000 entries")
	require.NoError(t, put(l, request, weapons(1, "")...))
	assert.ErrorIs(t, put(l, request, weapons(1, "")...), library.ErrRepeat)
	shelf, err := l.Shelf("g", "1", senretsu.System)
	require.NoError(t, err)
	assert.Len(t, shelf.Own().Entries, 1)
}

func TestConcurrentChangesAllCount(t *testing.T) {
	l, err := load(t, openDB(t))
	require.NoError(t, err)
	var all sync.WaitGroup
	for range 8 {
		all.Go(func() { assert.NoError(t, put(l, by("g", "1"), weapons(1, "")...)) })
	}
	all.Wait()
	shelf, err := l.Shelf("g", "1", senretsu.System)
	require.NoError(t, err)
	assert.Len(t, shelf.Own().Entries, 8)
}

func TestAServerHasALimitOfItsOwn(t *testing.T) {
	db := openDB(t)
	l, err := load(t, db)
	require.NoError(t, err)
	require.NoError(t, put(l, by("g", "2"), weapons(library.MaxOwn, "")...))
	require.NoError(t, put(l, by("g", "3"), weapons(library.MaxShelved-library.MaxOwn-1, "")...))
	require.NoError(t, put(l, by("g", "1"), hero("sword")))
	assert.ErrorContains(t, put(l, by("g", "1"), weapons(1, "")...), "20000 entries in all")
	assert.NoError(t, put(l, by("g", "1"), hero("sword")), "editing still works")
}

func TestADamagedRecordIsCountedAndANewerOneStopsAllChange(t *testing.T) {
	db := openDB(t)
	l, err := load(t, db)
	require.NoError(t, err)
	require.NoError(t, put(l, by("g", "1"), hero("sword")))
	write := func(data string) {
		require.NoError(t, db.Update(func(tx *store.Tx) error {
			return tx.PutEntries("g", store.LibraryRecord{Owner: "1", Name: "senretsu/weapons/axe", Data: []byte(data)})
		}))
	}
	write(`{"format":1,"entry":{"hit":"five"}}`)
	shelf, err := l.Shelf("g", "1", senretsu.System)
	require.NoError(t, err)
	assert.Equal(t, 1, shelf.Damaged())
	assert.Len(t, shelf.Own().Entries, 1)

	write(`{"format":2,"order":"first"}`)
	assert.ErrorIs(t, put(l, by("g", "1"), weapons(1, "")...), library.ErrNewer)
}

func TestADeletedServerIsNotServedFromMemory(t *testing.T) {
	db := openDB(t)
	l, err := load(t, db)
	require.NoError(t, err)
	require.NoError(t, put(l, by("g", "1"), hero("sword")))
	require.NoError(t, db.Update(func(tx *store.Tx) error { return tx.DeleteGuild("g") }))
	assert.Empty(t, characters(t, l, "g", "1"))
}
