//go:build unix

package service_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/frontend/discordtest"
	"shinpan/store"
)

func TestFailedStartIsOneLine(t *testing.T) {
	t.Parallel()
	write := func(name, content string) func(*machine) {
		return func(m *machine) {
			require.NoError(m.t, os.WriteFile(filepath.Join(m.folder, name), []byte(content), 0o600))
		}
	}
	set := func(variable string) func(*machine) { return func(m *machine) { m.env = []string{variable} } }
	for want, spoil := range map[string]func(*machine){
		"there is no token":                 set("BOT_DISCORD_TOKEN="),
		"the token was rejected by Discord": set("BOT_DISCORD_TOKEN=wrong-secret"),
		"monitor.listen":                    set("BOT_MONITOR_LISTEN=127.0.0.1"),
		"missing.yaml":                      set("BOT_PACKS=missing.yaml"),
		"missing.ttf":                       set("BOT_RENDER_FONT=missing.ttf"),
		"bad config":                        write("config.yaml", "discord:\n\ttoken: wrong-secret"),
		"not a Shinpan database":            write("shinpan.db", "some text"),
		"another program has it open": func(m *machine) {
			db, err := store.Open(m.db())
			require.NoError(m.t, err)
			m.t.Cleanup(func() { _ = db.Close() })
		},
	} {
		t.Run(want, func(t *testing.T) {
			m := newMachine(t, discordtest.New(t))
			spoil(m)
			said, err := m.run("serve")
			require.Error(t, err)
			assert.Contains(t, said, want)
			assert.Equal(t, 1, strings.Count(said, "\n"), said)
			assert.NotContains(t, said, "wrong-secret")
		})
	}
}

func TestRestoredBackupPlaysOn(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	m := newMachine(t, discord)
	bot := m.serve()
	c := newTally(discord.NewChannel())
	c.add("kept").Wait()
	assert.EqualValues(t, 3, m.metric("shinpan_interactions_total", `outcome="ok"`))
	bot.terminate()

	m.mustRun("db", "backup", "copy.db")
	_, err := m.run("db", "backup", "copy.db")
	require.Error(t, err, "a file is never overwritten")
	require.NoError(t, os.Truncate(m.db(), 9000))
	_, err = m.run("db", "check")
	require.Error(t, err)
	m.mustRun("db", "restore", "copy.db")
	assert.Contains(t, m.mustRun("db", "check"), "Servers: 1")

	bot = m.serve()
	assert.Contains(t, c.add("again").Wait().Text(), "1 → 2")
	bot.terminate()
}

func TestServerMovesToASecondProcess(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	first := newMachine(t, discord)
	bot := first.serve()
	staying, moving := newTally(discord.NewChannel()), newTally(discord.NewChannel())
	moving.add("before the move").Wait()
	bot.terminate()

	second := newMachine(t, discord, "BOT_DISCORD_SHARDS=1", "BOT_DISCORD_SHARD_COUNT=2")
	first.env = []string{"BOT_DISCORD_SHARDS=0", "BOT_DISCORD_SHARD_COUNT=2"}
	file := filepath.Join(t.TempDir(), "moving.db")
	assert.Equal(t, "Servers exported: 1\n", first.mustRun("db", "export", file, "--shards", "1", "--shard-count", "2"))
	assert.Equal(t, "Servers imported: 1\n", second.mustRun("db", "import", file))
	said, _ := second.run("db", "import", file)
	assert.Contains(t, said, "--replace")
	_, err := first.run("db", "delete")
	require.Error(t, err, "deleting needs a choice of servers")
	assert.Equal(t, "Servers deleted: 1\n", first.mustRun("db", "delete", "--server", moving.channel.Guild))

	discord.Forget()
	discord.SetIdle(func() bool { return first.idle() && second.idle() })
	bots := []*process{first.launch(), second.launch()}
	discord.WaitReady(2)
	assert.Contains(t, staying.add("here").Wait().Text(), "0 → 1")
	assert.Contains(t, moving.add("there").Wait().Text(), "1 → 2")
	for i, m := range []*machine{first, second} {
		assert.EqualValues(t, 1, m.metric("shinpan_interactions_total"))
		bots[i].terminate()
		assert.Contains(t, m.mustRun("db", "check"), "Servers: 1")
	}
}
