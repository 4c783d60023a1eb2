package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"shinpan/internal/app"
	"shinpan/internal/config"
	"shinpan/internal/service"
	"shinpan/store"
)

func serveCommand() *cobra.Command {
	command := configured(&cobra.Command{
		Use:   "serve",
		Short: "Connect to Discord",
		Long: "Connect to Discord, register the commands and print an invite link.\n\n" +
			"The token comes from BOT_DISCORD_TOKEN, or discord.token in config.yaml.\nconfig.example.yaml describes every setting.",
		Args: cobra.NoArgs,
	}, runServe)
	addServeFlags(command)
	return command
}

func addServeFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringSlice("pack", nil, "a pack file that every server may use (repeatable)")
	flags.String("encoding", "", encodingUsage)
	flags.String("language", "", "the language of a channel that has not chosen one: ja (default) or en")
	flags.String("font", "", "a font file with Japanese glyphs")
	flags.String("api-url", "", "another root for Discord's API")
	flags.String("monitor", "", "an address for /healthz and /metrics, such as 127.0.0.1:9090")
	flags.String("log-level", "", "debug, info (default), warn or error")
	addShardFlags(command, "the shards to run, as 2 or 0-3 (default: all)")
}

// configured makes a command that runs with the operator's settings.
func configured(command *cobra.Command, run func(*cobra.Command, config.Config, []string) error) *cobra.Command {
	command.Flags().String("config", "", "the settings file (default: config.yaml, if there is one)")
	command.Flags().String("db", "", "the database (default: shinpan.db)")
	command.RunE = func(command *cobra.Command, args []string) error {
		settings, err := config.Load(command.Flags())
		if err != nil {
			return err
		}
		return run(command, settings, args)
	}
	return command
}

func addShardFlags(command *cobra.Command, shardsUsage string) {
	command.Flags().String("shards", "", shardsUsage)
	command.Flags().Int("shard-count", 1, "how many shards there are over all processes")
}

var errNoToken = errors.New("there is no token: set BOT_DISCORD_TOKEN, or discord.token in config.yaml (see docs/operators/discord-setup.md)")

func runServe(command *cobra.Command, settings config.Config, _ []string) error {
	if settings.Discord.Token == "" {
		return errNoToken
	}
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // so that a second signal does not wait
	log := service.NewLogger(settings, command.ErrOrStderr())
	slog.SetDefault(log)

	go service.PaceCollector(ctx)
	db, err := store.Open(settings.Store.Path)
	if err != nil {
		return err
	}
	defer db.Close()
	handler, err := app.New(app.Options{DB: db, Language: settings.Language, Font: settings.Render.Font, Packs: settings.Packs, Encoding: settings.Encoding})
	if err != nil {
		return err
	}
	return service.Service{Config: settings, DB: db, Handler: handler, Log: log, Out: command.OutOrStdout()}.Run(ctx)
}
