package discord_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/chat"
	"shinpan/internal/frontend/discord"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/text"
)

type faults = []discordtest.Fault

const (
	always   = -1
	callback = discordtest.Callback
)

var tooLate = discordtest.Fault{Route: callback, Status: http.StatusNotFound, Code: 10062}

func TestTableLearnsTheResultOnce(t *testing.T) {
	for name, faults := range map[string]faults{
		"too late":                  {tooLate},
		"502":                       {{Route: callback, Status: 502, Body: "<html>"}},
		"502 that landed":           {{Route: callback, Status: 502, Lands: true}},
		"503 without end":           {{Route: callback, Status: 503, Times: always}},
		"429":                       {{Route: callback, Status: 429, Body: `{"retry_after":0.05}`}},
		"429 for too long":          {{Route: callback, Status: 429, Body: `{"retry_after":60}`}},
		"429 from a proxy":          {{Route: callback, Status: 429, Body: "<html>", Times: always}},
		"429 that says nothing":     {{Route: callback, Status: 429, Body: "{}", Times: always}},
		"then a 500 that landed":    {tooLate, {Route: discordtest.Post, Status: 500, Lands: true}, {Route: discordtest.Edit, Status: 500, Lands: true}},
		"then a global 429":         {tooLate, {Route: discordtest.Post, Status: 429, Body: `{"retry_after":0.05,"global":true}`}},
		"then an expired token":     {tooLate, {Route: discordtest.EditByToken, Status: 401, Code: 50027, Times: always}},
		"then a board too old":      {tooLate, {Route: discordtest.EditByToken, Status: 429, Code: 30046, Body: `{"retry_after":900}`}},
		"the board's id is unknown": {{Route: callback, Status: 502, Lands: true}, {Route: discordtest.GetByToken, Status: 500, Times: always}},
	} {
		for _, way := range []string{"command", "button"} {
			t.Run(name+"/"+way, func(t *testing.T) {
				r := connected(t, neverDefer)
				r.alice.Run("act")
				for _, fault := range faults {
					r.Inject(fault)
				}
				if way == "command" {
					r.alice.Run("act")
				} else {
					r.alice.Press("next")
				}
				assert.EqualValues(t, 2, r.handled.Load())
				assert.Equal(t, 1, strings.Count(strings.Join(r.public(), "\n"), "step 2"))
				assert.Len(t, r.channel.Last().Controls(), 1)
				assert.LessOrEqual(t, r.Calls(callback), 5, "retries are bounded")
			})
		}
	}
}

func TestDeadTokenLosesThePrivateMessageOnly(t *testing.T) {
	for name, fault := range map[string]discordtest.Fault{
		"too late": tooLate,
		"expired":  {Route: discordtest.FollowUp, Status: 401, Code: 50027},
	} {
		t.Run(name, func(t *testing.T) {
			r := connected(t, neverDefer)
			r.say(private("SECRET one"), board(text.Literal("news")), private("SECRET two"))
			r.Inject(fault)
			r.alice.Run("act")
			assert.Equal(t, []string{"news\nwaiting"}, r.public())
			assert.LessOrEqual(t, r.Calls(discordtest.FollowUp), 1, "a dead token is not used again")
		})
	}
}

func TestSpentRouteIsLeftAloneUntilItResets(t *testing.T) {
	r := connected(t, neverDefer)
	r.say(chat.Message{Lang: text.EN, Detached: true, Body: text.Literal("news")})
	r.Inject(discordtest.Fault{Route: discordtest.Post, Header: http.Header{
		"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"600"},
	}})
	r.alice.Run("act")
	assert.Contains(t, r.alice.Run("act").Text(), "could not be posted")
	assert.Equal(t, 1, r.Calls(discordtest.Post))

	other := r.channel.Sibling()
	other.User("bob").Run("act")
	assert.Len(t, other.Public(), 1)
}

func TestRedeliveryIsIgnored(t *testing.T) {
	r := connected(t, neverDefer)
	r.alice.Run("act").Redeliver()
	r.alice.Run("act")
	assert.EqualValues(t, 2, r.handled.Load())
	assert.Equal(t, 2, r.Calls(callback))

	// After a restart only the handler knows, and says so by an empty reply.
	r.say()
	r.alice.Hasty().Run("act")
	r.Until("the handler", func() bool { return r.handled.Load() == 3 })
	r.Settle()
	assert.Equal(t, 2, r.Calls(callback))

	// Or it changed nothing, and only Discord knows.
	r.say(board(text.Literal("again")))
	r.Inject(discordtest.Fault{Route: callback, Status: 400, Code: 40060})
	assert.Empty(t, r.alice.Run("act").Messages())
}

func TestPanicSpoilsNothingElse(t *testing.T) {
	r := connected(t, neverDefer)
	r.on(func(chat.Request) chat.Reply { panic("SECRET") })
	broken := r.alice.Run("act")
	assert.True(t, broken.Private())
	assert.Contains(t, broken.Text(), "went wrong")
	assert.Contains(t, r.output.String(), "fault_test.go", "the stack is logged")

	undrawable := board(text.Literal("news"))
	undrawable.Picture.PNG = func() []byte { panic("SECRET") }
	r.say(undrawable)
	r.alice.Run("act")
	assert.Equal(t, []string{"news\nthe map\nwaiting"}, r.public())
}

func TestFloodStarvesNobodyElse(t *testing.T) {
	for name, flood := range map[string]struct {
		limit int
		user  func(n int) string
	}{
		"user":   {discord.MaxPerUser, func(int) string { return "flooder" }},
		"server": {discord.MaxPerServer, func(n int) string { return fmt.Sprint("flooder ", n) }},
	} {
		t.Run(name, func(t *testing.T) {
			r := connected(t, neverDefer)
			r.TravelLight()
			stuck := make(chan struct{})
			defer close(stuck)
			r.on(func(request chat.Request) chat.Reply {
				if request.User.Name != "bob" {
					<-stuck
				}
				return chat.Say(private("served"))
			})
			var excess *discordtest.Exchange
			for n := range flood.limit + 1 {
				excess = r.channel.Sibling().User(flood.user(n)).Hasty().Run("act")
			}
			bob := r.NewChannel().User("bob").Hasty().Run("act")
			for x, want := range map[*discordtest.Exchange]string{excess: "混み合って", bob: "served"} {
				<-x.Attempted()
				said, _ := x.Original()
				assert.Contains(t, said.Words(), want)
			}
		})
	}
}

func TestShutdownFinishesWhatIsInFlight(t *testing.T) {
	r := connected(t, neverDefer)
	release := r.stalled(chat.Say(board(text.Literal("last words"))))
	r.alice.Hasty().Run("act")
	r.Until("the handler", func() bool { return r.handled.Load() == 1 })
	r.stop()
	r.Until("the goodbye", func() bool { return r.Gateway().Goodbyes == 1 })
	time.AfterFunc(20*time.Millisecond, release)
	require.NoError(t, r.ended())
	assert.Equal(t, []string{"last words\nwaiting"}, r.public())
}
