package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"shinpan/combat/dice"
	"shinpan/internal/app"
	"shinpan/internal/frontend/local"
	"shinpan/internal/text"
	"shinpan/store"
)

// offlineFlags are those of the ways in that need no Discord.
type offlineFlags struct {
	packs    []string
	encoding string
	db       string
	locale   string
	seed     uint64
}

func (f *offlineFlags) register(command *cobra.Command) {
	flags := command.Flags()
	flags.StringArrayVar(&f.packs, "pack", nil, "load a pack `file`; repeatable")
	flags.StringVar(&f.encoding, "encoding", "", encodingUsage)
	flags.StringVar(&f.db, "db", "", "keep the battle in this database `file` (default: a temporary one)")
	flags.StringVar(&f.locale, "locale", string(text.JA), "language: ja or en")
	flags.Uint64Var(&f.seed, "seed", 0, "roll the same dice for the same `number`")
}

const encodingUsage = "`name` of the encoding of the files that are read, such as shift_jis (default: Unicode, or else a guess)"

func parseLocale(locale string) (text.Lang, error) {
	if !slices.Contains(text.Langs, text.Lang(locale)) {
		return "", fmt.Errorf("--locale is ja or en, not %q", locale)
	}
	return text.Lang(locale), nil
}

// offline is the bot with dice and a clock that a script can set.
type offline struct {
	*app.App
	dice  *dice.Script
	clock *local.Clock
	lang  text.Lang
}

// with runs use on a bot made from the flags, and cleans up after it.
func (f *offlineFlags) with(command *cobra.Command, use func(offline) error) (err error) {
	lang, err := parseLocale(f.locale)
	if err != nil {
		return err
	}
	source := dice.Fair()
	if command.Flags().Changed("seed") {
		source = dice.Seeded(f.seed, 0)
	}
	scratch, err := os.MkdirTemp("", "shinpan-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	// A script may name a temporary file that it has just made.
	if info, err := os.Stat(f.db); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
		_ = os.Remove(f.db) // if it stays, Open says so
	}
	db, err := store.Open(cmp.Or(f.db, filepath.Join(scratch, "table.db")))
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	// Where an open file can be unlinked, even a killed run then leaves nothing behind.
	_ = os.RemoveAll(scratch)

	clock, err := local.NewClock(db, time.Now())
	if err != nil {
		return err
	}
	script := dice.Scripted(source)
	bot, err := app.New(app.Options{DB: db, Dice: script, Now: clock.Now, Language: lang, Font: os.Getenv("BOT_RENDER_FONT"), Packs: f.packs, Encoding: f.encoding})
	if err != nil {
		return err
	}
	return use(offline{bot, script, clock, lang})
}
