// Package service runs the bot as a service: Discord, the monitor, backups and pruning.
package service

import (
	"context"
	"io"
	"log/slog"

	"github.com/prometheus/client_golang/prometheus"
	"golang.org/x/sync/errgroup"

	"shinpan/internal/chat"
	"shinpan/internal/config"
	"shinpan/internal/frontend/discord"
	"shinpan/store"
)

// Service is all that Run needs.
type Service struct {
	Config  config.Config
	DB      *store.DB
	Handler chat.Handler
	Log     *slog.Logger
	// Out gets the invite link.
	Out io.Writer
}

// Run serves until ctx ends, or until something fails that no retry can mend.
func (s Service) Run(ctx context.Context) error {
	registry := prometheus.NewRegistry()
	bot := discord.New(discord.Options{
		Token: s.Config.Discord.Token, APIURL: s.Config.Discord.APIURL, Shards: s.Config.Shards,
		Handler: s.Handler, Log: s.Log, Invite: s.Out, Metrics: registry,
	})
	stopMonitor, err := s.startMonitor(bot, registry)
	if err != nil {
		return err
	}
	defer stopMonitor()

	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return bot.Run(ctx) })
	group.Go(func() error { s.keepUp(ctx); return nil })
	return group.Wait()
}

// NewLogger returns the logger that the settings ask for.
func NewLogger(c config.Config, to io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.Log.Format == "text" {
		return slog.New(slog.NewTextHandler(to, options))
	}
	return slog.New(slog.NewJSONHandler(to, options))
}
