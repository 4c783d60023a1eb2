package service_test

import (
	"strings"
	"testing"
	"time"

	"shinpan/internal/app"
	"shinpan/internal/chat"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAReminderThatFellDueDuringAStopIsPostedOnce(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.now = func() time.Time { return time.Now().Add(-13 * time.Hour) }
	h.restart()
	channel := h.NewChannel()
	gm, player := channel.User("gm"), channel.User("player")
	gm.Run("battle start", "encounter", "circus")
	player.Run("join", "character", "akari")
	h.stop()
	// The pace is set with no bot connected, so that no timer can fire by the clock of 13 hours ago.
	db, bot := openApp(t, h.path, app.Options{Now: h.now})
	reply := bot.Handle(t.Context(), chat.Request{Place: placeOf(channel), User: chat.User{ID: chat.UserID(gm.ID)}, Command: "gm pace", Values: map[string]string{"remind": "12"}})
	require.Empty(t, reply.Refused)
	require.NoError(t, db.Close())

	h.now = time.Now
	h.start()
	require.Eventually(t, func() bool { return strings.Contains(channel.Last().Words(), "🔔") }, time.Minute, 20*time.Millisecond)
	assert.Equal(t, []string{player.ID}, channel.Last().Pings)
	assert.NotEmpty(t, channel.Last().Rows, "the board comes with it")

	h.restart()
	_, _, found, err := h.app.NextTimer(time.Now().Add(1000 * time.Hour))
	require.NoError(t, err)
	assert.False(t, found, "nothing is left to fire")
}
