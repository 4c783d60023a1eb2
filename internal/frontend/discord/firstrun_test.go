package discord_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"shinpan/internal/chat"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/text"
)

const errorTree = `{"code":50035,"message":"Invalid Form Body","errors":{"0":{"name":{"_errors":[{"code":"BASE_TYPE_BAD_LENGTH"}]}}}}`

func TestRefusedRegistrationIsLoggedAndUnhealthy(t *testing.T) {
	r := newRig(t)
	r.Inject(discordtest.Fault{Route: discordtest.Register, Status: 400, Body: errorTree})
	r.start(goodToken, neverDefer)
	r.Until("the start", func() bool { return strings.Contains(r.output.String(), "Invite the bot") })
	assert.ErrorContains(t, r.bot.Health(), "BASE_TYPE_BAD_LENGTH")
	assert.Contains(t, r.output.String(), "BASE_TYPE_BAD_LENGTH")
}

func TestRejectedAutocompleteIsLogged(t *testing.T) {
	r := connected(t, neverDefer)
	r.Inject(discordtest.Fault{Route: callback, Status: 400, Body: errorTree})
	r.alice.Suggest("act", "word", "a")
	assert.Regexp(t, "autocomplete.*BASE_TYPE_BAD_LENGTH", r.output.String())
}

func TestUndeliveredRefusalIsNeverDone(t *testing.T) {
	r := connected(t, neverDefer)
	r.alice.Run("act")
	r.on(func(request chat.Request) chat.Reply { return request.Refuse(chat.Refuse(chat.Forbidden, about)) })
	for _, times := range []int{1, 2} {
		for _, act := range []func(string) *discordtest.Exchange{func(string) *discordtest.Exchange { return r.alice.Run("act") }, r.alice.Press} {
			r.Inject(discordtest.Fault{Route: callback, Status: 400, Body: errorTree, Times: times})
			said := act("next").Text()
			assert.NotContains(t, said, "Done")
			assert.Equal(t, times == 1, strings.Contains(said, "was refused"))
		}
	}
}

func TestNoAccessNamesItsRemedy(t *testing.T) {
	r := connected(t, neverDefer)
	r.say(chat.Message{Lang: text.EN, Detached: true, Body: text.Literal("news")})
	for kind, remedy := range map[discordtest.ChannelType]string{
		discordtest.PrivateThread: "mention the bot there", discordtest.VoiceChannel: "Connect", discordtest.TextChannel: "no bot user",
	} {
		r.channel.ShutOut(kind)
		said := r.alice.Run("act").Text()
		assert.Contains(t, said, remedy)
		assert.NotContains(t, said, "Send Messages")
	}
}

func TestUploadThatMayBeLateIsDeferredFirst(t *testing.T) {
	r := connected(t, neverDefer)
	download := func(size int) (callback int) {
		message := private("here")
		message.Files = []chat.File{{Name: "log.html", Data: make([]byte, size)}}
		r.say(message)
		x := r.alice.Run("act")
		assert.Len(t, x.Messages()[0].Files, 1)
		return callbackOf(x)
	}
	assert.Equal(t, 4, download(1000))
	assert.Equal(t, 5, download(9<<20), "by its size")

	r.bot.UploadBy(time.Nanosecond)
	r.Inject(discordtest.Fault{Route: discordtest.EditByToken, Delay: 100 * time.Millisecond})
	download(1000)
	r.bot.UploadBy(time.Minute)
	assert.Equal(t, 5, download(40_000), "after a slow one")
	assert.Equal(t, 4, download(1000), "after a quick one")
}

func TestCommandWhoseCallbackWasLostIsNotRepeatedUnasked(t *testing.T) {
	r := connected(t, neverDefer)
	var words []string
	r.on(func(request chat.Request) chat.Reply {
		words = append(words, request.Values["word"])
		return chat.Reply{Counted: true, Messages: []chat.Message{board(text.Literal("done"))}}
	})
	r.Inject(tooLate)
	r.alice.Run("act", "word", "a")
	r.alice.Run("act", "word", "b")
	r.alice.Run("act", "word", "b")
	r.channel.User("bob").Run("act", "word", "a")
	asked := r.alice.Run("act", "word", "a")
	assert.True(t, asked.Private())
	assert.Contains(t, asked.Text(), "already counted")
	assert.Equal(t, []string{"a", "b", "b", "a"}, words)

	assert.Contains(t, r.alice.Press("repeat").Text(), "done")
	assert.Contains(t, r.alice.Press("repeat").Text(), "has been used")
	assert.Equal(t, []string{"a", "b", "b", "a", "a"}, words)
}

func TestHeartbeatsGoOnBeforeReady(t *testing.T) {
	r := newRig(t)
	r.SetHeartbeat(50*time.Millisecond, false)
	r.SpoilHandshakes("")
	r.start(goodToken, neverDefer)
	r.Until("heartbeats", func() bool { return r.Gateway().Heartbeats >= 3 })
	assert.Zero(t, r.Gateway().Identifies)
}

func TestCommandsAreTappable(t *testing.T) {
	r := connected(t, neverDefer)
	r.Until("the start", func() bool { return strings.Contains(r.output.String(), "Invite the bot") })
	r.say(board(text.Words(text.Code(text.Literal("/battle show")), text.Literal("`/act`"), text.Code(text.Literal("/act word:a")))))
	assert.Contains(t, r.alice.Run("act").Text(), "</battle show:"+discordtest.CommandID+"> \\`/act\\` `/act word:a`")
	assert.Zero(t, r.Calls(discordtest.GetByToken), "the callback's answer has the board's id")
}
