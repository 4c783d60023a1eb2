package table_test

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/combat/dice"
	"shinpan/combat/pack"
	"shinpan/internal/chat"
	"shinpan/internal/games"
	"shinpan/internal/text"
	"shinpan/store"
	"shinpan/store/table"
)

var (
	here = chat.Place{Guild: "server", Channel: "here"}
	noon = time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC)
)

// stored is a database with a battle at here, in which alice has the piece akari.
type stored struct {
	*table.Repository
	t  *testing.T
	db *store.DB
}

func newStored(t *testing.T) *stored {
	db, err := store.Open(filepath.Join(t.TempDir(), "tables.db"))
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, db.Close()) })
	s := &stored{t: t, db: db}
	s.restart()
	game := games.Rules()[0]
	samples, problems := pack.Parse(game.Info().Sample, []pack.Format{game.Info().Format}, nil)
	require.Empty(t, problems)
	catalog, run := pack.Catalog{samples}, &combat.Run{Dice: dice.Seeded(1, 0)}
	s.change(func(tb *table.Table) {
		encounter, _ := catalog.Find(pack.Encounters, "circus")
		character, _ := catalog.Find(pack.Characters, "akari")
		require.NoError(t, tb.Open(run, game, encounter, catalog, "gm"))
		require.Nil(t, tb.Battle.Join(run, character, catalog, "alice", false))
	})
	return s
}

func (s *stored) restart() {
	s.Repository = table.NewRepository(s.db, []combat.Game{games.Rules()[0]}, text.EN)
}

func (s *stored) change(edit func(*table.Table)) {
	_, err := s.Move(here, "", func(t *table.Table) error { edit(t); return nil })
	require.NoError(s.t, err)
}

func (s *stored) read() *table.Table {
	t, err := s.Read(here)
	require.NoError(s.t, err)
	return t
}

func (s *stored) due() []table.Timer {
	due, err := s.Due(noon.AddDate(1, 0, 0))
	require.NoError(s.t, err)
	return due
}

func TestAFailedOrRepeatedChangeStoresNothing(t *testing.T) {
	s := newStored(t)
	failure := errors.New("no")
	_, err := s.Change(here, "1", func(tb *table.Table) error { tb.Auto = true; return failure })
	require.ErrorIs(t, err, failure)
	assert.False(t, s.read().Auto)

	tick := func(tb *table.Table) error { tb.Tick(); return nil }
	_, err = s.Change(here, "1", tick)
	require.NoError(t, err)
	_, err = s.Change(here, "1", tick)
	require.ErrorIs(t, err, table.ErrRepeat)
	assert.Equal(t, 1, s.read().Clock)
}

func TestUndoRestoresTheSnapshotAndLeavesTheSettings(t *testing.T) {
	s := newStored(t)
	s.change(func(tb *table.Table) {
		tb.Auto = true
		tb.Record(combat.Event{Text: text.Literal("alice's own words"), Public: true}, &store.Speech{}, "alice")
		tb.Record(combat.Event{Text: text.Literal("a secret")}, nil, "")
		tb.Record(combat.Event{Text: text.Literal("auto"), Public: true}, nil, "")
	})
	assert.False(t, s.read().SinceStep)
	s.change(func(tb *table.Table) { tb.NoOdds = true })
	s.change(func(tb *table.Table) {
		assert.True(t, tb.SinceStep)
		step, found, err := tb.LastStep()
		require.NoError(t, err)
		require.True(t, found)
		assert.Equal(t, "auto", step.What.EN, "a step is named by no secret, and by nothing that can be deleted")
		require.NoError(t, tb.Rewind(step))
	})
	assert.False(t, s.read().Auto)
	assert.True(t, s.read().NoOdds)
}

func TestAButtonGoesStaleOnlyForItsOwnPiece(t *testing.T) {
	var clock table.ButtonClock
	clock.Tick()
	clock.Touch("ann")
	assert.False(t, clock.Fresh("ann", 0))
	assert.True(t, clock.Fresh("bo", 0))
	clock.Renew()
	assert.False(t, clock.Fresh("bo", 0))
	assert.True(t, clock.Fresh("bo", 1))
}

func TestOnlyATableThatNeedsTheBotHasATimer(t *testing.T) {
	s := newStored(t)
	s.change(func(tb *table.Table) { tb.Waits = map[chat.UserID]table.Wait{"alice": {Since: noon}} })
	assert.Empty(t, s.due())

	s.change(func(tb *table.Table) { tb.Remind, tb.Deadline = time.Hour, 2*time.Hour })
	s.restart()
	require.Len(t, s.due(), 1)
	assert.WithinDuration(t, noon.Add(time.Hour), s.due()[0].Due, 0)

	s.change(func(tb *table.Table) { tb.Channel = "there" })
	for range 2 {
		require.Len(t, s.due(), 1)
		assert.EqualValues(t, "there", s.due()[0].Place.Channel)
		s.restart()
	}
	require.Len(t, s.due(), 1)
	require.NoError(t, s.DeleteServer(here.Guild))
	assert.Empty(t, s.due())
}

func TestATimerThatIsTakenAwayBeforeTheStoredOnesAreReadStaysAway(t *testing.T) {
	s := newStored(t)
	require.NoError(t, s.db.Update(func(tx *store.Tx) error { return tx.PutTimer(here, noon) }))
	s.restart()
	require.Len(t, s.due(), 1)
	s.restart()
	s.Postpone(here, time.Time{})
	assert.Empty(t, s.due())
}

func TestStandingAnswersOfTheFirstReleaseAreKept(t *testing.T) {
	s := newStored(t)
	require.NoError(t, s.db.Update(func(tx *store.Tx) error {
		old, _, err := tx.Table(here)
		old.Settings = []byte(`{"started":1,"habits":{"akari":{"defend":"take","declare":"skill:push"},"boss":{"respond":"keep"}}}`)
		return errors.Join(err, tx.PutTable(here, old))
	}))
	assert.EqualValues(t, "take", s.read().StandingAnswer("akari", "defend"))
	assert.EqualValues(t, "skill:push", s.read().StandingAnswer("akari", combat.AboutCard("push")))
	assert.EqualValues(t, "keep", s.read().StandingAnswer("boss", "respond"))
}

func TestAFriendRunsAPieceButDoesNotHoldIt(t *testing.T) {
	tb := newStored(t).read()
	tb.GoAway("alice", "bob")
	assert.True(t, tb.Runs("bob", "akari") && !tb.Holds("bob", "akari") && tb.Holds("alice", "akari"))
	assert.EqualValues(t, "bob", tb.Runner("akari"))
	tb.GoAway("bob", "carol")
	assert.True(t, tb.LeftToBot("akari"))
	assert.False(t, tb.Runs("carol", "akari") || tb.LeftToBot("boss"))
}

func TestAForgottenUserLeavesNoTrace(t *testing.T) {
	s := newStored(t)
	s.change(func(tb *table.Table) {
		tb.RememberName(chat.User{ID: "alice", Name: "Alice"})
		tb.SetStandingAnswer("akari", "defend", "take")
		tb.GoAway("alice", "bob")
		tb.GoAway("carol", "alice")
		tb.NoteActed("alice", noon)
		tb.Waits = map[chat.UserID]table.Wait{"alice": {Since: noon}}
	})
	whole, err := s.Forget(here.Guild, "alice", func(*store.Tx) error { return nil })
	require.NoError(t, err)
	assert.True(t, whole)
	require.NoError(t, s.db.View(func(tx *store.Tx) error {
		left, _, err := tx.Table(here)
		assert.NotContains(t, string(left.Snapshot)+string(left.Settings), "alice")
		return err
	}))
}

func TestButtonsFromBeforeARestoreAreToldApart(t *testing.T) {
	s, backup := newStored(t), newStored(t)
	before := s.read().ButtonKey()
	s.restart()
	require.Equal(t, before, s.read().ButtonKey())
	require.NoError(t, backup.db.CopyGuilds(s.db, []chat.GuildID{here.Guild}, true))
	assert.NotEqual(t, before, s.read().ButtonKey())
}
