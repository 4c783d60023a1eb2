package main

import (
	"io"
	"os"

	"github.com/spf13/cobra"

	"shinpan/internal/frontend/local"
	"shinpan/internal/frontend/terminal"
)

func playCommand() *cobra.Command {
	var flags offlineFlags
	var images string
	var asJSON bool
	command := &cobra.Command{
		Use:     "play",
		Short:   "Play in the terminal, typed or from a script, with no Discord",
		Example: "  bot play < examples/irisbane.play",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return flags.with(command, func(bot offline) error {
				session := &terminal.Session{Channel: local.New(bot, bot.lang), Tables: bot.Tables, Dice: bot.dice, Clock: bot.clock, Timers: bot.Timers, Folder: images, Encoding: flags.encoding}
				in := command.InOrStdin()
				return session.Run(command.Context(), in, command.OutOrStdout(), playMode(in, asJSON))
			})
		},
	}
	flags.register(command)
	command.Flags().StringVar(&images, "images", "", "save pictures and downloads in this `folder`")
	command.Flags().BoolVar(&asJSON, "json", false, "answer each line with one line of JSON")
	return command
}

func playMode(in io.Reader, asJSON bool) terminal.Mode {
	if asJSON {
		return terminal.JSON
	}
	if file, ok := in.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return terminal.Interactive
		}
	}
	return terminal.Scripted
}
