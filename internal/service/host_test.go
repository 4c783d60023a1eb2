package service_test

import (
	"encoding/json"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"shinpan/combat/dice"
	"shinpan/commands/battle/view"
	"shinpan/internal/app"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/discordtest"
	"shinpan/store"
)

// A host runs the whole bot in the test's process, on seeded dice, against a stand-in.
type host struct {
	*discordtest.Server
	t    testing.TB
	path string
	dice dice.Source
	now  func() time.Time
	db   *store.DB
	app  *app.App
	stop func()
}

func newHost(t testing.TB) *host {
	h := &host{Server: discordtest.New(t), t: t, path: filepath.Join(t.TempDir(), "bot.db"), dice: dice.Scripted(dice.Seeded(1, 0))}
	// Minutes pass between any two presses, so that no ping is held.
	var readings atomic.Int64
	h.now = func() time.Time { return time.Now().Add(time.Duration(readings.Add(1)) * time.Minute) }
	h.start()
	return h
}

func (h *host) start() {
	db, bot := openApp(h.t, h.path, app.Options{Dice: h.dice, Now: h.now})
	disconnect := h.Connect(bot)
	h.db, h.app, h.stop = db, bot, func() { disconnect(); require.NoError(h.t, db.Close()) }
}

func (h *host) restart() {
	h.stop()
	h.ExpireTokens()
	h.start()
}

func openApp(t testing.TB, path string, options app.Options) (*store.DB, *app.App) {
	db, err := store.Open(path)
	require.NoError(t, err)
	t.Cleanup(func() { _ = db.Close() })
	options.DB = db
	bot, err := app.New(options)
	require.NoError(t, err)
	return db, bot
}

func placeOf(channel *discordtest.Channel) chat.Place {
	return chat.Place{Guild: chat.GuildID(channel.Guild), Channel: chat.ChannelID(channel.ID)}
}

func stateOf(t testing.TB, bot *app.App, channel *discordtest.Channel) *view.State {
	stored, err := bot.Tables.Read(placeOf(channel))
	require.NoError(t, err)
	state, err := view.StateOf(stored)
	require.NoError(t, err)
	return state
}

// A tally is a battle in which one action, add, can be repeated at will and counted afterwards.
type tally struct {
	channel *discordtest.Channel
	gm      discordtest.User
}

func newTally(channel *discordtest.Channel) tally {
	gm := channel.User("gm of " + channel.ID)
	gm.Run("battle start", "encounter", senretsu.encounter)
	gm.Run("join", "character", "tsubaki")
	return tally{channel, gm.Hasty()}
}

func (c tally) add(say string) *discordtest.Exchange {
	return c.gm.Run("gm set", "piece", "tsubaki", "stat", "score", "value", "+1", "say", say)
}

func (c tally) count(t testing.TB, bot *app.App) int {
	var pieces map[string]struct{ Score int }
	require.NoError(t, json.Unmarshal(stateOf(t, bot, c.channel).Pieces, &pieces))
	return pieces["tsubaki"].Score
}
