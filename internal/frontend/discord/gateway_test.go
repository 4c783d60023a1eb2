package discord_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"

	"shinpan/internal/frontend/discord"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/shard"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(lingering{m}) }

// lingering outwaits the second for which discordgo sleeps after it closes a link.
type lingering struct{ *testing.M }

func (l lingering) Run() int {
	defer time.Sleep(1200 * time.Millisecond)
	return l.M.Run()
}

var goodToken = discord.Options{Token: discordtest.Token}

func TestLostLinkResumesAndMissesNothing(t *testing.T) {
	for name, lose := range map[string]func(*rig){
		"dropped":       (*rig).Drop,
		"closed":        func(r *rig) { r.CloseWith(4000) },
		"asked to move": func(r *rig) { r.SendFrame(`{"op":7,"d":null}`) },
	} {
		t.Run(name, func(t *testing.T) {
			r := connected(t, neverDefer)
			lose(r)
			assert.Contains(t, r.alice.Run("act").Text(), "step 1")
			history := r.Gateway()
			assert.Equal(t, []int{1, 1, 0}, []int{history.Identifies, history.Resumes, history.Goodbyes})
			r.Until("health", r.bot.Connected)
		})
	}
}

func TestEventsOfAnySizePassThrough(t *testing.T) {
	r := connected(t, neverDefer)
	for i, size := range []int{1, 200, 5000, 300_000} {
		r.SendFrame(fmt.Sprintf(`{"op":0,"s":1,"t":"GUILD_CREATE","d":{"id":"1","name":%q}}`, strings.Repeat("x", size)))
		assert.Contains(t, r.alice.Run("act").Text(), fmt.Sprint("step ", i+1))
	}
	assert.Len(t, r.Gateway().Dials, 1)
}

func TestSilentLinkIsNoticedAndResumed(t *testing.T) {
	r := newRig(t)
	r.SetHeartbeat(200*time.Millisecond, true)
	r.start(goodToken, neverDefer)
	r.Until("a resume", func() bool { return r.Gateway().Resumes > 0 })
	assert.Zero(t, r.Gateway().Goodbyes)
}

func TestEndedSessionIsReplaced(t *testing.T) {
	for name, end := range map[string]func(*rig){
		"timed out": func(r *rig) { r.CloseWith(4009) },
		"invalid":   func(r *rig) { r.SendFrame(`{"op":9,"d":false}`) },
	} {
		t.Run(name, func(t *testing.T) {
			r := connected(t, neverDefer)
			end(r)
			r.Until("a new session", func() bool { return r.Gateway().Identifies == 2 })
			assert.Contains(t, r.alice.Run("act").Text(), "step 1")
			assert.Zero(t, r.Gateway().Resumes)
			assert.Len(t, r.Gateway().Dials, 2)
		})
	}
}

func TestFatalCloseEndsWithItsCause(t *testing.T) {
	for code, cause := range map[int]string{4004: "token", 4010: "shard", 4011: "shard_count", 4012: "version", 4013: "intents", 4014: "intent"} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			r := connected(t, neverDefer)
			r.CloseWith(code)
			err := r.ended()
			require.ErrorContains(t, err, fmt.Sprint(code))
			require.ErrorContains(t, err, cause)
			assert.Len(t, r.Gateway().Dials, 1)
			assert.False(t, r.bot.Connected())
		})
	}
}

func TestRejectedTokenEndsTheRun(t *testing.T) {
	for _, route := range []discordtest.Route{"", discordtest.GetGateway, discordtest.Register} {
		t.Run(string(route), func(t *testing.T) {
			r := newRig(t)
			options := goodToken
			if route == "" {
				options.Token = "SECRET"
			}
			r.Inject(discordtest.Fault{Route: route, Status: 401})
			r.start(options, neverDefer)
			assert.ErrorIs(t, r.ended(), discord.ErrBadToken)
		})
	}
}

func TestTroubledStartIsOutlasted(t *testing.T) {
	r := newRig(t)
	r.Inject(discordtest.Fault{Route: discordtest.GetGateway, Status: 502})
	r.Inject(discordtest.Fault{Route: discordtest.Register, Status: 503, Times: 6})
	// Either opcode deadlocks discordgo when it comes before READY.
	r.SpoilHandshakes(`{"op":7}`, `{"op":11}`)
	r.start(goodToken, neverDefer)
	r.WaitReady(1)
	assert.Contains(t, r.alice.Run("act").Text(), "step 1")
}

func TestReconnectsBackOff(t *testing.T) {
	r := newRig(t)
	r.RejectWith(4000)
	r.start(goodToken, neverDefer)
	r.Until("six dials", func() bool { return len(r.Gateway().Dials) >= 6 })
	dials := r.Gateway().Dials
	// Only a lower bound, which a busy machine cannot break.
	assert.Greater(t, dials[5].Sub(dials[4]), 10*20*time.Millisecond)
}

func TestShutdownCutsAStalledHandshake(t *testing.T) {
	r := newRig(t)
	r.SpoilHandshakes("")
	r.start(goodToken, neverDefer)
	r.Until("a dial", func() bool { return len(r.Gateway().Dials) == 1 })
	r.stop()
	assert.NoError(t, r.ended())
}

func TestOneProcessRunsARangeOfShards(t *testing.T) {
	r := newRig(t)
	r.start(discord.Options{Token: discordtest.Token, Shards: shard.Range{Last: 2, Count: 3}}, neverDefer)
	r.WaitReady(3)
	for n := 1; n <= 3; n++ {
		assert.Contains(t, r.NewChannel().User("bob").Run("act").Text(), fmt.Sprint("step ", n))
	}
	assert.Equal(t, 1, r.Calls(discordtest.Register))
}
