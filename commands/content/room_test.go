package content_test

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat/dice"
	"shinpan/internal/app"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/text"
	"shinpan/store"
)

// room is the whole bot behind the stand-in for Discord, which holds every reply to Discord's limits.
type room struct {
	*testing.T
	*discordtest.Channel
	server *discordtest.Server
	dice   *dice.Script
}

func newRoom(t *testing.T) room {
	t.Helper()
	db, err := store.Open(filepath.Join(t.TempDir(), "bot.db"))
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	script := dice.Scripted(dice.Seeded(1, 1))
	bot, err := app.New(app.Options{DB: db, Dice: script, Language: text.EN})
	require.NoError(t, err)
	server := discordtest.New(t)
	server.Connect(bot)
	return room{t, server.NewChannel(), server, script}
}

func (r room) english(name string) discordtest.User {
	user := r.User(name)
	user.Locale = "en-US"
	return user
}

type values = map[string]string

// save submits the form that an exchange opened, which must be accepted.
func (r room) save(opened *discordtest.Exchange, typed values) string {
	r.Helper()
	saved := opened.Form().Submit(typed)
	require.Contains(r, saved.Text(), "✅")
	require.True(r, saved.Private())
	return saved.Text()
}

// public requires an action to have been taken.
func (r room) public(x *discordtest.Exchange) string {
	r.Helper()
	require.False(r, x.Private(), x.Text())
	return x.Text()
}

func filled(opened *discordtest.Exchange) values {
	held := values{}
	for _, field := range opened.Form().Fields {
		held[field.CustomID] = field.Value
	}
	return held
}

func suggested(x *discordtest.Exchange) (names []string) {
	for _, choice := range x.Choices() {
		names = append(names, choice.Name)
	}
	return names
}

func (r room) download(x *discordtest.Exchange) discordtest.File {
	r.Helper()
	require.True(r, x.Private())
	require.Len(r, x.Messages()[0].Files, 1, x.Text())
	return x.Messages()[0].Files[0]
}

func (r room) avenger(user discordtest.User, name, skills string) string {
	r.Helper()
	return r.save(user.Run("character new", "game", "irisbane"), values{"name": name, "skills": skills})
}
