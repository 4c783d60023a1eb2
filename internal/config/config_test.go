package config

import (
	"log/slog"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/pflag"
	"github.com/spf13/viper"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"shinpan/internal/shard"
	"shinpan/internal/text"
)

// loadFrom loads with content as config.yaml, if there is any, and none of the machine's variables.
func loadFrom(t *testing.T, content string, env map[string]string, args ...string) (Config, error) {
	t.Helper()
	t.Chdir(t.TempDir())
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "BOT_") {
			t.Setenv(name, "")
		}
	}
	for name, value := range env {
		t.Setenv(name, value)
	}
	if content != "" {
		require.NoError(t, os.WriteFile(defaultFile, []byte(content), 0o600))
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.String("config", "", "")
	flags.String("db", "", "")
	require.NoError(t, flags.Parse(args))
	return Load(flags)
}

func TestExampleShowsEveryKeyAtItsDefault(t *testing.T) {
	example, err := os.ReadFile("../../config.example.yaml")
	require.NoError(t, err)
	plain, err := loadFrom(t, "", nil)
	require.NoError(t, err)
	assert.Equal(t, shard.Whole, plain.Shards)
	shown, err := loadFrom(t, string(example), nil)
	require.NoError(t, err)
	assert.Equal(t, plain, shown)

	v := viper.New()
	v.SetConfigFile(defaultFile)
	require.NoError(t, v.ReadInConfig())
	assert.ElementsMatch(t, slices.Collect(maps.Keys(defaults)), v.AllKeys())
}

func TestFlagBeatsVariableBeatsFile(t *testing.T) {
	config, err := loadFrom(t, "\uFEFFlanguage: en\r\nstore:\r\n  path: file.db\r\nlog:\r\n  level: warn\r\nrender:\r\n", map[string]string{
		"BOT_STORE_PATH": "variable.db", "BOT_LOG_LEVEL": "debug", "BOT_PACKS": "a.yaml,b.yaml",
		"BOT_DISCORD_TOKEN": "\"Bot abc\"\n", "BOT_DISCORD_API_URL": "http://127.0.0.1:1/api/",
		"BOT_DISCORD_SHARD_COUNT": "4", "BOT_DISCORD_SHARDS": "2-3",
	}, "--db", "flag.db")
	require.NoError(t, err)
	assert.Equal(t, "flag.db", config.Store.Path)
	assert.Equal(t, slog.LevelDebug, config.LogLevel)
	assert.Equal(t, text.EN, config.Language)
	assert.Equal(t, []string{"a.yaml", "b.yaml"}, config.Packs)
	assert.Equal(t, "abc", config.Discord.Token)
	assert.Equal(t, "http://127.0.0.1:1/api", config.Discord.APIURL)
	assert.Equal(t, shard.Range{First: 2, Last: 3, Count: 4}, config.Shards)
}

func TestBadConfigIsOneLineWithoutTheToken(t *testing.T) {
	for content, want := range map[string]string{
		"discord:\n  tokn: SECRET":     "did you mean discord.token?",
		"discord:\n\ttoken: SECRET":    "line 2",
		"SECRET":                       "config.yaml",
		"discord: SECRET":              "iscord",
		"discord:\n  token: SECRET x":  "copy it again",
		"discord:\n  api_url: example": "https://",
		"discord:\n  shards: 1":        "within 0-0",
		"language: fr":                 "ja or en",
		"log:\n  level: loud":          "debug, info",
		"backup:\n  keep: many":        "eep",
		"prune:\n  log_days: -1":       "prune.log_days",
		"\nprune:\n  log_days: true":   "config.yaml, line 3: prune.log_days must be a number",
		"backup:\n  hours: ''":         "line 2: backup.hours must be a number",
		"backup:\n  hours: .nan":       "line 2: backup.hours",
		"Backup:\n  Keep: 1.5":         "line 2: backup.keep must be a whole number",
		"backup.dir: false":            "line 1: backup.dir must be text",
		"language: en\nlog: debug":     "line 2: log is a section",
		"packs: [[a]]":                 "line 1: packs must be a list",
		"packs: []\nlanguage: jp":      "line 2: language is",
	} {
		_, err := loadFrom(t, content, nil)
		require.ErrorContains(t, err, want, content)
		assert.NotContains(t, err.Error(), "\n")
		assert.NotContains(t, err.Error(), "SECRET")
	}
	_, err := loadFrom(t, "", nil, "--config", "missing.yaml")
	assert.ErrorContains(t, err, "missing.yaml")
}

func TestFractionsAreReadAsMeant(t *testing.T) {
	config, err := loadFrom(t, "backup:\n  hours: 0.5\n  keep: '3'", map[string]string{"BOT_PRUNE_LOG_DAYS": "1.5"})
	require.NoError(t, err)
	assert.Equal(t, []float64{0.5, 3, 1.5}, []float64{config.Backup.Hours, float64(config.Backup.Keep), config.Prune.LogDays})
}

func TestBadVariableIsNamed(t *testing.T) {
	_, err := loadFrom(t, "log:\n  level: warn", map[string]string{"BOT_LOG": "debug"})
	require.ErrorContains(t, err, "BOT_LOG: log is a section; set BOT_LOG_FORMAT or BOT_LOG_LEVEL")
	_, err = loadFrom(t, "backup:\n  keep: 3", map[string]string{"BOT_BACKUP_KEEP": "true"})
	require.ErrorContains(t, err, "BOT_BACKUP_KEEP: backup.keep must be a whole number")
}
