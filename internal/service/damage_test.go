//go:build unix

package service_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/frontend/discordtest"
)

func TestSoundTablesPlayOnBesideADamagedOne(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	m := newMachine(t, discord)
	bot := m.serve()
	spoiled := newTally(discord.NewChannel())
	neighbor, abroad := newTally(spoiled.channel.Sibling()), newTally(discord.NewChannel())
	bot.terminate()
	assert.Contains(t, m.mustRun("db", "compact"), "Compacted")

	// In a bucket of tables, the channel's key is followed by a stamp, a flag and a zstd frame.
	content, err := os.ReadFile(m.db())
	require.NoError(t, err)
	for at := range content {
		if rest, found := bytes.CutPrefix(content[at:], []byte(spoiled.channel.ID+"\x00")); found && bytes.HasPrefix(rest[8:], []byte("\x01\x28\xb5\x2f\xfd")) {
			clear(rest[40:80])
		}
	}
	require.NoError(t, os.WriteFile(m.db(), content, 0o600))

	for _, args := range [][]string{{"check"}, {"compact"}, {"backup", "out.db"}, {"export", "out.db", "--server", spoiled.channel.Guild}} {
		said, err := m.run(append([]string{"db"}, args...)...)
		require.Error(t, err, args)
		assert.Contains(t, said, spoiled.channel.ID)
		assert.Equal(t, 1, strings.Count(said, "\n"), said)
	}
	files, _ := filepath.Glob(filepath.Join(m.folder, "*"))
	assert.Equal(t, []string{m.db()}, files)

	bot = m.serve()
	discord.Until("the health check to fail", func() bool { said, _ := m.run("health"); return strings.Contains(said, "damaged") })
	assert.Contains(t, spoiled.add("lost").Wait().Text(), "壊れて")
	assert.Contains(t, neighbor.add("fine").Wait().Text(), "0 → 1")
	gm := neighbor.channel.User("gm of " + neighbor.channel.ID)
	gm.Run("data delete-mine")
	assert.Contains(t, gm.Press("confirm").Text(), "読み出せないデータ")
	assert.Contains(t, gm.Run("gm tools").Text(), "GMがいません")
	bot.terminate()

	assert.Contains(t, m.mustRun("db", "salvage", "saved.db"), "Parts lost: 1.")
	m.mustRun("db", "restore", "saved.db")
	bot = m.serve()
	assert.Contains(t, abroad.add("fine").Wait().Text(), "0 → 1")
	bot.terminate()
	m.mustRun("db", "check")

	said, err := m.run("db", "bakup", "--db", "x.db")
	require.Error(t, err)
	assert.Contains(t, said, "did you mean `db backup`?")
}
