package service_test

import (
	"bytes"
	"image/png"
	"net/http"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/combat"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/playtest"
)

// playUntil plays a party until done, and fails if the battle seems to go nowhere.
func playUntil(t testing.TB, p *party, done func() bool) {
	t.Helper()
	for steps := 0; !done(); steps++ {
		require.Less(t, steps, 3000, "stuck at: %s", p.board().Words())
		p.step().Wait()
	}
}

func TestWholeBattleWithARestartInMidPrompt(t *testing.T) {
	for _, game := range scenarios {
		t.Run(game.encounter, func(t *testing.T) {
			t.Parallel()
			h := newHost(t)
			p := newParty(h.NewChannel(), game, 1)
			playUntil(t, p, p.prompted)
			before, board, asked := stateOf(t, h.app, p.channel), p.board(), p.awaited()[0]
			require.NotEmpty(t, before.Prompts)

			h.restart()
			require.Equal(t, before, stateOf(t, h.app, p.channel))
			answer, _ := p.pick(board)
			require.False(t, asked.Use(board, answer).Wait().Private(), "a button from before the restart was refused")

			playUntil(t, p, p.over)
			after := stateOf(t, h.app, p.channel)
			assert.Equal(t, combat.Over, after.Phase)
			assert.NotNil(t, after.Winner)

			public := p.channel.Public()
			last := public[len(public)-1]
			require.Len(t, last.Files, 1)
			assert.NotEmpty(t, last.Files[0].Alt)
			_, err := png.Decode(bytes.NewReader(last.Files[0].Data))
			require.NoError(t, err)
			for _, old := range public[:len(public)-1] {
				assert.Empty(t, old.Rows, "only the newest board has buttons")
			}
			assert.True(t, slices.ContainsFunc(public, func(m discordtest.Message) bool { return len(m.Pings) > 0 }))
			t.Logf("%d interactions, %d public messages, round %d", h.Calls(discordtest.Callback), len(public), after.Round)
		})
	}
}

func logLength(t *testing.T, h *host, channel *discordtest.Channel) int {
	stored, err := h.app.Tables.Read(placeOf(channel))
	require.NoError(t, err)
	entries, err := stored.Log()
	require.NoError(t, err)
	return len(entries)
}

// The tables share the renderer, the library and the store.
func TestConcurrentTablesOfBothGamesPlayOn(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	var parties []*party
	for i := range 4 {
		parties = append(parties, newParty(h.NewChannel(), scenarios[i%2], uint64(i)))
	}
	for range 24 {
		var sent []*discordtest.Exchange
		for _, p := range parties {
			sent = append(sent, p.step())
		}
		for _, x := range sent {
			x.Wait()
		}
	}
	for _, p := range parties {
		assert.Positive(t, stateOf(t, h.app, p.channel).Round, p.board().Words())
	}
}

func TestConcurrentPressesEachCountOnce(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	p := newParty(h.NewChannel(), irisbane, 1)
	playUntil(t, p, func() bool { return len(p.agenda) == 0 })
	logged := logLength(t, h, p.channel)

	// Two players at once, each with a double click.
	var enter []func() *discordtest.Exchange
	for _, player := range p.players[:2] {
		player.Press("entry").Wait()
		offer, cell, found := player.Find("position:3")
		require.True(t, found)
		enter = append(enter, func() *discordtest.Exchange { return player.Use(offer, cell) })
	}
	for _, press := range []*discordtest.Exchange{enter[0](), enter[1](), enter[0](), enter[1]()} {
		press.Wait()
	}
	assert.Equal(t, logged+2, logLength(t, h, p.channel))

	// Undo makes the action legal again, and its old button stale.
	p.gm.Run("undo").Wait()
	state := stateOf(t, h.app, p.channel)
	assert.True(t, enter[1]().Wait().Private())
	assert.Equal(t, state, stateOf(t, h.app, p.channel))
}

func TestRedeliveryCountsOnceEvenAfterARestart(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	c := newTally(h.NewChannel())
	first := c.add("first").Wait()
	first.Redeliver()
	h.restart()
	first.Redeliver()
	c.add("second").Wait()
	assert.Equal(t, 2, c.count(t, h.app))
	assert.Equal(t, 4, h.Calls(discordtest.Callback))
}

func TestActionCountsOnceAndIsShownDespiteAFault(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	c := newTally(h.NewChannel())
	refuse := func(fault discordtest.Fault) func() {
		fault.Route = discordtest.Callback
		return func() { h.Inject(fault) }
	}
	for i, spoil := range []func(){
		refuse(discordtest.Fault{Status: http.StatusNotFound, Code: 10062}),
		refuse(discordtest.Fault{Status: http.StatusBadGateway, Lands: true}),
		refuse(discordtest.Fault{Status: http.StatusServiceUnavailable}),
		refuse(discordtest.Fault{Status: http.StatusTooManyRequests, Body: `{"retry_after":0.1}`}),
		func() { c.channel.Delete(c.channel.Last()) },
		h.ExpireTokens,
		h.Drop,
		func() { c.channel.Deny(discordtest.AttachFiles) },
	} {
		spoil()
		said := "fault " + strconv.Itoa(i)
		c.add(said).Wait()
		assert.Equal(t, i+1, c.count(t, h.app))
		showing := slices.DeleteFunc(c.channel.Public(), func(m discordtest.Message) bool { return !strings.Contains(m.Words(), said) })
		assert.Len(t, showing, 1, said)
	}
	assert.Regexp(t, "(?s)52/52.*Attach Files", c.channel.Last().Words(), "the board goes on in words")
}

func TestThreadAndParentKeepSeparateBattles(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	parent := newTally(h.NewChannel())
	thread := newTally(parent.channel.Thread())
	thread.add("in the thread").Wait()
	assert.Equal(t, []int{0, 1}, []int{parent.count(t, h.app), thread.count(t, h.app)})
}

func TestATableMovesOnlyWhereBothTheMemberAndTheBotMayWrite(t *testing.T) {
	t.Parallel()
	here := newHost(t).NewChannel()
	there, gm := here.Sibling(), here.User("gm")
	gm.Run("battle start", "encounter", "circus").Wait()
	there.DenyUsers(discordtest.SendMessages)
	assert.Regexp(t, "may not write|書き込めません", gm.Run("gm move", "channel", there).Text())
	there.DenyUsers(0)
	there.Deny(discordtest.SendMessages)
	assert.Contains(t, gm.Run("gm move", "channel", there).Text(), "Send Messages")
	assert.Empty(t, there.Public())
	there.Deny(0)
	gm.Run("gm move", "channel", there).Wait()
	assert.NotEmpty(t, there.Public())
}

// Each round is a step of play and four cheap interactions, all from people never seen before.
func TestNoLeakOver100000Interactions(t *testing.T) {
	const tables, perRound = 4, 5
	total := playtest.Scaled(0, 100_000)
	if total == 0 {
		t.Skip("set SHINPAN_LONG=1")
	}
	h := newHost(t)
	h.TravelLight()
	var parties []*party
	for i := range tables {
		parties = append(parties, newParty(h.NewChannel(), scenarios[i%2], uint64(i)))
	}
	passerBy := h.NewChannel().User("passer-by").Hasty()
	sent := 0
	measureAt := func(interactions int) (heap uint64, goroutines int) {
		for ; sent < interactions; sent += tables * perRound {
			var round []*discordtest.Exchange
			for i, p := range parties {
				passerBy.ID = strconv.Itoa(sent + i + 1)
				round = append(round, p.step(), passerBy.Run("roll", "dice", "2d6"), passerBy.Run("help"),
					passerBy.Run("attack"), passerBy.Suggest("battle start", "encounter", ""))
			}
			for _, x := range round {
				x.Wait()
			}
		}
		h.ExpireTokens()
		runtime.GC()
		runtime.GC() // the second empties the pools
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return stats.HeapAlloc, runtime.NumGoroutine()
	}
	// By a third of the way, the bounded caches are full.
	warmHeap, warmGoroutines := measureAt(total / 3)
	heap, goroutines := measureAt(total)
	t.Logf("live heap %d KB, then %d KB; goroutines %d, then %d", warmHeap>>10, heap>>10, warmGoroutines, goroutines)
	assert.Less(t, heap, warmHeap+2<<20, "that is 32 bytes an interaction")
	assert.Less(t, goroutines, warmGoroutines+60, "only idle connections may come and go")
}

func TestEveryNumberIsRegisteredWithItsBounds(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	for _, command := range playtest.Open(t, playtest.Options{}).App.Commands() {
		for _, option := range command.Options {
			if option.Type == chat.IntegerOption && option.Choices == nil {
				_, most := h.Bounds(command.Path, option.Name)
				assert.NotNil(t, most, "give %s: of /%s a Min and a Max", option.Name, command.Path)
			}
		}
	}
	least, most := h.Bounds("entry", "position")
	assert.Equal(t, []*int{new(1), new(6)}, []*int{least, most})
}
