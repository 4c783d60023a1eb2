//go:build unix

package service_test

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	random "math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/app"
	"shinpan/internal/chat"
	"shinpan/internal/frontend/discordtest"
	"shinpan/internal/playtest"
	"shinpan/store"
)

var marker = regexp.MustCompile(`action \d+`)

// audit checks a stopped bot's file. An action leaves four traces: the count in the snapshot, a
// log entry, an undo step and its request's id. Each must have all four or none, and all four if
// it was answered.
func audit(t *testing.T, m *machine, c tally, sent map[string]*discordtest.Exchange) (stored, unanswered int) {
	t.Helper()
	db, bot := openApp(t, m.db(), app.Options{})
	defer db.Close()
	require.NoError(t, db.Check(context.Background()))
	place, count := placeOf(c.channel), c.count(t, bot)
	require.NoError(t, db.View(func(tx *store.Tx) error {
		entries, err := tx.Log(place, 1)
		require.NoError(t, err)
		logged := map[string]int{}
		for _, entry := range entries {
			if said := marker.FindString(entry.Lines[0].Text.EN); said != "" {
				logged[said]++
			}
		}
		require.Len(t, logged, count)
		for said, x := range sent {
			callback, _ := x.Callback()
			require.LessOrEqual(t, logged[said], 1, said)
			require.Equal(t, logged[said] == 1, tx.Seen(place.Guild, chat.RequestID(x.ID())), said)
			if answer, _ := x.Original(); callback != 0 && !answer.Private() {
				require.Equal(t, 1, logged[said], "%s was answered", said)
			} else {
				unanswered += logged[said]
			}
		}
		if undo, _, err := tx.LastUndo(place); count > 0 {
			require.NoError(t, err)
			require.True(t, strings.HasSuffix(undo.What.EN, fmt.Sprint("→ ", count)), undo.What.EN)
		}
		return nil
	}))
	return count, unanswered
}

func TestKill9LosesAndRepeatsNothing(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	discord.TravelLight()
	m := newMachine(t, discord)
	bot := m.serve()
	c, p := newTally(discord.NewChannel()), newParty(discord.NewChannel(), irisbane, 1)
	playUntil(t, p, p.prompted)
	sent := map[string]*discordtest.Exchange{}
	rng := random.New(random.NewPCG(1, 0))
	var stored, unanswered int
	kills := playtest.Scaled(5, 200)
	for range kills {
		// The first answer shows that the bot is warm, so that the kill falls among commits.
		var burst []*discordtest.Exchange
		for range 8 {
			said := fmt.Sprint("action ", len(sent))
			sent[said] = c.add(said)
			burst = append(burst, sent[said])
		}
		p.step()
		<-burst[0].Attempted()
		time.Sleep(time.Duration(rng.Int64N(int64(15 * time.Millisecond))))
		bot.kill()
		stored, unanswered = audit(t, m, c, sent)
		bot = m.serve()
		p.gm.Run("battle show").Wait()
	}
	bot.terminate()
	t.Logf("%d kills: %d actions sent, %d stored, %d of those stored but never answered", kills, len(sent), stored, unanswered)
}

func TestSIGTERMFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	m := newMachine(t, discord)
	bot := m.serve()
	c := newTally(discord.NewChannel())
	discord.Inject(discordtest.Fault{Route: discordtest.Callback, Delay: 500 * time.Millisecond})
	sent := map[string]*discordtest.Exchange{"action 0": c.add("action 0")}
	discord.Until("the slow callback", func() bool { return discord.Calls(discordtest.Callback) == 3 })
	bot.terminate()

	assert.Contains(t, c.channel.Last().Words(), "action 0")
	stored, _ := audit(t, m, c, sent)
	assert.Equal(t, 1, stored)
	assert.Contains(t, bot.output.String(), "Invite the bot: https://")
}

// A limit on the size of files stands in for the disk's.
func TestFullDiskRefusesAndLosesNothing(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	m := newMachine(t, discord)
	m.wrapper = []string{"sh", "-c", `ulimit -f 800 && exec "$@"`, "sh"}
	bot := m.serve()
	c := newTally(discord.NewChannel())
	assert.Equal(t, "ok\n", m.mustRun("health"))
	sent := map[string]*discordtest.Exchange{}
	add := func() *discordtest.Exchange {
		said := fmt.Sprint("action ", len(sent))
		noise := make([]byte, 300) // which does not compress, and so fills the file soon
		_, _ = rand.Read(noise)
		sent[said] = c.add(said + " " + base64.StdEncoding.EncodeToString(noise)).Wait()
		return sent[said]
	}
	x := add()
	for ; !x.Private(); x = add() {
		require.Less(t, len(sent), 2000)
	}
	assert.Contains(t, x.Text(), "ディスク")
	assert.False(t, c.gm.Run("battle show").Wait().Private(), "reading still works")
	said, err := m.run("health")
	require.Error(t, err)
	assert.Contains(t, said, "disk")
	bot.terminate()

	m.wrapper = nil
	bot = m.serve()
	add()
	bot.terminate()
	stored, unanswered := audit(t, m, c, sent)
	assert.Equal(t, []int{len(sent) - 1, 0}, []int{stored, unanswered})
}

func TestFatalCloseEndsTheProcess(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	bot := newMachine(t, discord).serve()
	discord.CloseWith(4011)
	require.Error(t, bot.Wait())
	lines := slices.Collect(bytes.Lines(bot.output.Bytes()))
	assert.Regexp(t, "4011.*shard_count", string(lines[len(lines)-1]))
}
