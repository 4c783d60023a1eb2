// Package config reads the operator's settings: flags first, then BOT_* variables, then
// config.yaml, then the defaults. config.example.yaml describes every key.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"maps"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode"

	"github.com/agnivade/levenshtein"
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
	Log   struct{ Level, Format string }
	// Monitor is where /healthz and /metrics are served, if anywhere.
	Monitor struct{ Listen string }
	Backup  struct {
		Dir   string
		Hours int
		Keep  int
	}
	Prune struct {
		UndoDays  int `mapstructure:"undo_days"`
		LogDays   int `mapstructure:"log_days"`
		TableDays int `mapstructure:"table_days"`
	}

	// Shards and LogLevel are parsed from the settings above.
	Shards   shard.Range `mapstructure:"-"`
	LogLevel slog.Level  `mapstructure:"-"`
}

// Day is the unit of the prune settings.
const Day = 24 * time.Hour

const defaultFile = "config.yaml"

// defaults lists every key, since viper reads a variable only for a key that it knows.
var defaults = map[string]any{
	"discord.token":       "",
	"discord.api_url":     "https://discord.com/api/v10",
	"discord.shard_count": 1,
	"discord.shards":      "",
	"store.path":          "shinpan.db",
	"render.font":         "",
	"language":            string(text.JA),
	"packs":               []string{},
	"log.level":           "info",
	"log.format":          "json",
	"monitor.listen":      "",
	"backup.dir":          "",
	"backup.hours":        24,
	"backup.keep":         7,
	"prune.undo_days":     30,
	"prune.log_days":      180,
	"prune.table_days":    730,
}

// flagKeys maps a flag to the key that it sets. The token has none: other users of the machine
// can read a process's arguments.
var flagKeys = map[string]string{
	"db": "store.path", "api-url": "discord.api_url", "shards": "discord.shards", "shard-count": "discord.shard_count",
	"pack": "packs", "language": "language", "font": "render.font", "monitor": "monitor.listen", "log-level": "log.level",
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
	}
	v.SetEnvPrefix("BOT")
	v.SetEnvKeyReplacer(strings.NewReplacer(".", "_"))
	v.AutomaticEnv()
	for name, key := range flagKeys {
		if flag := flags.Lookup(name); flag != nil && flag.Changed {
			if err := v.BindPFlag(key, flag); err != nil {
				return Config{}, err
			}
		}
	}
	file, _ := flags.GetString("config") // a command need not have the flag
	if err := readFile(v, cmp.Or(file, os.Getenv("BOT_CONFIG"))); err != nil {
		return Config{}, err
	}
	var config Config
	if err := v.Unmarshal(&config); err != nil {
		return Config{}, cmp.Or(errors.Unwrap(err), err)
	}
	err := config.settle()
	return config, err
}

func readFile(v *viper.Viper, named string) error {
	path := cmp.Or(named, defaultFile)
	v.SetConfigFile(path)
	v.SetConfigType("yaml")
	if err := v.ReadInConfig(); errors.Is(err, os.ErrNotExist) && named == "" {
		return nil
	} else if err != nil {
		// The parser quotes what it could not read, which may be the token.
		cause, _, _ := strings.Cut(cmp.Or(errors.Unwrap(err), err).Error(), "`")
		return fmt.Errorf("%s: %s", path, cause)
	}
	known := slices.Sorted(maps.Keys(defaults))
	for _, key := range slices.Sorted(slices.Values(v.AllKeys())) {
		isEmptySection := v.Get(key) == nil || slices.ContainsFunc(known, func(k string) bool { return strings.HasPrefix(k, key+".") })
		if slices.Contains(known, key) || isEmptySection {
			continue
		}
		nearest := slices.MinFunc(known, func(a, b string) int {
			return levenshtein.ComputeDistance(key, a) - levenshtein.ComputeDistance(key, b)
		})
		return fmt.Errorf("%s: there is no key %s; did you mean %s?", path, key, nearest)
	}
	return nil
}

// settle checks the settings, and fills in those that follow from others.
func (c *Config) settle() (err error) {
	c.Discord.Token = strings.TrimPrefix(strings.Trim(c.Discord.Token, " \t\r\n\u3000\"'"), "Bot ")
	c.Discord.APIURL = strings.TrimRight(c.Discord.APIURL, "/")
	c.Backup.Dir = cmp.Or(c.Backup.Dir, filepath.Join(filepath.Dir(c.Store.Path), "backups"))
	if c.Shards, err = shard.Parse(c.Discord.Shards, c.Discord.ShardCount); err != nil {
		return fmt.Errorf("discord.shards: %w", err)
	}
	api, err := url.Parse(c.Discord.APIURL)
	switch {
	case err != nil || api.Host == "" || (api.Scheme != "http" && api.Scheme != "https"):
		return errors.New("discord.api_url must start with https:// or http://")
	case strings.ContainsFunc(c.Discord.Token, func(r rune) bool { return r <= ' ' || r > unicode.MaxASCII }):
		return errors.New("discord.token holds a space or a character that no token has; copy it again")
	case c.Store.Path == "":
		return errors.New("store.path is empty; name the database file")
	case !slices.Contains(text.Langs, c.Language):
		return fmt.Errorf("language is %q; use ja or en", c.Language)
	case c.LogLevel.UnmarshalText([]byte(c.Log.Level)) != nil:
		return fmt.Errorf("log.level is %q; use debug, info, warn or error", c.Log.Level)
	case c.Log.Format != "json" && c.Log.Format != "text":
		return fmt.Errorf("log.format is %q; use json or text", c.Log.Format)
	case c.Backup.Keep < 1:
		return errors.New("backup.keep must be at least 1; to turn backups off, set backup.hours to 0")
	}
	// The cap keeps a span within what a time.Duration holds.
	const longest = 36500
	for key, n := range map[string]int{
		"backup.hours": c.Backup.Hours, "prune.undo_days": c.Prune.UndoDays,
		"prune.log_days": c.Prune.LogDays, "prune.table_days": c.Prune.TableDays,
	} {
		if n < 0 || n > longest {
			return fmt.Errorf("%s is %d; use 1 to %d, or 0 for never", key, n, longest)
		}
	}
	return nil
}
