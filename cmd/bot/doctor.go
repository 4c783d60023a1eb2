package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"shinpan/internal/app"
	"shinpan/internal/chat"
	"shinpan/internal/config"
	"shinpan/internal/doctor"
	"shinpan/internal/frontend/discord"
	"shinpan/internal/frontend/local"
	"shinpan/internal/service"
	"shinpan/render/canvas"
	"shinpan/store"
)

func doctorCommand() *cobra.Command {
	command := configured(&cobra.Command{
		Use:   "doctor [CHANNEL]",
		Short: "Try what serve needs, and say how to mend what fails",
		Long: "Try what serve needs, and say how to mend what fails. It is safe beside a running bot.\n\n" +
			"Given a channel's id, it also posts, edits and deletes a sample board there.",
		Args: cobra.MaximumNArgs(1),
	}, runDoctor)
	command.Flags().String("channel", "", "the `id` of a channel in which to try a board")
	addServeFlags(command)
	return command
}

func runDoctor(command *cobra.Command, settings config.Config, args []string) error {
	flagged, _ := command.Flags().GetString("channel")
	channel := cmp.Or(append(args, flagged)...)
	if _, err := strconv.ParseUint(channel, 10, 64); channel != "" && err != nil {
		return fmt.Errorf("%q is not a channel's id; with Developer Mode on, right-click the channel and choose Copy Channel ID", channel)
	}
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	report := &doctor.Report{Out: command.OutOrStdout()}
	examineDatabase(ctx, report, settings)

	// The sample battle is played on a database of its own.
	scratch, err := os.MkdirTemp("", "shinpan-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	db, err := store.Open(filepath.Join(scratch, "doctor.db"))
	if err != nil {
		return err
	}
	defer db.Close()
	handler, err := app.New(app.Options{DB: db, Language: settings.Language, Font: examineFont(report, settings.Render.Font)})
	if err != nil {
		return err
	}
	if _, err := app.New(app.Options{DB: db, Font: canvas.BuiltIn, Packs: settings.Packs, Encoding: settings.Encoding}); err != nil {
		report.Fail("packs", "%v", err)
	} else if len(settings.Packs) > 0 {
		report.Pass("packs", "all %d load", len(settings.Packs))
	}

	bot := discord.New(discord.Options{Token: settings.Discord.Token, APIURL: settings.Discord.APIURL, Shards: settings.Shards, Handler: handler})
	switch {
	case settings.Discord.Token == "":
		report.Fail("token", "%v", errNoToken)
	case !bot.Examine(ctx, report):
	case channel == "":
		report.Note("channel", "no board was posted; to try that, run `bot doctor --channel ID`")
	default:
		boards, err := sampleBoards(ctx, local.New(handler, settings.Language))
		if err != nil {
			return err
		}
		bot.TryChannel(ctx, report, chat.ChannelID(channel), boards[0], boards[1])
	}
	if report.Failures > 0 {
		return fmt.Errorf("checks that failed: %d", report.Failures)
	}
	return nil
}

func examineDatabase(ctx context.Context, report *doctor.Report, settings config.Config) {
	path := settings.Store.Path
	db, err := store.OpenReadOnly(path)
	if err == nil {
		err = cmp.Or(db.Check(ctx), db.Close())
	}
	switch {
	case errors.Is(err, store.ErrLocked) && settings.Monitor.Listen != "":
		if err := service.Probe(ctx, settings.Monitor.Listen); err != nil {
			report.Fail("database", "%s is in use, and its bot's health check says: %v", path, err)
		} else {
			report.Pass("database", "%s is in use by a running bot, which is healthy", path)
		}
	case errors.Is(err, store.ErrLocked):
		report.Note("database", "%s is in use, so it was not checked; a running bot checks it itself", path)
	case err != nil && !errors.Is(err, fs.ErrNotExist):
		report.Fail("database", "%v", err)
	case !writable(path):
		report.Fail("database", "%s cannot be written; give this user the right to, or change store.path", path)
	case err != nil:
		report.Note("database", "%s does not exist yet; `bot serve` makes it", path)
	default:
		report.Pass("database", "%s is sound", path)
	}
}

// writable reports whether a file can be written to, or else made.
func writable(path string) bool {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		return file.Close() == nil
	}
	for errors.Is(err, fs.ErrNotExist) && path != filepath.Dir(path) {
		path = filepath.Dir(path)
		if file, err = os.CreateTemp(path, ".doctor-"); err == nil {
			return cmp.Or(file.Close(), os.Remove(file.Name())) == nil
		}
	}
	return false
}

// examineFont returns the font to go on with.
func examineFont(report *doctor.Report, font string) string {
	switch smooth, err := canvas.HasJapaneseOutlines(font); {
	case err != nil:
		report.Fail("font", "%v", err)
		return canvas.BuiltIn
	case smooth:
		report.Pass("font", "Japanese is drawn with an outline font")
	default:
		report.Note("font", "Japanese is drawn with the blocky built-in font; install one (Debian: fonts-morisawa-bizud-gothic), or name one in render.font")
	}
	return font
}

// sampleBoards returns the first two boards of a sample battle.
func sampleBoards(ctx context.Context, channel *local.Channel) (boards []chat.Message, err error) {
	for _, step := range [][3]string{{"battle start", "encounter", "circus"}, {"join", "character", "akari"}} {
		request := channel.Request("GM", chat.Typed)
		request.Command, request.Values = step[0], map[string]string{step[1]: step[2]}
		reply := channel.Handler.Handle(ctx, request)
		if reply.Refused != "" {
			return nil, fmt.Errorf("the sample battle was refused at /%s: %s", step[0], reply.Refused)
		}
		board := reply.Messages[0]
		board.Pings, board.Status = nil, nil // which would mention a GM who does not exist
		boards = append(boards, board)
	}
	return boards, nil
}
