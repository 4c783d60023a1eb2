// Package config reads the operator's settings: flags first, then BOT_* variables, then
// config.yaml, then the defaults. config.example.yaml describes every key.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/pflag"
	"github.com/spf13/viper"

	"shinpan/internal/shard"
	"shinpan/internal/text"
)

// Config is every setting.
type Config struct {
	Discord struct {
		Token      string
		APIURL     string `mapstructure:"api_url"`
		ShardCount int    `mapstructure:"shard_count"`
		Shards     string
	}
	Store  struct{ Path string }
	Render struct{ Font string }
	// Language is that of a channel which has not chosen one.
	Language text.Lang
	// Packs names pack files that every server may use.
	Packs []string
	// Encoding, if set, is that of the packs.
	Encoding string
	Log      struct{ Level, Format string }
	// Monitor is where /healthz and /metrics are served, if anywhere.
	Monitor struct{ Listen string }
	Backup  struct {
		Dir   string
		Hours float64
		Keep  int
	}
	Prune struct {
		UndoDays  float64 `mapstructure:"undo_days"`
		LogDays   float64 `mapstructure:"log_days"`
		TableDays float64 `mapstructure:"table_days"`
	}

	// Shards and LogLevel are parsed from the settings above.
	Shards   shard.Range `mapstructure:"-"`
	LogLevel slog.Level  `mapstructure:"-"`
}

// Day is the unit of the prune settings.
const Day = 24 * time.Hour

const defaultFile = "config.yaml"

// defaults lists every key, with a value of its type.
var defaults = map[string]any{
	"discord.token":       "",
	"discord.api_url":     "https://discord.com/api/v10",
	"discord.shard_count": 1,
	"discord.shards":      "",
	"store.path":          "shinpan.db",
	"render.font":         "",
	"language":            string(text.JA),
	"packs":               []string{},
	"encoding":            "",
	"log.level":           "info",
	"log.format":          "json",
	"monitor.listen":      "",
	"backup.dir":          "",
	"backup.hours":        24.0,
	"backup.keep":         7,
	"prune.undo_days":     30.0,
	"prune.log_days":      180.0,
	"prune.table_days":    730.0,
}

// flagKeys maps a flag to the key that it sets. The token has none: other users of the machine
// can read a process's arguments.
var flagKeys = map[string]string{
	"db": "store.path", "api-url": "discord.api_url", "shards": "discord.shards", "shard-count": "discord.shard_count",
	"pack": "packs", "encoding": "encoding", "language": "language", "font": "render.font", "monitor": "monitor.listen", "log-level": "log.level",
}

// Load reads the settings. Of flags, which may be nil, it heeds --config and those in flagKeys.
// An error is one line.
func Load(flags *pflag.FlagSet) (Config, error) {
	config, err := load(cmp.Or(flags, &pflag.FlagSet{}))
	if err != nil {
		return Config{}, errors.New("bad config: " + strings.Join(strings.Fields(err.Error()), " "))
	}
	return config, nil
}

func load(flags *pflag.FlagSet) (Config, error) {
	v := viper.New()
	for key, value := range defaults {
		v.SetDefault(key, value)
		v.MustBindEnv(key, variable(key))
	}
	for name, key := range flagKeys {
		if flag := flags.Lookup(name); flag != nil && flag.Changed {
			if err := v.BindPFlag(key, flag); err != nil {
				return Config{}, err
			}
		}
	}
	file, _ := flags.GetString("config") // a command need not have the flag
	lines, err := readFile(v, cmp.Or(file, os.Getenv("BOT_CONFIG")))
	if err = cmp.Or(err, checkVariables()); err != nil {
		return Config{}, err
	}
	var config Config
	if err = checkKeys(v); err == nil {
		if err = v.Unmarshal(&config); err == nil {
			err = config.settle()
		}
	}
	if fault, ok := errors.AsType[*keyError](err); ok {
		return Config{}, fmt.Errorf("%s: %w", source(fault.key, flags, lines), err)
	}
	return config, err
}

// settle checks the settings, and fills in those that follow from others.
func (c *Config) settle() (err error) {
	c.Discord.Token = strings.TrimPrefix(strings.Trim(c.Discord.Token, " \t\r\n\u3000\"'"), "Bot ")
	c.Discord.APIURL = strings.TrimRight(c.Discord.APIURL, "/")
	c.Backup.Dir = cmp.Or(c.Backup.Dir, filepath.Join(filepath.Dir(c.Store.Path), "backups"))
	if c.Discord.ShardCount < 1 {
		return faulty("discord.shard_count", "must be at least 1")
	}
	if c.Shards, err = shard.Parse(c.Discord.Shards, c.Discord.ShardCount); err != nil {
		return faulty("discord.shards", "is wrong: %v", err)
	}
	api, err := url.Parse(c.Discord.APIURL)
	switch {
	case err != nil || api.Host == "" || (api.Scheme != "http" && api.Scheme != "https"):
		return faulty("discord.api_url", "must start with https:// or http://")
	case strings.ContainsFunc(c.Discord.Token, func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII }):
		return faulty("discord.token", "holds a space or a character that no token has; copy it again")
	case c.Store.Path == "":
		return faulty("store.path", "is empty; name the database file")
	case !slices.Contains(text.Langs, c.Language):
		return faulty("language", "is %q; use ja or en", c.Language)
	case c.LogLevel.UnmarshalText([]byte(c.Log.Level)) != nil:
		return faulty("log.level", "is %q; use debug, info, warn or error", c.Log.Level)
	case c.Log.Format != "json" && c.Log.Format != "text":
		return faulty("log.format", "is %q; use json or text", c.Log.Format)
	case c.Backup.Keep < 1:
		return faulty("backup.keep", "must be at least 1; to turn backups off, set backup.hours to 0")
	}
	// The cap keeps a span within what a time.Duration holds.
	const longest = 36500
	for key, n := range map[string]float64{
		"backup.hours": c.Backup.Hours, "prune.undo_days": c.Prune.UndoDays,
		"prune.log_days": c.Prune.LogDays, "prune.table_days": c.Prune.TableDays,
	} {
		if within := n >= 0 && n <= longest; !within {
			return faulty(key, "is %v; use a number up to %d, or 0 for never", n, longest)
		}
	}
	return nil
}
