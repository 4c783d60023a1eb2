//go:build unix

package service_test

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/frontend/discordtest"
)

func TestDoctorBeforeAndBesideTheBot(t *testing.T) {
	t.Parallel()
	discord := discordtest.New(t)
	m, channel := newMachine(t, discord), discord.NewChannel()
	said := m.mustRun("doctor")
	assert.Regexp(t, `note +commands +none is registered`, said)
	assert.Regexp(t, `note +database`, said)
	left, _ := os.ReadDir(m.folder)
	assert.Empty(t, left)

	bot := m.serve()
	said = m.mustRun("doctor", "--channel", channel.ID)
	t.Log(said)
	for _, check := range []string{"database", "token", "application", "install", "commands", "gateway", "post", "edit", "delete"} {
		assert.Regexp(t, "ok +"+check, said)
	}
	assert.NotContains(t, said, discordtest.Token)
	require.Len(t, channel.History(), 2)
	assert.NotEqual(t, channel.History()[0].Files[0].Data, channel.History()[1].Files[0].Data)
	assert.Empty(t, channel.Public())
	assert.Equal(t, []int{1, 1}, []int{discord.Gateway().Identifies, discord.Calls(discordtest.Register)})
	bot.terminate()
}

func TestDoctorSaysHowToMend(t *testing.T) {
	t.Parallel()
	set := func(variable string) func(*machine, *discordtest.Channel) {
		return func(m *machine, _ *discordtest.Channel) { m.env = []string{variable} }
	}
	portal := func(key, value string) func(*machine, *discordtest.Channel) {
		return func(m *machine, _ *discordtest.Channel) { m.discord.SetApplication(key, value) }
	}
	for want, spoil := range map[string]func(*machine, *discordtest.Channel){
		"token +there is no token":     set("BOT_DISCORD_TOKEN="),
		"token .*reset it":             set("BOT_DISCORD_TOKEN=wrong"),
		"font .*missing.ttf":           set("BOT_RENDER_FONT=missing.ttf"),
		"packs .*missing.yaml":         set("BOT_PACKS=missing.yaml"),
		"database .*folder":            set("BOT_STORE_PATH=."),
		"application .*Endpoint URL":   portal("interactions_endpoint_url", `"set"`),
		"install .*tick Guild Install": portal("integration_types_config", `{"1":{}}`),
		"install .*no bot user":        portal("integration_types_config", `{"0":{"oauth2_install_params":{"scopes":["applications.commands"],"permissions":"0"}}}`),
		"post .*mention the bot":       func(_ *machine, c *discordtest.Channel) { c.ShutOut(discordtest.PrivateThread) },
		"post .*Attach Files":          func(_ *machine, c *discordtest.Channel) { c.Deny(discordtest.AttachFiles) },
	} {
		t.Run(want, func(t *testing.T) {
			m := newMachine(t, discordtest.New(t))
			channel, args := m.discord.NewChannel(), []string{"doctor"}
			if spoil(m, channel); want[:4] == "post" {
				args = append(args, channel.ID)
			}
			said, err := m.run(args...)
			require.Error(t, err)
			assert.Regexp(t, "FAIL +"+want, said)
		})
	}
}
