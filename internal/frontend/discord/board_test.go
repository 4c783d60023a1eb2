package discord_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
	"shinpan/internal/frontend/discord"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/text"
)

func TestBoardIsEditedInPlaceWhileItIsLast(t *testing.T) {
	r := connected(t, neverDefer)
	r.alice.Run("act")
	assert.Equal(t, 7, callbackOf(r.alice.Press("next")))
	assert.Equal(t, []string{"step 1\nstep 2\nwaiting"}, r.public())
	last := r.channel.Last()
	require.Len(t, last.Files, 1, "pictures must not pile up")
	assert.Equal(t, "the map", last.Files[0].Alt)
}

func TestABoardHasItsPictureFirstAndItsWordsNextToTheButtons(t *testing.T) {
	r := connected(t, neverDefer)
	message, alice := board(text.Literal("result")), chat.User{ID: chat.UserID(r.alice.ID)}
	message.Status, message.Pings = alice.Mention(), []chat.UserID{alice.ID}
	r.say(message)
	r.alice.Run("act")
	last, mention := r.channel.Last(), "<@"+r.alice.ID+">"
	assert.Equal(t, mention, last.Content, "only a ping stands above the picture")
	assert.Len(t, last.Pings, 1)
	require.Len(t, last.Embeds, 2)
	assert.Equal(t, "attachment://board.png", last.Embeds[0].Image.URL)
	assert.Equal(t, "result\n"+mention, last.Embeds[1].Description)
}

func TestBoardIsPostedAnew(t *testing.T) {
	for name, next := range map[string]func(*rig){
		"after a command":     func(r *rig) { r.alice.Run("act") },
		"after someone wrote": func(r *rig) { r.channel.Chat(); r.alice.Press("next") },
		"when tokens expired": func(r *rig) { r.ExpireTokens(); r.alice.Run("act") },
		"for another player": func(r *rig) {
			message := board(text.Literal("step 2"))
			message.Continues = false
			r.say(message)
			r.alice.Press("next")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := connected(t, neverDefer)
			r.alice.Run("act")
			next(r)
			require.Equal(t, []string{"step 1", "step 2\nwaiting"}, r.public())
			old := r.channel.Public()[0]
			assert.Zero(t, len(old.Rows)+len(old.Files)+len(old.Embeds))
		})
	}
}

func TestBoardWithNothingToTellIsDeletedOnceSuperseded(t *testing.T) {
	r := connected(t, neverDefer)
	r.say(board(nil))
	r.alice.Run("act")
	r.alice.Run("act")
	assert.Equal(t, []string{"waiting"}, r.public())
}

func TestPrivatePanelEditsTheBoard(t *testing.T) {
	r := connected(t, neverDefer)
	r.say(board(text.Literal("move")), private("panel", button("panel")))
	r.alice.Run("act")
	r.alice.Press("panel")
	r.ExpireTokens()
	r.alice.Press("panel")
	assert.Equal(t, []string{"move\nmove\nmove\nwaiting"}, r.public())
	assert.Len(t, r.alice.Sees(), 2)
	assert.Equal(t, 1, r.Calls(discordtest.Edit), "the channel is the way only once the token has expired")
}

func TestDeletedBoardIsPostedAgain(t *testing.T) {
	r := connected(t, neverDefer)
	r.say(board(text.Literal("move")), private("panel", button("panel")))
	r.alice.Run("act")
	r.channel.Delete(r.channel.Last())
	r.alice.Press("panel")
	assert.Equal(t, []string{"move\nwaiting"}, r.public())

	r.say(board(text.Literal("again")))
	message, next, _ := r.alice.Find("next")
	r.channel.Delete(message)
	r.alice.Use(message, next)
	assert.Equal(t, []string{"again\nwaiting"}, r.public())
}

func TestBoardFromBeforeARestartIsTidiedWhenPressed(t *testing.T) {
	r := connected(t, neverDefer)
	r.alice.Run("act")
	r.stop()
	require.NoError(t, r.ended())
	r.Forget()
	r.start(discord.Options{Token: discordtest.Token}, neverDefer)
	r.WaitReady(1)
	r.alice.Press("next")
	require.Len(t, r.public(), 2)
	assert.Empty(t, r.channel.Public()[0].Rows)
}

func TestBoardsKeepTheOrderOfTheirActions(t *testing.T) {
	r := connected(t, neverDefer)
	r.on(func(request chat.Request) chat.Reply { return chat.Say(board(text.Literal(request.Values["word"]))) })
	r.Inject(discordtest.Fault{Route: discordtest.Callback, Delay: 100 * time.Millisecond})
	var want []string
	var last *discordtest.Exchange
	for n := range 8 {
		want = append(want, fmt.Sprint(n))
		last = r.channel.User(want[n]).Hasty().Run("act", "word", want[n])
	}
	last.Wait()
	want[7] += "\nwaiting"
	assert.Equal(t, want, r.public())
}

func TestMissingPermissionsAreNamed(t *testing.T) {
	r := connected(t, neverDefer)
	r.channel.Deny(discordtest.AttachFiles)
	r.alice.Run("act")
	r.alice.Press("next")
	last := r.channel.Last()
	assert.Regexp(t, "^step 1\nstep 2\nthe map\nwaiting\n.*Attach Files", last.Words())
	assert.Empty(t, last.Files)

	r.channel.Deny(discordtest.EmbedLinks)
	r.alice.Run("act")
	last = r.channel.Last()
	assert.Contains(t, last.Words(), "Embed Links")
	assert.Len(t, last.Files, 1)

	thread := r.channel.Thread()
	thread.Deny(discordtest.SendMessages)
	assert.NotContains(t, thread.User("bob").Run("act").Text(), "permission")
	thread.Deny(discordtest.SendInThreads)
	assert.Contains(t, thread.User("bob").Run("act").Text(), "Send Messages in Threads")
}

func TestRefusedPostIsSentAgainInAPlainerForm(t *testing.T) {
	for want, fault := range map[string]discordtest.Fault{
		"(?s)the map.*Attach Files": {Status: http.StatusForbidden, Code: 50013},
		"(?s)the map.*too large":    {Status: http.StatusRequestEntityTooLarge, Code: 40005},
		"AutoMod":                   {Status: http.StatusBadRequest, Code: 200000},
	} {
		t.Run(want, func(t *testing.T) {
			r := connected(t, neverDefer)
			fault.Route = discordtest.Callback
			r.Inject(fault)
			r.alice.Run("act")
			require.Len(t, r.public(), 1)
			assert.Regexp(t, want, r.channel.Last().Words())
			assert.Len(t, r.channel.Last().Controls(), 1)
		})
	}
}
